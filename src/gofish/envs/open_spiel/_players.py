"""OpenSpiel's players at our table, and ours in its games."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import attrs
import pyspiel
from open_spiel.python.policy import Policy

from gofish._base.checks import random_stream
from gofish._base.errors import SetupError
from gofish._game.players import Bot, check_call
from gofish._game.views import PlayerView
from gofish._model.actions import Action
from gofish.envs._episodes import check_same_table
from gofish.envs.open_spiel._game import Game, State
from gofish.knowledge import Knowledge


@attrs.frozen(eq=False)
class Guest:
    """A bot that asks an OpenSpiel policy or bot, showing it a guess at the cards."""

    game: Game
    players: Sequence[Policy | pyspiel.Policy | pyspiel.Bot]

    def __call__(self, view: PlayerView, rng: Random, /) -> Action:
        check_call(view, rng)
        tree = self.game.tree
        check_same_table("the bot's table", view, tree.num_players, tree.rules)
        path = list(tree.path_to(Knowledge(view).sample(rng)))
        state = self.game.state_after(path)
        player = self.players[state.current_player()]
        if isinstance(player, pyspiel.Bot):
            _catch_up(player, self.game, path)
            # The C++ search bots' own `step` drops the GIL, and so crashes on any game
            # written in Python. Their base class reaches the same code and keeps it.
            number = pyspiel.Bot.step(player, state)
        else:
            chances = player.action_probabilities(state)
            [number] = rng.choices(list(chances), list(chances.values()))
        return tree.numbering.decode(view.player, number)


def _catch_up(bot: pyspiel.Bot, game: Game, path: list[int]) -> None:
    """Tell a bot a whole game, since the last guess that it saw was another one."""
    bot.restart()
    state = game.new_initial_state()
    for number in path:
        bot.inform_action(state, state.current_player(), number)
        state.apply_action(number)


class BotPolicy(Policy):  # type: ignore[misc]
    """A policy that counts what a bot does, once for each information state."""

    def __init__(self, game: Game, bot: Bot, samples: int, seed: int) -> None:
        super().__init__(game, list(range(game.num_players())))
        self._bot, self._samples, self._seed = bot, samples, seed
        self._known: dict[str, dict[int, float]] = {}

    def action_probabilities(
        self, state: State, player_id: int | None = None
    ) -> dict[int, float]:
        """Return the share of its samples in which the bot took each legal action."""
        if not state.is_player_node() or player_id not in (
            None,
            state.current_player(),
        ):
            raise SetupError("a policy has actions only for the player who must act")
        key = state.information_state_string()
        if key not in self._known:
            self._known[key] = self._count(state, random_stream(key, self._seed))
        return self._known[key].copy()

    def _count(self, state: State, rng: Random) -> dict[int, float]:
        numbering, game = state.node.tree.numbering, state.node.with_any_suits(rng)
        legal, view = numbering.legal(game), game.view(game.current_player)
        samples = self._samples if len(legal) > 1 else 1
        counts = Counter(
            numbering.encode(game, self._bot(view, rng)) for _ in range(samples)
        )
        return {number: counts[number] / samples for number in legal}
