"""How far a win rate can be trusted, and which bots can be told apart.

Games that share a deal are not independent, so the deal is the unit throughout.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from statistics import NormalDist

Deals = Counter[tuple[Fraction, int]]
"""How many deals gave a bot so many wins out of so many games."""

_RISK = 0.05
_Z = NormalDist().inv_cdf(1 - _RISK / 2)


def win_rate(deals: Deals) -> Fraction:
    """Return the share of its games that a bot won."""
    return Fraction(sum(wins * n for (wins, _), n in deals.items()), _games(deals))


def _games(deals: Deals) -> int:
    return sum(size * count for (_, size), count in deals.items())


def interval(deals: Deals, z: float = _Z) -> tuple[float, float]:
    """Return Wilson's interval, for as many independent games as these are worth."""
    rate, games = win_rate(deals), _games(deals)
    spread = sum(
        (wins - rate * size) ** 2 * count for (wins, size), count in deals.items()
    )
    worth = float(deals.total())  # The cautious choice, when the deals show no spread.
    if spread:
        variance = spread / games**2 * Fraction(deals.total(), deals.total() - 1)
        worth = float(rate * (1 - rate) / variance)
    pull = z**2 / worth
    centre = (rate + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    low, high = min(centre - margin, float(rate)), max(centre + margin, float(rate))
    return max(0.0, low), min(1.0, high)


def student(samples: int) -> float:
    """Return Student's t, by Fisher's series: the `z` that allows for so few deals."""
    freedom = max(samples - 1, 1)
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _Z + first / freedom + second / freedom**2


def span(ends: tuple[float, float]) -> str:
    """Return an interval as a table shows it."""
    return " to ".join(f"{end:.1%}" for end in ends)


def places(wins: Mapping[str, Sequence[Fraction]]) -> dict[str, tuple[int, int]]:
    """Return each bot's best and worst possible place, given its wins on each deal.

    Two bots are compared deal by deal, so that the luck of the cards cancels. The risk
    is shared among all pairs (Bonferroni), or a large class of equals would be ranked.
    The gaps are scaled by their own squares, not their variance, which keeps a few
    deals that happen to agree from proving anything.
    """
    z = NormalDist().inv_cdf(1 - _RISK / (len(wins) * (len(wins) - 1)))
    rows = {name: list(map(float, row)) for name, row in wins.items()}
    best, worst = dict.fromkeys(wins, 1), dict.fromkeys(wins, len(wins))
    for a, b in combinations(rows, 2):
        lead = math.fsum(rows[a]) - math.fsum(rows[b])
        if abs(lead) > z * math.dist(rows[a], rows[b]):
            better, worse = (a, b) if lead > 0 else (b, a)
            worst[better] -= 1
            best[worse] += 1
    return {name: (best[name], worst[name]) for name in wins}
