import pytest
from env_helpers import puzzle
from helpers import load


@pytest.fixture
def go_fish_v1():
    return load("gofish.envs.go_fish_v1")


@pytest.fixture
def start(go_fish_v1):
    """Return a function like `deal` that gives a bare environment."""

    def start(*hands, render_mode=None, **rules):
        state = puzzle(*hands, **rules)
        env = go_fish_v1.raw_env(state.num_players, state.rules, render_mode)
        env.reset(options={"state": state})
        return env

    return start
