"""Go Fish under any rules, as a PettingZoo turn-based (AEC) environment.

It needs the ``pettingzoo`` extra.

>>> game = env(num_players=3, rules=RuleSet.quartets())
>>> game.reset(seed=1)
>>> game.agent_selection, int(game.action_space("player_0").n)
('player_0', 64)
"""

from typing import Any, Literal

from typing_extensions import override

from gofish._base.checks import needs_extra
from gofish._game.state import new_game
from gofish._game.views import PlayerView
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.envs._episodes import chosen_start
from gofish.envs._observation import parts, referee_parts, scaled

with needs_extra("pettingzoo", __name__):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo.utils import wrappers

    from gofish.envs._aec import METADATA, TableEnv, wrapped

__all__ = ["env", "raw_env"]


def env(
    num_players: int = 2,
    rules: RuleSet = DEFAULT_RULES,
    render_mode: Literal["ansi", "human"] | None = None,
) -> wrappers.BaseWrapper[str, dict[str, NDArray[Any]], int | np.integer[Any] | None]:
    """Return a :class:`raw_env` in the wrappers that PettingZoo's card games have.

    An action that the mask forbids ends the game, with a reward of -1 for its sender.
    The methods of :class:`raw_env` can be called on the result.
    """
    return wrapped(raw_env(num_players, rules, render_mode))


class raw_env(TableEnv):  # noqa: N801 - PettingZoo's name for it
    """The environment without wrappers. Agent ``"player_0"`` is seat 0, and so on.

    :param num_players: as for :func:`gofish.new_game`.
    :param rules: the variant to play.
    :param render_mode: ``"ansi"`` for :meth:`render` to return text, or ``"human"`` to
        print it after every reset and action.
    :raises gofish.SetupError: if the table cannot be seated, or if the rules end its
        games before anyone has a choice.
    """

    metadata: dict[str, Any] = {"name": "go_fish_v1", **METADATA}  # noqa: RUF012

    def __init__(
        self,
        num_players: int = 2,
        rules: RuleSet = DEFAULT_RULES,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        super().__init__(num_players, rules, render_mode)
        size = len(scaled(referee_parts(new_game(num_players, rules, seed=0))))
        self.state_space: spaces.Box = spaces.Box(0, 1, (size,), np.float32)

    @override
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Deal a new game, and deal again if it is over before anyone has a choice.

        :param seed: gives the deal that :func:`gofish.new_game` does, and fixes the
            deals of later resets that have no seed.
        :param options: ``{"state": state}`` plays on from a :class:`gofish.GameState`
            instead. Other keys are ignored.
        :raises gofish.SetupError: if that game is over, or has other rules or another
            number of players. Nothing changes.
        """
        self._start(seed, chosen_start(options, self.max_num_agents, self._rules))

    @override
    def state(self) -> NDArray[np.float32]:
        """Return a point of ``state_space``, for a critic. It shows every hand."""
        return np.array(scaled(referee_parts(self._game)), np.float32)

    @override
    def _box(self, view: PlayerView) -> spaces.Box:
        return spaces.Box(0, 1, self._row(view).shape, np.float32)

    @override
    def _row(self, view: PlayerView) -> NDArray[np.float32]:
        return np.array(scaled(parts(view)), np.float32)
