"""All that the versions of the PettingZoo environment share.

They differ in what they observe, and in whether a reset can be given a game.
"""

from abc import abstractmethod
from typing import Any, TypeAlias, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers
from typing_extensions import override

from gofish._base.checks import random_stream
from gofish._base.errors import SetupError, quote
from gofish._game.state import GameState, new_game
from gofish._game.views import PlayerView
from gofish._model.actions import Action
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.envs import _episodes as episodes
from gofish.text import describe

METADATA = {"render_modes": episodes.RENDER_MODES, "is_parallelizable": False}
_Observation: TypeAlias = dict[str, NDArray[Any]]
_Number: TypeAlias = int | np.integer[Any] | None
Wrapped: TypeAlias = wrappers.BaseWrapper[str, _Observation, _Number]


class TableEnv(episodes.Environment, AECEnv[str, _Observation, _Number]):
    """A table of agents. A version adds `metadata`, `_box` and `_row`."""

    def __init__(
        self,
        num_players: int = 2,
        rules: RuleSet = DEFAULT_RULES,
        render_mode: episodes.RenderMode = None,
    ) -> None:
        # A trial deal refuses a bad table now, and gives the spaces their shape.
        trial, _ = _deal(num_players, rules, seed=0)
        self._set_table(trial, render_mode)
        self._next_seed: int | None = None

        self.possible_agents = [f"player_{seat}" for seat in range(trial.num_players)]
        self.action_spaces, self.observation_spaces = {}, {}
        for agent in self.possible_agents:  # Each has its own, to seed as it likes.
            space = spaces.Dict(
                observation=self._box(trial.view(0)),
                action_mask=spaces.Box(0, 1, (self._numbering.size,), np.int8),
            )
            self.observation_spaces[agent] = cast("spaces.Space[Any]", space)
            self.action_spaces[agent] = spaces.Discrete(self._numbering.size)

    @abstractmethod
    def _box(self, view: PlayerView) -> spaces.Box:
        """Return the space of the observations at a table."""

    @abstractmethod
    def _row(self, view: PlayerView) -> NDArray[Any]:
        """Return the observation of a view."""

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
            deals of later resets that have no seed.
        :param options: ``{"state": state}`` continues that :class:`gofish.GameState`
            instead. Other keys are ignored, and ``go_fish_v0`` ignores them all.
        :raises gofish.SetupError: if that game is over, or has other rules or another
            number of players. The environment is then unchanged.
        """
        chosen = self._chosen_start(options)
        seed = self._next_seed if seed is None else seed
        dealt, self._next_seed = _deal(self._seats, self._rules, seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_to(chosen or dealt)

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
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _is_done(self, agent: str) -> bool:
        # Wrappers can end a game too, and an agent leaves both tables on its last step.
        return self.terminations.get(agent, True) or self.truncations[agent]

    @override
    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Return an agent's ``"observation"`` and its ``"action_mask"``."""
        view = self.view(agent)
        mask = np.zeros(self._numbering.size, np.int8)
        if view.player == view.current_player and not self._is_done(agent):
            mask[self._numbering.legal(self._game)] = 1
        return {"observation": self._row(view), "action_mask": mask}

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
        seat = self._latest.current_player if self._latest else 0
        return self._numbering.decode(seat, number)

    @override
    def render(self) -> str | None:
        """Describe the last action and the table, as a spectator sees them."""
        view = self._game.public_view()
        return self._show([*map(describe, view.last_events), str(view)])

    @override
    def close(self) -> None:
        """Do nothing: the environment holds no resources."""


def wrapped(table: TableEnv) -> Wrapped:
    """Return an environment in the wrappers that PettingZoo's card games have."""
    return wrappers.OrderEnforcingWrapper(
        wrappers.AssertOutOfBoundsWrapper(
            wrappers.TerminateIllegalWrapper(table, episodes.ILLEGAL_REWARD)
        )
    )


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

    return episodes.first_unfinished(deal, "anyone"), seed
