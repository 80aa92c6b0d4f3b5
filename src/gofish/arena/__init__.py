"""Play many games between bots, to find out which of them is better.

>>> from gofish.arena import tournament
>>> from gofish.bots import by_name
>>> bots = {name: by_name(name) for name in ("memory", "gentle")}
>>> result = tournament(bots, games=100, seed=1)
>>> result["memory"].win_rate > result["gentle"].win_rate
True
"""

from gofish.arena._calls import league, tournament
from gofish.arena._faults import BotError, Fault
from gofish.arena._fixtures import GameRecord
from gofish.arena._results import LeagueResult, LeagueStanding, Result, Standing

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
