"""The game as a tree in which chance chooses each card only when it is needed.

The engine wants the whole deck in order before it starts. So it is given the cards that
chance has chosen, followed by the others in any order. If a move then takes more cards
than were chosen, its result is thrown away, chance chooses one more, and the move is
played again. No rule is restated here: the engine alone says when a card is drawn.

Where asks name only ranks, chance chooses a rank, and gets its lowest suit left. A suit
then tells how many of the rank went before it, so no player may be shown one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from random import Random

import attrs
from typing_extensions import override

from gofish._base.errors import SetupError, quote
from gofish._engine.deal import Deal, shuffled_deal
from gofish._engine.refusals import game_over
from gofish._engine.transitions import Position
from gofish._game.state import GameState, deal_of, replay
from gofish._model.actions import Action, Ask, Reply
from gofish._model.deck import Bits, members
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.rules import RuleSet, deck_of
from gofish.envs._encoding import Numbering, askable, clockwise


class Tree:
    """What all the nodes of one game share. The last seat deals."""

    def __init__(self, num_players: int, rules: RuleSet) -> None:
        self._pattern = shuffled_deal(num_players, rules, 0, None)
        self.rules, self.deck = rules, deck_of(rules)
        self.num_players = len(self._pattern.hands)
        self.dealt = len(self.deck.cards) - len(self._pattern.pond)
        self.numbering = Numbering(self.num_players, rules)
        self.outcomes = askable(rules)
        """For each of chance's actions, the cards that it stands for."""
        self.root = Node(self, (), (), None, None)

    def deal(self, cards: tuple[Bits, ...]) -> Deal:
        """Return a deal from a deck that starts with these cards."""
        seats, dealt, taken = self.num_players, self.dealt, sum(cards)
        order = (*cards, *[card for card in self.deck.singles if not card & taken])
        hands = tuple([order[seat:dealt:seats] for seat in range(seats)])
        return self._pattern._replace(hands=hands, pond=order[dealt:])

    def follow(self, path: Iterable[int]) -> Node:
        """Return the node that some numbers lead to."""
        node = self.root
        for number in path:
            node = node.child(number)
        return node

    def path_to(self, game: GameState) -> Iterator[int]:
        """Yield the numbers that lead to a game, turned so that the last seat deals."""
        deal, size = deal_of(game), len(self.deck.cards)
        seats = clockwise((deal.dealer + 1) % self.num_players, self.num_players)
        hands = [deal.hands[seat] for seat in seats]
        moves = [move for move in game.actions if isinstance(move, Ask | Reply)]
        if len(moves) < game.action_count:
            raise SetupError(
                "OpenSpiel cannot follow a game in which a player resigned or the "
                "referee intervened: use a bot from gofish.bots at this table"
            )
        if (sizes := [*map(len, hands)]) != [*map(len, self._pattern.hands)]:
            raise SetupError(
                f"OpenSpiel cannot follow a game dealt with hands of {sizes} cards: "
                "its rules deal other sizes"
            )
        order = [hands[i % len(seats)][i // len(seats)] for i in range(self.dealt)]
        width = size // len(self.outcomes)
        outcomes = [(card.bit_length() - 1) // width for card in (*order, *deal.pond)]
        state = replay(deal, ())
        yield from outcomes[: size - state.pond_size]
        for action in moves:
            yield self.numbering.encode(state, action)
            taken, state = size - state.pond_size, state.apply(action)
            yield from outcomes[taken : size - state.pond_size]

    @override
    def __reduce__(self) -> tuple[Callable[..., Tree], tuple[object, ...]]:
        return Tree, (self.num_players, self.rules)


@attrs.frozen(eq=False, repr=False)
class Node:
    """One history. It never changes, so OpenSpiel's clones of a state can share it."""

    tree: Tree
    path: tuple[int, ...]
    cards: tuple[Bits, ...]
    """The cards that chance has chosen, in order."""
    position: Position | None
    """Where the last finished move led, or `None` until the deal is finished."""
    waiting: Action | None
    """The move that cannot finish until chance chooses another card."""

    @property
    def is_chance(self) -> bool:
        """Whether a card must be chosen."""
        return self.position is None or self.waiting is not None

    @property
    def game(self) -> GameState | None:
        """The `position` as a state. The order of its pond means nothing."""
        return GameState(self.position, None) if self.position else None

    def chances(self) -> list[tuple[int, float]]:
        """Return each outcome that chance can choose, with its probability."""
        left = self.tree.deck.everything - sum(self.cards)
        return [
            (outcome, (cards & left).bit_count() / left.bit_count())
            for outcome, cards in enumerate(self.tree.outcomes)
            if cards & left
        ]

    def child(self, number: int) -> Node:
        """Return the node after an action of chance, or of the current player."""
        tree, cards, before, move = self.tree, self.cards, self.position, self.waiting
        path = (*self.path, number)
        if before is None or move is not None:
            cards += (self._card(number),)
            if len(cards) < tree.dealt:
                return Node(tree, path, cards, None, None)
            deal = tree.deal(cards)
            if before is None or move is None:
                after = Position(deal)
            else:
                after = before.with_pond_of(deal).after(move)
        elif before.outcome is None:
            move = tree.numbering.decode(before.actor(), number)
            after = before.after(move)
        else:
            raise game_over(before).error()
        if len(cards) + after.pond_size < len(tree.deck.cards):
            return Node(tree, path, cards, before, move)
        return Node(tree, path, cards, after, None)

    def _card(self, outcome: int) -> Bits:
        outcomes = self.tree.outcomes
        left = 0 <= outcome < len(outcomes) and outcomes[outcome] & ~sum(self.cards)
        if not left:
            raise IllegalActionError(
                IllegalReason.NOT_AN_ACTION,
                f"chance cannot choose {quote(outcome)}: see chance_outcomes()",
            )
        return left & -left

    def with_any_suits(self, rng: Random) -> GameState:
        """Return this game with suits that tell nothing, to show to one of our bots."""
        assert self.game is not None
        swap: dict[Bits, Bits] = {}
        for alike in self.tree.outcomes:
            cards = [1 << place for place in members(alike)]
            swap.update(zip(cards, rng.sample(cards, len(cards)), strict=True))
        deal = self.tree.deal(tuple([swap[card] for card in self.cards]))
        return replay(deal, self.game.actions)

    def __deepcopy__(self, memo: object) -> Node:
        return self

    @override
    def __reduce__(self) -> tuple[Callable[..., Node], tuple[object, ...]]:
        return Tree.follow, (self.tree, self.path)
