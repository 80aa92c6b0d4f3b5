"""Measure the engine: speed beside OpenSpiel, views, and the cost of a long game.

Run it on an idle machine: python examples/benchmarks/engine.py
"""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial

import pyspiel
from common import CLASSIC, largest, peak_bytes, random_game, seconds

import gofish
from gofish import GameState, Move
from gofish.bots import playout

ROUNDS = 41
GAMES = 100
TERMINAL = int(pyspiel.PlayerId.TERMINAL)
CHANCE = int(pyspiel.PlayerId.CHANCE)

Step = tuple[GameState, Move]


def by_apply(state: GameState, rng: random.Random) -> GameState:
    """Finish a game with random moves, making a new state for each."""
    while not state.is_over:
        state = state.apply(rng.choice(state.legal_actions()))
    return state


def by_openspiel(
    game: pyspiel.Game, rng: random.Random, *, in_place: bool = False
) -> Callable[[], None]:
    """Deal OpenSpiel's own Go Fish, and return a function that finishes the game.

    Cards come from a deck shuffled in advance, which is the quickest fair way.
    """
    deck = [rank for rank in range(13) for _ in range(4)]
    rng.shuffle(deck)
    start = game.new_initial_state()
    while start.current_player() == CHANCE:
        start.apply_action(deck.pop())

    def finish() -> None:
        state = start
        while (player := state.current_player()) != TERMINAL:
            action = (
                deck.pop() if player == CHANCE else rng.choice(state.legal_actions())
            )
            if in_place:
                state.apply_action(action)
            else:
                state = state.child(action)

    return finish


def by_gofish(
    finish: Callable[[GameState, random.Random], object],
    players: int,
    rng: random.Random,
) -> Callable[[], object]:
    """Deal, and return a function that finishes the game."""
    return partial(finish, gofish.new_game(players, seed=rng.getrandbits(64)), rng)


def compare_speed() -> None:
    """Print each way's rate, taking turns so that all meet the same load."""
    for players in (2, 4, 6):
        size = gofish.new_game(players, seed=0).hand_sizes[0]
        game = pyspiel.load_game("go_fish", {"players": players, "initial_cards": size})
        dealers: dict[str, Callable[[random.Random], Callable[[], object]]] = {
            "apply": partial(by_gofish, by_apply, players),
            "playout": partial(by_gofish, playout, players),
            "OpenSpiel child()": partial(by_openspiel, game),
            "OpenSpiel apply_action": partial(by_openspiel, game, in_place=True),
        }
        dealing, playing = dict.fromkeys(dealers, 0.0), dict.fromkeys(dealers, 0.0)
        for seed in range(ROUNDS):
            for name, deal in dealers.items():
                rng, start = random.Random(seed), time.process_time()
                games = [deal(rng) for _ in range(GAMES)]
                dealing[name] += time.process_time() - start
                playing[name] += sum(seconds(games.pop()) for _ in range(GAMES))
        print(f"{players} players: games a second, after the deal and with it")
        for name, play in playing.items():
            rates = [ROUNDS * GAMES / total for total in (play, play + dealing[name])]
            print(f"  {name:22} {rates[0]:7,.0f} {rates[1]:7,.0f}")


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


def moves_of(states: Sequence[GameState]) -> list[Step]:
    """Return each state of a game with the action that followed it."""
    return list(zip(states, states[-1].actions, strict=False))


def report(label: str, moves: list[Step]) -> None:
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
