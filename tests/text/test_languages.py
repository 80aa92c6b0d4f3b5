"""Each language is complete, and a user can add another."""

import dataclasses
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import deal
from text_helpers import TWO

import gofish
from gofish import Ask, Card, Rank, SetupError, Suit, events
from gofish.text import LANGUAGES, Language, describe, parse_action
from gofish.themes import Theme

ENGLISH = Language.of("en")
ASKED = events.Asked(player=0, target=1, rank=Rank.ACE)


@pytest.mark.parametrize("tag", LANGUAGES)
def test_a_language_lacks_nothing(tag):
    assert Language.of(tag).missing == ()


@pytest.mark.parametrize("tag", LANGUAGES[1:])
def test_no_sentence_is_left_in_english(tag):
    same = [
        key
        for key, text in Language.of(tag).sentences.items()
        if text == ENGLISH.sentences.get(key)
        and re.search("[a-z]{2}", re.sub("{.*?}|point", "", text))
    ]
    assert same == []


@pytest.mark.parametrize("tag", LANGUAGES[1:])
def test_a_sentence_drops_no_fact_that_the_english_one_has(tag):
    def holes(text):
        return set(re.findall(r"{(\w+)", text)) - {"reply", "one", "many"}

    sentences = Language.of(tag).sentences
    for key in (key for key in sentences if "." not in key):
        assert holes(sentences[key]) == holes(ENGLISH.sentences[key]), key


@pytest.mark.parametrize("tag", ["fr-CA", "FR", "fr_FR.UTF-8", "fr_BE@euro"])
def test_a_tag_may_name_a_country(tag):
    assert Language.of(tag) is Language.of("fr")


@pytest.mark.parametrize("tag", ["nl", "French", "", "fr CA", None, 1])
def test_an_unknown_language_is_refused_with_the_list(tag):
    with pytest.raises(SetupError, match="'en', 'fr', 'de', 'es', or a gofish"):
        describe(ASKED, language=tag)


@pytest.mark.parametrize(
    ("tag", "name", "suit", "labels"),
    [
        ("en", "queen of hearts", "hearts", "A J Q K 10"),
        ("fr", "dame de cœur", "cœur", "A V D R 10"),
        ("de", "Herz-Dame", "Herz", "A B D K 10"),
        ("es", "reina de corazones", "corazones", "A J Q K 10"),
    ],
)
def test_cards_have_names_and_letters(tag, name, suit, labels):
    language = Language.of(tag)
    assert language.name(Card.parse("QH")) == name
    assert language.name(Suit.HEARTS) == suit
    assert " ".join(language.label(Rank.parse(each)) for each in "AJQKT") == labels


def test_only_a_card_or_a_part_of_one_has_a_name():
    for call in (ENGLISH.name, ENGLISH.label):
        with pytest.raises(SetupError, match="expected a Rank"):
            call("QH")
    with pytest.raises(SetupError, match="has no word for"):
        ENGLISH.name(Rank.TWO, Theme(["cat"]))
    with pytest.raises(SetupError, match="expected a Rank or a Card"):
        ENGLISH.name(Suit.HEARTS, Theme(["cat"]))


DUTCH = Language(
    tag="nl",
    ranks=[("aas", "azen"), *ENGLISH.ranks[1:]],
    sentences={"asked": "{player} vraagt {target} om {wanted}."},
    typed={"fillers": "heb je, heb jij"},
)


def test_a_users_language_is_spoken_and_read():
    assert describe(ASKED, TWO, language=DUTCH) == "Ann vraagt Bo om azen."
    view = deal("A2", "A2", pond="AA22").view(0)
    assert parse_action("Bo, heb je azen?", view, TWO, language=DUTCH) == Ask(
        1, Rank.ACE
    )


def test_what_a_language_lacks_is_listed_and_said_in_english():
    assert {"asked.you", "denied", "give"} <= set(DUTCH.missing)
    assert not {"asked", "fillers"} & set(DUTCH.missing)
    assert describe(events.Resigned(player=0), TWO, language=DUTCH) == "Ann resigns."


def test_a_language_can_be_adapted_and_pickled_but_not_changed():
    french = Language.of("fr")
    sentences = {**french.sentences, "resigned": "{player} s'en va."}
    own = pickle.loads(pickle.dumps(dataclasses.replace(french, sentences=sentences)))
    assert describe(events.Resigned(player=0), TWO, language=own) == "Ann s'en va."
    assert repr(own) == "<Language 'fr'>"
    with pytest.raises(TypeError):
        french.sentences["resigned"] = ""


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"tag": "Dutch"}, "tag is like 'nl'"),
        ({"ranks": [("aas", "azen")]}, "ranks must be a list of 13"),
        ({"ranks": ["aas"] * 13}, "each of ranks must be a list of 2 or more"),
        ({"letters": "ABVH"}, "letters must be a list of 4"),
        ({"ranks": [("aas",)] * 13}, "each of ranks must be a list of 2 or more"),
        ({"numbers": "nul"}, "numbers must be a list"),
        ({"numbers": [0]}, "numbers must hold only text"),
        ({"elisions": [("de ", "[", "d'")]}, "is not a pattern"),
        ({"sentences": ["asked"]}, "must map text to text"),
        ({"sentences": {"askd": ""}}, "sentences has no 'askd'"),
        ({"sentences": {"asked": "{speler}"}}, "may use .*, not 'speler'"),
        ({"sentences": {"asked": "{player.__class__}"}}, "may use"),
        ({"sentences": {"asked": "{player"}}, "stray brace"),
        ({"typed": {"yes": "ja"}}, "typed has no 'yes'"),
    ],
)
def test_a_mistake_in_a_language_is_found_when_it_is_made(fields, message):
    with pytest.raises(SetupError, match=message):
        Language(**{"tag": "nl"} | fields)


def test_a_themes_plural_is_not_used_where_it_is_another_of_its_words():
    theme = Theme(["glass", "glasses"], plurals=["glasses", None])
    assert describe(ASKED, TWO, theme=theme) == 'Ann asks Bo for "glass".'


def test_an_english_sentence_in_another_language_keeps_its_english_article():
    handed = events.HandedOver(
        player=1, asker=0, rank=Rank.ACE, cards=(Card.parse("AC"),)
    )
    assert describe(handed, TWO, language=Language(tag="nl")) == "Bo hands over an ace."


def test_a_card_is_parsed_by_any_word_that_english_has_for_it():
    for word, usual in ENGLISH.synonyms.items():
        if usual in ENGLISH.suits:
            assert Card.parse(f"7 of {word}").suit == usual
        elif usual not in ("11", "12", "13"):  # These name ranks only in a sum.
            assert Rank.parse(word) is Rank.parse(usual)


def test_a_language_is_added_to_the_package_by_its_file_alone(tmp_path):
    package = shutil.copytree(Path(gofish.__file__).parent, tmp_path / "gofish")
    english = (package / "_languages/en.toml").read_text("utf-8")
    words = {
        "aces": "azen",
        "asks {": "vraagt {",
        "do, does": "heb je",
        "word, term": "woord, term",
    }
    for word, dutch in words.items():
        english = english.replace(word, dutch)
    (package / "_languages/nl.toml").write_text(english, "utf-8")
    code = """
import gofish
from gofish import text, themes
rules = gofish.RuleSet(num_ranks=1)
state = gofish.GameState.from_hands(["AC", "AD"], "AH AS", rules=rules)
ask = text.parse_action("heb je azen?", state.view(0), language="nl-BE")
print(text.LANGUAGES[4:], text.Language.of("nl").missing)
print(text.describe(state.apply(ask).last_events[0], ["Ann", "Bo"], language="nl"))
print(themes.Theme.from_csv("woord\\nkat\\nhond").families)
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", code], cwd=tmp_path, text=True
    )
    assert printed.splitlines() == [
        "('nl',) ()",
        "Ann vraagt Bo for azen.",
        "('kat', 'hond')",
    ]
