import random

import pytest
from helpers import SUMS, act, ask, deal, habits
from hypothesis import given, settings

from gofish import Reply, Resign
from gofish.bots import by_name, hint, rate
from gofish.testing import game_states

LYING = deal("A3", "A2", "23", pond="3AA223", allow_lying=True, lie_penalty=1)
# Seat 0 has shown an ace, and nobody knows that seat 1 has one too.
SECRET = act(deal("A4", "A234", "235", "2356", pond="666554432AA"), "2A")


class TestExpert:
    def test_the_value_of_a_reply_is_how_often_it_is_made(self):
        values = rate(act(LYING, "1A").view(1))
        assert values == pytest.approx({Reply.GIVE: 2 / 3, Reply.DENY: 1 / 3})

    def test_it_sometimes_bluffs(self):
        assert set(habits("expert", act(LYING, "1A"))) == {Reply.GIVE, Reply.DENY}

    def test_it_does_not_bluff_about_a_rank_that_it_is_known_to_hold(self):
        assert set(habits("expert", act(LYING, "2A deny fish 0A"))) == {Reply.GIVE}

    def test_it_challenges_a_denial_that_elimination_proves_false(self):
        state = deal("AA", "AA", allow_lying=True, lie_penalty=1)
        assert set(habits("expert", act(state, "1A deny"))) == {Reply.CHALLENGE}

    def test_it_keeps_looking_after_everyone_has_denied_a_rank(self):
        start = deal("AA", "A22", "A22", allow_lying=True, lie_penalty=1)
        state = act(
            start,
            "1A deny fish 02 deny fish 02 deny fish 2A deny fish",
        )
        state = act(state, "02 deny fish 02 deny fish")
        assert set(habits("expert", state)) == {ask("1A"), ask("2A")}

    def test_with_no_pond_it_never_makes_an_ask_that_cannot_hit(self):
        # Seat 1 has denied aces, and so seat 2 has the other two.
        state = act(deal("AA", "22", "AA22", turn_passes="to_asked"), "1A 02")
        assert state.current_player == 0
        assert set(habits("expert", state)) == {ask("2A")}
        assert hint(state.view(0)).action == ask("2A")

    def test_with_no_pond_it_rules_out_a_hand_that_is_full_of_other_cards(self):
        # Seat 1's only card is the two that it asked for, and nobody has denied aces.
        state = act(deal("AA", "2", "AA222", turn_passes="to_asked", dealer=0), "02")
        assert state.current_player == 0
        assert set(habits("expert", state)) == {ask("2A")}

    def test_it_believes_a_denial_that_may_be_true(self):
        assert set(habits("expert", act(LYING, "1A deny"))) == {Reply.FISH}

    def test_it_challenges_only_if_the_very_card_must_be_there(self):
        start = deal(
            "A2", "AA2", pond="2A2", ask_for="card", allow_lying=True, lie_penalty=1
        )
        # Seat 0 asks for a two, and so has one; but it need not be the spade.
        assert set(habits("expert", act(start, "12S deny fish 02S deny"))) == {
            Reply.FISH
        }
        # The whole table saw the ace of hearts go to seat 0.
        state = act(start, "1AH give 12S deny fish 0AH deny")
        assert set(habits("expert", state)) == {Reply.CHALLENGE}

    def test_in_company_it_waits_to_take_a_hit_that_would_show_its_secret(self):
        assert ask("0A") not in habits("expert", SECRET)

    def test_it_goes_for_the_book_that_scores_more(self):
        for points, best in ([5, 1, 1], "1A"), ([1, 5, 1], "12"):
            state = deal("AA22", "A23", pond="A2333", book_points=points)
            assert set(habits("expert", state)) == {ask(best)}

    def test_in_a_race_it_leaves_a_small_hand_alone(self):
        def favour(**rules):
            values = rate(deal("A", "A2", "A2233", pond="A233", **rules).view(0))
            return values[ask("1A")] - values[ask("2A")]

        assert favour(first_out_wins=True) < favour()

    def test_in_a_race_it_does_not_fear_a_player_who_has_resigned(self):
        def value(**rules):
            state = deal("A", "A2", "A2233", pond="A233", allow_resigning=True, **rules)
            return rate(state.apply(Resign(1)).view(0))[ask("1A")]

        assert value(first_out_wins=True) == value()

    def test_in_make_ten_it_asks_for_the_partner_that_it_has_seen(self):
        # Seat 1 asks for aces, and so has a three.
        state = act(deal("A", "3", "2", pond="3AAA33222", dealer=0, **SUMS), "2A 02")
        assert set(habits("expert", state)) == {ask("13")}

    def test_with_two_packs_spare_cards_in_the_pond_do_not_put_it_off_a_book(self):
        # It is one ace short of a book, though most of the aces are in the pond.
        state = deal("AAA2", "A2233", pond="AAAA22222333333", num_suits=8)
        assert set(habits("expert", state)) == {ask("1A")}


@settings(max_examples=settings().max_examples // 2)
@given(game_states(allow_referee=True).filter(lambda state: not state.is_over))
def test_rate_values_every_legal_action_and_the_expert_asks_for_the_best(state):
    view = state.view(state.current_player)
    values = rate(view)
    assert tuple(values) == view.legal_actions()
    choice = values[by_name("expert")(view, random.Random(0))]
    assert choice > 0 if view.pending_ask else choice == max(values.values())
