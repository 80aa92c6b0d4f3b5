"""Whether an event could be real. Anyone can make one, and its class checks nothing.

Narration needs only the right types. JSON also needs values that some game can have.
"""

from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import attrs

from gofish._base.checks import as_int, whole_numbers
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
        item_kind, _ = get_args(kind)
        if not isinstance(value, tuple | list):
            return False
        return all(_is_a(item, item_kind) for item in value)
    if kind is Outcome and isinstance(value, Outcome):
        return has_a_winner(value)
    return isinstance(value, kind)


def has_a_winner(outcome: Outcome) -> bool:
    """Return whether an outcome is sound enough to work out its winners."""
    for name, kind in FIELD_TYPES[Outcome].items():
        if not _is_a(getattr(outcome, name), kind):
            return False
    return any(seat not in outcome.resigned for seat in range(len(outcome.scores)))


def check_values(event: Event) -> None:
    """Raise `BadValueError` if no game has this event, whose types are right."""
    for name, value in attrs.asdict(event, recurse=False).items():
        if name == "count" and isinstance(event, Drew):
            _check_number(name, value, 1, MAX_CARDS)
        elif name in _LIMITS:
            _check_number(name, value, *_LIMITS[name])
        elif name == "note" and len(value) > MAX_NOTE:
            raise BadValueError(f"expected up to {MAX_NOTE} characters", name)
        elif name == "cards" and value and len(set(value)) < len(value):
            raise BadValueError("a card is there twice", name)
    if why := _fault_in_cards(event):
        raise BadValueError(why, "cards")


def _check_number(name: str, value: int, least: int, most: int | None) -> None:
    if value < least or (most is not None and value > most):
        raise BadValueError(f"expected {whole_numbers(least, most)}, not {value}", name)


def _fault_in_cards(event: Event) -> str | None:
    match event:
        case Dealt(cards=[*cards]) | Drew(cards=[*cards]) if len(cards) != event.count:
            return f"count is {event.count}, but there are {len(cards)}"
        case HandedOver(rank=rank, suit=suit, cards=given):
            if {card.rank for card in given} != {rank}:
                return f"expected one or more cards, all of rank {rank}"
            if suit is not None and given != (Card(rank, suit),):
                return "expected just the card that was asked for"
        case CardsMoved(cards=[]) | CardsReturned(cards=[]):
            return "expected one or more cards"
    return None


def check_outcome(outcome: Outcome) -> None:
    """Raise `BadValueError` if no game ends like this."""
    seats = range(len(outcome.scores))
    resigned = outcome.resigned
    if not 2 <= len(seats) <= MAX_PLAYERS:
        raise BadValueError("expected a score for each of 2 to 10 seats", "scores")
    if len(set(resigned)) < len(resigned) or not set(resigned) < set(seats):
        raise BadValueError("expected some of the seats, each once", "resigned")
