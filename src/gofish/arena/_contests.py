"""Running a tournament or a league, in this thread or on an executor."""

import math
import sys
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, nullcontext
from functools import partial, reduce
from itertools import chain, count, islice
from numbers import Real
from random import Random

import attrs

from gofish._base.checks import check_int
from gofish._base.errors import SetupError, quote
from gofish._base.mappings import FrozenDict
from gofish._game.players import Bot, check_bot
from gofish._game.state import GameState, new_game
from gofish._model.cards import MAX_PLAYERS
from gofish._model.outcome import EndReason
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.arena._fixture import BotError, Fixture, Report, Setup, play_game
from gofish.arena._results import LeagueResult, Result
from gofish.arena._schedule import rotations, schedule
from gofish.arena._supervisor import MAIN_GUARD, Supervisor
from gofish.arena._tally import Tally

_STRIKES = 3  # How often a bot may hang or crash before it forfeits its other games.
_TASKS_IN_FLIGHT = 256


def tournament(
    bots: Mapping[str, Bot],
    *,
    games: int,
    rules: RuleSet = DEFAULT_RULES,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    on_game: Callable[[tuple[str, ...], GameState], object] | None = None,
) -> Result:
    """Play one table of bots against each other. Each deal is played from every seat.

    :param bots: a name and a bot for each seat, clockwise. The bots keep this order
        round the table. With three or more bots, the order can affect the result.
    :param games: how many games to play. Give a multiple of the number of bots, so
        that each bot gets every hand of every deal.
    :param rules: the variant to play.
    :param seed: the same seed gives the same result, on any executor. If you give
        none, one is chosen and stored as the result's ``seed``.
    :param executor: where to play the games, such as a process pool or a Dask client's
        ``get_executor()``. By default they are played in the calling thread.
    :param progress: called in the calling thread as ``progress(finished, total)``.
    :param on_game: called in the calling thread as ``on_game(names, state)`` for each
        finished game, with the bots' names in seat order and the game's final state.
    :raises SetupError: if an argument is wrong, or a bot cannot be sent to a process.
    :raises BotError: if a bot raises an exception, exits or makes an illegal move.
    """
    _check(bots, executor, progress=progress, on_game=on_game)
    # A trial deal refuses an impossible table now, not in a worker.
    new_game(check_int("the number of bots", len(bots), 2, MAX_PLAYERS), rules, seed=0)
    games, seed = check_int("games", games, 1), _choose_seed(seed)
    setup = Setup(dict(bots), rules, keep_actions=on_game is not None)
    fixtures = rotations(tuple(bots), games, seed)
    tally = _play(setup, fixtures, games, executor, progress, on_game)
    possible = {
        EndReason.WENT_OUT: rules.first_out_wins,
        EndReason.RESIGNED: rules.allow_resigning,
        EndReason.REFEREE: False,
    }
    endings = {end: tally.endings[end] for end in EndReason if possible.get(end, True)}
    rows = tuple(map(tally.standing, bots))
    return Result(standings=rows, games=games, endings=FrozenDict(endings), seed=seed)


def league(
    bots: Mapping[str, Bot],
    *,
    games: int,
    players: int = 2,
    rules: RuleSet = DEFAULT_RULES,
    seed: int | None = None,
    move_timeout: float | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    on_game: Callable[[tuple[str, ...], GameState], object] | None = None,
) -> LeagueResult:
    """Play any number of bots against each other, and go on if some of them fail.

    A bot that raises an exception, exits or makes an illegal move forfeits that game.
    The game starts again with the built-in ``random`` bot in its seat, and the best of
    the other bots wins. This guards against mistakes, but not against a hostile bot.

    >>> from gofish.bots import by_name
    >>> bots = {"a": by_name("random"), "b": by_name("gentle"), "broken": divmod}
    >>> result = league(bots, games=20, seed=1)
    >>> result["broken"].forfeits, result["a"].forfeits
    (20, 0)

    :param bots: a name for each bot. Their order makes no difference.
    :param games: the least number of games for each bot. It is rounded up, so that
        every bot holds every hand of each deal.
    :param players: how many bots sit at each table.
    :param rules: the variant to play.
    :param seed: as for :func:`tournament`.
    :param move_timeout: the seconds that a move may take. The games are then played in
        a child process, with no input or output. A bot also forfeits if it takes longer
        or ends that process. After three such faults, it forfeits all its other games.
    :param executor: as for :func:`tournament`.
    :param progress: as for :func:`tournament`.
    :param on_game: as for :func:`tournament`. A game that every bot forfeits has no
        final state, so it is left out.
    :raises SetupError: if an argument is wrong, or a bot cannot be sent to a process.
    """
    _check(bots, executor, progress=progress, on_game=on_game)
    players = new_game(check_int("players", players, 2, MAX_PLAYERS), rules).num_players
    if len(bots) < players:
        raise SetupError(f"tables of {players} need {players} bots, not {len(bots)}")
    games, seed = check_int("games", games, 1), _choose_seed(seed)
    limit = None if move_timeout is None else _check_timeout(move_timeout)
    setup = Setup(dict(bots), rules, on_game is not None, limit, is_league=True)
    fixtures = schedule(bots, players, games, seed)
    tally = _play(setup, fixtures, len(fixtures), executor, progress, on_game)
    rows = tuple(map(tally.league_standing, bots))
    return LeagueResult(standings=rows, records=tuple(tally.records), seed=seed)


def _check(bots: object, executor: object, **callbacks: object) -> None:
    if not isinstance(bots, Mapping) or not all(isinstance(name, str) for name in bots):
        raise SetupError(f"bots must map a name to each bot, not {quote(bots)}")
    for name, bot in bots.items():
        check_bot(f"bots[{name!r}]", bot)
    if not (executor is None or isinstance(executor, Executor)):
        raise SetupError(
            f"executor must be a concurrent.futures.Executor, not {quote(executor)}"
        )
    for name, function in callbacks.items():
        if not (function is None or callable(function)):
            raise SetupError(f"{name} must be a function, not {quote(function)}")


def _check_timeout(seconds: float) -> float:
    if sys.platform == "emscripten":
        raise SetupError("move_timeout needs a second process, and Pyodide has none")
    if isinstance(seconds, Real) and not isinstance(seconds, bool) and seconds > 0:
        return float(min(seconds, 1e7))  # The system's timers cannot count for ever.
    raise SetupError(f"move_timeout must be a number above 0, not {quote(seconds)}")


def _choose_seed(seed: int | None) -> int:
    """Return the seed given, or else a new one that is short enough to type."""
    return Random().getrandbits(48) if seed is None else check_int("seed", seed)


def _play(
    setup: Setup,
    fixtures: Iterable[Fixture],
    total: int,
    executor: Executor | None,
    progress: Callable[[int, int], object] | None,
    on_game: Callable[[tuple[str, ...], GameState], object] | None,
) -> Tally:
    size = 60 if setup.is_league else 10 * len(setup.bots)  # The games in one task.
    if setup.move_timeout:  # Each starts a process, so a long league takes bigger ones.
        size = max(size, min(math.isqrt(10 * total), 10 * size))

    def announce(done: int, report: Report) -> Report:
        names, seed = report.record.seating, report.record.deal_seed
        if report.faults and not setup.is_league:
            [fault], play_seed = report.faults, report.record.play_seed
            error = BotError(fault.name, names, seed, play_seed, fault.problem)
            raise error from report.error or RuntimeError(fault.traceback)
        if on_game is not None and report.record.reason:
            # Actions are far smaller than a state, to send and to keep in a queue.
            start = new_game(len(names), setup.rules, seed=seed)
            on_game(names, reduce(GameState.apply, report.actions, start))
        due = setup.is_league or done % size == 0 or done == total
        if progress is not None and due:
            progress(done, total)
        return report

    with closing(
        _play_here(setup, fixtures, Counter())
        if executor is None
        else _play_on(executor, setup, fixtures, size)
    ) as reports:
        return Tally(map(announce, count(1), reports), is_league=setup.is_league)


def _play_here(
    setup: Setup, fixtures: Iterable[Fixture], strikes: Counter[str]
) -> Generator[Report, None, None]:
    """Play games in order, adding to the strikes. A tournament stops at a fault."""
    supervisor = setup.move_timeout and Supervisor(setup, setup.move_timeout)
    play = supervisor.play if supervisor else partial(play_game, setup.unpacked())
    with closing(supervisor) if supervisor else nullcontext():
        for fixture in fixtures:
            if out := _struck_out(fixture, strikes):
                fixture = attrs.evolve(fixture, forfeited=out)
            report = _settle(fixture, play) if setup.is_league else play(fixture)
            yield report
            if report.faults and not setup.is_league:
                return
            strikes.update(report.strikes)


def _struck_out(fixture: Fixture, strikes: Counter[str]) -> frozenset[str]:
    return frozenset(name for name in fixture.seating if strikes[name] >= _STRIKES)


def _settle(fixture: Fixture, play: Callable[[Fixture], Report]) -> Report:
    """Play a league's game until those who are left get to the end of it.

    Starting again after a forfeit means that a bot cannot spoil the game for the others
    by when it fails, and that a plain `play` replays any fault. The last bot left must
    still finish, so that of two broken bots neither wins.
    """
    if len(fixture.forfeited) == len(fixture.seating):
        return Report(fixture.record(None))
    if not (first := play(fixture)).faults:
        return first
    [fault] = first.faults
    if fault.name in fixture.forfeited:
        raise SetupError(
            f"the random bot that stood in for {fault.name!r} failed {fault.problem}. "
            "Either move_timeout is too short, or a bot has damaged its process"
        )
    fixture = attrs.evolve(fixture, forfeited=fixture.forfeited | {fault.name})
    rest = _settle(fixture, play)
    faults, strikes = first.faults + rest.faults, first.strikes + rest.strikes
    return Report(rest.record, rest.actions, faults, strikes)


def _play_on(
    executor: Executor, setup: Setup, fixtures: Iterable[Fixture], task_size: int
) -> Generator[Report, None, None]:
    """Yield just what `_play_here` would, from tasks that run side by side.

    A task knows only the strikes that were in when it was queued. If it turns out to
    have played a bot that was out by then, all from that game on is played again. So
    timed games start with a short queue, to find such bots before much is thrown away.
    """
    setup = setup.packed() if isinstance(executor, ProcessPoolExecutor) else setup
    queue: deque[tuple[list[Fixture], Future[list[Report]]]] = deque()
    rest, strikes = iter(fixtures), Counter[str]()
    room = 1 if setup.move_timeout else _TASKS_IN_FLIGHT
    try:
        while True:
            while len(queue) < room and (task := list(islice(rest, task_size))):
                queue.append((task, executor.submit(_run, setup, task, strikes.copy())))
            if not queue:
                return
            task, future = queue.popleft()
            room = min(room + 1, _TASKS_IN_FLIGHT)
            for index, report in enumerate(future.result()):
                if report.unplayed != _struck_out(task[index], strikes):
                    rest = chain(task[index:], *(later for later, _ in queue), rest)
                    while queue:
                        queue.pop()[1].cancel()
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
        for _, future in queue:
            future.cancel()


def _run(setup: Setup, task: list[Fixture], strikes: Counter[str]) -> list[Report]:
    return list(_play_here(setup, task, strikes))
