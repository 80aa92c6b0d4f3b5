"""A table as OpenSpiel's parameters, which are numbers, truth values and text.

So 0 stands for `None` in an optional number, and a list is text such as "[1 2 3]".
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from gofish._base.errors import RulesError, quote
from gofish._model.rules import RULE_TYPES, RuleSet

LARGEST = 2**31 - 1  # OpenSpiel keeps its numbers in 32 bits.


def to_parameters(num_players: int, rules: RuleSet) -> dict[str, int | str]:
    """Return the parameters of a table."""
    parameters: dict[str, int | str] = {"players": num_players}
    for name, value in asdict(rules).items():
        if RULE_TYPES[name].kind == Sequence[int]:
            numbers = " ".join(map(str, value or ()))
            parameters[name] = f"[{numbers}]"
        elif value is None:
            parameters[name] = 0
        elif isinstance(value, str):
            parameters[name] = str(value)  # Plain text, and not an enum.
        elif value <= LARGEST:
            parameters[name] = value
        else:
            raise RulesError(
                f"OpenSpiel takes a {name} up to {LARGEST}, not {quote(value)}", (name,)
            )
    return parameters


def from_parameters(parameters: Mapping[str, Any]) -> tuple[int, RuleSet]:
    """Return the number of players and the rules, given every parameter."""
    rules = {}
    for name, (kind, may_be_none) in RULE_TYPES.items():
        value = parameters[name]
        if kind == Sequence[int]:
            value = _numbers(name, value)
        if may_be_none and not value:
            value = None
        rules[name] = value
    return parameters["players"], RuleSet(**rules)


def _numbers(name: str, text: str) -> list[int]:
    try:
        return [int(word) for word in text.strip("[]").split()]
    except ValueError:
        raise RulesError(
            f"{name} must be text such as '[1 2 3]', not {quote(text)}", (name,)
        ) from None
