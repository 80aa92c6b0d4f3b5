"""Who sits where in each game. Every game has its own deal.

The bots stand in a ring, in an order drawn by lot. A *pattern* has a place in the ring
for each seat. A round turns one pattern all the way round the ring. With the ring
A B C D, the pattern (0, 1, 3) seats ABD, BCA, CDB and DAC. So in each round, every bot
has every seat once.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeAlias

from typing_extensions import override

from gofish._base.checks import random_stream, shuffled
from gofish.arena._fixtures import SEED_BITS, Fixture

_Pattern: TypeAlias = tuple[int, ...]

_PATTERNS_TRIED = 8


def league_games(size: int, players: int, games_each: int) -> int:
    """Return how many games, in whole rounds, give each of `size` bots so many."""
    rounds = _divided_up(games_each, players)
    rivals = size - 1
    if players == 2 and games_each >= rivals:  # All pairs can meet equally often.
        rounds = _divided_up(rounds, rivals) * rivals
    return rounds * size


def _divided_up(number: int, divisor: int) -> int:
    return (number + divisor - 1) // divisor


def schedule(names: Iterable[str], players: int, seed: int) -> Iterator[Fixture]:
    """Yield games for ever, round by round."""
    rng = random_stream("contest", seed)
    ring = shuffled(sorted(names), rng)
    size = len(ring)
    patterns: Iterator[_Pattern]
    if players == size:
        patterns = _every_order(size, rng)
    else:
        patterns = _EvenPatterns(size, players, rng)
    while True:
        pattern = next(patterns)
        for turn in range(size):
            seating = tuple(ring[(place + turn) % size] for place in pattern)
            deal_seed = rng.getrandbits(SEED_BITS)
            play_seed = rng.getrandbits(SEED_BITS)
            yield Fixture(seating, deal_seed, play_seed)


def _every_order(size: int, rng: Random) -> Iterator[_Pattern]:
    """Yield patterns that seat all the bots in every order once, and then again."""
    used: set[_Pattern] = set()
    while True:
        pattern = (0, *shuffled(range(1, size), rng))
        if pattern not in used:
            used.add(pattern)
            yield pattern
        if len(used) == math.factorial(size - 1):
            used.clear()


class _EvenPatterns(Iterator[_Pattern]):
    """Patterns for tables that seat only some of the bots.

    Two bots meet as often as the distance between them occurs in the patterns. So each
    pattern is made from the distances that have been used least.
    """

    def __init__(self, size: int, players: int, rng: Random) -> None:
        self._size = size
        self._players = players
        self._rng = rng
        self._met: Counter[int] = Counter()
        """How often bots that stand so far apart have shared a table."""
        self._followed: Counter[int] = Counter()
        """How often one of them has sat just after the other."""

    @override
    def __next__(self) -> _Pattern:
        tries = _PATTERNS_TRIED if self._players > 2 else 1
        pattern = min((self._grow() for _ in range(tries)), key=self._unevenness)
        self._met.update(self._meetings(pattern))
        self._followed.update(self._steps(pattern))
        return pattern

    def _grow(self) -> _Pattern:
        """Fill each seat in turn with the place that leaves the counts most even."""
        pattern: _Pattern = (0,)
        while len(pattern) < self._players:
            free = [place for place in range(self._size) if place not in pattern]
            longer = [(*pattern, place) for place in shuffled(free, self._rng)]
            pattern = min(longer, key=self._unevenness)
        return pattern

    def _unevenness(self, pattern: _Pattern) -> tuple[int, int]:
        """Return a pattern's cost. Even meetings matter more than even neighbours."""
        return (
            _growth(self._met, self._meetings(pattern)),
            _growth(self._followed, self._steps(pattern)),
        )

    def _meetings(self, pattern: _Pattern) -> list[int]:
        """Return the distance from each place to each other one."""
        return [(a - b) % self._size for a in pattern for b in pattern if a != b]

    def _steps(self, pattern: _Pattern) -> list[int]:
        """Return the distance to each seat's place from that of the seat before."""
        return [
            (place - pattern[seat - 1]) % self._size
            for seat, place in enumerate(pattern)
        ]


def _growth(counts: Counter[int], distances: Iterable[int]) -> int:
    """Return what some distances would add to the sum of the squares of the counts."""
    return sum(
        (counts[distance] + more) ** 2 - counts[distance] ** 2
        for distance, more in Counter(distances).items()
    )
