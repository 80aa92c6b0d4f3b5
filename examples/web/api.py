"""The requests that a browser can make, and how bad ones are refused.

No handler awaits between loading a table and saving it, so two requests for one table
cannot interleave. That holds for one server process, which is what server.py runs.
"""

import json
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from store import Store
from tables import Table, TableError

import gofish
from gofish import bots

MAX_BODY = 4096


def create_app(store: Store, seed: int | None = None) -> Starlette:
    """Return the application. A seed makes the deals and the bots repeatable."""

    def find_seat(request: Request) -> tuple[Table, int]:
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        found = store.find(token)
        if found is None:
            raise HTTPException(404, "that link does not lead to a seat at any table")
        return found

    async def set_up(request: Request) -> Response:
        body = await read_body(request, "seats", "rules")
        table = Table.set_up(body["seats"], gofish.load_rules(body["rules"]), seed)
        store.save(table)
        return JSONResponse({"token": table.seats[0].token}, 201)

    async def look(request: Request) -> Response:
        table, seat = find_seat(request)
        if request.query_params.get("seen") == table.version:
            return Response(status_code=204)
        return JSONResponse(table.seen_from(seat))

    async def move(request: Request) -> Response:
        body = await read_body(request, "version", "action")
        table, seat = find_seat(request)
        check_version(table, body["version"])
        store.save(table.play(seat, gofish.load_action(body["action"]), seed))
        return Response(status_code=204)

    async def rematch(request: Request) -> Response:
        body = await read_body(request, "version")
        table, _ = find_seat(request)
        check_version(table, body["version"])
        store.save(table.rematch(seed))
        return Response(status_code=204)

    async def hint(request: Request) -> Response:
        table, seat = find_seat(request)
        view = table.game.view(seat)
        if not view.legal_actions():
            raise HTTPException(409, "a hint comes only when it is your move")
        tip = bots.hint(view, table.names)
        action = gofish.to_dict(tip.action)
        return JSONResponse({"action": action, "reason": tip.reason})

    pages = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    return Starlette(
        routes=[
            Route("/api/tables", set_up, methods=["POST"]),
            Route("/api/table", look),
            Route("/api/move", move, methods=["POST"]),
            Route("/api/rematch", rematch, methods=["POST"]),
            Route("/api/hint", hint),
            Mount("/", pages),
        ],
        exception_handlers=dict.fromkeys(
            (HTTPException, ClientDisconnect, TableError, gofish.GoFishError), refuse
        ),
    )


async def read_body(request: Request, *keys: str) -> dict[str, Any]:
    """Return a small JSON object that has exactly these keys."""
    # Another site's page can post a form to this server, but it cannot post JSON.
    if request.headers.get("content-type", "").split(";")[0] != "application/json":
        raise HTTPException(415, "the request must be sent as application/json")
    received = b""
    async for chunk in request.stream():
        received += chunk
        if len(received) > MAX_BODY:
            raise HTTPException(413, f"the request is larger than {MAX_BODY} bytes")
    try:
        body = json.loads(received)
    except (ValueError, RecursionError):
        raise HTTPException(400, "the request is not JSON") from None
    if not isinstance(body, dict) or set(body) != set(keys):
        raise HTTPException(400, f"the request must hold just {' and '.join(keys)}")
    return body


def check_version(table: Table, version: object) -> None:
    """Refuse a request that is stale, or that has been carried out once already."""
    if version != table.version:
        raise HTTPException(409, "the game has moved on since that was sent")


async def refuse(request: Request, error: Exception) -> Response:
    """Tell the sender, and nobody else, what was wrong."""
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, gofish.IllegalActionError):
        return JSONResponse({"error": str(error), "reason": error.reason}, 422)
    return JSONResponse({"error": str(error)}, 400)
