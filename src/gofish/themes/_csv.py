"""Split a CSV file, or text that was pasted, into rows."""

import csv
import io
import re
import warnings
from collections.abc import Iterator
from itertools import islice

from gofish._base.errors import ParseError, quote
from gofish.themes._header import SEARCHED, headings, strength
from gofish.themes._rows import Row, numbered

MAX_SIZE = 5_000_000
_SAVE = 'save it as "CSV UTF-8"'
_NOT_CSV = re.compile(r"PK\x03|\xd0\xcf\x11|%PDF-|{\\rtf|<\?xml|<!doctype|<html", re.I)
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16le", "utf-16be")
# Given more code pages than these two, chardet misreads cp1252.
_DETECTED = (*_UNICODE, "utf-32", "utf-32le", "utf-32be", "cp1252", "cp1251")
_SUGGESTED = ("utf-8", "cp1252", "cp1250", "cp1251", "cp1254", "mac_roman")
_GARBLED = re.compile("[\x00\ufffd\u0a00]")  # The last is a line end read backwards.
_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028]")
_FENCE = re.compile(r"\A```\w*$|^```\Z", re.MULTILINE)  # As pasted from a chat.
_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_ANKI = re.compile(r"(?:#(?:separator|html|tags|columns|deck|notetype|guid)\b.*\n)++")
_MARKDOWN = re.compile(r"^\|? ?:?--+:? ?\|[-:| ]*$", re.MULTILINE)
_MARKUP = re.compile(r"^[^|\n]*$|^[-:| ]+$|^\||\*\*", re.MULTILINE)
_FILE_NAME = re.compile(r"[^\n,;\t]+\.(?:csv|tsv|txt|xlsx?|ods)", re.IGNORECASE)
_NOT_PROSE = re.compile(r"\t|[,;](?! +\w)")
_COLON_LIST = re.compile(r'^[^\n,;\t:"]+: [^\n,;\t]+, .*', re.MULTILINE)
_WHOLE_LINES = "\ufffd"  # As a separator it splits nothing: such text is refused.


def read_csv(data: object, encoding: str | None) -> list[Row]:
    """Return the rows of a file's text or bytes."""
    text = _text(data, encoding)
    if declared := _SEP_LINE.match(text):
        # Excel hides that line, so the row after it is row 1.
        return numbered(_split(text[declared.end() :], declared[1]))
    if settings := _ANKI.match(text):
        return numbered(_anki_notes(settings[0], text[settings.end() :]), header=False)
    if _MARKDOWN.search(text):
        return numbered(_split(_MARKUP.sub("", text), "|"), header=True)
    return numbered(_split(text, _separator(text)))


def _text(data: object, encoding: str | None) -> str:
    if not isinstance(data, str | bytes | bytearray | memoryview) or (
        isinstance(data, str) and _FILE_NAME.fullmatch(data[:1000])
    ):
        raise ParseError(
            f"expected the contents of a file, not {quote(data)}: "
            "write Theme.from_csv(Path('words.csv').read_bytes())"
        )
    start = data[:9] if isinstance(data, str) else bytes(data[:9]).decode("latin-1")
    if _NOT_CSV.match(start):
        raise ParseError(f"this file is a workbook or a document, not CSV: {_SAVE}")
    if len(data) > MAX_SIZE:
        raise ParseError("the file is over 5 MB: keep only the rows that you need")
    text = data if isinstance(data, str) else _decode(bytes(data), encoding)
    text = _LINE_END.sub("\n", text).lstrip("\ufeff")
    if garbled := _GARBLED.search(text):
        number = text.count("\n", 0, garbled.start()) + 1
        others = "" if isinstance(data, str) else _other_encodings(bytes(data))
        raise ParseError(f"row {number} has letters that are garbled: {_SAVE}{others}")
    return _FENCE.sub("", text.rstrip("\x1a\n"))  # DOS ends a file with Ctrl-Z.


def _decode(data: bytes, encoding: str | None) -> str:
    """Return the text, with U+FFFD for what cannot be read."""
    if encoding is not None:
        try:
            return data.decode(encoding, "replace")
        except (LookupError, TypeError, ValueError):
            raise ParseError(f"there is no encoding named {quote(encoding)}") from None
    import chardet

    found = chardet.detect(data, max_bytes=MAX_SIZE, include_encodings=_DETECTED)
    guess = found["encoding"] or "utf-8"  # It names none for what looks like no text.
    if guess == "Windows-1251" and found["confidence"] < 0.05:
        guess = "Windows-1252"  # A times table's sign is a Russian letter in cp1251.
    if not guess.lower().startswith("utf") and not data.isascii():
        message = f"read as {guess}, which is a guess. Check which letters are right:"
        warnings.warn(message + _other_encodings(data), UnicodeWarning, stacklevel=5)
    return data.decode(guess, "replace")


def _other_encodings(data: bytes) -> str:
    """Return lines that show how some common encodings would read the letters."""
    lines: dict[str, str] = {}
    for name in ("utf-16le", "utf-16be") if 0 in data else _SUGGESTED:
        if not _GARBLED.search(text := data.decode(name, "replace")):
            letters = "".join(dict.fromkeys(re.sub(r"[\s\0-\x7f]+", "", text)))
            lines.setdefault(letters, f"\n  encoding={name!r} gives {letters[:30]!r}")
    return "".join(lines.values())


def _anki_notes(settings: str, notes: str) -> Iterator[list[str]]:
    """Yield the rows of an export from Anki, without its tags and other records."""
    if "#html:true" in settings and re.search(r"</\w+>|<br|<img|&\w+;|\[sound:", notes):
        raise ParseError("these cards hold HTML: export them from Anki without it")
    ignored = set(re.findall(r"column: ?(\d+)", settings))
    separator = "\t" if "#separator:tab" in settings.lower() else _separator(notes)
    for cells in _split("\n" * settings.count("\n") + notes, separator):
        yield ["" if str(n) in ignored else cell for n, cell in enumerate(cells, 1)]


def _separator(text: str) -> str:
    """Return the separator that gives the best header, or else splits the most rows."""
    scores = {}
    for separator in filter(text.__contains__, "\t;,"):
        rows = list(islice(_split(text, separator, strict=False), 1000))
        lone = numbered(row for row in rows[:SEARCHED] if len(row) == 1)[:3]
        if {0: "word"} in map(headings, lone) and not _NOT_PROSE.search(text):
            return _WHOLE_LINES  # Under that header, "yes, please" is one word.
        wide = numbered(row for row in rows if len(row) > 1)
        header = max(map(strength, wide[:SEARCHED]), default=0)
        scores[separator] = header, len(wide), -len(rows)
    best = max(scores, key=scores.__getitem__, default=",")
    header, split, _ = scores.get(best, (0, 0, 0))
    if best == ";" and split and scores[best] == scores.get(","):
        raise ParseError("both , and ; split the rows: add a first line sep=, or sep=;")
    lists = _COLON_LIST.findall(text)
    if best == "," and not header and 2 * len(lists) > split > 0:
        raise ParseError(
            f"{quote(lists[0])} has a colon: if it ends a family's name, change the "
            "colons to commas; if it belongs in the name, add a first line 'sep=,'"
        )
    return best


def _split(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    # Stray spaces after a closing quote would be an error to `csv`.
    lines = io.StringIO(re.sub(rf'" +(?=[{re.escape(separator)}\n]|$)', '"', text))
    reader = csv.reader(
        lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict
    )
    number = 0
    try:
        for number, record in enumerate(reader, 1):  # noqa: B007
            yield record
    except csv.Error:
        if strict:
            raise ParseError(
                f'row {number + 1}: a cell that starts with " must end with one, and '
                f"no cell may have over {csv.field_size_limit():,} characters"
            ) from None
