"""A player's view as a row of small numbers, with what the table remembers.

Nothing here is ever given a game state, so nothing here can leak a card. Seats are
listed from the observer's own, clockwise, which lets one policy play from any seat.
"""

from collections.abc import Iterator
from itertools import chain

from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Suit
from gofish._model.rules import RuleSet
from gofish.events import (
    Asked,
    BookLaid,
    Dealt,
    Denied,
    Drew,
    DrewLucky,
    FoundPondEmpty,
    HandedOver,
)

# Penalties and stalls have no limit, and an observation is made of signed bytes.
_CAP = 127


class TableMemory:
    """Tallies of the public events, kept up one action at a time.

    Each is a row for each seat, with a column for each rank from the ace up.
    """

    def __init__(self, num_players: int, rules: RuleSet) -> None:
        def tally() -> list[list[int]]:
            return [[0] * rules.num_ranks for _ in range(num_players)]

        self.shown = tally()
        """Cards that a seat has been seen to hold, and still does."""
        self.unseen = tally()
        """Cards that it has received face down since it last denied or gave a rank."""
        self.books = tally()
        self.fruitless_asks = 0

    def watch(self, view: PublicView) -> None:
        """Take in the deal, or the action after the last one watched."""
        shown, unseen = self.shown, self.unseen
        for event in view.last_events:
            match event:
                case Dealt(player=seat, count=count) | Drew(player=seat, count=count):
                    unseen[seat] = [cards + count for cards in unseen[seat]]
                case Asked(player=seat, rank=rank):
                    held = shown[seat][rank - 1]
                    shown[seat][rank - 1] = max(held, view.rules.min_to_ask)
                case Denied(player=seat, rank=rank):
                    unseen[seat][rank - 1] = 0
                case HandedOver(player=seat, asker=asker, rank=rank, cards=cards):
                    shown[seat][rank - 1] = unseen[seat][rank - 1] = 0
                    shown[asker][rank - 1] += len(cards)
                    self.fruitless_asks = 0
                case DrewLucky(player=seat, card=card):
                    shown[seat][card.rank - 1] += 1
                case BookLaid(player=seat, book=book):
                    shown[seat][book.rank - 1] = 0
                    self.books[seat][book.rank - 1] += 1
                case FoundPondEmpty():
                    self.fruitless_asks += 1


def features(view: PlayerView, memory: TableMemory) -> Iterator[tuple[list[int], int]]:
    """Yield each part of an observation, with the most that its numbers can be."""
    rules, ask = view.rules, view.pending_ask
    seats = [*range(view.player, view.num_players), *range(view.player)]
    deck_size, most_held = len(rules.deck), rules.book_size - 1

    def by_seat(tally: list[list[int]]) -> list[int]:
        return list(chain.from_iterable(tally[seat] for seat in seats))

    held = [card.rank for card in view.hand]
    yield [held.count(rank) for rank in rules.ranks], most_held
    yield by_seat(memory.shown), most_held
    yield by_seat(memory.unseen), deck_size
    yield by_seat(memory.books), len(Suit) // rules.book_size
    yield [view.hand_sizes[seat] for seat in seats], deck_size
    top = max(view.scores)
    yield [min(top - view.scores[seat], _CAP) for seat in seats], _CAP
    yield [view.pond_size], deck_size
    yield [min(memory.fruitless_asks, _CAP)], _CAP
    yield [seat == view.turn_player for seat in seats], 1
    yield [ask is not None and seat == ask.target for seat in seats], 1
    yield [ask is not None and rank is ask.rank for rank in rules.ranks], 1
    yield [ask is not None and view.current_player == view.turn_player], 1
