"""The error for an illegal action, and the reasons for one."""

from enum import StrEnum, auto

from typing_extensions import override

from gofish._base.errors import _ExplainableError, quote


class IllegalReason(StrEnum):
    """Why an action was refused, for a front-end to translate."""

    GAME_OVER = auto()
    """The game has ended."""
    OUT_OF_TURN = auto()
    """``by`` is not the seat that must act, or the one that resigns."""
    NOT_AN_ACTION = auto()
    """The action, or a part of it, has the wrong type."""
    NO_SUCH_PLAYER = auto()
    """The seat asked, or resigning, is not at the table."""
    ASKED_SELF = auto()
    """Players cannot ask themselves."""
    TARGET_HAS_NO_CARDS = auto()
    """The player asked is empty-handed."""
    RANK_NOT_HELD = auto()
    """The asker holds no card of the rank or, under ``pair_sum``, of its partner."""
    NO_PAIR = auto()
    """The asker holds one card of the rank, and Australian rules need two."""
    REPLY_DUE = auto()
    """An ask was made while another awaits a reply."""
    NO_REPLY_DUE = auto()
    """A reply was made while no ask awaits one."""
    WRONG_REPLY = auto()
    """The reply belongs to the other step of the exchange."""
    NOTHING_TO_GIVE = auto()
    """The player asked does not hold what was asked for."""
    SUIT_NEEDED = auto()
    """The rules have asks name a card, and this one names only a rank."""
    SUIT_NOT_ALLOWED = auto()
    """The rules have asks name a rank, and this one names a card."""
    NO_SUCH_SUIT = auto()
    """The suit named is not in this deck."""
    CARD_HELD = auto()
    """The asker holds the very card that they named."""
    RESIGNING_NOT_ALLOWED = auto()
    """The rules do not let a player resign."""
    ALREADY_RESIGNED = auto()
    """The player has resigned before."""
    REFEREE_NOT_ALLOWED = auto()
    """The rules do not let a referee intervene."""
    IMPOSSIBLE_STEP = auto()
    """One of an intervention's steps cannot be carried out."""


class IllegalActionError(_ExplainableError):
    """A move that the rules do not allow. :func:`gofish.text.explain` words it kindly.

    The message may say that the sender lacks a rank, so show it to nobody else.
    """

    reason: IllegalReason
    """The rule that was broken."""

    def __init__(
        self, reason: IllegalReason, message: str, *, _facts: object = None
    ) -> None:
        # Both go into `args`, which is what pickle rebuilds an exception from.
        super().__init__(reason, message, _facts=_facts)
        self.reason = reason

    @override
    def __str__(self) -> str:
        return str(self.args[1])


def malformed(expected: str, value: object) -> IllegalActionError:
    """Return the error for something that is no action, or no part of one."""
    return IllegalActionError(
        IllegalReason.NOT_AN_ACTION, f"{expected}, not {quote(value)}"
    )
