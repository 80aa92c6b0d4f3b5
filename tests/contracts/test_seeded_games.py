"""One seed gives one deal, and the same moves then give the same game."""

import random

import pytest
from seeded import (
    PRIVATE,
    PUBLIC,
    digest,
    is_dealt_as_recorded,
    new_table,
    pick,
    plain,
    recorded,
    table,
)

import gofish


def first_deal(seed):
    players, rules = table(seed)
    return gofish.new_game(players, rules, seed=seed, dealer=seed % players)


def test_a_seed_gives_the_deal_that_it_always_gave():
    for seed, record in recorded("v0_1_0/games").items():
        state = first_deal(seed)
        assert digest(plain([state.hands, state.pond])) == record["deal"], seed


@pytest.mark.slow
def test_seeded_games_keep_their_events_and_views():
    for seed, record in recorded("v0_1_0/games").items():
        state, rng, views = first_deal(seed), random.Random(seed), []
        while True:
            view = state.view(state.action_count % state.num_players)
            views.append(plain([getattr(view, name) for name in PUBLIC + PRIVATE]))
            views.append(plain([view.legal_actions(), state.legal_actions()]))
            if state.is_over or state.action_count == 400:
                break
            state = state.apply(pick(rng, state.legal_actions()))
        assert digest(plain([state.events, view.events])) == record["events"], seed
        assert digest(views) == record["views"], seed


def random_game(seed, longest=200):
    """Yield the states of one game. Players resign now and then, if they may."""
    players, rules = new_table(seed)
    rng = random.Random(seed)
    state = gofish.new_game(players, rules, seed=seed, dealer=seed % players)
    yield state
    while not state.is_over and state.action_count < longest:
        action = pick(rng, state.legal_actions())
        if rules.allow_resigning and rng.random() < 0.03:
            playing = [seat for seat in range(players) if seat not in state.resigned]
            action = gofish.Resign(pick(rng, playing))
        state = state.apply(action)
        yield state


@pytest.mark.slow
def test_seeded_family_games_keep_their_views():
    names = [*PUBLIC, *PRIVATE, "resigned", "askable_cards"]
    for seed, record in recorded("v0_2_0/games").items():
        if is_dealt_as_recorded(*new_table(seed)):
            views = [s.view(s.action_count % s.num_players) for s in random_game(seed)]
            seen = [plain([getattr(view, name) for name in names]) for view in views]
            assert digest(seen) == record["views"], seed
