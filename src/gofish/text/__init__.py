"""Put a game into words, and read the moves that players type.

Every function returns plain text or a move, and most of them take these arguments:

``names``
    A name for each seat. Without it, players go by their seat numbers.
``theme``
    The words of your own deck. They are shown as written, and only they name cards.
``language``
    A tag such as ``"fr"`` or ``"de_DE"``, or a :class:`Language` of your own.

Names, a theme's words and a referee's note appear as given, so escape the result if
your display reads HTML. Only control codes and line breaks are changed: they are spelt
out, so that nobody can clear a screen or forge a line.

Each function raises :class:`~gofish.SetupError` if an argument has the wrong type, a
seat has no name, the theme does not fit the rules, or the language is unknown.
"""

from collections.abc import Sequence
from types import UnionType

from gofish._base.errors import GoFishError
from gofish._game.views import PlayerView, PublicView, refusal_of
from gofish._languages import LANGUAGES
from gofish._model.actions import Action, Resign
from gofish._model.dealing import check_table
from gofish._model.event_checks import check_types
from gofish._model.events import Event
from gofish._model.rules import RuleSet
from gofish._words.arguments import wrong
from gofish._words.language import Language
from gofish._words.narration import story
from gofish._words.refusals import explanation, raise_if_refused
from gofish._words.rules import how_to_play
from gofish._words.views import view_in_words, viewer_of
from gofish._words.wording import Words
from gofish.text._parser import read_move
from gofish.text._saying import spoken
from gofish.text._vocabulary import Vocabulary
from gofish.themes import LeftOut, Theme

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
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return a sentence that tells what happened.

    >>> from gofish import Rank
    >>> from gofish.events import Asked
    >>> from gofish.text import describe
    >>> describe(Asked(player=0, target=1, rank=Rank.SIX), ["Ann", "Bo"], viewer=1)
    'Ann asks you for sixes.'

    :param viewer: the seat to call "you". Cards dealt or drawn face down are named
        only if they are the viewer's, and the event comes from the viewer's own view.
    """
    _expect(event, Event, "describe takes one event, such as view.events[0]")
    check_types(event)
    words = Words(names, viewer=viewer, theme=theme, language=language)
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
    seat = viewer_of(view)
    words = Words(names, viewer=seat, theme=theme, language=language, rules=view.rules)
    return view_in_words(view, words)


def describe_rules(
    rules: RuleSet,
    *,
    players: int | None = None,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return how to play, in a few short paragraphs with a blank line between them.

    :param players: how many are playing. The text then gives their deal, and speaks of
        a pond only if that deal leaves one. Without it, the text suits any number.
    """
    _expect(rules, RuleSet, "describe_rules takes a RuleSet, such as state.rules")
    if players is not None:
        players, _ = check_table(players, rules, dealer=None)
    words = Words(theme=theme, language=language, rules=rules)
    return how_to_play(rules, players, words)


def say(
    action: Action | Resign,
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return what a player says to make a move. :func:`parse_action` reads it back.

    >>> from gofish import Ask, Rank, new_game
    >>> from gofish.text import say
    >>> say(Ask(1, Rank.SIX), new_game(3, seed=1).view(0), ["Ann", "Bo", "Cy"])
    'Bo, do you have any sixes?'

    If the usual words could mean two moves, it picks more exact ones. With two players
    called Sam, it says "Seat 2, do you have any sixes?".

    :param view: the view of the player who speaks, from before the move is made.
    :raises IllegalActionError: if that player cannot make the move now.
    :raises SetupError: if no words will do. That happens when two cards differ only in
        spaces or quotation marks, or a card shows nothing but a quotation mark. It also
        happens when two players share a name, and another is called by one of their
        seats, such as "Seat 2".
    """
    _expect(action, Action | Resign, "say takes an Ask, a Reply or a Resign")
    _expect(view, PlayerView, "say needs the speaker's state.view(seat)")
    words = Words(names, theme=theme, language=language, rules=view.rules)
    raise_if_refused(refusal_of(view, action), words)
    return spoken(action, Vocabulary(view, words, view.rules.deck))


def parse_action(
    text: str,
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> Action | Resign:
    """Read a typed move, and return it if it is legal.

    >>> from gofish import Ask, Rank, new_game
    >>> from gofish.text import parse_action
    >>> view = new_game(3, seed=1).view(0)
    >>> move = parse_action("Cy, do you have any sixes?", view, ["Ann", "Bo", "Cy"])
    >>> move == Ask(2, Rank.SIX)
    True

    The move is one of ``view.legal_actions()`` or, where the rules allow it, a
    :class:`~gofish.Resign`. A player may resign even out of turn. An error's message
    may tell of the player's hand, so show it only to that player.

    Polite words, Markdown and emoji are skipped, except for emoji that mean "no". A
    name may be typed without its accents, hyphens, full stops or emoji, if only one
    player or card fits. A line may have up to 1,000 characters.

    A theme's word may have an ending, as in "CDs", and a card's emoji names that card.
    If several families have a "père", that word is enough when the player can ask for
    only one of them.

    In a matching deck:

    - A number on its own is an answer. To name a seat, type ``seat 2`` or ``ask 2``.
    - ``x``, ``*`` and the times sign are the same. ``A`` and ``a`` can be two faces.
    - If a face repeats, as in "put, put, put", then ``put`` asks for the copy that the
      other player is likeliest to hold. ``put number 3`` asks for the third.
    - An image is typed by the name that :meth:`Language.name` gives, or its address.
    - A wrong answer gets the same message, whether or not it is on some other card.

    :param view: the view of the player who typed.
    :raises ParseError: if the text has an unknown word, or does not mean just one move.
    :raises IllegalActionError: if the rules do not allow that move now.
    """
    _expect(view, PlayerView, "parse_action needs the typist's state.view(seat)")
    words = Words(names, theme=theme, language=language, rules=view.rules)
    return read_move(text, view, words)


def explain(
    error: GoFishError | LeftOut,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return a sentence that tells a player why their move or typed line was refused.

    The sentence may tell of the player's hand, so show it only to that player.

    It also words a :class:`~gofish.themes.SheetError`, and tells why a row of a sheet
    was left out. The error's readings are not listed, so show those yourself.

    >>> from gofish.text import explain
    >>> from gofish.themes import Sheet
    >>> sheet = Sheet.from_rows([["Hund", "dog"], ["Maus", ""], ["Löwe", "lion"]])
    >>> explain(sheet.readings()[0].left_out[0])
    "Row 2: a cell beside 'Maus' is blank. Fill it in."

    Any other error keeps its English message, after a few words in the language.
    """
    _expect(error, GoFishError | LeftOut, "explain takes a GoFishError or a LeftOut")
    words = Words(names, theme=theme, language=language)
    return explanation(error, words)


def _expect(value: object, kind: type | UnionType, advice: str) -> None:
    if not isinstance(value, kind):
        raise wrong(advice, value)
