"""Leaving in the middle of a game."""

import pytest
from helpers import act, ask, deal, hands, kinds

from gofish import EndReason, IllegalActionError, IllegalReason, Reply, Resign


def table(**rules):
    return deal("A3", "A2", "23", pond="3AA223", allow_resigning=True, **rules)


def test_resigning_is_recorded_but_never_among_the_legal_actions():
    state = act(table(), "-1")
    assert (state.actions, state.action_count) == ((Resign(1),), 1)
    assert state.resigned == state.view(0).resigned == (1,)
    assert state.legal_actions() == table().legal_actions()


def test_the_hand_stays_at_the_table_and_answers_truthfully_at_once():
    state = act(table(allow_lying=True), "-1 1A")
    assert (hands(state), state.pending_ask) == (["AA3", "2", "23"], None)


@pytest.mark.parametrize("turn_passes", ["left", "to_asked"])
def test_the_turn_passes_left_over_them(turn_passes):
    state = table(turn_passes=turn_passes, lucky_draw_continues=False)
    assert act(state, "-1 13").current_player == 2


def test_resigning_in_turn_drops_the_ask_and_passes_left():
    state = act(table(allow_lying=True), "2A -0")
    assert (state.pending_ask, state.current_player) == (None, 1)


def test_the_library_answers_for_one_who_resigns_when_asked():
    lying = table(allow_lying=True)
    assert kinds(act(lying, "1A -1").last_events) == "Resigned1 HandedOver1"
    assert kinds(act(lying, "2A -2").last_events) == (
        "Resigned2 Denied2 Drew0 TurnStarted1"
    )


def test_a_denial_can_still_be_challenged_after_the_liar_resigns():
    state = act(table(allow_lying=True), "1A deny -1")
    assert state.legal_actions() == (Reply.FISH, Reply.CHALLENGE)
    assert state.pending_ask == ask("1A")


def test_the_last_player_wins_whatever_the_scores():
    state = deal("AAAA2", "222", allow_resigning=True)
    end = act(state, "-0").outcome
    assert (end.reason, end.scores, end.winners) == (EndReason.RESIGNED, (1, 0), (1,))


def test_only_the_seat_named_may_send_it_in_or_out_of_turn():
    assert table().apply(Resign(2), by=2).resigned == (2,)
    with pytest.raises(IllegalActionError) as caught:
        table().apply(Resign(2), by=0)
    assert caught.value.reason is IllegalReason.OUT_OF_TURN


@pytest.mark.parametrize(
    ("state", "seat", "reason"),
    [
        (deal("AA", "AA"), 0, IllegalReason.RESIGNING_NOT_ALLOWED),
        (table(), 3, IllegalReason.NO_SUCH_PLAYER),
        (table(), -1, IllegalReason.NO_SUCH_PLAYER),
        (act(table(), "-1"), 1, IllegalReason.ALREADY_RESIGNED),
        (table(), "1", IllegalReason.NOT_AN_ACTION),
    ],
)
def test_a_resignation_is_refused_with_its_reason(state, seat, reason):
    with pytest.raises(IllegalActionError) as caught:
        state.apply(Resign(seat))
    assert caught.value.reason is reason
