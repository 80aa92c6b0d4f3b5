"""Gives a page the rows and readings of a teacher's list, and the chosen deck."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from decks import without_addresses
from sheet_changes import Changes
from sheet_encodings import encodings_of
from tables import TableError
from workbooks import WORKBOOK, read_sheet, tab_names

from gofish import text
from gofish.themes import LeftOut, LeftOutReason, Reading, Sheet, SheetCause, SheetError

Json = dict[str, Any]

HEADINGS = (LeftOutReason.TITLE, LeftOutReason.HEADER)
SPARE = (LeftOutReason.NOT_CHOSEN, LeftOutReason.DECK_FULL)
SHOWN_COLUMNS = 50
SHOWN_LETTERS = 120


def describe_sheet(data: bytes, changes: Changes, language: text.Language) -> Json:
    """Return what the page shows. It has a `chosen` deck, or else an `error`."""
    encoding = changes.encoding
    try:
        sheet = read_sheet(data, encoding=encoding, separator=changes.separator)
    except SheetError as error:
        refusal = describe_error(error, language)
        if error.cause is SheetCause.ENCODING:
            refusal["encodings"] = encodings_of(data)
        return refusal

    readings = [each for each in sheet.readings() if can_be_shown(each)]
    answer: Json = {"readings": [describe(each, language) for each in readings]}
    if data.startswith(WORKBOOK):
        answer["tabs"] = tab_names(data)

    reading = None
    if changes.reading < len(readings):
        reading = readings[changes.reading]
        # The rows on show must be split as this reading splits them.
        separator = reading.options.get("separator")
        if separator not in (None, sheet.separator):
            sheet = read_sheet(data, encoding=encoding, separator=separator)
    return answer | describe_choice(sheet, reading, changes, language)


def describe_choice(
    sheet: Sheet, reading: Reading | None, changes: Changes, language: text.Language
) -> Json:
    """Return the deck that the teacher has chosen, and the state of each control.

    If there is no such deck, the controls are still there, to put that right.
    """
    options = corrected_options(sheet, reading, changes)
    headings = titles_and_header(reading, changes)
    controls = {
        "columns": [kind or "skip" for kind in options["columns"] or ()],
        "header": changes.header or LeftOutReason.HEADER in reasons(headings),
    }
    try:
        if reading is None or changes.corrects_the_reading:
            reading = first_reading(sheet, options)
        chosen = describe(reading, language)
    except (SheetError, TableError) as error:
        rows = describe_rows(sheet, headings, changes, language)
        return controls | {"rows": rows} | describe_error(error, language)

    # The library knows a heading with no tick only as a row that was not chosen.
    unticked = [each for each in headings if each.row not in options["rows"]]
    rows = describe_rows(sheet, [*reading.left_out, *unticked], changes, language)
    return controls | {"rows": rows, "chosen": chosen}


def describe_error(error: SheetError | TableError, language: text.Language) -> Json:
    """Return why there is no deck. The page has its own words for a `TableError`."""
    if isinstance(error, SheetError):
        return {"error": text.explain(error, language=language)}
    return {"error": str(error), **error.details}


def can_be_shown(reading: Reading) -> bool:
    """Whether any card is left once the images that need fetching are gone."""
    try:
        without_addresses(reading.theme)
    except TableError:
        return False
    return True


def reasons(left_out: Iterable[LeftOut]) -> list[LeftOutReason]:
    """Return the reason for each row."""
    return [each.reason for each in left_out]


def titles_and_header(reading: Reading | None, changes: Changes) -> list[LeftOut]:
    """Return the rows that stay out of a reading when its columns are corrected."""
    if reading is None:
        return []
    unwanted = [LeftOutReason.TITLE]
    if changes.header is not False:
        unwanted.append(LeftOutReason.HEADER)
    return [each for each in reading.left_out if each.reason in unwanted]


def corrected_options(sheet: Sheet, reading: Reading | None, changes: Changes) -> Json:
    """Return the reading's options, with just those changed that the teacher chose."""
    options: Json = {"columns": None, "header": None}
    if reading is not None:
        options["columns"] = reading.options["columns"]
        options["header"] = reading.options["header"]
    if changes.columns is not None:
        options["columns"] = changes.columns
    if changes.header is not None:
        options["header"] = changes.header
    if changes.rows is not None:
        options["rows"] = changes.rows
    else:
        skipped = {each.row for each in titles_and_header(reading, changes)}
        options["rows"] = set(range(1, len(sheet.cells) + 1)) - skipped
    return options


def first_reading(sheet: Sheet, options: Json) -> Reading:
    """Return the likeliest reading, or raise the error that says why there is none."""
    if options["rows"]:
        if readings := sheet.readings(**options):
            return readings[0]
        sheet.theme(**options)  # Its error names the row at fault.
    raise SheetError(SheetCause.NO_CARDS)


def describe(reading: Reading, language: text.Language) -> Json:
    """Return a reading's deck, and for each reason the first row that it leaves out."""
    counts = Counter(reasons(reading.left_out))
    del counts[LeftOutReason.NOT_CHOSEN]
    left_out = []
    for reason, count in counts.items():
        first = next(each for each in reading.left_out if each.reason is reason)
        why = text.explain(first, language=language)
        left_out.append({"why": why, "others": count - 1})
    shown = without_addresses(reading.theme)
    return {
        "theme": shown.to_dict(),
        "left_out": left_out,
        "pictures_left_out": shown != reading.theme,
    }


def describe_rows(
    sheet: Sheet, left_out: Iterable[LeftOut], changes: Changes, language: text.Language
) -> list[Json]:
    """Return every row that is not blank, with its tick and why it gives no card."""
    by_row = {each.row: each for each in left_out}
    rows = []
    for number, cells in enumerate(sheet.cells, 1):
        if not cells:
            continue
        why = by_row.get(number)
        is_ticked = has_tick(number, why, changes)
        # No tick is explanation enough for a row that could have been a card.
        sentence = None
        if why is not None and (is_ticked or why.reason not in SPARE):
            sentence = text.explain(why, language=language)
        rows.append(
            {
                "number": number,
                "cells": [cell[:SHOWN_LETTERS] for cell in cells[:SHOWN_COLUMNS]],
                "is_ticked": is_ticked,
                "is_heading": why is not None and why.reason in HEADINGS,
                "is_used": why is None,
                "why": sentence,
            }
        )
    return rows


def has_tick(number: int, why: LeftOut | None, changes: Changes) -> bool:
    """Whether a row is chosen. One with a fault is, so that its fault stays on show."""
    if changes.rows is not None:
        return number in changes.rows
    if why is None:
        return True
    return why.is_fault and why.reason not in SPARE
