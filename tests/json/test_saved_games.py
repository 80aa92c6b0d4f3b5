"""Whatever is written loads again, in this release and in every later one."""

import io
import json

import pytest
from helpers import THOROUGH, act, deal, endless_game
from hypothesis import given, settings
from saving_samples import VERSION_1, document, edited, game, refusal, saved

import gofish
from gofish import Reply, RuleSet, dumps, load_game, to_dict
from gofish.testing import game_states

FINISHED = [
    ("classic", 53, 192, (9, 4), "all_books"),
    ("pairs", 43, 180, (11, 5, 10), "all_books"),
    ("australian", 53, 236, (3, 2, 3, 3), "stalemate"),
    ("to_asked_refill", 23, 83, (2, 0, 3), "ran_out"),
    ("draw_and_pass", 17, 82, (3, 6), "ran_out"),
    ("draw_at_once", 20, 88, (3, 4, 3), "all_books"),
    ("sit_out", 13, 66, (3, 3, 1), "stalemate"),
    ("first_out", 18, 65, (1, 0, 1), "ran_out"),
    ("hand_empty", 12, 46, (0, 3), "ran_out"),
    ("stalled", 9, 40, (0, 0, 0, 0, 0, 0, 0, 0), "stall_limit"),
    ("lying", 30, 48, (-2, -1, -1), "all_books"),
]


@pytest.mark.parametrize(("name", "actions", "events", "scores", "reason"), FINISHED)
def test_version_1_files_load_for_ever(name, actions, events, scores, reason):
    state = game(name)
    assert (state.action_count, len(state.events)) == (actions, events)
    assert (state.scores, state.outcome.reason) == (scores, reason)


def test_version_1_files_cover_every_choice_of_rule_and_every_ending():
    states = [game(name) for name, *_ in FINISHED]
    assert {s.rules.empty_hand for s in states} == set(gofish.EmptyHand)
    assert {s.rules.game_end for s in states} == set(gofish.GameEnd)
    assert {s.rules.turn_passes for s in states} == set(gofish.TurnPasses)
    assert {s.outcome.reason for s in states} == set(list(gofish.EndReason)[:4])


def test_a_version_1_game_saved_in_the_middle_of_a_lie_can_still_expose_it():
    start = deal("AA2", "A23", pond="223A33", allow_lying=True, lie_penalty=1)
    state = game("mid_lie")
    assert state == act(start, "1A deny")
    assert state.apply(Reply.CHALLENGE).scores == (0, -1)


def test_version_1_views_load_for_ever():
    state = game("mid_lie")
    assert gofish.load_view(saved("mid_lie.player_view")) == state.view(0)
    assert gofish.load_public_view(saved("mid_lie.public_view")) == state.public_view()


@settings(max_examples=1000 if THOROUGH else 40)
@given(game_states())
def test_any_game_and_its_views_load_as_they_were(state):
    loaded = load_game(dumps(state))
    assert (loaded, loaded.events) == (state, state.events)
    assert json.loads(dumps(state)) == to_dict(state)
    assert gofish.load_rules(dumps(state.rules)) == state.rules

    view, public = state.view(state.current_player), state.public_view()
    loaded_view = gofish.load_view(dumps(view))
    assert (loaded_view, loaded_view.hand) == (view, view.hand)
    assert loaded_view.legal_actions() == state.legal_actions()
    assert gofish.load_public_view(to_dict(public)) == public
    for action in state.legal_actions():
        assert gofish.load_action(dumps(action)) == action


def test_the_order_in_which_cards_were_dealt_is_saved():
    state = gofish.GameState.from_hands(
        ["AS AH AC", "2C"], "AD 2D 2H 2S", rules=RuleSet(book_size=2, num_ranks=2)
    )
    assert to_dict(state)["hands"] == [["AS", "AH", "AC"], ["2C"]]
    assert load_game(dumps(state)).hands == state.hands


def test_a_game_with_an_empty_hand_or_no_actions_loads():
    state = deal("AA", "", "AA", dealer=0)
    assert '"pond": [],\n  "actions": []\n}' in dumps(state)
    assert load_game(dumps(state)) == state


def test_the_largest_table_and_the_largest_pond_load():
    undealt = gofish.GameState.from_hands([[], []], RuleSet().deck)
    for state in (gofish.new_game(10, RuleSet(hand_size=1), seed=0), undealt):
        assert load_game(dumps(state)) == state
        assert gofish.load_view(dumps(state.view(0))) == state.view(0)


def test_each_action_has_its_own_line():
    line = '\n    {"type": "ask", "target": 1, "rank": "A", "suit": null}\n'
    assert line in dumps(act(deal("AAA", "A"), "1A"))


@pytest.mark.slow
def test_a_game_of_twenty_thousand_asks_loads_and_so_does_its_view():
    state = endless_game(20_000)
    assert load_game(dumps(state)) == state
    assert gofish.load_view(dumps(state.view(1))) == state.view(1)
    if THOROUGH:
        public = state.public_view()
        assert gofish.load_public_view(dumps(public)) == public


def test_a_rule_that_a_saved_game_does_not_name_takes_its_default():
    assert load_game(edited(document("classic"), "rules", {})) == game("classic")


@pytest.mark.parametrize(
    ("load", "tag"),
    [
        (load_game, "game"),
        (gofish.load_view, "player_view"),
        (gofish.load_public_view, "public_view"),
    ],
)
def test_a_newer_format_is_named_before_anything_else_in_it(load, tag):
    assert refusal(load, {"jokers": 2, "version": 2, "type": tag}) == (
        "version: this is in a newer format (2) than this release reads (1): "
        "upgrade gofish-rules"
    )


def resaved(name):
    text = saved(name)
    value = json.loads(text)
    yield "\ufeff" + text
    yield text.replace("\n", "\r\n")
    yield json.dumps(value, indent="\t", sort_keys=True)
    yield json.dumps(value, separators=(",", ":"))
    yield bytearray(text, "ascii")
    yield text.encode("utf-8-sig")
    for encoding in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        yield text.encode(encoding)
        yield f"\ufeff{text}".encode(encoding)


def test_encoding_line_ends_indents_and_key_order_change_nothing():
    state = game("mid_lie")
    assert {load_game(data) for data in resaved("mid_lie")} == {state}
    views = {gofish.load_view(data) for data in resaved("mid_lie.player_view")}
    assert views == {state.view(0)}


def test_a_path_is_not_mistaken_for_its_contents():
    assert "pass its contents" in refusal(load_game, VERSION_1 / "classic.json")
    assert "pass its contents" in refusal(load_game, io.StringIO("{}"))
    assert "pass its contents" not in refusal(load_game, None)


def test_the_largest_numbers_that_are_written_load():
    rules = RuleSet(allow_lying=True, lie_penalty=10**100 - 1)
    assert gofish.load_rules(dumps(rules)) == rules
    start = deal("AA2", "A23", pond="223A33", allow_lying=True, lie_penalty=10**100 - 1)
    view = act(start, "1A deny challenge").view(0)
    assert gofish.load_view(dumps(view)).scores == (0, 1 - 10**100)
    with pytest.raises(gofish.SetupError, match=r"would not load again.*120 digits"):
        dumps(gofish.Resign(10**120))


def test_a_game_too_long_to_load_is_not_written(monkeypatch):
    state = endless_game(10)
    size = len(dumps(state))
    monkeypatch.setattr("gofish._json.format.MAX_ITEMS", 10)
    monkeypatch.setattr("gofish._json.format.MAX_CHARACTERS", size)
    assert load_game(dumps(state)) == state
    with pytest.raises(gofish.SetupError, match="10 actions or events"):
        to_dict(endless_game(11))
    monkeypatch.setattr("gofish._json.format.MAX_CHARACTERS", size - 1)
    with pytest.raises(gofish.SetupError, match=f"{size - 1:,} characters"):
        dumps(state)


@pytest.mark.parametrize("thing", [None, "deny", {}, gofish.Rank.ACE, RuleSet])
def test_only_the_librarys_own_values_are_written(thing):
    with pytest.raises(gofish.SetupError, match="only a state, a view"):
        dumps(thing)


def test_a_made_up_event_that_would_not_load_is_not_written():
    with pytest.raises(gofish.SetupError, match="no game has this TurnStarted: player"):
        dumps(gofish.events.TurnStarted(player="Ann"))


@pytest.mark.parametrize("scores", [(), (1,), ("Ann", "Bo")])
def test_a_made_up_outcome_that_would_not_load_is_not_written(scores):
    with pytest.raises(gofish.SetupError, match="no game has this Outcome"):
        dumps(gofish.Outcome(scores=scores, reason=gofish.EndReason.RAN_OUT))
