"""Compare the speed of two checkouts, taking turns so that both meet the same load.

git worktree add ../gofish-old COMMIT
python examples/benchmarks/releases.py ../gofish-old [TASK ...]
"""

import os
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from common import mid_game, seconds

import gofish
from gofish import bots
from gofish.knowledge import Knowledge

ROUNDS = 41


def random_games(players: int, seed: int) -> float:
    """Time a game of random moves."""

    def play(seed: int) -> None:
        state = gofish.new_game(players, seed=seed)
        while not state.is_over:
            state = state.apply(rng.choice(state.legal_actions()))

    rng = random.Random(seed)
    return statistics.fmean(seconds(play, 100 * seed + n) for n in range(100))


def bot_games(name: str, games: int, players: int, seed: int) -> float:
    """Time a game in which one bot has every seat."""

    def play(seed: int) -> None:
        bots.play(gofish.new_game(players, seed=seed), table, seed=seed)

    table = [bots.by_name(name)] * players
    return statistics.fmean(seconds(play, games * seed + n) for n in range(games))


def samples(players: int, seed: int) -> float:
    """Time a new `Knowledge` and a hundred samples from it."""

    def draw() -> None:
        knowledge = Knowledge(view)
        for _ in range(100):
            knowledge.sample(rng)

    view, rng = mid_game(players, seed), random.Random(seed)
    return seconds(draw)


def first_probability(players: int, seed: int) -> float:
    """Time a new `Knowledge` and its first probability that is not 0 or 1."""

    def ask() -> bool:
        chance = Knowledge(view).probability
        return any(0 < chance(seat, rank) < 1 for rank in gofish.Rank)

    view = mid_game(players, seed)
    seat = (view.player + 1) % players
    return seconds(ask)


TASKS: dict[str, Callable[[int, int], float]] = {
    "random": random_games,
    "memory": partial(bot_games, "memory", 50),
    "expert": partial(bot_games, "expert", 10),
    "sample": samples,
    "probability": first_probability,
}


def compare(other: Path, tasks: list[str]) -> None:
    """Print each task's mean time in both checkouts, and the ratio of the means."""
    print("task         players  other ms   this ms  times faster")
    with ExitStack() as stack:
        workers = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, __file__, "--serve"],
                    env=os.environ | {"PYTHONPATH": str(checkout / "src")},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for checkout in (other, Path(__file__).parents[2])
        ]
        for task in tasks:
            for players in (2, 4):
                totals = [0.0, 0.0]
                for seed in range(ROUNDS):
                    for index, worker in enumerate(workers):
                        assert worker.stdin and worker.stdout  # noqa: PT018
                        print(task, players, seed, file=worker.stdin, flush=True)
                        totals[index] += float(worker.stdout.readline())
                old, new = (1000 * total / ROUNDS for total in totals)
                print(f"{task:12} {players:7} {old:9.2f} {new:9.2f} {old / new:13.2f}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--serve"]:
            for task, players, seed in map(str.split, sys.stdin):
                print(TASKS[task](int(players), int(seed)), flush=True)
        case [path, *names] if Path(path, "src/gofish").is_dir() and {*names} <= {
            *TASKS
        }:
            compare(Path(path), names or list(TASKS))
        case _:
            sys.exit(f"{__doc__}\nThe tasks are: {', '.join(TASKS)}")
