"""A deck laid out for a printer. Lengths here are in millimetres."""

from collections.abc import Sequence

from gofish._model.cards import Card
from gofish._words.wording import Words
from gofish.svg._faces import HEIGHT, WIDTH, face
from gofish.svg._markup import Drawing, at, escape, root, tag

_CARD_WIDTH, _CARD_HEIGHT = 63, 88
_ACROSS = 3
_PER_PAGE = 9
_MARK = 5
"""The room for cut marks. With it a page is 199 by 274, within both A4 and Letter."""

_HOW_TO_PRINT = f"A4 / Letter · 100% · {_CARD_WIDTH} \u00d7 {_CARD_HEIGHT} mm"

_STYLE = """
@page { margin: 2mm }
html { background: #fff; color: #1c2530; print-color-adjust: exact }
body { margin: 0; font-family: sans-serif; text-align: center }
body > svg { display: block; margin: 0 auto; break-inside: avoid }
body > svg + svg { break-before: page }
@media print { header { display: none } }
"""


def page(deck: Sequence[Card], words: Words) -> str:
    """Return a whole HTML document."""
    title = escape(words.say("deck"))
    sheets = (
        _sheet(deck[start : start + _PER_PAGE], words)
        for start in range(0, len(deck), _PER_PAGE)
    )
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        # The hosts of a theme's pictures need not learn where the page is kept.
        tag("meta", name="referrer", content="no-referrer"),
        tag("title", title),
        tag("style", _STYLE),
    )
    header = tag("header", tag("h1", title), tag("p", _HOW_TO_PRINT))
    body = tag("body", "\n".join([header, *sheets]))
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang=words.language.tag)}\n"


def _sheet(cards: Sequence[Card], words: Words) -> str:
    scale = _CARD_HEIGHT / HEIGHT
    inset = (_CARD_WIDTH - WIDTH * scale) / 2
    parts = [_cuts(-(-len(cards) // _ACROSS))]
    for index, card in enumerate(cards):
        row, column = divmod(index, _ACROSS)
        name = words.name_of(card)
        drawn = tag("g", face(card, words), role="img", aria_label=name)
        parts.append(
            at(column * _CARD_WIDTH + inset, row * _CARD_HEIGHT, drawn, scale=scale)
        )
    width = _ACROSS * _CARD_WIDTH + 2 * _MARK
    height = _PER_PAGE // _ACROSS * _CARD_HEIGHT + 2 * _MARK
    sheet = Drawing(at(_MARK, _MARK, *parts), width, height)
    return root(sheet, width=f"{width}mm", height=f"{height}mm")


def _cuts(rows: int) -> str:
    """Return faint lines for scissors, and marks in the margin for a guillotine."""
    right, bottom = _ACROSS * _CARD_WIDTH, rows * _CARD_HEIGHT
    lines, marks = "", ""
    for x in range(0, right + 1, _CARD_WIDTH):
        lines += f"M{x} 0V{bottom}"
        marks += f"M{x} -1V-{_MARK}M{x} {bottom + 1}V{bottom + _MARK}"
    for y in range(0, bottom + 1, _CARD_HEIGHT):
        lines += f"M0 {y}H{right}"
        marks += f"M-1 {y}H-{_MARK}M{right + 1} {y}H{right + _MARK}"
    return tag("path", d=lines, stroke="#c3c9d0", stroke_width=0.15) + tag(
        "path", d=marks, stroke="#000", stroke_width=0.25
    )
