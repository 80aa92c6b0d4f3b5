"""Turn a file into text, and note what the file says about its own format."""

import html
import json
import re

import attrs

from gofish._base.errors import ParseError, quote
from gofish.themes._cells import Cells, NotText, gather, tidy_cell
from gofish.themes._errors import SheetCause, SheetError

MAX_SIZE = 5_000_000

_FILE_NAME = re.compile(r"[^\n,;\t]+\.(?:csv|tsv|txt|xlsx?|ods)", re.IGNORECASE)
_DOCUMENT = re.compile(
    r"PK\x03|\xd0\xcf\x11|%PDF-|{\\rtf|<\?xml|<!doctype|<html", re.IGNORECASE
)
_GARBLED = re.compile("[\x00\ufffd\u0a00]")  # The last is a line end read backwards.
_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028]")
_CODE_FENCE = re.compile(r"\A```\w*$|^```\Z", re.MULTILINE)  # As pasted from a chat.

# Excel may have quoted this line, and padded it with empty cells.
_SEP_LINE = re.compile(
    r'"?sep=(?:([^\n"])"?[,;\t ]*|([^\n"]*)"?)(?:\n|$)', re.IGNORECASE
)

_MARKDOWN_RULE = re.compile(r"^\|? ?:?--+:? ?\|[-:| ]*$", re.MULTILINE)
# The rules across the page or below a header, and the left edge of the table.
_MARKDOWN_FRAME = re.compile(r"^(?=.*--)[-:| ]+$|^\|", re.MULTILINE)
# Marks count only in pairs that touch their text, so "2 ** 4" and "2*3*4" have none.
_MARKDOWN_STYLE = re.compile(
    r"`(?P<code>[^`]+)`"
    r"|(?<![\w*])(\*{1,3})(?! )(?P<starred>[^*]+)(?<! )\2(?![\w*])"
    r"|(?<!\w)(_{1,3})(?! )(?P<underlined>[^_]+)(?<! )\4(?!\w)"
)
_MARKDOWN_LINK = re.compile(r"\[[^\[\]]*\]\(")

_ANKI_SETTINGS = re.compile(
    r"(?:#(?:separator|html|tags|columns|deck|notetype|guid)(?: column)?:.*\n)++"
)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_HTML_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_HTML_ENTITY = re.compile(r"&#?\w{1,10};")


@attrs.frozen
class File:
    """The text of a sheet, without the lines that only describe its format."""

    text: str
    separator: str | None = None
    has_header: bool | None = None
    anki_columns: frozenset[int] | None = None
    """In an export from Anki, the columns that hold its tags and other records."""
    is_markdown: bool = False

    def without_markup(self, cells: Cells) -> Cells:
        """Return the cells that were split from the text, as their writer saw them."""
        if self.is_markdown:
            return gather([_from_markdown(cell) for cell in row] for row in cells)
        records = self.anki_columns
        if records is None:
            return cells
        return gather(
            ["" if at in records else _from_html(cell) for at, cell in enumerate(row)]
            for row in cells
        )


def read_file(data: object, encoding: str | None) -> File:
    """Read a file's bytes, or pasted text."""
    text = _LINE_END.sub("\n", _text(data, encoding)).lstrip("\ufeff")
    if garbled := _GARBLED.search(text):
        row = text.count("\n", 0, garbled.start()) + 1
        raise SheetError(SheetCause.ENCODING, row=row)
    text = _CODE_FENCE.sub("", text.rstrip("\x1a\n"))  # DOS ends a file with Ctrl-Z.

    if line := _SEP_LINE.match(text):
        # Excel hides that line, so the row after it is row 1.
        return File(text[line.end() :], separator=line[1] or line[2])
    if settings := _ANKI_SETTINGS.match(text):
        return _anki_file(settings[0], text[settings.end() :])
    if _MARKDOWN_RULE.search(text):
        text = _MARKDOWN_FRAME.sub("", text)
        return File(text, separator="|", has_header=True, is_markdown=True)
    return File(text)


def _text(data: object, encoding: str | None) -> str:
    is_file_name = isinstance(data, str) and _FILE_NAME.fullmatch(data[:1000])
    if is_file_name or not isinstance(data, str | bytes | bytearray | memoryview):
        raise ParseError(
            f"expected the contents of a file, not {quote(data)}: "
            "pass Path('words.csv').read_bytes()"
        )
    start = data[:9] if isinstance(data, str) else bytes(data[:9]).decode("latin-1")
    if _DOCUMENT.match(start):
        raise SheetError(SheetCause.NOT_A_SHEET)
    if len(data) > MAX_SIZE:
        raise SheetError(SheetCause.TOO_LARGE)
    return data if isinstance(data, str) else _decode(bytes(data), encoding)


def _decode(data: bytes, encoding: str | None) -> str:
    """Return the text, with U+FFFD in place of whatever cannot be read."""
    if encoding is None:
        encoding = json.detect_encoding(data)  # UTF-8, UTF-16 or UTF-32.
    try:
        return data.decode(encoding, "replace")
    except (LookupError, TypeError, ValueError):
        raise ParseError(f"there is no encoding named {quote(encoding)}") from None


def _anki_file(settings: str, notes: str) -> File:
    separator = None
    if named := re.search(r"#separator:(.+)", settings):
        separator = _ANKI_SEPARATORS.get(named[1].strip().lower(), named[1])
    numbers = re.findall(r" column: ?(\d{1,4})", settings)
    return File(
        "\n" * settings.count("\n") + notes,  # The rows keep their numbers.
        separator=separator,
        has_header=False,
        anki_columns=frozenset(int(number) - 1 for number in numbers),
    )


def _from_markdown(cell: str) -> str:
    """Return a cell without the marks for bold, italics and code."""
    text = _MARKDOWN_STYLE.sub(_styled_text, cell)
    if _MARKDOWN_LINK.search(text):
        return NotText(cell)
    return _from_html(text)


def _styled_text(style: re.Match[str]) -> str:
    return style["code"] or style["starred"] or style["underlined"]


def _from_html(cell: str) -> str:
    # Dropping the tags could change the meaning, as in 2<sup>3</sup>.
    if _HTML_TAG.search(cell):
        return NotText(cell)
    return tidy_cell(_HTML_ENTITY.sub(lambda entity: html.unescape(entity[0]), cell))
