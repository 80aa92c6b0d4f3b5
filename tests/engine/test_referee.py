"""The referee's steps, on deals that are small enough to check by eye."""

import copy
import itertools
import pickle
import random

import pytest
from helpers import act, ask, cards, deal, every_step, habits, hands, kinds, ranks

import gofish
from gofish import EndReason, IllegalActionError, IllegalReason, Rank, bots, events
from gofish.knowledge import Knowledge
from gofish.referee import (
    AddPoints,
    DrawCards,
    EndGame,
    GiveTurn,
    Intervention,
    MoveCards,
    ReturnCards,
    ShufflePond,
)
from gofish.testing import check_invariants


def table(*hands, **rules):
    return deal(*hands, allow_referee=True, **rules)


def do(state, *steps):
    return state.apply(Intervention(*steps))


def refusal(state, *steps, **options):
    with pytest.raises(IllegalActionError) as caught:
        state.apply(Intervention(*steps), **options)
    return caught.value.reason, str(caught.value)


START = table("A2", "A2", "3", pond="3A2A233", allow_resigning=True)


def test_each_step_has_its_event():
    assert kinds(every_step().last_events) == (
        "Intervened CardsMoved0 CardsReturned0 Drew0 PondShuffled TurnStarted1 "
        "PointsAdded0 GameEnded"
    )
    assert every_step().outcome == gofish.Outcome(scores=(2, 0), reason="referee")


def test_an_intervention_is_a_move_that_can_be_listed_saved_and_undone():
    swap = Intervention(ReturnCards(0, cards("AC")), DrawCards(0), ShufflePond(5))
    state = START.apply(swap)
    assert (state.actions, state.action_count, state.previous) == ((swap,), 1, START)
    assert gofish.load_game(gofish.dumps(state)).pond == state.pond
    assert state != do(START, *swap.steps[:2], ShufflePond(6))


def test_returned_cards_go_under_the_pond_in_order_and_stay_there_in_a_shuffle():
    state = do(START, ReturnCards(0, cards("2C AC")), ShufflePond(1), GiveTurn(1))
    assert state.pond == cards("3H 2H AH 2S 3S AS 3D AC 2C")


def test_a_swap_is_not_interrupted_by_a_draw_to_an_empty_hand():
    state = table("A", "A2", pond="2AA22", empty_hand="refill", hand_size=3)
    assert hands(do(state, ReturnCards(0, cards("AC")), DrawCards(0))) == ["2", "A2"]
    assert hands(do(state, ReturnCards(0, cards("AC")))) == ["AA2", "A2"]


def test_books_are_laid_after_each_step_and_pairs_form_in_order_of_arrival():
    state = table("A2", "", "A", pond="AA222", book_size=2)
    state = do(state, DrawCards(2, 2), MoveCards(2, 0, cards("AS")))
    assert [book.cards for book in state.books[2]] == [cards("AD AH")]
    assert [book.cards for book in state.books[0]] == [cards("AC AS")]


def test_a_player_goes_out_only_if_they_laid_a_book_and_end_with_no_cards():
    state = table("AAA", "A2", pond="222", first_out_wins=True)
    book = MoveCards(1, 0, cards("AS"))
    assert do(state, book).outcome == gofish.Outcome(scores=(1, 0), reason="went_out")
    assert do(state, book, DrawCards(0)).scores == (0, 0)
    assert not do(state, MoveCards(1, 0, cards("2C")), GiveTurn(1)).is_over


def test_ending_the_game_with_every_card_in_a_book_is_all_books():
    end = do(table("AAA", "A"), MoveCards(1, 0, cards("AS")), EndGame())
    assert end.outcome.reason is EndReason.ALL_BOOKS


@pytest.mark.parametrize("last", [[], [EndGame()]])
def test_a_view_loads_whether_or_not_the_last_book_was_followed_by_end_game(last):
    state = table("AAA", "A", first_out_wins=True)
    state = do(state, MoveCards(1, 0, cards("AS")), *last)
    check_invariants(state)
    view = state.view(1)
    assert view.scores == (0 if last else 1, 0)
    assert gofish.load_view(gofish.dumps(view)) == view


def test_the_stall_counts_start_again():
    state = act(table("AA22", "2233", "33AA", stall_limit=2), "1A")
    assert act(state, "22").is_over
    assert not act(do(state, AddPoints(0, 0)), "22").is_over


def test_a_moved_card_counts_as_seen_under_one_of_rank():
    state = table("A", "A", "AA", ask_for="one_of_rank")
    state = act(do(state, MoveCards(2, 1, cards("AS"))), "1A")
    assert state.last_events[1].cards == cards("AS")


@pytest.mark.parametrize(
    ("step", "why"),
    [
        (MoveCards(0, 1, cards("3C")), "seat 0 does not hold 3C"),
        (MoveCards(0, 1, cards("AC AC")), "seat 0 does not hold AC twice"),
        (MoveCards(0, 0, cards("AC")), "seat 0 is both the giver and the taker"),
        (MoveCards(0, 3, cards("AC")), "there is no seat 3, as the seats are 0 to 2"),
        (ReturnCards(0, cards("KS")), "seat 0 does not hold KS"),
        (ReturnCards(0, []), "it has no cards"),
        (DrawCards(0, 0), "count must be 1 or more, not 0"),
        (DrawCards(0, 8), "count is 8, but the pond has 7"),
        (DrawCards(2), "seat 2 has resigned"),
        (GiveTurn(2), "seat 2 has resigned"),
        (AddPoints(-1, 1), "there is no seat -1, as the seats are 0 to 2"),
        (EndGame(), "it must be the last step"),
    ],
)
def test_an_impossible_step_refuses_the_whole_intervention(step, why):
    state = act(START, "-2")
    assert refusal(state, AddPoints(0, 5), step, GiveTurn(1)) == (
        IllegalReason.IMPOSSIBLE_STEP,
        f"step 2, {type(step).__name__}, is impossible: {why}",
    )
    assert state.scores == (0, 0, 0)


def test_the_referee_needs_the_rule_and_a_game_that_awaits_an_ask():
    lying = act(table("AA", "AA", allow_lying=True), "1A")
    assert refusal(deal("AA", "AA"), EndGame())[0] == "referee_not_allowed"
    assert refusal(lying, EndGame())[0] == "reply_due"
    assert refusal(every_step(), EndGame())[0] == "game_over"


def test_no_player_or_bot_can_send_an_intervention():
    move = Intervention(AddPoints(0, 9))
    for sender in 0, 1, None:
        assert refusal(START, *move.steps, by=sender)[0] == "not_an_action"
    with pytest.raises(gofish.ParseError, match="not 'intervention'"):
        gofish.load_action(gofish.dumps(move))
    with pytest.raises(IllegalActionError, match="a bot may not"):
        bots.play(START, [lambda view, rng: move] * 3)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Intervention(), "takes steps such as"),
        (lambda: Intervention([EndGame()]), "takes steps such as"),
        (lambda: Intervention(EndGame(), note="x" * 201), "up to 200 characters"),
        (lambda: Intervention(EndGame(), note=None), "up to 200 characters"),
        (lambda: GiveTurn("Ann"), "whole numbers, not 'Ann'"),
        (lambda: ShufflePond(None), "whole numbers, not None"),
        (lambda: ReturnCards(0, "7H"), "cards must be a list"),
        (lambda: ReturnCards(0, cards("7H")[0]), "cards must be a list"),
        (lambda: ReturnCards(0, itertools.count()), "cards must be a list"),
    ],
)
def test_a_malformed_step_is_refused_when_it_is_made(make, message):
    with pytest.raises(IllegalActionError, match=message):
        make()


def test_nothing_that_a_player_is_given_holds_the_seed_of_a_shuffle():
    state = act(do(START, ShufflePond(7654321)), "1A")
    view = state.view(0)
    assert view == act(do(START, ShufflePond(1)), "1A").view(0)
    sample = Knowledge(view).sample(random.Random(0))
    told = [pickle.dumps(view, 0).decode(), gofish.dumps(view), gofish.dumps(sample)]
    assert not [text for text in told if "7654321" in text]
    assert "7654321" in gofish.dumps(state)


def test_everyone_knows_who_draws_a_returned_card():
    state = do(table("AA", "A2", "22", pond="A2"), ReturnCards(0, cards("AC")))
    state = do(state, DrawCards(1, 2), DrawCards(2))
    assert state.last_events[-1] == events.Drew(player=2, reason="referee", count=1)
    assert Knowledge(state.public_view()).holders(*cards("AC")) == (2,)
    assert ranks(state.hands[2]) == "A22"


@pytest.mark.parametrize("bot", ["memory", "expert"])
def test_a_bot_keeps_what_it_knew_and_learns_from_the_steps(bot):
    state = act(table("AAA2", "23", "A23", pond="3234444", dealer=1), "1A")
    state = do(state, ShufflePond(3), DrawCards(1))
    assert set(habits(bot, state)) == {ask("2A")}
    assert bots.hint(state.view(0)).action == gofish.Ask(2, Rank.ACE)
    assert set(habits(bot, do(state, MoveCards(2, 1, cards("AS"))))) == {ask("1A")}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"note": 7}, "note: expected text"),
        ({"steps": []}, r"actions\[0\]: an intervention takes steps"),
        ({"steps": [{"type": "peek"}]}, r"steps\[0\].type: expected 'move_cards'"),
        ({"steps": [{"type": "give_turn", "seat": 9}]}, r"actions\[0\]: step 1"),
    ],
)
def test_a_damaged_intervention_in_a_save_is_refused(change, message):
    saved = gofish.to_dict(every_step())
    saved["actions"][0] |= change
    with pytest.raises(gofish.ParseError, match=message):
        gofish.load_game(saved)


@pytest.mark.parametrize(
    "event",
    [events.Intervened(note="x" * 201), events.CardsReturned(player=0, cards=())],
)
def test_an_event_that_no_referee_could_cause_is_not_written(event):
    with pytest.raises(gofish.SetupError, match="no game has this "):
        gofish.dumps(event)


def test_a_game_with_more_steps_than_would_load_is_not_written(monkeypatch):
    monkeypatch.setattr("gofish._json.format.MAX_CONTAINERS", 8)
    with pytest.raises(gofish.SetupError, match=r"would not load again.*the limit"):
        gofish.dumps(every_step())


def swaps_and_shuffles(count):
    state = table("A2", "A2", pond="AA22")
    for seed in range(count):
        swap = ReturnCards(0, state.hands[0][:1]), DrawCards(0)
        state = do(state, *swap, ShufflePond(seed), GiveTurn(0))
    return state


def test_a_view_of_a_long_refereed_game_copies_and_pickles():
    view = swaps_and_shuffles(1500).view(0)
    assert copy.deepcopy(view) == pickle.loads(pickle.dumps(view)) == view
