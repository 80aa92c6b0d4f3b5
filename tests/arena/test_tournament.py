import gc
import multiprocessing
import pickle
import sys
import traceback
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import pytest
from arena_bots import dies, exits, locked, stubborn

from gofish import (
    Ask,
    EndReason,
    GameState,
    IllegalActionError,
    Rank,
    RuleSet,
    SetupError,
    new_game,
)
from gofish.arena import BotError, GameRecord, league, tournament
from gofish.bots import by_name, play

RANDOM = by_name("random")
BOTS = {"a": RANDOM, "b": by_name("memory"), "c": by_name("casual")}
SHORT = RuleSet(num_ranks=4, hand_size=2)


def test_each_bot_is_credited_with_its_own_games():
    def reckless(view, rng):
        return view.legal_actions()[-1]  # Denies everything and challenges everything.

    rules = RuleSet(num_ranks=4, hand_size=2, allow_lying=True, lie_penalty=100)
    result = tournament(
        {"a": by_name("memory"), "r": reckless, "c": by_name("memory")},
        games=31,
        rules=rules,
        seed=0,
    )
    assert result["r"].mean_score < -100
    assert min(result["a"].mean_score, result["c"].mean_score) >= 0
    assert sum(standing.win_rate for standing in result.values()) == pytest.approx(1)
    assert (result.games, sum(result.endings.values()), len(result)) == (31, 31, 3)


def test_a_result_prints_as_a_table():
    rules = RuleSet(num_ranks=1, hand_size=2)
    result = tournament({"me": RANDOM, "rival": RANDOM}, games=200, rules=rules, seed=3)
    assert str(result).splitlines() == [
        "bot    win rate      95% interval  mean score",
        "me        50.0%    42.9% to 57.1%        0.50",
        "rival     50.0%    42.9% to 57.1%        0.50",
        "games: 200 (200 all_books); seed: 3",
    ]
    assert result.endings[EndReason.STALEMATE] == 0
    assert {pickle.loads(pickle.dumps(result))} == {result}


@pytest.mark.slow
def test_the_interval_covers_the_truth_about_nineteen_times_in_twenty():
    rules = RuleSet(num_ranks=4, hand_size=3)
    intervals = [
        tournament({"a": RANDOM, "b": RANDOM}, games=40, rules=rules, seed=seed)[
            "a"
        ].interval
        for seed in range(100)
    ]
    assert 92 <= sum(low <= 0.5 <= high for low, high in intervals) < 100


@pytest.mark.parametrize("on_game", [None, lambda names, state: None])
@pytest.mark.slow
def test_a_tournament_keeps_nothing_from_its_games(on_game):
    def count(done, total):
        if done % 30 == 0:
            gc.collect()
            kinds = map(type, gc.get_objects())
            kept.append(sum(kind in (GameRecord, GameState) for kind in kinds))

    kept = []
    tournament(BOTS, games=90, rules=SHORT, seed=0, progress=count, on_game=on_game)
    assert kept[0] == kept[1] == kept[2]


def test_without_a_seed_the_result_says_which_was_used():
    result = tournament(BOTS, games=4, rules=SHORT)
    assert tournament(BOTS, games=4, rules=SHORT, seed=result.seed) == result


def test_progress_counts_up_to_the_total():
    calls = []
    tournament(
        BOTS, games=70, rules=SHORT, progress=lambda *counts: calls.append(counts)
    )
    assert calls == [(done, 70) for done in range(1, 71)]


def test_one_seed_gives_one_result_and_one_error_whatever_the_executor(executor):
    options = {"games": 100, "rules": SHORT, "seed": 1}
    assert tournament(BOTS, executor=executor, **options) == tournament(BOTS, **options)
    messages = set()
    for where in (executor, None):
        with pytest.raises(BotError) as caught:
            tournament(BOTS | {"broken": divmod}, executor=where, **options)
        messages.add((caught.value.name, str(caught.value)))
    assert len(messages) == 1


@pytest.mark.slow
def test_only_so_many_tasks_are_queued_at_once():
    class Counting(Executor):
        submitted = 0

        def submit(self, function, *arguments):
            self.submitted += 1
            future = Future()
            future.set_result(function(*arguments))
            return future

    def stop(done, total):
        raise KeyboardInterrupt

    executor, rules = Counting(), RuleSet(num_ranks=1, hand_size=2)
    with pytest.raises(KeyboardInterrupt):
        tournament(
            {"a": RANDOM, "b": RANDOM},
            games=10**12,
            rules=rules,
            executor=executor,
            progress=stop,
        )
    assert executor.submitted < 1000


def test_a_long_tournament_on_an_executor_loses_no_game(monkeypatch):
    monkeypatch.setattr("gofish.arena._contest._TASKS_IN_FLIGHT", 2)
    with ThreadPoolExecutor(1) as pool:
        result = tournament(BOTS, games=100, rules=SHORT, seed=0, executor=pool)
    assert result == tournament(BOTS, games=100, rules=SHORT, seed=0)


def cheat(view, rng):
    return Ask(view.player, Rank.ACE) if rng.random() < 0.01 else RANDOM(view, rng)


def test_a_bot_that_plays_illegally_is_named_and_its_game_can_be_replayed():
    bots = BOTS | {"cheat": cheat}
    with pytest.raises(
        BotError, match=r"'cheat' failed .* cannot ask themselves"
    ) as caught:
        tournament(bots, games=1000, seed=0)
    error = pickle.loads(pickle.dumps(caught.value))
    start = new_game(4, seed=error.deal_seed)
    with pytest.raises(IllegalActionError) as again:
        play(start, [bots[name] for name in error.seating], seed=error.play_seed)
    assert str(again.value) in str(error)
    assert error.seating[int(str(again.value).split()[1])] == error.name == "cheat"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": [RANDOM, RANDOM]}, "bots must map a name"),
        ({"bots": {"a": RANDOM}}, "the number of bots must be"),
        ({"bots": {"a": RANDOM, "b": "expert"}}, r"bots\['b'\] must be a function"),
        ({"games": 0}, "games must be"),
        ({"seed": 0.5}, "seed must be"),
        ({"executor": 4}, "executor must be"),
        ({"progress": True}, "progress must be"),
        ({"on_game": []}, "on_game must be"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(SetupError, match=message):
        tournament(**{"bots": BOTS, "games": 3} | arguments)


def test_a_bot_that_cannot_reach_a_process_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "cloudpickle", None)
    bots = BOTS | {"mine": lambda view, rng: None}
    with (
        ProcessPoolExecutor(1) as pool,
        pytest.raises(SetupError, match=r"'mine'.* cannot be sent"),
    ):
        tournament(bots, games=1, executor=pool)


@pytest.mark.parametrize(
    ("bot", "cause"), [(exits, "SystemExit"), (stubborn, "Stubborn")]
)
def test_a_bot_that_exits_is_named_like_any_other(bot, cause):
    with pytest.raises(BotError, match=f"'mine' failed .* with {cause}") as caught:
        tournament(BOTS | {"mine": bot}, games=4, seed=0)
    assert type(caught.value.__cause__).__name__ == cause


def chained(view, rng):
    try:
        locked(view, rng)
    except Exception as error:
        raise ValueError("chained") from error


@pytest.mark.parametrize("bot", [locked, chained, exits])
def test_an_error_that_cannot_be_pickled_still_gets_back(executor, bot):
    with pytest.raises(BotError, match="'mine' failed") as caught:
        tournament(BOTS | {"mine": bot}, games=4, seed=0, executor=executor)
    assert f"in {bot.__name__}" in str(caught.value.__cause__)


def test_an_error_that_can_be_pickled_is_the_cause_on_any_executor(executor):
    with pytest.raises(BotError) as caught:
        tournament(BOTS | {"mine": divmod}, games=4, seed=0, executor=executor)
    assert type(caught.value.__cause__) is TypeError


@pytest.mark.slow
def test_a_broken_pool_is_explained():
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
        pytest.raises(BrokenProcessPool, match="__main__"),
    ):
        tournament(BOTS | {"mine": dies}, games=4, seed=0, executor=pool)


def test_the_endings_list_every_reason():
    rules = RuleSet(first_out_wins=True)
    endings = tournament(BOTS, games=3, rules=rules, seed=0).endings
    assert endings == dict.fromkeys(EndReason, 0) | {EndReason.WENT_OUT: 3}


@pytest.mark.parametrize("contest", [tournament, league])
def test_the_interval_is_wilsons(contest):
    rules = RuleSet(num_ranks=1, hand_size=2)  # The first player wins.
    row = contest(dict.fromkeys("ab", RANDOM), games=10, rules=rules, seed=1)["a"]
    assert row.win_rate == 0.5
    assert row.interval == pytest.approx((0.2014, 0.7986), abs=0.0001)


def test_an_errors_cause_starts_in_the_bots_own_code():
    with pytest.raises(BotError) as caught:
        tournament(BOTS | {"mine": locked}, games=4, seed=0)
    calls = traceback.extract_tb(caught.value.__cause__.__traceback__)
    assert [call.name for call in calls] == ["locked"]


def test_control_codes_in_an_error_are_printed_as_text():
    def clears(view, rng):
        raise ValueError(chr(27) + "[2J")

    with pytest.raises(BotError) as caught:
        tournament(BOTS | {"mine\a": clears}, games=4, seed=0)
    printed = "".join(traceback.format_exception(caught.value))
    assert printed.replace("\n", "").isprintable()
    assert r"ValueError: \x1b[2J" in printed
