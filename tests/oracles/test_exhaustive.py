"""Every line of play in a tiny deck, under each mix of rules.

A quick run shares the deals out among the mixes; a thorough one tries all with all.
"""

import random
from itertools import combinations, product

import pytest
from helpers import THOROUGH, deal, hands

from gofish import EmptyHand, GameEnd, TurnPasses


def deals(sizes):
    """Yield each way to deal four aces and four twos, up to renaming the two ranks."""
    seen = set()
    for aces in combinations(range(1, 8), 3):
        deck = iter("A" if place in (0, *aces) else "2" for place in range(8))
        dealt = tuple(
            "".join(sorted(next(deck) for _ in range(size))) for size in sizes
        )
        if (found := (dealt, "".join(deck))) not in seen:
            seen.add(found)
            yield found


DEALS = [*deals((1, 1)), *deals((3, 3)), *deals((2, 1, 2)), *deals((2, 2, 2, 2))]


def search(start):
    """Check every position that a deal can reach."""
    deck = set(start.rules.deck)
    seen, stack = set(), [start]
    while stack:
        state = stack.pop()
        actions, held = state.legal_actions(), state.hands
        position = (
            held,
            state.pond_size,
            state.turn_player,
            state.pending_ask,
            actions,
        )
        if position in seen:
            continue
        seen.add(position)
        piles = [
            *held,
            state.pond,
            *(book.cards for laid in state.books for book in laid),
        ]
        cards = sum(piles, ())
        assert (len(cards), set(cards)) == (len(deck), deck), (
            hands(start),
            state.actions,
        )
        assert bool(actions) != state.is_over, (hands(start), state.actions)
        stack += map(state.apply, actions)


@pytest.mark.slow
@pytest.mark.parametrize("empty_hand", EmptyHand)
@pytest.mark.parametrize("allow_lying", [False, True])
@pytest.mark.parametrize("variant", [{}, {"book_size": 2}, {"min_to_ask": 2}], ids=str)
def test_no_state_is_stuck_and_no_card_is_lost(variant, allow_lying, empty_hand):
    for turn_passes, lucky, game_end in product(TurnPasses, [True, False], GameEnd):
        rules = variant | {
            "allow_lying": allow_lying,
            "empty_hand": empty_hand,
            "turn_passes": turn_passes,
            "lucky_draw_continues": lucky,
            "game_end": game_end,
            "hand_size": 2,
            "stall_limit": None,
        }
        # Lies multiply the positions by about fifteen.
        share = len(DEALS) if THOROUGH else 1 if allow_lying else 6
        for dealt, pond in random.Random(str(rules)).sample(DEALS, share):
            search(deal(*dealt, pond=pond, **rules))
