"""Asks that win one card: ONE_OF_RANK and CARD."""

import pytest
from helpers import act, ask, cards, deal, hands, kinds

from gofish import (
    AskFor,
    EndReason,
    GameState,
    IllegalActionError,
    IllegalReason,
    RuleSet,
)
from gofish.events import HandedOver


def given(state):
    return [e.cards for e in state.events if isinstance(e, HandedOver)][-1]


class TestOneOfRank:
    def test_one_card_changes_hands_and_the_asker_goes_again(self):
        state = act(deal("A", "AA2", pond="A222", ask_for="one_of_rank"), "1A")
        assert (hands(state), state.current_player) == (["AA", "A2"], 0)

    def test_the_card_given_is_the_one_held_longest(self):
        rules = RuleSet(num_ranks=1, ask_for=AskFor.ONE_OF_RANK)
        state = GameState.from_hands(["AD", "AS AC"], "AH", rules=rules)
        assert given(act(state, "1A")) == cards("AS")

    def test_a_card_that_the_table_has_seen_is_given_before_a_hidden_one(self):
        start = deal("A2", "AA3", pond="33A2223", ask_for="one_of_rank")
        assert given(act(start, "1A")) == given(act(start, "1A 12 0A")) == cards("AD")

    def test_a_card_that_goes_back_and_forth_ends_the_game(self):
        state = deal(
            "AA", "AA", ask_for="one_of_rank", hit_continues=False, stall_limit=2
        )
        state = act(state, "1A 0A " * 9 + "1A")
        assert not state.is_over
        assert act(state, "0A").outcome.reason is EndReason.STALL_LIMIT


NAMED = deal("A2", "AA2", pond="2A2", ask_for="card")


class TestCard:
    def test_the_legal_asks_name_the_cards_lacking_from_each_rank_held(self):
        names = ["1AD", "1AH", "1AS", "12D", "12H", "12S"]
        assert NAMED.legal_actions() == tuple(map(ask, names))
        assert NAMED.view(0).askable_cards == cards("AD AH AS 2D 2H 2S")
        assert NAMED.view(1).askable_cards == ()

    def test_no_card_is_askable_where_asks_are_for_ranks(self):
        assert deal("AA", "AA").view(0).askable_cards == ()

    def test_only_the_card_named_is_handed_over(self):
        state = act(NAMED, "1AH")
        assert (given(state), hands(state)) == (cards("AH"), ["AA2", "A2"])

    def test_holding_others_of_the_rank_is_no_hit(self):
        assert kinds(act(NAMED, "1AS").last_events) == (
            "Asked0 Denied1 Drew0 TurnStarted1"
        )

    def test_a_draw_is_lucky_only_if_it_is_the_very_card(self):
        assert act(NAMED, "12H").current_player == 0
        assert act(NAMED, "12S").current_player == 1

    def test_a_challenge_is_about_the_very_card(self):
        state = deal("A2", "AA2", pond="2A2", ask_for="card", allow_lying=True)
        assert act(state, "1AD deny challenge").last_events[0].was_lie
        assert not act(state, "1AS deny challenge").last_events[0].was_lie

    @pytest.mark.parametrize(
        ("state", "move", "reason"),
        [
            (NAMED, "1A", IllegalReason.SUIT_NEEDED),
            (NAMED, "1AC", IllegalReason.CARD_HELD),
            (NAMED, "1AM", IllegalReason.NO_SUCH_SUIT),
            (NAMED, "13C", IllegalReason.RANK_NOT_HELD),
            (deal("AA", "AA"), "1AH", IllegalReason.SUIT_NOT_ALLOWED),
        ],
    )
    def test_an_illegal_ask_is_refused_with_its_reason(self, state, move, reason):
        with pytest.raises(IllegalActionError) as caught:
            act(state, move)
        assert caught.value.reason is reason
