"""A table: who sits where, the game that they play, and how earlier games ended."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

import gofish
from gofish import bots, events
from gofish.themes import Theme

HOST = 0
SHUFFLES = 100


class TableError(Exception):
    """A request that a table cannot meet. The message is for whoever sent it.

    The status is HTTP's. Any details tell the set-up form which field is wrong, and
    a value that works.
    """

    def __init__(self, message: str, status: int = 400, **details: object) -> None:
        super().__init__(message)
        self.status, self.details = status, details


@dataclass(frozen=True)
class Seat:
    """A bot has a level, and a person a secret link. With both, a bot stands in."""

    name: str
    level: str | None = None
    token: str | None = None
    unopened: bool = False
    """Whether the link has yet to be followed."""


@dataclass(frozen=True)
class Result:
    """How a game ended, with the score, books and penalties of each seat."""

    number: int
    """How many games came before it."""
    reason: str
    winners: list[int]
    resigned: list[int]
    scores: list[int]
    books: list[int]
    penalties: list[int]

    @classmethod
    def of(cls, number: int, game: gofish.GameState) -> Result:
        """Sum up a finished game."""
        assert game.outcome is not None
        penalties = [0] * game.num_players
        for event in game.events:
            if isinstance(event, events.Challenged):
                penalties[event.loser] += event.penalty
        return cls(
            number=number,
            reason=game.outcome.reason.value,
            winners=list(game.winners),
            resigned=list(game.resigned),
            scores=list(game.scores),
            books=[len(books) for books in game.books],
            penalties=penalties,
        )


@dataclass(frozen=True)
class Table:
    """Some seats and their latest game. The first seat is the host's."""

    id: str
    seats: tuple[Seat, ...]
    game: gofish.GameState
    rematches: int = 0
    theme: Theme | None = None
    earlier: tuple[Result, ...] = ()
    game_name: str | None = None
    """The key of the game in house_rules.py, if it was chosen by name."""

    def check_version(self, version: object) -> None:
        """Refuse a request that is stale, or that has been carried out once already."""
        if version != self.version:
            raise TableError("the game has moved on since that was sent", 409)

    def play(
        self, seat: int, action: gofish.Action | gofish.Resign, seed: int | None
    ) -> Table:
        """Make a person's move, and the bots' moves that follow."""
        return replace(self, game=self.game.apply(action, by=seat)).after_bots(seed)

    def hand_over(self, seat: int, level: str | None, seed: int | None) -> Table:
        """Let a bot play for a person or, with no level, give them the seat back."""
        if self.seats[seat].token is None:
            raise TableError("that seat has always been a bot's")
        return self._with_level([seat], level).after_bots(seed)

    def rematch(self, present: Iterable[int], seed: int | None) -> Table:
        """Deal again, with the next dealer. Those present have their seats back."""
        if not self.game.is_over:
            raise TableError("finish this game before starting another")
        rematches = self.rematches + 1
        deal_seed = None if seed is None else seed + rematches
        game = deal(len(self.seats), self.game.rules, deal_seed, self.next_dealer)
        table = replace(self, game=game, rematches=rematches, earlier=self.results)
        return table._with_level(present, None).after_bots(seed)

    def after_bots(self, seed: int | None) -> Table:
        """Let the bots play until a person must."""
        seated = [bots.by_name(s.level) if s.level else None for s in self.seats]
        return replace(self, game=bots.play(self.game, seated, seed=seed))

    def _with_level(self, numbers: Iterable[int], level: str | None) -> Table:
        seats = list(self.seats)
        for number in numbers:
            seats[number] = replace(seats[number], level=level)
        return replace(self, seats=tuple(seats))

    @property
    def version(self) -> str:
        """A label that changes with every move and every rematch."""
        return f"{self.rematches}.{self.game.action_count}"

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name."""
        return tuple(seat.name for seat in self.seats)

    @property
    def next_dealer(self) -> int:
        """The seat that deals the rematch."""
        return (self.game.dealer + 1) % len(self.seats)

    @property
    def results(self) -> tuple[Result, ...]:
        """Every finished game, oldest first."""
        if not self.game.is_over:
            return self.earlier
        return (*self.earlier, Result.of(self.rematches, self.game))


def deal(
    players: int, rules: gofish.RuleSet, seed: int | None, dealer: int | None = None
) -> gofish.GameState:
    """Deal, and shuffle again if the deal alone ends the game, as far as that helps."""
    for shuffle in range(SHUFFLES):
        this_seed = None if seed is None else seed + 1000 * shuffle
        game = gofish.new_game(players, rules, seed=this_seed, dealer=dealer)
        if not game.is_over:
            break
    return game


def read_level(sent: object) -> str | None:
    """Return the level of a bot, or None for a person."""
    if sent is None or (isinstance(sent, str) and sent in bots.NAMES):
        return sent
    raise TableError(f"a level must be one of {', '.join(bots.NAMES)}")
