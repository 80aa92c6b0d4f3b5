"""Measure the engine: speed beside OpenSpiel, views, and the cost of a long game.

Run it on an idle machine: python examples/benchmarks/engine.py
"""

import gc
import random
import statistics
import time
import tracemalloc
from functools import partial
from operator import truediv

import pyspiel

import gofish

ROUNDS = 41
GAMES = 100
TERMINAL = int(pyspiel.PlayerId.TERMINAL)
CHANCE = int(pyspiel.PlayerId.CHANCE)


def play_gofish(players, rng):
    state = gofish.new_game(players, seed=rng.getrandbits(64))
    while not state.is_over:
        state = state.apply(rng.choice(state.legal_actions()))
    return state


def asks_gofish(players, rng):
    return play_gofish(players, rng).action_count


def sampled_chance(rng):
    """Draw cards as OpenSpiel's own examples do."""

    def draw(state):
        ranks, weights = zip(*state.chance_outcomes(), strict=True)
        return rng.choices(ranks, weights)[0]

    return draw


def shuffled_chance(rng):
    """Draw cards from a deck shuffled up front, the quickest fair way."""
    deck = [rank for rank in range(13) for _ in range(4)]
    rng.shuffle(deck)
    return lambda state: deck.pop()


def asks_openspiel(game, chance, rng, *, in_place=False):
    draw = chance(rng)
    state = game.new_initial_state()
    asks = 0
    while (player := state.current_player()) != TERMINAL:
        if player == CHANCE:
            action = draw(state)
        else:
            action = rng.choice(state.legal_actions())
            asks += 1
        if in_place:
            state.apply_action(action)
        else:
            state = state.child(action)
    return asks


def asks_per_second(play, seed):
    rng = random.Random(seed)
    start = time.process_time()
    asks = sum(play(rng) for _ in range(GAMES))
    return asks / (time.process_time() - start)


def compare_speed():
    for players in (2, 4, 6):
        size = gofish.new_game(players, seed=0).hand_sizes[0]
        game = pyspiel.load_game("go_fish", {"players": players, "initial_cards": size})
        contenders = {
            "gofish": partial(asks_gofish, players),
            "child(), sampled": partial(asks_openspiel, game, sampled_chance),
            "child(), shuffled": partial(asks_openspiel, game, shuffled_chance),
            "apply_action, shuffled": partial(
                asks_openspiel, game, shuffled_chance, in_place=True
            ),
        }
        rates = {name: [] for name in contenders}
        for seed in range(ROUNDS):
            for name, play in contenders.items():
                rates[name].append(asks_per_second(play, seed))
        print(f"{players} players                asks/s  gofish / this")
        for name, theirs in rates.items():
            ratio = statistics.median(map(truediv, rates["gofish"], theirs))
            print(f"  {name:22} {statistics.median(theirs):7,.0f} {ratio:14.2f}")


def microseconds(step, items):
    """Return the median over the rounds of the mean time for one item."""
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        for item in items:
            step(*item)
        times.append((time.process_time() - start) / len(items))
    return statistics.median(times) * 1e6


def moves_of(state):
    moves = []
    for action in reversed(state.actions):
        state = state.previous
        moves.append((state, action))
    return moves[::-1]


def bytes_per_state(moves):
    gc.collect()
    tracemalloc.start()
    kept = [state.apply(action) for state, action in moves]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)


def report(label, moves):
    apply = microseconds(gofish.GameState.apply, moves)
    view = microseconds(
        gofish.GameState.view, [(s, s.current_player) for s, _ in moves]
    )
    print(f"{label:26} {apply:8.1f} {view:8.1f} {bytes_per_state(moves):11.0f}")


def compare_lengths():
    print("\nmoves                      apply µs  view µs  bytes/state")
    rng = random.Random(0)
    for players in (2, 4, 6):
        games = [play_gofish(players, rng) for _ in range(100)]
        report(
            f"whole games, {players} players",
            [m for game in games for m in moves_of(game)],
        )

    # Everyone asks the wrong neighbour for ever.
    rules = gofish.RuleSet(num_ranks=3, stall_limit=None)
    state = gofish.GameState.from_hands(
        ["AC AD 2C 2D", "2H 2S 3C 3D", "3H 3S AH AS"], rules=rules
    )
    misses = [
        gofish.Ask(1, gofish.Rank.ACE),
        gofish.Ask(2, gofish.Rank.TWO),
        gofish.Ask(0, gofish.Rank.THREE),
    ]
    for _ in range(100_000):
        state = state.apply(misses[state.current_player])
    moves = moves_of(state)
    report("asks 1 to 2,000", moves[:2000])
    report("asks 98,001 to 100,000", moves[-2000:])


if __name__ == "__main__":
    compare_speed()
    compare_lengths()
