"""The formats of house rules and saved games."""

import codecs
import contextlib
import dataclasses
import errno
import json
import os
import shutil
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path

import gofish
from gofish.text import Language
from gofish.themes import Theme
from terminal_game.game import Game, Player


def read_rules(path: Path) -> gofish.RuleSet:
    """Read house rules from TOML or JSON, or take those of a saved game."""
    data = path.read_bytes()
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Rules are ASCII, so a stray byte is either in a comment or will be refused.
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    if path.suffix.lower() != ".json" and not text.lstrip().startswith("{"):
        return gofish.load_rules(tomllib.loads(text))
    match json.loads(text, object_pairs_hook=without_repeats):
        case {"game": {"rules": rules}} | {"rules": rules} | rules:
            return gofish.load_rules(rules)


def read_game(path: Path) -> Game:
    """Read what `write_save` or ``gofish.dumps`` wrote."""
    save = json.loads(path.read_bytes(), object_pairs_hook=without_repeats)
    match save:
        case {"players": list(seats), "game": state}:
            game = Game(gofish.load_game(state), [*map(read_player, seats)])
        case {"type": _}:
            return Game(gofish.load_game(save), [])
        case _:
            raise ValueError('not a saved game: it needs "players" and "game"')
    if len(seats) != (size := game.state.num_players):
        raise ValueError(f'"players" must list {size}, one for each seat')
    game.language = Language.of(save.get("language", "en")).tag
    if save.get("theme") is not None:
        game.theme = Theme.from_dict(save["theme"])
    return game


def read_save(path: Path) -> tuple[gofish.GameState, list[Player]]:
    """Return the state and the players of a save, for another program."""
    game = read_game(path)
    return game.state, game.players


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


def write_save(
    path: Path,
    state: gofish.GameState,
    players: list[Player],
    theme: Theme | None = None,
    language: str = "en",
) -> None:
    """Replace the file in one step, so that a failure leaves the last save whole."""
    seats = [dataclasses.asdict(player) for player in players]
    save: dict[str, object] = {"players": seats, "game": gofish.to_dict(state)}
    save |= {"theme": theme.to_dict()} if theme else {}
    save |= {"language": language} if language != "en" else {}

    path = Path(os.path.realpath(path))  # A link to a save stays a link.
    # Renaming takes no notice of the permissions of the file that it replaces.
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, "the file is read-only")
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".tmp")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            json.dump(save, file, indent=1, ensure_ascii=False)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # It may be new, or on a disk with no modes.
            shutil.copymode(path, draft)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


@contextlib.contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a `ValueError` that names it."""
    try:
        yield
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{path}: not valid JSON: {error}") from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path}: not valid TOML: {error}") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path}: {error}") from None
