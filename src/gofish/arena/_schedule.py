"""Who plays whom, and with which cards.

A league's bots stand in a ring, in an order drawn by lot. A round is one deal and one
pattern of places in the ring, such as (0, 3, 4). Turning the pattern a step at a time
gives as many tables as there are bots, at which every bot holds every hand of the deal
once. That works for any number of bots and any size of table, and nobody sits out.

Two bots meet as often as the distance between them occurs in the patterns, so each
pattern is made from the distances that have been used least.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from gofish._base.checks import random_stream
from gofish.arena._fixture import Fixture

_PATTERNS_TRIED = 8


def rotations(names: tuple[str, ...], games: int, seed: int) -> Iterator[Fixture]:
    """Yield a tournament's games. Each deal is played from every seat."""
    for first in range(0, games, len(names)):
        seeds = random_stream(f"game {first}", seed)
        deal_seed = seeds.getrandbits(64)
        for turn in range(min(len(names), games - first)):
            yield Fixture(names[turn:] + names[:turn], deal_seed, seeds.getrandbits(64))


def schedule(bots: Iterable[str], players: int, games: int, seed: int) -> list[Fixture]:
    """Return a league's games, round by round, that give each bot at least so many."""
    rng = random_stream("league", seed)
    ring = sorted(sorted(bots), key=lambda _: rng.random())
    size = len(ring)
    rounds = -(-games // players)
    if players == 2 and games >= size - 1:
        rounds += -rounds % (size - 1)  # So that all pairs meet equally often.
    met, followed, fixtures = Counter[int](), Counter[int](), []

    def cost(pattern: list[int]) -> tuple[int, int]:
        meetings, steps = _distances(pattern, size)
        return _growth(met, meetings), _growth(followed, steps)

    def grow() -> list[int]:
        """Fill each seat in turn with the place that leaves the counts most even."""
        pattern = [0]
        while len(pattern) < players:
            longer = ([*pattern, p] for p in range(size) if p not in pattern)
            pattern = min(longer, key=lambda each: (cost(each), rng.random()))
        return pattern

    for _ in range(rounds):
        tries = _PATTERNS_TRIED if players > 2 else 1
        pattern = min((grow() for _ in range(tries)), key=cost)
        meetings, steps = _distances(pattern, size)
        met.update(meetings)
        followed.update(steps)
        deal_seed, play_seed = rng.getrandbits(64), rng.getrandbits(64)
        for turn in range(size):
            seating = tuple(ring[(turn + place) % size] for place in pattern)
            fixtures.append(Fixture(seating, deal_seed, play_seed))
    return fixtures


def _distances(pattern: list[int], size: int) -> tuple[list[int], list[int]]:
    """Return the distances between all pairs, and to each seat from the one before."""
    meetings = [(a - b) % size for a in pattern for b in pattern if a != b]
    return meetings, [(a - pattern[seat - 1]) % size for seat, a in enumerate(pattern)]


def _growth(counts: Counter[int], more: Iterable[int]) -> int:
    """Return what these would add to the sum of the squares of the counts."""
    return sum(n * (2 * counts[key] + n) for key, n in Counter(more).items())
