import re
import unicodedata

import pytest
from helpers import ask, deal
from text_helpers import THREE, read, refusal, table

from gofish import (
    ParseError,
)
from gofish.text import parse_action


@pytest.mark.parametrize(
    ("others", "text", "move"),
    [
        (["Mary Jane", "Mary"], "mary  jane 7", "17"),
        (["Mary Jane", "Mary"], "7 maryjane", "17"),
        (["Mary Jane", "Mary"], "mary 7", "27"),
        (["Anna", "Annabel"], "anna 7", "17"),
        (["Dr. No", "O'Neil"], "dr no, 7", "17"),
        (["Dr. No", "O'Neil"], "O\u2019NEIL 7", "27"),
        (["Bot", "Bot 2"], "bot 2 7", "27"),
        (["Bot", "Bot 2"], "bot 2 2", "22"),
        (["Bot", "Bot 2"], "bot, 2", "12"),
        (["Jack", "Cy"], "jack king", "1K"),
        (["Jack", "Cy"], "cy jack", "2J"),
        (["Jack", "Cy"], "jack jack", "1J"),
        (["Jack", "King"], "jack kings", "1K"),
        (["Jack", "King"], "ask king for jack", "2J"),
        (["Jack", "King"], "Jack, do you have a king?", "1K"),
        (["Jack", "King"], "does King have a jack", "2J"),
        (["Jack"], "jack", "1J"),
        (["Jack"], "do you have a jack?", "1J"),
        (["Jack"], "jack a", "1A"),
        (["7", "8"], "8 sevens", "27"),
        (["2", "1"], "1 7", "27"),
        (["Seat 2", "Seat 3"], "seat 2 7", "17"),
        (["A", "B"], "a 7", "17"),
        (["A", "B"], "b a 7", "27"),
        (["A", "B"], "b a", "2A"),
        (["Fish", "Challenge"], "challenge 7", "27"),
        (["Will", "You"], "Will, will you give me sevens", "17"),
        (["🐟", "!!!"], "🐟7", "17"),
        (["🐟", "!!!"], "!!! 7", "27"),
        (["小明", "राम"], "राम 7", "27"),
        (["(.*)", "[b]"], "[b] 7", "27"),
        (["Ann", "Cy"], "ann 7", "17"),
    ],
)
def test_awkward_names_are_understood(others, text, move):
    assert read(text, ["Ann", *others]) == ask(move)


@pytest.mark.parametrize("given", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["NFC", "NFD"])
def test_either_unicode_form_of_a_name_is_the_same_name(given, typed):
    names = ["Ann", "Zoe", unicodedata.normalize(given, "Zoë")]
    assert read(unicodedata.normalize(typed, "ZOË 7"), names) == ask("27")


def test_a_player_called_jack_can_ask_for_a_jack():
    assert read("king jack", ["Jack", "King", "Cy"]) == ask("1J")


@pytest.mark.parametrize(
    ("names", "text", "choices"),
    [
        (
            ["Ann", "Jack", "King"],
            "jack king",
            "'ask Jack for kings' or 'ask King for jacks'",
        ),
        (
            ["Ann", "Sam", "SAM"],
            "sam 7",
            "'ask seat 1 for sevens' or 'ask seat 2 for sevens'",
        ),
        (["Ann", "Jack"], "a jack", "'ask Jack for aces' or 'ask Jack for jacks'"),
        (
            ["Ann", "Jack"],
            "Jack, do you have any",
            "'ask Jack for jacks' or 'ask Jack for ...'",
        ),
        (
            ["Ann", "Bot", "Bot 2"],
            "bot 2",
            "'ask Bot for twos' or 'ask seat 2 for ...'",
        ),
        (4, "2 3", "'ask seat 2 for threes' or 'ask seat 3 for twos'"),
        (3, "a 2", "'ask seat 2 for aces' or 'ask ... for twos'"),
    ],
)
def test_ambiguous_text_gets_choices_that_can_be_typed(names, text, choices):
    assert refusal(text, names) == f"{text!r} is ambiguous: say {choices}"
    whole = [choice for choice in re.findall("'(.*?)'", choices) if "..." not in choice]
    assert len({read(choice, names) for choice in whole}) == len(whole)


def test_the_cards_held_never_settle_what_was_meant():
    view = deal("2", "A", "A", "A", pond="A2223333").view(0)
    with pytest.raises(ParseError, match="ambiguous"):
        parse_action("2 3", view)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("1 7", "17"),
        ("7,1", "17"),
        ("2 2", "22"),
        ("player 2 threes", "23"),
        ("ask 3 for 2", "32"),
        ("Seat 2, 3", "23"),
    ],
)
def test_players_without_names_go_by_their_seats(text, move):
    assert read(text, 4) == ask(move)


@pytest.mark.parametrize("text", ["do you have 2 sevens", "give me 1 seven"])
def test_a_count_of_cards_is_not_a_seat(text):
    with pytest.raises(ParseError):
        read(text, 3)


def test_spare_names_are_not_players():
    with pytest.raises(ParseError, match="'cy' is not understood"):
        parse_action("Cy 7", table(2), THREE)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("jose 7", "17"),
        ("soren 9", "29"),
        ("obrien 4", "34"),
        ("mary-jane 4", "44"),
        ("grandma 7", "57"),
    ],
)
def test_a_name_may_be_typed_without_its_accents_and_marks(text, move):
    names = ["Ann", "José", "Søren", "O'Brien", "Mary Jane", "Grandma 👵"]
    assert read(text, names) == ask(move)


def test_an_exact_spelling_wins_and_a_loose_one_must_fit_just_one_player():
    assert read("jose 7", ["Ann", "José", "Jose"]) == ask("27")
    assert "ambiguous" in refusal("grandma 7", ["Ann", "Grandma 👵", "Grandma 👴"])


@pytest.mark.parametrize(
    ("text", "move"), [("can i have jack's king", "1K"), ("give me jack's aces", "1A")]
)
def test_an_owner_is_a_player(text, move):
    assert read(text, ["Ann", "Jack", "King"]) == ask(move)
