"""Themes that earlier releases stored still load, whole."""

import json
from pathlib import Path

import pytest

from gofish import Card, Rank
from gofish.themes import Theme

HERE = Path(__file__).parent
THEMES = json.loads((HERE / "v0_3_0" / "themes.json").read_bytes())
SHEETS = json.loads((HERE / "v0_2_0" / "sheets.json").read_bytes())


def as_lists(values):
    return [list(value) if isinstance(value, tuple) else value for value in values]


@pytest.mark.parametrize(
    "stored",
    [list(THEMES.values()), [sheet["theme"] for sheet in SHEETS]],
    ids=["0.3.0", "0.2.0"],
)
def test_a_stored_theme_keeps_every_word_and_picture(stored):
    for data in stored:
        theme = Theme.from_dict(data)
        for name in "families", "members", "plurals", "pictures":
            assert as_lists(getattr(theme, name)) == data.get(name, [])
        assert theme.is_matching == data.get("is_matching", False)
        assert Theme.from_dict(theme.to_dict()) == theme


@pytest.mark.parametrize(
    ("name", "item", "word", "plural", "picture"),
    [
        ("animals", Rank.TWO, "mouse", "mice", "🐁"),
        ("familles", Card.parse("AD"), "la poire", None, "🍐"),
        ("german", Card.parse("2D"), "cat", None, None),
        ("times_tables", Card.parse("AD"), "12", None, None),
        ("verbs", Card.parse("AH"), "gone", None, None),
        ("images", Card.parse("AD"), "images/cat.png", None, "images/cat.png"),
        ("extras", Rank.ACE, "Bun", "Buns", "🍞"),
        ("extras", Card.parse("2D"), "Miss", "Misses", None),
    ],
)
def test_a_stored_theme_names_the_same_cards(name, item, word, plural, picture):
    theme = Theme.from_dict(THEMES[name])
    found = theme.name(item), theme.plural(item), theme.picture(item)
    assert found == (word, plural, picture)
