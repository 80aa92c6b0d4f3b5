"""A collection of lines, each with the move that it means. They are model-written."""

import json
from pathlib import Path

import pytest

import gofish
from gofish.text import LANGUAGES, parse_action
from gofish.themes import Theme

TABLES = json.loads(Path(__file__).with_name("typed_lines.json").read_bytes())


def view_at(table):
    game = table["game"]
    rules = gofish.load_rules(game["rules"])
    state = gofish.GameState.from_hands(
        game["hands"], game["pond"], rules=rules, dealer=game["dealer"]
    )
    for action in game["actions"]:
        state = state.apply(gofish.load_action(action))
    return state.view(table["seat"])


@pytest.mark.parametrize("language", LANGUAGES[:4])
def test_a_typed_line_means_its_move(language):
    tables = [table for table in TABLES if table["language"] == language]
    assert tables
    for table in tables:
        view = view_at(table)
        theme = Theme.from_dict(table["theme"]) if "theme" in table else None
        for line, expected in table["lines"].items():
            move = parse_action(
                line, view, table["names"], theme=theme, language=language
            )
            parts = [part for part in gofish.to_dict(move).values() if part is not None]
            assert parts == expected, line
