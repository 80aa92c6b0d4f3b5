import re
from dataclasses import replace
from itertools import product

import pytest
from helpers import SUMS, act, ask, deal, random_game

from gofish import EndReason, GameState, Reply, RuleSet, SetupError, new_game
from gofish._deduction.knowledge import may_hit, must_hit
from gofish.bots import Hint, by_name, hint, play, rate
from gofish.knowledge import Knowledge
from gofish.text import LANGUAGES
from gofish.themes import Theme

LYING = deal("A3", "A2", "23", pond="3AA223", allow_lying=True, lie_penalty=1)


class TestHints:
    @pytest.mark.parametrize(
        ("state", "action", "reason"),
        [
            (
                deal("AA", "AA"),
                ask("1A"),
                "Ask Ben for aces: Ben must have the rest of your book.",
            ),
            (act(LYING, "1A"), Reply.GIVE, "Hand over your aces: a lie can be caught."),
            (act(LYING, "2A"), Reply.DENY, 'Say "Go fish": you have no aces.'),
            (
                act(LYING, "1A deny"),
                Reply.FISH,
                "Believe Ben: it may be the truth.",
            ),
            (
                act(LYING, "2A deny fish 0A deny"),
                Reply.CHALLENGE,
                "Challenge: Ada must have aces.",
            ),
            (
                act(deal("AA", "22", "AA22", allow_lying=True), "1A deny"),
                Reply.CHALLENGE,
                "Challenge: it costs you nothing if you are wrong.",
            ),
            (
                # Ben's only card is the two that he asked for.
                act(
                    deal("AA", "2", "AA222", allow_lying=True, dealer=0),
                    "02 deny fish 02 deny fish 1A deny",
                ),
                Reply.FISH,
                "Believe Ben: Ben cannot have any aces.",
            ),
        ],
    )
    def test_a_hint_names_the_move_and_a_reason(self, state, action, reason):
        advice = hint(state.view(state.current_player), ["Ada", "Ben", "Cy"])
        assert (advice.action, advice.reason) == (action, reason)

    @pytest.mark.parametrize(
        ("state", "why"),
        [
            (deal("A", "2", pond="AAA222"), "seat 1 might have some"),
            (deal("AA", "2", pond="AA222"), "you already have two aces"),
            (deal("AAA", "2", pond="A222"), "you need just one more"),
            (deal("A", "AA222", pond="A2"), "seat 1 must have at least one"),
            (act(deal("A", "A22", pond="AA22"), "1A"), "you will have to go fish"),
            (act(deal("A", "A", "2", pond="AA222"), "1A"), "gives away no secret"),
        ],
    )
    def test_the_reason_for_an_ask_is_true_of_the_position(self, state, why):
        reason = hint(
            state.view(0),
        ).reason
        assert why in reason

    @pytest.mark.parametrize(
        ("state", "why"),
        [
            (deal("AA", "2", pond="AA222", first_out_wins=True), "first player out"),
            (
                deal("A2", "A23", pond="AA22333", book_points=[5, 1, 1]),
                "worth 5 points",
            ),
            (deal("A", "2A233", pond="AA2233"), "probably has some"),
        ],
    )
    def test_the_reason_follows_the_rules_of_the_game(self, state, why):
        assert why in hint(state.view(0)).reason

    def test_a_theme_must_fit_the_deck(self):
        with pytest.raises(SetupError, match="theme"):
            hint(new_game(2).view(0), theme=Theme(["cat", "dog"]))

    def test_a_hint_to_hand_over_names_the_one_card(self):
        state = deal("A2", "AA2", pond="2A2", ask_for="card", allow_lying=True)
        assert "the ace of hearts" in hint(act(state, "1AH").view(1)).reason


def test_whenever_a_hint_passes_up_a_certain_hit_it_says_so_and_why():
    reasons = set()
    for players, seed in (3, 7), (3, 18), (3, 30), (2, 16), (2, 37):
        start = new_game(players, RuleSet(num_ranks=5, hand_size=3), seed=seed)
        for state in list(random_game(start, seed))[:-1]:
            view = state.view(state.current_player)
            advice, certain = hint(view), Knowledge(view).at_least
            hits = [a for a in view.legal_asks() if certain(a.target, a.rank)]
            passes_up = bool(hits) and advice.action not in hits
            assert ("but that can wait: " in advice.reason) == passes_up
            reasons.add(advice.reason.partition("can wait: ")[2][:8])
    assert reasons == {"", "asking n", "you woul", "this ask"}


@pytest.mark.parametrize("lying", [False, True])
def test_what_a_hint_calls_certain_of_a_named_card_is_true(lying):
    rules = RuleSet(num_ranks=5, hand_size=5, ask_for="card", allow_lying=lying)
    checked = 0
    for state in random_game(new_game(3, rules, seed=1), 1):
        if state.legal_asks():
            advice = hint(state.view(state.current_player))
            if "must have" in advice.reason:
                checked += 1
                assert advice.action.card in state.hands[advice.action.target]
    assert checked


def test_a_named_card_can_be_certain_while_the_rest_are_in_the_pond():
    start = GameState.from_hands(
        ["AC AD 2C", "AH 2D"],
        "2H 3C 3D AS 2S 3H 3S",
        rules=RuleSet(num_ranks=3, ask_for="card"),
    )
    # Seat 1 has an ace, and says that it is not the spade.
    state = act(start, "12S 0AS")
    advice = hint(state.view(0))
    assert (
        "the ace of hearts: seat 1 must have" in advice.reason
        or "sure to have the ace of hearts" in advice.reason
    )


@pytest.mark.parametrize("ask_for", ["rank", "card"])
def test_a_reason_to_wait_is_true_and_does_not_fit_the_ask_advised(ask_for):
    deck = {"num_ranks": 4, "num_suits": 6, "book_size": 6, "hand_size": 4}
    rules = RuleSet(**deck, ask_for=ask_for, hit_continues=ask_for == "rank")
    waits = 0
    for seed in range(6):
        for state in list(random_game(new_game(3, rules, seed=seed), seed))[:-1][:30]:
            view = state.view(state.current_player)
            advice, values, knowledge = hint(view), rate(view), Knowledge(view)
            if "show everyone" in advice.reason or "not finish" in advice.reason:
                waits += 1
                hit = max((a for a in values if must_hit(knowledge, a)), key=values.get)
                assert hit.rank is not advice.action.rank
                if "not finish" in advice.reason:
                    assert state.apply(hit).scores == state.scores
    assert waits


def test_with_no_pond_a_hint_never_names_a_card_that_cannot_be_there():
    state = list(random_game(new_game(3, RuleSet.quartets(), seed=35), 35))[30]
    view = state.view(state.current_player)
    advice = hint(view).action
    assert advice.target in Knowledge(view).holders(advice.card)


@pytest.mark.parametrize(
    ("state", "briefs"),
    [
        (
            deal("AA", "AA"),
            "Ask Ben for aces.|Demande des as à Ben.|Frag Ben nach Assen.",
        ),
        (act(LYING, "1A"), "Hand over your aces.|Donne tes as.|Gib deine Asse ab."),
        (act(LYING, "2A"), 'Say "Go fish".|Dis «\xa0Pioche\xa0!\xa0»'),
        (act(LYING, "1A deny"), "Believe Ben.|Crois Ben.|Glaub Ben.|Cree a Ben."),
        (act(LYING, "2A deny fish 0A deny"), "Challenge Ada.|Accuse Ada de mentir."),
    ],
)
def test_a_brief_hint_is_the_move_alone(state, briefs):
    view = state.view(state.current_player)
    for language, brief in zip(LANGUAGES, briefs.split("|"), strict=False):
        assert hint(view, ["Ada", "Ben", "Cy"], language=language).brief == brief


def test_a_hint_has_a_brief_form_of_its_own():
    with pytest.raises(TypeError, match="brief"):
        Hint(Reply.FISH, "Go on.")
    assert Hint(Reply.FISH, "Go on.", brief="Go.") != Hint(
        Reply.FISH, "Go on.", brief="On."
    )


def test_in_seven_families_a_hint_takes_every_certain_hit():
    certain = 0
    start = new_game(3, RuleSet.seven_families(), seed=2)
    for state in list(random_game(start, 2))[:120:4]:
        view = state.view(state.current_player)
        knowledge = Knowledge(view)
        if any(must_hit(knowledge, each) for each in view.legal_asks()):
            certain += 1
            advice = hint(view)
            assert advice.action.card in state.hands[advice.action.target]
            assert "can wait" not in advice.reason
    assert certain > 5


def test_a_hint_does_not_follow_the_expert_into_a_certain_miss():
    end = play(new_game(2, seed=2), [by_name("casual")] * 2, seed=2)
    state = list(end.history())[40]
    view = state.view(state.current_player)
    knowledge, values = Knowledge(view), rate(view)
    assert not may_hit(knowledge, max(values, key=values.get))
    assert any(must_hit(knowledge, each) for each in values)
    assert may_hit(knowledge, hint(view).action)


@pytest.mark.parametrize(
    "rules",
    [
        RuleSet(num_ranks=7, hand_size=4),
        RuleSet(num_ranks=7, hand_size=5, min_to_ask=2),
        RuleSet(num_ranks=4, hand_size=4, num_suits=8),
        RuleSet(num_ranks=4, hand_size=4, ask_for="card", hit_continues=False),
        RuleSet.sums(),
    ],
    ids=["classic", "australian", "two packs", "named cards", "make ten"],
)
def test_a_hint_never_advises_a_certain_miss_beside_a_certain_hit(rules):
    choices = 0
    for players, seed in product((2, 3), range(3)):
        start = new_game(players, rules, seed=seed)
        end = play(start, [by_name("casual")] * players, seed=seed)
        for state in list(end.history())[:-1][:40]:
            view = state.view(state.current_player)
            knowledge, asks = Knowledge(view), view.legal_asks()
            misses = [each for each in asks if not may_hit(knowledge, each)]
            if misses and any(must_hit(knowledge, each) for each in asks):
                choices += 1
                assert hint(view).action not in misses
    assert choices


# A pair adds up to four. Ada holds an ace, so she needs a three.
MAKE_FOUR = deal("A", "2", pond="2AAA223333", **SUMS)


@pytest.mark.parametrize(
    ("language", "why"),
    [
        ("en", "Ask Ben for threes: you have an ace, and need a three to make a book."),
        ("fr", "tu as un as, et il te faut un trois pour faire une paire."),
        ("de", "Du hast ein Ass und brauchst eine Drei für ein Paar."),
        ("es", "tienes un as y necesitas un tres para formar una pareja."),
    ],
)
def test_a_hint_names_both_cards_of_a_sum(language, why):
    advice = hint(MAKE_FOUR.view(0), ["Ada", "Ben"], language=language)
    assert advice.action == ask("13")
    assert advice.reason.endswith(why)


def test_a_hint_says_who_must_have_the_partner():
    # Ben asks Cy for aces, and so has a three.
    state = act(deal("A", "3", "2", pond="3AAA33222", dealer=0, **SUMS), "2A 02")
    assert hint(state.view(0), ["Ada", "Ben", "Cy"]).reason == (
        "Ask Ben for threes: you have an ace, and Ben must have a three to go with it."
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "rules",
    [RuleSet.sums(6), RuleSet(num_ranks=3, num_suits=8, hand_size=3)],
    ids=["make six", "two packs"],
)
def test_following_hints_finishes_a_game(rules, language):
    state = new_game(3, replace(rules, allow_lying=True), seed=1)
    while not state.is_over:
        advice = hint(state.view(state.current_player), language=language)
        assert not re.search("[{}_]", advice.brief + advice.reason)
        state = state.apply(advice.action)
    assert state.outcome.reason is EndReason.ALL_BOOKS
