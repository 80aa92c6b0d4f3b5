"""The Gymnasium environment."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from env_helpers import OFTEN_OVER, TABLES, puzzle
from gymnasium.utils.env_checker import check_env
from helpers import ask, load

from gofish import IllegalActionError, IllegalReason, Resign, RuleSet, SetupError, bots
from gofish.envs.solo import GoFishEnv

ID = "gofish/GoFish-v0"


def first(view, rng):
    return view.legal_actions()[0]


def at(state, opponent=first, **arguments):
    env = GoFishEnv([opponent] * (state.num_players - 1), state.rules, **arguments)
    env.reset(options={"state": state})
    return env


def episode(env, seed):
    env.reset(seed=seed)
    over = False
    while not over:
        _, reward, over, truncated, _ = env.step(env.action_masks().argmax())
        assert not truncated
        assert over or reward == 0
    return reward, env.view()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("table", TABLES)
def test_it_passes_gymnasiums_check_env(table):
    players, rules = TABLES[table]
    env = gymnasium.make(ID, opponents=["casual"] * (players - 1), rules=rules)
    check_env(env.unwrapped)


@pytest.mark.slow
def test_both_vector_environments_play_the_same_episodes():
    results = []
    for mode, extra in [("sync", {}), ("async", {"context": "spawn"})]:
        rules = RuleSet(num_ranks=3, hand_size=2)
        envs = gymnasium.make_vec(ID, 2, mode, extra, rules=rules)
        try:
            _, info = envs.reset(seed=1)
            rewards = []
            for _ in range(40):
                masks = np.stack(envs.call("action_masks"))
                assert (masks == info["action_mask"]).all()
                _, reward, _, _, info = envs.step(masks.argmax(axis=1))
                assert not info["illegal"].any()
                rewards += reward.tolist()
        finally:
            envs.close()
        results.append(rewards)
    assert results[0] == results[1]
    assert set(results[0]) == {-1, 0, 1}


def test_the_mask_is_found_through_wrappers_as_sb3_contrib_looks_for_it():
    env = gymnasium.make(ID)
    _, info = env.reset(seed=1)
    mask = env.get_wrapper_attr("action_masks")()
    assert (mask.dtype, mask.shape) == (bool, (env.action_space.n,))
    assert mask[env.action_space.sample(info["action_mask"])]
    legal = map(env.unwrapped.decode_action, np.flatnonzero(mask))
    assert tuple(legal) == env.unwrapped.view().legal_actions()


def test_it_observes_what_go_fish_v1_does():
    state = puzzle("A2", "A2", "A", pond="A22", ask_for="card")
    table = load("gofish.envs.go_fish_v1").env(3, state.rules)
    table.reset(options={"state": state})
    observation, _ = at(state).reset(options={"state": state})
    assert observation.tolist() == table.observe("player_0")["observation"].tolist()


@pytest.mark.parametrize(
    ("hands", "move", "reward"),
    [
        (["AA", "AA"], "1A", 1),
        (["AA", "AA2222"], "1A", 0),
        (["A", "2233", "AAA2233"], "1A", -0.5),
    ],
)
def test_the_reward_comes_when_the_game_ends_whoever_ends_it(hands, move, reward):
    env = at(puzzle(*hands), bots.by_name("memory"))
    over = False
    while not over:
        _, found, over, _, info = env.step(env.encode_action(ask(move)))
        assert ("scores" in info) == over
    assert (found, info["scores"]) == (reward, env.view().scores)


def test_an_opponent_cannot_resign():
    state = puzzle("A", "2", pond="2AAA22", allow_resigning=True)
    env = at(state, lambda view, rng: Resign(view.player))
    with pytest.raises(IllegalActionError, match="resigning"):
        env.step(0)


def test_a_seed_fixes_the_deals_and_the_bots_and_every_seat_deals():
    env = GoFishEnv(["random", "casual"], RuleSet(num_ranks=4, hand_size=3))
    games = [episode(env, seed) for seed in [1] + [None] * 11]
    assert games == [episode(env, seed) for seed in [1] + [None] * 11]
    assert len(set(games)) == 12
    assert {view.dealer for _, view in games} == {0, 1, 2}


def test_a_game_that_ends_before_the_learners_first_move_is_dealt_again():
    env = GoFishEnv(["memory"], OFTEN_OVER)
    assert all(env.reset(seed=seed)[1]["action_mask"].any() for seed in range(30))


def test_a_game_that_the_bots_always_finish_is_refused():
    with pytest.raises(SetupError, match="ended before the learner had a choice"):
        at(puzzle("AA", "AA", dealer=0))


def test_a_masked_action_forfeits_the_episode():
    env = at(puzzle("A", "2", pond="AAA222"))
    _, reward, terminated, truncated, info = env.step(1)
    assert (reward, terminated, truncated, info["illegal"]) == (-1, True, False, True)
    assert not env.action_masks().any()
    assert not env.reset(options={"state": puzzle("A", "2", pond="AAA222")})[1][
        "illegal"
    ]


@pytest.mark.parametrize("last", [0, 1])
def test_a_step_after_the_end_is_refused(last):
    env = at(puzzle("AA", "AA2222"))
    env.step(last)
    with pytest.raises(IllegalActionError, match=r"call reset\(\)") as caught:
        env.step(0)
    assert caught.value.reason is IllegalReason.GAME_OVER


@pytest.mark.parametrize("action", [-1, 2, None, 0.0, 0])
def test_a_bad_number_or_a_bad_opponent_changes_nothing(action):
    state = puzzle("A", "2", pond="2AAA22")
    env = at(state, lambda view, rng: ask("1A"))
    with pytest.raises(IllegalActionError):
        env.step(action)
    assert env.view() == state.view(0)


@pytest.mark.parametrize("method", ["view", "action_masks", "render"])
def test_there_is_no_game_before_the_first_reset(method):
    with pytest.raises(SetupError, match=r"call reset\(\) first"):
        getattr(GoFishEnv(), method)()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opponents": "memory"}, "must be a list of 1 to 9"),
        ({"opponents": first}, "must be a list of 1 to 9"),
        ({"opponents": []}, "must be a list of 1 to 9"),
        ({"opponents": ["memroy"]}, "no bot named 'memroy'"),
        ({"opponents": ["memory", None]}, r"opponents\[1\] must be a function"),
        ({"rules": "pairs"}, "rules must be a RuleSet"),
        ({"render_mode": "rgb_array"}, "render_mode must be"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_at_once(arguments, message):
    with pytest.raises(SetupError, match=message):
        GoFishEnv(**arguments)


@pytest.mark.filterwarnings("ignore:.*render_mode='rgb_array'")
@pytest.mark.parametrize("kind", [TypeError, SetupError])
def test_asking_for_pictures_raises_what_stable_baselines3_catches(kind):
    with pytest.raises(kind, match="render_mode must be"):
        gymnasium.make(ID, render_mode="rgb_array")


def test_a_vector_environment_has_an_empty_mask_and_ignores_the_action_at_an_end():
    envs = gymnasium.make_vec(ID, 1, "sync", rules=RuleSet(num_ranks=3, hand_size=2))
    (_, info), over = envs.reset(seed=1), False
    while not over:
        _, _, [over], _, info = envs.step(info["action_mask"].argmax(axis=1))
    assert not info["action_mask"].any()
    _, [reward], [over], _, info = envs.step([0])
    assert (reward, over, info["action_mask"].any()) == (0, False, True)


@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
def test_a_copy_plays_on_as_the_original_does(clone):
    env = GoFishEnv(["random"])
    env.reset(seed=1)
    twin = clone(env)
    for each in (twin, env):
        for _ in range(5):
            each.step(each.action_masks().argmax())
    assert twin.view() == env.view()


def test_rendering_tells_all_since_the_learners_last_move(capsys):
    state = puzzle("A", "2", pond="3A22AA2333")
    env = at(state, render_mode="ansi")
    dealt = env.render()
    env.step(0)
    text = env.render()
    assert text.startswith("You ask seat 1 for aces.\n")
    assert "Seat 1 asks you for twos.\n" in text
    assert text.endswith(str(env.view()))
    assert not capsys.readouterr().out
    at(state, render_mode="human").step(0)
    assert capsys.readouterr().out == f"{dealt}\n\n{text}\n\n"
