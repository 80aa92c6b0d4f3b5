"""Ranks, suits, cards and books, and the words for them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum, StrEnum, auto
from typing import final

import attrs
from typing_extensions import override

from gofish._errors import ParseError, SetupError, quote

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
        rank = RANK_WORDS.get(fold(text))
        if rank is None:
            raise ParseError(
                f"{quote(text)} is not a rank: use A, 2 to 10, J, Q or K, "
                "or a word such as 'sevens'"
            )
        return rank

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
        match = _CARD.fullmatch(fold(text))
        if match is None:
            raise ParseError(
                f"{quote(text)} is not a card: give a rank and a suit, "
                "as in '7H', '10S' or 'queen of clubs'"
            )
        rank = _ONE_CARD_WORDS[match["code"] or match["word"]]
        return cls(rank, _SUIT_WORDS[match["suit"]])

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


DECK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)


def codes(cards: Iterable[Card]) -> str:
    """Return cards as text, such as ``7H 7D KS``."""
    return " ".join(map(str, cards))


def singular(rank: Rank) -> str:
    """Return the word for one card of a rank, such as ``six``."""
    return rank.name.lower()


def plural(rank: Rank) -> str:
    """Return the word for several cards of a rank, such as ``sixes``."""
    return singular(rank) + ("es" if rank is Rank.SIX else "s")


def fold(text: str) -> str:
    """Drop what typing varies: case, spacing, apostrophe style and Unicode form."""
    if not isinstance(text, str):
        raise ParseError(f"expected text, not {quote(text)}")
    text = " ".join(text.translate(_TYPOGRAPHY).split())
    if len(text) > MAX_TYPED:
        # It matches no word, and normalizing a long run of accents is quadratic.
        return text
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold())


MAX_TYPED = 1000
"""The most characters in a typed move."""

# Curly apostrophes and their stand-ins; the marks that ask for a plain or emoji "♥".
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u02bc\u00b4`", "'" * 5, "\ufe0e\ufe0f")

_ONE_CARD_WORDS = {
    **{str(rank).lower(): rank for rank in Rank},
    **{singular(rank): rank for rank in Rank},
    "t": Rank.TEN,
    "deuce": Rank.TWO,
    "trey": Rank.THREE,
}

RANK_WORDS = {
    word + ending: rank
    for word, rank in _ONE_CARD_WORDS.items()
    for ending in ("", "s", "'s")
} | {plural(rank): rank for rank in Rank}
"""Every folded way to name a rank."""

_SUIT_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))
_SUIT_WORDS = {
    word: suit
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for word in (suit.value, suit.value[:-1], suit.value[0], suit.symbol, outline)
}

# A rank in words must stand apart from its suit, or "sevens" would be a spade.
_CARD = re.compile(
    rf"(?:(?P<code>10|[2-9atjqk]) ?|(?P<word>{'|'.join(_ONE_CARD_WORDS)}) (?:of )?)"
    rf"(?P<suit>{'|'.join(_SUIT_WORDS)})"
)
