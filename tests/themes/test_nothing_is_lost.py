"""Whatever a sheet holds, each row is on a card or is named as left out."""

import contextlib
import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import ParseError
from gofish.themes import Sheet, SheetError, Theme

CELLS = [
    *("cat", "Cat", "dog", "owl", "Hund", "polar bear", "My List", "père", "猫", "🐈"),
    *("7", "8", "- 3 + 5", "a - b", "x = y", "yes, please", 'say "hi"', "#N/A", "", ""),
    *("word", "family", "card", "name", "plural", "image", "front", "back", "English"),
]
TABLES = st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=8)
PIECES = [*',,,;\t\n\n\n" |-.=:', *"abC12🐈", "sep=", "#html:", "--|\n", "1. ", "2. "]
PIECES += ["word", "family", "card", "name", "plural", "image", "front", "back"]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=6).map("".join)
KINDS = ["word", "family", "card", "cards", "match", "plural", "picture", None]
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "columns": st.lists(st.sampled_from(KINDS), min_size=1, max_size=3),
        "header": st.booleans(),
        "rows": st.sets(st.integers(1, 8)),
    },
)


def texts_of(theme):
    """Return every word and picture of a theme."""
    found = set()
    for name in "families", "members", "plurals", "pictures":
        for value in getattr(theme, name):
            found.update(value if isinstance(value, tuple) else [value])
    return found - {None}


def check_rows(data, reading):
    cells = Sheet.from_csv(data, separator=reading.options.get("separator")).cells
    skipped = [each.row for each in reading.left_out]
    assert skipped == sorted(set(skipped))
    assert all(cells[number - 1] for number in skipped)
    on_cards = texts_of(reading.theme)
    names = {name.lower() for name in reading.theme.families}
    for number, row in enumerate(cells, 1):
        if not row or number in skipped:
            continue
        kept = zip(reading.options["columns"], row, strict=False)
        read = [(kind, cell) for kind, cell in kept if kind and cell]
        assert read
        for kind, cell in read:
            if kind == "family":
                assert cell.lower() in names
            elif kind == "cards":
                assert {card.strip() for card in re.split("[,;]", cell)} - {
                    ""
                } <= on_cards
            elif kind != "picture":  # A family's picture may give way to its cards'.
                assert cell in on_cards


def check_table(table, separator, options):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(table)
    data = file.getvalue()
    try:
        readings = Sheet.from_csv(data).readings(**options)
    except SheetError as error:
        assert error.cause == "bad_columns"  # noqa: PT017
        return
    for reading in readings:
        check_rows(data, reading)
        assert Theme.from_csv(data, **reading.options) == reading.theme
        if "header" in options:
            assert reading.options["header"] is options["header"]
    with contextlib.suppress(SheetError):
        theme = Theme.from_csv(data, **options)
        assert theme == readings[0].theme
        assert not any(each.is_fault for each in readings[0].left_out)


def check_text(text, options):
    try:
        theme = Theme.from_csv(text, **options)
    except SheetError as error:
        for reading in error.readings:
            assert Theme.from_csv(text, **reading.options) == reading.theme
    else:
        assert Theme.from_dict(theme.to_dict()) == theme


@settings(max_examples=60, derandomize=True, deadline=None)
@given(TABLES, st.sampled_from(",;\t"), OPTIONS)
def test_every_row_is_on_a_card_as_written_or_is_left_out(table, separator, options):
    check_table(table, separator, options)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(TEXTS, OPTIONS)
def test_any_text_gives_a_theme_or_readings_whose_options_work(text, options):
    check_text(text, options)


@pytest.mark.slow
@settings(max_examples=1500, derandomize=True, deadline=None)
@given(TABLES, st.sampled_from(",;\t"), TEXTS, OPTIONS)
def test_the_same_holds_for_many_more_sheets(table, separator, text, options):
    check_table(table, separator, options)
    check_text(text, options)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.binary())
def test_any_bytes_give_a_theme_or_a_parse_error(data):
    with contextlib.suppress(ParseError):
        theme = Theme.from_csv(data)
        assert Theme.from_dict(theme.to_dict()) == theme
