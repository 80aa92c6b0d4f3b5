"""Learn Go Fish from wins and losses alone, with NumPy, and chart the progress.

python examples/learn.py --games 8000 --opponent random

The policy gives each rank a score, from what the observation says about that rank, and
asks for one with a softmax. REINFORCE moves it towards the asks of games that it won.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias

import gymnasium
import numpy as np
import outputs
from matplotlib.figure import Figure
from numpy.typing import NDArray

import gofish.envs.solo  # It registers the environment.
from gofish.bots import NAMES

Array: TypeAlias = NDArray[np.float64]
Env: TypeAlias = gymnasium.Env[Any, Any]

RULES = gofish.RuleSet()
FEATURES = ["I hold", "I have shown", "they have shown", "my unseen", "their unseen"]
BATCH = 100
STEP_SIZE = 6.0


def features(observation: NDArray[np.float32]) -> Array:
    """Return a row for each rank. An observation starts with a run for each feature."""
    table = observation[: len(FEATURES) * RULES.num_ranks].astype(np.float64)
    table = table.reshape(len(FEATURES), RULES.num_ranks)
    table[3:] = np.log1p(table[3:] * len(RULES.deck)) / 2  # The first few matter most.
    return table.T


def play(env: Env, weights: Array, rng: np.random.Generator) -> tuple[float, Array]:
    """Return a game's reward, and the gradient of the log-probability of our asks."""
    observation, info = env.reset(seed=int(rng.integers(2**63)))
    gradient = np.zeros_like(weights)
    over = False
    while not over:
        legal = np.flatnonzero(info["action_mask"])  # With one opponent, the ranks.
        rows = features(observation)[legal]
        scores = rows @ weights
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        choice = rng.choice(len(legal), p=chances)
        gradient += rows[choice] - chances @ rows
        observation, reward, over, _, info = env.step(legal[choice])
    return float(reward), gradient


def train(
    env: Env, weights: Array, batches: int, rng: np.random.Generator
) -> Iterator[float]:
    """Improve the weights in place, and yield each batch's win rate."""
    for step_size in np.linspace(STEP_SIZE, 0, batches, endpoint=False):
        games = [play(env, weights, rng) for _ in range(BATCH)]
        rewards = np.array([reward for reward, _ in games])
        gradients = np.array([gradient for _, gradient in games])
        weights += step_size * (rewards - rewards.mean()) @ gradients / BATCH
        yield float(np.mean(rewards > 0))


def chart(rates: list[float], opponent: str) -> Figure:
    """Draw the win rate of each batch, and its mean over the last ten."""
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    games = BATCH * np.arange(1, len(rates) + 1)
    percent = 100 * np.array(rates)
    means = [percent[max(0, end - 9) : end + 1].mean() for end in range(len(rates))]
    axes.plot(games, percent, ".", color="#7fb8c9", label=f"a batch of {BATCH} games")
    axes.plot(games, means, color="#14505f", label="the last ten batches")
    axes.axhline(50, color="grey", linestyle="--", label="fair share")
    axes.set(xlabel="games played", ylabel=f"wins against {opponent}, %")
    figure.legend(loc="outside upper center", ncols=3, frameon=False)
    return figure


def main() -> None:
    """Train, test on fresh games, and save the chart."""
    parser = argparse.ArgumentParser(description="Learn to beat a built-in bot.")
    parser.add_argument("--games", type=int, default=8000, help="to train on")
    parser.add_argument("--test-games", type=int, default=2000)
    parser.add_argument("--opponent", choices=NAMES, default="random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--chart", type=Path, default=Path("learning.png"))
    outputs.add_replace_flag(parser)
    options = parser.parse_args()
    outputs.check_free(parser, options.chart, replace=options.replace)
    if options.games < BATCH or options.test_games < 1 or options.seed < 0:
        parser.error(f"give at least {BATCH} games, one test game and a seed from 0 up")

    env = gymnasium.make("gofish/GoFish-v0", opponents=[options.opponent], rules=RULES)
    rng = np.random.default_rng(options.seed)
    weights = np.zeros(len(FEATURES))
    rates = []
    for rate in train(env, weights, options.games // BATCH, rng):
        rates.append(rate)
        if len(rates) % 10 == 0:
            print(f"{len(rates) * BATCH:6} games: {np.mean(rates[-10:]):.0%} won")
    for name, weight in zip(FEATURES, weights, strict=True):
        print(f"{weight:+6.1f} {name}")

    games = options.test_games
    results = [play(env, weights, rng) for _ in range(games)]
    won = np.mean([reward > 0 for reward, _ in results])
    error = np.sqrt(won * (1 - won) / games)
    print(f"It won {won:.1%} of {games} fresh games (standard error {error:.1%}).")
    try:
        figure = chart(rates, options.opponent)
        outputs.save_chart(options.chart, figure, replace=options.replace)
    except (OSError, ValueError) as problem:
        parser.error(f"cannot save the chart: {problem}")
    print(f"The chart is in {options.chart}")


if __name__ == "__main__":
    main()
