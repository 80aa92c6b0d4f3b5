"""Go Fish under any rules, as a PettingZoo turn-based (AEC) environment.

It needs the ``pettingzoo`` extra.

>>> from gofish import RuleSet
>>> from gofish.envs import go_fish_v1
>>> game = go_fish_v1.env(num_players=3, rules=RuleSet.quartets())
>>> game.reset(seed=1)
>>> game.agent_selection, int(game.action_space("player_0").n)
('player_0', 64)

From version 1.27, PettingZoo can make an environment by name, once you register one:
``pettingzoo.register("aec", "go_fish-v1", "gofish.envs.go_fish_v1:env")``.
"""

from typing import Any, TypeAlias

from typing_extensions import override

from gofish._base.checks import needs_extra, random_stream
from gofish._base.errors import SetupError, quote
from gofish._game.state import GameState, new_game
from gofish._game.views import PlayerView
from gofish._model.actions import Action
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.envs import _episodes as episodes
from gofish.envs._episodes import RenderMode
from gofish.text import describe

with needs_extra("pettingzoo", __name__):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers

    from gofish.envs._observations import encoder_for
    from gofish.envs._wrappers import wrapped

__all__ = ["env", "raw_env"]

_Observation: TypeAlias = dict[str, NDArray[Any]]
_Number: TypeAlias = int | np.integer[Any] | None


def env(
    num_players: int = 2,
    rules: RuleSet = DEFAULT_RULES,
    render_mode: RenderMode = None,
) -> wrappers.BaseWrapper[str, _Observation, _Number]:
    """Return a :class:`raw_env` inside the wrappers that PettingZoo's card games use.

    An illegal action then ends the game, with a reward of -1 for the agent that sent
    it. Every agent is then both terminated and truncated. You can call the methods of
    :class:`raw_env` on the result.
    """
    return wrapped(raw_env(num_players, rules, render_mode))


class raw_env(  # noqa: N801 - PettingZoo's name for it
    episodes.Environment, AECEnv[str, _Observation, _Number]
):
    """The environment without wrappers. Agent ``"player_0"`` is seat 0, and so on.

    The last seat deals. An agent is selected even if it has only one legal action. The
    rules never truncate a game, so under ``stall_limit=None``, agents that keep asking
    the wrong player can play for ever.

    :param num_players: as for :func:`gofish.new_game`.
    :param rules: the variant to play.
    :param render_mode: ``"ansi"`` for :meth:`render` to return text, or ``"human"`` to
        print it after every reset and action.
    :raises gofish.SetupError: if the rules cannot deal to that many players, or if
        they end every game before anyone has a choice.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 - as PettingZoo declares it
        "name": "go_fish_v1",
        "render_modes": episodes.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        num_players: int = 2,
        rules: RuleSet = DEFAULT_RULES,
        render_mode: RenderMode = None,
    ) -> None:
        # A trial deal refuses a bad table now, and gives the state its shape.
        trial, _ = _deal(num_players, rules, seed=0)
        self._set_table(trial, render_mode)
        self._encoder = encoder_for(self._seats, self._rules)
        self._next_seed: int | None = None

        self.possible_agents = [f"player_{seat}" for seat in range(self._seats)]
        self.action_spaces = {}
        self.observation_spaces = {}
        for agent in self.possible_agents:  # Each has its own, to seed as it likes.
            self.action_spaces[agent] = spaces.Discrete(self._numbering.size)
            self.observation_spaces[agent] = self._new_observation_space()
        shape = self._encoder.whole_game(trial).shape
        self.state_space: spaces.Box = spaces.Box(0, 1, shape, np.float32)

    def _new_observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self._encoder.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self._numbering.size,), np.int8),
        )

    @override
    def observation_space(self, agent: str) -> spaces.Space[_Observation]:
        return self.observation_spaces[agent]

    @override
    def action_space(self, agent: str) -> spaces.Space[_Number]:
        return self.action_spaces[agent]

    @override
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Deal a new game. If it is over before anyone has a choice, deal again.

        :param seed: gives the same deal as :func:`gofish.new_game`, and also fixes the
            deals of later resets that have no seed. If you never give one, the deals
            come from the operating system's randomness.
        :param options: ``{"state": state}`` continues that :class:`gofish.GameState`
            instead. Other keys are ignored. The referee may have intervened in it. The
            cards that they moved or returned then count as shown in the hand that gets
            them, and their points count in full towards the rewards.
        :raises gofish.SetupError: if that game is over, or has other rules or another
            number of players, or if 1,000 deals in a row give nobody a choice. The
            environment is then unchanged.
        """
        chosen = self._chosen_start(options)
        if seed is None:
            seed = self._next_seed
        dealt, self._next_seed = _deal(self._seats, self._rules, seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_to(dealt if chosen is None else chosen)

    @override
    def step(self, action: int | np.integer[Any] | None) -> None:
        """Play the selected agent's action. Once the game is over, pass ``None``.

        :raises gofish.IllegalActionError: if the mask forbids the action, or every
            agent has taken its last step. The environment is then unchanged.
        """
        game = self._game
        if not self.agents:
            raise episodes.episode_over()
        if self._is_done(self.agent_selection):
            self._was_dead_step(action)
        else:
            move = self._numbering.decode(game.current_player, action)
            self._move_to(game.apply(move))

    def _move_to(self, game: GameState) -> None:
        self._latest = game
        self.agent_selection = self.possible_agents[game.current_player]
        if game.is_over:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = episodes.reward(game, seat)
                self.terminations[agent] = True
                self.infos[agent] = {"scores": game.scores}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _is_done(self, agent: str) -> bool:
        # Wrappers can end a game too, and an agent leaves both tables on its last step.
        return self.terminations.get(agent, True) or self.truncations[agent]

    @override
    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Return an agent's ``"observation"`` and its ``"action_mask"``.

        The mask is all zeros unless the agent is selected, and once the game is over.
        """
        view = self.view(agent)
        if agent == self.agent_selection and not self._is_done(agent):
            mask = self._numbering.mask(self._game)
        else:
            mask = bytearray(self._numbering.size)
        return {
            "observation": self._encoder.observation(view),
            "action_mask": np.frombuffer(mask, np.int8),
        }

    @override
    def state(self) -> NDArray[np.float32]:
        """Return the whole game as numbers, every hand included, to train a critic.

        It starts with seat 0's observation. Then each hand, and then the pond, has a
        number for each rank or card that can be asked for: the share of it that lies
        there. The order of the pond is left out. Its space is ``state_space``.
        """
        return self._encoder.whole_game(self._game)

    def view(self, agent: str) -> PlayerView:
        """Return what an agent may know, to give a bot or to build features from.

        :raises gofish.SetupError: if there is no such agent, or no game yet.
        """
        if agent not in self.possible_agents:
            raise SetupError(
                f"the agents are 'player_0' to {self.possible_agents[-1]!r}, "
                f"not {quote(agent)}"
            )
        return self._game.view(self.possible_agents.index(agent))

    def decode_action(self, number: int | np.integer[Any]) -> Action:
        """Return the action, legal or not, that a number means for the selected agent.

        Before the first reset, the answer is for seat 0.

        :raises gofish.IllegalActionError: if the number is outside the action space.
        """
        seat = 0 if self._latest is None else self._latest.current_player
        return self._numbering.decode(seat, number)

    @override
    def render(self) -> str | None:
        """Describe the last action and the table, as a spectator sees them."""
        view = self._game.public_view()
        return self._show([*map(describe, view.last_events), str(view)])

    @override
    def close(self) -> None:
        """Do nothing: the environment holds no resources."""


def _deal(
    num_players: int, rules: RuleSet, seed: int | None
) -> tuple[GameState, int | None]:
    """Return a game in which someone has a choice, and the seed of the next deal."""

    def deal() -> GameState:
        nonlocal seed
        game = new_game(num_players, rules, seed=seed)
        if seed is not None:
            seed = int(random_stream("next deal", seed).random() * 2**53)
        return game

    game = episodes.first_unfinished(deal, "anyone")
    return game, seed
