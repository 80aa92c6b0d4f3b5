"""Documents to load, and ways to edit them."""

import copy
import json
from pathlib import Path

import pytest

import gofish

VERSION_1 = Path(__file__).parents[1] / "contracts" / "version_1"
REMOVE = object()


def saved(name):
    return (VERSION_1 / f"{name}.json").read_text(encoding="ascii")


def game(name):
    return gofish.load_game(saved(name))


def document(name):
    return json.loads(saved(name))


def edited(original, path, value):
    """Return a copy with a new value, or none, at a path such as "actions.0.rank"."""
    changed = place = copy.deepcopy(original)
    *steps, last = (int(s) if s.isdigit() else s for s in path.split("."))
    for step in steps:
        place = place[step]
    if value is REMOVE:
        del place[last]
    else:
        place[last] = value
    return changed


def paths(value, prefix=""):
    """Yield the path of everything inside a document."""
    if isinstance(value, dict | list):
        for step, item in (
            value.items() if isinstance(value, dict) else enumerate(value)
        ):
            yield f"{prefix}{step}"
            yield from paths(item, f"{prefix}{step}.")


def refusal(load, data):
    with pytest.raises(gofish.ParseError) as caught:
        load(data)
    return str(caught.value)
