"""Sphinx configuration."""

import inspect
from importlib.metadata import version as installed_version

from gofish import RuleSet

project = "gofish-rules"
author = "The gofish-rules developers"
copyright = f"2026, {author}"
release = installed_version(project)

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.autosummary",
    "sphinx.ext.viewcode",
    "sphinx_copybutton",
]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

html_theme = "furo"
html_title = f"{project} {release}"

# The copy button leaves out prompts and output.
copybutton_exclude = ".linenos, .gp, .go"

autosummary_generate = False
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
    if signature:
        signature = signature.replace(repr(RuleSet()), "RuleSet()")
        signature = signature.replace("= NOTHING", "= ...")
        signature = signature.replace("_model.cards.DeckSize", "RuleSet")
    return signature, returns


def add_summary(app, what, name, obj, options, lines):
    """Open the page of a module with a table of its classes and functions."""
    if what == "module" and "members" in options:
        names = [
            n
            for n in obj.__all__
            if inspect.isclass(getattr(obj, n)) or inspect.isfunction(getattr(obj, n))
        ]
        lines += ["", ".. autosummary::", "   :nosignatures:", ""]
        lines += [*(f"   {each}" for each in names), ""]


def setup(app):
    """Register the hooks."""
    app.connect("autodoc-process-docstring", add_summary)
    app.connect("autodoc-process-signature", shorten_default_rules)
