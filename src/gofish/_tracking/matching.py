"""Give each slot a rank without breaking any limit: a flow problem, solved exactly.

Any two sets of slots that limit one rank are nested or disjoint, so they form a tree.
Its root holds every slot, and has exactly the cards of that rank not seen arriving.
A *layout* lists, for each rank, the set of slots that have it.

Any layout with the right totals can be mended one broken limit at a time, by passing
a surplus card round a cycle: up a branch with room, down a branch with a card to spare,
or across to another rank's tree by giving a slot that rank. If no cycle mends a limit
without making another worse, no layout meets them all.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random
from typing import TypeAlias

import attrs

from gofish._model.cards import Rank
from gofish._model.deck import members
from gofish._tracking.evidence import MOST, Evidence, Hand, Limit, Slots

Layout: TypeAlias = list[Slots]
"""The slots that have each rank, indexed by rank."""


@attrs.define(eq=False)
class Node:
    """A set of slots in which the cards of one rank are counted."""

    rank: Rank
    slots: Slots
    limit: Limit
    parent: Node | None
    direct: Slots
    """The slots that belong to no child."""
    children: list[Node] = attrs.Factory(list)

    def count(self, layout: Layout) -> int:
        """Return how many of these slots have this rank."""
        return (layout[self.rank] & self.slots).bit_count()


class Matching:
    """The layouts that fit some evidence."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._cards = [
            rank
            for rank in evidence.rules.ranks
            for _ in range(MOST - evidence.seen_arriving[rank])
        ]
        self._nodes: dict[tuple[Rank, Slots], Node] = {}
        self._leaves: list[dict[Rank, Node]] = [{} for _ in self._cards]
        """For each slot and rank, the smallest node that holds the slot."""
        for rank in evidence.rules.ranks:
            self._grow_tree(rank)

    def _grow_tree(self, rank: Rank) -> None:
        evidence = self._evidence
        hands = [
            *evidence.hands_with_a_pair,
            *map(evidence.hand, range(len(evidence.dealt))),
        ]
        limits = {slots: (0, MOST) for slots, _ in hands} | evidence.limits[rank]
        always_kept = {slots for slots, _ in hands}
        everything = (1 << len(self._cards)) - 1
        nodes = [Node(rank, everything, (0, MOST), None, everything)]
        for slots in sorted(filter(None, limits), key=int.bit_count, reverse=True):
            least, most = limits[slots]
            parent = next(node for node in reversed(nodes) if not slots & ~node.slots)
            if least > 0 or most < parent.limit[1] or slots in always_kept:
                node = Node(rank, slots, (least, most), parent, slots)
                parent.children.append(node)
                parent.direct &= ~slots
                nodes.append(node)
                self._nodes[rank, slots] = node
        for node in nodes:
            for slot in members(node.direct):
                self._leaves[slot][rank] = node

    def shuffled(self, rng: Random) -> Layout:
        """Return a random layout with the right totals, which may break limits."""
        layout = [0] * (len(Rank) + 1)
        for slot, rank in enumerate(sorted(self._cards, key=lambda _: rng.random())):
            layout[rank] |= 1 << slot
        return layout

    def some_layout(self, rng: Random) -> Layout:
        """Return any of the layouts that fit true evidence."""
        return next(filter(None, self.attempts(self.shuffled(rng), {})))

    def extremes(self, rank: Rank, slots: Slots, witnesses: list[Layout]) -> Limit:
        """Return the fewest and most cards of a rank that a hand's slots can have.

        `witnesses` has layouts known to fit, and gains those found, to save searches.
        """
        node = self._nodes.get((rank, slots))
        if node is None:
            return 0, 0
        counts = [node.count(layout) for layout in witnesses]
        fewest, most = min(counts), max(counts)

        def possible(least: int, greatest: int) -> bool:
            if least > greatest:
                return False
            attempts = self.attempts(witnesses[-1], {node: (least, greatest)})
            found = list(islice(filter(None, attempts), 1))
            witnesses.extend(found)
            return bool(found)

        while possible(node.limit[0], fewest - 1):
            fewest -= 1
        while possible(most + 1, node.limit[1]):
            most += 1
        return fewest, most

    def attempts(
        self, start: Layout, tighter: Mapping[Node, Limit]
    ) -> Iterator[Layout | None]:
        """Search depth first, yielding each layout found and None at each dead end."""
        layout = start.copy()
        if not all(self._mend(node, layout, tighter) for node in self._nodes.values()):
            yield None
        elif hand := self._hand_lacking_its_pair(layout):
            # "Some pair" is the one fact that is not a limit, so try each rank in turn.
            slots, balance = hand
            for rank in self._evidence.rules.ranks:
                if node := self._nodes.get((rank, slots)):
                    least, most = tighter.get(node, node.limit)
                    limit = max(least, 2 - balance[rank]), most
                    yield from self.attempts(layout, {**tighter, node: limit})
        else:
            yield layout

    def _hand_lacking_its_pair(self, layout: Layout) -> Hand | None:
        for hand in self._evidence.hands_with_a_pair:
            if not count_ranks(hand, layout, 2):
                return hand
        return None

    def _mend(self, node: Node, layout: Layout, tighter: Mapping[Node, Limit]) -> bool:
        least, most = tighter.get(node, node.limit)
        while not least <= (count := node.count(layout)) <= most:
            if least > most or not self._pass_surplus(
                node, count < least, layout, tighter
            ):
                return False
        return True

    def _pass_surplus(
        self, broken: Node, too_few: bool, layout: Layout, tighter: Mapping[Node, Limit]
    ) -> bool:
        """Change one node's count by one, along the shortest cycle, if there is any."""
        assert broken.parent is not None  # A root has no limit to break.
        start, goal = (broken.parent, broken) if too_few else (broken, broken.parent)
        came_from: dict[Node, tuple[Node, Slots]] = {start: (start, 0)}
        queue = [start]
        for node in queue:
            for neighbour, slot in self._steps(node, layout, tighter):
                if neighbour not in came_from:
                    came_from[neighbour] = node, slot
                    queue.append(neighbour)
            if goal in came_from:
                break
        else:
            return False
        while goal is not start:
            node, slot = came_from[goal]
            layout[node.rank] ^= slot
            layout[goal.rank] ^= slot
            goal = node
        return True

    def _steps(
        self, node: Node, layout: Layout, tighter: Mapping[Node, Limit]
    ) -> Iterator[tuple[Node, Slots]]:
        """Yield where a surplus card can go, with any slot that changes rank."""
        if node.parent and node.count(layout) < tighter.get(node, node.limit)[1]:
            yield node.parent, 0
        for child in node.children:
            if child.count(layout) > tighter.get(child, child.limit)[0]:
                yield child, 0
        for slot in members(layout[node.rank] & node.direct):
            for leaf in self._leaves[slot].values():
                yield leaf, 1 << slot

    def allows_swap(
        self, first: int, second: int, old: Rank, new: Rank, layout: Layout
    ) -> bool:
        """Return whether a valid layout stayed so when two slots swapped ranks."""
        for leaves in (self._leaves[first], self._leaves[second]):
            for node in (leaves[new], leaves[old]):
                slots = layout[node.rank]
                while node.parent:
                    least, most = node.limit
                    if not least <= (slots & node.slots).bit_count() <= most:
                        return False
                    node = node.parent
        return self._hand_lacking_its_pair(layout) is None


def count_ranks(hand: Hand, layout: Layout, at_least: int) -> int:
    """Return of how many ranks a hand has at least so many cards."""
    slots, balance = hand
    return sum(
        (held & slots).bit_count() + extra >= at_least
        for held, extra in zip(layout, balance, strict=True)
    )
