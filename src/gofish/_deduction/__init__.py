"""Exact reasoning about hidden cards, for `Knowledge` and for loading views.

_evidence   events to limits on the cards that a viewer has not seen
_matching   layouts of those cards that meet the limits
_sampling   layouts at random, each about as often as it is likely
_games      a layout to a whole game
"""
