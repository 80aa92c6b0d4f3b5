"""What a player can do."""

from enum import StrEnum, auto
from typing import TypeAlias, final

import attrs

from gofish._base.checks import as_int
from gofish._model.cards import Card, Rank, Suit
from gofish._model.illegal import malformed


def _target(value: int) -> int:
    return whole_number(value, "an ask's target must be a seat number")


def _leaver(value: int) -> int:
    return whole_number(value, "the seat that resigns must be a seat number")


def whole_number(value: object, expected: str) -> int:
    """Return a number that is part of an action, or say what was expected."""
    if (number := as_int(value)) is None:
        raise malformed(expected, value)
    return number


@final
@attrs.frozen
class Ask:
    """Ask another player for a rank or, where the rules say so, for one card.

    >>> from gofish import Ask, Rank, Suit
    >>> Ask(1, Rank.SEVEN)
    Ask(target=1, rank=<Rank.SEVEN: 7>, suit=None)
    >>> Ask(1, Rank.SEVEN, suit=Suit.HEARTS).card
    Card.parse('7H')

    :raises IllegalActionError: if a part has the wrong type. A bare number is not a
        rank, because programs disagree on whether the ace is 0 or 1.
    """

    target: int = attrs.field(converter=_target)
    """The seat asked."""
    rank: Rank
    """The rank asked for."""
    suit: Suit | None = attrs.field(default=None, kw_only=True)
    """The suit asked for, under :attr:`AskFor.CARD` only."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.rank, Rank):
            raise malformed(
                "an ask's rank must be a Rank, such as Rank.SEVEN or Rank.parse('7')",
                self.rank,
            )
        if not (self.suit is None or isinstance(self.suit, Suit)):
            raise malformed(
                "an ask's suit must be a Suit, such as Suit.HEARTS", self.suit
            )

    @property
    def card(self) -> Card | None:
        """The card named, or ``None`` in an ask for a rank."""
        return None if self.suit is None else Card(self.rank, self.suit)


class Reply(StrEnum):
    """A step in settling an ask. Replies are made only where lying is allowed."""

    GIVE = auto()
    """The player asked hands the cards over."""
    DENY = auto()
    """The player asked says "Go fish", truthfully or not."""
    FISH = auto()
    """The asker accepts the denial and draws."""
    CHALLENGE = auto()
    """The asker calls the denial a lie."""


Action: TypeAlias = Ask | Reply


@final
@attrs.frozen
class Resign:
    """Leave the game, in or out of turn, where :attr:`RuleSet.allow_resigning` is set.

    It is played by :meth:`GameState.apply`, but is never among the legal actions.
    """

    seat: int = attrs.field(converter=_leaver)
    """The seat that leaves."""
