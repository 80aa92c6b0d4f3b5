"""A player's view as a row of small numbers, with what the table remembers.

Nothing here is ever given a game state, so nothing here can leak a card. Seats are
listed from the observer's own, clockwise, which lets one policy play from any seat.
"""

from collections.abc import Iterator

from gofish._game.views import PlayerView, table_of
from gofish._tracking.tracker import tracker_of

# Penalties and stalls have no limit, and an observation is made of signed bytes.
_CAP = 127


def features(view: PlayerView) -> Iterator[tuple[list[int], int]]:
    """Yield each part of an observation, with the most that its numbers can be."""
    rules, ask, tracker = view.rules, view.pending_ask, tracker_of(view)
    seats = [*range(view.player, view.num_players), *range(view.player)]
    places = [(seat, rank) for seat in seats for rank in rules.ranks]
    deck_size, most_held = len(rules.deck), rules.book_size - 1
    received, cleared = tracker.received, tracker.cleared
    laid = [[book.rank for book in books] for books in view.books]

    held = [card.rank for card in view.hand]
    yield [held.count(rank) for rank in rules.ranks], most_held
    yield [tracker.known[seat][rank] for seat, rank in places], most_held
    yield [received[seat] - cleared[seat][rank] for seat, rank in places], deck_size
    most_books = rules.num_suits // rules.book_size
    yield [laid[seat].count(rank) for seat, rank in places], most_books
    yield [view.hand_sizes[seat] for seat in seats], deck_size
    top = max(view.scores)
    yield [min(top - view.scores[seat], _CAP) for seat in seats], _CAP
    yield [view.pond_size], deck_size
    yield [min(table_of(view).fruitless_asks, _CAP)], _CAP
    yield [seat == view.turn_player for seat in seats], 1
    yield [ask is not None and seat == ask.target for seat in seats], 1
    yield [ask is not None and rank is ask.rank for rank in rules.ranks], 1
    yield [ask is not None and view.current_player == view.turn_player], 1
