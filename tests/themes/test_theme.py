"""A theme names its cards, survives storage, and fits any rules."""

import json
import pickle
import random
from dataclasses import replace

import attrs
import pytest

from gofish import Card, ParseError, Rank, RulesError, RuleSet, SetupError, new_game
from gofish._words.language import check_theme
from gofish.themes import Theme

WORDS = Theme(["cat", "mouse"], plurals=[None, "mice"], pictures=["🐈", None])
FAMILIES = Theme(
    ["Bun", "Chip"],
    [["Mr", "Mrs"], ["Mr", "Miss"]],
    plurals=["Buns", [None, "Misses"]],
    pictures=["🍞", ["https://example.org/a.png", None]],
)
PRESETS = "pairs australian authors happy_families quartets seven_families"


def sized(families, members=0):
    cards = [list("abcdefgh"[:members])] * families if members else ()
    return Theme(map(str, range(families)), cards)


def test_a_word_names_its_rank_and_each_of_its_cards():
    for item in Rank.TWO, Card.parse("2S"):
        assert (WORDS.name(item), WORDS.plural(item)) == ("mouse", "mice")
    assert (WORDS.plural(Rank.ACE), WORDS.picture(Rank.ACE)) == (None, "🐈")


def test_a_card_has_its_familys_picture_but_not_its_plural():
    def facts(item):
        return FAMILIES.name(item), FAMILIES.plural(item), FAMILIES.picture(item)

    assert facts(Rank.ACE) == ("Bun", "Buns", "🍞")
    assert facts(Card.parse("AD")) == ("Mrs", None, "🍞")
    assert facts(Rank.TWO) == ("Chip", None, None)
    assert facts(Card.parse("2D")) == ("Miss", "Misses", None)


@pytest.mark.parametrize("item", [Rank.THREE, Card.parse("AH"), 1, "AC"])
def test_what_is_not_in_the_deck_has_no_name(item):
    with pytest.raises(SetupError, match=r"no word for|expected a Rank"):
        FAMILIES.name(item)


@pytest.mark.parametrize("theme", [WORDS, FAMILIES, sized(50, 8)])
def test_a_stored_theme_comes_back_whole(theme):
    stored = json.loads(json.dumps(theme.to_dict()))
    assert stored == theme.to_dict()
    copies = [pickle.loads(pickle.dumps(theme)), eval(repr(theme)), attrs.evolve(theme)]
    assert {Theme.from_dict(stored), *copies} == {theme}


@pytest.mark.parametrize("data", [[], {}, {"families": ["a"], "x": 1}, {"families": 1}])
def test_a_bad_stored_theme_is_a_parse_error(data):
    with pytest.raises(ParseError, match="families"):
        Theme.from_dict(data)


def test_stray_spaces_and_empty_extras_make_no_difference():
    theme = Theme([" a  b\u200b"], [["x", "y"]], plurals=[None], pictures=[[None] * 2])
    assert theme == Theme(("a b",), (("x", "y"),))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"families": "cat"}, "families must be a list, not 'cat'"),
        ({"families": {"a", "b"}}, "families must be a list, not"),
        ({"families": []}, "a list of 1 to 50, not of 0"),
        ({"families": ["a", " "]}, r"families\[1\] must be text that is not blank"),
        ({"families": ["é", "E\u0301"]}, r"families\[1\]: .* repeats families\[0\]"),
        ({"families": ["\ud800"]}, "cannot be printed"),
        ({"members": [["x", "y"]]}, "members must be a list of 2, not of 1"),
        ({"members": [["x", "y"], ["x"]]}, r"members\[1\] must be a list of 2, not"),
        ({"members": ["xy", "xy"]}, r"members\[0\] must be a list"),
        ({"plurals": [["x", "y"], None]}, r"plurals\[0\] must be text"),
        ({"pictures": ["javascript:alert(1)", None]}, "is not a picture"),
        ({"pictures": ["java\nscript:a//.png", None]}, "is not a picture"),
        ({"pictures": ["data:text/html,<b>", None]}, "is not a picture"),
    ],
)
def test_a_bad_theme_is_refused_with_the_place(arguments, message):
    with pytest.raises(SetupError, match=message):
        Theme(**{"families": ["a", "b"]} | arguments)


def test_fit_changes_only_the_size_of_the_deck():
    assert sized(20).fit() == RuleSet(num_ranks=20)
    assert sized(20).fit(RuleSet.pairs()) == RuleSet(num_ranks=20, book_size=2)
    assert sized(7, 6).fit(RuleSet.seven_families()) == RuleSet.seven_families()
    assert sized(9, 6).fit(RuleSet.pairs()) == RuleSet(
        num_ranks=9, num_suits=6, book_size=6
    )


def test_hands_shrink_only_when_they_could_not_be_dealt():
    assert [sized(5).fit(players=n).hand_size for n in (2, 3, 4)] == [None, 5, None]


@pytest.mark.parametrize("preset", PRESETS.split())
@pytest.mark.parametrize("size", [(1,), (3,), (50,), (1, 2), (2, 3), (7, 6), (50, 8)])
@pytest.mark.parametrize("players", [2, 5, 10])
def test_fitted_rules_are_playable_or_refused_for_a_reason(preset, size, players):
    theme, rules = sized(*size), getattr(RuleSet, preset)()
    cards = size[0] * (size[1] if theme.members else rules.num_suits)
    if cards < players or (preset == "australian" and size == (1, 2)):
        with pytest.raises(RulesError, match=r"too few|Give min_to_ask=1"):
            theme.fit(rules, players=players)
        return
    state = new_game(players, theme.fit(rules, players=players), seed=1)
    assert check_theme(theme, state.rules) is theme
    rng = random.Random(1)
    while not state.is_over and state.action_count < 20:
        state = state.apply(rng.choice(state.legal_actions()))


def test_fit_makes_the_first_word_pair_with_the_last():
    numbers = Theme(map(str, range(11)))
    assert numbers.fit(RuleSet.sums()) == RuleSet.sums(12)
    opposites = Theme(["hot", "up", "down", "cold"])
    assert opposites.fit(RuleSet.sums()) == RuleSet.sums(5)


@pytest.mark.parametrize("theme", [sized(1), sized(4, 2), Theme.matching([("a", "b")])])
def test_only_a_list_of_several_words_can_add_up(theme):
    with pytest.raises(RulesError, match="this theme's") as caught:
        theme.fit(RuleSet.sums())
    assert "pair_sum" in caught.value.fields


def test_a_word_list_keeps_several_books_of_a_rank_and_a_family_is_one_book():
    two_packs = RuleSet(num_suits=8)
    assert sized(20).fit(two_packs) == RuleSet(num_ranks=20, num_suits=8)
    assert sized(20, 6).fit(two_packs) == RuleSet(
        num_ranks=20, num_suits=6, book_size=6
    )


def test_points_for_another_deck_are_refused():
    rules = RuleSet(num_ranks=2, book_points=[1, 5])
    assert WORDS.fit(rules) == replace(rules, hand_size=2)
    with pytest.raises(RulesError, match="theme's 3 words, book_points has 2 numbers"):
        sized(3).fit(rules)
    with pytest.raises(SetupError, match="rules must be a RuleSet"):
        WORDS.fit(RuleSet.pairs)


def test_a_theme_must_match_the_rules():
    for theme in WORDS, sized(20), sized(13, 6):
        with pytest.raises(SetupError, match=r"play with theme.fit\(rules\)"):
            check_theme(theme, RuleSet())
    with pytest.raises(SetupError, match="theme must be a Theme"):
        check_theme(["cat"])


@pytest.mark.parametrize(
    ("theme", "summary"),
    [
        (Theme(["cat"]), "1 word: cat"),
        (sized(20), "20 words: 0, 1, 2, 3, 4, ..."),
        (sized(1, 3), "1 family of 3: 0 (a, b and c)"),
        (FAMILIES, "2 families of 2: Bun (Mr and Mrs), ..."),
        (Theme.matching([["Hund", "dog"], ["A", "a"]]), "2 pairs: Hund and dog, ..."),
        (Theme.matching([["go", "went", "gone"]]), "1 set of 3: go, went and gone"),
    ],
)
def test_a_theme_says_in_one_line_what_it_holds(theme, summary):
    assert str(theme) == summary


class TestMatching:
    SUMS = Theme.matching([("3 x 4", "12"), ("5 x 5", "25")])

    def test_its_cards_have_faces_and_are_asked_for_by_name(self):
        rules = self.SUMS.fit()
        assert (rules.ask_for, rules.num_suits, rules.book_size) == ("card", 2, 2)
        assert [*map(self.SUMS.name, rules.deck)] == ["3 x 4", "12", "5 x 5", "25"]
        with pytest.raises(SetupError, match="a matching deck needs ask_for='card'"):
            check_theme(self.SUMS, RuleSet(num_ranks=2, num_suits=2, book_size=2))

    @pytest.mark.parametrize("players", [2, 3, 4])
    @pytest.mark.parametrize("pairs", range(3, 14))
    def test_a_short_list_leaves_a_hands_worth_in_the_pond(self, pairs, players):
        theme = Theme.matching([(f"{n} + 0", f"{n}") for n in range(pairs)])
        rules = theme.fit(players=players)
        dealt = rules.hand_size or (7 if players < 4 else 5)
        assert 2 * pairs - players * dealt >= dealt

    def test_a_deal_that_the_rules_choose_is_kept(self):
        assert self.SUMS.fit(RuleSet(hand_size=2)).hand_size == 2
        assert self.SUMS.fit(RuleSet(deal_all=True)).hand_size is None

    def test_it_is_stored_whole(self):
        assert Theme.from_dict(json.loads(json.dumps(self.SUMS.to_dict()))) == self.SUMS
        assert Theme(self.SUMS.families, self.SUMS.members) != self.SUMS

    def test_a_face_may_repeat_in_its_set_or_be_a_picture(self):
        theme = Theme.matching([("A", "a", "🍎"), ("put", "put", "put.png")])
        pictures = [*map(theme.picture, theme.fit().deck)]
        assert pictures == [None, None, "🍎", None, None, "put.png"]

    @pytest.mark.parametrize(
        ("sets", "message"),
        [
            ([("3 x 4", "12"), ("2 x 6", "12")], r"sets\[1\]: '12' repeats sets\[0"),
            ([("3 x 4", "12"), ("3*4", "twelve")], "repeats"),
            ([("a", "b"), ("c", "d", "e")], r"sets\[1\] must be a list of 2, not of 3"),
            ([[*"abcde"]], "must be a list of 2 to 4"),
            ({"cat": "chat"}, "sets must be a list"),
        ],
    )
    def test_sets_that_cannot_be_played_are_refused(self, sets, message):
        with pytest.raises(SetupError, match=message):
            Theme.matching(sets)

    def test_an_images_address_may_be_long_as_a_face_but_not_as_a_word(self):
        address = "data:image/png;base64," + "A" * 500
        theme = Theme.matching([("cat", address + "A"), ("dog", address + "B")])
        assert theme.picture(theme.fit().deck[3]) == address + "B"
        with pytest.raises(SetupError, match=r"shorten .* to 100 characters"):
            Theme([address])

    def test_a_word_list_cannot_be_a_matching_deck(self):
        with pytest.raises(SetupError, match="matching makes"):
            Theme(["cat"], is_matching=True)
