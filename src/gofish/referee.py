"""House rules and power-ups, made of steps that your program plays as the referee.

The rules must have ``allow_referee=True``. This swaps a card for the top of the pond:

>>> from gofish import RuleSet, new_game
>>> from gofish.referee import DrawCards, Intervention, ReturnCards
>>> state = new_game(2, RuleSet(allow_referee=True), seed=1)
>>> swap = Intervention(ReturnCards(0, state.hands[0][:1]), DrawCards(0), note="Swap")
>>> state.apply(swap).pond[-1]
Card.parse('AD')
"""

from gofish._model.interventions import (
    AddPoints,
    DrawCards,
    EndGame,
    GiveTurn,
    Intervention,
    MoveCards,
    ReturnCards,
    ShufflePond,
)

__all__ = [
    "AddPoints",
    "DrawCards",
    "EndGame",
    "GiveTurn",
    "Intervention",
    "MoveCards",
    "ReturnCards",
    "ShufflePond",
]
