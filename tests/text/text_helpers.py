"""Tables at which to type."""

import pytest
from helpers import act, deal

from gofish import (
    GameState,
    ParseError,
    RuleSet,
)
from gofish.text import parse_action

CLASSIC = RuleSet()
THREE = ["Ann", "Bo", "Cy"]
TWO = ["Ann", "Bo"]


def table(players, rules=CLASSIC):
    """Seat 0 is to ask and holds every rank, so that no misreading is illegal."""
    held = rules.deck[:: rules.num_suits]
    rest = [card for card in rules.deck if card not in held]
    others = [[rest.pop()] for _ in range(players - 1)]
    return GameState.from_hands([held, *others], rest, rules=rules).view(0)


def read(text, names=THREE, rules=CLASSIC, **options):
    if isinstance(names, int):
        return parse_action(text, table(names, rules), **options)
    return parse_action(text, table(len(names), rules), names, **options)


def refusal(text, names=THREE, **options):
    with pytest.raises(ParseError) as caught:
        read(text, names, **options)
    return str(caught.value)


LYING = deal("A23", "A2", pond="AA22333", allow_lying=True)
ASKED = act(LYING, "1A").view(1)
DENIED = act(LYING, "1A deny").view(0)
