"""Check by simulation that a league's intervals and places are as sure as they say.

python examples/benchmarks/league_intervals.py

The truth is taken to be each bot's mean win rate over all the leagues of a row.
"""

import random
from functools import partial
from statistics import fmean

from gofish import Action, PlayerView, RuleSet
from gofish.arena import league
from gofish.bots import Bot, by_name

RULES = RuleSet(num_ranks=5, hand_size=3)
LEAGUES = 200


def guess(skip: int, risk: float, view: PlayerView, rng: random.Random) -> Action:
    """Play at random, or fail. Bots that differ in `skip` are equals, not copies."""
    if rng.random() < risk:
        raise RuntimeError
    return rng.choices(view.legal_actions(), k=skip + 1)[-1]


def measure(bots: dict[str, Bot], players: int, games: int, *, equal: bool) -> None:
    """Print how often the intervals, and all the places at once, hold the truth."""
    results = [
        list(
            league(bots, games=games, players=players, rules=RULES, seed=seed).values()
        )
        for seed in range(LEAGUES)
    ]
    truth = [fmean(row.win_rate for row in rows) for rows in zip(*results, strict=True)]
    if equal:
        truth = [1 / players] * len(bots)
    covered = fmean(
        row.interval[0] <= rate <= row.interval[1]
        for rows in results
        for row, rate in zip(rows, truth, strict=True)
    )
    placed = fmean(
        all(
            row.places[0] <= 1 + sum(other > rate for other in truth)
            and row.places[1] >= sum(other >= rate for other in truth)
            for row, rate in zip(rows, truth, strict=True)
        )
        for rows in results
    )
    print(
        f"{'equal' if equal else 'mixed'} bots, tables of {players}, {games} games: "
        f"intervals {covered:.1%}, places {placed:.1%}"
    )


if __name__ == "__main__":
    equals: dict[str, Bot] = {str(skip): partial(guess, skip, 0) for skip in range(5)}
    mixed: dict[str, Bot] = {
        "random": by_name("random"),
        "memory": by_name("memory"),
        "first": lambda view, _rng: view.legal_actions()[0],
        "flaky": partial(guess, 0, 0.05),
        "broken": partial(guess, 0, 0.5),
    }
    for players, games in [(2, 16), (2, 80), (4, 16), (4, 80)]:
        measure(equals, players, games, equal=True)
        measure(mixed, players, games, equal=False)
