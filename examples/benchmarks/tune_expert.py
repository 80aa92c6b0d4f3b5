"""Tune the expert's weights, and write them to src/gofish/bots/_weights.py.

    OMP_NUM_THREADS=1 python examples/benchmarks/tune_expert.py

One seat plays by a softmax over the merits, against a mix of memory bots, random bots
and copies of itself. After each batch of games the weights take a natural policy
gradient step towards the asks that did better than expected. Seeds here are negative,
and a tournament's deals never are.
"""

import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from gofish import RuleSet, new_game
from gofish.bots._merits import Merits, merits_of
from gofish.bots._notes import Notes
from gofish.bots._simple import Recall

TABLES = {
    "classic": (RuleSet(), [2, 3, 4, 6]),
    "pairs": (RuleSet.pairs(), [2, 4]),
    "australian": (RuleSet.australian(), [2, 4]),
}
OPPONENTS = ["memory"] * 7 + ["random"] * 2 + ["self"]
STEPS = 44
GAMES = 1400
OUTPUT = Path(__file__).parents[2] / "src/gofish/bots/_weights.py"


def play(rules, players, weights, rng):
    """Return the learner's choices, each with its situation, and its reward."""
    state = new_game(players, rules, seed=-rng.getrandbits(62))
    me, opponent = rng.randrange(players), rng.choice(OPPONENTS)
    # The bots reread every event at each move; following along is far quicker.
    notes, recall = Notes(rules, players, ()), Recall(players, ())
    moves = []
    while not state.is_over:
        events, seat = state.last_events, state.current_player
        notes.read(events)
        if seat == me or opponent == "self":
            options = merits_of(state.view(seat), notes)
            if not state.pond_size:  # As the expert does, but by its notes alone.
                options = {
                    a: m for a, m in options.items() if not m.sure_miss
                } or options
            merits = np.array(list(options.values()), dtype=float)
            scores = merits @ weights
            odds = np.exp(scores - scores.max())
            (pick,) = rng.choices(range(len(odds)), odds.tolist())
            if seat == me and len(odds) > 1:
                lean = merits[pick] - odds @ merits / odds.sum()
                moves.append((lean, situation(state, me, opponent)))
            action = list(options)[pick]
        elif opponent == "random":
            action = rng.choice(state.legal_asks())
        else:
            action = None
        if opponent == "memory":
            recall.read(events)
            action = action or recall.act(state.view(seat), rng)
        state = state.apply(action)
    return moves, lead(state.scores, me) + 3 * (me in state.winners) / len(
        state.winners
    )


def lead(scores, me):
    return scores[me] - (sum(scores) - scores[me]) / (len(scores) - 1)


def situation(state, me, opponent):
    """Describe how things stand, hidden cards included, to predict the reward from."""
    held = [[card.rank for card in hand] for hand in state.hands]
    groups = [
        [[hand.count(rank) for rank in set(hand)].count(size) for hand in held]
        for size in (1, 2, 3)
    ]
    facts = [1, lead(state.scores, me), *(lead(counts, me) for counts in groups)]
    phases = [
        1,
        state.pond_size / 30,
        sum(state.scores) / 13,
        opponent == "random",
        opponent == "self",
    ]
    return [fact * phase for fact in facts for phase in phases]


def tune(variant, players):
    rng = random.Random(f"{variant} {players}")
    weights = np.array(
        [
            2.0 * (name in ("sure_hit", "finishes_a_book", "book_is_located"))
            for name in Merits._fields
        ]
    )
    history = []
    for step in range(STEPS):
        games = [play(TABLES[variant][0], players, weights, rng) for _ in range(GAMES)]
        rows = [(*move, reward) for moves, reward in games for move in moves]
        leans, situations, rewards = (
            np.array(column, dtype=float) for column in zip(*rows, strict=True)
        )
        surprise = rewards - situations @ np.linalg.lstsq(situations, rewards)[0]
        fisher = leans.T @ leans / len(rows) + 1e-3 * np.eye(len(weights))
        gradient = leans.T @ surprise / len(rows)
        direction = np.linalg.solve(fisher, gradient)
        distance = 0.25 * (1 - step / STEPS) + 0.12
        # The decay stops weights that hardly matter from drifting with the noise.
        weights = 0.99 * weights + distance * direction / np.sqrt(direction @ gradient)
        history.append(weights)
        print(
            variant,
            players,
            step,
            f"{np.mean([reward for _, reward in games]):.2f}",
            flush=True,
        )
    return np.mean(history[-STEPS // 4 :], axis=0)


def write(tuned):
    lines = [
        '"""How much each merit counts, by variant and table size.',
        "",
        "Written by examples/benchmarks/tune_expert.py.",
        '"""',
        "",
        "# fmt: off",
        f"TABLES = {tuple(tuned)}".replace("'", '"')
        .replace("((", "(\n    (")
        .replace("), (", "),\n    (")
        .replace("))", "),\n)"),
        "WEIGHTS = {",
    ]
    for index, name in enumerate(Merits._fields):
        row = ",".join(
            f"{round(weights[index], 1) + 0:5.1f}" for weights in tuned.values()
        )
        lines.append(f"""    {f'"{name}":':30} ({row}),""")
    OUTPUT.write_text("\n".join([*lines, "}", ""]), encoding="utf-8")


if __name__ == "__main__":
    tables = [
        (variant, size) for variant, (_, sizes) in TABLES.items() for size in sizes
    ]
    with ProcessPoolExecutor() as pool:
        write(
            dict(zip(tables, pool.map(tune, *zip(*tables, strict=True)), strict=True))
        )
