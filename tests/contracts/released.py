"""Describe whichever gofish is installed, in the terms that release 0.1.0 promised.

The files in v0_1_0/ are this module's output under commit b209aad. They are never
edited or written again: a later release gets a folder of its own.

    python tests/contracts/released.py FOLDER
"""

import enum
import hashlib
import importlib
import inspect
import json
import random
import sys
from pathlib import Path

import gofish

MODULES = [
    "gofish",
    "gofish.arena",
    "gofish.bots",
    "gofish.envs.go_fish_v0",
    "gofish.events",
    "gofish.knowledge",
    "gofish.testing",
    "gofish.text",
]
NEVER_CALLED = ("Bot", "GameState", "PlayerView", "PublicView")
GAMES = 300


def interface(module_name):
    """Describe each public name of a module, and each public member of its classes."""
    module = importlib.import_module(module_name)
    found = {}
    for name in module.__all__:
        value = getattr(module, name)
        found[name] = shape(value)
        if inspect.isclass(value):
            found |= {f"{name}.{key}": shape(item) for key, item in members(value)}
    return found


def members(kind):
    if issubclass(kind, enum.Enum):
        yield from kind.__members__.items()
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("gofish"):
            for key in (*vars(base), *inspect.get_annotations(base)):
                matched = key == "__match_args__" and kind.__name__ not in NEVER_CALLED
                if key[0] != "_" or key == "__call__" or matched:
                    yield key, getattr(kind, key, None)


def shape(value):
    if isinstance(value, enum.Enum):
        return {"value": value.value}
    if isinstance(value, tuple):
        return {"value": list(value)}
    if inspect.isroutine(value):
        return {"parameters": parameters(value)}
    if not inspect.isclass(value):
        return {}
    bases = {"bases": [b.__name__ for b in value.__mro__[1:] if b.__name__[0] != "_"]}
    if value.__name__ in NEVER_CALLED:
        return {}
    if issubclass(value, enum.Enum) or not inspect.isfunction(value.__init__):
        return bases
    return bases | {"parameters": parameters(value.__init__)}


def parameters(function):
    return [
        f"{p.name} {p.kind.name.lower()}"
        + ("" if p.default is p.empty else f" = {default(p.default)}")
        for p in inspect.signature(function).parameters.values()
    ]


def default(value):
    return "RuleSet()" if value == gofish.RuleSet() else repr(value)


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


def game_digests(seed):
    """Play one game at random, and sum up all that it showed."""
    players, rules = table(seed)
    rng = random.Random(seed)
    start = state = gofish.new_game(players, rules, seed=seed, dealer=seed % players)
    views, documents = [], []
    while True:
        view = state.view(state.action_count % players)
        views.append(plain([getattr(view, name) for name in PUBLIC + PRIVATE]))
        views.append(plain([view.legal_actions(), state.legal_actions()]))
        if state.is_over or state.action_count % 20 == 1:
            documents += map(gofish.dumps, (state, view, state.public_view()))
        if state.is_over or state.action_count == 400:
            break
        state = state.apply(pick(rng, state.legal_actions()))
    documents += map(gofish.dumps, (rules, *state.actions[:9], *view.events[-9:]))
    return {
        "deal": digest(plain([start.hands, start.pond])),
        "events": digest(plain([state.events, view.events])),
        "views": digest(views),
        "json": digest(documents),
    }


def episode_digest(seed):
    """Play one episode of go_fish_v0 at random, and sum up all that it gave."""
    from gofish.envs import go_fish_v0

    players, rules = table(seed)
    try:
        env = go_fish_v0.env(players, rules)
    except gofish.SetupError:
        return "refused"
    rng = random.Random(seed)
    env.reset(seed=seed)
    seen = [env.observation_space("player_0")["observation"].high.tolist()]
    for agent in env.agent_iter(max_iter=200):
        observation, reward, *ended, _ = env.last()
        row, mask = (observation[k].tolist() for k in ("observation", "action_mask"))
        seen.append([agent, row, mask, round(reward, 9), ended])
        legal = [number for number, allowed in enumerate(mask) if allowed]
        env.step(None if any(ended) else pick(rng, legal))
    return digest(seen)


def write(path, entries):
    lines = [f"{json.dumps(str(k))}: {json.dumps(v)}" for k, v in entries.items()]
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    names = {f"{m}:{k}": v for m in MODULES for k, v in interface(m).items()}
    write(folder / "names.json", names)
    write(folder / "games.json", {n: game_digests(n) for n in range(GAMES)})
    write(folder / "episodes.json", {n: episode_digest(n) for n in range(GAMES)})
