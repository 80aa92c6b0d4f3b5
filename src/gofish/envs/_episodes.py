"""What the environments share: how an episode starts, is rewarded and is shown."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from typing import Literal, TypeAlias

from gofish._base.errors import SetupError, quote
from gofish._game.facts import PublicFacts
from gofish._game.state import GameState
from gofish._model.actions import Action
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.rules import RuleSet
from gofish.envs._numbering import Numbering

RenderMode: TypeAlias = Literal["ansi", "human"] | None
RENDER_MODES = ["ansi", "human"]
ILLEGAL_REWARD = -1.0

_MAX_DEALS = 1000


def first_unfinished(deal: Callable[[], GameState], chooser: str) -> GameState:
    """Deal until a game has a choice in it: an episode cannot be over at its reset."""
    for _ in range(_MAX_DEALS):
        game = deal()
        if not game.is_over:
            return game
    raise SetupError(
        f"{_MAX_DEALS} games in a row ended before {chooser} had a choice: "
        "change the number of players, or the rules' hand_size, num_ranks or game_end"
    )


class _RenderModeError(SetupError, TypeError):
    """Stable-Baselines3 asks for pictures, and tries again only after a `TypeError`."""


class Environment:
    """A table, and the game that is being played at it."""

    render_mode: str | None
    _latest: GameState | None = None

    def _set_table(self, trial: GameState, render_mode: RenderMode) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise _RenderModeError(
                f"render_mode must be 'ansi', 'human' or None, not {quote(render_mode)}"
            )
        self.render_mode = render_mode
        self._seats = trial.num_players
        self._rules = trial.rules
        self._numbering = Numbering(self._seats, self._rules)

    @property
    def _game(self) -> GameState:
        if self._latest is None:
            raise SetupError("there is no game yet: call reset() first")
        return self._latest

    def encode_action(self, action: Action) -> int:
        """Return the number with which the player to move plays an action.

        :raises gofish.IllegalActionError: if the action is not legal now.
        """
        return self._numbering.encode(self._game, action)

    def _chosen_start(self, options: object) -> GameState | None:
        """Return the game that a reset's options give, if they give one."""
        if not isinstance(options, Mapping | None):
            raise SetupError(
                f"options must be a dict like {{'state': state}}, not {quote(options)}"
            )
        game = None if options is None else options.get("state")
        if game is None:
            return None
        if not isinstance(game, GameState):
            raise SetupError(f"options['state'] must be a GameState, not {quote(game)}")
        check_same_table("options['state']", game, self._seats, self._rules)
        if game.is_over:
            raise SetupError("options['state'] is over: give an unfinished game")
        return game

    def _show(self, lines: Iterable[str]) -> str | None:
        """Return some lines or print them, as the render mode asks."""
        text = "\n".join(lines)
        if self.render_mode == "ansi":
            return text
        if self.render_mode is None:
            warnings.warn("render() does nothing without a render_mode", stacklevel=3)
        else:
            print(text, end="\n\n")  # noqa: T201 - what the "human" mode means
        return None


def check_same_table(
    name: str, game: PublicFacts, num_players: int, rules: RuleSet
) -> None:
    """Raise an error that names a difference, unless a game has this size and rules."""
    found = {"num_players": game.num_players, **asdict(game.rules)}
    wanted = {"num_players": num_players, **asdict(rules)}
    for key, value in wanted.items():
        if found[key] != value:
            raise SetupError(
                f"{name} has {key}={quote(found[key])}, but must have {quote(value)}: "
                "both must be made with the same rules and number of players"
            )


def episode_over() -> IllegalActionError:
    """Return the error for a step after the last."""
    return IllegalActionError(
        IllegalReason.GAME_OVER, "the episode is over: call reset() for another"
    )


def reward(game: GameState, seat: int) -> float:
    """Scale a seat's share of the win so that rewards add up to 0 and a win is 1."""
    if not game.is_over:
        return 0.0
    share = 1 / len(game.winners) if seat in game.winners else 0
    return (share * game.num_players - 1) / (game.num_players - 1)
