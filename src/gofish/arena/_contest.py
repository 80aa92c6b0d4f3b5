"""The one contest behind both a tournament and a league.

`schedule` says who sits where in each game. Each game is played, here or on an
executor, and gives a `Report`. A `Tally` adds the reports up, in the schedule's order.
"""

import math
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

import attrs

from gofish._base.errors import SetupError
from gofish._game.state import GameState
from gofish.arena._faults import BotError
from gofish.arena._fixtures import Fixture
from gofish.arena._playing import Report, Terms, play_game
from gofish.arena._schedule import schedule
from gofish.arena._supervisor import MAIN_GUARD, Supervisor
from gofish.arena._tally import Tally

_STRIKES = 3  # How often a bot may hang or crash before it forfeits its other games.
_TASKS_IN_FLIGHT = 256


def hold(
    terms: Terms,
    games: int,
    seed: int,
    executor: Executor | None,
    progress: Callable[[int, int], object] | None,
    on_game: Callable[[tuple[str, ...], GameState], object] | None,
) -> Tally:
    """Play so many games in all, and return their totals."""
    terms = attrs.evolve(terms, keeps_actions=on_game is not None)
    fixtures = islice(schedule(terms.bots, terms.players, seed), games)
    if executor is None:
        reports = _play_here(terms, fixtures, Counter())
    else:
        reports = _play_on(executor, terms, fixtures, _task_size(terms, games))

    tally = Tally(terms.bots, keeps_records=terms.has_forfeits)
    with closing(reports):
        for finished, report in enumerate(reports, start=1):
            if report.faults and not terms.has_forfeits:
                [fault] = report.faults
                raise BotError(fault) from report.error or RuntimeError(fault.traceback)
            tally.add(report)
            if on_game is not None and report.record.reason is not None:
                on_game(report.record.seating, report.final_state(terms.rules))
            if progress is not None:
                progress(finished, games)
    return tally


# One game after another


def _play_here(
    terms: Terms, fixtures: Iterable[Fixture], strikes: Counter[str]
) -> Generator[Report, None, None]:
    """Play games in order, and add to the strikes. Without forfeits, a fault stops."""
    with ExitStack() as cleanup:
        play: Callable[[Fixture], Report]
        if terms.move_timeout is None:
            play = partial(play_game, terms.unpacked())
        else:
            supervisor = Supervisor(terms, terms.move_timeout)
            cleanup.callback(supervisor.close)
            play = supervisor.play

        for fixture in fixtures:
            if terms.has_forfeits:
                out = _struck_out(fixture, strikes)
                report = _settle(attrs.evolve(fixture, forfeited=out), play)
            else:
                report = play(fixture)
            yield report
            if report.faults and not terms.has_forfeits:
                return
            strikes.update(report.strikes)


def _struck_out(fixture: Fixture, strikes: Counter[str]) -> frozenset[str]:
    return frozenset(name for name in fixture.seating if strikes[name] >= _STRIKES)


def _settle(fixture: Fixture, play: Callable[[Fixture], Report]) -> Report:
    """Play a game, and start again after each fault, until those left finish one.

    Starting again means that a bot cannot spoil the game for the others by when it
    fails. The last bot left must still finish, so that of two broken bots neither wins.
    """
    if len(fixture.forfeited) == len(fixture.seating):
        return Report(fixture.record(None))
    attempt = play(fixture)
    if not attempt.faults:
        return attempt

    [fault] = attempt.faults
    if fault.name in fixture.forfeited:
        raise SetupError(
            f"the random bot that stood in for {fault.name!r} failed {fault.problem}. "
            "Either move_timeout is too short, or a bot has damaged its process"
        )
    rest = _settle(fixture.without(fault.name), play)
    return attrs.evolve(
        rest,
        faults=attempt.faults + rest.faults,
        strikes=attempt.strikes + rest.strikes,
    )


# Games side by side


class _Task(NamedTuple):
    """Some games that an executor has been given."""

    fixtures: list[Fixture]
    reports: Future[list[Report]]


def _task_size(terms: Terms, games: int) -> int:
    """Return how many games to give an executor at a time."""
    if terms.move_timeout is None:
        return 30
    # Each task starts a process, so a long league takes bigger ones.
    return min(max(math.isqrt(10 * games), 60), 600)


def _play_on(
    executor: Executor, terms: Terms, fixtures: Iterator[Fixture], task_size: int
) -> Generator[Report, None, None]:
    """Yield just what `_play_here` would, from tasks that run side by side.

    A task knows only the strikes that were in when it was queued. If it turns out to
    have played a bot that was out by then, all from that game on is played again. So
    timed games start with a short queue, to find such bots before much is thrown away.
    """
    if isinstance(executor, ProcessPoolExecutor):
        terms = terms.packed()
    queue: deque[_Task] = deque()
    strikes: Counter[str] = Counter()
    room = _TASKS_IN_FLIGHT if terms.move_timeout is None else 1
    try:
        while True:
            while len(queue) < room and (batch := list(islice(fixtures, task_size))):
                future = executor.submit(_play_all, terms, batch, strikes.copy())
                queue.append(_Task(batch, future))
            if not queue:
                return
            task = queue.popleft()
            room = min(room + 1, _TASKS_IN_FLIGHT)
            for index, report in enumerate(task.reports.result()):
                if report.unplayed != _struck_out(task.fixtures[index], strikes):
                    fixtures = chain(task.fixtures[index:], _cancel(queue), fixtures)
                    room = 1
                    break
                strikes.update(report.strikes)
                yield report
    except BrokenProcessPool as error:
        raise BrokenProcessPool(
            "a process in the pool died, or could not start. If a bot may have ended "
            f"it, use a league with a move_timeout, which survives that. {MAIN_GUARD}"
        ) from error
    finally:
        _cancel(queue)


def _play_all(
    terms: Terms, batch: list[Fixture], strikes: Counter[str]
) -> list[Report]:
    return list(_play_here(terms, batch, strikes))


def _cancel(queue: deque[_Task]) -> list[Fixture]:
    """Empty a queue, and return the games that were in it."""
    fixtures = []
    for task in queue:
        task.reports.cancel()
        fixtures += task.fixtures
    queue.clear()
    return fixtures
