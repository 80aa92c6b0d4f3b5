"""Loading JSON. States and views come only from the engine, so they are legal ones."""

from collections.abc import Mapping
from typing import TypeVar

from gofish._actions import Action
from gofish._deal import MAX_PLAYERS
from gofish._errors import GoFishError, ParseError
from gofish._json._format import MAX_CHARACTERS, MAX_SHORT_CHARACTERS, VERSION
from gofish._json._moves import read_action, read_cards, read_event
from gofish._json._rules import read_rules
from gofish._json._shapes import (
    Fault,
    Fields,
    Reader,
    an_object,
    between,
    field,
    integer,
    list_of,
    one_of,
    only_keys,
)
from gofish._json._syntax import parse
from gofish._rules import RuleSet
from gofish._state import GameState
from gofish.events import Event

_T = TypeVar("_T")


def load_game(data: str | bytes | bytearray | Mapping[str, object]) -> GameState:
    """Load a saved game by replaying its actions through its rules.

    >>> state = new_game(3, seed=7)
    >>> load_game(dumps(state)) == state
    True

    :param data: JSON text, its bytes in UTF-8, -16 or -32, or a mapping already parsed.
    :raises ParseError: saying where, unless the data is a legal game.
    """
    return _load(data, _game, MAX_CHARACTERS)


def load_rules(data: str | bytes | bytearray | Mapping[str, object]) -> RuleSet:
    """Load rules from JSON, or from a mapping that came from TOML, YAML or a form.

    Names may be in any letter case, with spaces or hyphens for underscores. Numbers and
    truth values may be text. A rule that is left out takes its default.

    >>> load_rules({"Book size": "2", "allow-lying": "false"}) == RuleSet.pairs()
    True

    :raises ParseError: for an unknown or repeated rule, or rules that cannot be played.
    """
    return _load(data, read_rules, MAX_SHORT_CHARACTERS)


def load_action(data: str | bytes | bytearray | Mapping[str, object]) -> Action:
    """Load an action. :meth:`GameState.apply` says whether it is legal.

    >>> load_action('{"type": "ask", "target": 1, "rank": "Q"}')
    Ask(target=1, rank=<Rank.QUEEN: 12>)

    :raises ParseError: saying where, unless the data is an action.
    """
    return _load(data, read_action, MAX_SHORT_CHARACTERS)


def load_event(data: str | bytes | bytearray | Mapping[str, object]) -> Event:
    """Load one event, with no check that it fits any particular game.

    >>> load_event('{"type": "turn_started", "player": 2}')
    TurnStarted(player=2)

    :raises ParseError: saying where, unless the data is an event.
    """
    return _load(data, read_event, MAX_SHORT_CHARACTERS)


def _load(data: object, read: Reader[_T], limit: int) -> _T:
    try:
        return read(parse(data, limit))
    except Fault as fault:
        raise ParseError(fault.message()) from None


def _document(value: object, tag: str) -> Fields:
    """Check the tag and the version first, since they explain any other surprise."""
    fields = an_object(value)
    field(fields, "type", one_of([tag]))
    version = field(fields, "version", between(1))
    if version > VERSION:
        raise Fault(
            f"this is in a newer format ({version}) than this release reads "
            f"({VERSION}): upgrade gofish-rules",
            "version",
        )
    return fields


def _game(value: object) -> GameState:
    fields = _document(value, "game")
    only_keys(fields, "type", "version", "rules", "dealer", "hands", "pond", "actions")
    rules = field(fields, "rules", read_rules)
    dealer = field(fields, "dealer", integer)
    hands = field(fields, "hands", list_of(read_cards, MAX_PLAYERS))
    pond = field(fields, "pond", read_cards)
    actions = field(fields, "actions", list_of(read_action))
    try:
        state = GameState.from_hands(hands, pond, rules=rules, dealer=dealer)
    except GoFishError as error:
        raise Fault(str(error)) from None
    try:
        for action in actions:
            state = state.apply(action)
    except GoFishError as error:
        raise Fault(str(error), "actions", state.action_count) from None
    return state
