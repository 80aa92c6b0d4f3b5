"""Measure deduction: its cost, and how well its probabilities are calibrated.

    python examples/benchmarks/knowledge.py

It redraws docs/images/calibration.png.
"""

import random
import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from common import CLASSIC, largest, mid_game, random_game, seconds
from matplotlib.figure import Figure

from gofish import PlayerView, Rank, RuleSet
from gofish.bots import by_name
from gofish.knowledge import Knowledge

GAMES = 1500
PLOT = Path(__file__).parents[2] / "docs/images/calibration.png"


def costs(view: PlayerView) -> dict[str, float]:
    """Return the seconds that each question about a view takes."""
    places = list(product(range(view.num_players), view.rules.ranks))
    rng, warm = random.Random(0), Knowledge(view)

    def ask_everywhere(method: str) -> object:
        ask = getattr(Knowledge(view), method)
        return [ask(*place) for place in places]

    def hundred_samples() -> object:
        return [warm.sample(rng) for _ in range(100)]

    hundred_samples()
    return {
        "all the bounds": seconds(ask_everywhere, "at_most"),
        "the first sample": seconds(lambda: Knowledge(view).sample(rng)),
        "each later sample": seconds(hundred_samples) / 100,
        "all the probabilities": seconds(ask_everywhere, "probability"),
        "the expert's move": seconds(by_name("expert"), view, rng),
    }


def cost() -> None:
    """Print the mean and the longest time for each question, on several decks."""
    for label, players, rules, games in (
        ("classic", 4, CLASSIC, 100),
        ("7 familles", 4, RuleSet.seven_families(), 30),
        ("50 ranks of 8", 6, largest(), 5),
        ("the same by card", 6, largest("card"), 5),
    ):
        print(f"{label}, {players} players: mean ms, longest ms")
        rows = [costs(mid_game(players, seed, rules)) for seed in range(games)]
        for task in rows[0]:
            times = [1000 * row[task] for row in rows]
            print(f"  {task:22} {statistics.mean(times):9.2f} {max(times):9.2f}")


def forecasts(players: int, seed: int) -> list[tuple[float, bool]]:
    """Return (probability, truth) for all that is uncertain at one moment of a game."""
    rng = random.Random(-seed - 1)
    state = rng.choice(random_game(players, seed)[:-1])
    knowledge = Knowledge(state.view(rng.randrange(players)))
    return [
        (chance, any(card.rank is rank for card in hand))
        for (seat, hand), rank in product(enumerate(state.hands), Rank)
        if 0 < (chance := knowledge.probability(seat, rank)) < 1
    ]


def calibration() -> None:
    """Compare forecasts with what was true, and draw the result."""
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
