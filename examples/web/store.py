"""Keeps tables in SQLite, so that a game outlives both the page and the server."""

import json
import sqlite3
import threading
from dataclasses import asdict
from pathlib import Path

from tables import Result, Seat, Table

import gofish
from gofish.themes import Theme

# With a write-ahead log, a program that reads the file holds nobody up. The log is
# copied back after each write, so that the one file can be copied or moved.
# Adding tables, and never columns, lets an older file open as it is.
SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA wal_autocheckpoint = 1;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, rematches INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS seats (
    table_id TEXT NOT NULL REFERENCES tables, number INTEGER NOT NULL,
    name TEXT NOT NULL, level TEXT, token TEXT UNIQUE,
    PRIMARY KEY (table_id, number)
);
CREATE TABLE IF NOT EXISTS unopened (token TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS themes (
    table_id TEXT PRIMARY KEY REFERENCES tables, theme TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS results (
    table_id TEXT NOT NULL REFERENCES tables, number INTEGER NOT NULL,
    result TEXT NOT NULL, PRIMARY KEY (table_id, number)
);
CREATE TABLE IF NOT EXISTS game_names (
    table_id TEXT PRIMARY KEY REFERENCES tables, name TEXT
);
CREATE TABLE IF NOT EXISTS last_games (
    table_id TEXT PRIMARY KEY REFERENCES tables, game TEXT
);
CREATE TABLE IF NOT EXISTS waits (
    table_id TEXT PRIMARY KEY REFERENCES tables, since REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS ended_links (
    token TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES tables,
    number INTEGER NOT NULL, why TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS ended_links_by_seat ON ended_links (table_id, number);
PRAGMA busy_timeout = 250;
"""
FIND_TABLE = """
SELECT number, id, tables.game, rematches, theme, game_names.name AS game_name,
    last_games.game AS last_game, since
FROM seats JOIN tables ON seats.table_id = id
LEFT JOIN themes ON themes.table_id = id
LEFT JOIN game_names ON game_names.table_id = id
LEFT JOIN last_games ON last_games.table_id = id
LEFT JOIN waits ON waits.table_id = id
WHERE token = ?
"""
FIND_SEATS = """
SELECT name, level, token, token IN unopened AS unopened, (
    SELECT count(*) FROM ended_links AS ended
    WHERE ended.table_id = seats.table_id AND ended.number = seats.number
        AND why = 'replaced'
) AS reinvited
FROM seats WHERE table_id = ? ORDER BY number
"""
FIND_RESULTS = "SELECT result FROM results WHERE table_id = ? ORDER BY number"


def seat_of(row: sqlite3.Row) -> Seat:
    """Return the seat in a row of FIND_SEATS."""
    return Seat(
        name=row["name"],
        level=row["level"],
        token=row["token"],
        unopened=bool(row["unopened"]),
        reinvited=row["reinvited"],
    )


class Store:
    """A database file. It shows every card, so it stays on the server."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()  # Threads take turns with the one connection.
        self._db = sqlite3.connect(path, check_same_thread=False)
        self._db.row_factory = sqlite3.Row
        self._db.executescript(SCHEMA)

    def close(self) -> None:
        """Let go of the file."""
        self._db.close()

    def add(self, table: Table) -> None:
        """Write a new table, whole or not at all."""
        with self._lock, self._db:
            self._write(table)
            self._put("game_names", table.id, table.game_name)
            if table.theme is not None:
                self._put("themes", table.id, json.dumps(table.theme.to_dict()))

    def save(self, table: Table) -> None:
        """Write what play can change, whole or not at all."""
        with self._lock, self._db:
            self._end_old_links(table)
            self._write(table)

    def _end_old_links(self, table: Table) -> None:
        """Note each token that a seat no longer has, to tell its holder why."""
        stored_seats = self._db.execute(FIND_SEATS, [table.id]).fetchall()
        for number, seat in enumerate(table.seats):
            old_token = stored_seats[number]["token"]
            if old_token != seat.token:
                why = "replaced" if seat.unopened else "used"
                self._put("ended_links", old_token, table.id, number, why)
                self._db.execute("DELETE FROM unopened WHERE token = ?", [old_token])

    def _write(self, table: Table) -> None:
        self._put("tables", table.id, gofish.dumps(table.game), table.rematches)
        self._put("last_games", table.id, table.last_game)
        self._put("waits", table.id, table.waiting_since)
        for number, seat in enumerate(table.seats):
            self._put("seats", table.id, number, seat.name, seat.level, seat.token)
            if seat.unopened:
                self._put("unopened", seat.token)
        if table.earlier:
            latest = table.earlier[-1]
            self._put("results", table.id, latest.number, json.dumps(asdict(latest)))

    def _put(self, into: str, *row: object) -> None:
        """Write a row, in place of any that has the same key."""
        holes = ", ".join("?" for _ in row)
        self._db.execute(f"INSERT OR REPLACE INTO {into} VALUES ({holes})", row)

    def table_id(self, token: str) -> str | None:
        """Return the id of the table that a token belongs to, if there is one."""
        return self._look_up("SELECT table_id FROM seats WHERE token = ?", token)

    def why_ended(self, token: str) -> str | None:
        """Return "used" or "replaced" if a token once belonged to a seat."""
        return self._look_up("SELECT why FROM ended_links WHERE token = ?", token)

    def _look_up(self, query: str, token: str) -> str | None:
        with self._lock:
            row = self._db.execute(query, [token]).fetchone()
        return None if row is None else str(row[0])

    def find(self, token: str) -> tuple[Table, int] | None:
        """Return the table and the seat that a token belongs to, if there is one."""
        with self._lock:
            row = self._db.execute(FIND_TABLE, [token]).fetchone()
            if row is None:
                return None
            seats = self._db.execute(FIND_SEATS, [row["id"]]).fetchall()
            results = self._db.execute(FIND_RESULTS, [row["id"]]).fetchall()
        table = Table(
            id=row["id"],
            seats=tuple(map(seat_of, seats)),
            game=gofish.load_game(row["game"]),
            rematches=row["rematches"],
            theme=Theme.from_dict(json.loads(row["theme"])) if row["theme"] else None,
            earlier=tuple(Result(**json.loads(result)) for (result,) in results),
            game_name=row["game_name"],
            last_game=row["last_game"],
            waiting_since=row["since"] or 0,
        )
        return table, row["number"]
