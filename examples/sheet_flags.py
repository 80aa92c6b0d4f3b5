"""Read a sheet as a command line says, and print its cards.

themed_deck.py and terminal.py share these flags.
"""

import argparse
import contextlib
import io
import re
import sys
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import gofish
from gofish import svg
from gofish.themes import Theme

OPTIONS = ("columns", "header", "rows", "encoding")
KINDS = ("word", "family", "card", "match", "plural", "picture", "skip")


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
    add("--encoding", help="how a CSV file stores its letters, such as cp1250")
    add = parser.add_argument_group("printing").add_argument
    add("--print", type=page, metavar="CARDS.html", help="write the cards, do not play")
    add(
        "--backs", action="store_true", help="with --print, add a page of backs to each"
    )


def parse(
    parser: argparse.ArgumentParser, arguments: list[str], *releases: Sequence[str]
) -> argparse.Namespace:
    """Read a command line, or exit with what is wrong with it.

    ``releases`` are the flags of earlier releases. What abbreviated one still does.
    """

    def spell_out(argument: str) -> str:
        start, equals, value = argument.partition("=")
        for flags in releases:
            if len(meant := [flag for flag in flags if flag.startswith(start)]) == 1:
                return meant[0] + equals + value
        return argument

    end = arguments.index("--") if "--" in arguments else len(arguments)
    spelt_out = [*map(spell_out, arguments[:end]), *arguments[end:]]
    flags = parser.parse_intermixed_args(spelt_out)
    if flags.backs and not flags.print:
        parser.error("--backs goes with --print, as in: --print cards.html --backs")
    if flags.deck is None and (given := sheet_options(flags)):
        parser.error(f"--{next(iter(given))} needs a sheet to read")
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
        if found is None or int(found[1]) > int(found[2] or found[1]):
            raise argparse.ArgumentTypeError("give row numbers, such as 2-21 or 2-9,30")
        numbers += range(int(found[1]), int(found[2] or found[1]) + 1)
    return numbers


def page(text: str) -> Path:
    """Read the name of a page to write. Any other name might be the sheet's."""
    if not text.lower().endswith((".html", ".htm")):
        raise argparse.ArgumentTypeError(
            "the name must end in .html: for a PDF, print that page from a browser"
        )
    return Path(text)


def sheet_options(flags: argparse.Namespace) -> dict[str, Any]:
    """Return the options of `Theme.from_csv` that were given as flags."""
    return {k: v for k, v in vars(flags).items() if k in OPTIONS and v is not None}


def in_flags(message: str) -> str:
    """Reword the options that the library suggests: ``header=True`` is ``--header``."""

    def reworded(found: re.Match[str]) -> str:
        flags = []
        for name, value in re.findall(r"(\w+)=(\[.*?]|range\(.*?\)|[^,]+)", found[0]):
            words = re.findall(r"[\w-]+", value.replace("None", "skip"))
            if name == "header":
                flags.append("--header" if value == "True" else "--no-header")
            elif name == "rows":
                flags.append(f"--rows {words[1]}-{int(words[2]) - 1}")
            else:
                flags.append(f"--{name} {','.join(words)}")
        return "  " + " ".join(flags)

    return re.sub(r"^  .+?(?= gives )", reworded, message, flags=re.MULTILINE)


def load_deck(flags: argparse.Namespace) -> Theme:
    """Read the sheet, and show any warning and what was read.

    :raises gofish.ParseError: with the suggestions as flags.
    """
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            theme = read_theme(flags.deck, **sheet_options(flags))
        except gofish.ParseError as error:
            raise gofish.ParseError(in_flags(str(error))) from None
        finally:
            for each in caught:
                if each.filename == __file__:  # The library's, and not openpyxl's.
                    print(
                        f"{flags.deck}: {in_flags(str(each.message))}", file=sys.stderr
                    )
    print(f"Read {theme}")
    is_plain_list = not (theme.members or theme.plurals or theme.pictures)
    if is_plain_list and not flags.columns:  # It may have had a column of translations.
        as_pairs: dict[str, Any] = {"columns": ["match"] * 2, "header": True}
        with contextlib.suppress(gofish.ParseError), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            pairs = read_theme(flags.deck, **sheet_options(flags) | as_pairs)
            print(f"One column was used. --columns match,match --header gives {pairs}")
    return theme


def read_theme(path: Path, encoding: str | None = None, **options: Any) -> Theme:  # noqa: ANN401
    """Read a CSV file or a workbook."""
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        return Theme.from_rows(workbook_rows(path), **options)
    with path.open("rb") as file:
        data = file.read(10**7)  # Enough to be refused as too much.
    return Theme.from_csv(data, encoding=encoding, **options)


def workbook_rows(path: Path) -> Iterator[object]:
    """Yield the rows of the sheet that was showing when a workbook was saved."""
    try:
        import openpyxl
    except ModuleNotFoundError:
        sys.exit('To read .xlsx, pip install "gofish-rules[examples]", or save as CSV.')
    data = path.read_bytes()
    try:
        sheets = []
        for data_only in True, False:
            file = io.BytesIO(data)
            book = openpyxl.load_workbook(file, read_only=True, data_only=data_only)
            sheet = book.active or book.worksheets[0]
            sheet.reset_dimensions()  # Some programs understate the sheet's size.
            sheets.append(sheet.rows)
        if len(book.sheetnames) > 1:
            way_out = "For another, save the workbook with that one showing."
            print(f"Reading only the sheet {sheet.title!r}. {way_out}", file=sys.stderr)
        # A formula with no stored result looks blank. Pass the formula, to be refused.
        for results, formulas in zip(*sheets, strict=True):
            yield [
                formula if cell.value is None and cell.data_type == "n" else cell
                for cell, formula in zip(results, formulas, strict=True)
            ]
    except Exception as error:  # openpyxl has no error class of its own.
        raise gofish.ParseError(
            f'this workbook cannot be read ({error}): save it again, or as "CSV UTF-8"'
        ) from None


def check_typable(theme: Theme) -> None:
    """Refuse to play with images for faces: the name "cat.png" would be the answer."""
    pictures = map(theme.picture, theme.fit().deck) if theme.is_matching else ()
    if any(picture and re.search("[./]", picture) for picture in pictures):
        raise gofish.SetupError(
            "a terminal cannot show this deck's images: use --print cards.html"
        )


def print_cards(
    flags: argparse.Namespace, rules: gofish.RuleSet, theme: Theme | None, language: str
) -> None:
    """Write the page of cards, and say how to print it."""
    cards = svg.printable(rules, theme=theme, language=language, backs=flags.backs)
    flags.print.write_text(cards, encoding="utf-8")
    how = " on both sides, flipped on the long edge" if flags.backs else ""
    print(f"Open {flags.print} in a browser, and print it{how}.")
