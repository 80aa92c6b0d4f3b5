import pytest

from gofish.themes import SheetError, Theme


def lines(sheet):
    """Return the text of a sheet written on one line, with a slash between rows."""
    return sheet.replace(" / ", "\n")


def read(sheet, **options):
    return Theme.from_csv(lines(sheet), **options)


def refusal(sheet, **options):
    """Return a sheet's error, after checking that each reading's options work."""
    with pytest.raises(SheetError) as caught:
        read(sheet, **options)
    for reading in caught.value.readings:
        assert read(sheet, **reading.options) == reading.theme
    return caught.value


def pairs(text):
    """Return a matching deck that is written as "Hund|dog; Katze|cat"."""
    return Theme.matching(each.split("|") for each in text.split("; "))


def words(text):
    return Theme(text.split("|"))


def left_out(reading):
    return {each.row: each.reason for each in reading.left_out}
