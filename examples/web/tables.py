"""A table: who sits where, the game that they play, and how earlier games ended."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace

import gofish
from gofish import bots, events
from gofish.themes import Theme

HOST = 0
SHUFFLES = 100
IDLE_SECONDS = 90
"""How long a player may keep the others waiting before anyone can seat a bot."""


class TableError(Exception):
    """A request that a table cannot meet. The message is for whoever sent it.

    The status is HTTP's. Any details tell the set-up form which field is wrong, and
    a value that works.
    """

    def __init__(self, message: str, status: int = 400, **details: object) -> None:
        super().__init__(message)
        self.status = status
        self.details = details


@dataclass(frozen=True)
class Seat:
    """A bot has a level, and a person a token. With both, a bot stands in."""

    name: str
    level: str | None = None
    token: str | None = None
    unopened: bool = False
    """Whether the token is still an invitation, which shows no cards."""
    reinvited: int = 0
    """How many times the host has made a new invitation for this seat."""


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
    last_game: str | None = None
    """The game before this one, as JSON. It is seldom needed, so it is not loaded."""
    waiting_since: float = 0
    """When the game began to wait for its next move, as `time.time` counts."""

    def check_version(self, version: object) -> None:
        """Refuse a request that is stale, or that has been carried out once already."""
        if version != self.version:
            raise TableError("the game has moved on since that was sent", 409)

    def play(
        self, seat: int, action: gofish.Action | gofish.Resign, seed: int | None
    ) -> Table:
        """Make a person's move, and the bots' moves that follow."""
        return replace(self, game=self.game.apply(action, by=seat)).after_bots(seed)

    def join(self, seat: int) -> Table:
        """Swap a seat's invitation for a secret token."""
        if not self.seats[seat].unopened:
            raise TableError("that link is a seat's own, and not an invitation")
        joined = replace(self.seats[seat], token=new_token(), unopened=False)
        # The player to move may only have been waiting for this friend.
        return replace(self._with_seat(seat, joined), waiting_since=time.time())

    def invite(self, seat: int) -> Table:
        """Make a new invitation for a friend's seat, in place of its token."""
        old = self.seats[seat]
        if seat == HOST or old.token is None:
            raise TableError("only a friend's seat can have an invitation")
        new = replace(
            old, token=new_token(), unopened=True, reinvited=old.reinvited + 1
        )
        return self._with_seat(seat, new)

    def hand_over(self, seat: int, level: str | None, seed: int | None) -> Table:
        """Let a bot play for a person or, with no level, give them the seat back."""
        if self.seats[seat].token is None:
            raise TableError("that seat has always been a bot's")
        return self._with_level(seat, level).after_bots(seed)

    def rematch(self, present: Iterable[int], seed: int | None) -> Table:
        """Deal again, with the next dealer. Those present have their seats back."""
        if not self.game.is_over:
            raise TableError("finish this game before starting another")
        rematches = self.rematches + 1
        deal_seed = None if seed is None else seed + rematches
        table = replace(
            self,
            game=deal(len(self.seats), self.game.rules, deal_seed, self.next_dealer),
            rematches=rematches,
            earlier=self.results,
            last_game=gofish.dumps(self.game),
        )
        for seat in present:
            table = table._with_level(seat, None)
        return table.after_bots(seed)

    def before_rematch(self) -> Table:
        """Return the table as it was when the game before this one ended."""
        if self.last_game is None:
            raise TableError("this table has kept no earlier game", 409)
        return replace(
            self,
            game=gofish.load_game(self.last_game),
            rematches=self.rematches - 1,
            earlier=self.earlier[:-1],
            last_game=None,
        )

    def after_bots(self, seed: int | None) -> Table:
        """Let the bots play until a person must."""
        players = [
            bots.by_name(seat.level) if seat.level else None for seat in self.seats
        ]
        game = bots.play(self.game, players, seed=seed)
        return replace(self, game=game, waiting_since=time.time())

    def seconds_until_idle(self) -> float:
        """Return how much longer the player to move may take, or 0."""
        return max(0, self.waiting_since + IDLE_SECONDS - time.time())

    def is_idle(self, seat: int) -> bool:
        """Whether this seat has kept the game waiting for too long."""
        return seat == self.game.current_player and self.seconds_until_idle() == 0

    def _with_level(self, number: int, level: str | None) -> Table:
        return self._with_seat(number, replace(self.seats[number], level=level))

    def _with_seat(self, number: int, seat: Seat) -> Table:
        seats = list(self.seats)
        seats[number] = seat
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


def new_token() -> str:
    """Return 22 characters that nobody can guess, for the end of a link."""
    return secrets.token_urlsafe(16)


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
