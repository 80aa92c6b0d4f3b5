"""All that the versions of the PettingZoo environment share.

They differ in what they observe, and in whether a reset can be given a game.
"""

from abc import abstractmethod
from typing import Any, Literal, cast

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
from gofish.envs._actions import Numbering
from gofish.envs._episodes import (
    ILLEGAL_REWARD,
    RENDER_MODES,
    check_render_mode,
    episode_over,
    first_unfinished,
    reward,
    show,
    started,
)
from gofish.text import describe

METADATA = {"render_modes": RENDER_MODES, "is_parallelizable": False}


class TableEnv(AECEnv[str, dict[str, NDArray[Any]], int | np.integer[Any] | None]):
    """A table of agents. A version adds `metadata`, `_box` and `_row`."""

    def __init__(
        self,
        num_players: int = 2,
        rules: RuleSet = DEFAULT_RULES,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        # A trial deal refuses a bad table now, and gives the spaces their shape.
        trial, _ = _deal(num_players, rules, seed=0)
        self._rules, self._numbering = rules, Numbering(trial.num_players, rules)
        self._latest: GameState | None = None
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

    @property
    def _game(self) -> GameState:
        return started(self._latest)

    @override
    def observation_space(self, agent: str) -> spaces.Space[dict[str, NDArray[Any]]]:
        return self.observation_spaces[agent]

    @override
    def action_space(self, agent: str) -> spaces.Space[int | np.integer[Any] | None]:
        return self.action_spaces[agent]

    @override
    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> None:
        """Deal a new game, and deal again if it is over before anyone has a choice.

        :param seed: gives the deal that :func:`gofish.new_game` does, and fixes the
            deals of later resets that have no seed.
        :param options: not used.
        """
        self._start(seed)

    def _start(self, seed: int | None, chosen: GameState | None = None) -> None:
        dealt, self._next_seed = _deal(
            self.max_num_agents, self._rules, self._next_seed if seed is None else seed
        )
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_to(chosen or dealt)

    @override
    def step(self, action: int | np.integer[Any] | None) -> None:
        """Play the selected agent's action, which is ``None`` once the game is over.

        :raises gofish.IllegalActionError: if the mask forbids it, or if every agent has
            taken its last step. Nothing changes.
        """
        game = self._game
        if not self.agents:
            raise episode_over()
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
                self.rewards[agent] = reward(game, seat)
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
        """Return what an agent may know, for a bot, a person or features of your own.

        :raises gofish.SetupError: if there is no such agent, or no game yet.
        """
        if agent not in self.possible_agents:
            raise SetupError(
                f"the agents are 'player_0' to {self.possible_agents[-1]!r}, "
                f"not {quote(agent)}"
            )
        return self._game.view(self.possible_agents.index(agent))

    def encode_action(self, action: Action) -> int:
        """Return the number with which the selected agent plays an action.

        :raises gofish.IllegalActionError: if the action is not legal now.
        """
        return self._numbering.encode(self._game, action)

    def decode_action(self, number: int | np.integer[Any]) -> Action:
        """Return what a number means, legal or not, if the selected agent plays it.

        Before the first reset, it answers for seat 0.

        :raises gofish.IllegalActionError: if it is outside the action space.
        """
        seat = self._latest.current_player if self._latest else 0
        return self._numbering.decode(seat, number)

    @override
    def render(self) -> str | None:
        """Tell what just happened and show the table, as a spectator sees them."""
        view = self._game.public_view()
        return show(self.render_mode, [*map(describe, view.last_events), str(view)])

    @override
    def close(self) -> None:
        """Do nothing: the environment holds no resources."""


def wrapped(
    table: TableEnv,
) -> wrappers.BaseWrapper[str, dict[str, NDArray[Any]], int | np.integer[Any] | None]:
    """Return an environment in the wrappers that PettingZoo's card games have."""
    return wrappers.OrderEnforcingWrapper(
        wrappers.AssertOutOfBoundsWrapper(
            wrappers.TerminateIllegalWrapper(table, illegal_reward=ILLEGAL_REWARD)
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

    return first_unfinished(deal, "anyone"), seed
