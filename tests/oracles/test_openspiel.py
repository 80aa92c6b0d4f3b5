"""Move-for-move agreement with an independent implementation."""

import itertools
import random
from collections import Counter

import pytest
from helpers import random_game

from gofish import EmptyHand, RuleSet, new_game

pyspiel = pytest.importorskip(
    "pyspiel", reason="open-spiel is not installed; it has wheels for few platforms"
)

DRAWS = [EmptyHand.DRAW_AND_ASK, EmptyHand.DRAW_AND_PASS]


def counts(cards):
    """Write cards as OpenSpiel does: "a2c1" is two aces and a three."""
    held = Counter(card.rank for card in cards)
    return "".join(f"{chr(ord('a') + rank - 1)}{held[rank]}" for rank in sorted(held))


def compare(start, game, seed):
    def number(ask):
        return ask.target * start.rules.num_ranks + ask.rank - 1

    theirs = game.new_initial_state()
    deck = iter([*itertools.chain(*start.hands), *start.pond])
    for ours in random_game(start, seed):
        if ours.previous is not None:
            theirs.apply_action(number(ours.actions[-1]))
        while theirs.is_chance_node():
            theirs.apply_action(next(deck).rank - 1)

        assert str(theirs).split("\n")[2:] == [
            *(
                f"{counts(hand)}:{len(books)}"
                for hand, books in zip(ours.hands, ours.books, strict=True)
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


def agree(players, games, rules_for):
    """Compare so many games, under the rules that a function gives for each seed."""
    starts = (new_game(players, rules_for(s), seed=s) for s in itertools.count())
    # OpenSpiel mishandles a book in the deal.
    playable = (start for start in starts if not any(start.books))
    for seed, start in enumerate(itertools.islice(playable, games)):
        rules = start.rules
        parameters = {
            "players": players,
            "ranks": rules.num_ranks,
            "suits": rules.num_suits,
            "initial_cards": rules.hand_size,
            "ask_after_empty_draw": rules.empty_hand is EmptyHand.DRAW_AND_ASK,
            "end_on_first_out": rules.first_out_wins,
            "most_books_wins": not rules.first_out_wins,
        }
        compare(start, pyspiel.load_game("go_fish", parameters), seed)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("empty_hand", DRAWS)
def test_random_games_agree_with_openspiel(players, empty_hand):
    def rules_for(seed):
        return RuleSet(hand_size=(7, 5, 2)[seed % 3], empty_hand=empty_hand)

    agree(players, 40, rules_for)


@pytest.mark.parametrize("suits", range(2, 9))
@pytest.mark.parametrize("first_out_wins", [False, True])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_they_agree_on_other_decks_and_on_going_out(players, first_out_wins, suits):
    def rules_for(seed):
        rng = random.Random(seed)
        # OpenSpiel writes a rank as a letter, which allows 26.
        ranks = 26 if seed == 1 else rng.randint(players, 9)
        return RuleSet(
            num_ranks=ranks,
            num_suits=suits,
            book_size=suits,
            hand_size=rng.randint(1, min(5, ranks * suits // players)),
            empty_hand=rng.choice(DRAWS),
            first_out_wins=first_out_wins,
            stall_limit=None,
        )

    agree(players, 20, rules_for)
