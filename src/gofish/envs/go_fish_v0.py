"""A PettingZoo environment with simpler observations. Prefer ``go_fish_v1``.

It needs the ``pettingzoo`` extra.

>>> game = env(num_players=3)
>>> game.reset(seed=1)
>>> game.agent_selection, int(game.action_space("player_0").n)
('player_0', 26)
"""

from typing import Any

from typing_extensions import override

from gofish._base.checks import needs_extra
from gofish._base.errors import SetupError
from gofish._game.views import PlayerView
from gofish._model.rules import DEFAULT_RULES, AskFor, RuleSet
from gofish.envs._encoding import basic_parts
from gofish.envs._episodes import RenderMode

with needs_extra("pettingzoo", __name__):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray

    from gofish.envs._aec import METADATA, TableEnv, Wrapped, wrapped

__all__ = ["env", "raw_env"]

_MOST = 127  # An observation is made of signed bytes.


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
    """The environment without wrappers. Its observations are counts, as ``int8``.

    It takes the arguments of :class:`gofish.envs.go_fish_v1.raw_env`, and has the same
    methods, except ``state``. Its ``reset`` ignores ``options``.

    :raises gofish.SetupError: if asks name a card, or the deck has over 127 cards.
    """

    metadata: dict[str, Any] = {"name": "go_fish_v0", **METADATA}  # noqa: RUF012

    @override
    def _chosen_start(self, options: object) -> None:
        return None

    @override
    def _box(self, view: PlayerView) -> spaces.Box:
        if view.rules.ask_for is AskFor.CARD:
            raise SetupError(
                "go_fish_v0 has no actions for ask_for='card': use go_fish_v1"
            )
        if (size := len(view.rules.deck)) > _MOST:
            raise SetupError(
                f"go_fish_v0 counts up to {_MOST} cards, and this deck has {size}: "
                "use go_fish_v1"
            )
        parts = basic_parts(view, _MOST, _MOST)
        highs = [most for _, numbers, most in parts for _ in numbers]
        return spaces.Box(0, np.array(highs, np.int8), dtype=np.int8)

    @override
    def _row(self, view: PlayerView) -> NDArray[np.int8]:
        parts = basic_parts(view, _MOST, _MOST)
        return np.array([n for _, numbers, _ in parts for n in numbers], np.int8)
