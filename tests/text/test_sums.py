"""Make Ten, where finding a card's partner is the lesson, and two packs."""

import re

import pytest
from helpers import act, ask
from text_helpers import THREE, TWO

from gofish import Card, GameState, GoFishError, IllegalActionError, RuleSet, svg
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

MAKE_TEN = RuleSet.sums()
each_language = pytest.mark.parametrize("language", LANGUAGES)


def game(*hands, rules=MAKE_TEN):
    held = [Card.parse(code) for hand in hands for code in hand.split()]
    pond = [card for card in rules.deck if card not in held]
    return GameState.from_hands(hands, pond, rules=rules)


def last_told(state, **options):
    return [describe(event, TWO, **options) for event in state.last_events]


@pytest.mark.parametrize(
    ("language", "told"),
    [
        ("en", "Ann lays down a three and a seven."),
        ("fr", "Ann pose un trois et un sept."),
        ("de", "Ann legt eine Drei und eine Sieben ab."),
        ("es", "Ann baja un tres y un siete."),
    ],
)
def test_a_book_is_told_as_its_two_cards(language, told):
    state = act(game("3C 2C", "7D 4C"), "17")
    assert told in last_told(state, language=language)


def test_two_fives_are_a_pair():
    state = act(game("5C 2C", "5D 4C"), "15")
    assert "Ann lays down a pair of fives." in last_told(state)


def test_a_view_and_a_picture_show_both_cards_of_a_book():
    view = act(game("3C 9C 5C 2C", "7D AD 5D 4C"), "17 1A 15").view(0)
    assert "3  3+7 A+9 5+5\n" in describe_view(view, TWO)
    picture = svg.table(view, TWO)
    assert "Books: three + seven, ace + nine, five + five." in picture
    assert "".join(re.findall(r">(\w)</text>", picture)) == "37A955"


def test_a_word_list_pairs_its_first_word_with_its_last():
    theme = Theme(["hot", "big", "small", "cold"])
    rules = RuleSet.sums(5)
    state = act(game("AC 2C", "4D 2D", rules=rules), "14")
    told = 'Ann lays down one "hot" card and one "cold" card.'
    assert told in last_told(state, theme=theme)
    assert "hot + cold" in describe_view(state.view(0), theme=theme)
    assert "Each kind has a partner" in describe_rules(rules, theme=theme)
    assert "add up" not in describe_rules(rules, theme=theme)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["Bo 1", "Bo, do you have a 1?", "Bo, any ones?", "Bo one", "Bo aces"]),
        ("fr", ["Bo 1", "Bo, as-tu un 1 ?", "Bo, as-tu un un ?", "Bo un"]),
        ("de", ["Bo 1", "Bo, hast du eine 1?", "Bo, hast du eine Eins?"]),
        ("es", ["Bo 1", "Bo, ¿tienes un 1?", "Bo, ¿tienes un uno?"]),
    ],
)
def test_an_ace_may_be_typed_as_one(language, lines):
    view = game("9C 3C", "2C", "4C").view(0)
    for line in lines:
        assert parse_action(line, view, THREE, language=language) == ask("1A"), line


def test_an_article_is_not_a_one():
    view = game("9C 3C", "2C", "4C").view(0)
    assert parse_action("Bo, as-tu un 7 ?", view, THREE, language="fr") == ask("17")
    with pytest.raises(GoFishError):
        parse_action("Bo, as-tu un", view, THREE, language="fr")


def test_a_lone_one_is_an_ace_and_not_a_seat():
    view = game("9C 3C", "2C").view(0)
    assert parse_action("1", view) == parse_action("1 1", view) == ask("1A")
    assert parse_action("1 7", view) == ask("17")


def test_a_court_card_may_be_typed_as_its_number():
    rules = RuleSet.sums(20)
    view = game("8C", "2C", rules=rules).view(0)
    for line in "12", "twelve", "queen":
        assert parse_action(line, view, TWO) == ask("1Q")
    assert "a queen as 12" in describe_rules(rules)
    assert "queen" not in describe_rules(MAKE_TEN)


@each_language
def test_what_a_player_says_is_read_back(language):
    view = game("9C 3C 5C", "2C", "4C").view(0)
    for names in THREE, None:
        for move in view.legal_asks():
            said = say(move, view, names, language=language)
            assert parse_action(said, view, names, language=language) == move


def test_a_wrong_number_is_refused_kindly():
    with pytest.raises(IllegalActionError) as caught:
        game("3C", "2C").apply(ask("13"))
    assert explain(caught.value) == (
        "You cannot ask for threes: they do not make a pair with any of your cards. "
        "Look at your cards, and try again."
    )


@each_language
@pytest.mark.parametrize(
    "line", ["zzz", "Bo", "6", "Bo 6", "Bo 10", "Bo 2 6", "oui", ""]
)
def test_a_refusal_is_the_same_whatever_the_player_holds(language, line):
    told = set()
    for hand in "3C", "AC", "5C 8C":
        with pytest.raises(GoFishError) as caught:
            parse_action(line, game(hand, "2C", "2D").view(0), THREE, language=language)
        told.add(explain(caught.value, THREE, language=language))
    assert len(told) == 1


@each_language
def test_neither_a_view_nor_a_picture_of_a_hand_names_the_partner(language):
    view = game("3C", "2C").view(0)
    seven = Language.of(language).ranks[6][0]
    picture = svg.table(view, TWO, language=language)
    for shown in describe_view(view, TWO, language=language), picture:
        words = re.sub("<.*?>", " ", shown)
        assert not re.search(f"7|{seven}", words)


def test_two_packs_make_two_books_of_one_rank():
    rules = RuleSet(num_suits=8)
    state = game("7C 7D 7H 2C", "7S 7M 7N 3C", "7F 7W 4C", rules=rules)
    assert parse_action("Bo 7m", state.view(0), THREE) == ask("17")
    view = act(state, "17 27").view(0)
    told = [describe(event, THREE) for event in view.events]
    assert told.count("Ann lays down a book of sevens.") == 2
    assert "2  7 7\n" in describe_view(view, THREE)
    assert "Books: seven, seven." in svg.table(view, THREE)
