"""Writing JSON. What would not load again is refused here, while nothing is lost."""

import dataclasses
import json
from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from gofish._base.errors import BadValueError, SetupError, quote
from gofish._game.state import GameState, deal_of
from gofish._game.views import PlayerView, PublicView
from gofish._json import format as fmt
from gofish._json.moves import read_event
from gofish._json.syntax import lay_out, too_many
from gofish._model.actions import Reply
from gofish._model.cards import Book, Card, Rank
from gofish._model.events import Event
from gofish._model.interventions import Move
from gofish._model.optional_fields import fields_in_use
from gofish._model.outcome import Outcome
from gofish._model.rules import AskFor, RuleSet, deck_of


def dumps(
    obj: GameState | PlayerView | PublicView | RuleSet | Move | Event,
) -> str:
    """Return a state, a view, a rule set, a move or an event as JSON text.

    A state's JSON shows every card, so send a player only their view. The text is
    ASCII. States and rule sets are laid out for reading; the rest take one line. An
    intervention can be written, but it loads only as a part of its game.

    >>> dumps(Ask(1, Rank.SEVEN))
    '{"type": "ask", "target": 1, "rank": "7"}'

    :raises SetupError: for anything that could not be loaded again.
    """
    document = to_dict(obj)
    is_file = isinstance(obj, GameState | RuleSet)
    text = lay_out(document) if is_file else json.dumps(document)
    if len(text) > fmt.MAX_CHARACTERS:
        raise _beyond(f"{fmt.MAX_CHARACTERS:,} characters")
    if excess := too_many(text):
        raise SetupError(f"this would not load again: {excess}")
    return text


def to_dict(
    obj: GameState | PlayerView | PublicView | RuleSet | Move | Event,
) -> dict[str, object]:
    """Return what :func:`dumps` writes as new, plain dictionaries and lists.

    >>> to_dict(Reply.CHALLENGE)
    {'type': 'challenge'}

    :raises SetupError: for anything that could not be loaded again.
    """
    if isinstance(obj, GameState):
        return _game(obj)
    if isinstance(obj, PlayerView | PublicView):
        return _view(obj)
    if isinstance(obj, RuleSet | Move):
        return _record(obj)
    if type(obj) not in fmt.EVENT_TAGS:
        raise SetupError(
            "only a state, a view, a RuleSet, an action or an event has JSON, "
            f"not {quote(obj)}"
        )
    try:  # Anyone can make an event, and its class checks nothing.
        return _record(read_event(_record(obj)))
    except BadValueError as fault:
        raise SetupError(f"no game has this event: {fault}") from None


def _game(state: GameState) -> dict[str, object]:
    deal, cards = deal_of(state), deck_of(state.rules).in_order
    return {
        "type": "game",
        "version": fmt.VERSION,
        "rules": _plain(deal.rules),
        "dealer": deal.dealer,
        "hands": [_plain(cards(hand)) for hand in deal.hands],
        "pond": _plain(cards(deal.pond)),
        "actions": _plain(state.actions),
    }


def _view(view: PlayerView | PublicView) -> dict[str, object]:
    return {
        "type": "player_view" if isinstance(view, PlayerView) else "public_view",
        "version": fmt.VERSION,
        "rules": _plain(view.rules),
        **view_facts(view),
        "events": _plain(view.events),
    }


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
    "is_over",
    "winners",
    "outcome",
    "action_count",
)


def view_facts(view: PlayerView | PublicView) -> dict[str, object]:
    """Return the part of a view's JSON that follows from its rules and events."""
    facts = {name: getattr(view, name) for name in _PUBLIC_FACTS}
    facts["last_event_count"] = len(view.last_events)
    if view.rules.allow_resigning:
        facts["resigned"] = view.resigned
    if isinstance(view, PlayerView):
        facts |= {
            "player": view.player,
            "hand": view.hand,
            "legal_actions": view.legal_actions(),
            "askable_ranks": view.askable_ranks,
            "askable_players": view.askable_players,
        }
        if view.rules.ask_for is AskFor.CARD:
            facts["askable_cards"] = view.askable_cards
    return {name: _plain(value) for name, value in facts.items()}


_TAGS: dict[type, str] = (
    {RuleSet: "rules"} | fmt.MOVE_TAGS | fmt.STEP_TAGS | fmt.EVENT_TAGS
)
_RECORDS = frozenset({*_TAGS, Reply, Book, Outcome})


def _record(value: Any) -> dict[str, object]:  # noqa: ANN401 - one of `_RECORDS`
    if isinstance(value, Reply):
        return {"type": value.value}
    kind = type(value)
    record: dict[str, object] = {"type": _TAGS[kind]} if kind in _TAGS else {}
    for key, item in _rules(value) if kind is RuleSet else fields_in_use(value):
        record[key] = _plain(item)
    if kind is Outcome:
        record |= {"winners": list(value.winners), "is_draw": value.is_draw}
    return record


def _rules(rules: RuleSet) -> Iterator[tuple[str, object]]:
    for rule in dataclasses.fields(rules):
        value = getattr(rules, rule.name)
        if rule.name in fmt.ALWAYS_WRITTEN or value != rule.default:
            yield rule.name, value


def _plain(value: object) -> object:
    if type(value) is int and abs(value) >= fmt.TOO_LARGE:
        raise _beyond(f"{fmt.MAX_DIGITS} digits in a number")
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
