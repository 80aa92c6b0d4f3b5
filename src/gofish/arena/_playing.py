"""Playing one game between named bots, and blaming one if it cannot be finished."""

import pickle
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Self

import attrs
from typing_extensions import override

from gofish._game.players import stepper
from gofish._game.state import GameState, new_game
from gofish._model.interventions import Move
from gofish._model.rules import RuleSet
from gofish.arena._faults import Fault, from_the_bot_on, summary, traceback_of
from gofish.arena._fixtures import STAND_IN, Fixture, GameRecord
from gofish.arena._parcels import pack, unpack
from gofish.bots import by_name


@attrs.frozen(kw_only=True)
class Terms:
    """What all the games of one contest have in common."""

    bots: Mapping[str, Any]
    """Each is a `Bot`, or a `Parcel` while it is on its way to another process."""
    players: int
    rules: RuleSet
    has_forfeits: bool
    """Whether a bot that fails only loses that game. Otherwise the contest stops."""
    move_timeout: float | None = None
    keeps_actions: bool = False

    def packed(self) -> Self:
        """Return these terms, ready to be sent to another process."""
        bots = {name: pack(name, bot) for name, bot in self.bots.items()}
        return attrs.evolve(self, bots=bots)

    def unpacked(self) -> Self:
        """Return these terms, ready to be played in this process."""
        bots = {name: unpack(name, bot) for name, bot in self.bots.items()}
        return attrs.evolve(self, bots=bots)


@attrs.frozen
class Report:
    """How a game went."""

    record: GameRecord
    actions: tuple[Move, ...] = ()
    """The moves, if the terms keep them. They are far smaller to send than a state."""
    faults: tuple[Fault, ...] = ()
    strikes: tuple[str, ...] = ()
    """The bots whose fault cost a process: they ran out of time, or crashed."""
    error: BaseException | None = None
    """What a bot raised, where that stops the contest."""

    @property
    def unplayed(self) -> set[str]:
        """The bots that forfeited without being asked to play."""
        return set(self.record.forfeited) - {fault.name for fault in self.faults}

    def final_state(self, rules: RuleSet) -> GameState:
        """Return the state that the actions lead to."""
        state = new_game(len(self.record.seating), rules, seed=self.record.deal_seed)
        for action in self.actions:
            state = state.apply(action)
        return state

    @override
    def __reduce__(self) -> tuple[object, ...]:
        # The error leaves its process only if it would arrive whole.
        error = None
        if isinstance(self.error, Exception) and self.error.__context__ is None:
            with suppress(Exception):
                error = pickle.loads(pickle.dumps(self.error))
                error.add_note(self.faults[0].traceback)  # Pickling drops its own.
        return Report, (self.record, self.actions, self.faults, self.strikes, error)


def blame(
    terms: Terms, fixture: Fixture, seat: int, action_count: int, cause: str, trace: str
) -> Report:
    """Return the report of a game that the bot in a seat has stopped."""
    record = fixture.record(None)
    fault = Fault(
        name=fixture.seating[seat],
        move=action_count + 1,
        cause=cause,
        traceback=trace,
        game=record,
        rules=terms.rules,
    )
    return Report(record, faults=(fault,))


def play_game(
    terms: Terms,
    fixture: Fixture,
    before_move: Callable[[GameState], object] = lambda state: None,
) -> Report:
    """Play a game, and blame any exception on the bot whose move it was."""
    seated = {
        seat: by_name(STAND_IN) if name in fixture.forfeited else terms.bots[name]
        for seat, name in enumerate(fixture.seating)
    }
    step = stepper(seated, fixture.play_seed)
    state = new_game(terms.players, terms.rules, seed=fixture.deal_seed)
    try:
        while not state.is_over:
            before_move(state)
            state = step(state)
    except BaseException as error:
        # Ctrl-C is the user's, except in a child process, which never gets one.
        if isinstance(error, KeyboardInterrupt) and terms.move_timeout is None:
            raise
        return _report_error(terms, fixture, state, error)
    actions = state.actions if terms.keeps_actions else ()
    return Report(fixture.record(state.outcome), actions)


def _report_error(
    terms: Terms, fixture: Fixture, state: GameState, error: BaseException
) -> Report:
    seat = state.current_player
    trace = traceback_of(error)
    cause = f"with {summary(error)}"
    report = blame(terms, fixture, seat, state.action_count, cause, trace)
    if terms.has_forfeits:
        # A file that the bot had open must close now, and not in another bot's move.
        traceback.clear_frames(error.__traceback__)
        return report
    if report.faults[0].traceback != trace:
        return report  # Python would print this error's control codes as they are.
    error.__traceback__ = from_the_bot_on(error.__traceback__)
    return attrs.evolve(report, error=error)
