"""Reading actions and events, and the cards in them.

Programs write these, so each value has one spelling.
"""

from typing import Any

import attrs

from gofish._json.format import EVENT_TAGS
from gofish._json.shapes import (
    Fault,
    Reader,
    an_object,
    between,
    boolean,
    check_agrees,
    field,
    integer,
    list_of,
    one_of,
    only_keys,
    or_null,
)
from gofish._model.actions import Action, Ask, Reply
from gofish._model.cards import Book, Rank, Suit
from gofish._model.events import (
    Dealt,
    DrawReason,
    Drew,
    Event,
    HandedOver,
    Passed,
    PassReason,
)
from gofish._model.outcome import EndReason, Outcome
from gofish._model.rules import DEFAULT_RULES
from gofish._model.seating import MAX_PLAYERS

DECK = DEFAULT_RULES.deck
_rank = one_of(Rank, "a rank as text: 'A', '2' to '10', 'J', 'Q' or 'K'")
_card = one_of(DECK, "a card such as '7H', '10S' or 'AC'")
read_cards = list_of(_card, len(DECK))
_seat = between(0, MAX_PLAYERS - 1)

_action_tag = one_of(["ask", *Reply])


def read_action(value: object) -> Action:
    """Read an action. Whether it is legal is for the game to say."""
    fields = an_object(value)
    tag = field(fields, "type", _action_tag)
    if isinstance(tag, Reply):
        only_keys(fields, "type")
        return tag
    only_keys(fields, "type", "target", "rank")
    return Ask(field(fields, "target", integer), field(fields, "rank", _rank))


def _book(value: object) -> Book:
    fields = an_object(value)
    only_keys(fields, "rank", "cards")
    return Book(field(fields, "rank", _rank), field(fields, "cards", read_cards))


def _outcome(value: object) -> Outcome:
    fields = an_object(value)
    scores = field(fields, "scores", list_of(integer, MAX_PLAYERS))
    if len(scores) < 2:
        raise Fault("expected a score for each of two or more seats", "scores")
    outcome = Outcome(scores=scores, reason=field(fields, "reason", one_of(EndReason)))
    truth = {
        "scores": list(scores),
        "reason": outcome.reason.value,
        "winners": list(outcome.winners),
        "is_draw": outcome.is_draw,
    }
    check_agrees(fields, truth, "the scores")
    return outcome


_USUAL_READERS: dict[str, Reader[object]] = {
    "num_players": between(2, MAX_PLAYERS),
    "dealer": _seat,
    "deck_size": between(len(Suit), len(DECK)),
    "player": _seat,
    "target": _seat,
    "asker": _seat,
    "count": between(0, len(DECK)),
    "rank": _rank,
    "card": _card,
    "cards": or_null(read_cards),
    "was_lie": boolean,
    "loser": _seat,
    "penalty": between(0),
    "book": _book,
    "outcome": _outcome,
}
_OWN_READERS: dict[tuple[type[Event], str], Reader[object]] = {
    (HandedOver, "cards"): read_cards,
    (Drew, "count"): between(1, len(DECK)),
    (Drew, "reason"): one_of(DrawReason),
    (Passed, "reason"): one_of(PassReason),
}
_EVENTS = {
    tag: (
        kind,
        {
            name: _OWN_READERS.get((kind, name)) or _USUAL_READERS[name]
            for name in attrs.fields_dict(kind)
        },
    )
    for kind, tag in EVENT_TAGS.items()
}
_event_tag = one_of(_EVENTS)


def read_event(value: object) -> Event:
    """Read an event. Whether it could have happened is for a view to say."""
    fields = an_object(value)
    kind, readers = _EVENTS[field(fields, "type", _event_tag)]
    only_keys(fields, "type", *readers)
    parts: dict[str, Any] = {
        name: field(fields, name, read) for name, read in readers.items()
    }
    event = kind(**parts)
    if isinstance(event, Dealt | Drew | HandedOver):
        _check_cards(event)
    return event


def _check_cards(event: Dealt | Drew | HandedOver) -> None:
    if event.cards is None:
        return
    if len(set(event.cards)) != len(event.cards):
        raise Fault("a card is there twice", "cards")
    if isinstance(event, HandedOver):
        if {card.rank for card in event.cards} != {event.rank}:
            raise Fault(
                f"expected one or more cards, all of rank {event.rank}", "cards"
            )
    elif len(event.cards) != event.count:
        raise Fault(
            f"count is {event.count}, but there are {len(event.cards)}", "cards"
        )
