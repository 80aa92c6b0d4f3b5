"""Random play to the end, through the usual transitions but on one position."""

from contextlib import suppress
from random import Random

from gofish._engine.legality import legal_replies
from gofish._engine.transitions import GameOver, Position
from gofish._model.actions import Reply
from gofish._model.outcome import Outcome
from gofish._model.rules import FOR_CARD


def play_out(start: Position, rng: Random) -> Outcome:
    """Return how a game ends if every move from here is chosen uniformly at random."""
    position = start.followed_by(Reply.FISH)  # Nobody reads this copy's history.
    deck, hands, seats = position.deck, position.hands, len(position.hands)
    by_card, at_least = start.rules.ask_for is FOR_CARD, start.rules.min_to_ask
    asks_of = deck.card_asks if by_card else deck.rank_asks
    picker, askable, random_bits = deck.picker, deck.askable, rng.getrandbits
    with suppress(GameOver):
        while position.outcome is None:
            if position.pending_ask is not None:
                replies = legal_replies(position, deck, hands[position.actor()])
                position.play(rng.choice(replies))
                continue
            # Anyone with cards can be asked for the same things, so the target comes
            # first. That saves listing every legal ask, and then checking one.
            seat, number = position.turn, random_bits(30)
            target = (seat + 1 + number % (seats - 1)) % seats
            if hands[target]:
                asks = picker[askable(hands[seat], at_least, by_card)](asks_of[target])
                position.last_events = []
                position.ask(asks[number // (seats - 1) % len(asks)])
                if (0 in hands or at_least == 2) and position.pending_ask is None:
                    position.find_asker()
    assert position.outcome is not None
    return position.outcome
