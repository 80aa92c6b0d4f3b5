"""Go Fish under any rules, as a game for OpenSpiel's algorithms.

Importing this module registers ``"python_gofish"``. It needs the ``open-spiel`` extra.

>>> from gofish import RuleSet
>>> from gofish.envs import open_spiel
>>> game = open_spiel.game(2, RuleSet(num_ranks=2, hand_size=2))
>>> state = game.new_initial_state()
>>> state.apply_action(0)
>>> str(state), [round(chance, 2) for _, chance in state.chance_outcomes()]
('Deal A', [0.43, 0.57])
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

import attrs

from gofish._base.checks import check_int, needs_extra, random_stream
from gofish._base.errors import SetupError, quote
from gofish._game.players import Bot, check_bot, check_call
from gofish._game.views import PlayerView
from gofish._model.actions import Action
from gofish._model.dealing import check_table
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.envs._episodes import check_same_table
from gofish.knowledge import Knowledge

with needs_extra("open-spiel", __name__):
    import pyspiel
    from open_spiel.python.policy import Policy

    from gofish.envs.open_spiel._game import SpielGame, SpielState
    from gofish.envs.open_spiel._parameters import to_parameters

__all__ = ["as_bot", "as_policy", "game"]


def game(num_players: int = 2, rules: RuleSet = DEFAULT_RULES) -> pyspiel.Game:
    """Return Go Fish as an OpenSpiel game, with a chance node for each card taken.

    Observations are zeros during the deal. When a move draws several cards, they appear
    once chance has chosen them all. ``str(state)`` is the whole history, hidden cards
    included, as OpenSpiel's tools expect. Nobody resigns, and no referee intervenes.

    :param num_players: as for :func:`gofish.new_game`. The last seat deals.
    :param rules: the variant to play.
    :raises gofish.SetupError: if the rules cannot deal to that many players.
    :raises gofish.RulesError: if a rule's number does not fit OpenSpiel's 32 bits.
    """
    num_players, _ = check_table(num_players, rules, None)
    return SpielGame(to_parameters(num_players, rules))


def as_bot(
    game: pyspiel.Game,
    player: Policy | pyspiel.Policy | pyspiel.Bot | Sequence[Policy | pyspiel.Bot],
) -> Bot:
    """Turn an OpenSpiel policy or bot into a bot for this library's games.

    For each move it is shown a guess at the hidden cards, never the real ones. The
    seats are renumbered so that player 0 is on the dealer's left. An OpenSpiel bot is
    first restarted, and told the whole history of that guess. It makes its random
    choices with its own generator, and not with the ``rng`` that it is given.

    The bot raises :class:`gofish.SetupError` at a table that ``game`` could not reach:
    one with other rules, players or hand sizes, or where a player has resigned or the
    referee has intervened.

    :param game: the OpenSpiel game that it plays, from :func:`game`.
    :param player: a policy or a bot. If each can play only one seat, give a list with
        one for each seat, starting on the dealer's left.
    """
    seats = _checked(game).tree.num_players
    players = list(player) if isinstance(player, Sequence) else [player] * seats
    if len(players) != seats or not all(map(_is_player, players)):
        raise SetupError(
            f"player must be an OpenSpiel policy or bot, or a list of {seats}, "
            f"not {quote(player)}"
        )
    return _SpielPlayer(game, players)


def as_policy(
    game: pyspiel.Game, bot: Bot, *, samples: int = 100, seed: int = 0
) -> Policy:
    """Turn a bot into an OpenSpiel policy, so that OpenSpiel can measure or play it.

    :param game: the OpenSpiel game that it plays, from :func:`game`.
    :param bot: a bot that remembers nothing from one call to the next.
    :param samples: how many times the bot is asked in each information state, to
        estimate its probabilities. One is enough for a bot that never uses ``rng``.
    :param seed: fixes the bot's random choices.
    """
    check_bot("bot", bot)
    samples = check_int("samples", samples, 1)
    seed = check_int("seed", seed)
    return _BotPolicy(_checked(game), bot, samples, seed)


def _is_player(player: object) -> bool:
    return isinstance(player, pyspiel.Bot) or hasattr(player, "action_probabilities")


def _checked(game: object) -> SpielGame:
    if not isinstance(game, SpielGame):
        raise SetupError(f"game must come from open_spiel.game(), not {quote(game)}")
    return game


@attrs.frozen(eq=False)
class _SpielPlayer:
    """A bot that asks an OpenSpiel policy or bot, showing it a guess at the cards."""

    game: SpielGame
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


def _catch_up(bot: pyspiel.Bot, game: SpielGame, path: list[int]) -> None:
    """Tell a bot a whole game, since the last guess that it saw was another one."""
    bot.restart()
    state = game.new_initial_state()
    for number in path:
        bot.inform_action(state, state.current_player(), number)
        state.apply_action(number)


class _BotPolicy(Policy):  # type: ignore[misc]
    """A policy that counts what a bot does, once for each information state."""

    def __init__(self, game: SpielGame, bot: Bot, samples: int, seed: int) -> None:
        super().__init__(game, list(range(game.num_players())))
        self._bot = bot
        self._samples = samples
        self._seed = seed
        self._known: dict[str, dict[int, float]] = {}

    def action_probabilities(
        self, state: SpielState, player_id: int | None = None
    ) -> dict[int, float]:
        """Return the share of its samples in which the bot took each legal action."""
        actor = state.current_player()
        if not state.is_player_node() or player_id not in (None, actor):
            raise SetupError("a policy has actions only for the player who must act")
        key = state.information_state_string()
        if key not in self._known:
            self._known[key] = self._count(state, random_stream(key, self._seed))
        return self._known[key].copy()

    def _count(self, state: SpielState, rng: Random) -> dict[int, float]:
        numbering = state.node.tree.numbering
        game = state.node.with_any_suits(rng)
        view = game.view(game.current_player)
        legal = numbering.legal(game)
        samples = self._samples if len(legal) > 1 else 1
        counts = Counter(
            numbering.encode(game, self._bot(view, rng)) for _ in range(samples)
        )
        return {number: counts[number] / samples for number in legal}
