import io
import json
import sys

import pytest
from terminal_helpers import SMALL, main

import gofish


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
        assert main([*arguments.split(), "--delay=0"]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def game(folder):
    def game(state=SMALL, players="Ann Bo:memory"):
        seats = []
        for text in players.split():
            name, _, bot = text.partition(":")
            seats.append({"name": name, "bot": bot or None})
        save = {"players": seats, "game": gofish.to_dict(state)}
        (folder / "game.json").write_text(json.dumps(save, ensure_ascii=False), "utf-8")
        return "--resume game.json"

    return game
