"""One data file for each language, named by its tag.

A file has the fields of `gofish.text.Language`, and the headings that a sheet may use.
English has every key. The others are model-written, and no native speaker has reviewed
them yet.
"""

import tomllib
from functools import lru_cache
from importlib.resources import files
from typing import Any

_FIRST = ["en", "fr", "de", "es"]
_FOUND = [f.name[:-5] for f in files(__name__).iterdir() if f.name.endswith(".toml")]

LANGUAGES: tuple[str, ...] = tuple(dict.fromkeys([*_FIRST, *sorted(_FOUND)]))
"""The tags of the languages that come with the library."""


@lru_cache(maxsize=len(LANGUAGES))
def language_data(tag: str) -> dict[str, Any]:
    """Return what a language's file holds. It is shared, so only read it."""
    text = (files(__name__) / f"{tag}.toml").read_text("utf-8")
    return {"headings": {}} | tomllib.loads(text)
