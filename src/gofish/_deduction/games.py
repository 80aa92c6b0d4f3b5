"""Turn an order of the deck into a whole game."""

from random import Random

from gofish._deduction.evidence import Evidence, Order
from gofish._engine.deal import Deal
from gofish._engine.table import Table
from gofish._engine.transitions import Position
from gofish._game.state import GameState
from gofish._model.deck import Bits, members


class Dealer:
    """Settles what the evidence leaves open in an order: the suits, and the pond."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._never_seen = list(members(evidence.deck.everything & ~evidence.seen))
        owners = {
            place: seat
            for seat, places in enumerate(evidence.face_down)
            for place in places
        }
        self._slots = [(slot, owners.get(slot, -1)) for slot in members(evidence.slots)]
        self._exposed = {
            place: [list(members(batch)) for batch in reversed(batches)]
            for place, batches in evidence.exposed.items()
        }

    def cards(self, order: Order, rng: Random) -> list[Bits]:
        """Return the deck as it is dealt and drawn."""
        evidence, random = self._evidence, rng.random

        def shuffled(cards: list[int]) -> list[int]:
            return sorted(cards, key=lambda _: random()) if len(cards) > 1 else cards

        order = order[: evidence.drawn] + shuffled(order[evidence.drawn :])
        if not evidence.names_cards:
            cards = evidence.deck.cards
            spare: list[list[int]] = [[] for _ in range(evidence.rules.num_ranks + 1)]
            for card in shuffled(self._never_seen):
                spare[cards[card].rank].append(card)
            # Cards leave a hand oldest first, so those exposed take the earliest slots.
            exposed = {
                place: [card for batch in batches for card in shuffled(batch)]
                for place, batches in self._exposed.items()
            }
            for slot, owner in self._slots:
                rank = cards[order[slot]].rank
                order[slot] = (exposed.get((owner, rank)) or spare[rank]).pop()
        singles = evidence.deck.singles
        return [singles[card] for card in order]

    def deal(self, cards: list[Bits], dealer: int) -> Deal:
        """Return where the cards of a deck started."""
        hands = tuple([tuple(cards[places]) for places in self._evidence.dealt])
        pond = tuple(cards[sum(map(len, hands)) :])
        return Deal(self._evidence.rules, dealer, hands, pond)

    def game(self, table: Table, order: Order, rng: Random) -> GameState:
        """Return the game at a table. It replays its past only if asked for it."""
        evidence, cards = self._evidence, self.cards(order, rng)
        unseen = [tuple([cards[at] for at in places]) for places in evidence.face_down]
        hands = [
            held | sum(received) & ~evidence.seen
            for held, received in zip(evidence.held, unseen, strict=True)
        ]
        deal = self.deal(cards, table.dealer)
        return GameState(Position.behind(table, deal, hands, unseen), None)
