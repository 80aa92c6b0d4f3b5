"""One game between named bots, and who is to blame if it fails."""

import re
import traceback
from collections.abc import Callable, Mapping

import attrs
from typing_extensions import override

from gofish._base.errors import GoFishError
from gofish._game.players import stepper
from gofish._game.state import new_game
from gofish._model.outcome import Outcome
from gofish._model.rules import RuleSet
from gofish.bots import Bot, by_name

STAND_IN = "random"
_LONGEST_MESSAGE = 500


@attrs.frozen
class Game:
    """All that decides a game, given the bots and the rules."""

    seating: tuple[str, ...]
    deal_seed: int
    play_seed: int
    forfeited: frozenset[str] = frozenset()
    """The bots whose seats the stand-in plays."""

    def replay(self) -> str:
        """Return the call that plays this game, as source code."""
        players = f"bots[name] for name in {self.seating}"
        if self.forfeited:
            players = ", ".join(
                f"by_name({STAND_IN!r})"
                if name in self.forfeited
                else f"bots[{name!r}]"
                for name in self.seating
            )
        return (
            f"play(new_game({len(self.seating)}, rules, seed={self.deal_seed}), "
            f"[{players}], seed={self.play_seed})"
        )


class BotError(GoFishError):
    """A bot raised an exception, called ``sys.exit()`` or played illegally.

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
        game = Game(self.seating, self.deal_seed, self.play_seed)
        return (
            f"the bot {self.name!r} failed {self.args[-1]}. "
            f"To replay the game: {game.replay()}"
        )


@attrs.frozen
class Failure:
    """Why a game could not be finished."""

    seat: int
    problem: str
    """Words to follow "the bot failed"."""
    traceback: str = ""
    error: BaseException | None = None
    """What was raised. Only the words may leave this process, as it may not pickle."""
    fatal: bool = False
    """Whether it cost a process: the bot ran out of time, or crashed."""


def play_game(
    game: Game,
    bots: Mapping[str, Bot],
    rules: RuleSet,
    before_move: Callable[[int, int], object] = lambda seat, action_count: None,
    interrupt: type[BaseException] | tuple[()] = KeyboardInterrupt,
) -> Outcome | Failure:
    """Play a game, and blame all but `interrupt` on the bot whose move it was."""
    state = new_game(len(game.seating), rules, seed=game.deal_seed)
    seated = (
        by_name(STAND_IN) if name in game.forfeited else bots[name]
        for name in game.seating
    )
    step = stepper(dict(enumerate(seated)), game.play_seed)
    while state.outcome is None:
        before_move(state.current_player, state.action_count)
        try:
            state = step(state)
        except interrupt:
            raise
        except BaseException as error:
            problem = f"on move {state.action_count + 1} with {_summary(error)}"
            below = error.__traceback__ and error.__traceback__.tb_next
            lines = traceback.format_exception(type(error), error, below)
            return Failure(state.current_player, problem, "".join(lines), error)
    return state.outcome


def _summary(error: BaseException) -> str:
    """Return an error's type and message, the same in every process."""
    try:
        message = re.sub(r" at 0x\w+", "", str(error))
    except Exception:
        message = "(its message cannot be shown)"
    if len(message) > _LONGEST_MESSAGE:
        message = message[:_LONGEST_MESSAGE] + "..."
    return f"{type(error).__name__}: {message}".removesuffix(": ")
