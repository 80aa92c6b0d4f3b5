"""Turn an order of the deck into a whole game."""

from random import Random

from gofish._base.checks import shuffled
from gofish._deduction.evidence import Evidence, Order
from gofish._engine.deal import Deal
from gofish._engine.referee import shuffle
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
        evidence = self._evidence
        order = order[: evidence.drawn] + shuffled(order[evidence.drawn :], rng)
        if not evidence.names_cards:
            cards = evidence.deck.cards
            spare: list[list[int]] = [[] for _ in range(evidence.rules.num_ranks + 1)]
            for card in shuffled(self._never_seen, rng):
                spare[cards[card].rank].append(card)
            # Cards leave a hand oldest first, so those exposed take the earliest slots.
            exposed = {
                place: [card for batch in batches for card in shuffled(batch, rng)]
                for place, batches in self._exposed.items()
            }
            for slot, owner in self._slots:
                rank = cards[order[slot]].rank
                order[slot] = (exposed.get((owner, rank)) or spare[rank]).pop()
        singles = evidence.deck.singles
        return [singles[card] for card in order]

    def deal(self, cards: list[Bits], dealer: int) -> Deal:
        """Return where the cards of a deck started, if each shuffle's seed was 0."""
        for drawn in reversed(self._evidence.shuffles):
            moved = zip(shuffle(len(cards[drawn:]), 0), cards[drawn:], strict=True)
            cards = cards[:drawn] + [card for _, card in sorted(moved)]
        hands = tuple([tuple(cards[places]) for places in self._evidence.dealt])
        pond = tuple(cards[sum(map(len, hands)) :])
        return Deal(self._evidence.rules, dealer, hands, pond)

    def game(self, table: Table, order: Order, rng: Random) -> GameState:
        """Return the game at a table. It replays its past only if asked for it."""
        evidence, cards = self._evidence, self.cards(order, rng)
        deal = self.deal(cards, table.dealer)
        cards += map(evidence.deck.bit.__getitem__, evidence.returned)
        unseen = [tuple([cards[at] for at in places]) for places in evidence.face_down]
        hands = [
            held | sum(set(received)) & ~evidence.seen
            for held, received in zip(evidence.held, unseen, strict=True)
        ]
        position = Position.behind(table, deal, hands, unseen)
        position.pond = tuple(cards[sum(map(len, deal.hands)) :])
        return GameState(position, None)
