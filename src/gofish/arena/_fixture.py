"""One game between named bots, and which bot is to blame if it cannot be finished."""

import os
import pickle
import re
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from errno import EBADF
from importlib import import_module
from typing import Any, Self

import attrs
from typing_extensions import override

from gofish._base.errors import GoFishError, SetupError
from gofish._game.players import stepper
from gofish._game.state import GameState, new_game
from gofish._model.actions import Action
from gofish._model.outcome import Outcome
from gofish._model.rules import RuleSet
from gofish.arena._results import Fault, GameRecord
from gofish.arena._streams import StreamGuard
from gofish.bots import by_name

_STAND_IN = "random"
_GUARDS: dict[int, StreamGuard] = {}  # By process: a fork must not use its parent's.


@attrs.frozen
class Setup:
    """What all the games of one tournament or league have in common."""

    bots: Mapping[str, Any]
    """A bot is bytes while it is on its way to another process."""
    rules: RuleSet
    keep_actions: bool
    move_timeout: float | None = None
    is_league: bool = False

    def packed(self, *, by_value: bool = False) -> Self:
        """Pickle the bots. A pool would do that too, but not say which one failed."""
        bots = {}
        for name, bot in self.bots.items():
            if by_value and not isinstance(bot, bytes):
                with suppress(Exception):  # As Dask does, for lambdas and notebooks.
                    bot = import_module("cloudpickle").dumps(bot)
            try:
                bots[name] = bot if isinstance(bot, bytes) else pickle.dumps(bot)
            except Exception as error:
                raise SetupError(
                    f"bots[{name!r}] cannot be sent to another process ({error}): "
                    "define it with `def` at the top level of a module"
                ) from error
        return attrs.evolve(self, bots=bots)

    def unpacked(self) -> Self:
        """Load the bots, or name the one that this process cannot find."""
        bots = {}
        for name, bot in self.bots.items():
            try:
                bots[name] = pickle.loads(bot) if isinstance(bot, bytes) else bot
            except Exception as error:
                raise SetupError(
                    f"bots[{name!r}] cannot be loaded in another process ({error}). A "
                    "new process cannot see a notebook, `python -c` or the code under "
                    "the `__main__` guard: move the bot to a module and import it"
                ) from None
        return attrs.evolve(self, bots=bots)


@attrs.frozen
class Report:
    """How a game went. It has actions only if the `Setup` keeps them."""

    record: GameRecord
    actions: tuple[Action, ...] = ()
    faults: tuple[Fault, ...] = ()
    strikes: tuple[str, ...] = ()
    """The bots whose fault cost a process: they ran out of time, or crashed."""
    error: BaseException | None = None
    """What a bot raised, in a tournament. It leaves its process only if it pickles."""

    @property
    def unplayed(self) -> set[str]:
        """The bots that forfeited without being asked to play."""
        return set(self.record.forfeited) - {fault.name for fault in self.faults}

    @override
    def __reduce__(self) -> tuple[object, ...]:
        error = None
        if isinstance(self.error, Exception) and not self.error.__context__:
            with suppress(Exception):
                error = pickle.loads(pickle.dumps(self.error))
                error.add_note(self.faults[0].traceback)  # Pickling drops its own.
        return Report, (self.record, self.actions, self.faults, self.strikes, error)


@attrs.frozen
class Fixture:
    """A game that is to be played: who sits where, and the seeds."""

    seating: tuple[str, ...]
    deal_seed: int
    play_seed: int
    forfeited: frozenset[str] = frozenset()
    """The bots whose seats the stand-in plays."""

    def replay(self) -> str:
        """Return the call that plays this game, as source code."""
        players = ", ".join(
            f"by_name({_STAND_IN!r})" if name in self.forfeited else f"bots[{name!r}]"
            for name in self.seating
        )
        return (
            f"play(new_game({len(self.seating)}, rules, seed={self.deal_seed}), "
            f"[{players}], seed={self.play_seed})"
        )

    def failed(self, seat: int, action_count: int, cause: str, trace: str) -> Report:
        """Return the report of this game, which the bot in a seat has stopped."""
        name, problem = self.seating[seat], f"on move {action_count + 1} {cause}"
        fault = Fault(name=name, problem=problem, traceback=trace, replay=self.replay())
        return Report(self.record(None), faults=(fault,))

    def record(self, outcome: Outcome | None) -> GameRecord:
        """Return the record of this game. Without an outcome, nobody wins."""
        seats = zip(self.seating, outcome.scores if outcome else (), strict=False)
        scores = {name: score for name, score in seats if name not in self.forfeited}
        top = max(scores.values(), default=None)
        return GameRecord(
            seating=self.seating,
            deal_seed=self.deal_seed,
            play_seed=self.play_seed,
            forfeited=tuple(name for name in self.seating if name in self.forfeited),
            scores=tuple(scores.get(name, 0) for name in self.seating),
            winners=tuple(name for name in scores if scores[name] == top),
            reason=outcome.reason if outcome else None,
        )


class BotError(GoFishError):
    """A bot raised an exception, called ``sys.exit()`` or made an illegal move.

    The message names the bot, and ends with a line of Python that replays the game.
    """

    name: str
    """The name of the bot that failed."""
    seating: tuple[str, ...]
    """The name of the bot in each seat."""
    deal_seed: int
    """The ``seed`` to give :func:`gofish.new_game`, to deal the game again."""
    play_seed: int
    """The ``seed`` to give :func:`gofish.bots.play`, to get the same moves."""

    def __init__(
        self,
        name: str,
        seating: tuple[str, ...],
        deal_seed: int,
        play_seed: int,
        problem: str,
    ) -> None:
        super().__init__(name, seating, deal_seed, play_seed, problem)
        self.name, self.seating = name, seating
        self.deal_seed, self.play_seed = deal_seed, play_seed

    @override
    def __str__(self) -> str:
        fixture = Fixture(self.seating, self.deal_seed, self.play_seed)
        return (
            f"the bot {self.name!r} failed {self.args[-1]}. "
            f"To replay the game: {fixture.replay()}"
        )


def play_game(
    setup: Setup,
    fixture: Fixture,
    before_move: Callable[[GameState], object] = lambda state: None,
    alone: bool = False,
) -> Report:
    """Play a game, and blame any exception on the bot whose move it was.

    A bot may fail because another has broken a standard stream. So if a stream was
    broken, the game is played again `alone`, with a full repair after every move.
    """
    state = new_game(len(fixture.seating), setup.rules, seed=fixture.deal_seed)
    seated = {
        seat: by_name(_STAND_IN) if name in fixture.forfeited else setup.bots[name]
        for seat, name in enumerate(fixture.seating)
    }
    step = stepper(seated, fixture.play_seed)
    guard = _GUARDS.setdefault(os.getpid(), StreamGuard())
    repairs = guard.repairs
    with guard.guarding(alone=alone):
        try:
            while state.outcome is None:
                before_move(state)
                state = step(state)
                guard.repair(descriptors=alone)
            actions = state.actions if setup.keep_actions else ()
            return Report(fixture.record(state.outcome), actions)
        except BaseException as error:
            # Ctrl-C is the user's, except in a child process, which ignores it.
            if isinstance(error, KeyboardInterrupt) and not setup.move_timeout:
                raise
            below = error.__traceback__ and error.__traceback__.tb_next
            trace = "".join(traceback.format_exception(type(error), error, below))
            move = state.current_player, state.action_count, f"with {_summary(error)}"
            report, errno = fixture.failed(*move, trace), getattr(error, "errno", 0)
            if setup.is_league:  # A file that the bot had open must close under guard.
                traceback.clear_frames(below)
            else:
                report = attrs.evolve(report, error=error)
    again = (guard.repairs > repairs or errno == EBADF) and not alone
    return play_game(setup, fixture, before_move, alone=True) if again else report


def _summary(error: BaseException) -> str:
    """Return an error's type and message, the same in every process."""
    try:
        message = re.sub(r" at 0x\w+", "", str(error))
    except Exception:
        message = "(its message cannot be shown)"
    more = "..." if len(message) > 500 else ""
    return f"{type(error).__name__}: {message[:500]}{more}".removesuffix(": ")
