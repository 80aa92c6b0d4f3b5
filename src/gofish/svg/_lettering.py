"""Fit words into a box, in either direction, with no font at hand to measure them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from gofish.svg._markup import ART, escape, tag

_LEADING = 1.15
_SMALLEST = 3.0
_MOST_CHARACTERS = 200
_WIDTHS: dict[str, float] = {
    each: width for group, width in ART["widths"].items() for each in group
}
_SPACES = re.compile(r"[^\S\xa0]+")
_JOINER = "\u200d"
_FLAG_OR_CHARACTER = re.compile("[\U0001f1e6-\U0001f1ff]{2}|.", re.DOTALL)

# Direction is set with Unicode's invisible marks, because resvg ignores SVG's own
# attribute. An "isolate" is a piece of a line that has a direction of its own.
_LTR, _RTL, _END = "\u2066", "\u2067", "\u2069"
_ISOLATE = re.compile(f"([{_LTR}{_RTL}])[^{_END}]*({_END}?)")
_RTL_LINE = "\u202b{}\u202c"


def is_right_to_left(text: str) -> bool:
    """Whether the first letter outside any isolate is read from the right."""
    kinds = map(unicodedata.bidirectional, _ISOLATE.sub("", text))
    return next((k for k in kinds if k in ("L", "R", "AL", "AN")), "L") != "L"


def isolated(text: str, *, beside: str) -> str:
    """Return text that keeps its own direction in a line that runs like ``beside``."""
    if not text or is_right_to_left(text) == is_right_to_left(beside):
        return text
    return (_RTL if is_right_to_left(text) else _LTR) + text + _END


def letters(text: str) -> list[str]:
    """Split text into what a reader sees as letters: accents and emoji stay whole."""
    found: list[str] = []
    for piece in _FLAG_OR_CHARACTER.findall(text):
        is_skin_tone = "\U0001f3fb" <= piece <= "\U0001f3ff"
        is_mark = unicodedata.category(piece[0]) in ("Mn", "Mc", "Me", "Cf")
        follows = is_skin_tone or (is_mark and piece not in (_LTR, _RTL))
        if found and (follows or found[-1].endswith((_JOINER, _LTR, _RTL))):
            found[-1] += piece
        else:
            found.append(piece)
    return found


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    """Estimate the width of some text at a size of 1."""
    return sum(map(_width, letters(text)))


def _width(letter: str) -> float:
    base = unicodedata.normalize("NFD", letter.lstrip(_LTR + _RTL) or " ")[0]
    if "\ufe0f" in letter or unicodedata.category(base) == "So":
        return 1.25
    if _is_wide(base):
        return 1
    if unicodedata.bidirectional(base) == "AL":  # Arabic's letters join up.
        return 0.47
    spacing_marks = sum(unicodedata.category(each) == "Mc" for each in letter)
    return _WIDTHS.get(base, 0.73 if base.isupper() else 0.61) + 0.3 * spacing_marks


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter[0]) in "WF"


def _pieces(text: str) -> Iterator[str]:
    """Split text where a line may end: at a space, a hyphen or an ideograph."""
    piece = ""
    for letter in letters(text):
        may_start = letter[0].isalnum() or piece.endswith(" ")
        if piece and may_start and (piece[-1] in " -/" or _is_wide(letter)):
            yield piece
            piece = ""
        piece += letter
    yield piece


def _wrap(pieces: list[str], room: float) -> list[str]:
    lines, used = [""], 0.0
    for piece in pieces:
        if lines[-1] and used + ems(piece.rstrip()) > room:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += ems(piece)
    return [line.strip() for line in lines]


@lru_cache(maxsize=1024)
def _fit(
    text: str, width: float, height: float, largest: float
) -> tuple[float, tuple[str, ...]]:
    """Return the largest size at which the text fits, and its lines."""
    pieces, size = list(_pieces(text)), largest
    # A word is split only when it would otherwise be too small to read.
    if max(map(ems, pieces)) * min(largest / 2, 6) > width:
        pieces, size = letters(text), min(largest, 12)
    while True:
        lines = _wrap(pieces, width / size)
        is_short = len(lines) * size * _LEADING <= height
        is_narrow = max(map(ems, lines)) * size <= width
        # One line a little smaller reads better than two.
        is_needless = len(lines) > 1 and ems(text) * size * 0.75 <= width
        if (is_short and is_narrow and not is_needless) or size <= _SMALLEST:
            return size, tuple(lines)
        size *= 0.95


def listing(
    words: list[str], width: float, size: float, *, most_lines: int
) -> tuple[float, list[str]]:
    """Return a size and some lines for a list: a word on each, if there is room."""
    if len(words) < most_lines:
        return size, words
    pieces = [f"{isolated(word, beside=words[0])} · " for word in words]
    while len(lines := _wrap(pieces, width / size + ems(" ·"))) > most_lines:
        size *= 0.95
    return max(size, _SMALLEST), [line.removesuffix(" ·") for line in lines]


def shortened(text: str, most: int = _MOST_CHARACTERS) -> str:
    """Return text on one line, cut with an ellipsis if it is very long."""
    kept = letters(_SPACES.sub(" ", text[: most * 10]).strip())
    return "".join(kept if len(kept) <= most else [*kept[: most - 1], "…"])


def label(
    text: str,
    x: float,
    y: float,
    room: tuple[float, float],
    size: float,
    fill: str,
    *,
    bold: bool = True,
) -> str:
    """Return text of at most a size, within a width and height, centred on a point."""
    size, lines = _fit(shortened(text), *room, size)
    top = y + size * (0.35 - (len(lines) - 1) * _LEADING / 2)
    template = _RTL_LINE if is_right_to_left(text) else "{}"
    drawn, unclosed = "", ""
    for index, line in enumerate(lines):
        line = unclosed + line  # An isolate may run on from the line above.
        unclosed = "".join(mark for mark, end in _ISOLATE.findall(line) if not end)
        # The reader's font may be wider than the estimate, so a line that comes near
        # the edge is given its length.
        length = min(ems(line) * size * (1 if bold else 0.93), room[0])
        is_tight = length > room[0] * 0.8
        drawn += tag(
            "text",
            escape(template.format(line)),
            x=x,
            y=top + index * size * _LEADING,
            font_size=size,
            font_weight="bold" if bold else "normal",
            text_anchor="middle",
            fill=fill,
            textLength=length if is_tight else None,
            lengthAdjust="spacingAndGlyphs" if is_tight else None,
        )
    return drawn
