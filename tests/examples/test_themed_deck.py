"""The example that plays or prints any sheet."""

import itertools
import re
import runpy
import shlex
import sys

import openpyxl
import pytest
from helpers import ROOT
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from gofish import Card, svg
from gofish.text import Language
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
        monkeypatch.syspath_prepend(ROOT / "examples")
        monkeypatch.setattr("builtins.input", read)
        monkeypatch.setattr(sys, "argv", ["themed_deck.py", *map(str, arguments)])
        runpy.run_path(str(ROOT / "examples" / "themed_deck.py"))["main"]()
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("deck", "language"),
    [
        ("familles.csv", "fr"),
        pytest.param("times_tables.csv", "en", marks=pytest.mark.slow),
        ("german.csv", "de"),
        ("animals.csv", "es"),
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


def test_the_sea_creatures_are_played_to_the_end(run):
    words = ["unicorn", "whale", "octopus", "sea horse", "jellyfish", "eel", "crab"]
    shown = run("--seed", 1, typed=[f"Do you have a {word}?" for word in words]).out
    assert "'unicorn' is not understood" in shown
    assert shown.count('down a pair of "octopuses".') == 2
    assert "All the books are down" in shown
    assert "aces" not in shown


@pytest.mark.parametrize("code", ["\x1b[2J", "\x9b2J", "\u202e"], ids=ascii)
@pytest.mark.parametrize(
    "sheet",
    [
        "word\nc{0}at\nd{0}og",
        "H{0}und - dog\nKatze - c{0}at\nMaus - mouse\nUhu - owl",
        "family,cards\nA{0}A,a{0}a,b\nB{0}B,c,d{0}d",
        "sep={0}\nHund{0}dog\nKatze{0}cat",
    ],
    ids=len,
)
@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_control_code_in_a_sheet_is_shown_as_text(
    run, tmp_path, monkeypatch, capsys, sheet, code, is_terminal
):
    (tmp_path / "a.csv").write_text(sheet.format(code), "utf-8")
    monkeypatch.setattr("sys.stdin.isatty", lambda: is_terminal)
    monkeypatch.setattr("sys.stdout.isatty", lambda: is_terminal)
    try:
        shown = "".join(run("a.csv", "--seed", 1, typed=["1", "??"], most=2))
    except SystemExit as error:
        shown = "".join(capsys.readouterr()) + str(error)
    assert shown
    assert code[0] not in shown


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
        "Hund - dog\nMaus -\nKatze - cat",
        "Hund|dog\nKatze|cat",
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
        assert run("a.csv", *shlex.split(flags)).out.startswith(f"Read {result}\n")


def test_in_a_terminal_the_readings_are_numbered_and_one_is_chosen(
    run, tmp_path, monkeypatch
):
    (tmp_path / "a.csv").write_text("Hund - dog\nMaus -\nKatze - cat")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    shown = run("a.csv", "--print", "a.html", typed=["", "99", "1"]).out
    assert "  1. 2 pairs: Hund and dog, ...\n       Rows left out: 2 (Maus)\n" in shown
    assert "'Maus'" in shown
    assert "\nRead 2 pairs: Hund and dog, ..." in shown
    flags = re.search("Next time, you can add: (.*)", shown)[1]
    assert shlex.split(flags)[-4:] == ["--rows", "1,3", "--separator", " - "]
    with pytest.raises(SystemExit, match="no deck was chosen"):
        run("a.csv")


def test_only_three_readings_show_until_more_are_asked_for(run, tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text("Tiere\nHund - dog\nMaus -\nKatze - cat\nKuh - cow")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert "  4. " not in run("a.csv", "--print", "a.html", typed=["1"]).out
    assert "  4. " in run("a.csv", "--print", "b.html", typed=["m", "1"]).out


def test_printing_names_the_rows_that_were_not_chosen_and_gives_the_rules(
    run, tmp_path
):
    (tmp_path / "a.csv").write_text("Hund - dog\nMaus - mouse\nKatze - cat")
    flags = "--columns", "match,match", "--no-header", "--rows", "1,3"
    shown = run("a.csv", *flags, "--print", "a.html").out
    assert "--rows leaves out these rows: 2\n" in shown
    assert "Whoever has the most points wins." in shown


def test_bytes_that_are_not_unicode_need_their_flag(run, tmp_path):
    (tmp_path / "a.csv").write_bytes("kot\nżółw".encode("cp1250"))
    with pytest.raises(SystemExit, match=r"(?s)Row 2.*CSV UTF-8.*--encoding"):
        run("a.csv")
    assert run("a.csv", "--encoding", "cp1250").out.startswith(
        "Read 2 words: kot, żółw"
    )


def test_a_page_is_replaced_only_on_request(run, tmp_path):
    page = tmp_path / "a.html"
    page.write_text("mine")
    with pytest.raises(SystemExit, match=r"a\.html: this file exists.*--replace"):
        run("--print", "a.html")
    assert page.read_text() == "mine"
    run("--print", "a.html", "--replace")
    assert "octopus" in page.read_text("utf-8")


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
    assert "Reading only the tab 'Sheet'" in done.err


def test_a_formula_with_no_stored_result_is_refused_by_its_row(run, tmp_path):
    book = openpyxl.Workbook()
    for row in ["cat"], ["=1+1"], ["dog"]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    with pytest.raises(SystemExit, match=r"a\.xlsx: Row 2: .=1\+1"):
        run("a.xlsx")
    assert run("a.xlsx", "--rows", "1,3").out.startswith("Read 2 words: cat, dog\n")


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.csv", b"cat\ncat", "a.csv: Row 2: 'cat' is already in row 1"),
        ("a.ods", b"PK\x03\x04", "a.ods: .*CSV UTF-8"),
        ("a.csv", None, "a.csv: No such file"),
    ],
)
def test_a_bad_sheet_is_refused_by_name(run, tmp_path, name, data, message):
    if data:
        (tmp_path / name).write_bytes(data)
    with pytest.raises(SystemExit, match=message):
        run(name)


def test_a_workbook_without_openpyxl_says_what_to_install(run, monkeypatch, tmp_path):
    (tmp_path / "a.xlsx").write_bytes(b"PK\x03\x04")
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(SystemExit, match=r"gofish-rules\[examples\]"):
        run("a.xlsx")


@pytest.mark.parametrize(
    "arguments",
    [
        *("--print a.csv", "--language xx", "--backs", "--replace", "--rows 2-9"),
        *("a.csv --rows 9-2", "a.csv --rows 0", "a.csv --columns words"),
    ],
)
def test_a_bad_option_is_refused_and_the_sheet_is_kept(run, tmp_path, arguments):
    (tmp_path / "a.csv").write_text("cat")
    with pytest.raises(SystemExit, match=r"^2$"):
        run(*arguments.split())
    assert (tmp_path / "a.csv").read_text() == "cat"


def test_a_workbook_keeps_its_raised_digits_and_may_end_with_a_blank_row(run, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["word"])
    book.active["A2"] = CellRichText(
        "2", TextBlock(InlineFont(vertAlign="superscript"), "3")
    )
    book.active.append([0.00001])
    book.active.row_dimensions[2**20].height = 12.8  # As LibreOffice leaves it.
    book.save(tmp_path / "a.xlsx")
    assert run("a.xlsx").out.startswith("Read 2 words: 2³, 0.00001\n")
