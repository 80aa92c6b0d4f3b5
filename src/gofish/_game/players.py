"""What a bot is, and how one is given its move."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Protocol

from gofish._base.checks import check_rng, random_stream
from gofish._base.errors import SetupError, quote
from gofish._game.state import GameState
from gofish._game.views import PlayerView, refusal_of
from gofish._model.actions import Action, Resign
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.interventions import Intervention


class Bot(Protocol):
    """A computer player: any function, or callable object, of this shape.

    A bot sees only its own view, so it cannot cheat. Keep nothing between calls, and
    make every random choice with ``rng``. Your bot can then be replayed from a seed,
    and can take over any seat at any time.
    """

    def __call__(self, view: PlayerView, rng: Random, /) -> Action:
        """Return one of ``view.legal_actions()``."""


def check_view(view: PlayerView) -> None:
    """Raise an error that says why, unless this is the view of the player to act."""
    if not isinstance(view, PlayerView):
        raise SetupError(
            f"expected a player's view, from state.view(seat), not {quote(view)}"
        )
    if refusal := refusal_of(view):
        raise refusal.error()


def check_call(view: PlayerView, rng: Random) -> None:
    """Check the arguments of a built-in bot."""
    check_view(view)
    check_rng(rng)


def check_bot(name: str, bot: object) -> None:
    """Raise :class:`SetupError` unless something could be a bot."""
    if not callable(bot) or isinstance(bot, type):
        raise SetupError(
            f"{name} must be a function of a view and an rng, such as "
            f"by_name('expert'), not {quote(bot)}"
        )


def stepper(
    bots: Mapping[int, Bot], seed: int | None, start: int = 0
) -> Callable[[GameState], GameState]:
    """Return a function that lets the current player's bot make one move.

    `start` is the action count, so that a game taken up again gets fresh numbers.
    """
    rngs = {
        seat: Random() if seed is None else random_stream(f"seat {seat} {start}", seed)
        for seat in bots
    }

    def step(state: GameState) -> GameState:
        seat = state.current_player
        action = bots[seat](state.view(seat), rngs[seat])
        if isinstance(action, (Resign, Intervention)):  # The engine would play these.
            raise IllegalActionError(
                IllegalReason.NOT_AN_ACTION, "a bot may not resign or intervene"
            )
        return state.apply(action)

    return step
