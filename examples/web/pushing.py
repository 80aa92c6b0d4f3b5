"""Tells open pages that their table has changed, and so knows who is at it.

A socket carries no cards: a page that hears anything fetches its own view.
"""

import contextlib

from starlette.websockets import WebSocket, WebSocketDisconnect
from tables import Table


class Pages:
    """The pages that are open, at every table."""

    def __init__(self) -> None:
        # For each socket: the id of its table, and the token that it sent.
        self._open: dict[WebSocket, tuple[str, str]] = {}

    def present(self, table: Table) -> set[int]:
        """Return the seats that have a page open. A replaced link counts for none."""
        pages = list(self._open.values())  # A copy, as other threads call this too.
        return {
            number
            for number, seat in enumerate(table.seats)
            if (table.id, seat.token) in pages
        }

    async def keep(self, socket: WebSocket, table_id: str, token: str) -> None:
        """Count a page in until it closes. Its coming and going are changes too."""
        self._open[socket] = table_id, token
        try:
            await self.nudge(table_id)
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            del self._open[socket]
        await self.nudge(table_id)

    async def nudge(self, table_id: str) -> None:
        """Tell every page at a table to look again."""
        for socket, (table, _) in list(self._open.items()):
            if table == table_id:
                # Either error means that the page has just closed.
                with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                    await socket.send_text("changed")
