"""Measure the engine: speed beside OpenSpiel, views, and the cost of a long game.

Run it on an idle machine: python examples/benchmarks/engine.py
"""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from operator import truediv

import pyspiel
from common import CLASSIC, largest, peak_bytes, random_game

import gofish
from gofish import Action, GameState

ROUNDS = 41
GAMES = 100
TERMINAL = int(pyspiel.PlayerId.TERMINAL)
CHANCE = int(pyspiel.PlayerId.CHANCE)

Draw = Callable[[pyspiel.State], int]
Move = tuple[GameState, Action]


def asks_gofish(players: int, rng: random.Random) -> int:
    """Play a random game, and return its length."""
    state = gofish.new_game(players, seed=rng.getrandbits(64))
    while not state.is_over:
        state = state.apply(rng.choice(state.legal_actions()))
    return state.action_count


def sampled_chance(rng: random.Random) -> Draw:
    """Draw cards as OpenSpiel's own examples do."""

    def draw(state: pyspiel.State) -> int:
        ranks, weights = zip(*state.chance_outcomes(), strict=True)
        return int(rng.choices(ranks, weights)[0])

    return draw


def shuffled_chance(rng: random.Random) -> Draw:
    """Draw cards from a deck shuffled up front, the quickest fair way."""
    deck = [rank for rank in range(13) for _ in range(4)]
    rng.shuffle(deck)
    return lambda state: deck.pop()


def asks_openspiel(
    game: pyspiel.Game,
    chance: Callable[[random.Random], Draw],
    rng: random.Random,
    *,
    in_place: bool = False,
) -> int:
    """Play a random game of OpenSpiel's own Go Fish, and return its length."""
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


def asks_per_second(play: Callable[[random.Random], int], seed: int) -> float:
    """Time one round of games."""
    rng = random.Random(seed)
    start = time.process_time()
    asks = sum(play(rng) for _ in range(GAMES))
    return asks / (time.process_time() - start)


def compare_speed() -> None:
    """Print each engine's rate, taking turns so that all meet the same load."""
    for players in (2, 4, 6):
        size = gofish.new_game(players, seed=0).hand_sizes[0]
        game = pyspiel.load_game("go_fish", {"players": players, "initial_cards": size})
        contenders: dict[str, Callable[[random.Random], int]] = {
            "gofish": partial(asks_gofish, players),
            "child(), sampled": partial(asks_openspiel, game, sampled_chance),
            "child(), shuffled": partial(asks_openspiel, game, shuffled_chance),
            "apply_action, shuffled": partial(
                asks_openspiel, game, shuffled_chance, in_place=True
            ),
        }
        rates: dict[str, list[float]] = {name: [] for name in contenders}
        for seed in range(ROUNDS):
            for name, play in contenders.items():
                rates[name].append(asks_per_second(play, seed))
        print(f"{players} players                asks/s  gofish / this")
        for name, theirs in rates.items():
            ratio = statistics.median(map(truediv, rates["gofish"], theirs))
            print(f"  {name:22} {statistics.median(theirs):7,.0f} {ratio:14.2f}")


def microseconds(
    step: Callable[..., object], items: Sequence[tuple[object, ...]]
) -> float:
    """Return the median over the rounds of the mean time for one item."""
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        for item in items:
            step(*item)
        times.append((time.process_time() - start) / len(items))
    return statistics.median(times) * 1e6


def moves_of(states: Sequence[GameState]) -> list[Move]:
    """Return each state of a game with the action that followed it."""
    return list(zip(states, states[-1].actions, strict=False))


def report(label: str, moves: list[Move]) -> None:
    """Print the costs of one move, and of keeping the state that it makes."""
    apply = microseconds(GameState.apply, moves)
    view = microseconds(GameState.view, [(s, s.current_player) for s, _ in moves])
    size = peak_bytes(lambda: [state.apply(action) for state, action in moves])
    print(f"{label:30} {apply:8.1f} {view:8.1f} {size / len(moves):12.0f}")


def compare_moves() -> None:
    """Print the cost of a move at each table, on each deck, and late in a game."""
    print("\nmoves                          apply µs  view µs  bytes/state")
    for label, players, rules, games in (
        ("classic", 2, CLASSIC, 100),
        ("classic", 4, CLASSIC, 100),
        ("classic", 6, CLASSIC, 100),
        ("50 ranks of 8", 6, largest(), 10),
        ("the same by card", 6, largest("card"), 2),
    ):
        played = [random_game(players, seed, rules) for seed in range(games)]
        moves = [move for states in played for move in moves_of(states)]
        report(f"{label}, {players} players", moves)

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
    moves = moves_of(state.history())
    report("asks 1 to 2,000", moves[:2000])
    report("asks 98,001 to 100,000", moves[-2000:])


if __name__ == "__main__":
    compare_speed()
    compare_moves()
