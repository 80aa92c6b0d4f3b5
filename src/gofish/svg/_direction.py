"""Text that runs from right to left, as Hebrew and Arabic do.

Direction is set with Unicode's invisible marks, because resvg ignores SVG's own
attribute. An *isolate* is a piece of a line that has a direction of its own.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT ISOLATE}"
_RIGHT_TO_LEFT = "\N{RIGHT-TO-LEFT ISOLATE}"
_END = "\N{POP DIRECTIONAL ISOLATE}"

ISOLATE_OPENERS = (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT)
_ISOLATE = re.compile(
    f"(?P<opener>[{_LEFT_TO_RIGHT}{_RIGHT_TO_LEFT}])[^{_END}]*(?P<end>{_END}?)"
)


def is_right_to_left(text: str) -> bool:
    """Whether the first letter outside any isolate is read from the right."""
    for character in _ISOLATE.sub("", text):
        kind = unicodedata.bidirectional(character)
        if kind == "L":
            return False
        if kind in ("R", "AL", "AN"):  # Hebrew, Arabic letters and Arabic digits.
            return True
    return False


def isolated(text: str, *, beside: str) -> str:
    """Return text that keeps its own direction in a line that runs like ``beside``."""
    if not text or is_right_to_left(text) == is_right_to_left(beside):
        return text
    opener = _RIGHT_TO_LEFT if is_right_to_left(text) else _LEFT_TO_RIGHT
    return opener + text + _END


def reopened(lines: Iterable[str]) -> Iterator[str]:
    """Yield wrapped lines. An isolate that a line break cuts is opened again."""
    still_open = ""
    for line in lines:
        line = still_open + line
        isolates = _ISOLATE.finditer(line)
        still_open = "".join(each["opener"] for each in isolates if not each["end"])
        yield line


def from_the_right(line: str) -> str:
    """Return a line that runs from right to left, so that a "?" ends it on the left."""
    return f"\N{RIGHT-TO-LEFT EMBEDDING}{line}\N{POP DIRECTIONAL FORMATTING}"
