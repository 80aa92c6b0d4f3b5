"""Keeps tables in SQLite, so that a game outlives both the page and the server."""

import sqlite3
from pathlib import Path

from tables import Seat, Table

import gofish

SCHEMA = """
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, rematches INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS seats (
    table_id TEXT NOT NULL REFERENCES tables, number INTEGER NOT NULL,
    name TEXT NOT NULL, level TEXT, token TEXT UNIQUE,
    PRIMARY KEY (table_id, number)
);
"""


class Store:
    """A database file. It shows every card, so it stays on the server."""

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path)
        self._db.executescript(SCHEMA)

    def close(self) -> None:
        """Let go of the file."""
        self._db.close()

    def save(self, table: Table) -> None:
        """Write a table, whole or not at all."""
        with self._db:
            self._db.execute(
                "INSERT OR REPLACE INTO tables VALUES (?, ?, ?)",
                (table.id, gofish.dumps(table.game), table.rematches),
            )
            self._db.executemany(
                "INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?, ?)",
                [
                    (table.id, number, seat.name, seat.level, seat.token)
                    for number, seat in enumerate(table.seats)
                ],
            )

    def find(self, token: str) -> tuple[Table, int] | None:
        """Return the table and the seat that a link opens, if there is one."""
        row = self._db.execute(
            "SELECT id, game, rematches, number FROM tables"
            " JOIN seats ON table_id = id WHERE token = ?",
            (token,),
        ).fetchone()
        if row is None:
            return None
        table_id, game, rematches, number = row
        rows = self._db.execute(
            "SELECT name, level, token FROM seats WHERE table_id = ? ORDER BY number",
            (table_id,),
        )
        seats = tuple(Seat(*row) for row in rows)
        return Table(table_id, seats, gofish.load_game(game), rematches), number
