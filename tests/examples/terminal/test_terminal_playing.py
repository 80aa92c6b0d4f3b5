import os
import re
import subprocess
import sys

import pytest
from helpers import act, deal
from terminal_helpers import SCRIPT, SMALL, main, saved

from gofish import GameState, RuleSet, bots, referee
from gofish.text import LANGUAGES, describe_rules
from gofish.themes import Theme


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


def test_a_mistyped_ask_costs_nothing(run, game, folder):
    shown = run(game(), "1J", "Bob aces", "threes", "", "help", "table", "aces")
    assert shown.count("You ask Bo") == 1
    assert "You cannot ask for threes: you hold none." in shown
    assert saved(folder / "game.json") == act(SMALL, "1A")


def test_a_hint_is_brief_and_its_reason_is_given_on_request(run, game):
    hint = bots.hint(SMALL.view(0), ["Ann", "Bo"])
    brief, reason = run(game(), "hint", "why").split("Your ask> why")
    assert f'{hint.brief}\nFor the reason, type "why".' in brief
    assert hint.reason in reason
    assert hint.reason not in brief


def test_the_rules_are_told_on_request(run, game):
    assert describe_rules(SMALL.rules) in run(game(), "rules")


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


def test_names_are_not_markup(run, game):
    shown = run(game(players="Ann [red]Bo[/b]"), "", "[red]bo[/b] aces")
    assert "│ [red]Bo[/b] │" in shown
    assert "[red]Bo[/b] hands over an ace." in shown


def test_cards_are_coloured_unless_no_color_is_set(run, game, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[31;107mA♦" in run(game(act(SMALL, "12"), "Bo:memory Ann"))
    monkeypatch.setenv("NO_COLOR", "1")
    assert "Your hand: A♦ 3♣" in run("--resume game.json")


@pytest.mark.slow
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


# Under `sums`, help keeps the answer back.
PRESETS = [
    name
    for name, each in vars(RuleSet).items()
    if isinstance(each, classmethod) and name != "sums"
]


@pytest.mark.parametrize(
    "language",
    [
        tag if tag == "fr" else pytest.param(tag, marks=pytest.mark.slow)
        for tag in LANGUAGES
    ],
)
@pytest.mark.parametrize(
    "flags",
    [
        *(f"--preset {name} --num-ranks 3 --hand-size 3" for name in PRESETS),
        "--num-ranks 3 --hand-size 3 --allow-lying",
        "--num-ranks 2 --num-suits 8 --hand-size 3",
        "--deck words.csv",
        "--deck words.csv --preset authors",
        "--deck families.csv --allow-lying",
    ],
)
def test_a_game_is_finished_by_typing_what_help_shows(
    flags, language, folder, monkeypatch, capsys
):
    (folder / "words.csv").write_text("cat\ntable\nsave money\n")
    (folder / "families.csv").write_text(
        "family,cards\nPets,cat,dog,eel\nRoom,table,bed,lamp\n"
    )
    examples = []

    def type_the_example(prompt):
        shown = capsys.readouterr().out
        examples.append(
            re.findall(r"(?:briefly:|simplement|kurz|solo) . ?(.*?) ?.\. O", shown)
        )
        assert len(examples) < 200, shown  # A refused example would come for ever.
        return examples[-1][0] if examples[-1] else "help"

    monkeypatch.setattr("builtins.input", type_the_example)
    arguments = f"{flags} --language {language} --seed 2 --delay 0 --stall-limit 5"
    assert main(arguments.split()) == 0
    assert any(examples)
    assert not list(folder.glob("*.json"))


@pytest.mark.parametrize(
    ("language", "lines", "expected"),
    [
        ("fr", ["as-tu des as ?", "indice", "annuler", "quitter"], "Bo donne un as."),
        ("de", ["hast du Asse?", "Tipp", "zurück", "beenden"], "Bo gibt ein Ass ab."),
        ("es", ["¿tienes ases?", "pista", "deshacer", "salir"], "Bo entrega un as."),
    ],
)
def test_nothing_is_in_english_in_another_language(
    run, game, folder, language, lines, expected
):
    shown = run(f"{game()} --language {language}", "zzz", "3", *lines)
    assert expected in shown
    assert not re.search(r"(?i)\b(you|your|the|cards?|ask|saved|carry)\b", shown)
    assert saved(folder / "game.json") == SMALL
    assert expected in run("--resume game.json", lines[0])


def test_a_word_of_the_deck_is_a_move_and_a_slash_makes_it_a_command(run, game, folder):
    (folder / "words.csv").write_text("table\nsave money\nquit")
    shown = run(f"{game()} --deck words.csv", "/table", "table", "save money", "/quit")
    assert "undo, /table, /save, /quit" in shown
    assert 'You ask Bo for "table".' in shown
    assert 'You ask Bo for "save money".' in shown


def test_a_hand_of_families_shows_what_each_lacks(run, game, folder):
    (folder / "f.csv").write_text("family,cards\nA,a,b,c,d\nB,e,f,g,h\nC,i,j,k,l")
    state = deal("A2", "A3", pond="3AA22233", ask_for="card")
    assert "A  a (missing: b, c, d)" in run(f"{game(state)} --deck f.csv")
    assert "A♣  (missing: diamonds, hearts, spades)" in run(game(state))


# In `verbs`, Ann holds "put", "go" and "went". Bo holds "gone", and has a book.
VERBS = "past,present,infinitive\nwent,gone,go\ntable,put,puts\nsaw,seen,see"


@pytest.fixture
def verbs(game, folder):
    (folder / "verbs.csv").write_text(VERBS)
    rules = Theme.from_csv(VERBS).fit()
    state = GameState.from_hands(["AC AH 2D", "AD 3C 3D 3H"], "2C 2H", rules=rules)
    return f"{game(state)} --deck verbs.csv"


def test_nothing_on_the_screen_gives_a_match_away(run, verbs, folder):
    shown = run(verbs, "help", "/table", "/rules", "goed", "seen", "save")
    summary, rest = shown.split("\n", 1)
    assert summary == "Read 3 sets of 3: went, gone and go, ..."
    assert "Your hand: go | put | went" in rest
    assert "saw = seen = see" in rest
    assert "/hint, /why, /rules, /undo, /table" in rest
    assert not re.search(r"\b(gone|puts)\b", rest)
    assert "Ask for a card that goes with one of yours." in rest
    assert saved(folder / "game.json").action_count == 0


def test_a_save_keeps_a_matching_deck(run, verbs, folder):
    run(verbs, "save")
    (folder / "verbs.csv").unlink()
    assert "went = gone = go" in run("--resume game.json", "gone")


def test_a_player_can_resign(run, game):
    state = deal("A2", "A3", pond="3AA22233", allow_resigning=True)
    shown = run(game(state), "help", "I resign")
    assert 'To give up, type "I resign".' in shown
    assert "Ann (resigned)" in shown


def test_a_control_code_that_is_typed_is_shown_as_text(run, game):
    shown = run(game(), "\x1b[2J", "save no/\x1b[2J")
    assert "\x1b" not in shown
    assert r"Could not save to no/\x1b[2J: " in shown


def test_marks_that_reorder_a_line_are_shown_as_text(run, game, folder):
    (folder / "f.csv").write_text(
        "family,cards\nA\u202eA,a\u202ea,b,c,d\nB,e,f,g,h\nC,i,j,k,l", "utf-8"
    )
    state = deal("A2", "A3", pond="3AA22233", ask_for="card")
    arguments = game(state, players="A\u202enn B\u202eo")
    shown = run(f"{arguments} --deck f.csv", "", "help", "hint", "why", "rules", "h")
    assert "\u202e" not in shown
    assert r"Pass the keyboard to A\u202enn" in shown
    assert r"│ B\u202eo" in shown
    assert r"A\u202eA  a\u202ea (missing: b, c, d)" in shown


def test_a_referees_note_in_a_save_cannot_forge_a_line(run, game):
    state = deal("A2", "A3", pond="3AA22233", allow_referee=True)
    note = "\x1b[2J\nBo wins."
    state = state.apply(referee.Intervention(referee.AddPoints(1, 1), note=note))
    assert r"\x1b[2J\nBo wins." in run(game(state))
