"""The PettingZoo environment: its actions, rewards, seeds and rendering."""

import copy
import pickle

import numpy as np
import pytest
from env_helpers import OFTEN_OVER, masks, parts, play, puzzle
from helpers import ask

from gofish import (
    IllegalActionError,
    IllegalReason,
    Reply,
    Resign,
    RuleSet,
    SetupError,
    new_game,
)

# Actions


def test_asks_are_numbered_by_target_from_the_left_and_then_rank(start):
    env = start("A", "2", "A2", pond="AA22", dealer=0)
    assert [env.decode_action(n) for n in range(4)] == [
        ask(move) for move in ("2A", "22", "0A", "02")
    ]
    assert masks(env) == [[0, 0, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]


def test_replies_follow_the_asks_and_the_player_asked_is_selected(start):
    env = play(start("AA", "A", pond="A", allow_lying=True), "1A")
    assert [env.decode_action(n) for n in range(1, 5)] == list(Reply)
    assert (env.agent_selection, masks(env)[1]) == ("player_1", [0, 1, 1, 0, 0])
    play(env, "deny")
    assert (env.agent_selection, masks(env)[0]) == ("player_0", [0, 0, 0, 1, 1])


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (1, IllegalReason.RANK_NOT_HELD),
        *((bad, IllegalReason.NOT_AN_ACTION) for bad in (-1, 2, None, 0.0, ask("1A"))),
    ],
)
def test_the_bare_environment_refuses_an_illegal_action(start, action, reason):
    env = start("A", "2", pond="AAA222")
    before = parts(env, 0), masks(env)
    with pytest.raises(IllegalActionError) as caught:
        env.step(action)
    assert caught.value.reason is reason
    assert (parts(env, 0), masks(env)) == before


def test_only_a_legal_action_is_encoded(start):
    with pytest.raises(IllegalActionError, match="cannot ask themselves"):
        start("AA", "AA").encode_action(ask("0A"))


def test_in_the_wrappers_an_illegal_action_ends_the_game_at_a_cost(
    go_fish_v1,
):
    env = go_fish_v1.env(3)
    env.reset(seed=1)
    env.step(masks(env)[0].index(0))
    assert not np.any(masks(env))
    assert finish(env, illegal=True) == [-1, 0, 0]
    env.reset(seed=1)
    assert any(masks(env)[0])


@pytest.mark.parametrize("action", [Resign(0), "deny", None])
def test_only_asks_and_replies_have_numbers(start, action):
    env = play(start("AA", "A", pond="A", allow_lying=True, allow_resigning=True), "1A")
    with pytest.raises(IllegalActionError) as caught:
        env.encode_action(action)
    assert caught.value.reason is IllegalReason.NOT_AN_ACTION


def test_a_player_whose_only_reply_is_to_deny_is_selected_too(start):
    env = play(start("A", "2", pond="AAA222", allow_lying=True), "1A")
    assert (env.agent_selection, masks(env)[1]) == ("player_1", [0, 0, 0, 1, 0, 0])


# Calls out of order


@pytest.mark.parametrize(
    "call",
    [
        lambda env: env.view("player_0"),
        lambda env: env.unwrapped.observe("player_0"),
        lambda env: env.unwrapped.step(0),
        lambda env: env.unwrapped.render(),
        lambda env: env.encode_action(ask("1A")),
    ],
)
def test_there_is_no_game_before_the_first_reset(go_fish_v1, call):
    with pytest.raises(SetupError, match=r"call reset\(\) first"):
        call(go_fish_v1.env(render_mode="ansi"))


def test_the_wrappers_keep_their_order_and_their_name(go_fish_v1):
    env = go_fish_v1.env()
    with pytest.raises(AttributeError, match="cannot be accessed before reset"):
        _ = env.agent_selection
    assert str(env) == "go_fish_v1"
    assert hasattr(type(env), "agents")


def test_numbers_can_be_decoded_before_the_first_reset(go_fish_v1):
    assert go_fish_v1.env().decode_action(1) == ask("12")


@pytest.mark.parametrize("action", [None, 0])
def test_a_step_after_every_agents_last_is_refused(start, action):
    env = play(start("AA", "AA"), "1A")
    finish(env)
    with pytest.raises(IllegalActionError, match=r"call reset\(\)") as caught:
        env.step(action)
    assert caught.value.reason is IllegalReason.GAME_OVER


# Rewards


def finish(env, illegal=False):
    """Take the last step of each agent, and return the rewards that they saw."""
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        assert terminated
        assert truncated == illegal
        env.step(None)
    assert not np.any(masks(env))
    return [rewards[agent] for agent in env.possible_agents]


@pytest.mark.parametrize(
    ("hands", "moves", "rewards"),
    [
        (["AA22", "AA22"], "1A 12", [1, -1]),
        (["AA22", "AA", "22"], "1A 22", [1, -0.5, -0.5]),
        (["AA", "2222", "AA"], "2A", [0.25, 0.25, -0.5]),
        (["AA", "AA2222"], "1A", [0, 0]),
    ],
)
def test_the_reward_is_a_share_of_the_win_and_adds_up_to_zero(
    start, hands, moves, rewards
):
    assert finish(play(start(*hands), moves)) == rewards


def test_every_agent_is_told_the_final_scores(start):
    env = play(start("AA22", "AA", "22"), "1A")
    assert list(env.infos.values()) == [{}] * 3
    assert list(play(env, "22").infos.values()) == [{"scores": (2, 0, 0)}] * 3


def test_a_book_earns_nothing_until_the_end(start):
    assert set(play(start("AA22", "AA22"), "1A").rewards.values()) == {0}


# Seeds and deals


def first_views(env, seeds):
    views = []
    for seed in seeds:
        env.reset(seed=seed)
        views.append(env.view("player_0"))
    return views


def test_a_seed_gives_the_deal_that_new_game_does(go_fish_v1):
    assert first_views(go_fish_v1.env(), [np.int64(7)]) == [new_game(2, seed=7).view(0)]


def test_a_seed_fixes_the_different_deals_of_the_resets_after_it(go_fish_v1):
    env = go_fish_v1.env()
    views = first_views(env, [0, None, None])
    assert first_views(env, [0, None, None]) == views
    assert len({*views, *first_views(env, [1, None, None])}) == 6


def test_environments_that_were_never_seeded_deal_differently(go_fish_v1):
    first, second = (first_views(go_fish_v1.env(), [None, None]) for _ in range(2))
    assert len({*first, *second}) == 4


def test_a_bad_seed_is_refused_and_the_game_is_kept(go_fish_v1):
    env = go_fish_v1.env()
    [view] = first_views(env, [1])
    with pytest.raises(SetupError, match="seed must be a whole number"):
        env.reset(seed="one")
    assert env.view("player_0") == view


def test_a_game_that_is_over_at_the_deal_is_dealt_again(go_fish_v1):
    seeds = [seed for seed in range(20) if new_game(2, OFTEN_OVER, seed=seed).is_over]
    views = first_views(go_fish_v1.env(2, OFTEN_OVER), seeds)
    assert {view.is_over for view in views} == {False}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((2, RuleSet(num_ranks=1, hand_size=2, game_end="pond_empty")), "had a choice"),
        ((1,), "num_players must be"),
        ((7,), "needs a hand_size"),
        ((2, "pairs"), "rules must be a RuleSet"),
        ((2, RuleSet(), "rgb_array"), "render_mode must be"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(go_fish_v1, arguments, message):
    with pytest.raises(SetupError, match=message):
        go_fish_v1.env(*arguments)


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
def test_a_copy_plays_on_without_touching_the_original(go_fish_v1, clone, seed):
    env = go_fish_v1.env(3)
    env.reset(seed=seed)
    before, twin, move = parts(env, 0), clone(env), masks(env)[0].index(1)
    twin.step(move)
    assert parts(env, 0) == before
    env.step(move)
    assert parts(env, 0) == parts(twin, 0) != before


# Rendering


def test_ansi_rendering_returns_the_last_events_and_the_table(start, capsys):
    env = play(start("A", "2", pond="2AAA22", render_mode="ansi"), "1A")
    text = env.render()
    assert text.startswith("Seat 0 asks seat 1 for aces.\n")
    assert text.endswith(
        str(puzzle("A", "2", pond="2AAA22").apply(ask("1A")).public_view())
    )
    assert not capsys.readouterr().out


def test_human_rendering_prints_after_the_deal_and_each_action(start, capsys):
    env = start("A", "2", pond="2AAA22", render_mode="ansi")
    expected = f"{env.render()}\n\n{play(env, '1A').render()}\n\n"
    play(start("A", "2", pond="2AAA22", render_mode="human"), "1A")
    assert capsys.readouterr().out == expected


def test_rendering_without_a_mode_warns(start):
    with pytest.warns(UserWarning, match="render_mode"):
        assert start("AA", "AA").render() is None
