"""Grade a folder of bots: play a league, and write a CSV and a chart.

python examples/grade_bots.py FOLDER --games 500

Each NAME.py in the folder defines a function `bot(view, rng)`. Files whose names start
with `_` are skipped, so they can hold shared code. The files run with your rights: this
survives mistakes, but is no sandbox.
"""

import argparse
import importlib.util
import multiprocessing
import os
import random
import runpy
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import cast

from rich.progress import Progress

import gofish
from gofish.arena import Fault, LeagueResult, league
from gofish.bots import Bot, by_name


@dataclass(frozen=True)
class FileBot:
    """The bot in a file. It is imported at its first move, so never by the grader."""

    path: Path

    def __call__(self, view: gofish.PlayerView, rng: random.Random) -> gofish.Action:
        """Let the file's bot choose."""
        return load(self.path)(view, rng)


def find_bots(folder: Path) -> dict[str, Bot]:
    """Return a bot for each file: the `bots` that a fault's replay call needs."""
    paths = sorted(folder.resolve().glob("[!_.]*.py"))
    return {path.stem: FileBot(path) for path in paths}


@cache
def load(path: Path) -> Bot:
    """Import a file, under a name that no other module has."""
    allow_imports_from(path.parent)
    spec = importlib.util.spec_from_file_location(f"graded {path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return cast("Bot", module.bot)


def allow_imports_from(folder: Path) -> None:
    """Search the folder last, so that a pupil's `random.py` hides nothing."""
    sys.dont_write_bytecode = True
    sys.path.append(str(folder))


def try_import(path: Path, timeout: float) -> Fault | None:
    """Run a file as if that were a move, and let a tiny league catch what it does."""
    bots = {path.stem: partial(run_file, path), "/": by_name("random")}
    rules = gofish.RuleSet(num_ranks=3, hand_size=3, allow_lying=True)
    result = league(bots, games=1, rules=rules, seed=0, move_timeout=timeout)
    return result[path.stem].fault


def run_file(path: Path, view: gofish.PlayerView, _rng: random.Random) -> gofish.Action:
    """Check the file, and make any move."""
    check_file(path)
    return view.legal_actions()[0]


@cache
def check_file(path: Path) -> None:
    """Run a file once. An import would do, but a league does not time those."""
    allow_imports_from(path.parent)
    if not callable(runpy.run_path(str(path)).get("bot")):
        raise LookupError("the file has no function named bot")


def refuse(why: str, _view: gofish.PlayerView, _rng: random.Random) -> gofish.Action:
    """Forfeit for a file that cannot be imported, so that it has a row in the CSV."""
    raise ImportError(why)


def follow_parent() -> None:
    """Make a pool's worker leave Ctrl-C to the grader, and never outlive it."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def grade(
    bots: dict[str, Bot], options: argparse.Namespace, pool: ProcessPoolExecutor
) -> tuple[LeagueResult, dict[str, str]]:
    """Return the league's result, and a report on each bot that went wrong."""
    paths = [options.folder.resolve() / f"{name}.py" for name in bots]
    checks = pool.map(partial(try_import, timeout=options.import_timeout), paths)
    reports = {}
    with Progress() as bars:
        for fault in filter(None, bars.track(checks, len(paths), description="import")):
            why = f"{fault.name}.py failed to import {fault.problem.split(' ', 3)[3]}"
            bots[fault.name] = partial(refuse, why)
            reports[fault.name] = f"{why}\n{fault.traceback}".rstrip()
        bar = bars.add_task("play", total=None)
        result = league(
            bots,
            games=options.games,
            players=options.players,
            seed=options.seed,
            move_timeout=options.move_timeout,
            executor=pool,
            progress=lambda done, total: bars.update(bar, completed=done, total=total),
        )
    return result, {fault.name: str(fault) for fault in result.faults} | reports


def save_chart(result: LeagueResult, path: Path) -> None:
    """Draw each win rate with its 95% interval."""
    # Imported here, as every spawned process runs this file's imports again.
    from matplotlib.figure import Figure

    rows = sorted(result.values(), key=lambda row: row.win_rate)
    figure = Figure(figsize=(7, 1.2 + 0.22 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for height, row in enumerate(rows):
        colour = "#c1440e" if row.forfeits else "#1d6f8a"
        axes.plot([100 * end for end in row.interval], [height, height], color=colour)
        axes.plot(100 * row.win_rate, height, "o", color=colour, clip_on=False)
    labels = [
        f"{row.name} ({row.forfeits} forfeits)" if row.forfeits else row.name
        for row in rows
    ]
    axes.set_yticks(range(len(rows)), labels, parse_math=False)
    axes.set(xlim=(0, 100), ylim=(-1, len(rows)), xlabel="win rate, % (95% interval)")
    axes.grid(axis="x", color="#dddddd")
    figure.savefig(path, dpi=150)


def make_parser() -> argparse.ArgumentParser:
    """Describe the command line."""
    parser = argparse.ArgumentParser(
        description="Grade a folder of files that each define bot(view, rng).",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("folder", type=Path)
    add("--games", type=int, default=100, help="the fewest for each bot")
    add("--players", type=int, default=2, help="at each table")
    add("--seed", type=int, help="gives the same result again")
    add("--move-timeout", type=float, default=1, help="seconds for a move")
    add(
        "--import-timeout", type=float, default=3, help="seconds for a file's top level"
    )
    add("--csv", type=Path, default="grades.csv", help="where to write the standings")
    add("--chart", type=Path, default="grades.png", help="where to draw them")
    return parser


def main() -> None:
    """Grade the folder, print the faults and the table, and save the files."""
    parser = make_parser()
    options = parser.parse_args()
    bots = find_bots(options.folder)
    if len(bots) < 2:
        parser.error(f"{options.folder} must be a folder with at least two .py files")
    if not options.import_timeout > 0:
        parser.error("--import-timeout must be above 0")
    # Spawned, because the progress bar has a thread, and forks and threads do not mix.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(None, context, follow_parent) as pool:
        try:
            result, reports = grade(bots, options, pool)
        except gofish.SetupError as error:
            parser.error(str(error))
        except KeyboardInterrupt:
            sys.exit(130)
        finally:
            for worker in multiprocessing.active_children():
                worker.kill()  # Otherwise the pool would finish what it has begun.
    report = "\n\n".join([*reports.values(), str(result)])
    encoding = sys.stdout.encoding
    print(report.replace("\x1b", r"\x1b").encode(encoding, "replace").decode(encoding))
    try:
        # Excel needs a byte order mark to read accents; plain text needs none.
        text = result.to_csv()
        options.csv.write_text(text, "ascii" if text.isascii() else "utf-8-sig")
        save_chart(result, options.chart)
    except (OSError, ValueError) as error:
        parser.error(f"cannot save the results: {error}")
    print(f"\nThe standings are in {options.csv}, and the chart in {options.chart}")


if __name__ == "__main__":
    main()
