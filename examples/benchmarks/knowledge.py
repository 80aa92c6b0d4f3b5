"""Measure deduction: its cost, and how well its probabilities are calibrated.

    python examples/benchmarks/knowledge.py

It redraws docs/images/calibration.png.
"""

import random
import statistics
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from matplotlib.figure import Figure

from gofish import Rank, new_game
from gofish.knowledge import Knowledge

GAMES = 1500
PLOT = Path(__file__).parents[2] / "docs/images/calibration.png"


def random_game(players, seed):
    rng = random.Random(seed)
    states = [new_game(players, seed=seed)]
    while not states[-1].is_over:
        states.append(states[-1].apply(rng.choice(states[-1].legal_actions())))
    return states[:-1]


def cost():
    times, rng = defaultdict(list), random.Random(0)
    places = list(product(range(4), Rank))
    for seed in range(100):
        states = random_game(4, seed)
        view = states[len(states) // 2].view(seed % 4)
        marks = [time.process_time()]
        knowledge = Knowledge(view)
        for place in places:
            knowledge.at_least(*place), knowledge.at_most(*place)
        marks.append(time.process_time())
        for _ in range(10):
            knowledge.sample(rng)
        marks.append(time.process_time())
        for place in places:
            knowledge.probability(*place)
        marks.append(time.process_time())
        times["all the bounds"].append(marks[1] - marks[0])
        times["one sample"].append((marks[2] - marks[1]) / 10)
        times["all the probabilities"].append(marks[3] - marks[2])
    for task, seconds in times.items():
        print(f"{task}: {statistics.mean(seconds) * 1000:.1f} ms")


def forecasts(players, seed):
    """Return (probability, truth) for all that is uncertain at one moment of a game."""
    rng = random.Random(-seed - 1)
    state = rng.choice(random_game(players, seed))
    knowledge = Knowledge(state.view(rng.randrange(players)))
    return [
        (chance, any(card.rank is rank for card in hand))
        for (seat, hand), rank in product(enumerate(state.hands), Rank)
        if 0 < (chance := knowledge.probability(seat, rank)) < 1
    ]


def calibration():
    figure = Figure(figsize=(4.8, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], "--", color="grey", label="perfect")
    for players, marker in ((2, "o-"), (4, "s-")):
        bins = defaultdict(list)
        with ProcessPoolExecutor() as pool:
            for game in pool.map(
                forecasts, [players] * GAMES, range(GAMES), chunksize=20
            ):
                for chance, truth in game:
                    bins[int(chance * 10)].append((chance, truth))
        counts = [len(bins[index]) for index in sorted(bins)]
        points = [
            [statistics.fmean(column) for column in zip(*bins[index], strict=True)]
            for index in sorted(bins)
        ]
        error = statistics.fmean([abs(said - seen) for said, seen in points], counts)
        print(
            f"{players} players: mean error {error:.3f} over {sum(counts):,} forecasts"
        )
        axes.plot(
            *zip(*points, strict=True), marker, markersize=4, label=f"{players} players"
        )
    axes.set(xlabel="probability given", ylabel="how often the rank was held")
    axes.legend()
    figure.savefig(PLOT, dpi=130)


if __name__ == "__main__":
    cost()
    calibration()
