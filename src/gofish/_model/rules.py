"""The variants of the game."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from typing import final

from gofish._base.errors import RulesError, quote
from gofish._base.numbers import as_int, check_int
from gofish._model.cards import Card, Rank, Suit
from gofish._model.shared import SharedDeck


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
    """Cards in a book: 4, or 2 for Pairs Go Fish."""
    min_to_ask: int = 1
    """Cards of a rank needed to ask for it: 1, or 2 for Australian Go Fish."""
    hand_size: int | None = None
    """Cards dealt to each player. ``None`` is 7 for up to three players, else 5."""
    num_ranks: int = 13
    """How many ranks are in play, from the ace upward."""
    turn_passes: TurnPasses = TurnPasses.LEFT
    """Who plays after a miss."""
    lucky_draw_continues: bool = True
    """Whether fishing the rank asked for is shown and earns another ask."""
    empty_hand: EmptyHand = EmptyHand.DRAW_AND_ASK
    """What a player with no cards does."""
    game_end: GameEnd = GameEnd.ALL_BOOKS
    """What ends the game."""
    allow_lying: bool = False
    """Whether the player asked answers for themselves, and may lie."""
    lie_penalty: int = 0
    """Points lost by a caught liar or a wrong challenger."""
    stall_limit: int | None = 100
    """How many fruitless asks in a row end the game. ``None`` is no limit."""

    def __post_init__(self) -> None:
        if as_int(self.book_size) not in (4, 2):
            raise RulesError(f"book_size must be 4 or 2, not {quote(self.book_size)}")
        self._check_number("book_size", 2, 4)
        self._check_number("min_to_ask", 1, 2)
        self._check_number("num_ranks", 1, len(Rank))
        self._check_number("lie_penalty", 0)
        for name in ("hand_size", "stall_limit"):
            if getattr(self, name) is not None:
                self._check_number(name, 1)
        self._check_choice("turn_passes", TurnPasses)
        self._check_choice("empty_hand", EmptyHand)
        self._check_choice("game_end", GameEnd)
        for name in ("lucky_draw_continues", "allow_lying"):
            if not isinstance(value := getattr(self, name), bool):
                raise RulesError(f"{name} must be True or False, not {quote(value)}")

        if self.min_to_ask == self.book_size:
            raise RulesError(
                "min_to_ask=2 cannot be played with book_size=2: "
                "a pair never stays in a hand, so nobody could ask"
            )
        if self.lie_penalty and not self.allow_lying:
            raise RulesError("a lie_penalty above 0 needs allow_lying=True")

    def _check_number(self, name: str, least: int, most: int | None = None) -> None:
        number = check_int(name, getattr(self, name), least, most, error=RulesError)
        object.__setattr__(self, name, number)

    def _check_choice(self, name: str, kind: type[StrEnum]) -> None:
        value = getattr(self, name)
        if not isinstance(value, str) or value not in list(kind):
            choices = ", ".join(repr(member.value) for member in kind)
            raise RulesError(f"{name} must be one of {choices}, not {quote(value)}")
        object.__setattr__(self, name, kind(value))

    @classmethod
    def pairs(cls) -> RuleSet:
        """Return the rules of Pairs Go Fish, where two cards make a book."""
        return cls(book_size=2)

    @classmethod
    def australian(cls) -> RuleSet:
        """Return the rules of Australian Go Fish, where asking takes a pair."""
        return cls(min_to_ask=2)

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks in play, lowest first."""
        return deck_of(self).ranks

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards in play, sorted."""
        return deck_of(self).cards


DEFAULT_RULES = RuleSet()


def deck_of(rules: RuleSet) -> SharedDeck:
    """Return the deck that some rules play with.

    It is looked up, not stored, so that a `RuleSet` holds nothing but its fields.
    """
    return _deck(rules.num_ranks)


@lru_cache(maxsize=16)
def _deck(num_ranks: int) -> SharedDeck:
    return SharedDeck(tuple(Rank)[:num_ranks], tuple(Suit))
