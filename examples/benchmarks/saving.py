"""Measure the time and memory of saving and loading, as a game grows.

Run it on an idle machine: python examples/benchmarks/saving.py
"""

import contextlib
import gc
import random
import statistics
import time
import tracemalloc

import gofish

ROUNDS = 9
PLAYERS = 4


def random_game(seed):
    rng = random.Random(seed)
    state = gofish.new_game(PLAYERS, seed=seed)
    while not state.is_over:
        state = state.apply(rng.choice(state.legal_actions()))
    return state


def drawn_out_game(asks):
    """Play a real deal in which everyone misses on purpose, to draw it out."""
    rng = random.Random(0)
    state = gofish.new_game(PLAYERS, gofish.RuleSet(stall_limit=None), seed=0)
    for _ in range(asks):
        held = [{card.rank for card in hand} for hand in state.hands]
        legal = state.legal_asks()
        misses = [ask for ask in legal if ask.rank not in held[ask.target]]
        state = state.apply(rng.choice(misses or legal))
    return state


def milliseconds(step, argument):
    times = []
    for _ in range(ROUNDS):
        gc.collect()
        start = time.process_time()
        step(argument)
        times.append(time.process_time() - start)
    return statistics.median(times) * 1e3


def peak_megabytes(step, argument):
    gc.collect()
    tracemalloc.start()
    step(argument)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def compare_lengths():
    normal = round(statistics.median(random_game(s).action_count for s in range(200)))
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
                *(f"{peak_megabytes(*step):8.2f}" for step in steps),
            )


def refuse(text):
    with contextlib.suppress(gofish.ParseError):
        gofish.load_game(text)


def time_refusals():
    print("\nrefused                      ms  peak MB")
    for name, text in {
        "100 MB of text": " " * 100_000_000,
        "a million brackets deep": "[" * 1_000_000,
        "a million digits": "9" * 1_000_000,
        "1 MB of empty lists": "[" + "[]," * 333_333 + "[]]",
    }.items():
        time_taken, peak = milliseconds(refuse, text), peak_megabytes(refuse, text)
        print(f"{name:24} {time_taken:6.1f} {peak:8.1f}")


if __name__ == "__main__":
    compare_lengths()
    time_refusals()
