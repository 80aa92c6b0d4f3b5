"""The public facts, as the properties that users read."""

from collections.abc import Sequence
from typing import Protocol

from gofish._engine.table import Table
from gofish._model.actions import Ask
from gofish._model.cards import Book
from gofish._model.events import Event
from gofish._model.outcome import Outcome
from gofish._model.rules import RuleSet


class _Printer(Protocol):
    def text(self, text: str, /) -> None: ...


class PublicFacts:
    """The properties that a state and both kinds of view have in common."""

    __slots__ = ()

    _table: Table

    @property
    def rules(self) -> RuleSet:
        """The rules of this game."""
        return self._table.rules

    @property
    def num_players(self) -> int:
        """How many seats there are. They are numbered from 0, clockwise."""
        return len(self._table.scores)

    @property
    def dealer(self) -> int:
        """The seat that dealt. The next seat had the first turn."""
        return self._table.dealer

    @property
    def current_player(self) -> int:
        """The seat that must act now. Once the game is over, it is some valid seat."""
        return self._table.actor()

    @property
    def turn_player(self) -> int:
        """The seat whose turn it is, even while the player asked is to reply."""
        return self._table.turn

    @property
    def pending_ask(self) -> Ask | None:
        """The ask that awaits a :class:`Reply`, if any."""
        return self._table.pending_ask

    @property
    def pond_size(self) -> int:
        """How many cards are left to draw."""
        return self._table.pond_size

    @property
    def books(self) -> tuple[tuple[Book, ...], ...]:
        """Each seat's books, in the order laid."""
        return self._table.books

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points, less its penalties."""
        return self._table.scores

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have resigned, in the order they did."""
        return self._table.resigned

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._table.outcome is not None

    @property
    def outcome(self) -> Outcome | None:
        """The result, or ``None`` until the game is over."""
        return self._table.outcome

    @property
    def winners(self) -> tuple[int, ...]:
        """:attr:`Outcome.winners`, or ``()`` until the game is over."""
        outcome = self._table.outcome
        return () if outcome is None else outcome.winners

    @property
    def action_count(self) -> int:
        """How many actions have been played. It lets a server spot a stale request."""
        return self._table.action_count

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened in public, oldest first.

        Events are only ever appended, at the same index for every viewer, so a client
        that reconnects needs ``events[seen:]``. Reading this takes time in proportion
        to the game's length; :attr:`last_events` does not.
        """
        return self._table.events()

    @property
    def last_events(self) -> tuple[Event, ...]:
        """The end of :attr:`events` that the last action, or the deal, caused."""
        return tuple(self._table.last_events)

    def _repr_pretty_(self, printer: _Printer, cycle: bool) -> None:
        # Hypothesis would otherwise print the private fields, and every earlier state.
        printer.text(repr(self))

    def _summary(self, hand_sizes: Sequence[int]) -> str:
        """Return the public part of a ``repr``."""
        status = "over" if self.is_over else f"seat {self.current_player} to act"
        return (
            f"{status}, action_count={self.action_count}, hand_sizes={hand_sizes}, "
            f"pond_size={self.pond_size}, scores={self.scores}"
        )
