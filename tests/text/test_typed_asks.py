import pytest
from helpers import act, ask, deal
from text_helpers import THREE, TWO, read, refusal

from gofish import (
    IllegalActionError,
    IllegalReason,
    ParseError,
    RuleSet,
)
from gofish.text import parse_action
from gofish.themes import Theme


@pytest.mark.parametrize(
    "text",
    [
        "Bo 7",
        "7 bo",
        "  BO\tsevens\r\n",
        "Bo, 7's",
        "bo:7\u2019s",
        "bo-7",
        "@Bo seven!",
        "Bo, do you have any sevens?",
        "Do you have a seven, Bo?",
        "bo a 7",
        "Has Bo got any 7s",
        "ask Bo for sevens",
        "sevens from Bo please",
        "Hey Bo, give me all your sevens",
        "I want Bo\u2019s sevens",
        "Bo, may I have your sevens?",
        "Bo 7h",
        "Bo 7♥",
        "Bo, the seven of hearts",
        "seat 1 7",
        "Bo\uff0c\u3000\uff17\uff1f",
        "\uff22\uff4f、「seven」。",
    ],
)
def test_an_ask_is_read_as_people_type_it(text):
    assert read(text) == ask("17")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Cy a", "2A"),
        ("a cy", "2A"),
        ("Cy, do you have an A?", "2A"),
        ("Cy, got any As?", "2A"),
        ("Cy, do you have a king?", "2K"),
        ("Cy, do you have a T?", "2T"),
        ("Cy, a deuce", "22"),
    ],
)
def test_the_article_is_an_ace_only_when_no_other_rank_is_named(text, move):
    assert read(text) == ask(move)


@pytest.mark.parametrize("text", ["7", "sevens?", "a seven", "Do you have any 7s?"])
def test_a_name_is_needed_only_when_there_is_a_choice(text):
    assert read(text, TWO) == ask("17")
    assert "names no player: ask Bo or Cy for one rank" in refusal(text)


def test_a_player_with_no_cards_is_not_one_of_the_choices():
    view = deal("A2", "", "A2", pond="AA22").view(0)
    assert parse_action("aces", view, THREE) == ask("2A")


@pytest.mark.parametrize("text", ["", "  ", "?", "Bo", "Bo, do you have any"])
def test_an_ask_needs_a_rank(text):
    assert "names no rank" in refusal(text, TWO)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("1J", "1j"),
        ("Bo 1K", "1k"),
        ("1 K", "1"),
        ("Bo 1", "1"),
        ("Bo 11", "11"),
        ("Bo -7", "-7"),
        ("Bo 1.7", "1.7"),
        ("Bo 7-8", "7-8"),
        ("B 7", "b"),
        ("Will, any sevens?", "will"),
        ("seat 2 sevens", "seat"),
        ("not sevens", "not"),
        ("don't ask Bo for sevens", "don't"),
        ("anything but sevens", "anything"),
        ("give Bo sevens", "give"),
        ("ah, Bo", "ah"),
    ],
)
def test_an_unknown_word_is_refused_even_with_only_one_opponent(text, word):
    assert refusal(text, TWO) == (
        f"{word!r} is not understood as a player or a rank: "
        "ask Bo for one rank, as in 'ask Bo for aces'"
    )


@pytest.mark.parametrize("text", ["Bo 7 8", "Bo 7 a", "Bo a, 7", "Bo, two sevens"])
def test_two_ranks_are_refused(text):
    assert "names more than one rank" in refusal(text)


def test_two_players_are_refused():
    assert "names more than one player" in refusal("Bo Cy 7")


def test_a_reply_out_of_place_is_called_one():
    assert "is a reply, but it is your turn to ask" in refusal("Go fish!")


SEA = Theme(["sea horse", "cactus", "king crab"], plurals=[None, "cacti", None])


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Bo, do you have a Sea Horse?", "1A"),
        ("seahorses bo", "1A"),
        ("Bo cacti", "12"),
        ("Bo, a king crab", "13"),
    ],
)
def test_a_themes_word_is_read_with_its_article_or_its_plural(text, move):
    assert read(text, rules=SEA.fit(players=3), theme=SEA) == ask(move)


@pytest.mark.parametrize(
    ("text", "reason", "message"),
    [
        ("Ann aces", "asked_self", "yourself: ask another player"),
        ("Bo aces", "target_has_no_cards", "Bo, who has no cards"),
        ("Cy 3", "rank_not_held", "for threes: you hold none"),
        ("Cy K", "rank_not_held", "for kings: you hold none"),
        ("Cy 2", "no_pair", "for twos: you need to hold a pair"),
    ],
)
def test_an_illegal_ask_is_refused_in_the_front_ends_words(text, reason, message):
    view = deal("AA2", "", "A2", pond="A223333", min_to_ask=2).view(0)
    with pytest.raises(IllegalActionError) as caught:
        parse_action(text, view, THREE)
    assert str(caught.value) == f"you cannot ask {message}"
    assert caught.value.reason == reason


def test_nothing_is_read_out_of_turn_or_after_the_end():
    state = deal("AA", "AA")
    with pytest.raises(IllegalActionError, match="wait for Ann") as caught:
        parse_action("aces", state.view(1), TWO)
    assert caught.value.reason is IllegalReason.OUT_OF_TURN
    with pytest.raises(IllegalActionError, match="the game is over") as caught:
        parse_action("aces", act(state, "1A").view(0), TWO)
    assert caught.value.reason is IllegalReason.GAME_OVER


@pytest.mark.parametrize(
    "text", ["give me a card", "Bo, do you have 2 cards?", "Bo as well"]
)
def test_an_article_a_count_or_a_little_word_is_not_played_as_a_rank(text):
    with pytest.raises(ParseError):
        parse_action(text, deal("A2", "A2", pond="AA22").view(0), TWO)


def test_as_well_and_a_themed_card_are_understood():
    view = deal("A2", "A2", pond="AA22").view(0)
    assert parse_action("Bo, do you have a 2 as well?", view, TWO) == ask("12")
    theme = Theme(["eel", "whale"])
    assert parse_action("any whale cards?", view, TWO, theme=theme) == ask("12")


@pytest.mark.parametrize(
    "text",
    [
        "bo any kings 🙂",
        "bo kings plz",
        "Bo, a king card",
        "I want a king. Bo, do you have a king?",
        "Bo, you wouldn't have any kings, would you?",
    ],
)
def test_chatter_changes_nothing(text):
    assert read(text) == ask("1K")


def test_an_unfinished_question_is_no_ask_for_aces():
    assert "names no rank" in refusal("bo do you have a")


def test_a_slip_is_refused_with_what_may_have_been_meant():
    names = ["Ann", "Pearl", "Finn"]
    assert refusal("perl qeens", names).endswith("did you mean 'ask Pearl for queens'?")
    assert "did you mean" not in refusal("plese perl doo yuo hav qeens", names)


@pytest.mark.parametrize(
    "text", ["Bo, do you have the eight of hearts?", "bo 8h", "8♥ bo", "Bo, heart 8"]
)
def test_a_card_is_asked_for_by_name(text):
    assert read(text, rules=RuleSet(ask_for="card")) == ask("18H")


def test_a_rank_alone_is_refused_where_asks_name_a_card():
    with pytest.raises(IllegalActionError, match="name one card"):
        read("Bo, any eights?", rules=RuleSet(ask_for="card"))


def test_a_member_of_several_families_needs_its_family():
    theme = Theme(["Bun", "Chip"], [["Mr", "Mrs"], ["Mr", "Mrs"]])
    options = {"rules": theme.fit(RuleSet(ask_for="card")), "theme": theme}
    assert read("Mrs Chip", TWO, **options) == ask("12D")
    assert "names no family" in refusal("Mrs", TWO, **options)
    assert "names more than one card" in refusal("Bun Chip", TWO, **options)
