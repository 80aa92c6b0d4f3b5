import csv
import io
import math
import pickle
import re
from concurrent.futures import ThreadPoolExecutor

import arena_bots
import pytest
from arena_bots import RANDOM, SHORT, first_choice, flaky, raises

from gofish import Resign, RuleSet, SetupError, new_game
from gofish.arena import league
from gofish.bots import by_name, play

TINY = RuleSet(num_ranks=3, hand_size=2)


def crowd(size, bot=RANDOM):
    return {f"bot {number}": bot for number in range(size)}


def test_a_short_league_of_many_is_not_stretched_to_a_round_robin():
    result = league(crowd(100), games=3, rules=TINY, seed=0)
    assert {row.games for row in result.values()} == {4}
    assert (len(result), result.games) == (100, 200)


def test_the_order_of_the_bots_makes_no_difference():
    bots = {"a": RANDOM, "b": first_choice, "c": flaky}
    one = league(bots, games=8, rules=SHORT)
    other = league(dict(reversed(bots.items())), games=8, rules=SHORT, seed=one.seed)
    assert (one.records, dict(one)) == (other.records, dict(other))
    assert {pickle.loads(pickle.dumps(one))} == {one}


def test_every_record_can_be_replayed():
    bots = {"a": RANDOM, "b": first_choice, "c": flaky, "d": by_name("casual")}
    for record in league(bots, games=30, players=3, rules=SHORT, seed=0).records:
        seated = [RANDOM if n in record.forfeited else bots[n] for n in record.seating]
        end = play(
            new_game(3, SHORT, seed=record.deal_seed), seated, seed=record.play_seed
        )
        scores = dict(zip(record.seating, end.scores, strict=True))
        for name in record.forfeited:
            del scores[name]
        assert record.scores == tuple(scores.get(name, 0) for name in record.seating)
        assert set(record.winners) == {
            n for n in scores if scores[n] == max(scores.values())
        }
        assert record.reason == end.outcome.reason


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("raises", "ValueError: xxx"),
        ("exits", "with SystemExit"),
        ("stubborn", "Stubborn: (its message cannot be shown)"),
        ("locked", "Locked: locked"),
        ("junk", "not <object object>"),
    ],
)
def test_a_bot_that_fails_forfeits_and_the_league_goes_on(name, problem):
    bots = crowd(2) | {"bad": getattr(arena_bots, name)}
    result = league(bots, games=8, seed=0)
    bad = result["bad"]
    assert (bad.games, bad.forfeits, bad.unplayed, bad.win_rate) == (8, 8, 0, 0)
    assert result.faults == (bad.fault,)
    assert problem in bad.fault.problem
    assert len(bad.fault.problem) < 600
    assert problem in str(bad.fault)
    assert result["bot 0"].win_rate + result["bot 1"].win_rate == 1.5


def test_a_bot_that_only_raises_is_always_played_again():
    row = league(crowd(2) | {"flaky": flaky}, games=100, rules=SHORT, seed=0)["flaky"]
    assert 3 < row.forfeits < 50
    assert row.unplayed == 0


def test_a_bot_cannot_resign_for_anyone():
    bots = {"a": RANDOM, "b": lambda view, rng: Resign(1 - view.player)}
    result = league(bots, games=4, rules=RuleSet(allow_resigning=True), seed=0)
    assert (result["a"].win_rate, result["b"].forfeits) == (1, 4)


@pytest.mark.parametrize(
    "rules",
    [
        RuleSet.quartets(),
        RuleSet.sums(),
        RuleSet(num_suits=8),
        RuleSet(first_out_wins=True),
        RuleSet(allow_lying=True),
    ],
)
@pytest.mark.parametrize("players", [2, 3])
def test_a_league_plays_the_whole_family_of_games(rules, players):
    bots = crowd(3) | {"bad": raises}
    result = league(bots, games=players, players=players, rules=rules, seed=0)
    assert [row.forfeits for row in result.values()] == [0, 0, 0, players]
    assert sum(row.win_rate for row in result.values()) == pytest.approx(4 / players)


def test_games_played_ahead_with_a_bot_that_was_out_are_played_again():
    bots = crowd(2) | {"bad": arena_bots.seldom_dies}
    options = {"games": 164, "rules": TINY, "seed": 4, "move_timeout": 60}
    with ThreadPoolExecutor(2) as threads:
        result = league(bots, executor=threads, **options)
    assert result == league(bots, **options)
    # The third crash comes after the first task, when several are queued.
    assert 0 < result["bad"].unplayed == result["bad"].forfeits - 3 < 84


def test_ctrl_c_is_no_forfeit():
    with pytest.raises(KeyboardInterrupt):
        league({"a": RANDOM, "b": arena_bots.interrupts}, games=2)


def test_the_table_ranks_only_what_the_games_can_separate():
    result = league(crowd(2) | {"bad\x1b": divmod}, games=100, rules=SHORT, seed=0)
    assert [row.places for row in result.values()] == [(1, 2), (1, 2), (3, 3)]
    lines = str(result).splitlines()
    assert lines[0] == "  place  bot      win rate      95% interval  games  forfeits"
    assert all(line.startswith("    1-2  bot ") for line in lines[1:3])
    assert lines[3] == r"   last  bad\x1b      0.0%      0.0% to 4.6%    100       100"
    assert lines[4] == "games: 150; seed: 0"
    assert lines[5].startswith("A place such as")
    assert lines[6].startswith(r"bad\x1b first failed on move")


def test_bots_that_forfeit_every_game_are_last_and_need_no_more_games():
    result = league({"a": divmod, "b": divmod, "c": RANDOM}, games=4, seed=0)
    assert [row.places for row in result.values()] == [(2, 3), (2, 3), (1, 1)]
    assert [line.split()[0] for line in str(result).splitlines()[1:4]] == [
        "1",
        "last",
        "last",
    ]
    assert "more games" not in str(result)


def test_a_clear_lead_gives_a_place_and_a_few_lucky_games_do_not():
    bots = {"a": RANDOM, "b": flaky}
    assert league(bots, games=60, seed=0)["a"].places == (1, 1)
    few = league({"a": RANDOM, "b": first_choice}, games=4, seed=0)
    assert few["a"].places == few["b"].places == (1, 2)


@pytest.mark.parametrize(
    "rules", [RuleSet(), RuleSet.seven_families(), RuleSet(book_points=range(13))]
)
def test_of_two_broken_bots_neither_wins_and_each_fault_replays_as_printed(rules):
    bots = {"a": raises, "b": divmod}
    result = league(bots, games=2, rules=rules, seed=0)
    assert {(game.winners, game.reason) for game in result.records} == {((), None)}
    for name, error in [("a", ValueError), ("b", TypeError)]:
        line = str(result[name].fault).partition("To replay the game: ")[2]
        with pytest.raises(error):
            exec(line, {"bots": bots})


def test_a_replay_fails_on_the_same_move_of_the_same_game():
    def tires(view, rng):
        if view.action_count > 5 and rng.random() < 0.3:
            views.append(view)
            raise ValueError
        return RANDOM(view, rng)

    views = []
    bots = {"a": tires, "b": RANDOM}
    fault = league(bots, games=2, rules=RuleSet.sums(), seed=0)["a"].fault
    with pytest.raises(ValueError, match=r"^$"):
        exec(fault.replay, {"bots": bots})
    assert views[-1] == views[0]
    assert fault.problem == f"on move {views[0].action_count + 1} with ValueError"


@pytest.mark.parametrize("move_timeout", [None, 60])
def test_a_traceback_has_none_of_the_calls_that_led_to_the_bot(move_timeout):
    bots = {"raises": raises, "junk": arena_bots.junk}
    result = league(bots, games=2, seed=0, move_timeout=move_timeout)
    [call] = re.findall(r'File ".*', result["raises"].fault.traceback)
    assert call.endswith("in raises")
    assert "File" not in result["junk"].fault.traceback


def test_control_codes_in_a_name_or_an_error_are_printed_as_text():
    def forges(view, rng):
        raise ValueError("\x1b[2J\x9b\r\nBo wins.")

    result = league({"a": RANDOM, "\x1b]0;\nBo wins.": forges}, games=2, seed=0)
    [fault] = result.faults
    for text in str(result), str(fault), fault.traceback, result.to_csv():
        assert text.replace("\n", "").isprintable()
    assert "\nBo wins." not in f"{result}{fault}"


@pytest.mark.slow
def test_intervals_cover_the_truth_and_equals_are_seldom_ranked():
    def equal(number):
        return lambda view, rng: [RANDOM(view, rng) for _ in range(number + 1)][-1]

    bots = {str(number): equal(number) for number in range(4)}
    rules = RuleSet(num_ranks=4, hand_size=3)
    results = [league(bots, games=24, rules=rules, seed=seed) for seed in range(50)]
    intervals = [row.interval for result in results for row in result.values()]
    assert 182 <= sum(low <= 0.5 <= high for low, high in intervals) < 200
    assert sum({row.places for row in r.values()} != {(1, 4)} for r in results) <= 3


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ('Zoé, "Z"', 'Zoé, "Z"'),
        ("=1+1", "'=1+1"),
        ("+1", "'+1"),
        (" -1", "' -1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("\t=1", r"\t=1"),
        ("a\r=1", r"a\r=1"),
        ("a;=1", "a;'=1"),
    ],
)
def test_the_csv_holds_no_formula(name, cell):
    result = league({name: RANDOM, "bad": divmod}, games=2, seed=0)
    good, bad = csv.DictReader(io.StringIO(result.to_csv()))
    assert (good["name"], good["win_rate"], good["first_fault"]) == (cell, "1.0", "")
    assert (bad["games"], bad["forfeits"], bad["unplayed"]) == ("2", "2", "0")
    assert "TypeError" in bad["first_fault"]


def test_progress_counts_every_game():
    calls = []
    league(crowd(3), games=4, rules=TINY, progress=lambda *counts: calls.append(counts))
    assert calls == [(done, 6) for done in range(1, 7)]


@pytest.mark.slow
def test_one_seed_gives_one_result_whatever_the_executor(executor):
    bots = crowd(3) | {
        "flaky": flaky,
        "junk": arena_bots.junk,
        "dies": arena_bots.seldom_dies,
    }
    options = {
        "games": 90,
        "players": 3,
        "rules": SHORT,
        "seed": 1,
        "move_timeout": 60,
    }
    alone = league(bots, **options)
    assert 0 < alone["dies"].unplayed == alone["dies"].forfeits - 3 < 80
    assert league(bots, executor=executor, **options) == alone
    with ThreadPoolExecutor(2) as threads:
        assert league(bots, executor=threads, **options) == alone

    del bots["dies"]
    timed = league(bots, **options)
    options["move_timeout"] = None
    assert (
        league(bots, executor=executor, **options) == league(bots, **options) == timed
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": [RANDOM]}, "bots must map a name"),
        ({"bots": {}}, "tables of 2 need 2 bots, not 0"),
        ({"players": 4}, "tables of 4 need 4 bots, not 3"),
        ({"players": 1}, "players must be"),
        ({"games": 0}, "games must be"),
        *(
            ({"move_timeout": bad}, "move_timeout must be")
            for bad in (0, -1, True, "1", math.nan)
        ),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(SetupError, match=message):
        league(**{"bots": crowd(3), "games": 3} | arguments)


def test_a_time_limit_is_refused_in_a_browser(monkeypatch):
    monkeypatch.setattr("sys.platform", "emscripten")
    with pytest.raises(SetupError, match="Pyodide"):
        league(crowd(3), games=3, move_timeout=1)
