import re

import pytest
from helpers import ask
from hypothesis import given
from hypothesis import strategies as st
from text_helpers import ASKED, DENIED, LYING, TWO, read, refusal, table

from gofish import (
    Ask,
    Card,
    GoFishError,
    Rank,
    SetupError,
)
from gofish.text import parse_action


@pytest.mark.parametrize("text", [None, 7, b"Bo 7"])
def test_only_text_is_read(text):
    assert "expected text" in refusal(text)


@pytest.mark.parametrize("view", [LYING, LYING.public_view(), None])
def test_only_a_players_view_will_do(view):
    with pytest.raises(SetupError, match=r"state\.view\(seat\)"):
        parse_action("aces", view)


def test_every_seat_needs_a_name_whatever_is_typed():
    with pytest.raises(SetupError, match="no name for seat 2"):
        parse_action("Bo 7", table(3), TWO)


def test_long_text_is_refused_briefly_but_spaces_do_not_count():
    assert re.fullmatch(".{,70} is too long .* 1000 characters", refusal("a " * 10**5))
    assert read("Bo" + " " * 10**5 + "7") == ask("17")


WORDS = st.sampled_from(
    "a A an any ask for from have seat player 0 1 2 7 10 jack Jack's king Bo bot you "  # noqa: SIM905
    "fish go no give challenge of hearts , ? - ' é 🐟".split()
)
PHRASES = st.lists(WORDS, min_size=1, max_size=5).map(" ".join)
NAMES = st.lists(
    PHRASES | st.text(min_size=1).filter(str.strip), min_size=3, max_size=3
)
VIEWS = st.sampled_from([table(2), table(3), ASKED, DENIED, LYING.view(1)])
THEMES = st.dictionaries(st.sampled_from(Rank), PHRASES | st.text(), max_size=3)


@given(st.text() | PHRASES, VIEWS, st.none() | NAMES, THEMES)
def test_any_text_is_a_legal_action_or_one_of_our_errors(text, view, names, theme):
    try:
        action = parse_action(text, view, names, rank_names=theme)
    except GoFishError:
        return
    assert action in view.legal_actions()


@given(
    st.lists(WORDS, min_size=3, max_size=3),
    st.integers(1, 2),
    st.sampled_from(Rank),
    st.sampled_from(
        ["{0} {1}", "{1} {0}", "{0}, do you have a {1}?", "ask {0} for {1}"]
    ),
    st.booleans(),
)
def test_whatever_the_names_an_ask_is_never_read_as_another(
    names, seat, rank, form, in_words
):
    text = form.format(names[seat], rank.name if in_words else rank)
    try:
        action = read(text, names)
    except GoFishError:
        return
    assert action == Ask(seat, rank)


def test_one_card_is_read_only_for_real_rules():
    with pytest.raises(SetupError, match="rules must be a RuleSet"):
        Card.parse("7H", rules="classic")
