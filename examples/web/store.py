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
PRAGMA busy_timeout = 250;
"""


class Store:
    """A database file. It shows every card, so it stays on the server."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()  # Threads take turns with the one connection.
        self._db = sqlite3.connect(path, check_same_thread=False)
        self._db.executescript(SCHEMA)

    def close(self) -> None:
        """Let go of the file."""
        self._db.close()

    def add(self, table: Table) -> None:
        """Write a new table, whole or not at all."""
        with self._lock, self._db as db:
            self._write(table)
            name = table.id, table.game_name
            db.execute("INSERT INTO game_names VALUES (?, ?)", name)
            unopened = [(seat.token,) for seat in table.seats if seat.unopened]
            db.executemany("INSERT INTO unopened VALUES (?)", unopened)
            if table.theme is not None:
                theme = json.dumps(table.theme.to_dict())
                db.execute("INSERT INTO themes VALUES (?, ?)", (table.id, theme))

    def save(self, table: Table) -> None:
        """Write what play can change, whole or not at all."""
        with self._lock, self._db:
            self._write(table)

    def _write(self, table: Table) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO tables VALUES (?, ?, ?)",
            (table.id, gofish.dumps(table.game), table.rematches),
        )
        self._db.executemany(
            "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?)",
            [
                (table.id, number, seat.name, seat.level, seat.token)
                for number, seat in enumerate(table.seats)
            ],
        )
        self._db.executemany(
            "INSERT OR IGNORE INTO results VALUES (?, ?, ?)",
            [(table.id, r.number, json.dumps(asdict(r))) for r in table.earlier[-1:]],
        )

    def mark_opened(self, token: str) -> None:
        """Note that somebody has followed a link."""
        with self._lock, self._db as db:
            db.execute("DELETE FROM unopened WHERE token = ?", (token,))

    def table_id(self, token: str) -> str | None:
        """Return the id of the table that a link opens, if there is one."""
        with self._lock:
            query = "SELECT table_id FROM seats WHERE token = ?"
            row = self._db.execute(query, (token,)).fetchone()
        return str(row[0]) if row else None

    def find(self, token: str) -> tuple[Table, int] | None:
        """Return the table and the seat that a link opens, if there is one."""
        with self._lock:
            row = self._db.execute(
                "SELECT id, game, rematches, number, theme, game_names.name FROM tables"
                " JOIN seats ON seats.table_id = id"
                " LEFT JOIN themes ON themes.table_id = id"
                " LEFT JOIN game_names ON game_names.table_id = id WHERE token = ?",
                (token,),
            ).fetchone()
            if row is None:
                return None
            table_id, game, rematches, number, theme, game_name = row
            seats = self._db.execute(
                "SELECT name, level, token, unopened.token IS NOT NULL FROM seats"
                " LEFT JOIN unopened USING (token) WHERE table_id = ? ORDER BY number",
                (table_id,),
            ).fetchall()
            results = self._db.execute(
                "SELECT result FROM results WHERE table_id = ? ORDER BY number",
                (table_id,),
            ).fetchall()
        table = Table(
            id=table_id,
            seats=tuple(Seat(*row) for row in seats),
            game=gofish.load_game(game),
            rematches=rematches,
            theme=Theme.from_dict(json.loads(theme)) if theme else None,
            earlier=tuple(Result(**json.loads(result)) for (result,) in results),
            game_name=game_name,
        )
        return table, number
