"""`describe_rules` and `describe_view`."""

import dataclasses
import re

import pytest
from helpers import THOROUGH, act, deal
from hypothesis import given, settings
from test_every_rule import NAMES, check, each_language, themes_for
from text_helpers import THREE

from gofish import GameEnd, RuleSet, SetupError
from gofish.testing import game_states
from gofish.text import describe_rules, describe_view
from gofish.themes import Theme

MAKE_TEN = {"pair_sum": 10, "num_ranks": 9, "book_size": 2, "ask_for": "one_of_rank"}
CHANGES = [
    ({"book_size": 2}, "Two cards of one kind make a book."),
    ({"min_to_ask": 2}, "You must already hold two cards of that kind."),
    ({"hand_size": 1}, "Each player is dealt a card."),
    ({"num_ranks": 5}, "The deck has 20 cards, four of each kind."),
    ({"num_suits": 6, "book_size": 6}, "The deck has 78 cards, six of each kind."),
    ({"turn_passes": "to_asked"}, "The player you asked last goes next."),
    ({"turn_passes": "to_asked"}, "everyone with no cards draws one."),
    ({"lucky_draw_continues": False}, "if there is one. Then your turn is over."),
    ({"empty_hand": "draw_and_pass"}, "draw one, and the player on your left goes"),
    ({"empty_hand": "draw_at_once"}, "draw one straight away."),
    ({"empty_hand": "refill"}, "draw a whole new hand"),
    ({"empty_hand": "sit_out"}, "If you run out of cards, you sit out."),
    ({"game_end": "hand_and_pond_empty"}, "the pond is empty and somebody has no"),
    ({"game_end": "hand_or_pond_empty"}, "the pond is empty or somebody has no"),
    ({"game_end": "hand_empty"}, "The game ends when somebody has no cards."),
    ({"game_end": "pond_empty"}, "The game ends when the pond is empty."),
    ({"allow_lying": True}, "even when it is a lie."),
    ({"allow_lying": True, "lie_penalty": 2}, "who is caught loses 2 points"),
    ({"stall_limit": 1}, "It stops early if an ask moves no card."),
    ({"stall_limit": None}, "ask or draw. Each book scores"),
    ({"deal_all": True}, '"Go fish!" Then your turn is over.'),
    ({"ask_for": "one_of_rank"}, "they give you one."),
    ({"ask_for": "card"}, "one card that you do not have."),
    ({"ask_for": "card"}, "after 1000 asks in a row with no card drawn"),
    ({"hit_continues": False}, "all of them. Then your turn is over."),
    ({"book_points": [3] * 13}, "Each book scores 3 points."),
    ({"book_points": range(13)}, "0 points for aces, 1 point for twos,"),
    ({"first_out_wins": True}, "Books score nothing."),
    (MAKE_TEN, "Two cards that add up to 10 make a book."),
    ({"num_suits": 8}, "104 cards, eight of each kind."),
    ({"deal_all": True}, "With only two players, each is dealt 17 cards instead."),
    ({"allow_resigning": True}, "You may resign"),
    ({"allow_referee": True}, "A referee may step in"),
]


@pytest.mark.parametrize(("change", "sentence"), CHANGES)
def test_a_rule_is_told_only_when_it_is_set(change, sentence):
    assert sentence in describe_rules(RuleSet(**change))
    assert sentence not in describe_rules(RuleSet())


def test_every_rule_is_among_the_changes():
    changed = {name for change, _ in CHANGES for name in change}
    assert changed == {field.name for field in dataclasses.fields(RuleSet)}


@each_language
def test_each_change_reads_differently_in_every_language(language):
    every = {RuleSet(), *(RuleSet(**change) for change, _ in CHANGES)}
    assert len({describe_rules(rules, language=language) for rules in every}) == len(
        every
    )


def test_nobody_is_told_to_draw_from_a_pond_that_never_has_cards():
    assert "draw one" not in describe_rules(RuleSet.authors(), players=3)
    assert "draw one" in describe_rules(RuleSet(deal_all=True, allow_referee=True))
    assert "draw one" not in describe_rules(RuleSet(game_end="hand_empty"))


POND = {
    "en": "pond|draw",
    "fr": r"pioche(?!\xa0!)",
    "de": "Stapel|zieh",
    "es": "mazo|rob",
}


@each_language
@pytest.mark.parametrize("game_end", GameEnd)
def test_a_pond_is_mentioned_only_if_the_deal_leaves_one(language, game_end):
    def mentions_a_pond(players, **deal):
        rules = RuleSet(
            game_end=game_end, ask_for="card", min_to_ask=2, allow_lying=True, **deal
        )
        told = describe_rules(rules, players=players, language=language)
        return bool(re.search(POND[language], told, re.IGNORECASE))

    assert not mentions_a_pond(3, deal_all=True)
    assert mentions_a_pond(2, deal_all=True)
    assert not mentions_a_pond(4, hand_size=13)
    assert mentions_a_pond(3, hand_size=13)


def test_the_deal_is_told_for_the_number_of_players():
    assert "dealt five cards." in describe_rules(RuleSet(), players=4)
    assert "dealt ten cards." in describe_rules(RuleSet.quartets(), players=2)
    with pytest.raises(SetupError, match="players must be a whole number"):
        describe_rules(RuleSet(), players=1)


@pytest.mark.parametrize("game_end", ["all_books", "pond_empty"])
def test_with_no_number_of_players_only_the_game_for_two_has_a_pond(game_end):
    rules = dataclasses.replace(RuleSet.quartets(), game_end=game_end)
    for_more, for_two = describe_rules(rules).split("With only two players")
    assert "pond" not in for_more
    assert "You draw a card from the pond" in for_two
    assert ("ends when the pond is empty" in for_two) == (game_end == "pond_empty")


def test_the_scores_of_a_matching_deck_name_no_set():
    theme = Theme.matching([("cat", "chat"), ("dog", "chien")])
    told = describe_rules(
        theme.fit(RuleSet(num_ranks=2, book_points=[1, 5])), theme=theme
    )
    assert "Some books score more points than others." in told


@each_language
@settings(max_examples=1000 if THOROUGH else 8)
@given(state=game_states(allow_referee=True))
def test_any_rules_and_any_view_are_worded(language, state):
    for theme in themes_for(state.rules):
        options = {"theme": theme, "language": language}
        paragraphs = describe_rules(state.rules, **options).split("\n\n")
        assert len(paragraphs) in (3, 4, 5)
        for paragraph in paragraphs:
            check(paragraph, language, theme)
        for view in state.view(0), state.public_view():
            shown = describe_view(view, NAMES, **options)
            assert not re.search("[{}]|None", shown)
            assert describe_view(view) == str(view)


STATE = act(deal("AA23", "AA2", "3", pond="2233", allow_resigning=True), "1A -2")


def test_a_view_has_names_and_a_language():
    assert describe_view(STATE.view(0), THREE, language="de").splitlines() == [
        "Du musst fragen.",
        "  Platz    Karten  Punkte  Sätze",
        "> Ann (du)      2       1  A",
        "  Bo            1       0  -",
        "  Cy            1       0  - (aufgegeben)",
        "Stapel: 4 Karten",
        "Deine Hand: 2♣ 3♣",
    ]


def test_a_themed_hand_numbers_its_cards_only_where_asks_name_one():
    theme = Theme(["cat", "dog", "owl"])
    shown = describe_view(STATE.view(0), theme=theme)
    assert "1  cat\n" in shown
    assert shown.endswith('one "dog" card and one "owl" card')
    view = deal("A2", "A3", pond="AA222333", ask_for="card").view(0)
    assert describe_view(view, theme=theme).endswith(
        '"cat" number 1 and "dog" number 1'
    )


def test_the_wrong_argument_is_named():
    with pytest.raises(SetupError, match=r"state\.view\(seat\)"):
        describe_view(STATE)
    with pytest.raises(SetupError, match="takes a RuleSet"):
        describe_rules(STATE)
    with pytest.raises(SetupError, match=r"theme\.fit"):
        describe_rules(RuleSet(), theme=Theme(["cat"]))
