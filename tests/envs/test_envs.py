"""The PettingZoo environment."""

import copy
import pickle
import random

import numpy as np
import pytest
from helpers import ask, deal, load
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gofish import (
    IllegalActionError,
    IllegalReason,
    Reply,
    RuleSet,
    SetupError,
    new_game,
)
from gofish.testing import rule_sets

go_fish_v0 = load("gofish.envs.go_fish_v0")
conformance = load("pettingzoo.test")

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
}


@pytest.fixture
def start(monkeypatch):
    """Return a function like `deal` that gives a bare environment."""

    def start(*hands, render_mode=None, **rules):
        state = deal(*hands, **rules)
        monkeypatch.setattr(go_fish_v0, "new_game", lambda *_, seed: state)
        env = go_fish_v0.raw_env(state.num_players, state.rules, render_mode)
        env.reset()
        return env

    return start


def play(env, moves):
    for move in moves.split():
        env.step(env.encode_action(ask(move) if move[0].isdigit() else Reply(move)))
    return env


def parts(env, seat):
    """Split an observation as the manual's table does."""
    view = env.view(f"player_{seat}")
    n, r = view.num_players, view.rules.num_ranks
    shapes = {
        "hand": (r,),
        "shown": (n, r),
        "unseen": (n, r),
        "books": (n, r),
        "hand sizes": (n,),
        "behind": (n,),
        "pond": (),
        "fruitless asks": (),
        "turn": (n,),
        "seat asked": (n,),
        "rank asked": (r,),
        "denied": (),
    }
    row, found = env.observe(f"player_{seat}")["observation"], {}
    for name, shape in shapes.items():
        part, row = np.split(row, [int(np.prod(shape))])
        found[name] = part.reshape(shape).tolist()
    assert not row.size
    return found


def masks(env):
    return [env.observe(agent)["action_mask"].tolist() for agent in env.possible_agents]


def first_views(env, seeds):
    views = []
    for seed in seeds:
        env.reset(seed=seed)
        views.append(env.view("player_0"))
    return views


# PettingZoo's own tests


# It expects an empty mask, for an agent that is done, only of its own environments.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("table", TABLES)
def test_it_passes_pettingzoos_api_test(table):
    env = go_fish_v0.env(*TABLES[table])
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    conformance.api_test(env)


@pytest.mark.parametrize("table", TABLES)
def test_it_passes_pettingzoos_seed_test(table):
    conformance.seed_test(lambda: go_fish_v0.env(*TABLES[table]), num_cycles=20)


def test_it_passes_pettingzoos_render_test():
    conformance.render_test(go_fish_v0.env)


# Any rules


@settings(max_examples=settings().max_examples // 4)
@given(data=st.data(), players=st.integers(2, 10), seed=st.integers())
def test_any_game_is_the_librarys_own_and_stays_in_its_spaces(data, players, seed):
    rules = data.draw(rule_sets(num_players=players))
    state, rng = new_game(players, rules, seed=seed), random.Random(seed)
    assume(not state.is_over)
    env = go_fish_v0.env(players, rules)
    env.reset(seed=seed)
    while not state.is_over and state.action_count < 150:
        seat, agent = state.current_player, env.agent_selection
        seen = env.observe(agent)
        assert agent == f"player_{seat}"
        assert env.observation_space(agent).contains(seen)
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


# Observations


def test_an_observation_lists_the_seats_from_the_observers_own(start):
    env = play(start("AA2", "A33", "2223", pond="3A"), "1A 22 1A")
    assert parts(env, 1) == {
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


@pytest.mark.parametrize(("penalty", "behind"), [(3, 3), (10**30, 127)])
def test_a_negative_score_is_observed_as_a_distance_behind(start, penalty, behind):
    env = start("A", "2", pond="2AAA22", allow_lying=True, lie_penalty=penalty)
    assert parts(play(env, "1A deny challenge"), 0)["behind"] == [behind, 0]


def test_fruitless_asks_are_counted_until_a_card_moves(start):
    env = play(start("AA2", "2233", "33AA2", stall_limit=None), "1A")
    assert parts(env, 0)["fruitless asks"] == 1
    assert parts(play(env, "02"), 0)["fruitless asks"] == 0
    env = play(start("AA22", "2233", "33AA", stall_limit=None), "1A 22 03 " * 50)
    assert parts(env, 0)["fruitless asks"] == 127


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


def test_in_the_wrappers_an_illegal_action_ends_the_game_and_costs_its_sender():
    env = go_fish_v0.env(3)
    env.reset(seed=1)
    env.step(masks(env)[0].index(0))
    assert not np.any(masks(env))
    assert finish(env) == [-1, 0, 0]
    env.reset(seed=1)
    assert any(masks(env)[0])


# Rewards


def finish(env):
    """Take the last step of each agent, and return the rewards that they saw."""
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last()
        assert terminated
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


def test_a_book_earns_nothing_until_the_end(start):
    assert set(play(start("AA22", "AA22"), "1A").rewards.values()) == {0}


# Seeds and deals


def test_a_seed_gives_the_deal_that_new_game_does():
    assert first_views(go_fish_v0.env(), [np.int64(7)]) == [new_game(2, seed=7).view(0)]


def test_a_seed_fixes_the_different_deals_of_the_resets_after_it():
    env = go_fish_v0.env()
    views = first_views(env, [0, None, None])
    assert first_views(env, [0, None, None]) == views
    assert len({*views, *first_views(env, [1, None, None])}) == 6


def test_environments_that_were_never_seeded_deal_differently():
    first, second = (first_views(go_fish_v0.env(), [None, None]) for _ in range(2))
    assert len({*first, *second}) == 4


def test_a_bad_seed_is_refused_and_the_game_is_kept():
    env = go_fish_v0.env()
    [view] = first_views(env, [1])
    with pytest.raises(SetupError, match="seed must be a whole number"):
        env.reset(seed="one")
    assert env.view("player_0") == view


def test_a_game_that_is_over_at_the_deal_is_dealt_again():
    seeds = [seed for seed in range(20) if new_game(2, OFTEN_OVER, seed=seed).is_over]
    views = first_views(go_fish_v0.env(2, OFTEN_OVER), seeds)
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
def test_a_table_that_cannot_be_played_is_refused_at_once(arguments, message):
    with pytest.raises(SetupError, match=message):
        go_fish_v0.env(*arguments)


@pytest.mark.parametrize("seed", [None, 1])
@pytest.mark.parametrize(
    "clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)
def test_a_copy_plays_on_without_touching_the_original(clone, seed):
    env = go_fish_v0.env(3)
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
        str(deal("A", "2", pond="2AAA22").apply(ask("1A")).public_view())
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
