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

from gofish import Action, PlayerView, RuleSet, new_game
from gofish.arena import tournament
from gofish.bots import by_name
from gofish.bots._expert import best_asks, values_of
from gofish.bots._merits import Merits, merits_of, weights_for

Array = NDArray[np.float64]
MEMORY = by_name("memory")
STEPS = 40
STEP_SIZE = 0.3


def weighted(weights: Sequence[float], view: PlayerView, rng: random.Random) -> Action:
    """Play as the expert does, with other weights."""
    return rng.choice(best_asks(view, values_of(view, merits_of(view), weights)))


def ablate(rules: RuleSet, players: int, games: int) -> None:
    """Print the win rate with every merit, and then without each."""
    weights = weights_for(rules, players)
    rivals = {str(seat): MEMORY for seat in range(1, players)}
    for dropped in ("nothing", *Merits._fields):
        kept = [
            weight * (name != dropped)
            for name, weight in zip(Merits._fields, weights, strict=True)
        ]
        if dropped == "nothing" or kept != weights:
            bots = {"expert": partial(weighted, kept)} | rivals
            with ProcessPoolExecutor() as pool:
                result = tournament(
                    bots, games=games, rules=rules, seed=1, executor=pool
                )
            low, high = result["expert"].interval
            rate = result["expert"].win_rate
            print(
                f"without {dropped:20} {rate:.1%} ± {50 * (high - low):.1f}", flush=True
            )


def explore(
    rules: RuleSet, players: int, weights: Array, seed: int
) -> tuple[Array, float]:
    """Play by a softmax. Return how the asks leant from the expected, and a reward."""
    rng, me = random.Random(seed), seed % players
    state, lean = new_game(players, rules, seed=seed), np.zeros(len(weights))
    while not state.is_over:
        view = state.view(state.current_player)
        if view.player != me:
            state = state.apply(MEMORY(view, rng))
            continue
        options = merits_of(view)
        scores = np.array(list(values_of(view, options, list(weights)).values()))
        odds = np.exp(scores - scores.max())
        (pick,) = rng.choices(range(len(odds)), list(odds))
        merits = np.array(list(options.values()), dtype=float)
        lean += merits[pick] - odds @ merits / odds.sum()
        state = state.apply(list(options)[pick])
    lead = state.scores[me] - (sum(state.scores) - state.scores[me]) / (players - 1)
    return lean, lead + 3 * (me in state.winners) / len(state.winners)


def tune(rules: RuleSet, players: int, games: int) -> None:
    """Take natural policy gradient steps, and print the mean of the later weights."""
    path = [np.array(weights_for(rules, players))]
    with ProcessPoolExecutor() as pool:
        for step in range(STEPS):
            # A tournament's deals never have negative seeds.
            seeds = range(-(step + 1) * games, -step * games)
            play = partial(explore, rules, players, path[-1])
            results = pool.map(play, seeds, chunksize=100)
            leans, rewards = map(np.array, zip(*results, strict=True))
            gradient = leans.T @ (rewards - rewards.mean()) / games
            fisher = leans.T @ leans / games + 2e-3 * np.eye(len(gradient))
            direction = np.linalg.solve(fisher, gradient)
            length = np.sqrt(direction @ gradient) or 1
            path.append(path[-1] + STEP_SIZE * direction / length)
            print(f"step {step}: mean reward {rewards.mean():.2f}", flush=True)
    tuned = np.mean(path[STEPS // 2 :], axis=0)
    for name, weight in zip(Merits._fields, tuned, strict=True):
        print(f"{name:20} {weight:4.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=["ablate", "tune"])
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--preset", choices=["pairs", "australian", "seven_families"])
    parser.add_argument(
        "--games", type=int, default=12_000, help="for each row or step"
    )
    options = parser.parse_args()
    rules = getattr(RuleSet, options.preset)() if options.preset else RuleSet()
    (ablate if options.task == "ablate" else tune)(
        rules, options.players, options.games
    )
