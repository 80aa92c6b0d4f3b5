"""What a player can do."""

from enum import StrEnum, auto
from typing import TypeAlias, final

import attrs

from gofish._base.errors import IllegalActionError, IllegalReason, quote
from gofish._base.numbers import as_int
from gofish._model.cards import Rank


def _seat(value: int) -> int:
    seat = as_int(value)
    if seat is None:
        raise IllegalActionError(
            IllegalReason.NOT_AN_ACTION,
            f"an ask's target must be a seat number, not {quote(value)}",
        )
    return seat


@final
@attrs.frozen
class Ask:
    """Ask another player for all their cards of a rank.

    >>> Ask(1, Rank.SEVEN)
    Ask(target=1, rank=<Rank.SEVEN: 7>)

    :raises IllegalActionError: if a part has the wrong type. A bare number is not a
        rank, because programs disagree on whether the ace is 0 or 1.
    """

    target: int = attrs.field(converter=_seat)
    """The seat asked."""
    rank: Rank
    """The rank asked for."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.rank, Rank):
            raise IllegalActionError(
                IllegalReason.NOT_AN_ACTION,
                "an ask's rank must be a Rank, such as Rank.SEVEN or Rank.parse('7'), "
                f"not {quote(self.rank)}",
            )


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
