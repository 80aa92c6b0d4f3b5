"""A file's bytes become the letters that were typed, or the file is refused."""

from pathlib import Path

import pytest

from gofish import ParseError
from gofish.themes import Sheet, SheetError, Theme


def error_of(data, **options):
    with pytest.raises(SheetError) as caught:
        Sheet.from_csv(data, **options)
    return caught.value


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16le", "utf-16be", "utf-32"]
)
def test_unicode_needs_no_encoding(encoding):
    words = ["cat", "żółw", "3 \u00d7 4", "don\u2019t", "猫", "🐈"]
    assert Theme.from_csv("\r\n".join(words).encode(encoding)) == Theme(words)


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("3 \u00d7 4", "cp1252"),
        ("żółw", "cp1250"),
        ("кот", "cp1251"),
        ("猫", "shift-jis"),
    ],
)
def test_other_bytes_are_refused_by_row_until_their_encoding_is_given(word, encoding):
    data = f"cat\r\n{word}".encode(encoding)
    error = error_of(data)
    assert (error.cause, error.row, error.readings) == ("encoding", 2, ())
    for advice in "row 2", "encoding=", "CSV UTF-8":
        assert advice in str(error)
    [best, *_] = Sheet.from_csv(data, encoding=encoding).readings()
    assert best.theme == Theme.from_csv(data, **best.options) == Theme(["cat", word])


@pytest.mark.parametrize("encoding", ["polish", "hex", 1252, "\0"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(ParseError, match="there is no encoding named"):
        Theme.from_csv(b"cat", encoding=encoding)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "not_a_sheet"),
        (b"\xd0\xcf\x11\xe0\xa1", "not_a_sheet"),
        ("<!DOCTYPE html>", "not_a_sheet"),
        (b"a" * 5_000_001, "too_large"),
        (b"a" + b"\r" * 60_000 + b"b", "too_large"),
        ("cat\ndog".encode("utf-16")[:-1], "encoding"),
        ("cat\nK\ufffdse", "encoding"),
        ("cat\ndog".encode("utf-16-le").decode("utf-16-be"), "encoding"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_no_sheet_is_refused_for_what_it_is(data, cause):
    assert error_of(data).cause == cause


@pytest.mark.parametrize("data", ["words.csv", Path("words")])
def test_a_files_name_is_not_its_contents(data):
    with pytest.raises(ParseError, match=r"contents of a file.*read_bytes"):
        Theme.from_csv(data)


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("\n,a, b ,\n", [[], ["", "a", "b"]]),
        ('"a,""b""" , "c\nd"\ne,f', [['a,"b"', "c d"], ["e", "f"]]),
        ('Hamlet\t"To be" speech', [["Hamlet", '"To be" speech']]),
        ('a,"b\nc,d', [["a", '"b'], ["c", "d"]]),
        ("sep=;\na;b,c", [["a", "b,c"]]),
        ("sep= - \na - b", [["a", "b"]]),
        ("sep=\na - b", [["a - b"]]),
        ("|a|b|\n|--|--|\n|**c**|2**3|", [["a", "b"], [], ["c", "2**3"]]),
        ("#separator:Pipe\nl&#x27;eau|water", [[], ["l'eau", "water"]]),
        ("#html:true\n#tags column:2\nR&D\tx", [[], [], ["R&D"]]),
        ('"a - b",,\nc - d,,', [["a", "b"], ["c", "d"]]),
    ],
)
def test_a_sheet_has_its_cells_on_the_rows_that_a_spreadsheet_shows(text, cells):
    assert Sheet.from_csv(text).cells == tuple(map(tuple, cells))
