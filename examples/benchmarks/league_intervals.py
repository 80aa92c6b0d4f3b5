"""Check by simulation that a league's intervals and places are as sure as they say.

python examples/benchmarks/league_intervals.py

Each row of the table plays many leagues of five bots, with a short deck. A bot's true
win rate is taken to be its mean over them all. Copies of one bot share their mean, so a
league that ranks them apart is wrong.
"""

import argparse
import random
from collections import defaultdict
from functools import partial
from statistics import fmean

from gofish import Action, PlayerView, RuleSet
from gofish.arena import LeagueResult, league
from gofish.bots import Bot, by_name

RULES = RuleSet(num_ranks=5, hand_size=3)


def first_choice(view: PlayerView, _rng: random.Random) -> Action:
    """Make the first legal move."""
    return view.legal_actions()[0]


def fails(risk: float, view: PlayerView, rng: random.Random) -> Action:
    """Play at random, or fail."""
    if rng.random() < risk:
        raise RuntimeError
    return rng.choice(view.legal_actions())


RANDOM = by_name("random")
MEMORY = by_name("memory")
FIELDS: dict[str, list[Bot]] = {
    "equal": [RANDOM] * 5,
    "four equal, one weak": [MEMORY] * 4 + [first_choice],
    "mixed": [RANDOM, MEMORY, first_choice, partial(fails, 0.05), partial(fails, 0.5)],
}


def true_rates(bots: dict[str, Bot], results: list[LeagueResult]) -> dict[str, float]:
    """Return each bot's mean win rate, over all its copies and all the leagues."""
    rates = defaultdict(list)
    for result in results:
        for name, bot in bots.items():
            rates[bot].append(result[name].win_rate)
    return {name: fmean(rates[bot]) for name, bot in bots.items()}


def has_true_places(result: LeagueResult, truth: dict[str, float]) -> bool:
    """Whether each bot's range holds every place that it truly shares."""
    for name, rate in truth.items():
        best, worst = result[name].places
        true_best = 1 + sum(other > rate for other in truth.values())
        true_worst = sum(other >= rate for other in truth.values())
        if best > true_best or worst < true_worst:
            return False
    return True


def measure(field: str, players: int, games: int, leagues: int) -> str:
    """Return how often the intervals, and all the places at once, hold the truth."""
    bots = {str(number): bot for number, bot in enumerate(FIELDS[field])}
    results = [
        league(bots, games=games, players=players, rules=RULES, seed=seed)
        for seed in range(leagues)
    ]
    truth = true_rates(bots, results)
    covered = fmean(
        row.interval[0] <= truth[row.name] <= row.interval[1]
        for result in results
        for row in result.values()
    )
    placed = fmean(has_true_places(result, truth) for result in results)
    return f"| {field} | {players} | {games} | {covered:.1%} | {placed:.1%} |"


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description="Check intervals and places.")
    parser.add_argument("--leagues", type=int, default=200, help="for each row")
    options = parser.parse_args()
    print("| Bots | Tables of | Games each | Intervals right | All places right |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for field in FIELDS:
        for players in 2, 4:
            for games in 16, 80:
                print(measure(field, players, games, options.leagues), flush=True)


if __name__ == "__main__":
    main()
