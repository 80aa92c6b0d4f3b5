"""Go Fish in the browser: run this, and open the address that it prints."""

import argparse
import contextlib
import mimetypes
import socket
import sqlite3
from pathlib import Path

import uvicorn
from api import create_app
from store import Store


def main() -> None:
    """Serve until Ctrl-C."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets in other devices"
    )
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
    parser.add_argument(
        "--db",
        type=Path,
        default=Path(__file__).with_name("tables.sqlite3"),
        help="the file that keeps the games (default: %(default)s)",
    )
    parser.add_argument(
        "--seed", type=int, help="deal every table alike, for tests and demonstrations"
    )
    args = parser.parse_args()

    try:
        listener = socket.create_server((args.host, args.port))
    except (OSError, OverflowError) as error:
        parser.error(f"cannot listen on {args.host}, port {args.port}: {error}")
    # Or a reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        store = Store(args.db)
    except sqlite3.Error as error:
        parser.error(f"cannot keep games in {args.db}: {error}")

    # Some Windows registries call scripts plain text, which browsers will not run.
    mimetypes.add_type("text/javascript", ".js")
    app = create_app(store, args.seed)
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    host = "127.0.0.1" if args.host == "0.0.0.0" else args.host
    port = listener.getsockname()[1]
    with contextlib.closing(store), contextlib.suppress(KeyboardInterrupt):
        print(f"Play at http://{host}:{port}/ and stop with Ctrl-C.", flush=True)
        server.run([listener])


if __name__ == "__main__":
    main()
