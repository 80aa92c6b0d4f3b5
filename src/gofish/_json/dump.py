"""Writing JSON. What would not load again is refused here, while nothing is lost."""

import json
from enum import StrEnum
from typing import Any, TypeAlias, overload

from gofish._base.checks import check_int
from gofish._base.errors import BadValueError, SetupError, quote
from gofish._game.state import GameState, deal_of
from gofish._game.views import PlayerView, PublicView
from gofish._json import format as fmt
from gofish._json.moves import read_event, read_outcome
from gofish._json.syntax import lay_out, too_many
from gofish._model.actions import Reply
from gofish._model.cards import Book, Card, Rank
from gofish._model.event_checks import FIELD_TYPES, has_a_winner
from gofish._model.events import Event
from gofish._model.interventions import Move
from gofish._model.outcome import Outcome
from gofish._model.rules import RuleSet, deck_of

_View: TypeAlias = PlayerView | PublicView


def dumps(
    obj: GameState
    | PlayerView
    | PublicView
    | RuleSet
    | Move
    | Event
    | Card
    | Book
    | Outcome,
    *,
    since: int | None = None,
) -> str:
    """Return one of the library's values as JSON text.

    A state's JSON shows every card, so send a player only their view. The text is
    ASCII. States and rule sets are laid out for reading; the rest take one line. An
    intervention can be written, but it loads only as a part of its game.

    >>> from gofish import Ask, Rank, dumps
    >>> dumps(Ask(1, Rank.SEVEN))
    '{"type": "ask", "target": 1, "rank": "7", "suit": null}'

    :param since: as for :func:`to_dict`.
    :raises SetupError: for a value that no game has, or that is too large to load.
    """
    document = _document(obj, since)
    is_file = isinstance(obj, GameState | RuleSet)
    text = lay_out(document) if is_file else json.dumps(document)
    if len(text) > fmt.MAX_CHARACTERS:
        raise _beyond(f"{fmt.MAX_CHARACTERS:,} characters")
    if excess := too_many(text):
        raise SetupError(f"this would not load again: {excess}")
    return text


@overload
def to_dict(obj: Card) -> str: ...
@overload
def to_dict(
    obj: PlayerView | PublicView, *, since: int | None = None
) -> dict[str, Any]: ...
@overload
def to_dict(
    obj: GameState | RuleSet | Move | Event | Book | Outcome,
) -> dict[str, Any]: ...
def to_dict(obj: object, *, since: int | None = None) -> dict[str, Any] | str:
    """Return what :func:`dumps` writes as new, plain dictionaries and lists.

    A card is just its text, as it is inside a view.

    >>> from gofish import Card, Reply, to_dict
    >>> to_dict(Reply.CHALLENGE), to_dict(Card.parse("7H"))
    ({'type': 'challenge'}, '7H')

    :param since: for a view, how many events the client already has. Only the later
        ones are written, and the key ``first_event`` has this number. Such a view is
        for showing: it cannot be loaded.
    :raises SetupError: for a value that no game has, or that is too large to load.
    """
    return _document(obj, since)


def _document(obj: object, since: int | None) -> dict[str, Any] | str:
    if isinstance(obj, _View):
        return _view(obj, since)
    if since is not None:
        raise SetupError(f"since= is for a view, not for {quote(obj)}")
    if isinstance(obj, GameState):
        return _game(obj)
    if isinstance(obj, Card):
        return str(obj)
    if isinstance(obj, RuleSet | Move | Book):
        return _record(obj)
    # Anyone can make an event or an outcome, and their classes check nothing.
    try:
        if isinstance(obj, Outcome):
            return _record(read_outcome(_record(obj)))
        if isinstance(obj, Event):
            return _record(read_event(_record(obj)))
    except BadValueError as fault:
        raise SetupError(f"no game has this {type(obj).__name__}: {fault}") from None
    raise SetupError(
        "only a state, a view, a RuleSet, a move, an event, a card, a book or an "
        f"outcome has JSON, not {quote(obj)}"
    )


def _game(state: GameState) -> dict[str, Any]:
    deal = deal_of(state)
    deck = deck_of(state.rules)
    return {
        "type": "game",
        "version": fmt.VERSION,
        "rules": _plain(deal.rules),
        "dealer": deal.dealer,
        "hands": [_plain(deck.in_order(hand)) for hand in deal.hands],
        "pond": _plain(deck.in_order(deal.pond)),
        "actions": _plain(state.actions),
    }


def _view(view: _View, since: int | None) -> dict[str, Any]:
    document = {
        "type": "player_view" if isinstance(view, PlayerView) else "public_view",
        "version": fmt.VERSION,
        "rules": _plain(view.rules),
        **view_facts(view),
    }
    events = view.events
    if since is not None:
        first = document["first_event"] = check_int("since", since, 0, len(events))
        events = events[first:]
    document["events"] = _plain(events)
    return document


_PUBLIC_FACTS = (
    "num_players",
    "dealer",
    "current_player",
    "turn_player",
    "pending_ask",
    "hand_sizes",
    "pond_size",
    "books",
    "scores",
    "resigned",
    "is_over",
    "winners",
    "outcome",
    "action_count",
)


def view_facts(view: _View) -> dict[str, object]:
    """Return the part of a view's JSON that follows from its rules and events."""
    facts = {name: getattr(view, name) for name in _PUBLIC_FACTS}
    facts["last_event_count"] = len(view.last_events)
    if isinstance(view, PlayerView):
        facts |= {
            "player": view.player,
            "hand": view.hand,
            "legal_actions": view.legal_actions(),
            "askable_ranks": view.askable_ranks,
            "askable_cards": view.askable_cards,
            "askable_players": view.askable_players,
        }
    return {name: _plain(value) for name, value in facts.items()}


_TAGS = {RuleSet: "rules", **fmt.MOVE_TAGS, **fmt.STEP_TAGS, **fmt.EVENT_TAGS}
_RECORDS = frozenset({*_TAGS, Reply, Book, Outcome})


def _record(value: object) -> dict[str, Any]:
    """Return one of `_RECORDS` as an object with a key for each field."""
    if isinstance(value, Reply):
        return {"type": value.value}
    kind = type(value)
    record: dict[str, object] = {"type": _TAGS[kind]} if kind in _TAGS else {}
    for name in FIELD_TYPES[kind]:
        record[name] = _plain(getattr(value, name))
    if isinstance(value, Outcome):
        if not has_a_winner(value):
            raise SetupError(f"no game has this Outcome: {quote(value)}")
        record["winners"] = list(value.winners)
        record["is_draw"] = value.is_draw
    return record


def _plain(value: object) -> object:
    if type(value) is int:
        if abs(value) >= fmt.TOO_LARGE:
            raise _beyond(f"{fmt.MAX_DIGITS} digits in a number")
        return value if abs(value) <= fmt.LARGEST_EXACT else str(value)
    if type(value) in _RECORDS:
        return _record(value)
    if isinstance(value, (Rank, Card, StrEnum)):
        return str(value)
    if isinstance(value, (tuple, list)):
        if len(value) > fmt.MAX_ITEMS:
            raise _beyond(f"{fmt.MAX_ITEMS:,} actions or events")
        return [_plain(item) for item in value]
    return value


def _beyond(limit: str) -> SetupError:
    return SetupError(f"this would not load again: the limit for JSON is {limit}")
