"""What a tournament and a league report."""

import csv
import io
from collections.abc import Iterator, Mapping
from typing import TypeVar, final

import attrs
from typing_extensions import override

from gofish._base.errors import spell_out_codes
from gofish._model.outcome import EndReason
from gofish.arena._faults import Fault
from gofish.arena._fixtures import GameRecord


@final
@attrs.frozen(kw_only=True)
class Standing:
    """How one bot did in a tournament."""

    name: str
    """The bot's name."""
    win_rate: float
    """Its share of the wins, from 0 to 1. A win shared by *k* players counts 1/*k*."""
    interval: tuple[float, float]
    """The low and high ends of a 95% confidence interval for its win rate."""
    mean_score: float
    """Its mean final score."""


@final
@attrs.frozen(kw_only=True)
class LeagueStanding:
    """How one bot did in a league."""

    name: str
    """The bot's name."""
    win_rate: float
    """Its share of the wins, from 0 to 1. A win shared by *k* players counts 1/*k*."""
    interval: tuple[float, float]
    """The low and high ends of a 95% confidence interval for its win rate."""
    places: tuple[int, int]
    """The best and the worst place that it may deserve, counting from 1. With 95%
    confidence, every bot's true place is in its range. Bots that forfeited every game
    share the last places."""
    mean_score: float
    """Its mean final score. A forfeit scores 0."""
    games: int
    """How many games it had, forfeits included."""
    forfeits: int
    """How many of those games it forfeited."""
    unplayed: int
    """How many it forfeited without playing, because it hung or crashed too often."""
    fault: Fault | None
    """Its first fault, if it had one."""


_Row = TypeVar("_Row", Standing, LeagueStanding)


class _Standings(Mapping[str, _Row]):
    """A mapping from each bot's name to its standing."""

    __slots__ = ()
    standings: tuple[_Row, ...]

    @override
    def __getitem__(self, name: str) -> _Row:
        return {row.name: row for row in self.standings}[name]

    @override
    def __iter__(self) -> Iterator[str]:
        return (row.name for row in self.standings)

    @override
    def __len__(self) -> int:
        return len(self.standings)

    def _best_first(self) -> list[_Row]:
        return sorted(self.standings, key=lambda row: (-row.win_rate, row.name))

    def _win_rates(self) -> tuple[str, dict[str, str]]:
        """Return the columns that both tables have: a heading, and each bot's line."""
        width = max(len(spell_out_codes(name)) for name in ["bot", *self])
        heading = f"{'bot':{width}}  win rate      95% interval"
        lines = {}
        for row in self.standings:
            name = spell_out_codes(row.name)
            low, high = row.interval
            interval = f"{low:.1%} to {high:.1%}"
            lines[row.name] = f"{name:{width}}  {row.win_rate:8.1%}  {interval:>16}"
        return heading, lines


@final
@attrs.frozen(kw_only=True)
class Result(_Standings[Standing]):
    """A mapping from each bot's name to its :class:`Standing`. It prints as a table."""

    standings: tuple[Standing, ...]
    """The standings, in the order that the bots were given."""
    games: int
    """How many games were played."""
    endings: Mapping[EndReason, int] = attrs.field(hash=False)
    """How many games ended for each :class:`~gofish.EndReason`, even if none did."""
    seed: int
    """The seed that gives this result again."""

    @override
    def __str__(self) -> str:
        heading, win_rates = self._win_rates()
        lines = [f"{heading}  mean score"]
        for row in self._best_first():
            lines.append(f"{win_rates[row.name]}  {row.mean_score:10.2f}")
        endings = ", ".join(
            f"{count:,} {reason}" for reason, count in self.endings.items() if count
        )
        lines.append(f"games: {self.games:,} ({endings}); seed: {self.seed}")
        return "\n".join(lines)


@final
@attrs.frozen(kw_only=True)
class LeagueResult(_Standings[LeagueStanding]):
    """A mapping from each name to a :class:`LeagueStanding`. It prints as a table."""

    standings: tuple[LeagueStanding, ...]
    """The standings, in the order that the bots were given."""
    records: tuple[GameRecord, ...] = attrs.field(repr=False)
    """Every game, in the order of the schedule."""
    seed: int
    """The seed that gives this result again."""

    @property
    def games(self) -> int:
        """How many games there were."""
        return len(self.records)

    @property
    def faults(self) -> tuple[Fault, ...]:
        """The first fault of each bot that had one."""
        return tuple(row.fault for row in self.standings if row.fault)

    @override
    def _best_first(self) -> list[LeagueStanding]:
        # A bot that lost every game is still ahead of one that forfeited them all.
        rows = super()._best_first()
        return sorted(rows, key=lambda row: row.forfeits == row.games)

    def to_csv(self) -> str:
        """Return the standings as CSV text, highest win rate first.

        Text that a spreadsheet would run as a formula gets an apostrophe in front.
        """
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(_COLUMNS)
        for row in self._best_first():
            means = row.win_rate, *row.interval, row.mean_score
            rounded = [round(mean, 6) for mean in means]
            counts = row.games, row.forfeits, row.unplayed
            problem = "" if row.fault is None else _inert(row.fault.problem)
            writer.writerow([_inert(row.name), *row.places, *rounded, *counts, problem])
        return text.getvalue()

    @override
    def __str__(self) -> str:
        heading, win_rates = self._win_rates()
        lines = [f"  place  {heading}  games  forfeits"]
        for row in self._best_first():
            counts = f"{row.games:5}  {row.forfeits:8}"
            lines.append(f"{_place(row):>7}  {win_rates[row.name]}  {counts}")
        lines.append(f"games: {self.games:,}; seed: {self.seed}")
        if any("-" in _place(row) for row in self.standings):
            lines.append("A place such as 1-3 means that more games are needed.")
        for fault in self.faults:
            lines.append(f"{spell_out_codes(fault.name)} first failed {fault.problem}")
        return "\n".join(lines)


_COLUMNS = (
    "name",
    "best_place",
    "worst_place",
    "win_rate",
    "interval_low",
    "interval_high",
    "mean_score",
    "games",
    "forfeits",
    "unplayed",
    "first_fault",
)
# A spreadsheet also takes the wide forms of these, which Japanese keyboards type.
_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def _place(row: LeagueStanding) -> str:
    """Return a bot's place as the table shows it: ``2``, ``1-3`` or ``last``."""
    best, worst = row.places
    if row.forfeits == row.games:
        return "last"
    if best == worst:
        return str(best)
    return f"{best}-{worst}"


def _inert(text: str) -> str:
    """Keep a spreadsheet from running text, even one that splits cells at ``;``."""
    parts = []
    for part in spell_out_codes(text).split(";"):
        is_formula = part.lstrip(' "').startswith(_FORMULA_SIGNS)
        parts.append(f"'{part}" if is_formula else part)
    return ";".join(parts)
