import os
import subprocess
import sys

import pytest
from helpers import act, deal
from terminal_helpers import SCRIPT, SMALL, saved


@pytest.mark.parametrize("last", [[], ["quit"]])
def test_leaving_saves_without_touching_another_games_save(run, folder, last):
    (folder / "gofish-1.json").write_text("another game")
    shown = run("--seed 1", "Pearl aces", *last)
    assert "--resume gofish-2.json\n" in shown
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


def test_a_read_only_save_is_kept_and_quit_lets_another_be_named(run, game, folder):
    arguments = game()
    (folder / "game.json").chmod(0o444)
    shown = run(arguments, "aces", "quit", 'save "my game"', "twos", "quit")
    assert "Could not save to game.json: the file is read-only." in shown
    assert saved(folder / "game.json") == SMALL
    assert saved(folder / "my game").actions[:2] == act(SMALL, "1A 12").actions
    assert sorted(path.name for path in folder.iterdir()) == ["game.json", "my game"]


def test_leaving_with_no_save_still_leaves_the_spare_copy(run, game, folder):
    arguments = game()
    (folder / "game.json").chmod(0o444)
    shown = run(arguments, "aces", "quit", "quit", status=1)
    assert "--resume gofish-1.json\n" in shown
    assert saved(folder / "gofish-1.json") == act(SMALL, "1A")


@pytest.mark.parametrize(
    "name", ["precious", ".", "no/such", "a\0b", "x" * 999], ids=len
)
def test_saving_to_a_bad_place_changes_nothing(run, game, folder, name):
    (folder / "precious").write_text("keep")
    shown = run(game(), "aces", f"save {name}", "save ./game.json")
    assert shown.count("Could not save") == 1
    assert (folder / "precious").read_text() == "keep"
    assert saved(folder / "game.json") == act(SMALL, "1A")


def test_a_finished_game_leaves_no_file(run, game, folder):
    run(game(deal("A2", "AAA222")), "aces", "twos")
    assert [path.name for path in folder.iterdir()] == ["game.json"]


def test_a_save_that_another_game_has_since_replaced_is_kept(
    run, game, folder, monkeypatch
):
    lines = iter(["aces", "quit", "quit"])

    def type_while_another_game_saves(prompt):
        (folder / "game.json").write_text("another game")
        return next(lines)

    monkeypatch.setattr("builtins.input", type_while_another_game_saves)
    assert "Could not save to game.json" in run(game(), status=1)
    assert (folder / "game.json").read_text() == "another game"
    assert saved(folder / "gofish-1.json") == act(SMALL, "1A")


def test_a_spare_copy_that_another_game_has_taken_over_is_kept(
    run, game, folder, monkeypatch
):
    lines = ["quit", "aces"]

    def type_while_another_game_saves(prompt):
        if lines == ["quit"]:
            (folder / "gofish-1.json").write_text("another game")
        return lines.pop()

    monkeypatch.setattr("builtins.input", type_while_another_game_saves)
    run(game())
    assert (folder / "gofish-1.json").read_text() == "another game"
    assert saved(folder / "game.json") == act(SMALL, "1A")


def test_a_bare_resume_finds_the_newest_save_whatever_its_name(run, folder):
    run("Ann Bo --seed 1 --save monday", "save")
    run("Cy Di --seed 1", "save")
    os.utime(folder / "gofish-1.json", (1000, 1000))
    os.utime(folder / "monday", (2000, 2000))
    (folder / "newer.json").write_text('{"players": 4}')
    (folder / "folder.json").mkdir()
    shown = run("--resume")
    assert shown.startswith("Carrying on with monday.\n")
    assert "Pass the keyboard to Ann" in shown
    assert "--resume monday\n" in shown


def test_a_bare_resume_does_not_pass_over_a_damaged_save(run, folder):
    run("Ann Bo --seed 1", "save")
    os.utime(folder / "gofish-1.json", (1000, 1000))
    (folder / "cut").write_bytes((folder / "gofish-1.json").read_bytes()[:200])
    assert "cut: not valid JSON" in run("--resume", status=2)


@pytest.mark.parametrize(
    "name", ["Léa's $HOME; game.json", pytest.param("-game", marks=pytest.mark.slow)]
)
def test_the_command_that_is_printed_on_leaving_resumes_the_game(run, game, name):
    *_, command, goodbye = run(game(), "aces", f"save {name}", "quit").splitlines()
    assert goodbye == "Goodbye!"
    done = subprocess.run(
        command, shell=True, input=b"", capture_output=True, check=True, timeout=60
    )
    assert b"Bo hands over an ace." in done.stdout


def wait_for_second_prompt(descriptor):
    shown = b""
    while shown.count(b"Your ask>") < 2:
        more = os.read(descriptor, 4096)
        assert more, shown
        shown += more


ENDINGS = {"kill": "gofish-1.json"}
ENDINGS |= {"terminate": "game.json"} if os.name == "posix" else {}


@pytest.mark.slow
@pytest.mark.parametrize(("ending", "file"), ENDINGS.items())
def test_a_process_that_is_ended_keeps_its_game(game, folder, ending, file):
    command = [sys.executable, SCRIPT, *game().split()]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, **pipes) as process:
        process.stdin.write(b"aces\n")
        wait_for_second_prompt(process.stdout.fileno())
        getattr(process, ending)()
        process.communicate(timeout=60)
    assert process.returncode != 0
    assert saved(folder / file) == act(SMALL, "1A")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    "setup",
    ["os.login_tty(0)", "os.dup2(0, 1); os.dup2(0, 2)"],
    ids=["with a hangup signal", "with none"],
)
def test_closing_the_window_saves_and_ends_the_program(game, folder, setup):
    window, tty = os.openpty()
    launch = f"import os, sys; {setup}; os.execv(sys.executable, sys.argv[1:])"
    command = [sys.executable, "-c", launch, sys.executable, SCRIPT, *game().split()]
    process = subprocess.Popen(command, stdin=tty)
    try:
        os.close(tty)
        os.write(window, b"aces\n")
        wait_for_second_prompt(window)
        os.close(window)
        process.wait(30)
    finally:
        process.kill()
    assert saved(folder / "game.json") == act(SMALL, "1A")
    assert [path.name for path in folder.iterdir()] == ["game.json"]


def test_no_typed_example_loads_readline():
    # Where it is libedit, it spins once the window has closed, and handles no signal.
    code = "import sys, literature, terminal, themed_deck; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=SCRIPT.parent)
    assert b"readline" not in loaded.split()
