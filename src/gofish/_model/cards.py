"""Ranks, suits, cards and books."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import IntEnum, StrEnum, auto
from typing import final

import attrs
from typing_extensions import override

from gofish._base.errors import SetupError, quote
from gofish._model import seam

_ALIGNMENT = re.compile(r"(.?[<^>])?([1-9][0-9]*)?s?")


class Rank(IntEnum):
    """A card's rank, from ``ACE = 1`` to ``KING = 13``.

    >>> str(Rank.ACE), str(Rank.TEN)
    ('A', '10')
    """

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read a rank as people type it, or raise :class:`ParseError`.

        >>> {Rank.parse(text) for text in ("7", "7s", "7's", "seven", "Sevens")}
        {<Rank.SEVEN: 7>}
        """
        return seam.read_rank(text)

    @override
    def __str__(self) -> str:
        return str(self.value) if Rank.TWO <= self <= Rank.TEN else self.name[0]

    @override
    def __format__(self, format_spec: str) -> str:
        # Left to IntEnum, f"{rank}" would give "K" but f"{rank:>2}" would give "13".
        as_text = _ALIGNMENT.fullmatch(format_spec)
        return format(str(self) if as_text else self.value, format_spec)


class Suit(StrEnum):
    """A card's suit. Suits sort in this order, and play no part in the rules."""

    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()
    SPADES = auto()

    @property
    def symbol(self) -> str:
        """One of ``♣``, ``♦``, ``♥`` and ``♠``."""
        return _SUIT_SYMBOLS[self]


@final
@attrs.frozen(order=True, repr=False)
class Card:
    """A playing card. Cards sort by rank, then suit.

    >>> card = Card(Rank.SEVEN, Suit.HEARTS)
    >>> str(card), card.symbol
    ('7H', '7♥')
    """

    rank: Rank
    """The card's rank."""
    suit: Suit
    """The card's suit."""

    def __attrs_post_init__(self) -> None:
        for part, kind in ((self.rank, Rank), (self.suit, Suit)):
            if not isinstance(part, kind):
                raise SetupError(
                    f"a card needs a {kind.__name__}, not {quote(part)}: "
                    "write Card(Rank.SEVEN, Suit.HEARTS) or Card.parse('7H')"
                )

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card as people type it, or raise :class:`ParseError`.

        >>> {Card.parse(text) for text in ("7h", "7♥", "seven of hearts")}
        {Card.parse('7H')}
        """
        return seam.read_card(text)

    @property
    def symbol(self) -> str:
        """The card with its suit's symbol, such as ``7♥``."""
        return f"{self.rank}{self.suit.symbol}"

    @override
    def __str__(self) -> str:
        return f"{self.rank}{self.suit.name[0]}"

    @override
    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)

    @override
    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


def _sorted_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    found = tuple(cards) if isinstance(cards, Iterable) else (cards,)
    if not all(isinstance(card, Card) for card in found):
        raise SetupError(f"a book is made of Card objects, not {quote(cards)}")
    return tuple(sorted(found))


@final
@attrs.frozen
class Book:
    """Four cards of one rank laid face up, or two in Pairs Go Fish."""

    rank: Rank
    """The rank of every card in the book."""
    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __attrs_post_init__(self) -> None:
        matching = {card for card in self.cards if card.rank is self.rank}
        if len(self.cards) not in (2, 4) or len(matching) != len(self.cards):
            raise SetupError(
                f"a book is two or four different cards of rank {self.rank!r}, "
                f"not {quote(codes(self.cards))}"
            )


_SUIT_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))


def codes(cards: Iterable[Card]) -> str:
    """Return cards as text, such as ``7H 7D KS``."""
    return " ".join(map(str, cards))
