"""The words that deduction uses.

Cards leave the deck in some order: hand by hand, then from the top of the pond. A place
in that order whose card the viewer did not see is a *slot*.

Say that Ann and Bo are dealt two cards each, and Ann is the viewer. She saw places 0
and 1. Bo's cards are slots 2 and 3, and the pond is slots 4 and up. Bo then hands her a
seven. His slots are still 2 and 3, but his *balance* of sevens is now -1. So a player
holds, of some rank, their slots of that rank plus their balance.

That makes a fact about a hand into a limit on its slots. Here, Bo gave up all his
sevens, so exactly one of slots 2 and 3 is a seven.
"""

from typing import NamedTuple, TypeAlias

Slots: TypeAlias = int
"""A set of slots, with one bit for each."""
Limit: TypeAlias = tuple[int, int]
"""The fewest and the most cards of one rank that some slots may have."""
Order: TypeAlias = list[int]
"""A whole deck as it is dealt and drawn: for each place, an index into the cards."""
Layout: TypeAlias = list[Slots]
"""The slots that have each rank, indexed by rank. It says nothing of suits."""


class Hand(NamedTuple):
    """One player's hand at one moment."""

    seat: int
    slots: Slots
    """Every slot that they have received so far."""
    balance: tuple[int, ...]
    """By rank, the cards that the viewer saw them gain, less those seen to leave."""
