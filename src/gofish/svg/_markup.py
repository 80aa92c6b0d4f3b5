"""SVG elements as text. Every value and word is escaped here, and nowhere else.

A picture has no ids, classes or style sheets, so any number can share a page.
"""

import html
import re
import tomllib
from importlib.resources import files
from typing import NamedTuple

ART = tomllib.loads((files("gofish.svg") / "art.toml").read_text("utf-8"))
"""The ready-made drawings. Comments in the file explain each one."""
INK = "#1c2530"
PAPER = "#fff"
PANEL = "#0f4a3d"
"""The dark green behind a seat."""
PALE = "#cfe8df"

_FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"
# What XML cannot hold, even escaped.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Drawing(NamedTuple):
    """Some elements, and the room that they take from the origin."""

    markup: str
    width: float
    height: float

    def scaled(self, scale: float) -> "Drawing":
        """Return it larger or smaller."""
        markup = at(0, 0, self.markup, scale=scale)
        return Drawing(markup, self.width * scale, self.height * scale)


def escape(text: str) -> str:
    """Return text that stays text, in an element or between double quotes."""
    escaped = html.escape(_FORBIDDEN.sub("\ufffd", text), quote=False)
    return escaped.replace('"', "&quot;")


def tag(name: str, /, *children: str, **attributes: str | float | None) -> str:
    """Return an element around some markup. ``font_size`` is ``font-size``."""
    start = name
    for key, value in attributes.items():
        if value is not None:
            start += f' {key.replace("_", "-")}="{_value(value)}"'
    if not children:
        return f"<{start}/>"
    return f"<{start}>{''.join(children)}</{name}>"


def _value(value: str | float) -> str:
    return escape(value) if isinstance(value, str) else f"{round(value, 2):g}"


def box(
    x: float, y: float, width: float, height: float, **attributes: str | float | None
) -> str:
    """Return a rectangle."""
    return tag("rect", x=x, y=y, width=width, height=height, **attributes)


def at(x: float, y: float, *children: str, scale: float = 1) -> str:
    """Return some markup, moved and scaled."""
    transform = f"translate({_value(x)} {_value(y)})"
    if scale != 1:
        transform += f" scale({scale:.4g})"
    return tag("g", *children, transform=transform)


def picture(drawing: Drawing, description: str, language: str) -> str:
    """Return a whole picture, with a description for people who cannot see it."""
    description = " ".join(description.split())
    # Half of a card's outline lies outside the card, so leave a margin.
    width = drawing.width + 2
    height = drawing.height + 2
    markup = tag("title", escape(description)) + at(1, 1, drawing.markup)
    return root(
        Drawing(markup, width, height),
        width=width,
        height=height,
        role="img",
        aria_label=description,
        lang=language,
        style="max-width:100%;height:auto",
    )


def root(drawing: Drawing, **attributes: str | float) -> str:
    """Return an ``svg`` element, with what it must not inherit from a page."""
    return tag(
        "svg",
        drawing.markup,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_value(drawing.width)} {_value(drawing.height)}",
        font_family=_FONTS,
        direction="ltr",
        **attributes,
    )
