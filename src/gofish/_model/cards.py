"""Ranks, suits, cards and books."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum, IntEnum, StrEnum, auto
from typing import Any, TypeVar, final

import attrs
from typing_extensions import override

from gofish._base.checks import check_int
from gofish._base.errors import ParseError, SetupError, quote
from gofish._base.text import fold

MAX_RANKS = 50
MAX_SUITS = 8
MAX_CARDS = MAX_RANKS * MAX_SUITS
MAX_PLAYERS = 10

_E = TypeVar("_E", bound=Enum)

_INITIALS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_ALIGNMENT = re.compile(r"(.?[<^>])?([1-9][0-9]*)?s?")
# A rank in words must stand apart from its suit, or "sevens" would be a spade.
_CARD = re.compile(
    r"(?:(?P<code>\d+|[atjqk]) ?|(?P<word>[\w-]+) )(?:(?<= )of )?(?P<suit>\S+)"
)


class Rank(IntEnum):
    """A card's rank, from ``ACE = 1`` to ``KING = 13``.

    >>> from gofish import Rank
    >>> str(Rank.ACE), str(Rank.TEN)
    ('A', '10')

    A larger deck has ranks up to ``Rank(50)``. The enum lists only the usual thirteen,
    so give a ``match`` on ranks a ``case _``. :attr:`RuleSet.ranks` has those in play.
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
    def nth(cls, n: int) -> Rank:
        """Return the n-th rank, from 1 to 50, or raise :class:`SetupError`.

        >>> from gofish import Rank
        >>> Rank.nth(13), Rank.nth(14)
        (<Rank.KING: 13>, Rank(14))
        """
        return RANKS[check_int("n", n, 1, MAX_RANKS) - 1]

    @classmethod
    @override
    def _missing_(cls, value: object) -> Rank | None:
        return next((rank for rank in RANKS if rank == value), None)

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read a rank as people type it, or raise :class:`ParseError`.

        >>> from gofish import Rank
        >>> {Rank.parse(text) for text in ("7", "7s", "7's", "seven", "Sevens")}
        {<Rank.SEVEN: 7>}
        """
        word = fold(text)
        if word == "sixes":
            return Rank.SIX
        for singular in (word, word.removesuffix("s"), word.removesuffix("'s")):
            if singular in _RANK_WORDS:
                return _RANK_WORDS[singular]
        raise ParseError(
            f"{quote(text)} is not a rank: use A, 2 to 10, J, Q or K, "
            f"14 to {MAX_RANKS}, or a word such as 'sevens'"
        )

    @override
    def __str__(self) -> str:
        return _INITIALS.get(self.value) or str(self.value)

    @override
    def __repr__(self) -> str:
        return super().__repr__() if _is_listed(self) else f"Rank({self.value})"

    @override
    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return Rank, (self.value,)

    @override
    def __format__(self, format_spec: str) -> str:
        # Left to IntEnum, f"{rank}" would give "K" but f"{rank:>2}" would give "13".
        as_text = _ALIGNMENT.fullmatch(format_spec)
        return format(str(self) if as_text else self.value, format_spec)


class Suit(StrEnum):
    """A card's suit. Suits sort in this order, and none outranks another.

    A larger deck goes on with ``Suit("moons")``, then notes, flowers and waves. The
    enum lists only the usual four. :attr:`RuleSet.suits` has those in play.
    """

    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()
    SPADES = auto()

    @classmethod
    def nth(cls, n: int) -> Suit:
        """Return the n-th suit, from 1 to 8, or raise :class:`SetupError`.

        >>> from gofish import Suit
        >>> Suit.nth(4), Suit.nth(5)
        (<Suit.SPADES: 'spades'>, Suit('moons'))
        """
        return SUITS[check_int("n", n, 1, MAX_SUITS) - 1]

    @classmethod
    @override
    def _missing_(cls, value: object) -> Suit | None:
        return next((suit for suit in SUITS if suit == value), None)

    @property
    def symbol(self) -> str:
        """One of ``♣ ♦ ♥ ♠``, or in a larger deck ``☾ ♪ ✿ ≈``."""
        return "♣♦♥♠☾♪✿≈"[SUIT_INDEX[self]]

    # Text would sort by the alphabet.

    @override
    def __lt__(self, other: str) -> bool:
        if isinstance(other, Suit):
            return SUIT_INDEX[self] < SUIT_INDEX[other]
        return super().__lt__(other)

    @override
    def __gt__(self, other: str) -> bool:
        return other < self if isinstance(other, Suit) else super().__gt__(other)

    @override
    def __le__(self, other: str) -> bool:
        return self == other or self < other

    @override
    def __ge__(self, other: str) -> bool:
        return self == other or self > other

    @override
    def __repr__(self) -> str:
        return super().__repr__() if _is_listed(self) else f"Suit({self.value!r})"

    @override
    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return Suit, (self.value,)


def _unlisted(member: _E, name: str, value: object) -> _E:
    """Finish an instance that its enum does not list, as only a larger deck has it."""
    member._name_ = name
    member._value_ = value
    return member


def _is_listed(member: Enum) -> bool:
    return member.name in type(member).__members__


RANKS = tuple(Rank) + tuple(
    _unlisted(int.__new__(Rank, n), f"RANK_{n}", n)
    for n in range(len(Rank) + 1, MAX_RANKS + 1)
)
SUITS = tuple(Suit) + tuple(
    _unlisted(str.__new__(Suit, word), word.upper(), word)
    for word in ("moons", "notes", "flowers", "waves")
)
SUIT_INDEX = {suit: index for index, suit in enumerate(SUITS)}


def _rank_words() -> dict[str, Rank]:
    """Return the ranks by their English names and their codes, in lower case."""
    names = [rank.name.lower() for rank in Rank]
    units = ["one", *names[1:9]]
    names += ["fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
    for tens in ("twenty", "thirty", "forty"):
        names.append(tens)
        names += [f"{tens}-{unit}" for unit in units]
    names.append("fifty")

    words = dict(zip(names, RANKS, strict=True))
    words |= {str(rank).lower(): rank for rank in RANKS}
    words |= {"deuce": Rank.TWO, "trey": Rank.THREE, "t": Rank.TEN}
    return words


def _suit_words() -> dict[str, Suit]:
    """Return the suits by their names, initials and symbols, in lower case."""
    words = dict(zip("♧♢♡♤", Suit, strict=True))
    for suit in SUITS:
        singular = suit.value.removesuffix("s")
        initial = suit.value[0]
        words |= dict.fromkeys([suit.value, singular, initial, suit.symbol], suit)
    return words


_RANK_WORDS = _rank_words()
_SUIT_WORDS = _suit_words()


@final
@attrs.frozen(order=True, repr=False)
class Card:
    """A playing card. Cards sort by rank, then suit.

    >>> from gofish import Card, Rank, Suit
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

        It reads ``str(card)`` for every card, those of a larger deck too.

        >>> from gofish import Card
        >>> {Card.parse(text) for text in ("7h", "7♥", "seven of hearts")}
        {Card.parse('7H')}
        """
        if parts := _CARD.fullmatch(fold(text)):
            rank = _RANK_WORDS.get(parts["code"] or parts["word"])
            suit = _SUIT_WORDS.get(parts["suit"])
            if rank is not None and suit is not None:
                return Card(rank, suit)
        raise ParseError(
            f"{quote(text)} is not a card: give a rank and a suit, "
            "as in '7H', '10S' or 'queen of clubs'"
        )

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

    def _repr_svg_(self) -> str:
        from gofish import svg  # It is built on this class.

        return svg.card(self)


def _sorted_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    found = tuple(cards) if isinstance(cards, Iterable) else (cards,)
    if not all(isinstance(card, Card) for card in found):
        raise SetupError(f"a book is made of Card objects, not {quote(cards)}")
    return tuple(sorted(found))


@final
@attrs.frozen
class Book:
    """Cards laid face up: all of one rank or, under ``pair_sum``, two that add up."""

    rank: Rank
    """The rank of the cards. In a pair that adds up, it is the lower rank."""
    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __attrs_post_init__(self) -> None:
        if not self._is_possible():
            raise SetupError(
                f"a book is two or more different cards of rank {self.rank!r}, or one "
                f"of that rank and a higher one, not {quote(codes(self.cards))}"
            )

    def _is_possible(self) -> bool:
        cards = self.cards
        if len(cards) < 2 or len(set(cards)) < len(cards):
            return False
        if len(cards) == 2:
            return cards[0].rank is self.rank
        return all(card.rank is self.rank for card in cards)


def codes(cards: Iterable[Card]) -> str:
    """Return cards as text, such as ``7H 7D KS``."""
    return " ".join(map(str, cards))


def in_words(item: Rank | Card) -> str:
    """Return ``sevens`` or ``the seven of hearts``, for an error's message."""
    rank = item.rank if isinstance(item, Card) else item
    word = rank.name.lower() if _is_listed(rank) else str(rank)
    if isinstance(item, Card):
        return f"the {word} of {item.suit}"
    return "sixes" if rank is Rank.SIX else f"{word}s"
