"""The public facts of one moment, and the history that led to it."""

from __future__ import annotations

from itertools import chain
from typing import Any, TypeAlias

import attrs
from typing_extensions import override

from gofish._model.actions import Ask
from gofish._model.cards import Book
from gofish._model.deck import Bits
from gofish._model.events import Event
from gofish._model.interventions import Move
from gofish._model.outcome import Outcome
from gofish._model.rules import RuleSet

Notes: TypeAlias = dict[type, Any]
"""Trackers' summaries of the events up to one moment. They only save reading again."""
History: TypeAlias = "tuple[History, list[Event], Notes, Move] | None"
"""A linked list that later states share.

Each link has the past, some events, any notes on them, and the action that came next.
"""


@attrs.define(
    init=False, eq=False, repr=False, weakref_slot=False, getstate_setstate=False
)
class Table:
    """What everyone can see. Nothing here may refer to a hidden card."""

    rules: RuleSet
    dealer: int
    turn: int
    pending_ask: Ask | None
    denied: bool
    """Whether the pending ask has been denied, so that the asker must reply."""
    pond_size: int
    books: tuple[tuple[Book, ...], ...]
    scores: tuple[int, ...]
    fruitless_asks: int
    """Asks in a row that moved no card."""
    idle_asks: int
    """Where single cards are asked for, asks in a row with no draw and no book."""
    shown: Bits
    """The cards seen face up, as far as `one_of_rank` needs to know."""
    resigned: tuple[int, ...]
    outcome: Outcome | None
    action_count: int
    history: History
    last_events: list[Event]
    notes: Notes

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
        self.fruitless_asks = source.fruitless_asks
        self.idle_asks = source.idle_asks
        self.shown = source.shown
        self.resigned = source.resigned
        self.outcome = source.outcome
        self.action_count = source.action_count
        self.history = source.history
        self.last_events = source.last_events
        self.notes = source.notes

    def actor(self) -> int:
        """Return the seat that must act."""
        if self.pending_ask is None or self.denied:
            return self.turn
        return self.pending_ask.target

    def steps(self) -> list[tuple[list[Event], Move]]:
        """Return each action so far, with the events just before it."""
        steps = []
        history = self.history
        while history is not None:
            history, events, _, action = history
            steps.append((events, action))
        return steps[::-1]

    def events(self) -> tuple[Event, ...]:
        """Return every event so far."""
        earlier = chain.from_iterable([events for events, _ in self.steps()])
        return (*earlier, *self.last_events)

    # Pickle and deepcopy recurse, so a long game's history has to be flattened.

    @override
    def __getstate__(self) -> dict[str, Any]:
        slots = {name: getattr(self, name) for name in attrs.fields_dict(Table)}
        return slots | {"history": self.steps(), "notes": {}}

    def __setstate__(self, slots: dict[str, Any]) -> None:
        for name, value in slots.items():
            setattr(self, name, value)
        self.history = None
        for events, action in slots["history"]:
            self.history = self.history, events, {}, action
