"""What each request does. The server and the static site both answer with this code.

Nothing here knows how a request arrived, or where the tables are kept.
"""

import json
import secrets
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from typing import Any, Protocol

import decks
import sheets
import telling
from house_rules import read_rules
from seating import read_seats
from tables import HOST, Table, TableError, deal, read_level

import gofish
from gofish import bots, svg
from gofish.text import Language

MAX_SHEET = 1_000_000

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
        """Return the table and the seat that a token opens, if there is one."""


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
        if not isinstance(body, dict) or set(body) - set(optional) != set(keys):
            extras = f", and perhaps {' and '.join(optional)}" if optional else ""
            raise TableError(f"the request must hold just {' and '.join(keys)}{extras}")
        return body


@dataclass(frozen=True)
class Service:
    """A method for each route."""

    store: Storage
    present: Callable[[str], Set[int]]
    """Given a table's id, returns the seats that have their page open."""
    seed: int | None = None

    def sheet(self, call: Call) -> Answer:
        """Read the bytes of a sheet as a theme. Nothing is kept."""
        return sheets.read_sheet(call.body, sheets.read_options(call.query))

    def printable(self, call: Call) -> Answer:
        """Answer with a web page of cards to print."""
        body = call.fields("rules", optional=("game", "theme", "backs"))
        theme, backs = decks.read_theme(body.get("theme")), body.get("backs", True)
        rules = read_rules(body.get("game"), body["rules"], theme)
        page = svg.printable(rules, theme=theme, language=call.language, backs=backs)
        return 200, {"page": page}

    def set_up(self, call: Call) -> Answer:
        """Seat the players, deal, and answer with the host's token."""
        body = call.fields("seats", "rules", optional=("game", "theme"))
        seats, theme = read_seats(body["seats"]), decks.read_theme(body.get("theme"))
        rules = read_rules(body.get("game"), body["rules"], theme, len(seats))
        game = deal(len(seats), rules, self.seed)
        table = Table(
            secrets.token_hex(), seats, game, theme=theme, game_name=body.get("game")
        )
        self.store.add(table.after_bots(self.seed))
        return 201, {"token": seats[HOST].token}

    def look(self, call: Call) -> Answer:
        """Answer with the table as the sender's seat sees it."""
        table, seat = self._find(call)
        if call.query.get("seen") == table.version:
            return DONE
        present = self.present(table.id)
        return 200, telling.seen_from(table, seat, present, call.language)

    def summary(self, call: Call) -> Answer:
        """Answer with enough to tell this table from others in a list."""
        return 200, telling.summary(*self._find(call))

    def deck(self, call: Call) -> Answer:
        """Answer with the name and the face of every card, and how to play."""
        table, _ = self._find(call)
        return 200, decks.describe_deck(table.game.rules, table.theme, call.language)

    def hint(self, call: Call) -> Answer:
        """Answer with a move worth making, and why."""
        table, seat = self._find(call)
        view, theme = table.game.view(seat), decks.in_words(table.theme)
        if not view.legal_actions():
            raise TableError("a hint comes only when it is your move", 409)
        tip = bots.hint(view, table.names, theme=theme, language=call.language)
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
        seat, level = body["seat"], read_level(body["level"])
        table, sender = self._find(call)
        if type(seat) is not int or seat not in range(len(table.seats)):
            raise TableError(f"seat must be from 0 to {len(table.seats) - 1}")
        if sender not in (seat, HOST) and seat in self.present(table.id):
            raise TableError("only its player or the host can take a seat in use", 403)
        self.store.save(table.hand_over(seat, level, self.seed))
        return DONE

    def rematch(self, call: Call) -> Answer:
        """Deal again, to everyone who is at the table."""
        body = call.fields("version")
        table, seat = self._find(call)
        table.check_version(body["version"])
        self.store.save(table.rematch({seat, *self.present(table.id)}, self.seed))
        return DONE

    def _find(self, call: Call) -> tuple[Table, int]:
        found = self.store.find(call.token)
        if found is None:
            raise TableError("that link does not lead to a seat at any table", 404)
        return found


# For each route: its method, and the most bytes that a POST may send. A GET has 0.
ROUTES: dict[str, tuple[Callable[[Service, Call], Answer], int]] = {
    "sheet": (Service.sheet, MAX_SHEET),
    "printable": (Service.printable, 2 * MAX_SHEET),
    "tables": (Service.set_up, 2 * MAX_SHEET),
    "table": (Service.look, 0),
    "summary": (Service.summary, 0),
    "deck": (Service.deck, 0),
    "hint": (Service.hint, 0),
    "move": (Service.move, 4096),
    "seat": (Service.hand_over, 4096),
    "rematch": (Service.rematch, 4096),
}


def answer(service: Service, route: str, call: Call) -> Answer:
    """Carry out a request, or tell the sender what was wrong with it."""
    method, _ = ROUTES[route]
    try:
        return method(service, call)
    except TableError as error:
        return error.status, {"error": str(error), **error.details}
    except gofish.IllegalActionError as error:
        return 422, {"error": str(error), "reason": error.reason}
    except gofish.GoFishError as error:
        return 400, {"error": str(error)}
