"""The variants of the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache
from types import NoneType, UnionType
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    NamedTuple,
    TypeVar,
    final,
    get_args,
    get_type_hints,
)

from gofish._base.checks import MAX_DIGITS, TOO_LARGE, check_int
from gofish._base.errors import RulesError, SetupError, quote
from gofish._model.cards import (
    MAX_RANKS,
    MAX_SUITS,
    RANKS,
    SUITS,
    Card,
    Rank,
    Suit,
)
from gofish._model.events import Challenged, Denied
from gofish._model.shared import SharedDeck


class AskFor(StrEnum):
    """What an ask wins."""

    RANK = auto()
    """Every card of the rank that the player asked holds."""
    ONE_OF_RANK = auto()
    """One card of the rank, however many they hold."""
    CARD = auto()
    """The one card that the ask names."""


class TurnPasses(StrEnum):
    """Who plays after a miss."""

    LEFT = auto()
    """The next seat."""
    TO_ASKED = auto()
    """The player who said "Go fish"."""


class EmptyHand(StrEnum):
    """What a player with no cards does while the pond has some."""

    DRAW_AND_ASK = auto()
    """Draws one card when next due to ask, then asks."""
    DRAW_AND_PASS = auto()
    """Draws one card when next due to ask, then passes."""
    DRAW_AT_ONCE = auto()
    """Draws one card straight away, and plays on at their next turn."""
    REFILL = auto()
    """Draws a whole new hand straight away."""
    SIT_OUT = auto()
    """Never draws, and is out for the rest of the game."""


class GameEnd(StrEnum):
    """What ends the game."""

    ALL_BOOKS = auto()
    """Every card is in a book."""
    HAND_AND_POND_EMPTY = auto()
    """The pond is empty and so is some hand."""
    HAND_OR_POND_EMPTY = auto()
    """The pond is empty, or some hand is."""
    HAND_EMPTY = auto()
    """Some hand is empty."""
    POND_EMPTY = auto()
    """The pond is empty."""


# Reading a member from an enum is slow before Python 3.12, and most moves need these.
FOR_RANK = AskFor.RANK
FOR_CARD = AskFor.CARD
TO_THE_LEFT = TurnPasses.LEFT
AT_ALL_BOOKS = GameEnd.ALL_BOOKS

_E = TypeVar("_E", bound=StrEnum)

if TYPE_CHECKING:

    class _Choice(Generic[_E]):
        """Tells type checkers that a rule takes text, but always holds its enum."""

        def __init__(self, default: _E) -> None: ...
        def __get__(self, rules: object, owner: object = None) -> _E: ...
        def __set__(self, rules: object, value: _E | str) -> None: ...

else:

    class _Choice:
        """When the program runs, ``_Choice[kind]`` and ``_Choice(default)`` vanish."""

        def __class_getitem__(cls, kind: type[_E]) -> type[_E]:
            return kind

        def __new__(cls, default: _E) -> _E:
            return default


@final
@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """The rules of one game, checked when made.

    It is a standard dataclass, so :func:`dataclasses.replace` makes variations. An
    enum field also takes its string value.

    >>> from dataclasses import replace
    >>> from gofish import RuleSet
    >>> replace(RuleSet.pairs(), empty_hand="refill").empty_hand
    <EmptyHand.REFILL: 'refill'>

    :raises RulesError: if a field has the wrong type or an impossible value.
    """

    book_size: int = 4
    """Cards in a book: any number from 2 up that divides :attr:`num_suits`."""
    min_to_ask: int = 1
    """Cards of a rank needed to ask for it: 1, or 2 for Australian Go Fish."""
    hand_size: int | None = None
    """Cards dealt to each player. ``None`` is 7 for up to three players, else 5."""
    num_ranks: int = 13
    """How many ranks are in play, from the ace upward: 1 to 50."""
    turn_passes: _Choice[TurnPasses] = _Choice(TurnPasses.LEFT)
    """Who plays after a miss."""
    lucky_draw_continues: bool = True
    """Whether fishing what was asked for is shown and earns another ask."""
    empty_hand: _Choice[EmptyHand] = _Choice(EmptyHand.DRAW_AND_ASK)
    """What a player with no cards does."""
    game_end: _Choice[GameEnd] = _Choice(GameEnd.ALL_BOOKS)
    """What ends the game."""
    allow_lying: bool = False
    """Whether the player asked answers for themselves, and may lie."""
    lie_penalty: int = 0
    """Points lost by a caught liar or a wrong challenger."""
    stall_limit: int | None = 100
    """How many fruitless asks in a row end the game. ``None`` is no limit."""
    num_suits: int = 4
    """How many cards each rank has: 2 to 8."""
    deal_all: bool = False
    """Whether the whole deck is dealt out. Two players get a third of it each."""
    ask_for: _Choice[AskFor] = _Choice(AskFor.RANK)
    """What an ask wins."""
    hit_continues: bool = True
    """Whether a hand-over earns another ask."""
    book_points: Sequence[int] | None = None
    """What a book of each rank scores, ace first, kept as a tuple. ``None`` is 1."""
    first_out_wins: bool = False
    """Whether the game is won by laying down your last card, not by books."""
    allow_resigning: bool = False
    """Whether a player may leave in mid-game: see :class:`Resign`."""
    allow_referee: bool = False
    """Whether your program may play house rules: see :mod:`gofish.referee`."""
    pair_sum: int | None = None
    """What the two ranks in a book must add up to: see :meth:`sums`."""

    def __post_init__(self) -> None:
        for name in RULE_TYPES:
            object.__setattr__(self, name, _checked(name, getattr(self, name)))
        self._check_sums()
        self._check_books()
        self._check_scoring()
        if self.deal_all and self.hand_size is not None:
            raise RulesError(
                "deal_all=True deals the whole deck, so it needs hand_size=None",
                ("deal_all", "hand_size"),
            )

    def _check_sums(self) -> None:
        if self.pair_sum is None:
            return
        needed = needed_for_sums(self.pair_sum)
        wrong = [name for name in needed if getattr(self, name) != needed[name]]
        if wrong:
            settings = ", ".join(f"{name}={needed[name]!r}" for name in wrong)
            raise RulesError(
                f"pair_sum={self.pair_sum} needs {settings}: "
                f"start from RuleSet.sums({self.pair_sum})",
                ("pair_sum", *wrong),
            )

    def _check_books(self) -> None:
        suits = self.num_suits
        if suits % self.book_size != 0:
            sizes = [size for size in range(suits, 1, -1) if suits % size == 0]
            choices = " or ".join(f"book_size={size}" for size in sizes)
            raise RulesError(
                f"book_size must divide num_suits, and {self.book_size} does not: "
                f"with num_suits={suits}, give {choices}",
                ("book_size", "num_suits"),
            )
        if self.min_to_ask == self.book_size:
            raise RulesError(
                "min_to_ask=2 cannot be played with book_size=2: a pair never stays "
                "in a hand, so nobody could ask. Give min_to_ask=1",
                ("min_to_ask", "book_size"),
            )
        if self.ask_for is AskFor.CARD and self.book_size != suits:
            raise RulesError(
                f"ask_for='card' needs books of a whole rank: give book_size={suits}",
                ("ask_for", "book_size"),
            )

    def _check_scoring(self) -> None:
        if self.lie_penalty and not self.allow_lying:
            raise RulesError(
                "a lie_penalty above 0 needs allow_lying=True",
                ("lie_penalty", "allow_lying"),
            )
        if self.book_points is None:
            return
        if len(self.book_points) != self.num_ranks:
            raise RulesError(
                f"book_points has {len(self.book_points)} numbers, but needs one for "
                f"each rank: num_ranks={self.num_ranks}",
                ("book_points", "num_ranks"),
            )
        if self.first_out_wins:
            raise RulesError(
                "books score nothing under first_out_wins: it needs book_points=None",
                ("first_out_wins", "book_points"),
            )

    @classmethod
    def pairs(cls) -> RuleSet:
        """Return the rules of Pairs Go Fish, where two cards make a book."""
        return cls(book_size=2)

    @classmethod
    def australian(cls) -> RuleSet:
        """Return the rules of Australian Go Fish, where asking takes a pair."""
        return cls(min_to_ask=2)

    @classmethod
    def sums(cls, total: int = 10) -> RuleSet:
        """Return the rules of Make Ten, where a book is two cards that add up to ten.

        >>> from gofish import RuleSet
        >>> len(RuleSet.sums().deck), len(RuleSet.sums(20).deck)
        (36, 76)

        :param total: what a pair must add up to, from 3 to 51. The ace counts as one.
        """
        total = _checked_number("pair_sum", total)
        return cls(pair_sum=total, hand_size=5, **needed_for_sums(total))

    @classmethod
    def authors(cls) -> RuleSet:
        """Return the rules of Authors: all the cards are dealt, and asks name one."""
        return cls(ask_for=AskFor.CARD, deal_all=True)

    @classmethod
    def happy_families(cls) -> RuleSet:
        """Return the rules of Happy Families: eleven families, and no pond."""
        return replace(cls.authors(), num_ranks=11, turn_passes=TurnPasses.TO_ASKED)

    @classmethod
    def quartets(cls) -> RuleSet:
        """Return the rules of Quartett and Kwartet: eight families, and no pond."""
        return replace(cls.happy_families(), num_ranks=8)

    @classmethod
    def seven_families(cls) -> RuleSet:
        """Return the rules of the Jeu des 7 familles: seven of six, and a pond."""
        return cls(
            ask_for=AskFor.CARD,
            num_ranks=7,
            num_suits=6,
            book_size=6,
            hand_size=6,
            turn_passes=TurnPasses.TO_ASKED,
        )

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks in play, lowest first."""
        return deck_of(self).ranks

    @property
    def suits(self) -> tuple[Suit, ...]:
        """The suits in play, in order."""
        return deck_of(self).suits

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in play, sorted."""
        return deck_of(self).cards


LIMITS = {
    "book_size": (2, MAX_SUITS),
    "min_to_ask": (1, 2),
    "hand_size": (1, None),
    "num_ranks": (1, MAX_RANKS),
    "lie_penalty": (0, None),
    "stall_limit": (1, None),
    "num_suits": (2, MAX_SUITS),
    "book_points": (0, None),
    "pair_sum": (3, MAX_RANKS + 1),
}
"""The least and the most of each rule that is a number, or a list of them."""


def needed_for_sums(total: int) -> dict[str, Any]:
    """Return the rules that a `pair_sum` leaves no choice about."""
    return {
        "num_ranks": total - 1,
        "book_size": 2,
        "ask_for": "one_of_rank",
        "book_points": None,
    }


class RuleType(NamedTuple):
    """What one rule holds."""

    kind: Any
    may_be_none: bool


def _rule_type(hint: object) -> RuleType:
    kinds = get_args(hint) if isinstance(hint, UnionType) else (hint,)
    return RuleType(kinds[0], may_be_none=NoneType in kinds)


RULE_TYPES = {name: _rule_type(hint) for name, hint in get_type_hints(RuleSet).items()}


def _checked(name: str, value: object) -> object:
    """Return one rule's value in its proper type."""
    kind, may_be_none = RULE_TYPES[name]
    if value is None and may_be_none:
        return None
    if kind is bool:
        if not isinstance(value, bool):
            raise _must_be("True or False", name, value)
        return value
    if kind is int:
        return _checked_number(name, value)
    if kind == Sequence[int]:
        return _checked_numbers(name, value)
    choices = [member.value for member in kind]
    if not isinstance(value, str) or value not in choices:
        raise _must_be(f"one of {', '.join(map(repr, choices))}", name, value)
    return kind(value)


def _checked_number(name: str, value: object, index: int | None = None) -> int:
    place = name if index is None else f"{name}[{index}]"
    try:
        number = check_int(place, value, *LIMITS[name])
    except SetupError as error:
        raise RulesError(str(error), (name,)) from None
    if number >= TOO_LARGE:
        raise RulesError(f"{place} may have up to {MAX_DIGITS} digits", (name,))
    return number


def _checked_numbers(name: str, value: Any) -> tuple[int, ...]:  # noqa: ANN401
    # NumPy's arrays are sequences in all but name, so the only test is to try.
    with suppress(TypeError, LookupError, OverflowError):
        if not isinstance(value, str | Mapping) and len(value) <= MAX_RANKS:
            places = range(len(value))
            return tuple(_checked_number(name, value[at], at) for at in places)
    raise _must_be("a list with a number for each rank", name, value)


def _must_be(expected: str, name: str, value: object) -> RulesError:
    return RulesError(f"{name} must be {expected}, not {quote(value)}", (name,))


DEFAULT_RULES = RuleSet()


def points(rules: RuleSet, rank: Rank) -> int:
    """Return what a book of a rank scores."""
    if rules.book_points is None:
        return 0 if rules.first_out_wins else 1
    return rules.book_points[rank - 1]


def idle_limit(stall_limit: int) -> int:
    """Return how many asks for single cards may pass with no draw and no book."""
    return 10 * stall_limit


def draw_may_be_lucky(rules: RuleSet, answer: Denied | Challenged) -> bool:
    """Return whether fishing what was asked for, after this, earns another ask."""
    return rules.lucky_draw_continues and isinstance(answer, Denied)


def deck_of(rules: RuleSet) -> SharedDeck:
    """Return the deck that some rules play with.

    It is looked up, not stored, so that a `RuleSet` holds nothing but its fields.
    """
    return _deck(rules.num_ranks, rules.num_suits, rules.pair_sum)


@lru_cache(maxsize=16)
def _deck(num_ranks: int, num_suits: int, pair_sum: int | None) -> SharedDeck:
    return SharedDeck(RANKS[:num_ranks], SUITS[:num_suits], pair_sum)


def partner(rules: RuleSet, rank: Rank) -> Rank:
    """Return the rank that makes books with one in play. Usually that is itself."""
    return deck_of(rules).partner[rank]


def deck_size(rules: RuleSet) -> int:
    """Return how many cards are in play."""
    return rules.num_ranks * rules.num_suits
