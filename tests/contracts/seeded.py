"""Seeded tables and games, and digests of what they show.

The digests in v0_1_0/ and v0_2_0/ were made this way by commits b209aad and 5a60fee.
"""

import hashlib
import json
import random
from pathlib import Path

import gofish

PRESETS = ["authors", "happy_families", "quartets", "seven_families"]


def recorded(name):
    """Return a record's entries by seed."""
    entries = json.loads((Path(__file__).parent / f"{name}.json").read_bytes())
    return {int(seed): entry for seed, entry in entries.items()}


def pick(rng, choices):
    """Choose with `random` alone, the one stream that Python promises to keep."""
    return choices[int(rng.random() * len(choices))]


def table(seed):
    """Return a table size and a mix of the first release's rules."""
    rng = random.Random(seed)
    players = pick(rng, [2, 2, 3, 3, 4, 4, 5, 6, 8, 10])
    num_ranks = pick(rng, [3, 5, 8, 13, 13])
    sizes = [size for size in (1, 2, 3, 5, 7) if size * players <= 4 * num_ranks]
    book_size, min_to_ask = pick(rng, [(4, 1), (4, 1), (2, 1), (4, 2)])
    lying = rng.random() < 0.3
    endings = ["hand_and_pond_empty", "hand_or_pond_empty", "hand_empty", "pond_empty"]
    draws = ["draw_and_ask", "draw_and_pass", "draw_at_once", "refill", "sit_out"]
    return players, gofish.RuleSet(
        book_size=book_size,
        min_to_ask=min_to_ask,
        hand_size=pick(rng, sizes + [None] * 5 * (num_ranks == 13 and players <= 6)),
        num_ranks=num_ranks,
        turn_passes=pick(rng, ["left", "to_asked"]),
        lucky_draw_continues=rng.random() < 0.7,
        empty_hand=pick(rng, draws),
        game_end=pick(rng, ["all_books"] * 8 + endings),
        allow_lying=lying,
        lie_penalty=pick(rng, [0, 1, 3]) if lying else 0,
        stall_limit=pick(rng, [100, 100, 2, 5, None]),
    )


def new_table(seed):
    """Return a table size, and a preset or a mix of the rules that 0.2.0 added."""
    rng = random.Random(f"0.2.0 {seed}")
    if seed < len(PRESETS):
        return 4, getattr(gofish.RuleSet, PRESETS[seed])()
    players, old = table(seed)
    suits, ranks = pick(rng, [2, 3, 4, 4, 6, 8]), pick(rng, [5, 7, 13, 20])
    ask_for = pick(rng, ["rank", "one_of_rank", "card"])
    pairs = ask_for != "card" and suits % 2 == 0 and rng.random() < 0.3
    deal_all, first_out_wins = rng.random() < 0.25, rng.random() < 0.2
    points = [pick(rng, range(4)) for _ in range(ranks)]
    size = pick(rng, [n for n in (1, 2, 3, 5) if n * players <= suits * ranks])
    rules = gofish.to_dict(old) | {
        "num_ranks": ranks,
        "num_suits": suits,
        "book_size": 2 if pairs else suits,
        "min_to_ask": 1 if pairs or suits == 2 else old.min_to_ask,
        "hand_size": None if deal_all else size,
        "deal_all": deal_all,
        "ask_for": ask_for,
        "hit_continues": rng.random() < 0.75,
        "book_points": None if first_out_wins or rng.random() < 0.7 else points,
        "first_out_wins": first_out_wins,
        "allow_resigning": rng.random() < 0.4,
    }
    return players, gofish.load_rules(rules)


def is_dealt_as_recorded(players, rules):
    """The records have the whole deck dealt to two players, which now leaves a pond."""
    return not (players == 2 and rules.deal_all)


PUBLIC = """num_players dealer current_player turn_player pending_ask hand_sizes
    pond_size books scores is_over winners outcome action_count last_events""".split()  # noqa: SIM905
PRIVATE = ["player", "hand", "askable_ranks", "askable_players"]
FIELDS = """num_players dealer deck_size player target asker count rank card cards book
    was_lie loser penalty reason outcome scores winners is_draw""".split()  # noqa: SIM905


def plain(value):
    """Spell a value out by the attributes that 0.1.0 had, without its JSON."""
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if value is None or isinstance(value, int | str | gofish.Card):
        return str(value)
    names = ["target", "rank"] if isinstance(value, gofish.Ask) else FIELDS
    fields = [[k, plain(getattr(value, k))] for k in names if hasattr(value, k)]
    return [type(value).__name__, *fields]


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]
