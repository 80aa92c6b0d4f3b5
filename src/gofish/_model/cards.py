"""Ranks, suits, cards and books."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum, IntEnum, StrEnum, auto
from functools import lru_cache
from typing import Any, Protocol, TypeVar, final, runtime_checkable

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

_ALIGNMENT = re.compile(r"(.?[<^>])?([1-9][0-9]*)?s?")
# A rank in words must stand apart from its suit, or "sevens" would be a spade.
_CARD = re.compile(
    r"(?:(?P<code>\d+|[atjqk]) ?|(?P<word>[\w-]+) )(?:(?<= )of )?(?P<suit>\S+)"
)


@runtime_checkable
class DeckSize(Protocol):
    """All that reading a card needs of a `RuleSet`, which is built on this module."""

    @property
    def num_ranks(self) -> int:
        """How many ranks are in play."""

    @property
    def num_suits(self) -> int:
        """How many suits are in play."""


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
    def parse(cls, text: str, *, rules: DeckSize | None = None) -> Rank:
        """Read a rank as people type it, or raise :class:`ParseError`.

        Ranks past the king, such as ``14``, are read only for ``rules`` that have them.

        >>> {Rank.parse(text) for text in ("7", "7s", "7's", "seven", "Sevens")}
        {<Rank.SEVEN: 7>}
        """
        ranks, _ = _words(*_size(rules))
        word = fold(text)
        for singular in (word, word.removesuffix("s"), word.removesuffix("'s")):
            if rank := ranks.get("six" if word == "sixes" else singular):
                return rank
        last = max(ranks.values())
        raise ParseError(
            f"{quote(text)} is not a rank: use A, 2 to 10, J, Q or K, "
            f"{f'14 to {last}, ' * (last > Rank.KING)}or a word such as 'sevens'"
        )

    @override
    def __str__(self) -> str:
        return self.name[0] if self in (1, 11, 12, 13) else str(self.value)

    @override
    def __repr__(self) -> str:
        return super().__repr__() if _is_listed(self) else f"Rank.nth({self.value})"

    @override
    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return _nth, (Rank, self.value)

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
    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return _nth, (Suit, SUIT_INDEX[self] + 1)


def _nth(kind: type[Rank] | type[Suit], n: int) -> Rank | Suit:
    """Unpickle a rank or a suit. cloudpickle cannot refer to `nth` itself."""
    return kind.nth(n)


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
    def parse(cls, text: str, *, rules: DeckSize | None = None) -> Card:
        """Read a card as people type it, or raise :class:`ParseError`.

        Cards past the usual 52, such as ``14C``, are read only for ``rules`` with them.

        >>> {Card.parse(text) for text in ("7h", "7♥", "seven of hearts")}
        {Card.parse('7H')}
        """
        ranks, suits = _words(*_size(rules))
        parts = _CARD.fullmatch(fold(text))
        rank = parts and ranks.get(parts["code"] or parts["word"])
        suit = parts and suits.get(parts["suit"])
        if rank is None or suit is None:
            raise ParseError(
                f"{quote(text)} is not a card: give a rank and a suit, "
                "as in '7H', '10S' or 'queen of clubs'"
            )
        return Card(rank, suit)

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


def in_words(item: Rank | Card) -> str:
    """Return ``sevens`` or ``the seven of hearts``, for an error's message."""
    rank = item.rank if isinstance(item, Card) else item
    word = rank.name.lower() if _is_listed(rank) else str(rank)
    if isinstance(item, Card):
        return f"the {word} of {item.suit}"
    return "sixes" if rank is Rank.SIX else f"{word}s"


def _size(rules: DeckSize | None) -> tuple[int, int]:
    """Return how many ranks and suits are read: always the standard ones."""
    if rules is None:
        return len(Rank), len(Suit)
    if not isinstance(rules, DeckSize):
        raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
    return max(rules.num_ranks, len(Rank)), max(rules.num_suits, len(Suit))


@lru_cache(maxsize=16)
def _words(num_ranks: int, num_suits: int) -> tuple[dict[str, Rank], dict[str, Suit]]:
    """Return the English words and codes for each rank, and for each suit."""
    names = [rank.name.lower() for rank in Rank]
    names += ["fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
    for ten in ("twenty", "thirty", "forty"):
        names += [ten, *(f"{ten}-{unit}" for unit in ["one", *names[1:9]])]
    ranks = dict(zip([*names, "fifty"], RANKS[:num_ranks], strict=False))
    ranks |= {str(rank).lower(): rank for rank in RANKS[:num_ranks]}
    ranks |= {"deuce": Rank.TWO, "trey": Rank.THREE, "t": Rank.TEN}
    suits = {
        word: suit
        for suit in SUITS[:num_suits]
        for word in (suit.value, suit[:-1], suit[0], suit.symbol)
    }
    return ranks, suits | dict(zip("♧♢♡♤", Suit, strict=True))
