"""What the table has shown, as an attentive spectator would note it down.

A `Tracker` reads public events alone, so it also tells a player what the others know of
their own hand. It deduces nothing by elimination: for that there is `Knowledge`, which
is exact and a hundred times slower.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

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

_RANK, _CARD = AskFor.RANK, AskFor.CARD  # An enum is slow to read before Python 3.12.


class Tracker:
    """The notes on one moment of a game. Get one from `tracker_of`, and only read it.

    Each list has an item for each seat, and each inner list is indexed by rank. Later
    trackers share the inner lists, so one is copied before it is changed.
    """

    __slots__ = (
        "_unlucky",
        "asks",
        "booked",
        "careless",
        "cleared",
        "deck",
        "face_up",
        "heard",
        "known",
        "known_ranks",
        "lacking",
        "received",
        "rules",
        "sly",
        "unknown",
        "unlikely",
    )

    def __init__(self, rules: RuleSet, num_players: int) -> None:
        self.rules, self.deck = rules, deck_of(rules)
        blank = [0] * (rules.num_ranks + 1)
        self.asks = 0
        """How many asks have been made, which is the tracker's clock."""
        self.booked: Bits = 0
        self.known = [blank] * num_players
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
        self.unlikely: list[tuple[Bits, ...]] = [()] * num_players
        """For the same cards, the ranks in plain sight that the seat did not go for."""
        self.received = [0] * num_players
        """How many cards a seat has received face down."""
        self.cleared = [blank] * num_players
        """What `received` was when the seat last denied, or gave up, the whole rank."""
        self.heard = [blank] * num_players
        """The clock when a seat last asked, or was asked, about a rank."""
        self.careless: frozenset[int] = frozenset()
        """The seats that have guessed when the whole table could see a sure hit."""
        self.sly: frozenset[int] = frozenset()
        """The seats that have turned out to hold a rank that they did not go for."""
        self.known_ranks: list[Bits] = [0] * num_players
        """Every card of the ranks that `known` counts."""
        self._unlucky: Bits = 0  # What the next card fished cannot be.

    def after(self, events: Iterable[Event]) -> Tracker:
        """Return the notes after some more events."""
        new = object.__new__(Tracker)
        new.rules, new.deck, new.asks = self.rules, self.deck, self.asks
        new.booked, new.careless = self.booked, self.careless
        new.known, new.known_ranks = [*self.known], [*self.known_ranks]
        new.face_up, new.lacking = [*self.face_up], [*self.lacking]
        new.unknown, new.received = [*self.unknown], [*self.received]
        new.cleared, new.heard = [*self.cleared], [*self.heard]
        new.unlikely, new.sly = [*self.unlikely], self.sly
        new._unlucky = self._unlucky
        for event in events:
            if read := _READERS.get(type(event)):
                read(new, event)
        return new

    def sure_hits(self) -> list[Bits]:
        """Return the cards that an ask of each seat is sure to be answered for."""
        return self.face_up if self.rules.ask_for is _CARD else self.known_ranks

    def _asked(self, ask: Asked) -> None:
        seat, rank, hits = ask.player, ask.rank, self.sure_hits()
        wanted = self.deck.wanted[ask.suit][rank]
        self.asks += 1
        for listener in seat, ask.target:
            heard = self.heard[listener] = [*self.heard[listener]]
            heard[rank] = self.asks
        if not hits[ask.target] & wanted:
            self._guessed(seat, rank, hits)
        self._shows(seat, rank, self.rules.min_to_ask)
        if ask.suit is not None:
            self._lacks(seat, wanted)

    def _guessed(self, seat: int, rank: Rank, hits: list[Bits]) -> None:
        """Note the sure hits that a seat has let go by."""
        in_sight = 0
        for other, cards in enumerate(hits):
            if other != seat:
                in_sight |= cards
        if in_sight & (self.known_ranks[seat] | self.deck.all_of[rank]):
            self.careless |= {seat}
        if in_sight and self.rules.min_to_ask == 1:
            in_sight = self.deck.whole_ranks(in_sight)
            self.unlikely[seat] = tuple([in_sight | c for c in self.unlikely[seat]])

    def _denied(self, denial: Denied) -> None:
        cards = self.deck.wanted[denial.suit][denial.rank]
        self._unlucky = cards if draw_may_be_lucky(self.rules, denial) else 0
        if denial.suit is None:
            self._clears(denial.player, denial.rank)
        else:
            self._lacks(denial.player, cards)

    def _challenged(self, challenge: Challenged) -> None:
        self._unlucky *= draw_may_be_lucky(self.rules, challenge)

    def _received(self, arrival: Dealt | Drew) -> None:
        seat = arrival.player
        self.unknown[seat] += (self._unlucky,) * arrival.count
        self.unlikely[seat] += (0,) * arrival.count
        self.received[seat] += arrival.count
        self.lacking[seat] = self._unlucky = 0

    def _handed_over(self, gift: HandedOver) -> None:
        seat, rank, cards = gift.player, gift.rank, self.deck.pack(gift.cards)
        self._loses(seat, rank, cards)
        self._gains(gift.asker, rank, cards)
        if self.rules.ask_for is _RANK or self.rules.book_size == 2:
            self._clears(seat, rank)

    def _drew_lucky(self, draw: DrewLucky) -> None:
        self._gains(draw.player, draw.card.rank, self.deck.bit[draw.card])

    def _book_laid(self, laid: BookLaid) -> None:
        cards = self.deck.pack(laid.book.cards)
        self._loses(laid.player, laid.book.rank, cards)
        self.booked |= cards

    def _shows(self, seat: int, rank: Rank, count: int) -> None:
        """Note that a seat holds at least so many cards of a rank."""
        while self.known[seat][rank] < count:
            place = self._likeliest(seat, self.deck.all_of[rank])
            for column in self.unknown, self.unlikely:
                column[seat] = column[seat][:place] + column[seat][place + 1 :]
            self._counts(seat, rank, 1)

    def _likeliest(self, seat: int, cards: Bits) -> int:
        """Return which unknown card to take for one of these: the oldest that fits."""
        fitting = None
        for place, never in enumerate(self.unknown[seat]):
            if cards & ~never:
                if cards & ~self.unlikely[seat][place]:
                    return place
                fitting = place if fitting is None else fitting
        self.sly |= {seat}
        return fitting or 0  # After a lie, no card may seem to fit.

    def _gains(self, seat: int, rank: Rank, cards: Bits) -> None:
        self._counts(seat, rank, cards.bit_count())
        self.face_up[seat] |= cards
        self.lacking[seat] &= ~cards
        self._unlucky = 0

    def _loses(self, seat: int, rank: Rank, cards: Bits) -> None:
        seen = (self.face_up[seat] | cards) & self.deck.all_of[rank]
        self._shows(seat, rank, seen.bit_count())
        self._counts(seat, rank, -cards.bit_count())
        self.face_up[seat] &= ~cards

    def _counts(self, seat: int, rank: Rank, change: int) -> None:
        known = self.known[seat] = [*self.known[seat]]
        if not known[rank] or known[rank] == -change:  # The first card, or the last.
            self.known_ranks[seat] ^= self.deck.all_of[rank]
        known[rank] += change

    def _clears(self, seat: int, rank: Rank) -> None:
        cleared = self.cleared[seat] = [*self.cleared[seat]]
        cleared[rank] = self.received[seat]
        self._lacks(seat, self.deck.all_of[rank])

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
    news, history = table.last_events[::-1], table.history
    while history is not None:
        history, events, _ = history
        if carried := _CARRIED.pop(id(events), None):
            earlier = carried[1]
            break
        news += reversed(events)
    else:
        earlier = Tracker(table.rules, len(table.scores))
    tracker = earlier.after(reversed(news))
    if len(_CARRIED) >= _MOST_CARRIED:
        _CARRIED.clear()
    _CARRIED[id(table.last_events)] = table.last_events, tracker
    return tracker
