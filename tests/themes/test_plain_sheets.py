"""Sheets that are read without asking, because they or the options leave no doubt."""

import itertools

import pytest
from sheet_helpers import read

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


@pytest.mark.parametrize("has_header", [True, False])
def test_every_shape_is_read_however_it_was_saved(shape, has_header):
    theme, *rows = shape
    ways = itertools.product(
        ",;\t",
        ["\n", "\r\n", "\r", "\r\r\n", "\n\n"],
        ["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16be"],
        ["{}", '"{}"', ' "{}" ', " {}\xa0"],
        [0, 2],
    )
    for separator, end, encoding, cell, tail in itertools.islice(ways, 0, None, 13):
        lines = [
            separator.join(map(cell.format, row.split("|"))) + separator * tail
            for row in rows[not has_header :]
        ]
        header = None if has_header or len(lines) > 2 else False
        assert Theme.from_csv(end.join(lines).encode(encoding), header=header) == theme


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
    cells = [[None, *row.split("|")] for row in rows]
    assert Theme.from_rows([[], *cells]) == theme
    assert Theme.from_rows([[], *cells[1:]], header=False) == theme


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
        "family,card,image,card,image,card,image / Pets,cat,,dog / Toys,ball,,kite",
        "family,A,B / Pets,cat,dog / Toys,ball,kite",
        "2nd card,family,1st card / dog,Pets,cat / kite,Toys,ball",
        "family,card / Pets / ,cat / ,dog / Toys / ,ball / ,kite",
        "Pets,cat / Toys,ball / pets,dog / Toys,kite",
        ",family,card / 0,Pets,cat / 1,,dog / 2,Toys,ball / 3,,kite",
        "family,card,name / Pets,cat,Tom / ,dog,Rex / Toys,ball / ,kite",
        "Families / family,card / Pets,cat / ,dog / Toys,ball / ,kite",
        "sep=  / Pets cat / Pets dog / Toys ball / Toys kite",
    ],
)
def test_families_are_read_as_people_lay_them_out(sheet):
    assert read(sheet) == PETS


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("mother / family / father", "mother|family|father"),
        ("a / b / c / d / word / e", "a|b|c|d|word|e"),
        ("word / family / card / word", "family|card|word"),
        ("Tiere /  / Wort / Hund / Katze", "Hund|Katze"),
        ("Wort / der Hund, die Hunde / ja; nein", "der Hund, die Hunde|ja; nein"),
        ('word / "no, sir" / "say ""hi""" / 6" nail', 'no, sir|say "hi"|6" nail'),
        ('"polar\nbear" / 猫 / مرحبا', "polar bear|猫|مرحبا"),
        ('"a, b" / ;; / c', "a, b|c"),
        ("Vocabulary / cat / dog", "cat|dog"),
        ("polar bear /  / cat / dog", "polar bear|cat|dog"),
        ("Unit,Word,Page / Pets,cat,4 / Toys,kite,9", "cat|kite"),
        ("pe\u0300re / mère", "père|mère"),
        ("pêche / péché / Maße / Masse", "pêche|péché|Maße|Masse"),
        ("Tür / Karte / Hund / Katze / rot", "Tür|Karte|Hund|Katze|rot"),
        ("1. high / 2. every / 4. near", "high|every|near"),
        ("1.word / 2.name", "word|name"),
        ("word / 101) over / 102) new / sound", "over|new|sound"),
        ("•\tcat / •\tdog", "cat|dog"),
        ("- cat / - dog", "cat|dog"),
        ("word / 1. Klasse / 2. Klasse", "1. Klasse|2. Klasse"),
        ("word / 3. Oktober / 1. Mai", "3. Oktober|1. Mai"),
        ("word / - 3 + 5 / - 4 + 9", "- 3 + 5|- 4 + 9"),
        ("my room / her room / family / hall", "my room|her room|family|hall"),
        ("word / hot dog / ice cream", "hot dog|ice cream"),
        ("der Hund / la pomme / el sol", "der Hund|la pomme|el sol"),
        (
            "don't / l\u2019eau / कुत्ता / बिल्ली / why?",
            "don't|l\u2019eau|कुत्ता|बिल्ली|why?",
        ),
        ("t-shirt / cat / and/or / dog", "t-shirt|cat|and/or|dog"),
        ("-ing / -ed", "-ing|-ed"),
        ("#separator:tab / #html:false / cat", "cat"),
        ("#separator:tab / #guid column:1 / x7\tname / y8\tyes, no", "name|yes, no"),
        ("| word | / |---| / | **cat** | / | dog |", "cat|dog"),
        ("null / NA / 1.50 / =1+1", "null|NA|1.50|=1+1"),
    ],
)
def test_words_are_kept_as_written_even_if_they_look_like_headings(sheet, words):
    assert read(sheet) == Theme(words.split("|"))


DATA = "data:image/png;base64,AAAA"


@pytest.mark.parametrize(
    ("sheet", "extras"),
    [
        ("Mehrzahl;Wort / ;Obst / Mäuse;Maus", {"plurals": [None, "Mäuse"]}),
        (f'word,picture / a,"{DATA}" / b,b.png', {"pictures": [DATA, "b.png"]}),
        ("family,card,card,emoji / Pets,cat,dog,🐾", {"pictures": ["🐾"]}),
        (
            "family,card,image,card,image / Pets,cat,,dog,🐕",
            {"pictures": [[None, "🐕"]]},
        ),
        (
            "family,card,image,card,image,card,image / Pets,cat,🐈,dog",
            {"pictures": [["🐈", None]]},
        ),
        ("family,card,image / Pets,,🐾 / ,cat,🐈 / ,dog", {"pictures": [["🐈", "🐾"]]}),
        ("family,card,plural / pet,cat,pets / ,dog", {"plurals": [["pets", None]]}),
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
        "question,answer,Remarks / cat,chat,easy / dog,chien,hard",
        "question,answer,Whose / cat,chat,mine / dog,chien,yours",
        "answer,question / chat,cat / chien,dog",
        "Details,Values / question,answer / cat,chat / dog,chien",
        "English - French / cat - chat / dog \u2013 chien",
        "Pets /  / | English | French | / |---|---| / | **cat** | chat | / |dog|chien|",
        "Week 3 / Front,Back,Tags / cat,chat,easy / dog,chien",
        "Nr.,Englisch,Französisch / 1,cat,chat / 2,dog,chien",
        "English,French,Picture,Plural / cat,chat,🐈,cats / dog,chien,🐕,dogs",
    ],
)
def test_a_matching_deck_is_read_without_numbering_notes_or_pictures(sheet):
    assert read(sheet) == PAIRS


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
        ("cat = chat / dog = chien", {"separator": "=", "header": False}),
        ("cat - chat / dog - chien", {"columns": ["match", "match"]}),
        ("cat and chat / dog and chien", {"separator": " and ", "header": False}),
        ("sep= -  / cat - chat / dog - chien", {"header": False}),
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


def test_a_minus_sign_is_not_a_bullet():
    theme = read("question,answer / - 3 + 5,2 / - 4 + 9,5")
    assert theme.members == (("- 3 + 5", "2"), ("- 4 + 9", "5"))


def test_an_empty_separator_keeps_each_line_whole():
    assert read("a - b / c, d", separator="") == Theme(["a - b", "c, d"])


@pytest.mark.parametrize("options", [{"columns": ["word"]}, {"separator": ""}])
def test_one_option_says_that_phrases_are_words(options):
    assert read("hot dog / ice cream", **options) == Theme(["hot dog", "ice cream"])


def test_columns_say_that_a_space_divides_a_pair():
    assert read("cat chat / dog chien", columns=["match", "match"]) == PAIRS


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("*der* **Hund** (_pl._ ***Hunde***)", "der Hund (pl. Hunde)"),
        ("`__init__`", "__init__"),
        ("**snake_case**", "snake_case"),
        ("salt &amp; pepper", "salt & pepper"),
        ("2 ** 4", "2 ** 4"),
        ("2*3*4 * 5 * 6", "2*3*4 * 5 * 6"),
        ("I ___ a ___ dog", "I ___ a ___ dog"),
        ("-", "-"),
    ],
)
def test_a_markdown_cell_is_read_as_it_is_shown(written, shown):
    theme = read(f"| front | back | / |---|---| / | {written} | : |")
    assert theme == Theme.matching([(shown, ":")])


def test_words_may_fill_several_columns():
    assert read("a,b / c,d / e,f / g", columns=["word", "word"]) == Theme(
        list("abcdefg")
    )


def test_a_cell_may_list_a_whole_family():
    sheet = 'Pets,"cat, dog",🐾 / Toys,ball; kite'
    theme = read(sheet, columns=["family", "cards", "picture"], separator=",")
    assert theme == Theme(PETS.families, PETS.members, pictures=["🐾", None])


@pytest.mark.parametrize(
    ("sheet", "theme"),
    [
        ("Pets,cat,dog / Toys,ball,kite", PETS),
        ("Pets,cat / ,dog", Theme(["Pets"], [["cat", "dog"]])),
        (
            "sep=, / cat,🐈 / dog / owl",
            Theme(["cat", "dog", "owl"], pictures=["🐈", None, None]),
        ),
        ("English / dog", Theme(["English", "dog"])),
        ("word / dog", Theme(["word", "dog"])),
    ],
)
def test_with_no_header_the_shape_of_a_sheet_says_what_it_holds(sheet, theme):
    assert read(sheet, header=False) == theme
