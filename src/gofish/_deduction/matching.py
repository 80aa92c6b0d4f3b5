"""Give each slot a rank without breaking any limit: a flow problem, solved exactly.

Any two sets of slots that limit one rank are nested or disjoint, so they form a tree.
Its root holds every slot, and has exactly the hidden cards of that rank. A *layout*
lists, for each rank, the set of slots that have it.

Any layout with the right totals can be mended one broken limit at a time, by passing
a surplus card round a cycle: up a branch with room, down a branch with a card to spare,
or across to another rank's tree by giving a slot that rank. If no cycle mends a limit
without making another worse, no layout meets them all.
"""

from collections.abc import Iterator
from random import Random
from typing import TypeAlias

import attrs

from gofish._base.checks import shuffled
from gofish._deduction.evidence import Evidence, Hand, Limit, Order, Slots
from gofish._model.cards import Rank
from gofish._model.deck import members

Layout: TypeAlias = list[Slots]
"""The slots that have each rank, indexed by rank."""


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


def layout_of(evidence: Evidence, order: Order) -> Layout:
    """Return the ranks that an order of the deck gives to the slots."""
    layout, cards = [0] * (evidence.rules.num_ranks + 1), evidence.deck.cards
    for slot in members(evidence.slots):
        layout[cards[order[slot]].rank] |= 1 << slot
    return layout


def _anywhere(evidence: Evidence, rng: Random) -> Order:
    """Return an order with the hidden cards anywhere, which may break limits."""
    order = evidence.order.copy()
    cards = shuffled(members(evidence.hidden), rng)
    for slot, card in zip(members(evidence.slots), cards, strict=True):
        order[slot] = card
    return order


def hand_lacking_its_pair(evidence: Evidence, layout: Layout) -> Hand | None:
    """Return an Australian hand that could ask, but has no pair in this layout."""
    for slots, balance in evidence.hands_with_a_pair:
        held = zip(layout, balance, strict=True)
        if all((mine & slots).bit_count() + extra < 2 for mine, extra in held):
            return slots, balance
    return None


class Matching:
    """The layouts that fit the limits on ranks."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self.nodes: list[Node] = []
        self.limits: list[Limit] = []
        """The limit on each node."""
        self.trees: dict[Rank, dict[Slots, int]] = {}
        """For each rank, the index of each of its nodes but the root."""
        self._spans: dict[Rank, range] = {}
        self._witnesses: list[Layout] = []
        now = map(evidence.hand, range(len(evidence.dealt)))
        hands = {slots for slots, _ in (*evidence.hands_with_a_pair, *now)}
        for rank in evidence.rules.ranks:
            self._grow_tree(rank, hands)

    def _grow_tree(self, rank: Rank, hands: set[Slots]) -> None:
        """Add a node for each hand, and for each limit that says something new."""
        evidence, nodes, root = self._evidence, self.nodes, len(self.nodes)
        total = (evidence.hidden & evidence.deck.all_of[rank]).bit_count()
        limits = dict.fromkeys(sorted(hands), (0, total)) | evidence.limits[rank]
        nodes.append(Node(rank, evidence.slots, evidence.slots, None))
        self.limits.append((0, total))
        tree = self.trees[rank] = {}
        for slots in sorted(filter(None, limits), key=int.bit_count, reverse=True):
            least, most = limits[slots]
            parent = len(nodes) - 1
            while slots & ~nodes[parent].slots:
                parent -= 1
            if least > 0 or most < self.limits[parent][1] or slots in hands:
                tree[slots] = len(nodes)
                nodes[parent].children.append(len(nodes))
                nodes[parent].direct &= ~slots
                nodes.append(Node(rank, slots, slots, parent))
                self.limits.append((least, min(most, self.limits[parent][1])))
        self._spans[rank] = range(root, len(nodes))

    def attempts(self, rng: Random) -> Iterator[Order | None]:
        """Search, yielding each order found and None at each dead end."""
        evidence = self._evidence
        start = layout_of(evidence, _anywhere(evidence, rng))
        for layout in self._search(start, self.limits):
            yield None if layout is None else self._order_of(layout)

    def _order_of(self, layout: Layout) -> Order:
        evidence = self._evidence
        order = evidence.order.copy()
        for rank, mates in evidence.deck.all_of.items():
            cards = members(evidence.hidden & mates)
            for slot, card in zip(members(layout[rank]), cards, strict=True):
                order[slot] = card
        return order

    def extremes(self, rank: Rank, slots: Slots) -> Limit:
        """Return the fewest and most cards of a rank that a hand's slots can have."""
        node = self.trees[rank].get(slots)
        if node is None:
            return 0, 0
        if not self._witnesses:
            order = next(filter(None, self.attempts(Random(0))))
            self._witnesses.append(layout_of(self._evidence, order))
        counts = [(layout[rank] & slots).bit_count() for layout in self._witnesses]
        fewest, most = min(counts), max(counts)
        while self._possible(node, self.limits[node][0], fewest - 1):
            fewest -= 1
        while self._possible(node, most + 1, self.limits[node][1]):
            most += 1
        return fewest, most

    def _possible(self, node: int, least: int, most: int) -> bool:
        """Look for a layout within a tighter limit, and keep it to save searches."""
        if least > most:
            return False
        limits = self.limits.copy()
        limits[node] = least, most
        for layout in filter(None, self._search(self._witnesses[-1], limits)):
            self._witnesses.append(layout)
            return True
        return False

    def _search(self, start: Layout, limits: list[Limit]) -> Iterator[Layout | None]:
        layout = start.copy()
        if not self._mend(layout, limits):
            yield None
        elif hand := hand_lacking_its_pair(self._evidence, layout):
            # "Some pair" is the one fact that is not a limit, so try each rank in turn.
            slots, balance = hand
            for rank, tree in self.trees.items():
                if (node := tree.get(slots)) is not None:
                    tighter, (least, most) = limits.copy(), limits[node]
                    tighter[node] = max(least, 2 - balance[rank]), most
                    yield from self._search(layout, tighter)
        else:
            yield layout

    def _mend(self, layout: Layout, limits: list[Limit]) -> bool:
        # Small sets come last, and mending them often mends the larger ones too.
        for index in reversed(range(len(self.nodes))):
            node = self.nodes[index]
            least, most = limits[index]
            while node.parent is not None and not (
                least <= (count := (layout[node.rank] & node.slots).bit_count()) <= most
            ):
                ends = (node.parent, index) if count < least else (index, node.parent)
                if least > most or not self._pass_surplus(*ends, layout, limits):
                    return False
        return True

    def _pass_surplus(
        self, start: int, goal: int, layout: Layout, limits: list[Limit]
    ) -> bool:
        """Move one card between two nodes of a tree the long way round, if it can."""
        nodes = self.nodes
        came_from = {start: (start, 0)}
        givers: dict[int, int] = {}  # The slots on offer, and the node that has each.
        offered = 0

        def spread(queue: list[int]) -> None:
            nonlocal offered
            for index in queue:
                node = nodes[index]
                held, up = layout[node.rank], node.parent
                if spare := held & node.direct:
                    givers.update(dict.fromkeys(members(spare), index))
                    offered |= spare
                count = (held & node.slots).bit_count()
                if up is not None and up not in came_from and count < limits[index][1]:
                    came_from[up] = index, 0
                    queue.append(up)
                for down in node.children:
                    count = (held & nodes[down].slots).bit_count()
                    if down not in came_from and count > limits[down][0]:
                        came_from[down] = index, 0
                        queue.append(down)

        def cross(tree: range) -> None:
            for index in tree:
                if (slots := offered & nodes[index].direct) and index not in came_from:
                    slot = slots.bit_length() - 1
                    came_from[index] = givers[slot], 1 << slot
                    spread([index])

        spread([start])
        # One other rank is usually enough, and likeliest is one with a slot to give.
        home, needed, reached = self._spans[nodes[goal].rank], nodes[goal].slots, 0
        ranks = sorted(self._spans, key=lambda rank: not layout[rank] & needed)
        while goal not in came_from:
            if reached == len(came_from):
                return False
            reached = len(came_from)
            for rank in ranks:
                before = offered
                cross(self._spans[rank])
                if offered != before:
                    cross(home)
                if goal in came_from:
                    break
        while goal != start:
            giver, slot = came_from[goal]
            layout[nodes[giver].rank] ^= slot
            layout[nodes[goal].rank] ^= slot
            goal = giver
        return True
