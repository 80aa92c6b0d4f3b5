"""Random streams. Nothing in the library uses Python's global generator."""

import random

from gofish._base.errors import SetupError, quote
from gofish._base.numbers import check_int


def random_stream(purpose: str, seed: int | None) -> random.Random:
    """Return a generator that shares no numbers with one made for another purpose."""
    if seed is None:
        return random.SystemRandom()
    return random.Random(f"{purpose} {check_int('seed', seed):x}")


def check_rng(rng: object) -> None:
    """Raise :class:`SetupError` unless this is a random generator."""
    if not isinstance(rng, random.Random):
        raise SetupError(f"rng must be a random.Random, not {quote(rng)}")
