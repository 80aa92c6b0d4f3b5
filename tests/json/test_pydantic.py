"""The library's values as fields of pydantic models."""

import json

import pytest
from helpers import ask, every_step
from jsonschema import Draft202012Validator
from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticSerializationError

import gofish
from gofish import pydantic as fields


class Everything(BaseModel):
    action: fields.Action
    card: fields.Card
    events: list[fields.Event]
    state: fields.GameState
    view: fields.PlayerView
    public: fields.PublicView | None
    rules: fields.RuleSet = gofish.RuleSet()


STATE = every_step()
SAMPLE = Everything(
    action=ask("1A"),
    card=gofish.Card.parse("20N"),
    events=list(STATE.events),
    state=STATE,
    view=STATE.view(0),
    public=STATE.public_view(),
    rules=gofish.RuleSet.sums(),
)


def test_a_model_writes_the_librarys_json_and_reads_it_back():
    written = json.loads(SAMPLE.model_dump_json())
    assert written["view"] == gofish.to_dict(STATE.view(0))
    assert written["card"] == "20N"
    assert Everything.model_validate_json(SAMPLE.model_dump_json()) == SAMPLE
    assert Everything.model_validate(SAMPLE.model_dump()) == SAMPLE


def test_an_action_may_be_a_reply_or_a_resignation():
    for action in gofish.Reply.DENY, gofish.Resign(1):
        sent = SAMPLE.model_dump() | {"action": gofish.to_dict(action)}
        assert Everything(**sent).action == action


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("rules", {"alow_lying": True}, "did you mean 'allow_lying'"),
        ("rules", "{}", "expected an object"),
        ("card", "seven of hearts", "expected a card such as '7H'"),
        ("action", gofish.to_dict(STATE.actions[0]), "type: expected 'ask'"),
        ("view", STATE, "expected an object"),
        ("view", gofish.to_dict(STATE.view(0), since=2), "written with since="),
    ],
)
def test_a_bad_value_is_refused_with_its_field_and_its_cause(field, value, cause):
    with pytest.raises(ValidationError, match=cause) as error:
        Everything(**SAMPLE.model_dump() | {field: value})
    assert error.value.errors()[0]["loc"] == (field,)


def test_a_state_is_never_written_where_a_view_was_promised():
    with pytest.raises(PydanticSerializationError, match="cannot hold a GameState"):
        SAMPLE.model_copy(update={"view": STATE}).model_dump_json()


@pytest.mark.parametrize("mode", ["validation", "serialization"])
def test_a_models_schema_describes_every_value_in_full(mode):
    schema = Everything.model_json_schema(mode=mode)
    assert schema["$defs"]["Suit"]["enum"][-1] == "waves"
    assert schema["$defs"]["Ask"]["description"].startswith("Ask another player")
    validator = Draft202012Validator(schema)
    written = SAMPLE.model_dump()
    validator.validate(written)
    written["view"]["events"][1]["cards"][0] = "1H"
    assert not validator.is_valid(written)


def test_a_fastapi_apps_openapi_has_no_loose_end():
    app = pytest.importorskip("fastapi").FastAPI()

    @app.post("/")
    def echo(sent: Everything) -> fields.PlayerView:
        return sent.view

    document = app.openapi()
    schemas = document["components"]["schemas"]
    assert [name for name in schemas if "Reply" in name] == ["Reply"]
    assert schemas["PlayerView"]["properties"]["hand"]
    for reference in json.dumps(document).split('"$ref": "')[1:]:
        assert schemas[
            reference.partition('"')[0].removeprefix("#/components/schemas/")
        ]
