"""Measure how long deduction takes.

python examples/benchmarks/knowledge.py
"""

import random
import statistics
from itertools import product

from common import CLASSIC, largest, mid_game, seconds

from gofish import PlayerView, RuleSet
from gofish.bots import by_name
from gofish.knowledge import Knowledge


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
        ("Make Ten", 4, RuleSet.sums(), 30),
        ("50 ranks of 8", 6, largest(), 5),
        ("the same by card", 6, largest("card"), 5),
    ):
        print(f"{label}, {players} players: mean ms, longest ms")
        rows = [costs(mid_game(players, seed, rules)) for seed in range(games)]
        for task in rows[0]:
            times = [1000 * row[task] for row in rows]
            print(f"  {task:22} {statistics.mean(times):9.2f} {max(times):9.2f}")


if __name__ == "__main__":
    cost()
