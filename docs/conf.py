"""Sphinx configuration."""

from importlib.metadata import version as installed_version

from gofish import RuleSet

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
    if signature:
        signature = signature.replace(repr(RuleSet()), "RuleSet()")
        signature = signature.replace("_model.cards.DeckSize", "RuleSet")
    return signature, returns


def setup(app):
    """Register the hook."""
    app.connect("autodoc-process-signature", shorten_default_rules)
