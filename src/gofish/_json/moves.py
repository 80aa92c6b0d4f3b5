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
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.cards import MAX_PLAYERS, RANKS, SUITS, Book, Card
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

_rank = one_of(RANKS, "a rank as text: 'A', '2' to '10', 'J', 'Q', 'K' or '14' up")
_suit = one_of(SUITS)
_CARDS = [Card(rank, suit) for rank in RANKS for suit in SUITS]
_card = one_of(_CARDS, "a card such as '7H', '10S' or 'AC'")
read_cards = list_of(_card, len(_CARDS))
_seat = between(0, MAX_PLAYERS - 1)

_action_tag = one_of(["ask", *Reply, "resign"])


def read_action(value: object) -> Action | Resign:
    """Read an action. Whether it is legal is for the game to say."""
    fields = an_object(value)
    tag = field(fields, "type", _action_tag)
    if isinstance(tag, Reply):
        only_keys(fields, "type")
        return tag
    if tag == "resign":
        only_keys(fields, "type", "seat")
        return Resign(field(fields, "seat", integer))
    only_keys(fields, "type", "target", "rank", "suit")
    return Ask(
        field(fields, "target", integer),
        field(fields, "rank", _rank),
        suit=field(fields, "suit", _suit) if "suit" in fields else None,
    )


def _book(value: object) -> Book:
    fields = an_object(value)
    only_keys(fields, "rank", "cards")
    return Book(field(fields, "rank", _rank), field(fields, "cards", read_cards))


def _outcome(value: object) -> Outcome:
    fields = an_object(value)
    scores = field(fields, "scores", list_of(integer, MAX_PLAYERS))
    if len(scores) < 2:
        raise Fault("expected a score for each of two or more seats", "scores")
    resigned: tuple[int, ...] = ()
    if "resigned" in fields:
        resigned = field(fields, "resigned", list_of(between(0, len(scores) - 1)))
        if not 0 < len(set(resigned)) == len(resigned) < len(scores):
            raise Fault("expected some of the seats, each once", "resigned")
    reason = field(fields, "reason", one_of(EndReason))
    outcome = Outcome(scores=scores, reason=reason, resigned=resigned)
    truth = {
        "scores": list(scores),
        "reason": outcome.reason.value,
        "winners": list(outcome.winners),
        "is_draw": outcome.is_draw,
    }
    claims = {key: item for key, item in fields.items() if key != "resigned"}
    check_agrees(claims, truth, "the scores")
    return outcome


_USUAL_READERS: dict[str, Reader[object]] = {
    "num_players": between(2, MAX_PLAYERS),
    "dealer": _seat,
    "deck_size": between(2, len(_CARDS)),
    "player": _seat,
    "target": _seat,
    "asker": _seat,
    "count": between(0, len(_CARDS)),
    "rank": _rank,
    "suit": _suit,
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
    (Drew, "count"): between(1, len(_CARDS)),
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
        name: field(fields, name, read)
        for name, read in readers.items()
        if name in fields or name != "suit"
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
        if event.suit and event.cards != (Card(event.rank, event.suit),):
            raise Fault("expected just the card that was asked for", "cards")
    elif len(event.cards) != event.count:
        raise Fault(
            f"count is {event.count}, but there are {len(event.cards)}", "cards"
        )
