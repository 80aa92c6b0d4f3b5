"""Give each slot a card, where asks name cards.

Each card may then be in only some slots, and that crosses the limits on ranks, so no
flow can hold both. This search keeps every card in a slot that allows it. While a limit
is broken, it takes a card that could mend it and tries both answers: that the card is
among those slots, and that it is not.
"""

from collections.abc import Iterator
from random import Random
from typing import TypeAlias

import attrs

from gofish._base.checks import shuffled
from gofish._deduction.evidence import Evidence, Order, Slots
from gofish._deduction.matching import (
    Layout,
    Matching,
    hand_lacking_its_pair,
    layout_of,
)
from gofish._model.cards import Rank
from gofish._model.deck import members

_Limits: TypeAlias = dict[Rank, list[tuple[Slots, int, int]]]

PATIENCE = 200
"""The dead ends after which a question is left open."""


@attrs.define
class _Trial:
    """An order in which every card has a slot that it is allowed."""

    evidence: Evidence
    allowed: list[Slots]
    order: Order
    places: dict[int, Slots]
    layout: Layout

    def narrowed(self, card: int, slots: Slots) -> "_Trial | None":
        """Return a copy with a card confined to some slots, if there is room."""
        new = _Trial(
            self.evidence,
            self.allowed.copy(),
            self.order.copy(),
            self.places.copy(),
            self.layout.copy(),
        )
        new.allowed[card] &= slots
        if self.places[card] & slots:
            return new
        return new if new.seat(card, new.lift(card)) else None

    def lift(self, card: int) -> Slots:
        """Take a card out, and return its slot."""
        slot = self.places.pop(card)
        self.layout[self.evidence.deck.cards[card].rank] ^= slot
        return slot

    def seat(self, card: int, vacant: Slots) -> Slots:
        """Put a card in, moving as few others as will do; return the slot filled."""
        pushed_by: dict[int, int | None] = {card: None}
        queue, tried = [card], 0
        last = card if self.allowed[card] & vacant else None
        for pusher in queue:
            if last is not None:
                break
            for slot in members(self.allowed[pusher] & ~tried):
                pushed_by[other := self.order[slot]] = pusher
                queue.append(other)
                if self.allowed[other] & vacant:
                    last = other
                    break
            tried |= self.allowed[pusher]
        filled = 0 if last is None else self.allowed[last] & vacant
        slot = filled = filled & -filled
        while last is not None:
            freed = self.lift(last) if last in self.places else 0
            self.places[last], self.order[slot.bit_length() - 1] = slot, last
            self.layout[self.evidence.deck.cards[last].rank] |= slot
            slot, last = freed, pushed_by[last]
        return filled


class Placing:
    """The orders that fit the limits on ranks, and the facts about named cards."""

    def __init__(self, evidence: Evidence, matching: Matching) -> None:
        self._evidence, self._matching = evidence, matching
        self._limits: _Limits = {
            rank: [(slots, *matching.limits[node]) for slots, node in tree.items()][
                ::-1
            ]
            for rank, tree in matching.trees.items()
        }
        self._witnesses: list[_Trial] = []

    def attempts(self, rng: Random) -> Iterator[Order | None]:
        """Search, yielding each order found and None at each dead end."""
        # An early mistake can take for ever to undo, so start afresh now and then.
        patience = 0
        while True:
            patience += 10
            start = self._first_trial(next(self._matching.attempts(rng), None), rng)
            for tries, found in enumerate(self._search(start, self._limits, rng)):
                yield None if found is None else found.order
                if tries == patience:
                    break
            else:
                return

    def _first_trial(self, ranked: Order | None, rng: Random) -> _Trial | None:
        """Place every card, in a slot that an order gives its rank if it can."""
        evidence = self._evidence
        allowed = [slots & evidence.slots for slots in evidence.allowed]
        blank = [0] * (evidence.rules.num_ranks + 1)
        trial = _Trial(evidence, allowed, evidence.order.copy(), {}, blank)
        vacant = evidence.slots
        layout = layout_of(evidence, ranked) if ranked else blank.copy()
        cards = shuffled(members(evidence.hidden), rng)
        left_over = []
        for card in cards:
            mates = layout[evidence.deck.cards[card].rank]
            allowed[card], everywhere = allowed[card] & mates, allowed[card]
            left_over.append((card, everywhere))
            vacant ^= trial.seat(card, vacant)
        for card, everywhere in left_over:
            allowed[card] = everywhere
        for card in cards:
            if card not in trial.places:
                if not (filled := trial.seat(card, vacant)):
                    return None
                vacant ^= filled
        return trial

    def _search(
        self, start: _Trial | None, limits: _Limits, rng: Random
    ) -> Iterator[_Trial | None]:
        stack = [start]
        while stack:
            trial = stack.pop()
            if trial is None:
                yield None
            elif (broken := self._broken(trial, limits)) is None:
                yield trial
            elif movable := [c for c in broken[0] if trial.allowed[c] & broken[1]]:
                # A card with few places to go is the likeliest to belong here.
                allowed, slots = trial.allowed, broken[1]
                card = min(
                    movable,
                    key=lambda c: (allowed[c] & ~slots).bit_count() * rng.random(),
                )
                stack += trial.narrowed(card, ~slots), trial.narrowed(card, slots)
            else:
                yield None

    def _broken(self, trial: _Trial, limits: _Limits) -> tuple[list[int], Slots] | None:
        """Return some cards of which one must move, and where to, if any must."""
        evidence = self._evidence
        for rank, of_rank in limits.items():
            held = trial.layout[rank]
            for slots, least, most in of_rank:
                if not least <= (number := (held & slots).bit_count()) <= most:
                    cards = evidence.hidden & evidence.deck.all_of[rank]
                    return self._outside(
                        trial, cards, slots if number < least else ~slots
                    )
        if hand := hand_lacking_its_pair(evidence, trial.layout):
            return self._outside(trial, evidence.hidden, hand[0])
        return None

    @staticmethod
    def _outside(trial: _Trial, cards: int, slots: Slots) -> tuple[list[int], Slots]:
        return [c for c in members(cards) if not trial.places[c] & slots], slots

    def may_have(self, rank: Rank, slots: Slots, least: int, most: int) -> bool:
        """Return False if some slots surely have too few, or too many, of a rank."""
        if any(
            least <= (trial.layout[rank] & slots).bit_count() <= most
            for trial in self._known()
        ):
            return True
        return self._may_find(self._known()[0], rank, [(slots, least, most)])

    def may_hold(self, card: int, slots: Slots) -> bool:
        """Return False if a hidden card is surely in none of some slots."""
        if any(trial.places[card] & slots for trial in self._known()):
            return True
        rank = self._evidence.deck.cards[card].rank
        return self._may_find(self._known()[0].narrowed(card, slots), rank, [])

    def _may_find(
        self, start: _Trial | None, rank: Rank, more: list[tuple[Slots, int, int]]
    ) -> bool:
        # With the rank in question first, a proof about it alone is short.
        limits = {rank: more} | self._limits | {rank: more + self._limits[rank]}
        for dead_ends, found in enumerate(self._search(start, limits, Random(0))):
            if found:
                self._witnesses.append(found)
            if found or dead_ends == PATIENCE:
                return True
        return False

    def _known(self) -> list[_Trial]:
        """Return trials that fit. The first has no card narrowed, to start from."""
        if not self._witnesses:
            evidence = self._evidence
            order = next(filter(None, self.attempts(Random(0))))
            allowed = [slots & evidence.slots for slots in evidence.allowed]
            places = {order[slot]: 1 << slot for slot in members(evidence.slots)}
            layout = layout_of(evidence, order)
            self._witnesses.append(_Trial(evidence, allowed, order, places, layout))
        return self._witnesses
