"""The learning environments keep their observations, actions and rewards."""

import random

import pytest
from helpers import load
from seeded import digest, is_dealt_as_recorded, new_table, pick, recorded

import gofish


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


@pytest.mark.parametrize(
    "seeds", [range(12), pytest.param(range(12, 60), marks=pytest.mark.slow)], ids=str
)
@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_an_environment_keeps_its_observations_actions_and_rewards(name, seeds):
    load(f"gofish.envs.{name}")
    digests = recorded(f"v0_2_0/{name}")
    for seed in seeds:
        if is_dealt_as_recorded(*new_table(seed)):
            assert ENVIRONMENTS[name](seed) == digests[seed], seed
