"""Tournaments between bots, with honest error bars.

>>> from gofish.bots import by_name
>>> bots = {name: by_name(name) for name in ("memory", "gentle")}
>>> result = tournament(bots, games=100, seed=1)
>>> result["memory"].win_rate > result["gentle"].win_rate
True
"""

import pickle
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from random import Random

import attrs
from typing_extensions import override

from gofish._base.errors import GoFishError, SetupError, quote
from gofish._base.numbers import check_int
from gofish._base.publishing import publish
from gofish._base.randomness import random_stream
from gofish._game.state import new_game
from gofish._model.outcome import Outcome
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish._model.seating import MAX_PLAYERS
from gofish.arena._standings import Result, Standing, Tally
from gofish.bots import Bot
from gofish.bots._basics import check_bot, stepper

__all__ = ["BotError", "Result", "Standing", "tournament"]

_DEALS_PER_TASK = 10
_TASKS_IN_FLIGHT = 256


class BotError(GoFishError):
    """A bot raised an exception or played illegally.

    Its message ends with the call that replays the game.
    """

    name: str
    """The bot at fault."""
    seating: tuple[str, ...]
    """The name of the bot in each seat."""
    deal_seed: int
    """The ``seed`` to give :func:`gofish.new_game`."""
    play_seed: int
    """The ``seed`` to give :func:`gofish.bots.play`."""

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
        return (
            f"the bot {self.name!r} failed {self.args[-1]}. To replay the game: "
            f"play(new_game({len(self.seating)}, rules, seed={self.deal_seed}), "
            f"[bots[name] for name in {self.seating}], seed={self.play_seed})"
        )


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
        is chosen, and reported as :attr:`Result.seed`.
    :param executor: where to play, such as a process pool or a Dask client's
        ``get_executor()``. The bots must then pickle. By default, in this thread.
    :param progress: called in this thread with the games finished and the total.
    :raises SetupError: if an argument is impossible.
    :raises BotError: if a bot raises an exception or plays illegally.
    """
    if not isinstance(bots, Mapping) or not all(isinstance(name, str) for name in bots):
        raise SetupError(
            f"bots must map a name to a bot for each seat, not {quote(bots)}"
        )
    check_int("the number of bots", len(bots), 2, MAX_PLAYERS)
    for name, bot in bots.items():
        check_bot(f"bots[{name!r}]", bot)
        if isinstance(executor, ProcessPoolExecutor):
            _check_pickles(name, bot)
    new_game(
        len(bots), rules, seed=0
    )  # Refuse an impossible table here, not in a worker.
    games = check_int("games", games, 1)
    seed = Random().getrandbits(48) if seed is None else check_int("seed", seed)
    if not (executor is None or isinstance(executor, Executor)):
        raise SetupError(
            f"executor must be a concurrent.futures.Executor, not {quote(executor)}"
        )
    if not (progress is None or callable(progress)):
        raise SetupError(f"progress must be a function, not {quote(progress)}")

    size = _DEALS_PER_TASK * len(bots)
    tasks = (
        _Task(dict(bots), rules, seed, range(first, min(first + size, games)))
        for first in range(0, games, size)
    )
    total = Tally(len(bots))
    for tally in map(_run, tasks) if executor is None else _run_on(executor, tasks):
        total.merge(tally)
        if progress is not None:
            progress(total.games, games)
    return total.result(tuple(bots), seed)


def _check_pickles(name: str, bot: Bot) -> None:
    try:
        pickle.dumps(bot)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise SetupError(
            f"bots[{name!r}] cannot be sent to another process ({error}): "
            "define it at the top of a module"
        ) from error


@attrs.frozen
class _Task:
    bots: dict[str, Bot]
    rules: RuleSet
    seed: int
    games: range


def _run_on(executor: Executor, tasks: Iterator[_Task]) -> Iterator[Tally]:
    """Yield tallies in order. `Executor.map` would queue every task at once."""
    waiting: deque[Future[Tally]] = deque()
    try:
        for task in tasks:
            waiting.append(executor.submit(_run, task))
            if len(waiting) == _TASKS_IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _run(task: _Task) -> Tally:
    names = tuple(task.bots)
    tally = Tally(len(names))
    for first in task.games[:: len(names)]:
        seeds = random_stream(f"game {first}", task.seed)
        deal_seed = seeds.getrandbits(64)
        tally.add_deal(
            [
                _play(
                    task, names[turn:] + names[:turn], deal_seed, seeds.getrandbits(64)
                )
                for turn in range(min(len(names), task.games.stop - first))
            ]
        )
    return tally


def _play(
    task: _Task, seating: tuple[str, ...], deal_seed: int, play_seed: int
) -> Outcome:
    """Play one game, and blame any failure on the bot whose move it was."""
    state = new_game(len(seating), task.rules, seed=deal_seed)
    step = stepper(
        {seat: task.bots[name] for seat, name in enumerate(seating)}, play_seed
    )
    while state.outcome is None:
        try:
            state = step(state)
        except Exception as error:
            name = seating[state.current_player]
            cause = f"{type(error).__name__}: {error}"
            problem = f"after {state.action_count} actions with {cause}"
            raise BotError(name, seating, deal_seed, play_seed, problem) from error
    return state.outcome


publish(globals())
