"""Annotations that make the library's values into fields of pydantic models.

It needs the ``pydantic`` extra. A field holds the library's own value, such as an
:class:`~gofish.Ask`. It is read from the library's JSON and written back to it, and the
model's JSON Schema describes it in full.

>>> from pydantic import BaseModel
>>> from gofish.pydantic import Action
>>> class Sent(BaseModel):
...     action: Action
>>> sent = Sent.model_validate({"action": {"type": "ask", "target": 1, "rank": "7"}})
>>> sent.action
Ask(target=1, rank=<Rank.SEVEN: 7>, suit=None)
>>> sent.model_dump_json()
'{"action":{"type":"ask","target":1,"rank":"7","suit":null}}'
"""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib.resources import files
from types import UnionType
from typing import Annotated, Any, TypeAlias

import attrs
from typing_extensions import TypeAliasType

from gofish._base.checks import needs_extra
from gofish._base.errors import BadValueError, ParseError
from gofish._game import state, views
from gofish._json import load, shapes
from gofish._json.dump import to_dict
from gofish._json.moves import read_card
from gofish._model import actions, cards, events, rules

with needs_extra("pydantic", __name__):
    from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
    from pydantic.json_schema import JsonSchemaValue
    from pydantic_core import core_schema

__all__ = [
    "Action",
    "Card",
    "Event",
    "GameState",
    "PlayerView",
    "PublicView",
    "RuleSet",
]


@attrs.frozen
class _AsJson:
    """Tells pydantic how to read, write and describe one kind of value."""

    definition: str
    """Its name in schema.json."""
    loader: Callable[[Mapping[str, object]], object] | None
    """The loader of its JSON object. A card has none, since it is text."""

    def __get_pydantic_core_schema__(
        self,
        annotation: type | UnionType | TypeAliasType,
        handler: GetCoreSchemaHandler,
    ) -> core_schema.CoreSchema:
        kind: Any = annotation
        if isinstance(annotation, TypeAliasType):
            kind = annotation.__value__

        def read(value: object) -> object:
            return value if isinstance(value, kind) else self._load(value)

        def write(value: Any) -> object:  # noqa: ANN401
            # A state that was slipped into a view's field must not give its cards away.
            if not isinstance(value, kind):
                raise TypeError(f"this field cannot hold a {type(value).__name__}")
            return to_dict(value)

        writer = core_schema.plain_serializer_function_ser_schema(write)
        return core_schema.no_info_plain_validator_function(read, serialization=writer)

    def _load(self, value: object) -> object:
        try:
            if self.loader is None:
                return read_card(value)
            return self.loader(shapes.an_object(value))
        except BadValueError as fault:
            raise ParseError(str(fault)) from None

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return _reference(self.definition, handler)


@lru_cache(maxsize=1)
def _definitions() -> dict[str, JsonSchemaValue]:
    schema = json.loads(files("gofish").joinpath("schema.json").read_bytes())
    definitions: dict[str, JsonSchemaValue] = schema["$defs"]
    return definitions


def _reference(name: str, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
    """Add a definition from schema.json to a model's, and return a reference to it."""
    title = name.title().replace("_", "")
    # pydantic gives a name, and a place among its definitions, only to an inner schema.
    placeholder = core_schema.any_schema(ref=f"gofish.{title}")
    reference: JsonSchemaValue = handler(core_schema.list_schema(placeholder))["items"]
    definition = handler.resolve_ref_schema(reference)
    if not definition:
        definition.update(_adopted(_definitions()[name], handler), title=title)
    return reference


def _adopted(part: Any, handler: GetJsonSchemaHandler) -> Any:  # noqa: ANN401
    """Return a copy of a part of schema.json, with references that pydantic knows."""
    if isinstance(part, list):
        return [_adopted(item, handler) for item in part]
    if not isinstance(part, dict):
        return part
    copy = {key: _adopted(item, handler) for key, item in part.items()}
    if "$ref" in part:
        copy |= _reference(part["$ref"].removeprefix("#/$defs/"), handler)
    return copy


# In a bare union, FastAPI would find the enum `Reply` and wrongly describe it as text.
_Sent = TypeAliasType("_Sent", actions.Action | actions.Resign)

Action: TypeAlias = Annotated[_Sent, _AsJson("action", load.load_action)]
Card: TypeAlias = Annotated[cards.Card, _AsJson("card", None)]
Event: TypeAlias = Annotated[events.Event, _AsJson("event", load.load_event)]
GameState: TypeAlias = Annotated[state.GameState, _AsJson("game", load.load_game)]
PlayerView: TypeAlias = Annotated[
    views.PlayerView, _AsJson("player_view", load.load_view)
]
PublicView: TypeAlias = Annotated[
    views.PublicView, _AsJson("public_view", load.load_public_view)
]
RuleSet: TypeAlias = Annotated[rules.RuleSet, _AsJson("rules", load.load_rules)]
