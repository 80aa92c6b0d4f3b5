"""Orders of the deck at random, each about as often as it is likely.

Orders that fit the evidence are not equally likely. A player with few ranks to choose
from is more likely to have made any given ask, so each ask divides an order's weight
by the number of ranks that the asker could have named. Counting orders equally would
make every estimate overconfident.

A walk swaps two slots at a time, by the Metropolis rule. Each swap has to be checked
against every limit and weighed against every ask, so all the counts of one rank are
kept in one integer, a byte for each set of slots. A count is stored as 128 plus its
margin: its top bit then says whether the margin is met, and one `&` checks them all.

For example, say that Bo holds slots 0, 1 and 2, and denied sevens when he had only the
first two. He has since asked for sevens. That makes two sets of slots, and two limits:

    set          limit on sevens   sevens now   lower margin   upper margin
    {0, 1}       0 to 0            0            128 + 0        128 + 0
    {0, 1, 2}    1 to 3            1            128 + 0        128 + 2

The counts of sevens are then the bytes (128, 128). Slot 0 is counted in both sets, so
its entry in `_counted_in` is the bytes (1, 1). Slot 2 has (0, 1), and a slot in the
pond has (0, 0).

- Swapping the seven in slot 2 with a king in the pond takes (0, 1) from the sevens,
  which leaves (128, 127). The second top bit is lost: Bo could not have asked.
- Swapping it with a king in slot 0 adds (1, 0). The upper margins, found by one
  subtraction from `_full`, become (127, 130): Bo could not have denied.
- Swapping a king in slot 0 with a queen in the pond breaks no limit. If Bo has another
  king and no queen, it gives him three ranks to ask for instead of two. His ask is
  then 2/3 as likely, so the walk makes that swap two times in three.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from math import exp, floor, log
from random import Random

from gofish._deduction.evidence import Evidence, Order
from gofish._deduction.matching import Matching
from gofish._model.deck import members

_MET = 128
_SCALE = 64
_LOGS = bytes(round(_SCALE * log(min(max(n, 1), 50))) for n in range(256))
_MOST_REPEATS = 8
"""How many asks from one unchanged hand are weighed. More would say little more."""


def _pack(numbers: Iterable[int]) -> int:
    return int.from_bytes(bytes(numbers), "little")


class Walker:
    """Stirs orders that fit some evidence into others that do."""

    def __init__(self, evidence: Evidence, matching: Matching) -> None:
        deck, need = evidence.deck, evidence.rules.min_to_ask
        asks = [
            hand
            for hand, times in evidence.hands_that_asked.items()
            for _ in range(min(times, _MOST_REPEATS) if hand[0] else 0)
        ]
        # First come hands that must have a rank to ask for, then limits, then the hands
        # as they are now.
        now = [evidence.hand(seat) for seat in range(len(evidence.dealt))]
        hands = [*asks, *evidence.hands_with_a_pair]
        sets = list({slots: 0 for tree in matching.trees.values() for slots in tree})
        self._num_asks, self._num_hands = len(asks), len(hands)
        self._of_hands = _pack([_MET] * len(hands))
        self._of_limits = _pack([0] * len(hands) + [_MET] * len(sets))

        self._now = 8 * (len(hands) + len(sets))
        self._of_now = _pack([_MET] * len(now))

        bytes_of: dict[int, int] = {}
        for place, slots in enumerate(
            [*(slots for slots, _ in hands), *sets, *(slots for slots, _ in now)]
        ):
            bytes_of[slots] = bytes_of.get(slots, 0) | 1 << 8 * place
        self._counted_in = [0] * len(deck.cards)
        """For each slot, a 1 in the byte of each set that has it."""
        for slots, ones in bytes_of.items():
            for slot in members(slots):
                self._counted_in[slot] += ones

        allowed = evidence.allowed.copy()
        self._empty, self._full = [0], [0]
        """By rank, the counts with no card placed, and what to take them from to see
        the margins below the upper limits."""
        for rank, tree in matching.trees.items():
            limits = dict.fromkeys(sets, (0, len(deck.suits)))
            limits |= {slots: matching.limits[node] for slots, node in tree.items()}
            least, most = ([limit[end] for limit in limits.values()] for end in (0, 1))
            asking = [_MET + balance[rank] - need for _, balance in hands]
            holding = [_MET + balance[rank] - 1 for _, balance in now]
            self._empty.append(_pack(asking + [_MET - n for n in least] + holding))
            room = _pack([_MET - 1] * len(hands) + [_MET + n for n in most])
            self._full.append(self._empty[-1] + room)
            for slots in (slots for slots, limit in limits.items() if not limit[1]):
                for card in members(deck.all_of[rank]):  # This rejects a swap sooner.
                    allowed[card] &= ~slots

        places = range(len(deck.cards))
        rows = {each: [each >> at & 1 for at in places] for each in set(allowed)}
        self._allowed = [rows[each] for each in allowed]
        self._ranks = [int(card.rank) for card in deck.cards]
        self._slots = list(members(evidence.slots))
        self._in_hands = [slot for slot in self._slots if slot < evidence.drawn]

    def _walk(self, order: Order, rng: Random) -> Iterator[list[int]]:
        """Stir an order for ever. Yield the counts after a swap for each slot dealt."""
        slots, random = self._slots, rng.random
        ranks, allowed, counted_in = self._ranks, self._allowed, self._counted_in
        full, of_hands, of_limits = self._full, self._of_hands, self._of_limits
        num_slots, num_asks, num_hands = (
            float(len(slots)),
            self._num_asks,
            self._num_hands,
        )

        counts = self._empty.copy()
        for slot in self._in_hands:
            counts[ranks[order[slot]]] += counted_in[slot]
        choices = sum([count & of_hands for count in counts]) >> 7
        cost = sum(choices.to_bytes(num_hands, "little")[:num_asks].translate(_LOGS))

        while True:
            for here in self._in_hands:
                there = slots[floor(random() * num_slots)]
                card, other = order[here], order[there]
                if not (allowed[card][there] and allowed[other][here]):
                    continue
                old, new = ranks[card], ranks[other]
                if old != new and (change := counted_in[here] - counted_in[there]):
                    had, lacked = counts[old], counts[new]
                    less, more = had - change, lacked + change
                    met = less & more & full[old] - less & full[new] - more
                    if met & of_limits != of_limits:
                        continue
                    gained = (less & of_hands) + (more & of_hands)
                    if gained := gained - (had & of_hands) - (lacked & of_hands):
                        after = choices + (gained >> 7)
                        each = after.to_bytes(num_hands, "little")
                        dearer = sum(each[:num_asks].translate(_LOGS)) - cost
                        if 0 in each or (
                            dearer > 0 and random() >= exp(-dearer / _SCALE)
                        ):
                            continue
                        choices, cost = after, cost + dearer
                    counts[old], counts[new] = less, more
                order[here], order[there] = other, card
            yield counts

    def stirred(self, start: Order, rng: Random, rounds: int) -> Order:
        """Return where a walk is after some rounds."""
        order = start.copy()
        next(islice(self._walk(order, rng), rounds - 1, None))
        return order

    def sightings(
        self, starts: Iterable[Order], rng: Random, rounds: int
    ) -> Counter[tuple[int, int]]:
        """Walk from each start, and count the rounds in which a seat holds a rank."""
        now, of_now = self._now, self._of_now
        holders = [
            [count >> now & of_now for count in counts]
            for start in starts
            for counts in islice(self._walk(start.copy(), rng), rounds)
        ]
        sightings: Counter[tuple[int, int]] = Counter()
        for rank, column in enumerate(zip(*holders, strict=True)):
            for seats, times in Counter(column).items():
                for bit in members(seats):
                    sightings[bit // 8, rank] += times
        return sightings
