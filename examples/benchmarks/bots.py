"""Measure the bots: win rates, time for a move, and how often games stall.

python examples/benchmarks/bots.py [speed] [strength] [variants] [ladder] [stalls]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

from common import CLASSIC

from gofish import EndReason, RuleSet, new_game
from gofish.arena import tournament
from gofish.bots import NAMES, by_name, play

SEED = 2028
PRESETS = (
    RuleSet.pairs,
    RuleSet.australian,
    RuleSet.authors,
    RuleSet.happy_families,
    RuleSet.quartets,
    RuleSet.seven_families,
)


def match(
    name: str, rival: str, players: int, games: int, rules: RuleSet = CLASSIC
) -> None:
    """Seat one bot at a table of rivals."""
    rivals = {str(seat): by_name(rival) for seat in range(1, players)}
    bots = {name: by_name(name)} | rivals
    with ProcessPoolExecutor() as pool:
        result = tournament(bots, games=games, rules=rules, seed=SEED, executor=pool)
    low, high = result[name].interval
    print(
        f"{name} v {rival}, {players} players: {result[name].win_rate:.1%} "
        f"± {50 * (high - low):.1f}, "
        f"{result.endings[EndReason.STALL_LIMIT]} of {games} stalled",
        flush=True,
    )


def strength() -> None:
    """Match the expert with the others at the classic game."""
    for players, games in ((2, 120_000), (4, 30_000), (6, 6000)):
        match("expert", "memory", players, games)
    for rival in ("casual", "random"):
        for players in (2, 4):
            match("expert", rival, players, 12_000)


def variants() -> None:
    """Match each bot with the next weakest in every preset."""
    for preset in PRESETS:
        print(preset.__name__)
        rules = preset()
        games = 600 if rules.ask_for == "card" else 6000  # Those are far longer.
        for players in (2, 4, 6):
            match("expert", "memory", players, games, rules)
        match("memory", "random", 4, games, rules)


def ladder() -> None:
    """Match the simple bots with random play."""
    for name in ("gentle", "casual", "memory"):
        for players in (2, 4):
            match(name, "random", players, 6000)


def stalls() -> None:
    """Seat six of a kind, the table most likely to go round in circles."""
    for name in NAMES:
        match(name, name, 6, 1200)


def speed() -> None:
    """Time a move of each bot, with the engine's share."""
    for name in NAMES:
        start = time.process_time()
        ends = [
            play(new_game(4, seed=seed), [by_name(name)] * 4, seed=seed)
            for seed in range(100)
        ]
        seconds = (time.process_time() - start) / sum(end.action_count for end in ends)
        print(f"{name}: {seconds * 1e6:.0f} µs a move")


if __name__ == "__main__":
    for part in (speed, strength, variants, ladder, stalls):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
