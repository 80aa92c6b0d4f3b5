"""The OpenSpiel game: its tree is the engine's, and it shows no hidden card."""

import copy
import itertools
import pickle
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from env_helpers import TABLES
from helpers import load
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import (
    GameState,
    IllegalActionError,
    RulesError,
    RuleSet,
    SetupError,
    new_game,
)
from gofish._game.state import deal_of
from gofish.testing import rule_sets

pyspiel = pytest.importorskip("pyspiel", reason="open-spiel has few wheels")
observation = load("open_spiel.python.observation")
open_spiel = load("gofish.envs.open_spiel")

TWO_RANKS = RuleSet(num_ranks=2, hand_size=2)
SMALL = {
    "plain": RuleSet(num_ranks=3, num_suits=2, book_size=2, hand_size=1),
    "refill": RuleSet(num_ranks=2, book_size=2, hand_size=2, empty_hand="refill"),
    "sums": replace(RuleSet.sums(4), num_suits=2, hand_size=1),
    "two books of a rank": RuleSet(num_ranks=1, num_suits=6, book_size=3, hand_size=2),
    "all dealt to two": RuleSet(num_ranks=3, num_suits=2, book_size=2, deal_all=True),
    "one card": RuleSet(
        num_ranks=2, hand_size=3, ask_for="one_of_rank", game_end="pond_empty"
    ),
    "named": RuleSet(
        num_ranks=2, num_suits=2, book_size=2, hand_size=1, ask_for="card"
    ),
    "lying": RuleSet(
        num_ranks=2,
        num_suits=2,
        book_size=2,
        hand_size=1,
        allow_lying=True,
        stall_limit=1,
    ),
}


def after(rules, *history, players=2):
    state = open_spiel.game(players, rules).new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def walk(state, chance=1.0):
    """Yield every state of a tree, with its chance under uniformly random play."""
    yield state, chance
    actions = state.legal_actions()
    odds = dict(state.chance_outcomes()) if state.is_chance_node() else {}
    for action in actions:
        yield from walk(
            state.child(action), chance * odds.get(action, 1 / len(actions))
        )


def seen(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
    )


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_it_passes_openspiels_random_sim_test(table):
    game = open_spiel.game(*TABLES[table])
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@settings(max_examples=settings().max_examples // 3)
@given(data=st.data(), players=st.integers(2, 10), seed=st.integers(0))
def test_any_game_is_the_librarys_own(data, players, seed):
    rules = data.draw(rule_sets(num_players=players))
    ours, rng = new_game(players, rules, seed=seed), random.Random(seed)
    game = open_spiel.game(players, rules)
    assert pyspiel.load_game(str(game)).tree.rules == rules

    deal = deal_of(ours)
    dealt = filter(None, itertools.chain(*itertools.zip_longest(*deal.hands)))
    deck = iter(game.tree.deck.in_order([*dealt, *deal.pond]))
    theirs = game.new_initial_state()
    while True:
        while theirs.is_chance_node():
            card = next(deck)
            name = card if rules.ask_for == "card" else card.rank
            theirs.apply_action(theirs.string_to_action(f"Deal {name}"))
        drawn = sum(step.player < 0 for step in theirs.full_history())
        assert drawn == len(rules.deck) - ours.pond_size
        seat = rng.randrange(players)
        assert (
            theirs.information_state_string(seat) == ours.view(seat).information_state()
        )
        if ours.is_over or ours.action_count == 30:
            break
        assert theirs.current_player() == ours.current_player
        assert len(theirs.legal_actions()) == len(ours.legal_actions())
        number = rng.choice(theirs.legal_actions())
        ours = ours.apply(game.tree.numbering.decode(ours.current_player, number))
        theirs.apply_action(number)
    assert theirs.is_terminal() == ours.is_over
    if ours.is_over:
        returns = np.array(theirs.returns())
        assert tuple(np.flatnonzero(returns == returns.max())) == ours.winners

    twin = theirs.resample_from_infostate(seat, rng.random)
    assert seen(twin, seat) == seen(theirs, seat)
    assert twin.current_player() == theirs.current_player()


@pytest.mark.parametrize("rules", SMALL.values(), ids=SMALL)
def test_the_tree_has_perfect_recall_and_shows_nothing_hidden(rules):
    """An information state fixes the observation, the actions and its own past."""
    known, game = {}, open_spiel.game(2, rules)

    def check(state, pasts, moves):
        for seat in range(2):
            key, *observed = seen(state, seat)
            facts = observed, state.current_player(), pasts[seat]
            legal = state.is_player_node() and state.legal_actions(seat)
            assert known.setdefault(key, (facts, legal)) == (facts, legal)
        assert moves <= game.max_game_length()
        for action in state.legal_actions():
            new = list(pasts)
            if (seat := state.current_player()) >= 0:
                new[seat] += (state.information_state_string(), action)
            check(state.child(action), new, moves + (seat >= 0))

    check(game.new_initial_state(), [(), ()], 0)


def test_the_trees_odds_are_those_of_every_shuffle():
    rules, exact = SMALL["plain"], Counter()

    def count(state, chance):
        if state.is_over:
            exact[state.view(0).information_state()] += chance
        for action in state.legal_actions():
            count(state.apply(action), chance / len(state.legal_actions()))

    for first, second, *pond in itertools.permutations(rules.deck):
        count(GameState.from_hands([[first], [second]], pond, rules=rules), 1 / 720)
    for state, chance in walk(after(rules)):
        if state.is_terminal():
            exact[state.information_state_string(0)] -= chance
    assert list(exact.values()) == pytest.approx([0] * len(exact), abs=1e-12)


def test_a_card_is_chosen_only_when_it_is_dealt_or_drawn():
    state = after(TWO_RANKS, 0, 1, 0, 1)
    assert state.current_player() == 0
    state.apply_action(0)
    assert state.chance_outcomes() == [(0, 0.5), (1, 0.5)]
    assert str(state) == "Deal A; Deal 2; Deal A; Deal 2; Ask 1 for A"
    assert repr(state) == "<OpenSpiel state of Go Fish: move_number=5>"
    assert [state.child(rank).current_player() for rank in (0, 1)] == [0, 1]
    assert state.get_game().max_chance_nodes_in_history() == 8


def test_another_players_cards_change_nothing_that_is_seen():
    rules = RuleSet(num_ranks=3, hand_size=2)
    # In the first game seat 1 is dealt the first two, so seat 0's is the second suit.
    games = [after(rules, 0, 1, 1, 2, 0, 2), after(rules, 0, 2, 1, 2, 0, 2)]
    assert seen(games[0], 0) == seen(games[1], 0)
    assert seen(games[0], 1) != seen(games[1], 1)


def test_resampling_gives_each_possible_hand_about_as_often_as_it_is_likely():
    state, sampler = (
        after(TWO_RANKS, 0, 1, 0, 1),
        pyspiel.UniformProbabilitySampler(1, 0, 1),
    )
    twins = [state.resample_from_infostate(0, sampler).history() for _ in range(300)]
    assert {tuple(history[0::2]) for history in twins} == {(0, 0)}
    twos = Counter(sum(history[1::2]) for history in twins)
    shares = [count / 300 for _, count in sorted(twos.items())]
    assert shares == pytest.approx([1 / 15, 8 / 15, 6 / 15], abs=0.08)


def test_an_observer_names_the_parts_of_its_tensor():
    state = after(TWO_RANKS, 0, 1, 0, 1)
    observer = observation.make_observation(state.get_game())
    observer.set_from(state, 1)
    assert observer.dict["hand"] == pytest.approx([0, 2 / 3])
    assert observer.tensor.tolist() == state.observation_tensor(1)
    assert observer.string_from(state, 1).startswith("hand: 0 2\nshown: 0 0 0 0\n")
    assert state.get_game().make_observer({}) is not None


def test_python_callers_get_the_answers_that_c_plus_plus_gives():
    for state, _ in walk(after(SMALL["lying"])):
        for method in "is_chance_node", "legal_actions":
            assert getattr(state, method)() == getattr(pyspiel.State, method)(state)
        for seat in range(2):
            for method in "legal_actions", "observation_tensor":
                theirs = getattr(pyspiel.State, method)(state, seat)
                assert getattr(state, method)(seat) == theirs
    with pytest.raises(pyspiel.SpielError):
        state.observation_tensor(2)


def test_other_kinds_of_observation_are_refused():
    game = open_spiel.game(2, TWO_RANKS)
    public = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    assert observation.make_observation(game, public) is None
    with pytest.raises(SetupError, match="take no parameters"):
        observation.make_observation(game, params={"suits": True})
    with pytest.raises(SetupError, match="information state has no tensor"):
        game.new_initial_state().information_state_tensor(0)


@pytest.mark.parametrize(
    ("history", "action", "message"),
    [
        ((), 2, "chance cannot choose 2"),
        ((), -2, "chance cannot choose -2"),
        ((0, 0, 0, 0, 0), 0, "chance cannot choose 0"),
        ((0, 1, 0, 1), 1, "hold none"),
        ((0, 1, 0, 1), 2, "from 0 to 1"),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(history, action, message):
    state = after(TWO_RANKS, *history)
    with pytest.raises(IllegalActionError, match=message):
        state.apply_action(action)
    assert str(state) == str(after(TWO_RANKS, *history))


def test_a_finished_game_takes_no_action():
    with pytest.raises(IllegalActionError, match="over"):
        after(RuleSet(num_ranks=1, hand_size=2), 0, 0, 0, 0, 0, 0)


def test_only_a_seat_can_resample_and_not_in_the_middle_of_a_draw():
    with pytest.raises(SetupError, match="chance node cannot be resampled"):
        after(TWO_RANKS, 0, 1, 0, 1, 0).resample_from_infostate(0, random.random)
    with pytest.raises(SetupError, match="player_id must be"):
        after(TWO_RANKS, 0, 1, 0, 1).resample_from_infostate(2, random.random)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))]
)
def test_a_copy_plays_on_without_touching_the_original(clone):
    state = after(TWO_RANKS, 0, 1, 0, 1, 0)
    twin = clone(state)
    twin.apply_action(1)
    assert state.is_chance_node()
    assert seen(twin, 0) == seen(state.child(1), 0)
    assert twin.get_game() == state.get_game()


def test_it_loads_by_name_with_the_rules_as_parameters():
    game = pyspiel.load_game(
        "python_gofish(players=3,num_ranks=1,hand_size=1,book_points=[5])"
    )
    assert game == open_spiel.game(
        3, RuleSet(num_ranks=1, hand_size=1, book_points=[5])
    )
    with pytest.raises(RulesError, match="book_points must be text such as"):
        pyspiel.load_game("python_gofish", {"book_points": "many"})


def test_a_table_that_cannot_be_played_is_refused_at_once():
    with pytest.raises(SetupError, match="rules must be a RuleSet"):
        open_spiel.game(2, "pairs")
    with pytest.raises(SetupError, match="need more than the deck's 8 cards"):
        open_spiel.game(2, RuleSet(num_ranks=2))
    with pytest.raises(RulesError, match="stall_limit up to 2147483647"):
        open_spiel.game(2, RuleSet(stall_limit=2**31))


@pytest.mark.slow
def test_a_program_that_used_it_exits_cleanly():
    program = "import gofish; gofish.envs.open_spiel.game().observation_tensor_shape()"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
