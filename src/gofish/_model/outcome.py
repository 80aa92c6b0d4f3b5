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
    """:attr:`RuleSet.stall_limit` asks in a row moved no card.

    Where single cards are asked for, also ten times as many with no draw and no book.
    """
    WENT_OUT = auto()
    """A player laid down their last card, under :attr:`RuleSet.first_out_wins`."""
    RESIGNED = auto()
    """All but one have resigned."""
    REFEREE = auto()
    """The referee ended it, with :class:`~gofish.referee.EndGame`."""


@final
@attrs.frozen(kw_only=True)
class Outcome:
    """The result of a finished game.

    >>> from gofish import EndReason, Outcome
    >>> outcome = Outcome(scores=(5, 3, 5), reason=EndReason.ALL_BOOKS)
    >>> outcome.winners, outcome.is_draw
    ((0, 2), True)
    """

    scores: tuple[int, ...]
    """Each seat's points, less its penalties."""
    reason: EndReason
    """Why the game ended."""
    resigned: tuple[int, ...] = ()
    """The seats that resigned, in the order they did."""

    @property
    def winners(self) -> tuple[int, ...]:
        """Every seat with the top score, among those that have not resigned."""
        seats = [seat for seat in range(len(self.scores)) if seat not in self.resigned]
        top = max(self.scores[seat] for seat in seats)
        return tuple(seat for seat in seats if self.scores[seat] == top)

    @property
    def is_draw(self) -> bool:
        """Whether the top score is shared."""
        return len(self.winners) > 1
