"""The whole table, from a view: seats above, the pond, and the viewer's hand below."""

from collections.abc import Sequence
from typing import TypeAlias

from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Book
from gofish._words.views import status
from gofish._words.wording import Words
from gofish.svg._art import BACK, INK, PAPER
from gofish.svg._faces import family_colour, spread
from gofish.svg._lettering import ems, label, shortened
from gofish.svg._markup import Drawing, at, box

_View: TypeAlias = PlayerView | PublicView

_WIDTH = 720
_MARGIN = 14
_INNER = _WIDTH - 2 * _MARGIN
_FELT, _PANEL, _PALE, _GOLD = "#17604f", "#0f4a3d", "#cfe8df", "#ffd166"
_HAND_SCALE = 0.9
"""Seven cards fit side by side."""
_MOST_BACKS = 12
_LONGEST_NAME = 40


def draw_table(view: _View, words: Words) -> Drawing:
    """Return the table. The other seats go clockwise from the viewer's left."""
    seats = list(range(view.num_players))
    own = []
    if isinstance(view, PlayerView):
        seats = seats[view.player + 1 :] + seats[: view.player]
        own = [_seats(view, [view.player], words)]
    per_row = 2 if len(seats) == 4 else 3
    rows = [
        _seats(view, seats[start : start + per_row], words)
        for start in range(0, len(seats), per_row)
    ]
    parts, y = [], float(_MARGIN)
    for row in (*rows, _pond(view, words), *own):
        parts.append(at(_MARGIN, y, row.markup))
        y += row.height + _MARGIN
    return Drawing(box(0, 0, _WIDTH, y, rx=18, fill=_FELT) + "".join(parts), _WIDTH, y)


def tell_table(view: _View, words: Words) -> str:
    """Return in words all that the picture shows."""

    def labelled(what: str, *values: str) -> str:
        return words.say("labelled", label=what, value=", ".join(values)) + "."

    lines = [status(view, words)]
    for seat, books in enumerate(view.books):
        lines.append(labelled(_name(seat, words), *_facts(view, seat, words)))
        if books:
            lines.append(
                labelled(words.say("books"), *(words.name_of(b.rank) for b in books))
            )
    lines.append(labelled(words.say("pond"), words.say("size", count=view.pond_size)))
    if isinstance(view, PlayerView) and view.hand:
        cards = map(words.name_of, view.hand)
        lines.append(labelled(words.say("your_hand"), *cards))
    return " ".join(lines)


def _name(seat: int, words: Words) -> str:
    """Return ``Ann`` or ``You``, or ``You (Ann)`` for a viewer with a name."""
    called = words.say("name", player=seat)
    name = words.name(seat) if words.names else called
    return called if name.lower() == called.lower() else f"{called} ({name})"


def _facts(view: _View, seat: int, words: Words) -> list[str]:
    return [
        words.say("size", count=view.hand_sizes[seat]),
        words.say("points", count=view.scores[seat]),
        *([words.say("has_resigned")] if seat in view.resigned else []),
    ]


def _seats(view: _View, seats: list[int], words: Words) -> Drawing:
    """Return a row of panels, with a gold edge for who must act or has won."""
    width = (_INNER + _MARGIN) / len(seats) - _MARGIN
    insides = [_seat(view, seat, words, width - 24) for seat in seats]
    height = max(inside.height for inside in insides) + 24
    lit = view.winners if view.is_over else [view.current_player]
    parts = []
    for index, (seat, inside) in enumerate(zip(seats, insides, strict=True)):
        edge = _GOLD if seat in lit else "none"
        panel = box(
            0, 0, width, height, rx=10, fill=_PANEL, stroke=edge, stroke_width=2.5
        )
        parts.append(at(index * (width + _MARGIN), 0, panel, at(12, 12, inside.markup)))
    return Drawing("".join(parts), _INNER, height)


def _seat(view: _View, seat: int, words: Words, width: float) -> Drawing:
    name = shortened(_name(seat, words), _LONGEST_NAME)
    facts = " · ".join(_facts(view, seat, words))
    middle = width / 2
    parts = [
        label(name, middle, 9, (width, 24), 18, PAPER),
        label(facts, middle, 30, (width, 18), 13, _PALE, bold=False),
    ]
    if isinstance(view, PlayerView) and seat == view.player:
        cards = spread(view.hand, words, width / _HAND_SCALE).scaled(_HAND_SCALE)
    else:
        cards = _backs(view.hand_sizes[seat], step=12)
    y = 46.0
    for row in cards, *_books(view.books[seat], words, width):
        parts.append(at(middle - row.width / 2, y, row.markup))
        y += row.height + 8
    return Drawing("".join(parts), width, y - 8)


def _backs(count: int, step: float) -> Drawing:
    """Return some cards face down, or the outline of where they were."""
    shown = min(count, _MOST_BACKS)
    if not shown:
        gap = box(0, 0, 40, 56, rx=4, fill="none", stroke=_PALE, stroke_dasharray=3)
        return Drawing(gap, 40, 56)
    backs = (at(index * step, 0, BACK, scale=0.4) for index in range(shown))
    return Drawing("".join(backs), 40 + (shown - 1) * step, 56)


def _books(books: Sequence[Book], words: Words, width: float) -> list[Drawing]:
    """Return rows of small piles, each showing its rank."""
    rows: list[Drawing] = []
    for book in books:
        if words.theme:
            text = shortened(words.theme.name(book.rank), _LONGEST_NAME)
            size, paper, ink = 12, family_colour(book.rank), PAPER
        else:
            text, size, paper, ink = words.language.label(book.rank), 15, PAPER, INK
        wide = min(max(ems(text) * size + 12, 24), width - 3)
        pile = (
            box(3, 3, wide, 30, rx=4, fill=_PALE)
            + box(0, 0, wide, 30, rx=4, fill=paper, stroke=_PANEL)
            + label(text, wide / 2, 15, (wide - 8, 28), size, ink)
        )
        if rows and (x := rows[-1].width + 5) + wide + 3 <= width:
            rows[-1] = Drawing(rows[-1].markup + at(x, 0, pile), x + wide + 3, 33)
        else:
            rows.append(Drawing(pile, wide + 3, 33))
    return rows


def _pond(view: _View, words: Words) -> Drawing:
    size = words.say("size", count=view.pond_size)
    parts = [
        at(12, 2, _backs(view.pond_size, step=1.5).markup),
        label(words.say("pond"), 82, 20, (100, 22), 16, PAPER, anchor="start"),
        label(size, 82, 40, (100, 18), 13, _PALE, anchor="start", bold=False),
        label(status(view, words), _INNER / 2, 30, (_INNER - 370, 60), 18, _GOLD),
    ]
    return Drawing("".join(parts), _INNER, 60)
