"""Nothing that the library writes is changed by a trip through JavaScript."""

import json
import shutil
import subprocess

import pytest
from helpers import act, deal

import gofish
from gofish import RuleSet
from gofish.referee import AddPoints, Intervention, ShufflePond

ECHO = "console.log(JSON.stringify(JSON.parse(require('fs').readFileSync(0))))"
NUMBERS = [2**53 - 1, 2**53, 2**53 + 1, 2**64 - 1, 10**21, 10**100 - 1]


def through_node(documents):
    if not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    sent = json.dumps(documents).encode()
    return json.loads(subprocess.check_output(["node", "-e", ECHO], input=sent))


def game_with(number):
    rules = {"lie_penalty": number, "stall_limit": number, "book_points": [number] * 3}
    state = deal(
        "AAA2", "A23", pond="22333", allow_referee=True, allow_lying=True, **rules
    )
    steps = ShufflePond(number), ShufflePond(-number), AddPoints(1, -number)
    return act(state.apply(Intervention(*steps)), "1A deny challenge")


def test_games_and_views_with_huge_numbers_come_back_the_same():
    states = [game_with(number) for number in NUMBERS]
    games = through_node([gofish.to_dict(state) for state in states])
    views = through_node([gofish.to_dict(state.view(0)) for state in states])
    assert [gofish.load_game(game) for game in games] == states
    assert [gofish.load_view(view) for view in views] == [s.view(0) for s in states]


def test_a_number_is_text_only_if_javascript_would_round_it():
    def written(number):
        return gofish.to_dict(RuleSet(stall_limit=number))["stall_limit"]

    assert (written(2**53 - 1), written(2**53)) == (2**53 - 1, "9007199254740992")


@pytest.mark.parametrize(
    "make", [lambda n: AddPoints(1, n), lambda n: AddPoints(1, -n), ShufflePond]
)
def test_a_step_refuses_a_number_that_could_not_be_saved(make):
    with pytest.raises(gofish.IllegalActionError, match="up to 100 digits"):
        make(10**5000)


@pytest.mark.parametrize(
    "rules", [{"stall_limit": 10**100}, {"book_points": [10**5000] * 13}]
)
def test_so_does_a_rule(rules):
    with pytest.raises(gofish.RulesError, match="up to 100 digits") as error:
        RuleSet(**rules)
    assert error.value.fields == tuple(rules)
