"""Reading actions and events, and the cards in them.

Programs write these, so each value has one spelling.
"""

from typing import Any, TypeVar

from gofish._base.mappings import Memo
from gofish._json import shapes
from gofish._json.format import EVENT_TAGS, LATER_KEYS, STEP_TAGS
from gofish._json.shapes import Fields, Reader, an_object, field, list_of, one_of
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.cards import MAX_PLAYERS, RANKS, SUITS, Book, Card, Rank, Suit
from gofish._model.event_checks import FIELD_TYPES, check_outcome, check_values
from gofish._model.events import Event
from gofish._model.interventions import Intervention, Move
from gofish._model.outcome import Outcome

_T = TypeVar("_T")

_rank = one_of(RANKS, "a rank as text: 'A', '2' to '10', 'J', 'Q', 'K' or '14' up")
_suit = one_of(SUITS)
_CARDS = [Card(rank, suit) for rank in RANKS for suit in SUITS]
read_card = one_of(_CARDS, "a card such as '7H', '10S' or 'AC'")
read_cards = list_of(read_card, len(_CARDS))

_action_tag = one_of(["ask", *Reply, "resign"])


def read_action(value: object) -> Action | Resign:
    """Read an action. Whether it is legal is for the game to say."""
    fields = an_object(value)
    tag = field(fields, "type", _action_tag)
    if isinstance(tag, Reply):
        shapes.only_keys(fields, "type")
        return tag
    if tag == "resign":
        return _read_record(Resign, fields, "type")
    return _read_record(Ask, fields, "type")


def read_move(value: object) -> Move:
    """Read one of a saved game's moves, which may be the referee's."""
    fields = an_object(value)
    if fields.get("type") != "intervention":
        return read_action(fields)
    shapes.only_keys(fields, "type", "steps", "note")
    steps = field(fields, "steps", list_of(_tagged(STEP_TAGS)))
    return Intervention(*steps, note=field(fields, "note", shapes.text))


def _tagged(tags: dict[type, str]) -> Reader[Any]:
    """Return a reader of whichever class an object's ``type`` names."""
    kinds = {tag: kind for kind, tag in tags.items()}
    read_tag = one_of(kinds)

    def read(value: object) -> object:
        fields = an_object(value)
        return _read_record(kinds[field(fields, "type", read_tag)], fields, "type")

    return read


def _read_record(kind: type[_T], fields: Fields, *other_keys: str) -> _T:
    """Read each field of a class as its annotation says."""
    readers = _READERS[kind]
    shapes.only_keys(fields, *other_keys, *readers)
    values = {
        name: field(fields, name, read)
        for name, read in readers.items()
        if name in fields or name not in LATER_KEYS
    }
    return kind(**values)


def _book(value: object) -> Book:
    return _read_record(Book, an_object(value))


def read_outcome(value: object) -> Outcome:
    """Read an outcome, whose winners must follow from its scores."""
    fields = an_object(value)
    outcome = _read_record(Outcome, fields, "winners", "is_draw")
    check_outcome(outcome)
    truth = {"winners": list(outcome.winners), "is_draw": outcome.is_draw}
    claims = {key: item for key, item in fields.items() if key in truth}
    shapes.check_agrees(claims, truth, "the scores")
    return outcome


_READERS_BY_TYPE: dict[object, Reader[object]] = {
    int: shapes.integer,
    bool: shapes.boolean,
    str: shapes.text,
    Rank: _rank,
    Suit | None: shapes.or_null(_suit),
    Card: read_card,
    tuple[int, ...]: list_of(shapes.integer, MAX_PLAYERS),
    tuple[Card, ...]: read_cards,
    tuple[Card, ...] | None: shapes.or_null(read_cards),
    Book: _book,
    Outcome: read_outcome,
}


def _readers_of(record: type) -> dict[str, Reader[object]]:
    """Return a reader for each field of a class. A type not listed above is an enum."""
    return {
        name: _READERS_BY_TYPE.get(kind) or one_of(kind)
        for name, kind in FIELD_TYPES[record].items()
    }


_READERS = Memo(_readers_of)
_event = _tagged(EVENT_TAGS)


def read_event(value: object) -> Event:
    """Read an event. Whether it could have happened is for a view to say."""
    event: Event = _event(value)
    check_values(event)
    return event
