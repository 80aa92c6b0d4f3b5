"""A refusal in words: about a seat for an error's message, or to the player."""

from gofish._base.errors import IllegalActionError, IllegalReason, quote
from gofish._model.actions import Ask
from gofish._model.refusal import Refusal
from gofish.text._names import Names

_CANNOT = {
    IllegalReason.REPLY_DUE: "ask now: {they} must reply first",
    IllegalReason.NO_SUCH_PLAYER: "ask {target}: the seats are 0 to {last}",
    IllegalReason.ASKED_SELF: "ask {themselves}: {must}ask another player",
    IllegalReason.TARGET_HAS_NO_CARDS: "ask {target}, who has no cards",
    IllegalReason.RANK_NOT_HELD: "ask for {ranks}: {they} hold none",
    IllegalReason.NO_PAIR: "ask for {ranks}: {they} need to hold a pair",
    IllegalReason.NO_REPLY_DUE: "reply: no ask awaits a reply, so {they} must ask",
    IllegalReason.WRONG_REPLY: "{action} now: {they} must {choices}",
    IllegalReason.SUIT_NEEDED: "ask for {ranks}: {they} must name one card",
    IllegalReason.SUIT_NOT_ALLOWED: "name a card: {they} must ask for {ranks}",
    IllegalReason.NO_SUCH_SUIT: "ask for that card: its suit is not in this deck",
    IllegalReason.CARD_HELD: "ask for that card: {they} hold it",
    IllegalReason.RESIGNING_NOT_ALLOWED: "resign: the rules do not allow it",
    IllegalReason.ALREADY_RESIGNED: "resign: {they} have resigned already",
    IllegalReason.NOTHING_TO_GIVE: "hand over {ranks}: {they} hold none",
}


def message(refusal: Refusal, names: Names | None = None) -> str:
    """Return why an action was refused. With names, it speaks to the sender."""
    if refusal.reason is IllegalReason.GAME_OVER:
        return "the game is over"
    if refusal.reason is IllegalReason.OUT_OF_TURN:
        if names:
            return f"it is not your move: wait for {names.name(refusal.seat)}"
        who = refusal.sender or f"seat {quote(refusal.sender_seat)}"
        return f"{who} cannot act now: it is seat {refusal.seat}'s move"
    ask = refusal.action if isinstance(refusal.action, Ask) else refusal.pending
    is_asked = ask and ask.target == refusal.seat
    why = _CANNOT[refusal.reason].format(
        they="you" if names else "they",
        themselves="yourself" if names else "themselves",
        must="" if names else "they must ",
        target=ask
        and (names.name(ask.target) if names else f"seat {quote(ask.target)}"),
        ranks=ask and (names or Names(None, None)).ranks(ask.rank),
        last=refusal.num_players - 1,
        action=refusal.action,
        choices="give or deny" if is_asked else "fish or challenge",
    )
    return f"{'you' if names else f'seat {refusal.seat}'} cannot {why}"


def check(refusal: Refusal | None, names: Names) -> None:
    """Raise a refusal, if there is one, in the front-end's own words."""
    if refusal is not None:
        raise IllegalActionError(refusal.reason, message(refusal, names))
