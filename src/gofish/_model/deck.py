"""The cards in play, and sets of them as integers, which is where speed comes from.

Bit ``i`` stands for ``deck.cards[i]``, so the cards of a rank are neighbouring bits.
With two ranks, the hand AC AH 2D is ``0010 0101``: the twos, and then the aces.
A single card is a set of one.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from gofish._model.cards import Card, Rank, Suit

Bits: TypeAlias = int


def members(bits: int) -> Iterator[int]:
    """Yield the places of the bits that are set, lowest first: 0 and 2 for ``0101``."""
    while bits:
        first = bits & -bits
        yield first.bit_length() - 1
        bits ^= first


def lowest(bits: int) -> int:
    """Return a set of just the lowest member: ``0010`` for ``0110``."""
    return bits & -bits


def index_of(single: int) -> int:
    """Return the place of the one bit that is set: 2 for ``0100``."""
    return single.bit_length() - 1


def each_of(bits: int) -> tuple[int, ...]:
    """Return each member as a set of one, lowest first."""
    return tuple([1 << place for place in members(bits)])


class Deck:
    """One card of every suit in every rank. Rules own one: see `rules.deck_of`."""

    def __init__(
        self, ranks: tuple[Rank, ...], suits: tuple[Suit, ...], pair_sum: int | None
    ) -> None:
        self.ranks = ranks
        self.suits = suits
        self.cards = tuple([Card(rank, suit) for rank in ranks for suit in suits])
        self.singles = tuple([1 << index for index in range(len(self.cards))])
        self.bit = dict(zip(self.cards, self.singles, strict=True))
        self.everything: Bits = sum(self.singles)

        self.all_of = {
            rank: self.pack(Card(rank, suit) for suit in suits) for rank in ranks
        }
        """The cards of each rank."""
        self.wanted: dict[Suit | None, dict[Rank, Bits]] = {None: self.all_of}
        """The cards that would answer an ask, by its suit and then its rank."""
        for suit in suits:
            self.wanted[suit] = {rank: self.bit[Card(rank, suit)] for rank in ranks}

        self.partner = {
            rank: rank if pair_sum is None else Rank(pair_sum - rank) for rank in ranks
        }
        """The rank that each rank makes books with. Usually that is itself."""
        self.all_partners = {rank: self.all_of[self.partner[rank]] for rank in ranks}
        """The cards of each rank's partner. Holding one lets you ask for the rank."""
        self.book_mates = (0, *(self.all_partners[card.rank] for card in self.cards))
        """The same for a set of cards of one rank, indexed by its ``bit_length()``."""

        self._adds_up = pair_sum is not None
        self._first_suit = sum(self.wanted[suits[0]].values())
        self._last_suit = sum(self.wanted[suits[-1]].values())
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

    def lowest_rank(self, bits: Bits) -> Rank:
        """Return the lowest rank in a set that is not empty."""
        return self.cards[index_of(lowest(bits))].rank

    def askable(self, hand: Bits, at_least: int, by_card: bool = False) -> Bits:
        """Return what a hand may ask for, if asking takes one card of a rank or two.

        An ask for a rank stands as the rank's last suit. `by_card`, the answer is the
        cards that the hand lacks in those ranks.

        This and the methods below work on all the ranks at once. Each example shows
        three ranks of four suits.
        """
        held = hand
        if at_least == 2:
            held = self._without_lowest_of_each_rank(hand)
        # Adding 0111 to a rank's other three suits carries up to its last suit, unless
        # it has none of them. So ``0010 0000 1001`` gives ``1000 0000 1000``.
        carried = (held & self._other_suits) + self._other_suits
        ranks = (carried | held) & self._last_suit
        if by_card:
            return self._filled(ranks) & ~hand
        if self._adds_up:
            return self._partners_of(ranks)
        return ranks

    def whole_ranks(self, cards: Bits) -> Bits:
        """Return every card of each rank that a set has."""
        return cards | self.askable(cards, 1, by_card=True)

    def _filled(self, ranks: Bits) -> Bits:
        """Return every card of the ranks whose last suits are given.

        For one rank, 10000 less 0001 is 1111. So ``1000 0000 1000`` gives
        ``1111 0000 1111``.
        """
        just_above = ranks << 1
        first_suits = ranks >> (len(self.suits) - 1)
        return just_above - first_suits

    def _without_lowest_of_each_rank(self, cards: Bits) -> Bits:
        """Return a set less one card of each rank.

        Subtracting one clears a number's lowest bit. The last suit is lent to each rank
        first, so that none borrows from the next. So ``0110 0000 0010`` gives
        ``0100 0000 0000``.
        """
        less_one = (cards | self._last_suit) - self._first_suit
        return cards & less_one

    def _partners_of(self, ranks: Bits) -> Bits:
        """Return the last suit of each rank's partner."""
        partners = sum(self.book_mates[index + 1] for index in members(ranks))
        return partners & self._last_suit
