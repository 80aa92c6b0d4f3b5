"""Any number of bots, and play that goes on when some of them fail."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from functools import partial
from numbers import Real

import attrs

from gofish._base.checks import check_int
from gofish._base.errors import SetupError, quote
from gofish._model.outcome import Outcome
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.arena._arguments import (
    check_bots,
    check_helpers,
    check_players,
    choose_seed,
)
from gofish.arena._game import Failure, Game, play_game
from gofish.arena._records import Fault, GameRecord, LeagueResult, standings
from gofish.arena._schedule import schedule
from gofish.arena._supervisor import Supervisor
from gofish.arena._workers import Luggage, pack_for, run_on, unpack
from gofish.bots import Bot

_STRIKES = 3
_GAMES_PER_TASK = 60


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
) -> LeagueResult:
    """Play any number of bots against each other, each holding every hand of each deal.

    A bot that raises, exits or plays illegally forfeits that game. The others play it
    again from the deal, with the built-in ``random`` bot in its seat, and the best of
    them wins. This guards against mistakes. It is no sandbox against a hostile bot.

    >>> from gofish.bots import by_name
    >>> bots = {"a": by_name("random"), "b": by_name("gentle"), "broken": divmod}
    >>> result = league(bots, games=20, seed=1)
    >>> result["broken"].forfeits, result["a"].forfeits
    (20, 0)

    :param bots: a name for each bot. Their order makes no difference.
    :param games: the fewest games for each bot. It is rounded up to balance the
        schedule, and all play the same number.
    :param players: how many sit at each table.
    :param rules: the variant to play.
    :param seed: one seed gives one result, whatever the executor. Without one, a seed
        is chosen, and reported as the result's ``seed``.
    :param move_timeout: the seconds that a move may take. Games are then played in a
        child process, with no input and no output. A bot also forfeits if it takes
        longer or ends that process, and after three such faults it forfeits the rest of
        its games unplayed.
    :param executor: where to play, as for :func:`tournament`.
    :param progress: called in this thread with the games finished and the total.
    :raises SetupError: if an argument is impossible, or a bot cannot reach the process
        that is to play it.
    """
    check_bots(bots)
    players = check_players("players", players, rules)
    if len(bots) < players:
        raise SetupError(
            f"tables of {players} need at least {players} bots, not {len(bots)}"
        )
    check_helpers(executor, progress)
    games, seed = check_int("games", games, 1), choose_seed(seed)
    setting = _Setting(pack_for(executor, bots), rules, _check_timeout(move_timeout))

    fixtures = schedule(bots, players, games, seed)
    records: list[GameRecord] = []
    faults: dict[str, Fault] = {}
    unplayed: Counter[str] = Counter()
    with closing(
        _play_all(setting, Counter(), fixtures)
        if executor is None
        else _share_out(setting, fixtures, executor)
    ) as reports:
        for report in reports:
            records.append(report.record)
            unplayed.update(report.unplayed)
            for fault in report.faults:
                faults.setdefault(fault.name, fault)
            if progress is not None:
                progress(len(records), len(fixtures))
    return LeagueResult(
        standings=standings(bots, records, faults, unplayed),
        records=tuple(records),
        seed=seed,
    )


def _check_timeout(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    if isinstance(seconds, Real) and not isinstance(seconds, bool) and seconds > 0:
        return float(min(seconds, 1e7))  # The system's timers cannot count for ever.
    raise SetupError(
        f"move_timeout must be a number of seconds above 0, not {quote(seconds)}"
    )


@attrs.frozen
class _Setting:
    bots: Luggage
    rules: RuleSet
    move_timeout: float | None


@attrs.frozen
class _Report:
    record: GameRecord
    faults: list[Fault]
    strikes: list[str]
    """The bots that hung or crashed."""
    unplayed: frozenset[str]


def _struck_out(seating: Iterable[str], strikes: Counter[str]) -> frozenset[str]:
    return frozenset(name for name in seating if strikes[name] >= _STRIKES)


def _share_out(
    setting: _Setting, fixtures: Sequence[Game], executor: Executor
) -> Generator[_Report, None, None]:
    """Yield just what `_play_all` would, from tasks that run side by side.

    A task knows only the strikes that were in when it was queued. If it turns out to
    have played a bot that was out by then, all from that game on is played again.
    Starting slowly finds most such bots before there is much to throw away.
    """
    strikes: Counter[str] = Counter()
    timed = setting.move_timeout is not None
    size = _GAMES_PER_TASK
    if timed:  # Each task starts a process, so a long league takes bigger ones.
        size = max(size, min(math.isqrt(10 * len(fixtures)), 10 * size))
    done = 0
    while done < len(fixtures):
        tasks = (
            (strikes.copy(), fixtures[first : first + size])
            for first in range(done, len(fixtures), size)
        )
        run = partial(_run, setting)
        with closing(run_on(executor, run, tasks, start_slowly=timed)) as batches:
            for report in (report for batch in batches for report in batch):
                if report.unplayed != _struck_out(report.record.seating, strikes):
                    break
                strikes.update(report.strikes)
                done += 1
                yield report


def _run(setting: _Setting, task: tuple[Counter[str], Sequence[Game]]) -> list[_Report]:
    return list(_play_all(setting, *task))


def _play_all(
    setting: _Setting, strikes: Counter[str], fixtures: Iterable[Game]
) -> Generator[_Report, None, None]:
    """Play games in order, adding to the strikes."""
    bots, rules, move_timeout = attrs.astuple(setting, recurse=False)
    with ExitStack() as stack:
        play: Callable[[Game], Outcome | Failure]
        if move_timeout is None:
            play = partial(play_game, bots=unpack(bots), rules=rules)
        else:
            supervisor = Supervisor(bots, rules, move_timeout)
            play = stack.enter_context(closing(supervisor)).play
        for game in fixtures:
            report = _settle(game, _struck_out(game.seating, strikes), play)
            strikes.update(report.strikes)
            yield report


def _settle(
    game: Game, unplayed: frozenset[str], play: Callable[[Game], Outcome | Failure]
) -> _Report:
    """Play a game until those who are left get to the end of it.

    Starting again after a forfeit means that a bot cannot spoil the game for the others
    by when it fails, and that a plain `play` replays any fault. The last bot left must
    still finish, so that of two broken bots neither wins.
    """
    faults, strikes, outcome = [], [], None
    game = attrs.evolve(game, forfeited=unplayed)
    while outcome is None and len(game.forfeited) < len(game.seating):
        end = play(game)
        if isinstance(end, Outcome):
            outcome = end
            continue
        name = game.seating[end.seat]
        if name in game.forfeited:
            raise SetupError(
                f"the built-in bot that stood in for {name!r} failed {end.problem}. "
                "Either move_timeout is too short, or a bot has damaged its process"
            )
        faults.append(
            Fault(
                name=name,
                problem=end.problem,
                traceback=end.traceback,
                replay=game.replay(),
            )
        )
        if end.fatal:
            strikes.append(name)
        game = attrs.evolve(game, forfeited=game.forfeited | {name})
    return _Report(_record(game, outcome), faults, strikes, unplayed)


def _record(game: Game, outcome: Outcome | None) -> GameRecord:
    scores = {
        name: score
        for name, score in zip(
            game.seating, outcome.scores if outcome else (), strict=False
        )
        if name not in game.forfeited
    }
    return GameRecord(
        seating=game.seating,
        deal_seed=game.deal_seed,
        play_seed=game.play_seed,
        forfeited=tuple(name for name in game.seating if name in game.forfeited),
        scores=tuple(scores.get(name, 0) for name in game.seating),
        winners=tuple(name for name in scores if scores[name] == max(scores.values())),
        reason=outcome.reason if outcome else None,
    )
