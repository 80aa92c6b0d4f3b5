"""The face of one card, 100 wide and 140 high, and several side by side."""

from collections.abc import Sequence
from math import ceil

from gofish._base.text import is_address
from gofish._model.cards import SUIT_INDEX, Card, Rank
from gofish._words.theme_words import jumbled
from gofish._words.wording import Words
from gofish.svg._lettering import label, listing
from gofish.svg._markup import ART, INK, PAPER, Drawing, at, box, tag
from gofish.themes import Theme

WIDTH = 100
HEIGHT = 140
_GREY = "#55606c"
_EDGE = "#8a939e"
_GAP = 6
_CORNER = 24
"""How much shows of a playing card when there is no room to lay them apart."""
_GLYPH_GAP = 3.6
_LIST_LINE = 9.5
"""The height of one line in the list of a family's other cards."""

BLANK = box(0, 0, WIDTH, HEIGHT, rx=7, fill=PAPER, stroke=_EDGE)
"""The card itself, with an edge that shows on any background."""
NO_CARD = box(0, 0, WIDTH, HEIGHT, rx=7, fill=_EDGE, fill_opacity=0.25)


def face(card: Card, words: Words) -> str:
    """Return what is printed on a card."""
    if words.theme is None:
        return _playing_card(card, words.language.label(card.rank))
    if words.is_matching:
        return _matching_card(card, words.theme)
    if words.has_members:
        return _family_card(card, words.theme)
    return _word_card(card, words.theme)


def arranged(cards: Sequence[Card], theme: Theme | None) -> Sequence[Card]:
    """Return cards in the order to show them, which only a matching deck changes.

    Sorted cards lie next to their matches, so these are ordered by their faces alone.
    """
    if theme is None or not theme.is_matching:
        return cards
    return sorted(cards, key=lambda card: jumbled(theme.name(card)))


def spread(cards: Sequence[Card], words: Words, width: float) -> Drawing:
    """Return cards in as few rows as fit a width. Words are never covered."""
    if not cards:
        return Drawing(NO_CARD, WIDTH, HEIGHT)
    apart = WIDTH + _GAP
    smallest_step = _CORNER if words.theme is None else apart
    room = width - WIDTH  # The last card of a row always shows whole.
    most_per_row = int(room // smallest_step) + 1
    rows = ceil(len(cards) / most_per_row)
    per_row = ceil(len(cards) / rows)
    step = min(apart, room / max(per_row - 1, 1))

    drawn = ""
    for index, card in enumerate(cards):
        row, column = divmod(index, per_row)
        drawn += at(column * step, row * (HEIGHT + _GAP), BLANK, face(card, words))
    return Drawing(drawn, WIDTH + (per_row - 1) * step, rows * (HEIGHT + _GAP) - _GAP)


def colour_of(rank: Rank) -> str:
    """Return the colour that the cards of a themed rank share."""
    colours: list[str] = ART["family_colours"]
    return colours[(rank - 1) % len(colours)]


def illustration(
    picture: str, *, centre: tuple[float, float], room: tuple[float, float], ink: str
) -> str:
    """Return an emoji or an image, as large as fits within a width and a height."""
    if not is_address(picture):
        size = min(room) * 0.8
        return label(picture, centre=centre, room=room, size=size, fill=ink, bold=False)
    x, y = centre
    width, height = room
    # SVG 2 reads href, and SVG 1.1 reads only xlink:href.
    xlink = {"xmlns:xlink": "http://www.w3.org/1999/xlink", "xlink:href": picture}
    return tag(
        "image",
        href=picture,
        x=x - width / 2,
        y=y - height / 2,
        width=width,
        height=height,
        **xlink,
    )


def _playing_card(card: Card, index: str) -> str:
    """Return an ordinary card. Its *index* is the number or letter in its corners."""
    colour, outline = ART["suits"][card.suit.value]
    number = str(card.rank.value)

    # The top half is drawn twice, the second time upside down.
    half = _index(index, centre=(12.5, 14), width=19, scale=0.95, ink=colour)
    half += _pip(outline, 12.5, 30, scale=0.52)
    middle = ""
    if number in ART["pips"]:
        for x, y in ART["pips"][number]:
            middle += _pip(outline, x, y, scale=_pip_scale(card.rank))
    elif number in ART["courts"]:
        half += ART["courts"][number].format(colour=colour)
    else:  # Nobody counts fourteen pips at a glance.
        half += _pip(outline, 50, 30, scale=1.1)
        middle = _index(index, centre=(50, 70), width=70, scale=2.4, ink=colour)
    return tag("g", half, _upside_down(half), middle, fill=colour)


def _pip(outline: str, x: float, y: float, *, scale: float) -> str:
    """Return a suit's symbol. Below the middle of the card, it is upside down."""
    symbol = tag("path", d=outline)
    if y > HEIGHT / 2:
        return _upside_down(at(x, HEIGHT - y, symbol, scale=scale))
    return at(x, y, symbol, scale=scale)


def _pip_scale(rank: Rank) -> float:
    if rank is Rank.ACE:
        return 2.4
    return 0.95 if rank < Rank.SEVEN else 0.8


def _index(
    text: str, *, centre: tuple[float, float], width: float, scale: float, ink: str
) -> str:
    """Return a rank's number or letter. Where it can be, it is drawn as lines."""
    glyphs = ART["glyphs"]
    if not text or any(character not in glyphs for character in text):
        room = (width, 24 * scale)
        return label(text, centre=centre, room=room, size=19 * scale, fill=ink)

    lines = ""
    full_width = 0.0
    for character in text:
        glyph_width, line = glyphs[character]
        lines += at(full_width + _GLYPH_GAP / 2, 0, tag("path", d=line))
        full_width += glyph_width + _GLYPH_GAP
    scale = min(scale, width / full_width)
    drawn = ART["pen"].format(colour=ink, lines=lines)
    x, y = centre
    return at(x - full_width * scale / 2, y, drawn, scale=scale)


def _upside_down(markup: str) -> str:
    return tag("g", markup, transform="rotate(180 50 70)")


def _matching_card(card: Card, theme: Theme) -> str:
    """Return a card that shows its own face, and nothing that could tell its set."""
    frame: str = ART["matching_frame"]
    if picture := theme.picture(card):
        return frame + illustration(picture, centre=(50, 77), room=(82, 100), ink=INK)
    word = theme.name(card)
    return frame + label(word, centre=(50, 76), room=(78, 104), size=30, fill=INK)


def _word_card(card: Card, theme: Theme) -> str:
    """Return a card with a word, any picture and plural, and a small number."""
    colour = colour_of(card.rank)
    word = theme.name(card)
    drawn = _frame(word, colour)  # At the top, the word shows in a fanned hand.
    if picture := theme.picture(card):
        drawn += illustration(picture, centre=(50, 62), room=(78, 58), ink=colour)
        drawn += label(word, centre=(50, 104), room=(82, 22), size=15, fill=INK)
    else:
        drawn += label(word, centre=(50, 73), room=(82, 76), size=24, fill=INK)
    if plural := theme.plural(card):
        drawn += label(
            plural, centre=(50, 123), room=(64, 14), size=9, fill=_GREY, bold=False
        )
    number = str(SUIT_INDEX[card.suit] + 1)
    if word.isdecimal():  # Beside a 7, a bare 3 would look like the answer to a sum.
        number = f"#{number}"
    return drawn + label(number, centre=(88, 128), room=(10, 10), size=7, fill=colour)


def _family_card(card: Card, theme: Theme) -> str:
    """Return a card with its family at the top, and the others listed at the foot."""
    colour = colour_of(card.rank)
    word = theme.name(card)
    others = [each for each in theme.members[card.rank - 1] if each != word]
    size, lines = listing(others, width=84, size=7.5, most_lines=4)
    list_top = 129 - len(lines) * _LIST_LINE

    drawn = _frame(theme.name(card.rank), colour)
    if picture := theme.picture(card):
        centre = (50, (list_top + 10) / 2)
        room = (78, min(list_top - 52, 60))
        drawn += illustration(picture, centre=centre, room=room, ink=colour)
        centre = (50, list_top - 11)
        drawn += label(word, centre=centre, room=(82, 19), size=12, fill=INK)
    else:
        centre = (50, (list_top + 27) / 2)
        room = (82, list_top - 35)
        drawn += label(word, centre=centre, room=room, size=19, fill=INK)

    drawn += box(5, list_top, 90, 135 - list_top, fill=colour, fill_opacity=0.1)
    for index, line in enumerate(lines):
        centre = (50, list_top + 7.5 + index * _LIST_LINE)
        room = (84, _LIST_LINE)
        drawn += label(line, centre=centre, room=room, size=size, fill=INK, bold=False)
    return drawn


def _frame(title: str, colour: str) -> str:
    frame: str = ART["frame"].format(colour=colour)
    return frame + label(title, centre=(50, 16), room=(82, 20), size=12, fill=PAPER)
