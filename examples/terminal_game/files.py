"""The formats of house rules and saved games."""

import contextlib
import dataclasses
import errno
import json
import os
import shutil
import stat
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

from safe_text import as_text

import gofish
from gofish.text import Language
from gofish.themes import Theme
from terminal_game.game import Game, Player

START_OF_A_SAVE = b'{"players":[{"name":'


def read_rules(path: Path) -> gofish.RuleSet:
    """Read house rules from TOML or JSON, or take those of a saved game."""
    data = path.read_bytes()
    # Rules are ASCII, so a stray byte is either in a comment or will be refused.
    text = data.decode(json.detect_encoding(data), errors="replace")
    if path.suffix.lower() != ".json" and not text.lstrip().startswith("{"):
        return gofish.load_rules(tomllib.loads(text))
    match json.loads(text, object_pairs_hook=without_repeats):
        case {"game": {"rules": rules}} | {"rules": rules} | rules:
            return gofish.load_rules(rules)


def read_game(data: bytes) -> Game:
    """Read what `encoded` or ``gofish.dumps`` wrote."""
    save = json.loads(data, object_pairs_hook=without_repeats)
    match save:
        case {"players": list(seats), "game": state}:
            game = Game(gofish.load_game(state), [read_player(seat) for seat in seats])
        case {"type": _}:
            return Game(gofish.load_game(save), [])
        case _:
            raise ValueError('not a saved game: it needs "players" and "game"')
    size = game.state.num_players
    if len(seats) != size:
        raise ValueError(f'"players" must list {size}, one for each seat')
    game.language = Language.of(save.get("language", "en")).tag
    if save.get("theme") is not None:
        game.theme = Theme.from_dict(save["theme"])
    return game


def looks_like_a_save(path: Path) -> bool:
    """Whether a file starts as a save does. One that is damaged further on counts."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(100)
    except OSError:
        return False
    return b"".join(start.split()).startswith(START_OF_A_SAVE)


def read_player(seat: object) -> Player:
    """Read one of a save's players."""
    match seat:
        case {"name": name, "bot": bot}:
            return Player(name, bot)
    raise ValueError('each of the "players" needs a "name" and a "bot"')


def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Make a JSON object, where `json` would silently keep the last of two keys."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {key!r} is given twice")
        fields[key] = value
    return fields


def encoded(game: Game) -> bytes:
    """Return the contents of a game's save."""
    save = {
        "players": [dataclasses.asdict(player) for player in game.players],
        "game": gofish.to_dict(game.state),
        "theme": None if game.theme is None else game.theme.to_dict(),
        "language": game.language,
    }
    return json.dumps(save, indent=1, ensure_ascii=False).encode()


def replace_file(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a failure leaves the last save whole."""
    path = Path(os.path.realpath(path))  # A link to a save stays a link.
    # Renaming takes no notice of the permissions of the file that it replaces.
    if not os.access(path, os.W_OK) or not path.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "the file is read-only")
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # Some disks have no permissions.
            shutil.copymode(path, draft)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


@contextlib.contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a `ValueError` that names it."""
    name = as_text(path)
    try:
        yield
    except OSError as error:
        raise ValueError(f"{name}: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{name}: not valid JSON: {error}") from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{name}: not valid TOML: {error}") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{name}: {error}") from None
