"""The library needs no extra, and a module that does says which."""

import importlib
import pkgutil
import subprocess
import sys
import tomllib

import pytest
from helpers import ROOT, load

import gofish

EXTRAS = {
    "gofish.testing": "hypothesis",
    "gofish.pydantic": "pydantic",
    "gofish.envs._observations": "gymnasium",
    "gofish.envs._wrappers": "pettingzoo",
    "gofish.envs.go_fish_v1": "pettingzoo",
    "gofish.envs.open_spiel": "open-spiel",
    "gofish.envs.solo": "gymnasium",
}

LIST_THIRD_PARTY_IMPORTS = """
import importlib, sys

before = set(sys.modules)
for name in sys.argv[1:]:
    importlib.import_module(name)
loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
# Python's own list leaves out some of its private modules.
print(*(name for name in loaded - sys.stdlib_module_names if name[0] != "_"))
"""


def test_every_other_module_loads_only_attrs_and_typing_extensions():
    modules = {m.name for m in pkgutil.walk_packages(gofish.__path__, "gofish.")}
    assert modules > set(EXTRAS)
    plain = [name for name in modules if not name.startswith(tuple(EXTRAS))]
    loaded = subprocess.check_output(
        [sys.executable, "-c", LIST_THIRD_PARTY_IMPORTS, *plain], text=True
    )
    assert set(loaded.split()) == {"gofish", "attr", "attrs", "typing_extensions"}


@pytest.mark.parametrize(
    ("module", "missing"),
    [
        ("gofish.testing", "hypothesis"),
        ("gofish.pydantic", "pydantic"),
        ("gofish.envs.go_fish_v1", "gymnasium"),
        ("gofish.envs.go_fish_v1", "numpy"),
        ("gofish.envs.go_fish_v1", "pettingzoo"),
        ("gofish.envs.open_spiel", "pyspiel"),
        ("gofish.envs.solo", "gymnasium"),
        ("gofish.envs.solo", "numpy"),
    ],
)
def test_a_module_whose_extra_is_missing_says_what_to_install(
    module, missing, monkeypatch
):
    load(module)  # So that its other dependencies load whole.
    monkeypatch.delitem(sys.modules, module)
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(ModuleNotFoundError) as caught:
        importlib.import_module(module)
    extra = EXTRAS[module]
    assert caught.value.name == missing
    assert str(caught.value).startswith(f"{module} needs {missing}, ")
    assert f'pip install "gofish-rules[{extra}]"' in str(caught.value)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    package = {"pyspiel": "open-spiel"}.get(missing, missing)
    assert any(r.startswith(package) for r in project["optional-dependencies"][extra])


@pytest.mark.parametrize("name", ["go_fish_v1", "open_spiel", "solo"])
def test_an_environment_loads_when_it_is_first_named(name, monkeypatch):
    module = load(f"gofish.envs.{name}")
    monkeypatch.delitem(vars(gofish.envs), name)
    assert getattr(gofish.envs, name) is module


def test_an_unknown_environment_is_a_missing_attribute():
    assert not hasattr(gofish.envs, "go_fish_v99")
