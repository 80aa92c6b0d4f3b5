"""Tournaments and leagues between bots, with honest error bars.

>>> from gofish.bots import by_name
>>> bots = {name: by_name(name) for name in ("memory", "gentle")}
>>> result = tournament(bots, games=100, seed=1)
>>> result["memory"].win_rate > result["gentle"].win_rate
True
"""

from gofish.arena._game import BotError
from gofish.arena._league import league
from gofish.arena._records import Fault, GameRecord, LeagueResult, LeagueStanding
from gofish.arena._standings import Result, Standing
from gofish.arena._tournament import tournament

__all__ = [
    "BotError",
    "Fault",
    "GameRecord",
    "LeagueResult",
    "LeagueStanding",
    "Result",
    "Standing",
    "league",
    "tournament",
]
