"""Move-for-move agreement with an independent implementation."""

import itertools
from collections import Counter

import pytest
from helpers import random_game

from gofish import EmptyHand, RuleSet, new_game

pyspiel = pytest.importorskip(
    "pyspiel", reason="open-spiel is not installed; it has wheels for few platforms"
)

GAMES = 120


def number(ask):
    return ask.target * 13 + ask.rank - 1


def counts(cards):
    """Write cards as OpenSpiel does: "a2c1" is two aces and a three."""
    held = Counter(card.rank for card in cards)
    return "".join(f"{chr(ord('a') + rank - 1)}{held[rank]}" for rank in sorted(held))


def compare(start, game, seed):
    theirs = game.new_initial_state()
    deck = iter([*itertools.chain(*start.hands), *start.pond])
    for ours in random_game(start, seed):
        if ours.previous is not None:
            theirs.apply_action(number(ours.actions[-1]))
        while theirs.is_chance_node():
            theirs.apply_action(next(deck).rank - 1)

        assert str(theirs).split("\n")[2:] == [
            *(
                f"{counts(hand)}:{score}"
                for hand, score in zip(ours.hands, ours.scores, strict=True)
            ),
            counts(ours.pond),
        ]
        assert theirs.is_terminal() == ours.is_over
        assert theirs.legal_actions() == [number(ask) for ask in ours.legal_asks()]
        assert ours.is_over or theirs.current_player() == ours.current_player
    returns = theirs.returns()
    assert ours.winners == tuple(
        seat for seat, value in enumerate(returns) if value == max(returns)
    )


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize(
    "empty_hand", [EmptyHand.DRAW_AND_ASK, EmptyHand.DRAW_AND_PASS]
)
def test_random_games_agree_with_openspiel(players, empty_hand):
    played = 0
    for seed in itertools.count():
        rules = RuleSet(hand_size=(7, 5, 2)[seed % 3], empty_hand=empty_hand)
        start = new_game(players, rules, seed=seed)
        if any(start.books):
            continue  # OpenSpiel mishandles a book in the deal.
        parameters = {
            "players": players,
            "initial_cards": rules.hand_size,
            "ask_after_empty_draw": empty_hand is EmptyHand.DRAW_AND_ASK,
        }
        compare(start, pyspiel.load_game("go_fish", parameters), seed)
        if (played := played + 1) == GAMES:
            break
