"""One table of bots, which stops at the first fault."""

import pickle
from collections.abc import Callable, Mapping
from concurrent.futures import Executor

import attrs

from gofish._base.checks import check_int, random_stream
from gofish._model.outcome import Outcome
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.arena._arguments import (
    check_bots,
    check_helpers,
    check_players,
    choose_seed,
)
from gofish.arena._game import BotError, Game, play_game
from gofish.arena._standings import Result, Tally
from gofish.arena._workers import Luggage, pack_for, run_on, unpack
from gofish.bots import Bot

_DEALS_PER_TASK = 10


def tournament(
    bots: Mapping[str, Bot],
    *,
    games: int,
    rules: RuleSet = DEFAULT_RULES,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Result:
    """Play bots against each other, replaying each deal with the seats rotated.

    :param bots: a name and a bot for each seat, clockwise. Rotation keeps this order,
        and among three or more unequal bots it matters who sits after whom.
    :param games: how many games to play. With a multiple of the number of bots, each
        bot gets every hand of every deal.
    :param rules: the variant to play.
    :param seed: one seed gives one result, whatever the executor. Without one, a seed
        is chosen, and reported as the result's ``seed``.
    :param executor: where to play, such as a process pool or a Dask client's
        ``get_executor()``. The bots must then pickle. By default, in this thread.
    :param progress: called in this thread with the games finished and the total.
    :raises SetupError: if an argument is impossible.
    :raises BotError: if a bot raises an exception, exits or plays illegally.
    """
    check_bots(bots)
    check_players("the number of bots", len(bots), rules)
    check_helpers(executor, progress)
    games, seed = check_int("games", games, 1), choose_seed(seed)

    luggage, size = pack_for(executor, bots), _DEALS_PER_TASK * len(bots)
    tasks = (
        _Task(
            luggage,
            rules,
            seed,
            range(first, min(first + size, games)),
            executor is not None,
        )
        for first in range(0, games, size)
    )
    tallies = map(_run, tasks) if executor is None else run_on(executor, _run, tasks)
    total = Tally(len(bots))
    for tally in tallies:
        total.merge(tally)
        if progress is not None:
            progress(total.games, games)
    return total.result(tuple(bots), rules, seed)


@attrs.frozen
class _Task:
    bots: Luggage
    rules: RuleSet
    seed: int
    games: range
    on_executor: bool


def _run(task: _Task) -> Tally:
    bots, names = unpack(task.bots), tuple(task.bots)
    tally = Tally(len(names))
    for first in task.games[:: len(names)]:
        seeds = random_stream(f"game {first}", task.seed)
        deal_seed = seeds.getrandbits(64)
        games = (
            Game(names[turn:] + names[:turn], deal_seed, seeds.getrandbits(64))
            for turn in range(min(len(names), task.games.stop - first))
        )
        tally.add_deal([_finish(game, bots, task) for game in games])
    return tally


def _finish(game: Game, bots: Mapping[str, Bot], task: _Task) -> Outcome:
    """Return a game's outcome, or raise an error that can get back to the caller."""
    end = play_game(game, bots, task.rules)
    if isinstance(end, Outcome):
        return end
    name = game.seating[end.seat]
    error = BotError(name, game.seating, game.deal_seed, game.play_seed, end.problem)
    if task.on_executor and not _travels(end.error):
        raise error from RuntimeError(f"in the worker:\n{end.traceback}")
    raise error from end.error


def _travels(error: BaseException | None) -> bool:
    """Say whether an error is sure to survive Dask, which pickles its whole chain."""
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return False
    return isinstance(error, Exception) and not (error.__cause__ or error.__context__)
