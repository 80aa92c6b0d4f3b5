"""How the examples that take a while save their files, without losing an old one."""

import argparse
import io
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # It is slow to import, and a child process draws nothing.
    from matplotlib.figure import Figure


def add_replace_flag(parser: argparse.ArgumentParser) -> None:
    """Add the flag without which no file is written over."""
    parser.add_argument("--replace", action="store_true", help="write over old files")


def check_free(parser: argparse.ArgumentParser, path: Path, *, replace: bool) -> None:
    """Exit now, and not after all the work, if a file is not to be written."""
    if not path.parent.is_dir():
        parser.error(f"cannot write {path}: there is no folder {path.parent}")
    if path.exists() and not replace:
        parser.error(f"{path} exists: choose another name, or add --replace")


def save(path: Path, data: bytes, *, replace: bool) -> None:
    """Write a file. One may have appeared since the check, so this refuses too."""
    with path.open("wb" if replace else "xb") as file:
        file.write(data)


def save_chart(path: Path, figure: "Figure", *, replace: bool) -> None:
    """Write a chart, in the format that the file's name ends with."""
    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix.removeprefix(".") or "png", dpi=150)
    save(path, picture.getvalue(), replace=replace)
