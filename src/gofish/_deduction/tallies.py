"""Counts packed into integers, so that `sampling` can check many limits at once.

A rank's *tally* is one integer, with a byte for each set of slots that matters. A byte
holds 128 plus a margin, such as how far the count is above its lower limit. Its top bit
then says whether the margin is met, and one `&` checks them all.

For example, say that Bo holds slots 0, 1 and 2, and denied sevens when he had only the
first two. He has since asked for sevens. That makes two sets of slots, and two limits:

    set          limit on sevens   sevens now   lower margin   upper margin
    {0, 1}       0 to 0            0            128 + 0        128 + 0
    {0, 1, 2}    1 to 3            1            128 + 0        128 + 2

The tally of sevens is then the bytes (128, 128). Slot 0 is counted in both sets, so its
entry in `counted_in` is the bytes (1, 1). Slot 2 has (0, 1), and a slot in the pond has
(0, 0).

- Swapping the seven in slot 2 with a king in the pond takes (0, 1) from the sevens,
  which leaves (128, 127). The second top bit is lost: Bo could not have asked.
- Swapping it with a king in slot 0 adds (1, 0). The upper margins, found by one
  subtraction from `ceiling`, become (127, 130): Bo could not have denied.

The bytes come in four runs. In each, the top bit says this of the rank:

    askers    a hand that asked, or could have, has enough of it to ask
    limits    a set of slots has at least its lower limit
    resting   in Make Ten, a hand that is known to have held no pair has some
    now       a hand as it is now has some
"""

from collections.abc import Iterable

from gofish._deduction.evidence import Evidence
from gofish._deduction.matching import Matching
from gofish._deduction.slots import Hand, Limit, Order, Slots
from gofish._model.cards import Rank
from gofish._model.deck import members
from gofish._model.rules import AskFor, RuleSet

_TOP_BIT = 128
_NO_CEILING = 127
"""The room in a byte with no upper limit. No count is larger, so none overflows it."""
_BYTE = 255
_MOST_REPEATS = 8
"""How many asks from one unchanged hand are weighed. More would say little more."""


def _pack(numbers: Iterable[int]) -> int:
    return int.from_bytes(bytes(numbers), "little")


def _top_bits(first: int, length: int) -> int:
    return _pack([_TOP_BIT] * length) << (8 * first)


class Tallies:
    """What each byte of a tally means, for some evidence."""

    def __init__(self, evidence: Evidence, matching: Matching) -> None:
        self._evidence = evidence
        asks = _asks_to_weigh(evidence)
        self._askers = [*asks, *evidence.hands_with_a_pair]
        limits = {rank: matching.limits_on(rank) for rank in evidence.deck.ranks}
        self._limited_sets = list(
            {slots: None for each in limits.values() for slots in each}
        )
        self._resting_hands = list(evidence.hands_at_rest)
        self._hands_now = [evidence.hand(seat) for seat in evidence.seats]

        self.num_asks = len(asks)
        self.num_askers = len(self._askers)
        first_resting = self.num_askers + len(self._limited_sets)
        self._first_now = first_resting + len(self._resting_hands)
        # The top bits of each run.
        self.askers = _top_bits(0, self.num_askers)
        self.limits = _top_bits(self.num_askers, len(self._limited_sets))
        self.resting = _top_bits(first_resting, len(self._resting_hands))
        self._now = _top_bits(0, len(self._hands_now))

        self.counted_in = self._bytes_of_each_slot()
        """For each slot, a 1 in the byte of each set that has it."""
        self._empty = [0]
        """By rank, the tally with no card placed."""
        self.ceiling = [0]
        """By rank, what to take a tally from to get the margins below upper limits."""
        for rank, of_rank in limits.items():
            self._add_rank(rank, of_rank)

        lacked = evidence.rules.num_suits - evidence.rules.min_to_ask
        self._most_asks = _pack(
            [lacked] * len(asks) + [1] * len(evidence.hands_with_a_pair)
        )
        self._margins_of_asks = _pack([_TOP_BIT - 1] * len(asks))

        self.asks_per_rank = _asks_per_rank(evidence.rules)

    def _bytes_of_each_slot(self) -> list[int]:
        sets = [hand.slots for hand in self._askers]
        sets += self._limited_sets
        sets += [hand.slots for hand in self._resting_hands]
        sets += [hand.slots for hand in self._hands_now]
        bytes_of_set = dict.fromkeys(sets, 0)
        for place, slots in enumerate(sets):
            bytes_of_set[slots] |= 1 << (8 * place)
        counted_in = [0] * len(self._evidence.order)
        for slots, ones in bytes_of_set.items():
            for slot in members(slots):
                counted_in[slot] += ones
        return counted_in

    def _add_rank(self, rank: Rank, limits: dict[Slots, Limit]) -> None:
        """Work out a rank's tally with no card placed, and its ceiling.

        Take a set that must have 1 to 3 sevens. Its byte starts at 128 - 1, so one
        seven makes it 128, which sets the top bit. Its room is 128 + 3. The ceiling
        less the tally is the room less the count: 130 for one seven, but 127 for four.
        """
        rules = self._evidence.rules
        no_limit = (0, rules.num_suits)
        bounds = [limits.get(slots, no_limit) for slots in self._limited_sets]

        def needing(number: int, hand: Hand) -> int:
            """Return a byte whose top bit is set once a hand has so many cards."""
            return _TOP_BIT - number + hand.balance[rank]

        askers = [needing(rules.min_to_ask, hand) for hand in self._askers]
        lower_limits = [_TOP_BIT - least for least, _ in bounds]
        resting = [needing(1, hand) for hand in self._resting_hands]
        now = [needing(1, hand) for hand in self._hands_now]
        empty = _pack(askers + lower_limits + resting + now)

        upper_limits = [_TOP_BIT + most for _, most in bounds]
        room = _pack([_NO_CEILING] * len(askers) + upper_limits)
        self._empty.append(empty)
        self.ceiling.append(empty + room)

    def of(self, order: Order, slots: Iterable[int]) -> list[int]:
        """Return the tally of each rank, given the slots that have been in hands."""
        cards = self._evidence.deck.cards
        tallies = self._empty.copy()
        for slot in slots:
            tallies[cards[order[slot]].rank] += self.counted_in[slot]
        return tallies

    def asks_allowed(self, tally: int) -> int:
        """Return, in each asker's byte, how many things one rank let them ask for.

        That is one if they had enough of it. Where asks name cards, it is how many
        cards of the rank they lacked.
        """
        had_enough = (tally & self.askers) >> 7
        if not self._evidence.names_cards:
            return had_enough
        whole_bytes = had_enough * _BYTE
        held_beyond_enough = tally & self._margins_of_asks & whole_bytes
        return (self._most_asks & whole_bytes) - held_beyond_enough

    def holders_now(self, tallies: list[int]) -> list[int]:
        """Return, for each rank, a top bit in the byte of each seat that holds some."""
        shift = 8 * self._first_now
        return [(tally >> shift) & self._now for tally in tallies]


def _asks_per_rank(rules: RuleSet) -> int | None:
    """Return how many more asks a hand has if a swap gives it one more rank.

    That saves a walk from calling `asks_allowed`. Where asks name cards, a hand can
    name every card of its ranks but its own, so one more rank is worth a card of each
    suit. There is no such number if asking also takes a pair.
    """
    if rules.ask_for is not AskFor.CARD:
        return 1
    return rules.num_suits if rules.min_to_ask == 1 else None


def _asks_to_weigh(evidence: Evidence) -> list[Hand]:
    """Return the hand behind each ask that says something of hidden cards."""
    rules = evidence.rules
    hands = []
    for hand, times in evidence.hands_that_asked.items():
        if evidence.names_cards:
            size = hand.slots.bit_count() + sum(hand.balance)
            most_asks = min(size, rules.num_ranks) * (rules.num_suits - 1)
            if most_asks > _BYTE:  # One ask among so many says next to nothing.
                continue
        if hand.slots:
            hands += [hand] * min(times, _MOST_REPEATS)
    return hands
