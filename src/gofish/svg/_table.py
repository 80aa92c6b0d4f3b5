"""The whole table, from a view: seats above, the pond, and the viewer's hand below."""

from gofish._game.views import PlayerView
from gofish._words.views import View, status, viewer_of
from gofish._words.wording import Words
from gofish.svg._books import book_rows
from gofish.svg._captions import has_pond, seat_facts, seat_name
from gofish.svg._faces import BLANK, HEIGHT, NO_CARD, WIDTH, arranged, spread
from gofish.svg._lettering import label, shortened
from gofish.svg._markup import ART, PALE, PANEL, PAPER, Drawing, at, box

_TABLE_WIDTH = 720
_MARGIN = 14
_ROW_WIDTH = _TABLE_WIDTH - 2 * _MARGIN
_PADDING = 12
"""The room between the edge of a seat's panel and what is in it."""
_GAP = 8
"""The room between a seat's cards and each row of its books."""
_FELT = "#17604f"
_GOLD = "#ffd166"
_HAND_SCALE = 0.9
"""Seven cards fit side by side."""
_BACK_SCALE = 0.4
_MOST_BACKS = 12
_LONGEST_NAME = 40


def draw_table(view: View, words: Words) -> Drawing:
    """Return the table. The other seats go clockwise from the viewer's left."""
    viewer = viewer_of(view)
    others = list(range(view.num_players))
    if viewer is not None:
        others = others[viewer + 1 :] + others[:viewer]

    per_row = 2 if len(others) == 4 else 3  # Four look better as two and two.
    rows = [
        _row_of_seats(view, others[start : start + per_row], words)
        for start in range(0, len(others), per_row)
    ]
    rows.append(_middle_row(view, words))
    if viewer is not None:
        rows.append(_row_of_seats(view, [viewer], words))

    drawn = ""
    y: float = _MARGIN
    for row in rows:
        drawn += at(_MARGIN, y, row.markup)
        y += row.height + _MARGIN
    felt = box(0, 0, _TABLE_WIDTH, y, rx=18, fill=_FELT)
    return Drawing(felt + drawn, _TABLE_WIDTH, y)


def _row_of_seats(view: View, seats: list[int], words: Words) -> Drawing:
    """Return a row of panels, with a gold edge for who must act or has won."""
    width = (_ROW_WIDTH + _MARGIN) / len(seats) - _MARGIN
    insides = [_seat(view, seat, words, width - 2 * _PADDING) for seat in seats]
    height = max(inside.height for inside in insides) + 2 * _PADDING
    in_gold = view.winners if view.is_over else [view.current_player]

    drawn = ""
    x = 0.0
    for seat, inside in zip(seats, insides, strict=True):
        edge = _GOLD if seat in in_gold else "none"
        panel = box(0, 0, width, height, rx=9, fill=PANEL, stroke=edge, stroke_width=3)
        drawn += at(x, 0, panel, at(_PADDING, _PADDING, inside.markup))
        x += width + _MARGIN
    return Drawing(drawn, _ROW_WIDTH, height)


def _seat(view: View, seat: int, words: Words, width: float) -> Drawing:
    """Return a player's name and score, their cards, and their books."""
    name = shortened(seat_name(seat, words), _LONGEST_NAME)
    facts = " · ".join(seat_facts(view, seat, words))
    middle = width / 2
    drawn = label(name, centre=(middle, 9), room=(width, 24), size=18, fill=PAPER)
    drawn += label(
        facts, centre=(middle, 30), room=(width, 18), size=13, fill=PALE, bold=False
    )

    if isinstance(view, PlayerView) and seat == view.player:
        hand = arranged(view.hand, words.theme)
        cards = spread(hand, words, width / _HAND_SCALE).scaled(_HAND_SCALE)
    else:
        cards = _backs(view.hand_sizes[seat], step=12)
    y = 46.0
    for row in [cards, *book_rows(view.books[seat], view.rules, words, width)]:
        drawn += at(middle - row.width / 2, y, row.markup)
        y += row.height + _GAP
    return Drawing(drawn, width, y - _GAP)


def _backs(count: int, step: float) -> Drawing:
    """Return some cards face down, or the outline of where they were."""
    cards = [BLANK + ART["back"]] * min(count, _MOST_BACKS)
    if not cards:
        cards = [NO_CARD]
    drawn = ""
    for index, card in enumerate(cards):
        drawn += at(index * step, 0, card, scale=_BACK_SCALE)
    width = WIDTH * _BACK_SCALE + (len(cards) - 1) * step
    return Drawing(drawn, width, HEIGHT * _BACK_SCALE)


def _middle_row(view: View, words: Words) -> Drawing:
    """Return who must do what and, on the left, the pond if there is one."""
    height = 60
    centre = (_ROW_WIDTH / 2, height / 2)
    room = (_ROW_WIDTH - 370, height)
    drawn = label(status(view, words), centre=centre, room=room, size=18, fill=_GOLD)
    if has_pond(view):
        title = words.say("pond")
        size = words.say("size", count=view.pond_size)
        drawn += at(12, 2, _backs(view.pond_size, step=1.5).markup)
        drawn += label(title, centre=(115, 20), room=(80, 22), size=16, fill=PAPER)
        drawn += label(
            size, centre=(115, 40), room=(80, 18), size=13, fill=PALE, bold=False
        )
    return Drawing(drawn, _ROW_WIDTH, height)
