"""What one viewer's events prove about the cards that they have not seen.

Each card that another player received unseen gets a *slot*, numbered in order of
arrival; the cards still in the pond get the slots that remain. A set of slots is an
integer with one bit for each. A player holds, of some rank, their slots of that rank
plus what the viewer saw them gain, less what the viewer saw them lose. So every fact
about a hand is a `Limit` on how many of that player's slots so far have one rank.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

from gofish._model.actions import Action, Ask, Reply
from gofish._model.cards import Card, Rank, Suit
from gofish._model.events import (
    Asked,
    BookLaid,
    Challenged,
    Dealt,
    Denied,
    DrawReason,
    Drew,
    DrewLucky,
    Event,
    GameEnded,
    HandedOver,
    Passed,
    PassReason,
    TurnStarted,
)
from gofish._model.rules import RuleSet

Slots: TypeAlias = int
Limit: TypeAlias = tuple[int, int]
Hand: TypeAlias = tuple[Slots, tuple[int, ...]]
"""A hand at one moment: its slots, and its balance of each rank, indexed by rank."""

MOST = len(Suit)


class Evidence:
    """The limits that a sequence of events sets, and the moves that it records."""

    def __init__(
        self, rules: RuleSet, num_players: int, events: Sequence[Event]
    ) -> None:
        self.rules = rules
        self.limits: dict[Rank, dict[Slots, Limit]] = {rank: {} for rank in rules.ranks}
        self.hands_with_a_pair: set[Hand] = set()
        """Australian hands that could ask, which proves a pair but not which."""
        self.hands_that_asked: Counter[Hand] = Counter()

        self.owners: list[int] = []
        """The seat that received each slot."""
        self.dealt: list[list[Card | int]] = [[] for _ in range(num_players)]
        self.drawn: list[Card | int] = []
        """The cards, or slots, that left the pond, in order."""
        self.seen: set[Card] = set()
        self.seen_arriving: Counter[Rank] = Counter()
        self.exposed: dict[tuple[int, Rank], list[list[Card]]] = defaultdict(list)
        """By seat and rank, each batch of cards first seen as it left the hand."""
        self.actions: list[Action] = []

        self._slots = [0] * num_players
        self._balance = [[0] * (len(Rank) + 1) for _ in range(num_players)]
        self._turn = 0
        self._lucky_rank: Rank | None = None
        for previous, event in pairwise(events):
            self._read(event, previous)
            self._record_action(event, previous)
        for seat in range(num_players):
            self._holds_no_book(seat, rules.ranks)
        if not isinstance(events[-1], Asked | Denied | GameEnded):
            self._could_ask(self._turn)

    def hand(self, seat: int) -> Hand:
        """Return a seat's hand as of the last event read."""
        return self._slots[seat], tuple(self._balance[seat])

    def _read(self, event: Event, previous: Event) -> None:
        rules = self.rules
        match event:
            case Asked(player=seat, rank=rank):
                self._holds(seat, rank, rules.min_to_ask, MOST)
                self.hands_that_asked[self.hand(seat)] += 1
                self._lucky_rank = rank if rules.lucky_draw_continues else None
            case TurnStarted():
                self._turn = event.player
            case Denied() if not rules.allow_lying:
                self._holds(event.player, event.rank, 0, 0)
            case Challenged(was_lie=False):
                self._holds(event.target, event.rank, 0, 0)
                self._lucky_rank = None
            case HandedOver(player=seat, rank=rank):
                self._lose(seat, rank, event.cards)
                self._holds(seat, rank, 0, 0)
                self._gain(event.asker, rank, len(event.cards))
            case BookLaid(book=book):
                self._lose(event.player, book.rank, book.cards)
            case Dealt():
                self.dealt[event.player] += self._arrive(
                    event.player, event.cards, event.count
                )
            case Drew():
                self._read_draw(event)
            case DrewLucky(player=seat, card=card):
                self._holds_no_book(seat, [card.rank])
                self.drawn += self._arrive(seat, [card], 1)
            case Passed(reason=PassReason.NO_PAIR):
                # A card drawn for want of a pair may make one, and they pass anyway.
                if not (
                    isinstance(previous, Drew) and previous.reason is DrawReason.NO_PAIR
                ):
                    self._holds_no_pair(event.player)
            case Passed(reason=PassReason.NO_OPPONENT):
                self._could_ask(event.player)

    def _read_draw(self, draw: Drew) -> None:
        self._holds_no_book(draw.player, self.rules.ranks)
        if draw.reason is DrawReason.NO_PAIR:
            self._holds_no_pair(draw.player)
        self.drawn += self._arrive(draw.player, draw.cards, draw.count)
        if (
            draw.reason is DrawReason.GO_FISH
            and self._lucky_rank
            and draw.cards is None
        ):
            self._limit(1 << len(self.owners) - 1, self._lucky_rank, 0, 0)

    def _record_action(self, event: Event, previous: Event) -> None:
        if isinstance(event, Asked):
            self.actions.append(Ask(event.target, event.rank))
        elif self.rules.allow_lying and isinstance(previous, Asked):
            self.actions.append(Reply.DENY if isinstance(event, Denied) else Reply.GIVE)
        elif self.rules.allow_lying and isinstance(previous, Denied):
            self.actions.append(
                Reply.CHALLENGE if isinstance(event, Challenged) else Reply.FISH
            )

    def _arrive(
        self, seat: int, cards: Sequence[Card] | None, count: int
    ) -> Sequence[Card | int]:
        """Add cards from the deck to a hand; return them or, if unseen, their slots."""
        if cards is None:
            first = len(self.owners)
            self.owners += [seat] * count
            self._slots[seat] |= (1 << count) - 1 << first
            return range(first, first + count)
        for card in cards:
            self.seen.add(card)
            self.seen_arriving[card.rank] += 1
            self._balance[seat][card.rank] += 1
        return cards

    def _gain(self, seat: int, rank: Rank, count: int) -> None:
        self._holds_no_book(seat, [rank])
        self._balance[seat][rank] += count

    def _lose(self, seat: int, rank: Rank, cards: Sequence[Card]) -> None:
        self.exposed[seat, rank].append(
            [card for card in cards if card not in self.seen]
        )
        self.seen.update(cards)
        self._balance[seat][rank] -= len(cards)
        self._holds(seat, rank, 0, MOST)

    def _could_ask(self, seat: int) -> None:
        if self.rules.min_to_ask > 1:
            self.hands_with_a_pair.add(self.hand(seat))

    def _holds_no_pair(self, seat: int) -> None:
        for rank in self.rules.ranks:
            self._holds(seat, rank, 0, 1)

    def _holds_no_book(self, seat: int, ranks: Iterable[Rank]) -> None:
        if self._slots[seat]:
            for rank in ranks:
                self._holds(seat, rank, 0, self.rules.book_size - 1)

    def _holds(self, seat: int, rank: Rank, least: int, most: int) -> None:
        balance = self._balance[seat][rank]
        self._limit(self._slots[seat], rank, least - balance, most - balance)

    def _limit(self, slots: Slots, rank: Rank, least: int, most: int) -> None:
        old_least, old_most = self.limits[rank].get(slots, (0, MOST))
        self.limits[rank][slots] = max(least, old_least), min(most, old_most)
