"""What the whole table sees: the facts, and the properties that publish them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

from typing_extensions import override

from gofish._actions import Ask
from gofish._cards import Book
from gofish._outcome import Outcome
from gofish._rules import RuleSet
from gofish.events import Event

History: TypeAlias = "tuple[History, Sequence[Event]] | None"
"""The events of earlier actions as a linked list, which later states share."""


class Table:
    """The public facts of one moment. Nothing here may refer to a hidden card."""

    __slots__ = (
        "action_count",
        "books",
        "dealer",
        "denied",
        "history",
        "last_events",
        "outcome",
        "pending_ask",
        "pond_size",
        "rules",
        "scores",
        "turn",
    )

    rules: RuleSet
    dealer: int
    turn: int
    pending_ask: Ask | None
    denied: bool
    """Whether the pending ask has been denied, so that the asker must reply."""
    pond_size: int
    books: tuple[tuple[Book, ...], ...]
    scores: tuple[int, ...]
    outcome: Outcome | None
    action_count: int
    history: History
    last_events: list[Event]

    def __init__(self, source: Table) -> None:
        """Copy the public facts, and only those."""
        self.rules = source.rules
        self.dealer = source.dealer
        self.turn = source.turn
        self.pending_ask = source.pending_ask
        self.denied = source.denied
        self.pond_size = source.pond_size
        self.books = source.books
        self.scores = source.scores
        self.outcome = source.outcome
        self.action_count = source.action_count
        self.history = source.history
        self.last_events = source.last_events

    def actor(self) -> int:
        """Return the seat that must act."""
        if self.pending_ask is None or self.denied:
            return self.turn
        return self.pending_ask.target

    def earlier_events(self) -> tuple[Event, ...]:
        """Return the events before the last action."""
        batches = []
        history = self.history
        while history is not None:
            history, batch = history
            batches.append(batch)
        return tuple(chain.from_iterable(reversed(batches)))

    @override
    def __getstate__(self) -> tuple[None, dict[str, object]]:
        # Pickle and deepcopy recurse, so a long game's history has to be flattened.
        slots = {name: getattr(self, name) for name in Table.__slots__}
        return None, slots | {"history": (None, self.earlier_events())}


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
        """Each seat's books, less its penalties."""
        return self._table.scores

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
        """Every seat with the top score, or ``()`` until the game is over."""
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
        return (*self._table.earlier_events(), *self._table.last_events)

    @property
    def last_events(self) -> tuple[Event, ...]:
        """The end of :attr:`events` that the last action, or the deal, caused."""
        return tuple(self._table.last_events)

    def _summary(self, hand_sizes: Sequence[int]) -> str:
        """Return the public part of a ``repr``."""
        status = "over" if self.is_over else f"seat {self.current_player} to act"
        return (
            f"{status}, action_count={self.action_count}, hand_sizes={hand_sizes}, "
            f"pond_size={self.pond_size}, scores={self.scores}"
        )
