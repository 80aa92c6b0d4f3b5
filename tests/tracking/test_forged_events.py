"""Loading a view rests on finding a game that gives its events."""

import random

import attrs
import pytest
from helpers import act, cards, deal
from hypothesis import given
from hypothesis import strategies as st

from gofish import Book, Rank, Suit
from gofish._base.errors import BadValueError
from gofish._json.audit import find_game
from gofish.events import Asked, Denied
from gofish.testing import game_states

GAME = act(deal("AAA2", "A3", pond="322233"), "1A 12")
EVENTS = GAME.view(0).events


@given(game_states(allow_referee=True), st.integers().map(random.Random))
def test_shuffled_events_are_refused_unless_some_game_gives_them(state, rng):
    events = list(state.view(0).events)
    assert find_game(state.rules, events).view(0) == state.view(0)
    for _ in range(rng.randint(1, 2)):
        place = rng.randrange(len(events))
        events[place : place + rng.randint(0, 1)] = rng.sample(
            events, rng.randint(0, 1)
        )
    try:
        found = find_game(state.rules, events)
    except BadValueError:
        return
    assert tuple(events) == found.view(0).events


@pytest.mark.parametrize(
    ("index", "change", "why", "blamed"),
    [
        (0, {"num_players": 99}, "num_players must be", 0),
        (0, {"deck_size": 9}, "cannot happen here", 0),
        (1, {"player": 2}, "player is not at the table", 1),
        (1, {"cards": cards("AC AD AH KS")}, "rank is not in play", 1),
        (2, {"count": 99}, "no longer has these cards", 2),
        (2, {"count": 0}, "two places at once", None),
        (4, {"rank": Rank.KING}, "rank is not in play", 4),
        (4, {"rank": Rank.THREE}, "cannot happen here", 4),
        (
            6,
            {"book": Book(Rank.TWO, cards("2C 2D 2H 2S")), "player": 1},
            "no deal",
            None,
        ),
    ],
)
def test_a_forged_event_is_refused_with_the_cause(index, change, why, blamed):
    events = list(EVENTS)
    events[index] = attrs.evolve(events[index], **change)
    with pytest.raises(BadValueError, match=why) as caught:
        find_game(GAME.rules, events)
    assert caught.value.path == (() if blamed is None else (blamed,))


def test_an_australian_turn_to_ask_is_refused_when_the_hand_shown_has_no_pair():
    state = deal("AA", "22", pond="AA22", min_to_ask=2)
    events = list(state.view(0).events)
    events[1] = attrs.evolve(events[1], cards=cards("AC 2C"))
    with pytest.raises(BadValueError, match="no deal"):
        find_game(state.rules, events)


@pytest.mark.parametrize(
    ("events", "why"),
    [((), "must begin"), (EVENTS[1:], "must begin"), (EVENTS[:-1], "stop short")],
)
def test_missing_events_are_refused(events, why):
    with pytest.raises(BadValueError, match=why):
        find_game(GAME.rules, events)


@pytest.mark.parametrize(
    ("suit", "why"),
    [
        (None, "cannot happen here"),
        (Suit.nth(5), "suit is not in play"),
        (Suit.HEARTS, "no deal"),
    ],
)
def test_a_forged_denial_of_a_named_card_is_refused(suit, why):
    state = deal("AA", "AA", ask_for="card")
    events = [
        *state.view(0).events,
        Asked(player=0, target=1, rank=Rank.ACE, suit=suit),
        Denied(player=1, asker=0, rank=Rank.ACE, suit=suit),
    ]
    with pytest.raises(BadValueError, match=why):
        find_game(state.rules, events)
