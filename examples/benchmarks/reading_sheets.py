"""How long the largest sheets take to give their readings."""

from collections.abc import Callable

from common import seconds

from gofish.themes import Sheet

SIZE = 4_990_000
MOST_ROWS = 50_000


def sheet_of(line: Callable[[int], str]) -> bytes:
    """Return as many lines as a sheet may have."""
    lines = [line(number).encode() for number in range(MOST_ROWS)]
    data = b"\n".join(lines)[:SIZE]
    return data[: data.rindex(b"\n")]


def read(data: bytes) -> None:
    """Take both steps."""
    Sheet.from_csv(data).readings()


SENTENCE = "this is an example sentence that shows how the word is used"
SHEETS: dict[str, Callable[[int], str]] = {
    "four columns": lambda n: f"Wörter{n},/vœrta{n}/,word{n},{SENTENCE} {n}",
    "quoted cells": lambda n: f'"Wörter{n}","word{n}, term","{SENTENCE}, number {n}"',
    "typed pairs": lambda n: f"das lange Wort Nummer {n} - {SENTENCE}, number {n}",
    "families": lambda n: f"family {n // 4},card {n},{SENTENCE} (number {n})",
    "short cells": lambda n: ",".join(f"w{(n + k) % 997}" for k in range(20)),
}

if __name__ == "__main__":
    for name, line in SHEETS.items():
        data = sheet_of(line)
        print(f"{name:14} {len(data) / 1e6:.1f} MB  {seconds(read, data):.1f} s")
