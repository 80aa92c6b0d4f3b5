"""A table and its rules as OpenSpiel's game parameters, which is how it saves a game.

Each is always a number, a truth value or text. So 0 stands for `None` in an optional
number, and a list such as `book_points` is text such as "[1 2 3]", or "[]" for `None`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from gofish._base.errors import RulesError, quote
from gofish._model.rules import RULE_TYPES, RuleSet

LARGEST = 2**31 - 1
"""OpenSpiel keeps its numbers in 32 bits."""


def to_parameters(num_players: int, rules: RuleSet) -> dict[str, int | str]:
    """Return the parameters of a game."""
    found: dict[str, int | str] = {"players": num_players}
    for name, value in asdict(rules).items():
        if RULE_TYPES[name][0] == Sequence[int]:
            found[name] = f"[{' '.join(map(str, value or ()))}]"
        elif isinstance(value, str):
            found[name] = str(value)
        elif value is None or value <= LARGEST:
            found[name] = 0 if value is None else value
        else:
            raise RulesError(
                f"OpenSpiel takes a {name} up to {LARGEST}, not {quote(value)}"
            )
    return found


def from_parameters(parameters: Mapping[str, Any]) -> tuple[int, RuleSet]:
    """Return the number of players and the rules, given every parameter."""
    rules = dict(parameters)
    num_players = rules.pop("players")
    for name, (kind, is_optional) in RULE_TYPES.items():
        if kind == Sequence[int]:
            try:
                rules[name] = [*map(int, rules[name].strip("[]").split())]
            except ValueError:
                raise RulesError(
                    f"{name} must be text such as '[1 2 3]', not {quote(rules[name])}"
                ) from None
        if is_optional:
            rules[name] = rules[name] or None
    return num_players, RuleSet(**rules)
