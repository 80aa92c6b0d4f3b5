"""Short ways to write small games, so that a test can be checked by eye."""

import contextlib
import importlib
import os
import random
from collections import Counter
from pathlib import Path

import pytest

from gofish import (
    Ask,
    Card,
    GameState,
    IllegalActionError,
    Rank,
    Reply,
    Resign,
    RuleSet,
    Suit,
    referee,
)
from gofish.bots import by_name

ROOT = Path(__file__).parent.parent
SUMS = {"book_size": 2, "ask_for": "one_of_rank", "pair_sum": "fitted"}
"""For `deal`: pairs that add up to one more than the highest rank."""
THOROUGH = bool(os.environ.get("GOFISH_THOROUGH"))


def need_pettingzoo():
    pytest.importorskip("pettingzoo", reason="PettingZoo needs Python 3.14 or earlier")


def load(module):
    """Import one of the package's modules, or skip the test where that cannot work."""
    if module.startswith("gofish.envs."):
        need_pettingzoo()
    if module.startswith("gofish.envs.open_spiel"):
        pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel here")
    return importlib.import_module(module)


def deal(*hands, pond="", dealer=None, **rules):
    """Start a game from ranks alone, as in deal("AA2", "A2", pond="A22").

    Suits are given out in order of appearance, and the deck is as long as it needs.
    """
    seen = Counter()

    def cards(text):
        for rank in map(Rank.parse, text):
            yield Card(rank, Suit.nth(seen[rank] + 1))
            seen[rank] += 1

    *hands, pond = [list(cards(text)) for text in (*hands, pond)]
    num_ranks = int(max(seen))
    if rules.get("pair_sum") == "fitted":
        rules["pair_sum"] = num_ranks + 1
    rules = RuleSet(num_ranks=num_ranks, **rules)
    return GameState.from_hands(hands, pond, rules=rules, dealer=dealer)


def ask(text):
    """Read "1A" as asking seat 1 for aces, and "1AH" for the ace of hearts."""
    if len(text) == 3 and text[2].isalpha():
        card = Card.parse(text[1:])
        return Ask(int(text[0]), card.rank, suit=card.suit)
    return Ask(int(text[0]), Rank.parse(text[1:]))


def act(state, moves):
    """Apply moves such as "1A deny fish", or "-2" for seat 2 to resign."""
    for move in moves.split():
        if move[0] == "-":
            state = state.apply(Resign(int(move[1])))
        else:
            state = state.apply(ask(move) if move[0].isdigit() else Reply(move))
    return state


def cards(text):
    return tuple(map(Card.parse, text.split()))


def ranks(cards):
    return "".join(str(card.rank) for card in cards)


def hands(state):
    return [ranks(hand) for hand in state.hands]


def kinds(events):
    """Name each event, with its player if it has one, as in "Asked0 Denied1"."""
    return " ".join(f"{type(e).__name__}{getattr(e, 'player', '')}" for e in events)


def random_game(state, seed):
    """Yield a state and each that follows it in uniformly random play."""
    rng = random.Random(seed)
    yield state
    while not state.is_over:
        state = state.apply(rng.choice(state.legal_actions()))
        yield state


def every_step():
    """Return a game that one intervention has ended, with one step of each kind."""
    state = deal("A2", "A2", pond="AA22", allow_referee=True)
    steps = [
        referee.MoveCards(0, 1, cards("AC")),
        referee.ReturnCards(0, cards("2C")),
        referee.DrawCards(0),
        referee.ShufflePond(7654321),
        referee.GiveTurn(1),
        referee.AddPoints(0, 2),
        referee.EndGame(),
    ]
    return state.apply(referee.Intervention(*steps, note="All seven"))


def random_intervention(state, rng):
    """Return a legal intervention, which most often moves cards."""

    def step():
        seat, other = rng.sample(range(state.num_players), 2)
        # A card that the seat lacks may have come to it in an earlier step.
        pool = [*state.hands[seat], *rng.sample(state.rules.deck, rng.randrange(2))]
        some = rng.sample(pool, min(len(pool), rng.randint(1, 3)))
        if rng.random() < 0.03:
            return referee.EndGame()
        return rng.choice(
            [
                referee.MoveCards(seat, other, some),
                referee.DrawCards(seat, rng.randint(1, 4)),
                referee.ReturnCards(seat, some),
            ]
            * 3
            + [
                referee.ShufflePond(rng.randint(-99, 99)),
                referee.GiveTurn(seat),
                referee.AddPoints(seat, rng.randint(-2, 2)),
            ]
        )

    while True:
        tried = referee.Intervention(*(step() for _ in range(rng.randint(1, 3))))
        with contextlib.suppress(IllegalActionError):
            state.apply(tried)
            return tried


def endless_game(asks, stall_limit=None):
    """Three players ask the wrong neighbour again and again."""
    state = deal("AA22", "2233", "33AA", stall_limit=stall_limit)
    misses = [ask("1A"), ask("22"), ask("03")]
    for _ in range(asks):
        state = state.apply(misses[state.current_player])
    return state


def habits(bot, state, tries=60):
    """Count what a bot does in one position."""
    bot = by_name(bot) if isinstance(bot, str) else bot
    view = state.view(state.current_player)
    return Counter(bot(view, random.Random(seed)) for seed in range(tries))


def holds(new, old):
    """Whether a JSON value has all that an older one has.

    Objects may have gained keys, and a huge number may have become text.
    """
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    if isinstance(old, int) and abs(old) >= 2**53:
        return new == str(old)
    return new == old
