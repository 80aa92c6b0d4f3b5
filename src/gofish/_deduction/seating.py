"""A slot for every hidden card, among the slots that the card is allowed.

Cards are indexes into the deck. The limits on ranks are for `placing` to meet.
"""

from __future__ import annotations

import attrs

from gofish._deduction.evidence import Evidence
from gofish._deduction.slots import Layout, Order, Slots
from gofish._model.deck import index_of, lowest, members


@attrs.define
class Seating:
    """Where some hidden cards are. The last three fields are three views of that."""

    evidence: Evidence
    allowed: list[Slots]
    """For each card, the slots that it may have."""
    order: Order
    slot_of: dict[int, Slots]
    """For each card that is seated, its slot as a set of one."""
    layout: Layout

    @classmethod
    def empty(cls, evidence: Evidence) -> Seating:
        """Return a seating with every slot vacant."""
        allowed = [slots & evidence.slots for slots in evidence.allowed]
        layout = [0] * (evidence.rules.num_ranks + 1)
        return cls(evidence, allowed, evidence.order.copy(), {}, layout)

    @classmethod
    def of(cls, evidence: Evidence, order: Order) -> Seating:
        """Return the seating that an order of the whole deck has."""
        seating = cls.empty(evidence)
        for slot in members(evidence.slots):
            seating._put(order[slot], 1 << slot)
        return seating

    def narrowed(self, card: int, slots: Slots) -> Seating | None:
        """Return a copy with a card confined to some slots, if there is room."""
        new = Seating(
            self.evidence,
            self.allowed.copy(),
            self.order.copy(),
            self.slot_of.copy(),
            self.layout.copy(),
        )
        new.allowed[card] &= slots
        if self.slot_of[card] & slots:
            return new
        vacant = new._lift(card)
        return new if new.seat(card, vacant) else None

    def seat(self, card: int, vacant: Slots) -> Slots:
        """Put a card in. Return the vacant slot that was filled, or 0 if none can be.

        If no vacant slot allows the card, it takes another card's slot. That card then
        needs a slot, and so on. The shortest such chain is used.
        """
        chain = self._chain_to_a_vacancy(card, vacant)
        if not chain:
            return 0
        filled = slot = lowest(self.allowed[chain[-1]] & vacant)
        for mover in reversed(chain[1:]):
            freed = self._lift(mover)
            self._put(mover, slot)
            slot = freed
        self._put(card, slot)
        return filled

    def _chain_to_a_vacancy(self, card: int, vacant: Slots) -> list[int]:
        """Return cards that may each take the next one's slot, until one is vacant."""
        if self.allowed[card] & vacant:
            return [card]
        chains = [[card]]
        tried: Slots = 0
        for chain in chains:
            reachable = self.allowed[chain[-1]]
            for slot in members(reachable & ~tried):
                pushed = self.order[slot]
                chains.append([*chain, pushed])
                if self.allowed[pushed] & vacant:
                    return chains[-1]
            tried |= reachable
        return []

    def _lift(self, card: int) -> Slots:
        """Take a card out, and return its slot."""
        slot = self.slot_of.pop(card)
        self.layout[self.evidence.deck.cards[card].rank] ^= slot
        return slot

    def _put(self, card: int, slot: Slots) -> None:
        self.slot_of[card] = slot
        self.order[index_of(slot)] = card
        self.layout[self.evidence.deck.cards[card].rank] |= slot
