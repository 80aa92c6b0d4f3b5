"""The face of one card, 100 wide and 140 high, and several side by side."""

from collections.abc import Sequence
from hashlib import sha256

from gofish._base.text import is_address
from gofish._model.cards import SUIT_INDEX, Card
from gofish._words.wording import Words
from gofish.svg._lettering import label, listing
from gofish.svg._markup import ART, INK, PAPER, Drawing, at, box, tag
from gofish.themes import Theme

WIDTH, HEIGHT = 100, 140
_GREY, _EDGE = "#55606c", "#8a939e"
_GAP = 6
_CORNER = 24
"""How much shows of a playing card when there is no room to lay them apart."""
_GLYPH_GAP = 3.6

BLANK = box(0, 0, WIDTH, HEIGHT, rx=7, fill=PAPER, stroke=_EDGE)
"""The card itself, with an edge that shows on any background."""
NO_CARD = box(0, 0, WIDTH, HEIGHT, rx=7, fill=_EDGE, fill_opacity=0.25)


def face(card: Card, words: Words) -> str:
    """Return what is printed on a card."""
    if words.theme is None:
        return _playing_card(card, words.language.label(card.rank))
    if words.theme.is_matching:
        return _matching_card(card, words.theme)
    if words.theme.members:
        return _family_card(card, words.theme)
    return _word_card(card, words.theme)


def arranged(cards: Sequence[Card], theme: Theme | None) -> Sequence[Card]:
    """Return cards in the order to show them, which only a matching deck changes.

    Sorted cards lie next to their matches, so these are ordered by their faces alone.
    The alphabet would not do: it puts "cat" next to "chat".
    """
    if theme is None or not theme.is_matching:
        return cards
    return sorted(cards, key=lambda card: sha256(theme.name(card).encode()).digest())


def colour_of(rank: int) -> str:
    """Return the colour that the cards of a themed rank share."""
    colours: list[str] = ART["family_colours"]
    return colours[(rank - 1) % len(colours)]


def _playing_card(card: Card, index: str) -> str:
    colour, outline = ART["suits"][card.suit.value]
    rank = str(card.rank.value)

    def pip(x: float, y: float, scale: float) -> str:
        drawn = at(x, min(y, HEIGHT - y), tag("path", d=outline), scale=scale)
        return _turned(drawn) if y > HEIGHT / 2 else drawn

    half = _index(index, 12.5, 14, 19, 0.95, colour) + pip(12.5, 30, 0.52)
    middle = ""
    if rank in ART["pips"]:
        scale = 2.4 if card.rank == 1 else 0.95 if card.rank < 7 else 0.8
        middle = "".join(pip(x, y, scale) for x, y in ART["pips"][rank])
    elif rank in ART["courts"]:
        half += ART["courts"][rank].format(colour=colour)
    else:  # Nobody counts fourteen pips at a glance.
        half += pip(50, 30, 1.1)
        middle = _index(index, 50, 70, 70, 2.4, colour)
    return tag("g", half, _turned(half), middle, fill=colour)


def _index(text: str, x: float, y: float, room: float, scale: float, ink: str) -> str:
    """Return a rank's number or letter, as lines if there are glyphs for all of it."""
    if not text or not set(text) <= ART["glyphs"].keys():
        return label(text, x, y, (room, 24 * scale), 19 * scale, ink)
    lines, width = "", 0.0
    for character in text:
        advance, line = ART["glyphs"][character]
        lines += at(width + _GLYPH_GAP / 2, 0, tag("path", d=line))
        width += advance + _GLYPH_GAP
    scale = min(scale, room / width)
    drawn = ART["pen"].format(colour=ink, lines=lines)
    return at(x - width * scale / 2, y, drawn, scale=scale)


def _turned(markup: str) -> str:
    return tag("g", markup, transform="rotate(180 50 70)")


def _matching_card(card: Card, theme: Theme) -> str:
    frame: str = ART["matching_frame"]
    if picture := theme.picture(card):
        return frame + illustration(picture, 50, 77, 82, 100, INK)
    return frame + label(theme.name(card), 50, 76, (78, 104), 30, INK)


def _word_card(card: Card, theme: Theme) -> str:
    colour = colour_of(card.rank)
    word, plural, picture = theme.name(card), theme.plural(card), theme.picture(card)
    # The word is at the top too, where it shows in a fanned hand.
    drawn = _frame(word, colour)
    if picture:
        drawn += illustration(picture, 50, 62, 78, 58, colour)
        drawn += label(word, 50, 104, (82, 22), 15, INK)
    else:
        drawn += label(word, 50, 73, (82, 76), 24, INK)
    if plural:
        drawn += label(plural, 50, 123, (64, 14), 9, _GREY, bold=False)
    return drawn + label(str(SUIT_INDEX[card.suit] + 1), 88, 128, (10, 10), 7, colour)


def _family_card(card: Card, theme: Theme) -> str:
    colour = colour_of(card.rank)
    word, picture = theme.name(card), theme.picture(card)
    others = [each for each in theme.members[card.rank - 1] if each != word]
    size, lines = listing(others, 84, 7.5, most_lines=4)
    top = 129 - len(lines) * 9.5
    drawn = _frame(theme.name(card.rank), colour)
    if picture:
        height = min(top - 52, 60)
        drawn += illustration(picture, 50, (top + 10) / 2, 78, height, colour)
        drawn += label(word, 50, top - 11, (82, 19), 12, INK)
    else:
        drawn += label(word, 50, (top + 27) / 2, (82, top - 35), 19, INK)
    drawn += box(5, top, 90, 135 - top, fill=colour, fill_opacity=0.1)
    for index, line in enumerate(lines):
        y = top + 7.5 + index * 9.5
        drawn += label(line, 50, y, (84, 9.5), size, INK, bold=False)
    return drawn


def _frame(title: str, colour: str) -> str:
    frame: str = ART["frame"].format(colour=colour)
    return frame + label(title, 50, 16, (82, 20), 12, PAPER)


def illustration(
    picture: str, x: float, y: float, width: float, height: float, ink: str
) -> str:
    """Return an emoji or an image, as large as fits a box centred on a point."""
    if not is_address(picture):
        size = min(width, height) * 0.8
        return label(picture, x, y, (width, height), size, ink, bold=False)
    # SVG 2 reads href, and SVG 1.1 reads only xlink:href.
    old = {"xmlns:xlink": "http://www.w3.org/1999/xlink", "xlink:href": picture}
    x, y = x - width / 2, y - height / 2
    return tag("image", href=picture, x=x, y=y, width=width, height=height, **old)


def spread(cards: Sequence[Card], words: Words, width: float) -> Drawing:
    """Return cards in as few rows as fit a width. Words are never covered."""
    if not cards:
        return Drawing(NO_CARD, WIDTH, HEIGHT)
    least = WIDTH + _GAP if words.theme else _CORNER
    rows = -(-len(cards) // int((width - WIDTH) // least + 1))
    per_row = -(-len(cards) // rows)
    step = min(WIDTH + _GAP, (width - WIDTH) / max(per_row - 1, 1))
    drawn = ""
    for index, card in enumerate(cards):
        row, column = divmod(index, per_row)
        drawn += at(column * step, row * (HEIGHT + _GAP), BLANK, face(card, words))
    return Drawing(drawn, WIDTH + (per_row - 1) * step, rows * (HEIGHT + _GAP) - _GAP)
