"""A player's books, as small piles of tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish._model.cards import Book, Rank
from gofish._model.rules import RuleSet
from gofish._words.views import ranks_shown
from gofish._words.wording import Words
from gofish.svg._faces import colour_of, illustration
from gofish.svg._lettering import label, shortened
from gofish.svg._markup import INK, PALE, PANEL, PAPER, Drawing, at, box
from gofish.svg._measuring import ems

_GAP = 5
_TILE_HEIGHT = 30
_NARROWEST_TILE = 24
_PICTURE_TILE = 34
_SHADOW = 3
"""How far the cards underneath stick out."""
_LONGEST_WORD = 40


class _Tile(NamedTuple):
    text: str
    size: float
    paper: str = PAPER
    ink: str = INK
    is_picture: bool = False


def book_rows(
    books: Sequence[Book], rules: RuleSet, words: Words, width: float
) -> list[Drawing]:
    """Return rows that fit a width, with one pile for each book."""
    rows: list[Drawing] = []
    for book in books:
        pile = _pile(_tiles(book, rules, words), width)
        if rows and rows[-1].width + _GAP + pile.width <= width:
            row = rows.pop()
            x = row.width + _GAP
            markup = row.markup + at(x, 0, pile.markup)
            rows.append(Drawing(markup, x + pile.width, pile.height))
        else:
            rows.append(pile)
    return rows


def _tiles(book: Book, rules: RuleSet, words: Words) -> list[_Tile]:
    """Return a tile for a book's rank, for both ranks of a sum, or for each face."""
    theme = words.theme
    if theme is None or not theme.is_matching:
        return [_rank_tile(rank, words) for rank in ranks_shown(book, rules)]
    return [
        _Tile(theme.name(card), size=12, is_picture=theme.picture(card) is not None)
        for card in book.cards
    ]


def _rank_tile(rank: Rank, words: Words) -> _Tile:
    if words.theme is None:
        return _Tile(words.language.label(rank), size=15)
    return _Tile(words.theme.name(rank), size=12, paper=colour_of(rank), ink=PAPER)


def _pile(tiles: list[_Tile], room: float) -> Drawing:
    """Return some tiles side by side, on top of a shadow."""
    widest = (room - _SHADOW) / len(tiles)
    drawn = ""
    x = 0.0
    for tile in tiles:
        width, printed = _printed(tile, x, widest)
        drawn += box(x, 0, width, _TILE_HEIGHT, rx=4, fill=tile.paper, stroke=PANEL)
        drawn += printed
        x += width
    shadow = box(_SHADOW, _SHADOW, x, _TILE_HEIGHT, rx=4, fill=PALE)
    return Drawing(shadow + drawn, x + _SHADOW, _TILE_HEIGHT + _SHADOW)


def _printed(tile: _Tile, left: float, widest: float) -> tuple[float, str]:
    """Return how wide a tile is, and what is printed on it."""
    if tile.is_picture:
        centre = (left + _PICTURE_TILE / 2, _TILE_HEIGHT / 2)
        picture = illustration(tile.text, centre=centre, room=(28, 26), ink=tile.ink)
        return _PICTURE_TILE, picture

    text = shortened(tile.text, _LONGEST_WORD)
    wanted = max(ems(text) * tile.size + 12, _NARROWEST_TILE)
    width = min(wanted, widest)
    centre = (left + width / 2, _TILE_HEIGHT / 2)
    room = (width - 8, 28)
    return width, label(text, centre=centre, room=room, size=tile.size, fill=tile.ink)
