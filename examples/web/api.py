"""Carries requests from HTTP to service.py, and tells open pages of each change.

A table is changed by one request at a time, under a lock. That holds for one server
process, which is what server.py runs.
"""

import asyncio
import functools
from pathlib import Path
from weakref import WeakValueDictionary

from protocol import REFUSALS, read_call, refuse, with_headers
from pushing import Pages
from service import ROUTES, Answer, Call, Service, answer
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket
from store import Store


def create_app(store: Store, seed: int | None = None) -> Starlette:
    """Return the application. A seed makes the deals and the bots repeatable."""
    api = Api(store, seed)
    routes = [
        Route(f"/{name}", functools.partial(api.respond, name), methods=[route.method])
        for name, route in ROUTES.items()
    ]
    changes = WebSocketRoute("/changes", api.listen)
    files = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    samples = StaticFiles(directory=Path(__file__).parent.parent / "decks")
    return Starlette(
        routes=[
            Mount("/api", routes=[*routes, changes]),
            Mount("/decks", samples),
            Mount("/", files),
        ],
        middleware=[Middleware(with_headers)],
        exception_handlers=dict.fromkeys(REFUSALS, refuse),
    )


class Api:
    """The handlers of requests and sockets."""

    def __init__(self, store: Store, seed: int | None) -> None:
        self.store = store
        self.pages = Pages()
        self.service = Service(store, self.pages.present, seed)
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    async def respond(self, route: str, request: Request) -> Response:
        """Answer a request."""
        limit = ROUTES[route].most_bytes
        call = await read_call(request, limit, is_json=route != "sheet")
        if request.method == "POST":
            status, content = await self._post(route, call)
        else:
            status, content = answer(self.service, route, call)
        if content is None:
            return Response(status_code=status)
        return JSONResponse(content, status)

    async def _post(self, route: str, call: Call) -> Answer:
        """Bots think in a thread, so that other tables can play on meanwhile."""
        table_id = self.store.table_id(call.token) or call.token
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            status, content = await asyncio.to_thread(answer, self.service, route, call)
        if status < 300:
            await self.pages.nudge(table_id)
        return status, content

    async def listen(self, socket: WebSocket) -> None:
        """Take a page's token, and then tell it of every change to its table."""
        await socket.accept()
        message = await socket.receive()
        token = message.get("text") or ""
        found = self.store.find(token)
        if found is not None:
            table, seat = found
            if not table.seats[seat].unopened:
                await self.pages.keep(socket, table.id, token)
                return
        if message["type"] != "websocket.disconnect":
            await socket.close(reason="that link does not lead to a seat")
