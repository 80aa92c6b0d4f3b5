"""The rules of Go Fish, as an immutable and fully typed game state.

>>> import gofish
>>> state = gofish.new_game(3, gofish.RuleSet.pairs(), seed=7)
>>> while not state.is_over:
...     state = state.apply(state.legal_actions()[0])
>>> state.is_over
True
"""

from gofish import events
from gofish._actions import Action, Ask, Reply
from gofish._cards import Book, Card, Rank, Suit
from gofish._errors import (
    GoFishError,
    IllegalActionError,
    IllegalReason,
    ParseError,
    RulesError,
    SetupError,
)
from gofish._json._dump import dumps, to_dict
from gofish._json._load import (
    load_action,
    load_event,
    load_game,
    load_public_view,
    load_rules,
    load_view,
)
from gofish._outcome import EndReason, Outcome
from gofish._rules import EmptyHand, GameEnd, RuleSet, TurnPasses
from gofish._state import GameState, new_game
from gofish._views import PlayerView, PublicView

__all__ = [
    "Action",
    "Ask",
    "Book",
    "Card",
    "EmptyHand",
    "EndReason",
    "GameEnd",
    "GameState",
    "GoFishError",
    "IllegalActionError",
    "IllegalReason",
    "Outcome",
    "ParseError",
    "PlayerView",
    "PublicView",
    "Rank",
    "Reply",
    "RuleSet",
    "RulesError",
    "SetupError",
    "Suit",
    "TurnPasses",
    "dumps",
    "events",
    "load_action",
    "load_event",
    "load_game",
    "load_public_view",
    "load_rules",
    "load_view",
    "new_game",
    "to_dict",
]
