"""What a tournament and a league report."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar, final

import attrs
from typing_extensions import override

from gofish._model.outcome import EndReason


@final
@attrs.frozen(kw_only=True)
class Fault:
    """Why a bot forfeited a game. Print it to get a report for the bot's author."""

    name: str
    """The name of the bot that failed."""
    problem: str
    """What went wrong, and on which move."""
    traceback: str = attrs.field(eq=False, repr=False)
    """Where the bot raised an exception or ran out of time. Empty if it crashed."""
    replay: str
    """A line of Python that replays the game, given ``bots`` and ``rules``."""

    @override
    def __str__(self) -> str:
        return (
            f"The bot {self.name!r} failed {self.problem}\n"
            f"{self.traceback}To replay the game: {self.replay}"
        )


@final
@attrs.frozen(kw_only=True)
class GameRecord:
    """One game of a league."""

    seating: tuple[str, ...]
    """The name of the bot in each seat."""
    deal_seed: int
    """The ``seed`` to give :func:`gofish.new_game`, to deal the game again."""
    play_seed: int
    """The ``seed`` to give :func:`gofish.bots.play`, to get the same moves."""
    forfeited: tuple[str, ...]
    """The bots that forfeited. The built-in ``random`` bot played in their seats."""
    scores: tuple[int, ...]
    """Each seat's final score, or 0 if its bot forfeited."""
    winners: tuple[str, ...]
    """The bots with the top score, among those that did not forfeit."""
    reason: EndReason | None
    """Why the game ended, or ``None`` if every bot forfeited."""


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
    confidence, every bot's true place is in its range."""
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

    def _table(self, heading: str, cells: Callable[[_Row], str]) -> list[str]:
        """Return a heading and a line for each bot, with more cells on the right."""
        width = max(len(_one_line(name)) for name in ["bot", *self])
        lines = [f"{'bot':{width}}  win rate      95% interval  {heading}"]
        for row in self._best_first():
            name, span = _one_line(row.name), "{:.1%} to {:.1%}".format(*row.interval)
            lines += [f"{name:{width}}  {row.win_rate:8.1%}  {span:>16}  {cells(row)}"]
        return lines


@final
@attrs.frozen(kw_only=True)
class Result(_Standings[Standing]):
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
    def __str__(self) -> str:
        lines = self._table("mean score", lambda row: f"{row.mean_score:10.2f}")
        endings = ", ".join(f"{n:,} {why}" for why, n in self.endings.items() if n)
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

    def to_csv(self) -> str:
        """Return the standings as CSV text, highest win rate first.

        Text that a spreadsheet would run as a formula gets an apostrophe in front.
        """
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(_COLUMNS.split())
        for row in self._best_first():
            rates = [round(n, 6) for n in (row.win_rate, *row.interval, row.mean_score)]
            counts = row.games, row.forfeits, row.unplayed
            problem = _inert(row.fault.problem if row.fault else "")
            writer.writerow([_inert(row.name), *row.places, *rates, *counts, problem])
        return text.getvalue()

    @override
    def __str__(self) -> str:
        table = self._table("games  forfeits", lambda r: f"{r.games:5}  {r.forfeits:8}")
        ranges = [sorted(set(row.places)) for row in self._best_first()]
        places = ["place", *("-".join(map(str, ends)) for ends in ranges)]
        lines = [f"{a:>7}  {b}" for a, b in zip(places, table, strict=True)]
        lines.append(f"games: {self.games:,}; seed: {self.seed}")
        if any(len(ends) > 1 for ends in ranges):
            lines.append("A place such as 1-3 means that more games are needed.")
        lines += (_one_line(f"{f.name} first failed {f.problem}") for f in self.faults)
        return "\n".join(lines)


_COLUMNS = """name best_place worst_place win_rate interval_low interval_high mean_score
games forfeits unplayed first_fault"""


def _one_line(text: str) -> str:
    """Spell out line breaks, terminal codes and whatever else cannot be printed."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def _inert(text: str) -> str:
    """Keep a spreadsheet from running text, even one that splits cells at ``;``."""
    return ";".join(
        f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else part  # noqa: RUF001
        for part in _one_line(text).split(";")
    )
