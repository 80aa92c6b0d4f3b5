"""Draw cards, hands and the table as SVG pictures, and lay out a deck for printing.

Each function returns text, which you can save to a file or put in a web page.

>>> from gofish import Card, svg
>>> svg.card(Card.parse("QH"))
'<svg xmlns="http://www.w3.org/2000/svg" ... aria-label="queen of hearts" ...</svg>'

Pass ``theme=`` to draw your own deck. Pass ``language=``, such as ``"fr"``, to change
the words and the letters in the cards' corners. A wrong argument raises
:class:`~gofish.SetupError`.

Names and words may be in any script. Text runs from right to left if its first letter
does, and a Hebrew name keeps its direction inside an English sentence. Long text is
wrapped and shrunk to fit. A word is split only if it would be too small to read.

A theme's image is an ``<image>`` element, in which no script can run. Its address is in
both ``href`` and ``xlink:href``, because older programs read only the second.

The layout may change between releases, so do not write code that reads the SVG.
"""

from collections.abc import Iterable, Sequence

from gofish._base.errors import SetupError, quote
from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Card
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish._words.language import Language
from gofish._words.phrases import listed, phrase
from gofish._words.views import viewer_of
from gofish.svg._captions import Captions, describe_table
from gofish.svg._faces import BLANK, HEIGHT, WIDTH, arranged, spread
from gofish.svg._markup import ART, Drawing, picture
from gofish.svg._page import page
from gofish.svg._table import draw_table
from gofish.themes import Theme

__all__ = ["back", "card", "hand", "printable", "table"]

_CARD_SCALE = 1.25
_HAND_WIDTH = 740


def card(
    card: Card, *, theme: Theme | None = None, language: str | Language = "en"
) -> str:
    """Draw the face of one card, 127 pixels wide and 177 high."""
    words = Captions(theme=theme, language=language)
    drawing = spread(_checked([card]), words, WIDTH).scaled(_CARD_SCALE)
    return picture(drawing, words.name_of(card), words.language.tag)


def back() -> str:
    """Draw the back of a card, at the same size as :func:`card`."""
    drawing = Drawing(BLANK + ART["back"], WIDTH, HEIGHT).scaled(_CARD_SCALE)
    return picture(drawing, "the back of a card", "en")


def hand(
    cards: Iterable[Card],
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Draw some cards face up, in as many rows as they need.

    The cards keep the order that you give. Only a matching deck's cards are mixed up,
    because their order could show which ones match. That order depends only on their
    faces, so it is the same every time. To choose it yourself, call :func:`card`.
    """
    words = Captions(theme=theme, language=language)
    held = arranged(_checked(cards), theme)
    if held:
        names = listed(words.name_of(card) for card in held)
    else:
        names = phrase("cards", count=0)
    description = words.say("hand", cards=names)
    return picture(spread(held, words, _HAND_WIDTH), description, words.language.tag)


def table(
    view: PlayerView | PublicView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Draw the table as one player or a spectator sees it, with no hidden card.

    If every card was dealt, no pond is drawn, unless a referee has put cards there.

    :param view: ``state.view(seat)``, or ``state.public_view()`` for a spectator.
    :param names: the players' names, in seat order.
    """
    if not isinstance(view, PlayerView | PublicView):
        raise SetupError(
            f"svg.table needs a view of the game, not {quote(view)}: "
            "pass state.view(seat) for a player, or state.public_view() for a spectator"
        )
    words = Captions(
        names, viewer=viewer_of(view), theme=theme, language=language, rules=view.rules
    )
    description = describe_table(view, words)
    return picture(draw_table(view, words), description, words.language.tag)


def printable(
    rules: RuleSet = DEFAULT_RULES,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
    backs: bool = False,
) -> str:
    """Return a web page with the whole deck on it, to print and cut out.

    Save the text as a UTF-8 ``.html`` file, and print it from a browser at 100%. Nine
    cards of 63 by 88 mm fit on a sheet of A4 or Letter paper.

    :param rules: the rules whose deck to print. For a theme, pass ``theme.fit()``.
    :param backs: whether a page of card backs follows each page of faces. To line
        them up, print on both sides and choose "flip on long edge".
    """
    if not isinstance(rules, RuleSet):
        raise SetupError(
            f"rules must be a RuleSet, not {quote(rules)}: "
            "to print a theme, write printable(theme.fit(), theme=theme)"
        )
    if not isinstance(backs, bool):
        raise SetupError(f"backs must be True or False, not {quote(backs)}")
    words = Captions(theme=theme, language=language, rules=rules)
    return page(arranged(rules.deck, theme), words, backs=backs)


def _checked(cards: Iterable[Card]) -> list[Card]:
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise _cannot_draw(cards)
    found = list(cards)
    for each in found:
        if not isinstance(each, Card):
            raise _cannot_draw(each)
    return found


def _cannot_draw(value: object) -> SetupError:
    return SetupError(
        f"cannot draw {quote(value)}: svg.card needs one Card, such as "
        "Card.parse('7H'), and svg.hand needs a list of cards"
    )
