"""What release 0.2.0 promised. If one of these fails, mend the code, not the record."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import released_0_2_0 as release
import test_release_0_1_0 as first
from helpers import ROOT, load

import gofish
from gofish.text import parse_action
from gofish.themes import Theme

RECORD = Path(__file__).with_name("v0_2_0")


@pytest.fixture(autouse=True)
def _this_release(monkeypatch):
    """Point the checks that both releases share at this one's records."""
    monkeypatch.setattr(first, "RECORD", RECORD)


recorded, request_from_old_database = first.recorded, first.request_from_old_database


@pytest.mark.parametrize("module", release.MODULES)
def test_every_public_name_keeps_its_signature(module):
    load(module)
    today = json.loads(json.dumps(release.interface(module)))
    for key, old in recorded("names").items():
        home, _, name = key.partition(":")
        if home == module:
            new = today[name]
            if name == "LANGUAGES":  # More may follow.
                del new["value"][4:]
            assert old.get("value") == new.get("value"), name
            assert set(old.get("bases", ())) <= set(new.get("bases", ())), name
            if "parameters" in old:
                old_and_new = (nameless(each["parameters"]) for each in (old, new))
                first.check_parameters(*old_and_new, name)


def nameless(parameters):
    """Drop the names of positional-only parameters, which no caller can use."""
    return [re.sub(r"^\w+ (?=positional_only)", "", each) for each in parameters]


@pytest.mark.parametrize("start", range(0, release.GAMES, 50))
def test_seeded_games_under_the_new_rules_keep_their_views_and_json(start):
    games = recorded("games")
    for seed in range(start, start + 50):
        assert release.game_digests(seed) == games[str(seed)], seed


@pytest.mark.parametrize("name", release.ENVIRONMENTS)
def test_an_environment_keeps_its_observations_actions_and_rewards(name):
    load(f"gofish.envs.{name}")
    for seed, digest in recorded(name).items():
        assert release.ENVIRONMENTS[name](int(seed)) == digest, seed


@pytest.mark.parametrize(
    "path", sorted((RECORD / "saves").iterdir()), ids=lambda path: path.stem
)
def test_a_save_loads_and_is_written_back_byte_for_byte(path):
    first.test_a_version_1_file_loads_and_is_written_back_byte_for_byte(path)


def test_a_users_own_language_tells_the_same_stories():
    stories = recorded("stories")
    for name, fields in recorded("languages").items():
        for seed, digest in enumerate(stories[name]):
            assert release.told_digest(fields, seed) == digest, (name, seed)


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_a_typed_line_means_the_same_move(language):
    tables = [each for each in recorded("typed_lines") if each["language"] == language]
    assert tables
    for table in tables:
        view, names, options = release.typed_table(table)
        for line, move in table["lines"].items():
            read = parse_action(line, view, names, **options)
            assert list(gofish.to_dict(read).values()) == move, line


def test_a_users_own_language_reads_the_same_lines():
    own = gofish.text.Language(**recorded("languages")["from German"])
    for table in recorded("typed_lines"):
        view, names, options = release.typed_table(table)
        for line, move in table["lines"].items():
            if options["language"] == "de":
                read = parse_action(line, view, names, **options | {"language": own})
                assert list(gofish.to_dict(read).values()) == move, line


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_a_sheet_gives_the_same_theme():
    for sheet in recorded("sheets"):
        data = sheet.get("text") or sheet["bytes"].encode("latin-1")
        theme = Theme.from_csv(data)
        assert theme.to_dict() == sheet["theme"], data
        assert Theme.from_dict(sheet["theme"]) == theme


def test_a_terminal_save_resumes_and_is_saved_again_whole(tmp_path):
    pytest.importorskip("rich")
    path = Path(shutil.copy(RECORD / "terminal_save.json", tmp_path))
    before = path.stat().st_mtime_ns
    command = [sys.executable, ROOT / "examples/terminal.py", "--resume", path]
    subprocess.run(
        command, input=b"save\nquit\n", capture_output=True, check=True, timeout=120
    )
    assert path.stat().st_mtime_ns != before
    assert first.holds(json.loads(path.read_bytes()), recorded("terminal_save"))


def test_the_web_tables_database_opens_whole_and_plays_on(request_from_old_database):
    request, seats = request_from_old_database, recorded("tables")
    for token, old in seats.items():
        new = request("table", token)
        assert len(new["story"]) == len(old.pop("story"))
        (old["result"] or {}).pop("story", None)
        for then, now in zip(old["seats"], new["seats"], strict=True):
            # 0.2.0 counted a draw as a win.
            assert then.pop("wins") == now["wins"] + now.get("draws", 0)
        assert first.holds(new, old)
        assert request("deck?language=fr", token)["cards"]

    moved = 0
    for token in seats:
        before = request("table", token)
        stamp = {"version": before["version"]}
        if before["view"]["is_over"]:
            request("rematch", token, stamp)
        elif before["view"]["legal_actions"]:
            request("move", token, stamp | {"action": request("hint", token)["action"]})
        moved += request("table", token)["version"] != before["version"]
    assert moved >= 3

    host = list(seats)[-2]
    request("seat", host, {"seat": 1, "level": None})
    assert request("table", host)["seats"][1]["level"] is None
