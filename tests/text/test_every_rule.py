"""Whole games, told and typed in each language, under any rules and on any deck."""

import pickle
import re

import pytest
from helpers import THOROUGH, act, ask, deal
from hypothesis import given, settings
from hypothesis import strategies as st
from text_helpers import THREE

from gofish import (
    Ask,
    GoFishError,
    IllegalActionError,
    IllegalReason,
    Rank,
    Reply,
    Resign,
    RuleSet,
    SetupError,
    Suit,
    bots,
    events,
    svg,
)
from gofish.testing import game_states
from gofish.text import LANGUAGES, Language, describe, explain, parse_action
from gofish.themes import Theme

NAMES = [*THREE, "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Kim"]
EXAMPLES = settings(max_examples=1000 if THOROUGH else 12)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def themes_for(rules):
    words = [f"zw{rank}" for rank in range(rules.num_ranks)]
    members = [[f"zm{suit}" for suit in range(rules.num_suits)]] * len(words)
    plurals = [f"{word}x" for word in words]
    return [None, Theme(words), Theme(words, plurals=plurals), Theme(words, members)]


def check(sentence, language, theme):
    """No hole is empty or unfilled, and a theme's game has no kings or hearts."""
    assert re.fullmatch(r"[^a-z\s][^{}_]*[.!?]\xa0?[»\"“]?", sentence), sentence
    assert not re.search(r"\s\s| [.,:!?»]|« |None|„“|«»|\"\"|\(\)", sentence), sentence
    if theme is not None:
        words = Language.of(language)
        courts = [word for rank in words.ranks[10:] for word in rank[:2]]
        usual = "|".join(
            [*courts, *words.suits, words.ranks[0][1] + "s" * (language == "fr")]
        )
        assert not re.search(rf"\b({usual})\b", sentence), sentence


@each_language
@EXAMPLES
@given(state=game_states(allow_referee=True), data=st.data())
def test_any_game_is_told_and_drawn(language, state, data):
    theme = data.draw(st.sampled_from(themes_for(state.rules)))
    options = {"theme": theme, "language": language}
    view = state.view(state.current_player)
    for event in {*view.events[:12], *view.events[-40:]}:
        for viewer in (None, view.player):
            check(describe(event, NAMES, viewer=viewer, **options), language, theme)
    assert "{" not in svg.table(view, NAMES, **options)


@each_language
@EXAMPLES
@given(state=game_states(allow_referee=True), data=st.data())
def test_any_ask_can_be_typed_as_it_is_told(language, state, data):
    state = data.draw(st.sampled_from(list(state.history())))
    view = state.view(state.current_player)
    theme = data.draw(st.sampled_from(themes_for(state.rules)))
    options = {"theme": theme, "language": language}
    words = Language.of(language)
    for each in view.legal_asks()[:: max(1, len(view.legal_asks()) // 4)]:
        text = f"{NAMES[each.target]}, {words.name(each.card or each.rank, theme)}"
        assert parse_action(text, view, NAMES, **options) == each
        asked = events.Asked(
            player=view.player, target=each.target, rank=each.rank, suit=each.suit
        )
        told = describe(asked, NAMES, viewer=view.player, **options)
        # From "You ask Bo for sixes" to the first person.
        text = re.sub(r"^(\w+ \w+)", lambda start: I_ASK[start[0]], told)
        assert parse_action(text, view, NAMES, **options) == each


I_ASK = {
    "You ask": "I ask",
    "Tu demandes": "Je demande",
    "Du fragst": "Ich frage",
    "Le pides": "Le pido",
}


@each_language
@pytest.mark.parametrize("ask_for", ["rank", "one_of_rank", "card"])
def test_every_hint_of_a_game_is_worded(language, ask_for):
    state = deal("A23", "A23", "A2", pond="3A23", ask_for=ask_for, allow_lying=True)
    game = bots.play(state, [bots.by_name("random")] * 3, seed=1)
    for each in list(game.history())[:10]:
        for theme in themes_for(state.rules) if not each.is_over else ():
            view = each.view(each.current_player)
            hint = bots.hint(view, NAMES, theme=theme, language=language)
            check(hint.reason, language, theme)


def table(**rules):
    return deal("AA2", "", "A2", pond="A223333", **rules)


LYING = table(allow_lying=True)
CARDS = table(ask_for="card", allow_lying=True)
LEAVING = table(allow_resigning=True)
REFUSED = [
    (act(deal("AA", "AA"), "1A"), ask("1A"), {}, "the game is over"),
    (table(), ask("0A"), {"by": 2}, "it is not your move: wait for Ann"),
    (table(), ask("2A"), {"by": "Cy"}, "it is not your move: wait for Ann"),
    (table(), "aces", {}, "that is not a move"),
    (table(), ask("7A"), {}, "you cannot ask seat 7: the seats are 0 to 2"),
    (table(), ask("0A"), {}, "you cannot ask yourself: ask another player"),
    (table(), ask("1A"), {}, "you cannot ask Bo, who has no cards"),
    (table(), ask("23"), {}, "you cannot ask for threes: you hold none"),
    (table(), ask("2K"), {}, "you cannot ask for kings: you hold none"),
    (table(min_to_ask=2), ask("22"), {}, "twos: you need to hold a pair"),
    (act(LYING, "2A"), ask("0A"), {}, "you cannot ask now: you must reply first"),
    (LYING, Reply.GIVE, {}, "no ask awaits a reply, so you must ask"),
    (act(LYING, "2A"), Reply.FISH, {}, "you cannot fish now: you must give or deny"),
    (act(LYING, "2A deny"), Reply.DENY, {}, "you must fish or challenge"),
    (act(CARDS, "2AS"), Reply.GIVE, {}, "the ace of spades: you do not hold it"),
    (
        act(deal("A", "2", pond="AAA222", allow_lying=True), "1A"),
        Reply.GIVE,
        {},
        "you cannot hand over aces: you hold none",
    ),
    (CARDS, ask("2A"), {}, "you cannot ask for aces: name one card"),
    (table(), ask("2AH"), {}, "you cannot name one card: ask for aces"),
    (CARDS, Ask(2, Rank.ACE, suit=Suit.nth(5)), {}, "this deck has no such card"),
    (CARDS, ask("2AC"), {}, "the ace of clubs: you hold it yourself"),
    (table(), Resign(0), {}, "you cannot resign: these rules do not allow it"),
    (act(LEAVING, "-2"), Resign(2), {}, "you have already resigned"),
    (LEAVING, Resign(2), {"by": 0}, "you cannot resign for another player"),
    (LEAVING, Resign(7), {}, "seat 7 cannot resign: the seats are 0 to 2"),
]


def error_of(state, action, options):
    with pytest.raises(IllegalActionError) as caught:
        state.apply(action, **options)
    return caught.value


def test_every_reason_is_among_the_refusals():
    referees = {IllegalReason.REFEREE_NOT_ALLOWED, IllegalReason.IMPOSSIBLE_STEP}
    reasons = {error_of(*case[:3]).reason for case in REFUSED}
    assert reasons == set(IllegalReason) - referees


@pytest.mark.parametrize(("state", "action", "options", "english"), REFUSED)
def test_a_refusal_is_explained_in_every_language(state, action, options, english):
    error = pickle.loads(pickle.dumps(error_of(state, action, options)))
    assert explain(error, THREE).lower().endswith(f"{english.lower()}.")
    for theme in themes_for(state.rules):
        told = {
            tag: explain(error, THREE, theme=theme, language=tag) for tag in LANGUAGES
        }
        assert len(set(told.values())) == len(LANGUAGES)
        for language, sentence in told.items():
            check(sentence, language, theme)


@each_language
@pytest.mark.parametrize(
    "text", ["?", "zzz", "Bo Cy", "zw0 zw1", "zw0", "zm0", "a" * 1001], ids=len
)
def test_an_unreadable_line_is_explained_in_any_language(language, text):
    state = deal("A2", "A3", "A3", pond="A22233", ask_for="card")
    theme = themes_for(state.rules)[-1]
    with pytest.raises(GoFishError) as caught:
        parse_action(text, state.view(0), THREE, theme=theme)
    sentence = explain(caught.value, THREE, theme=theme, language=language)
    check(sentence, language, theme)
    assert (str(caught.value)[1:] in sentence) is (language == "en")


def test_any_other_error_is_passed_on():
    with pytest.raises(GoFishError) as caught:
        RuleSet(hand_size=0)
    told = explain(caught.value, language="de")
    assert told == f"Das hat nicht geklappt: {caught.value}."
    with pytest.raises(SetupError, match="explain takes a GoFishError"):
        explain(KeyError())
