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
    """The tracker's notes, and more.

    A card in a hand is *unknown* if `known` does not count it. Say that Bo denies
    sevens with two unknown cards, and later draws a third. His `ruled_out` is then
    ``(sevens, sevens, 0)``: only the newest card can be a seven.
    """

    def __init__(self, rules: RuleSet, num_players: int) -> None:
        super().__init__(rules, num_players)
        self.ruled_out: list[tuple[Bits, ...]] = [()] * num_players
        """What each of a seat's unknown cards cannot be, oldest card first.

        This is a good guess: a card that comes to light is taken to be the oldest that
        fits, and a denial is taken on trust.
        """
        self.unlikely: list[tuple[Bits, ...]] = [()] * num_players
        """For the same cards, the ranks that would have given the seat a sure hit.

        The seat guessed instead, so it probably did not hold them.
        """
        self.careless: frozenset[int] = frozenset()
        """The seats that have guessed when the whole table could see a sure hit."""
        self.secretive: frozenset[int] = frozenset()
        """The seats that have turned out to hold a card that seemed unlikely."""
        self._lucky: Bits = 0
        """The cards that would be shown if they were fished now."""

    @override
    def _copy(self) -> Self:
        new = super()._copy()
        new.ruled_out = self.ruled_out.copy()
        new.unlikely = self.unlikely.copy()
        new.careless = self.careless
        new.secretive = self.secretive
        new._lucky = self._lucky
        return new

    @override
    def _asked(self, ask: Asked) -> None:
        wanted = self.deck.wanted[ask.suit][ask.rank]
        if not self.sure_hits()[ask.target] & wanted:
            self._guessed(ask.player, ask.rank)
        super()._asked(ask)

    def _guessed(self, seat: int, rank: Rank) -> None:
        """Note the sure hits that a seat has let go by."""
        in_sight = 0
        for other, cards in enumerate(self.sure_hits()):
            if other != seat:
                in_sight |= cards
        if not in_sight:
            return
        surely_wanted = self.partners(self.known_ranks[seat]) | self.deck.all_of[rank]
        if in_sight & surely_wanted:
            self.careless |= {seat}
        if self.rules.min_to_ask == 1:
            unused = self.partners(self.deck.whole_ranks(in_sight))
            self.unlikely[seat] = _each_with(self.unlikely[seat], unused)

    @override
    def _denied(self, denial: Denied) -> None:
        super()._denied(denial)
        if draw_may_be_lucky(self.rules, denial):
            self._lucky = self.deck.wanted[denial.suit][denial.rank]

    @override
    def _challenged(self, challenge: Challenged) -> None:
        self._lucky = 0  # No draw is lucky after a challenge.

    @override
    def _gains_unseen(self, seat: int, count: int) -> None:
        super()._gains_unseen(seat, count)
        self.ruled_out[seat] += (self._lucky,) * count
        self.unlikely[seat] += (0,) * count
        self._lucky = 0

    @override
    def _gains(self, seat: int, rank: Rank, cards: Bits) -> None:
        super()._gains(seat, rank, cards)
        self._lucky = 0

    @override
    def _reveals(self, seat: int, rank: Rank, count: int) -> None:
        super()._reveals(seat, rank, count)
        cards = self.deck.all_of[rank]
        for _ in range(count):
            place = self._oldest_likely(seat, cards)
            if place is None:
                self.secretive |= {seat}
                place = self._oldest_possible(seat, cards)
            self.ruled_out[seat] = _without(self.ruled_out[seat], place)
            self.unlikely[seat] = _without(self.unlikely[seat], place)

    def _oldest_likely(self, seat: int, cards: Bits) -> int | None:
        """Return the place of the oldest unknown card that may well be one of these."""
        for place, ruled_out in enumerate(self.ruled_out[seat]):
            if cards & ~ruled_out and cards & ~self.unlikely[seat][place]:
                return place
        return None

    def _oldest_possible(self, seat: int, cards: Bits) -> int:
        """Return the place of the oldest unknown card that can be one of these."""
        for place, ruled_out in enumerate(self.ruled_out[seat]):
            if cards & ~ruled_out:
                return place
        return 0  # After a lie, no card may seem to fit.

    @override
    def _lacks(self, seat: int, cards: Bits) -> None:
        super()._lacks(seat, cards)
        self.ruled_out[seat] = _each_with(self.ruled_out[seat], cards)


def _each_with(sets: tuple[Bits, ...], cards: Bits) -> tuple[Bits, ...]:
    """Return some sets, with the same cards added to each."""
    return tuple([each | cards for each in sets])


def _without(sets: tuple[Bits, ...], place: int) -> tuple[Bits, ...]:
    return sets[:place] + sets[place + 1 :]


hunches_of = partial(notes_of, Hunches)
"""Return the `Hunches` of a view."""
