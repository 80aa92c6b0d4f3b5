"""What a referee can do. `gofish.referee` publishes it."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeAlias, final

import attrs

from gofish._base.checks import MAX_DIGITS, TOO_LARGE
from gofish._model.actions import Action, Resign, whole_number
from gofish._model.cards import MAX_CARDS, Card
from gofish._model.illegal import malformed

MAX_NOTE = 200


def _number(value: int) -> int:
    number = whole_number(value, "a step's seats and amounts must be whole numbers")
    if abs(number) >= TOO_LARGE:
        raise malformed(f"a step's numbers may have up to {MAX_DIGITS} digits", value)
    return number


def _cards(value: Iterable[Card]) -> tuple[Card, ...]:
    if isinstance(value, Iterable):
        # One card more than any deck has is enough for the referee to refuse.
        cards = list(islice(value, MAX_CARDS + 1))
        if all(isinstance(card, Card) for card in cards):
            return tuple(sorted(cards))
    raise malformed("cards must be a list such as [Card.parse('7H')]", value)


@final
@attrs.frozen
class MoveCards:
    """Pass cards face up from the hand of the seat ``giver`` to that of ``taker``."""

    giver: int = attrs.field(converter=_number)
    taker: int = attrs.field(converter=_number)
    cards: tuple[Card, ...] = attrs.field(converter=_cards)


@final
@attrs.frozen
class DrawCards:
    """Make a player draw from the top of the pond, face down."""

    seat: int = attrs.field(converter=_number)
    count: int = attrs.field(default=1, converter=_number)


@final
@attrs.frozen
class ReturnCards:
    """Show some of a player's cards, and put them under the pond, highest last."""

    seat: int = attrs.field(converter=_number)
    cards: tuple[Card, ...] = attrs.field(converter=_cards)


@final
@attrs.frozen
class ShufflePond:
    """Shuffle the pond. Returned cards stay at the bottom. No player sees the seed."""

    seed: int = attrs.field(converter=_number)


@final
@attrs.frozen
class GiveTurn:
    """Start a player's turn."""

    seat: int = attrs.field(converter=_number)


@final
@attrs.frozen
class AddPoints:
    """Change a player's score. ``points`` may be negative."""

    seat: int = attrs.field(converter=_number)
    points: int = attrs.field(converter=_number)


@final
@attrs.frozen
class EndGame:
    """End the game with the scores as they are. It must be the last step."""


Step: TypeAlias = (
    MoveCards | DrawCards | ReturnCards | ShufflePond | GiveTurn | AddPoints | EndGame
)


@final
@attrs.frozen(init=False)
class Intervention:
    """One or more steps, played as a single move by the program that runs the game.

    :raises gofish.IllegalActionError: if there is no step, a step has the wrong type,
        or the note is too long.
    """

    steps: tuple[Step, ...]
    """The steps, in the order that they are carried out."""
    note: str = attrs.field(kw_only=True)
    """Text of up to 200 characters, which every player is shown."""

    def __init__(self, *steps: Step, note: str = "") -> None:
        expected = "an intervention takes steps such as GiveTurn(0)"
        if not steps:
            raise malformed(expected, steps)
        for step in steps:
            if not isinstance(step, Step):
                raise malformed(expected, step)
        if not isinstance(note, str) or len(note) > MAX_NOTE:
            raise malformed(f"a note must be text of up to {MAX_NOTE} characters", note)
        self.__attrs_init__(steps, note=str(note))


Move: TypeAlias = Action | Resign | Intervention
