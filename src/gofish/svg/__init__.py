"""Draw cards, hands and the table as SVG pictures, and lay out a deck for printing.

Each function returns text, which you can save to a file or put in a web page.

>>> card(Card.parse("QH"))
'<svg xmlns="http://www.w3.org/2000/svg" ... aria-label="queen of hearts" ...</svg>'

Pass ``theme=`` to draw your own deck. Pass ``language=``, such as ``"fr"``, to change
the words and the letters in the cards' corners. A wrong argument raises
:class:`~gofish.SetupError`.
"""

from collections.abc import Iterable, Sequence

from typing_extensions import override

from gofish._base.errors import SetupError, quote
from gofish._base.text import is_address
from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Card, Rank, Suit
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish._words.language import Language, check_theme
from gofish._words.phrases import Filling, listed, phrase
from gofish._words.wording import Words
from gofish.svg._faces import BLANK, HEIGHT, WIDTH, arranged, spread
from gofish.svg._lettering import isolated
from gofish.svg._markup import ART, Drawing, picture
from gofish.svg._page import page
from gofish.svg._table import draw_table, tell_table
from gofish.themes import Theme

__all__ = ["back", "card", "hand", "printable", "table"]

_CARD_SCALE = 1.25
_HAND_WIDTH = 740


def card(
    card: Card, *, theme: Theme | None = None, language: str | Language = "en"
) -> str:
    """Draw the face of one card, 127 pixels wide and 177 high."""
    words = _Captions(theme=theme, language=language)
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
    because their order could show which ones match.
    """
    words = _Captions(theme=theme, language=language)
    held = arranged(_checked(cards), theme)
    names = [words.name_of(each) for each in held]
    told = words.say("hand", cards=listed(names) if held else phrase("cards", count=0))
    return picture(spread(held, words, _HAND_WIDTH), told, words.language.tag)


def table(
    view: PlayerView | PublicView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Draw the table as one player or a spectator sees it, with no hidden card.

    :param view: ``state.view(seat)``, or ``state.public_view()`` for a spectator.
    :param names: the players' names, in seat order.
    """
    if not isinstance(view, PlayerView | PublicView):
        raise SetupError(
            f"svg.table needs a view of the game, not {quote(view)}: "
            "pass state.view(seat) for a player, or state.public_view() for a spectator"
        )
    viewer = view.player if isinstance(view, PlayerView) else None
    words = _Captions(names, viewer=viewer, theme=theme, language=language)
    if theme is not None:
        check_theme(theme, view.rules)
    return picture(draw_table(view, words), tell_table(view, words), words.language.tag)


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
    words = _Captions(theme=theme, language=language)
    if theme is not None:
        check_theme(theme, rules)
    return page(arranged(rules.deck, theme), words, backs=backs)


def _checked(cards: Iterable[Card]) -> list[Card]:
    is_list = isinstance(cards, Iterable) and not isinstance(cards, str)
    found = list(cards) if is_list else []
    wrong = [each for each in found if not isinstance(each, Card)]
    if wrong or not is_list:
        raise SetupError(
            f"cannot draw {quote(wrong[0] if wrong else cards)}: svg.card needs one "
            "Card, such as Card.parse('7H'), and svg.hand needs a list of cards"
        )
    return found


class _Captions(Words):
    """Words for a picture, where a name in Hebrew may stand in an English sentence."""

    @override
    def tell(self, what: Filling, form: str = "", *, capital: bool = False) -> str:
        if isinstance(what, Card) and self.theme and self.theme.is_matching:
            what = self.name_of(what)
        told = super().tell(what, form, capital=capital)
        own_word = self.language.sentences.get("you", "")
        return isolated(told, beside=own_word) if isinstance(what, str | int) else told

    @override
    def name_of(self, item: Rank | Suit | Card) -> str:
        if not (isinstance(item, Card) and self.theme and self.theme.is_matching):
            return super().name_of(item)
        face = self.theme.name(item)
        # A file name such as cat.png would be the answer.
        return "\N{FRAME WITH PICTURE}" if is_address(face) else face
