"""`on_game` gets every finished game, wherever it was played."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from arena_bots import RANDOM, SHORT, first_choice, flaky, raises

from gofish import new_game
from gofish.arena import BotError, league, tournament
from gofish.bots import play

BOTS = {"a": RANDOM, "b": first_choice, "c": RANDOM}
CONTESTS = {
    "tournament": tournament,
    "league": league,
    "timed league": partial(league, move_timeout=60),
}


def kept(contest, bots, **options):
    def keep(names, state):
        assert threading.current_thread() is caller
        games.append((names, state))

    games, caller = [], threading.current_thread()
    options = {"games": 50, "rules": SHORT, "seed": 1} | options
    try:
        return contest(bots, on_game=keep, **options), games
    except BotError as error:
        return str(error), games


@pytest.mark.parametrize("name", CONTESTS)
def test_every_executor_gives_the_same_games_and_result(name, executor):
    result, games = kept(contest := CONTESTS[name], BOTS)
    assert result == contest(BOTS, games=50, rules=SHORT, seed=1)
    assert len(games) == result.games
    assert all(state.is_over and len(n) == state.num_players for n, state in games)
    with ThreadPoolExecutor(2) as threads:
        for where in executor, threads:
            assert kept(contest, BOTS, executor=where) == (result, games)


def test_a_leagues_games_follow_its_records_but_for_those_that_all_forfeited():
    bots = {"a": RANDOM, "b": flaky, "c": raises, "d": raises}
    result, games = kept(league, bots)
    records = [record for record in result.records if record.reason]
    assert len(records) < result.games
    for record, (names, state) in zip(records, games, strict=True):
        seated = [RANDOM if name in record.forfeited else bots[name] for name in names]
        start = new_game(2, SHORT, seed=record.deal_seed)
        assert names == record.seating
        assert state == play(start, seated, seed=record.play_seed)


@pytest.mark.parametrize("name", CONTESTS)
def test_a_game_that_no_seed_repeats_is_kept_as_it_was_played(name):
    def unseeded(view, rng):
        return random.SystemRandom().choice(view.legal_actions())

    result, games = kept(CONTESTS[name], {"a": unseeded, "b": unseeded})
    scores = [state.scores[names.index("a")] for names, state in games]
    assert sum(scores) / len(scores) == result["a"].mean_score


def test_the_games_before_a_tournaments_fault_are_not_lost(executor):
    bots = {"a": RANDOM, "b": flaky}
    message, games = kept(tournament, bots, seed=4)
    assert "'b' failed" in message
    assert 0 < len(games) < 20
    assert kept(tournament, bots, seed=4, executor=executor) == (message, games)


@pytest.mark.parametrize("name", CONTESTS)
def test_an_error_in_on_game_is_the_callers_own(name):
    with pytest.raises(ZeroDivisionError):
        CONTESTS[name](BOTS, games=2, rules=SHORT, on_game=lambda *game: 1 / 0)
