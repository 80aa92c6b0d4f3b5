"""Sets of cards as integers, which is where the engine's speed comes from.

Bit ``i`` stands for ``DECK[i]``, so each rank has four neighbouring bits. A single
card is a set of one.
"""

from typing import TypeAlias

from gofish._cards import DECK, Card, Rank

Bits: TypeAlias = int

BIT: dict[Card, Bits] = {card: 1 << index for index, card in enumerate(DECK)}
CARD: dict[Bits, Card] = {bit: card for card, bit in BIT.items()}
SINGLES = tuple(CARD)

ALL_OF: dict[Rank, Bits] = {rank: 0b1111 << 4 * (rank - 1) for rank in Rank}
"""The four cards of each rank."""

RANK_MATES: tuple[Bits, ...] = (0, *(ALL_OF[card.rank] for card in DECK))
"""The four cards of the top rank in a set, indexed by the set's ``bit_length()``."""

_CLUBS = sum(SINGLES[::4])


def unpack(bits: Bits) -> tuple[Card, ...]:
    """Return the cards of a set, sorted."""
    cards = []
    while bits:
        lowest = bits & -bits
        cards.append(CARD[lowest])
        bits ^= lowest
    return tuple(cards)


def ranks_held(hand: Bits, at_least: int) -> Bits:
    """Return the club of each rank of which a hand has at least one card, or two."""
    either = hand | hand >> 1
    if at_least == 1:
        return (either | either >> 2) & _CLUBS
    both = hand & hand >> 1
    return (both | both >> 2 | either & either >> 2) & _CLUBS


def top_rank(bits: Bits) -> Rank:
    """Return the highest rank in a set that is not empty."""
    return DECK[bits.bit_length() - 1].rank
