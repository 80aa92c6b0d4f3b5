"""The engine agrees, move for move, with a literal model of the rules page."""

import contextlib
import dataclasses
import itertools
import random

import attrs
import pytest
from helpers import THOROUGH, random_intervention
from hypothesis import given
from plain_rules import PlainGame

from gofish import (
    Ask,
    AskFor,
    EmptyHand,
    EndReason,
    GameEnd,
    GameState,
    Resign,
    RulesError,
    RuleSet,
    Suit,
    TurnPasses,
    to_dict,
)
from gofish.referee import Intervention
from gofish.testing import game_states

SUITS = [None, *(Suit.nth(n) for n in range(1, 9))]
UNTOLD = (
    "GameStarted",
    "Dealt",
    "TurnStarted",
    "GameEnded",
    "Intervened",
    "PondShuffled",
)


def plain(cards):
    return [(int(card.rank), SUITS.index(card.suit)) for card in cards]


def step(each):
    values = attrs.astuple(each, recurse=False)
    name = to_dict(Intervention(each))["steps"][0]["type"]
    return name, *(plain(v) if isinstance(v, tuple) else v for v in values)


def move(action):
    if isinstance(action, Intervention):
        return "intervene", *map(step, action.steps)
    if isinstance(action, Ask):
        return "ask", action.target, int(action.rank), SUITS.index(action.suit) or None
    return ("resign", action.seat) if isinstance(action, Resign) else (action.value,)


def compare(hands, pond, states):
    start = states[0]
    model = PlainGame(start.rules, [*map(plain, hands)], plain(pond), start.dealer)
    for state, action in zip(states, [None, *states[-1].actions], strict=True):
        if action is not None:
            model.play(move(action))
        told = [e for e in state.last_events if type(e).__name__ not in UNTOLD]
        ours = {
            "hands": [*map(plain, state.hands)],
            "pond": plain(state.pond),
            "books": [[plain(book.cards) for book in laid] for laid in state.books],
            "scores": list(state.scores),
            "moves": [*map(move, state.legal_actions())],
            "told": [(type(event).__name__, event.player) for event in told],
            "resigned": list(state.resigned),
            "next": (state.outcome.reason, list(state.winners))
            if state.is_over
            else (state.turn_player, state.current_player),
        }
        assert ours == {
            "hands": [*map(sorted, model.hands)],
            "pond": model.pond,
            "books": model.books,
            "scores": model.scores(),
            "moves": model.legal_moves(),
            "told": model.told,
            "resigned": model.resigned,
            "next": (model.ending, model.winners())
            if model.ending
            else (model.turn, model.actor()),
        }, to_dict(state)


CHOICES = {
    "num_suits": [2, 3, 4, 6, 8],
    "book_size": [2, 3, 4, 6],
    "min_to_ask": [1, 2],
    "hit_continues": [True, False],
    "turn_passes": TurnPasses,
    "lucky_draw_continues": [True, False],
    "game_end": GameEnd,
    "allow_lying": [False, True],
    "first_out_wins": [False, True],
    "allow_resigning": [False, True],
}


def mixes(**fixed):
    for values in itertools.product(*CHOICES.values()):
        with contextlib.suppress(RulesError):
            yield RuleSet(**dict(zip(CHOICES, values, strict=True)), **fixed)


def with_numbers(rules, rng):
    """Give the rules that are numbers some small ones, so that every limit is met."""
    num_ranks = rng.randint(2, 4)
    points = [rng.randint(0, 3) for _ in range(num_ranks)]
    deal_all = rng.random() < 0.2
    adds_up = rules.book_size == 2 and rules.ask_for == "one_of_rank"
    pair_sum = rng.choice([None, num_ranks + 1, num_ranks + 1]) if adds_up else None
    no_points = rules.first_out_wins or pair_sum
    return dataclasses.replace(
        rules,
        pair_sum=pair_sum,
        num_ranks=num_ranks,
        deal_all=deal_all,
        allow_referee=rng.random() < 0.5,
        hand_size=None if deal_all else rng.choice([None, 1, 2, 3]),
        lie_penalty=rng.randint(0, 2) * rules.allow_lying,
        stall_limit=rng.choice([1, 2, 4, 100, None]),
        book_points=None if no_points else rng.choice([None, points]),
    )


def play(rules, rng):
    players = rng.randint(2, 5)
    deck = rng.sample(rules.deck, len(rules.deck))
    sizes = [rng.choice([0, 1, 2, 2, 3, 3, 4]) for _ in range(players)]
    cuts = list(itertools.accumulate(sizes, initial=0))
    hands, pond = [deck[a:b] for a, b in itertools.pairwise(cuts)], deck[cuts[-1] :]
    state = GameState.from_hands(
        hands, pond, rules=rules, dealer=rng.randrange(players)
    )
    while not state.is_over and state.action_count < 150:
        seat = rng.randrange(players)
        if rules.allow_resigning and rng.random() < 0.1 and seat not in state.resigned:
            state = state.apply(Resign(seat))
        elif rules.allow_referee and not state.pending_ask and rng.random() < 0.3:
            state = state.apply(random_intervention(state, rng))
        else:
            state = state.apply(rng.choice(state.legal_actions()))
    compare(hands, pond, state.history())
    return state.outcome and state.outcome.reason


@pytest.mark.parametrize("empty_hand", EmptyHand)
@pytest.mark.parametrize("ask_for", AskFor)
def test_every_mix_of_rules_plays_as_the_rules_page_says(ask_for, empty_hand):
    """A quick run plays one game for every tenth mix; a thorough one, five for each."""
    rng = random.Random(f"{ask_for} {empty_hand}")
    every = list(mixes(ask_for=ask_for, empty_hand=empty_hand))
    chosen = every * 5 if THOROUGH else rng.sample(every, len(every) // 10)
    endings = {play(with_numbers(rules, rng), rng) for rules in chosen}
    assert endings >= set(EndReason)


def test_no_rule_is_left_out_of_the_mixes():
    numbers = {"num_ranks", "deal_all", "hand_size", "lie_penalty", "stall_limit"}
    varied = {
        *CHOICES,
        *numbers,
        "book_points",
        "pair_sum",
        "ask_for",
        "empty_hand",
        "allow_referee",
    }
    assert varied == {rule.name for rule in dataclasses.fields(RuleSet)}


@given(game_states(allow_referee=True))
def test_whole_decks_and_large_tables_play_as_the_rules_page_says(state):
    cards = {str(card): card for card in state.rules.deck}
    saved = to_dict(state)
    *hands, pond = [[cards[c] for c in p] for p in (*saved["hands"], saved["pond"])]
    compare(hands, pond, state.history()[:200])
