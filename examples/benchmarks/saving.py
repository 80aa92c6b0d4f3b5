"""Measure the time and memory of saving and loading, as a game grows.

Run it on an idle machine: python examples/benchmarks/saving.py
"""

import contextlib
import random
import statistics
from collections.abc import Callable

from common import peak_bytes, random_game, seconds

import gofish
from gofish.referee import DrawCards, GiveTurn, Intervention, ReturnCards, ShufflePond

ROUNDS = 9
PLAYERS = 4


def drawn_out_game(asks: int) -> gofish.GameState:
    """Play a real deal in which everyone misses on purpose, to draw it out."""
    rng = random.Random(0)
    state = gofish.new_game(PLAYERS, gofish.RuleSet(stall_limit=None), seed=0)
    for _ in range(asks):
        held = [{card.rank for card in hand} for hand in state.hands]
        legal = state.legal_asks()
        misses = [ask for ask in legal if ask.rank not in held[ask.target]]
        state = state.apply(rng.choice(misses or legal))
    return state


def milliseconds(step: Callable[..., object], argument: object) -> float:
    """Return the median time of a call."""
    return statistics.median(seconds(step, argument) for _ in range(ROUNDS)) * 1e3


def compare_lengths() -> None:
    """Print the costs of a usual game, and of games 10 and 100 times as long."""
    lengths = [len(random_game(PLAYERS, seed)) - 1 for seed in range(200)]
    normal = round(statistics.median(lengths))
    print("document     asks  text kB  dump ms  load ms  dump MB  load MB")
    for name, load in (("game", gofish.load_game), ("view", gofish.load_view)):
        for scale in (1, 10, 100):
            state = drawn_out_game(normal * scale)
            thing = state if name == "game" else state.view(0)
            text = gofish.dumps(thing)
            steps = ((gofish.dumps, thing), (load, text))
            print(
                f"{name:8} {state.action_count:8,} {len(text) / 1e3:8,.0f}",
                *(f"{milliseconds(*step):8.1f}" for step in steps),
                *(f"{peak_bytes(*step) / 1e6:8.2f}" for step in steps),
            )


def shuffle(state: gofish.GameState) -> Intervention:
    """Return a shuffle of the pond, with a seed of its own."""
    return Intervention(ShufflePond(state.action_count + 1))


def swap(state: gofish.GameState) -> Intervention:
    """Return a swap of one of seat 0's cards for the top of the pond."""
    return Intervention(ReturnCards(0, state.hands[0][:1]), DrawCards(0), GiveTurn(0))


def compare_refereed_games() -> None:
    """Print the cost of loading a game in which the referee does one thing often."""
    print("\nreferee     moves  text kB  load ms  load MB")
    rules = gofish.RuleSet(allow_referee=True, hand_size=1)
    for move in shuffle, swap:
        for count in (2_000, 20_000):
            state = gofish.new_game(PLAYERS, rules, seed=0)
            for _ in range(count):
                state = state.apply(move(state))
            text = gofish.dumps(state)
            print(
                f"{move.__name__:8} {count:8,} {len(text) / 1e3:8,.0f}",
                f"{seconds(gofish.load_game, text) * 1e3:8.0f}",
                f"{peak_bytes(gofish.load_game, text) / 1e6:8.1f}",
            )


def refuse(text: str) -> None:
    """Try to load junk."""
    with contextlib.suppress(gofish.ParseError):
        gofish.load_game(text)


def time_refusals() -> None:
    """Print the cost of refusing each kind of junk."""
    print("\nrefused                      ms  peak MB")
    for name, text in {
        "100 MB of text": " " * 100_000_000,
        "a million brackets deep": "[" * 1_000_000,
        "a million digits": "9" * 1_000_000,
        "32 MB of nested lists": "[" + "[[[[]]]]," * 3_500_000 + "[]]",
        "32 MB of numbers": "[" + "1," * 15_000_000 + "1]",
        "the most lists allowed": "[" + "[[[[]]]]," * 127_000 + "[]]",
        "the most numbers allowed": "[" + "1," * 3_100_000 + "1]",
    }.items():
        time_taken, peak = milliseconds(refuse, text), peak_bytes(refuse, text) / 1e6
        print(f"{name:24} {time_taken:6.1f} {peak:8.1f}")


if __name__ == "__main__":
    compare_lengths()
    compare_refereed_games()
    time_refusals()
