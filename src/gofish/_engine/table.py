"""The public facts of one moment, and the history that led to it."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import Any, TypeAlias, TypeVar

import attrs
from typing_extensions import override

from gofish._model.actions import Ask
from gofish._model.cards import Book
from gofish._model.deck import Bits
from gofish._model.events import Event
from gofish._model.interventions import Move
from gofish._model.outcome import Outcome
from gofish._model.rules import RuleSet

_N = TypeVar("_N")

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
    """The cards seen face up, as far as `one_of_rank` and the referee need to know."""
    resigned: tuple[int, ...]
    outcome: Outcome | None
    action_count: int
    history: History
    last_events: list[Event]
    notes: Notes

    def set_up(self, rules: RuleSet, seats: int, dealer: int, pond_size: int) -> None:
        """Give a blank table the facts of a game in which nothing has happened."""
        self.rules = rules
        self.dealer = dealer
        self.turn = (dealer + 1) % seats
        self.pending_ask = None
        self.denied = False
        self.pond_size = pond_size
        self.books = ((),) * seats
        self.scores = (0,) * seats
        self.fruitless_asks = 0
        self.idle_asks = 0
        self.shown = 0
        self.resigned = ()
        self.outcome = None
        self.action_count = 0
        self.history = None
        self.last_events = []
        self.notes = {}

    def public_copy(self) -> Table:
        """Return the public facts alone, for a view to hold."""
        new = Table()
        new.copy_public_facts(self)
        return new

    def copy_public_facts(self, source: Table) -> None:
        """Give a blank table the facts of another."""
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

    # Notes are kept with the history that they describe, and move along with it. So a
    # game has one set of each kind, and it goes when the game does. Notes never change
    # and hold nothing hidden, so a race between threads only makes one read more.

    def notes_kept(self, kind: type[_N]) -> _N | None:
        """Return the notes of one kind on this very moment, if there are any."""
        return self.notes.get(kind)

    def keep_notes(self, notes: object) -> None:
        """Keep some notes on this moment."""
        self.notes[type(notes)] = notes

    def take_earlier_notes(self, kind: type[_N]) -> tuple[_N | None, Iterable[Event]]:
        """Remove the latest notes on the past, and return them with the events since.

        If there are none, the events are those of the whole game.
        """
        newest_first = self.last_events[::-1]
        history = self.history
        while history is not None:
            history, events, kept, _ = history
            if notes := kept.pop(kind, None):
                return notes, reversed(newest_first)
            newest_first += reversed(events)
        return None, reversed(newest_first)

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
