"""Other tools can inspect, load and copy every public class and value."""

import copy
import dataclasses
import enum
import inspect
import json
import pickle
import pkgutil
import subprocess
import sys
import typing

import attrs
import pytest
from helpers import act, deal, every_step, load, random_game

import gofish
from gofish import Card, Rank, RuleSet, Suit, arena, bots, text
from gofish.knowledge import Knowledge
from gofish.themes import Sheet, Theme

MODULES = [
    "gofish",
    *(
        module.name
        for module in pkgutil.walk_packages(gofish.__path__, "gofish.")
        if "._" not in module.name
    ),
]


def public_objects(module_name):
    """Yield each public class and function, and each method and property."""
    module = load(module_name)
    for value in (getattr(module, name) for name in module.__all__):
        if inspect.isfunction(value):
            yield value
        elif inspect.isclass(value):
            yield value
            ours = [b for b in value.__mro__ if b.__module__.startswith("gofish")]
            for name, member in (item for b in ours for item in vars(b).items()):
                member = getattr(member, "__func__", getattr(member, "fget", member))
                if inspect.isfunction(member) and (name[0] != "_" or "init" in name):
                    yield member


@pytest.mark.parametrize("module", MODULES)
def test_every_public_object_has_its_type_hints_and_its_source(module):
    for each in public_objects(module):
        own = inspect.get_annotations(each, eval_str=True)
        if each.__name__ != "GoFishEnv":  # Gymnasium's own hints fail.
            assert typing.get_type_hints(each).keys() >= own.keys(), each
        if inspect.isclass(each):
            assert f"class {each.__name__}" in inspect.getsource(each)


def test_the_hints_of_a_rule_set_are_its_plain_types():
    hints = typing.get_type_hints(RuleSet, include_extras=True)
    assert hints["empty_hand"] is gofish.EmptyHand
    assert RuleSet.empty_hand is gofish.EmptyHand.DRAW_AND_ASK


def caught(call, *arguments):
    with pytest.raises(gofish.GoFishError) as error:
        call(*arguments)
    return error.value


PAIRS = "Hund - dog\nMaus - \nLöwe - lion"


def broken(view, rng):
    raise ValueError


def samples():
    """Return a value of every public class that users hold."""
    rules = RuleSet(num_ranks=4, hand_size=3, allow_lying=True, allow_resigning=True)
    games = [[*random_game(gofish.new_game(3, rules, seed=n), n)][-1] for n in range(4)]
    state = act(deal("A2", "A2", "A2", pond="A2", allow_resigning=True), "-2")
    games.append(every_step())
    view, few = state.view(0), {"a": bots.by_name("random"), "b": broken}
    result = arena.tournament(dict.fromkeys("ab", few["a"]), games=2, seed=1)
    table = arena.league(few, games=2, seed=1)
    sheet = Sheet.from_csv(PAIRS)
    reading = sheet.readings()[0]
    events = {type(e): e for game in [*games, state] for e in game.view(0).events}
    return [
        *(member for kind in classes(enum.Enum) for member in kind),
        *events.values(),
        *(
            *games[-1].actions[0].steps,
            games[-1].actions[0],
            games[-1],
            games[-1].view(0),
        ),
        *(Rank.nth(14), Suit.nth(5), Card(Rank.nth(14), Suit.nth(5)), Card.parse("AC")),
        *(rules, state, view, state.public_view(), Knowledge(view), bots.hint(view)),
        *(games[0].outcome, max(games[0].books, key=len)[0], bots.Casual()),
        *(view.legal_asks()[0], gofish.Resign(1), text.Language.of("fr")),
        *(result, result["a"], table, table["a"], table.records[0], table.faults[0]),
        Theme(["Pets"], [["cat", "dog"]]),
        *(sheet, reading, reading.left_out[0], caught(Theme.from_csv, PAIRS)),
        gofish.GoFishError("a message"),
        caught(state.apply, gofish.Ask(0, Rank.ACE)),
        caught(text.parse_action, "what?", view),
        caught(lambda: RuleSet(hand_size=0)),
        caught(gofish.new_game, 1),
        caught(lambda: arena.tournament(few, games=1)),
    ]


def classes(base=object):
    plain = [m for m in MODULES if not m.startswith(("gofish.envs", "gofish.testing"))]
    found = (each for module in plain for each in public_objects(module))
    return [each for each in found if inspect.isclass(each) and issubclass(each, base)]


SAMPLES = samples()


def told(value):
    """Return something to compare, for a value that compares by identity."""
    match value:
        case Knowledge():
            return value.at_least(1, Rank.ACE), value.at_most(1, Rank.ACE)
        case text.Language():
            return dataclasses.asdict(value)
        case gofish.GoFishError():
            return type(value), vars(value), text.explain(value, language="de")
    return value


def test_there_is_a_sample_of_every_public_class():
    assert set(classes()) - set(map(type, SAMPLES)) == {bots.Bot}


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_value_pickles_at_every_protocol(protocol):
    cloudpickle = pytest.importorskip("cloudpickle")
    for value in SAMPLES:
        for dumps in pickle.dumps, cloudpickle.dumps:
            assert told(pickle.loads(dumps(value, protocol))) == told(value), value


def test_every_value_can_be_copied_and_turned_into_a_dict():
    for value in SAMPLES:
        assert told(copy.deepcopy(value)) == told(copy.copy(value)) == told(value)
        if dataclasses.is_dataclass(value):
            assert json.dumps(dataclasses.asdict(value))
        elif attrs.has(type(value)):
            assert attrs.asdict(value).keys() == attrs.fields_dict(type(value)).keys()


def test_an_errors_attributes_are_those_that_its_class_declares():
    for error in (value for value in SAMPLES if isinstance(value, Exception)):
        assert vars(error).keys() == typing.get_type_hints(type(error)).keys()


def test_a_scripts_bot_that_names_a_rank_reaches_another_process():
    cloudpickle = pytest.importorskip("cloudpickle")
    cards = [Rank.ACE, Suit.HEARTS, Rank.nth(14), Suit.nth(5)]
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer)())"
    sent = cloudpickle.dumps(lambda: cards)
    printed = subprocess.check_output([sys.executable, "-c", code], input=sent)
    assert printed.decode().strip() == repr(cards)


def with_pydantic(data, kind):
    return pytest.importorskip("pydantic").TypeAdapter(kind).validate_python(data)


def with_cattrs(data, kind):
    return pytest.importorskip("cattrs").structure(data, kind)


def with_msgspec(data, kind):
    return pytest.importorskip("msgspec").convert(data, kind)


@pytest.mark.parametrize("structure", [with_pydantic, with_cattrs, with_msgspec])
def test_libraries_that_read_type_hints_load_a_rule_set(structure):
    data = {"empty_hand": "refill", "num_ranks": 2, "book_points": [1, 2]}
    assert structure(data, RuleSet) == RuleSet(**data)


@pytest.mark.parametrize("structure", [with_cattrs, with_msgspec])
def test_libraries_that_read_attrs_classes_load_an_action_and_an_event(structure):
    ask = {"target": 1, "rank": 7}
    assert structure(ask, gofish.Ask) == gofish.Ask(1, Rank.SEVEN)
    lucky = {"player": 0, "card": {"rank": 7, "suit": "hearts"}}
    assert structure(lucky, gofish.events.DrewLucky).card == Card.parse("7H")


@pytest.mark.parametrize("structure", [with_pydantic, with_cattrs, with_msgspec])
def test_libraries_that_read_enums_load_every_rank_and_suit(structure):
    assert structure(20, Rank) is Rank.nth(20)
    assert structure("moons", Suit) is Suit.nth(5)


@pytest.mark.parametrize("structure", [with_cattrs, with_msgspec])
def test_they_load_a_card_of_a_larger_deck(structure):
    assert structure({"rank": 20, "suit": "notes"}, Card) == Card.parse("20N")


def test_the_mappings_in_a_frozen_value_cannot_be_changed():
    result = next(value for value in SAMPLES if isinstance(value, arena.Result))
    for mapping in result.endings, text.Language.of("en").sentences:
        for change in "clear", "popitem", "update":
            with pytest.raises(TypeError, match="cannot be changed"):
                getattr(mapping, change)()
        assert json.loads(json.dumps(mapping)) == mapping
