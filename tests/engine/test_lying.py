"""A worked example for each clause on lying."""

import pytest
from helpers import act, ask, deal, hands, kinds

from gofish import EndReason, Rank, Reply
from gofish.events import Challenged, Denied


@pytest.fixture
def start():
    """Seat 1 has an ace but no two, and a two is on top of the pond."""
    return deal("A2", "A3", pond="2AA22333", allow_lying=True, lie_penalty=2)


def test_the_player_asked_must_reply_while_the_turn_stays_the_askers(start):
    state = act(start, "1A")
    assert (state.current_player, state.turn_player, state.pending_ask) == (
        1,
        0,
        ask("1A"),
    )
    assert (state.legal_actions(), state.legal_asks()) == ((Reply.GIVE, Reply.DENY), ())


def test_a_player_without_the_rank_still_replies(start):
    assert act(start, "12").legal_actions() == (Reply.DENY,)


def test_giving_is_a_hand_over(start):
    state = act(start, "1A give")
    assert (hands(state), state.current_player, state.pending_ask) == (
        ["AA2", "3"],
        0,
        None,
    )


@pytest.mark.parametrize("move", ["1A", "12"])
def test_after_any_denial_the_asker_fishes_or_challenges(start, move):
    state = act(start, f"{move} deny")
    assert (state.current_player, state.pending_ask) == (0, ask(move))
    assert state.legal_actions() == (Reply.FISH, Reply.CHALLENGE)
    assert state.last_events == (Denied(player=1, asker=0, rank=ask(move).rank),)


def test_a_lie_that_is_not_challenged_is_never_penalised(start):
    state = act(start, "1A deny fish")
    assert (hands(state), state.scores) == (["A22", "A3"], (0, 0))
    assert act(state, "0A give").scores == (0, 0)


def test_fishing_can_be_lucky(start):
    assert kinds(act(start, "12 deny fish").last_events) == "DrewLucky0"


def test_a_caught_liar_hands_over_and_pays_and_the_asker_goes_again(start):
    state = act(start, "1A deny challenge")
    assert (hands(state), state.scores, state.current_player) == (
        ["AA2", "3"],
        (0, -2),
        0,
    )
    assert state.last_events[0] == Challenged(
        player=0, target=1, rank=Rank.ACE, was_lie=True, loser=1, penalty=2
    )


def test_a_wrong_challenger_pays_and_misses_whatever_they_draw(start):
    state = act(start, "12 deny challenge")
    assert (hands(state), state.scores) == (["A22", "A3"], (-2, 0))
    assert kinds(state.last_events) == "Challenged0 Drew0 TurnStarted1"
    assert (state.last_events[0].was_lie, state.last_events[0].loser) == (False, 0)


def test_a_penalty_can_decide_the_game():
    state = deal("AA", "AA", allow_lying=True, lie_penalty=2, stall_limit=1)
    assert act(state, "1A deny challenge").outcome.scores == (1, -2)


def test_an_ask_counts_towards_the_stall_limit_only_once_it_is_settled():
    state = act(deal("AA", "AA", allow_lying=True, stall_limit=1), "1A deny")
    assert not state.is_over
    assert act(state, "fish").outcome.reason is EndReason.STALL_LIMIT
