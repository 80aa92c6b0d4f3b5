"""Measure the bots: win rates, time for a move, and how often games stall.

python examples/benchmarks/bots.py [strength] [variants] [ladder] [stalls] [speed]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

from gofish import EndReason, RuleSet, new_game
from gofish.arena import tournament
from gofish.bots import NAMES, by_name, play

GAMES = 5040  # A multiple of every table size.
SEED = 2026
CLASSIC = RuleSet()


def match(name, rival, players, rules=CLASSIC, games=GAMES):
    """Seat one bot at a table of rivals."""
    bots = {name: by_name(name)} | {
        f"{seat}": by_name(rival) for seat in range(1, players)
    }
    with ProcessPoolExecutor() as pool:
        result = tournament(bots, games=games, rules=rules, seed=SEED, executor=pool)
    low, high = result[name].interval
    print(
        f"{name} v {rival}, {players} players: {result[name].win_rate:.1%} "
        f"± {50 * (high - low):.1f}, "
        f"{result.endings[EndReason.STALL_LIMIT]} of {games} stalled",
        flush=True,
    )


def strength():
    for players in range(2, 7):
        match("expert", "memory", players)
    for players in (2, 4):
        match("expert", "random", players)


def variants():
    for rules in (RuleSet.pairs, RuleSet.australian):
        print(rules.__name__)
        for players in range(2, 7):
            match("expert", "memory", players, rules())


def ladder():
    for name in ("gentle", "casual", "memory"):
        for players in (2, 4):
            match(name, "random", players)


def stalls():
    """Six of a kind is the table most likely to go round in circles."""
    for name in NAMES:
        match(name, name, 6, games=1200)


def speed():
    for name in NAMES:
        start = time.process_time()
        ends = [
            play(new_game(4, seed=seed), [by_name(name)] * 4, seed=seed)
            for seed in range(100)
        ]
        seconds = (time.process_time() - start) / sum(end.action_count for end in ends)
        print(f"{name}: {seconds * 1000:.2f} ms a move")


if __name__ == "__main__":
    for part in (speed, strength, variants, ladder, stalls):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
