"""Describe whichever gofish is installed, in the terms that release 0.2.0 promised.

The files in v0_2_0/ were written by commit 5a60fee, and are never edited. This module
wrote the names, the digests and the saves:

    python tests/contracts/released_0_2_0.py FOLDER

The other files hold what that commit's examples stored, and what it made of some typed
lines, sheets and languages. The lines and sheets are model-written.
"""

import json
import random
import sys
from pathlib import Path

from released import PRIVATE, PUBLIC, digest, interface, pick, plain, table, write

import gofish
from gofish.text import Language, describe, explain
from gofish.themes import Theme

MODULES = [
    "gofish",
    "gofish.arena",
    "gofish.bots",
    "gofish.envs.go_fish_v0",
    "gofish.envs.go_fish_v1",
    "gofish.envs.open_spiel",
    "gofish.envs.solo",
    "gofish.events",
    "gofish.knowledge",
    "gofish.svg",
    "gofish.testing",
    "gofish.text",
    "gofish.themes",
]
GAMES = 200
EPISODES = 60
PRESETS = ["authors", "happy_families", "quartets", "seven_families"]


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


def random_game(seed, longest=200):
    """Yield the states of one game. Players resign now and then, if they may."""
    players, rules = new_table(seed)
    rng = random.Random(seed)
    state = gofish.new_game(players, rules, seed=seed, dealer=seed % players)
    yield state
    while not state.is_over and state.action_count < longest:
        action = pick(rng, state.legal_actions())
        if rules.allow_resigning and rng.random() < 0.03:
            playing = [seat for seat in range(players) if seat not in state.resigned]
            action = gofish.Resign(pick(rng, playing))
        state = state.apply(action)
        yield state


def game_digests(seed):
    """Sum up all that one game showed."""
    views, documents = [], []
    for state in random_game(seed):
        view = state.view(state.action_count % state.num_players)
        names = [*PUBLIC, *PRIVATE, "resigned", "askable_cards"]
        views.append(plain([getattr(view, name) for name in names]))
        if state.action_count % 50 == 0:
            documents += map(gofish.dumps, (view, state.public_view()))
    documents += map(gofish.dumps, (state, view, state.rules))
    return {"views": digest(views), "json": digest(documents)}


def rounded(numbers):
    return [round(float(number), 5) for number in numbers]


def go_fish_v1_digest(seed):
    """Play one PettingZoo episode at random, and sum up all that it gave."""
    from gofish.envs import go_fish_v1

    try:
        env = go_fish_v1.env(*new_table(seed))
    except gofish.SetupError:
        return "refused"
    rng, seen = random.Random(seed), []
    env.reset(seed=seed)
    for agent in env.agent_iter(max_iter=60):
        observation, reward, *ended, _ = env.last()
        row, mask = (rounded(observation[k]) for k in ("observation", "action_mask"))
        seen.append([agent, row, mask, round(reward, 9), ended, rounded(env.state())])
        legal = [number for number, allowed in enumerate(mask) if allowed]
        env.step(None if any(ended) else pick(rng, legal))
    return digest(seen)


def middle_action(view, rng):
    """Play as no built-in bot does, since their choices may change."""
    legal = view.legal_actions()
    return legal[view.action_count % len(legal)]


def solo_digest(seed):
    """Play one Gymnasium episode at random, and sum up all that it gave."""
    from gofish.envs.solo import GoFishEnv

    players, rules = new_table(seed)
    start = gofish.new_game(players, rules, seed=seed)
    env, rng = GoFishEnv([middle_action] * (players - 1), rules), random.Random(seed)
    try:
        row, info = env.reset(options={"state": start})
    except gofish.SetupError:
        return "refused"
    seen, ended = [rounded(row)], False
    while not ended and len(seen) < 30:
        legal = [n for n, allowed in enumerate(info["action_mask"]) if allowed]
        row, reward, ended, _, info = env.step(pick(rng, legal))
        seen.append([legal, rounded(row), round(reward, 9), ended])
    return digest(seen)


def open_spiel_digest(seed):
    """Walk OpenSpiel's tree at random, and sum up its numbers and observations."""
    from gofish.envs import open_spiel

    game, rng = open_spiel.game(*new_table(seed)), random.Random(seed)
    state, seen = game.new_initial_state(), [game.num_distinct_actions()]
    while not state.is_terminal() and len(seen) < 40:
        legal = state.legal_actions()
        if not state.is_chance_node():
            row = rounded(state.observation_tensor())
            seen.append([state.current_player(), legal, row])
        state.apply_action(pick(rng, legal))
    return digest([seen, rounded(state.returns())])


ENVIRONMENTS = {
    "go_fish_v1": go_fish_v1_digest,
    "solo": solo_digest,
    "open_spiel": open_spiel_digest,
}


def told_digest(fields, seed):
    """Sum up one game's story, and its refusals, in a language that a user made."""
    *_, state = states = list(random_game(seed, 40))
    rules, names = state.rules, [f"P{seat}" for seat in range(state.num_players)]
    words = [f"word {rank}" for rank in rules.ranks]
    members = [[f"{word}{suit}" for suit in rules.suits] for word in words]
    theme = [None, Theme(words), Theme(words, members)][seed % 3]
    options = {"theme": theme, "language": Language(**fields)}
    told = [describe(e, names, viewer=0, **options) for e in state.view(0).events]
    for index, state in enumerate(states):
        card = rules.deck[index % len(rules.deck)]
        ask = gofish.Ask(index % 3, card.rank, suit=card.suit if index % 2 else None)
        for action in ask, gofish.Reply.GIVE, gofish.Resign(index % 4):
            try:
                state.apply(action, by=state.current_player if index % 5 else 0)
            except gofish.IllegalActionError as error:
                told.append(explain(error, names, **options))
    return digest(told)


def typed_table(record):
    """Return the view, the names and the options with which some lines were typed."""
    game = record["game"]
    rules = gofish.load_rules(game["rules"])
    state = gofish.GameState.from_hands(
        game["hands"], game["pond"], rules=rules, dealer=game["dealer"]
    )
    for action in game["actions"]:
        state = state.apply(gofish.load_action(action))
    options = {"language": record["language"]}
    if "theme" in record:
        options["theme"] = Theme.from_dict(record["theme"])
    if "rank_names" in record:
        options["rank_names"] = {
            gofish.Rank.nth(int(rank)): word if isinstance(word, str) else tuple(word)
            for rank, word in record["rank_names"].items()
        }
    return state.view(record["seat"]), record["names"], options


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    names = {f"{m}:{k}": v for m in MODULES for k, v in interface(m).items()}
    write(folder / "names.json", names)
    write(folder / "games.json", {n: game_digests(n) for n in range(GAMES)})
    for name, episode in ENVIRONMENTS.items():
        write(folder / f"{name}.json", {n: episode(n) for n in range(EPISODES)})
    languages = json.loads((folder / "languages.json").read_bytes())
    write(
        folder / "stories.json",
        {
            name: [told_digest(fields, seed) for seed in range(24)]
            for name, fields in languages.items()
        },
    )
    resigned = [n for n in range(GAMES) if [*random_game(n, 24)][-1].resigned]
    for seed in {*range(14), *resigned[:6]}:
        *_, state = random_game(seed, 24)
        documents = {
            "game": state,
            "view": state.view(1),
            "public": state.public_view(),
        }
        for kind, value in list(documents.items())[: 1 if seed % 3 else 3]:
            path = folder / "saves" / f"{seed}.{kind}.json"
            path.write_text(gofish.dumps(value) + "\n", encoding="ascii")
