"""What a sharp spectator suspects: about cards that nobody has seen, and about players.

None of it is certain. Only the expert reads it, so other readers do not pay for it.
"""

from functools import partial
from typing import Self

from typing_extensions import override

from gofish._model.cards import Rank
from gofish._model.deck import Bits
from gofish._model.events import Asked, Challenged, Denied
from gofish._model.rules import RuleSet, draw_may_be_lucky
from gofish._tracking.tracker import Tracker, notes_of


class Hunches(Tracker):
    """The tracker's notes, and more."""

    def __init__(self, rules: RuleSet, num_players: int) -> None:
        super().__init__(rules, num_players)
        self.unknown: list[tuple[Bits, ...]] = [()] * num_players
        """The cards not counted in `known`, oldest first, as what each cannot be.

        This is a good guess: a card that comes to light is taken to be the oldest that
        fits, and a denial is taken on trust.
        """
        self.unlikely: list[tuple[Bits, ...]] = [()] * num_players
        """For the same cards, the ranks in plain sight that the seat did not go for."""
        self.careless: frozenset[int] = frozenset()
        """The seats that have guessed when the whole table could see a sure hit."""
        self.secretive: frozenset[int] = frozenset()
        """The seats that have turned out to hold a rank that they did not go for."""
        self._unlucky: Bits = 0  # What the next card fished cannot be.

    @override
    def _copy(self) -> Self:
        new = super()._copy()
        new.unknown, new.unlikely = [*self.unknown], [*self.unlikely]
        new.careless, new.secretive, new._unlucky = (
            self.careless,
            self.secretive,
            self._unlucky,
        )
        return new

    @override
    def _asked(self, ask: Asked) -> None:
        hits = self.sure_hits()
        if not hits[ask.target] & self.deck.wanted[ask.suit][ask.rank]:
            self._guessed(ask.player, ask.rank, hits)
        super()._asked(ask)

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

    @override
    def _denied(self, denial: Denied) -> None:
        super()._denied(denial)
        cards = self.deck.wanted[denial.suit][denial.rank]
        self._unlucky = cards if draw_may_be_lucky(self.rules, denial) else 0

    @override
    def _challenged(self, challenge: Challenged) -> None:
        self._unlucky *= draw_may_be_lucky(self.rules, challenge)

    @override
    def _gains_unseen(self, seat: int, count: int) -> None:
        super()._gains_unseen(seat, count)
        self.unknown[seat] += (self._unlucky,) * count
        self.unlikely[seat] += (0,) * count
        self._unlucky = 0

    @override
    def _gains(self, seat: int, rank: Rank, cards: Bits) -> None:
        super()._gains(seat, rank, cards)
        self._unlucky = 0

    @override
    def _reveals(self, seat: int, rank: Rank, count: int) -> None:
        super()._reveals(seat, rank, count)
        for _ in range(count):
            place = self._likeliest(seat, self.deck.all_of[rank])
            for column in self.unknown, self.unlikely:
                column[seat] = column[seat][:place] + column[seat][place + 1 :]

    def _likeliest(self, seat: int, cards: Bits) -> int:
        """Return which unknown card to take for one of these: the oldest that fits."""
        fitting = None
        for place, never in enumerate(self.unknown[seat]):
            if cards & ~never:
                if cards & ~self.unlikely[seat][place]:
                    return place
                fitting = place if fitting is None else fitting
        self.secretive |= {seat}
        return fitting or 0  # After a lie, no card may seem to fit.

    @override
    def _lacks(self, seat: int, cards: Bits) -> None:
        self.lacking[seat] |= cards
        self.unknown[seat] = tuple([never | cards for never in self.unknown[seat]])


hunches_of = partial(notes_of, Hunches)
