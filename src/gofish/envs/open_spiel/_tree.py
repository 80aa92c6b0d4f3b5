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
from itertools import chain, zip_longest
from random import Random

import attrs
import pyspiel
from typing_extensions import override

from gofish._base.errors import SetupError, quote
from gofish._engine.deal import Deal, shuffled_deal
from gofish._engine.refusals import game_over
from gofish._engine.transitions import Position
from gofish._game.state import GameState, deal_of, position_of, replay
from gofish._model.actions import Action, Ask, Reply
from gofish._model.deck import Bits, each_of, index_of, lowest
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.rules import RuleSet, deck_of
from gofish.envs._numbering import Numbering, askable, clockwise
from gofish.envs._observations import encoder_for

CHANCE = int(pyspiel.PlayerId.CHANCE)
TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class Tree:
    """What all the nodes of one game share. The last seat deals."""

    def __init__(self, num_players: int, rules: RuleSet) -> None:
        example = shuffled_deal(num_players, rules, 0, None)
        self.rules = rules
        self.deck = deck_of(rules)
        self.num_players = len(example.hands)
        self.hand_sizes = [len(hand) for hand in example.hands]
        self.dealt = sum(self.hand_sizes)
        self.numbering = Numbering(self.num_players, rules)
        self.encoder = encoder_for(self.num_players, rules)
        self.outcomes = askable(rules)
        """For each of chance's actions, the cards that it stands for."""
        self.root = Node(self, (), self.deck.singles, self.deck.everything, None, None)

    def deal(self, order: tuple[Bits, ...]) -> Deal:
        """Return the deal from a deck that is in this order."""
        seats = self.num_players
        hands = tuple([order[seat : self.dealt : seats] for seat in range(seats)])
        return Deal(self.rules, seats - 1, hands, order[self.dealt :])

    def follow(self, path: Iterable[int]) -> Node:
        """Return the node that some numbers lead to."""
        node = self.root
        for number in path:
            node = node.child(number)
        return node

    def path_to(self, game: GameState) -> Iterator[int]:
        """Yield the numbers that lead to a game, turned so that the last seat deals."""
        moves = [move for move in game.actions if isinstance(move, Ask | Reply)]
        if len(moves) < game.action_count:
            raise SetupError(
                "OpenSpiel cannot follow a game in which a player resigned or the "
                "referee intervened: use a bot from gofish.bots at this table"
            )
        deal = deal_of(game)
        outcomes = [self._outcome_of(card) for card in self._order_of(deal)]

        state = replay(deal, ())
        taken = len(outcomes) - state.pond_size
        yield from outcomes[:taken]
        for action in moves:
            yield self.numbering.encode(state, action)
            state = state.apply(action)
            taken_before = taken
            taken = len(outcomes) - state.pond_size
            yield from outcomes[taken_before:taken]

    def _order_of(self, deal: Deal) -> list[Bits]:
        """Return the order of a deck that gives this deal, one card at a time."""
        first_seat = (deal.dealer + 1) % self.num_players
        hands = [deal.hands[seat] for seat in clockwise(first_seat, self.num_players)]
        sizes = [len(hand) for hand in hands]
        if sizes != self.hand_sizes:
            raise SetupError(
                f"OpenSpiel cannot follow a game dealt with hands of {sizes} cards: "
                "its rules deal other sizes"
            )
        round_by_round = chain.from_iterable(zip_longest(*hands))
        dealt = [card for card in round_by_round if card is not None]
        return [*dealt, *deal.pond]

    def _outcome_of(self, card: Bits) -> int:
        """Return the action of chance that stands for a card."""
        cards_to_an_outcome = self.outcomes[0].bit_count()
        return index_of(card) // cards_to_an_outcome

    @override
    def __reduce__(self) -> tuple[Callable[..., Tree], tuple[object, ...]]:
        return Tree, (self.num_players, self.rules)


@attrs.define(eq=False, repr=False)  # A frozen class would be slower to make.
class Node:
    """One history. It never changes, so OpenSpiel's clones of a state can share it."""

    tree: Tree
    path: tuple[int, ...]
    order: tuple[Bits, ...]
    """The whole deck: the cards that chance has chosen, in order, and then the rest."""
    unchosen: Bits
    game: GameState | None
    """Where the last finished move led, or `None` until the deal is finished."""
    waiting: Action | None
    """The move that cannot finish until chance chooses another card."""
    player: int = CHANCE
    """The seat that must act, or OpenSpiel's number for chance or for the end."""

    @property
    def chosen(self) -> int:
        """How many cards chance has chosen."""
        return len(self.order) - self.unchosen.bit_count()

    def chances(self) -> list[tuple[int, float]]:
        """Return each outcome that chance can choose, with its probability."""
        unchosen = self.unchosen
        total = unchosen.bit_count()
        return [
            (outcome, left.bit_count() / total)
            for outcome, cards in enumerate(self.tree.outcomes)
            if (left := cards & unchosen)
        ]

    def child(self, number: int) -> Node:
        """Return the node after an action of chance, or of the current player."""
        if self.game is None or self.waiting is not None:
            return self._after_chance(number)
        position = position_of(self.game)
        if position.outcome is not None:
            raise game_over(position).error()
        move = self.tree.numbering.decode(self.player, number)
        return self._next(number, self.order, self.unchosen, position.after(move), move)

    def _after_chance(self, outcome: int) -> Node:
        tree = self.tree
        card = self._card(outcome)
        place = self.chosen
        order = _swapped(self.order, place, self.order.index(card, place))
        unchosen = self.unchosen ^ card
        if place + 1 < tree.dealt:
            return Node(tree, (*self.path, outcome), order, unchosen, None, None)
        if self.game is None or self.waiting is None:
            after = Position(tree.deal(order))
        else:
            before = position_of(self.game)
            rules, dealer, hands, _ = before.deal
            deal = Deal(rules, dealer, hands, order[tree.dealt :])
            after = before.with_pond_of(deal).after(self.waiting)
        return self._next(outcome, order, unchosen, after, self.waiting)

    def _next(
        self,
        number: int,
        order: tuple[Bits, ...],
        unchosen: Bits,
        after: Position,
        move: Action | None,
    ) -> Node:
        """Return a child that is at `after`, unless that took a card not yet chosen."""
        path = (*self.path, number)
        if after.pond_size < unchosen.bit_count():
            return Node(self.tree, path, order, unchosen, self.game, move)
        game = GameState(after, None)
        player = after.actor() if after.outcome is None else TERMINAL
        return Node(self.tree, path, order, unchosen, game, None, player)

    def _card(self, outcome: int) -> Bits:
        """Return the card that an action of chance takes."""
        outcomes = self.tree.outcomes
        if 0 <= outcome < len(outcomes) and outcomes[outcome] & self.unchosen:
            return lowest(outcomes[outcome] & self.unchosen)
        raise IllegalActionError(
            IllegalReason.NOT_AN_ACTION,
            f"chance cannot choose {quote(outcome)}: see chance_outcomes()",
        )

    def with_any_suits(self, rng: Random) -> GameState:
        """Return this game with suits that tell nothing, to show to one of our bots."""
        assert self.game is not None
        swap: dict[Bits, Bits] = {}
        for alike in self.tree.outcomes:
            cards = each_of(alike)
            swap.update(zip(cards, rng.sample(cards, len(cards)), strict=True))
        order = tuple([swap[card] for card in self.order])
        return replay(self.tree.deal(order), self.game.actions)

    def __deepcopy__(self, memo: object) -> Node:
        return self

    @override
    def __reduce__(self) -> tuple[Callable[..., Node], tuple[object, ...]]:
        return Tree.follow, (self.tree, self.path)


def _swapped(cards: tuple[Bits, ...], one: int, other: int) -> tuple[Bits, ...]:
    """Return some cards with those in two places swapped."""
    swapped = list(cards)
    swapped[one], swapped[other] = cards[other], cards[one]
    return tuple(swapped)
