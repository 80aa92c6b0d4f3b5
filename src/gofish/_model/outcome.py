"""How a game ended."""

from enum import StrEnum, auto
from typing import final

import attrs


class EndReason(StrEnum):
    """Why a game ended."""

    ALL_BOOKS = auto()
    """Every card is in a book."""
    RAN_OUT = auto()
    """A hand or the pond ran out, as :attr:`RuleSet.game_end` asks."""
    STALEMATE = auto()
    """Nobody can ask or draw any more."""
    STALL_LIMIT = auto()
    """:attr:`RuleSet.stall_limit` asks in a row moved no card."""


@final
@attrs.frozen(kw_only=True)
class Outcome:
    """The result of a finished game.

    >>> outcome = Outcome(scores=(5, 3, 5), reason=EndReason.ALL_BOOKS)
    >>> outcome.winners, outcome.is_draw
    ((0, 2), True)
    """

    scores: tuple[int, ...]
    """Each seat's books, less its penalties."""
    reason: EndReason
    """Why the game ended."""

    @property
    def winners(self) -> tuple[int, ...]:
        """Every seat with the top score."""
        top = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == top)

    @property
    def is_draw(self) -> bool:
        """Whether the top score is shared."""
        return len(self.winners) > 1
