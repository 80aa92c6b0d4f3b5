"""Views as rows of numbers from 0 to 1.

An observation has named parts. Each part is some counts, which are divided by the
part's scale. The manual has a table of them. Changing them needs a new version of every
environment.

Only `Encoder.whole_game` is given the hidden cards, so nothing else can leak one.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import override

from gofish._base.mappings import Memo
from gofish._engine.table import Table
from gofish._game.state import GameState, new_game
from gofish._game.views import PlayerView, hand_of, table_of
from gofish._model.actions import Ask
from gofish._model.deck import Bits
from gofish._model.rules import AskFor, RuleSet, deck_of, deck_size, idle_limit, points
from gofish._tracking.tracker import Tracker, tracker_of
from gofish.envs._numbering import askable, clockwise, flags

Row: TypeAlias = NDArray[np.float32]
Parts: TypeAlias = dict[str, Sequence[int]]

# Penalties have no limit, and stalls may have none, but an observation must.
_PENALTIES_COUNTED = 10
_STALLS_COUNTED = 100

_SUBTRACT_FROM = [bytes(range(total, -1, -1)).ljust(256) for total in range(256)]
"""Tables for `bytes.translate`. The one for 3 turns the bytes 0, 1, 3 into 3, 2, 0."""


def _scales(rules: RuleSet) -> dict[str, int]:
    """Return the most that each part's counts can be. For any other part, it is 1."""
    books_of_a_rank = rules.num_suits // rules.book_size
    all_points = books_of_a_rank * sum(points(rules, rank) for rank in rules.ranks)
    most_held = rules.book_size - 1
    if rules.pair_sum is not None:  # A hand can hold every 3, and each can find a 7.
        most_held = books_of_a_rank = rules.num_suits
    most_stalls = rules.stall_limit or _STALLS_COUNTED
    return {
        "hand": most_held,
        "shown": most_held,
        "unseen": deck_size(rules),
        "books": books_of_a_rank,
        "hand_sizes": deck_size(rules),
        "behind": max(all_points, 1) + _PENALTIES_COUNTED * rules.lie_penalty,
        "pond": deck_size(rules),
        "fruitless_asks": most_stalls,
        "idle_asks": idle_limit(most_stalls),
    }


class Encoder:
    """Makes the observations of one kind of table. Get one from `encoder_for`."""

    def __init__(self, num_players: int, rules: RuleSet) -> None:
        self._num_players = num_players
        self._rules = rules
        self._names_cards = rules.ask_for is AskFor.CARD
        self._wins_single_cards = rules.ask_for is not AskFor.RANK
        self._ranks = tuple(deck_of(rules).all_of.values())
        self._askable = askable(rules)
        self._seats_from = [clockwise(seat, num_players) for seat in range(num_players)]
        self._flags = flags(rules)
        self._scales = _scales(rules)
        # These parts take few values, so each value is worked out once.
        self._behind = Memo(self._work_out_behind)
        self._whose_move = Memo(self._work_out_whose_move)

        example = self.parts(new_game(num_players, rules, seed=0).view(0))
        self.sizes = {name: len(counts) for name, counts in example.items()}
        """How many numbers each part has, in order."""
        self.size = sum(self.sizes.values())
        scales = [float(self._scales.get(name, 1)) for name in self.sizes]
        # A float32 divides faster, and gives the same result if it holds the scale.
        precision = np.float32 if max(scales) <= 2**24 else np.float64
        self._divisors = np.repeat(scales, list(self.sizes.values())).astype(precision)

    def observation(self, view: PlayerView) -> Row:
        """Return the parts of a view as one row, each divided by its scale."""
        parts = self.parts(view).values()
        counts: NDArray[Any]
        try:  # NumPy reads bytes many times as fast as it reads a list.
            counts = np.frombuffer(b"".join(map(bytearray, parts)), np.uint8)
        except ValueError:  # Some count is over 255.
            counts = np.array([count for part in parts for count in part], np.float64)
        row: NDArray[Any] = counts / self._divisors
        return row.astype(np.float32, copy=False)

    def whole_game(self, game: GameState) -> Row:
        """Return seat 0's observation, and then what each hand and the pond hold."""
        piles = map(deck_of(self._rules).pack, (*game.hands, game.pond))
        shares = [
            (pile & cards).bit_count() / cards.bit_count()
            for pile in piles
            for cards in self._askable
        ]
        seen = self.observation(game.view(0))
        return np.concatenate([seen, shares], dtype=np.float32)

    def parts(self, view: PlayerView) -> Parts:
        """Return the counts in each part. Seats start with the player's own."""
        table = table_of(view)
        tracker = tracker_of(view)
        hand = hand_of(view)
        hand_sizes = view.hand_sizes
        player = view.player
        seats = self._seats_from[player]
        scales = self._scales
        ask = table.pending_ask

        parts: Parts = {
            "hand": [(hand & cards).bit_count() for cards in self._ranks],
            "shown": _shown(tracker, seats),
            "unseen": _unseen(tracker, seats),
            "books": _books(table, seats),
            "hand_sizes": hand_sizes[player:] + hand_sizes[:player],
            "behind": self._behind[player, table.scores],
            "pond": [table.pond_size],
            "fruitless_asks": [min(table.fruitless_asks, scales["fruitless_asks"])],
            **self._whose_move[player, table.turn, ask, table.denied],
            "lacking": self._flags_by_seat(tracker.lacking, seats),
        }
        if self._names_cards:
            suit = None if ask is None else ask.suit
            parts["cards"] = self._flags[hand]
            parts["cards_shown"] = self._flags_by_seat(tracker.face_up, seats)
            parts["suit_asked"] = _one_of(tracker.deck.suits, suit)
        if self._wins_single_cards:
            parts["idle_asks"] = [min(table.idle_asks, scales["idle_asks"])]
        if self._rules.allow_resigning:
            parts["resigned"] = [seat in table.resigned for seat in seats]
        return parts

    def _work_out_behind(self, key: tuple[int, tuple[int, ...]]) -> list[int]:
        player, scores = key
        gaps = [max(scores) - scores[seat] for seat in self._seats_from[player]]
        return [min(gap, self._scales["behind"]) for gap in gaps]

    def _work_out_whose_move(self, key: tuple[int, int, Ask | None, bool]) -> Parts:
        player, turn, ask, denied = key
        seats = self._seats_from[player]
        return {
            "turn": _one_of(seats, turn),
            "seat_asked": _one_of(seats, None if ask is None else ask.target),
            "rank_asked": _one_of(self._rules.ranks, None if ask is None else ask.rank),
            "denied": bytes([denied]),
        }

    def _flags_by_seat(self, cards: list[Bits], seats: list[int]) -> bytes:
        row = b""
        for seat in seats:
            row += self._flags[cards[seat]]
        return row

    @override
    def __reduce__(self) -> tuple[Callable[..., "Encoder"], tuple[object, ...]]:
        return encoder_for, (self._num_players, self._rules)


@lru_cache(maxsize=4)
def encoder_for(num_players: int, rules: RuleSet) -> Encoder:
    """Return an encoder, which the copies in a vector environment can share."""
    return Encoder(num_players, rules)


# A tracker's rows are indexed by rank, so their first item is unused.


def _shown(tracker: Tracker, seats: list[int]) -> list[int]:
    counts: list[int] = []
    for seat in seats:
        counts += tracker.known[seat][1:]
    return counts


def _unseen(tracker: Tracker, seats: list[int]) -> Sequence[int]:
    """Return how many cards a seat has received since it last had none of a rank."""
    received = tracker.received
    cleared = tracker.cleared
    if max(received) > 255:
        return [received[seat] - then for seat in seats for then in cleared[seat][1:]]
    counts = bytearray()  # The same, but subtracting a whole row at once.
    for seat in seats:
        counts += bytearray(cleared[seat])[1:].translate(_SUBTRACT_FROM[received[seat]])
    return counts


def _books(table: Table, seats: list[int]) -> bytearray:
    num_ranks = table.rules.num_ranks
    counts = bytearray(len(seats) * num_ranks)
    for row, seat in enumerate(seats):
        for book in table.books[seat]:
            counts[row * num_ranks + book.rank - 1] += 1
    return counts


def _one_of(choices: Sequence[object], chosen: object) -> bytearray:
    """Return 1 for the one that is chosen, if any is, and 0 for the others."""
    row = bytearray(len(choices))
    if chosen is not None:
        row[choices.index(chosen)] = 1
    return row
