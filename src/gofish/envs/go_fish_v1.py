"""Go Fish under any rules, as a PettingZoo turn-based (AEC) environment.

It needs the ``pettingzoo`` extra.

>>> game = env(num_players=3, rules=RuleSet.quartets())
>>> game.reset(seed=1)
>>> game.agent_selection, int(game.action_space("player_0").n)
('player_0', 64)
"""

from typing import Any

from typing_extensions import override

from gofish._base.checks import needs_extra
from gofish._game.state import new_game
from gofish._game.views import PlayerView
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.envs._encoding import critic_parts, parts, scaled
from gofish.envs._episodes import RenderMode

with needs_extra("pettingzoo", __name__):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray

    from gofish.envs._aec import METADATA, TableEnv, Wrapped, wrapped

__all__ = ["env", "raw_env"]


def env(
    num_players: int = 2,
    rules: RuleSet = DEFAULT_RULES,
    render_mode: RenderMode = None,
) -> Wrapped:
    """Return a :class:`raw_env` inside the wrappers that PettingZoo's card games use.

    An illegal action then ends the game, with a reward of -1 for the agent that sent
    it. You can call the methods of :class:`raw_env` on the result.
    """
    return wrapped(raw_env(num_players, rules, render_mode))


class raw_env(TableEnv):  # noqa: N801 - PettingZoo's name for it
    """The environment without wrappers. Agent ``"player_0"`` is seat 0, and so on.

    :param num_players: as for :func:`gofish.new_game`.
    :param rules: the variant to play.
    :param render_mode: ``"ansi"`` for :meth:`render` to return text, or ``"human"`` to
        print it after every reset and action.
    :raises gofish.SetupError: if the rules cannot deal to that many players, or if
        they end every game before anyone has a choice.
    """

    metadata: dict[str, Any] = {"name": "go_fish_v1", **METADATA}  # noqa: RUF012

    def __init__(
        self,
        num_players: int = 2,
        rules: RuleSet = DEFAULT_RULES,
        render_mode: RenderMode = None,
    ) -> None:
        super().__init__(num_players, rules, render_mode)
        size = len(scaled(critic_parts(new_game(num_players, rules, seed=0))))
        self.state_space: spaces.Box = spaces.Box(0, 1, (size,), np.float32)

    @override
    def state(self) -> NDArray[np.float32]:
        """Return the whole game as numbers, every hand included, to train a critic."""
        return np.array(scaled(critic_parts(self._game)), np.float32)

    @override
    def _box(self, view: PlayerView) -> spaces.Box:
        return spaces.Box(0, 1, self._row(view).shape, np.float32)

    @override
    def _row(self, view: PlayerView) -> NDArray[np.float32]:
        return np.array(scaled(parts(view)), np.float32)
