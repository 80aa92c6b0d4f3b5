from dataclasses import fields

import pytest
from helpers import SUMS, act, ask, cards, deal
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

from gofish import (
    Book,
    EndReason,
    Outcome,
    Rank,
    Reply,
    RulesError,
    RuleSet,
    SetupError,
    new_game,
)
from gofish.referee import AddPoints, EndGame, Intervention, MoveCards
from gofish.testing import check_invariants, game_states, rule_sets


@given(rule_sets(num_players=8))
def test_rule_sets_can_be_dealt_to_the_table_asked_for(rules):
    check_invariants(new_game(8, rules, seed=0))


@given(game_states(rules=RuleSet.pairs()), game_states(num_players=5))
def test_game_states_keep_to_the_rules_or_table_asked_for(by_rules, by_table):
    assert (by_rules.rules, by_table.num_players) == (RuleSet.pairs(), 5)


@pytest.mark.parametrize(
    "arguments",
    [
        {"num_players": 1},
        {"rules": RuleSet(num_ranks=1)},
        {"rules": RuleSet(), "num_players": 8},
        {"rules": "pairs"},
        {"also": "all"},
        {"num_players": 10, "num_ranks": 1},
    ],
)
def test_a_strategy_for_impossible_games_is_refused(arguments):
    with pytest.raises(SetupError):
        game_states(**arguments)


@pytest.mark.parametrize(
    "fixed", [{"book_size": 1}, {"pair_sum": 99}, {"pair_sum": 10, "num_ranks": 13}]
)
def test_a_strategy_for_impossible_rules_names_them(fixed):
    with pytest.raises(RulesError) as error:
        rule_sets(**fixed)
    assert error.value.fields == tuple(fixed)


@pytest.mark.parametrize("rule", fields(RuleSet), ids=lambda rule: rule.name)
def test_every_rule_varies_except_the_referee(rule):
    def varied(rules):
        return getattr(rules, rule.name) != rule.default

    quick = settings(phases=[Phase.generate])
    if rule.name == "allow_referee":
        with pytest.raises(NoSuchExample):
            find(rule_sets(), varied, settings=quick)
    else:
        assert varied(find(rule_sets(), varied, settings=quick))


@given(data=st.data(), players=st.integers(2, 10))
def test_any_rules_can_be_fixed_by_keyword(data, players):
    model = data.draw(rule_sets(num_players=players))
    names = data.draw(st.sets(st.sampled_from(list(vars(model)))))
    fixed = {name: getattr(model, name) for name in names}
    rules = data.draw(rule_sets(num_players=players, **fixed))
    assert vars(rules).items() >= fixed.items()
    check_invariants(new_game(players, rules, seed=0))


@pytest.mark.slow
def test_states_shrink_to_small_ones():
    state = find(game_states(), lambda state: state.action_count and any(state.books))
    assert state.num_players == 2
    assert state.rules.num_ranks <= 2
    assert state.action_count <= 3


@pytest.mark.parametrize(
    "wanted",
    [
        lambda state: state.pending_ask,
        lambda state: state.is_over,
        lambda state: state.num_players == 10,
        lambda state: state.action_count > 30 and not state.is_over,
    ],
)
def test_states_of_every_kind_are_drawn(wanted):
    no_shrinking = settings(phases=[Phase.generate])
    assert wanted(find(game_states(), wanted, settings=no_shrinking))


# A state cannot be corrupted through the public API, so these reach inside one.
@pytest.mark.parametrize(
    ("field", "value", "claim"),
    [
        ("hands", [0b0001_0000, 0b0001_0000], "every card is in exactly one place"),
        ("hands", [0b1111_0000, 0b0000_0001], "no hand keeps a complete book"),
        ("hands", [0b0001_0000, 0], "a game has a legal action"),
        ("pond_size", 99, "hand_sizes and pond_size count the cards"),
        ("books", ((Book(Rank.ACE, cards("AC AD")),), ()), "every book is book_size"),
        ("scores", (2, 0), "scores are books less penalties"),
        ("pending_ask", ask("12"), "only where lying is allowed"),
        (
            "outcome",
            Outcome(scores=(1, 0), reason=EndReason.ALL_BOOKS),
            "ends with ALL_BOOKS",
        ),
        (
            "outcome",
            Outcome(scores=(1, 0), reason=EndReason.RAN_OUT),
            "ends with its outcome",
        ),
    ],
)
def test_check_invariants_fails_on_a_corrupted_state(field, value, claim):
    state = act(deal("AAA2", "A2", pond="22"), "1A")
    check_invariants(state)
    setattr(state._table, field, value)
    with pytest.raises(AssertionError, match=claim):
        check_invariants(state)


def test_only_a_state_has_invariants_to_check():
    with pytest.raises(SetupError, match="state must be a GameState"):
        check_invariants(new_game(2).view(0))


def test_a_hand_with_two_partners_in_it_breaks_an_invariant():
    state = deal("A", "A", pond="22", num_suits=2, **SUMS)
    state._table.hands = [0b0101, 0b0010]
    with pytest.raises(AssertionError, match="no hand keeps a complete book"):
        check_invariants(state)


@pytest.mark.parametrize("arguments", [{}, {"rules": RuleSet()}])
def test_the_referee_intervenes_when_allowed(arguments):
    def intervened(state):
        return any(isinstance(action, Intervention) for action in state.actions)

    few = settings(max_examples=100, database=None, phases=[Phase.generate])
    states = game_states(allow_referee=True, **arguments)
    assert intervened(find(states, intervened, settings=few))


def test_nobody_scores_for_going_out_when_the_referee_ends_the_game():
    state = deal("AAA", "A2", pond="222", first_out_wins=True, allow_referee=True)
    end = state.apply(Intervention(MoveCards(1, 0, state.hands[1][:1]), EndGame()))
    check_invariants(end)
    assert (end.hand_sizes[0], end.scores) == (0, (0, 0))


def test_the_scores_allow_for_penalties_the_referees_points_and_going_out():
    rules = {"first_out_wins": True, "allow_lying": True, "lie_penalty": 2}
    state = deal("AAA", "A2", pond="222", allow_referee=True, **rules)
    state = state.apply(Intervention(AddPoints(0, 5))).apply(ask("1A"))
    end = state.apply(Reply.DENY).apply(Reply.CHALLENGE)
    check_invariants(end)
    assert end.scores == (6, -2)
