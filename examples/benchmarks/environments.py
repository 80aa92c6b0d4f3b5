"""Time a step of each learning environment, beside OpenSpiel's own game in C++.

python examples/benchmarks/environments.py

It needs the `pettingzoo` and `open-spiel` extras. A step is all that a learner does for
one move of the classic game: get an observation and the legal actions, choose one at
random, and play it. The time of dealing, and of OpenSpiel's chance nodes, is shared
among the steps. A Gymnasium step also has the moves of the `random` bots that follow.

Each figure is the least processor time of several runs, in microseconds.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import pyspiel

from gofish.envs import go_fish_v1, open_spiel
from gofish.envs.solo import GoFishEnv

PLAYERS = (2, 4)

Episode = Callable[[random.Random], int]
"""Plays one game, and returns how many steps it had."""


def any_of(mask: Any, rng: random.Random) -> int:  # noqa: ANN401
    """Return a legal action, from an array that has 1 for each."""
    [legal] = mask.nonzero()
    return int(legal[int(rng.random() * len(legal))])


def pettingzoo_episode(env: Any, rng: random.Random) -> int:  # noqa: ANN401
    """Play every seat of a PettingZoo game."""
    env.reset()
    steps = 0
    while True:
        observation, _, terminated, _, _ = env.last()
        if terminated:
            return steps
        env.step(any_of(observation["action_mask"], rng))
        steps += 1


def gymnasium_episode(env: GoFishEnv, rng: random.Random) -> int:
    """Play one seat of a Gymnasium game."""
    _, info = env.reset()
    steps = 0
    terminated = False
    while not terminated:
        _, _, terminated, _, info = env.step(any_of(info["action_mask"], rng))
        steps += 1
    return steps


def open_spiel_episode(game: pyspiel.Game, rng: random.Random) -> int:
    """Play every seat of an OpenSpiel game, and chance too."""
    state = game.new_initial_state()
    steps = 0
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            [action] = rng.choices(outcomes, chances)
        else:
            state.observation_tensor(state.current_player())
            legal = state.legal_actions()
            action = legal[int(rng.random() * len(legal))]
            steps += 1
        state.apply_action(action)
    return steps


def episodes(players: int) -> dict[str, Episode]:
    """Return a way to play each environment."""
    solo = GoFishEnv(["random"] * (players - 1))
    raw = go_fish_v1.raw_env(players)
    wrapped = go_fish_v1.env(players)
    solo.reset(seed=0)  # This fixes the later deals too.
    raw.reset(seed=0)
    wrapped.reset(seed=0)
    theirs = pyspiel.load_game("go_fish", {"players": players})
    return {
        "PettingZoo, `raw_env`": partial(pettingzoo_episode, raw),
        "PettingZoo, `env`": partial(pettingzoo_episode, wrapped),
        "Gymnasium": partial(gymnasium_episode, solo),
        "OpenSpiel, this library's game": partial(
            open_spiel_episode, open_spiel.game(players)
        ),
        "OpenSpiel, its own `go_fish`": partial(open_spiel_episode, theirs),
    }


def microseconds(episode: Episode, steps: int, seed: int) -> float:
    """Return the mean time of a step, over whole games with at least so many."""
    rng = random.Random(seed)
    taken = 0
    start = time.process_time()
    while taken < steps:
        taken += episode(rng)
    return (time.process_time() - start) / taken * 1e6


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description="Time the learning environments.")
    parser.add_argument("--steps", type=int, default=2000, help="in each run")
    parser.add_argument("--runs", type=int, default=15)
    options = parser.parse_args()

    tables = {players: episodes(players) for players in PLAYERS}
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    # They take turns, so that a busy moment costs all alike. Each run has new games.
    for seed in range(options.runs):
        for players, table in tables.items():
            for name, episode in table.items():
                times[name][players].append(microseconds(episode, options.steps, seed))

    print("| One step |", " | ".join(f"{players} players" for players in PLAYERS), "|")
    print("| --- |", " | ".join("---:" for _ in PLAYERS), "|")
    for name, row in times.items():
        cells = [f"{min(row[players]):.0f} µs" for players in PLAYERS]
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
