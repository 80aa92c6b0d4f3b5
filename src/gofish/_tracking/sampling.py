"""Random layouts, each about as often as it is likely.

Layouts that fit the evidence are not equally likely. A player with few ranks to choose
from is more likely to have made any given ask, so each ask divides a layout's weight
by the number of ranks that the asker could have named. Counting layouts equally would
make every estimate overconfident.
"""

import math
from collections.abc import Iterator
from random import Random

import attrs

from gofish._model.cards import Rank
from gofish._model.deck import members
from gofish._tracking.evidence import Evidence, Slots
from gofish._tracking.matching import Layout, Matching, count_ranks


@attrs.define
class _PastAsk:
    """A hand that asked, and how many ranks it could name in the current layout."""

    slots: Slots
    balance: tuple[int, ...]
    times: int
    choices: int


def walk(evidence: Evidence, matching: Matching, rng: Random) -> Iterator[Layout]:
    """Swap slots for ever by the Metropolis rule, yielding the layout after each round.

    Swaps cannot reach every layout from every other, so each walk starts afresh.
    """
    layout = matching.some_layout(rng)
    needed = evidence.rules.min_to_ask
    asks = [
        _PastAsk(*hand, times, count_ranks(hand, layout, needed))
        for hand, times in evidence.hands_that_asked.items()
        if hand[0]
    ]
    ranks = {
        slot: rank for rank in evidence.rules.ranks for slot in members(layout[rank])
    }
    while True:
        for first in range(len(evidence.owners)):
            second = int(rng.random() * len(ranks))
            old, new = ranks[first], ranks[second]
            if old is new:
                continue
            swap = 1 << first | 1 << second
            after = layout.copy()
            after[old] ^= swap
            after[new] ^= swap
            if not matching.allows_swap(first, second, old, new, after):
                continue
            changes = list(_changes(asks, swap, (old, new), layout, after, needed))
            log_odds = sum(
                ask.times * math.log(ask.choices / choices) for ask, choices in changes
            )
            if log_odds >= 0 or rng.random() < math.exp(log_odds):
                layout, ranks[first], ranks[second] = after, new, old
                for ask, choices in changes:
                    ask.choices = choices
        yield layout


def _changes(
    asks: list[_PastAsk],
    swap: Slots,
    ranks: tuple[Rank, Rank],
    before: Layout,
    after: Layout,
    needed: int,
) -> Iterator[tuple[_PastAsk, int]]:
    """Yield each ask whose number of choices a swap alters, with the new number."""
    for ask in asks:
        if 0 < (slots := ask.slots) & swap < swap:
            choices = ask.choices
            for rank in ranks:
                short = needed - ask.balance[rank]
                choices += (after[rank] & slots).bit_count() >= short
                choices -= (before[rank] & slots).bit_count() >= short
            if choices != ask.choices:
                yield ask, choices
