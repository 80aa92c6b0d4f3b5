"""How an episode starts, what it pays and how it is shown, in every environment."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from typing import Literal, TypeAlias

from gofish._base.errors import SetupError, quote
from gofish._game.facts import PublicFacts
from gofish._game.state import GameState
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.rules import RuleSet

RenderMode: TypeAlias = Literal["ansi", "human"] | None
RENDER_MODES = ["ansi", "human"]
ILLEGAL_REWARD = -1.0

_MAX_DEALS = 1000


def first_unfinished(deal: Callable[[], GameState], chooser: str) -> GameState:
    """Deal until a game has a choice in it: an episode cannot be over at its reset."""
    for _ in range(_MAX_DEALS):
        if not (game := deal()).is_over:
            return game
    raise SetupError(
        f"{_MAX_DEALS} games in a row ended before {chooser} had a choice: "
        "change the number of players, or the rules' hand_size, num_ranks or game_end"
    )


def chosen_start(options: object, num_players: int, rules: RuleSet) -> GameState | None:
    """Return the game that a reset's options give, if they give one."""
    if options is None:
        return None
    if not isinstance(options, Mapping):
        raise SetupError(
            f"options must be a dict, such as {{'state': state}}, not {quote(options)}"
        )
    if (game := options.get("state")) is None:
        return None
    if not isinstance(game, GameState):
        raise SetupError(f"options['state'] must be a GameState, not {quote(game)}")
    check_same_table("options['state']", game, num_players, rules)
    if game.is_over:
        raise SetupError("options['state'] is a game that is over")
    return game


def check_same_table(
    name: str, game: PublicFacts, num_players: int, rules: RuleSet
) -> None:
    """Raise an error that names a difference, unless a game has this size and rules."""
    found = {"num_players": game.num_players, **asdict(game.rules)}
    for key, value in {"num_players": num_players, **asdict(rules)}.items():
        if found[key] != value:
            raise SetupError(
                f"{name} has {key}={quote(found[key])}, but must have {quote(value)}"
            )


def started(game: GameState | None) -> GameState:
    """Return an environment's game, which it lacks until its first reset."""
    if game is None:
        raise SetupError("there is no game yet: call reset() first")
    return game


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


def check_render_mode(mode: RenderMode) -> RenderMode:
    """Return a render mode, or raise an error that lists them."""
    if mode not in (None, *RENDER_MODES):
        raise SetupError(
            f"render_mode must be 'ansi', 'human' or None, not {quote(mode)}"
        )
    return mode


def show(mode: RenderMode, lines: Iterable[str]) -> str | None:
    """Return some lines or print them, as a render mode asks."""
    text = "\n".join(lines)
    if mode == "ansi":
        return text
    if mode is None:
        warnings.warn("render() does nothing without a render_mode", stacklevel=3)
    else:
        print(text, end="\n\n")  # noqa: T201 - what the "human" mode means
    return None
