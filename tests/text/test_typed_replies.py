import pytest
from helpers import act, deal
from text_helpers import ASKED, DENIED, LYING, TWO, read

from gofish import (
    IllegalActionError,
    ParseError,
    Reply,
    Resign,
)
from gofish.text import parse_action


@pytest.mark.parametrize(
    ("view", "reply", "texts"),
    [
        (ASKED, Reply.GIVE, ["give", "Yes", "y", "Yes, here you go, Ann", "OK, give"]),
        (ASKED, Reply.DENY, ["deny", "Go Fish!", "no", "No, I don\u2019t", "no aces"]),
        (ASKED, Reply.DENY, ["Ann, go fish", "Sorry, I don't have any aces. Go fish!"]),
        (DENIED, Reply.FISH, ["fish", "go fish", "draw", "I believe you, Bo"]),
        (DENIED, Reply.CHALLENGE, ["CHALLENGE", "challenge Bo", "Liar!"]),
        (DENIED, Reply.CHALLENGE, ["I don't believe you"]),
    ],
)
def test_replies_are_read_as_people_type_them(view, reply, texts):
    assert {parse_action(text, view, TWO) for text in texts} == {reply}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "don't give",
        "no give",
        "I don't deny",
        "yes no",
        "no twos",
        "challenge",
        "2",
    ],
)
def test_an_unclear_answer_to_an_ask_is_refused(text):
    with pytest.raises(ParseError, match="say 'give' or 'go fish'"):
        parse_action(text, ASKED, TWO)


@pytest.mark.parametrize("name", ["Bo", "No"])
@pytest.mark.parametrize(
    "text",
    ["don't challenge", "no challenge", "not a liar", "fish or challenge", "yes", "no"],
)
def test_an_unclear_answer_to_a_denial_is_refused(text, name):
    with pytest.raises(ParseError, match="say 'fish' or 'challenge'"):
        parse_action(text, DENIED, ["Ann", name])


def test_a_name_that_is_a_reply_does_not_change_the_reply():
    assert parse_action("fish", DENIED, ["Ann", "Fish"]) is Reply.FISH
    assert parse_action("challenge Fish", DENIED, ["Ann", "Fish"]) is Reply.CHALLENGE
    assert parse_action("go fish, Liar", DENIED, ["Ann", "Liar"]) is Reply.FISH


def test_cards_that_are_not_held_cannot_be_given():
    with pytest.raises(IllegalActionError, match="hand over threes: you hold none"):
        parse_action("give", act(LYING, "13").view(1))


@pytest.mark.parametrize(
    ("text", "reply"),
    [("No, I don't. Go fish!", Reply.DENY), ("Yes, I do. Here you are.", Reply.GIVE)],
)
def test_a_reply_may_be_said_several_times_over(text, reply):
    assert parse_action(text, ASKED, TWO) is reply


def test_a_player_may_resign_in_or_out_of_turn_where_the_rules_allow():
    state = deal("A2", "A2", pond="AA22", allow_resigning=True)
    for seat in (0, 1):
        assert parse_action("I resign.", state.view(seat), TWO) == Resign(seat)
    for text in ("I don't resign", "resign?"):
        with pytest.raises(ParseError):
            parse_action(text, state.view(0), TWO)
    with pytest.raises(IllegalActionError, match="these rules do not allow it"):
        read("I resign")
