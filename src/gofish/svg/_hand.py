"""Several cards, side by side."""

from collections.abc import Sequence

from gofish._model.cards import Card
from gofish.svg._faces import BLANK, HEIGHT, WIDTH, face
from gofish.svg._markup import Drawing, at, box
from gofish.text._words import Words

_GAP = 6
_CORNER = 24
"""How much shows of a playing card when there is no room to lay them apart."""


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
