"""The tree, in the classes that OpenSpiel's algorithms expect.

OpenSpiel's C++ calls the methods by name, those with an underscore too. It clones a
state by deep-copying its attributes, and saves one by pickling them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray

from gofish._base.checks import check_seat
from gofish._base.errors import SetupError, quote
from gofish._model.actions import Action, Ask
from gofish._model.cards import MAX_PLAYERS
from gofish._model.rules import DEFAULT_RULES, AskFor, RuleSet, idle_limit
from gofish.envs._episodes import reward
from gofish.envs.open_spiel._parameters import LARGEST, from_parameters, to_parameters
from gofish.envs.open_spiel._tree import CHANCE, TERMINAL, Node, Tree
from gofish.knowledge import Knowledge

_TYPE = pyspiel.GameType(
    short_name="python_gofish",
    long_name="Go Fish (gofish-rules)",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=to_parameters(2, DEFAULT_RULES),
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Go Fish at one table."""

    def __init__(self, parameters: Mapping[str, Any]) -> None:
        self.tree = tree = Tree(*from_parameters(parameters))
        info = pyspiel.GameInfo(
            num_distinct_actions=tree.numbering.size,
            max_chance_outcomes=len(tree.outcomes),
            num_players=tree.num_players,
            min_utility=-1 / (tree.num_players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_most_moves(tree.rules),
        )
        super().__init__(_TYPE, info, parameters)

    def new_initial_state(self) -> SpielState:
        """Return the state before the first card is dealt."""
        return SpielState(self)

    def state_after(self, path: Iterable[int]) -> SpielState:
        """Return the state with this history."""
        state = SpielState(self)
        for number in path:
            state.apply_action(number)
        return state

    def max_chance_nodes_in_history(self) -> int:
        """Return the size of the deck."""
        return len(self.tree.deck.cards)

    def make_py_observer(
        self,
        iig_obs_type: pyspiel.IIGObservationType | Mapping[str, Any] | None = None,
        params: Mapping[str, Any] | None = None,
    ) -> Observer | None:
        """Return an observer of what one player sees, or `None` for any other kind."""
        kind = iig_obs_type
        if not isinstance(kind, pyspiel.IIGObservationType):
            # Given no kind, C++ passes the parameters first.
            params = kind or params
            kind = pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise SetupError(f"observations take no parameters, not {quote(params)}")
        own_cards = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not (kind.public_info and own_cards):
            return None
        return Observer(self.tree, perfect_recall=kind.perfect_recall)

    # OpenSpiel's own pickles lose the Python half of a game or a state.
    def __reduce__(self) -> tuple[Callable[..., SpielGame], tuple[object, ...]]:
        return SpielGame, (self.get_parameters(),)


def _most_moves(rules: RuleSet) -> int:
    """Return a number of moves that no game exceeds."""
    cards = len(rules.deck)
    room = LARGEST - cards  # OpenSpiel adds the chance nodes to it.
    stall = rules.stall_limit
    if stall is None:
        return room
    # A stall ends with a draw, a book or, for whole ranks, a hand-over. Those gather a
    # rank into fewer hands, so that they are no more than the cards, as books are.
    if rules.ask_for is not AskFor.RANK:
        stall = idle_limit(stall)
    asks = (2 * cards + 1) * (stall + 1)
    moves_to_an_ask = 3 if rules.allow_lying else 1
    return min(asks * moves_to_an_ask, room)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A node of the tree, which moves on in place."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.node = game.tree.root

    def current_player(self) -> int:
        """Return the seat that must act, or the number for chance or for the end."""
        return self.node.player

    def is_terminal(self) -> bool:
        """Return whether the game is over."""
        return self.node.player == TERMINAL

    def returns(self) -> list[float]:
        """Return the rewards of the PettingZoo environments."""
        game = self.node.game
        seats = range(self.node.tree.num_players)
        return [0.0 if game is None else reward(game, seat) for seat in seats]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Return each rank, or card, that can come next, with its probability."""
        return self.node.chances()

    # OpenSpiel has these three in C++, where each makes several calls back to Python.
    # Answering a Python caller directly gives the same result in far less time.

    def is_chance_node(self) -> bool:
        """Return whether a card must be chosen."""
        return self.node.player == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        """Return the actions of a player, who is by default the one that must act."""
        actor = self.node.player
        if actor >= 0 and player in (None, actor):
            return self._legal_actions(actor)
        if player is None:
            return list(super().legal_actions())
        return list(super().legal_actions(player))

    def observation_tensor(self, player: int | None = None) -> list[float]:
        """Return what a player sees, who is by default the one that must act."""
        seat = self.current_player() if player is None else player
        game = self.node.game
        tree = self.node.tree
        if game is None or not 0 <= seat < tree.num_players:
            return list(super().observation_tensor(seat))
        numbers: list[float] = tree.encoder.observation(game.view(seat)).tolist()
        return numbers

    def _legal_actions(self, player: int) -> list[int]:
        assert self.node.game is not None
        return self.node.tree.numbering.legal(self.node.game)

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        tree = self.node.tree
        if player == CHANCE:
            card = tree.deck.unpack(tree.outcomes[action])[0]
            names_cards = tree.rules.ask_for is AskFor.CARD
            return f"Deal {card}" if names_cards else f"Deal {card.rank}"
        return _spell(tree.numbering.decode(player, action))

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> SpielState:
        """Return a state that a player cannot tell from this one, by `Knowledge`."""
        node = self.node
        seat = check_seat("player_id", player_id, node.tree.num_players)
        if node.player == CHANCE:
            raise SetupError("a chance node cannot be resampled: choose its card first")
        sample = _knowledge(node, seat).sample(Random(probability_sampler()))
        game: SpielGame = self.get_game()
        return game.state_after(node.tree.path_to(sample))

    def __str__(self) -> str:
        steps = self.full_history()
        return "; ".join(self._action_to_string(s.player, s.action) for s in steps)

    def __repr__(self) -> str:
        return f"<OpenSpiel state of Go Fish: move_number={self.move_number()}>"

    def __reduce__(self) -> tuple[Callable[..., SpielState], tuple[object, ...]]:
        return SpielGame.state_after, (self.get_game(), self.node.path)


def _spell(action: Action) -> str:
    if isinstance(action, Ask):
        return f"Ask {action.target} for {action.card or action.rank}"
    return action.capitalize()


@lru_cache(maxsize=1)  # A search samples one node many times over.
def _knowledge(node: Node, seat: int) -> Knowledge:
    assert node.game is not None
    return Knowledge(node.game.view(seat))


class Observer:
    """What one player sees. A move's cards are seen once all of them are chosen."""

    def __init__(self, tree: Tree, *, perfect_recall: bool) -> None:
        self.tensor: NDArray[np.float32] | None = None
        self.dict: dict[str, NDArray[np.float32]] = {}
        if not perfect_recall:
            self.tensor = np.zeros(tree.encoder.size, np.float32)
            start = 0
            for name, size in tree.encoder.sizes.items():
                self.dict[name] = self.tensor[start : start + size]
                start += size

    def set_from(self, state: SpielState, player: int) -> None:
        """Write a player's observation into `tensor`, of which `dict` has views."""
        if self.tensor is None:
            raise SetupError("an information state has no tensor: use an observation")
        node = state.node
        if node.game is None:
            self.tensor[:] = 0
        else:
            self.tensor[:] = node.tree.encoder.observation(node.game.view(player))

    def string_from(self, state: SpielState, player: int) -> str:
        """Return a player's information state, or their observation as text."""
        node = state.node
        if node.game is None:
            return f"Seat {player} waits for card {node.chosen + 1}"
        view = node.game.view(player)
        if self.tensor is not None:
            return "\n".join(
                f"{name}: {' '.join(str(int(number)) for number in numbers)}"
                for name, numbers in node.tree.encoder.parts(view).items()
            )
        if node.waiting is None:
            return view.information_state()
        waiting = f"{_spell(node.waiting)}, waiting for card {node.chosen + 1}"
        return f"{view.information_state()}; {waiting}"


# OpenSpiel lets go of this after Python has shut down. Only a class, which refers to
# itself, survives that: freeing a function there would abort the process.
pyspiel.register_game(_TYPE, SpielGame)
