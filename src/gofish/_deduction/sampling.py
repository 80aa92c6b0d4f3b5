"""Orders of the deck at random, each about as often as it is likely.

Orders that fit the evidence are not equally likely. A player with few asks to choose
from is more likely to have made any given one, so each ask divides an order's weight by
the number of things that the asker could have named. Counting orders equally would make
every estimate overconfident.

A walk swaps two slots at a time, by the Metropolis rule. Say that Bo has asked once,
and a swap would give him three ranks to ask for instead of two. His ask is then 2/3 as
likely, so the walk makes that swap two times in three.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from math import exp, floor, log
from random import Random

from gofish._deduction.evidence import Evidence
from gofish._deduction.matching import Matching
from gofish._deduction.slots import Order
from gofish._deduction.tallies import Tallies
from gofish._model.deck import members

_SCALE = 46
_LOGS = bytes(round(_SCALE * log(max(number, 1))) for number in range(256))
"""The logarithm of each byte, scaled to fit in a byte."""


class Walker:
    """Stirs orders that fit some evidence into others that do."""

    def __init__(self, evidence: Evidence, matching: Matching) -> None:
        self._evidence = evidence
        self._tallies = Tallies(evidence, matching)
        self._allowed = _places_allowed(evidence, matching)
        self._ranks = [int(card.rank) for card in evidence.deck.cards]
        self._slots = list(members(evidence.slots))
        self._in_hands = [slot for slot in self._slots if slot < evidence.drawn]
        self._partners: dict[int, int] = {
            rank: partner
            for rank, partner in evidence.deck.partner.items()
            if partner is not rank
        }

    def _walk(self, order: Order, rng: Random) -> Iterator[list[int]]:
        """Stir an order for ever, and yield its tallies after each round.

        A round offers one swap to each slot that has been in a hand. Nearly all of the
        time of a sample is spent here, so what the loop needs is looked up first.
        """
        random = rng.random
        slots = self._slots
        num_slots = float(len(slots))
        ranks = self._ranks
        allowed = self._allowed
        asks_per_rank = self._tallies.asks_per_rank
        counted_in = self._tallies.counted_in
        ceiling = self._tallies.ceiling
        askers = self._tallies.askers
        limits = self._tallies.limits
        resting = self._tallies.resting
        asks_allowed = self._tallies.asks_allowed
        joins_partners = self._joins_partners
        num_askers = self._tallies.num_askers
        num_asks = self._tallies.num_asks

        tallies = self._tallies.of(order, self._in_hands)
        # A byte for each asker: how many things they could have asked for.
        options = sum(map(asks_allowed, tallies))
        counts = options.to_bytes(num_askers, "little")
        # How unlikely the asks were: the logarithm of the product of those counts.
        surprise = sum(counts[:num_asks].translate(_LOGS))

        while True:
            for here in self._in_hands:
                there = slots[floor(random() * num_slots)]
                card = order[here]
                other = order[there]
                if not (allowed[card][there] and allowed[other][here]):
                    continue
                old = ranks[card]
                new = ranks[other]
                if old != new and (change := counted_in[here] - counted_in[there]):
                    # The swap changes two tallies. Does it break a limit?
                    old_before = tallies[old]
                    new_before = tallies[new]
                    old_after = old_before - change
                    new_after = new_before + change
                    room = (ceiling[old] - old_after) & (ceiling[new] - new_after)
                    if (old_after & new_after & room & limits) != limits:
                        continue
                    if resting and joins_partners(
                        tallies, {old: old_after, new: new_after}
                    ):
                        continue

                    # Does it change what anyone could have asked for?
                    if asks_per_rank:
                        gain = (old_after & askers) + (new_after & askers)
                        gain -= (old_before & askers) + (new_before & askers)
                        if gain:
                            gain = (gain >> 7) * asks_per_rank
                    else:
                        gain = asks_allowed(old_after) + asks_allowed(new_after)
                        gain -= asks_allowed(old_before) + asks_allowed(new_before)
                    if gain:
                        new_options = options + gain
                        counts = new_options.to_bytes(num_askers, "little")
                        rise = sum(counts[:num_asks].translate(_LOGS)) - surprise
                        if rise > 0 and random() >= exp(-rise / _SCALE):
                            continue
                        if 0 in counts:  # Somebody could not have asked at all.
                            continue
                        options = new_options
                        surprise += rise
                    tallies[old] = old_after
                    tallies[new] = new_after
                order[here] = other
                order[there] = card
            yield tallies

    def _joins_partners(self, tallies: list[int], changed: dict[int, int]) -> bool:
        """Whether some changed tallies would leave a resting hand with a pair in it."""
        for rank, tally in changed.items():
            if partner := self._partners.get(rank):
                of_partner = changed.get(partner, tallies[partner])
                if tally & of_partner & self._tallies.resting:
                    return True
        return False

    def stirred(self, start: Order, rng: Random, rounds: int) -> Order:
        """Return where a walk is after some rounds."""
        order = start.copy()
        next(islice(self._walk(order, rng), rounds - 1, None))
        return order

    def rank_sightings(
        self, starts: Iterable[Order], rng: Random, rounds: int
    ) -> Counter[tuple[int, int]]:
        """Walk from each start, and count the rounds in which a seat holds a rank."""
        holders_by_round = [
            self._tallies.holders_now(tallies)
            for start in starts
            for tallies in islice(self._walk(start.copy(), rng), rounds)
        ]
        sightings: Counter[tuple[int, int]] = Counter()
        for rank, holders in enumerate(zip(*holders_by_round, strict=True)):
            for seats, times in Counter(holders).items():
                for top_bit in members(seats):
                    sightings[top_bit // 8, rank] += times
        return sightings

    def card_sightings(
        self, starts: Iterable[Order], rng: Random, rounds: int
    ) -> list[Counter[int]]:
        """Do the same for the cards that each seat's slots have."""
        evidence = self._evidence
        slots = [list(members(evidence.hand(seat).slots)) for seat in evidence.seats]
        sightings = [Counter[int]() for _ in evidence.seats]
        for start in starts:
            order = start.copy()
            for _ in islice(self._walk(order, rng), rounds):
                for seat in evidence.seats:
                    sightings[seat].update([order[slot] for slot in slots[seat]])
        return sightings


def _places_allowed(evidence: Evidence, matching: Matching) -> list[list[int]]:
    """Return, by card and then by place, 0 if the card surely cannot be there.

    A look at this table rejects most bad swaps sooner than the tallies would.
    """
    allowed = evidence.allowed.copy()
    for rank, cards in evidence.deck.all_of.items():
        barred = 0
        for slots, (_, most) in matching.limits_on(rank).items():
            if most == 0:
                barred |= slots
        for card in members(cards):
            allowed[card] &= ~barred
    places = range(len(evidence.order))
    rows = {slots: [(slots >> place) & 1 for place in places] for slots in set(allowed)}
    return [rows[slots] for slots in allowed]
