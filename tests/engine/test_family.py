"""Other decks, other ways to score, and the presets."""

import pytest
from helpers import act, deal, kinds

from gofish import EndReason, RulesError, RuleSet, SetupError, new_game


def test_deal_all_leaves_no_pond_and_gives_the_first_players_the_odd_cards():
    state = new_game(7, RuleSet(deal_all=True, num_ranks=50), seed=1, dealer=2)
    dealt = {e.player: e.count for e in state.events[1:8]}
    assert (state.pond_size, [dealt[seat] for seat in range(7)]) == (
        0,
        [28, 28, 28, 29, 29, 29, 29],
    )


def test_deal_all_needs_a_card_for_everyone():
    with pytest.raises(SetupError, match="lower num_players, or raise num_ranks"):
        new_game(5, RuleSet(deal_all=True, num_ranks=1))


def test_a_book_is_the_whole_rank_whatever_the_number_of_suits():
    state = deal("AAAA2", "A2", pond="222", num_suits=5, book_size=5)
    assert (state.scores, act(state, "1A").scores) == ((0, 0), (1, 0))


def test_without_hit_continues_a_hit_passes_the_turn_with_no_draw():
    state = act(deal("A", "A2", pond="AA222", hit_continues=False), "1A")
    assert kinds(state.last_events) == "Asked0 HandedOver1 TurnStarted1"


def test_points_decide_the_winner_where_books_have_them():
    end = act(deal("AAAA222", "33332", book_points=[1, 1, 5]), "12")
    assert (end.scores, end.winners) == ((2, 5), (1,))


def test_going_out_beats_any_number_of_books():
    end = act(deal("AAA", "22223A", pond="333", first_out_wins=True), "1A").outcome
    assert (end.reason, end.scores) == (EndReason.WENT_OUT, (1, 0))


def test_handing_over_your_last_card_is_not_going_out():
    assert not act(deal("A2", "A", pond="AA222", first_out_wins=True), "1A").is_over


def test_several_can_go_out_at_the_deal():
    state = deal("AAAA", "2222", "3", pond="333", first_out_wins=True)
    assert state.winners == (0, 1)


@pytest.mark.parametrize(
    ("preset", "cards", "pond", "turn_passes"),
    [
        (RuleSet.authors, 52, 0, "left"),
        (RuleSet.happy_families, 44, 0, "to_asked"),
        (RuleSet.quartets, 32, 0, "to_asked"),
        (RuleSet.seven_families, 42, 18, "to_asked"),
    ],
)
def test_a_preset_is_the_game_of_its_name(preset, cards, pond, turn_passes):
    rules = preset()
    assert (len(rules.deck), new_game(4, rules, seed=0).pond_size) == (cards, pond)
    assert (rules.ask_for, rules.turn_passes) == ("card", turn_passes)


@pytest.mark.parametrize(
    ("rules", "way_out"),
    [
        ({"num_suits": 6}, "give book_size=6 or book_size=3 or book_size=2"),
        ({"num_suits": 5, "book_size": 2}, "give book_size=5"),
        ({"ask_for": "card", "book_size": 2}, "book_size=4"),
        ({"deal_all": True, "hand_size": 5}, "needs hand_size=None"),
        ({"book_points": [1, 2]}, "13"),
        ({"book_points": [1] * 12 + [-1]}, r"book_points\[12\] must be a whole number"),
        ({"book_points": "1234"}, "a list with a number for each rank"),
        ({"book_points": 3}, "a list with a number for each rank"),
        ({"book_points": [1] * 13, "first_out_wins": True}, "needs book_points=None"),
        ({"num_ranks": 51}, "from 1 to 50"),
        ({"num_suits": 9}, "from 2 to 8"),
    ],
)
def test_impossible_rules_are_refused_with_the_way_out(rules, way_out):
    with pytest.raises(RulesError, match=way_out):
        RuleSet(**rules)
