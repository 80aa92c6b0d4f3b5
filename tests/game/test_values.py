"""States and views behave as immutable values, and keep their secrets."""

import copy
import gc
import pickle
from enum import Enum
from unittest.mock import ANY

import attrs
import pytest
from helpers import act, ask, cards, deal, endless_game
from hypothesis.vendor.pretty import pretty

from gofish import Card, GameState, Rank, Reply, RuleSet, SetupError, new_game
from gofish.events import Dealt, DrawReason, Drew

START = deal("2A", "3", pond="3AAA22233")
MISSED = act(START, "1A")


def test_a_state_remembers_its_actions_and_can_undo_them():
    state = act(MISSED, "03")
    assert (state.actions, state.action_count) == ((ask("1A"), ask("03")), 2)
    assert state.previous is MISSED
    assert (START.previous, START.actions) == (None, ())


def test_states_are_equal_when_their_rules_deal_and_actions_are():
    again = act(deal("2A", "3", pond="3AAA22233"), "1A")
    assert (again, hash(again)) == (MISSED, hash(MISSED))
    others = [
        START,
        act(START, "12"),
        act(deal("2A", "3", pond="3AAA22323"), "1A"),
        act(deal("2A", "3", pond="3AAA22233", stall_limit=9), "1A"),
        MISSED.view(0),
    ]
    assert all(other != MISSED for other in others)


def test_views_are_equal_only_for_one_viewer_and_one_set_of_rules():
    views = [MISSED.view(0), MISSED.view(1), MISSED.public_view(), START.view(0)]
    views += [deal("2A", "3", pond="3AAA22233", stall_limit=9).view(0), MISSED]
    assert [views.count(view) for view in views] == [1] * 6
    assert len({*views, MISSED.view(0), MISSED.public_view()}) == 6


@pytest.mark.parametrize(
    "value", [MISSED, MISSED.view(0), MISSED.public_view()], ids=type
)
def test_states_and_views_are_frozen(value):
    assert attrs.has(type(value))
    for name in ("scores", "_table", "extra"):
        with pytest.raises(AttributeError):
            setattr(value, name, None)


def test_states_and_views_let_another_type_decide_whether_it_is_equal():
    for value in (MISSED, MISSED.view(0), MISSED.public_view()):
        assert value == ANY


def test_a_shuffled_game_can_be_a_key():
    assert new_game(2, seed=1) in {new_game(2, seed=1)}


def test_a_very_long_game_pickles_copies_hashes_and_compares():
    state, twin = endless_game(3000), endless_game(3000)
    for value, same in [
        (state, twin),
        (state.view(1), twin.view(1)),
        (state.public_view(), twin.public_view()),
    ]:
        for clone in (
            pickle.loads(pickle.dumps(value)),
            copy.copy(value),
            copy.deepcopy(value),
        ):
            assert (clone, hash(clone)) == (same, hash(same))
            assert (clone.events, clone.last_events) == (same.events, same.last_events)
    assert state != state.previous


def test_a_view_shows_its_players_own_cards_and_nobody_elses():
    mine, theirs = MISSED.view(0), MISSED.view(1)
    assert (mine.player, mine.hand) == (0, cards("AC 2C 3D"))
    assert mine.events[1:3] == (
        Dealt(player=0, count=2, cards=cards("2C AC")),
        Dealt(player=1, count=1),
    )
    drew = Drew(player=0, reason=DrawReason.GO_FISH, count=1)
    assert mine.last_events[2] == attrs.evolve(drew, cards=cards("3D"))
    assert theirs.last_events[2] == MISSED.last_events[2] == drew


def test_only_the_player_who_must_act_has_legal_actions():
    state = deal("A2", "3", "3", pond="AAA22233", allow_lying=True)
    view = state.view(0)
    assert (view.askable_ranks, view.askable_players) == ((Rank.ACE, Rank.TWO), (1, 2))
    assert view.legal_actions() == tuple(map(ask, ["1A", "12", "2A", "22"]))
    waiting = state.view(1)
    assert (
        waiting.legal_actions()
        == waiting.askable_ranks
        == waiting.askable_players
        == ()
    )
    state = act(state, "2A")
    assert [state.view(seat).legal_actions() for seat in range(3)] == [
        (),
        (),
        (Reply.DENY,),
    ]


@pytest.mark.parametrize("seat", [-1, 2, True, 0.0, "0", None])
def test_only_a_seat_at_the_table_has_a_view(seat):
    with pytest.raises(SetupError, match="seat must be a whole number from 0 to 1"):
        START.view(seat)


def test_reprs_show_no_hidden_card():
    public = (
        "seat 1 to act, action_count=1, hand_sizes=(3, 1), pond_size=8, scores=(0, 0)>"
    )
    assert repr(MISSED) == str(MISSED) == f"<GameState: {public}"
    assert repr(MISSED.public_view()) == f"<PublicView: {public}"
    assert repr(MISSED.view(1)) == f"<PlayerView of seat 1: hand='3C', {public}"
    assert repr(deal("AAAA", "")).startswith("<GameState: over, ")


def reachable(root):
    """Return the cards and large numbers, which may be card sets, under an object."""
    found, seen, stack = set(), set(), [root]
    while stack:
        item = stack.pop()
        if id(item) not in seen and not isinstance(item, type | Enum):
            seen.add(id(item))
            assert not isinstance(item, GameState)
            if isinstance(item, Card) or (isinstance(item, int) and item > 100):
                found.add(item)
            stack += gc.get_referents(item)
    return found


def test_a_view_holds_no_reference_to_a_hidden_card():
    state = new_game(3, RuleSet(), seed=1)
    state = state.apply(state.legal_actions()[0])
    known = {
        card
        for event in state.view(1).events
        for card in getattr(event, "cards", None) or ()
    }
    known_bits = sum(1 << state.rules.deck.index(card) for card in known)
    found = reachable(state.view(1)) | reachable(state.public_view())
    assert found
    for item in found:
        assert item in known if isinstance(item, Card) else not item & ~known_bits


def test_a_pretty_printer_shows_a_state_or_a_view_by_its_repr():
    state = endless_game(3)
    for value in state, state.view(0), state.public_view():
        assert pretty(value) == repr(value)
