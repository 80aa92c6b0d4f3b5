"""HTTP's details: reading a request, refusing one, and the headers of every reply."""

import sqlite3
from urllib.parse import quote

from policy import POLICY
from service import Call
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

REFUSALS = (HTTPException, ClientDisconnect, sqlite3.OperationalError)


async def read_call(request: Request, limit: int, is_json: bool) -> Call:
    """Return the parts of a request. Only a POST has a body."""
    if request.method != "POST":
        return Call(token_of(request), request.query_params, b"")
    body = await read_bytes(request, limit)
    # Another site's page can post a form to this server, but it cannot post JSON.
    media_type = request.headers.get("content-type", "").partition(";")[0]
    if body and is_json and media_type.strip().lower() != "application/json":
        raise HTTPException(415, "the request must be sent as application/json")
    return Call(token_of(request), request.query_params, body)


def token_of(request: Request) -> str:
    """Return the seat's token, which comes as "Authorization: Bearer TOKEN"."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    return scheme  # The token came with no word before it.


async def read_bytes(request: Request, limit: int) -> bytes:
    """Return a request's body, unless it is too large."""
    received = bytearray()
    async for chunk in request.stream():
        received += chunk
        if len(received) > limit:
            raise HTTPException(413, f"the request is larger than {limit} bytes")
    return bytes(received)


async def refuse(request: Request, error: Exception) -> Response:
    """Tell the sender, and nobody else, what was wrong."""
    path = request.scope["path"]
    match error:
        case HTTPException(status_code=404) if not path.startswith("/api/"):
            # Perhaps a link that has lost its "#". The page mends it, or explains.
            return RedirectResponse(f"/#{quote(path)}")
        case HTTPException(status_code=status):
            # A route names its own methods, but a static file does not.
            headers = error.headers
            if status == 405 and not headers:
                headers = {"Allow": "GET, HEAD"}
            return JSONResponse({"error": error.detail}, status, headers)
        case sqlite3.OperationalError():
            message = f"nothing was changed, as the games' file is unusable: {error}"
            return JSONResponse({"error": message}, 503, {"Retry-After": "1"})
    return JSONResponse({"error": str(error)}, 400)


def with_headers(app: ASGIApp) -> ASGIApp:
    """Keep pages from loading anything from outside, and browsers from keeping cards.

    Every seat fetches the same addresses, so a kept answer could reach another seat.
    """

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_api = scope["path"].startswith("/api/")
                headers["Cache-Control"] = "no-store" if is_api else "no-cache"
                headers["Content-Security-Policy"] = f"{POLICY}; frame-ancestors 'none'"
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
