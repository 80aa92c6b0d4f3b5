"""Everything that can happen in a game, one class each.

The events alone are enough to animate a game. ``player`` is always the seat that does
the thing, or that receives the deal. Only :class:`Dealt` and :class:`Drew` differ
between viewers: their ``cards`` are ``None`` for all but that player.

>>> import gofish
>>> state = gofish.new_game(2, seed=1)
>>> state.events[1]
Dealt(player=0, count=7, cards=None)
>>> len(state.view(0).events[1].cards)
7
"""

from gofish._model.events import (
    Asked,
    BookLaid,
    CardsMoved,
    CardsReturned,
    Challenged,
    Dealt,
    Denied,
    DrawReason,
    Drew,
    DrewLucky,
    Event,
    FoundPondEmpty,
    GameEnded,
    GameStarted,
    HandedOver,
    Intervened,
    Passed,
    PassReason,
    PointsAdded,
    PondShuffled,
    Resigned,
    TurnStarted,
)

__all__ = [
    "Asked",
    "BookLaid",
    "CardsMoved",
    "CardsReturned",
    "Challenged",
    "Dealt",
    "Denied",
    "DrawReason",
    "Drew",
    "DrewLucky",
    "Event",
    "FoundPondEmpty",
    "GameEnded",
    "GameStarted",
    "HandedOver",
    "Intervened",
    "PassReason",
    "Passed",
    "PointsAdded",
    "PondShuffled",
    "Resigned",
    "TurnStarted",
]
