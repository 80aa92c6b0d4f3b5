"""What each request does. The server and the static site both answer with this code.

Nothing here knows how a request arrived, or where the tables are kept.
"""

import json
import secrets
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import decks
import sheets
import telling
from house_rules import read_rules
from seating import read_seats
from sheet_changes import read_changes
from tables import HOST, Table, TableError, deal, read_level

import gofish
from gofish import bots, svg
from gofish.text import Language

MAX_SHEET = 1_000_000
ENDED_LINKS = {
    "used": "that invitation has been used: go back to the browser that used it, "
    "or ask the host for a new one",
    "replaced": "the host has made a new invitation for that seat: ask them for it",
}

Answer = tuple[int, object]
"""An HTTP status, and what to send as JSON."""
DONE: Answer = 204, None


class Storage(Protocol):
    """Where tables are kept: see store.py and in_browser.py."""

    def add(self, table: Table) -> None:
        """Keep a new table."""

    def save(self, table: Table) -> None:
        """Keep a table that has changed."""

    def find(self, token: str) -> tuple[Table, int] | None:
        """Return the table and the seat that a token belongs to, if there is one."""

    def why_ended(self, token: str) -> str | None:
        """Return a key of ENDED_LINKS if a token once belonged to a seat."""


@dataclass(frozen=True)
class Call:
    """A request, with the token of the seat that sent it."""

    token: str
    query: Mapping[str, str]
    body: bytes

    @property
    def language(self) -> Language:
        """The language to answer in."""
        return Language.of(self.query.get("language", "en"))

    def fields(self, *keys: str, optional: tuple[str, ...] = ()) -> dict[str, Any]:
        """Return the body, which must be a JSON object with just these keys."""
        try:
            body = json.loads(self.body)
        except (ValueError, RecursionError):
            raise TableError("the request is not JSON") from None
        if isinstance(body, dict) and set(keys) <= set(body) <= {*keys, *optional}:
            return body
        wanted = " and ".join(keys)
        if optional:
            wanted += ", and perhaps " + " and ".join(optional)
        raise TableError(f"the request must hold just {wanted}")


@dataclass(frozen=True)
class Service:
    """A method for each route."""

    store: Storage
    present: Callable[[Table], Set[int]]
    """Given a table, returns the seats that have their page open."""
    seed: int | None = None

    def sheet(self, call: Call) -> Answer:
        """Read the bytes of a sheet. Nothing is kept."""
        changes = read_changes(call.query)
        described = sheets.describe_sheet(call.body, changes, call.language)
        status = 400 if "error" in described else 200
        return status, described

    def printable(self, call: Call) -> Answer:
        """Answer with a web page of cards to print."""
        body = call.fields("game", "rules", optional=("theme", "backs"))
        theme = decks.read_theme(body.get("theme"))
        rules = read_rules(body["game"], body["rules"], theme)
        backs = body.get("backs", True)
        page = svg.printable(rules, theme=theme, language=call.language, backs=backs)
        return 200, {"page": page}

    def set_up(self, call: Call) -> Answer:
        """Seat the players, deal, and answer with the host's token."""
        body = call.fields("seats", "game", "rules", optional=("theme",))
        seats = read_seats(body["seats"])
        theme = decks.read_theme(body.get("theme"))
        rules = read_rules(body["game"], body["rules"], theme, len(seats))
        table = Table(
            id=secrets.token_hex(),
            seats=seats,
            game=deal(len(seats), rules, self.seed),
            theme=theme,
            game_name=body["game"],
        )
        self.store.add(table.after_bots(self.seed))
        return 201, {"token": seats[HOST].token}

    def summary(self, call: Call) -> Answer:
        """Answer with enough to tell this table from others. It shows no cards."""
        table, seat = self._find_link(call)
        return 200, telling.summary(table, seat)

    def join(self, call: Call) -> Answer:
        """Use up an invitation, and answer with the seat's secret token."""
        table, seat = self._find_link(call)
        table = table.join(seat)
        self.store.save(table)
        return 200, {"token": table.seats[seat].token}

    def invite(self, call: Call) -> Answer:
        """Make a new invitation for a seat, which ends its old link."""
        body = call.fields("seat")
        table, sender = self._find(call)
        if sender != HOST:
            raise TableError("only the host can make an invitation", 403)
        self.store.save(table.invite(read_seat_number(body["seat"], table)))
        return DONE

    def look(self, call: Call) -> Answer:
        """Answer with the table as the sender's seat sees it."""
        table, seat = self._find(call)
        return 200, telling.seen_from(table, seat, self.present(table), call.language)

    def look_back(self, call: Call) -> Answer:
        """Answer with the end of the last game, for a page that was still behind."""
        table, seat = self._find(call)
        ended = table.before_rematch()
        return 200, telling.seen_from(ended, seat, self.present(table), call.language)

    def deck(self, call: Call) -> Answer:
        """Answer with the name and the face of every card, and how to play."""
        table, _ = self._find(call)
        return 200, decks.describe_deck(table, call.language)

    def hint(self, call: Call) -> Answer:
        """Answer with a move worth making, and why."""
        table, seat = self._find(call)
        view = table.game.view(seat)
        if not view.legal_actions():
            raise TableError("a hint comes only when it is your move", 409)
        tip = bots.hint(view, table.names, theme=table.theme, language=call.language)
        action = gofish.to_dict(tip.action)
        return 200, {"action": action, "brief": tip.brief, "reason": tip.reason}

    def move(self, call: Call) -> Answer:
        """Ask, reply or resign."""
        body = call.fields("version", "action")
        table, seat = self._find(call)
        table.check_version(body["version"])
        self.store.save(table.play(seat, gofish.load_action(body["action"]), self.seed))
        return DONE

    def hand_over(self, call: Call) -> Answer:
        """Give a seat to a bot, or back to its person."""
        body = call.fields("seat", "level")
        table, sender = self._find(call)
        seat = read_seat_number(body["seat"], table)
        level = read_level(body["level"])
        is_in_use = seat in self.present(table) and not table.is_idle(seat)
        if is_in_use and sender not in (seat, HOST):
            raise TableError("only its player or the host can take a seat in use", 403)
        self.store.save(table.hand_over(seat, level, self.seed))
        return DONE

    def rematch(self, call: Call) -> Answer:
        """Deal again, to everyone who is at the table."""
        body = call.fields("version")
        table, seat = self._find(call)
        table.check_version(body["version"])
        self.store.save(table.rematch({seat, *self.present(table)}, self.seed))
        return DONE

    def _find(self, call: Call) -> tuple[Table, int]:
        """Return the table and the seat of a sender who has sat down."""
        table, seat = self._find_link(call)
        if table.seats[seat].unopened:
            raise TableError("that is an invitation: POST it to join, first", 403)
        return table, seat

    def _find_link(self, call: Call) -> tuple[Table, int]:
        """Return the table and the seat of a secret token, or of an invitation."""
        found = self.store.find(call.token)
        if found is not None:
            return found
        why = self.store.why_ended(call.token)
        if why is not None:
            raise TableError(ENDED_LINKS[why], 410, ended=why)
        raise TableError("that link does not lead to a seat at any table", 404)


def read_seat_number(sent: object, table: Table) -> int:
    """Return the number of one of a table's seats."""
    if type(sent) is not int or sent not in range(len(table.seats)):
        raise TableError(f"seat must be from 0 to {len(table.seats) - 1}")
    return sent


class Route(NamedTuple):
    """How one kind of request is sent and answered."""

    method: str
    handler: Callable[[Service, Call], Answer]
    most_bytes: int = 4096


ROUTES = {
    "sheet": Route("POST", Service.sheet, MAX_SHEET),
    "printable": Route("POST", Service.printable, 2 * MAX_SHEET),
    "tables": Route("POST", Service.set_up, 2 * MAX_SHEET),
    "summary": Route("GET", Service.summary),
    "join": Route("POST", Service.join),
    "invite": Route("POST", Service.invite),
    "table": Route("GET", Service.look),
    "ending": Route("GET", Service.look_back),
    "deck": Route("GET", Service.deck),
    "hint": Route("GET", Service.hint),
    "move": Route("POST", Service.move),
    "seat": Route("POST", Service.hand_over),
    "rematch": Route("POST", Service.rematch),
}


def answer(service: Service, route: str, call: Call) -> Answer:
    """Carry out a request, or tell the sender what was wrong with it."""
    try:
        return ROUTES[route].handler(service, call)
    except TableError as error:
        return error.status, {"error": str(error), **error.details}
    except gofish.IllegalActionError as error:
        return 422, {"error": str(error), "reason": error.reason}
    except gofish.GoFishError as error:
        return 400, {"error": str(error)}
