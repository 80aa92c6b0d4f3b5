"""Pairs that add up, several books of one rank, and a whole deck between two."""

from dataclasses import replace

import pytest
from helpers import SUMS, act, ask, cards, deal, hands, kinds, random_game
from hypothesis import given
from hypothesis import strategies as st

import gofish
from gofish import (
    Book,
    GameState,
    IllegalActionError,
    IllegalReason,
    Rank,
    RulesError,
    RuleSet,
    new_game,
)
from gofish.referee import Intervention, MoveCards


def make_five(*dealt, pond, **rules):
    """Deal two each of the ranks A to 4, where an ace pairs with a 4."""
    return deal(*dealt, pond=pond, num_suits=2, **SUMS, **rules)


def test_make_ten_has_36_cards_and_18_books():
    *_, end = random_game(new_game(3, RuleSet.sums(), seed=1), 1)
    books = [book for laid in end.books for book in laid]
    assert (len(end.rules.deck), len(books)) == (36, 18)
    assert {sum(card.rank for card in book.cards) for book in books} == {10}


def test_a_player_asks_for_partners_in_order_of_the_rank_asked_for():
    state = make_five("A2", "3", "4", pond="A234")
    assert state.legal_asks() == tuple(map(ask, ["13", "14", "23", "24"]))


def test_a_hit_makes_a_book_named_for_its_lower_rank():
    state = act(make_five("42", "A3", pond="A234"), "1A")
    assert state.books[0] == (Book(Rank.ACE, cards("AC 4C")),)
    assert state.current_player == 0


@pytest.mark.parametrize("asked", ["1A", "12", "1K"])
def test_a_refusal_does_not_name_the_partner(asked):
    with pytest.raises(IllegalActionError) as error:
        make_five("A2", "3", pond="A2344").apply(ask(asked))
    assert error.value.reason is IllegalReason.RANK_NOT_HELD
    assert str(error.value).endswith("they hold no card that makes 5 with one")


def test_drawing_the_rank_asked_for_is_lucky():
    state = act(make_five("A2", "2", pond="4A334"), "14")
    assert kinds(state.last_events) == "Asked0 Denied1 DrewLucky0 BookLaid0"


def test_a_draw_that_makes_some_other_pair_is_a_miss():
    state = act(make_five("A2", "2", pond="3A344"), "14")
    assert kinds(state.last_events) == "Asked0 Denied1 Drew0 BookLaid0 TurnStarted1"


def test_the_middle_rank_is_its_own_partner():
    state = deal("2A", "23", pond="A3", num_suits=2, **SUMS)
    assert act(state, "12").books[0] == (Book(Rank.TWO, cards("2C 2D")),)


def test_a_card_pairs_with_the_partner_held_longest():
    rules = replace(RuleSet.sums(3), num_suits=2)
    state = GameState.from_hands(["AD AC", "2C"], "2D", rules=rules)
    assert act(state, "12").hands[0] == cards("AC")


def test_a_card_pairs_first_with_a_partner_that_the_table_has_seen():
    rules = replace(RuleSet.sums(3), num_suits=2, allow_referee=True)
    state = GameState.from_hands(["AC", "AD", "2C 2D"], rules=rules)
    state = state.apply(Intervention(MoveCards(1, 0, cards("AD"))))
    assert act(state, "22").hands[0] == cards("AC")


@pytest.mark.parametrize(
    "change",
    [
        {"num_ranks": 13},
        {"book_size": 4},
        {"ask_for": "rank"},
        {"book_points": [1] * 9},
    ],
)
def test_pair_sum_names_the_rule_that_does_not_fit_it(change):
    with pytest.raises(RulesError, match=r"RuleSet.sums\(10\)") as error:
        replace(RuleSet.sums(), **change)
    assert error.value.fields == ("pair_sum", *change)


@pytest.mark.parametrize("total", [2, 52, "10", None])
def test_a_total_is_from_3_to_51(total):
    with pytest.raises(RulesError, match="from 3 to 51") as error:
        RuleSet.sums(total)
    assert error.value.fields == ("pair_sum",)


def test_two_packs_make_26_books_of_four():
    *_, end = random_game(new_game(6, RuleSet(num_suits=8), seed=1), 1)
    assert [len(book.cards) for laid in end.books for book in laid] == [4] * 26


def test_cards_handed_over_together_join_a_book_in_sorted_order():
    rules = RuleSet(num_ranks=1, num_suits=8)
    state = GameState.from_hands(["AW AF AN", "AS AD AH"], "AC AM", rules=rules)
    state = act(state, "1A")
    assert state.books[0][0].cards == cards("AD AN AF AW")
    assert state.hands[0] == cards("AH AS")


def test_a_dealt_hand_makes_books_in_order_of_arrival():
    rules = RuleSet(num_ranks=1, num_suits=6, book_size=3)
    state = GameState.from_hands(["AS AH AD AC", "AM"], "AN", rules=rules)
    assert state.hands[0] == cards("AC")


@pytest.mark.parametrize(
    ("rules", "each", "pond"),
    [
        (RuleSet.quartets(), 10, 12),
        (RuleSet.happy_families(), 14, 16),
        (RuleSet.authors(), 17, 18),
        (RuleSet(num_ranks=1, num_suits=2, book_size=2, deal_all=True), 1, 0),
    ],
)
def test_two_players_get_a_third_of_the_deck_each(rules, each, pond):
    started, *dealt = new_game(2, rules, seed=0).events[:3]
    assert [event.count for event in dealt] == [each, each]
    assert started.deck_size - 2 * each == pond


def test_a_refill_for_two_is_still_half_the_deck():
    state = deal("AAA", "A2", pond="2223333", deal_all=True, empty_hand="refill")
    assert hands(act(state, "1A"))[0] == "222333"


@given(st.integers(2, 6), st.integers())
def test_the_classic_game_keeps_its_52_cards_and_has_only_books_of_four(players, seed):
    for state in random_game(new_game(players, seed=seed), seed):
        books = [book for laid in state.books for book in laid]
        assert sum(state.hand_sizes) + state.pond_size + 4 * len(books) == 52
    for book in books:
        assert [card.rank for card in book.cards] == [book.rank] * 4


def test_a_deck_of_sums_that_is_too_small_names_a_rule_that_can_change():
    with pytest.raises(gofish.SetupError, match=r"or raise pair_sum$"):
        gofish.new_game(2, RuleSet.sums(3))
