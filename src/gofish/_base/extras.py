"""A helpful error for a module whose optional dependencies are missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str, module: str) -> Iterator[None]:
    """Wrap the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{module} needs {error.name}, which the '{extra}' extra installs: "
            f'pip install "gofish-rules[{extra}]", or ".[{extra}]" in a checkout',
            name=error.name,
        ) from error
