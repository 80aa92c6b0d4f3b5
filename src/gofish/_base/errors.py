"""The errors that the library raises, and how they quote a bad value."""

import reprlib
from enum import StrEnum, auto

from typing_extensions import override


class GoFishError(Exception):
    """The base of every error that bad input can cause."""


class RulesError(GoFishError, ValueError):
    """A :class:`RuleSet` that cannot be played. The message names the field."""


class SetupError(GoFishError, ValueError):
    """A table, seat, card or deal that cannot exist."""


class ParseError(GoFishError, ValueError):
    """Text or JSON that cannot be read. The message says where."""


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
    """The asker holds no card of the rank."""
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


class IllegalActionError(GoFishError, ValueError):
    """An action that the rules do not allow. ``str(error)`` is fit to show its sender.

    It may say that the sender lacks a rank, so do not broadcast it.
    """

    reason: IllegalReason
    """The rule that was broken."""
    _refusal: object = None
    """The facts behind the message, if the rules refused a well-formed action."""

    def __init__(self, reason: IllegalReason, message: str) -> None:
        # Both go into `args`, which is what pickle rebuilds an exception from.
        super().__init__(reason, message)
        self.reason = reason

    @override
    def __str__(self) -> str:
        return str(self.args[1])


_QUOTER = reprlib.Repr()
_QUOTER.maxstring = _QUOTER.maxother = 60


def quote(value: object) -> str:
    """Return a ``repr`` short enough for a message, whatever the value."""
    try:
        return _QUOTER.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"
