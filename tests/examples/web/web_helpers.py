"""Runs the web example as its users do, and looks into its database as a referee."""

import contextlib
import io
import re
import sqlite3
import subprocess
import sys

import httpx
import openpyxl
from helpers import ROOT, deal
from websockets.sync.client import connect

import gofish
from gofish.events import DrewLucky, HandedOver
from gofish.themes import Theme

WEB = ROOT / "examples" / "web"
COMMAND = [sys.executable, str(WEB / "server.py")]
PATIENCE = 20  # Seconds. Nothing waits this long unless it has failed.
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
SMALL = deal("AA2", "A3", pond="3A22233")
FAMILIES_CSV = ROOT / "examples" / "decks" / "familles.csv"
FAMILIES = Theme.from_csv(FAMILIES_CSV.read_bytes()).to_dict()
# Small and still, because painting without a graphics card is most of what these cost.
DESKTOP = {"viewport": {"width": 1000, "height": 600}, "reduced_motion": "reduce"}
# Clicks are ten seconds apart, however fast a test is, unless it sets `window.tapGap`.
UNHURRIED = """{
  let now = 0;
  addEventListener("click", () => (now += window.tapGap ?? 10000), true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}"""


class Server:
    """The example's server, on a free loopback port, dealing repeatably."""

    def __init__(self, folder):
        self.db = folder / "tables.sqlite3"
        self.port = 0

    def __enter__(self):
        self.start()
        self.http = httpx.Client(
            base_url=self.url,
            timeout=PATIENCE,
            trust_env=False,
            # A connection kept open could be closed by the server just as it is reused.
            limits=httpx.Limits(max_keepalive_connections=0),
        )
        return self

    def __exit__(self, *error):
        self.http.close()
        self.kill()

    def start(self):
        options = ["--port", str(self.port), "--db", str(self.db), "--seed", "1"]
        self.process = subprocess.Popen(
            COMMAND + options, stdout=subprocess.PIPE, text=True
        )
        # The port is open by the time the address is printed.
        address = re.search(r"http://\S+:(\d+)/", self.process.stdout.readline())
        self.url, self.port = address[0], int(address[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def get(self, path, token, **params):
        return self.http.get(f"api/{path}", params=params, headers=bearer(token))

    def post(self, path, token, **body):
        return self.http.post(f"api/{path}", json=body, headers=bearer(token))

    def invite(self, *levels, names=NAMES, game="classic", theme=None, **rules):
        """Seat a host and these levels (None is a friend).

        Return the host's token, and each friend's invitation.
        """
        seats = [
            {"name": name, "level": level}
            for name, level in zip(names, (None, *levels), strict=False)
        ]
        body = {"seats": seats, "rules": rules, "game": game, "theme": theme}
        host = self.post("tables", "none", **body).json()["token"]
        invitations = [seat["invitation"] for seat in self.table(host)["seats"]]
        return [host, *filter(None, invitations)]

    def join(self, invitation):
        return self.post("join", invitation).json()["token"]

    def set_up(self, *levels, **options):
        """Invite, let every friend join, and return the people's tokens."""
        host, *invitations = self.invite(*levels, **options)
        return [host, *map(self.join, invitations)]

    def seat_at(self, game, names=NAMES):
        """Seat people at a chosen game, and return their tokens."""
        tokens = self.set_up(*[None] * (game.num_players - 1), names=names)
        self.put(tokens[0], game)
        return tokens

    def let_time_pass(self, token, seconds):
        self.sql(
            "UPDATE waits SET since = since - ?"
            " WHERE table_id = (SELECT table_id FROM seats WHERE token = ?)",
            seconds,
            token,
        )

    def socket(self):
        return connect(f"ws://127.0.0.1:{self.port}/api/changes")

    @contextlib.contextmanager
    def page_open(self, token):
        """Be at the table, as an open page is."""
        with self.socket() as socket:
            socket.send(token)
            socket.recv(PATIENCE)
            yield

    def put(self, token, game):
        self.sql(
            "UPDATE tables SET game = ?"
            " WHERE id = (SELECT table_id FROM seats WHERE token = ?)",
            gofish.dumps(game),
            token,
        )

    def move(self, token, action):
        version = self.table(token)["version"]
        return self.post("move", token, version=version, action=gofish.to_dict(action))

    def table(self, token):
        return self.get("table", token).json()

    def rematch(self, token):
        return self.post("rematch", token, version=self.table(token)["version"])

    def game(self, token):
        query = "SELECT game FROM tables JOIN seats ON table_id = id WHERE token = ?"
        return gofish.load_game(self.sql(query, token)[0][0])

    def everything(self):
        with contextlib.closing(sqlite3.connect(self.db, timeout=PATIENCE)) as db:
            return list(db.iterdump())

    def sql(self, query, *values):
        with contextlib.closing(sqlite3.connect(self.db, timeout=PATIENCE)) as db, db:
            return db.execute(query, values).fetchall()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.active["A1"].number_format = "000"
    book.save(file)
    return file.getvalue()


def hidden_cards(game, seat):
    """Return the cards that a seat has never held, nor seen face up."""
    seen = {card for books in game.books for book in books for card in book.cards}
    for event in game.events:
        if isinstance(event, HandedOver):
            seen.update(event.cards)
        elif isinstance(event, DrewLucky):
            seen.add(event.card)
    return set(game.rules.deck) - seen - set(game.hands[seat])


def cards_named(text):
    """Find cards in a response, as codes or in words."""
    codes = re.findall(r'"((?:10|[2-9AJQK])[CDHS])"', text)
    words = re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", text)
    return {gofish.Card.parse(name) for name in codes + words}
