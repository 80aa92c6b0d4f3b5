import re

import pytest
from helpers import ask
from hypothesis import given
from hypothesis import strategies as st
from text_helpers import ASKED, DENIED, LYING, TWO, read, refusal, table

from gofish import (
    Ask,
    GoFishError,
    IllegalActionError,
    ParseError,
    Rank,
    SetupError,
)
from gofish.text import parse_action
from gofish.themes import Theme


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
OWN_WORDS = st.lists(PHRASES | st.text(), max_size=2)


@given(st.text() | PHRASES, VIEWS, st.none() | NAMES, OWN_WORDS)
def test_any_text_is_a_legal_action_or_one_of_our_errors(text, view, names, words):
    others = [f"word {rank}" for rank in view.rules.ranks[len(words) :]]
    try:
        theme = Theme(words + others) if words else None
        action = parse_action(text, view, names, theme=theme)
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


def test_a_rank_outside_the_deck_is_refused_for_what_it_is():
    view = LYING.view(0)  # The deck ends at the three.
    with pytest.raises(IllegalActionError, match="kings: you hold none"):
        parse_action("Bo K", view, TWO)
    for text in "Bo 20", "Bo 14C", "Bo 1", "Bo eleven", "Bo 2M":
        with pytest.raises(ParseError, match="is not understood"):
            parse_action(text, view, TWO)


def test_advice_is_given_even_if_no_words_can_name_the_player():
    message = refusal("zzz", ["Seat 1", "Sam", "Sam"])
    assert message.endswith("as in 'ask Sam for aces'")
