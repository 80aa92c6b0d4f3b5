"""A sheet that is not plain is asked about, and the deck that was meant is offered."""

import pickle

import attrs
import pytest
from sheet_helpers import left_out, lines, pairs, read, refusal, words

from gofish import ParseError
from gofish.themes import LeftOut, Sheet, Theme

SKY = pairs("el sol|sun; la luna|moon")
PETS = pairs("Hund|dog; Katze|cat")
FAMILIES = Theme(["Pets", "Toys"], [["cat", "dog"], ["ball", "kite"]])
TRADES = Theme(["Boulanger", "Pêcheur"], [["père", "mère"]] * 2)
VERBS = pairs("go|went|gone; see|saw|seen")


def numbered(row, count):
    return " / ".join(row.format(n, n // 2) for n in range(count))


@pytest.mark.parametrize("title", ["", "Unit 3 / ", "Vocabulary /  / "])
@pytest.mark.parametrize(
    "mark", [" - ", "\xa0\u2014 ", " = ", ": ", " | ", " -> ", "\t", ", ", "    "]
)
def test_typed_pairs_are_asked_about_and_come_first(mark, title):
    error = refusal(f"{title}el sol{mark}sun / la luna{mark}moon")
    assert (error.cause, error.readings[0].theme) == ("unclear", SKY)


@pytest.mark.parametrize(
    ("sheet", "meant"),
    [
        ("10 - 3 = 7 / 9 - 4 = 5", pairs("10 - 3|7; 9 - 4|5")),
        ("10 - 3,7 / 9 - 4,5", pairs("10 - 3|7; 9 - 4|5")),
        ("a - b / c - d,e", pairs("a|b; c|d,e")),
        ("Hund (dog) / Katze (cat)", PETS),
        ("1. Hund - dog / 2. Katze - cat", PETS),
        ("cat 猫 / dog 犬", pairs("cat|猫; dog|犬")),
        ("Hund;dog / Katze;cat", PETS),
        ("Tier;Pet / Hund;dog / Katze;cat", PETS),
        ("Word,Translation / Hund,dog / Katze,cat", PETS),
        ("word,French / cat,chat", pairs("cat|chat")),
        ("N,Tier,Pet / 1,Hund,dog / 2,Katze,cat", PETS),
        (",, / ,Tier,Beast / ,Hund,dog / ,Katze,cat", PETS),
        ("Hund,/hunt/,dog,a pet / Katze,/katse/,cat", PETS),
        ("Hund,12,dog,It barks at me. / Katze,9,cat,It sits on me.", PETS),
        ("Here: /  / Tier | Pet / --- | --- / Hund | dog / Katze | cat / Enjoy!", PETS),
        ("#separator:Semicolon / Hund;dog / Katze;cat", PETS),
        ("German,English / Hund,dog / Deutsch,Englisch / Katze,cat", PETS),
        ("left,right / front,back / up,down", pairs("left|right; front|back; up|down")),
        ("front,back / a,1 / b,5 / c,2 / d,9 / Total,17", pairs("a|1; b|5; c|2; d|9")),
        ("go,went,gone / see,saw,seen", VERBS),
        ("Pets,cat,dog / Toys,ball,kite", FAMILIES),
        ("1,Pets,cat,dog / 2,Toys,ball,kite", FAMILIES),
        ("soort,kaart / Pets,cat / Pets,dog / Toys,ball / Toys,kite", FAMILIES),
        ("categorie,kaart / Pets,cat / Pets,dog / Toys,ball / Toys,kite", FAMILIES),
        ("Boulanger : père, mère / Pêcheur : père, mère", TRADES),
        ("Pets: cat, dog / Toys: ball, kite", FAMILIES),
        ("Boulanger,père,mère / Pêcheur,père,mère", TRADES),
        ("a, and, away, big", words("a|and|away|big")),
        ("a and away big", words("a|and|away|big")),
        ("1 cat / 2 dog", words("cat|dog")),
        ("English / dog / cat", words("dog|cat")),
        ("name / Ann / Bo", words("Ann|Bo")),
        ("Animals / word / cat / dog", words("cat|dog")),
        ("My pets /  / Hund / Katze", words("Hund|Katze")),
        ("# pets / cat / birds: / owl", words("cat|owl")),
        ("word / cat / birds: / owl", words("cat|owl")),
        ("Fry / 1. the / 2. of", words("the|of")),
        ("full stop / comma / word / verb", words("full stop|comma|word|verb")),
        ("cat / yes, please / dog", words("cat|yes, please|dog")),
        ("cat,🐈 / dog,🐕", Theme(["cat", "dog"], pictures=["🐈", "🐕"])),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_sheet_in_doubt_is_asked_about_and_the_likely_deck_comes_first(sheet, meant):
    error = refusal(sheet)
    assert (error.cause, error.readings[0].theme) == ("unclear", meant)


@pytest.mark.parametrize(
    ("sheet", "meant"),
    [
        ("families / babies", words("families|babies")),
        ("group,notes / cat,easy / dog,hard", words("cat|dog")),
        ("family,notes,level / cat,x,1 / dog,y,1", words("cat|dog")),
        ("term / year", words("term|year")),
        ("Hund dog / Katze cat", PETS),
        ("Hund ... dog / Katze ... cat", PETS),
        ("Hund ⇒ dog / Katze ⇒ cat", PETS),
        ("3+4 7 / 2+6 8", pairs("3+4|7; 2+6|8")),
        ("hot dog / ice cream / tea", words("hot dog|ice cream|tea")),
        ("10:30 / 11:45", words("10:30|11:45")),
        ("family,Familie / cat,Katze", pairs("family|Familie; cat|Katze")),
        (
            "English,anglais / French,français",
            pairs("English|anglais; French|français"),
        ),
        ("1,un / 2,deux", pairs("1|un; 2|deux")),
        ("el sol,sohl,sun,masculine / la luna,LOO-nah,moon,feminine", SKY),
        ("Country,Capital,Money / France,Paris,euro", pairs("France|Paris")),
        ("infinitive,then,participle / go,went,gone / see,saw,seen", VERBS),
        ("Word,Translation / sun,sol", words("sun")),
        ("a,b,c,d,e / f,g,h,i,j", Theme(list("abcdefghij"))),
        ("A;x,y;z / B;u,v;w", pairs("A|x,y|z; B|u,v|w")),
        ("family,one,two / Pets,cat,dog / Toys,ball,kite", FAMILIES),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_less_likely_deck_is_among_the_first_three(sheet, meant):
    assert meant in [reading.theme for reading in refusal(sheet).readings[:3]]


def test_markup_from_anki_is_on_no_card_and_the_clean_columns_are_offered():
    notes = "l&#x27;eau|water|<b>x</b> / {{c1::Mond}}|moon|<br> / le feu|fire|<br>"
    best = refusal(f"#separator:Pipe / #html:true / {notes}").readings[0]
    assert best.theme == pairs("l'eau|water; le feu|fire")
    assert left_out(best) == {4: "not_text"}


@pytest.mark.parametrize(
    ("sheet", "row", "reason", "text", "other_row"),
    [
        ("cat / dog /  / Cat / owl", 4, "repeat", "Cat", 1),
        ("question,answer / 2+2,4 / 1+3,4 / 2+3,5", 3, "repeat", "4", 2),
        ("front,back / 3 x 4,12 / 3*4,twelve / 1,one", 3, "repeat", "3*4", 2),
        ("front,back / cat,chat / dog / owl,hibou", 3, "blank_cell", "dog", None),
        ("word,plural / cat / ,mice / owl", 3, "blank_cell", "mice", None),
        ("word,notes / a / b,x,y / c / d", 3, "extra_cell", "y", None),
        ("word,picture / a,js:x.png / b", 2, "not_a_picture", "js:x.png", None),
        ("word,picture / a,?? / b", 2, "not_a_picture", "??", None),
        (f"a / {'b' * 101} / c", 2, "too_long", "b" * 101, None),
        ("a / b\x1b / c", 2, "not_text", "b\x1b", None),
        ("word / #DIV/0! / a / b", 2, "not_text", "#DIV/0!", None),
        ("family,card / A,x / ,y / B,x / C,x / ,y", 4, "family_size", "B", None),
        ("group,card / A,x / ,y / ,z / B,x / ,y / C,x / ,y",
         4, "family_size", "A", None),
        ("family,card / ,w / A,x / ,y", 2, "blank_cell", "w", None),
        ("family,card / A,x / ,x / ,y", 3, "repeat", "x", 2),
        ("family,card,card / A,x,y / a,u,v", 3, "repeat", "a", 2),
        ("family,card,image / A,x / ,y / ,,🐈", 4, "blank_cell", "🐈", None),
        ("family,card,image,card,image / A,x,,,🐈 / B,x,,y",
         2, "blank_cell", "🐈", None),
        ("family,card,plural / A,,As / ,x,xs / ,y / ,z", 3, "extra_cell", "xs", None),
        ("family,card / " + numbered("A,c{}", 9), 10, "family_size", "A", None),
        (numbered("w{}", 51), 51, "deck_full", "w50", None),
        ("front,back / " + numbered("a{0},b{0}", 51), 52, "deck_full", "a50", None),
        ("family,card,card / " + numbered("f{},x,y", 51), 52, "deck_full", "f50", None),
    ],
    ids=lambda value: str(value)[:30],
)  # fmt: skip
def test_only_the_row_at_fault_is_left_out(sheet, row, reason, text, other_row):
    error = refusal(sheet)
    fault = LeftOut(row, reason, text, other_row)
    assert (error.cause, error.row, error.fault) == ("bad_row", row, fault)
    assert str(error).startswith(f"row {row}: ")
    assert [each for each in error.readings[0].left_out if each.is_fault] == [fault]


def test_a_missing_translation_costs_one_pair():
    best = Sheet.from_csv("Hund - dog\nMaus - \nLöwe - lion").readings()[0]
    assert best.theme == pairs("Hund|dog; Löwe|lion")
    assert left_out(best) == {2: "blank_cell"}


def test_a_header_that_comes_again_is_no_card():
    error = refusal("word,notes / a / word,notes / b", columns=["word"], header=True)
    assert error.fault == LeftOut(3, "repeat", "word", 1)


def test_words_in_several_columns_stop_at_the_row_that_does_not_fit():
    error = refusal(numbered("a{0},b{0},c{0}", 17), columns=["word"] * 3)
    assert (error.row, error.fault.reason) == (17, "deck_full")


def test_every_row_of_a_very_long_list_of_families_is_accounted_for():
    sheet = Sheet.from_csv(lines("family,card / " + numbered("f{1},c{0}", 1100)))
    [best] = sheet.readings(columns=["family", "card"], header=True)
    assert len(best.theme.families) == 50
    assert left_out(best) == {1: "header"} | dict.fromkeys(
        range(102, 1102), "deck_full"
    )


def test_a_separator_that_is_given_is_among_every_readings_options():
    readings = Sheet.from_csv("a - b = c\nd - e = f", separator=" - ").readings()
    assert readings[0].theme == pairs("a|b = c; d|e = f")
    assert {each.options["separator"] for each in readings} == {" - "}


def test_a_separator_that_gives_too_many_cells_is_not_offered():
    [best, *_] = Sheet.from_csv(
        f"polar bear\nsea horse\nred fox\n{'a ' * 20_000}"
    ).readings()
    assert left_out(best) == {4: "too_long"}


def test_an_option_that_is_given_holds_for_every_reading():
    sheet = Sheet.from_csv(lines("Tiere / a,b,c / d,e,f / g,h,i"))
    for name, value in ("header", True), ("columns", (None, "word")):
        assert {each.options[name] for each in sheet.readings(**{name: value})} == {
            value
        }
    best, *others = sheet.readings(rows=[2, 4])
    assert all(left_out(each)[3] == "not_chosen" for each in others)
    assert left_out(best) == {1: "title", 3: "not_chosen"}


@pytest.mark.parametrize(
    ("sheet", "options"),
    [
        ("English,French / cat,chat", {"columns": ["match", "match"]}),
        ("Country,Capital,Money / France,Paris,euro", {"header": True}),
        ("1,one / 2,two", {"header": False}),
        ("3 - 1 / 4 - 2", {"columns": ["word"]}),
    ],
)
def test_options_that_leave_a_doubt_do_not_settle_it(sheet, options):
    assert refusal(sheet, **options).cause == "unclear"


@pytest.mark.parametrize(
    ("sheet", "options", "cause"),
    [
        ("", {}, "no_cards"),
        (" / ,,", {"columns": ["word"]}, "no_cards"),
        ("word", {}, "no_cards"),
        ("cat", {"rows": [9]}, "no_cards"),
        ("cat", {"columns": [None, "word"]}, "bad_row"),
        ("#N/A,#N/A", {}, "bad_row"),
        ("cat", {"columns": ["match"]}, "bad_columns"),
        ("cat", {"columns": ["match"] * 5}, "bad_columns"),
        ("cat", {"columns": ["match", "match", "picture"]}, "bad_columns"),
        ("cat", {"columns": ["family", "card", "word"]}, "bad_columns"),
        ("cat", {"columns": ["word", "word", "plural"]}, "bad_columns"),
    ],
)
def test_a_sheet_with_no_deck_is_refused_for_its_cause(sheet, options, cause):
    assert refusal(sheet, **options).cause == cause


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"columns": "word"}, "columns must list"),
        ({"columns": ["words"]}, "columns must list"),
        ({"header": "yes"}, "header must be True, False or None, not 'yes'"),
        ({"rows": 20}, "rows must be like"),
        ({"rows": range(20)}, "each row must be a whole number from 1 up, not 0"),
        ({"separator": 1}, "separator must be text"),
    ],
    ids=str,
)
def test_an_option_of_the_wrong_kind_is_refused(options, problem):
    with pytest.raises(ParseError, match=problem):
        read("cat", **options)


def test_the_message_shows_each_readings_options():
    message = str(refusal("Tiere / Hund;dog / Katze;cat"))
    options = "columns=('match', 'match'), header=False, rows=range(2, 4)"
    assert f"\n  {options} gives 2 pairs: Hund and dog, ...\n" in message


def test_sheets_readings_and_errors_are_values():
    sheet, error = Sheet.from_csv("a - b\nc - d"), refusal("cat / cat")
    assert pickle.loads(pickle.dumps(sheet)) == sheet
    assert len({*sheet.readings(), *sheet.readings()}) == len(sheet.readings())
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), vars(copy)) == (str(error), vars(error))
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        sheet.cells = ()


@pytest.mark.parametrize("dash", ["- ", " -", "\N{EN DASH} "])
def test_a_dash_that_lacks_one_of_its_spaces_still_parts_a_pair(dash):
    lines = ["el sol - sun", f"el plátano{dash}banana", "el helado - ice-cream"]
    lines += ["antes - pre- and post-war", "menos tres - 0 -3"]
    best = Sheet.from_csv("\n".join(lines)).readings()[0]
    assert best.theme == Theme.matching(
        [
            ("el sol", "sun"),
            ("el plátano", "banana"),
            ("el helado", "ice-cream"),
            ("antes", "pre- and post-war"),
            ("menos tres", "0 -3"),
        ]
    )


@pytest.mark.parametrize("mark", ["_", "#", "~", "\uff1d", "....."])
def test_lines_with_an_unknown_separator_are_not_taken_for_words(mark):
    sheet = f"Hund{mark}dog / Katze{mark}cat"
    assert refusal(sheet).cause == "unclear"
    assert read(sheet, separator=mark, header=False) == PETS


def test_numbers_with_a_comma_are_not_taken_for_families():
    sheet = "0,25 / 0,5 / 1,25 / 1,5"
    assert refusal(sheet).cause == "unclear"
    assert read(sheet, separator="") == words("0,25|0,5|1,25|1,5")


@pytest.mark.parametrize("cell", ["[cat](cat.html)", "![](cat.png)", "2<sup>3</sup>"])
def test_a_markdown_link_or_tag_does_not_go_on_a_card(cell):
    error = refusal(f"|front|back| / |--|--| / |Hund|dog| / |{cell}|x| / |Katze|cat|")
    assert (error.row, error.fault.reason) == (4, "not_text")
    assert error.readings[0].theme == PETS
