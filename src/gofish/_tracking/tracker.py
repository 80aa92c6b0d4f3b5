"""What the table has shown, as an attentive spectator would note it down.

A `Tracker` reads public events alone, so it also tells a player what the others know of
their own hand. It deduces nothing by elimination: for that there is `Knowledge`, which
is exact and far slower.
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
from gofish._model.rules import FOR_CARD, FOR_RANK, RuleSet, deck_of

_T = TypeVar("_T", bound="Tracker")


class Tracker:
    """The notes on one moment of a game. Get one from `tracker_of`, and only read it.

    Each list has an item for each seat, and each inner list is indexed by rank. So
    ``known[1][Rank.SIX]`` is how many sixes seat 1 is sure to hold. Later trackers
    share the inner lists, so one is copied before it is changed.
    """

    def __init__(self, rules: RuleSet, num_players: int) -> None:
        self.rules = rules
        self.deck = deck_of(rules)
        zero_by_rank = [0] * (rules.num_ranks + 1)

        self.asks = 0
        """How many asks have been made, which is the tracker's clock."""
        self.booked: Bits = 0
        """The cards that have been laid down."""
        self.undrawn = len(self.deck.cards)
        """How many cards have never been in a hand."""
        self.returned: tuple[Card, ...] = ()
        """The cards that the referee has put under those, top first."""
        self.known = [zero_by_rank] * num_players
        """How many cards of each rank a seat is sure to hold."""
        self.known_ranks: list[Bits] = [0] * num_players
        """Every card of the ranks that `known` counts."""
        self.face_up: list[Bits] = [0] * num_players
        """The cards that everyone saw a seat receive, and that it still holds."""
        self.lacking: list[Bits] = [0] * num_players
        """What a seat has said or shown that it lacks, since it last drew unseen."""
        self.received = [0] * num_players
        """How many cards a seat has received that the table had not seen."""
        self.cleared = [zero_by_rank] * num_players
        """What `received` was when the seat last showed that it had none of a rank."""
        self.heard = [zero_by_rank] * num_players
        """The clock when an ask last told of a seat and a rank."""

    def sure_hits(self) -> list[Bits]:
        """Return the cards that an ask of each seat is sure to be answered for."""
        return self.face_up if self.rules.ask_for is FOR_CARD else self.known_ranks

    def partners(self, ranks: Bits) -> Bits:
        """Return the ranks that make books with some others, both as all their cards.

        In Make Ten, all the threes give all the sevens.
        """
        if self.rules.pair_sum is None:
            return ranks
        return self.deck.whole_ranks(self.deck.askable(ranks, 1))

    def after(self, news: Iterable[events.Event]) -> Self:
        """Return the notes after some more events."""
        new = self._copy()
        readers = _READERS[type(self)]
        for event in news:
            if read := readers.get(type(event)):
                read(new, event)
        return new

    def _copy(self) -> Self:
        new = object.__new__(type(self))
        new.rules = self.rules
        new.deck = self.deck
        new.asks = self.asks
        new.booked = self.booked
        new.undrawn = self.undrawn
        new.returned = self.returned
        new.known = self.known.copy()
        new.known_ranks = self.known_ranks.copy()
        new.face_up = self.face_up.copy()
        new.lacking = self.lacking.copy()
        new.received = self.received.copy()
        new.cleared = self.cleared.copy()
        new.heard = self.heard.copy()
        return new

    # Reading each kind of event

    def _asked(self, ask: events.Asked) -> None:
        seat = ask.player
        rank = ask.rank
        self.asks += 1
        self._hears_of(seat, rank)
        self._hears_of(ask.target, rank)

        held = self.deck.partner[rank]
        newly_shown = self.rules.min_to_ask - self.known[seat][held]
        if newly_shown > 0:
            self._reveals(seat, held, newly_shown)
        if held is not rank:
            self._hears_of(seat, held)
            self._has_none(seat, rank)  # It would have made a pair already.
        if ask.suit is not None:
            self._lacks(seat, self.deck.wanted[ask.suit][rank])

    def _denied(self, denial: events.Denied) -> None:
        if denial.suit is None:
            self._has_none(denial.player, denial.rank)
        else:
            self._lacks(denial.player, self.deck.wanted[denial.suit][denial.rank])

    def _challenged(self, challenge: events.Challenged) -> None:
        """Note nothing: the hand-over or the draw that follows tells the result."""

    def _handed_over(self, gift: events.HandedOver) -> None:
        seat = gift.player
        rank = gift.rank
        cards = self.deck.pack(gift.cards)
        self._loses(seat, rank, cards)
        self._gains(gift.asker, rank, cards)
        if self.rules.ask_for is FOR_RANK:
            self._has_none(seat, rank)
        elif self.rules.book_size == 2:  # It would have made a pair already.
            self._has_none(seat, self.deck.partner[rank])

    def _received(self, arrival: events.Dealt | events.Drew) -> None:
        seat = arrival.player
        unseen = arrival.count
        if unseen > self.undrawn:  # The rest are returned cards, which everyone saw.
            seen = unseen - self.undrawn
            unseen = self.undrawn
            self._gains_each(seat, self.returned[:seen])
            self.returned = self.returned[seen:]
        if unseen:
            self._gains_unseen(seat, unseen)

    def _drew_lucky(self, draw: events.DrewLucky) -> None:
        if self.undrawn:
            self.undrawn -= 1
        else:
            self.returned = self.returned[1:]
        self._gains_each(draw.player, [draw.card])

    def _book_laid(self, laid: events.BookLaid) -> None:
        rank = laid.book.rank
        cards = self.deck.pack(laid.book.cards)
        of_rank = cards & self.deck.all_of[rank]
        self._loses(laid.player, rank, of_rank)
        if of_partner := cards & ~of_rank:
            self._loses(laid.player, self.deck.partner[rank], of_partner)
        self.booked |= cards

    def _moved(self, move: events.CardsMoved) -> None:
        self._loses_each(move.player, move.cards)
        self._gains_each(move.taker, move.cards)

    def _put_back(self, move: events.CardsReturned) -> None:
        self._loses_each(move.player, move.cards)
        self.returned += move.cards

    # Noting what an event shows of one seat

    def _gains_unseen(self, seat: int, count: int) -> None:
        self.undrawn -= count
        self.received[seat] += count
        self.lacking[seat] = 0

    def _gains(self, seat: int, rank: Rank, cards: Bits) -> None:
        """Note that a seat takes some cards of one rank, face up."""
        self._add_to_known(seat, rank, cards.bit_count())
        self.face_up[seat] |= cards
        self.lacking[seat] &= ~cards

    def _gains_each(self, seat: int, cards: Iterable[Card]) -> None:
        for card in cards:
            self._gains(seat, card.rank, self.deck.bit[card])

    def _loses(self, seat: int, rank: Rank, cards: Bits) -> None:
        """Note that a seat parts with some cards of one rank, face up."""
        seen = (self.face_up[seat] | cards) & self.deck.all_of[rank]
        newly_shown = seen.bit_count() - self.known[seat][rank]
        if newly_shown > 0:
            self._reveals(seat, rank, newly_shown)
        self._add_to_known(seat, rank, -cards.bit_count())
        self.face_up[seat] &= ~cards

    def _loses_each(self, seat: int, cards: Iterable[Card]) -> None:
        for card in cards:
            self._loses(seat, card.rank, self.deck.bit[card])

    def _reveals(self, seat: int, rank: Rank, count: int) -> None:
        """Note some cards that were in the hand all along."""
        self._add_to_known(seat, rank, count)

    def _add_to_known(self, seat: int, rank: Rank, change: int) -> None:
        known = self.known[seat] = self.known[seat].copy()
        known[rank] += change
        if known[rank]:
            self.known_ranks[seat] |= self.deck.all_of[rank]
        else:
            self.known_ranks[seat] &= ~self.deck.all_of[rank]

    def _has_none(self, seat: int, rank: Rank) -> None:
        cleared = self.cleared[seat] = self.cleared[seat].copy()
        cleared[rank] = self.received[seat]
        self._lacks(seat, self.deck.all_of[rank])

    def _lacks(self, seat: int, cards: Bits) -> None:
        self.lacking[seat] |= cards

    def _hears_of(self, seat: int, rank: Rank) -> None:
        heard = self.heard[seat] = self.heard[seat].copy()
        heard[rank] = self.asks


def _readers(kind: type[Tracker]) -> dict[type, Callable[[Any, Any], None]]:
    """Return the method that reads each event. Other events show no card."""
    return {
        events.Asked: kind._asked,
        events.Denied: kind._denied,
        events.Challenged: kind._challenged,
        events.HandedOver: kind._handed_over,
        events.Dealt: kind._received,
        events.Drew: kind._received,
        events.DrewLucky: kind._drew_lucky,
        events.BookLaid: kind._book_laid,
        events.CardsMoved: kind._moved,
        events.CardsReturned: kind._put_back,
    }


_READERS = Memo(_readers)


def notes_of(kind: type[_T], view: PlayerView | PublicView) -> _T:
    """Return the notes on a view, reading only what is new since the last call."""
    table = table_of(view)
    notes = table.notes_kept(kind)
    if notes is None:
        earlier, news = table.take_earlier_notes(kind)
        if earlier is None:
            earlier = kind(table.rules, view.num_players)
        notes = earlier.after(news)
        table.keep_notes(notes)
    return notes


tracker_of = partial(notes_of, Tracker)
"""Return the `Tracker` of a view."""
