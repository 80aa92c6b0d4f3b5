"""Tables for every environment, and short ways to drive and read one."""

import numpy as np
from helpers import ask, deal

from gofish import AskFor, Reply, RuleSet

# Many of these deals leave a hand empty, which ends the game.
OFTEN_OVER = RuleSet(book_size=2, num_ranks=2, hand_size=2, game_end="hand_empty")
TABLES = {
    "default": (2, RuleSet()),
    "pairs": (3, RuleSet.pairs()),
    "australian": (6, RuleSet.australian()),
    "lying": (4, RuleSet(num_ranks=6, allow_lying=True, lie_penalty=1000)),
    "ten players": (10, RuleSet(hand_size=5)),
    "often over at the deal": (2, OFTEN_OVER),
    "two ranks": (2, RuleSet(num_ranks=2, hand_size=1)),
    "quartets": (3, RuleSet.quartets()),
    "quartets for two": (2, RuleSet.quartets()),
    "make ten": (3, RuleSet.sums()),
    "two packs": (4, RuleSet(num_suits=8)),
    "named cards and lies": (
        3,
        RuleSet(num_ranks=3, hand_size=2, ask_for="card", allow_lying=True),
    ),
    "odd rules": (
        3,
        RuleSet(
            num_ranks=3,
            num_suits=6,
            book_size=2,
            hand_size=3,
            ask_for="one_of_rank",
            empty_hand="refill",
            book_points=[0, 1, 10**30],
            stall_limit=None,
            allow_resigning=True,
        ),
    ),
}


def puzzle(*hands, **rules):
    """Return a `deal` under rules that an environment can deal for itself too."""
    return deal(*hands, hand_size=1, **rules)


def play(env, moves):
    for move in moves.split():
        env.step(env.encode_action(ask(move) if move[0].isdigit() else Reply(move)))
    return env


def parts(env, seat):
    """Split an observation as the manual's tables do. Each is scaled back."""
    view = env.view(f"player_{seat}")
    rules, n, r = view.rules, view.num_players, view.rules.num_ranks
    c, books, limit = (
        len(rules.deck),
        rules.num_suits // rules.book_size,
        rules.stall_limit or 100,
    )
    points = 0 if rules.first_out_wins else books * sum(rules.book_points or [1] * r)
    held = rules.book_size - 1
    if rules.pair_sum:
        held = books = rules.num_suits
    layout = {
        "hand": ((r,), held),
        "shown": ((n, r), held),
        "unseen": ((n, r), c),
        "books": ((n, r), books),
        "hand sizes": ((n,), c),
        "behind": ((n,), max(points, 1) + 10 * rules.lie_penalty),
        "pond": ((), c),
        "fruitless asks": ((), limit),
        "turn": ((n,), 1),
        "seat asked": ((n,), 1),
        "rank asked": ((r,), 1),
        "denied": ((), 1),
    }
    layout["lacking"] = (n, c if rules.ask_for is AskFor.CARD else r), 1
    if rules.ask_for is AskFor.CARD:
        layout["cards"], layout["cards shown"] = ((c,), 1), ((n, c), 1)
        layout["suit asked"] = (rules.num_suits,), 1
    if rules.ask_for is not AskFor.RANK:
        layout["idle asks"] = (), 10 * limit
    if rules.allow_resigning:
        layout["resigned"] = (n,), 1
    row, found = env.observe(f"player_{seat}")["observation"], {}
    for name, (shape, most) in layout.items():
        part, row = np.split(row, [int(np.prod(shape))])
        counts = np.round(part * float(most))
        found[name] = counts.reshape(shape).tolist()
    assert not row.size
    return found


def masks(env):
    return [env.observe(agent)["action_mask"].tolist() for agent in env.possible_agents]
