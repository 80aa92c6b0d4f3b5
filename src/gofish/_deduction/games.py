"""Turn an order of the deck into a whole game."""

from random import Random

from gofish._base.checks import shuffled
from gofish._deduction.evidence import Evidence
from gofish._deduction.slots import Order
from gofish._engine.deal import Deal
from gofish._engine.referee import shuffle
from gofish._engine.table import Table
from gofish._engine.transitions import Position
from gofish._engine.unseen import Unseen
from gofish._game.state import GameState
from gofish._model.deck import Bits, members

_NOBODY = -1


class Dealer:
    """Settles what the evidence leaves open in an order: the suits, and the pond."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._never_seen = list(members(evidence.deck.everything & ~evidence.seen))
        owners = {
            place: seat for seat in evidence.seats for place in evidence.face_down[seat]
        }
        self._slots_and_owners = [
            (slot, owners.get(slot, _NOBODY)) for slot in members(evidence.slots)
        ]
        self._exposed_latest_first = {
            seat_and_rank: [list(members(batch)) for batch in reversed(batches)]
            for seat_and_rank, batches in evidence.exposed.items()
        }

    def cards(self, order: Order, rng: Random) -> list[Bits]:
        """Return the deck as it is dealt and drawn."""
        evidence = self._evidence
        order = order[: evidence.drawn] + shuffled(order[evidence.drawn :], rng)
        if not evidence.names_cards:
            self._choose_suits(order, rng)
        singles = evidence.deck.singles
        return [singles[card] for card in order]

    def _choose_suits(self, order: Order, rng: Random) -> None:
        """Keep each slot's rank, but give it a suit that fits what was seen later.

        Unseen cards leave a hand oldest first. So those that were exposed take the
        hand's earliest slots of their rank, and cards never seen take the rest.
        """
        deck = self._evidence.deck
        cards = deck.cards
        spare: dict[int, list[int]] = {rank: [] for rank in deck.ranks}
        for card in shuffled(self._never_seen, rng):
            spare[cards[card].rank].append(card)
        exposed = {
            seat_and_rank: [card for batch in batches for card in shuffled(batch, rng)]
            for seat_and_rank, batches in self._exposed_latest_first.items()
        }
        for slot, owner in self._slots_and_owners:
            rank = cards[order[slot]].rank
            source = exposed.get((owner, rank)) or spare[rank]
            order[slot] = source.pop()

    def deal(self, cards: list[Bits], dealer: int) -> Deal:
        """Return where the cards of a deck started, if each shuffle's seed was 0."""
        for drawn in reversed(self._evidence.shuffles):
            cards = cards[:drawn] + _unshuffled(cards[drawn:])
        hands = tuple([tuple(cards[places]) for places in self._evidence.dealt])
        pond = tuple(cards[sum(map(len, hands)) :])
        return Deal(self._evidence.rules, dealer, hands, pond)

    def game(self, table: Table, order: Order, rng: Random) -> GameState:
        """Return the game at a table. It replays its past only if asked for it."""
        evidence = self._evidence
        cards = self.cards(order, rng)
        deal = self.deal(cards, table.dealer)
        cards += [evidence.deck.bit[card] for card in evidence.returned]

        hands: list[Bits] = []
        unseen: list[Unseen] = []
        for seat in evidence.seats:
            received = tuple([cards[place] for place in evidence.face_down[seat]])
            never_seen = sum(set(received)) & ~evidence.seen
            hands.append(evidence.held[seat] | never_seen)
            unseen.append((None, received))
        pond = tuple(cards[evidence.drawn :])
        return GameState(Position.behind(table, deal, hands, pond, unseen), None)


def _unshuffled(pond: list[Bits]) -> list[Bits]:
    """Return the pond that a shuffle with the seed 0 turns into this one."""
    before = pond.copy()
    for card, place in zip(pond, shuffle(len(pond), 0), strict=True):
        before[place] = card
    return before
