"""The examples that train a learner and solve a small deck."""

import runpy
import sys

import gymnasium
import numpy as np
import pytest
from helpers import ROOT, load

from gofish import RuleSet, bots


@pytest.fixture(autouse=True)
def _examples_import_each_other(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")


def example(name):
    if name == "exploitability":
        pytest.importorskip("pyspiel", reason="open-spiel has few wheels")
    return runpy.run_path(str(ROOT / "examples" / f"{name}.py"))


def run(name, monkeypatch, *arguments):
    main = example(name)["main"]
    monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
    main()


def test_the_learner_keeps_an_old_chart(monkeypatch, tmp_path, capsys):
    (chart := tmp_path / "curve.png").write_text("last week")
    with pytest.raises(SystemExit):
        run("learn", monkeypatch, "--chart", chart)
    assert "add --replace" in capsys.readouterr().err
    assert chart.read_text() == "last week"


@pytest.mark.slow
def test_the_benchmark_prints_a_row_for_each_environment(monkeypatch, capsys):
    load("gofish.envs.open_spiel")
    run("benchmarks/environments", monkeypatch, "--steps", 1, "--runs", 1)
    rows = capsys.readouterr().out.splitlines()[2:]
    assert [row.count("µs") for row in rows] == [2] * 5


@pytest.mark.slow
def test_the_learner_trains_and_draws_its_curve(monkeypatch, tmp_path, capsys):
    chart = tmp_path / "curve.png"
    run("learn", monkeypatch, "--games", 100, "--test-games", 5, "--chart", chart)
    assert "of 5 fresh games" in capsys.readouterr().out
    assert chart.read_bytes().startswith(b"\x89PNG")


def test_the_learners_features_are_what_it_calls_them():
    features, env = example("learn")["features"], gymnasium.make("gofish/GoFish-v0")
    held = features(env.reset(seed=1)[0])[:, 0]
    ranks = [card.rank for card in env.unwrapped.view().hand]
    assert np.round(3 * held).tolist() == [ranks.count(r) for r in RuleSet().ranks]


@pytest.mark.slow
def test_the_copy_of_the_tree_is_as_exploitable_as_the_game_itself():
    copy, open_spiel = example("exploitability")["Copy"], load("gofish.envs.open_spiel")
    measure = load("open_spiel.python.algorithms.exploitability").exploitability
    game = open_spiel.game(2, RuleSet(num_ranks=2, hand_size=2))
    policy = open_spiel.as_policy(game, bots.by_name("random"), samples=5)
    assert copy(game).exploitability(policy) == pytest.approx(measure(game, policy))
    assert measure(game, policy) > 0.01


@pytest.mark.slow
def test_the_solver_reports_on_every_bot(monkeypatch, capsys):
    arguments = "--game", 2, 4, 2, "--samples", 2, "--iterations", 50
    run("exploitability", monkeypatch, *arguments)
    lines = capsys.readouterr().out.splitlines()
    assert lines[3].startswith("CFR+ is exploitable by 0.000")
    assert [line.split()[0] for line in lines[4:]] == list(bots.NAMES)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("learn", "--games 1", "at least 100"),
        ("exploitability", "--game 1 4 3", "more than"),
    ],
)
def test_a_bad_option_is_explained(name, options, message, monkeypatch, capsys):
    with pytest.raises(SystemExit):
        run(name, monkeypatch, *options.split())
    assert message in capsys.readouterr().err
