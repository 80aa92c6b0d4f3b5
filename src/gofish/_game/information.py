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
    return "; ".join([*_house_rules(rules), *(_spell(e, with_suits) for e in events)])


@lru_cache(maxsize=16)
def _house_rules(rules: RuleSet) -> tuple[str, ...]:
    return tuple(
        f"{rule.name}={value}"
        for rule in dataclasses.fields(rules)
        if (value := getattr(rules, rule.name)) != rule.default
    )


@lru_cache(maxsize=4096)
def _spell(event: Event, with_suits: bool) -> str:
    def word(value: object) -> str:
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
                return ",".join(map(word, sorted(value)))
        return str(value)

    values = attrs.astuple(event, recurse=False)
    return " ".join([type(event).__name__, *(word(v) for v in values if v is not None)])
