"""Sheets as people write and save them."""

import csv
import datetime
import io
import itertools
import types
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import ParseError
from gofish.themes import Theme

WORDS = Theme(["the", "CD", "play tennis", "le père", "007"])
FAMILIES = Theme(["Meunier", "Le Bœuf"], [["Père", "Mère", "Fille"]] * 2)

# Each sheet's header, then its rows.
SHAPES = {
    "a word per row": (WORDS, "Word", *WORDS.families),
    "a card per row": (
        FAMILIES,
        "Famille|Carte",
        *("Meunier|Père", "Meunier|Mère", "Meunier|Fille"),
        *("Le Bœuf|Père", "|Mère", "|Fille"),
    ),
    "a family per row": (
        FAMILIES,
        "Familie|Karte 1|Karte 2|Karte 3",
        *("Meunier|Père|Mère|Fille", "Le Bœuf|Père|Mère|Fille"),
    ),
}


def read(sheet):
    """Read a sheet written on one line, with a slash between rows."""
    return Theme.from_csv(sheet.replace(" / ", "\n"))


@pytest.fixture(params=SHAPES)
def shape(request):
    return SHAPES[request.param]


@pytest.mark.parametrize("has_header", [True, False])
def test_every_shape_is_read_however_it_was_saved(shape, has_header):
    theme, *rows = shape
    ways = itertools.product(
        ",;\t",
        ["\n", "\r\n", "\r", "\r\r\n", "\n\n"],
        ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
        ["{}", '"{}"', ' "{}" ', " {}\xa0"],
        [0, 2],
    )
    for separator, end, encoding, cell, tail in itertools.islice(ways, 0, None, 9):
        lines = [
            separator.join(map(cell.format, row.split("|"))) + separator * tail
            for row in rows[not has_header :]
        ]
        assert Theme.from_csv(end.join(lines).encode(encoding)) == theme


@pytest.mark.parametrize(
    "above",
    [
        "sep=;",
        '\ufeff"sep=;"',
        "sep=;\nMy deck",
        "Cards for year 3",
        "Words, week 3\n",
        "Mes familles préférées;;;\n;;;",
        "Class:;3B\n",
        "# Saved: today\n# By: me",
        "```csv",
    ],
)
def test_what_stands_above_the_header_is_a_title(shape, above):
    theme, *rows = shape
    assert Theme.from_csv("\n".join([above, *rows]).replace("|", ";")) == theme


def test_a_table_need_not_start_in_the_first_column(shape):
    theme, *rows = shape
    for start in 0, 1:
        cells = [[None, *row.split("|")] for row in rows[start:]]
        assert Theme.from_rows([[], *cells]) == theme


@pytest.mark.parametrize(
    "header",
    [
        "family,card,picture",
        "FAMILIES,Members,Images",
        "Familles,Membres,Émoji",
        "Familien,Karten,Bilder",
        "Familia,Cartas,Imágenes",
        "Catégorie,Mot,Image (URL)",
        "Family name:,Name,picture_url",
    ],
)
def test_headings_are_known_in_four_languages_and_any_order(header):
    theme = Theme(["Pets"], [["cat", "dog"]], pictures=[["🐈", None]])
    rows = [
        [*header.split(","), "Due"],
        ["Pets", "cat", "🐈", "x"],
        ["", "dog", "", ""],
    ]
    for order in itertools.permutations(range(4)):
        assert Theme.from_rows([row[i] for i in order] for row in rows) == theme


PETS = Theme(["Pets", "Toys"], [["cat", "dog"], ["ball", "kite"]])


@pytest.mark.parametrize(
    "sheet",
    [
        "family,members / Pets,cat,dog / Toys,ball,kite",
        "family,members,,notes / Pets,cat,dog,easy / Toys,ball,kite",
        "family,, / Pets,cat,dog / Toys,ball,kite",
        "family,A,B / Pets,cat,dog / Toys,ball,kite",
        "2nd card,family,1st card / dog,Pets,cat / kite,Toys,ball",
        "family,card / Pets / ,cat / ,dog / Toys / ,ball / ,kite",
        "Pets,cat / Toys,ball / pets,dog / Toys,kite",
        ",family,card / 0,Pets,cat / 1,,dog / 2,Toys,ball / 3,,kite / 4,,",
        "family,card,name / Pets,cat,Tom / ,dog,Rex / Toys,ball / ,kite",
        "Families / family,card / Pets,cat / ,dog / Toys,ball / ,kite",
        "sep=| / Pets|cat|dog / Toys|ball|kite",
        "``` / Pets,cat,dog / Toys,ball,kite / ```",
    ],
)
def test_families_are_read_as_people_lay_them_out(sheet):
    assert read(sheet) == PETS


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("mother / family / father", "mother|family|father"),
        ("picture / book", "picture|book"),
        ("a / b / c / d / word / e", "a|b|c|d|word|e"),
        ("letter / word", "letter|word"),
        ("word / family / card / word", "family|card|word"),
        ("Tiere /  / Wort / Hund / Katze", "Hund|Katze"),
        ("Animals / word / cat / dog", "cat|dog"),
        ("Wort / der Hund, die Hunde / ja; nein", "der Hund, die Hunde|ja; nein"),
        ('"yes, please" / "say ""hi""" / 6" nail', 'yes, please|say "hi"|6" nail'),
        ('"polar\nbear" / 猫 / مرحبا', "polar bear|猫|مرحبا"),
        ("word,French,German / cat,chat,Katze / dog,chien,Hund", "cat|dog"),
        ("No.,French,word / 1,chat,cat / 2,chien,dog", "cat|dog"),
        ('"a, b" / ;; / c', "a, b|c"),
        ("Vokabeln / Wort / Hund", "Hund"),
        ("Vocabulary / cat / dog", "cat|dog"),
        ("my words / word / cat", "cat"),
        ("polar bear /  / cat / dog", "polar bear|cat|dog"),
        ("Unit,Word,Page / Pets,cat,4 / Toys,kite,9", "cat|kite"),
        ("pe\u0300re / mère", "père|mère"),
        ("pêche / péché / Maße / Masse", "pêche|péché|Maße|Masse"),
        ("NA / null / 1.50 / =1+1", "NA|null|1.50|=1+1"),
    ],
)
def test_words_are_kept_as_written_even_if_they_look_like_headings(sheet, words):
    assert read(sheet) == Theme(words.split("|"))


def test_a_family_called_family_is_not_a_header():
    theme = read("Pets,cat,dog / Family,mother,father / Post,card,stamp")
    assert theme.families == ("Pets", "Family", "Post")


DATA = "data:image/png;base64,AAAA"


@pytest.mark.parametrize(
    ("sheet", "extras"),
    [
        ("Mehrzahl;Wort / ;Obst / Mäuse;Maus", {"plurals": [None, "Mäuse"]}),
        (f'word,picture / a,"{DATA}" / b,b.png', {"pictures": [DATA, "b.png"]}),
        ("cat,🐈 / dog, / owl,http://a/b", {"pictures": ["🐈", None, "http://a/b"]}),
        ("Pets,cat,🐈 / ,dog,🐕", {"pictures": [["🐈", "🐕"]]}),
        ("Pets,🐈,🐕 / Toys,⚽,🪁", {}),
        ("family,card,card,emoji / Pets,cat,dog,🐾", {"pictures": ["🐾"]}),
        (
            "family,card,image,card,image / Pets,cat,,dog,🐕",
            {"pictures": [[None, "🐕"]]},
        ),
        ("family,card,image / Pets,,🐾 / ,cat,🐈 / ,dog", {"pictures": [["🐈", "🐾"]]}),
        ("family,card,plural / pet,cat,pets / ,dog", {"plurals": ["pets"]}),
        ("family,card,plural / pet,cat,cats / ,fish", {"plurals": [["cats", None]]}),
    ],
)
def test_plurals_and_pictures_go_to_their_word_card_or_family(sheet, extras):
    found = read(sheet).to_dict()
    assert {k: found[k] for k in found.keys() - {"families", "members"}} == extras


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (" / ,,", "the sheet is empty"),
        ("word", "row 1: there is nothing below the header"),
        ("word,notes / ,x", "row 2: the words' column is empty"),
        ("cat / dog /  / Cat", "row 4: 'Cat' repeats row 1: remove or reword"),
        ('"a\nb" / c / c', "row 3: 'c' repeats row 2"),
        ("Pets,cat / ,cat", "row 2: 'cat' repeats row 1"),
        ("Pets,cat,dog / Pets,owl,bee", "row 2: 'Pets' repeats row 1"),
        (
            "A,x,y / B,x / C,x,y",
            "row 2: the family 'B' has 1 card, but 'A' in row 1 has 2",
        ),
        ("Deck / A,x,y / B,x,y", "row 1: .* if this is a title or a note, delete"),
        ("cat,cats / dog,dogs", "row 1: .* for a word list, add a header"),
        ("family,word / A,x / B,y", "row 2: .* head the words 'word'"),
        ("family,card / A", "row 2: the family 'A' has 0 cards"),
        ("A,1,2,3,4,5,6,7,8,9 / B,1,2,3,4,5,6,7,8,9", "row 1: .* 9 cards, .* 2 to 8"),
        (" / ".join(map(str, range(60))), "row 51: there are too many words, 60"),
        (" / ".join(f"{n},x,y" for n in range(51)), "row 51: .* too many families"),
        ("family,card / ,cat", "row 2: 'cat' has no family"),
        ("word,plural / cat / ,mice", "row 3: 'mice' has no word"),
        ("family,card,image / A,x / ,,🐈", "row 3: the picture '🐈' has no card"),
        ("family,card,plural / A,,As / ,x,xs / ,y", "row 3: .* so its cards cannot"),
        ("word,notes / a / word,notes", "row 3: this repeats the header in row 1"),
        ("word,image,photo / a", "row 1: 2 columns are headed like 'image'"),
        ("word,picture / a,javascript:x.png", "row 2: .* is not a picture"),
        ("word,picture / a,??", "row 2: .* what is left of an emoji"),
        ("a / " + "b" * 101, "row 2: .* too long for a card"),
        ("a / b\x1b", r"row 2: .* cannot be printed"),
        ('a,b,c / d,"e,f / g,h,i', 'row 2: a cell that starts with " must end'),
        ("a,b / " + "c" * 200_000, "row 2: a cell has over 131,072 characters"),
        # Ambiguous sheets.
        ("cat,dog,owl", "row 1: this may be a list of words or one family"),
        ("cat / yes, please / dog", "row 2: .* is several cells, but most rows"),
        ("word / cat,dog", "row 2: 'dog' is in a column with no heading"),
        ("word,plural / yes, please,x", "row 2: 'x' is in a column with no heading"),
        ("A;x,y;z / B;x,y;z", "row 1: both commas and semicolons"),
        ("word,mot / cat,chat", "row 1: both 'word' and 'mot' could hold"),
        ("family,card,word / A,x,y", "row 1: both 'card' and 'word' could hold"),
        ("Family,mother,father / Pets,cat,dog", "row 1: .* a header or a family"),
        ("Post,card,stamp / Pets,cat,dog", "row 1: .* a header or a family"),
        ("letter / word / page", "row 2: 'word' may be a header or one of the words"),
        ("My pets /  / cat / dog", "row 1: 'My pets' may be a title"),
        ("# pets / cat / dog", "row 1: '# pets' may be a title"),
    ],
    ids=lambda value: value[:40],
)
def test_a_refusal_names_the_row_and_the_way_out(sheet, message):
    with pytest.raises(ParseError, match=message):
        read(sheet)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"PK\x03\x04\x14\x00", r"a workbook \(.xlsx.*save it as"),
        (b"\xd0\xcf\x11\xe0\xa1", r"a workbook \(.xls\)"),
        ("<!DOCTYPE html>", "a web page"),
        ("words.csv", "expected what a file holds.*read_bytes"),
        (Path("words"), "expected what a file holds"),
        (b"a" * 5_000_001, "too large, at over 5 MB"),
        (b"a\n" * 2_000_000, "row 10001: the sheet is too large"),
        ("cat\nжилищ".encode("cp1251"), "row 2: this is not text in UTF-8"),
        ("cat\nねこです".encode("shift-jis"), "row 2: this is not text in UTF-8"),
        ("cat\nKäse".encode("mac-roman"), "row 2: this is not text in UTF-8"),
        ("père\n".encode() + "mère".encode("cp1252"), "row 2: this is not text"),
        ("cat\ndog".encode("utf-16")[:-1], "row 2: this is not text"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_file_that_is_no_sheet_is_refused_for_what_it_is(data, message):
    with pytest.raises(ParseError, match=message):
        Theme.from_csv(data)


def test_windows_1252_keeps_its_punctuation():
    words = ["„Fuß“", "«\xa0été\xa0»", "l\u2019œuf", "créée", "¿qué?", "5 €"]
    assert Theme.from_csv("\n".join(words).encode("cp1252")) == Theme(words)


def test_rows_may_be_words_numbers_or_mappings():
    assert Theme.from_rows(["cat", (7, None), [8.0], [1.5, float("nan")]]) == Theme(
        ["cat", "7", "8", "1.5"]
    )
    rows = csv.DictReader(io.StringIO("word,plural\nmouse,mice\n"))
    assert Theme.from_rows(rows) == Theme(["mouse"], plurals=["mice"])
    rows = [{"word": "cat"}, {"picture": "🐕", "word": "dog"}]
    assert Theme.from_rows(rows).pictures == (None, "🐕")


def test_a_date_is_refused_as_a_word_but_not_in_an_ignored_column():
    day = datetime.date(2020, 5, 1)
    assert Theme.from_rows([["word", "due"], ["cat", day]]) == Theme(["cat"])
    for value in day, True, 10**5000:
        with pytest.raises(ParseError, match=r"row 2: .* format the cell as text"):
            Theme.from_rows([["cat"], [value]])


def cell(value, number_format):
    return types.SimpleNamespace(value=value, number_format=number_format)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "000", "007"),
        (7.0, "00000", "00007"),
        (1234, "00", "1234"),
        (-3, "0", "-3"),
        (2.5, "0.00", "2.50"),
        (2.5, "0", "3"),
        (0.07, "0%", "7%"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "General", "2.5"),
        (7, "@", "7"),
        (" cat", "000", "cat"),
    ],
)
def test_a_workbooks_cell_is_read_as_it_is_shown(value, number_format, shown):
    rows = [[cell(value, number_format), cell(None, None)], [cell("dog", "General")]]
    assert Theme.from_rows(rows) == Theme([shown, "dog"])


@pytest.mark.parametrize("number_format", ["# ?/?", '0.00 "€"', "0.00E+00"])
def test_a_number_in_any_other_format_is_refused(number_format):
    with pytest.raises(ParseError, match=r"row 2: 0\.5 is not text: format the cell"):
        Theme.from_rows([["cat"], [cell(0.5, number_format)]])


class Frame(list):
    to_csv = None


@pytest.mark.parametrize("rows", ["cat\ndog", None, {"cat", "dog"}, Frame(["word"])])
def test_rows_must_be_a_list_of_rows(rows):
    with pytest.raises(ParseError, match="rows must be a list of rows"):
        Theme.from_rows(rows)


@pytest.mark.parametrize("rows", [itertools.repeat([]), [itertools.repeat("")]])
def test_endless_rows_are_refused(rows):
    with pytest.raises(ParseError, match="the sheet is too large"):
        Theme.from_rows(rows)


PIECES = [*',,,;\t\n\n\n" ', "word", "family", "card", "plural", "image", "sep=", "🐈"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, *"abC1"])).map("".join) | st.binary())
def test_any_file_gives_a_theme_or_a_parse_error(data):
    try:
        theme = Theme.from_csv(data)
    except ParseError:
        return
    assert Theme.from_dict(theme.to_dict()) == theme
