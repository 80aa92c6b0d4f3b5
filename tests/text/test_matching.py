"""In a matching deck, finding the match is the lesson, so no words may give it away."""

import dataclasses
import random
import re

import pytest
from helpers import THOROUGH, act, ask, random_game, random_intervention
from hypothesis import given, settings
from hypothesis import strategies as st
from text_helpers import THREE, TWO

from gofish import (
    Ask,
    Card,
    GameState,
    GoFishError,
    IllegalActionError,
    ParseError,
    RuleSet,
    SetupError,
    bots,
    events,
    new_game,
)
from gofish.text import (
    LANGUAGES,
    Language,
    describe,
    describe_rules,
    describe_view,
    explain,
    parse_action,
    say,
)
from gofish.themes import Theme

SUMS = Theme.matching(
    [("3 x 4", "12"), ("1 x 1", "1"), ("5 x 5", "25"), ("2 x 1", "2")]
)


def game(theme, *hands, **rules):
    rules = theme.fit(RuleSet(**rules))
    held = [Card.parse(code) for hand in hands for code in hand.split()]
    pond = [card for card in rules.deck if card not in held]
    return GameState.from_hands(hands, pond, rules=rules)


def typed(text, state, theme=SUMS, names=None, **options):
    return parse_action(text, state.view(0), names, theme=theme, **options)


def refusal(text, state, theme=SUMS, names=None, **options):
    with pytest.raises(GoFishError) as caught:
        typed(text, state, theme, names, **options)
    return str(caught.value)


def test_a_game_is_told_by_its_faces_alone():
    state = act(game(SUMS, "AC 2D 3C", "AD 4C"), "1AD")
    told = [describe(e, TWO, viewer=0, theme=SUMS) for e in state.view(0).events]
    assert told[1] == 'You are dealt three cards: "1", "3 x 4" and "5 x 5".'
    assert told[-3:] == [
        'You ask Bo for "12".',
        'Bo hands over "12".',
        'You lay down "12" and "3 x 4".',
    ]
    shown = describe_view(state.view(0), TWO, theme=SUMS)
    assert "1  3 x 4 = 12\n" in shown
    assert shown.endswith('Your hand: "1" and "5 x 5"')
    english = Language.of("en")
    assert english.name(Card.parse("AD"), SUMS) == "12"
    assert {english.name(rank, SUMS) for rank in state.rules.ranks} == {"set"}


@pytest.mark.parametrize("text", ["3 x 4", "3x4", "3×4", "3*4", "**3 * 4**", "3 X 4?"])  # noqa: RUF001
def test_any_times_sign_will_do(text):
    assert typed(text, game(SUMS, "AD 2C", "AC")) == ask("1AC")


@pytest.mark.parametrize("text", ["25", "13", "twelve", "1 12", "1,2", "21", "12 25"])
def test_every_wrong_answer_gets_the_same_kind_words(text):
    assert refusal(text, game(SUMS, "AC", "AD")) == (
        f"{text!r} does not match any of your cards. Check your answer and its "
        "spelling, and try again"
    )


def test_a_number_is_an_answer_and_not_a_seat():
    state = game(SUMS, "2C 4C", "AC", "3C")
    assert typed("seat 2, 1", state) == typed("ask 2 for 1", state) == ask("22D")
    assert typed("2 from player 1", state) == ask("14D")
    for text in "1", "1 2", "13":
        assert "names no player" in refusal(text, state)
    assert typed("1", game(SUMS, "2C", "AC")) == ask("12D")


def test_an_answer_in_figures_keeps_its_marks_but_not_its_spaces():
    theme = Theme.matching([("3 : 2", "1,5"), ("2", "5 - 3"), ("0 - 3", "\u22123")])
    state = game(theme, "AC 2C 3C", "AD")
    for text, move in ("1,5", "1AD"), ("5-3", "12D"), ("-3", "13D"):
        assert typed(text, state, theme) == ask(move)
    for text in "15", "53", "3":
        assert "does not match" in refusal(text, state, theme)


def test_a_capital_and_a_small_letter_are_two_faces():
    theme = Theme.matching([("A", "a"), ("B", "b")])
    state = game(theme, "AC 2D", "AD")
    assert typed("Bo, do you have an a?", state, theme, TWO) == ask("1AD")
    assert typed("Bo, do you have a B?", state, theme, TWO) == ask("12C")
    assert refusal("A", state, theme) == 'you cannot ask for "A": you hold it yourself'


def test_a_face_may_be_a_picture():
    theme = Theme.matching([("cat", "🐈"), ("dog", "img/d.png")])
    state = game(theme, "AC 2C", "AD")
    assert typed("do you have 🐈?", state, theme) == ask("1AD")
    assert typed("img/d.png", state, theme) == ask("12D")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_words_show_the_file_name_of_an_image(language):
    theme = Theme.matching([("le chat", "cat.png"), ("le chien", "https://x.test/dog")])
    options = {"theme": theme, "language": language}
    start = game(theme, "AC 2D", "AD 2C")
    words = say(ask("1AD"), start.view(0), TWO, **options)
    assert parse_action(words, start.view(0), TWO, **options) == ask("1AD")

    view = act(start, "1AD").view(0)
    told = [words, describe_view(view, TWO, **options)]
    told += [describe(event, TWO, viewer=0, **options) for event in view.events]
    told += [bots.hint(start.view(0), TWO, **options).reason]
    assert not re.search("cat|png|dog", " ".join(told))
    assert re.search(r"le chat = 🖼\d\n", told[1])


def test_an_image_has_a_name_that_no_other_face_has():
    theme = Theme.matching([("a.png", "b.png"), ("🖼1", "one")])
    names = {Language.of("en").name(card, theme) for card in theme.fit().deck}
    assert names == {"🖼1", "🖼2", "🖼3", "one"}


def test_a_repeated_face_means_a_copy_that_the_player_lacks():
    theme = Theme.matching([("put", "put", "put"), ("go", "went", "gone")])
    assert typed("put", game(theme, "AC", "2C"), theme) == ask("1AD")
    assert typed("put", game(theme, "AC AD", "2C"), theme) == ask("1AH")


def test_a_repeated_face_means_the_copy_that_is_known_to_be_there():
    theme = Theme.matching([("put", "put", "put"), ("go", "went", "gone")])
    state = game(theme, "AC 2C", "AH 2D", "2H AD", hit_continues=False)
    state = act(state, "12H 0AD 12C")  # Seat 1 asks for the second copy, so lacks it.
    assert typed("Bo put", state, theme, THREE) == ask("1AH")
    assert say(ask("1AD"), state.view(0), theme=theme).endswith('"put" number 2?')


def test_a_right_answer_without_a_pair_is_refused_like_a_wrong_one():
    theme = Theme.matching([("go", "went", "gone"), ("do", "did", "done")])
    state = game(theme, "AC AD 2C", "AH", min_to_ask=2)
    assert refusal("did", state, theme)[5:] == refusal("zzz", state, theme)[5:]


def test_a_hint_may_name_the_match_but_no_set_has_a_number():
    theme = Theme.matching([[f"{a}{b}" for b in "xyz"] for a in "bcdfg"])
    start = new_game(3, theme.fit(RuleSet(hand_size=3, hit_continues=False)), seed=1)
    for state in list(random_game(start, 1))[:-1][:20]:
        for language in LANGUAGES:
            view = state.view(state.current_player)
            advice = bots.hint(view, THREE, theme=theme, language=language)
            assert theme.name(advice.action.card) in advice.brief
            assert not re.search(r"\d", advice.reason)


def faces_seen(view):
    """Return the cards that a player has seen, or has heard asked for."""
    seen = set()
    for event in view.events:
        seen.update(getattr(getattr(event, "book", event), "cards", None) or ())
        if isinstance(event, events.Asked):
            seen.add(Card(event.rank, event.suit))
    return seen


def outcome(call, *arguments, **options):
    try:
        return call(*arguments, **options)
    except (ParseError, IllegalActionError) as error:
        told = explain(error, THREE, **options)
        return type(error), getattr(error, "reason", None), str(error), told


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=500 if THOROUGH else 5)
@given(seed=st.integers(0, 10**6))
def test_no_words_change_when_the_unseen_faces_are_swapped(language, seed):
    """Two decks that differ only in what a player has not seen must read alike."""
    rng = random.Random(seed)
    size, count = rng.randint(2, 4), 6
    pool = [*map(str, range(30)), "Bo", "the", "a", "cat", "cats", "🐈", "3x4", "père"]
    faces = rng.sample(pool, size * count)

    def deck_of(faces):
        return Theme.matching([faces[n : n + size] for n in range(0, len(faces), size)])

    rules = RuleSet(hand_size=3, allow_referee=True, allow_lying=rng.random() < 0.3)
    rules = deck_of(faces).fit(rules)
    rules = dataclasses.replace(rules, min_to_ask=rng.randint(1, min(2, size - 1)))
    state = rng.choice(list(random_game(new_game(3, rules, seed=seed), seed))[:6])
    if state.legal_asks() and rng.random() < 0.3:
        state = state.apply(random_intervention(state, rng))
    view = state.view(state.current_player)
    seen = {faces[rules.deck.index(card)] for card in faces_seen(view)}
    spare = [face for face in rng.sample(pool, len(pool)) if face not in seen]
    decks = deck_of(faces), deck_of([f if f in seen else spare.pop() for f in faces])
    both = [{"theme": theme, "language": language} for theme in decks]

    def check(call, *arguments):
        first, second = (outcome(call, *arguments, **options) for options in both)
        if not isinstance(first, Ask) and not isinstance(second, Ask):
            assert first == second, arguments

    check(describe_view, view, THREE)
    check(describe_rules, rules)
    for event in view.events:
        check(lambda e, **o: describe(e, THREE, viewer=view.player, **o), event)
    for _ in range(12):
        words = rng.sample([*pool, *seen, "catt", "", "?"], rng.randint(1, 2))
        text = " ".join([rng.choice([*THREE, "", "Bo Cy"]), *words])
        check(parse_action, text, view, THREE)
    for card in rng.sample(rules.deck, 4):
        tried = Ask(rng.randrange(3), card.rank, suit=rng.choice([card.suit, None]))
        if tried not in state.legal_asks():
            check(lambda move, **_: state.apply(move), tried)


def test_a_hand_is_not_listed_in_the_order_of_its_sets():
    one = Theme.matching([("a", "x"), ("b", "y"), ("c", "z")])
    other = Theme.matching([("c", "x"), ("a", "y"), ("b", "z")])
    view = game(one, "AC 2C 3C", "AD").view(0)
    assert describe_view(view, theme=one) == describe_view(view, theme=other)


def test_a_matching_deck_needs_rules_that_name_cards():
    rules = RuleSet(num_ranks=4, num_suits=2, book_size=2)
    with pytest.raises(SetupError, match="needs ask_for='card'"):
        describe_rules(rules, theme=SUMS)
    with pytest.raises(SetupError, match="theme must be a Theme"):
        describe_rules(rules, theme=SUMS.members)
