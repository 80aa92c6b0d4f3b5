"""The expert's card counting: quick, and close enough to choose an ask by.

`Notes` are built from public events alone, so they also tell the expert what the table
knows about its own hand. They pin each card that comes to light on the oldest unseen
card that it could be. That can lose a deduction that `Knowledge` would make, but is
a hundred times quicker than its probabilities.
"""

from collections.abc import Iterable

from gofish._model.cards import Rank, Suit
from gofish._model.rules import RuleSet
from gofish.events import (
    Asked,
    BookLaid,
    Dealt,
    Denied,
    DrawReason,
    Drew,
    DrewLucky,
    Event,
    HandedOver,
)


class Notes:
    """What a careful spectator would have written down."""

    def __init__(
        self, rules: RuleSet, num_players: int, events: Iterable[Event]
    ) -> None:
        self._rules = rules
        self._missed: set[Rank] = set()
        self.in_play = dict.fromkeys(rules.ranks, len(Suit))
        """How many cards of each rank are not yet in a book."""
        self.known = [dict.fromkeys(rules.ranks, 0) for _ in range(num_players)]
        """How many cards of each rank each seat is sure to hold."""
        self.unknown: list[list[set[Rank]]] = [[] for _ in range(num_players)]
        """Each seat's other cards, oldest first, as the ranks that each cannot be."""
        self.careless: set[int] = set()
        """The seats that have guessed when the whole table could see a sure hit."""
        self.read(events)

    def read(self, events: Iterable[Event]) -> None:
        """Take in what happened next."""
        for event in events:
            match event:
                case Asked():
                    if self._overlooks_a_hit(event):
                        self.careless.add(event.player)
                    self._shows(event.player, event.rank, self._rules.min_to_ask)
                case Denied():
                    self._has_no_more(event.player, event.rank)
                    self._missed = (
                        {event.rank} if self._rules.lucky_draw_continues else set()
                    )
                case Drew(reason=DrawReason.GO_FISH):
                    self.unknown[event.player].append(self._missed)
                case HandedOver():
                    self._loses(event.player, event.rank, len(event.cards))
                    self._has_no_more(event.player, event.rank)
                    self.known[event.asker][event.rank] += len(event.cards)
                case BookLaid(book=book):
                    self._loses(event.player, book.rank, len(book.cards))
                    self.in_play[book.rank] -= len(book.cards)
                case DrewLucky():
                    self.known[event.player][event.card.rank] += 1
                case Dealt() | Drew():
                    self.unknown[event.player] += [set() for _ in range(event.count)]

    def _overlooks_a_hit(self, ask: Asked) -> bool:
        return not self.known[ask.target][ask.rank] and any(
            known[rank]
            for rank, count in self.known[ask.player].items()
            if count >= self._rules.min_to_ask
            for seat, known in enumerate(self.known)
            if seat != ask.player
        )

    def _shows(self, seat: int, rank: Rank, count: int) -> None:
        unknown = self.unknown[seat]
        while self.known[seat][rank] < count:
            # After a lie, no card may seem to fit; then the oldest will do.
            del unknown[
                next((i for i, never in enumerate(unknown) if rank not in never), 0)
            ]
            self.known[seat][rank] += 1

    def _loses(self, seat: int, rank: Rank, count: int) -> None:
        self._shows(seat, rank, count)
        self.known[seat][rank] -= count

    def _has_no_more(self, seat: int, rank: Rank) -> None:
        for never in self.unknown[seat]:
            never.add(rank)

    def whereabouts(
        self,
        viewer: int,
        loose: dict[Rank, int],
        pond_size: int,
        rank_choices: Iterable[Rank],
    ) -> dict[Rank, list[float]]:
        """Return, for some ranks, the chance that a loose card is in each other hand.

        `loose` counts the cards of each rank that the viewer cannot place. A card that
        cannot be much else is the more likely to be one of them.
        """
        total = sum(loose.values())
        cards = [
            (seat, never, 1 / max(1, total - sum([loose[rank] for rank in never])))
            for seat, unknown in enumerate(self.unknown)
            if seat != viewer
            for never in unknown
        ]
        chances = {}
        for rank in rank_choices:
            room = [0.0] * len(self.unknown)
            for seat, never, weight in cards:
                if rank not in never:
                    room[seat] += weight
            everywhere = sum(room) + pond_size / max(1, total)
            chances[rank] = [part and part / everywhere for part in room]
        return chances
