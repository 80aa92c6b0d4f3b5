"""Where a game is saved. No file is ever replaced unless it holds this game."""

import contextlib
import itertools
import os
import shutil
import sys
from pathlib import Path

from safe_text import as_command, as_text

from terminal_game.files import blaming, encoded, looks_like_a_save, replace_file
from terminal_game.game import Game

SCRIPT = Path(__file__).resolve().parent.parent / "terminal.py"


class Saves:
    """The files of one game: its save, and a spare copy of the moves since.

    :param holding: what the file holds, if the game was resumed from it.
    """

    def __init__(self, path: Path | None = None, holding: bytes | None = None) -> None:
        self.path = path
        self.spare: Path | None = None
        self.unsaved = False
        self.latest: Path | None = None
        """The file that holds the game as it stands, if there is one."""
        self.contents: dict[str, bytes] = {}
        """What this game last read or wrote in each of its files, by real path."""
        if path is not None and holding is not None:
            self.latest = path
            self.contents[os.path.realpath(path)] = holding

    def changed(self, game: Game) -> None:
        """Note a move. The spare copy outlasts a process that gets no warning."""
        self.unsaved = True
        self.latest = None
        with contextlib.suppress(ValueError):  # `save` is what reports trouble.
            self.spare = self._write(game, self._own_spare())
            self.latest = self.spare

    def save(self, game: Game, path: Path | None = None) -> None:
        """Save the game. A new path is for later saves too.

        :raises ValueError: with the file and the cause, if that fails.
        """
        self.path = self._write(game, path or self.path or self._own_spare())
        if self.spare and os.path.realpath(self.spare) == os.path.realpath(self.path):
            self.spare = None
        self.forget()
        self.latest = self.path

    def forget(self) -> None:
        """Drop the spare copy, once the game is saved or over."""
        if spare := self._own_spare():
            with contextlib.suppress(OSError):
                spare.unlink()
        self.spare = None
        self.latest = None
        self.unsaved = False

    def _own_spare(self) -> Path | None:
        """Return the spare copy, unless another game has taken it over."""
        return self.spare if self.spare and self._is_ours(self.spare) else None

    def _is_ours(self, path: Path) -> bool:
        """Whether a file is just as this game left it. Another may have used it."""
        try:
            expected = self.contents.get(os.path.realpath(path))
            return expected is not None and path.read_bytes() == expected
        except OSError:
            return False

    def _write(self, game: Game, path: Path | None) -> Path:
        if path is None:
            with blaming(Path()):
                path = unused_path()
        with blaming(path):
            data = encoded(game)
            is_new = not self._is_ours(path)
            if is_new:
                path.touch(0o600, exist_ok=False)  # Now no other game can take it.
            try:
                replace_file(path, data)
            except BaseException:
                if is_new:
                    path.unlink()
                raise
            self.contents[os.path.realpath(path)] = data
        return path


def unused_path() -> Path:
    """Return a name for a new game's save that is no other game's."""
    paths = (Path(f"gofish-{number}.json") for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def check_new(path: Path) -> None:
    """Refuse a place to save now, and not after an hour of play."""
    with blaming(path):
        if path.exists():
            raise ValueError("this file exists: --resume it, or choose another name")
        if not path.parent.is_dir():
            raise ValueError(f"there is no folder {as_text(path.parent)} to save in")
        path.touch(exist_ok=False)
        path.unlink()


def newest_save(folder: Path) -> Path:
    """Return the game that was saved last in a folder, whatever its name."""
    with blaming(folder.absolute()):
        saves = [path for path in folder.iterdir() if looks_like_a_save(path)]
        if not saves:
            raise ValueError("this folder has no saved game: give --resume a file")
        return max(saves, key=lambda path: path.stat().st_mtime_ns)


def command_to_resume(path: Path) -> str:
    """Return all that must be typed, in this folder, to carry on with a save."""
    python = sys.executable
    if shutil.which(Path(python).name) == python:
        python = Path(python).name
    script = SCRIPT
    if script.is_relative_to(Path.cwd()):
        script = script.relative_to(Path.cwd())
    if str(path).startswith("-"):  # It would be taken for a flag.
        path = path.absolute()
    return as_command(python, str(script), "--resume", str(path))
