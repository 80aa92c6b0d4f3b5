"""Whether an event could be real. Anyone can make one, and its class checks nothing.

Narration needs only the right types. JSON also needs values that some game can have.
"""

from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import attrs

from gofish._base.checks import as_int
from gofish._base.errors import BadValueError, SetupError, quote
from gofish._base.mappings import Memo
from gofish._model.cards import MAX_CARDS, MAX_PLAYERS, Card
from gofish._model.events import (
    CardsMoved,
    CardsReturned,
    Dealt,
    Drew,
    Event,
    HandedOver,
)
from gofish._model.interventions import MAX_NOTE
from gofish._model.outcome import Outcome

FIELD_TYPES = Memo[type, dict[str, Any]](get_type_hints)
"""The annotations of each class."""

_SEATS = ("dealer", "player", "target", "asker", "taker", "loser")
_LIMITS: dict[str, tuple[int, int | None]] = {
    **dict.fromkeys(_SEATS, (0, MAX_PLAYERS - 1)),
    "num_players": (2, MAX_PLAYERS),
    "deck_size": (2, MAX_CARDS),
    "count": (0, MAX_CARDS),
    "penalty": (0, None),
}


def check_types(event: Event) -> None:
    """Raise :class:`SetupError` if a field of an event has the wrong type."""
    for name, kind in FIELD_TYPES[type(event)].items():
        if not _is_a(value := getattr(event, name), kind):
            raise SetupError(
                f"a field of this {type(event).__name__} event has the wrong type: "
                f"{name} cannot be {quote(value)}"
            )


def _is_a(value: object, kind: Any) -> bool:  # noqa: ANN401
    if kind is int:
        return as_int(value) is not None
    if isinstance(kind, UnionType):
        return any(_is_a(value, each) for each in get_args(kind))
    if get_origin(kind) is tuple:
        return isinstance(value, tuple | list) and all(
            _is_a(item, get_args(kind)[0]) for item in value
        )
    if kind is Outcome and isinstance(value, Outcome):
        fields = FIELD_TYPES[Outcome].items()
        return all(_is_a(getattr(value, name), each) for name, each in fields) and any(
            seat not in value.resigned for seat in range(len(value.scores))
        )
    return isinstance(value, kind)


def check_values(event: Event) -> None:
    """Raise `BadValueError` if no game has this event, whose types are right."""
    for name, value in attrs.asdict(event, recurse=False).items():
        if name in _LIMITS:
            least, most = _LIMITS[name]
            if isinstance(event, Drew) and name == "count":
                least = 1
            if value < least or (most is not None and value > most):
                limits = f"from {least} {'up' if most is None else f'to {most}'}"
                why = f"expected a whole number {limits}, not {value}"
                raise BadValueError(why, name)
        elif name == "note" and len(value) > MAX_NOTE:
            raise BadValueError(f"expected up to {MAX_NOTE} characters", name)
        elif name == "cards" and value and len(set(value)) < len(value):
            raise BadValueError("a card is there twice", name)
    match event:
        case Dealt(cards=[*cards]) | Drew(cards=[*cards]) if len(cards) != event.count:
            why = f"count is {event.count}, but there are {len(cards)}"
        case HandedOver() if {card.rank for card in event.cards} != {event.rank}:
            why = f"expected one or more cards, all of rank {event.rank}"
        case HandedOver(rank=rank, suit=suit) if suit and event.cards != (
            Card(rank, suit),
        ):
            why = "expected just the card that was asked for"
        case CardsMoved(cards=[]) | CardsReturned(cards=[]):
            why = "expected one or more cards"
        case _:
            return
    raise BadValueError(why, "cards")


def check_outcome(outcome: Outcome) -> None:
    """Raise `BadValueError` if no game ends like this."""
    seats, resigned = range(len(outcome.scores)), outcome.resigned
    if not 2 <= len(seats) <= MAX_PLAYERS:
        raise BadValueError("expected a score for each of 2 to 10 seats", "scores")
    if len(set(resigned)) < len(resigned) or not set(resigned) < set(seats):
        raise BadValueError("expected some of the seats, each once", "resigned")
