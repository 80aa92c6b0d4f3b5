"""Give each slot a rank, so that every limit and every choice is met.

`flow` meets the limits. While some choice is unmet, this search adds each of its
options in turn to the limits, and mends the layout again. The classic game has no
choices, so there the first answer stands.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from gofish._base.checks import shuffled
from gofish._deduction.choices import Choice, Option, choices_in, first_unmet
from gofish._deduction.evidence import Evidence
from gofish._deduction.flow import Forest
from gofish._deduction.slots import Layout, Limit, Order, Slots
from gofish._model.cards import Rank
from gofish._model.deck import each_of, members

PATIENCE = 2000
"""The dead ends after which a question is left open."""


class Matching:
    """The layouts that fit the facts about ranks."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self.choices = choices_in(evidence)
        # Users ask about the hands as they are now, and the search about the options.
        hands_now = {evidence.hand(seat).slots for seat in evidence.seats}
        wanted = {rank: hands_now.copy() for rank in evidence.rules.ranks}
        for choice in self.choices:
            for option in choice:
                wanted[option.rank].add(option.slots)
        self._forest = Forest(evidence, wanted)
        self._each_slot = each_of(evidence.slots)
        cards = evidence.deck.cards
        self._hidden_ranks = [cards[card].rank for card in members(evidence.hidden)]
        self._witnesses: list[Layout] = []
        """Layouts that are known to fit, kept to save searching again."""

    def limits_on(self, rank: Rank) -> dict[Slots, Limit]:
        """Return the limits that matter for one rank, largest set of slots first."""
        limits = self._forest.limits
        return {slots: limits[node] for slots, node in self._forest.trees[rank].items()}

    def attempts(self, rng: Random) -> Iterator[Order | None]:
        """Search, yielding each order found and None at each dead end."""
        for layout in self.layouts(rng):
            yield None if layout is None else self._order_of(layout)

    def layouts(self, rng: Random) -> Iterator[Layout | None]:
        """Do the same, but yield only the rank that each slot has."""
        start = self._any_layout(rng)
        if self._forest.mend_all(start, self._forest.limits):
            yield from self._search(start, self._forest.limits, self.choices, rng)

    def _any_layout(self, rng: Random) -> Layout:
        """Return a layout with the hidden cards anywhere, which may break limits."""
        layout = [0] * (self._evidence.rules.num_ranks + 1)
        ranks = shuffled(self._hidden_ranks, rng)
        for slot, rank in zip(self._each_slot, ranks, strict=True):
            layout[rank] |= slot
        return layout

    def _order_of(self, layout: Layout) -> Order:
        """Return an order that gives each slot its rank, in any suit."""
        evidence = self._evidence
        order = evidence.order.copy()
        for rank in evidence.deck.ranks:
            cards = members(evidence.hidden_of(rank))
            for slot, card in zip(members(layout[rank]), cards, strict=True):
                order[slot] = card
        return order

    def extremes(self, rank: Rank, slots: Slots) -> Limit:
        """Return the fewest and most cards of a rank that a hand's slots can have."""
        if not slots:
            return 0, 0
        if not self._witnesses:
            self._witnesses.append(next(filter(None, self.layouts(Random(0)))))
        # Start from the counts already met, and push each end out while that can be.
        counts = [(layout[rank] & slots).bit_count() for layout in self._witnesses]
        fewest, most = min(counts), max(counts)
        floor, ceiling = self._forest.limits[self._forest.trees[rank][slots]]
        while fewest > floor and self._may_be(Option(rank, slots, floor, fewest - 1)):
            fewest -= 1
        while most < ceiling and self._may_be(Option(rank, slots, most + 1, ceiling)):
            most += 1
        return fewest, most

    def _may_be(self, claim: Option) -> bool:
        """Return False if a claim is surely untrue."""
        trial = self._with_option(self._witnesses[-1], self._forest.limits, claim)
        if trial is None:
            return False
        layout, limits = trial
        # With the choices about this rank first, a proof about it alone is short.
        choices = sorted(self.choices, key=lambda c: not _is_about(c, claim.rank))
        outcomes = self._search(layout, limits, choices, None)
        dead_ends = 0
        for found in islice(outcomes, PATIENCE):
            if found is not None:
                self._witnesses.append(found)
                return True
            dead_ends += 1
        return dead_ends == PATIENCE

    def _search(
        self,
        layout: Layout,
        limits: list[Limit],
        choices: list[Choice],
        rng: Random | None,
    ) -> Iterator[Layout | None]:
        """From a layout that meets the limits, yield those that meet the choices too.

        None is yielded at each dead end. An `rng` varies which option is tried first.
        """
        choices = choices.copy()
        untried: list[tuple[Layout, list[Limit], Choice, Option]] = []
        trial: tuple[Layout, list[Limit]] | None = layout, limits
        while True:
            if trial is None:
                yield None
            elif unmet := first_unmet(choices, trial[0]):
                options = unmet if rng is None else shuffled(unmet, rng)
                untried += [(*trial, unmet, option) for option in options]
            else:
                yield trial[0]
            if not untried:
                return
            layout, limits, choice, option = untried.pop()
            trial = self._with_option(layout, limits, option)
            if trial is None:
                # A choice that has failed will likely fail again, so look at it first.
                choices.remove(choice)
                choices.insert(0, choice)

    def _with_option(
        self, layout: Layout, limits: list[Limit], option: Option
    ) -> tuple[Layout, list[Limit]] | None:
        """Return copies of a layout and its limits that meet an option, if any can."""
        if not option.slots:  # Such a hand is all seen, so nothing can be changed.
            return None
        node = self._forest.trees[option.rank][option.slots]
        least, most = limits[node]
        tighter = limits.copy()
        tighter[node] = max(least, option.least), min(most, option.most)
        mended = layout.copy()
        if not self._forest.mend([node], mended, tighter):
            return None
        return mended, tighter


def _is_about(choice: Choice, rank: Rank) -> bool:
    return any(option.rank is rank for option in choice)
