"""Why an action is illegal, as data that any language can put into words."""

import attrs

from gofish._base.errors import IllegalActionError, IllegalReason
from gofish._model import seam
from gofish._model.actions import Action, Ask, Resign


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

    def error(self) -> IllegalActionError:
        """Return the error to raise, which keeps this for `gofish.text.explain`."""
        error = IllegalActionError(self.reason, seam.word_refusal(self))
        error._refusal = self
        return error
