"""Grade a folder of bots, and write a CSV and a chart.

python examples/grade_bots.py FOLDER --games 400

Each NAME.py in the folder defines a function `bot(view, rng)`. Files whose names start
with `_` are skipped, so they can hold shared code. The files run with your rights: this
survives mistakes, but is no sandbox.

A pupil's grade is their win rate against the built-in `memory` bot, which no classmate
can affect. Beside it stands their place in a league of the class.
"""

import argparse
import csv
import io
import multiprocessing
import os
import random
import sys
import textwrap
import traceback
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import outputs
from pupil_files import FileBot, find_bots, import_fault
from safe_text import as_command, as_text

import gofish
from gofish.arena import Fault, LeagueStanding, league
from gofish.bots import NAMES, Bot, by_name, play
from gofish.text import describe

# Every child process runs this file's imports again, so slow ones wait until needed.
if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from rich.progress import Progress

RIVAL = "memory"


@dataclass
class Pupil:
    """How one file did."""

    name: str
    exam: LeagueStanding | None = None
    """Its games against the rival, or `None` if there are none to count."""
    why_no_exam: str = "could not be graded"
    league: LeagueStanding | None = None
    problem: str = ""
    """Its first fault, on one line."""
    details: str = ""

    @property
    def grade(self) -> float:
        """Its win rate against the rival."""
        return 0.0 if self.exam is None else self.exam.win_rate

    @property
    def can_play(self) -> bool:
        """Whether it finished any game."""
        return self.exam is not None and self.exam.forfeits < self.exam.games


# Playing


def examine(name: str, bot: FileBot, options: argparse.Namespace) -> Pupil:
    """Play one pupil against the rival, in a process that no classmate shares."""
    if fault := import_fault(bot, options.import_timeout):
        return Pupil(
            name,
            why_no_exam="could not be imported",
            problem=f"failed to import {fault.cause}",
            details=fault.traceback,
        )
    # All have the same name and seed, and so the same cards in the same seats.
    result = league(
        {"pupil": bot, RIVAL: by_name(RIVAL)},
        games=options.games,
        seed=options.seed,
        move_timeout=options.move_timeout,
    )
    if fault := result[RIVAL].fault:  # Its forfeits would count as the pupil's wins.
        return Pupil(name, problem=f"was not graded, as {RIVAL} failed {fault.problem}")
    pupil = Pupil(name, exam=result["pupil"])
    if fault := result["pupil"].fault:
        note_fault(pupil, fault, {"pupil": f"{name}.py", RIVAL: RIVAL}, options.folder)
    return pupil


def examine_safely(name: str, bot: FileBot, options: argparse.Namespace) -> Pupil:
    """Examine a pupil, who loses only their own grade if they wreck their process."""
    try:
        return examine(name, bot, options)
    except gofish.SetupError as error:
        return Pupil(name, problem=f"was not graded, as {error}")


def play_league(
    pupils: list[Pupil],
    bots: dict[str, FileBot],
    options: argparse.Namespace,
    threads: Executor,
    bars: "Progress",
) -> None:
    """Give places to the pupils who can play. The others would only give away wins."""
    entrants = {pupil.name: pupil for pupil in pupils if pupil.can_play}
    if len(entrants) < options.players:
        return
    bar = bars.add_task("league", total=None)
    result = league(
        {name: bots[name] for name in entrants},
        games=options.games,
        players=options.players,
        seed=options.seed + 1,  # For deals that no bot has seen.
        move_timeout=options.move_timeout,
        executor=threads,
        progress=lambda done, total: bars.update(bar, completed=done, total=total),
    )
    files = {name: f"{name}.py" for name in entrants}
    for name, pupil in entrants.items():
        pupil.league = result[name]
        if pupil.league.fault and not pupil.problem:
            note_fault(pupil, pupil.league.fault, files, options.folder)


def grade(bots: dict[str, FileBot], options: argparse.Namespace) -> list[Pupil]:
    """Return every pupil's results, best first."""
    from rich.progress import Progress

    # Each thread waits on a child process, and forks do not mix with threads.
    multiprocessing.set_start_method("spawn")
    with ThreadPoolExecutor(os.cpu_count()) as threads, Progress() as bars:
        try:
            examiner = partial(examine_safely, options=options)
            exams = threads.map(examiner, bots, bots.values())
            pupils = list(bars.track(exams, len(bots), description=f"against {RIVAL}"))
            play_league(pupils, bots, options, threads, bars)
        except gofish.SetupError as error:
            print(f"There is no league, as {error}.")
        except KeyboardInterrupt:
            bars.stop()
            os._exit(130)  # Without waiting for the threads. Their children end too.
    return sorted(pupils, key=lambda pupil: (-pupil.grade, not pupil.can_play))


# Replaying a fault


def note_fault(
    pupil: Pupil, fault: Fault, players: dict[str, str], folder: Path
) -> None:
    """Keep a fault, with a command that replays it."""
    game = fault.game
    seats = [
        "random" if name in game.forfeited else players[name] for name in game.seating
    ]
    which = "/".join([str(game.deal_seed), str(game.play_seed), *seats])
    script = Path(__file__).resolve()
    words = [sys.executable, str(script), str(folder.resolve()), "--replay", which]
    pupil.problem = f"failed {fault.problem}"
    pupil.details = f"{fault.traceback}To replay the game: {as_command(*words)}"


def replay(which: str, bots: dict[str, FileBot]) -> None:
    """Play one game in this process, and show each move and what the bots print."""
    players: dict[str, Bot] = {name: by_name(name) for name in NAMES}
    players.update({f"{name}.py": bot for name, bot in bots.items()})
    try:
        deal_seed, play_seed, *names = which.split("/")
        start = gofish.new_game(len(names), seed=int(deal_seed))
        seated = [partial(move_aloud, name, players[name]) for name in names]
        seed = int(play_seed)
    except (ValueError, KeyError):
        sys.exit("--replay needs the game, and the files, of a fault that was printed")
    try:
        end = play(start, seated, seed=seed)
    except BaseException as error:
        sys.exit("\n".join(map(as_text, pupils_traceback(error, bots).splitlines())))
    print(f"No bot failed this time. The scores were {end.scores}.")


def move_aloud(
    name: str, bot: Bot, view: gofish.PlayerView, rng: random.Random
) -> gofish.Action:
    """Say what the last move led to, what a bot holds, and what it then does."""
    for event in view.last_events:
        print(f"  {describe(event)}")
    hand = " ".join(map(str, view.hand))
    move = view.action_count + 1
    print(f"Move {move}: {name} holds {hand} in seat {view.player}", flush=True)
    action = bot(view, rng)
    print(f"  It plays {as_text(repr(action))}")
    return action


def pupils_traceback(error: BaseException, bots: dict[str, FileBot]) -> str:
    """Return what Python would print for an error, starting in a pupil's file."""
    files = {str(bot.path) for bot in bots.values()}
    calls = error.__traceback__
    while calls is not None and calls.tb_frame.f_code.co_filename not in files:
        calls = calls.tb_next
    return "".join(traceback.format_exception(type(error), error, calls))


# Reporting


def fault_report(pupil: Pupil) -> str:
    """Return a pupil's first fault, to hand to them."""
    details = textwrap.indent(pupil.details, "  ")
    return f"{pupil.name}.py {pupil.problem}\n{details}".rstrip()


def table(pupils: list[Pupil]) -> str:
    """Return a line for each pupil."""
    width = max(len("pupil"), *(len(pupil.name) for pupil in pupils))
    lines = [f"{'pupil':{width}}   grade      95% interval  forfeits  league place"]
    for pupil in pupils:
        line = f"{pupil.name:{width}}  {pupil.grade:6.1%}"
        if pupil.exam is None:
            line += f"  {pupil.why_no_exam}"
        elif not pupil.can_play:
            line += "  forfeited every game"
        else:
            low, high = pupil.exam.interval
            line += f"  {low:6.1%} to {high:6.1%}  {pupil.exam.forfeits:8}"
        if pupil.league is not None:
            best, worst = pupil.league.places
            place = str(best) if best == worst else f"{best}-{worst}"
            line += f"  {place:>12}"
        lines.append(line)
    return "\n".join(lines)


def spreadsheet(pupils: list[Pupil]) -> bytes:
    """Return the results as CSV."""
    columns = ["name", "grade", "grade_low", "grade_high", "games", "forfeits"]
    columns += ["league_win_rate", "best_place", "worst_place", "first_fault"]
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    for pupil in pupils:
        row: dict[str, object] = {
            "name": as_cell(pupil.name),
            "grade": round(pupil.grade, 4),
            "first_fault": as_cell(pupil.problem),
        }
        if pupil.exam is not None:
            low, high = pupil.exam.interval
            row.update(grade_low=round(low, 4), grade_high=round(high, 4))
            row.update(games=pupil.exam.games, forfeits=pupil.exam.forfeits)
        if pupil.league is not None:
            row["league_win_rate"] = round(pupil.league.win_rate, 4)
            row["best_place"], row["worst_place"] = pupil.league.places
        writer.writerow(row)
    # Excel needs a byte order mark to read accents. Plain text needs none.
    content = text.getvalue()
    return content.encode("ascii" if content.isascii() else "utf-8-sig")


def as_cell(cell: str) -> str:
    """Keep a spreadsheet from running a cell, even one that splits cells at `;`."""
    signs = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # Also in their wide forms.
    parts = []
    for part in cell.split(";"):
        is_formula = part.lstrip(' "').startswith(signs)
        parts.append(f"'{part}" if is_formula else part)
    return ";".join(parts)


def chart(pupils: list[Pupil]) -> "Figure":
    """Draw each grade with its 95% interval."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 1.2 + 0.22 * len(pupils)), layout="constrained")
    axes = figure.subplots()
    labels = []
    for row, pupil in enumerate(pupils):
        if pupil.exam is None:
            labels.append(f"{pupil.name} ({pupil.why_no_exam})")
        elif pupil.exam.forfeits:
            labels.append(f"{pupil.name} ({pupil.exam.forfeits} forfeits)")
        else:
            labels.append(pupil.name)
        colour = "#c1440e" if pupil.problem else "#1d6f8a"
        axes.plot(100 * pupil.grade, row, "o", color=colour, clip_on=False)
        if pupil.exam is not None:
            low, high = pupil.exam.interval
            axes.plot([100 * low, 100 * high], [row, row], color=colour)
    axes.set_yticks(range(len(pupils)), labels, parse_math=False)
    axes.set(xlim=(0, 100), ylim=(len(pupils), -1))
    axes.set_xlabel(f"win rate against {RIVAL}, % (95% interval)")
    axes.grid(axis="x", color="#dddddd")
    return figure


# The command line


def make_parser() -> argparse.ArgumentParser:
    """Describe the command line."""
    parser = argparse.ArgumentParser(
        description="Grade a folder of files that each define bot(view, rng).",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("folder", type=Path)
    add("--games", type=int, default=400, help="for the grade, and again in the league")
    add("--players", type=int, default=2, help="at each table of the league")
    add("--seed", type=int, help="gives the same result again")
    add("--move-timeout", type=float, default=1, help="seconds for a move")
    add("--import-timeout", type=float, default=3, help="seconds to run a file")
    add("--csv", type=Path, default="grades.csv", help="where to write the grades")
    add("--chart", type=Path, default="grades.png", help="where to draw them")
    outputs.add_replace_flag(parser)
    add("--replay", metavar="GAME", help="show the game of a fault, and grade nothing")
    return parser


def check(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    """Exit before any game is played, if an option is wrong."""
    if not (options.games > 0 and options.move_timeout > 0):
        parser.error("--games and --move-timeout must be above 0")
    if not options.import_timeout > 0:
        parser.error("--import-timeout must be above 0")
    if not 2 <= options.players <= 6:
        parser.error("--players must be from 2 to 6")
    if options.csv.resolve() == options.chart.resolve():
        parser.error("--csv and --chart must be different files")
    outputs.check_free(parser, options.csv, replace=options.replace)
    outputs.check_free(parser, options.chart, replace=options.replace)


def main() -> None:
    """Grade the folder, print the faults and the table, and save the files."""
    parser = make_parser()
    options = parser.parse_args()
    bots = find_bots(options.folder)
    if not bots:
        parser.error(f"{options.folder} must be a folder with .py files in it")
    if options.replay is not None:
        replay(options.replay, bots)
        return
    check(parser, options)
    if options.seed is None:
        options.seed = random.getrandbits(48)

    pupils = grade(bots, options)
    faults = [fault_report(pupil) for pupil in pupils if pupil.problem]
    print("", *faults, table(pupils), sep="\n\n")
    print(f"A grade is the win rate against {RIVAL}. The seed was {options.seed}.")

    try:
        outputs.save(options.csv, spreadsheet(pupils), replace=options.replace)
        outputs.save_chart(options.chart, chart(pupils), replace=options.replace)
    except (OSError, ValueError) as error:
        parser.error(f"cannot save the results: {error}")
    print(f"The grades are in {options.csv}, and the chart in {options.chart}")


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name may be in any alphabet.
    main()
