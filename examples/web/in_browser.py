"""Answers the static site's requests. This runs in the browser, under Pyodide.

It keeps nothing. The page sends the stored table with each request, and stores the
table that comes back: see site/transport.js.
"""

import json
from dataclasses import asdict
from urllib.parse import parse_qsl

from service import Call, Service, answer
from tables import HOST, Result, Seat, Table, TableError

import gofish
from gofish.themes import Theme


class Record:
    """Storage for one table, as JSON text. Its only person is the host."""

    def __init__(self, text: str) -> None:
        self.text = text

    def add(self, table: Table) -> None:
        """Keep a new table."""
        people = [seat for seat in table.seats if seat.token is not None]
        if len(people) > 1:
            raise TableError("inviting friends needs the server")
        self.save(table)

    def save(self, table: Table) -> None:
        """Keep a table that has changed."""
        as_json = {
            "seats": [asdict(seat) for seat in table.seats],
            "game": gofish.to_dict(table.game),
            "theme": None if table.theme is None else table.theme.to_dict(),
            "earlier": [asdict(result) for result in table.earlier],
        }
        self.text = json.dumps(vars(table) | as_json)

    def find(self, token: str) -> tuple[Table, int] | None:
        """Return the table and the host's seat, unless it is missing or damaged."""
        try:
            kept = json.loads(self.text)
            kept["seats"] = tuple(Seat(**seat) for seat in kept["seats"])
            kept["game"] = gofish.load_game(kept["game"])
            if kept["theme"] is not None:
                kept["theme"] = Theme.from_dict(kept["theme"])
            kept["earlier"] = tuple(Result(**result) for result in kept["earlier"])
            return Table(**kept), HOST
        except (ValueError, LookupError, TypeError, gofish.GoFishError):
            return None

    def why_ended(self, token: str) -> None:
        """Return None: with no friends to invite, no link ever ends."""


def respond(route: str, query: str, body: memoryview, token: str, stored: str) -> str:
    """Return JSON with the status, the answer, and the table as it now is.

    If a package has yet to be downloaded, the JSON only says which it `needs`.
    """
    record = Record(stored)
    service = Service(record, present=lambda table: {HOST})
    call = Call(token, dict(parse_qsl(query, keep_blank_values=True)), bytes(body))
    try:
        status, content = answer(service, route, call)
    except ModuleNotFoundError as error:
        return json.dumps({"needs": error.name})
    return json.dumps({"status": status, "answer": content, "record": record.text})
