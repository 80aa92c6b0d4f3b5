"""A folder of pupils' files as bots, for grade_bots.py.

A file may do anything when it is run, such as hang or exit. So the grader never imports
one. A league with a time limit does, in its child process.
"""

import importlib.util
import random
import sys
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from types import ModuleType

from safe_text import as_text

import gofish
from gofish.arena import Fault, league
from gofish.bots import Bot, by_name

__tracebackhide__ = True  # A pupil's traceback then starts in their own file.


@dataclass(frozen=True)
class FileBot:
    """The bot in a file, which is imported at its first move."""

    path: Path

    def __call__(self, view: gofish.PlayerView, rng: random.Random) -> gofish.Action:
        """Let the file's bot choose."""
        return load(self.path)(view, rng)


def find_bots(folder: Path) -> dict[str, FileBot]:
    """Return each pupil's bot by their name."""
    paths = sorted(folder.resolve().glob("[!_.]*.py"))
    return {as_text(path.stem): FileBot(path) for path in paths}


@cache
def load(path: Path) -> Bot:
    """Import a file. A league does not charge a move for that."""
    spec = importlib.util.spec_from_file_location(module_name(path), path)
    assert spec is not None
    assert spec.loader is not None
    module = importlib.util.module_from_spec(spec)
    make_room_for(module, path)
    spec.loader.exec_module(module)
    bot: Bot = module.bot
    return bot


def module_name(path: Path) -> str:
    """Return a name that no other module has."""
    return f"graded {path.stem}"


def make_room_for(module: ModuleType, path: Path) -> None:
    """Let a file import from its folder, but last, so a `random.py` hides nothing."""
    sys.modules[module.__name__] = module
    sys.path.append(str(path.parent))
    sys.dont_write_bytecode = True


def import_fault(bot: FileBot, timeout: float) -> Fault | None:
    """Run a file as if that were a move, and let a tiny league catch what it does."""
    bots = {"pupil": partial(run_then_move, bot.path), "random": by_name("random")}
    # Each seat has an ace and there is no pond, so seat 0 moves once and the game ends.
    rules = gofish.RuleSet(num_ranks=1, num_suits=2, book_size=2, hand_size=1)
    result = league(bots, games=2, rules=rules, move_timeout=timeout)
    return result["pupil"].fault


def run_then_move(
    path: Path, view: gofish.PlayerView, _rng: random.Random
) -> gofish.Action:
    """Run a file, and make any move. An import would do, but it would not be timed."""
    module = ModuleType(module_name(path))
    module.__file__ = str(path)
    make_room_for(module, path)
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    if not callable(getattr(module, "bot", None)):
        raise LookupError("the file has no function named bot")
    return view.legal_actions()[0]
