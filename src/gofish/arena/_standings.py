"""A tournament's running totals, and the result that they come to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import final

import attrs
from typing_extensions import override

from gofish._base.mappings import FrozenDict
from gofish._model.outcome import EndReason, Outcome
from gofish._model.rules import RuleSet
from gofish.arena._statistics import Deals, interval, span, win_rate


@final
@attrs.frozen(kw_only=True)
class Standing:
    """How one bot did."""

    name: str
    """The bot's name."""
    win_rate: float
    """Its share of the wins, from 0 to 1. A win shared by *k* players counts 1/*k*."""
    interval: tuple[float, float]
    """A 95% confidence interval for the win rate, allowing for the shared deals."""
    mean_score: float
    """Its mean final score."""


@final
@attrs.frozen(kw_only=True)
class Result(Mapping[str, Standing]):
    """A mapping from each bot's name to its :class:`Standing`. It prints as a table."""

    standings: tuple[Standing, ...]
    """The standings, in the order that the bots were given."""
    games: int
    """How many games were played."""
    endings: Mapping[EndReason, int] = attrs.field(hash=False)
    """How many games ended for each reason."""
    seed: int
    """The seed that gives this result again."""

    @override
    def __getitem__(self, name: str) -> Standing:
        return {standing.name: standing for standing in self.standings}[name]

    @override
    def __iter__(self) -> Iterator[str]:
        return (standing.name for standing in self.standings)

    @override
    def __len__(self) -> int:
        return len(self.standings)

    @override
    def __str__(self) -> str:
        width = max(map(len, ["bot", *self]))
        lines = [f"{'bot':{width}}  win rate      95% interval  mean score"]
        for row in sorted(self.standings, key=lambda row: -row.win_rate):
            lines.append(
                f"{row.name:{width}}  {row.win_rate:8.1%}  "
                f"{span(row.interval):>16}  {row.mean_score:10.2f}"
            )
        endings = ", ".join(
            f"{count:,} {reason}" for reason, count in self.endings.items() if count
        )
        return "\n".join(
            [*lines, f"games: {self.games:,} ({endings}); seed: {self.seed}"]
        )


class Tally:
    """Counts over deals, in a fixed amount of memory and with no rounding."""

    def __init__(self, num_bots: int) -> None:
        self._endings: Counter[EndReason] = Counter()
        self._scores: Counter[int] = Counter()
        self._deals: list[Deals] = [Counter() for _ in range(num_bots)]

    @property
    def games(self) -> int:
        """How many games have been added."""
        return self._endings.total()

    def add_deal(self, outcomes: Sequence[Outcome]) -> None:
        """Add one deal's games, between which each bot moves back one seat."""
        self._endings.update(outcome.reason for outcome in outcomes)
        for bot, deals in enumerate(self._deals):
            wins = Fraction()
            for turn, outcome in enumerate(outcomes):
                seat = (bot - turn) % len(self._deals)
                wins += Fraction(seat in outcome.winners, len(outcome.winners))
                self._scores[bot] += outcome.scores[seat]
            deals[wins, len(outcomes)] += 1

    def merge(self, other: Tally) -> None:
        """Add the deals of another tally."""
        self._endings.update(other._endings)
        self._scores.update(other._scores)
        for ours, theirs in zip(self._deals, other._deals, strict=True):
            ours.update(theirs)

    def result(self, names: Sequence[str], rules: RuleSet, seed: int) -> Result:
        """Return the standings of the bots, which have these names."""
        standings = tuple(
            Standing(
                name=names[bot],
                win_rate=float(win_rate(deals)),
                interval=interval(deals),
                mean_score=self._scores[bot] / self.games,
            )
            for bot, deals in enumerate(self._deals)
        )
        possible = {
            EndReason.WENT_OUT: rules.first_out_wins,
            EndReason.RESIGNED: rules.allow_resigning,
        }
        endings = FrozenDict(
            {end: self._endings[end] for end in EndReason if possible.get(end, True)}
        )
        return Result(standings=standings, games=self.games, endings=endings, seed=seed)
