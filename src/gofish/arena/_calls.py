"""The two ways to call for a contest, and the checks of their arguments."""

import sys
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from numbers import Real
from random import Random

from gofish._base.checks import check_int
from gofish._base.errors import SetupError, quote
from gofish._engine.deal import check_deal
from gofish._game.players import Bot, check_bot
from gofish._game.state import GameState
from gofish._model.cards import MAX_PLAYERS
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.arena._contest import hold
from gofish.arena._playing import Terms
from gofish.arena._results import LeagueResult, Result
from gofish.arena._schedule import league_games

_LONGEST_TIMEOUT = 1e7  # Seconds. The system's timers cannot count for ever.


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
    """Play one table of bots against each other, and stop if one of them fails.

    Every game has its own deal. The bots take turns in every seat, and sit in every
    possible order before any order is repeated.

    :param bots: a name and a bot for each seat. Their order makes no difference.
    :param games: how many games to play. With a multiple of the number of bots, each
        bot has each seat equally often.
    :param rules: the variant to play.
    :param seed: the same seed gives the same result, on any executor, if the bots keep
        nothing between calls and take every random choice from ``rng``. If you give
        none, one is chosen and stored as the result's ``seed``.
    :param executor: where to play the games, such as a process pool or a Dask client's
        ``get_executor()``. By default they are played in the calling thread. After
        Ctrl-C, an executor still finishes the tasks that it has begun.
    :param progress: called in the calling thread as ``progress(finished, total)``.
    :param on_game: called in the calling thread as ``on_game(names, state)`` for each
        finished game, with the bots' names in seat order and the game's final state.
        The games come in the same order on every executor.
    :raises SetupError: if an argument is wrong, or a bot cannot be sent to a process.
    :raises BotError: if a bot raises an exception, exits or makes an illegal move.
    """
    _check_bots(bots)
    _check_hooks(executor, progress, on_game)
    players = check_int("the number of bots", len(bots), 2, MAX_PLAYERS)
    check_deal(players, rules)
    games = check_int("games", games, 1)
    seed = _choose_seed(seed)

    terms = Terms(bots=dict(bots), players=players, rules=rules, has_forfeits=False)
    tally = hold(terms, games, seed, executor, progress, on_game)
    return tally.result(seed)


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
    The others play a new deal, with the built-in ``random`` bot in its seat, and the
    best of them wins. This guards against mistakes, but not against a hostile bot.

    >>> from gofish.arena import league
    >>> from gofish.bots import by_name
    >>> bots = {"a": by_name("random"), "b": by_name("gentle"), "broken": divmod}
    >>> result = league(bots, games=20, seed=1)
    >>> result["broken"].forfeits, result["a"].forfeits
    (20, 0)

    With a ``move_timeout``, the games are played in a child process:

    - A bot forfeits if it takes too long, or ends that process. After three such
      faults, it forfeits its other games without playing them.
    - A bot that computes is charged for the processor time that it gets, so a busy
      machine costs it nothing. A bot that waits is charged for the time that passes,
      in steps of 20 ms. The first 30 s of importing in a move are free.
    - A bot that is stuck in one call into C, such as ``9**9**9``, is stopped 2 s after
      the limit. On Windows, it is stopped after five times the limit plus 10 s.
    - Nothing that a bot prints is shown, and ``input()`` raises ``EOFError``. A bot
      that closes or replaces a standard stream harms no other bot.
    - The child ends with the league, and with your program. Except on Windows, so do
      any processes that a bot started. Outside Linux there is one gap: a child that is
      stuck in C cannot notice that your program was killed. On macOS it runs until 2 s
      after the limit, and the bot's own processes are left. On Windows it runs until
      that call returns.

    :param bots: a name for each bot. Their order makes no difference.
    :param games: the least number of games for each bot. It is rounded up, so that
        each bot has each seat equally often. At tables of two, if it is enough to meet
        every other bot, it is rounded up until all pairs meet equally often. Otherwise
        pairs meet nearly equally often.
    :param players: how many bots sit at each table.
    :param rules: the variant to play.
    :param seed: as for :func:`tournament`, if no move comes close to the time limit.
    :param move_timeout: the seconds that a move may take. Without it, a bot that never
        returns stops the league.
    :param executor: as for :func:`tournament`.
    :param progress: as for :func:`tournament`.
    :param on_game: as for :func:`tournament`. After a forfeit it gets the new deal, in
        which ``random`` made the moves of the bot that is named. A game that every bot
        forfeits has no final state, so it is left out.
    :raises SetupError: if an argument is wrong, or a bot cannot be sent to a process.
    """
    _check_bots(bots)
    _check_hooks(executor, progress, on_game)
    players = check_int("players", players, 2, MAX_PLAYERS)
    check_deal(players, rules)
    if len(bots) < players:
        raise SetupError(f"tables of {players} need {players} bots, not {len(bots)}")
    total = league_games(len(bots), players, check_int("games", games, 1))
    seed = _choose_seed(seed)

    terms = Terms(
        bots=dict(bots),
        players=players,
        rules=rules,
        has_forfeits=True,
        move_timeout=_checked_timeout(move_timeout),
    )
    tally = hold(terms, total, seed, executor, progress, on_game)
    return tally.league_result(seed)


def _check_bots(bots: object) -> None:
    if not isinstance(bots, Mapping) or not all(isinstance(name, str) for name in bots):
        raise SetupError(f"bots must map a name to each bot, not {quote(bots)}")
    for name, bot in bots.items():
        check_bot(f"bots[{name!r}]", bot)


def _check_hooks(executor: object, progress: object, on_game: object) -> None:
    if executor is not None and not isinstance(executor, Executor):
        raise SetupError(
            f"executor must be a concurrent.futures.Executor, not {quote(executor)}"
        )
    for name, function in ("progress", progress), ("on_game", on_game):
        if function is not None and not callable(function):
            raise SetupError(f"{name} must be a function, not {quote(function)}")


def _checked_timeout(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    if sys.platform == "emscripten":
        raise SetupError("move_timeout needs a second process, and Pyodide has none")
    if isinstance(seconds, Real) and not isinstance(seconds, bool) and seconds > 0:
        return float(min(seconds, _LONGEST_TIMEOUT))
    raise SetupError(f"move_timeout must be a number above 0, not {quote(seconds)}")


def _choose_seed(seed: int | None) -> int:
    """Return the seed given, or else a new one that is short enough to type."""
    if seed is None:
        return Random().getrandbits(48)
    return check_int("seed", seed)
