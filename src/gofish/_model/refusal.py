"""Why an action is illegal: the facts, and the engine's own English for them.

`gofish.text.explain` words the same facts for a player, in any language.
"""

import attrs

from gofish._base.errors import quote
from gofish._model.actions import Action, Ask, Resign
from gofish._model.cards import in_words
from gofish._model.illegal import IllegalActionError, IllegalReason

# A key is a reason, and perhaps a special case of it that has words of its own.
_MESSAGES = {
    "game_over": "the game is over",
    "out_of_turn": "{sender} cannot act now: it is {player}'s move",
    "out_of_turn resign": "{sender} cannot resign for {player}",
    "no_such_player": "{player} cannot ask {target}: the seats are 0 to {last}",
    "no_such_player resign": "{player} cannot resign: the seats are 0 to {last}",
    "asked_self": "{player} cannot ask themselves: they must ask another player",
    "target_has_no_cards": "{player} cannot ask {target}, who has no cards",
    "rank_not_held": "{player} cannot ask for {rank}: they hold none",
    "no_pair": "{player} cannot ask for {rank}: they need to hold a pair",
    "reply_due": "{player} cannot ask now: they must reply first",
    "no_reply_due": "{player} cannot reply: no ask awaits a reply, so they must ask",
    "wrong_reply": "{player} cannot {action} now: they must give or deny",
    "wrong_reply asker": "{player} cannot {action} now: they must fish or challenge",
    "nothing_to_give": "{player} cannot hand over {rank}: they hold none",
    "nothing_to_give card": "{player} cannot hand over {card}: they do not hold it",
    "card_held": "{player} cannot ask for {card}: they hold it",
    "suit_needed": "{player} cannot ask for {rank}: they must name a suit",
    "suit_not_allowed": (
        "{player} cannot name a suit: under these rules they ask for {rank}"
    ),
    "no_such_suit": "{player} cannot ask for {card}: it is not in the deck",
    "resigning_not_allowed": (
        "{player} cannot resign: the rules need allow_resigning=True"
    ),
    "already_resigned": "{player} has already resigned",
}


@attrs.frozen(kw_only=True)
class Refusal:
    """A broken rule, and what a sentence about it needs. None of it is a secret."""

    reason: IllegalReason
    seat: int
    """The seat that must act, or that a `Resign` names."""
    num_players: int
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
        return IllegalActionError(self.reason, message or self._message(), _facts=self)

    def _message(self) -> str:
        ask, card = self.ask, self.ask and self.ask.card
        cases = {"resign": isinstance(self.action, Resign), "asker": self.by_asker}
        cases["card"] = card is not None
        keys = [f"{self.reason} {case}" for case, holds in cases.items() if holds]
        key = next(filter(_MESSAGES.__contains__, keys), self.reason)
        return _MESSAGES[key].format(
            player=f"seat {quote(self.seat)}",
            sender=self.sender or f"seat {quote(self.sender_seat)}",
            target=ask and f"seat {quote(ask.target)}",
            rank=ask and in_words(ask.rank),
            card=card and in_words(card),
            action=self.action,
            last=self.num_players - 1,
        )
