"""What an agent observes."""

import random

import numpy as np
import pytest
from env_helpers import masks, parts, play
from helpers import load
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gofish import SetupError, new_game
from gofish.testing import rule_sets


@settings(max_examples=settings().max_examples // 5)
@given(data=st.data(), players=st.integers(2, 10), seed=st.integers())
def test_any_game_is_the_librarys_own_and_stays_in_its_spaces(data, players, seed):
    rules = data.draw(rule_sets(num_players=players))
    state, rng = new_game(players, rules, seed=seed), random.Random(seed)
    assume(not state.is_over)
    env = load("gofish.envs.go_fish_v1").env(players, rules)
    env.reset(seed=seed)
    while not state.is_over and state.action_count < 50:
        seat, agent = state.current_player, env.agent_selection
        seen = env.observe(agent)
        assert agent == f"player_{seat}"
        assert env.observation_space(agent).contains(seen)
        assert env.state_space.contains(env.state())
        numbers = np.flatnonzero(seen["action_mask"])
        assert set(map(env.decode_action, numbers)) == set(state.legal_actions())

        told = parts(env, 0)
        held = np.array(
            [
                [sum(card.rank is rank for card in hand) for rank in rules.ranks]
                for hand in state.hands
            ]
        )
        assert (told["shown"] <= held).all()
        assert (
            rules.allow_lying or (held <= np.add(told["shown"], told["unseen"])).all()
        )

        number = rng.choice(numbers)
        state = state.apply(env.decode_action(number))
        env.step(number)
    assert all(env.terminations.values()) == state.is_over
    assert sum(env.rewards.values()) == pytest.approx(0)


def test_an_observation_lists_the_seats_from_the_observers_own(start):
    env = play(start("AA2", "A33", "2223", pond="3A"), "1A 22 1A")
    seen = parts(env, 1)
    del seen["lacking"]
    assert seen == {
        "hand": [0, 0, 2],
        "shown": [[0, 0, 0], [0, 0, 0], [2, 0, 0]],
        "unseen": [[0, 3, 3], [4, 0, 4], [4, 4, 4]],
        "books": [[0, 0, 0], [0, 0, 0], [0, 1, 0]],
        "hand sizes": [2, 1, 4],
        "behind": [1, 1, 0],
        "pond": 1,
        "fruitless asks": 0,
        "turn": [1, 0, 0],
        "seat asked": [0, 0, 0],
        "rank asked": [0, 0, 0],
        "denied": 0,
    }


def test_a_denial_is_remembered_until_the_player_draws(start):
    env = play(start("A", "2", pond="2AAA22"), "1A")
    assert parts(env, 0)["unseen"][1] == [0, 1]
    assert parts(play(env, "02 02"), 0)["unseen"][1] == [1, 2]


def test_a_lucky_draw_and_an_australian_ask_show_their_cards(start):
    env = play(start("AA", "22", pond="A22A", min_to_ask=2), "1A")
    assert parts(env, 0)["shown"] == [[3, 0], [0, 0]]


def test_an_ask_that_awaits_a_reply_is_observed(start):
    env = play(start("A2", "A", "2", pond="AA22", allow_lying=True), "22")
    exchange = ["turn", "seat asked", "rank asked", "denied"]
    assert [parts(env, 2)[part] for part in exchange] == [
        [0, 1, 0],
        [1, 0, 0],
        [0, 1],
        0,
    ]
    assert parts(play(env, "deny"), 2)["denied"] == 1


def test_a_negative_score_is_observed_as_a_distance_behind(start):
    env = start("A", "2", pond="2AAA22", allow_lying=True, lie_penalty=3)
    assert parts(play(env, "1A deny challenge"), 0)["behind"] == [3, 0]


def test_a_huge_penalty_stays_in_the_space(start):
    env = start("A", "2", pond="2AAA22", allow_lying=True, lie_penalty=10**30)
    behind = parts(play(env, "1A deny challenge"), 0)["behind"]
    assert behind == [pytest.approx(1e30), 0]


def test_fruitless_asks_are_counted_until_a_card_moves(start):
    env = play(start("AA2", "2233", "33AA2", stall_limit=None), "1A")
    assert parts(env, 0)["fruitless asks"] == 1
    assert parts(play(env, "02"), 0)["fruitless asks"] == 0
    env = play(start("AA22", "2233", "33AA", stall_limit=None), "1A 22 03 " * 50)
    assert parts(env, 0)["fruitless asks"] == 100


@pytest.mark.parametrize(
    ("lying", "moves"), [(False, "1A"), (True, "1A"), (True, "1A deny fish")]
)
def test_hidden_cards_change_no_observation_and_no_rendering(start, lying, moves):
    seen = []
    # Where lying is allowed, seat 1 denies an ace that it holds in one game only.
    for *hands, pond in [
        ("A2", "23", "33", "2AAA23"),
        ("A2", "A2" if lying else "22", "3A", "23332A" if lying else "2333AA"),
    ]:
        env = play(
            start(*hands, pond=pond, allow_lying=lying, render_mode="ansi"), moves
        )
        seen.append((parts(env, 0), masks(env)[0], env.render(), env.infos))
    assert seen[0] == seen[1]


def test_changing_an_observation_changes_no_later_one(start):
    env = start("A", "2", pond="AAA222")
    before = parts(env, 0), masks(env)
    for array in env.observe("player_0").values():
        array[:] = 9
    assert (parts(env, 0), masks(env)) == before


def test_an_unknown_agent_is_refused(start):
    with pytest.raises(SetupError, match="'player_0' to 'player_1', not 'player_2'"):
        start("AA", "AA").observe("player_2")
