"""Saves, views and the schema under the rules that came after version 1."""

import json
from dataclasses import fields
from importlib.resources import files

import pytest
from helpers import act, deal
from hypothesis import given, settings
from jsonschema import Draft202012Validator

import gofish
from gofish import ParseError, RuleSet
from gofish.referee import Intervention
from gofish.testing import game_states

SCHEMA = json.loads(files("gofish").joinpath("schema.json").read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA)


@settings(max_examples=settings().max_examples // 4)
@given(game_states(allow_referee=True))
def test_every_document_comes_back_whole_and_fits_the_schema(state):
    players_moves = [a for a in state.actions if not isinstance(a, Intervention)]
    for thing, load in [
        (state, gofish.load_game),
        (state.rules, gofish.load_rules),
        (state.view(0), gofish.load_view),
        (state.public_view(), gofish.load_public_view),
        *((event, gofish.load_event) for event in state.view(0).last_events),
        *((action, gofish.load_action) for action in players_moves[-2:]),
    ]:
        assert load(gofish.dumps(thing)) == thing
        if state.action_count < 30 or load is not gofish.load_public_view:
            VALIDATOR.validate(gofish.to_dict(thing))


def test_the_schema_has_every_rule_with_its_default():
    described = SCHEMA["$defs"]["rules"]["properties"]
    defaults = {name: described[name].get("default") for name in described}
    assert defaults == {"type": None} | {f.name: f.default for f in fields(RuleSet)}


@settings(max_examples=20)
@given(game_states(allow_referee=True))
def test_every_view_has_the_same_keys_and_every_rule(state):
    view, classic = gofish.to_dict(state.view(0)), gofish.new_game(2).view(0)
    assert list(view) == list(gofish.to_dict(classic))
    assert list(view["rules"]) == ["type", *(rule.name for rule in fields(RuleSet))]


@pytest.mark.parametrize(
    ("junk", "things"),
    [("[[]],", "lists"), ("]", "lists"), ("{},", "objects"), ("1,", "values")],
)
def test_junk_larger_than_any_real_game_is_refused_undecoded(junk, things):
    with pytest.raises(ParseError, match=f"more {things} than the limit"):
        gofish.load_game("[" + junk * 4_000_000)


@pytest.mark.parametrize("resigned", [[3], [1, 1], [0, 1, 2]])
def test_an_outcome_names_some_of_the_seats_as_resigned(resigned):
    end = act(deal("A", "A", "AA", allow_resigning=True), "-0 -1")
    event = json.loads(gofish.dumps(end.events[-1]))
    event["outcome"]["resigned"] = resigned
    with pytest.raises(ParseError, match="some of the seats, each once"):
        gofish.load_event(event)


def test_a_hand_over_holds_just_the_card_named():
    gift = act(deal("AA", "AA", ask_for="card"), "1AH").events[-1]
    with pytest.raises(ParseError, match="just the card that was asked for"):
        gofish.load_event(gofish.to_dict(gift) | {"cards": ["AS"]})
