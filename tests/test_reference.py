"""The API reference has every public name, once, and nothing else."""

import inspect
import pkgutil
import re
from collections import defaultdict

import pytest
from helpers import ROOT, load

import gofish

PUBLIC_MODULES = [
    "gofish",
    *(
        module.name
        for module in pkgutil.walk_packages(gofish.__path__, "gofish.")
        if "._" not in module.name
    ),
]

# An unindented directive that describes an object, with the options under it.
DIRECTIVE = re.compile(
    r"^\.\. (?:auto|py:|current)?(?P<kind>module|class|exception|function|data|type):: "
    r"(?P<name>[\w.]+).*\n(?P<options>(?: +:.*\n)*)",
    re.MULTILINE,
)


def public_names(module_name):
    """Return a module's `__all__`, without the submodules, which have pages too."""
    names = load(module_name).__all__
    return [name for name in names if f"{module_name}.{name}" not in PUBLIC_MODULES]


def members(module_name, options):
    """Return the names that an `automodule` with these options describes."""
    lists = {
        option: names.replace(",", " ").split()
        for option, names in re.findall(r":([\w-]+):(.*)", options)
    }
    if "members" not in lists:
        return []
    names = lists["members"] or public_names(module_name)
    return [name for name in names if name not in lists.get("exclude-members", [])]


@pytest.fixture(scope="module")
def reference():
    """Map each module in the reference to the names described under it."""
    described = defaultdict(list)
    for page in (ROOT / "docs" / "api").glob("*.rst"):
        for kind, name, options in DIRECTIVE.findall(page.read_text("utf-8")):
            if kind == "module":
                module = name
                described[module] += members(module, options)
            else:
                described[module].append(name)
    return described


def test_the_reference_has_no_private_module(reference):
    assert set(reference) <= set(PUBLIC_MODULES)


@pytest.mark.parametrize("module", PUBLIC_MODULES)
def test_the_reference_describes_exactly_the_names_in_dunder_all(reference, module):
    assert sorted(reference.get(module, [])) == sorted(public_names(module))


@pytest.mark.parametrize("module", PUBLIC_MODULES)
def test_every_public_class_and_function_has_a_docstring(module):
    # Without one, `automodule` would silently leave it out.
    namespace = vars(load(module))
    for name in public_names(module):
        value = namespace[name]
        if inspect.isclass(value) or inspect.isfunction(value):
            assert value.__doc__, name


@pytest.mark.parametrize(
    "page", ["games", "views", "moves", "rules", "cards", "json", "errors"]
)
def test_a_summary_table_lists_what_its_page_describes(page):
    text = (ROOT / f"docs/api/{page}.rst").read_text("utf-8")
    summary = re.search(r":nosignatures:\n\n((?: +\w+\n)+)", text)[1].split()
    assert summary == re.findall(r"^\.\. auto\w+:: (\w+)", text, re.MULTILINE)
