"""Which actions are legal, and why the others are not.

Both answers need only what the acting player knows, so states and views share them:
the table, that player's ``hand``, and ``holding``, which for each seat is zero exactly
when it has no cards.
"""

from collections.abc import Sequence

from gofish._base.errors import IllegalReason, quote
from gofish._base.numbers import as_int
from gofish._engine.table import Table
from gofish._model.actions import Action, Ask, Reply
from gofish._model.deck import Bits, Deck
from gofish._model.refusal import Refusal
from gofish._model.shared import Asks, SharedDeck


def legal_asks(
    table: Table, deck: SharedDeck, hand: Bits, holding: Sequence[int]
) -> Asks:
    """Return the legal asks, by target and then rank."""
    if table.outcome is not None or table.pending_ask is not None:
        return ()
    pick = deck.picker[deck.ranks_held(hand, table.rules.min_to_ask)]
    asks: Asks = ()
    for seat, cards in enumerate(holding):
        if cards and seat != table.turn:
            asks += pick(deck.asks[seat])
    return asks


def legal_replies(table: Table, deck: Deck, hand: Bits) -> tuple[Reply, ...]:
    """Return the legal replies."""
    if table.pending_ask is None:
        return ()
    if table.denied:
        return Reply.FISH, Reply.CHALLENGE
    if hand & deck.all_of[table.pending_ask.rank]:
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
    held = (hand & deck.all_of.get(ask.rank, 0)).bit_count()
    if held < table.rules.min_to_ask:
        return IllegalReason.NO_PAIR if held else IllegalReason.RANK_NOT_HELD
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


def refusal(
    table: Table, reason: IllegalReason, action: Action | None = None
) -> Refusal:
    """Return a reason with the facts that explain it."""
    return Refusal(
        reason=reason,
        seat=table.actor(),
        num_players=len(table.scores),
        action=action,
        pending=table.pending_ask,
    )


def out_of_turn(table: Table, sender: object) -> Refusal:
    """Return the refusal of an action from anyone but the seat that must act."""
    seat = as_int(sender)
    return Refusal(
        reason=IllegalReason.OUT_OF_TURN,
        seat=table.actor(),
        num_players=len(table.scores),
        sender_seat=seat,
        sender=quote(sender) if seat is None else None,
    )
