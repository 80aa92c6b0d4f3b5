"""Bad data raises ParseError, which says where and why."""

import json
import random

import numpy as np
import pytest
from helpers import THOROUGH, deal, every_step
from hypothesis import given, settings
from hypothesis import strategies as st
from saving_samples import REMOVE, document, edited, game, paths, refusal, saved

import gofish
from gofish import (
    dumps,
    load_action,
    load_event,
    load_game,
    load_public_view,
    load_rules,
    load_view,
    to_dict,
)
from gofish.testing import game_states

LOADERS = [load_game, load_view, load_public_view, load_rules, load_action, load_event]
GAME = document("mid_lie")
VIEW = document("mid_lie.player_view")
PUBLIC_VIEW = document("mid_lie.public_view")
EVENTS = {event["type"]: event for event in to_dict(game("lying").view(0))["events"]}


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("actions.0.rank", "3", "actions[0]: seat 0 cannot ask for threes: they hold"),
        ("actions.1.type", "fish", "actions[1]: seat 1 cannot fish now: they must"),
        ("actions.0.rank", 1, "actions[0].rank: expected a rank as text: 'A', '2'"),
        ("actions.0.rank", REMOVE, "actions[0]: the key 'rank' is missing"),
        ("actions.0.tagret", 1, "actions[0]: unknown key 'tagret': did you mean 'tar"),
        ("actions.1.rank", "A", "actions[1]: unknown key 'rank': use 'type'"),
        ("actions.1", "deny", "actions[1]: expected an object, not 'deny'"),
        ("actions.1.type", "lie", "actions[1].type: expected 'ask', 'give', 'deny', "),
        ("actions", {}, "actions: expected a list, not an object"),
        ("actions", REMOVE, "the key 'actions' is missing"),
        ("hands.1.2", "1H", "hands[1][2]: expected a card such as '7H'"),
        ("hands.1.2", "\ud800", "hands[1][2]: expected a card such as '7H'"),
        ("hands.1.2", "AC", "hands[1]: AC is in the deal twice"),
        ("hands.1", "AH 2D 3C", "hands[1]: expected a list, not 'AH 2D 3C'"),
        ("hands", [[]] * 11, "hands: the list is longer than the limit of 10 items"),
        ("pond.0", REMOVE, "the deal lacks 2H"),
        ("dealer", 2, "dealer must be a whole number from 0 to 1, not 2"),
        ("dealer", True, "dealer: expected a whole number, not true"),
        ("dealer", None, "dealer: expected a whole number, not null"),
        ("dealer", 1.0, "dealer: expected a whole number with no decimal point, not"),
        ("dealer", 0.5, "dealer: expected a whole number, not 0.5"),
        ("dealer", "1", "dealer: expected a whole number, not '1'"),
        ("dealer", float("nan"), "dealer: expected a whole number, not NaN"),
        ("dealer", [1], "dealer: expected a whole number, not a list"),
        ("rules.book_size", 3, "rules: book_size must divide num_suits, and 3"),
        ("rules.allow_lying", 1, "rules.allow_lying: expected true or false, not 1"),
        ("version", 0, "version: expected a whole number from 1 up, not 0"),
        ("type", "player_view", "type: expected 'game', not 'player_view'"),
        ("seed", 7, "unknown key 'seed'"),
    ],
)
def test_an_edited_game_is_refused_at_the_edit(path, value, message):
    changed = edited(GAME, path, value)
    assert refusal(load_game, changed).startswith(message)
    assert refusal(load_game, json.dumps(changed)) == refusal(load_game, changed)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("scores.1", 5, "scores[1]: the rules and events give 0, not 5"),
        ("scores.1", False, "scores[1]: the rules and events give 0, not false"),
        ("is_over", 0, "is_over: the rules and events give false, not 0"),
        ("hand.0", "AS", "hand[0]: the rules and events give 'AC', not 'AS'"),
        ("hand.0", REMOVE, "hand: the rules and events give a list of 3, not of 2"),
        ("pending_ask", None, "pending_ask: expected an object, not null"),
        ("player", 2, "player: expected a whole number from 0 to 1, not 2"),
        ("player", 1, "events[1]: these are not the cards that seat 1 sees"),
        ("events.4.player", 1, "events[4]: "),
        ("events.4.player", 5, "events[4]: "),
        ("event", [], "unknown key 'event': did you mean 'events'?"),
        ("pending_ask.by", 0, "pending_ask: unknown key 'by'"),
        ("events", [], "events[0]: "),
    ],
)
def test_an_edited_view_is_refused_at_the_edit(path, value, message):
    assert refusal(load_view, edited(VIEW, path, value)).startswith(message)


def test_events_that_no_deal_explains_are_refused():
    # The pond is empty, so the only opponent must hold the fourth ace.
    view = to_dict(deal("AAA2", "A222").view(0))
    view["events"] += [
        {"type": "asked", "player": 0, "target": 1, "rank": "A"},
        {"type": "denied", "player": 1, "asker": 0, "rank": "A"},
    ]
    assert refusal(load_view, view).startswith("events: no deal")


def test_a_value_that_cannot_be_hashed_or_compared_is_refused():
    array = np.array(["AC", "AD"])
    for path in ("type", "hand.0", "events.4.rank", "rules.hand_size", "scores.0"):
        for value in (array, ["A"]):
            assert refusal(load_view, edited(VIEW, path, value))


def test_a_public_view_cannot_show_a_players_cards():
    assert refusal(load_public_view, PUBLIC_VIEW | {"events": VIEW["events"]}) == (
        "events[1]: these are not the cards that a spectator sees"
    )


@pytest.mark.parametrize(
    ("load", "view"), [(load_view, VIEW), (load_public_view, PUBLIC_VIEW)]
)
def test_every_part_of_a_view_but_its_rules_is_needed(load, view):
    for path in paths(view):
        if not path.startswith("rules."):
            assert refusal(load, edited(view, path, REMOVE))


@pytest.mark.parametrize(
    ("tag", "path", "value", "message"),
    [
        ("asked", "target", 10, "target: expected a whole number from 0 to 9, not 10"),
        ("asked", "player", -1, "player: expected a whole number from 0 to 9, not -1"),
        ("asked", "cards", [], "unknown key 'cards'"),
        ("game_started", "num_players", 1, "num_players: expected a whole number fr"),
        ("challenged", "penalty", -1, "penalty: expected a whole number from 0 up"),
        ("dealt", "count", -1, "count: expected a whole number from 0 to 400"),
        ("dealt", "cards", ["AC"], "cards: count is 3, but there are 1"),
        ("dealt", "cards", ["AC"] * 3, "cards: a card is there twice"),
        ("drew", "cards", [], "cards: count is 1, but there are 0"),
        ("drew", "count", 0, "count: expected a whole number from 1 to 400"),
        ("handed_over", "cards", None, "cards: expected a list, not null"),
        ("handed_over", "cards", [], "cards: expected one or more cards, all of rank"),
        ("handed_over", "cards", ["KS"], "cards: expected one or more cards, all of"),
        ("book_laid", "book.cards", ["AC"], "book: a book is two or more different"),
        ("book_laid", "book.size", 4, "book: unknown key 'size'"),
        ("game_ended", "outcome.scores", [1], "outcome.scores: expected a score for"),
        ("game_ended", "outcome.winners", [], "outcome.winners: the scores give a li"),
    ],
)
def test_an_event_that_no_game_could_have_is_refused(tag, path, value, message):
    assert refusal(load_event, edited(EVENTS[tag], path, value)).startswith(message)


def test_a_file_cut_off_anywhere_is_refused_with_its_last_line():
    text = saved("mid_lie").rstrip()
    for end in range(1, len(text)):
        line = text.count("\n", 0, end) + 1
        assert refusal(load_game, text[:end]).startswith(f"line {line}, column ")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "expected JSON, but the text is empty"),
        (b"\xef\xbb\xbf\r\n", "expected JSON, but the text is empty"),
        ('{"type": ', "line 1, column 10: the JSON stops short; was it cut off?"),
        ("{\n", "line 2, column 1: the JSON stops short; was it cut off?"),
        ("x" * 99, f"line 1, column 1: not valid JSON at '{'x' * 20}' "),
        ('{"type": "ga', "line 1, column 10: the JSON stops short; was it cut off?"),
        ("{}\n{}", "line 2, column 1: not valid JSON at '{}' (Extra data)"),
        (b'{"caf\xe9": 1}', "byte 5: not valid UTF-8 (invalid continuation byte)"),
        (b'\xef\xbb\xbf{"\xff": 1}', "byte 5: not valid UTF-8"),
        ("{}".encode("utf-16")[:-1], "byte 4: not valid UTF-16"),
        ("saves/game.json", "line 1, column 1: this is a file's name: pass its cont"),
        ("// Saved\n{}", "line 1, column 1: JSON allows no comments"),
        ("{\n  # Pairs\n}", "line 2, column 3: JSON allows no comments"),
        ("[1, x]", "line 1, column 5: not valid JSON at 'x]'"),
        ("[1}", "line 1, column 3: not valid JSON at '}'"),
        ("{}\u00a0", "line 1, column 3: not valid JSON at '\\xa0'"),
        ("[]", "expected an object, not a list"),
        ("null", "expected an object, not null"),
        (None, "expected JSON text, bytes or a mapping, not NoneType"),
    ],
)
def test_what_is_not_a_json_object_is_refused_by_every_loader(data, message):
    for load in LOADERS:
        assert refusal(load, data).startswith(message)


@pytest.mark.parametrize("text", ['{"book_size": 2,\n}', '{"actions": [1,]}'])
def test_a_trailing_comma_is_named(text):
    assert "trailing comma" in refusal(load_rules, text)


def test_a_control_character_is_named():
    assert refusal(load_rules, '"\t"').endswith("(Invalid control character)")


def test_a_repeated_key_is_refused_with_its_place():
    text = saved("mid_lie").replace('"rank": "A"', '"rank": "2", "rank": "A"')
    assert refusal(load_game, text) == (
        "actions[0]: the key 'rank' is given more than once"
    )


@pytest.mark.parametrize("digits", [121, 50_000])
def test_a_huge_number_is_refused_with_its_place(digits):
    message = "target: expected a whole number, not a number of more than 120 digits"
    for sign in ("", "-"):
        text = f'{{"type": "ask", "rank": "A", "target": {sign}{"9" * digits}}}'
        assert refusal(load_action, text) == message
    action = {"type": "ask", "rank": "A", "target": -(10**digits)}
    assert refusal(load_action, action) == message


@pytest.mark.parametrize("start", ["", "{}", '["]]]", "\\"]", "\\\\", "", "é"]'])
@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_deep_nesting_is_refused(start, opening):
    message = "the JSON nests deeper than the limit of 20 levels"
    assert refusal(load_game, start + opening * 21) == message
    assert refusal(load_game, start + opening * 100_000) == message
    assert refusal(load_game, start + opening * 20) != message


def test_brackets_in_text_are_not_nesting():
    assert refusal(load_rules, json.dumps({'"' + "[" * 99: 1})).startswith("unknown")


def test_a_mapping_that_contains_itself_is_refused():
    loop = dict(GAME)
    loop["actions"] = [loop]
    assert refusal(load_game, loop).startswith("actions[0].type: expected")
    loop["rules"] = {"hand_size": loop}
    assert refusal(load_game, loop).endswith("not an object")


@pytest.mark.parametrize("load", [load_action, load_event, load_rules])
def test_a_short_document_has_a_small_limit(load):
    assert refusal(load, " " * 100_001) == (
        "the JSON is longer than the limit of 100,000 characters"
    )
    assert "limit of 100,000" in refusal(load, b"\xff" * 400_005)


def test_the_limit_counts_characters_in_any_encoding():
    assert load_rules("{}".ljust(100_000).encode("utf-32")) == gofish.RuleSet()


def test_a_game_or_a_view_has_a_large_limit():
    text = " " * 32_000_001
    for load in (load_game, load_view, load_public_view):
        assert "limit of 32,000,000 characters" in refusal(load, text)
    assert refusal(load_game, GAME | {"actions": [None] * 500_001}) == (
        "actions: the list is longer than the limit of 500,000 items"
    )


def test_a_message_is_short_whatever_the_input():
    long = "\ud800" * 5000
    for data in ({long: 1}, {"game_end": long}, {"book_size": [long] * 99}, long):
        assert len(refusal(load_rules, data).encode()) < 300


# Fuzzing: only ParseError comes out, and whatever loads can be used and written again.

FUZZ = settings(max_examples=3000 if THOROUGH else 60)
SHORT_GAME = game("draw_at_once")
REFEREED = every_step()
SAMPLES = {
    load_game: [GAME, to_dict(SHORT_GAME), to_dict(REFEREED)],
    load_view: [VIEW, to_dict(SHORT_GAME.view(1)), to_dict(REFEREED.view(0))],
    load_public_view: [PUBLIC_VIEW, to_dict(SHORT_GAME.public_view())],
    load_rules: [GAME["rules"]],
    load_action: GAME["actions"],
    load_event: [*EVENTS.values(), *map(to_dict, REFEREED.events)],
}
PLAUSIBLE = st.sampled_from(
    [REMOVE, None, True, -1, 0, 1, 2, 3, 10**200, "A", "2", "AC", "2S", *EVENTS]
)
ANYTHING = st.recursive(
    st.none() | st.integers() | st.floats() | st.binary() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.text() | st.none(), inner),
    max_leaves=4,
)


def load_or_refuse(load, data):
    try:
        loaded = load(data)
    except gofish.ParseError as error:
        assert str(error).encode()  # noqa: PT017 - either outcome is right
    else:
        assert str(loaded)
        assert load(dumps(loaded)) == loaded


@pytest.mark.parametrize("load", LOADERS)
@FUZZ
@given(data=st.data())
def test_any_text_loads_or_is_refused(load, data):
    text = json.dumps(data.draw(st.sampled_from(SAMPLES[load])))
    noise = data.draw(st.text(st.characters()) | st.text('[]{}",:\\-.e019 '))
    start = data.draw(st.integers(0, len(text)))
    spliced = text[:start] + noise + text[start + data.draw(st.integers(0, 3)) :]
    for given_data in (noise, spliced, data.draw(st.binary())):
        load_or_refuse(load, given_data)


@pytest.mark.parametrize("load", LOADERS)
@FUZZ
@given(data=st.data())
def test_any_edit_loads_or_is_refused(load, data):
    sample = data.draw(st.sampled_from(SAMPLES[load]))
    path = data.draw(st.sampled_from(list(paths(sample))))
    load_or_refuse(load, edited(sample, path, data.draw(PLAUSIBLE | ANYTHING)))


def test_a_view_cannot_draw_a_card_that_was_just_put_at_the_bottom():
    view = to_dict(REFEREED.view(0))
    returned, drew = (
        e for e in view["events"] if e["type"] in ("cards_returned", "drew")
    )
    drew["cards"] = returned["cards"]
    assert refusal(load_view, view).endswith("the deck no longer has these cards")


def forged(events, deck, rng):
    """Return events with one repeated, dropped, or given other cards or seats."""
    events = [dict(event) for event in events]
    event = rng.choice(events)
    seen = [card for each in events for card in each.get("cards") or ()]
    match rng.randrange(4):
        case 0:
            events.insert(rng.randrange(len(events)), event)
        case 1:
            events.remove(event)
        case 2 if event.get("cards"):
            event["cards"] = [rng.choice(seen + deck) for _ in event["cards"]]
        case _ if "player" in event:
            event["player"] = rng.randrange(2)
    return events


@FUZZ
@given(game_states(allow_referee=True, num_ranks=3), st.randoms(use_true_random=False))
def test_a_refereed_view_with_forged_events_loads_or_is_refused(state, rng):
    state = state.history()[:25][-1]
    rng = random.Random(rng.random())
    view, deck = to_dict(state.view(0)), [str(card) for card in state.rules.deck]
    for _ in range(10):
        events = forged(forged(view["events"], deck, rng), deck, rng)
        load_or_refuse(load_view, view | {"events": events})
