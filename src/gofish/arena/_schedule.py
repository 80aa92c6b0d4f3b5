"""Who plays whom in a league.

The bots stand in a ring, in an order drawn by lot. A round is one deal and one pattern
of places in the ring, such as (0, 3, 4). Turning the pattern a step at a time gives as
many tables as there are bots, at which every bot holds every hand of the deal once.
That works for any number of bots and any size of table, and nobody sits out.

Two bots meet as often as the distance between them occurs in the patterns, so each
pattern is made from the distances that have been used least.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from gofish._base.checks import random_stream
from gofish.arena._game import Game

_PATTERNS_TRIED = 8


def schedule(names: Iterable[str], players: int, games: int, seed: int) -> list[Game]:
    """Return the games, round by round, that give each bot at least so many."""
    rng = random_stream("league", seed)
    ring = sorted(sorted(names), key=lambda _: rng.random())
    size = len(ring)
    rounds = -(-games // players)
    if players == 2 and games >= size - 1:
        rounds += -rounds % (size - 1)  # So that all pairs meet equally often.
    distances = _Distances(size)
    fixtures = []
    for _ in range(rounds):
        pattern = distances.next_pattern(players, rng)
        deal_seed, play_seed = rng.getrandbits(64), rng.getrandbits(64)
        for turn in range(size):
            seating = tuple(ring[(turn + place) % size] for place in pattern)
            fixtures.append(Game(seating, deal_seed, play_seed))
    return fixtures


class _Distances:
    """How often bots at each distance round the ring have met, and sat in a row."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._met: Counter[int] = Counter()
        self._followed: Counter[int] = Counter()

    def next_pattern(self, players: int, rng: Random) -> list[int]:
        """Choose a pattern, and count it as played."""
        tries = _PATTERNS_TRIED if players > 2 else 1
        pattern = min((self._grow(players, rng) for _ in range(tries)), key=self._cost)
        self._met.update(self._meetings(pattern))
        self._followed.update(self._steps(pattern))
        return pattern

    def _grow(self, players: int, rng: Random) -> list[int]:
        """Fill each seat in turn with the place that leaves the counts most even."""
        pattern, free = [0], list(range(1, self._size))
        while len(pattern) < players:
            place = min(free, key=lambda p: (self._cost([*pattern, p]), rng.random()))
            pattern.append(place)
            free.remove(place)
        return pattern

    def _cost(self, pattern: list[int]) -> tuple[int, int]:
        return (
            _growth(self._met, self._meetings(pattern)),
            _growth(self._followed, self._steps(pattern)),
        )

    def _meetings(self, pattern: list[int]) -> Iterator[int]:
        return ((a - b) % self._size for a in pattern for b in pattern if a != b)

    def _steps(self, pattern: list[int]) -> Iterator[int]:
        """Yield the distance to each seat from the one before it."""
        for seat, place in enumerate(pattern):
            yield (place - pattern[seat - 1]) % self._size


def _growth(counts: Counter[int], more: Iterable[int]) -> int:
    """Return what these would add to the sum of the squares of the counts."""
    return sum(n * (2 * counts[key] + n) for key, n in Counter(more).items())
