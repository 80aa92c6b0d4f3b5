"""Adding up games: how sure each win rate is, and which bots can be told apart."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from statistics import NormalDist

import attrs

from gofish._base.mappings import FrozenDict
from gofish._model.outcome import EndReason
from gofish.arena._faults import Fault
from gofish.arena._fixtures import GameRecord
from gofish.arena._playing import Report
from gofish.arena._results import LeagueResult, LeagueStanding, Result, Standing

_RISK = 0.05


@attrs.define
class _Totals:
    """What one bot has done so far."""

    games: int = 0
    wins: Fraction = Fraction(0)
    points: int = 0
    forfeits: int = 0
    unplayed: int = 0
    first_fault: Fault | None = None

    @property
    def win_rate(self) -> float:
        return float(self.wins / self.games)

    def interval(self, risk: float) -> tuple[float, float]:
        """Return an interval that misses the true win rate with about this risk.

        It is Wilson's, with the continuity correction of half a game at each end.
        That treats each game as won or lost. Shared wins vary less, and so only make it
        safer.
        """
        half_a_game = 0.5 / self.games
        low, _ = _wilson(max(self.win_rate - half_a_game, 0), self.games, risk)
        _, high = _wilson(min(self.win_rate + half_a_game, 1), self.games, risk)
        return low, high


def _wilson(rate: float, games: int, risk: float) -> tuple[float, float]:
    z = NormalDist().inv_cdf(1 - risk / 2)
    pull = z**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    # At the two ends, rounding could leave the rate itself outside.
    low = 0.0 if rate == 0 else centre - margin
    high = 1.0 if rate == 1 else centre + margin
    return low, high


class Tally:
    """Exact totals for each bot. Only the records grow with the games."""

    def __init__(self, names: Iterable[str], *, keeps_records: bool) -> None:
        self._totals = {name: _Totals() for name in names}
        self._endings: Counter[EndReason | None] = Counter()
        self._keeps_records = keeps_records
        self._records: list[GameRecord] = []

    def add(self, report: Report) -> None:
        """Count one game."""
        record = report.record
        self._endings[record.reason] += 1
        if self._keeps_records:
            self._records.append(record)
        for name, score in zip(record.seating, record.scores, strict=True):
            self._totals[name].games += 1
            self._totals[name].points += score
        for name in record.winners:
            self._totals[name].wins += Fraction(1, len(record.winners))
        for name in record.forfeited:
            self._totals[name].forfeits += 1
        for name in report.unplayed:
            self._totals[name].unplayed += 1
        for fault in report.faults:
            totals = self._totals[fault.name]
            totals.first_fault = totals.first_fault or fault

    def result(self, seed: int) -> Result:
        """Return the totals as a tournament reports them."""
        standings = tuple(
            Standing(
                name=name,
                win_rate=totals.win_rate,
                interval=totals.interval(_RISK),
                mean_score=totals.points / totals.games,
            )
            for name, totals in self._totals.items()
        )
        endings = FrozenDict({reason: self._endings[reason] for reason in EndReason})
        games = self._endings.total()
        return Result(standings=standings, games=games, endings=endings, seed=seed)

    def league_result(self, seed: int) -> LeagueResult:
        """Return the totals as a league reports them."""
        places = self._places()
        standings = tuple(
            LeagueStanding(
                name=name,
                win_rate=totals.win_rate,
                interval=totals.interval(_RISK),
                places=places[name],
                mean_score=totals.points / totals.games,
                games=totals.games,
                forfeits=totals.forfeits,
                unplayed=totals.unplayed,
                fault=totals.first_fault,
            )
            for name, totals in self._totals.items()
        )
        records = tuple(self._records)
        return LeagueResult(standings=standings, records=records, seed=seed)

    def _places(self) -> dict[str, tuple[int, int]]:
        """Return the best and the worst place that each bot may deserve.

        The risk is shared among the bots (Bonferroni's correction), which gives wider
        intervals that all hold at once. A bot is ahead of another only if those do not
        overlap. Bots that forfeited every game share the last places.
        """
        size = len(self._totals)
        intervals = {
            name: totals.interval(_RISK / size)
            for name, totals in self._totals.items()
            if totals.forfeits < totals.games
        }
        places = dict.fromkeys(self._totals, (len(intervals) + 1, size))
        for name, (low, high) in intervals.items():
            better = sum(other_low > high for other_low, _ in intervals.values())
            worse = sum(other_high < low for _, other_high in intervals.values())
            places[name] = 1 + better, len(intervals) - worse
        return places
