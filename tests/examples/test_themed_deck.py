"""The example that plays or prints any sheet."""

import itertools
import re
import runpy
import subprocess
import sys

import openpyxl
import pytest
from helpers import ROOT

from gofish import Card, svg
from gofish.text import LANGUAGES, Language
from gofish.themes import Theme

DECKS = ROOT / "examples" / "decks"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(*arguments, typed=(), most=20_000):
        lines = itertools.islice(itertools.cycle(typed), most)

        def read(prompt):
            for line in lines:
                return line
            raise EOFError

        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("builtins.input", read)
        monkeypatch.setattr(sys, "argv", ["themed_deck.py", *map(str, arguments)])
        runpy.run_path(str(ROOT / "examples" / "themed_deck.py"))["main"]()
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("deck", "language"),
    [
        ("familles.csv", "fr"),
        ("times_tables.csv", "en"),
        ("german.csv", "de"),
        *(("animals.csv", tag) for tag in LANGUAGES),
    ],
)
def test_a_shipped_deck_is_played_to_the_end_in_its_own_words(run, deck, language):
    theme = Theme.from_csv((DECKS / deck).read_bytes())
    words = dict.fromkeys(map(theme.name, theme.fit().deck))
    shown = run(DECKS / deck, "--language", language, "--seed", 1, typed=words).out
    assert shown.startswith(f"Read {theme}\n")
    assert not shown.endswith("!\n")  # As the goodbye does.
    for item in theme.fit().deck if theme.is_matching else theme.fit().ranks:
        assert theme.name(item) in shown or theme.plural(item) in shown
    assert Language.of(language).name(Card.parse("KH").suit) not in shown


def test_the_shipped_families_are_seven_of_six_with_pictures():
    theme = Theme.from_csv((DECKS / "familles.csv").read_bytes())
    assert [len(members) for members in theme.members] == [6] * 7
    assert len(set(map(theme.picture, theme.fit().deck))) == 42


def test_the_shipped_times_tables_are_right():
    for product, answer in Theme.from_csv(
        (DECKS / "times_tables.csv").read_bytes()
    ).members:
        left, _, right = product.split()
        assert int(left) * int(right) == int(answer)


def test_a_matching_hand_is_in_the_order_of_its_faces_and_only_a_hint_tells(run):
    typed = ["99", "?", "??"]
    shown = run(DECKS / "times_tables.csv", "--seed", 1, typed=typed, most=3).out
    before, hand, *answers = re.split(r"Your cards: (.*)\n", shown)
    assert hand.split(" | ") == sorted(hand.split(" | "))
    refusal, brief, reason = answers[:6:2]
    assert answers[1::2] == [hand] * 3
    match = re.fullmatch(r'Ask Pearl for (".*")\.\n', brief)[1]
    assert reason.startswith(f"Ask Pearl for {match}: ")
    assert match not in before + refusal


@pytest.mark.parametrize(
    "sheet",
    [
        "Hund;dog\nKatze;cat",
        "My list\nword,mot\ncat,chat\ndog,chien",
        "\n".join(f"a{n},b{n},c{n}" for n in range(60)),
    ],
    ids=len,
)
def test_each_suggestion_is_shown_as_flags_that_work(run, tmp_path, sheet):
    (tmp_path / "a.csv").write_text(sheet)
    with pytest.raises(SystemExit) as caught:
        run("a.csv")
    found = re.findall(r"^  (.*) gives (.*)", str(caught.value), re.MULTILINE)
    assert len(found) > 1
    for flags, result in found:
        assert run("a.csv", *flags.split()).out.startswith(f"Read {result}\n")


def test_a_guessed_encoding_is_shown_with_the_flag_that_corrects_it(run, tmp_path):
    (tmp_path / "a.csv").write_bytes("żółw\nkot".encode("cp1250"))
    done = run("a.csv", "--print", "cards.html")
    assert "a.csv: read as Windows-1252, which is a guess" in done.err
    assert "  --encoding cp1250 gives 'żół'" in done.err
    done = run("a.csv", "--encoding", "cp1250", "--print", "cards.html")
    assert (done.out.splitlines()[0], done.err) == ("Read 2 words: żółw, kot", "")


def test_chosen_rows_are_printed_with_backs_on_request(run, tmp_path):
    run(DECKS / "german.csv", "--rows", "2-3,9", "--print", "cards.html", "--backs")
    theme = Theme.matching([("Hund", "dog"), ("Katze", "cat"), ("Löwe", "lion")])
    page = svg.printable(theme.fit(), theme=theme, backs=True)
    assert (tmp_path / "cards.html").read_text("utf-8") == page


def test_images_as_faces_are_printed_but_not_played(run, tmp_path):
    (tmp_path / "a.csv").write_text("front,back\nchat,cat.png\nchien,dog.png")
    with pytest.raises(SystemExit, match="cannot show this deck's images"):
        run("a.csv")
    assert "Open cards.html" in run("a.csv", "--print", "cards.html").out


def test_an_abbreviation_keeps_its_meaning_when_flags_are_added(run):
    assert "Open a.html" in run("--l", "fr", "--s=1", "--p", "a.html").out
    with pytest.raises(SystemExit, match="0"):
        run("--he")


def test_the_sea_creatures_are_played_in_the_language_chosen(run):
    shown = run("--language", "de_DE").out
    assert "Deine Karten" in shown
    assert shown.endswith("Tschüss!\n")


def test_a_workbook_is_printed_as_the_spreadsheet_shows_it(run, tmp_path):
    book = openpyxl.Workbook()
    for row in ["My words"], [], [None, "Word"], [None, "猫"], [None, 7], [None, 12]:
        book.active.append(row)
    book.active["B5"].number_format = "000"
    book.active.calculate_dimension = lambda: "A1:A1"  # As some programs write it.
    book.create_sheet("Old")
    book.save(tmp_path / "words.XLSX")
    done = run("words.XLSX", "--print", "cards.html")
    page = (tmp_path / "cards.html").read_text("utf-8")
    assert [page.count(f">{word}<") for word in ("猫", "007", "12")] == [8] * 3
    assert "Reading only the sheet 'Sheet'" in done.err


def test_a_formula_with_no_stored_result_is_refused_by_its_row(run, tmp_path):
    book = openpyxl.Workbook()
    for row in ["cat"], ["=1+1"], ["dog"]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(SystemExit, match=r"a\.xlsx: row 2: '=1\+1' is a formula"):
        run("a.xlsx")
    assert run("a.xlsx", "--rows", "1,3").out.startswith("Read 2 words: cat, dog\n")


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.csv", b"cat\ncat", "a.csv: row 2: 'cat' repeats row 1"),
        ("a.xlsx", b"cat", "a.xlsx: this workbook cannot be read"),
        ("a.ods", b"PK\x03\x04", "a.ods: this file is a workbook"),
        ("a.csv", None, "a.csv: No such file"),
    ],
)
def test_a_bad_sheet_gets_one_line(run, tmp_path, name, data, message):
    if data:
        (tmp_path / name).write_bytes(data)
    with pytest.raises(SystemExit, match=message):
        run(name)


def test_a_workbook_without_openpyxl_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(SystemExit, match=r"gofish-rules\[examples\]"):
        run("a.xlsx")


@pytest.mark.parametrize(
    "arguments",
    [
        *("--print a.csv", "--language xx", "--backs", "--rows 2-9"),
        *("a.csv --rows 9-2", "a.csv --rows 0", "a.csv --columns words"),
    ],
)
def test_a_bad_option_is_refused_and_the_sheet_is_kept(run, tmp_path, arguments):
    (tmp_path / "a.csv").write_text("cat")
    with pytest.raises(SystemExit, match=r"^2$"):
        run(*arguments.split())
    assert (tmp_path / "a.csv").read_text() == "cat"


def test_a_column_of_translations_that_was_left_out_is_pointed_out(tmp_path):
    (sheet := tmp_path / "words.csv").write_text(
        "Word;Translation\ncat;chat\ndog;chien"
    )
    command = [ROOT / "examples/themed_deck.py", sheet, "--print", tmp_path / "a.html"]
    told = subprocess.check_output([sys.executable, *command], text=True)
    assert "Read 2 words" in told
    assert "--columns match,match --header gives 2 pairs: cat and chat" in told
