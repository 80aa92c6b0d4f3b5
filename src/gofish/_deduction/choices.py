"""The facts that say only that one of several limits holds.

An Australian hand that could ask has a pair of aces, or a pair of twos, and so on. A
hand in Make Ten has no threes, or no sevens. A search has to try each in turn.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from gofish._deduction.evidence import Evidence
from gofish._deduction.slots import Layout, Slots
from gofish._model.cards import MAX_SUITS, Rank


class Option(NamedTuple):
    """That some slots have from `least` to `most` cards of a rank."""

    rank: Rank
    slots: Slots
    least: int
    most: int


Choice: TypeAlias = tuple[Option, ...]
"""Options about one set of slots. At least one of them is true."""


def choices_in(evidence: Evidence) -> list[Choice]:
    """Return every choice that some evidence leaves."""
    return [*_some_pair(evidence), *_not_both_partners(evidence)]


def first_unmet(choices: Iterable[Choice], layout: Layout) -> Choice | None:
    """Return a choice of which a layout meets no option, if there is one."""
    for choice in choices:
        for rank, slots, least, most in choice:
            if least <= (layout[rank] & slots).bit_count() <= most:
                break
        else:
            return choice
    return None


def _some_pair(evidence: Evidence) -> Iterator[Choice]:
    for hand in evidence.hands_with_a_pair:
        yield tuple(
            Option(rank, hand.slots, 2 - hand.balance[rank], MAX_SUITS)
            for rank in evidence.rules.ranks
        )


def _not_both_partners(evidence: Evidence) -> Iterable[Choice]:
    partners = [
        (low, high) for low, high in evidence.deck.partner.items() if low < high
    ]
    choices: dict[tuple[int, Rank, int, int], Choice] = {}
    for seat, slots, balance in evidence.hands_at_rest:
        for low, high in partners:
            # A later hand with the same balances has more slots, so it says more.
            choices[seat, low, balance[low], balance[high]] = (
                Option(low, slots, 0, -balance[low]),
                Option(high, slots, 0, -balance[high]),
            )
    return choices.values()
