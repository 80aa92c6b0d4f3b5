"""Gives a page the rows and readings of a teacher's list, and the chosen deck."""

import itertools
from collections import Counter
from collections.abc import Iterable
from typing import Any

import workbooks
from decks import without_addresses
from sheet_changes import Changes
from tables import TableError

from gofish import text
from gofish.themes import LeftOut, LeftOutReason, Reading, Sheet, SheetCause, SheetError

Json = dict[str, Any]

ENCODINGS = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("cp1258", "cp874", "cp932", "gb18030", "cp950", "cp949", "mac_roman", "cp850"),
)
HEADINGS = (LeftOutReason.TITLE, LeftOutReason.HEADER)
SPARE = (LeftOutReason.NOT_CHOSEN, LeftOutReason.DECK_FULL)
SHOWN_COLUMNS = 50
SHOWN_LETTERS = 120


def read_sheet(data: bytes, changes: Changes, language: text.Language) -> Json:
    """Return what the page shows. It has a `chosen` deck, or else an `error`."""
    answer: Json = {}
    try:
        fill_in(answer, data, changes, language)
    except SheetError as error:
        answer["error"] = text.explain(error, language=language)
        if error.cause is SheetCause.ENCODING:
            answer["encodings"] = encodings_of(data)
    except TableError as error:
        answer |= {"error": str(error), **error.details}
    return answer


def fill_in(
    answer: Json, data: bytes, changes: Changes, language: text.Language
) -> None:
    """Add to the answer step by step, so that an error leaves the controls on show."""
    encoding = changes.encoding
    sheet = workbooks.read_sheet(data, encoding=encoding, separator=changes.separator)
    if data.startswith(workbooks.WORKBOOK):
        answer["tabs"] = workbooks.tab_names(data)
    readings = [each for each in sheet.readings() if can_be_shown(each)]
    answer["readings"] = [describe(each, language) for each in readings]

    reading = readings[changes.reading] if changes.reading < len(readings) else None
    separator = reading.options.get("separator") if reading else None
    if separator not in (None, sheet.separator):
        sheet = workbooks.read_sheet(data, encoding=encoding, separator=separator)
    options = corrected_options(sheet, reading, changes)
    skipped = titles_and_header(reading, changes)
    answer["columns"] = [kind or "skip" for kind in options["columns"] or ()]
    answer["header"] = changes.header or LeftOutReason.HEADER in reasons(skipped)
    answer["rows"] = describe_rows(sheet, skipped, changes, language)

    if reading is None or changes.corrects_the_reading:
        reading = first_reading(sheet, options)
    answer["chosen"] = describe(reading, language)
    # The library knows a row that was skipped here only as one that was not chosen.
    still_skipped = [each for each in skipped if each.row not in options["rows"]]
    left_out = [*reading.left_out, *still_skipped]
    answer["rows"] = describe_rows(sheet, left_out, changes, language)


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
        options = {name: reading.options[name] for name in options}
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
    return why is None or (why.is_fault and why.reason not in SPARE)


def encodings_of(data: bytes) -> list[Json]:
    """Return each different way to read a file's letters, with a few of its words."""
    found: dict[object, Json] = {}
    for encoding in ENCODINGS:
        try:
            sheet = Sheet.from_csv(data, encoding=encoding, separator="")
        except SheetError:
            continue
        lines = (line for row in sheet.cells for line in row)
        words = (word for line in lines for word in line.split() if not word.isascii())
        letters = " ".join(itertools.islice(words, 4))[:SHOWN_LETTERS]
        found.setdefault(sheet.cells, {"encoding": encoding, "letters": letters})
    return list(found.values())
