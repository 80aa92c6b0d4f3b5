"""A worked example for each clause on books, turns and empty hands."""

import pytest
from helpers import act, ask, cards, deal, hands, kinds, ranks

from gofish import Book, Card, EmptyHand, EndReason, GameState, Rank, RuleSet
from gofish.events import (
    Asked,
    BookLaid,
    Denied,
    DrawReason,
    Drew,
    DrewLucky,
    HandedOver,
    Passed,
    PassReason,
    TurnStarted,
)


class TestBooks:
    def test_books_in_the_deal_are_laid_seat_by_seat_lowest_rank_first(self):
        state = deal("3333AAAA4", "22224", pond="44", dealer=0)
        laid = [
            (e.player, e.book.rank) for e in state.events if isinstance(e, BookLaid)
        ]
        assert laid == [(0, Rank.ACE), (0, Rank.THREE), (1, Rank.TWO)]
        assert (hands(state), state.scores) == (["4", "4"], (2, 1))

    def test_a_hand_over_that_completes_a_book_lays_it(self):
        state = act(deal("AAA2", "A2", pond="22"), "1A")
        assert state.books == ((Book(Rank.ACE, cards("AC AD AH AS")),), ())
        assert kinds(state.last_events) == "Asked0 HandedOver1 BookLaid0"

    def test_books_are_kept_in_the_order_laid(self):
        state = act(deal("AAA2223", "A23", pond="33"), "12 1A")
        assert [book.rank for book in state.books[0]] == [Rank.TWO, Rank.ACE]

    def test_pairs_form_in_order_of_arrival_not_by_suit(self):
        rules = RuleSet(book_size=2, num_ranks=1)
        state = GameState.from_hands(["AS AH AC", "AD"], rules=rules)
        assert state.books[0] == (Book(Rank.ACE, cards("AH AS")),)
        assert state.hands[0] == cards("AC")

    def test_four_of_a_rank_make_two_pairs(self):
        rules = RuleSet(book_size=2, num_ranks=1)
        state = GameState.from_hands(["AS AD AH AC", ""], rules=rules)
        assert [book.cards for book in state.books[0]] == [
            cards("AD AS"),
            cards("AC AH"),
        ]


class TestAsking:
    def test_legal_asks_are_listed_by_target_then_rank(self):
        state = deal("2", "3A", "", "23", pond="AAA2233", dealer=0)
        assert state.legal_actions() == tuple(map(ask, ["0A", "03", "3A", "33"]))
        assert state.legal_asks() == state.legal_actions()

    def test_all_cards_of_the_rank_are_handed_over_and_the_asker_goes_again(self):
        state = act(deal("A2", "AA2", pond="A22"), "1A")
        assert (hands(state), state.current_player) == (["AAA2", "2"], 0)
        assert state.last_events == (
            Asked(player=0, target=1, rank=Rank.ACE),
            HandedOver(player=1, asker=0, rank=Rank.ACE, cards=cards("AD AH")),
        )

    def test_a_miss_draws_the_top_card_unseen_and_passes_left(self):
        state = act(deal("A", "2", "2", pond="2AAA2"), "2A")
        assert (hands(state), ranks(state.pond)) == (["A2", "2", "2"], "AAA2")
        assert state.last_events == (
            Asked(player=0, target=2, rank=Rank.ACE),
            Denied(player=2, asker=0, rank=Rank.ACE),
            Drew(player=0, reason=DrawReason.GO_FISH, count=1),
            TurnStarted(player=1),
        )

    def test_a_miss_can_pass_the_turn_to_the_player_asked(self):
        state = act(deal("A", "2", "2", pond="2AAA2", turn_passes="to_asked"), "2A")
        assert state.current_player == 2
        assert state.last_events[-1] == TurnStarted(player=2)

    def test_a_lucky_draw_is_shown_and_the_asker_goes_again(self):
        state = act(deal("A", "2", pond="A222AA"), "1A")
        assert (hands(state), state.current_player, state.pond_size) == (
            ["AA", "2"],
            0,
            5,
        )
        assert state.last_events[-1] == DrewLucky(player=0, card=Card.parse("AD"))

    def test_without_lucky_draws_the_rank_asked_for_stays_unseen(self):
        state = act(deal("A", "2", pond="A222AA", lucky_draw_continues=False), "1A")
        assert kinds(state.last_events) == "Asked0 Denied1 Drew0 TurnStarted1"

    def test_a_draw_that_completes_another_book_is_still_a_miss(self):
        state = act(deal("A222", "3", pond="2AAA333"), "1A")
        assert kinds(state.last_events) == "Asked0 Denied1 Drew0 BookLaid0 TurnStarted1"

    def test_the_last_pond_card_can_be_lucky(self):
        state = act(deal("AA2", "222", "A", pond="A"), "1A")
        assert (state.pond, state.current_player, hands(state)[0]) == ((), 0, "AAA2")

    def test_with_the_pond_empty_a_miss_draws_nothing(self):
        state = act(deal("AA", "22", "AA22"), "1A")
        assert kinds(state.last_events) == "Asked0 Denied1 FoundPondEmpty0 TurnStarted1"

    def test_with_no_opponent_to_ask_the_turn_passes_left(self):
        state = deal("A", "", pond="2AAA222")
        assert Passed(player=0, reason=PassReason.NO_OPPONENT) in state.events
        assert (hands(state), state.current_player) == (["A", "2"], 1)


class TestAustralian:
    def test_only_a_pair_or_more_may_be_asked_for(self):
        state = deal("A22333", "A23", pond="AA2", min_to_ask=2)
        assert state.legal_actions() == (ask("12"), ask("13"))

    def test_with_no_pair_a_player_draws_and_passes_left_whatever_they_drew(self):
        state = deal("A", "22", "A", pond="A22A", min_to_ask=2, turn_passes="to_asked")
        assert state.events[-3:] == (
            Drew(player=0, reason=DrawReason.NO_PAIR, count=1),
            Passed(player=0, reason=PassReason.NO_PAIR),
            TurnStarted(player=1),
        )
        assert hands(state)[0] == "AA"

    def test_with_no_pair_and_no_pond_a_player_just_passes(self):
        state = deal("A2", "AAA222", min_to_ask=2)
        assert kinds(state.events[3:]) == "TurnStarted0 Passed0 TurnStarted1"

    def test_an_asker_left_without_a_pair_draws_instead_of_going_again(self):
        state = act(deal("AA2", "AA33", pond="32223", min_to_ask=2), "1A")
        assert kinds(state.last_events[2:]) == "BookLaid0 Drew0 Passed0 TurnStarted1"

    def test_a_draw_to_an_empty_hand_is_not_followed_by_a_second(self):
        state = deal("", "22", pond="AAAA22", min_to_ask=2)
        assert (hands(state), state.current_player) == (["A", "22"], 1)


class TestEmptyHands:
    @pytest.mark.parametrize(
        ("rule", "hand", "story"),
        [
            ("draw_and_ask", "3", "Drew0"),
            ("draw_and_pass", "3", "Drew0 Passed0 TurnStarted1"),
            ("draw_at_once", "3", "Drew0 Passed0 TurnStarted1"),
            ("refill", "23", "Drew0"),
            ("sit_out", "", "Passed0 TurnStarted1"),
        ],
    )
    def test_a_lucky_draw_that_empties_the_hand(self, rule, hand, story):
        state = act(
            deal("AAA", "2", "3", pond="A323223", empty_hand=rule, hand_size=2), "1A"
        )
        assert (
            kinds(state.last_events) == f"Asked0 Denied1 DrewLucky0 BookLaid0 {story}"
        )
        assert hands(state)[0] == hand

    @pytest.mark.parametrize(
        ("rule", "hand"),
        [
            ("draw_and_ask", ""),
            ("draw_and_pass", ""),
            ("draw_at_once", "3"),
            ("refill", "23"),
            ("sit_out", ""),
        ],
    )
    def test_a_player_who_hands_over_their_last_card(self, rule, hand):
        state = act(
            deal("A", "A", "2", pond="32AA22333", empty_hand=rule, hand_size=2), "1A"
        )
        assert (hands(state), state.current_player) == (["AA", hand, "2"], 0)

    @pytest.mark.parametrize(
        ("rule", "last_event"),
        [
            ("draw_and_ask", Drew(player=0, reason=DrawReason.EMPTY_HAND, count=1)),
            ("draw_at_once", TurnStarted(player=0)),
        ],
    )
    def test_a_first_player_dealt_nothing_draws_and_still_asks(self, rule, last_event):
        state = deal("", "2", pond="AAAA222", empty_hand=rule)
        assert (state.legal_actions(), state.events[-1]) == ((ask("1A"),), last_event)

    @pytest.mark.parametrize("rule", ["draw_and_pass", "draw_at_once"])
    def test_a_draw_that_ends_the_turn_passes_it_left_and_says_why(self, rule):
        state = deal(
            "AAA", "2", "A2", pond="22", empty_hand=rule, turn_passes="to_asked"
        )
        assert act(state, "2A").last_events[-3:] == (
            Drew(player=0, reason=DrawReason.EMPTY_HAND, count=1),
            Passed(player=0, reason=PassReason.JUST_DREW),
            TurnStarted(player=1),
        )

    def test_empty_hands_are_served_clockwise_from_the_turn_player(self):
        state = deal(
            "A", "AAA", "3", pond="2322233", empty_hand="draw_at_once", dealer=0
        )
        assert hands(act(state, "0A")) == ["3", "2", "3"]

    def test_a_refill_is_the_usual_hand_for_the_table(self):
        state = deal("", "A", "2", "3", pond="AA22334444A23", empty_hand="refill")
        assert hands(state)[0] == "AA223"

    def test_a_short_refill_takes_what_is_left(self):
        state = act(deal("AAA", "A22", pond="22", empty_hand="refill"), "1A")
        assert state.last_events[-1] == Drew(
            player=0, reason=DrawReason.EMPTY_HAND, count=2
        )
        assert (hands(state), state.pond_size) == (["22", "22"], 0)

    def test_a_refill_that_is_all_books_is_followed_by_another(self):
        state = deal(
            "", "2", pond="AA2AA22", empty_hand="refill", book_size=2, hand_size=2
        )
        assert kinds(state.events[3:]) == "Drew0 BookLaid0 Drew0 TurnStarted0"

    @pytest.mark.parametrize("rule", EmptyHand)
    def test_with_the_pond_empty_a_player_sits_out_and_their_books_count(self, rule):
        state = act(deal("AAA", "A22", "22", empty_hand=rule), "1A")
        assert state.last_events[-2:] == (
            Passed(player=0, reason=PassReason.NO_CARDS),
            TurnStarted(player=1),
        )
        assert act(state, "22").winners == (0, 1)

    def test_the_last_player_holding_cards_does_not_fish_on_alone(self):
        state = act(deal("A", "A", pond="AA", empty_hand="sit_out"), "1A")
        assert (state.outcome.reason, state.pond_size) == (EndReason.STALEMATE, 2)

    @pytest.mark.parametrize(
        ("rule", "story"),
        [
            ("draw_and_ask", "Drew1 Drew3 Drew0"),
            ("draw_and_pass", "Drew1 Drew3 Drew0"),
            ("sit_out", "Drew1"),
        ],
    )
    def test_when_misses_pass_to_the_asked_empty_hands_draw_after_each(
        self, rule, story
    ):
        state = deal(
            "",
            "A",
            "2",
            "",
            pond="22A2AA",
            empty_hand=rule,
            turn_passes="to_asked",
            dealer=0,
        )
        assert (
            kinds(act(state, "2A").last_events)
            == f"Asked1 Denied2 {story} TurnStarted2"
        )

    def test_an_asker_emptied_by_their_own_miss_draws_before_it_passes_to_the_asked(
        self,
    ):
        state = deal(
            "AAA",
            "222",
            "",
            pond="A2",
            turn_passes="to_asked",
            lucky_draw_continues=False,
        )
        assert hands(act(state, "1A")) == ["2", "222", ""]

    def test_a_draw_before_the_turn_passes_to_the_asked_says_why(self):
        state = deal("A", "2", "", pond="22AAA2", turn_passes="to_asked")
        assert act(state, "1A").last_events[-2] == Drew(
            player=2, reason=DrawReason.EMPTY_HAND, count=1
        )

    def test_nobody_draws_from_an_empty_pond_as_the_turn_passes_to_the_asked(self):
        state = deal("AAA", "222", "", "A", pond="2", turn_passes="to_asked")
        assert (
            kinds(act(state, "1A").last_events) == "Asked0 Denied1 Drew0 TurnStarted1"
        )

    def test_a_player_whom_a_miss_gives_the_turn_draws_to_an_empty_hand(self):
        state = act(deal("A", "", "2", pond="22AAA2"), "2A")
        assert (hands(state), state.current_player) == (["A2", "2", "2"], 1)
