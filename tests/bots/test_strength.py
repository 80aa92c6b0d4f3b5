"""The levels stay in order. examples/benchmarks/bots.py measures by how much."""

from itertools import pairwise

import pytest

from gofish import EndReason, RuleSet, new_game
from gofish.bots import by_name, by_skill, play

pytestmark = pytest.mark.slow

VARIANTS = {
    "classic": RuleSet(),
    "pairs": RuleSet.pairs(),
    "australian": RuleSet.australian(),
    "make ten": RuleSet.sums(),
    "two packs": RuleSet(num_suits=8),
    "authors": RuleSet.authors(),
    "happy families": RuleSet.happy_families(),
    "quartets": RuleSet.quartets(),
    "seven families": RuleSet.seven_families(),
}


def win_rate(bot, rival, variant, players, games):
    """Return a bot's share of the wins at a table of rivals. No game may stall."""
    bots = [bot] + [by_name(rival)] * (players - 1)
    wins = 0
    for seed in range(games):
        start = new_game(players, VARIANTS[variant], seed=seed, dealer=seed % players)
        outcome = play(start, bots, seed=seed).outcome
        assert outcome.reason is not EndReason.STALL_LIMIT
        if 0 in outcome.winners:
            wins += 1 / len(outcome.winners)
    return wins / games


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("players", "games"), [(2, 200), (4, 100)])
def test_gentle_wins_no_more_than_its_share_against_random(variant, players, games):
    if (variant, players) == ("australian", 4):
        games *= 10  # Luck decides most of these games.
    rate = win_rate(by_name("gentle"), "random", variant, players, games)
    assert rate <= 1 / players


@pytest.mark.parametrize(
    ("variant", "players", "games"),
    [
        ("classic", 4, 60),
        ("make ten", 4, 200),
        ("two packs", 2, 60),
        ("two packs", 4, 24),
        ("authors", 2, 100),
        ("quartets", 4, 24),
        ("seven families", 4, 24),
    ],
)
@pytest.mark.parametrize(
    ("winner", "loser"),
    [("casual", "random"), ("memory", "gentle"), ("expert", "memory")],
)
def test_the_stronger_bot_wins_more_than_its_share(
    winner, loser, variant, players, games
):
    assert win_rate(by_name(winner), loser, variant, players, games) > 1 / players


@pytest.mark.parametrize(
    ("players", "games", "skills"),
    [(2, 600, [0, 0.5, 1]), (4, 120, [0, 0.3, 0.6, 1])],
)
def test_more_skill_wins_more(players, games, skills):
    rates = [
        win_rate(by_skill(skill), "casual", "classic", players, games)
        for skill in skills
    ]
    assert all(lower < higher for lower, higher in pairwise(rates))
