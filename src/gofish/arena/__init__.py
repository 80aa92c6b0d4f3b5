"""Play many games between bots, to find out which of them is better.

>>> from gofish.bots import by_name
>>> bots = {name: by_name(name) for name in ("memory", "gentle")}
>>> result = tournament(bots, games=100, seed=1)
>>> result["memory"].win_rate > result["gentle"].win_rate
True
"""

from gofish.arena._contests import league, tournament
from gofish.arena._fixture import BotError
from gofish.arena._results import (
    Fault,
    GameRecord,
    LeagueResult,
    LeagueStanding,
    Result,
    Standing,
)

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
