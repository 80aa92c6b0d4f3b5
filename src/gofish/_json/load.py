"""Loading JSON. States and views come only from the engine, so they are legal ones."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from gofish._base.errors import (
    BadValueError,
    GoFishError,
    ParseError,
    RulesError,
    RulesParseError,
)
from gofish._game.state import GameState
from gofish._game.views import PlayerView, PublicView
from gofish._json import shapes
from gofish._json.audit import find_game
from gofish._json.dump import view_facts
from gofish._json.format import MAX_CHARACTERS, MAX_SHORT_CHARACTERS, VERSION
from gofish._json.moves import read_action, read_cards, read_event, read_move
from gofish._json.rules import read_rules
from gofish._json.shapes import Fields, Reader, an_object, field, list_of, one_of
from gofish._json.syntax import parse
from gofish._model.actions import Action, Resign
from gofish._model.cards import MAX_PLAYERS
from gofish._model.events import Event
from gofish._model.rules import RULE_TYPES, RuleSet

_T = TypeVar("_T")


def load_game(data: str | bytes | bytearray | Mapping[str, object]) -> GameState:
    """Load a saved game by replaying its actions through its rules.

    >>> from gofish import dumps, load_game, new_game
    >>> state = new_game(3, seed=7)
    >>> load_game(dumps(state)) == state
    True

    :param data: JSON text, its bytes in UTF-8, -16 or -32, or a mapping already parsed.
    :raises ParseError: if the data is not a legal game. The message says where.
    """
    return _load(data, _game, MAX_CHARACTERS)


def load_view(data: str | bytes | bytearray | Mapping[str, object]) -> PlayerView:
    """Load a player's view, and check that some legal game gives exactly this one.

    >>> from gofish import dumps, load_view, new_game
    >>> view = new_game(3, seed=7).view(0)
    >>> load_view(dumps(view)) == view
    True

    :raises ParseError: if the data is not such a view. The message says where.
    """
    return _load(data, _player_view, MAX_CHARACTERS)


def load_public_view(
    data: str | bytes | bytearray | Mapping[str, object],
) -> PublicView:
    """Load a spectator's view, checked as in :func:`load_view`.

    :raises ParseError: if the data is not such a view. The message says where.
    """
    return _load(data, _public_view, MAX_CHARACTERS)


def load_rules(data: str | bytes | bytearray | Mapping[str, object]) -> RuleSet:
    """Load rules from JSON, or from a mapping that came from TOML, YAML or a form.

    Names may be in any letter case, with spaces or hyphens for underscores. Numbers may
    be text, and so may ``book_points``, as in ``"1, 2, 3"``. ``True`` may be written as
    ``"true"``, ``"yes"`` or ``"on"``, and ``False`` likewise. ``None`` may be written
    as ``"none"`` or ``"null"``. Other spellings are refused, such as ``5.0`` or ``""``.
    A rule that is left out takes its default.

    >>> from gofish import RuleSet, load_rules
    >>> load_rules({"Book size": "2", "allow-lying": "false"}) == RuleSet.pairs()
    True

    :raises ParseError: for an unknown or repeated rule, or rules that cannot be played.
        It is also a :class:`RulesError`, so its ``fields`` names the rules at fault.
    """
    try:
        return read_rules(parse(data, MAX_SHORT_CHARACTERS))
    except RulesError as error:
        raise RulesParseError(str(error), error.fields) from None
    except BadValueError as fault:
        at_fault = tuple(name for name in RULE_TYPES if name in fault.path)
        raise RulesParseError(str(fault), at_fault) from None


def load_action(
    data: str | bytes | bytearray | Mapping[str, object],
) -> Action | Resign:
    """Load an action. :meth:`GameState.apply` says whether it is legal.

    It may be a :class:`Resign`, which ``apply`` refuses unless the rules allow one. It
    is never an intervention, so it is safe to load whatever a player sends.

    >>> from gofish import load_action
    >>> load_action('{"type": "ask", "target": 1, "rank": "Q"}')
    Ask(target=1, rank=<Rank.QUEEN: 12>, suit=None)

    :raises ParseError: if the data is not an action. The message says where.
    """
    return _load(data, read_action, MAX_SHORT_CHARACTERS)


def load_event(data: str | bytes | bytearray | Mapping[str, object]) -> Event:
    """Load one event, with no check that it fits any particular game.

    >>> from gofish import load_event
    >>> load_event('{"type": "turn_started", "player": 2}')
    TurnStarted(player=2)

    :raises ParseError: if the data is not an event. The message says where.
    """
    return _load(data, read_event, MAX_SHORT_CHARACTERS)


def _load(data: object, read: Reader[_T], limit: int) -> _T:
    try:
        return read(parse(data, limit))
    except BadValueError as fault:
        raise ParseError(str(fault)) from None


def _document(value: object, tag: str) -> Fields:
    """Check the tag and the version first, since they explain any other surprise."""
    fields = an_object(value)
    field(fields, "type", one_of([tag]))
    version = field(fields, "version", shapes.between(1))
    if version > VERSION:
        raise BadValueError(
            f"this is in a newer format ({version}) than this release reads "
            f"({VERSION}): upgrade gofish-rules",
            "version",
        )
    return fields


def _game(value: object) -> GameState:
    fields = _document(value, "game")
    shapes.only_keys(
        fields, "type", "version", "rules", "dealer", "hands", "pond", "actions"
    )
    rules = field(fields, "rules", read_rules)
    dealer = field(fields, "dealer", shapes.integer)
    hands = field(fields, "hands", list_of(read_cards, MAX_PLAYERS))
    pond = field(fields, "pond", read_cards)
    actions = field(fields, "actions", list_of(read_move))
    try:
        state = GameState.from_hands(hands, pond, rules=rules, dealer=dealer)
    except GoFishError as error:
        raise BadValueError(str(error)) from None
    try:
        for action in actions:
            state = state.apply(action)
    except GoFishError as error:
        raise BadValueError(str(error), "actions", state.action_count) from None
    return state


def _player_view(value: object) -> PlayerView:
    fields = _document(value, "player_view")
    story, state = _story_and_game(fields)
    seat = field(fields, "player", shapes.between(0, state.num_players - 1))
    view = state.view(seat)
    _check_view(fields, story, view, f"seat {seat}")
    return view


def _public_view(value: object) -> PublicView:
    fields = _document(value, "public_view")
    story, state = _story_and_game(fields)
    view = state.public_view()
    _check_view(fields, story, view, "a spectator")
    return view


def _story_and_game(fields: Fields) -> tuple[tuple[Event, ...], GameState]:
    """Return a view's events, and a game in which someone sees them."""
    if "first_event" in fields:
        raise BadValueError(
            "this view was written with since=, so it lacks the events that loading "
            "needs: load one that was written without it",
            "first_event",
        )
    rules = field(fields, "rules", read_rules)
    story = field(fields, "events", list_of(read_event))
    return story, shapes.at("events", partial(find_game, rules), story)


def _check_view(
    fields: Fields, story: tuple[Event, ...], view: PlayerView | PublicView, viewer: str
) -> None:
    """Refuse a document that says anything other than a real view does."""
    for index, (given, seen) in enumerate(zip(story, view.events, strict=True)):
        if given != seen:
            why = f"these are not the cards that {viewer} sees"
            raise BadValueError(why, "events", index)
    facts = view_facts(view)
    shapes.only_keys(fields, "type", "version", "rules", *facts, "events")
    claims = {key: item for key, item in fields.items() if key in facts}
    shapes.check_agrees(claims, facts, "the rules and events")
