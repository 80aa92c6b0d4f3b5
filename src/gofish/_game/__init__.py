"""The immutable values that users hold.

facts         the properties that states and views share
information   a player's events as a key for a table
views         what one player, or a spectator, may know
state         the whole game, hidden cards included
players       what a bot is, and how one is given its move
"""
