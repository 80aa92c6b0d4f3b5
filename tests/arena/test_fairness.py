"""No bot sees a deal twice, and no bot gains from where it sits."""

import math
from collections import Counter
from itertools import combinations, islice, permutations

import pytest
from arena_bots import RANDOM, SHORT, first_choice, flaky

from gofish import RuleSet
from gofish.arena import league, tournament
from gofish.arena._schedule import league_games, schedule
from gofish.bots import by_name


def seatings(size, players, games_each, seed=0):
    games = schedule(map(str, range(size)), players, seed)
    total = league_games(size, players, games_each)
    return [game.seating for game in islice(games, total)]


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


@pytest.mark.parametrize("contest", [tournament, league])
def test_no_hand_is_dealt_twice(contest):
    def notes(view, rng):
        if view.action_count == 0:
            hands.append(view.hand)
        return RANDOM(view, rng)

    hands = []
    result = contest(dict.fromkeys("abc", notes), games=12, seed=0)
    assert len(set(hands)) == result.games


def test_a_game_that_starts_again_after_a_forfeit_has_a_new_deal():
    def notes(view, rng):
        if view.action_count == 0:
            hands.append(view.hand)
        return RANDOM(view, rng)

    hands = []
    result = league({"a": notes, "b": flaky}, games=20, seed=0)
    assert result["b"].forfeits > 5
    assert len(set(hands)) == len(hands) > 10


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_a_tournament_uses_every_order_before_it_repeats_one(size):
    def keep(names, state):
        orders.append(names)

    orders = []
    bots = dict.fromkeys("abcde"[:size], RANDOM)
    rules = RuleSet(num_ranks=2, hand_size=1, game_end="pond_empty")
    count = math.factorial(size)
    tournament(bots, games=2 * count, rules=rules, seed=0, on_game=keep)
    assert set(orders[:count]) == set(orders[count:]) == set(permutations(bots))


@pytest.mark.parametrize(
    ("size", "players"), [(2, 2), (30, 2), (4, 3), (13, 4), (11, 10), (10, 10)]
)
def test_every_bot_has_every_seat_equally_often(size, players):
    tables = seatings(size, players, 25)
    seats = Counter(place for table in tables for place in enumerate(table))
    [times] = set(seats.values())
    assert len(seats) == size * players
    assert times * players >= 25
    assert all(len(set(table)) == players for table in tables)


@pytest.mark.parametrize("size", [2, 3, 4, 7, 12, 30])
def test_at_tables_of_two_all_pairs_meet_equally_often(size):
    for games in (size - 1, 100):
        met = meetings(seatings(size, 2, games, seed=size))
        assert (len(met), len(set(met.values()))) == (math.comb(size, 2), 1)


@pytest.mark.parametrize(("size", "players"), [(5, 3), (12, 4), (30, 3), (30, 5)])
def test_at_larger_tables_pairs_meet_nearly_equally_often(size, players):
    met = meetings(seatings(size, players, 200))
    assert len(met) == math.comb(size, 2)
    assert max(met.values()) - min(met.values()) <= 3


def test_the_order_of_a_tournaments_bots_makes_no_difference():
    bots = {"a": RANDOM, "b": first_choice, "c": by_name("memory")}
    one = tournament(bots, games=9, rules=SHORT, seed=0)
    other = tournament(dict(reversed(bots.items())), games=9, rules=SHORT, seed=0)
    assert dict(one) == dict(other)


@pytest.mark.slow
def test_copies_of_a_bot_beside_a_weak_one_are_not_ranked_apart():
    bots = dict.fromkeys("abc", by_name("memory")) | {"weak": by_name("gentle")}
    result = tournament(bots, games=1200, seed=0)
    lows, highs = zip(*(result[name].interval for name in "abc"), strict=True)
    assert max(lows) < min(highs)
