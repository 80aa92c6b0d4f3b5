"""Measure the bots: win rates, time for a move, and how often games stall.

python examples/benchmarks/bots.py [speed] [ladder] [strength] [stalls]
"""

import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from common import CLASSIC

from gofish import AskFor, EndReason, RuleSet, TurnPasses, new_game
from gofish.arena import tournament
from gofish.bots import NAMES, by_name, play

SEED = 2028
GAMES = {
    "Go Fish": CLASSIC,
    "Pairs": RuleSet.pairs(),
    "Australian": RuleSet.australian(),
    "Authors": RuleSet.authors(),
    "Happy Families": RuleSet.happy_families(),
    "Quartett": RuleSet.quartets(),
    "7 familles": RuleSet.seven_families(),
}


def match(name: str, rival: str, players: int, games: int, rules: RuleSet) -> str:
    """Seat one bot at a table of rivals, and return its win rate in per cent."""
    rivals = {str(seat): by_name(rival) for seat in range(1, players)}
    bots = {name: by_name(name)} | rivals
    with ProcessPoolExecutor() as pool:
        result = tournament(bots, games=games, rules=rules, seed=SEED, executor=pool)
    low, high = result[name].interval
    stalled = result.endings[EndReason.STALL_LIMIT]
    rate = f"{100 * result[name].win_rate:.1f} ± {50 * (high - low):.1f}"
    return f"{rate} ({stalled} stalled)" if stalled else rate


def ladder() -> None:
    """Match each bot with its neighbour in every game."""
    steps = [("gentle", "casual"), ("casual", "memory"), ("expert", "memory")]
    print("game | players |", " | ".join(map(" against ".join, steps)))
    for title, rules in GAMES.items():
        games = 2000 if rules.ask_for == "card" else 6000  # Those are far longer.
        for players in (4,) if rules.deal_all else (2, 4):
            rates = (match(*step, players, games, rules) for step in steps)
            print(title, players, *rates, sep=" | ", flush=True)


def strength() -> None:
    """Match each bot with random play at the classic game."""
    for name in ("gentle", "casual", "memory", "expert"):
        rates = (match(name, "random", players, 6000, CLASSIC) for players in (2, 4))
        print(name, *rates, sep=" | ", flush=True)


def stalls() -> None:
    """Seat bots of one kind at tables with the large decks that are slowest to end."""
    for name in ("gentle", "casual", "memory", "expert"):
        endings = Counter[EndReason]()
        for seed, (suits, players, ask_for, deal_all, passes) in enumerate(
            product((2, 4, 8), (3, 4, 10), AskFor, (False, True), TurnPasses)
        ):
            rules = RuleSet(
                num_ranks=min(120 // suits, 50),
                num_suits=suits,
                book_size=suits,
                ask_for=ask_for,
                deal_all=deal_all,
                hand_size=None if deal_all else 6,
                turn_passes=passes,
            )
            start = new_game(players, rules, seed=seed)
            outcome = play(start, [by_name(name)] * players, seed=seed).outcome
            endings.update([outcome.reason] if outcome else [])
        print(f"{name}: {endings[EndReason.STALL_LIMIT]} of {endings.total()} stalled")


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
    for part in (speed, ladder, strength, stalls):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
