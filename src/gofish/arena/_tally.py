"""Adding up games: how far a win rate can be trusted, and which bots can be told apart.

Games that share a deal are not independent, so each deal counts as one observation.
"""

import math
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from statistics import NormalDist

import attrs

from gofish._model.outcome import EndReason
from gofish.arena._fixture import Report
from gofish.arena._results import Fault, GameRecord, LeagueStanding, Standing

_RISK = 0.05


class Tally:
    """Exact totals for each bot. Only a league's tally grows with the games."""

    def __init__(self, reports: Iterable[Report], *, is_league: bool) -> None:
        self.records: list[GameRecord] = []
        self.endings: Counter[EndReason | None] = Counter()
        self._games, self._scores = Counter[str](), Counter[str]()
        self._forfeits, self._unplayed = Counter[str](), Counter[str]()
        self._faults: dict[str, Fault] = {}
        self._wins_by_deal = defaultdict[str, list[float]](list)
        self._deals = defaultdict[str, Counter[tuple[Fraction, int]]](Counter)
        """How many deals gave each bot so many wins out of so many games."""
        for _, deal in groupby(reports, lambda report: report.record.deal_seed):
            wins, games = defaultdict[str, Fraction](Fraction), Counter[str]()
            for report in deal:
                record = report.record
                self.endings[record.reason] += 1
                for name, score in zip(record.seating, record.scores, strict=True):
                    games[name] += 1
                    self._scores[name] += score
                for name in record.winners:
                    wins[name] += Fraction(1, len(record.winners))
                if is_league:
                    self.records.append(record)
                    self._forfeits.update(record.forfeited)
                    self._unplayed.update(report.unplayed)
                    self._faults = {f.name: f for f in report.faults} | self._faults
            for name, count in games.items():
                self._games[name] += count
                self._deals[name][wins[name], count] += 1
                if is_league:
                    self._wins_by_deal[name].append(float(wins[name]))

    def standing(self, name: str) -> Standing:
        """Return how a bot did."""
        deals, games = self._deals[name], self._games[name]
        rate = Fraction(sum(wins * n for (wins, _), n in deals.items()), games)
        spread = sum((wins - rate * size) ** 2 * n for (wins, size), n in deals.items())
        # Wilson's interval, for as many independent games as these are worth.
        worth = float(deals.total())  # The cautious choice, when all deals agree.
        if spread:
            variance = spread / games**2 * Fraction(deals.total(), deals.total() - 1)
            worth = float(rate * (1 - rate) / variance)
        pull = student(max(deals.total() - 1, 1)) ** 2 / worth
        centre = (rate + pull / 2) / (1 + pull)
        margin = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        low, high = min(centre - margin, float(rate)), max(centre + margin, float(rate))
        return Standing(
            name=name,
            win_rate=float(rate),
            interval=(max(0.0, low), min(1.0, high)),
            mean_score=self._scores[name] / games,
        )

    def league_standing(self, name: str) -> LeagueStanding:
        """Return how a bot did in a league."""
        return LeagueStanding(
            **attrs.asdict(self.standing(name), recurse=False),
            places=self._places(name),
            games=self._games[name],
            forfeits=self._forfeits[name],
            unplayed=self._unplayed[name],
            fault=self._faults.get(name),
        )

    def _places(self, name: str) -> tuple[int, int]:
        """Return the best and the worst place that a bot may deserve.

        Bots are compared deal by deal, so that the luck of the cards cancels. The risk
        is shared among all pairs (Bonferroni), or a class of equals would be ranked.
        The gaps are scaled by their own squares, not their variance, which keeps a few
        deals that happen to agree from proving anything.
        """
        ours, size = self._wins_by_deal[name], len(self._games)
        z = NormalDist().inv_cdf(1 - _RISK / (size * (size - 1)))
        leads = [
            (math.fsum(ours) - math.fsum(theirs), z * math.dist(ours, theirs))
            for theirs in self._wins_by_deal.values()
        ]
        ahead = sum(lead < -luck for lead, luck in leads)
        return 1 + ahead, size - sum(lead > luck for lead, luck in leads)


@lru_cache(maxsize=1)
def student(freedom: int) -> float:
    """Return the 95% point of Student's t, for so many degrees of freedom."""
    freedom = min(freedom, 10_000)  # Beyond that, it falls by less than 0.0003.

    def chance_within(t: float) -> float:
        angle, odd = math.atan(t / math.sqrt(freedom)), freedom % 2
        total = angle if odd else 0.0
        term = math.sin(angle) * math.cos(angle) ** odd
        for k in range(2 + odd, freedom + 1, 2):
            total += term
            term *= math.cos(angle) ** 2 * (k - 1) / k
        return total * 2 / math.pi if odd else total

    return bisect(range(130_000), 1 - _RISK, key=lambda n: chance_within(n / 1e4)) / 1e4
