"""The requests that a browser can make.

A table is changed by one request at a time, under a lock. That holds for one server
process, which is what server.py runs.
"""

import asyncio
import contextlib
import secrets
import sqlite3
from collections.abc import Callable
from pathlib import Path
from weakref import WeakValueDictionary

import decks
from house_rules import read_rules
from protocol import (
    REFUSALS,
    language_of,
    read_body,
    read_bytes,
    refuse,
    token_of,
    with_headers,
)
from pushing import Pages
from seating import read_seats
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket
from store import Store
from tables import HOST, Table, TableError, deal, read_level
from telling import seen_from

import gofish
from gofish import bots
from gofish.themes import Theme

MAX_SHEET = 1_000_000


def create_app(store: Store, seed: int | None = None) -> Starlette:
    """Return the application. A seed makes the deals and the bots repeatable."""
    api = Api(store, seed)
    routes = [
        Route("/sheet", api.sheet, methods=["POST"]),
        Route("/tables", api.set_up, methods=["POST"]),
        Route("/table", api.look),
        Route("/deck", api.deck),
        Route("/hint", api.hint),
        Route("/move", api.move, methods=["POST"]),
        Route("/seat", api.hand_over, methods=["POST"]),
        Route("/rematch", api.rematch, methods=["POST"]),
        WebSocketRoute("/changes", api.listen),
    ]
    files = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    return Starlette(
        routes=[Mount("/api", routes=routes), Mount("/", files)],
        middleware=[Middleware(with_headers)],
        exception_handlers=dict.fromkeys(REFUSALS, refuse),
    )


class Api:
    """A handler for each route."""

    def __init__(self, store: Store, seed: int | None) -> None:
        self.store, self.seed, self.pages = store, seed, Pages()
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    async def sheet(self, request: Request) -> Response:
        """Read the bytes of a sheet as a theme. Nothing is kept."""
        return JSONResponse(decks.read_sheet(await read_bytes(request, MAX_SHEET)))

    async def set_up(self, request: Request) -> Response:
        """Seat the players, deal, and answer with the host's token."""
        body = await read_body(
            request, "seats", "rules", optional=("game", "theme"), limit=2 * MAX_SHEET
        )
        seats, theme = read_seats(body["seats"]), None
        if body.get("theme") is not None:
            theme = decks.without_addresses(Theme.from_dict(body["theme"]))
        rules = read_rules(body.get("game"), body["rules"], theme, len(seats))
        game = deal(len(seats), rules, self.seed)
        table = Table(secrets.token_hex(), seats, game, theme=theme)
        self.store.add(table.after_bots(self.seed))
        return JSONResponse({"token": seats[HOST].token}, 201)

    async def look(self, request: Request) -> Response:
        """Answer with the table as the sender's seat sees it."""
        table, seat = self._find(request)
        if request.query_params.get("seen") == table.version:
            return Response(status_code=204)
        present = self.pages.present(table.id)
        return JSONResponse(seen_from(table, seat, present, language_of(request)))

    async def deck(self, request: Request) -> Response:
        """Answer with the name and the face of every card."""
        table, _ = self._find(request)
        deck = decks.describe_deck(table.game.rules, table.theme, language_of(request))
        return JSONResponse(deck)

    async def hint(self, request: Request) -> Response:
        """Answer with a move worth making, and why."""
        table, seat = self._find(request)
        view, language = table.game.view(seat), language_of(request)
        if not view.legal_actions():
            raise HTTPException(409, "a hint comes only when it is your move")
        tip = bots.hint(view, table.names, theme=table.theme, language=language)
        action = gofish.to_dict(tip.action)
        return JSONResponse({"action": action, "reason": tip.reason})

    async def move(self, request: Request) -> Response:
        """Ask, reply or resign."""
        body = await read_body(request, "version", "action")

        def change(table: Table, seat: int) -> Table:
            check_version(table, body["version"])
            return table.play(seat, gofish.load_action(body["action"]), self.seed)

        return await self._change(request, change)

    async def hand_over(self, request: Request) -> Response:
        """Give a seat to a bot, or back to its person."""
        body = await read_body(request, "seat", "level")
        seat, level = body["seat"], read_level(body["level"])

        def change(table: Table, sender: int) -> Table:
            if type(seat) is not int or seat not in range(len(table.seats)):
                raise TableError(f"seat must be from 0 to {len(table.seats) - 1}")
            if sender not in (seat, HOST):
                raise HTTPException(403, "only its player or the host can do that")
            return table.hand_over(seat, level, self.seed)

        return await self._change(request, change)

    async def rematch(self, request: Request) -> Response:
        """Deal again."""
        body = await read_body(request, "version")

        def change(table: Table, seat: int) -> Table:
            check_version(table, body["version"])
            return table.rematch(seat, self.seed)

        return await self._change(request, change)

    async def listen(self, socket: WebSocket) -> None:
        """Take a page's token, and then tell it of every change to its table."""
        await socket.accept()
        message = await socket.receive()
        token = message.get("text") or ""
        if found := self.store.find(token):
            table, seat = found
            if table.seats[seat].unopened:
                with contextlib.suppress(sqlite3.OperationalError):  # It can wait.
                    self.store.mark_opened(token)
            await self.pages.keep(socket, table.id, seat)
        elif message["type"] != "websocket.disconnect":
            await socket.close(reason="that link does not lead to a seat")

    def _find(self, request: Request) -> tuple[Table, int]:
        found = self.store.find(token_of(request))
        if found is None:
            raise HTTPException(404, "that link does not lead to a seat at any table")
        return found

    async def _change(
        self, request: Request, change: Callable[[Table, int], Table]
    ) -> Response:
        """Load, change and save. Bots think in a thread, so other tables play on."""
        table, _ = self._find(request)
        async with self._locks.setdefault(table.id, asyncio.Lock()):
            # It is loaded again, as it may have changed while this request waited.
            self.store.save(await asyncio.to_thread(change, *self._find(request)))
        await self.pages.nudge(table.id)
        return Response(status_code=204)


def check_version(table: Table, version: object) -> None:
    """Refuse a request that is stale, or that has been carried out once already."""
    if version != table.version:
        raise HTTPException(409, "the game has moved on since that was sent")
