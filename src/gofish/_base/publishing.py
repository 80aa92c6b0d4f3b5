"""Lets reprs, tracebacks and pickles name a class as users import it."""

from typing import Any

HOMES: dict[type, str] = {}
"""Where each published class is defined, for tools that read its source."""


def publish(namespace: dict[str, Any]) -> None:
    """Give the classes in a module's ``__all__`` that module's name."""
    for name in namespace["__all__"]:
        value = namespace[name]
        if isinstance(value, type) and "._" in value.__module__:
            HOMES[value] = value.__module__
            value.__module__ = namespace["__name__"]
