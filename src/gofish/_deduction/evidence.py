"""What one viewer's events prove about the cards that they have not seen.

Cards leave the deck in some order: hand by hand, then from the top of the pond. A place
in that order whose card the viewer did not see is a *slot*, and a set of slots is an
integer with one bit for each. A player holds, of some rank, their slots of that rank
plus what the viewer saw them gain, less what the viewer saw them lose. So every fact
about a rank is a `Limit` on how many of one player's slots so far have it. Where asks
name a card, there are also facts about which slots that card may be in.

Cards that a referee returns are drawn after all the others. Their places follow the
deck's, and are never slots, since everyone saw them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from gofish._model import events
from gofish._model.cards import Card, Rank
from gofish._model.deck import Bits, members
from gofish._model.rules import AskFor, RuleSet, deck_of, draw_may_be_lucky

Slots: TypeAlias = int
Limit: TypeAlias = tuple[int, int]
Hand: TypeAlias = tuple[Slots, tuple[int, ...]]
"""A hand at one moment: its slots, and its balance of each rank, indexed by rank."""
Order: TypeAlias = list[int]
"""A whole deck as it is dealt and drawn: for each place, an index into the cards."""
_AboutAnAsk: TypeAlias = (
    events.Asked | events.Denied | events.HandedOver | events.Challenged
)


class Evidence:
    """The limits that a sequence of events sets."""

    def __init__(
        self, rules: RuleSet, num_players: int, story: Sequence[events.Event]
    ) -> None:
        self.rules, self.deck = rules, deck_of(rules)
        self.names_cards = rules.ask_for is AskFor.CARD
        self.limits: dict[Rank, dict[Slots, Limit]] = {rank: {} for rank in rules.ranks}
        self.allowed = [self.deck.everything] * len(self.deck.cards)
        """For each card, the places that it may have. Only named cards narrow this."""
        self.hands_with_a_pair: dict[Hand, None] = {}
        """Australian hands that could ask, which proves a pair but not which."""
        self.hands_that_asked: Counter[Hand] = Counter()

        self.order: Order = [-1] * len(self.deck.cards)
        """The cards that the viewer saw leave the deck. A slot has -1."""
        self.hidden: Bits = self.deck.everything
        """The other cards, which fill the slots."""
        self.slots: Slots = self.deck.everything
        self.drawn = 0
        """How many cards have left the deck."""
        self.returned: list[Card] = []
        """Every card that has been put under the pond, in order."""
        self.shuffles: list[int] = []
        """What `drawn` was at each shuffle. An order is the one after the last."""
        self.dealt = [slice(0)] * num_players
        self.face_down: list[list[int]] = [[] for _ in range(num_players)]
        """The places of the cards that each seat was dealt or drew, unless lucky."""
        self.seen: Bits = 0
        self.held: list[Bits] = [0] * num_players
        """The cards seen that each seat holds now."""
        self.exposed: dict[tuple[int, Rank], list[Bits]] = defaultdict(list)
        """By seat and rank, each batch of cards first seen as it left the hand."""

        self._slots = [0] * num_players
        self._balance = [[0] * (rules.num_ranks + 1) for _ in range(num_players)]
        self._floor = [row.copy() for row in self._balance]
        self._truthful = [not rules.allow_lying] * num_players
        self._turn = 0
        self._arrived: Bits = 0  # The cards seen in the latest arrival in any hand.
        previous = story[0]
        for event in story:
            self._read(event, previous)
            if not isinstance(event, events.Resigned):
                previous = event
        for seat in range(num_players):
            self._holds_no_book(seat, rules.ranks)
        if not isinstance(story[-1], events.GameEnded):
            self._could_ask(self._turn)

    def hand(self, seat: int) -> Hand:
        """Return a seat's hand as of the last event read."""
        return self._slots[seat], tuple(self._balance[seat])

    def _read(self, event: events.Event, previous: events.Event) -> None:
        match event:
            case events.Asked(player=seat, rank=rank):
                self._holds(seat, rank, self.rules.min_to_ask, self.rules.num_suits)
                self.hands_that_asked[self.hand(seat)] += 1
                if self.names_cards:
                    self._lacks(seat, event)
            case events.TurnStarted():
                self._turn = event.player
            case events.Denied() if self._truthful[event.player]:
                self._lacks(event.player, event)
            case events.Drew():
                self._read_draw(event, previous)
            case events.HandedOver(player=seat):
                self._move(event.cards, seat, event.asker)
                if self.rules.ask_for is AskFor.RANK:
                    self._lacks(seat, event)
            case events.BookLaid(player=seat, book=book):
                self._lose(seat, book.rank, book.cards)
                # Pairs form in order of arrival, and unseen cards come before the seen.
                if self._arrived & self.deck.pack(book.cards):
                    self._holds(seat, book.rank, 0, self._seen_in(seat, book.rank))
            case events.Dealt(player=seat):
                self.dealt[seat] = slice(self.drawn, self.drawn + event.count)
                self._receive(event)
            case events.DrewLucky(player=seat, card=card):
                self._holds_no_book(seat, [card.rank])
                self._take_from_deck(seat, [card])
            case events.Challenged(was_lie=False):
                self._lacks(event.target, event)
            case events.Passed(reason=events.PassReason.NO_PAIR):
                # A card drawn for want of a pair may make one, and they pass anyway.
                if not (
                    isinstance(previous, events.Drew)
                    and previous.reason is events.DrawReason.NO_PAIR
                ):
                    self._holds_no_pair(event.player)
            case events.Passed(reason=events.PassReason.NO_OPPONENT):
                self._could_ask(event.player)
            case events.Resigned():
                self._could_ask(self._turn)
                self._truthful[event.player] = True
            case events.Intervened():
                self._could_ask(self._turn)
            case events.CardsMoved():
                self._move(event.cards, event.player, event.taker)
            case events.CardsReturned():
                self._move(event.cards, event.player, None)
                self.returned += event.cards
            case events.PondShuffled():
                self.shuffles.append(self.drawn)

    def _read_draw(self, draw: events.Drew, previous: events.Event) -> None:
        self._holds_no_book(draw.player, self.rules.ranks)
        if draw.reason is events.DrawReason.NO_PAIR:
            self._holds_no_pair(draw.player)
        self._receive(draw)
        if (
            draw.cards is None
            and self.drawn <= len(self.order)
            and isinstance(previous, events.Denied | events.Challenged)
            and draw_may_be_lucky(self.rules, previous)
        ):
            self._exclude(1 << self.drawn - 1, previous, 0)

    def _receive(self, arrival: events.Dealt | events.Drew) -> None:
        seat, first = arrival.player, self.drawn
        cards: Sequence[Card] | None = arrival.cards
        if cards is None:
            undrawn = len(self.order) - first
            unseen = max(0, min(arrival.count, undrawn))
            self._slots[seat] |= (1 << unseen) - 1 << first
            self.drawn += unseen
            cards = self.returned[unseen - undrawn :][: arrival.count - unseen]
        self._take_from_deck(seat, cards)
        self.face_down[seat] += range(first, self.drawn)

    def _take_from_deck(self, seat: int, cards: Sequence[Card]) -> None:
        for card in cards:
            if self.drawn < len(self.order):
                bit = self.deck.bit[card]
                self.order[self.drawn] = bit.bit_length() - 1
                self.slots ^= 1 << self.drawn
                self.hidden ^= bit
            self.drawn += 1
        self._gain(seat, cards)

    def _move(self, cards: Sequence[Card], giver: int, taker: int | None) -> None:
        """Note that cards went face up from a hand to another, or to the pond."""
        ranks = dict.fromkeys([card.rank for card in cards])
        self._holds_no_book(giver, ranks)
        for rank in ranks:
            self._lose(giver, rank, [card for card in cards if card.rank is rank])
        if taker is not None:
            self._holds_no_book(taker, ranks)
            self._gain(taker, cards)

    def _gain(self, seat: int, cards: Sequence[Card]) -> None:
        for card in cards:
            self._balance[seat][card.rank] += 1
        self._arrived = self.deck.pack(cards)
        self.held[seat] |= self._arrived
        self.seen |= self._arrived

    def _lose(self, seat: int, rank: Rank, cards: Sequence[Card]) -> None:
        lost = self.deck.pack(cards)
        if new := lost & ~self.seen:
            self.exposed[seat, rank].append(new)
            for card in members(new if self.names_cards else 0):
                self.allowed[card] &= self._slots[seat]
        self.seen |= lost
        self.held[seat] &= ~lost
        self._balance[seat][rank] -= len(cards)
        self._holds(seat, rank, self._seen_in(seat, rank), self.rules.num_suits)

    def _seen_in(self, seat: int, rank: Rank) -> int:
        return (self.held[seat] & self.deck.all_of[rank]).bit_count()

    def _lacks(self, seat: int, ask: _AboutAnAsk) -> None:
        self._exclude(self._slots[seat], ask, -self._balance[seat][ask.rank])

    def _exclude(self, slots: Slots, ask: _AboutAnAsk, gone: int) -> None:
        """Note that some slots have nothing that was asked for, but for cards gone."""
        if ask.suit is None:
            self._limit(slots, ask.rank, 0, gone)
        elif card := self.deck.wanted[ask.suit][ask.rank] & ~self.seen:
            self.allowed[card.bit_length() - 1] &= ~slots

    def _could_ask(self, seat: int) -> None:
        if self.rules.min_to_ask > 1:
            self.hands_with_a_pair[self.hand(seat)] = None

    def _holds_no_pair(self, seat: int) -> None:
        for rank in self.rules.ranks:
            self._holds(seat, rank, 0, 1)

    def _holds_no_book(self, seat: int, ranks: Iterable[Rank]) -> None:
        if self._slots[seat]:
            for rank in ranks:
                self._holds(seat, rank, 0, self.rules.book_size - 1)

    def _holds(self, seat: int, rank: Rank, least: int, most: int) -> None:
        balance = self._balance[seat][rank]
        least -= balance
        if least > self._floor[seat][rank]:
            self._floor[seat][rank] = least
        else:
            least = 0  # Fewer slots were known to have as many.
        self._limit(self._slots[seat], rank, least, most - balance)

    def _limit(self, slots: Slots, rank: Rank, least: int, most: int) -> None:
        limits = self.limits[rank]
        old_least, old_most = limits.get(slots) or (0, self.rules.num_suits)
        limits[slots] = (
            least if least > old_least else old_least,
            most if most < old_most else old_most,
        )
