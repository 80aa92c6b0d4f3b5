"""The face of one card, 100 wide and 140 high, and several side by side."""

from collections.abc import Sequence

from gofish._base.text import is_address
from gofish._model.cards import SUIT_INDEX, Card
from gofish._words.wording import Words
from gofish.svg._art import COURTS, FAMILY_COLOURS, INK, PAPER, SUITS
from gofish.svg._lettering import label, listing
from gofish.svg._markup import Drawing, at, box, tag
from gofish.themes import Theme

WIDTH, HEIGHT = 100, 140
_GREY = "#55606c"

_GAP = 6
_CORNER = 24
"""How much shows of a playing card when there is no room to lay them apart."""

_LEFT, _MIDDLE, _RIGHT = 34, 50, 66
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (28, 112)]
_SIX = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (56, 84))]
_PIPS = {
    2: [(_MIDDLE, 28), (_MIDDLE, 112)],
    3: [(_MIDDLE, 28), (_MIDDLE, 70), (_MIDDLE, 112)],
    4: _CORNERS,
    5: [*_CORNERS, (_MIDDLE, 70)],
    6: _SIX,
    7: [*_SIX, (_MIDDLE, 49)],
    8: [*_SIX, (_MIDDLE, 49), (_MIDDLE, 91)],
    9: [*_EIGHT, (_MIDDLE, 70)],
    10: [*_EIGHT, (_MIDDLE, 42), (_MIDDLE, 98)],
}

BLANK = box(0, 0, WIDTH, HEIGHT, rx=7, fill=PAPER, stroke="#8a939e")
"""The card itself, with an edge that shows on any background."""


def face(card: Card, words: Words) -> str:
    """Return what is printed on a card."""
    if words.theme is None:
        return _playing_card(card, words.language.label(card.rank))
    if words.theme.members:
        return _family_card(card, words.theme)
    return _word_card(card, words.theme)


def family_colour(rank: int) -> str:
    """Return the colour that the cards of a themed rank share."""
    return FAMILY_COLOURS[(rank - 1) % len(FAMILY_COLOURS)]


def _playing_card(card: Card, index: str) -> str:
    colour, outline = SUITS[card.suit.value]

    def pip(x: float, y: float, scale: float) -> str:
        drawn = at(x, min(y, HEIGHT - y), tag("path", d=outline), scale=scale)
        return _turned(drawn) if y > HEIGHT / 2 else drawn

    half = label(index, 12.5, 14, (19, 22), 17, colour) + pip(12.5, 30, 0.52)
    if card.rank == 1:
        middle = pip(50, 70, 2.4)
    elif card.rank in _PIPS:
        middle = "".join(
            pip(x, y, 0.95 if card.rank < 7 else 0.8) for x, y in _PIPS[card.rank]
        )
    elif card.rank in COURTS:
        half += COURTS[card.rank]
        middle = ""
    else:  # Nobody counts fourteen pips at a glance.
        half += pip(50, 30, 1.1)
        middle = label(index, 50, 70, (70, 60), 44, colour)
    return tag("g", half, _turned(half), middle, fill=colour, color=colour)


def _turned(markup: str) -> str:
    return tag("g", markup, transform="rotate(180 50 70)")


def _word_card(card: Card, theme: Theme) -> str:
    colour = family_colour(card.rank)
    word, plural, picture = theme.name(card), theme.plural(card), theme.picture(card)
    # The word is at the top too, where it shows in a fanned hand.
    parts = [_frame(word, colour)]
    if picture:
        parts += [
            _picture(picture, 62, 58, colour),
            label(word, 50, 104, (82, 22), 15, INK),
        ]
    else:
        parts.append(label(word, 50, 73, (82, 76), 24, INK))
    if plural:
        parts.append(label(plural, 50, 123, (64, 14), 9, _GREY, bold=False))
    parts.append(label(str(SUIT_INDEX[card.suit] + 1), 88, 128, (10, 10), 7, colour))
    return "".join(parts)


def _family_card(card: Card, theme: Theme) -> str:
    colour = family_colour(card.rank)
    word, picture = theme.name(card), theme.picture(card)
    others = [each for each in theme.members[card.rank - 1] if each != word]
    size, lines = listing(others, 84, 7.5, most_lines=4)
    top = 129 - len(lines) * 9.5
    parts = [_frame(theme.name(card.rank), colour)]
    if picture:
        parts += [
            _picture(picture, (top + 10) / 2, min(top - 52, 60), colour),
            label(word, 50, top - 11, (82, 19), 12, INK),
        ]
    else:
        parts.append(label(word, 50, (top + 27) / 2, (82, top - 35), 19, INK))
    parts.append(box(5, top, 90, 135 - top, fill=colour, fill_opacity=0.1))
    for index, line in enumerate(lines):
        y = top + 7.5 + index * 9.5
        parts.append(label(line, 50, y, (84, 9.5), size, INK, bold=False))
    return "".join(parts)


def _frame(title: str, colour: str) -> str:
    return (
        box(5, 5, 90, 130, rx=4, fill="none", stroke=colour, stroke_width=1.2)
        + tag("path", fill=colour, d="M5 27V9Q5 5 9 5H91Q95 5 95 9V27Z")
        + label(title, 50, 16, (82, 20), 12, PAPER)
    )


def _picture(picture: str, y: float, height: float, colour: str) -> str:
    if is_address(picture):
        return tag(
            "image", href=picture, x=11, y=y - height / 2, width=78, height=height
        )
    return label(picture, 50, y, (80, height), height * 0.8, colour, bold=False)


def spread(cards: Sequence[Card], words: Words, width: float) -> Drawing:
    """Return cards in as few rows as fit a width. Words are never covered."""
    if not cards:
        gap = box(
            0, 0, WIDTH, HEIGHT, rx=7, fill="none", stroke="#8a939e", stroke_dasharray=5
        )
        return Drawing(gap, WIDTH, HEIGHT)
    least = WIDTH + _GAP if words.theme else _CORNER
    rows = -(-len(cards) // int((width - WIDTH) // least + 1))
    per_row = -(-len(cards) // rows)
    step = min(WIDTH + _GAP, (width - WIDTH) / max(per_row - 1, 1))
    drawn = (
        at(
            index % per_row * step,
            index // per_row * (HEIGHT + _GAP),
            BLANK,
            face(card, words),
        )
        for index, card in enumerate(cards)
    )
    return Drawing(
        "".join(drawn), WIDTH + (per_row - 1) * step, rows * (HEIGHT + _GAP) - _GAP
    )
