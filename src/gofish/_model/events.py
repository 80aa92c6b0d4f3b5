"""Everything that can happen in a game. `gofish.events` publishes it."""

from enum import StrEnum, auto
from typing import TypeAlias, final

import attrs

from gofish._model.cards import Book, Card, Rank, Suit
from gofish._model.outcome import Outcome


class DrawReason(StrEnum):
    """Why a player drew from the pond."""

    GO_FISH = auto()
    """They were told to go fish."""
    EMPTY_HAND = auto()
    """They had no cards."""
    NO_PAIR = auto()
    """They had no pair to ask with, under Australian rules."""
    REFEREE = auto()
    """The referee made them."""


# Reading a member from an enum is slow before Python 3.12, and most moves need this.
TO_FISH = DrawReason.GO_FISH


class PassReason(StrEnum):
    """Why a player who was due to ask did not."""

    NO_CARDS = auto()
    """They have no cards and cannot draw."""
    JUST_DREW = auto()
    """They drew to an empty hand, which under these rules ends the turn."""
    NO_PAIR = auto()
    """They had no pair to ask with, under Australian rules."""
    NO_OPPONENT = auto()
    """Nobody else holds a card."""


@final
@attrs.frozen(kw_only=True)
class GameStarted:
    """The first event of every game. The whole deck is face down, about to be dealt."""

    num_players: int
    dealer: int
    deck_size: int


@final
@attrs.frozen(kw_only=True)
class Dealt:
    """A player received their hand. Each seat has one, from the dealer's left."""

    player: int
    count: int
    cards: tuple[Card, ...] | None = None
    """The cards in order of arrival, in that player's own view."""


@final
@attrs.frozen(kw_only=True)
class TurnStarted:
    """The turn came to a player. Going again is part of the same turn."""

    player: int


@final
@attrs.frozen(kw_only=True)
class Asked:
    """A player asked ``target`` for a rank, or for one card."""

    player: int
    target: int
    rank: Rank
    suit: Suit | None = None
    """The suit asked for, where asks name a card."""


@final
@attrs.frozen(kw_only=True)
class HandedOver:
    """The player asked gave ``asker`` what the ask won, face up."""

    player: int
    asker: int
    rank: Rank
    cards: tuple[Card, ...]
    """The cards, sorted."""
    suit: Suit | None = None
    """The suit asked for, where asks name a card."""


@final
@attrs.frozen(kw_only=True)
class Denied:
    """The player asked told ``asker`` to go fish. With lying, it may be untrue."""

    player: int
    asker: int
    rank: Rank
    suit: Suit | None = None
    """The suit asked for, where asks name a card."""


@final
@attrs.frozen(kw_only=True)
class Challenged:
    """The asker called ``target``'s denial a lie."""

    player: int
    target: int
    rank: Rank
    was_lie: bool
    """Whether the challenge was right."""
    loser: int
    """The seat that was in the wrong."""
    penalty: int
    """The points that ``loser`` loses."""
    suit: Suit | None = None
    """The suit asked for, where asks name a card."""


@final
@attrs.frozen(kw_only=True)
class Drew:
    """A player drew from the pond without showing what."""

    player: int
    reason: DrawReason
    count: int
    """One, except in a refill or when the referee says otherwise."""
    cards: tuple[Card, ...] | None = None
    """The cards in order of arrival, in that player's own view."""


@final
@attrs.frozen(kw_only=True)
class DrewLucky:
    """A player fished the very rank, or card, that they asked for, and showed it."""

    player: int
    card: Card


@final
@attrs.frozen(kw_only=True)
class FoundPondEmpty:
    """A player had to go fish, but there was nothing to draw."""

    player: int


@final
@attrs.frozen(kw_only=True)
class BookLaid:
    """A player laid down a book."""

    player: int
    book: Book


@final
@attrs.frozen(kw_only=True)
class Passed:
    """A player who was due to ask could not."""

    player: int
    reason: PassReason


@final
@attrs.frozen(kw_only=True)
class Resigned:
    """A player left the game. Their cards stay face down, and can be asked for."""

    player: int


@final
@attrs.frozen(kw_only=True)
class Intervened:
    """The referee stepped in. An event for each of their steps follows."""

    note: str
    """The intervention's note, which may be empty."""


@final
@attrs.frozen(kw_only=True)
class CardsMoved:
    """The referee passed some of a player's cards to ``taker``, face up and sorted."""

    player: int
    taker: int
    cards: tuple[Card, ...]


@final
@attrs.frozen(kw_only=True)
class CardsReturned:
    """The referee showed a player's cards, and put them under the pond in order."""

    player: int
    cards: tuple[Card, ...]


@final
@attrs.frozen(kw_only=True)
class PondShuffled:
    """The referee shuffled the pond, apart from any cards returned to it."""


@final
@attrs.frozen(kw_only=True)
class PointsAdded:
    """The referee changed a player's score. ``points`` may be negative."""

    player: int
    points: int


@final
@attrs.frozen(kw_only=True)
class GameEnded:
    """The last event of a finished game."""

    outcome: Outcome


Event: TypeAlias = (
    GameStarted
    | Dealt
    | TurnStarted
    | Asked
    | HandedOver
    | Denied
    | Challenged
    | Drew
    | DrewLucky
    | FoundPondEmpty
    | BookLaid
    | Passed
    | Resigned
    | Intervened
    | CardsMoved
    | CardsReturned
    | PondShuffled
    | PointsAdded
    | GameEnded
)
