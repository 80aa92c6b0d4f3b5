"""Read a sheet as a command line says, and print its cards.

themed_deck.py and terminal.py share these flags.
"""

import argparse
import errno
import re
import sys
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).parent / "web"))  # The browser reads workbooks too.

from safe_text import as_command, as_text
from workbooks import WORKBOOK, read_sheet, tab_names

import gofish
from gofish import svg
from gofish.text import describe_rules, explain
from gofish.themes import LeftOut, Reading, Sheet, SheetCause, SheetError, Theme

OPTIONS = ("columns", "header", "rows", "separator", "encoding")
KINDS = ("word", "family", "card", "cards", "match", "plural", "picture", "skip")
MOST_BYTES = 30_000_000
FIRST_CHOICES = 3
ROWS_QUOTED = 4


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add the flags for reading and printing a sheet."""
    add = parser.add_argument_group("reading a sheet").add_argument
    add("--columns", type=kinds, help=f"what each holds, from: {','.join(KINDS)}")
    add(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether the first row names the columns",
    )
    add("--rows", type=row_numbers, help="which rows to use, such as 2-21 or 2-9,30")
    add("--separator", type=separator, help='what is between cells, such as "=" or tab')
    add("--encoding", help="how a CSV file stores its letters, such as cp1250")

    add = parser.add_argument_group("printing").add_argument
    add("--print", type=page, metavar="CARDS.html", help="write the cards, do not play")
    add("--backs", action="store_true", help="with --print, add the cards' backs")
    add("--replace", action="store_true", help="with --print, write over an old page")


def parse(parser: argparse.ArgumentParser, arguments: list[str]) -> argparse.Namespace:
    """Read a command line, or exit with what is wrong with it."""
    flags = parser.parse_intermixed_args(arguments)
    for name in "backs", "replace":
        if getattr(flags, name) and not flags.print:
            parser.error(f"--{name} goes with --print: add --print cards.html")
    for name in OPTIONS:
        if getattr(flags, name) is not None and flags.deck is None:
            parser.error(f"--{name} needs a sheet to read")
    return flags


def kinds(text: str) -> list[str | None]:
    """Read ``skip,match,match``."""
    found = [kind.strip() or "skip" for kind in text.lower().split(",")]
    if not set(found) <= set(KINDS):
        raise argparse.ArgumentTypeError(f"choose from {', '.join(KINDS)}")
    return [None if kind == "skip" else kind for kind in found]


def row_numbers(text: str) -> list[int]:
    """Read ``2-9,30``."""
    numbers: list[int] = []
    for part in text.split(","):
        found = re.fullmatch(r"([1-9]\d{0,4})(?:-(\d{1,5}))?", part.strip())
        rows = range(0)
        if found is not None:
            first = int(found[1])
            last = int(found[2] or first)
            rows = range(first, last + 1)
        if not rows:
            raise argparse.ArgumentTypeError("give row numbers, such as 2-21 or 2-9,30")
        numbers += rows
    return numbers


def separator(text: str) -> str:
    """Read a separator. A tab is hard to type, so it has a name."""
    return "\t" if text == "tab" else text


def page(text: str) -> Path:
    """Read the name of a page to write. Any other name might be the sheet's."""
    if not text.lower().endswith((".html", ".htm")):
        raise argparse.ArgumentTypeError(
            "the name must end in .html: for a PDF, print that page from a browser"
        )
    return Path(text)


def as_flags(options: Mapping[str, Any]) -> str:
    """Write a reading's options as flags: ``header=True`` is ``--header``."""
    columns = ",".join(kind or "skip" for kind in options["columns"])
    flags = ["--columns", columns, "--header" if options["header"] else "--no-header"]
    if "rows" in options:
        flags += ["--rows", as_ranges(options["rows"])]
    if "separator" in options:
        name = "tab" if options["separator"] == "\t" else options["separator"]
        if not name or name.startswith("-"):  # These cannot stand alone.
            flags.append(f"--separator={name}")
        else:
            flags += ["--separator", name]
    if "encoding" in options:
        flags += ["--encoding", options["encoding"]]
    return as_command(*flags)


def as_ranges(numbers: Sequence[int]) -> str:
    """Write rising numbers as ``2-9,30``."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = []
    for run in runs:
        parts.append(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}")
    return ",".join(parts)


def load_deck(flags: argparse.Namespace, language: str) -> Theme:
    """Read the sheet, ask about it if need be, and say what was read.

    :raises gofish.ParseError: if nobody chose a reading. It lists their flags.
    """
    try:
        sheet = open_sheet(flags)
        theme = sheet.theme(columns=flags.columns, header=flags.header, rows=flags.rows)
    except SheetError as error:
        problem = explain(error, language=language)
        if error.cause is SheetCause.ENCODING:
            problem += "\nThe flag for that is --encoding, as in: --encoding cp1252"
        if not error.readings:
            raise gofish.ParseError(problem) from None
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            ways = flags_for(error.readings, language)
            raise gofish.ParseError(f"{problem}\n{ways}") from None
        print(f"{as_text(flags.deck)}: {problem}")
        theme = ask(error.readings, language).theme
    print(f"Read {as_text(theme)}")
    if flags.rows is not None:
        chosen = set(flags.rows)
        filled = [number for number, row in enumerate(sheet.cells, 1) if row]
        if others := [number for number in filled if number not in chosen]:
            print(f"--rows leaves out these rows: {as_ranges(others)}")
    return theme


def open_sheet(flags: argparse.Namespace) -> Sheet:
    """Return the cells of the file that the flags name."""
    with flags.deck.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise SheetError(SheetCause.TOO_LARGE)
    try:
        sheet = read_sheet(data, encoding=flags.encoding, separator=flags.separator)
    except ModuleNotFoundError:
        sys.exit('To read .xlsx, pip install "gofish-rules[examples]", or save as CSV.')
    tabs = tab_names(data) if data.startswith(WORKBOOK) else []
    if len(tabs) > 1:
        way_out = "For another, save the workbook with that one showing."
        print(f"Reading only the tab {tabs[0]!r}. {way_out}", file=sys.stderr)
    return sheet


def flags_for(readings: Sequence[Reading], language: str) -> str:
    """Return a list of the readings, with the flags that give each one."""
    lines = ["Add the flags from the right line, and run the command again:"]
    for reading in readings:
        lines.append(f"  {as_flags(reading.options)} gives {as_text(reading.theme)}")
        lines += losses(reading, language)
    return "\n".join(lines)


def ask(readings: Sequence[Reading], language: str) -> Reading:
    """List the readings by number, and return the one that the user chooses."""
    by_number = {str(number): each for number, each in enumerate(readings, 1)}
    shown = min(FIRST_CHOICES, len(readings))
    list_readings(readings[:shown], language)
    answer = ""
    while answer not in by_number:
        more = ", or m for more" if shown < len(readings) else ""
        try:
            answer = input(f"Which deck, from 1 to {shown}{more}? ").strip(" .")
        except (EOFError, KeyboardInterrupt):
            print()
            raise gofish.ParseError("no deck was chosen") from None
        if answer.lower() == "m":
            shown = len(readings)
            list_readings(readings, language)
    chosen = by_number[answer]
    print(f"Next time, you can add: {as_flags(chosen.options)}")
    if any(each.is_fault for each in chosen.left_out):
        print("If you correct the list, leave out --rows.")
    return chosen


def list_readings(readings: Sequence[Reading], language: str) -> None:
    """Print each reading with its number."""
    for number, reading in enumerate(readings, 1):
        print(f"{number:>3}. {as_text(reading.theme)}")
        for line in losses(reading, language):
            print(line)


def losses(reading: Reading, language: str) -> list[str]:
    """Return indented lines that say which rows a reading leaves out, and why."""
    if not reading.left_out:
        return []
    rows = [
        f"{each.row} ({as_text(textwrap.shorten(each.text, 30, placeholder='...'))})"
        for each in reading.left_out[:ROWS_QUOTED]
    ]
    if unquoted := len(reading.left_out) - len(rows):
        rows.append(f"and {unquoted} more")
    lines = [f"Rows left out: {', '.join(rows)}"]
    first_of_each_reason: dict[object, LeftOut] = {}
    for each in reading.left_out:
        if each.is_fault:
            first_of_each_reason.setdefault(each.reason, each)
    for fault in first_of_each_reason.values():
        error = SheetError(SheetCause.BAD_ROW, fault=fault)
        lines.append(explain(error, language=language))
    return [f"       {line}" for line in lines]


def check_typable(theme: Theme) -> None:
    """Refuse to play with images for faces, which a terminal cannot show."""
    if not theme.is_matching:
        return
    pictures = map(theme.picture, theme.fit().deck)
    if any(picture and re.search("[./]", picture) for picture in pictures):
        raise gofish.SetupError(
            "a terminal cannot show this deck's images: use --print cards.html"
        )


def print_cards(
    flags: argparse.Namespace, rules: gofish.RuleSet, theme: Theme | None, language: str
) -> None:
    """Write the page of cards, and say how to print it and how to play."""
    cards = svg.printable(rules, theme=theme, language=language, backs=flags.backs)
    try:
        with flags.print.open("w" if flags.replace else "x", encoding="utf-8") as file:
            file.write(cards)
    except FileExistsError:
        problem = "this file exists: choose another name, or add --replace"
        raise FileExistsError(errno.EEXIST, problem, str(flags.print)) from None
    how = " on both sides, flipped on the long edge" if flags.backs else ""
    print(f"Open {as_text(flags.print)} in a browser, and print it{how}.")
    print(f"\n{describe_rules(rules, theme=theme, language=language)}")
