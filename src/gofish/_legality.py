"""Which actions are legal, and why the others are not.

Both answers need only what the acting player knows, so states and views share them:
the table, that player's ``hand``, and ``holding``, which for each seat is zero exactly
when it has no cards.
"""

from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from gofish._actions import Ask, Reply
from gofish._bits import ALL_OF, Bits, ranks_held, unpack
from gofish._cards import Rank, plural
from gofish._deal import MAX_PLAYERS
from gofish._errors import IllegalActionError, IllegalReason, quote
from gofish._numbers import as_int
from gofish._table import Table

_ASKS = tuple(tuple(Ask(seat, rank) for rank in Rank) for seat in range(MAX_PLAYERS))


@cache
def _picker(ranks: Bits) -> Callable[[tuple[Ask, ...]], tuple[Ask, ...]]:
    """Return a function that picks some ranks out of one seat's row of `_ASKS`."""
    first, *others = (card.rank - 1 for card in unpack(ranks))
    return itemgetter(first, *others) if others else itemgetter(slice(first, first + 1))


def legal_asks(table: Table, hand: Bits, holding: Sequence[int]) -> tuple[Ask, ...]:
    """Return the legal asks, by target and then rank."""
    if table.outcome is not None or table.pending_ask is not None:
        return ()
    pick = _picker(ranks_held(hand, table.rules.min_to_ask))
    asks: tuple[Ask, ...] = ()
    for seat, cards in enumerate(holding):
        if cards and seat != table.turn:
            asks += pick(_ASKS[seat])
    return asks


def legal_replies(table: Table, hand: Bits) -> tuple[Reply, ...]:
    """Return the legal replies."""
    if table.pending_ask is None:
        return ()
    if table.denied:
        return Reply.FISH, Reply.CHALLENGE
    if hand & ALL_OF[table.pending_ask.rank]:
        return Reply.GIVE, Reply.DENY
    return (Reply.DENY,)


def check_ask(table: Table, hand: Bits, holding: Sequence[int], ask: Ask) -> None:
    """Raise :class:`IllegalActionError` unless an ask is legal. The game is on."""
    target = ask.target
    held = (hand & ALL_OF[ask.rank]).bit_count()
    if table.pending_ask is not None:
        reason, why = IllegalReason.REPLY_DUE, "ask now: they must reply first"
    elif not 0 <= target < len(holding):
        reason = IllegalReason.NO_SUCH_PLAYER
        why = f"ask seat {quote(target)}: the seats are 0 to {len(holding) - 1}"
    elif target == table.turn:
        reason, why = (
            IllegalReason.ASKED_SELF,
            "ask themselves: they must ask another player",
        )
    elif not holding[target]:
        reason, why = (
            IllegalReason.TARGET_HAS_NO_CARDS,
            f"ask seat {target}, who has no cards",
        )
    elif not held:
        reason, why = (
            IllegalReason.RANK_NOT_HELD,
            f"ask for {plural(ask.rank)}: they hold none",
        )
    elif held < table.rules.min_to_ask:
        reason, why = (
            IllegalReason.NO_PAIR,
            f"ask for {plural(ask.rank)}: they need to hold a pair",
        )
    else:
        return
    raise IllegalActionError(reason, f"seat {table.actor()} cannot {why}")


def check_reply(table: Table, hand: Bits, reply: Reply) -> Ask:
    """Return the ask that a reply answers, or raise :class:`IllegalActionError`."""
    if table.pending_ask is None:
        reason, why = (
            IllegalReason.NO_REPLY_DUE,
            "reply: no ask awaits a reply, so they must ask",
        )
    elif reply in legal_replies(table, hand):
        return table.pending_ask
    elif table.denied:
        reason, why = (
            IllegalReason.WRONG_REPLY,
            f"{reply} now: they must fish or challenge",
        )
    elif reply is not Reply.GIVE:
        reason, why = IllegalReason.WRONG_REPLY, f"{reply} now: they must give or deny"
    else:
        reason = IllegalReason.NOTHING_TO_GIVE
        why = f"hand over {plural(table.pending_ask.rank)}: they hold none"
    raise IllegalActionError(reason, f"seat {table.actor()} cannot {why}")


def game_over() -> IllegalActionError:
    """Return the error for any action in a finished game."""
    return IllegalActionError(IllegalReason.GAME_OVER, "the game is over")


def out_of_turn(sender: object, actor: int) -> IllegalActionError:
    """Return the error for an action from anyone but the seat that must act."""
    seat = as_int(sender)
    who = quote(sender) if seat is None else f"seat {quote(seat)}"
    return IllegalActionError(
        IllegalReason.OUT_OF_TURN, f"{who} cannot act now: it is seat {actor}'s move"
    )
