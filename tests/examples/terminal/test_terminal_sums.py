"""Make Ten, where finding the partner is the lesson."""

import re

import pytest
from helpers import SUMS, deal
from terminal_helpers import saved

from gofish import GameState, Rank, RuleSet
from gofish.text import LANGUAGES, Language


def three_against_seven():
    """Ann holds a 3, and Bo holds a 7."""
    rules = RuleSet.sums()
    pond = [card for card in rules.deck if str(card) not in ("3C", "7C")]
    return GameState.from_hands(["3C", "7C"], pond, rules=rules)


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_hint_names_the_partner(run, game, folder, language):
    arguments = f"{game(three_against_seven())} --language {language}"
    seven = re.compile(rf"(?i)\b(7|{Language.of(language).name(Rank.SEVEN)})")
    mistakes = ["", "Bo", "Bo 3", "Bo 4", "Bo K", "Bo 3C", "Ann 3", "zzz", "give"]
    shown = run(arguments, "help", "rules", "table", *mistakes)
    assert "10" in shown.splitlines()[1]
    assert not seven.search(shown[: shown.index("--resume")].rpartition("\n")[0])
    assert saved(folder / "game.json").action_count == 0
    assert seven.search(run(arguments, "hint"))


def test_a_book_is_shown_as_its_two_numbers(run, game):
    shown = run(game(three_against_seven()), "7")
    assert "You lay down a three and a seven." in shown
    assert "│ 3+7" in shown


def test_a_person_can_play_to_the_end(run, game):
    state = deal("AAAA", "2222", **SUMS)
    assert "you win with 4 points" in run(game(state), *["2"] * 4)


def test_with_a_word_list_only_a_hint_names_the_partner(run, game, folder):
    (folder / "words.csv").write_text("hot\nwet\ndry\ncold")
    state = deal("A", "2", pond="AAA22233334444", **SUMS)
    arguments = f"{game(state)} --deck words.csv"
    _, shown = run(arguments, "help", "hot", "").split("\n", 1)
    assert "Ask for a card that goes with one of yours." in shown
    assert "cold" not in shown
    assert "cold" in run(arguments, "hint").split("\n", 1)[1]


def test_the_court_cards_are_explained_only_where_they_are_in_play(run):
    assert "A jack is 11" in run("Ann Bo --pair-sum 12 --seed 1")
    assert "A jack is 11" not in run("Ann Bo --pair-sum 11 --seed 1")
