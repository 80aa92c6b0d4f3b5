"""The checks that a tournament and a league have in common."""

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from random import Random

from gofish._base.checks import check_int
from gofish._base.errors import SetupError, quote
from gofish._game.players import check_bot
from gofish._game.state import new_game
from gofish._model.cards import MAX_PLAYERS
from gofish._model.rules import RuleSet
from gofish.bots import Bot

Progress = Callable[[int, int], object]


def check_bots(bots: Mapping[str, Bot]) -> None:
    """Raise :class:`SetupError` unless these are bots with names."""
    if not isinstance(bots, Mapping) or not all(isinstance(name, str) for name in bots):
        raise SetupError(f"bots must map a name to each bot, not {quote(bots)}")
    for name, bot in bots.items():
        check_bot(f"bots[{name!r}]", bot)


def check_players(name: str, players: int, rules: RuleSet) -> int:
    """Return a table's size. An impossible one is refused here, not in a worker."""
    players = check_int(name, players, 2, MAX_PLAYERS)
    new_game(players, rules, seed=0)
    return players


def check_helpers(executor: Executor | None, progress: Progress | None) -> None:
    """Raise :class:`SetupError` unless each is what its name says, or None."""
    if not (executor is None or isinstance(executor, Executor)):
        raise SetupError(
            f"executor must be a concurrent.futures.Executor, not {quote(executor)}"
        )
    if not (progress is None or callable(progress)):
        raise SetupError(f"progress must be a function, not {quote(progress)}")


def choose_seed(seed: int | None) -> int:
    """Return the seed given, or else a new one that is short enough to type."""
    return Random().getrandbits(48) if seed is None else check_int("seed", seed)
