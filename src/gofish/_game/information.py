"""All that a player has seen, as one short string."""

import dataclasses
from collections.abc import Iterable
from functools import lru_cache

import attrs

from gofish._model.cards import Book, Card
from gofish._model.events import Event
from gofish._model.outcome import Outcome
from gofish._model.rules import AskFor, RuleSet


def information_state(rules: RuleSet, events: Iterable[Event]) -> str:
    """Return the rules that are not the default, then each event."""
    with_suits = rules.ask_for is AskFor.CARD
    story = [_spell(event, with_suits) for event in events]
    return "; ".join([*_house_rules(rules), *story])


@lru_cache(maxsize=16)
def _house_rules(rules: RuleSet) -> tuple[str, ...]:
    return tuple(
        f"{rule.name}={value}"
        for rule in dataclasses.fields(rules)
        if (value := getattr(rules, rule.name)) != rule.default
    )


@lru_cache(maxsize=4096)
def _spell(event: Event, with_suits: bool) -> str:
    """Return an event as words, such as ``Asked 0 1 7``."""
    values = attrs.astuple(event, recurse=False)
    words = [_word(value, with_suits) for value in values if value is not None]
    return " ".join([type(event).__name__, *words])


def _word(value: object, with_suits: bool) -> str:
    match value:
        case Card():
            return str(value if with_suits else value.rank)
        case Book():
            return str(value.rank)
        case Outcome():
            return value.reason
        case str() if type(value) is str:  # A note could look like more events.
            return repr(value)
        case tuple():  # Cards that come together have no order that matters.
            return ",".join(_word(card, with_suits) for card in sorted(value))
    return str(value)
