"""What the benchmarks share: random games, and a clock."""

import gc
import random
import time
import tracemalloc
from collections.abc import Callable

import gofish
from gofish import GameState, PlayerView, RuleSet

CLASSIC = RuleSet()


def largest(ask_for: str = "rank") -> RuleSet:
    """Return rules with the largest deck."""
    sizes = {"num_ranks": 50, "num_suits": 8, "book_size": 8}
    return gofish.load_rules(sizes | {"ask_for": ask_for})


def random_game(players: int, seed: int, rules: RuleSet = CLASSIC) -> list[GameState]:
    """Return every state of a game of uniformly random moves."""
    rng = random.Random(seed)
    states = [gofish.new_game(players, rules, seed=seed)]
    while not states[-1].is_over:
        states.append(states[-1].apply(rng.choice(states[-1].legal_actions())))
    return states


def mid_game(players: int, seed: int, rules: RuleSet = CLASSIC) -> PlayerView:
    """Return the view of the player to act in the middle of a random game."""
    states = random_game(players, seed, rules)
    state = states[len(states) // 2]
    return state.view(state.current_player)


def seconds(work: Callable[..., object], *arguments: object) -> float:
    """Return the CPU time of one call."""
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def peak_bytes(work: Callable[..., object], *arguments: object) -> int:
    """Return the most memory that one call has in use at once."""
    gc.collect()
    tracemalloc.start()
    work(*arguments)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak
