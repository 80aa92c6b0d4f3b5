"""Fit words into a box, by wrapping and shrinking them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from gofish.svg._direction import from_the_right, is_right_to_left, isolated, reopened
from gofish.svg._markup import escape, tag
from gofish.svg._measuring import ems, is_ideograph, letters

_LINE_SPACING = 1.15
_BASELINE = 0.35
"""How far a line's baseline lies below its middle, in ems."""
_NOT_BOLD = 0.93
"""The width of ordinary type, as a share of the width of bold."""
_SHRINK = 0.95
_SMALLEST = 3.0
_READABLE = 6
_LARGEST_FOR_A_SPLIT_WORD = 12
_MOST_LETTERS = 200
_SPACES_THAT_BREAK = re.compile(r"[^\S\xa0]+")


def label(
    text: str,
    *,
    centre: tuple[float, float],
    room: tuple[float, float],
    size: float,
    fill: str,
    bold: bool = True,
) -> str:
    """Return text of at most a size, which fits within a width and a height."""
    x, y = centre
    width, height = room
    size, lines = _fit(shortened(text), width, height, size)
    first_baseline = y + size * (_BASELINE - (len(lines) - 1) * _LINE_SPACING / 2)

    drawn = ""
    for index, line in enumerate(reopened(lines)):
        length = _length_to_force(line, size, width, bold=bold)
        drawn += tag(
            "text",
            escape(from_the_right(line) if is_right_to_left(text) else line),
            x=x,
            y=first_baseline + index * size * _LINE_SPACING,
            font_size=size,
            font_weight="bold" if bold else "normal",
            text_anchor="middle",
            fill=fill,
            textLength=length,
            lengthAdjust=None if length is None else "spacingAndGlyphs",
        )
    return drawn


def _length_to_force(
    line: str, size: float, width: float, *, bold: bool
) -> float | None:
    """Return the length of a line that comes near the edge, or else None.

    The reader's font may be wider than the estimate, so such a line is given a length.
    """
    length = ems(line) * size
    if not bold:
        length *= _NOT_BOLD
    return min(length, width) if length > 0.8 * width else None


def shortened(text: str, most: int = _MOST_LETTERS) -> str:
    """Return text on one line, cut with an ellipsis if it is very long."""
    start = text[: most * 10]  # One emoji can take ten characters.
    kept = letters(_SPACES_THAT_BREAK.sub(" ", start).strip())
    if len(kept) > most:
        kept = [*kept[: most - 1], "…"]
    return "".join(kept)


def listing(
    words: list[str], width: float, size: float, *, most_lines: int
) -> tuple[float, list[str]]:
    """Return a size and some lines for a list: a word on each, if there is room."""
    if len(words) < most_lines:
        return size, words
    pieces = [f"{isolated(word, beside=words[0])} · " for word in words]
    while True:
        # The dot at the end of a line is dropped, so it needs no room.
        lines = _wrap(pieces, width / size + ems(" ·"))
        if len(lines) <= most_lines:
            return max(size, _SMALLEST), [line.removesuffix(" ·") for line in lines]
        size *= _SHRINK


@lru_cache(maxsize=1024)
def _fit(
    text: str, width: float, height: float, largest: float
) -> tuple[float, tuple[str, ...]]:
    """Return the largest size at which the text fits, and its lines."""
    pieces = list(_unbreakable_pieces(text))
    size = largest
    # A word is split only when it would otherwise be too small to read.
    too_small = min(largest / 2, _READABLE)
    if max(ems(piece) for piece in pieces) * too_small > width:
        pieces = letters(text)
        size = min(largest, _LARGEST_FOR_A_SPLIT_WORD)

    while True:
        lines = _wrap(pieces, width / size)
        fits_height = len(lines) * size * _LINE_SPACING <= height
        fits_width = max(ems(line) for line in lines) * size <= width
        # One line that is a quarter smaller reads better than two.
        could_be_one_line = len(lines) > 1 and ems(text) * size * 0.75 <= width
        if (fits_height and fits_width and not could_be_one_line) or size <= _SMALLEST:
            return size, tuple(lines)
        size *= _SHRINK


def _unbreakable_pieces(text: str) -> Iterator[str]:
    """Split text where a line may end: "ice-cream van" has three pieces."""
    piece = ""
    for letter in letters(text):
        if piece and _may_break(piece[-1], letter):
            yield piece
            piece = ""
        piece += letter
    yield piece


def _may_break(before: str, after: str) -> bool:
    if before == " ":
        return True
    return after[0].isalnum() and (before in "-/" or is_ideograph(after))


def _wrap(pieces: list[str], room: float) -> list[str]:
    """Fill each line with as many pieces as fit a number of ems."""
    lines = [""]
    used = 0.0
    for piece in pieces:
        if lines[-1] and used + ems(piece.rstrip()) > room:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += ems(piece)
    return [line.strip() for line in lines]
