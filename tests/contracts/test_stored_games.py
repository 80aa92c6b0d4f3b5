"""Every game and view that a release stored loads whole.

The samples were written by the release that their folder names, and are never edited.
`saved_game_results.json` has what release 0.3.0 made of each game.
"""

import json
from pathlib import Path

import pytest
from helpers import holds

import gofish

HERE = Path(__file__).parent
RESULTS = json.loads((HERE / "saved_game_results.json").read_bytes())
SAMPLES = sorted([*HERE.glob("version_1/*"), *HERE.glob("v*/saves/*")])
NAMES = [path.relative_to(HERE).as_posix() for path in SAMPLES]
VIEWS = [name for name in NAMES if name not in RESULTS]


def codes(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize("name", RESULTS)
def test_a_stored_game_has_its_deal_moves_hands_and_result(name):
    stored = (HERE / name).read_bytes()
    state = gofish.load_game(stored)
    assert holds(gofish.to_dict(state), json.loads(stored))
    assert RESULTS[name] == {
        "hands": [codes(hand) for hand in state.hands],
        "pond": codes(state.pond),
        "scores": list(state.scores),
        "winners": list(state.winners),
        "ending": state.outcome and state.outcome.reason,
    }
    assert gofish.load_game(gofish.dumps(state)) == state


@pytest.mark.parametrize("name", VIEWS)
def test_a_stored_view_is_the_view_of_its_game(name):
    stored = json.loads((HERE / name).read_bytes())
    stem = name.partition(".")[0]
    game = next(each for each in RESULTS if each.startswith(f"{stem}."))
    state = gofish.load_game((HERE / game).read_bytes())
    if stored["type"] == "player_view":
        view = gofish.load_view(stored)
        assert view == state.view(stored["player"])
    else:
        view = gofish.load_public_view(stored)
        assert view == state.public_view()
    assert holds(gofish.to_dict(view), stored)


def test_a_stored_quartett_game_for_two_still_has_no_pond():
    path = HERE / "v0_3_0/saves/quartett_for_two_unfinished.game.json"
    start = gofish.load_game(path.read_bytes()).history()[0]
    assert (start.events[1].count, start.pond_size) == (16, 0)
