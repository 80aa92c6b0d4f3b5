"""What a client in another language receives and sends."""

import json
from dataclasses import fields
from enum import Enum
from importlib.resources import files
from typing import get_args

import pytest
from helpers import act, ask, deal, every_step, random_game
from jsonschema import Draft202012Validator
from saving_samples import REMOVE, VERSION_1, edited, game, refusal

import gofish
from gofish import Reply, RuleSet, dumps, load_action, load_event, to_dict
from gofish._model.rules import LIMITS
from gofish.events import Event

SCHEMA = json.loads(files("gofish").joinpath("schema.json").read_bytes())
GAMES = [game(path.stem) for path in VERSION_1.iterdir() if "view" not in path.name]
FAMILY = {"ask_for": "card", "allow_lying": True, "allow_resigning": True}
LARGEST = RuleSet(num_ranks=50, num_suits=8, book_size=8, book_points=range(50))
GAMES += [
    act(deal("A2", "AA2", "2", pond="A2", **FAMILY), "1AD deny challenge 1AS -1 -0"),
    list(random_game(gofish.new_game(2, LARGEST, seed=0), 0))[40],
    every_step(),
]
EVENTS = {event for state in GAMES for event in state.view(0).events}


def validator(name):
    return Draft202012Validator({"$defs": SCHEMA["$defs"], "$ref": f"#/$defs/{name}"})


def test_a_view_holds_all_that_a_client_would_have_to_work_out():
    view = to_dict(act(deal("AAA23", "A2", pond="22333"), "1A").view(0))
    assert view.pop("rules") == to_dict(RuleSet(num_ranks=3))
    book = {"rank": "A", "cards": ["AC", "AD", "AH", "AS"]}
    assert view.pop("events") == [
        {"type": "game_started", "num_players": 2, "dealer": 1, "deck_size": 12},
        {
            "type": "dealt",
            "player": 0,
            "count": 5,
            "cards": ["AC", "AD", "AH", "2C", "3C"],
        },
        {"type": "dealt", "player": 1, "count": 2, "cards": None},
        {"type": "turn_started", "player": 0},
        {"type": "asked", "player": 0, "target": 1, "rank": "A", "suit": None},
        {
            "type": "handed_over",
            "player": 1,
            "asker": 0,
            "rank": "A",
            "cards": ["AS"],
            "suit": None,
        },
        {"type": "book_laid", "player": 0, "book": book},
    ]
    assert view == {
        "type": "player_view",
        "version": 1,
        "num_players": 2,
        "dealer": 1,
        "current_player": 0,
        "turn_player": 0,
        "pending_ask": None,
        "hand_sizes": [2, 1],
        "pond_size": 5,
        "books": [[book], []],
        "scores": [1, 0],
        "resigned": [],
        "is_over": False,
        "winners": [],
        "outcome": None,
        "action_count": 1,
        "last_event_count": 3,
        "player": 0,
        "hand": ["2C", "3C"],
        "legal_actions": [
            {"type": "ask", "target": 1, "rank": "2", "suit": None},
            {"type": "ask", "target": 1, "rank": "3", "suit": None},
        ],
        "askable_ranks": ["2", "3"],
        "askable_cards": [],
        "askable_players": [1],
    }


def test_a_finished_view_names_its_winners():
    view = to_dict(act(deal("AAA", "A"), "1A").public_view())
    outcome = {
        "scores": [1, 0],
        "reason": "all_books",
        "resigned": [],
        "winners": [0],
        "is_draw": False,
    }
    assert view["outcome"] == outcome
    assert view["events"][-1] == {"type": "game_ended", "outcome": outcome}


def test_games_that_differ_only_in_hidden_cards_send_the_same_text():
    liar = act(deal("A2", "A3", pond="AA222333", allow_lying=True), "1A deny")
    honest = act(deal("A2", "23", pond="AAA22333", allow_lying=True), "1A deny")
    assert dumps(liar.view(0)) == dumps(honest.view(0))
    assert dumps(liar.public_view()) == dumps(honest.public_view())


def test_messages_take_one_line_and_rule_files_take_a_line_for_each_rule():
    state = game("mid_lie")
    for message in (state.view(0), state.public_view(), ask("1A"), state.events[0]):
        assert "\n" not in dumps(message)
    assert dumps(RuleSet()) == json.dumps(to_dict(RuleSet()), indent=2)


def types_in(value):
    items = value.values() if isinstance(value, dict) else value
    inner = map(types_in, items) if isinstance(value, dict | list) else ()
    return {type(value)}.union(*inner)


def test_to_dict_holds_only_built_in_types_and_shares_nothing():
    view = game("lying").view(0)
    assert types_in(to_dict(view)) == {dict, list, str, int, bool, type(None)}
    before = dumps(view)
    to_dict(view)["events"][0].clear()
    assert dumps(view) == before


def test_every_kind_of_event_loads_as_it_was():
    assert set(map(type, EVENTS)) == set(get_args(Event))
    assert all(load_event(dumps(event)) == event for event in EVENTS)


@pytest.mark.parametrize("reply", Reply)
def test_a_reply_is_just_its_tag(reply):
    assert to_dict(reply) == {"type": reply.value}
    assert load_action({"type": reply.value}) is reply


def test_an_ask_of_a_seat_that_is_not_there_is_for_the_game_to_refuse():
    action = load_action({"type": "ask", "target": -1, "rank": "A"})
    with pytest.raises(gofish.IllegalActionError, match="the seats are 0 to 1"):
        deal("AA", "AA").apply(action)


def test_the_schema_is_one():
    Draft202012Validator.check_schema(SCHEMA)


def test_the_schema_accepts_each_kind_of_document():
    state = game("mid_lie")
    whole = Draft202012Validator(SCHEMA)
    for thing in (
        *(state, state.view(0), state.view(1), state.previous.public_view()),
        *(game("sit_out").view(0), state.rules, ask("1K"), *Reply, state.events[0]),
    ):
        whole.validate(to_dict(thing))


def test_the_schema_accepts_every_variant_and_every_event():
    for state in GAMES:
        validator("game").validate(to_dict(state))
    for view in (GAMES[-2].view(0), GAMES[-2].history()[3].view(0), GAMES[-1].view(0)):
        validator("player_view").validate(to_dict(view))
    for event in map(to_dict, EVENTS):
        validator(event["type"]).validate(event)
    listed = {choice["$ref"] for choice in SCHEMA["$defs"]["event"]["anyOf"]}
    assert listed == {f"#/$defs/{to_dict(event)['type']}" for event in EVENTS}


def test_the_schema_lists_every_rule_and_every_member_of_an_enum():
    def choices(name, key):
        return SCHEMA["$defs"][name]["properties"][key]["enum"]

    rules = SCHEMA["$defs"]["rules"]["properties"]
    for rule in fields(RuleSet):
        assert rules[rule.name]["default"] == rule.default
        if isinstance(rule.default, Enum):
            assert choices("rules", rule.name) == list(type(rule.default))
    assert list(rules) == ["type", *(rule.name for rule in fields(RuleSet))]
    for name, limits in LIMITS.items():
        number = rules[name].get("anyOf", [rules[name]])[0]
        number = number["items"]["anyOf"][0] if "items" in number else number
        if "enum" not in number:
            assert (number["minimum"], number.get("maximum")) == limits
    assert SCHEMA["$defs"]["rank"]["enum"] == list(map(str, LARGEST.ranks))
    assert SCHEMA["$defs"]["suit"]["enum"] == list(LARGEST.suits)
    assert choices("outcome", "reason") == list(gofish.EndReason)
    assert choices("drew", "reason") == list(gofish.events.DrawReason)
    assert choices("passed", "reason") == list(gofish.events.PassReason)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("hand.0", "1H"),
        ("scores", REMOVE),
        ("pond", []),
        ("pending_ask.rank", 1),
        ("events.1.type", "drew"),
        ("rules.book_size", 9),
    ],
)
def test_the_schema_and_the_loader_both_refuse_a_wrong_shape(path, value):
    view = edited(to_dict(game("mid_lie").view(0)), path, value)
    assert not Draft202012Validator(SCHEMA).is_valid(view)
    assert path.split(".")[0] in refusal(gofish.load_view, view)


def test_a_client_that_asks_since_its_last_event_gets_every_event_once():
    received = []
    for state in game("classic").history()[::4]:
        whole, part = (
            to_dict(state.view(1)),
            to_dict(state.view(1), since=len(received)),
        )
        validator("player_view").validate(part)
        assert part.pop("first_event") == len(received)
        received += part["events"]
        assert part | {"events": received} == whole


def test_a_view_written_since_an_event_cannot_be_loaded():
    sent = dumps(game("classic").public_view(), since=0)
    assert "written with since=" in refusal(gofish.load_public_view, sent)


@pytest.mark.parametrize("since", [-1, 5, True, "1"])
def test_since_counts_events_that_the_view_has(since):
    with pytest.raises(gofish.SetupError, match=r"since must be .* from 0 to 4"):
        to_dict(deal("AA", "AA").view(0), since=since)


def test_only_a_view_is_written_since_an_event():
    with pytest.raises(gofish.SetupError, match="since= is for a view"):
        dumps(deal("AA", "AA"), since=0)


def test_a_card_a_book_and_an_outcome_look_as_they_do_in_a_view():
    view = act(deal("AAA", "A"), "1A").view(0)
    written, book = to_dict(view), view.books[0][0]
    assert to_dict(view.outcome) == written["outcome"]
    assert to_dict(book) == written["books"][0][0]
    assert (to_dict(book.cards[0]), dumps(book.cards[0])) == ("AC", '"AC"')
