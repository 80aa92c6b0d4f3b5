"""Measure the bots: win rates, time for a move, and how often games stall.

python examples/benchmarks/bots.py [speed] [ladder] [strength] [skill] [stalls]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from common import CLASSIC

from gofish import AskFor, EndReason, RuleSet, new_game
from gofish.arena import tournament
from gofish.bots import NAMES, Bot, by_name, by_skill, play

SEED = 2028
GAMES = {2: 2400, 4: 600}
"""By the number of players. With two, the bots are closer, and need more games."""
VARIANTS = {
    "Go Fish": CLASSIC,
    "Pairs": RuleSet.pairs(),
    "Australian": RuleSet.australian(),
    "Make Ten": RuleSet.sums(),
    "Two packs": RuleSet(num_suits=8),
    "Authors": RuleSet.authors(),
    "Happy Families": RuleSet.happy_families(),
    "Quartett": RuleSet.quartets(),
    "7 familles": RuleSet.seven_families(),
}
RUNGS = [
    ("gentle", "random"),
    ("casual", "random"),
    ("casual", "memory"),
    ("expert", "memory"),
]
LARGE_DECKS = [(13, 4), (50, 4), (7, 8), (13, 8), (50, 8)]
"""The number of ranks, and the number of suits."""


def match(bot: Bot, rival: str, players: int, rules: RuleSet = CLASSIC) -> str:
    """Seat one bot at a table of rivals, and return its win rate in per cent."""
    rivals = {f"rival {number}": by_name(rival) for number in range(1, players)}
    bots = {"bot": bot, **rivals}
    games = GAMES[players]
    with ProcessPoolExecutor() as pool:
        result = tournament(bots, games=games, rules=rules, seed=SEED, executor=pool)
    low, high = result["bot"].interval
    margin = (high - low) / 2
    rate = f"{100 * result['bot'].win_rate:.1f} ± {100 * margin:.1f}"
    stalled = result.endings[EndReason.STALL_LIMIT]
    return f"{rate} ({stalled} stalled)" if stalled else rate


def ladder() -> None:
    """Match each bot with its neighbours in every game."""
    headings = [f"{name} against {rival}" for name, rival in RUNGS]
    print("game", "players", *headings, sep=" | ")
    for title, players in product(VARIANTS, (2, 4)):
        rules = VARIANTS[title]
        rates = [match(by_name(name), rival, players, rules) for name, rival in RUNGS]
        print(title, players, *rates, sep=" | ", flush=True)


def strength() -> None:
    """Match the strongest bots with random play at the classic game."""
    print("against random | 2 players | 4 players")
    for name in ("memory", "expert"):
        rates = [match(by_name(name), "random", players) for players in (2, 4)]
        print(name, *rates, sep=" | ", flush=True)


def skill() -> None:
    """Match each level of `by_skill` with casual play at the classic game."""
    print("skill | 2 players | 4 players")
    for level in (0, 0.25, 0.5, 0.75, 1):
        rates = [match(by_skill(level), "casual", players) for players in (2, 4)]
        print(level, *rates, sep=" | ", flush=True)


def stalls() -> None:
    """Deal out large decks to bots of one kind, and count the games that stall."""
    print("ranks x suits", "ask_for", *NAMES, sep=" | ")
    for (ranks, suits), ask_for in product(LARGE_DECKS, AskFor):
        rules = RuleSet(
            num_ranks=ranks,
            num_suits=suits,
            book_size=suits,
            ask_for=ask_for,
            deal_all=True,
        )
        counts = [count_stalls(by_name(name), rules) for name in NAMES]
        print(f"{ranks} x {suits}", ask_for, *counts, sep=" | ", flush=True)


def count_stalls(bot: Bot, rules: RuleSet) -> str:
    """Play a game with four players and one with ten, and say how many stalled."""
    reasons = []
    for players in 4, 10:
        end = play(new_game(players, rules, seed=SEED), [bot] * players, seed=SEED)
        assert end.outcome is not None
        reasons.append(end.outcome.reason)
    return f"{reasons.count(EndReason.STALL_LIMIT)} of {len(reasons)}"


def speed() -> None:
    """Time a move of each bot, with the engine's share."""
    for name in NAMES:
        start = time.process_time()
        moves = 0
        for seed in range(100):
            end = play(new_game(4, seed=seed), [by_name(name)] * 4, seed=seed)
            moves += end.action_count
        seconds = (time.process_time() - start) / moves
        print(f"{name}: {seconds * 1e6:.0f} µs a move")


if __name__ == "__main__":
    chosen = sys.argv[1:]
    for part in (speed, ladder, strength, skill, stalls):
        if part.__name__ in chosen or not chosen:
            part()
