"""Reading a rule set as people write one, in a file or a form.

Spelling is forgiven, and text is read where it can mean only one value. What the
values may be is for `RuleSet` to say.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from gofish._base.errors import BadValueError, quote
from gofish._json import shapes
from gofish._json.format import MAX_DIGITS
from gofish._json.shapes import Fields, Reader, an_object, expected, list_of
from gofish._model.cards import MAX_RANKS
from gofish._model.rules import RULE_TYPES, RuleSet, RuleType

_TRUTH = {"true": True, "yes": True, "on": True}
_TRUTH |= {"false": False, "no": False, "off": False}
_DIGITS = re.compile(rf"-?[0-9]{{1,{MAX_DIGITS}}}")


def _name(text: str) -> str:
    """Return ``Draw and-ASK`` as ``draw_and_ask``."""
    return "_".join(text.casefold().replace("-", " ").split())


def _flag(value: object) -> bool:
    if isinstance(value, str):
        value = _TRUTH.get(value.strip().casefold(), value)
    return shapes.boolean(value)


def _number(value: object) -> int:
    if isinstance(value, str) and _DIGITS.fullmatch(value.strip()):
        value = int(value.strip())
    return shapes.integer(value)


def _is_none(value: object) -> bool:
    # TOML and forms have no null, so they have to spell it.
    if isinstance(value, str):
        return value.strip().casefold() in ("none", "null")
    return value is None


def _choice(kind: type[StrEnum]) -> Reader[str]:
    names = [member.value for member in kind]

    def read_choice(value: object) -> str:
        if not isinstance(value, str):
            raise expected(shapes.either(names), value)
        if _name(value) not in names:
            raise shapes.unknown("value", value, names)
        return _name(value)

    return read_choice


def _numbers(value: object) -> tuple[int, ...]:
    if isinstance(value, str) and value.strip():
        inside = value.strip().removeprefix("[").removesuffix("]").strip()
        # A blank between commas is refused, or later points would slip to other ranks.
        value = re.split(r"\s*,\s*|\s+", inside)
    return list_of(_number, MAX_RANKS)(value)


_READERS_BY_TYPE: dict[object, Reader[object]] = {
    bool: _flag,
    int: _number,
    Sequence[int]: _numbers,
}


def _reader(rule: RuleType) -> Reader[object]:
    read = _READERS_BY_TYPE.get(rule.kind) or _choice(rule.kind)

    def read_or_none(value: object) -> object:
        try:
            return None if _is_none(value) else read(value)
        except BadValueError:
            if rule.kind is int:
                raise expected("a whole number or 'none'", value) from None
            raise

    return read_or_none if rule.may_be_none else read


_READERS = {name: _reader(rule) for name, rule in RULE_TYPES.items()}


def read_rules(value: object) -> RuleSet:
    """Read a rule set. The tag is optional, and a rule left out takes its default."""
    fields = an_object(value)
    keys = _keys_by_name(fields)
    if "type" in keys:
        shapes.at("type", _check_tag, fields[keys.pop("type")])

    rules: dict[str, Any] = {}
    for name, key in keys.items():
        if name not in _READERS:
            raise shapes.unknown("rule", key, _READERS)
        rules[name] = shapes.at(name, _READERS[name], fields[key])
    return RuleSet(**rules)


def _keys_by_name(fields: Fields) -> dict[str, str]:
    """Return each key as it was typed, by its proper spelling."""
    keys: dict[str, str] = {}
    for key in fields:
        first = keys.setdefault(_name(key), key)
        if first != key:
            why = f"{quote(first)} and {quote(key)} are the same key: keep one"
            raise BadValueError(why)
    return keys


def _check_tag(value: object) -> None:
    if not isinstance(value, str) or _name(value) != "rules":
        raise expected("'rules'", value)
