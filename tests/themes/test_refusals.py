"""A sheet that is not clearly a deck is refused, with options that do read it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sheet_helpers import read, suggestions

from gofish import ParseError
from gofish.themes import Theme


def refusal(sheet, **options):
    """Return the problem and what the suggestions give, after running each of them."""
    with pytest.raises(ParseError) as caught:
        read(sheet, **options)
    assert type(caught.value) is ParseError
    problem, *others = str(caught.value).splitlines()
    found = suggestions(caught.value)
    assert len(found) == len(others[1:])
    for suggested, result in found:
        assert str(read(sheet, **suggested)) == result
    return problem, [result for _, result in found]


def long_list(row, repeat=334):
    return " / ".join(row.format(7 if n == repeat else n) for n in range(1, 401))


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [
        (" / ,,", "the sheet is empty"),
        ("word", "there are no cards in the rows"),
        ("word,notes / ,x", "the columns that should hold the cards are empty"),
        ("cat / dog /  / Cat", "row 4: 'Cat' repeats row 1: remove or reword"),
        ('"a\nb" / c / c', "row 3: 'c' repeats row 2"),
        ("Pets,cat / ,cat", "row 2: 'cat' repeats row 1"),
        ("Pets,cat,dog / Pets,owl,bee", "row 2: 'Pets' repeats row 1"),
        ("front,back / 3 x 4,12 / 2 x 6,12", "row 3: '12' repeats row 2"),
        ("front,back / 3 x 4,12 / 3*4,twelve", "row 3: '3*4' repeats row 2"),
        ("front,back / cat,chat / dog", "row 3: column 2 is blank"),
        ("A,x,y / B,x / C,x,y", "row 2: the family 'B' has 1 card, but each needs 2:"),
        ("family,card / A", "row 2: the family 'A' has 0 cards"),
        ("A,1,2,3,4,5,6,7,8,9 / B,1,2,3,4,5,6,7,8,9", "9 cards, but each needs 2 to 8"),
        ("family,card / ,cat", "row 2: column 1 is blank"),
        ("word,plural / cat / ,mice", "row 3: column 1 is blank"),
        ("family,card,image / A,x / ,y / ,,🐈", "row 4: a plural or a picture has no"),
        ("family,card,plural / A,,As / ,x,xs / ,y", "cannot both have plurals"),
        ("word,notes / a / word,notes", "row 3: 'word, notes' repeats the header in"),
        ("word,image,photo / a", "(word, picture, picture) do not make a deck"),
        ("family,card,word / A,x,y", "(family, card, word) do not make a deck"),
        ("word,picture / a,javascript:x.png", "row 2: 'javascript:x.png' is not a pic"),
        ("word,picture / a,??", 'saved as "CSV UTF-8"'),
        ("a / " + "b" * 101, "to 100 characters"),
        ("a / b\x1b", r"row 2: '\x1b' cannot be printed"),
        ('a,b,c / d,"e,f / g,h,i', 'row 2: a cell that starts with " must end'),
        ("a,b / " + "c" * 200_000, "over 131,072 characters"),
        ("word / cat,dog", "row 2: 'cat, dog' has 'dog' under no heading"),
        ("A;x,y;z / B;x,y;z", "add a first line sep=, or sep=;"),
        ("Fruit: apple, pear / Sea: whale, crab", "change the colons to commas"),
        ("#html:true / <b>cat</b>", "export them from Anki without it"),
        ("word / #N/A", "row 2: '#N/A' is a formula"),
        ("word / #DIV/0!", "row 2: '#DIV/0!' is a formula"),
        ("word / #¿NOMBRE?", "row 2: '#¿NOMBRE?' is a formula"),
        (long_list("w{}"), "row 51 is one too many: a deck takes at most 50"),
        (long_list("w{}", repeat=20), "row 51 is one too many"),
    ],
    ids=lambda value: value[:40],
)
def test_a_refusal_names_the_most_important_problem(sheet, problem):
    assert problem in refusal(sheet)[0]


@pytest.mark.parametrize(
    ("sheet", "meant"),
    [
        ("Hund;dog / Katze;cat", "2 pairs: Hund and dog, ..."),
        ("Tier;Pet / Hund;dog / Katze;cat", "2 pairs: Hund and dog, ..."),
        ("Hund;dog / Katze;cat", "2 words: dog, cat"),
        ("My list / Hund;dog / Katze;cat", "2 pairs: Hund and dog, ..."),
        ("word,mot / cat,chat", "2 pairs: word and mot, ..."),
        ("word,mot / cat,chat", "1 pair: cat and chat"),
        ("Family,mum / ,dad", "1 family of 2: Family (mum and dad)"),
        ("Family,mum,dad / Pets,cat,dog", "2 families of 2: Family (mum and dad), ..."),
        ("Post,card,box / Pets,cat,dog", "2 families of 2: Post (card and box), ..."),
        ("Time,past,present / A,x,y", "2 families of 2: Time (past and present), ..."),
        ("letter / word / page", "3 words: letter, word, page"),
        ("letter / word / page / pen", "2 words: page, pen"),
        ("My pets /  / cat / dog", "2 words: cat, dog"),
        ("# pets / cat / dog", "2 words: cat, dog"),
        ("pets: / cat / dog", "2 words: cat, dog"),
        ("Fry / 1. the / 2. of", "2 words: the, of"),
        ("Animal,Plural,Picture / cat,cats,🐈", "1 word: cat"),
        ("Pet,Sound,Look / cat,mew,🐈 / dog,woof,🐕", "2 pairs: cat and mew, ..."),
        ("N,Tier,Pet / 1,Hund,dog / 2,Katze,cat", "2 pairs: Hund and dog, ..."),
        ("1,un / 2,deux", "2 pairs: 1 and un, ..."),
        ("1,cat / 2,dog", "2 words: cat, dog"),
        ("51,cat,chat / 52,dog,chien", "2 pairs: cat and chat, ..."),
        ("1,10,100 / 2,20,200", "2 families of 2: 1 (10 and 100), ..."),
        ("cat,dog,owl", "1 family of 2: cat (dog and owl)"),
        ("cat / yes, please / dog", "3 words: cat, yes, dog"),
        ("Deck / A,x,y / B,x,y", "2 families of 2: A (x and y), ..."),
        ("family,word / A,x / B,y", "2 words: x, y"),
        ("go,went,gone / put,put,put", "2 sets of 3: go, went and gone, ..."),
        (long_list("w{}"), "50 words: w1, w2, w3, w4, w5, ..."),
        (long_list("w{}", repeat=20), "19 words: w1, w2, w3, w4, w5, ..."),
        (long_list("a{0},b{0}"), "50 pairs: a1 and b1, ..."),
        (long_list("a{0},b{0},c{0}"), "50 sets of 3: a1, b1 and c1, ..."),
        ("front,back / x / " + long_list("a{0},b{0}"), "49 pairs: a1 and b1, ..."),
        (" / ".join(f"f{n // 4},{n}" for n in range(4000)), "50 families of 4: f0 (0"),
    ],
    ids=lambda value: value[:40],
)
def test_one_of_the_suggestions_reads_the_sheet_as_it_was_meant(sheet, meant):
    assert any(result.startswith(meant) for result in refusal(sheet)[1])


def test_chosen_rows_above_a_doubtful_header_are_not_lost():
    problem, _ = refusal("Hund,dog / Gruppe,group / Katze,cat", rows=[1, 3])
    assert problem.startswith("row 2: 'Gruppe, group' may be a header")


def test_a_suggestion_keeps_the_columns_that_were_given():
    sheet = long_list("a{0},b{0},c{0}")
    _, results = refusal(sheet, columns=[None, "word"], rows=range(101, 10**12))
    assert results == ["50 words: b101, b102, b103, b104, b105, ..."]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"columns": "word"}, "columns must list ('word', 'family'"),
        ({"columns": ["words"]}, "columns must list"),
        ({"columns": []}, "columns must list"),
        ({"columns": ["match"]}, "2 to 4 match columns"),
        ({"columns": ["match"] * 5}, "2 to 4 match columns"),
        ({"columns": ["match", "match", "picture"]}, "match columns and no others"),
        ({"columns": ["word", "word"]}, "one word column"),
        ({"columns": [None] * 3 + ["word"]}, "should hold the cards are empty"),
        ({"header": "yes"}, "header must be True, False or None, not 'yes'"),
        ({"rows": 20}, "rows must be like range(2, 22), not 20"),
        ({"rows": "2-21"}, "each row must be a whole number from 1 up, not '2'"),
        ({"rows": range(20)}, "each row must be a whole number from 1 up, not 0"),
        ({"rows": []}, "there are no cards in the rows"),
        ({"rows": [9]}, "there are no cards in the rows"),
    ],
    ids=str,
)
def test_options_that_make_no_deck_are_refused(options, problem):
    assert problem in refusal("cat,chat,🐈 / dog,chien,🐕", **options)[0]


PIECES = [*',,,;\t\n\n\n" |-.', *"abC12🐈", "sep=", "#html:", "--|\n"]
PIECES += ["word", "family", "card", "name", "plural", "image", "front", "back"]
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "columns": st.lists(st.sampled_from(["word", "family", "card", "match", None])),
        "header": st.booleans(),
        "rows": st.sets(st.integers(1, 6)),
    },
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), min_size=6).map("".join), OPTIONS)
@pytest.mark.filterwarnings("ignore:.*was read as a header")
def test_any_sheet_gives_a_theme_or_a_refusal_whose_suggestions_work(sheet, options):
    try:
        theme = read(sheet, **options)
    except ParseError:
        refusal(sheet, **options)
    else:
        assert Theme.from_dict(theme.to_dict()) == theme
