"""Rules as people write them, in files and forms."""

import configparser
import dataclasses
import pickle
import tomllib

import pytest
from saving_samples import refusal
from starlette.datastructures import FormData

from gofish import ParseError, RulesError, RuleSet, load_rules, to_dict

UNUSUAL = RuleSet(
    min_to_ask=2,
    hand_size=5,
    num_ranks=10,
    turn_passes="to_asked",
    lucky_draw_continues=False,
    empty_hand="draw_at_once",
    game_end="hand_or_pond_empty",
    allow_lying=True,
    lie_penalty=2,
    stall_limit=None,
)


def test_no_rules_are_the_default_rules():
    assert load_rules("{}") == load_rules({"Type": "Rules"}) == RuleSet()


def test_a_dataclass_turned_into_a_dictionary_loads():
    assert load_rules(dataclasses.asdict(UNUSUAL)) == UNUSUAL


def test_a_form_in_which_every_value_is_text_loads():
    form = {key: f" {value} " for key, value in to_dict(UNUSUAL).items()}
    assert load_rules(FormData(form)) == UNUSUAL


@pytest.mark.parametrize("gap", ["_", "-", " ", " - ", "\u00a0"])
@pytest.mark.parametrize("case", [str.upper, str.title])
def test_names_are_read_in_any_case_and_with_any_separator(case, gap):
    def respell(text):
        return case(text).replace("_", gap) if isinstance(text, str) else text

    rules = {respell(key): respell(value) for key, value in to_dict(UNUSUAL).items()}
    assert load_rules(rules) == UNUSUAL


@pytest.mark.parametrize("space", ["\t", "\u00a0", "\x1f"])
def test_any_kind_of_space_around_a_number_is_dropped(space):
    assert load_rules({"hand_size": f"{space}5{space}"}).hand_size == 5


def test_toml_and_ini_files_load():
    rules = RuleSet(book_size=2, stall_limit=None)
    assert load_rules(tomllib.loads('book-size = 2\nstall-limit = "none"')) == rules
    ini = configparser.ConfigParser()
    ini.read_string("[rules]\nBook size: 2\nstall limit = NULL\nallow lying = no")
    assert load_rules(ini["rules"]) == rules


@pytest.mark.parametrize(
    ("words", "truth"), [("true Yes ON", True), ("false FALSE no off", False)]
)
def test_truth_in_words_means_what_it_says(words, truth):
    for word in words.split():
        assert load_rules({"allow_lying": word}).allow_lying is truth


@pytest.mark.parametrize(
    ("rule", "values"),
    [
        ("allow_lying", ["", "maybe", "f", "0", 0, 1, None, ["false"]]),
        ("num_ranks", ["", "5.0", "1_0", "1,0", "\u0665", "five", 5.0, True, None]),
        ("stall_limit", ["", "off", "1.000", "9" * 5000, False, float("inf"), [5]]),
        ("empty_hand", [None, 0, True, ["refill"]]),
    ],
)
def test_a_value_is_never_guessed(rule, values):
    for value in values:
        assert refusal(load_rules, {rule: value}).startswith(f"{rule}: expected ")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"bookSize": 2}, "unknown rule 'bookSize': did you mean 'book_size'?"),
        ({"ALOW LYING": 2}, "unknown rule 'ALOW LYING': did you mean 'allow_lying'?"),
        ({"xyz": 2}, "unknown rule 'xyz': use 'book_size', 'min_to_ask', "),
        ({"empty_hand": "refil"}, "empty_hand: unknown value 'refil': did you mean 'r"),
        ({"turn_passes": 1}, "turn_passes: expected 'left' or 'to_asked', not 1"),
        ({"hand_size": ""}, "hand_size: expected a whole number or 'none', not ''"),
        ({"book_points": ["x"]}, "book_points[0]: expected a whole number, not 'x'"),
        ({"book_size": "3"}, "book_size must divide num_suits, and 3"),
        ({"hand_size": "-1"}, "hand_size must be a whole number from 1 up, not -1"),
        ({"lie_penalty": 1}, "a lie_penalty above 0 needs allow_lying=True"),
        ({"type": "game", "version": 1}, "type: expected 'rules', not 'game'"),
        ({"type": None}, "type: expected 'rules', not null"),
        ({True: 2}, "expected text as a key, not true"),
        ("book_size = 2", "line 1, column 1: not valid JSON at 'book_size = 2'"),
    ],
)
def test_a_mistake_is_named(rules, message):
    assert refusal(load_rules, rules).startswith(message)


class Pairs(dict):
    """A mapping that yields a key twice, as some servers' forms do."""

    def items(self):
        return [("book_size", 2), ("book_size", 4)]


@pytest.mark.parametrize(
    "rules",
    [
        '{"num_ranks": 3, "book_size": 2, "book_size": 2}',
        FormData([("book_size", "2"), ("book_size", "4")]),
        Pairs(),
    ],
)
def test_a_repeated_key_is_refused(rules):
    assert refusal(load_rules, rules) == "the key 'book_size' is given more than once"


def test_two_spellings_of_one_rule_are_refused():
    assert refusal(load_rules, {"book_size": 2, "Book size": 2}) == (
        "'book_size' and 'Book size' are the same key: keep one"
    )


@pytest.mark.parametrize(
    ("form", "fields"),
    [
        ({"Lie penalty": "1"}, ("lie_penalty", "allow_lying")),
        ({"Book size": "many"}, ("book_size",)),
        ({"book_points": "1, x"}, ("book_points",)),
        ({"no_such_rule": "1"}, ()),
    ],
)
def test_a_refused_form_names_the_rules_at_fault(form, fields):
    with pytest.raises(ParseError) as caught:
        load_rules(form)
    assert isinstance(caught.value, RulesError)
    assert pickle.loads(pickle.dumps(caught.value)).fields == fields
