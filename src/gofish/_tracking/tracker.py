"""What the table has shown, as an attentive spectator would note it down.

A `Tracker` reads public events alone, so it also tells a player what the others know of
their own hand. It deduces nothing by elimination: for that there is `Knowledge`, which
is exact and a hundred times slower.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from gofish._engine.table import Table
from gofish._game.views import PlayerView, PublicView, table_of
from gofish._model.cards import Rank
from gofish._model.deck import Bits
from gofish._model.events import (
    Asked,
    BookLaid,
    Challenged,
    Dealt,
    Denied,
    Drew,
    DrewLucky,
    Event,
    HandedOver,
)
from gofish._model.rules import AskFor, RuleSet, deck_of, draw_may_be_lucky


class Tracker:
    """The notes on one moment of a game. Get one from `tracker_of`, and only read it.

    Each list has an item for each seat, and each inner list is indexed by rank.
    """

    def __init__(self, rules: RuleSet, num_players: int) -> None:
        self.rules, self.deck = rules, deck_of(rules)
        seats, blank = range(num_players), [0] * (rules.num_ranks + 1)
        self.asks = 0
        """How many asks have been made, which is the tracker's clock."""
        self.booked: Bits = 0
        self.known = [blank.copy() for _ in seats]
        """How many cards of each rank a seat is sure to hold."""
        self.face_up: list[Bits] = [0] * num_players
        """The cards that everyone saw a seat receive, and that it still holds."""
        self.lacking: list[Bits] = [0] * num_players
        """What a seat has said or shown that it lacks, since it last drew unseen."""
        self.unknown: list[tuple[Bits, ...]] = [()] * num_players
        """The cards not counted in `known`, oldest first, as what each cannot be.

        This is a good guess: a card that comes to light is taken to be the oldest that
        fits, and a denial is taken on trust.
        """
        self.received = [0] * num_players
        """How many cards a seat has received face down."""
        self.cleared = [blank.copy() for _ in seats]
        """What `received` was when the seat last denied, or gave up, the whole rank."""
        self.heard = [blank.copy() for _ in seats]
        """The clock when a seat last asked, or was asked, about a rank."""
        self.careless: frozenset[int] = frozenset()
        """The seats that have guessed when the whole table could see a sure hit."""
        self._in_hand: list[Bits] = [0] * num_players  # Known cards, with their mates.
        self._unlucky: Bits = 0  # What the next card fished cannot be.

    def after(self, events: Iterable[Event]) -> Tracker:
        """Return the notes after some more events."""
        new = object.__new__(Tracker)
        new.__dict__ = self.__dict__.copy()
        new.known = [row.copy() for row in self.known]
        new.cleared = [row.copy() for row in self.cleared]
        new.heard = [row.copy() for row in self.heard]
        new.face_up, new.lacking = self.face_up.copy(), self.lacking.copy()
        new.unknown, new.received = self.unknown.copy(), self.received.copy()
        new._in_hand = self._in_hand.copy()
        for event in events:
            if read := _READERS.get(type(event)):
                read(new, event)
        return new

    def sure_hits(self, seat: int) -> Bits:
        """Return the cards that an ask of this seat is sure to be answered for."""
        if self.rules.ask_for is AskFor.CARD:
            return self.face_up[seat]
        return self._in_hand[seat]

    def _asked(self, ask: Asked) -> None:
        seat, rank = ask.player, ask.rank
        self.asks += 1
        self.heard[seat][rank] = self.heard[ask.target][rank] = self.asks
        if seat not in self.careless and self._overlooks_a_hit(ask):
            self.careless |= {seat}
        self._shows(seat, rank, self.rules.min_to_ask)
        if ask.suit is not None:
            self._lacks(seat, self.deck.wanted(rank, ask.suit))

    def _overlooks_a_hit(self, ask: Asked) -> bool:
        if self.sure_hits(ask.target) & self.deck.wanted(ask.rank, ask.suit):
            return False
        ours = self._in_hand[ask.player]
        return any(
            self.sure_hits(seat) & ours
            for seat in range(len(self.known))
            if seat != ask.player
        )

    def _denied(self, denial: Denied) -> None:
        cards = self.deck.wanted(denial.rank, denial.suit)
        self._lacks(denial.player, cards)
        self._unlucky = cards if draw_may_be_lucky(self.rules, denial) else 0
        if denial.suit is None:
            self.cleared[denial.player][denial.rank] = self.received[denial.player]

    def _challenged(self, challenge: Challenged) -> None:
        self._unlucky *= draw_may_be_lucky(self.rules, challenge)

    def _received(self, arrival: Dealt | Drew) -> None:
        seat = arrival.player
        self.unknown[seat] += (self._unlucky,) * arrival.count
        self.received[seat] += arrival.count
        self.lacking[seat] = self._unlucky = 0

    def _handed_over(self, gift: HandedOver) -> None:
        seat, rank, cards = gift.player, gift.rank, self.deck.pack(gift.cards)
        self._loses(seat, rank, cards)
        self._gains(gift.asker, rank, cards)
        if self.rules.ask_for is AskFor.RANK or self.rules.book_size == 2:
            self._lacks(seat, self.deck.all_of[rank])
            self.cleared[seat][rank] = self.received[seat]

    def _drew_lucky(self, draw: DrewLucky) -> None:
        self._gains(draw.player, draw.card.rank, self.deck.bit[draw.card])

    def _book_laid(self, laid: BookLaid) -> None:
        cards = self.deck.pack(laid.book.cards)
        self._loses(laid.player, laid.book.rank, cards)
        self.booked |= cards

    def _shows(self, seat: int, rank: Rank, count: int) -> None:
        """Note that a seat holds at least so many cards of a rank."""
        mates = self.deck.all_of[rank]
        while self.known[seat][rank] < count:
            cards = self.unknown[seat]
            # After a lie, no card may seem to fit; then the oldest will do.
            place = next((i for i, never in enumerate(cards) if mates & ~never), 0)
            self.unknown[seat] = cards[:place] + cards[place + 1 :]
            self.known[seat][rank] += 1
            self._in_hand[seat] |= mates

    def _gains(self, seat: int, rank: Rank, cards: Bits) -> None:
        self.known[seat][rank] += cards.bit_count()
        self.face_up[seat] |= cards
        self.lacking[seat] &= ~cards
        self._unlucky = 0

    def _loses(self, seat: int, rank: Rank, cards: Bits) -> None:
        mates = self.deck.all_of[rank]
        self._shows(seat, rank, ((self.face_up[seat] | cards) & mates).bit_count())
        self.known[seat][rank] -= cards.bit_count()
        self.face_up[seat] &= ~cards
        if not self.known[seat][rank]:
            self._in_hand[seat] &= ~mates

    def _lacks(self, seat: int, cards: Bits) -> None:
        self.lacking[seat] |= cards
        self.unknown[seat] = tuple([never | cards for never in self.unknown[seat]])


_READERS: dict[type, Callable[[Tracker, Any], None]] = {
    Asked: Tracker._asked,
    Denied: Tracker._denied,
    Challenged: Tracker._challenged,
    Dealt: Tracker._received,
    Drew: Tracker._received,
    HandedOver: Tracker._handed_over,
    DrewLucky: Tracker._drew_lucky,
    BookLaid: Tracker._book_laid,
}

# The latest tracker of each game being played, by the identity of its last events. An
# entry keeps that list alive, so no other can take its identity. Entries never change,
# hold nothing hidden, and only save reading a game again: any thread may drop one.
_CARRIED: dict[int, tuple[list[Event], Tracker]] = {}
_MOST_CARRIED = 1024


def tracker_of(view: PlayerView | PublicView) -> Tracker:
    """Return the notes on a view, reading only what is new since the last call."""
    table = table_of(view)
    if carried := _CARRIED.get(id(table.last_events)):
        return carried[1]
    earlier, news = _latest(table)
    tracker = earlier.after(news)
    if len(_CARRIED) >= _MOST_CARRIED:
        _CARRIED.clear()
    _CARRIED[id(table.last_events)] = table.last_events, tracker
    return tracker


def _latest(table: Table) -> tuple[Tracker, Iterable[Event]]:
    """Return the last tracker made for this game, and the events since."""
    batches, history = [table.last_events], table.history
    while history is not None:
        history, events, _ = history
        if carried := _CARRIED.pop(id(events), None):
            return carried[1], chain.from_iterable(reversed(batches))
        batches.append(events)
    blank = Tracker(table.rules, len(table.scores))
    return blank, chain.from_iterable(reversed(batches))
