"""Ranks, suits, cards and books."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from enum import Enum, IntEnum, StrEnum, auto
from typing import TYPE_CHECKING, TypeVar, final

import attrs
from typing_extensions import override

from gofish._base.errors import SetupError, quote
from gofish._base.numbers import check_int
from gofish._model import seam

if TYPE_CHECKING:
    from gofish._model.rules import RuleSet

MAX_RANKS = 50
MAX_SUITS = 8
MAX_PLAYERS = 10

_E = TypeVar("_E", bound=Enum)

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
    def nth(cls, n: int) -> Rank:
        """Return the n-th rank, from 1 to 50. :attr:`RuleSet.ranks` has those in play.

        A rank past the king is a ``Rank`` that the enum does not list: see
        :ref:`other-decks` for what that rules out.

        >>> Rank.nth(13), Rank.nth(14), str(Rank.nth(14))
        (<Rank.KING: 13>, Rank.nth(14), '14')
        """
        return RANKS[check_int("n", n, 1, MAX_RANKS) - 1]

    @classmethod
    def parse(cls, text: str, *, rules: RuleSet | None = None) -> Rank:
        """Read a rank as people type it, or raise :class:`ParseError`.

        Ranks past the king, such as ``14``, are read only for ``rules`` that have them.

        >>> {Rank.parse(text) for text in ("7", "7s", "7's", "seven", "Sevens")}
        {<Rank.SEVEN: 7>}
        """
        return seam.read_rank(text, rules)

    @override
    def __str__(self) -> str:
        return self.name[0] if self in (1, 11, 12, 13) else str(self.value)

    @override
    def __repr__(self) -> str:
        return super().__repr__() if _is_listed(self) else f"Rank.nth({self.value})"

    @override
    def __reduce_ex__(
        self, protocol: object
    ) -> tuple[Callable[[int], Rank], tuple[int]]:
        return Rank.nth, (self.value,)

    @override
    def __format__(self, format_spec: str) -> str:
        # Left to IntEnum, f"{rank}" would give "K" but f"{rank:>2}" would give "13".
        as_text = _ALIGNMENT.fullmatch(format_spec)
        return format(str(self) if as_text else self.value, format_spec)


class Suit(StrEnum):
    """A card's suit. Suits sort in this order, and none outranks another."""

    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()
    SPADES = auto()

    @classmethod
    def nth(cls, n: int) -> Suit:
        """Return the n-th suit, from 1 to 8. :attr:`RuleSet.suits` has those in play.

        After spades come moons, notes, flowers and waves, which the enum does not list.

        >>> Suit.nth(5), Suit.nth(5).value
        (Suit.nth(5), 'moons')
        """
        return SUITS[check_int("n", n, 1, MAX_SUITS) - 1]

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
        return super().__repr__() if _is_listed(self) else _source(self)

    @override
    def __reduce_ex__(
        self, protocol: object
    ) -> tuple[Callable[[int], Suit], tuple[int]]:
        return Suit.nth, (SUIT_INDEX[self] + 1,)


def _unlisted(member: _E, name: str, value: object) -> _E:
    """Finish an instance that its enum does not list.

    A union with some other class would break the type checks of existing programs.
    """
    member._name_, member._value_ = name, value
    return member


def _is_listed(member: Enum) -> bool:
    return member.name in type(member).__members__


def _source(member: Rank | Suit) -> str:
    """Return an expression for a rank or a suit."""
    if _is_listed(member):
        return f"{type(member).__name__}.{member.name}"
    place = member.value if isinstance(member, Rank) else SUIT_INDEX[member] + 1
    return f"{type(member).__name__}.nth({place})"


RANKS = tuple(Rank) + tuple(
    _unlisted(int.__new__(Rank, n), f"RANK_{n}", n)
    for n in range(len(Rank) + 1, MAX_RANKS + 1)
)
SUITS = tuple(Suit) + tuple(
    _unlisted(str.__new__(Suit, word), word.upper(), word)
    for word in ("moons", "notes", "flowers", "waves")
)
SUIT_INDEX = {suit: index for index, suit in enumerate(SUITS)}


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
    def parse(cls, text: str, *, rules: RuleSet | None = None) -> Card:
        """Read a card as people type it, or raise :class:`ParseError`.

        Cards past the usual 52, such as ``14C``, are read only for ``rules`` with them.

        >>> {Card.parse(text) for text in ("7h", "7♥", "seven of hearts")}
        {Card.parse('7H')}
        """
        return seam.read_card(text, rules)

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
        if _is_listed(self.rank) and _is_listed(self.suit):
            return f"Card.parse('{self}')"
        return f"Card({_source(self.rank)}, {_source(self.suit)})"

    def _repr_svg_(self) -> str:
        return seam.draw_card(self)


def _sorted_cards(cards: Iterable[Card]) -> tuple[Card, ...]:
    found = tuple(cards) if isinstance(cards, Iterable) else (cards,)
    if not all(isinstance(card, Card) for card in found):
        raise SetupError(f"a book is made of Card objects, not {quote(cards)}")
    return tuple(sorted(found))


@final
@attrs.frozen
class Book:
    """All the cards of one rank laid face up, or two of them in Pairs Go Fish."""

    rank: Rank
    """The rank of every card in the book."""
    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __attrs_post_init__(self) -> None:
        matching = {card for card in self.cards if card.rank is self.rank}
        if len(self.cards) < 2 or len(matching) != len(self.cards):
            raise SetupError(
                f"a book is two or more different cards of rank {self.rank!r}, "
                f"not {quote(codes(self.cards))}"
            )


def codes(cards: Iterable[Card]) -> str:
    """Return cards as text, such as ``7H 7D KS``."""
    return " ".join(map(str, cards))
