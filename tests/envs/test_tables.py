"""PettingZoo's own tests, and the environment at every kind of table."""

import numpy as np
import pytest
from env_helpers import TABLES, masks, parts, play, puzzle
from helpers import SUMS, act, ask, load

from gofish import RuleSet, SetupError, bots, new_game
from gofish.referee import DrawCards, Intervention

go_fish_v1 = load("gofish.envs.go_fish_v1")
conformance = load("pettingzoo.test")
state_tests = load("pettingzoo.test.state_test")

LARGEST = RuleSet(num_ranks=50, num_suits=8, book_size=8, ask_for="card", deal_all=True)


def at(state):
    env = go_fish_v1.env(state.num_players, state.rules)
    env.reset(options={"state": state})
    return env


# It expects dictionaries and empty masks only of PettingZoo's own environments.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_it_passes_pettingzoos_api_and_seed_tests(table):
    env = go_fish_v1.env(*table)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    conformance.api_test(env, num_cycles=20)
    conformance.seed_test(lambda: go_fish_v1.env(*table), num_cycles=5)


def test_it_passes_pettingzoos_render_test():
    conformance.render_test(go_fish_v1.env)


def test_it_passes_pettingzoos_state_tests():
    state_tests.test_state_space(go_fish_v1.env())
    state_tests.test_state(go_fish_v1.env(), num_cycles=10)


def test_it_holds_the_largest_table():
    env = at(new_game(10, LARGEST, seed=1))
    assert env.action_space("player_0").n == 9 * 400
    assert env.observation_space("player_0").contains(env.observe("player_0"))
    assert parts(env, 0)["hand sizes"] == [40] * 10


def test_counts_that_do_not_fit_a_byte_are_observed():
    rules = RuleSet(num_ranks=50, num_suits=8, book_size=8, allow_referee=True)
    state = new_game(2, rules, seed=1).apply(Intervention(DrawCards(0, 300)))
    assert parts(at(state), 0)["unseen"] == [[307] * 50, [7] * 50]
    assert parts(at(new_game(2, rules, seed=1)), 0)["pond"] == 386


def test_in_make_ten_a_hand_can_hold_a_whole_rank_and_asks_for_its_partner():
    env = at(puzzle("AAAA", "33322", pond="322", **SUMS))
    assert (parts(env, 0)["hand"], masks(env)[0]) == ([4, 0, 0], [0, 0, 1])
    seen = parts(play(env, "13 13 13"), 0)
    assert (seen["hand"], seen["books"]) == ([1, 0, 0], [[3, 0, 0], [0, 1, 0]])
    assert env.observation_space("player_0").contains(env.observe("player_0"))


def test_two_packs_can_give_two_books_of_a_rank():
    env = at(puzzle("AAAAAAA2", "A2", pond="222222", num_suits=8))
    assert parts(play(env, "1A"), 0)["books"] == [[2, 0], [0, 0]]


def test_named_cards_are_numbered_by_target_rank_and_suit():
    env = at(puzzle("A2", "A", "A2", pond="A22", ask_for="card"))
    moves = [ask(move) for move in ("1AC", "1AD", "12C", "2AC")]
    assert [env.decode_action(n) for n in (0, 1, 4, 8)] == moves
    assert masks(env)[0] == [0, 1, 1, 1] * 4


def test_it_remembers_who_has_and_who_lacks_a_named_card():
    env = play(at(puzzle("A", "A2", pond="222AA", ask_for="card")), "1AD 1AH")
    seen = parts(env, 1)
    assert seen["cards"] == [0, 0, 0, 0, 1, 0, 0, 0]
    assert seen["cards shown"] == [[0] * 8, [0, 1, 0, 0, 0, 0, 0, 0]]
    assert seen["lacking"] == [[0, 0, 1, 0, 0, 0, 0, 0], [0] * 8]


def test_it_observes_the_suit_asked_for_and_the_asks_that_got_nowhere():
    env = at(puzzle("A", "AA", pond="A", ask_for="card", allow_lying=True))
    assert parts(play(env, "1AH"), 1)["suit asked"] == [0, 0, 1, 0]
    assert parts(play(env, "give"), 1)["idle asks"] == 1


def test_the_state_is_seat_0s_observation_then_every_hand_and_the_pond():
    env = at(puzzle("AA2", "A22", pond="2A"))
    seen, piles = np.split(env.state(), [-6])
    assert seen.tolist() == env.observe("player_0")["observation"].tolist()
    assert (4 * piles).tolist() == [2, 1, 1, 2, 1, 1]


def test_there_is_no_state_before_the_first_reset():
    with pytest.raises(SetupError, match=r"call reset\(\) first"):
        go_fish_v1.raw_env().state()


def test_a_reset_plays_on_from_a_game_with_its_past():
    state = puzzle("A2", "A2", "A2", pond="A2", allow_resigning=True)
    state = act(state, "1A -0")
    env = at(state)
    assert (env.agent_selection, env.view("player_1")) == ("player_1", state.view(1))
    assert parts(env, 1)["resigned"] == [0, 0, 1]
    assert parts(env, 0)["shown"][0] == [2, 0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"state": new_game(3)}, "has num_players=3, but must have 2"),
        ({"state": new_game(2, RuleSet.pairs())}, "has book_size=2, but must have 4"),
        ({"state": new_game(2).view(0)}, "must be a GameState"),
        ({"state": bots.play(new_game(2), [bots.by_name("random")] * 2)}, "is over"),
        (new_game(2), "options must be a dict"),
    ],
)
def test_a_game_that_does_not_fit_is_refused_and_the_old_one_kept(options, message):
    env = at(state := new_game(2, seed=1))
    with pytest.raises(SetupError, match=message):
        env.reset(options=options)
    assert env.view("player_0") == state.view(0)
