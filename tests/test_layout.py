"""What the package as a whole promises: lazy modules, public names, bounded caches."""

import ast
import gc
import pkgutil
import subprocess
import sys
from dataclasses import fields
from functools import lru_cache

import pytest
from helpers import ROOT, load

import gofish
from gofish._base.mappings import LIMIT, Memo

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


def test_a_memo_never_outgrows_its_limit():
    squares = Memo(lambda number: number**2)
    assert all(squares[number] == number**2 for number in range(3 * LIMIT))
    assert len(squares) <= LIMIT


def test_no_cache_is_unbounded():
    for module in pkgutil.walk_packages(gofish.__path__, "gofish."):
        load(module.name)
    caches = [
        each
        for each in gc.get_objects()
        if type(each) is type(lru_cache(abs)) and each.__module__.startswith("gofish")
    ]
    assert caches
    assert [c for c in caches if c.cache_parameters()["maxsize"] is None] == []


def test_the_engine_refuses_a_move_and_reads_a_card_without_loading_any_words():
    code = """
import contextlib, sys, gofish
before = set(sys.modules)
with contextlib.suppress(gofish.IllegalActionError):
    gofish.new_game(2).apply(gofish.Ask(0, gofish.Card.parse("ace of clubs").rank))
print(*set(sys.modules) - before)
"""
    assert not subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_a_public_packages_private_modules_are_its_own():
    for path in (ROOT / "src/gofish").rglob("*.py"):
        home = path.relative_to(ROOT / "src/gofish").parts[0]
        for node in ast.walk(ast.parse(path.read_bytes())):
            match isinstance(node, ast.ImportFrom) and node.module.split("."):
                case ["gofish", package, module, *_] if module[0] == "_":
                    assert package == home, f"{path} imports {node.module}"


def test_the_design_picture_names_every_package_and_module():
    picture = (ROOT / "docs/images/modules.svg").read_text(encoding="utf-8")
    for path in (ROOT / "src/gofish").iterdir():
        if path.suffix in ("", ".py") and not path.name.startswith(("__", ".")):
            assert f">{path.stem}<" in picture


def test_the_rules_page_has_a_row_for_every_rule():
    page = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert not [f for f in fields(gofish.RuleSet) if f"| `{f.name}` |" not in page]
