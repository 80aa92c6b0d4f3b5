"""Rows that come from a workbook, a data frame or a program."""

import csv
import datetime
import io
import itertools
import types

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from sheet_helpers import pairs

from gofish import ParseError
from gofish.themes import Sheet, SheetError, Theme


def fault(rows, **options):
    with pytest.raises(SheetError) as caught:
        Theme.from_rows(rows, **options)
    return caught.value.fault.row, caught.value.fault.reason


def test_rows_may_be_words_or_numbers():
    rows = ["cat", (7, None), [8.0], [1.5, float("nan")], "yes, please"]
    assert Theme.from_rows(rows) == Theme(["cat", "7", "8", "1.5", "yes, please"])


def test_the_keys_of_mappings_are_a_header():
    rows = csv.DictReader(io.StringIO("word,plural\nmouse,mice\n"))
    assert Theme.from_rows(rows) == Theme(["mouse"], plurals=["mice"])
    rows = [{"word": "cat"}, {"picture": "🐕", "word": "dog"}]
    assert Theme.from_rows(rows).pictures == (None, "🐕")
    assert Theme.from_rows([{"pet": "cat"}]) == Theme(["cat"])
    [best, *_] = Sheet.from_rows([{"a": "cat", "b": "chat"}]).readings()
    assert best.theme == pairs("cat|chat")


@pytest.mark.parametrize("separator", [" - ", ","])
def test_a_list_pasted_into_one_column_is_asked_about(separator):
    rows = [f"el sol{separator}sun", f"la luna{separator}moon"]
    with pytest.raises(SheetError) as caught:
        Theme.from_rows(rows)
    best = caught.value.readings[0]
    assert best.theme == pairs("el sol|sun; la luna|moon")
    assert Theme.from_rows(rows, **best.options) == best.theme
    assert Theme.from_rows(rows, separator="") == Theme(rows)


@pytest.mark.parametrize(
    "value",
    [datetime.date(2020, 5, 1), True, 10**5000, 1e-30, "#N/A", "#NÚM!", "Err:502"],
    ids=lambda value: type(value).__name__,
)
def test_what_is_not_text_is_refused_as_a_word_but_not_in_a_skipped_column(value):
    assert Theme.from_rows([["word", "notes"], ["cat", value]]) == Theme(["cat"])
    assert fault(["word", "cat", value, "dog", "owl", "bee", "ant"]) == (3, "not_text")


def cell(value, number_format):
    return types.SimpleNamespace(value=value, number_format=number_format)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "000", "007"),
        (7.0, "00000", "00007"),
        (1234, "00", "1234"),
        (-3, "0", "-3"),
        (2.5, "0.00", "2.50"),
        (2.5, "0", "3"),
        (0.07, "0%", "7%"),
        (0.125, "0.0%", "12.5%"),
        (1234567, "#,##0", "1,234,567"),
        (1234.5, "#,##0.00", "1,234.50"),
        (0.1 + 0.2, "General", "0.3"),
        ("polar_x000D_\nbear", "General", "polar bear"),
        (2.5, "General", "2.5"),
        (0.00001, "General", "0.00001"),
        (7, "@", "7"),
        (" cat", "000", "cat"),
    ],
)
def test_a_workbooks_cell_is_read_as_it_is_shown(value, number_format, shown):
    rows = [[cell(value, number_format), cell(None, None)], [cell("dog", "General")]]
    assert Theme.from_rows(rows) == Theme([shown, "dog"])


@pytest.mark.parametrize("number_format", ["# ?/?", '0.00 "€"', "0.00E+00"])
def test_a_number_in_any_other_format_is_refused(number_format):
    assert fault([["cat"], [cell(0.5, number_format)]]) == (2, "not_text")


def test_a_date_among_pasted_pairs_is_not_split():
    rows = ["a - b", datetime.date(2020, 5, 1), "c - d"]
    assert fault(rows, separator="-", header=False) == (2, "not_text")


def rich(plain, position, styled):
    value = CellRichText(plain, TextBlock(InlineFont(vertAlign=position), styled))
    return [cell(value, "General")]


def test_raised_and_lowered_digits_stay_so():
    rows = [rich("2", "superscript", "3"), rich("O", "subscript", "2")]
    rows.append(rich("c", "baseline", "at"))
    assert Theme.from_rows(rows) == Theme(["2³", "O₂", "cat"])
    assert fault([*rows, rich("2", "superscript", "x")]) == (4, "not_text")


def test_a_formula_is_refused_by_its_row():
    sheet = openpyxl.Workbook().active
    for row in ["word", "notes"], ["cat", "=1+1"], ["=2+2"]:
        sheet.append(row)
    assert Theme.from_rows(sheet.rows, rows=[2]) == Theme(["cat"])
    assert fault(sheet.rows) == (3, "not_text")


@pytest.mark.parametrize("method", ["to_csv", "write_csv"])
def test_a_data_frame_from_pandas_or_polars_is_refused_with_the_way_to_pass_it(method):
    frame = type("DataFrame", (list,), {method: None})([["cat", "dog"]])
    with pytest.raises(ParseError, match=r"not a data frame.*to_dicts"):
        Theme.from_rows(frame)


@pytest.mark.parametrize("rows", ["cat\ndog", None, {"cat", "dog"}, [{"a": 1}, ["b"]]])
def test_rows_must_be_a_list_of_rows(rows):
    with pytest.raises(ParseError, match="expected a list of rows"):
        Theme.from_rows(rows)


@pytest.mark.slow
def test_blank_rows_at_the_end_do_not_count_towards_the_limit():
    rows = itertools.chain(["cat", "dog"], itertools.repeat((), 2**20 - 2))
    assert Theme.from_rows(rows) == Theme(["cat", "dog"])


@pytest.mark.parametrize(
    "rows",
    [
        itertools.repeat("cat"),
        [itertools.repeat("")],
        pytest.param(itertools.repeat(()), marks=pytest.mark.slow),
    ],
)
def test_endless_rows_are_refused(rows):
    with pytest.raises(SheetError) as caught:
        Theme.from_rows(rows)
    assert caught.value.cause == "too_large"
