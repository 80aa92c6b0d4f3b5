"""Pictures of cards, hands and the table, as SVG text, and a deck to print.

>>> card(Card.parse("QH"))
'<svg xmlns="http://www.w3.org/2000/svg" ... aria-label="queen of hearts" ...</svg>'

Every function takes a ``theme`` and a ``language``, as :func:`gofish.text.describe`
does, and raises :class:`~gofish.SetupError` for an argument that it cannot draw.
"""

from collections.abc import Iterable, Sequence

from gofish._base.errors import SetupError, quote
from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Card
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish._words.language import Language, check_theme
from gofish._words.phrases import listed, phrase
from gofish._words.wording import Words
from gofish.svg._faces import spread
from gofish.svg._markup import Drawing, at, picture
from gofish.svg._page import page
from gofish.svg._table import draw_table, tell_table
from gofish.themes import Theme

__all__ = ["card", "hand", "printable", "table"]

_HAND_WIDTH = 740


def card(
    card: Card, *, theme: Theme | None = None, language: str | Language = "en"
) -> str:
    """Return the face of a card."""
    words = Words(theme=theme, language=language)
    drawing = spread(_checked([card]), words, _HAND_WIDTH).scaled(1.25)
    return _picture(drawing, words.name_of(card), words)


def hand(
    cards: Iterable[Card],
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return some cards, face up and in the order given."""
    words = Words(theme=theme, language=language)
    held = _checked(cards)
    names = [words.name_of(each) for each in held]
    told = words.say("hand", cards=listed(names) if held else phrase("cards", count=0))
    return _picture(spread(held, words, _HAND_WIDTH), told, words)


def table(
    view: PlayerView | PublicView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return the table as a player or a spectator sees it.

    It takes a view and never a state, so it cannot show a hidden card.
    """
    if not isinstance(view, PlayerView | PublicView):
        raise SetupError(
            f"a table is drawn from a view, not {quote(view)}: "
            "pass state.view(seat) or state.public_view()"
        )
    viewer = view.player if isinstance(view, PlayerView) else None
    words = Words(names, viewer=viewer, theme=theme, language=language)
    if theme is not None:
        check_theme(theme, view.rules)
    return _picture(draw_table(view, words), tell_table(view, words), words)


def printable(
    rules: RuleSet = DEFAULT_RULES,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> str:
    """Return an HTML document of the whole deck, to print and cut out.

    The cards are poker-sized, 63 by 88 mm, and nine fit a page of A4 or Letter. Save
    the text as UTF-8.
    """
    if not isinstance(rules, RuleSet):
        raise SetupError(
            f"rules must be a RuleSet, not {quote(rules)}: "
            "for a theme, write printable(theme.fit(), theme=theme)"
        )
    words = Words(theme=theme, language=language)
    if theme is not None:
        check_theme(theme, rules)
    return page(rules.deck, words)


def _checked(cards: Iterable[Card]) -> list[Card]:
    is_list = isinstance(cards, Iterable) and not isinstance(cards, str)
    found = list(cards) if is_list else []
    wrong = [each for each in found if not isinstance(each, Card)]
    if wrong or not is_list:
        raise SetupError(
            f"cannot draw {quote(wrong[0] if wrong else cards)}: card takes one Card, "
            "such as Card.parse('7H'), and hand a list of them"
        )
    return found


def _picture(drawing: Drawing, told: str, words: Words) -> str:
    # A card's edge is drawn half outside it.
    padded = Drawing(at(1, 1, drawing.markup), drawing.width + 2, drawing.height + 2)
    return picture(padded, told, words.language.tag)
