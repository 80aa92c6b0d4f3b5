import pytest
from helpers import deal, load


@pytest.fixture(params=["go_fish_v0", "go_fish_v1"])
def version(request):
    return load(f"gofish.envs.{request.param}")


@pytest.fixture
def start(version, monkeypatch):
    """Return a function like `deal` that gives a bare environment."""

    def start(*hands, render_mode=None, **rules):
        state = deal(*hands, **rules)
        monkeypatch.setattr("gofish.envs._aec.new_game", lambda *_, seed: state)
        monkeypatch.setattr(version, "new_game", lambda *_, seed: state, raising=False)
        env = version.raw_env(state.num_players, state.rules, render_mode)
        env.reset()
        return env

    return start
