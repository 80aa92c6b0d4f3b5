"""Starting and stopping the web example, and its database file."""

import contextlib
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest
from helpers import ask
from web_helpers import COMMAND, PATIENCE, WEB, Server
from websockets.sync.client import connect

# These run beside the example, whose modules' names would clash with others here.
WITH_A_TEST_CLIENT = """
import sys
from api import create_app
from starlette.testclient import TestClient
from store import Store

client = TestClient(create_app(Store(sys.argv[1])))
seats = [{"name": "Ann"}, {"name": "Bo"}]
setup = {"seats": seats, "game": "classic", "rules": {}}
token = client.post("/api/tables", json=setup).json()["token"]
with client.websocket_connect("/api/changes") as socket:
    socket.send_text(token)
    socket.receive_text()
    table = client.get("/api/table", headers={"Authorization": f"Bearer {token}"})
print(table.json()["seats"][0]["presence"])
"""
WHILE_BOTS_THINK = """
import sys, threading
from api import create_app
from gofish import bots
from starlette.testclient import TestClient
from store import Store

thinking, answered = threading.Event(), threading.Event()

def think(game, *seats, **seed):
    thinking.set()
    answered.wait()
    return game

with TestClient(create_app(Store(sys.argv[1]))) as client:
    setup = {"seats": [{"name": "Ann"}, {"name": "Bo"}], "rules": {}}
    setup["game"] = "classic"
    token = client.post("/api/tables", json=setup).json()["token"]
    client.headers["Authorization"] = f"Bearer {token}"
    bots.play, body = think, {"json": {"seat": 0, "level": "expert"}}
    slow = threading.Thread(target=client.post, args=["/api/seat"], kwargs=body)
    slow.start()
    thinking.wait()
    print(client.get("/api/table").status_code)
    answered.set()
    slow.join()
"""
ACCEPT_A_CONNECTION = """
import socket, sys, server, uvicorn

def run(self, listeners):
    with socket.create_connection(listeners[0].getsockname()):
        accepted, _ = listeners[0].accept()
        print(bool(accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))

uvicorn.Server.run = run
sys.argv[1:] = ["--port", "0", "--db", sys.argv[1]]
server.main()
"""


def last_word(script, folder):
    command = [sys.executable, "-c", script, folder / "db"]
    printed = subprocess.check_output(command, cwd=WEB, text=True, timeout=PATIENCE)
    return printed.split()[-1]


@pytest.mark.slow
def test_starlettes_test_client_drives_the_app(tmp_path):
    assert last_word(WITH_A_TEST_CLIENT, tmp_path) == "here"


@pytest.mark.slow
def test_bots_that_think_long_hold_up_no_other_request(tmp_path):
    assert last_word(WHILE_BOTS_THINK, tmp_path) == "200"


@pytest.mark.slow
def test_replies_do_not_wait_to_fill_a_packet(tmp_path):
    assert last_word(ACCEPT_A_CONNECTION, tmp_path) == "True"


def test_a_reader_of_the_database_holds_up_no_move(server, people):
    with contextlib.closing(sqlite3.connect(server.db)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tables").fetchone()
        assert server.move(people[0], ask("1A")).status_code == 204
    assert server.game(people[0]).action_count == 1


def test_a_writer_of_the_database_is_explained_and_nothing_is_lost(
    server, people, refused
):
    with contextlib.closing(sqlite3.connect(server.db)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        refused(503, "database is locked", lambda: server.move(people[0], ask("1A")))
    assert server.move(people[0], ask("1A")).status_code == 204


def test_a_copy_of_the_one_file_has_the_latest_move(server, people, tmp_path):
    server.move(people[0], ask("1A"))
    shutil.copy(server.db, tmp_path)
    assert Server(tmp_path).game(people[0]).action_count == 1


def test_a_port_in_use_is_explained(server, tmp_path):
    options = ["--port", str(server.port), "--db", str(tmp_path / "db")]
    run = subprocess.run(
        COMMAND + options, capture_output=True, text=True, timeout=PATIENCE
    )
    assert run.returncode == 2
    assert f"cannot listen on 127.0.0.1, port {server.port}" in run.stderr


def test_a_file_that_is_not_a_database_is_explained_and_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy fish food.")
    options = ["--port", "0", "--db", str(notes)]
    run = subprocess.run(
        COMMAND + options, capture_output=True, text=True, timeout=PATIENCE
    )
    assert "cannot keep games in" in run.stderr
    assert notes.read_text() == "Buy fish food."


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C")
@pytest.mark.slow
def test_ctrl_c_stops_the_server_quietly(tmp_path, capfd):
    with (
        Server(tmp_path) as server,
        connect(f"ws://127.0.0.1:{server.port}/api/changes") as page,
    ):
        page.send(*server.set_up("gentle"))
        page.recv(PATIENCE)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    assert capfd.readouterr().err == ""
