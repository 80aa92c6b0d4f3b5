from dataclasses import fields

import pytest
from helpers import act, ask, cards, deal
from hypothesis import Phase, find, given, settings
from hypothesis.errors import NoSuchExample

from gofish import (
    Book,
    EndReason,
    Outcome,
    Rank,
    RuleSet,
    SetupError,
    new_game,
    to_dict,
)
from gofish.referee import Intervention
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
        {"also": "ask_for"},
        {"also": ["jokers"]},
    ],
)
def test_a_strategy_for_impossible_games_is_refused(arguments):
    with pytest.raises(SetupError):
        game_states(**arguments)


@pytest.mark.parametrize("rule", fields(RuleSet), ids=lambda rule: rule.name)
def test_every_rule_is_varied_when_asked_for(rule):
    def varied(rules):
        return getattr(rules, rule.name) != rule.default

    quick = settings(phases=[Phase.generate])
    assert varied(find(rule_sets(also=[rule.name]), varied, settings=quick))


@given(rule_sets())
def test_unless_asked_only_the_rules_of_the_first_release_are_drawn(rules):
    assert to_dict(rules).keys() == to_dict(RuleSet()).keys()
    assert rules.num_ranks <= 13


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
    assert wanted(find(game_states(), wanted))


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


def test_the_referee_is_drawn_only_when_named():
    def intervened(state):
        return any(isinstance(action, Intervention) for action in state.actions)

    few = settings(max_examples=100, database=None, phases=[Phase.generate])
    assert intervened(
        find(game_states(also=["allow_referee"]), intervened, settings=few)
    )
    with pytest.raises(NoSuchExample):
        find(rule_sets(also="all"), lambda rules: rules.allow_referee, settings=few)
