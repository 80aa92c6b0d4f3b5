"""A file's bytes become the letters that were typed, or its reader is told."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sheet_helpers import suggestions

from gofish import ParseError
from gofish.themes import Theme


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("words", ["cat dog", "BMW Audi", "żółw ağaç кот 猫 🐈"])
def test_unicode_is_read_with_no_warning(words, encoding):
    data = "\r\n".join(words.split()).encode(encoding)
    assert Theme.from_csv(data) == Theme(words.split())


@pytest.mark.parametrize(
    "words",
    [
        ["„Fuß“", "«\xa0été\xa0»", "l\u2019œuf", "créée", "¿qué?", "5 €"],
        ["3 \u00d7 4", "5 \u00d7 5", "12 \u00f7 4"],
        ["año", "niño"],
        ["cat", "café", ""],
    ],
)
def test_windows_1252_is_read_with_a_warning_at_the_callers_line(words):
    with pytest.warns(UnicodeWarning, match=r"(?s)Windows-1252.*encoding=") as caught:
        theme = Theme.from_csv("\n".join(words).encode("cp1252"))
    assert theme == Theme(filter(None, words))
    assert [each.filename for each in caught] == [__file__]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("żółw łódź książka", "cp1250"),
        ("ağaç kuş k\u0131z", "cp1254"),
        ("Käse Tür", "mac_roman"),
        ("père été", "mac_roman"),
    ],
)
def test_the_warning_shows_the_encoding_that_gives_the_right_letters(words, encoding):
    data, theme = words.replace(" ", "\n").encode(encoding), Theme(words.split())
    with pytest.warns(UnicodeWarning) as caught, contextlib.suppress(ParseError):
        Theme.from_csv(data)
    right = [
        options
        for options, letters in suggestions(caught[0].message)
        if set(letters.strip("'")) <= set(words)
    ]
    assert [Theme.from_csv(data, **options) for options in right] == [theme]


def test_windows_1251_is_read_with_a_warning():
    with pytest.warns(UnicodeWarning, match="read as Windows-1251"):
        assert Theme.from_csv("кот\n дом".encode("cp1251")) == Theme(["кот", "дом"])


def test_a_wrong_encoding_is_refused_with_others_that_work():
    data = "cat\nKäse".encode("cp1252")
    with pytest.raises(
        ParseError, match="row 2 has letters that are garbled"
    ) as caught:
        Theme.from_csv(data, encoding="utf-8")
    read = [Theme.from_csv(data, **options) for options, _ in suggestions(caught.value)]
    assert read[0] == Theme(["cat", "Käse"])


@pytest.mark.parametrize("encoding", ["utf-16le", "utf-16be"])
def test_utf_16_with_no_mark_is_read_or_its_name_is_suggested(encoding):
    for text in "cat\ndog\nowl\npère", "猫\n犬", "a\xa0\nb\xa0":
        try:
            theme = Theme.from_csv(text.encode(encoding))
        except ParseError as error:
            [(options, _)] = suggestions(error)
            theme = Theme.from_csv(text.encode(encoding), **options)
        assert theme == Theme(text.split())


def test_any_codec_may_be_named():
    data = "ねこ\nいぬ".encode("shift-jis")
    assert Theme.from_csv(data, encoding="Shift_JIS") == Theme(["ねこ", "いぬ"])


@pytest.mark.parametrize("encoding", ["polish", "hex", 1252, "\0"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(ParseError, match="there is no encoding named"):
        Theme.from_csv(b"cat", encoding=encoding)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04\x14\x00", "a workbook or a document, not CSV: save it as"),
        (b"\xd0\xcf\x11\xe0\xa1", "a workbook"),
        ("<!DOCTYPE html>", "a document"),
        ("words.csv", "expected the contents of a file.*read_bytes"),
        (Path("words"), "expected the contents of a file"),
        (b"a" * 5_000_001, "the file is over 5 MB"),
        (b"a" + b"\r" * 160_000 + b"b", "the sheet has over 50,000 rows"),
        ("a," * 101, "100 columns"),
        ("cat\ndog".encode("utf-16")[:-1], "row 2 has letters that are garbled"),
        ("cat\nK\ufffdse", "row 2 has letters that are garbled"),
        ("cat\ndog".encode("utf-16-le").decode("utf-16-be"), "garbled"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_file_that_is_no_sheet_is_refused_for_what_it_is(data, message):
    with pytest.raises(ParseError, match=message):
        Theme.from_csv(data)


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.binary())
def test_any_bytes_give_a_theme_or_a_parse_error(data):
    with contextlib.suppress(ParseError):
        theme = Theme.from_csv(data)
        assert Theme.from_dict(theme.to_dict()) == theme
