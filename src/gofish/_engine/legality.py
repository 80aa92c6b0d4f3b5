"""Which actions are legal, and why the others are not.

Both answers need only what the acting player knows, so states and views share them:
the table, that player's ``hand``, and ``holding``, which for each seat is zero exactly
when it has no cards.
"""

from collections.abc import Sequence

from gofish._base.checks import as_int
from gofish._base.errors import quote
from gofish._engine.table import Table
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.cards import MAX_PLAYERS
from gofish._model.deck import Bits, Deck
from gofish._model.illegal import IllegalReason
from gofish._model.refusal import Refusal
from gofish._model.rules import FOR_CARD
from gofish._model.shared import Asks, SharedDeck

_OPPONENTS = [
    [[*range(seat), *range(seat + 1, players)] for seat in range(players)]
    for players in range(MAX_PLAYERS + 1)
]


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


def why_not_ask(
    table: Table, deck: Deck, hand: Bits, holding: Sequence[int], ask: Ask
) -> IllegalReason | None:
    """Return the rule that an ask breaks, if any. The game is on."""
    target = ask.target
    if table.pending_ask is not None:
        return IllegalReason.REPLY_DUE
    if not 0 <= target < len(holding):
        return IllegalReason.NO_SUCH_PLAYER
    if target == table.turn:
        return IllegalReason.ASKED_SELF
    if not holding[target]:
        return IllegalReason.TARGET_HAS_NO_CARDS
    if (ask.suit is None) is (table.rules.ask_for is FOR_CARD):
        return IllegalReason.SUIT_NOT_ALLOWED if ask.suit else IllegalReason.SUIT_NEEDED
    held = (hand & deck.all_of.get(ask.rank, 0)).bit_count()
    if held < table.rules.min_to_ask:
        return IllegalReason.NO_PAIR if held else IllegalReason.RANK_NOT_HELD
    if ask.suit is not None:
        if ask.suit not in deck.suits:
            return IllegalReason.NO_SUCH_SUIT
        if hand & deck.wanted[ask.suit][ask.rank]:
            return IllegalReason.CARD_HELD
    return None


def why_not_reply(
    table: Table, deck: Deck, hand: Bits, reply: Reply
) -> IllegalReason | None:
    """Return the rule that a reply breaks, if any. The game is on."""
    if table.pending_ask is None:
        return IllegalReason.NO_REPLY_DUE
    if reply in legal_replies(table, deck, hand):
        return None
    if reply is Reply.GIVE and not table.denied:
        return IllegalReason.NOTHING_TO_GIVE
    return IllegalReason.WRONG_REPLY


def why_not_resign(table: Table, resign: Resign) -> IllegalReason | None:
    """Return the rule that resigning breaks, if any. The game is on."""
    if not table.rules.allow_resigning:
        return IllegalReason.RESIGNING_NOT_ALLOWED
    if not 0 <= resign.seat < len(table.scores):
        return IllegalReason.NO_SUCH_PLAYER
    if resign.seat in table.resigned:
        return IllegalReason.ALREADY_RESIGNED
    return None


def rightful_sender(table: Table, action: object) -> int:
    """Return the one seat that may send an action."""
    return action.seat if isinstance(action, Resign) else table.actor()


def refusal(
    table: Table, reason: IllegalReason, action: Action | Resign | None = None
) -> Refusal:
    """Return a reason with the facts that explain it."""
    return Refusal(
        reason=reason,
        seat=rightful_sender(table, action),
        num_players=len(table.scores),
        action=action,
        pending=table.pending_ask,
    )


def out_of_turn(table: Table, sender: object, action: object = None) -> Refusal:
    """Return the refusal of an action from anyone but its rightful sender."""
    seat = as_int(sender)
    return Refusal(
        reason=IllegalReason.OUT_OF_TURN,
        seat=rightful_sender(table, action),
        num_players=len(table.scores),
        action=action if isinstance(action, Resign) else None,
        sender_seat=seat,
        sender=quote(sender) if seat is None else None,
    )
