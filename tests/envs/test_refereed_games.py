"""An environment that is given a refereed game plays on, or refuses clearly."""

import random

import pytest
from env_helpers import parts, puzzle
from helpers import cards, load, random_intervention
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gofish import IllegalActionError, RuleSet, SetupError, bots, new_game
from gofish.envs.solo import GoFishEnv
from gofish.referee import AddPoints, DrawCards, EndGame, Intervention, ReturnCards
from gofish.testing import rule_sets

go_fish_v1 = load("gofish.envs.go_fish_v1")
START = puzzle("A2", "A2", pond="AA22", allow_referee=True)


def at(state):
    env = go_fish_v1.env(state.num_players, state.rules, "ansi")
    env.reset(options={"state": state})
    return env


def check_spaces(env):
    assert env.state_space.contains(env.state())
    for agent in env.possible_agents:
        assert env.observation_space(agent).contains(env.observe(agent))


@settings(max_examples=settings().max_examples // 3)
@given(data=st.data(), players=st.integers(2, 5), seed=st.integers(0, 2**32))
def test_any_refereed_game_plays_on_inside_the_spaces(data, players, seed):
    rules = data.draw(rule_sets(num_players=players, allow_referee=True))
    state, rng = new_game(players, rules, seed=seed), random.Random(seed)
    assume(rules.allow_referee and not state.is_over)
    env = at(state)
    for _ in range(30):
        intervenes = state.pending_ask is None and rng.random() < 0.6
        if intervenes:
            move = random_intervention(state, rng)
        else:
            move = rng.choice(state.legal_actions())
        if (after := state.apply(move)).is_over:
            continue
        if intervenes:
            env.reset(options={"state": after})
        else:
            env.step(env.encode_action(move))
        state = after
        check_spaces(env)
        assert env.view("player_0") == state.view(0)
    assert env.render()


def test_cards_that_are_returned_and_drawn_for_ever_stay_inside_the_spaces():
    state = puzzle("A2", "A2", "A2", pond="A2", allow_referee=True)
    for _ in range(50):
        unwanted = ReturnCards(0, state.hands[0])
        state = state.apply(Intervention(unwanted, DrawCards(0, 2)))
    check_spaces(env := at(state))
    assert parts(env, 1)["shown"][2] == [1, 1]  # Everyone saw them go into the pond.


@pytest.mark.parametrize(("points", "behind"), [(1000, [2, 0]), (-1000, [0, 2])])
def test_a_lead_from_the_referee_is_observed_up_to_the_scale(points, behind):
    env = at(START.apply(Intervention(AddPoints(1, points))))
    check_spaces(env)
    assert parts(env, 0)["behind"] == behind


@pytest.mark.parametrize("points", [1000, -1000])
def test_the_referees_points_decide_a_lone_learners_reward(points):
    swap = ReturnCards(0, cards("AC")), DrawCards(0)
    state = START.apply(Intervention(*swap, AddPoints(0, points), note="A gift"))
    env = GoFishEnv(["expert"], state.rules, "ansi")
    observation, _ = env.reset(seed=1, options={"state": state})
    assert "A gift" in env.render()
    over = False
    while not over:
        assert env.observation_space.contains(observation)
        observation, reward, over, _, _ = env.step(env.action_masks().argmax())
    assert reward == points / 1000


def test_an_agent_cannot_intervene():
    env = at(START)
    with pytest.raises(IllegalActionError, match="intervening have no number"):
        env.encode_action(Intervention(AddPoints(0, 1)))


@pytest.mark.parametrize(
    ("rules", "state", "message"),
    [
        (RuleSet(num_ranks=2, hand_size=1), START, "has allow_referee=True, but must"),
        (START.rules, START.apply(Intervention(EndGame())), "is over"),
    ],
)
def test_a_refereed_game_that_does_not_fit_is_refused(rules, state, message):
    for env in go_fish_v1.env(2, rules), GoFishEnv(["random"], rules):
        with pytest.raises(SetupError, match=message):
            env.reset(options={"state": state})


def test_openspiel_takes_the_rule_but_cannot_follow_an_intervention():
    open_spiel, pyspiel = load("gofish.envs.open_spiel"), load("pyspiel")
    rules = RuleSet(num_ranks=3, hand_size=2, allow_referee=True)
    game = open_spiel.game(2, rules)
    name = "python_gofish(num_ranks=3,hand_size=2,allow_referee=True)"
    assert pyspiel.load_game(name) == game
    policy = load("open_spiel.python.policy").UniformRandomPolicy(game)
    guests, start = [open_spiel.as_bot(game, policy)] * 2, new_game(2, rules, seed=1)
    assert bots.play(start, guests, seed=1).is_over
    with pytest.raises(SetupError, match="the referee intervened"):
        bots.play(start.apply(Intervention(AddPoints(0, 1))), guests, seed=1)
