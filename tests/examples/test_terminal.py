import io
import json
import os
import runpy
import subprocess
import sys

import pytest
from helpers import ROOT, act, deal

import gofish
from gofish import bots

pytest.importorskip("rich")

SCRIPT = ROOT / "examples" / "terminal.py"
terminal = runpy.run_path(str(SCRIPT))

# Ann holds AC 2C, and Bo holds AD 3C. The top of the pond is 3D.
SMALL = deal("A2", "A3", pond="3AA22233")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    return tmp_path


@pytest.fixture
def run(monkeypatch, capsys):
    def run(arguments, *lines, status=0):
        typed = "".join(f"{line}\n" for line in lines)
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        assert terminal["main"]([*arguments.split(), "--delay=0"]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def game(folder):
    def game(state=SMALL, players="Ann Bo:memory"):
        seats = [terminal["Player"].parse(text) for text in players.split()]
        terminal["write_save"](folder / "game.json", state, seats)
        return "--resume game.json"

    return game


def saved(path):
    return gofish.load_game(json.loads(path.read_bytes())["game"])


def test_a_person_can_play_a_game_to_its_end(run, game):
    shown = run(game(deal("A2", "AAA222")), "Bo, any aces?", "2")
    assert "You lay down a book of aces." in shown
    assert "All the books are down: you win with 2 points." in shown


def test_bots_alone_play_the_same_game_for_the_same_seed(run):
    arguments = "A:random B:casual --num-ranks 5 --allow-lying --seed 3"
    shown = run(arguments)
    assert shown == run(arguments)
    assert "All the books are down" in shown
    assert "Your hand" not in shown


def test_one_name_is_given_opponents(run):
    assert "Pearl is dealt seven cards." in run("Ann --seed 1")


def test_a_mistyped_ask_costs_nothing(run, game, folder):
    shown = run(game(), "1J", "Bob aces", "threes", "", "help", "table", "aces")
    assert shown.count("Sorry, ") == 3
    assert "Sorry, you cannot ask for threes: you hold none." in shown
    assert saved(folder / "game.json") == act(SMALL, "1A")


def test_a_hint_gives_the_librarys_reason(run, game):
    assert bots.hint(SMALL.view(0), ["Ann", "Bo"]).reason in run(game(), "hint")


def test_undo_takes_back_the_bots_moves_too(run, game, folder):
    shown = run(game(), "twos", "undo", "undo")
    assert shown.index("Bo asks you") < shown.index("taken back")
    assert "There is nothing to undo." in shown
    assert saved(folder / "game.json") == SMALL


def test_a_move_made_again_after_undo_is_told_again(run, game):
    assert run(game(), "aces", "undo", "aces").count("Bo hands over an ace.") == 2


def test_a_persons_cards_are_shown_only_while_they_have_the_keyboard(run, game):
    shown = run(game(players="Ann Bo"), "", "twos", "", "")
    everyone, ann, bo = shown.split("Pass the keyboard to ")
    assert "Your hand" not in everyone
    assert "Your hand: A♣ 2♣" in ann
    assert "You draw the three of diamonds." in ann
    assert "Your hand: A♦ 3♣" in bo
    assert "Ann draws a card." in bo
    assert "diamonds" not in bo


def test_the_screen_and_its_history_are_cleared_between_people(run, game, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    shown = run(game(players="Ann Bo"), "", "twos", "", "")
    between = shown[shown.index("hide your cards") : shown.index("keyboard to Bo")]
    assert "\x1b[2J" in between
    assert "\x1b[3J" in between


def test_people_reply_for_themselves_where_lying_is_allowed(run, game):
    state = deal("A2", "A3", pond="3AA22233", allow_lying=True)
    shown = run(game(state, "Ann Bo"), "", "aces", "", "", "go fish", "", "", "liar")
    assert "Your reply (give or go fish)" in shown
    assert "You challenge Bo and catch a lie." in shown


@pytest.mark.parametrize("last", [[], ["quit"]])
def test_leaving_saves_without_touching_another_games_save(run, folder, last):
    (folder / "gofish-1.json").write_text("another game")
    shown = run("--seed 1", "Pearl aces", *last)
    assert '--resume "gofish-2.json"' in shown
    assert (folder / "gofish-1.json").read_text() == "another game"
    assert saved(folder / "gofish-2.json").action_count > 0


def test_leaving_before_any_move_writes_nothing(run, folder):
    assert run("--seed 1").endswith("Goodbye!\n")
    assert not list(folder.iterdir())


def test_ctrl_c_saves_and_leaves(run, game, folder, monkeypatch):
    lines = ["aces"]

    def type_then_interrupt(prompt):
        if not lines:
            raise KeyboardInterrupt
        return lines.pop()

    monkeypatch.setattr("builtins.input", type_then_interrupt)
    assert run(game()).endswith("Goodbye!\n")
    assert saved(folder / "game.json") == act(SMALL, "1A")


def test_a_failed_save_leaves_the_last_one_whole(run, game, folder, monkeypatch):
    def full(handle):
        raise OSError(28, "No space left on device")

    arguments = game()
    monkeypatch.setattr(os, "fsync", full)
    shown = run(arguments, "aces", "save", "twos", status=1)
    assert "Could not save to game.json: No space left on device." in shown
    assert "You ask Bo for twos." in shown
    assert saved(folder / "game.json") == SMALL
    assert [path.name for path in folder.iterdir()] == ["game.json"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_rules_come_from_a_file_and_flags_override_it(run, folder, encoding):
    text = '# Zoë\r\nBook-Size = 2\r\nhand_size = 3\r\nempty_hand = "Sit Out"\r\n'
    (folder / "house.toml").write_bytes(text.encode(encoding))
    run("--rules house.toml --hand-size 9 --allow-lying --seed 1 --save s", "save")
    assert saved(folder / "s").rules == gofish.RuleSet(
        book_size=2, hand_size=9, empty_hand="sit_out", allow_lying=True
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_edited_save_still_loads(run, game, folder, encoding):
    arguments, path = game(players="Ann Zoë:memory"), folder / "game.json"
    path.write_text(path.read_text("utf-8").replace("memory", " Memory"), encoding)
    assert "Zoë hands over an ace." in run(arguments, "aces")


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        ("Ann Bo:clever", "", "there is no bot named 'clever'"),
        ("Ann :expert", "", "a player needs a name"),
        ("Ann \x1b[2J", "", "cannot be printed"),
        ("--book-size 3", "", "book_size must be 4 or 2"),
        ("--hand-size 30", "", "cards"),
        ("--rules missing", "", "missing: No such file"),
        ("--rules f", "book_size 2", "f: not valid TOML"),
        ("--rules f", "booksize = 2", "did you mean 'book_size'"),
        ("--save f", "precious", "f exists"),
        ("--save no/f", "", "there is no folder no"),
        ("--resume f Ann", "", "keeps its own players and rules"),
        ("--resume f", '{"players": [', "f: not valid JSON"),
        ("--resume f", "[]", "f: not a saved game"),
        ("--resume f", '{"game": 1, "game": 2}', "'game' is given twice"),
        pytest.param("--resume f", "[" * 5000, "f: ", id="deep"),
    ],
)
def test_a_bad_start_is_explained(run, folder, arguments, content, message):
    (folder / "f").write_text(content)
    assert message in run(arguments, status=2)
    assert (folder / "f").read_text() == content


def test_a_save_needs_a_player_for_each_seat(run, game):
    assert '"players" must list 2' in run(game(players="Ann"), status=2)


def test_names_are_not_markup(run, game):
    shown = run(game(players="Ann [red]Bo[/b]"), "", "[red]bo[/b] aces")
    assert "│ [red]Bo[/b] │" in shown
    assert "[red]Bo[/b] hands over an ace." in shown


def test_cards_are_coloured_unless_no_color_is_set(run, game, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[31;107mA♦" in run(game(act(SMALL, "12"), "Bo:memory Ann"))
    monkeypatch.setenv("NO_COLOR", "1")
    assert "Your hand: A♦ 3♣" in run("--resume game.json")


def test_it_works_through_pipes_in_a_windows_code_page(game):
    done = subprocess.run(
        [sys.executable, SCRIPT, *game(players="Ann 小明:memory").split()],
        input=b"\x81\xe9\naces\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Your hand: AC 2C" in done.stdout
    assert b"?? hands over an ace." in done.stdout
    assert b"\x1b" not in done.stdout
