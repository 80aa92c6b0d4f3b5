"""The whole table, from a view: seats above, the pond, and the viewer's hand below."""

from collections.abc import Sequence
from typing import TypeAlias

from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Book
from gofish._model.events import Dealt
from gofish._words.views import status
from gofish._words.wording import Words
from gofish.svg._faces import BLANK, NO_CARD, arranged, colour_of, illustration, spread
from gofish.svg._lettering import ems, label, shortened
from gofish.svg._markup import ART, INK, PAPER, Drawing, at, box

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
    drawn, y = "", float(_MARGIN)
    for row in (*rows, _pond(view, words), *own):
        drawn += at(_MARGIN, y, row.markup)
        y += row.height + _MARGIN
    return Drawing(box(0, 0, _WIDTH, y, rx=18, fill=_FELT) + drawn, _WIDTH, y)


def tell_table(view: _View, words: Words) -> str:
    """Return in words all that the picture shows."""

    def labelled(what: str, *values: str) -> str:
        return words.say("labelled", label=what, value=", ".join(values)) + "."

    lines = [status(view, words)]
    for seat, books in enumerate(view.books):
        lines.append(labelled(_name(seat, words), *_facts(view, seat, words)))
        if laid := [_book_name(book, words) for book in books]:
            lines.append(labelled(words.say("books"), *laid))
    if _has_pond(view):
        size = words.say("size", count=view.pond_size)
        lines.append(labelled(words.say("pond"), size))
    if isinstance(view, PlayerView) and view.hand:
        cards = map(words.name_of, arranged(view.hand, words.theme))
        lines.append(labelled(words.say("your_hand"), *cards))
    return " ".join(lines)


def _book_name(book: Book, words: Words) -> str:
    if words.theme and words.theme.is_matching:
        return " = ".join(map(words.name_of, book.cards))
    return words.name_of(book.rank)


def _has_pond(view: _View) -> bool:
    """Whether the deal left a pond, or a referee has since put cards there."""
    dealt = sum(event.count for event in view.events if isinstance(event, Dealt))
    return dealt < len(view.rules.deck) or view.pond_size > 0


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
    drawn = ""
    for index, (seat, inside) in enumerate(zip(seats, insides, strict=True)):
        edge = _GOLD if seat in lit else "none"
        panel = box(0, 0, width, height, rx=9, fill=_PANEL, stroke=edge, stroke_width=3)
        drawn += at(index * (width + _MARGIN), 0, panel, at(12, 12, inside.markup))
    return Drawing(drawn, _INNER, height)


def _seat(view: _View, seat: int, words: Words, width: float) -> Drawing:
    name = shortened(_name(seat, words), _LONGEST_NAME)
    facts = " · ".join(_facts(view, seat, words))
    middle = width / 2
    drawn = label(name, middle, 9, (width, 24), 18, PAPER)
    drawn += label(facts, middle, 30, (width, 18), 13, _PALE, bold=False)
    if isinstance(view, PlayerView) and seat == view.player:
        hand = arranged(view.hand, words.theme)
        cards = spread(hand, words, width / _HAND_SCALE).scaled(_HAND_SCALE)
    else:
        cards = _backs(view.hand_sizes[seat], step=12)
    y = 46.0
    for row in cards, *_books(view.books[seat], words, width):
        drawn += at(middle - row.width / 2, y, row.markup)
        y += row.height + 8
    return Drawing(drawn, width, y - 8)


def _backs(count: int, step: float) -> Drawing:
    """Return some cards face down, or the outline of where they were."""
    shown = [BLANK + ART["back"]] * min(count, _MOST_BACKS) or [NO_CARD]
    backs = (at(index * step, 0, each, scale=0.4) for index, each in enumerate(shown))
    return Drawing("".join(backs), 40 + (len(shown) - 1) * step, 56)


def _books(books: Sequence[Book], words: Words, width: float) -> list[Drawing]:
    """Return rows of small piles, one pile for each book."""
    rows: list[Drawing] = []
    for book in books:
        pile = _pile(book, words, width)
        if rows and (x := rows[-1].width + 5) + pile.width <= width:
            markup = rows[-1].markup + at(x, 0, pile.markup)
            rows[-1] = Drawing(markup, x + pile.width, pile.height)
        else:
            rows.append(pile)
    return rows


def _pile(book: Book, words: Words, room: float) -> Drawing:
    """Return a book, showing its rank or, in a matching deck, each of its faces."""
    theme, texts = words.theme, [words.language.label(book.rank)]
    size, paper, ink = 12 if theme else 15, PAPER, INK
    if theme and theme.is_matching:
        texts = [theme.name(card) for card in book.cards]
    elif theme:
        texts, paper, ink = [theme.name(book.rank)], colour_of(book.rank), PAPER
    drawn, x = "", 0.0
    for text, card in zip(texts, book.cards, strict=False):
        if theme and theme.is_matching and theme.picture(card):
            wide, shown = 34.0, illustration(text, x + 17, 15, 28, 26, ink)
        else:
            text = shortened(text, _LONGEST_NAME)
            wide = min(max(ems(text) * size + 12, 24), (room - 3) / len(texts))
            shown = label(text, x + wide / 2, 15, (wide - 8, 28), size, ink)
        drawn += box(x, 0, wide, 30, rx=4, fill=paper, stroke=_PANEL) + shown
        x += wide
    return Drawing(box(3, 3, x, 30, rx=4, fill=_PALE) + drawn, x + 3, 33)


def _pond(view: _View, words: Words) -> Drawing:
    """Return the middle row: the pond, if there is one, and who must do what."""
    drawn = label(status(view, words), _INNER / 2, 30, (_INNER - 370, 60), 18, _GOLD)
    if _has_pond(view):
        size = words.say("size", count=view.pond_size)
        drawn += at(12, 2, _backs(view.pond_size, step=1.5).markup)
        drawn += label(words.say("pond"), 115, 20, (80, 22), 16, PAPER)
        drawn += label(size, 115, 40, (80, 18), 13, _PALE, bold=False)
    return Drawing(drawn, _INNER, 60)
