"""Computer opponents, and hints for people.

>>> from gofish import new_game
>>> from gofish.bots import by_name, play
>>> start = new_game(2, seed=1)
>>> play(start, [by_name("expert"), by_name("gentle")], seed=1).is_over
True
"""

from collections.abc import Sequence
from random import Random

from gofish._base.checks import check_rng
from gofish._base.errors import SetupError, quote
from gofish._engine.playout import play_out
from gofish._game.players import Bot, check_bot, stepper
from gofish._game.state import GameState, check_state, position_of
from gofish._model.outcome import Outcome
from gofish.bots._expert import rate
from gofish.bots._hint import Hint, hint
from gofish.bots._levels import BOTS, by_name, by_skill
from gofish.bots._simple import Casual

__all__ = [
    "NAMES",
    "Bot",
    "Casual",
    "Hint",
    "by_name",
    "by_skill",
    "hint",
    "play",
    "playout",
    "rate",
]

NAMES: tuple[str, ...] = tuple(BOTS)
"""The names of the built-in bots, weakest first."""


def play(
    state: GameState, bots: Sequence[Bot | None], *, seed: int | None = None
) -> GameState:
    """Let bots play until the game ends or a person must act, and return that state.

    >>> from gofish import new_game
    >>> from gofish.bots import by_name, play
    >>> start = new_game(2, seed=1, dealer=0)
    >>> play(start, [None, by_name("casual")]).current_player
    0

    :param state: the game, at any point.
    :param bots: for each seat a bot, or ``None`` for a person.
    :param seed: makes the bots' choices repeatable. It is safe to use the deal's seed:
        each seat has a generator of its own, unrelated to the shuffle's.
    :raises SetupError: unless there is a bot or ``None`` for each seat.
    :raises IllegalActionError: if a bot plays illegally.
    """
    check_state(state)
    if not isinstance(bots, Sequence) or len(bots) != state.num_players:
        raise SetupError(
            f"bots must be a list of {state.num_players}, one for each seat, "
            f"not {quote(bots)}"
        )
    seated = {seat: bot for seat, bot in enumerate(bots) if bot is not None}
    for seat, bot in seated.items():
        check_bot(f"bots[{seat}]", bot)
    step = stepper(seated, seed, state.action_count)
    while not state.is_over and state.current_player in seated:
        state = step(state)
    return state


def playout(state: GameState, rng: Random) -> Outcome:
    """Finish a game with random legal moves, and return how it ended.

    Every legal action is equally likely. No states are kept on the way, which makes it
    faster than a loop over ``apply``. Like that loop, it may never return under
    ``stall_limit=None``.

    >>> from random import Random
    >>> from gofish import new_game
    >>> from gofish.bots import playout
    >>> sum(playout(new_game(2, seed=1), Random(1)).scores)
    13
    """
    check_state(state)
    check_rng(rng)
    return play_out(position_of(state), rng)
