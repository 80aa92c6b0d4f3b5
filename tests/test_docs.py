"""Every example in the README, the manual and the docstrings runs."""

import doctest
import pkgutil

import pytest
from helpers import ROOT, load, need_pettingzoo
from sybil import Sybil
from sybil.parsers.myst import PythonCodeBlockParser

import gofish

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [
    "gofish",
    *(m.name for m in pkgutil.walk_packages(gofish.__path__, "gofish.")),
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_on_a_page_run(page, tmp_path, monkeypatch):
    if page.stem == "pettingzoo":
        need_pettingzoo()
    monkeypatch.chdir(tmp_path)
    document = Sybil([PythonCodeBlockParser(doctest_optionflags=FLAGS)]).parse(page)
    document.namespace["__name__"] = "example"
    for example in document.examples():
        example.evaluate()


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_docstrings_run(name):
    module = load(name)
    # An example in the reference must run when pasted, so it starts with no names.
    assert not doctest.testmod(module, globs={}, optionflags=FLAGS).failed
