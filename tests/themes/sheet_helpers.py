import re

from gofish.themes import Theme


def read(sheet, **options):
    """Read a sheet written on one line, with a slash between rows."""
    return Theme.from_csv(sheet.replace(" / ", "\n"), **options)


def suggestions(message):
    """Return the options that a message shows, and what it says that they give."""
    lines = re.findall(r"^  (.+?) gives (.*)$", str(message), re.MULTILINE)
    return [(eval(f"dict({options})"), result) for options, result in lines]
