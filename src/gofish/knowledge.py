"""What a perfect memory can work out from a view.

>>> import gofish
>>> from gofish.knowledge import Knowledge
>>> state = gofish.new_game(3, seed=1)
>>> ask = state.legal_asks()[0]
>>> knowledge = Knowledge(state.apply(ask).public_view())
>>> knowledge.at_least(0, ask.rank) >= 1, knowledge.at_most(ask.target, ask.rank)
(True, 0)
"""

from gofish._deduction.knowledge import Knowledge

__all__ = ["Knowledge"]
