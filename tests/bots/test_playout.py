"""A playout ends as a loop over `apply` would."""

import random
from collections import Counter

import pytest
from helpers import act, deal
from hypothesis import given

import gofish
from gofish.bots import playout
from gofish.testing import game_states


def chances(state):
    """Return the exact chance of each outcome, under uniformly random play."""
    if state.is_over:
        return {state.outcome: 1}
    found, legal = Counter(), state.legal_actions()
    for action in legal:
        for outcome, chance in chances(state.apply(action)).items():
            found[outcome] += chance / len(legal)
    return found


@pytest.mark.parametrize(
    "state",
    [
        deal("A2", "A2", "", "A", pond="2A2", stall_limit=1),
        deal("AA", "A22", "2", pond="A2", min_to_ask=2, stall_limit=1),
        deal("A2", "AA2", pond="2A2", first_out_wins=True, book_size=2),
        deal("AA", "A", "A", ask_for="card", stall_limit=1, game_end="hand_empty"),
        act(deal("AA", "A", "A", allow_lying=True, lie_penalty=1, stall_limit=1), "1A"),
    ],
)
def test_each_outcome_is_as_likely_as_in_random_play(state):
    rng, exact = random.Random(0), chances(state)
    seen = Counter(playout(state, rng) for _ in range(3000))
    assert seen.keys() <= exact.keys()
    for outcome, chance in exact.items():
        assert seen[outcome] / 3000 == pytest.approx(chance, abs=0.03)


@given(game_states(allow_referee=True).filter(lambda state: state.rules.stall_limit))
def test_it_is_repeatable_and_leaves_the_state_as_it_was(state):
    before = state.hands, state.events, state.view(0).events
    outcome = playout(state, random.Random(1))
    assert outcome == (state.outcome or playout(state, random.Random(1)))
    assert (state.hands, state.events, state.view(0).events) == before


def test_it_needs_a_state_and_a_generator():
    state = deal("AA", "AA")
    for arguments in (state.view(0), random.Random()), (state, 7):
        with pytest.raises(gofish.SetupError, match="must be a"):
            playout(*arguments)
