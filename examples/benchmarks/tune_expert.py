"""Test or tune the expert's weights at one table, against `memory` bots.

    python examples/benchmarks/tune_expert.py ablate --players 4
    python examples/benchmarks/tune_expert.py tune --players 2 --preset pairs

`ablate` drops one merit at a time. `tune` prints a new column for bots/_weights.py.
This is a tool for maintainers, so unlike the other examples it reads private modules.
"""

import argparse
import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from gofish import Action, GameState, PlayerView, RuleSet, new_game
from gofish.arena import tournament
from gofish.bots import by_name
from gofish.bots._expert import best_asks, weigh
from gofish.bots._merits import Merits, merits_of
from gofish.bots._weights import weights_for

Array = NDArray[np.float64]
MEMORY = by_name("memory")
PRESETS = ["pairs", "australian", "sums", "seven_families"]
STEPS = 40
STEP_SIZE = 0.3
DAMPING = 2e-3
"""Keeps a merit that seldom varies from taking a huge step."""
POINTS_FOR_A_WIN = 3


def weighted(weights: Sequence[float], view: PlayerView, rng: random.Random) -> Action:
    """Play as the expert does, with other weights."""
    return rng.choice(best_asks(view, weigh(view, merits_of(view), weights)))


def win_rate(weights: Sequence[float], rules: RuleSet, players: int, games: int) -> str:
    """Return how often some weights win, with a margin of error."""
    rivals = {f"rival {number}": MEMORY for number in range(1, players)}
    bots = {"expert": partial(weighted, weights), **rivals}
    with ProcessPoolExecutor() as pool:
        result = tournament(bots, games=games, rules=rules, seed=1, executor=pool)
    low, high = result["expert"].interval
    return f"{result['expert'].win_rate:.1%} ± {(high - low) / 2:.1%}"


def ablate(rules: RuleSet, players: int, games: int) -> None:
    """Print the win rate with every merit, and then without each."""
    weights = weights_for(rules, players)
    print(f"{'with every merit':28}", win_rate(weights, rules, players, games))
    for place, name in enumerate(Merits._fields):
        if weights[place]:
            others = weights.copy()
            others[place] = 0
            print(f"without {name:20}", win_rate(others, rules, players, games))


def explore(
    rules: RuleSet, players: int, weights: Array, seed: int
) -> tuple[Array, float]:
    """Play one game, making better asks more often, but not always (a softmax).

    Return how far the merits of the asks made lay from the merits to be expected, and
    a reward for the result.
    """
    rng = random.Random(seed)
    me = seed % players
    state = new_game(players, rules, seed=seed)
    lean = np.zeros(len(weights))
    while not state.is_over:
        view = state.view(state.current_player)
        if view.player != me:
            state = state.apply(MEMORY(view, rng))
            continue
        options = merits_of(view)
        values = np.array(list(weigh(view, options, list(weights)).values()))
        odds = np.exp(values - values.max())
        (pick,) = rng.choices(range(len(odds)), list(odds))
        merits = np.array(list(options.values()))
        lean += merits[pick] - np.average(merits, axis=0, weights=odds)
        state = state.apply(list(options)[pick])
    return lean, reward(state, me)


def reward(end: GameState, seat: int) -> float:
    """Return a seat's lead over the mean of the others, and a bonus for winning."""
    others = [score for other, score in enumerate(end.scores) if other != seat]
    lead = end.scores[seat] - sum(others) / len(others)
    if seat in end.winners:
        return lead + POINTS_FOR_A_WIN / len(end.winners)
    return lead


def natural_gradient(leans: Array, rewards: Array) -> Array:
    """Return the change of weights that gains most for a unit of change in play."""
    games, merits = leans.shape
    gradient = leans.T @ (rewards - rewards.mean()) / games
    fisher = leans.T @ leans / games + DAMPING * np.eye(merits)
    direction = np.linalg.solve(fisher, gradient)
    length = float(np.sqrt(direction @ gradient))
    return np.asarray(direction / length if length else direction)


def tune(rules: RuleSet, players: int, games: int) -> None:
    """Take natural policy gradient steps, and print the mean of the later weights."""
    path = [np.array(weights_for(rules, players))]
    with ProcessPoolExecutor() as pool:
        for step in range(STEPS):
            # A tournament's deals never have negative seeds.
            seeds = range(-(step + 1) * games, -step * games)
            play = partial(explore, rules, players, path[-1])
            results = list(pool.map(play, seeds, chunksize=100))
            leans = np.array([lean for lean, _ in results])
            rewards = np.array([earned for _, earned in results])
            path.append(path[-1] + STEP_SIZE * natural_gradient(leans, rewards))
            print(f"step {step}: mean reward {rewards.mean():.2f}", flush=True)
    tuned = np.mean(path[STEPS // 2 :], axis=0)
    for name, weight in zip(Merits._fields, tuned, strict=True):
        print(f"{name:20} {weight:4.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=["ablate", "tune"])
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--preset", choices=PRESETS)
    parser.add_argument(
        "--games", type=int, default=12_000, help="for each row or step"
    )
    options = parser.parse_args()
    rules = getattr(RuleSet, options.preset)() if options.preset else RuleSet()
    task = ablate if options.task == "ablate" else tune
    task(rules, options.players, options.games)
