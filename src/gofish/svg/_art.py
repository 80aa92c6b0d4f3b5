"""The drawings themselves: suits, courts and the back, as paths that need no font."""

from gofish.svg._markup import at, box, tag

INK = "#1c2530"
PAPER = "#fff"
_RED = "#c8202f"
_BLUE = "#2f6fb3"
_GOLD = "#f2b632"

# Each suit's colour, and its outline: about 20 wide, and centred on the origin.
SUITS = {
    "clubs": (
        INK,
        "M-3.3-2A5 5 0 1 1 3.3-2 5 5 0 1 1 1 4Q1.3 8.5 4 11H-4Q-1.3 8.5-1 4"
        "A5 5 0 1 1-3.3-2Z",
    ),
    "diamonds": (_RED, "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11Z"),
    "hearts": (
        _RED,
        "M0 10C-3 5-10 1-10-4.5-10-11-2-12 0-5.5 2-12 10-11 10-4.5 10 1 3 5 0 10Z",
    ),
    "spades": (
        INK,
        "M0-11C3-6 9.5-3 9.5 2.5 9.5 7.5 3 8.5 1 4Q1.3 8.5 4 11H-4Q-1.3 8.5-1 4"
        "C-3 8.5-9.5 7.5-9.5 2.5-9.5-3-3-6 0-11Z",
    ),
    "moons": ("#1f55a8", "M2-10A10.2 10.2 0 1 0 10 4.5 8.4 8.4 0 0 1 2-10Z"),
    "notes": (
        "#a85400",
        "M-1-11H1.5C2-6.5 9-6 8.5 0Q8.2 2.5 6.5 4C7.5-1 4.5-3.5 1.5-4.5V6"
        "C1.5 12-9 13-9 7.5-9 4-4.5 1.8-1 3.2Z",
    ),
    "flowers": (
        "#8a2f9e",
        "M-3.2-3.9A4.4 4.4 0 1 1 3.2-3.9 4.4 4.4 0 1 1 5.2 2.2 4.4 4.4 0 1 1 0 6"
        " 4.4 4.4 0 1 1-5.2 2.2 4.4 4.4 0 1 1-3.2-3.9ZM0-2.2A2.7 2.7 0 1 0 .01-2.2Z",
    ),
    "waves": (
        "#087a6a",
        "M-10-6C-3-14 3-1 10-8V-3C3 5-3-8-10-1ZM-10 4C-3-4 3 9 10 2V7C3 15-3 2-10 9Z",
    ),
}

FAMILY_COLOURS = (
    *("#c62f3e", "#1f63b5", "#22803f", "#b85a00", "#7a3fb0", "#00798a", "#b8307f"),
    *("#6b6f12", "#33408f", "#7d4a2b", "#4d5d6b", "#0c5c4a", "#7d1f3d"),
)
"""Dark enough to carry white letters."""


def _shape(fill: str, outline: str) -> str:
    return tag("path", fill=fill, d=outline)


def _stroke(colour: str, width: float, line: str) -> str:
    return tag(
        "path",
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        d=line,
    )


_ROBE = (
    _shape("currentColor", "M24 71V63Q26 54 42 51H58Q74 54 76 63V71Z")
    + _shape(_BLUE, "M37 52H63L58 71H42Z")
    + _stroke(_GOLD, 3, "M36.5 54 42 70M63.5 54 58 70")
    + _shape(_GOLD, "M50 63l3 7-3 7-3-7Z")
)
_FACE = (
    tag("ellipse", cx=50, cy=41, rx=10.5, ry=12, fill="#fbd7b0")
    + _stroke("#33261f", 2.6, "M45.5 39v.6M54.5 39v.6")
    + _stroke("#f5a391", 3.5, "M43 44h.1M57 44h.1")
    + _stroke("#b5382f", 1.4, "M47 46q3 3 6 0")
)
_JACK = (
    _ROBE
    + _shape("#c47a2c", "M37 31H63Q67 46 62 49H38Q33 46 37 31Z")
    + _FACE
    + _shape(_GOLD, "M55 27Q58 15 73 17 69 27 55 30Z")
    + _shape("currentColor", "M35 32Q33 21 50 22 65 22 64 32Z")
    + _stroke(_BLUE, 4, "M38 32H62")
)
_QUEEN = (
    _ROBE
    + _shape("#7a4420", "M39 29H61Q66 38 68 54 60 59 55 51H45Q40 59 32 54 34 38 39 29Z")
    + _FACE
    + _shape("#7a4420", "M38 39 40 28H60L62 39Q53 36 50 32 47 36 38 39Z")
    + _shape(_GOLD, "M40 30 37 21 45 25 50 18 55 25 63 21 60 30Z")
    + _stroke("currentColor", 3.6, "M37 21h.1M50 18h.1M63 21h.1")
)
_KING = (
    _ROBE
    + _shape("#a9b0ba", "M37 31H63Q67 45 62 49H38Q33 45 37 31Z")
    + _FACE
    + _shape("#d3d8df", "M39 42Q44 47 50 43 56 47 61 42 62 55 50 62 38 55 39 42Z")
    + _stroke("#b5382f", 1.4, "M47 49q3 2 6 0")
    + _shape(_GOLD, "M38 33 35 18 43.5 24 50 16 56.5 24 65 18 62 33Z")
    + _stroke("currentColor", 3.4, "M43 29h.1M50 28.5h.1M57 29h.1")
)
COURTS = {11: _JACK, 12: _QUEEN, 13: _KING}
"""The top half of each court, by rank, on a card of 100 by 140."""

FISH = _shape("currentColor", "M-9 0Q5-19 19 0 5 19-9 0L-18 9V-9Z") + tag(
    "circle", cx=11, cy=-2, r=2, fill=PAPER
)

BACK = (
    box(0, 0, 100, 140, rx=8, fill=PAPER, stroke="#8a939e", stroke_width=1.5)
    + box(7, 7, 86, 126, rx=4, fill="#d4483b")
    + tag("circle", cx=50, cy=70, r=28, fill=PAPER)
    + tag("g", at(50, 70, FISH, scale=1.1), color="#d4483b")
)
