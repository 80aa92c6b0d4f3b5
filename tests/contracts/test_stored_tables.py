"""The tables that released servers and sites stored open whole, and play goes on.

Beside each tables.db, tables.json has what its release told each seat. If a test here
fails, mend the code and not the sample.
"""

import importlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

import gofish

HERE = Path(__file__).parent
ASK_THE_SITE = """
import json, sys
import in_browser

stored = sys.stdin.read()

def ask(route, body=None):
    global stored
    sent = json.dumps(body).encode()
    reply = json.loads(in_browser.respond(route, "", sent, "", stored))
    stored = reply["record"]
    return reply["answer"]

before = ask("table")
ask("move", {"version": before["version"], "action": ask("hint")["action"]})
print(json.dumps([before, ask("deck"), ask("table")]))
"""


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Return a way to run today's server on a copy of a release's database."""
    monkeypatch.syspath_prepend(ROOT / "tests" / "examples" / "web")
    server = importlib.import_module("web_helpers").Server(tmp_path)

    def serve(release):
        shutil.copy(HERE / release / "tables.db", server.db)
        return server

    return serve


def check_same_table(then, now):
    # A view holds the rules, the deal, every move, the hand and the outcome.
    assert gofish.load_view(now["view"]) == gofish.load_view(then["view"])
    assert now["rematches"] == then["rematches"]
    for old, new in zip(then["seats"], now["seats"], strict=True):
        assert (new["name"], new["level"]) == (old["name"], old["level"])
        if "total" in old:
            assert new["total"] == old["total"]
    if then.get("result"):
        assert now["result"] | {"story": ""} == then["result"] | {"story": ""}


def play_on(server, token):
    """Make a move or deal again, if this seat can. Return whether it could."""
    before = server.table(token)
    if before["view"]["is_over"]:
        server.rematch(token)
    elif before["view"]["legal_actions"]:
        server.move(
            token, gofish.load_action(server.get("hint", token).json()["action"])
        )
    return server.table(token)["version"] != before["version"]


@pytest.mark.parametrize("release", ["v0_1_0", "v0_2_0", "v0_3_0"])
def test_every_table_of_a_servers_database_opens_and_plays_on(serve, release):
    recorded = json.loads((HERE / release / "tables.json").read_bytes())
    with serve(release) as server:
        tables = {}
        for link, then in recorded.items():
            own_seat = then["seats"][then["view"]["player"]]
            token = link
            if own_seat.get("presence") == "unopened":  # The link is an invitation.
                assert server.get("table", link).status_code == 403
                token = server.join(link)
            now = server.table(token)
            check_same_table(then, now)
            assert server.get("deck", token).json()["cards"]
            tables.setdefault(now["id"], []).append(token)
        for tokens in tables.values():
            assert any(play_on(server, token) for token in tokens)


def test_a_stored_table_shows_its_host_only_the_links_that_nobody_has_opened(serve):
    ann, _, cy, *_ = json.loads((HERE / "v0_3_0" / "tables.json").read_bytes())
    with serve("v0_3_0") as server:
        seats = server.table(ann)["seats"]
    assert [seat["invitation"] for seat in seats] == [None, None, cy, None]


def test_a_table_that_the_site_stored_opens_and_plays_on():
    stored = (HERE / "v0_3_0" / "site_table.json").read_bytes()
    printed = subprocess.check_output(
        [sys.executable, "-c", ASK_THE_SITE],
        input=stored,
        cwd=ROOT / "examples" / "web",
    )
    table, deck, after_a_move = json.loads(printed)

    game = gofish.load_game(json.loads(stored)["game"])
    assert gofish.load_view(table["view"]) == game.view(0)
    seats = [(s["name"], s["level"], s["wins"], s["total"]) for s in table["seats"]]
    assert seats == [("Zoë", None, 1, 8), ("Bo", "casual", 0, 0)]
    assert table["result"]["scores"] == [8, 0]
    assert "Bär" in [card["name"] for card in deck["cards"]]
    assert after_a_move["view"]["action_count"] > game.action_count
