"""Go Fish as a PettingZoo turn-based (AEC) environment.

It needs the ``pettingzoo`` extra.

>>> game = env(num_players=3)
>>> game.reset(seed=1)
>>> game.agent_selection, int(game.action_space("player_0").n)
('player_0', 26)
"""

from typing import Any, Literal, cast

from typing_extensions import override

from gofish._base.errors import IllegalActionError, IllegalReason, SetupError, quote
from gofish._base.extras import needs_extra
from gofish._base.numbers import as_int
from gofish._base.randomness import random_stream
from gofish._game.state import GameState, new_game
from gofish._game.views import PlayerView
from gofish._model.actions import Action, Ask, Reply
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.envs._observation import features
from gofish.text import describe

with needs_extra("pettingzoo", __name__):
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers

__all__ = ["env", "raw_env"]

_MAX_DEALS = 1000


def env(
    num_players: int = 2,
    rules: RuleSet = DEFAULT_RULES,
    render_mode: Literal["ansi", "human"] | None = None,
) -> wrappers.BaseWrapper[
    str, dict[str, NDArray[np.int8]], int | np.integer[Any] | None
]:
    """Return a :class:`raw_env` in the wrappers that PettingZoo's card games have.

    An action that the mask forbids ends the game, with a reward of -1 for its sender.
    The methods of :class:`raw_env` can be called on the result.
    """
    game = raw_env(num_players, rules, render_mode)
    return wrappers.OrderEnforcingWrapper(
        wrappers.AssertOutOfBoundsWrapper(
            wrappers.TerminateIllegalWrapper(game, illegal_reward=-1)
        )
    )


class raw_env(  # noqa: N801 - PettingZoo's name for it
    AECEnv[str, dict[str, NDArray[np.int8]], int | np.integer[Any] | None]
):
    """The environment without wrappers. Agent ``"player_0"`` is seat 0, and so on.

    :param num_players: as for :func:`gofish.new_game`.
    :param rules: the variant to play.
    :param render_mode: ``"ansi"`` for :meth:`render` to return text, or ``"human"`` to
        print it after every reset and action.
    :raises gofish.SetupError: if the table cannot be seated, or if the rules end its
        games before anyone has a choice.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 - as PettingZoo declares it
        "name": "go_fish_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        num_players: int = 2,
        rules: RuleSet = DEFAULT_RULES,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise SetupError(
                f"render_mode must be 'ansi', 'human' or None, not {quote(render_mode)}"
            )
        self.render_mode: Literal["ansi", "human"] | None = render_mode
        # A trial deal refuses a bad table now, and gives the spaces their shape.
        game, _ = _deal(num_players, rules, seed=0)
        self._game = game
        self._next_seed: int | None = None

        seats = range(game.num_players)
        self.possible_agents = [f"player_{seat}" for seat in seats]
        self._numbers = [_number_actions(game, seat) for seat in seats]
        self._actions = [tuple(numbers) for numbers in self._numbers]

        parts = features(game.view(0))
        highs = np.array([most for part, most in parts for _ in part], np.int8)
        num_actions = len(self._actions[0])
        self.action_spaces, self.observation_spaces = {}, {}
        for agent in self.possible_agents:  # Each has its own, to seed as it likes.
            space = spaces.Dict(
                observation=spaces.Box(0, highs, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (num_actions,), np.int8),
            )
            self.observation_spaces[agent] = cast("spaces.Space[Any]", space)
            self.action_spaces[agent] = spaces.Discrete(num_actions)

    @override
    def observation_space(
        self, agent: str
    ) -> spaces.Space[dict[str, NDArray[np.int8]]]:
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
        num_players, rules = self._game.num_players, self._game.rules
        game, self._next_seed = _deal(
            num_players, rules, self._next_seed if seed is None else seed
        )
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_to(game)

    @override
    def step(self, action: int | np.integer[Any] | None) -> None:
        """Play the selected agent's action, which is ``None`` once the game is over.

        :raises gofish.IllegalActionError: if the mask forbids it. Nothing changes.
        """
        if self._is_done(self.agent_selection):
            self._was_dead_step(action)
        else:
            self._move_to(self._game.apply(self._decode(action)))

    def _move_to(self, game: GameState) -> None:
        self._game = game
        self.agent_selection = self.possible_agents[game.current_player]
        if game.is_over:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = _reward(game, seat)
                self.terminations[agent] = True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _is_done(self, agent: str) -> bool:
        # Wrappers can end a game too, and an agent leaves both tables on its last step.
        return self.terminations.get(agent, True) or self.truncations[agent]

    @override
    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """Return an agent's ``"observation"`` and its ``"action_mask"``."""
        view = self.view(agent)
        numbers = self._numbers[view.player]
        mask = np.zeros(len(numbers), np.int8)
        if not self._is_done(agent):
            mask[[numbers[action] for action in view.legal_actions()]] = 1
        row = [number for part, _ in features(view) for number in part]
        return {"observation": np.array(row, np.int8), "action_mask": mask}

    def view(self, agent: str) -> PlayerView:
        """Return what an agent may know, for a bot, a person or features of your own.

        :raises gofish.SetupError: if there is no such agent.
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
        self._game.apply(action)  # The engine says best what is wrong with one.
        return self._numbers[self._game.current_player][action]

    def decode_action(self, number: int | np.integer[Any]) -> Action:
        """Return what a number means, legal or not, if the selected agent plays it.

        :raises gofish.IllegalActionError: if it is outside the action space.
        """
        return self._decode(number)

    def _decode(self, number: object) -> Action:
        actions, index = self._actions[self._game.current_player], as_int(number)
        if index is None or not 0 <= index < len(actions):
            raise IllegalActionError(
                IllegalReason.NOT_AN_ACTION,
                f"an action must be a whole number from 0 to {len(actions) - 1}, not "
                f"{quote(number)}; encode_action gives the number of an Ask or a Reply",
            )
        return actions[index]

    @override
    def render(self) -> str | None:
        """Tell what just happened and show the table, as a spectator sees them."""
        if self.render_mode is None:
            logger.warn("render() does nothing unless a render_mode is given")
            return None
        view = self._game.public_view()
        text = "\n".join([*map(describe, view.last_events), str(view)])
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")  # noqa: T201 - what PettingZoo's "human" mode means
        return None

    @override
    def close(self) -> None:
        """Do nothing: the environment holds no resources."""


def _deal(
    num_players: int, rules: RuleSet, seed: int | None
) -> tuple[GameState, int | None]:
    """Return a game in which someone has a choice, and the seed of the next deal."""
    # PettingZoo requires that every agent is still playing after a reset.
    for _ in range(_MAX_DEALS):
        game = new_game(num_players, rules, seed=seed)
        if seed is not None:
            seed = int(random_stream("next deal", seed).random() * 2**53)
        if not game.is_over:
            return game, seed
    raise SetupError(
        f"{_MAX_DEALS} games in a row ended before anyone had a choice: "
        "change num_players, or the rules' hand_size, num_ranks or game_end"
    )


def _number_actions(game: GameState, seat: int) -> dict[Action, int]:
    """Give numbers to asks, by target from the left and then rank, and to replies."""
    targets = [*range(seat + 1, game.num_players), *range(seat)]
    actions: list[Action] = [
        Ask(target, rank) for target in targets for rank in game.rules.ranks
    ]
    if game.rules.allow_lying:
        actions += Reply
    return {action: number for number, action in enumerate(actions)}


def _reward(game: GameState, seat: int) -> float:
    """Scale a seat's share of the win so that rewards add up to 0 and a win is 1."""
    share = 1 / len(game.winners) if seat in game.winners else 0
    return (share * game.num_players - 1) / (game.num_players - 1)
