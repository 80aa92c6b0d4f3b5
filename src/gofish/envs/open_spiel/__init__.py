"""Go Fish under any rules, as a game for OpenSpiel's algorithms.

Importing this module registers ``"python_gofish"``. It needs the ``open-spiel`` extra.

>>> state = game(2, RuleSet(num_ranks=2, hand_size=2)).new_initial_state()
>>> state.apply_action(0)
>>> str(state), [round(chance, 2) for _, chance in state.chance_outcomes()]
('Deal A', [0.43, 0.57])
"""

from collections.abc import Sequence

from gofish._base.checks import check_int, needs_extra
from gofish._base.errors import SetupError, quote
from gofish._game.players import Bot, check_bot
from gofish._model.rules import DEFAULT_RULES, RuleSet, check_table
from gofish.envs.open_spiel._parameters import to_parameters

with needs_extra("open-spiel", __name__):
    import pyspiel
    from open_spiel.python.policy import Policy

    from gofish.envs.open_spiel._game import Game as _Game
    from gofish.envs.open_spiel._players import BotPolicy as _BotPolicy
    from gofish.envs.open_spiel._players import Guest as _Guest

__all__ = ["as_bot", "as_policy", "game"]


def game(num_players: int = 2, rules: RuleSet = DEFAULT_RULES) -> pyspiel.Game:
    """Return a game with a chance node for each card that is dealt or drawn.

    :param num_players: as for :func:`gofish.new_game`. The last seat deals.
    :param rules: the variant to play.
    :raises gofish.SetupError: if the table cannot be seated.
    :raises gofish.RulesError: if a rule's number does not fit OpenSpiel's 32 bits.
    """
    num_players, _ = check_table(num_players, rules, None)
    return _Game(to_parameters(num_players, rules))


def as_bot(
    game: pyspiel.Game,
    player: Policy | pyspiel.Policy | pyspiel.Bot | Sequence[Policy | pyspiel.Bot],
) -> Bot:
    """Seat an OpenSpiel policy or bot at our table.

    It is shown a state that is sampled from its view, never the real one. The bot
    raises :class:`gofish.SetupError` at a table that ``game`` could not have reached.

    :param game: the result of :func:`game` that it plays.
    :param player: a policy or a bot. If each can play only one seat, give a list with
        one for each, starting on the dealer's left.
    """
    seats = _checked(game).tree.num_players
    players = list(player) if isinstance(player, Sequence) else [player] * seats
    if len(players) != seats or not all(
        isinstance(each, pyspiel.Bot) or hasattr(each, "action_probabilities")
        for each in players
    ):
        raise SetupError(
            f"player must be an OpenSpiel policy or bot, or a list of {seats}, "
            f"not {quote(player)}"
        )
    return _Guest(game, players)


def as_policy(
    game: pyspiel.Game, bot: Bot, *, samples: int = 100, seed: int = 0
) -> Policy:
    """Return one of our bots as an OpenSpiel policy, to measure it or to play it.

    :param game: the result of :func:`game` that it plays.
    :param bot: a bot that keeps nothing between calls.
    :param samples: how often the bot is asked in each information state, to estimate
        its probabilities. One is exact for a bot that takes no chances.
    :param seed: fixes the bot's chances.
    """
    check_bot("bot", bot)
    samples, seed = check_int("samples", samples, 1), check_int("seed", seed)
    return _BotPolicy(_checked(game), bot, samples, seed)


def _checked(game: object) -> _Game:
    if not isinstance(game, _Game):
        raise SetupError(f"game must come from open_spiel.game(), not {quote(game)}")
    return game
