"""Deduction against every deal of a tiny deck, suits and all."""

import itertools
import random
from collections import Counter
from dataclasses import replace

import pytest
from helpers import THOROUGH, random_intervention

from gofish import (
    AskFor,
    EmptyHand,
    GameState,
    IllegalActionError,
    Resign,
    RuleSet,
    dumps,
    load_game,
    load_public_view,
    load_view,
)
from gofish.knowledge import Knowledge


def view_of(state, viewer):
    return state.public_view() if viewer is None else state.view(viewer)


def deals(cards, sizes, ordered):
    """Yield each way to deal some cards. A hand's order matters only where it shows."""
    if not sizes:
        yield from ((pond,) for pond in itertools.permutations(cards))
        return
    choose = itertools.permutations if ordered else itertools.combinations
    for hand in choose(cards, sizes[0]):
        rest = [card for card in cards if card not in hand]
        yield from ((hand, *others) for others in deals(rest, sizes[1:], ordered))


def check(rules, sizes, viewer, rng):
    """Play games, keeping every deal that the viewer cannot rule out."""
    own = [] if viewer is None else [rng.sample(rules.deck, sizes[0])]
    rest = [card for card in rules.deck if not any(card in hand for hand in own)]
    ordered = rules.ask_for is AskFor.ONE_OF_RANK or rules.book_size < rules.num_suits
    starts = [
        GameState.from_hands([*own, *hands], pond, rules=rules)
        for *hands, pond in deals(rest, sizes[len(own) :], ordered)
    ]
    for _ in range(4):
        state, worlds = rng.choice(starts), starts
        while True:
            view = view_of(state, viewer)
            told = view.last_events
            worlds = [w for w in worlds if view_of(w, viewer).last_events == told]
            compare(view, {world.hands for world in worlds})
            sample = Knowledge(view).sample(rng)
            again = load_game(dumps(sample))
            assert (again.hands, again.pond) == (sample.hands, sample.pond)
            assert view_of(again, viewer) == view
            assert load(sample.previous, viewer) == load(state.previous, viewer)
            if state.is_over or state.action_count == 20:
                break
            action, seat = rng.choice(state.legal_actions()), rng.randrange(len(sizes))
            if rng.random() < 0.08 and seat not in state.resigned:
                action = Resign(seat)
            elif rules.allow_referee and not state.pending_ask and rng.random() < 0.5:
                action = random_intervention(state, rng)
            state, worlds = state.apply(action), list(follow(worlds, action))


def load(state, viewer):
    read = load_public_view if viewer is None else load_view
    return state and read(dumps(view_of(state, viewer)))


def follow(worlds, action):
    for world in worlds:
        try:
            yield world.apply(action)
        except IllegalActionError:
            continue


def compare(view, worlds):
    knowledge = Knowledge(view)
    for seat in range(view.num_players):
        hands = {hands[seat] for hands in worlds}
        held = [Counter(card.rank for card in hand) for hand in hands]
        for rank in view.rules.ranks:
            counts = [each[rank] for each in held]
            found = knowledge.at_least(seat, rank), knowledge.at_most(seat, rank)
            assert found == (min(counts), max(counts)), (seat, rank, dumps(view))
        for card in view.rules.deck:
            may_hold = any(card in hand for hand in hands)
            assert (seat in knowledge.holders(card)) == may_hold, (card, dumps(view))
            must_hold = all(card in hand for hand in hands)
            found = knowledge.at_least(seat, card), knowledge.at_most(seat, card)
            assert found == (must_hold, may_hold), (card, dumps(view))


TABLES = [  # Ranks, suits, book size, cards dealt, viewer.
    (2, 3, 3, (1, 2, 1), None),
    (3, 2, 2, (2, 1), None),
    (2, 4, 4, (2, 2, 2), 0),
    (3, 3, 3, (3, 2, 2), 0),
    (3, 3, 3, (3, 2, 2, 2), 0),
    (1, 6, 2, (1, 3), None),
    (2, 4, 2, (2, 1, 1), 0),
    (2, 5, 5, (4, 2, 1), 0),
    (1, 6, 3, (2, 2, 1), None),
    (2, 6, 3, (6, 2, 2), 0),
]


SUMS = [  # The total, suits, cards dealt, viewer.
    (3, 2, (1, 1, 1), None),
    (4, 2, (2, 1), None),
    (4, 2, (1, 1, 1), None),
    (5, 2, (2, 2, 1), 0),
    (3, 4, (2, 2, 2), 0),
    (3, 4, (2, 1, 1), 0),
]
TRIALS = [
    pytest.param(range(1), id="quick"),
    pytest.param(range(1, 80 if THOROUGH else 5), id="more", marks=pytest.mark.slow),
]


def house_rules(rng, trial):
    return {
        "hand_size": 2,
        "hit_continues": rng.random() < 0.6,
        "lucky_draw_continues": rng.random() < 0.7,
        "turn_passes": rng.choice(["left", "to_asked"]),
        "empty_hand": rng.choice(list(EmptyHand)),
        "allow_lying": rng.random() < 0.4,
        "first_out_wins": rng.random() < 0.2,
        "allow_resigning": True,
        "allow_referee": trial % 2 == 0,
    }


@pytest.mark.parametrize("trials", TRIALS)
@pytest.mark.parametrize(("ranks", "suits", "book", "sizes", "viewer"), TABLES)
@pytest.mark.parametrize("ask_for", AskFor)
def test_bounds_and_holders_are_exact_on_a_tiny_deck(
    ask_for, ranks, suits, book, sizes, viewer, trials
):
    book = suits if ask_for is AskFor.CARD else book
    for trial in trials:
        rng = random.Random(f"{ask_for} {sizes} {trial}")
        rules = RuleSet(
            num_ranks=ranks,
            num_suits=suits,
            book_size=book,
            ask_for=ask_for,
            min_to_ask=rng.choice([1, 1, 2]) if book > 2 else 1,
            **house_rules(rng, trial),
        )
        check(rules, sizes, viewer, rng)


@pytest.mark.parametrize("trials", TRIALS)
@pytest.mark.parametrize(("total", "suits", "sizes", "viewer"), SUMS)
def test_they_are_exact_for_pairs_that_add_up(total, suits, sizes, viewer, trials):
    for trial in trials:
        rng = random.Random(f"{total} {sizes} {trial}")
        rules = replace(RuleSet.sums(total), num_suits=suits, **house_rules(rng, trial))
        check(rules, sizes, viewer, rng)
