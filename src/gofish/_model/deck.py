"""The cards in play, and sets of them as integers, which is where speed comes from.

Bit ``i`` stands for ``deck.cards[i]``, so the cards of a rank are neighbouring bits.
A single card is a set of one.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from gofish._model.cards import Card, Rank, Suit

Bits: TypeAlias = int


def members(bits: int) -> Iterator[int]:
    """Yield the places of the bits that are set, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Deck:
    """One card of every suit in every rank. Rules own one: see `rules.deck_of`."""

    def __init__(self, ranks: tuple[Rank, ...], suits: tuple[Suit, ...]) -> None:
        self.ranks, self.suits = ranks, suits
        self.cards = tuple([Card(rank, suit) for rank in ranks for suit in suits])
        self.singles = tuple([1 << index for index in range(len(self.cards))])
        self.bit = dict(zip(self.cards, self.singles, strict=True))
        self.everything: Bits = (1 << len(self.cards)) - 1

        width = len(suits)
        self.all_of: dict[Rank, Bits] = {
            rank: (1 << width) - 1 << width * (rank - 1) for rank in ranks
        }
        """The cards of each rank."""
        self.wanted: dict[Suit | None, dict[Rank, Bits]] = {None: self.all_of} | {
            suit: dict(zip(ranks, self.singles[place::width], strict=True))
            for place, suit in enumerate(suits)
        }
        """The cards that would answer an ask, by its suit and then its rank."""
        self.rank_mates = (0, *(self.all_of[card.rank] for card in self.cards))
        """The cards of a set's top rank, indexed by the set's ``bit_length()``."""

        self._first_suit = sum(self.singles[::width])
        self._last_suit = sum(self.singles[width - 1 :: width])
        self._other_suits = self.everything ^ self._last_suit

    def pack(self, cards: Iterable[Card]) -> Bits:
        """Return some different cards as a set."""
        return sum(map(self.bit.__getitem__, cards))

    def unpack(self, bits: Bits) -> tuple[Card, ...]:
        """Return the cards of a set, sorted."""
        return tuple([self.cards[index] for index in members(bits)])

    def in_order(self, singles: Iterable[Bits]) -> tuple[Card, ...]:
        """Return the card that each set of one holds."""
        return tuple([self.cards[bit.bit_length() - 1] for bit in singles])

    def top_rank(self, bits: Bits) -> Rank:
        """Return the highest rank in a set that is not empty."""
        return self.cards[bits.bit_length() - 1].rank

    def whole_ranks(self, cards: Bits) -> Bits:
        """Return every card of each rank that a set has."""
        return cards | self.askable(cards, 1, by_card=True)

    def askable(self, hand: Bits, at_least: int, by_card: bool = False) -> Bits:
        """Return what a hand may ask for, in the ranks of which it has one card or two.

        That is the last suit of each such rank or, `by_card`, the cards that it lacks.
        """
        held = hand
        if at_least == 2:  # Subtracting one drops the lowest card of every rank.
            held &= (held | self._last_suit) - self._first_suit
        others = self._other_suits  # Adding these carries any card up to the last suit.
        last = ((held & others) + others | held) & self._last_suit
        return (last << 1) - (last >> len(self.suits) - 1) & ~hand if by_card else last
