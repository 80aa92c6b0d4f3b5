"""Words in and out: narrate events, read typed moves, and explain refusals.

English, French, German and Spanish are built in, and :class:`Language` adds others.
"""

from collections.abc import Mapping, Sequence
from typing import cast

from gofish._base.errors import GoFishError, SetupError, quote
from gofish._game.views import PlayerView
from gofish._languages import LANGUAGES
from gofish._model.actions import Action
from gofish._model.cards import Rank
from gofish._model.event_checks import check_types
from gofish._model.events import Event
from gofish._words.language import Language
from gofish._words.narration import story
from gofish._words.refusals import explanation
from gofish._words.wording import Words
from gofish.text._typed import read_action
from gofish.themes import Theme

__all__ = ["LANGUAGES", "Language", "describe", "explain", "parse_action"]


def describe(
    event: Event,
    names: Sequence[str] | None = None,
    *,
    viewer: int | None = None,
    rank_names: Mapping[Rank, str | tuple[str, str]] | None = None,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return a sentence that tells what happened.

    >>> from gofish.events import Asked
    >>> event = Asked(player=0, target=1, rank=Rank.SIX)
    >>> describe(event)
    'Seat 0 asks seat 1 for sixes.'
    >>> describe(event, ["Ann", "Bo"], viewer=1, language="de")
    'Ann fragt dich nach Sechsen.'

    :param names: a name for each seat. The result is plain text that holds them
        exactly as given, so escape it as your display needs.
    :param viewer: the seat to call "you". Cards dealt or drawn face down are named
        only if they are the viewer's, and the event is from the viewer's own view.
    :param rank_names: a noun for some or all of the ranks, or its singular and plural,
        as in ``("cactus", "cacti")``. English gives it an article and a plural.
    :param theme: the words of the deck, which are told as written. It cannot be given
        with ``rank_names``.
    :param language: a tag such as ``"fr"`` or ``"de_DE"``, or a :class:`Language`.
    :raises SetupError: if an argument or a field of the event has the wrong type, a
        seat has no name, the theme lacks a word, or the language is unknown.
    """
    if not isinstance(event, Event):
        raise SetupError(
            f"describe takes one event, such as view.events[0], not {quote(event)}"
        )
    check_types(event)
    words = Words(
        names, viewer=viewer, rank_names=rank_names, theme=theme, language=language
    )
    return words.tell(story(event, words), capital=True)


def parse_action(
    text: str,
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    rank_names: Mapping[Rank, str | tuple[str, str]] | None = None,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> Action:
    """Read a typed ask or reply, and return one of ``view.legal_actions()``.

    >>> view = new_game(3, seed=1).view(0)
    >>> parse_action("Cy, do you have any sixes?", view, ["Ann", "Bo", "Cy"])
    Ask(target=2, rank=<Rank.SIX: 6>)

    It never guesses: text with an unknown word, or with two meanings, is refused. The
    message of either error below is in the typist's language. It may tell of their
    hand, so show it only to them.

    Under ``allow_resigning``, "I resign" gives a
    :class:`~gofish.Resign`, in or out of turn. The type leaves that out so that no
    other program has to allow for it.

    :param view: the view of the player who typed.
    :param names: a name for each seat. Without it, players go by their seat numbers.
    :param rank_names: as for :func:`describe`. The usual words work as well.
    :param theme: as for :func:`describe`. Only its words name cards.
    :param language: as for :func:`describe`.
    :raises ParseError: if the text does not mean exactly one move.
    :raises IllegalActionError: if the rules do not allow that move now.
    :raises SetupError: if another argument has the wrong type, a seat has no name, the
        theme does not fit the rules, or the language is unknown.
    """
    if not isinstance(view, PlayerView):
        raise SetupError(
            f"parse_action needs the typist's state.view(seat), not {quote(view)}"
        )
    words = Words(names, rank_names=rank_names, theme=theme, language=language)
    return cast("Action", read_action(text, view, words))


def explain(
    error: GoFishError,
    names: Sequence[str] | None = None,
    *,
    rank_names: Mapping[Rank, str | tuple[str, str]] | None = None,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return a refused move or typed line as a sentence for the player who made it.

    >>> try:
    ...     new_game(2, seed=1).apply(Ask(0, Rank.ACE))
    ... except GoFishError as error:
    ...     print(explain(error))
    You cannot ask yourself: ask another player.

    The other arguments are as for :func:`describe`. The sentence may tell of the
    player's hand, so show it only to them. Any other of the library's errors is a
    programmer's to read: its English message follows a few words in the language.

    :raises SetupError: if an argument has the wrong type, or a seat has no name.
    """
    if not isinstance(error, GoFishError):
        raise SetupError(f"explain takes a GoFishError, not {quote(error)}")
    words = Words(names, rank_names=rank_names, theme=theme, language=language)
    return explanation(error, words)
