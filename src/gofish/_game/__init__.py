"""The immutable values that users hold.

facts   the properties that states and views share
views   what one player, or a spectator, may know
state   what the referee knows
"""
