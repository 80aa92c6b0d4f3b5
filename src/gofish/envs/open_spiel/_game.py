"""The tree, in the classes that OpenSpiel's algorithms expect.

OpenSpiel's C++ calls the methods by name, those with an underscore too. It clones a
state by deep-copying its attributes, and saves one by pickling them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray

from gofish._base.checks import check_seat
from gofish._base.errors import RulesError, SetupError, quote
from gofish._game.state import new_game
from gofish._model.actions import Action, Ask
from gofish._model.cards import MAX_PLAYERS
from gofish._model.rules import DEFAULT_RULES, RULE_TYPES, AskFor, RuleSet
from gofish.envs._encoding import idle_limit, parts, scaled
from gofish.envs._episodes import reward
from gofish.envs.open_spiel._tree import Node, Tree
from gofish.knowledge import Knowledge

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_LARGEST = 2**31 - 1  # OpenSpiel keeps its numbers in 32 bits.


def to_parameters(num_players: int, rules: RuleSet) -> dict[str, int | str]:
    """Return a table as OpenSpiel's parameters: numbers, truth values and text.

    So 0 stands for `None` in an optional number, and a list is text such as "[1 2 3]".
    """
    found: dict[str, int | str] = {"players": num_players}
    for name, value in asdict(rules).items():
        if RULE_TYPES[name][0] == Sequence[int]:
            found[name] = f"[{' '.join(map(str, value or ()))}]"
        elif isinstance(value, str):
            found[name] = str(value)
        elif value is None or value <= _LARGEST:
            found[name] = 0 if value is None else value
        else:
            raise RulesError(
                f"OpenSpiel takes a {name} up to {_LARGEST}, not {quote(value)}"
            )
    return found


def _from_parameters(parameters: Mapping[str, Any]) -> tuple[int, RuleSet]:
    """Return the number of players and the rules, given every parameter."""
    rules = dict(parameters)
    num_players = rules.pop("players")
    for name, (kind, is_optional) in RULE_TYPES.items():
        if kind == Sequence[int]:
            try:
                rules[name] = [*map(int, rules[name].strip("[]").split())]
            except ValueError:
                raise RulesError(
                    f"{name} must be text such as '[1 2 3]', not {quote(rules[name])}"
                ) from None
        if is_optional:
            rules[name] = rules[name] or None
    return num_players, RuleSet(**rules)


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
        self.tree = tree = Tree(*_from_parameters(parameters))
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
            kind, params = (
                pyspiel.IIGObservationType(perfect_recall=False),
                kind or params,
            )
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
    room = _LARGEST - cards  # OpenSpiel adds the chance nodes to it.
    if (stall := rules.stall_limit) is None:
        return room
    # A stall ends with a draw, a book or, for whole ranks, a hand-over. Those gather a
    # rank into fewer hands, so that they are no more than the cards, as books are.
    if rules.ask_for is not AskFor.RANK:
        stall = idle_limit(stall)
    asks = (2 * cards + 1) * (stall + 1)
    return min(asks * (3 if rules.allow_lying else 1), room)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A node of the tree, which moves on in place."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.node = game.tree.root

    def current_player(self) -> int:
        """Return the seat that must act, or the number for chance or for the end."""
        position = self.node.position
        if position is None or self.node.waiting is not None:
            return _CHANCE
        return position.actor() if position.outcome is None else _TERMINAL

    def is_terminal(self) -> bool:
        """Return whether the game is over."""
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        """Return the rewards of the PettingZoo environments."""
        game, seats = self.node.game, range(self.node.tree.num_players)
        return [reward(game, seat) if game else 0.0 for seat in seats]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Return each rank, or card, that can come next, with its probability."""
        return self.node.chances()

    def _legal_actions(self, player: int) -> list[int]:
        assert self.node.game is not None
        return self.node.tree.numbering.legal(self.node.game)

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        tree = self.node.tree
        if player == _CHANCE:
            card = tree.deck.unpack(tree.outcomes[action])[0]
            return f"Deal {card if tree.rules.ask_for is AskFor.CARD else card.rank}"
        return _spell(tree.numbering.decode(player, action))

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> SpielState:
        """Return a state that a player cannot tell from this one, by `Knowledge`."""
        node = self.node
        seat = check_seat("player_id", player_id, node.tree.num_players)
        if node.is_chance:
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
            view = new_game(tree.num_players, tree.rules, seed=0).view(0)
            sizes = {name: len(numbers) for name, numbers, _ in parts(view)}
            self.tensor = np.zeros(sum(sizes.values()), np.float32)
            pieces = np.split(self.tensor, np.cumsum([*sizes.values()])[:-1])
            self.dict = dict(zip(sizes, pieces, strict=True))

    def set_from(self, state: SpielState, player: int) -> None:
        """Write a player's observation into `tensor`, of which `dict` has views."""
        if self.tensor is None:
            raise SetupError("an information state has no tensor: use an observation")
        game = state.node.game
        self.tensor[:] = scaled(parts(game.view(player))) if game else 0

    def string_from(self, state: SpielState, player: int) -> str:
        """Return a player's information state, or their observation as text."""
        node = state.node
        if (game := node.game) is None:
            return f"Seat {player} waits for card {len(node.cards) + 1}"
        view = game.view(player)
        if self.tensor is not None:
            return "\n".join(
                f"{name}: {' '.join(str(int(number)) for number in numbers)}"
                for name, numbers, _ in parts(view)
            )
        if node.waiting is None:
            return view.information_state()
        waiting = f"{_spell(node.waiting)}, waiting for card {len(node.cards) + 1}"
        return f"{view.information_state()}; {waiting}"


# OpenSpiel lets go of this after Python has shut down. Only a class, which refers to
# itself, survives that: freeing a function there would abort the process.
pyspiel.register_game(_TYPE, SpielGame)
