"""Rule sets, tables and deals."""

import dataclasses
import random
from collections import Counter
from unittest.mock import ANY

import pytest
from helpers import cards, deal, hands, kinds

from gofish import (
    EmptyHand,
    GameEnd,
    GameState,
    ParseError,
    Rank,
    RulesError,
    RuleSet,
    SetupError,
    TurnPasses,
    new_game,
)


class Indexable:
    """Behaves like a NumPy integer, or like an array if it is given no value."""

    def __init__(self, value=None):
        self.value = value

    def __index__(self):
        return self.value


def test_the_default_rules():
    assert dataclasses.asdict(RuleSet()) == {
        "book_size": 4,
        "min_to_ask": 1,
        "hand_size": None,
        "num_ranks": 13,
        "turn_passes": TurnPasses.LEFT,
        "lucky_draw_continues": True,
        "empty_hand": EmptyHand.DRAW_AND_ASK,
        "game_end": GameEnd.ALL_BOOKS,
        "allow_lying": False,
        "lie_penalty": 0,
        "stall_limit": 100,
        "num_suits": 4,
        "deal_all": False,
        "ask_for": "rank",
        "hit_continues": True,
        "book_points": None,
        "first_out_wins": False,
        "allow_resigning": False,
        "allow_referee": False,
        "pair_sum": None,
    }


def test_rules_are_given_by_name_and_never_change():
    with pytest.raises(TypeError, match="positional"):
        RuleSet(2)
    with pytest.raises(dataclasses.FrozenInstanceError):
        RuleSet().book_size = 2


def test_the_named_variants():
    assert RuleSet.pairs() == RuleSet(book_size=2)
    assert RuleSet.australian() == RuleSet(min_to_ask=2)


def test_a_short_deck_runs_from_the_ace_upward():
    rules = RuleSet(num_ranks=2)
    assert rules.ranks == (Rank.ACE, Rank.TWO)
    assert rules.deck == cards("AC AD AH AS 2C 2D 2H 2S")


def test_an_enum_field_takes_its_string_value():
    rules = RuleSet(turn_passes="to_asked", empty_hand="refill", game_end="pond_empty")
    assert rules.turn_passes is TurnPasses.TO_ASKED
    assert rules.empty_hand is EmptyHand.REFILL
    assert rules.game_end is GameEnd.POND_EMPTY


def test_numpy_style_integers_become_plain_ones():
    rules = RuleSet(book_size=Indexable(2), hand_size=Indexable(3))
    assert (rules.book_size, rules.hand_size) == (2, 3)
    assert new_game(Indexable(3), rules, seed=Indexable(1)) == new_game(
        3, rules, seed=1
    )


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("book_size", [1, 9, 4.0, "4", None]),
        ("min_to_ask", [0, 3, True]),
        ("hand_size", [0, -1, 5.0, True, "5", Indexable(), Rank.FIVE, -(10**5000)]),
        ("num_ranks", [0, 51, None]),
        ("turn_passes", ["right", None, 0, EmptyHand.REFILL, [], ANY]),
        ("lucky_draw_continues", [1, "yes", None]),
        ("empty_hand", ["draw"]),
        ("game_end", ["never"]),
        ("allow_lying", ["no", 0]),
        ("lie_penalty", [-1, 0.5, None, False]),
        ("stall_limit", [0, float("inf")]),
        ("num_suits", [1, 9, None]),
        ("deal_all", [1]),
        ("ask_for", ["suit", None]),
        ("hit_continues", ["no"]),
        ("book_points", [1, "1" * 13, {0: 1}, {1}, range(10**30), iter([1] * 13)]),
        ("first_out_wins", [None]),
        ("allow_resigning", [0]),
    ],
)
def test_a_bad_rule_is_refused_by_name(field, values):
    for value in values:
        with pytest.raises(RulesError, match=f"^{field} must be .*, not ."):
            RuleSet(**{field: value})


def test_pairs_and_australian_rules_cannot_combine():
    with pytest.raises(
        RulesError, match="min_to_ask=2 cannot be played with book_size=2"
    ):
        dataclasses.replace(RuleSet.pairs(), min_to_ask=2)


def test_a_penalty_needs_lying():
    with pytest.raises(RulesError, match="lie_penalty above 0 needs allow_lying"):
        RuleSet(lie_penalty=1)


@pytest.mark.parametrize(("players", "size"), [(2, 7), (3, 7), (4, 5), (5, 5), (6, 5)])
def test_seven_cards_each_for_up_to_three_players_and_five_for_more(players, size):
    state = new_game(players, seed=0)
    assert state.hand_sizes == (size,) * players
    assert state.pond_size == 52 - players * size


def test_seven_to_ten_players_need_a_hand_size():
    assert new_game(10, RuleSet(hand_size=3), seed=0).hand_sizes == (3,) * 10
    with pytest.raises(SetupError, match="needs a hand_size"):
        new_game(7)


def test_a_deal_may_take_the_whole_deck_but_no_more():
    assert new_game(4, RuleSet(hand_size=13), seed=0).pond_size == 0
    with pytest.raises(SetupError, match="4 hands of 14 need more than the deck's 52"):
        new_game(4, RuleSet(hand_size=14))


@pytest.mark.parametrize(
    ("argument", "values"),
    [
        ("num_players", [1, 11, 2.0, "2", True, None]),
        ("rules", [None, {}, RuleSet]),
        ("seed", [1.5, "1", True]),
        ("dealer", [-1, 2, 0.0, False]),
    ],
)
def test_a_bad_table_is_refused_by_name(argument, values):
    for value in values:
        with pytest.raises(SetupError, match=f"^{argument} must be"):
            new_game(**{"num_players": 2, argument: value})


def test_the_last_seat_deals_unless_told_otherwise():
    state = new_game(3, seed=0)
    assert (state.dealer, state.current_player) == (2, 0)


def test_the_deal_and_the_first_turn_start_on_the_dealers_left():
    usual, moved = new_game(3, seed=0), new_game(3, seed=0, dealer=0)
    assert moved.hands[1:] + moved.hands[:1] == usual.hands
    assert kinds(moved.events) == "GameStarted Dealt1 Dealt2 Dealt0 TurnStarted1"


def test_cards_are_dealt_one_at_a_time():
    def dealt(size, seat):
        return (
            new_game(2, RuleSet(hand_size=size), seed=0)
            .view(seat)
            .events[1 + seat]
            .cards
        )

    third, fourth = new_game(2, RuleSet(hand_size=1), seed=0).pond[:2]
    assert dealt(2, 0) == (*dealt(1, 0), third)
    assert dealt(2, 1) == (*dealt(1, 1), fourth)


@pytest.mark.parametrize(
    ("players", "seed", "first_hand", "top_of_pond"),
    [
        (2, 0, "3D 5D 8D 9C 10S JH QD", "KC 6C 7S 7D 8S"),
        (2, 1, "AD AH 5S 7D 9D 10D QD", "AS 6H 10S 6C 8C"),
        (3, -1, "AS 4S 5D 9C 9D 10D QH", "2D 6D 3C 5H 10S"),
        (4, 2026, "AS 4H 6S 7C QS", "7H 2C 8S 2S 9D"),
        (6, 2**70, "2D 3C 3S 4H 10H", "QD 9S 5H 7S QC"),
    ],
)
def test_a_seed_gives_the_same_deal_in_every_release(
    players, seed, first_hand, top_of_pond
):
    state = new_game(players, seed=seed)
    assert (state.hands[0], state.pond[:5]) == (cards(first_hand), cards(top_of_pond))


def test_the_shuffle_is_fair():
    rules = RuleSet(num_ranks=1, hand_size=1)
    games = [new_game(2, rules, seed=seed) for seed in range(4800)]
    orders = Counter((game.hands, game.pond) for game in games)
    chi_squared = sum((count - 200) ** 2 / 200 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # The 99.9th percentile for 23 degrees of freedom.


def test_without_a_seed_the_deal_owes_nothing_to_the_global_generator():
    random.seed(0)
    first = new_game(2)
    random.seed(0)
    assert new_game(2) != first


def test_a_chosen_deal_takes_cards_or_text():
    rules = RuleSet(num_ranks=1)
    from_text = GameState.from_hands(["ac, AD", "A♥"], "AS", rules=rules)
    from_cards = GameState.from_hands(
        iter([cards("AC AD"), iter(cards("AH"))]), cards("AS"), rules=rules
    )
    assert from_text == from_cards


def test_chosen_hands_may_differ_in_size_or_be_empty():
    assert hands(deal("AA2", "", "2", pond="AA22")) == ["AA2", "", "2"]


@pytest.mark.parametrize(
    ("given", "pond", "message"),
    [
        (["AC AD", "AH"], "", "the deal lacks AS"),
        (["AC AD", "AH AC"], "AS", r"hands\[1\]: AC is in the deal twice"),
        (["AC AD", "AH"], "AS 2C", "pond: 2C is not in play"),
        (["AC AD AH AS"], "", "num_players must be a whole number from 2 to 10, not 1"),
        ("AC AD AH AS", "", "hands must be a list"),
        ({0: "AC AD", 1: "AH AS"}, "", "hands must be a list"),
        (None, "", "hands must be a list"),
        ({"AC AD", "AH AS"}, "", "hands must be a list"),
        (["AC", "AD"], set(cards("AH AS")), "pond must be in order"),
        (["AC AD", ["AH", "AS"]], "", r"hands\[1\]: 'AH' is not a Card"),
        (["AC AD", "AH AS"], None, "pond must be cards"),
    ],
)
def test_an_impossible_deal_is_refused_by_card(given, pond, message):
    with pytest.raises(SetupError, match=message):
        GameState.from_hands(given, pond, rules=RuleSet(num_ranks=1))


def test_a_mistyped_card_is_reported_with_its_place():
    with pytest.raises(ParseError, match=r"hands\[1\]: '1H' is not a card"):
        GameState.from_hands(["AC", "1H"])


def test_a_short_deal_names_the_suits_too_if_there_are_not_four():
    rules = RuleSet(num_ranks=2, num_suits=2, book_size=2)
    with pytest.raises(SetupError, match="which has num_ranks=2 and num_suits=2"):
        GameState.from_hands(["AC", "AD"], "2C", rules=rules)
