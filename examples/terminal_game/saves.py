"""Where a game is saved. No file is ever replaced unless it holds this game."""

import contextlib
import itertools
import os
from pathlib import Path

from terminal_game.files import blaming, write_save
from terminal_game.game import Game


class Saves:
    """The files of one game: its save, and a spare copy of the moves since."""

    def __init__(self, path: Path | None = None, *, resumed: bool = False) -> None:
        self.path = path
        self.own = {path} if path and resumed else set()
        self.spare: Path | None = None
        self.unsaved = False

    def changed(self, game: Game) -> None:
        """Note a move. The spare copy outlasts a process that gets no warning."""
        self.unsaved = True
        with contextlib.suppress(ValueError):  # `save` is what reports trouble.
            self.spare = self._write(game, self.spare)

    def save(self, game: Game, path: Path | None = None) -> Path:
        """Save the game, and return where. A new path is for later saves too.

        :raises ValueError: with the file and the cause, if that fails.
        """
        for own in self.own:
            if path and os.path.realpath(path) == os.path.realpath(own):
                path = own
        self.path = self._write(game, path or self.path or self.spare)
        if self.spare == self.path:
            self.spare = None
        self.forget()
        return self.path

    def forget(self) -> None:
        """Drop the spare copy, once the game is saved or over."""
        if self.spare is not None:
            with contextlib.suppress(OSError):
                self.spare.unlink()
            self.own.discard(self.spare)
        self.spare, self.unsaved = None, False

    def _write(self, game: Game, path: Path | None) -> Path:
        with blaming(path or Path()):
            path = path or unused_path()
        with blaming(path):
            is_new = path not in self.own
            if is_new:
                path.touch(0o600, exist_ok=False)  # Now no other game can take it.
            try:
                write_save(path, game.state, game.players, game.theme, game.language)
            except BaseException:
                if is_new:
                    path.unlink()
                raise
        self.own.add(path)
        return path


def unused_path() -> Path:
    """Return a name for a new game's save that is no other game's."""
    paths = (Path(f"gofish-{number}.json") for number in itertools.count(1))
    return next(path for path in paths if not (path.exists() or path.is_symlink()))


def check_new(path: Path) -> None:
    """Refuse a place to save now, and not after an hour of play."""
    with blaming(path):
        is_taken, has_folder = path.exists(), path.parent.is_dir()
    if is_taken:
        raise ValueError(f"{path} exists: --resume it, or choose another name")
    if not has_folder:
        raise ValueError(f"there is no folder {path.parent} to save in")
    with blaming(path):
        path.touch(exist_ok=False)
        path.unlink()
