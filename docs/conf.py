"""Sphinx configuration."""

import inspect
from importlib.metadata import version as installed_version

from sphinx.domains.python import PythonDomain
from sphinx.util.typing import stringify_annotation

import gofish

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


def spelt_out(union):
    """Return a union as Sphinx writes it in a signature."""
    return stringify_annotation(union, "smart")


# Move holds Action, so it comes first.
SHORT_NAMES = {
    spelt_out(gofish.events.Event): "~gofish.events.Event",
    spelt_out(gofish.Move): "~gofish.Move",
    spelt_out(gofish.Action): "~gofish.Action",
    repr(gofish.RuleSet()): "RuleSet()",
    "= NOTHING": "= ...",
}


def shorten(text):
    """Show long unions and the default rules by their names."""
    for long, short in SHORT_NAMES.items():
        text = text.replace(long, short)
    return text


def with_short_names(directive):
    """Return a directive like this one, which shortens its signature and its type."""

    class Shortened(directive):
        def run(self):
            self.arguments = [shorten(each) for each in self.arguments]
            if "type" in self.options:
                self.options["type"] = shorten(self.options["type"])
            return super().run()

    return Shortened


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
    for name in ("function", "method", "class", "property", "attribute"):
        directive = with_short_names(PythonDomain.directives[name])
        app.add_directive_to_domain("py", name, directive, override=True)
