"""A deck laid out for a printer. Lengths here are in millimetres."""

from collections.abc import Sequence

from gofish._model.cards import Card
from gofish._words.wording import Words
from gofish.svg._faces import HEIGHT, WIDTH, face
from gofish.svg._markup import ART, Drawing, at, escape, root, tag

_CARD_WIDTH = 63
_CARD_HEIGHT = 88
_ACROSS = 3
_DOWN = 3
_PER_PAGE = _ACROSS * _DOWN
_MARK = 5
"""The room for cut marks. With it a page is 199 by 274, within both A4 and Letter."""

_HOW_TO_PRINT = (
    f"A4 / Letter · 100% · {_CARD_WIDTH} \N{MULTIPLICATION SIGN} {_CARD_HEIGHT} mm"
)


def page(deck: Sequence[Card], words: Words, *, backs: bool) -> str:
    """Return a whole HTML document."""
    title = escape(words.say("deck"))
    sheets = []
    for start in range(0, len(deck), _PER_PAGE):
        faces = [
            tag("g", face(card, words), role="img", aria_label=words.name_of(card))
            for card in deck[start : start + _PER_PAGE]
        ]
        sheets.append(_sheet(faces, is_reverse=False))
        if backs:
            sheets.append(_sheet([ART["back"]] * len(faces), is_reverse=True))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        # The hosts of a theme's pictures need not learn where the page is kept.
        tag("meta", name="referrer", content="no-referrer"),
        tag("title", title),
        tag("style", ART["page_style"]),
    )
    header = tag("header", tag("h1", title, dir="auto"), tag("p", _HOW_TO_PRINT))
    body = tag("body", "\n".join([header, *sheets]))
    document = tag("html", head, body, lang=words.language.tag)
    return f"<!DOCTYPE html>\n{document}\n"


def _sheet(cards: Sequence[str], *, is_reverse: bool) -> str:
    """Return one side of a sheet. Turning it over swaps its left and right columns."""
    scale = _CARD_HEIGHT / HEIGHT
    inset = (_CARD_WIDTH - WIDTH * scale) / 2
    # Printers shift the second side a little, so lines there would end up on the cards.
    parts = [] if is_reverse else [ART["cuts"]]
    for index, drawn in enumerate(cards):
        row, column = divmod(index, _ACROSS)
        if is_reverse:
            column = _ACROSS - 1 - column
        x = column * _CARD_WIDTH + inset
        y = row * _CARD_HEIGHT
        parts.append(at(x, y, drawn, scale=scale))
    width = _ACROSS * _CARD_WIDTH + 2 * _MARK
    height = _DOWN * _CARD_HEIGHT + 2 * _MARK
    sheet = Drawing(at(_MARK, _MARK, *parts), width, height)
    return root(sheet, width=f"{width}mm", height=f"{height}mm")
