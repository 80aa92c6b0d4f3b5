"""Mend a layout until it meets every limit: a flow problem, solved exactly.

Any two sets of slots that limit one rank are nested or disjoint, so they form a tree.
Its root holds every slot, and has exactly the hidden cards of that rank.

Say that Bo's slots have no seven, but must have one. Some slot outside them has a
seven, so give that slot a king, and give a seven to one of Bo's slots that had a king.
The kings may be limited too, and then a third rank has to help. In general a surplus
card passes round a cycle: up a branch with room, down a branch with a card to spare, or
across to another rank's tree by giving a slot that rank. If no cycle mends a limit
without making another worse, no layout meets them all.
"""

from collections.abc import Iterable

import attrs

from gofish._deduction.evidence import Evidence
from gofish._deduction.slots import Layout, Limit, Slots
from gofish._model.cards import Rank
from gofish._model.deck import members


@attrs.define
class Node:
    """A set of slots in which the cards of one rank are counted.

    Nodes refer to each other by index, which leaves no cycle for the collector.
    """

    rank: Rank
    slots: Slots
    direct: Slots
    """The slots that belong to no child."""
    parent: int | None
    children: list[int] = attrs.Factory(list)


class Forest:
    """The tree of every rank."""

    def __init__(self, evidence: Evidence, wanted: dict[Rank, set[Slots]]) -> None:
        """Give a node to each limit, and to the `wanted` sets, to be limited later."""
        self.nodes: list[Node] = []
        self.limits: list[Limit] = []
        """The limit that the evidence sets on each node."""
        self.trees: dict[Rank, dict[Slots, int]] = {}
        """For each rank, the index of each of its nodes but the root."""
        self.spans: dict[Rank, range] = {}
        """For each rank, the indexes of all its nodes."""
        for rank in evidence.rules.ranks:
            self._grow_tree(evidence, rank, wanted[rank])

    def _grow_tree(self, evidence: Evidence, rank: Rank, wanted: set[Slots]) -> None:
        nodes = self.nodes
        root = len(nodes)
        no_limit = (0, evidence.hidden_of(rank).bit_count())
        nodes.append(Node(rank, evidence.slots, evidence.slots, parent=None))
        self.limits.append(no_limit)
        tree = self.trees[rank] = {}

        limits = dict.fromkeys(sorted(wanted), no_limit) | evidence.limits[rank]
        limits.pop(0, None)
        # With the largest sets first, a set's parent is the last node that contains it.
        for slots in sorted(limits, key=int.bit_count, reverse=True):
            parent = len(nodes) - 1
            while slots & ~nodes[parent].slots:
                parent -= 1
            least, most = limits[slots]
            _, most_in_parent = self.limits[parent]
            says_more = least > 0 or most < most_in_parent
            if says_more or slots in wanted:
                tree[slots] = len(nodes)
                nodes[parent].children.append(len(nodes))
                nodes[parent].direct &= ~slots
                nodes.append(Node(rank, slots, slots, parent))
                self.limits.append((least, min(most, most_in_parent)))
        self.spans[rank] = range(root, len(nodes))

    def mend_all(self, layout: Layout, limits: list[Limit]) -> bool:
        """Change a layout to meet every limit, and return whether that is possible."""
        # Small sets come last, and mending them often mends the larger ones too.
        return self.mend(reversed(range(len(self.nodes))), layout, limits)

    def mend(self, indexes: Iterable[int], layout: Layout, limits: list[Limit]) -> bool:
        """Do the same for the limits of some nodes, making no other limit worse."""
        for index in indexes:
            node = self.nodes[index]
            if node.parent is None:
                continue
            least, most = limits[index]
            count = (layout[node.rank] & node.slots).bit_count()
            if least <= count <= most:
                continue
            if least > most:
                return False
            for _ in range(count, least):
                if not _Cycle(self, layout, limits).pass_card(node.parent, index):
                    return False
            for _ in range(most, count):
                if not _Cycle(self, layout, limits).pass_card(index, node.parent):
                    return False
        return True


class _Cycle:
    """One search for a way to pass a card from a node to its neighbour."""

    def __init__(self, forest: Forest, layout: Layout, limits: list[Limit]) -> None:
        self._nodes = forest.nodes
        self._spans = forest.spans
        self._layout = layout
        self._limits = limits
        self._came_from: dict[int, tuple[int, Slots]] = {}
        """For each node reached: the node before it, and any slot that changes rank."""
        self._offered: Slots = 0
        """The slots that a node reached could give up."""
        self._givers: dict[int, int] = {}
        """The node that offers each of those."""

    def pass_card(self, start: int, goal: int) -> bool:
        """Move one card from `start` to `goal` the long way round, if there is one."""
        self._came_from[start] = start, 0
        self._spread_from(start)
        if not self._cross_until_reaching(goal):
            return False
        node = goal
        while node != start:
            before, slot = self._came_from[node]
            self._layout[self._nodes[before].rank] ^= slot
            self._layout[self._nodes[node].rank] ^= slot
            node = before
        return True

    def _cross_until_reaching(self, goal: int) -> bool:
        """Try the other ranks' trees in turn, while that reaches anything new."""
        reached = self._came_from
        home = self._nodes[goal].rank
        goal_slots = self._nodes[goal].slots
        # One other rank is usually enough. Try those in the goal's slots first.
        ranks = sorted(self._spans, key=lambda r: not self._layout[r] & goal_slots)
        while True:
            reached_before = len(reached)
            for rank in ranks:
                offered_before = self._offered
                self._cross_to(rank)
                if self._offered != offered_before:
                    self._cross_to(home)
                if goal in reached:
                    return True
            if len(reached) == reached_before:
                return False

    def _cross_to(self, rank: Rank) -> None:
        """Reach each node of a rank that can take one of the slots on offer."""
        for index in self._spans[rank]:
            slots = self._offered & self._nodes[index].direct
            if slots and index not in self._came_from:
                slot = slots.bit_length() - 1
                self._came_from[index] = self._givers[slot], 1 << slot
                self._spread_from(index)

    def _spread_from(self, first: int) -> None:
        """Reach what can be reached within one tree, and note the slots on offer."""
        nodes = self._nodes
        came_from = self._came_from
        held = self._layout[nodes[first].rank]
        queue = [first]
        for index in queue:
            node = nodes[index]
            if spare := held & node.direct:
                self._givers.update(dict.fromkeys(members(spare), index))
                self._offered |= spare
            if node.parent is not None and node.parent not in came_from:
                _, most = self._limits[index]
                if (held & node.slots).bit_count() < most:
                    came_from[node.parent] = index, 0
                    queue.append(node.parent)
            for child in node.children:
                if child not in came_from:
                    least, _ = self._limits[child]
                    if (held & nodes[child].slots).bit_count() > least:
                        came_from[child] = index, 0
                        queue.append(child)
