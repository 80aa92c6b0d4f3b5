"""A worked example for each way that a game ends."""

import pytest
from helpers import act, deal, endless_game, hands, kinds

from gofish import EndReason, GameEnd, Outcome
from gofish.events import GameEnded, Passed


def test_an_unfinished_game_has_no_result():
    state = deal("AA", "AA")
    assert (state.is_over, state.winners, state.outcome) == (False, (), None)


@pytest.mark.parametrize("game_end", GameEnd)
def test_all_books_wins_over_any_other_reason(game_end):
    state = deal("AAAA", "", game_end=game_end)
    assert state.outcome == Outcome(scores=(1, 0), reason=EndReason.ALL_BOOKS)


def test_the_game_goes_on_while_the_pond_has_cards_though_no_hand_does():
    state = deal("AAAA", "", pond="2222")
    assert (hands(state), state.is_over) == (["2", "2"], False)


def test_the_top_score_wins():
    state = act(deal("AA22", "AA22"), "1A 12")
    assert (state.winners, state.outcome.is_draw, state.legal_actions()) == (
        (0,),
        False,
        (),
    )
    assert state.last_events[-1] == GameEnded(outcome=state.outcome)


def test_no_view_of_a_finished_game_has_a_legal_action():
    state = act(deal("AA", "AA"), "1A")
    assert [state.view(seat).legal_actions() for seat in (0, 1)] == [(), ()]


def test_a_shared_top_score_is_a_draw():
    state = act(deal("AA", "2222", "AA"), "2A")
    assert (state.winners, state.outcome.is_draw) == ((0, 1), True)


@pytest.mark.parametrize(
    ("game_end", "on_hand", "on_pond", "on_both"),
    [
        ("all_books", False, False, False),
        ("hand_and_pond_empty", False, False, True),
        ("hand_or_pond_empty", True, True, True),
        ("hand_empty", True, False, True),
        ("pond_empty", False, True, True),
    ],
)
def test_running_out_ends_the_game_as_the_rules_say(
    game_end, on_hand, on_pond, on_both
):
    cases = [
        (on_hand, act(deal("A", "A", "2", pond="AA222", game_end=game_end), "1A")),
        (on_pond, act(deal("AA", "22", "AA2", pond="2", game_end=game_end), "1A")),
        (on_both, act(deal("AAA", "22", "22", pond="A", game_end=game_end), "1A")),
    ]
    for ends, state in cases:
        assert state.is_over == ends
        assert not ends or state.outcome.reason is EndReason.RAN_OUT


def test_running_out_comes_before_any_draw_to_an_empty_hand():
    state = act(
        deal("A", "A", pond="AA", game_end="hand_empty", empty_hand="refill"), "1A"
    )
    assert (hands(state), state.is_over) == (["AA", ""], True)


def test_a_game_can_end_at_the_deal():
    state = deal("AA", "AA", game_end="pond_empty")
    assert kinds(state.events) == "GameStarted Dealt0 Dealt1 GameEnded"


@pytest.mark.parametrize(
    "rules", [{"empty_hand": "draw_and_ask"}, {"empty_hand": "refill"}], ids=str
)
def test_a_forced_draw_of_the_last_card_can_end_the_game(rules):
    state = deal("", "AAA", pond="A", game_end="pond_empty", **rules)
    assert kinds(state.events[-2:]) == "Drew0 GameEnded"


def test_drawing_the_last_card_for_want_of_a_pair_can_end_the_game():
    state = deal("A", "AA", pond="A", min_to_ask=2, game_end="pond_empty")
    assert kinds(state.events[-2:]) == "Drew0 GameEnded"


def test_a_draw_before_the_turn_passes_to_the_asked_can_end_the_game():
    state = deal(
        "AAA", "222", "", pond="2A", turn_passes="to_asked", game_end="pond_empty"
    )
    assert kinds(act(state, "1A").last_events[-3:]) == "Drew0 Drew2 GameEnded"


def test_australian_play_ends_in_stalemate_when_nobody_has_a_pair():
    state = deal("A", "A", "A", pond="A", min_to_ask=2, dealer=0)
    assert not state.is_over
    state = deal("A", "A", "A", "A", min_to_ask=2)
    assert state.outcome.reason is EndReason.STALEMATE
    assert kinds(state.events).count("Passed") == 4


def test_a_round_of_passes_with_a_draw_in_it_is_no_stalemate():
    state = deal("A", "2", pond="2AAA22", min_to_ask=2)
    assert (hands(state), state.is_over) == (["AA2", "AA2"], False)


def test_a_stalemate_comes_one_full_round_of_passes_after_the_last_draw():
    state = deal("A", "A2", "A2", "A2", pond="2", min_to_ask=2)
    passes = [event.player for event in state.events if isinstance(event, Passed)]
    assert (passes, state.outcome.reason) == ([0, 1, 2, 3, 0], EndReason.STALEMATE)


def test_fruitless_asks_end_the_game_before_the_turn_passes():
    assert not endless_game(4, stall_limit=5).is_over
    state = endless_game(5, stall_limit=5)
    assert state.outcome.reason is EndReason.STALL_LIMIT
    assert kinds(state.last_events) == "Asked1 Denied2 FoundPondEmpty1 GameEnded"


def test_a_card_that_moves_resets_the_stall_count():
    state = act(deal("AA2", "2233", "33AA2", stall_limit=2), "1A 02 03")
    assert not state.is_over
    assert act(state, "03").outcome.reason is EndReason.STALL_LIMIT


def test_a_miss_that_draws_a_card_is_not_fruitless():
    assert not act(deal("A", "2", pond="2AAA22", stall_limit=1), "1A").is_over
