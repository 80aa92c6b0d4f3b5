"""Check that `Knowledge.probability` is right as often as it says, in random play.

    python examples/benchmarks/calibration.py

It redraws docs/images/calibration.png.
"""

import random
import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from common import CLASSIC, random_game
from matplotlib.figure import Figure

from gofish import Card, Rank, RuleSet
from gofish.knowledge import Knowledge

GAMES = 2000
PLOT = Path(__file__).parents[2] / "docs/images/calibration.png"
RULES = {
    "Go Fish": CLASSIC,
    "One card of a rank": RuleSet(ask_for="one_of_rank"),
    "7 familles": RuleSet.seven_families(),
    "Authors": RuleSet.authors(),
    "Make Ten": RuleSet.sums(),
    "Two packs": RuleSet(num_suits=8),
}


class Forecast(NamedTuple):
    """A chance that a hand holds something, and whether it did."""

    chance: float
    was_true: bool
    is_of_card: bool


class Band(NamedTuple):
    """The forecasts whose chances fall in the same tenth."""

    mean_chance: float
    share_true: float
    size: int


def forecasts(rules: RuleSet, players: int, seed: int) -> list[Forecast]:
    """Return a forecast of all that is uncertain at one moment of one game."""
    rng = random.Random(-seed - 1)
    state = rng.choice(random_game(players, seed, rules)[:-1])
    knowledge = Knowledge(state.view(rng.randrange(players)))
    subjects: list[Rank | Card] = [*rules.ranks, *rules.deck]
    found = []
    for seat, hand in enumerate(state.hands):
        held = {*hand, *(card.rank for card in hand)}
        for subject in subjects:
            chance = knowledge.probability(seat, subject)
            if 0 < chance < 1:
                is_card = isinstance(subject, Card)
                found.append(Forecast(chance, subject in held, is_card))
    return found


def bands(made: list[Forecast]) -> list[Band]:
    """Group forecasts by their chance: up to a tenth, up to two tenths, and so on."""
    groups = defaultdict(list)
    for forecast in made:
        groups[int(forecast.chance * 10)].append(forecast)
    return [
        Band(
            statistics.fmean(forecast.chance for forecast in group),
            statistics.fmean(forecast.was_true for forecast in group),
            len(group),
        )
        for _, group in sorted(groups.items())
    ]


def error(found: list[Band]) -> str:
    """Return the mean gap between the chance given and the truth, in points."""
    gaps = [abs(band.mean_chance - band.share_true) for band in found]
    return f"{100 * statistics.fmean(gaps, [band.size for band in found]):.1f}"


def main() -> None:
    """Print the error in each game, and draw the forecasts of ranks for two players."""
    figure = Figure(figsize=(4.8, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], "--", color="grey", label="perfect")
    print("game | ranks, 2 players | cards, 2 | ranks, 4 | cards, 4")
    for title, rules in RULES.items():
        errors = []
        for players in (2, 4):
            with ProcessPoolExecutor() as pool:
                job = partial(forecasts, rules, players)
                made = list(chain(*pool.map(job, range(GAMES), chunksize=20)))
            of_ranks = bands([each for each in made if not each.is_of_card])
            of_cards = bands([each for each in made if each.is_of_card])
            errors += [error(of_ranks), error(of_cards)]
            if players == 2:
                shown = [band for band in of_ranks if band.size >= 100]
                chances = [band.mean_chance for band in shown]
                shares = [band.share_true for band in shown]
                axes.plot(chances, shares, "o-", markersize=3, label=title)
        print(title, *errors, sep=" | ", flush=True)
    axes.set(xlabel="probability given", ylabel="how often the rank was held")
    axes.legend()
    figure.savefig(PLOT, dpi=130)


if __name__ == "__main__":
    main()
