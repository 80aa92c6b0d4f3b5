"""Random play to the end, through the usual transitions but on one position."""

from random import Random

from gofish._engine.legality import legal_replies
from gofish._engine.transitions import Position
from gofish._model.outcome import Outcome
from gofish._model.rules import FOR_CARD


def play_out(start: Position, rng: Random) -> Outcome:
    """Return how a game ends if every move from here is chosen uniformly at random."""
    position = start.scratch_copy()
    deck = position.deck
    hands = position.hands
    seats = len(hands)
    at_least = start.rules.min_to_ask
    by_card = start.rules.ask_for is FOR_CARD
    asks_of = deck.card_asks if by_card else deck.rank_asks
    opponents = seats - 1

    while position.outcome is None:
        if position.pending_ask is not None:
            replies = legal_replies(position, deck, hands[position.actor()])
            position.play(rng.choice(replies))
            continue
        # Anyone with cards can be asked for the same things, so the target comes first.
        # That saves listing every legal ask. One random number makes both choices.
        number = rng.getrandbits(30)
        seat = position.turn
        target = (seat + 1 + number % opponents) % seats
        if hands[target]:
            pick = deck.picker[deck.askable(hands[seat], at_least, by_card)]
            asks = pick(asks_of[target])
            ask = asks[number // opponents % len(asks)]
            position.play_legal_ask(ask)
    return position.outcome
