"""Which actions are legal. `refusals` says why the others are not.

The answer needs only what the acting player knows, so states and views share it: the
table, that player's ``hand``, and ``holding``, which for each seat is zero exactly
when it has no cards.
"""

from collections.abc import Sequence

from gofish._engine.table import Table
from gofish._model.actions import Reply
from gofish._model.cards import MAX_PLAYERS
from gofish._model.deck import Bits, Deck
from gofish._model.rules import FOR_CARD
from gofish._model.shared import Asks, SharedDeck

_OPPONENTS = [
    [[*range(seat), *range(seat + 1, players)] for seat in range(players)]
    for players in range(MAX_PLAYERS + 1)
]
"""The other seats, by the size of the table and then by seat."""


def legal_asks(
    table: Table, deck: SharedDeck, hand: Bits, holding: Sequence[int]
) -> Asks:
    """Return the legal asks, by target, rank and suit."""
    if table.outcome is not None or table.pending_ask is not None:
        return ()
    by_card = table.rules.ask_for is FOR_CARD
    asks_of = deck.card_asks if by_card else deck.rank_asks
    pick = deck.picker[deck.askable(hand, table.rules.min_to_ask, by_card)]
    asks: Asks = ()
    for seat in _OPPONENTS[len(holding)][table.turn]:
        if holding[seat]:
            asks += pick(asks_of[seat])
    return asks


def legal_replies(table: Table, deck: Deck, hand: Bits) -> tuple[Reply, ...]:
    """Return the legal replies."""
    if table.pending_ask is None:
        return ()
    if table.denied:
        return Reply.FISH, Reply.CHALLENGE
    if hand & deck.wanted[table.pending_ask.suit][table.pending_ask.rank]:
        return Reply.GIVE, Reply.DENY
    return (Reply.DENY,)
