"""The cards that one seat has received face down, in order.

A referee can have the same cards drawn again and again, so there is no limit to them.
They are kept as a linked list, which each later position shares and does not copy.
"""

from typing import TypeAlias

from gofish._model.deck import Bits

Unseen: TypeAlias = "tuple[Unseen, tuple[Bits, ...]] | None"
"""Each link has the earlier cards, and then some that came after them."""


def latest(unseen: Unseen, count: int | None = None) -> list[Bits]:
    """Return the last cards to arrive, or all of them, oldest first."""
    newest_first: list[Bits] = []
    while unseen is not None and (count is None or len(newest_first) < count):
        unseen, cards = unseen
        newest_first += reversed(cards)
    return newest_first[:count][::-1]


def flattened(unseen: Unseen) -> Unseen:
    """Return the same cards in one link, as pickle and deepcopy recurse into each."""
    return None, tuple(latest(unseen))
