"""The example that plays or prints any sheet."""

import itertools
import runpy
import sys

import openpyxl
import pytest
from helpers import ROOT

from gofish import Card
from gofish.text import LANGUAGES, Language
from gofish.themes import Theme

DECKS = ROOT / "examples" / "decks"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(*arguments, typed=()):
        lines = itertools.islice(itertools.cycle(typed), 20_000)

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
    [("familles.csv", "fr"), *(("animals.csv", tag) for tag in LANGUAGES)],
)
def test_a_shipped_deck_is_played_to_the_end_in_its_own_words(run, deck, language):
    theme = Theme.from_csv((DECKS / deck).read_bytes())
    words = dict.fromkeys(map(theme.name, theme.fit().deck))
    shown = run(DECKS / deck, "--language", language, "--seed", 1, typed=words).out
    assert "\n\n" not in shown  # As there is before the goodbye.
    for rank in theme.fit().ranks:
        assert theme.name(rank) in shown or theme.plural(rank) in shown
    assert Language.of(language).name(Card.parse("KH").suit) not in shown


def test_the_shipped_families_are_seven_of_six_with_pictures():
    theme = Theme.from_csv((DECKS / "familles.csv").read_bytes())
    assert [len(members) for members in theme.members] == [6] * 7
    assert len(set(map(theme.picture, theme.fit().deck))) == 42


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


@pytest.mark.parametrize("arguments", ["--print a.csv", "--language xx"])
def test_a_bad_option_is_refused_and_the_sheet_is_kept(run, tmp_path, arguments):
    (tmp_path / "a.csv").write_text("cat")
    with pytest.raises(SystemExit, match="2"):
        run(*arguments.split())
    assert (tmp_path / "a.csv").read_text() == "cat"
