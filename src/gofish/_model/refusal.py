"""The facts behind an illegal action, for `gofish.text.explain` to put in words."""

import attrs

from gofish._model.actions import Action, Ask, Resign
from gofish._model.illegal import IllegalActionError, IllegalReason


@attrs.frozen(kw_only=True)
class Refusal:
    """A broken rule, and what a sentence about it needs. None of it is a secret."""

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
