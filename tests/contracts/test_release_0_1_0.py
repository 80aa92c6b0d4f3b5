"""What release 0.1.0 promised. If one of these fails, mend the code, not the record."""

import json
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
import released
from helpers import ROOT, load, need_pettingzoo

import gofish

RECORD = Path(__file__).with_name("v0_1_0")
BATCHES = [range(first, first + 50) for first in range(0, released.GAMES, 50)]


def recorded(name):
    return json.loads((RECORD / f"{name}.json").read_bytes())


def check_parameters(old, new, name):
    """Old calls still work if the only change is more parameters with defaults."""
    assert [each for each in new if each in old] == old, name
    assert all(" = " in each for each in new if each not in old), name
    positional = [each for each in old if "keyword_only" not in each]
    assert new[: len(positional)] == positional, name


@pytest.mark.parametrize("module", released.MODULES)
def test_every_public_name_keeps_its_signature(module):
    load(module)
    today = released.interface(module)
    promised = {
        key.partition(":")[2]: shape
        for key, shape in recorded("names").items()
        if key.startswith(f"{module}:")
    }
    assert promised
    assert not promised.keys() - today.keys()
    for name, old in promised.items():
        new = today[name]
        assert old.get("value") == new.get("value"), name
        assert set(old.get("bases", ())) <= set(new.get("bases", ())), name
        if "parameters" in old:
            check_parameters(old["parameters"], new["parameters"], name)


@pytest.mark.parametrize("seeds", BATCHES, ids=str)
def test_seeded_games_keep_their_deals_events_views_and_json(seeds):
    games = recorded("games")
    for seed in seeds:
        assert released.game_digests(seed) == games[str(seed)], seed


@pytest.mark.parametrize("seeds", BATCHES, ids=str)
def test_go_fish_v0_keeps_its_observations_masks_and_rewards(seeds):
    need_pettingzoo()
    episodes = recorded("episodes")
    for seed in seeds:
        assert released.episode_digest(seed) == episodes[str(seed)], seed


@pytest.mark.parametrize(
    "path", sorted(RECORD.with_name("version_1").iterdir()), ids=lambda path: path.stem
)
def test_a_version_1_file_loads_and_is_written_back_byte_for_byte(path):
    text = path.read_text("ascii")
    read = {
        "game": gofish.load_game,
        "player_view": gofish.load_view,
        "public_view": gofish.load_public_view,
    }[json.loads(text)["type"]]
    assert gofish.dumps(read(text)) + "\n" == text


def test_a_terminal_save_resumes_and_is_saved_again_whole(tmp_path):
    pytest.importorskip("rich")
    path = Path(shutil.copy(RECORD / "terminal_save.json", tmp_path))
    command = [sys.executable, ROOT / "examples/terminal.py", "--resume", path]
    run = subprocess.run(
        command, input=b"save\nquit\n", capture_output=True, check=True, timeout=120
    )
    assert b"Saved" in run.stdout
    assert holds(json.loads(path.read_bytes()), recorded("terminal_save"))


def holds(new, old):
    """Whether a JSON value has all that another has. Objects may gain keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture
def request_from_old_database(tmp_path):
    pytest.importorskip("starlette")
    database = shutil.copy(RECORD / "tables.db", tmp_path)
    options = ["--host", "127.0.0.1", "--port", "0", "--db", database, "--seed", "1"]
    command = [sys.executable, ROOT / "examples/web/server.py", *options]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def request(route, token, body=None):
        headers = {
            "Authorization": f"Bearer {token}",
            "Content-Type": "application/json",
        }
        data = body and json.dumps(body).encode()
        sent = urllib.request.Request(f"{address}api/{route}", data, headers)
        with direct.open(sent, timeout=120) as answer:
            return json.loads(answer.read() or "null")

    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+:\d+/", server.stdout.readline())[0]
            yield request
        finally:
            server.kill()


def test_the_web_tables_database_opens_whole_and_plays_on(request_from_old_database):
    request, seats = request_from_old_database, recorded("tables")
    for token, old in seats.items():
        new = request("table", token)
        assert len(new["story"]) == len(old.pop("story"))
        assert holds(new, old)
        assert request(f"table?seen={new['version']}", token) is None

    moved = 0
    for token in seats:
        before = request("table", token)
        stamp = {"version": before["version"]}
        if before["view"]["is_over"]:
            request("rematch", token, stamp)
        elif before["view"]["legal_actions"]:
            request("move", token, stamp | {"action": request("hint", token)["action"]})
        else:
            continue
        moved += request("table", token)["version"] != before["version"]
    assert moved >= 3

    people = [{"name": "Ann", "level": None}, {"name": "Bo", "level": "memory"}]
    host = request("tables", "none", {"seats": people, "rules": {"book_size": 2}})
    assert request("table", host["token"])["view"]["rules"]["book_size"] == 2
