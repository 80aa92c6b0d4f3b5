"""What the package as a whole promises: lazy modules, public names, bounded caches."""

import subprocess
import sys
from dataclasses import fields

import pytest
from helpers import ROOT

import gofish
from gofish._base.memo import LIMIT, Memo

LAZY = ["arena", "bots", "envs", "knowledge", "svg", "text", "themes"]


def test_public_modules_load_only_when_first_named():
    code = f"""
import sys, gofish
gofish.new_game(2).legal_actions()
assert not [name for name in {LAZY} if "gofish." + name in sys.modules]
print(*(getattr(gofish, name).__name__ for name in {LAZY}))
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.split() == [f"gofish.{name}" for name in LAZY]


def test_a_name_that_is_no_module_is_an_attribute_error():
    with pytest.raises(AttributeError, match="'gofish' has no attribute 'bot'"):
        _ = gofish.bot


@pytest.mark.parametrize("name", ["", "events", *LAZY])
def test_public_classes_report_a_public_module(name):
    module = gofish.__getattr__(name) if name in LAZY else getattr(gofish, name, gofish)
    values = [getattr(module, public) for public in getattr(module, "__all__", ())]
    assert not [v for v in values if isinstance(v, type) and "._" in v.__module__]


def test_a_memo_never_outgrows_its_limit():
    squares = Memo(lambda number: number**2)
    assert all(squares[number] == number**2 for number in range(3 * LIMIT))
    assert len(squares) <= LIMIT


def test_no_cache_is_unbounded():
    for path in (ROOT / "src").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert "@cache\n" not in source, path
        assert "maxsize=None" not in source, path


def test_the_design_picture_names_every_package_and_module():
    picture = (ROOT / "docs/images/modules.svg").read_text(encoding="utf-8")
    for path in (ROOT / "src/gofish").iterdir():
        if path.suffix in ("", ".py") and not path.name.startswith(("__", ".")):
            assert f">{path.stem}<" in picture


def test_the_rules_page_has_a_row_for_every_rule():
    page = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert not [f for f in fields(gofish.RuleSet) if f"| `{f.name}` |" not in page]
