"""Sphinx configuration."""

import importlib
import pkgutil
from importlib.metadata import version as installed_version

from sphinx.pycode import ModuleAnalyzer

import gofish
from gofish import RuleSet
from gofish._base.publishing import HOMES

project = "gofish-rules"
author = "The gofish-rules developers"
copyright = f"2026, {author}"
release = installed_version(project)

extensions = ["myst_parser", "sphinx.ext.autodoc"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

html_theme = "furo"
html_title = f"{project} {release}"

autodoc_member_order = "bysource"
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 80

# The build is offline, so other projects' names have no page to link to.
nitpick_ignore_regex = [
    ("py:.*", r"(collections|concurrent|dataclasses|enum|random|types|typing)\..*"),
    ("py:.*", r"(gymnasium|hypothesis|numpy|open_spiel|pettingzoo|pyspiel)\..*"),
]


def shorten_default_rules(app, what, name, obj, options, signature, returns):
    """Show a default rule set as `RuleSet()`, not field by field."""
    return signature and signature.replace(repr(RuleSet()), "RuleSet()"), returns


def find_field_docstrings():
    """Show autodoc the private modules in which public classes are defined."""
    for module in pkgutil.iter_modules(gofish.__path__, "gofish."):
        importlib.import_module(module.name)
    for kind, home in HOMES.items():
        public, private = map(ModuleAnalyzer.for_module, (kind.__module__, home))
        public.find_attr_docs().update(private.find_attr_docs())
        public.tagorder.update(private.tagorder)


def setup(app):
    """Register the hook."""
    find_field_docstrings()
    app.connect("autodoc-process-signature", shorten_default_rules)
