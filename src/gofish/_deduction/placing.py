"""Give each slot a card, where asks name cards.

Each card may then be in only some slots, and that crosses the limits on ranks, so no
flow can hold both. This search keeps every card in a slot that allows it. While a limit
is broken, it takes a card that could mend it and tries both answers: that the card is
among those slots, and that it is not.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from random import Random
from typing import NamedTuple

from gofish._base.checks import shuffled
from gofish._deduction.choices import Option, first_unmet
from gofish._deduction.evidence import Evidence
from gofish._deduction.matching import Matching
from gofish._deduction.seating import Seating
from gofish._deduction.slots import Order, Slots
from gofish._model.cards import Rank
from gofish._model.deck import Bits, members

PATIENCE = 200
"""The dead ends after which a question is left open."""


class _Need(NamedTuple):
    """That one more of some cards must be in some slots."""

    cards: Bits
    slots: Slots


class Placing:
    """The orders that fit the limits on ranks, and the facts about named cards."""

    def __init__(self, evidence: Evidence, matching: Matching) -> None:
        self._evidence = evidence
        self._matching = matching
        self._limits = [
            Option(rank, slots, least, most)
            for rank in evidence.rules.ranks
            for slots, (least, most) in reversed(matching.limits_on(rank).items())
        ]

    def attempts(self, rng: Random) -> Iterator[Order | None]:
        """Search, yielding each order found and None at each dead end."""
        # An early mistake can take for ever to undo, so start afresh now and then.
        for patience in count(10, step=10):  # pragma: no branch - it never runs out
            start = self._first_seating(rng)
            for tries, found in enumerate(self._search(start, self._limits, rng)):
                yield None if found is None else found.order
                if tries == patience:
                    break
            else:
                return  # Every possibility has been tried.

    def _first_seating(self, rng: Random) -> Seating | None:
        """Seat every card in a slot that allows it, with the right ranks if it can."""
        evidence = self._evidence
        seating = Seating.empty(evidence)
        cards = shuffled(members(evidence.hidden), rng)
        vacant = evidence.slots

        # First keep each card to the slots that a layout gives to its rank.
        if layout := next(self._matching.layouts(rng), None):
            allowed = seating.allowed.copy()
            for card in cards:
                seating.allowed[card] &= layout[evidence.deck.cards[card].rank]
                vacant ^= seating.seat(card, vacant)
            seating.allowed = allowed

        # Then let the cards left over go wherever they are allowed.
        for card in cards:
            if card not in seating.slot_of:
                filled = seating.seat(card, vacant)
                if not filled:
                    return None
                vacant ^= filled
        return seating

    def _search(
        self, start: Seating | None, limits: list[Option], rng: Random
    ) -> Iterator[Seating | None]:
        """Yield each seating found that meets the limits, and None at each dead end."""
        untried = [start]
        while untried:
            seating = untried.pop()
            if seating is None:
                yield None
            elif (need := self._first_need(seating, limits)) is None:
                yield seating
            elif (card := _card_to_move(seating, need, rng)) is None:
                yield None
            else:
                untried.append(seating.narrowed(card, ~need.slots))
                untried.append(seating.narrowed(card, need.slots))

    def _first_need(self, seating: Seating, limits: list[Option]) -> _Need | None:
        """Return what would help to mend a broken limit, or None if none is broken."""
        evidence = self._evidence
        layout = seating.layout
        for rank, slots, least, most in limits:
            held = (layout[rank] & slots).bit_count()
            if held < least:
                return _Need(evidence.hidden_of(rank), slots)
            if held > most:
                return _Need(evidence.hidden_of(rank), ~slots)
        # Here a choice is always about an Australian pair, which any card may complete.
        if choice := first_unmet(self._matching.choices, layout):
            return _Need(evidence.hidden, choice[0].slots)
        return None

    def may_have_exactly(self, rank: Rank, slots: Slots, number: int) -> bool:
        """Return False if it is sure that some slots lack this number of a rank."""
        for seating in self._witnesses:
            if (seating.layout[rank] & slots).bit_count() == number:
                return True
        claim = Option(rank, slots, number, number)
        return self._may_find(self._witnesses[0], [claim, *self._limits_from(rank)])

    def may_hold(self, card: int, slots: Slots) -> bool:
        """Return False if a hidden card is surely in none of some slots."""
        if any(seating.slot_of[card] & slots for seating in self._witnesses):
            return True
        start = self._witnesses[0].narrowed(card, slots)
        rank = self._evidence.deck.cards[card].rank
        return self._may_find(start, self._limits_from(rank))

    def _limits_from(self, rank: Rank) -> list[Option]:
        """Return the limits with one rank's first, to keep a proof about it short."""
        return sorted(self._limits, key=lambda limit: limit.rank is not rank)

    def _may_find(self, start: Seating | None, limits: list[Option]) -> bool:
        for dead_ends, found in enumerate(self._search(start, limits, Random(0))):
            if found is not None:
                self._witnesses.append(found)
                return True
            if dead_ends == PATIENCE:
                return True
        return False

    @cached_property
    def _witnesses(self) -> list[Seating]:
        """Seatings that are known to fit. The first has no card narrowed."""
        order = next(filter(None, self.attempts(Random(0))))
        return [Seating.of(self._evidence, order)]


def _card_to_move(seating: Seating, need: _Need, rng: Random) -> int | None:
    """Choose a card that is outside the slots in need, but is allowed in them."""
    movable = [
        card
        for card in members(need.cards)
        if seating.allowed[card] & need.slots and not seating.slot_of[card] & need.slots
    ]

    def other_places(card: int) -> float:
        return (seating.allowed[card] & ~need.slots).bit_count() * rng.random()

    # A card with few other places to go is the likeliest to belong here.
    return min(movable, key=other_places, default=None)
