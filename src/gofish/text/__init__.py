"""Put a game into words, and read the moves that players type.

Every function returns plain text or a move, and most of them take these arguments:

``names``
    A name for each seat. Without it, players go by their seat numbers. Names appear
    exactly as given, so escape the result if your display reads HTML.
``theme``
    The words of your own deck. They are shown as written, and only they name cards.
``rank_names``
    A noun for some or all of the ranks, or its singular and plural, as in
    ``("cactus", "cacti")``. It cannot be given together with ``theme``.
``language``
    A tag such as ``"fr"`` or ``"de_DE"``, or a :class:`Language` of your own.

Each raises :class:`~gofish.SetupError` if an argument has the wrong type, a seat has no
name, the theme does not fit the rules, or the language is unknown.
"""

from collections.abc import Sequence
from types import UnionType
from typing import cast

from gofish._base.errors import GoFishError
from gofish._game.views import PlayerView, PublicView, refusal_of
from gofish._languages import LANGUAGES
from gofish._model.actions import Action, Resign
from gofish._model.event_checks import check_types
from gofish._model.events import Event
from gofish._model.rules import RuleSet
from gofish._words.language import Language
from gofish._words.narration import story
from gofish._words.phrases import wrong
from gofish._words.refusals import check, explanation
from gofish._words.rules import how_to_play
from gofish._words.views import view_in_words
from gofish._words.wording import RankNames, Words
from gofish.text._parser import read_move
from gofish.text._saying import spoken
from gofish.text._vocabulary import Vocabulary
from gofish.themes import Theme

__all__ = [
    "LANGUAGES",
    "Language",
    "describe",
    "describe_rules",
    "describe_view",
    "explain",
    "parse_action",
    "say",
]


def describe(
    event: Event,
    names: Sequence[str] | None = None,
    *,
    viewer: int | None = None,
    rank_names: RankNames | None = None,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return a sentence that tells what happened.

    >>> from gofish.events import Asked
    >>> describe(Asked(player=0, target=1, rank=Rank.SIX), ["Ann", "Bo"], viewer=1)
    'Ann asks you for sixes.'

    :param viewer: the seat to call "you". Cards dealt or drawn face down are named
        only if they are the viewer's, and the event comes from the viewer's own view.
    """
    _expect(event, Event, "describe takes one event, such as view.events[0]")
    check_types(event)
    words = Words(
        names, viewer=viewer, rank_names=rank_names, theme=theme, language=language
    )
    return words.tell(story(event, words), capital=True)


def describe_view(
    view: PlayerView | PublicView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return what ``str(view)`` shows, with your names, theme and language.

    The lines give who must act, a row for each seat, the pond, and a player's own hand.
    """
    _expect(view, PlayerView | PublicView, "describe_view needs a state.view(seat)")
    seat = view.player if isinstance(view, PlayerView) else None
    words = Words(names, viewer=seat, theme=theme, language=language, rules=view.rules)
    return view_in_words(view, words)


def describe_rules(
    rules: RuleSet, *, theme: Theme | None = None, language: str | Language = "en"
) -> str:
    """Return how to play, in a few short paragraphs with a blank line between them."""
    _expect(rules, RuleSet, "describe_rules takes a RuleSet, such as state.rules")
    return how_to_play(rules, Words(theme=theme, language=language, rules=rules))


def say(
    action: Action | Resign,
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return what a player says to make a move. :func:`parse_action` reads it back.

    >>> say(Ask(1, Rank.SIX), new_game(3, seed=1).view(0), ["Ann", "Bo", "Cy"])
    'Bo, do you have any sixes?'

    :param view: the view of the player who speaks, from before the move is made.
    :raises IllegalActionError: if that player cannot make the move now.
    """
    _expect(action, Action | Resign, "say takes an Ask, a Reply or a Resign")
    _expect(view, PlayerView, "say needs the speaker's state.view(seat)")
    words = Words(names, theme=theme, language=language, rules=view.rules)
    check(refusal_of(view, action), words)
    return spoken(action, Vocabulary(view, words, view.rules.deck))


def parse_action(
    text: str,
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    rank_names: RankNames | None = None,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> Action:
    """Read a typed ask or reply, and return one of ``view.legal_actions()``.

    >>> view = new_game(3, seed=1).view(0)
    >>> parse_action("Cy, do you have any sixes?", view, ["Ann", "Bo", "Cy"])
    Ask(target=2, rank=<Rank.SIX: 6>)

    Where the rules allow it, "I resign" returns a :class:`~gofish.Resign`, even out of
    turn. The return type leaves that out, so that other programs need not handle it.
    An error's message may tell of the player's hand, so show it only to that player.

    :param view: the view of the player who typed.
    :raises ParseError: if the text has an unknown word, or does not mean just one move.
    :raises IllegalActionError: if the rules do not allow that move now.
    """
    _expect(view, PlayerView, "parse_action needs the typist's state.view(seat)")
    words = Words(
        names, rank_names=rank_names, theme=theme, language=language, rules=view.rules
    )
    return cast("Action", read_move(text, view, words))


def explain(
    error: GoFishError,
    names: Sequence[str] | None = None,
    *,
    rank_names: RankNames | None = None,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return a sentence that tells a player why their move or typed line was refused.

    The sentence may tell of the player's hand, so show it only to that player. Any
    other error keeps its English message, after a few words in the language.
    """
    _expect(error, GoFishError, "explain takes a GoFishError")
    words = Words(names, rank_names=rank_names, theme=theme, language=language)
    return explanation(error, words)


def _expect(value: object, kind: type | UnionType, advice: str) -> None:
    if not isinstance(value, kind):
        raise wrong(advice, value)
