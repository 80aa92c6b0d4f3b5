"""The rules of Go Fish, as an immutable and fully typed game state.

>>> import gofish
>>> state = gofish.new_game(3, gofish.RuleSet.pairs(), seed=7)
>>> while not state.is_over:
...     state = state.apply(state.legal_actions()[0])
>>> state.is_over
True
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from gofish import events
from gofish._base.errors import GoFishError, ParseError, RulesError, SetupError
from gofish._game.state import GameState, new_game
from gofish._game.views import PlayerView, PublicView
from gofish._json.dump import dumps, to_dict
from gofish._json.load import (
    load_action,
    load_event,
    load_game,
    load_public_view,
    load_rules,
    load_view,
)
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.cards import Book, Card, Rank, Suit
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.interventions import Move
from gofish._model.outcome import EndReason, Outcome
from gofish._model.rules import AskFor, EmptyHand, GameEnd, RuleSet, TurnPasses

__all__ = [
    "Action",
    "Ask",
    "AskFor",
    "Book",
    "Card",
    "EmptyHand",
    "EndReason",
    "GameEnd",
    "GameState",
    "GoFishError",
    "IllegalActionError",
    "IllegalReason",
    "Move",
    "Outcome",
    "ParseError",
    "PlayerView",
    "PublicView",
    "Rank",
    "Reply",
    "Resign",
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


# The other public modules load when first named, so nobody pays for one unused.
_MODULES = (
    "arena",
    "bots",
    "envs",
    "knowledge",
    "pydantic",
    "referee",
    "svg",
    "testing",
    "text",
    "themes",
)

if TYPE_CHECKING:
    from gofish import arena as arena
    from gofish import bots as bots
    from gofish import envs as envs
    from gofish import knowledge as knowledge
    from gofish import pydantic as pydantic
    from gofish import referee as referee
    from gofish import svg as svg
    from gofish import testing as testing
    from gofish import text as text
    from gofish import themes as themes
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _import_module(f"{__name__}.{name}")
