import pickle
import random
from dataclasses import replace
from fractions import Fraction

import pytest
from helpers import SUMS, act, ask, deal, habits, random_game
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import (
    EndReason,
    IllegalActionError,
    IllegalReason,
    Reply,
    Resign,
    RuleSet,
    SetupError,
    new_game,
)
from gofish.bots import NAMES, Casual, by_name, by_skill, hint, play, rate
from gofish.referee import AddPoints, Intervention
from gofish.testing import game_states


@settings(max_examples=settings().max_examples // 2)
@given(game_states(allow_referee=True), st.integers())
def test_any_bot_can_take_over_any_seat_and_play_legally(state, seed):
    rng = random.Random(seed)
    bots = [by_name(rng.choice(NAMES)) for _ in range(state.num_players)]
    for _ in range(20):
        if not state.is_over:
            view = state.view(state.current_player)
            assert hint(view).action in view.legal_actions()
            state = state.apply(bots[view.player](view, rng))


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_pickles_and_is_a_function_of_its_view_and_generator(name):
    state = list(random_game(new_game(3, seed=1), 1))[20]
    assert habits(pickle.loads(pickle.dumps(by_name(name))), state) == habits(
        name, state
    )


@pytest.mark.parametrize("name", [name for name in NAMES if name != "random"])
@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (RuleSet(), 5),
        (RuleSet(allow_lying=True, lie_penalty=1), 5),
        (RuleSet(num_suits=8), 5),
        (RuleSet.sums(), 5),
        (replace(RuleSet.sums(), hit_continues=False, stall_limit=20), 6),
        (RuleSet.quartets(), 2),
    ],
)
def test_bots_finish_their_games(name, rules, players):
    for seed in range(2):
        start = new_game(players, rules, seed=seed)
        end = play(start, [by_name(name)] * players, seed=seed)
        assert end.outcome.reason is EndReason.ALL_BOOKS


@pytest.mark.parametrize(
    "bot",
    [
        *map(by_name, NAMES),
        by_skill(0.3),
        lambda view, rng: hint(view),
        lambda view, rng: rate(view),
    ],
)
def test_a_bot_explains_why_it_cannot_move(bot):
    state, rng = deal("AA", "AA"), random.Random(0)
    for view, reason in [
        (state.view(1), IllegalReason.OUT_OF_TURN),
        (act(state, "1A").view(0), IllegalReason.GAME_OVER),
    ]:
        with pytest.raises(IllegalActionError) as caught:
            bot(view, rng)
        assert caught.value.reason is reason
    with pytest.raises(SetupError, match="expected a player's view"):
        bot(state, rng)


# Seat 0 has asked for aces, and seat 2 has denied having any.
ASKED_FOR_ACES = act(deal("A3", "A2", "23", pond="3AA223"), "2A")

# A pair adds up to four. Seat 1 has asked for aces, and so has a three.
ASKED_FOR_A_PARTNER = act(
    deal("A", "3", "2", pond="3AAA33222", dealer=0, **SUMS), "2A 02"
)

# Seat 1 has asked for threes, and drawn. It still has its ace, and so no three.
STILL_HOLDS_AN_ACE = act(
    deal("A", "A", "2", pond="2AA223333", dealer=0, **SUMS), "23 02"
)


class TestMemory:
    def test_it_asks_for_what_it_has_seen_asked_for(self):
        assert set(habits("memory", ASKED_FOR_ACES)) == {ask("0A")}

    def test_it_forgets_a_rank_that_was_handed_over_and_avoids_known_misses(self):
        assert set(habits("memory", act(ASKED_FOR_ACES, "0A"))) == {
            ask("02"),
            ask("22"),
        }

    def test_an_unseen_draw_reopens_a_denial(self):
        state = act(deal("A", "2", pond="3322AAA233"), "1A 02")
        assert ask("1A") in habits("memory", state)

    def test_in_a_sum_it_takes_an_ask_to_show_the_partner(self):
        assert set(habits("memory", ASKED_FOR_A_PARTNER)) == {ask("13")}

    def test_in_a_sum_it_knows_that_no_hand_rests_with_both_partners(self):
        assert set(habits("memory", STILL_HOLDS_AN_ACE)) == {ask("23")}

    def test_it_challenges_only_a_denial_that_it_remembers_to_be_false(self):
        state = act(
            deal("A3", "A2", "23", pond="3AA223", allow_lying=True), "2A deny fish"
        )
        assert set(habits("memory", act(state, "0A"))) == {Reply.GIVE}
        assert set(habits("memory", act(state, "0A deny"))) == {Reply.CHALLENGE}
        assert set(habits("memory", act(state, "22 deny"))) == {Reply.FISH}


class TestCasual:
    def test_the_more_it_forgets_the_more_sure_hits_it_misses(self):
        state = act(deal("A", "2", "A3", pond="33A22A23"), "1A 22")
        hits = [habits(Casual(amount), state, 200)[ask("0A")] for amount in (0, 0.3, 1)]
        assert hits[0] == 200 > hits[1] > hits[2] > 0

    def test_in_a_sum_the_news_of_a_partner_is_as_fresh_as_the_ask(self):
        # It heard of the three one ask ago, and keeps that half the time. Otherwise it
        # guesses between two players.
        hits = habits(Casual(0.5), ASKED_FOR_A_PARTNER, 1000)[ask("13")]
        assert hits == pytest.approx(750, abs=40)

    def test_a_low_stall_limit_makes_it_stop_forgetting_sooner(self):
        start = deal("AA22", "2233", "33AA", stall_limit=30)
        state = act(start, "1A 22 03 " * 2)
        assert set(habits(Casual(1), state)) <= {ask("2A"), ask("12")}

    def test_it_stops_forgetting_once_the_game_drags(self):
        start, misses = deal("AA22", "2233", "33AA"), "1A 22 03 "
        hits = {ask("2A"), ask("12")}
        assert set(habits(Casual(1), act(start, misses * 6))) > hits
        assert set(habits(Casual(1), act(start, misses * 7))) <= hits

    @pytest.mark.parametrize("amount", [-0.1, 1.5, float("nan"), "0.2", True])
    def test_its_forgetfulness_is_a_share(self, amount):
        with pytest.raises(
            SetupError, match="forgetfulness must be a number from 0 to 1"
        ):
            Casual(amount)


class TestGentle:
    def test_it_overlooks_a_sure_hit_but_makes_no_ask_that_just_failed(self):
        assert set(habits("gentle", ASKED_FOR_ACES)) == {ask("22")}

    def test_in_a_sum_it_does_not_work_out_who_must_lack_the_partner(self):
        assert ask("13") in habits("gentle", STILL_HOLDS_AN_ACE)

    def test_with_no_pond_it_forgets_old_misses(self):
        # Everyone has asked the wrong neighbour, so seat 1 has denied aces.
        state = act(deal("AA22", "2233", "33AA"), "1A 22 03")
        seen = habits("gentle", state)
        assert seen[ask("1A")] > 0
        assert seen[ask("1A")] < seen[ask("2A")]

    @pytest.mark.parametrize(("lead", "tries"), [(1, False), (2, True)])
    def test_with_no_pond_it_tries_once_it_is_two_points_behind(self, lead, tries):
        start = deal("AA22", "2233", "33AA", allow_referee=True)
        state = act(start, "1A 22 03").apply(Intervention(AddPoints(2, lead)))
        assert (set(habits("gentle", state)) == {ask("12")}) is tries


class TestBySkill:
    @pytest.mark.parametrize(
        ("skill", "name"), [(0, "gentle"), (0.5, "casual"), (1, "expert")]
    )
    def test_the_ends_and_the_middle_play_as_named_bots_do(self, skill, name):
        start = new_game(3, RuleSet(allow_lying=True), seed=1)
        by_number = play(start, [by_skill(skill)] * 3, seed=1)
        assert by_number == play(start, [by_name(name)] * 3, seed=1)

    def test_more_skill_takes_a_sure_hit_more_often(self):
        hits = [
            habits(by_skill(skill), ASKED_FOR_ACES, 200)[ask("0A")]
            for skill in (0, 0.1, 0.3, 0.5)
        ]
        assert 0 == hits[0] < hits[1] < hits[2] < hits[3]

    def test_it_pickles(self):
        copy = pickle.loads(pickle.dumps(by_skill(0.7)))
        assert habits(copy, ASKED_FOR_ACES) == habits(by_skill(0.7), ASKED_FOR_ACES)

    @pytest.mark.parametrize("skill", [-0.1, 50, float("nan"), "expert", True, None])
    def test_skill_is_a_number_from_0_to_1(self, skill):
        with pytest.raises(SetupError, match="skill must be a number from 0 to 1"):
            by_skill(skill)


def test_where_asks_name_cards_memory_works_on_one_book_and_leaves_the_rest():
    # Seat 1 is seen to take seat 2's two. Seat 0 is nearer to the aces.
    state = deal("AAA2", "2", "A22", ask_for="card", turn_passes="to_asked", dealer=0)
    state = act(state, "22H 02S")
    assert set(habits("memory", state)) == {ask("1AS"), ask("2AS")}


@pytest.mark.parametrize("name", ["gentle", "casual", "memory"])
@pytest.mark.parametrize("dealt", [{"hand_size": 6}, {"deal_all": True}])
def test_bots_do_not_pass_a_large_deck_back_and_forth(name, dealt):
    sizes = {"num_ranks": 15, "num_suits": 8, "book_size": 8}
    rules = RuleSet(ask_for="card", turn_passes="to_asked", **sizes, **dealt)
    end = play(new_game(4, rules, seed=0), [by_name(name)] * 4, seed=0)
    assert end.outcome.reason is EndReason.ALL_BOOKS
    assert end.action_count < 1500


class TestPlay:
    def test_one_seed_gives_one_game(self):
        start, bots = new_game(2, seed=0), [by_name("random")] * 2
        assert (
            play(start, bots, seed=1) == play(start, bots, seed=1) != play(start, bots)
        )

    def test_play_stops_when_a_person_must_act(self):
        start, bots = deal("A", "2", pond="2AAA22"), [by_name("random"), None]
        assert play(start, bots) == act(start, "1A")
        assert play(start, bots[::-1]) == start

    def test_a_bot_may_not_resign_for_anyone(self):
        start = new_game(3, RuleSet(allow_resigning=True), seed=0)
        with pytest.raises(IllegalActionError, match="a bot may not resign"):
            play(start, [lambda view, rng: Resign(1)] * 3)

    def test_no_generator_repeats_another_or_the_shuffle(self):
        first_numbers = {}

        def spy(view, rng):
            first_numbers.setdefault(view.player, [rng.random() for _ in range(52)])
            return view.legal_actions()[0]

        start = new_game(2, seed=5)
        play(start, [spy, spy], seed=5)
        assert first_numbers[0] != first_numbers[1]
        for numbers in first_numbers.values():
            deck = [
                card for _, card in sorted(zip(numbers, RuleSet().deck, strict=True))
            ]
            assert tuple(deck[14:]) != start.pond

    @pytest.mark.parametrize(
        ("state", "bots", "message"),
        [
            (new_game(2), [by_name("random")], "a list of 2"),
            (new_game(2), ["random", "random"], r"bots\[0\] must be a function"),
            (new_game(2), [Casual(), Casual], r"bots\[1\] must be a function"),
            (None, [], "state must be a GameState"),
        ],
        ids=["too few", "names", "a class", "no game"],
    )
    def test_bad_arguments_are_refused(self, state, bots, message):
        with pytest.raises(SetupError, match=message):
            play(state, bots)


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(SetupError, match="no bot named 'hard': choose from gentle, "):
        by_name("hard")


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_needs_a_generator(name):
    with pytest.raises(SetupError, match="rng must be"):
        by_name(name)(new_game(2, seed=0).view(0), None)


@pytest.mark.parametrize("name", [name for name in NAMES if name != "random"])
@pytest.mark.parametrize("ask_for", ["one_of_rank", "card"])
def test_bots_break_off_a_tug_of_war_over_one_card(name, ask_for):
    rules = RuleSet(num_ranks=8, ask_for=ask_for, hit_continues=False, stall_limit=10)
    end = play(new_game(4, rules, seed=0), [by_name(name)] * 4, seed=0)
    assert sum(end.scores) >= 5  # The rules can leave no way out of the last few.


def test_a_skill_may_be_any_kind_of_real_number():
    def game(skill):
        return play(new_game(2, seed=1), [by_skill(skill)] * 2, seed=1)

    assert game(Fraction(1, 4)) == game(0.25)
