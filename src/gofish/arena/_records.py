"""What a league reports."""

from __future__ import annotations

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import final

import attrs
from typing_extensions import override

from gofish._model.outcome import EndReason
from gofish.arena._statistics import interval, places, span, student, win_rate


@final
@attrs.frozen(kw_only=True)
class Fault:
    """Why a bot forfeited a game. It prints as a report for the bot's author."""

    name: str
    """The bot at fault."""
    problem: str
    """What went wrong, and after how many actions."""
    traceback: str = attrs.field(eq=False, repr=False)
    """Where the bot raised, or ran out of time. Empty if its process died."""
    replay: str
    """The call that replays the game, given the league's ``bots`` and ``rules``."""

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
    """The ``seed`` to give :func:`gofish.new_game`. A round's games share it."""
    play_seed: int
    """The ``seed`` to give :func:`gofish.bots.play`."""
    forfeited: tuple[str, ...]
    """The bots that forfeited, whose seats the built-in ``random`` bot played."""
    scores: tuple[int, ...]
    """Each seat's final score, or 0 if it was forfeited."""
    winners: tuple[str, ...]
    """The bots with the top score, among those that did not forfeit."""
    reason: EndReason | None
    """Why the game ended, or ``None`` if every bot forfeited."""


@final
@attrs.frozen(kw_only=True)
class LeagueStanding:
    """How one bot did in a league."""

    name: str
    """The bot's name."""
    win_rate: float
    """Its share of the wins, from 0 to 1. A win shared by *k* players counts 1/*k*."""
    interval: tuple[float, float]
    """A 95% confidence interval for its win rate against this field."""
    places: tuple[int, int]
    """The best and worst place that it may deserve, counting from 1. With 95%
    confidence, every bot's true place is in its range."""
    mean_score: float
    """Its mean final score. A forfeit scores 0."""
    games: int
    """How many games it had, forfeits included."""
    forfeits: int
    """How many of them it forfeited."""
    unplayed: int
    """How many of those it was not asked to play, having hung or crashed too often."""
    fault: Fault | None
    """Its first fault, if it had one."""


@final
@attrs.frozen(kw_only=True)
class LeagueResult(Mapping[str, LeagueStanding]):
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
        """Return the standings as CSV, highest win rate first.

        Text that a spreadsheet would run as a formula gets an apostrophe in front.
        """
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(_COLUMNS.split())
        for row in self._by_win_rate():
            rates = (row.win_rate, *row.interval, row.mean_score)
            writer.writerow(
                [
                    _inert(row.name),
                    *row.places,
                    *(round(rate, 6) for rate in rates),
                    *(row.games, row.forfeits, row.unplayed),
                    _inert(row.fault.problem if row.fault else ""),
                ]
            )
        return text.getvalue()

    def _by_win_rate(self) -> list[LeagueStanding]:
        return sorted(self.standings, key=lambda row: (-row.win_rate, row.name))

    @override
    def __getitem__(self, name: str) -> LeagueStanding:
        return {standing.name: standing for standing in self.standings}[name]

    @override
    def __iter__(self) -> Iterator[str]:
        return (standing.name for standing in self.standings)

    @override
    def __len__(self) -> int:
        return len(self.standings)

    @override
    def __str__(self) -> str:
        width = max(len(_one_line(name)) for name in ["bot", *self])
        lines = [
            f"  place  {'bot':{width}}  win rate      95% interval  games  forfeits"
        ]
        for row in self._by_win_rate():
            place = "-".join(map(str, sorted(set(row.places))))
            lines.append(
                f"{place:>7}  {_one_line(row.name):{width}}  {row.win_rate:8.1%}  "
                f"{span(row.interval):>16}  {row.games:5}  {row.forfeits:8}"
            )
        lines.append(f"games: {self.games:,}; seed: {self.seed}")
        if any(best < worst for best, worst in (row.places for row in self.standings)):
            lines.append("A range of places means that the games cannot narrow it.")
        lines += (
            _one_line(f"{fault.name} first failed {fault.problem}")
            for fault in self.faults
        )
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


def standings(
    names: Iterable[str],
    records: Sequence[GameRecord],
    faults: Mapping[str, Fault],
    unplayed: Counter[str],
) -> tuple[LeagueStanding, ...]:
    """Add up the games of a league."""
    wins = {name: defaultdict[int, Fraction](Fraction) for name in names}
    scores, forfeits = Counter[str](), Counter[str]()
    for record in records:
        forfeits.update(record.forfeited)
        for name, score in zip(record.seating, record.scores, strict=True):
            scores[name] += score
            share = Fraction(name in record.winners, len(record.winners) or 1)
            wins[name][record.deal_seed] += share
    ranges = places({name: list(row.values()) for name, row in wins.items()})
    players = len(records[0].seating)
    rows = []
    for name, row in wins.items():
        deals = Counter((share, players) for share in row.values())
        games = len(row) * players
        rows.append(
            LeagueStanding(
                name=name,
                win_rate=float(win_rate(deals)),
                interval=interval(deals, student(len(row))),
                places=ranges[name],
                mean_score=scores[name] / games,
                games=games,
                forfeits=forfeits[name],
                unplayed=unplayed[name],
                fault=faults.get(name),
            )
        )
    return tuple(rows)
