"""The variants of the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, Generic, TypeVar, final, get_args, get_type_hints

from gofish._base.checks import check_int, check_seat
from gofish._base.errors import RulesError, SetupError, quote
from gofish._model.cards import (
    MAX_PLAYERS,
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

MAX_STANDARD_PLAYERS = 6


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
FOR_RANK, FOR_CARD = AskFor.RANK, AskFor.CARD
TO_THE_LEFT, AT_ALL_BOOKS = TurnPasses.LEFT, GameEnd.ALL_BOOKS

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
    >>> replace(RuleSet.pairs(), empty_hand="refill").empty_hand
    <EmptyHand.REFILL: 'refill'>

    :raises RulesError: if a field has the wrong type or an impossible value.
    """

    book_size: int = 4
    """Cards in a book: :attr:`num_suits`, or 2 for Pairs Go Fish if that is even."""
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
    """Whether the whole deck is dealt out, leaving no pond."""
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

    def __post_init__(self) -> None:
        for name in RULE_TYPES:
            object.__setattr__(self, name, _checked(name, getattr(self, name)))
        self._check_books()
        if self.lie_penalty and not self.allow_lying:
            raise RulesError("a lie_penalty above 0 needs allow_lying=True")
        if self.deal_all and self.hand_size is not None:
            raise RulesError(
                "deal_all=True deals the whole deck, so it needs hand_size=None"
            )

    def _check_books(self) -> None:
        suits, size = self.num_suits, self.book_size
        if size not in (suits, 2) or suits % size:
            pairs = " or book_size=2 for pairs" if suits > 2 and suits % 2 == 0 else ""
            raise RulesError(
                f"book_size must be {suits}{pairs and ' or 2'}, not {size}: with "
                f"num_suits={suits}, give book_size={suits} for whole ranks{pairs}"
            )
        if self.min_to_ask == size:
            raise RulesError(
                "min_to_ask=2 cannot be played with book_size=2: a pair never stays "
                "in a hand, so nobody could ask. Give min_to_ask=1"
            )
        if self.ask_for is AskFor.CARD and size != suits:
            raise RulesError(
                f"ask_for='card' needs books of a whole rank: give book_size={suits}"
            )
        if self.book_points is None:
            return
        if len(self.book_points) != self.num_ranks:
            raise RulesError(
                f"book_points has {len(self.book_points)} numbers, but needs one for "
                f"each rank: num_ranks={self.num_ranks}"
            )
        if self.first_out_wins:
            raise RulesError(
                "under first_out_wins books score nothing, so it needs book_points=None"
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
}
"""The least and the most of each rule that is a number."""


def _type_of(hint: Any) -> tuple[Any, bool]:  # noqa: ANN401
    kinds = get_args(hint) if isinstance(hint, UnionType) else (hint,)
    return kinds[0], NoneType in kinds


RULE_TYPES = {name: _type_of(hint) for name, hint in get_type_hints(RuleSet).items()}
"""The type of each rule, and whether it may also be ``None``."""


def _checked(name: str, value: Any) -> object:  # noqa: ANN401
    """Return one rule's value in its proper type."""
    kind, is_optional = RULE_TYPES[name]
    if value is None and is_optional:
        return None
    if kind is bool:
        if not isinstance(value, bool):
            raise RulesError(f"{name} must be True or False, not {quote(value)}")
        return value
    if kind is int:
        return check_int(name, value, *LIMITS.get(name, ()), error=RulesError)
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        choices = [member.value for member in kind]
        if not isinstance(value, str) or value not in choices:
            names = ", ".join(map(repr, choices))
            raise RulesError(f"{name} must be one of {names}, not {quote(value)}")
        return kind(value)
    try:  # NumPy's arrays are sequences in all but name.
        if not isinstance(value, str | Mapping) and len(value) <= MAX_RANKS:
            return tuple(
                check_int(f"{name}[{index}]", value[index], 0, error=RulesError)
                for index in range(len(value))
            )
    except (TypeError, LookupError, OverflowError):
        pass
    raise RulesError(
        f"{name} must be a list with a number for each rank, not {quote(value)}"
    )


DEFAULT_RULES = RuleSet()


def points(rules: RuleSet, rank: Rank) -> int:
    """Return what a book of a rank scores."""
    if rules.book_points is None:
        return 0 if rules.first_out_wins else 1
    return rules.book_points[rank - 1]


def draw_may_be_lucky(rules: RuleSet, answer: Denied | Challenged) -> bool:
    """Return whether fishing what was asked for, after this, earns another ask."""
    return rules.lucky_draw_continues and isinstance(answer, Denied)


def deck_of(rules: RuleSet) -> SharedDeck:
    """Return the deck that some rules play with.

    It is looked up, not stored, so that a `RuleSet` holds nothing but its fields.
    """
    return _deck(rules.num_ranks, rules.num_suits)


@lru_cache(maxsize=16)
def _deck(num_ranks: int, num_suits: int) -> SharedDeck:
    return SharedDeck(RANKS[:num_ranks], SUITS[:num_suits])


def hand_size(rules: RuleSet, num_players: int) -> int:
    """Return how many cards these rules deal to each player at this table."""
    if rules.deal_all:  # The first players may get one more.
        return max(1, len(rules.deck) // num_players)
    return rules.hand_size or (7 if num_players <= 3 else 5)


def check_table(
    num_players: int, rules: RuleSet, dealer: int | None
) -> tuple[int, int]:
    """Return the number of players and the dealer's seat."""
    if not isinstance(rules, RuleSet):
        raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
    num_players = check_int("num_players", num_players, 2, MAX_PLAYERS)
    if num_players > MAX_STANDARD_PLAYERS and not (rules.hand_size or rules.deal_all):
        raise SetupError(
            f"num_players={num_players} is a house rule: "
            f"above {MAX_STANDARD_PLAYERS} players, the RuleSet needs a hand_size "
            "or deal_all"
        )
    if dealer is None:
        return num_players, num_players - 1
    return num_players, check_seat("dealer", dealer, num_players)
