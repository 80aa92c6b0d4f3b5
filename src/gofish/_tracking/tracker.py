"""What the table has shown, as an attentive spectator would note it down.

A `Tracker` reads public events alone, so it also tells a player what the others know of
their own hand. It deduces nothing by elimination: for that there is `Knowledge`, which
is exact and a hundred times slower.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Self, TypeVar

from gofish._base.mappings import Memo
from gofish._game.views import PlayerView, PublicView, table_of
from gofish._model import events
from gofish._model.cards import Card, Rank
from gofish._model.deck import Bits
from gofish._model.rules import (
    FOR_CARD,
    FOR_RANK,
    RuleSet,
    deck_of,
)

_T = TypeVar("_T", bound="Tracker")


class Tracker:
    """The notes on one moment of a game. Get one from `tracker_of`, and only read it.

    Each list has an item for each seat, and each inner list is indexed by rank. Later
    trackers share the inner lists, so one is copied before it is changed.
    """

    def __init__(self, rules: RuleSet, num_players: int) -> None:
        self.rules, self.deck = rules, deck_of(rules)
        blank = [0] * (rules.num_ranks + 1)
        self.asks = 0
        """How many asks have been made, which is the tracker's clock."""
        self.booked: Bits = 0
        self.undrawn = len(self.deck.cards)
        """How many cards have never been in a hand."""
        self.returned: tuple[Card, ...] = ()
        """The cards that the referee has put under those, top first."""
        self.known = [blank] * num_players
        """How many cards of each rank a seat is sure to hold."""
        self.face_up: list[Bits] = [0] * num_players
        """The cards that everyone saw a seat receive, and that it still holds."""
        self.lacking: list[Bits] = [0] * num_players
        """What a seat has said or shown that it lacks, since it last drew unseen."""
        self.received = [0] * num_players
        """How many cards a seat has received that the table had not seen."""
        self.cleared = [blank] * num_players
        """What `received` was when the seat last denied, or gave up, the whole rank."""
        self.heard = [blank] * num_players
        """The clock when a seat last asked, or was asked, about a rank."""
        self.known_ranks: list[Bits] = [0] * num_players
        """Every card of the ranks that `known` counts."""

    def after(self, news: Iterable[events.Event]) -> Self:
        """Return the notes after some more events."""
        new, readers = self._copy(), _READERS[type(self)]
        for event in news:
            if read := readers.get(type(event)):
                read(new, event)
        return new

    def _copy(self) -> Self:
        new = object.__new__(type(self))
        new.rules, new.deck = self.rules, self.deck
        new.undrawn, new.returned = self.undrawn, self.returned
        new.asks, new.booked, new.received = self.asks, self.booked, [*self.received]
        new.known, new.known_ranks = [*self.known], [*self.known_ranks]
        new.face_up, new.lacking = [*self.face_up], [*self.lacking]
        new.cleared, new.heard = [*self.cleared], [*self.heard]
        return new

    def sure_hits(self) -> list[Bits]:
        """Return the cards that an ask of each seat is sure to be answered for."""
        return self.face_up if self.rules.ask_for is FOR_CARD else self.known_ranks

    def _asked(self, ask: events.Asked) -> None:
        seat, rank = ask.player, ask.rank
        self.asks += 1
        for listener in seat, ask.target:
            heard = self.heard[listener] = [*self.heard[listener]]
            heard[rank] = self.asks
        held = self.deck.partner[rank]
        if (news := self.rules.min_to_ask - self.known[seat][held]) > 0:
            self._reveals(seat, held, news)
        if held is not rank:  # No hand rests with both partners in it.
            self._clears(seat, rank)
        if ask.suit is not None:
            self._lacks(seat, self.deck.wanted[ask.suit][rank])

    def _denied(self, denial: events.Denied) -> None:
        if denial.suit is None:
            self._clears(denial.player, denial.rank)
        else:
            self._lacks(denial.player, self.deck.wanted[denial.suit][denial.rank])

    def _challenged(self, challenge: events.Challenged) -> None:
        """Note nothing: the hand-over or the draw that follows tells the result."""

    def _received(self, arrival: events.Dealt | events.Drew) -> None:
        seat, count = arrival.player, arrival.count
        if count > self.undrawn:  # The rest are returned cards, which everyone saw.
            rest, count = count - self.undrawn, self.undrawn
            cards, self.returned = self.returned[:rest], self.returned[rest:]
            self._gains_each(seat, cards)
        if count:
            self._gains_unseen(seat, count)

    def _moved(self, move: events.CardsMoved | events.CardsReturned) -> None:
        for card in move.cards:
            self._loses(move.player, card.rank, self.deck.bit[card])
        if isinstance(move, events.CardsMoved):
            self._gains_each(move.taker, move.cards)
        else:
            self.returned += move.cards

    def _handed_over(self, gift: events.HandedOver) -> None:
        seat, rank, cards = gift.player, gift.rank, self.deck.pack(gift.cards)
        self._loses(seat, rank, cards)
        self._gains(gift.asker, rank, cards)
        if self.rules.ask_for is FOR_RANK or self._pairs_with_itself(rank):
            self._clears(seat, rank)

    def _pairs_with_itself(self, rank: Rank) -> bool:
        """Whether no hand can rest with two cards of a rank."""
        return self.rules.book_size == 2 and self.deck.partner[rank] is rank

    def _drew_lucky(self, draw: events.DrewLucky) -> None:
        if self.undrawn:
            self.undrawn -= 1
        else:
            self.returned = self.returned[1:]
        self._gains_each(draw.player, [draw.card])

    def _book_laid(self, laid: events.BookLaid) -> None:
        cards = self.deck.pack(laid.book.cards)
        rank = laid.book.rank
        lower = cards & self.deck.all_of[rank]
        self._loses(laid.player, rank, lower)
        if higher := cards ^ lower:
            self._loses(laid.player, self.deck.partner[rank], higher)
        self.booked |= cards

    def _gains_unseen(self, seat: int, count: int) -> None:
        self.undrawn -= count
        self.received[seat] += count
        self.lacking[seat] = 0

    def _gains_each(self, seat: int, cards: Iterable[Card]) -> None:
        for card in cards:
            self._gains(seat, card.rank, self.deck.bit[card])

    def _gains(self, seat: int, rank: Rank, cards: Bits) -> None:
        self._counts(seat, rank, cards.bit_count())
        self.face_up[seat] |= cards
        self.lacking[seat] &= ~cards

    def _loses(self, seat: int, rank: Rank, cards: Bits) -> None:
        seen = (self.face_up[seat] | cards) & self.deck.all_of[rank]
        if (news := seen.bit_count() - self.known[seat][rank]) > 0:
            self._reveals(seat, rank, news)
        self._counts(seat, rank, -cards.bit_count())
        self.face_up[seat] &= ~cards

    def _counts(self, seat: int, rank: Rank, change: int) -> None:
        known = self.known[seat] = [*self.known[seat]]
        if not known[rank] or known[rank] == -change:  # The first card, or the last.
            self.known_ranks[seat] ^= self.deck.all_of[rank]
        known[rank] += change

    _reveals = _counts
    """Count cards that were in the hand all along."""

    def _clears(self, seat: int, rank: Rank) -> None:
        cleared = self.cleared[seat] = [*self.cleared[seat]]
        cleared[rank] = self.received[seat]
        self._lacks(seat, self.deck.all_of[rank])

    def _lacks(self, seat: int, cards: Bits) -> None:
        self.lacking[seat] |= cards


def _readers(kind: type[Tracker]) -> dict[type, Callable[[Any, Any], None]]:
    return {
        events.Asked: kind._asked,
        events.Denied: kind._denied,
        events.Challenged: kind._challenged,
        events.Dealt: kind._received,
        events.Drew: kind._received,
        events.HandedOver: kind._handed_over,
        events.DrewLucky: kind._drew_lucky,
        events.BookLaid: kind._book_laid,
        events.CardsMoved: kind._moved,
        events.CardsReturned: kind._moved,
    }


_READERS = Memo(_readers)


def notes_of(kind: type[_T], view: PlayerView | PublicView) -> _T:
    """Return the notes on a view, reading only what is new since the last call."""
    table = table_of(view)
    notes = table.notes_kept(kind)
    if notes is None:
        earlier, news = table.take_earlier_notes(kind)
        if earlier is None:
            earlier = kind(table.rules, len(table.scores))
        notes = earlier.after(news)
        table.keep_notes(notes)
    return notes


tracker_of = partial(notes_of, Tracker)
