"""A table: who sits where, the game that they play, and what each of them is told."""

from __future__ import annotations

import secrets
import unicodedata
from dataclasses import dataclass, replace

import gofish
from gofish import bots, text

MAX_SEATS = 6
MAX_NAME = 20
MAX_STALL_LIMIT = 200


class TableError(Exception):
    """A request that this table cannot meet. The message is for whoever sent it."""


@dataclass(frozen=True)
class Seat:
    """A computer player, who has a level, or a person, who has a secret link."""

    name: str
    level: str | None = None
    token: str | None = None


@dataclass(frozen=True)
class Table:
    """Some seats and their latest game. Seat 0 is the host, who set the table up."""

    id: str
    seats: tuple[Seat, ...]
    game: gofish.GameState
    rematches: int = 0

    @classmethod
    def set_up(cls, seats: object, rules: gofish.RuleSet, seed: int | None) -> Table:
        """Seat the players that a browser sent, and deal."""
        if not isinstance(seats, list) or not 2 <= len(seats) <= MAX_SEATS:
            raise TableError(f"seats must be a list of 2 to {MAX_SEATS} players")
        seated = tuple(map(read_seat, seats))
        # Otherwise the computer players, once left alone, could play on for ever.
        if rules.stall_limit is None or rules.stall_limit > MAX_STALL_LIMIT:
            raise TableError(f"stall_limit must be {MAX_STALL_LIMIT} or less")
        game = gofish.new_game(len(seated), rules, seed=seed)
        if seated[0].level is not None:
            raise TableError("the first seat is yours, so it cannot have a level")
        if len({seat.name.casefold() for seat in seated}) < len(seated):
            raise TableError("two players have the same name")
        return cls(secrets.token_hex(), seated, game)._after_bots(seed)

    def play(self, seat: int, action: gofish.Action, seed: int | None) -> Table:
        """Make a person's move, and the computer players' moves that follow."""
        return replace(self, game=self.game.apply(action, by=seat))._after_bots(seed)

    def rematch(self, seed: int | None) -> Table:
        """Deal again, with the next dealer."""
        if not self.game.is_over:
            raise TableError("finish this game before starting another")
        rematches = self.rematches + 1
        game = gofish.new_game(
            len(self.seats),
            self.game.rules,
            dealer=self.next_dealer,
            seed=None if seed is None else seed + rematches,
        )
        return replace(self, game=game, rematches=rematches)._after_bots(seed)

    def _after_bots(self, seed: int | None) -> Table:
        seated = [bots.by_name(s.level) if s.level else None for s in self.seats]
        return replace(self, game=bots.play(self.game, seated, seed=seed))

    @property
    def version(self) -> str:
        """A label that changes with every move and every rematch."""
        return f"{self.rematches}.{self.game.action_count}"

    @property
    def names(self) -> list[str]:
        """Each seat's name."""
        return [seat.name for seat in self.seats]

    @property
    def next_dealer(self) -> int:
        """The seat that deals the rematch."""
        return (self.game.dealer + 1) % len(self.seats)

    def seen_from(self, seat: int) -> dict[str, object]:
        """Return all that a seat's browser is sent. Cards come only from its view."""
        view, names = self.game.view(seat), self.names
        friends = [other for other in self.seats[1:] if other.token and seat == 0]
        return {
            "version": self.version,
            "rematches": self.rematches,
            "next_dealer": self.next_dealer,
            "seats": [{"name": each.name, "level": each.level} for each in self.seats],
            "invites": [{"name": each.name, "token": each.token} for each in friends],
            "view": gofish.to_dict(view),
            "story": [text.describe(each, names, viewer=seat) for each in view.events],
        }


def read_seat(sent: object) -> Seat:
    """Check one seat of a set-up, and give it a link unless it has a level."""
    if not isinstance(sent, dict) or not isinstance(sent.get("name"), str):
        raise TableError('each seat needs a name, as in {"name": "Ann"}')
    name, level = sent["name"].strip(), sent.get("level")
    unprintable = any(unicodedata.category(char) in ("Cc", "Cs") for char in name)
    if unprintable or not 1 <= len(name) <= MAX_NAME:
        raise TableError(f"a name must be 1 to {MAX_NAME} printable characters")
    if level is None:
        return Seat(name, token=secrets.token_urlsafe(16))
    if level not in bots.NAMES:
        raise TableError(f"a level must be one of {', '.join(bots.NAMES)}")
    return Seat(name, level)
