"""Why an action is illegal: each rule that it can break, beside the words for it.

As in `legality`, the answers need only what the acting player knows.
"""

from collections.abc import Sequence
from typing import TypeAlias

import attrs

from gofish._base.checks import as_int
from gofish._base.errors import quote
from gofish._engine.legality import legal_replies
from gofish._engine.table import Table
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.cards import in_words
from gofish._model.deck import Bits, Deck
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.rules import FOR_CARD

Fault: TypeAlias = tuple[IllegalReason, str]
"""A broken rule, and the words that follow "seat 1" in a sentence about it."""


@attrs.frozen(kw_only=True)
class Refusal:
    """A broken rule, and what `gofish.text.explain` needs to word it, but no secret."""

    reason: IllegalReason
    message: str
    """The engine's own English for it."""
    seat: int
    """The seat that must act, or that a `Resign` names."""
    num_players: int
    pair_sum: int | None = None
    action: Action | Resign | None = None
    """What was tried, unless it was refused before being looked at."""
    pending: Ask | None = None
    """The ask that awaits a reply."""
    sender_seat: int | None = None
    """Who acted out of turn."""
    sender: str | None = None
    """The same, quoted, if it was no seat number at all."""

    @property
    def ask(self) -> Ask | None:
        """The ask that was tried, or else the one that awaits a reply."""
        return self.action if isinstance(self.action, Ask) else self.pending

    @property
    def by_asker(self) -> bool:
        """Whether it is the asker who must reply, after a denial."""
        return self.pending is not None and self.pending.target != self.seat

    def error(self, message: str = "") -> IllegalActionError:
        """Return the error to raise, by default with the engine's own message."""
        return IllegalActionError(self.reason, message or self.message, _facts=self)


def game_over(table: Table) -> Refusal:
    """Return the refusal of any move in a finished game."""
    return Refusal(
        reason=IllegalReason.GAME_OVER,
        message="the game is over",
        seat=table.actor(),
        num_players=len(table.scores),
    )


def rightful_sender(table: Table, action: object) -> int:
    """Return the one seat that may send an action."""
    return action.seat if isinstance(action, Resign) else table.actor()


def out_of_turn(table: Table, sender: object, action: object = None) -> Refusal:
    """Return the refusal of an action from anyone but its rightful sender."""
    seat = rightful_sender(table, action)
    sender_seat = as_int(sender)
    who = quote(sender) if sender_seat is None else f"seat {quote(sender_seat)}"
    facts = Refusal(
        reason=IllegalReason.OUT_OF_TURN,
        message=f"{who} cannot act now: it is seat {quote(seat)}'s move",
        seat=seat,
        num_players=len(table.scores),
        sender_seat=sender_seat,
        sender=who if sender_seat is None else None,
    )
    if isinstance(action, Resign):
        message = f"{who} cannot resign for seat {quote(seat)}"
        return attrs.evolve(facts, message=message, action=action)
    return facts


def refusal(table: Table, fault: Fault, action: Action | Resign) -> Refusal:
    """Return the fault in a rightful sender's action, with the facts behind it."""
    reason, words = fault
    seat = rightful_sender(table, action)
    return Refusal(
        reason=reason,
        message=f"seat {quote(seat)} {words}",
        seat=seat,
        num_players=len(table.scores),
        pair_sum=table.rules.pair_sum,
        action=action,
        pending=table.pending_ask,
    )


def fault_in_ask(
    table: Table, deck: Deck, hand: Bits, holding: Sequence[int], ask: Ask
) -> Fault | None:
    """Return the rule that an ask breaks, if any. The game is on."""
    rules = table.rules
    target = ask.target
    if table.pending_ask is not None:
        return IllegalReason.REPLY_DUE, "cannot ask now: they must reply first"
    if not 0 <= target < len(holding):
        why = f"cannot ask seat {quote(target)}: the seats are 0 to {len(holding) - 1}"
        return IllegalReason.NO_SUCH_PLAYER, why
    if target == table.turn:
        why = "cannot ask themselves: they must ask another player"
        return IllegalReason.ASKED_SELF, why
    if not holding[target]:
        why = f"cannot ask seat {target}, who has no cards"
        return IllegalReason.TARGET_HAS_NO_CARDS, why

    if ask.suit is None:
        if rules.ask_for is FOR_CARD:
            return IllegalReason.SUIT_NEEDED, _cannot_ask(ask, "they must name a suit")
    elif rules.ask_for is not FOR_CARD:
        why = f"cannot name a suit: under these rules they ask for {in_words(ask.rank)}"
        return IllegalReason.SUIT_NOT_ALLOWED, why

    held = (hand & deck.all_partners.get(ask.rank, 0)).bit_count()
    if held < rules.min_to_ask:
        return _holds_too_few(ask, held, rules.pair_sum)

    if ask.suit is not None:
        if ask.suit not in deck.suits:
            return IllegalReason.NO_SUCH_SUIT, _cannot_name(
                ask, "it is not in the deck"
            )
        if hand & deck.wanted[ask.suit][ask.rank]:
            return IllegalReason.CARD_HELD, _cannot_name(ask, "they hold it")
    return None


def _holds_too_few(ask: Ask, held: int, pair_sum: int | None) -> Fault:
    if held:
        return IllegalReason.NO_PAIR, _cannot_ask(ask, "they need to hold a pair")
    if pair_sum is None:
        return IllegalReason.RANK_NOT_HELD, _cannot_ask(ask, "they hold none")
    # Finding the partner is the lesson, so this does not name it.
    why = f"they hold no card that makes {pair_sum} with one"
    return IllegalReason.RANK_NOT_HELD, _cannot_ask(ask, why)


def _cannot_ask(ask: Ask, why: str) -> str:
    return f"cannot ask for {in_words(ask.rank)}: {why}"


def _cannot_name(ask: Ask, why: str) -> str:
    return f"cannot ask for {in_words(ask.card or ask.rank)}: {why}"


def fault_in_reply(table: Table, deck: Deck, hand: Bits, reply: Reply) -> Fault | None:
    """Return the rule that a reply breaks, if any. The game is on."""
    ask = table.pending_ask
    if ask is None:
        why = "cannot reply: no ask awaits a reply, so they must ask"
        return IllegalReason.NO_REPLY_DUE, why
    if reply in legal_replies(table, deck, hand):
        return None
    if table.denied:
        why = f"cannot {reply} now: they must fish or challenge"
        return IllegalReason.WRONG_REPLY, why
    if reply is not Reply.GIVE:
        return IllegalReason.WRONG_REPLY, f"cannot {reply} now: they must give or deny"
    if ask.card is None:
        why = f"cannot hand over {in_words(ask.rank)}: they hold none"
    else:
        why = f"cannot hand over {in_words(ask.card)}: they do not hold it"
    return IllegalReason.NOTHING_TO_GIVE, why


def fault_in_resigning(table: Table, resign: Resign) -> Fault | None:
    """Return the rule that resigning breaks, if any. The game is on."""
    last_seat = len(table.scores) - 1
    if not table.rules.allow_resigning:
        why = "cannot resign: the rules need allow_resigning=True"
        return IllegalReason.RESIGNING_NOT_ALLOWED, why
    if not 0 <= resign.seat <= last_seat:
        why = f"cannot resign: the seats are 0 to {last_seat}"
        return IllegalReason.NO_SUCH_PLAYER, why
    if resign.seat in table.resigned:
        return IllegalReason.ALREADY_RESIGNED, "has already resigned"
    return None
