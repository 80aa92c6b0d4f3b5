"""Fields that only some rules use stay out of sight in every other game."""

from collections.abc import Iterator

import attrs

OPTIONAL = {"optional": True}
"""The metadata of a field that reprs and JSON leave out while it has its default."""


def fields_in_use(value: attrs.AttrsInstance) -> Iterator[tuple[str, object]]:
    """Yield the name and value of each field that is worth showing."""
    for field in attrs.fields(type(value)):
        item = getattr(value, field.name)
        if not (field.metadata.get("optional") and item == field.default):
            yield field.name, item


def repr_of_fields_in_use(value: attrs.AttrsInstance) -> str:
    """Return what attrs would, for the fields in use."""
    parts = (f"{name}={item!r}" for name, item in fields_in_use(value))
    return f"{type(value).__name__}({', '.join(parts)})"
