"""What one viewer's events prove about the cards that they have not seen.

Every fact about a rank becomes a limit on one player's slots so far: see `slots`. Where
asks name a card, there are also facts about which slots that card may be in.

Cards that a referee returns are drawn after all the others. Their places follow the
deck's, and are never slots, since everyone saw them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from gofish._deduction.slots import Hand, Limit, Order, Slots
from gofish._model import events
from gofish._model.cards import Book, Card, Rank
from gofish._model.deck import Bits, index_of, members
from gofish._model.rules import AskFor, RuleSet, deck_of, draw_may_be_lucky

_AboutAnAsk: TypeAlias = (
    events.Asked | events.Denied | events.HandedOver | events.Challenged
)


class Evidence:
    """The limits that a sequence of events sets."""

    def __init__(
        self, rules: RuleSet, num_players: int, story: Sequence[events.Event]
    ) -> None:
        self.rules = rules
        self.deck = deck = deck_of(rules)
        self.seats = range(num_players)
        self.names_cards = rules.ask_for is AskFor.CARD

        self.limits: dict[Rank, dict[Slots, Limit]] = {rank: {} for rank in rules.ranks}
        self.allowed: list[Slots] = [deck.everything] * len(deck.cards)
        """For each card, the places that it may have. Only named cards narrow this."""
        self.hands_with_a_pair: dict[Hand, None] = {}
        """Australian hands that could ask, which proves a pair but not which."""
        self.hands_at_rest: dict[Hand, None] = {}
        """Under `pair_sum`, hands that cannot have had two partners in them."""
        self.hands_that_asked: Counter[Hand] = Counter()

        self.order: Order = [-1] * len(deck.cards)
        """The cards that the viewer saw leave the deck. A slot has -1."""
        self.hidden: Bits = deck.everything
        """The other cards, which fill the slots."""
        self.slots: Slots = deck.everything
        self.drawn = 0
        """How many cards have left the deck."""
        self.returned: list[Card] = []
        """Every card that has been put under the pond, in order."""
        self.shuffles: list[int] = []
        """What `drawn` was at each shuffle. An order is the one after the last."""
        self.dealt = [slice(0)] * num_players
        """The places of the cards that each seat was dealt."""
        self.face_down: list[list[int]] = [[] for _ in self.seats]
        """The places of the cards that each seat was dealt or drew, unless lucky."""
        self.seen: Bits = 0
        """Every card that the viewer has seen, at any time."""
        self.held: list[Bits] = [0] * num_players
        """The cards seen that each seat holds now."""
        self.exposed: dict[tuple[int, Rank], list[Bits]] = defaultdict(list)
        """By seat and rank, each batch of cards first seen as it left the hand."""

        self._slots = [0] * num_players
        self._balance = [[0] * (rules.num_ranks + 1) for _ in self.seats]
        self._floor = [[0] * (rules.num_ranks + 1) for _ in self.seats]
        self._truthful = [not rules.allow_lying] * num_players
        self._turn = 0
        self._arrived: Sequence[Card] = ()  # The cards seen in the latest arrival.
        self._read_story(story)

    def hand(self, seat: int) -> Hand:
        """Return a seat's hand as of the last event read."""
        return Hand(seat, self._slots[seat], tuple(self._balance[seat]))

    def seen_in(self, seat: int, rank: Rank) -> int:
        """Return how many cards of a rank the viewer has seen, in a seat's hand now."""
        return (self.held[seat] & self.deck.all_of[rank]).bit_count()

    def hidden_of(self, rank: Rank) -> Bits:
        """Return the cards of a rank that fill slots."""
        return self.hidden & self.deck.all_of[rank]

    # What each event proves

    def _read_story(self, story: Sequence[events.Event]) -> None:
        previous = story[0]
        for event in story:
            self._read(event, previous)
            if not isinstance(event, events.Resigned):
                previous = event
        for seat in self.seats:
            self._note_no_book(seat, self.rules.ranks)
        if not isinstance(story[-1], events.GameEnded):
            self._note_could_ask(self._turn)

    def _read(self, event: events.Event, previous: events.Event) -> None:
        """Note what one event proves. The commonest kinds come first."""
        match event:
            case events.Asked():
                self._read_ask(event)
            case events.TurnStarted():
                self._turn = event.player
            case events.Denied() if self._truthful[event.player]:
                self._note_lacks(event.player, event)
            case events.Drew():
                self._read_draw(event, previous)
            case events.HandedOver():
                self._move(event.cards, event.player, event.asker)
                if self.rules.ask_for is AskFor.RANK:  # They gave all that they had.
                    self._note_lacks(event.player, event)
            case events.BookLaid():
                self._read_book(event.player, event.book)
            case events.Dealt():
                self.dealt[event.player] = slice(self.drawn, self.drawn + event.count)
                self._receive(event)
            case events.DrewLucky():
                # Before this draw they had no book, or they would have laid it down.
                self._note_no_book(event.player, [event.card.rank])
                self._take_from_deck(event.player, [event.card])
            case events.Challenged(was_lie=False):
                self._note_lacks(event.target, event)
            case events.Passed(reason=events.PassReason.NO_PAIR):
                # A card that they have just drawn may have made a pair. They pass
                # anyway, so such a pass proves nothing.
                if not _is_draw_for_a_pair(previous):
                    self._note_no_pair(event.player)
            case events.Passed(reason=events.PassReason.NO_OPPONENT):
                self._note_could_ask(event.player)
            case events.Resigned():
                self._note_could_ask(self._turn)  # The game was waiting for them.
                self._truthful[event.player] = True  # The engine now answers for them.
            case events.Intervened():
                self._note_could_ask(self._turn)  # The game was waiting for them.
            case events.CardsMoved():
                self._move(event.cards, event.player, event.taker)
            case events.CardsReturned():
                self._move(event.cards, event.player, None)
                self.returned += event.cards
            case events.PondShuffled():
                self.shuffles.append(self.drawn)

    def _read_ask(self, ask: events.Asked) -> None:
        seat = ask.player
        partner = self.deck.partner[ask.rank]
        self._note_holds(seat, partner, self.rules.min_to_ask, self.rules.num_suits)
        self.hands_that_asked[self.hand(seat)] += 1
        if self.names_cards or partner is not ask.rank:
            self._note_lacks(seat, ask)

    def _read_draw(self, draw: events.Drew, previous: events.Event) -> None:
        self._note_no_book(draw.player, self.rules.ranks)
        if draw.reason is events.DrawReason.NO_PAIR:
            self._note_no_pair(draw.player)
        self._receive(draw)
        is_a_slot = draw.cards is None and self.drawn <= len(self.order)
        if (
            is_a_slot
            and isinstance(previous, events.Denied | events.Challenged)
            and draw_may_be_lucky(self.rules, previous)
        ):
            # Had it been what they asked for, they would have shown it.
            self._exclude(1 << (self.drawn - 1), previous, gone=0)

    def _read_book(self, seat: int, book: Book) -> None:
        self._lose(seat, book.cards)
        # In an arrival, any unseen cards come first. So if a seen card completed this
        # book, no unseen card of its rank is left: it would have been used instead.
        for card in reversed(self._arrived):
            if card in book.cards:
                self._note_holds(seat, card.rank, 0, self.seen_in(seat, card.rank))
                break

    # Cards that move

    def _receive(self, arrival: events.Dealt | events.Drew) -> None:
        seat = arrival.player
        first_place = self.drawn
        if arrival.cards is not None:
            self._take_from_deck(seat, arrival.cards)
        else:
            # They get new slots while any are left, and then returned cards.
            slots_left = max(0, len(self.order) - self.drawn)
            new_slots = min(arrival.count, slots_left)
            self._slots[seat] |= ((1 << new_slots) - 1) << first_place
            self.drawn += new_slots
            self._take_from_deck(seat, self._next_returned(arrival.count - new_slots))
        self.face_down[seat] += range(first_place, self.drawn)

    def _next_returned(self, count: int) -> list[Card]:
        drawn_again = max(0, self.drawn - len(self.order))
        return self.returned[drawn_again : drawn_again + count]

    def _take_from_deck(self, seat: int, cards: Sequence[Card]) -> None:
        """Note that the viewer saw some cards go from the deck to a hand."""
        for card in cards:
            if self.drawn < len(self.order):
                bit = self.deck.bit[card]
                self.order[self.drawn] = index_of(bit)
                self.slots ^= 1 << self.drawn
                self.hidden ^= bit
            self.drawn += 1
        self._gain(seat, cards)

    def _move(self, cards: Sequence[Card], giver: int, taker: int | None) -> None:
        """Note that cards went face up from a hand to another, or to the pond."""
        ranks = dict.fromkeys([card.rank for card in cards])
        self._note_no_book(giver, ranks)
        self._lose(giver, cards)
        if taker is not None:
            self._note_no_book(taker, ranks)
            self._gain(taker, cards)

    def _gain(self, seat: int, cards: Sequence[Card]) -> None:
        for card in cards:
            self._balance[seat][card.rank] += 1
        gained = self.deck.pack(cards)
        self.held[seat] |= gained
        self.seen |= gained
        self._arrived = cards

    def _lose(self, seat: int, cards: Sequence[Card]) -> None:
        lost = self.deck.pack(cards)
        first_seen = lost & ~self.seen
        self.seen |= lost
        self.held[seat] &= ~lost
        if self.names_cards:
            for card in members(first_seen):
                self.allowed[card] &= self._slots[seat]
        for rank in dict.fromkeys([card.rank for card in cards]):
            of_rank = self.deck.all_of[rank]
            if first_seen & of_rank:
                self.exposed[seat, rank].append(first_seen & of_rank)
            self._balance[seat][rank] -= (lost & of_rank).bit_count()
            self._note_holds(seat, rank, self.seen_in(seat, rank), self.rules.num_suits)

    # Facts about a hand, as it is now

    def _note_lacks(self, seat: int, ask: _AboutAnAsk) -> None:
        self._exclude(self._slots[seat], ask, gone=-self._balance[seat][ask.rank])

    def _exclude(self, slots: Slots, ask: _AboutAnAsk, gone: int) -> None:
        """Note that some slots have nothing that was asked for, but for cards gone."""
        if ask.suit is None:
            self._limit(slots, ask.rank, 0, gone)
            return
        card = self.deck.wanted[ask.suit][ask.rank]
        if not card & self.seen:
            self.allowed[index_of(card)] &= ~slots

    def _note_could_ask(self, seat: int) -> None:
        """Note that a seat had a legal ask. In Australian Go Fish, that is a pair."""
        if self.rules.min_to_ask > 1:
            self.hands_with_a_pair[self.hand(seat)] = None

    def _note_no_pair(self, seat: int) -> None:
        for rank in self.rules.ranks:
            self._note_holds(seat, rank, 0, 1)

    def _note_no_book(self, seat: int, ranks: Iterable[Rank]) -> None:
        if not self._slots[seat]:
            return
        if self.rules.pair_sum is not None:
            self.hands_at_rest[self.hand(seat)] = None
            # Only a rank that is its own partner makes a book by itself.
            ranks = [rank for rank in ranks if self.deck.partner[rank] is rank]
        most = self.rules.book_size - 1
        for rank in ranks:
            self._note_holds(seat, rank, 0, most)

    def _note_holds(self, seat: int, rank: Rank, least: int, most: int) -> None:
        """Note that a seat holds from `least` to `most` cards of a rank."""
        balance = self._balance[seat][rank]
        least_in_slots = least - balance
        if least_in_slots > self._floor[seat][rank]:
            self._floor[seat][rank] = least_in_slots
        else:
            least_in_slots = 0  # An earlier limit, on some of these slots, implies it.
        self._limit(self._slots[seat], rank, least_in_slots, most - balance)

    def _limit(self, slots: Slots, rank: Rank, least: int, most: int) -> None:
        """Tighten the limit on some slots. Calling `max` and `min` would be slow."""
        limits = self.limits[rank]
        old_least, old_most = limits.get(slots) or (0, self.rules.num_suits)
        limits[slots] = (
            least if least > old_least else old_least,
            most if most < old_most else old_most,
        )


def _is_draw_for_a_pair(event: events.Event) -> bool:
    return isinstance(event, events.Drew) and event.reason is events.DrawReason.NO_PAIR
