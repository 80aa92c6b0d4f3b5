import io
import sys

import pytest
from terminal_helpers import SMALL, terminal


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    return tmp_path


@pytest.fixture
def run(monkeypatch, capsys):
    def run(arguments, *lines, status=0):
        typed = "".join(f"{line}\n" for line in lines)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        assert terminal["main"]([*arguments.split(), "--delay=0"]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def game(folder):
    def game(state=SMALL, players="Ann Bo:memory"):
        seats = [terminal["Player"].parse(text) for text in players.split()]
        terminal["write_save"](folder / "game.json", state, seats)
        return "--resume game.json"

    return game
