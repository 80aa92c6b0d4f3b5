"""What release 0.3.0 stored. If this fails, mend the code, not the record."""

import json
import subprocess
import sys
from pathlib import Path

from helpers import ROOT

import gofish

SITE_TABLE = Path(__file__).with_name("v0_3_0") / "site_table.json"
ASK_THE_SITE = """import sys, in_browser
print(in_browser.respond(sys.argv[1], "", b"", "", sys.stdin.read()))"""


def site_answer(route):
    printed = subprocess.check_output(
        [sys.executable, "-c", ASK_THE_SITE, route],
        input=SITE_TABLE.read_bytes(),
        cwd=ROOT / "examples" / "web",
    )
    return json.loads(printed)["answer"]


def test_a_table_that_the_static_site_stored_opens_whole():
    game = gofish.load_game(json.loads(SITE_TABLE.read_bytes())["game"])
    table = site_answer("table")
    assert gofish.load_view(table["view"]) == game.view(0)
    seats = [(s["name"], s["level"], s["wins"], s["total"]) for s in table["seats"]]
    assert seats == [("Zoë", None, 1, 8), ("Bo", "casual", 0, 0)]
    assert "Bär" in json.dumps(site_answer("deck"), ensure_ascii=False)
