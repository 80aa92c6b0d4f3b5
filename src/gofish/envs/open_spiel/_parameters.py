"""A table and its rules as OpenSpiel's game parameters, which is how it saves a game.

Each is always a number, a truth value or text. So 0 stands for `None` in `hand_size`
and `stall_limit`, and `book_points` is text such as "[1 2 3]", or "[]" for `None`.
"""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from gofish._base.errors import RulesError, quote
from gofish._model.rules import RuleSet

LARGEST = 2**31 - 1
"""OpenSpiel keeps its numbers in 32 bits."""


def to_parameters(num_players: int, rules: RuleSet) -> dict[str, int | str]:
    """Return the parameters of a game."""
    found: dict[str, int | str] = {"players": num_players}
    for name, value in asdict(rules).items():
        if name == "book_points":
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
    num_players, points = rules.pop("players"), rules["book_points"]
    try:
        rules["book_points"] = [*map(int, points.strip("[]").split())] or None
    except ValueError:
        raise RulesError(
            f"book_points must be text such as '[1 2 3]', not {quote(points)}"
        ) from None
    for name in ("hand_size", "stall_limit"):
        rules[name] = rules[name] or None
    return num_players, RuleSet(**rules)
