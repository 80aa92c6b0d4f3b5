"""Sheets as people write and save them."""

import csv
import datetime
import io
import itertools
import types

import openpyxl
import pytest
from sheet_helpers import read, suggestions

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


@pytest.fixture(params=SHAPES)
def shape(request):
    return SHAPES[request.param]


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
@pytest.mark.parametrize("has_header", [True, False])
def test_every_shape_is_read_however_it_was_saved(shape, has_header):
    theme, *rows = shape
    ways = itertools.product(
        ",;\t",
        ["\n", "\r\n", "\r", "\r\r\n", "\n\n"],
        ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"],
        ["{}", '"{}"', ' "{}" ', " {}\xa0"],
        [0, 2],
    )
    for separator, end, encoding, cell, tail in itertools.islice(ways, 0, None, 7):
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
        "1,Pets,cat,dog / 2,Toys,ball,kite",
        "1. Pets,cat,dog / 2. Toys,ball,kite",
        "French,family,A,B,Due / x,Pets,cat,dog,x / x,Toys,ball,kite,x",
        "sep=  / Pets cat / Pets dog / Toys ball / Toys kite",
        "| Sort | One | Two | / |--:|:-:|--| / | Pets | cat | dog | / |Toys|ball|kite|",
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
        ("word,translation / cat,chat / dog,chien", "cat|dog"),
        ("Name / Ann / Bo", "Ann|Bo"),
        ("name / Ann / Bo", "Ann|Bo"),
        ("Card / cat / dog", "cat|dog"),
        ("cards / cat / dog", "cat|dog"),
        ("Tür / Karte / Hund / Katze / rot", "Tür|Karte|Hund|Katze|rot"),
        ("1. high / 2. every / 4. near", "high|every|near"),
        ("1.word / 2.name", "word|name"),
        ("word / 101) over / 102) new / sound", "over|new|sound"),
        ("•\tcat / •\tdog", "cat|dog"),
        ("- cat / - dog", "cat|dog"),
        ("1. Klasse / 2. Klasse", "1. Klasse|2. Klasse"),
        ("3. Oktober / 1. Mai", "3. Oktober|1. Mai"),
        ("-ing / -ed", "-ing|-ed"),
        ("#separator:tab / #html:false / cat", "cat"),
        ("#separator:tab / #guid column:1 / x7\tname / y8\tyes, no", "name|yes, no"),
        ("| word | / |---| / | **cat** | / | dog |", "cat|dog"),
        ("BMW / #1 / #hashtag", "BMW|#1|#hashtag"),
        ("NA / null / 1.50 / =1+1", "NA|null|1.50|=1+1"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*was read as a header")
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
        ("family,card,plural / Baum,Eiche,Bäume / ,Ulme", {"plurals": ["Bäume"]}),
        ("family,card,plural / Desk,mouse,mice / ,pen", {"plurals": [["mice", None]]}),
        ("family,card,plural / Pet,pet,pets / ,pen", {"plurals": [["pets", None]]}),
        ("family,card,plural / Pet,,Pets / ,cat / ,dog", {"plurals": ["Pets"]}),
        ("family,card,plural / pet,cat,cats / ,fish", {"plurals": [["cats", None]]}),
    ],
)
def test_plurals_and_pictures_go_to_their_word_card_or_family(sheet, extras):
    found = read(sheet).to_dict()
    assert {k: found[k] for k in found.keys() - {"families", "members"}} == extras


PAIRS = Theme.matching([("cat", "chat"), ("dog", "chien")])


@pytest.mark.parametrize(
    "sheet",
    [
        "English,French / cat,chat / dog,chien",
        "question;answer / cat;chat / dog;chien",
        "Week 3 / Front,Back,Tags / cat,chat,easy / dog,chien",
        "Nr.,Englisch,Französisch / 1,cat,chat / 2,dog,chien",
        "English,French,Picture,Plural / cat,chat,🐈,cats / dog,chien,🐕,dogs",
        "1,cat,chat / 2,dog,chien",
        "0,cat,chat,🐈 / 1,dog,chien,🐕",
        "1.\tcat\tchat / 2.\tdog\tchien",
        "#separator:tab / #html:true / #tags column:3 / cat\tchat\tx / dog\tchien\tx",
        "#separator:Semicolon / cat;chat / dog;chien",
        "Here: /  / Pet | Bête / --- | --- / cat | chat / dog | chien /  / Enjoy!",
    ],
)
def test_a_matching_deck_is_read_without_numbering_notes_or_pictures(sheet):
    assert read(sheet) == PAIRS


def test_an_unknown_column_beside_a_matching_deck_is_not_dropped_unseen():
    with pytest.raises(ParseError, match="'Swedish', that may or may not") as caught:
        read("English,French,Swedish / cat,chat,katt / dog,chien,hund")
    results = [result for _, result in suggestions(caught.value)]
    assert "2 pairs: cat and chat, ..." in results
    assert "2 sets of 3: cat, chat and katt, ..." in results


def test_headings_among_the_cards_of_a_matching_deck_are_cards():
    theme = read("English,French / cat,chat / question,réponse / front,back")
    assert len(theme.members) == 3


@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        ("cat;chat / dog;chien", {"header": False}),
        (" / Pet;Bête / cat;chat / dog;chien", {"header": True}),
        ("Pet;Bête / cat;chat / dog;chien / owl;hibou", {"rows": range(2, 4)}),
        ("front,back / cat,chat / x,x /  / dog,chien", {"rows": [5, 2, 99]}),
        ("cat,chat,noun / dog,chien", {"columns": ["match", "match"]}),
        ("x,cat,x,chat / x,dog,x,chien", {"columns": iter([None, "match"] * 2)}),
        ("1. cat,chat / 2. dog,chien", {"columns": ("match", "match")}),
        (
            "word,translation / cat,chat / dog,chien",
            {"columns": ["match", "match"], "header": True},
        ),
    ],
)
def test_options_say_what_a_sheet_holds(sheet, options):
    assert read(sheet, **options) == PAIRS


def test_headings_are_not_interpreted_when_columns_are_given():
    theme = Theme.from_rows([["word", "🐈"], ["family"]], columns=["word", "picture"])
    assert theme == Theme(["word", "family"], pictures=["🐈", None])


def test_a_face_may_repeat_within_its_set():
    theme = read("go,went,gone / put,put,put", columns=["match"] * 3)
    assert theme == Theme.matching([("go", "went", "gone"), ("put",) * 3])


def test_known_headings_count_beside_unknown_ones():
    theme = read("Animal,Plural,Picture / mouse,mice,🐁", header=True)
    assert theme == Theme(["mouse"], plurals=["mice"], pictures=["🐁"])


def test_rows_are_chosen_from_a_long_list_and_the_header_is_still_read():
    lines = ["plural,word", *(f"w{n}s,w{n}" for n in range(2, 12_000)), "w9s,w9"]
    theme = Theme.from_csv("\n".join(lines), rows=range(11_000, 11_002))
    assert theme == Theme(["w11000", "w11001"], plurals=["w11000s", "w11001s"])


def test_a_chosen_card_keeps_a_family_that_is_named_on_a_row_left_out():
    sheet = "family,card / Pets,cat / ,dog / Toys,top / ,ball / ,kite"
    assert read(sheet, rows=[2, 3, 5, 6]) == PETS


def test_rows_may_be_words_numbers_or_mappings():
    assert Theme.from_rows(["cat", (7, None), [8.0], [1.5, float("nan")]]) == Theme(
        ["cat", "7", "8", "1.5"]
    )
    rows = csv.DictReader(io.StringIO("word,plural\nmouse,mice\n"))
    assert Theme.from_rows(rows) == Theme(["mouse"], plurals=["mice"])
    rows = [{"word": "cat"}, {"picture": "🐕", "word": "dog"}]
    assert Theme.from_rows(rows).pictures == (None, "🐕")
    assert Theme.from_rows([{"name": "cat"}]) == Theme(["cat"])
    assert Theme.from_rows([{"a": "cat", "b": "chat"}]).members == (("cat", "chat"),)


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
        (1234567, "#,##0", "1,234,567"),
        (1234.5, "#,##0.00", "1,234.50"),
        (0.1 + 0.2, "General", "0.3"),
        ("polar_x000D_\nbear", "General", "polar bear"),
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
    with pytest.raises(
        ParseError, match=r"row 2: 0\.5 .* not plain text: format the cell"
    ):
        Theme.from_rows([["cat"], [cell(0.5, number_format)]])


def test_a_formula_is_refused_by_its_row():
    sheet = openpyxl.Workbook().active
    for row in ["word", "notes"], ["cat", "=1+1"], ["=2+2"]:
        sheet.append(row)
    assert Theme.from_rows(sheet.rows, rows=[2]) == Theme(["cat"])
    with pytest.raises(ParseError, match=r"row 3: '=2\+2' is a formula"):
        Theme.from_rows(sheet.rows)


class Frame(list):
    to_csv = None


@pytest.mark.parametrize("rows", ["cat\ndog", None, {"cat", "dog"}, Frame(["word"])])
def test_rows_must_be_a_list_of_rows(rows):
    with pytest.raises(ParseError, match="expected a list of rows"):
        Theme.from_rows(rows)


@pytest.mark.parametrize("rows", [itertools.repeat([]), [itertools.repeat("")]])
def test_endless_rows_are_refused(rows):
    with pytest.raises(ParseError, match="the sheet has over 50,000 rows"):
        Theme.from_rows(rows)


@pytest.mark.parametrize("first", ["family", "Familie", "name", "Name", "card"])
def test_a_header_that_could_be_a_word_is_never_dropped_silently(first):
    sheet = f"{first}\nmother\nfather"
    with pytest.warns(UserWarning, match=f"'{first}' was read as a header") as caught:
        assert Theme.from_csv(sheet).families == ("mother", "father")
    assert caught[0].filename == __file__
    assert Theme.from_csv(sheet, header=False).families == (first, "mother", "father")
