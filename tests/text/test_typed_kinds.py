"""Kinds of line that every language reads. The lines are model-written."""

import pytest
from helpers import act, ask, deal
from text_helpers import CLASSIC, DENIED, THREE, TWO, read, refusal, table

from gofish import GameState, ParseError, Reply, RuleSet
from gofish.text import LANGUAGES, parse_action
from gofish.themes import Theme

CARDS = RuleSet(ask_for="card")
each_language = pytest.mark.parametrize("language", LANGUAGES)


def in_each_language(*lines):
    """Take the lines of each language in turn, with "|" between them."""
    pairs = zip(LANGUAGES, lines, strict=False)
    cases = [(tag, text) for tag, each in pairs for text in each.split("|")]
    return pytest.mark.parametrize(("language", "text"), cases)


def with_theme(theme, text, language, rules=CLASSIC, names=THREE):
    return read(text, names, theme.fit(rules), theme=theme, language=language)


@each_language
@pytest.mark.parametrize("written", ["Mrs Bun", "Mrs. Bun"])
@pytest.mark.parametrize("typed", ["Bo, Mrs. Bun", "Bo mrs bun", "Mrs.Bun, Dr. Who"])
def test_a_full_stop_inside_a_name_makes_no_difference(language, written, typed):
    theme = Theme(["Bun"], [["Mr Bun", written, "Miss Bun"]])
    names = ["Ann", "Dr Who" if "Who" in typed else "Bo", "Cy"]
    assert with_theme(theme, typed, language, CARDS, names) == ask("1AD")


@in_each_language(
    "Bo, do you have the word said?|ask Bo for the word 'said'",
    "Bo, as-tu le mot said ?",
    "Bo, hast du das Wort said?|ich frage Bo nach dem Wort said",
    "Bo, ¿tienes la palabra said?",
)
def test_a_word_may_be_called_a_word(language, text):
    theme = Theme(["said", "the", "word", "have", "le", "das", "la"])
    assert with_theme(theme, text, language) == ask("1A")


@pytest.mark.parametrize("word", ["the", "a", "you", "for", "too"])
def test_the_word_asked_for_may_be_a_little_one(word):
    theme = Theme(["said", word])
    assert with_theme(theme, f"Bo, do you have the word {word}?", "en") == ask("12")


@in_each_language(
    "Bo, any kings too?|Bo, do you also have kings?|Bo, any kings left?",
    "Bo, des rois aussi ?|Bo, as-tu également des rois ?",
    "Bo, auch Könige?|Bo, hast du ebenfalls Könige?",
    "Bo, ¿reyes también?|Bo, ¿tienes reyes otra vez?",
)
def test_too_adds_nothing(language, text):
    assert read(text, language=language) == ask("1K")


@in_each_language("Bo, any CDs?|Bo cd's", "Bo, des CDs ?", "Bo, hast du CDs?", "Bo CDs")
def test_an_abbreviation_takes_an_ending_but_a_short_word_does_not(language, text):
    theme = Theme(["hi", "CD"])
    assert with_theme(theme, text, language) == ask("12")
    with pytest.raises(ParseError):
        with_theme(theme, "Bo his", language)


@in_each_language(
    "I will ask Bo for 6s.|I'm going to ask Bo for sixes|Let me ask Bo for a 6",
    "Je vais demander des 6 à Bo.",
    "Ich werde Bo nach Sechsen fragen.",
    "Voy a pedirle seises a Bo.|Le pediré un 6 a Bo",
)
def test_an_ask_may_be_announced(language, text):
    assert read(text, language=language) == ask("16")


def test_i_will_does_not_name_a_player_called_will():
    names = ["Ann", "Bo", "Will"]
    assert read("I will ask Will for 6s", names) == ask("26")
    assert "names no player" in refusal("I will ask for 6s", names)


@each_language
@pytest.mark.parametrize("text", ["**Bo 6**", "*Bo*, __6__", "`Bo 6`", "***Bo** 6*"])
def test_markdown_adds_nothing(language, text):
    assert read(text, language=language) == ask("16")


def test_markdown_is_dropped_from_a_reply_but_not_from_a_card():
    assert parse_action("**Challenge!**", DENIED) is Reply.CHALLENGE
    assert with_theme(Theme(["x", "*x*"]), "Bo *x*", "en") == ask("12")


@each_language
def test_a_cards_own_emoji_names_it_unless_a_word_names_another(language):
    pets = Theme(["cat", "panther", "dog"], pictures=["🐈", "🐈‍⬛", "🐕"])
    for text, move in ("Bo 🐈", "1A"), ("🐈‍⬛ Bo 🙂", "12"), ("Bo dog 🐈", "13"):
        assert with_theme(pets, text, language) == ask(move)
    with pytest.raises(ParseError):
        with_theme(pets, "Bo 🐈 🐕", language)
    fruit = Theme(["Fruit"], [["fig", "pear", "plum"]], pictures=[[None, "🍐", None]])
    assert with_theme(fruit, "Bo 🍐", language, CARDS) == ask("1AD")


@each_language
def test_an_emoji_that_means_no_is_never_skipped(language):
    assert "👎" in refusal("Bo 6 👎", language=language)


@in_each_language("ok|OK.|Fine, Bo", "ok|d'accord", "okay|na gut", "vale|de acuerdo")
def test_ok_accepts_a_denial(language, text):
    assert parse_action(text, DENIED, TWO, language=language) is Reply.FISH
    assert parse_action("ok, challenge", DENIED, language=language) is Reply.CHALLENGE


POND = [card for card in CARDS.deck if str(card) not in ("7C", "7H")]
LYING = RuleSet(ask_for="card", allow_lying=True)
SEVEN_ASKED = act(GameState.from_hands(["7C", "7H"], POND, rules=LYING), "17H").view(1)


@in_each_language(
    "No, I do not have the seven.|The seven of hearts? I have not got",
    "Non, je n'ai pas le sept.|Le sept de cœur, je ne l'ai pas",
    "Nein, ich habe die Sieben nicht.|Ich hab die Herz-Sieben leider nicht",
    "No, no tengo el siete.|El siete no lo tengo",
)
def test_a_denial_may_name_the_card(language, text):
    assert parse_action(text, SEVEN_ASKED, language=language) is Reply.DENY


def test_half_of_a_denial_is_no_denial():
    options = {"view": SEVEN_ASKED, "language": "de"}
    assert parse_action("Ich habe die Sieben", **options) is Reply.GIVE
    for text in "Nein, ich habe die Sieben", "Ich habe die Acht nicht":
        with pytest.raises(ParseError):
            parse_action(text, **options)


@each_language
def test_a_shared_word_will_do_if_only_one_such_card_can_be_asked_for(language):
    father = "le père" if language == "fr" else "père"
    theme = Theme(["Bun", "Chip", "Dose"], [["mère", father, "fils", "fille"]] * 3)
    options = {"theme": theme, "language": language}
    one = deal("2", "A3", pond="AAA222333", ask_for="card").view(0)
    assert parse_action("père", one, **options) == ask("12D")
    with pytest.raises(ParseError):
        parse_action("père", table(2, theme.fit(CARDS)), **options)


@pytest.mark.parametrize(
    ("language", "words", "text"),
    [
        ("en", ["a rose", "the rosé"], "Bo, the rose"),
        ("fr", ["la pêche", "le péché"], "Bo, le peche"),
        ("de", ["die Bar", "der Bär"], "Bo, der Bar"),
        ("es", ["la papa", "el papá"], "Bo, ¿tienes el papa?"),
    ],
)
def test_an_article_tells_two_words_apart(language, words, text):
    assert with_theme(Theme(words), text, language) == ask("12")


def test_an_exact_spelling_comes_before_an_article():
    theme = Theme(["la papa", "el papá", "el papa"])
    assert with_theme(theme, "Bo, el papa", "es") == ask("13")
