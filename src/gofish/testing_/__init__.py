"""Property-based testing for programs built on the library.

It needs the ``hypothesis`` extra.

>>> from hypothesis import given
>>> @given(game_states())
... def test_nobody_wins_early(state):
...     check_invariants(state)
...     assert state.is_over or not state.winners
>>> test_nobody_wins_early()
"""

from collections import Counter
from collections.abc import Iterator

from gofish._base.errors import SetupError, quote
from gofish._base.extras import needs_extra
from gofish._base.numbers import check_int
from gofish._base.randomness import random_stream
from gofish._game.state import GameState, new_game
from gofish._model.cards import Rank, Suit
from gofish._model.outcome import EndReason
from gofish._model.rules import DEFAULT_RULES, EmptyHand, GameEnd, RuleSet, TurnPasses
from gofish._model.seating import MAX_PLAYERS, MAX_STANDARD_PLAYERS, hand_size
from gofish.events import Challenged, GameEnded

with needs_extra("hypothesis", __name__):
    from hypothesis import strategies as st

__all__ = ["check_invariants", "game_states", "rule_sets"]

_MAX_ACTIONS = 2000


def rule_sets(*, num_players: int = 2) -> st.SearchStrategy[RuleSet]:
    """Return a strategy for any rules that can be dealt to this many players.

    It shrinks towards a short deck, small hands and the default of every other rule.
    """
    return _rule_sets(check_int("num_players", num_players, 2, MAX_PLAYERS))


@st.composite
def _rule_sets(draw: st.DrawFn, num_players: int) -> RuleSet:
    fewest_ranks = -(-num_players // len(Suit))
    num_ranks = draw(st.integers(fewest_ranks, len(Rank)))
    largest_hand = num_ranks * len(Suit) // num_players
    hand_sizes: st.SearchStrategy[int | None] = st.integers(1, largest_hand)
    usual_hand = hand_size(DEFAULT_RULES, num_players)
    if num_players <= MAX_STANDARD_PLAYERS and usual_hand <= largest_hand:
        hand_sizes |= st.none()
    book_size, min_to_ask = draw(st.sampled_from([(4, 1), (2, 1), (4, 2)]))
    allow_lying = draw(st.booleans())
    return RuleSet(
        book_size=book_size,
        min_to_ask=min_to_ask,
        hand_size=draw(hand_sizes),
        num_ranks=num_ranks,
        turn_passes=draw(st.sampled_from(TurnPasses)),
        lucky_draw_continues=not draw(st.booleans()),
        empty_hand=draw(st.sampled_from(EmptyHand)),
        # Early endings cut games short, so they get only half of the draws.
        game_end=draw(st.just(GameEnd.ALL_BOOKS) | st.sampled_from(GameEnd)),
        allow_lying=allow_lying,
        lie_penalty=draw(st.integers(0, 3)) if allow_lying else 0,
        stall_limit=draw(
            st.just(DEFAULT_RULES.stall_limit) | st.integers(1, 10) | st.none()
        ),
    )


def game_states(
    *, rules: RuleSet | None = None, num_players: int | None = None
) -> st.SearchStrategy[GameState]:
    """Return a strategy for states that real play reaches, from the deal to the end.

    It shrinks towards two players, a short deck and few actions.

    :param rules: the rules to play by; by default, any.
    :param num_players: the size of the table; by default, any that the rules can seat.
    :raises SetupError: if no game fits the arguments.
    """
    if num_players is not None:
        tables = st.just(check_int("num_players", num_players, 2, MAX_PLAYERS))
    else:
        tables = st.sampled_from(
            [n for n in range(2, MAX_PLAYERS + 1) if _seats(rules, n)] or [2]
        )
    if rules is not None:
        new_game(num_players or 2, rules)  # Fail here, not in the middle of a test.
    return _game_states(tables, rules)


def _seats(rules: RuleSet | None, num_players: int) -> bool:
    try:
        return rules is None or new_game(num_players, rules, seed=0) is not None
    except SetupError:
        return False


@st.composite
def _game_states(
    draw: st.DrawFn, tables: st.SearchStrategy[int], rules: RuleSet | None
) -> GameState:
    num_players = draw(tables)
    rules = rules or draw(_rule_sets(num_players))
    seed = draw(st.integers(0, 2**32))
    dealer = draw(st.none() | st.integers(0, num_players - 1))
    # One seed for all the moves keeps long games within Hypothesis's data budget.
    rng = random_stream("moves", seed)
    states = [new_game(num_players, rules, seed=seed, dealer=dealer)]
    while (actions := states[-1].legal_actions()) and len(states) <= _MAX_ACTIONS:
        states.append(states[-1].apply(rng.choice(actions)))
    moment = draw(st.integers(0, len(states) - 1))
    return states[-1 if draw(st.sampled_from([False, False, False, True])) else moment]


def check_invariants(state: GameState) -> None:
    """Check what must hold of every state, under any rules.

    :raises AssertionError: naming each invariant that is broken, but no card.
    :raises SetupError: if given anything else, such as a view.
    """
    if not isinstance(state, GameState):
        raise SetupError(f"state must be a GameState, not {quote(state)}")
    broken = [claim for claim, holds in _invariants(state) if not holds]
    if broken:
        raise AssertionError(f"it should hold that {'; and that '.join(broken)}")


def _invariants(state: GameState) -> Iterator[tuple[str, bool]]:
    rules, hands, events, outcome = (
        state.rules,
        state.hands,
        state.events,
        state.outcome,
    )
    books = [book for laid in state.books for book in laid]
    piles = [*hands, state.pond, *(book.cards for book in books)]
    cards = sorted(card for pile in piles for card in pile)
    yield "every card is in exactly one place", cards == list(rules.deck)
    yield (
        "hand_sizes and pond_size count the cards",
        (*state.hand_sizes, state.pond_size) == (*map(len, hands), len(state.pond)),
    )
    yield (
        "every book is book_size cards of one rank",
        all(
            [card.rank for card in book.cards] == [book.rank] * rules.book_size
            for book in books
        ),
    )
    counts = Counter(
        (seat, card.rank) for seat, hand in enumerate(hands) for card in hand
    )
    yield (
        "no hand keeps a complete book",
        all(count < rules.book_size for count in counts.values()),
    )

    scores = [len(laid) for laid in state.books]
    for event in events:
        if isinstance(event, Challenged):
            scores[event.loser] -= event.penalty
    yield "scores are books less penalties", tuple(scores) == state.scores

    yield (
        "a game has a legal action until it is over",
        bool(state.legal_actions()) != state.is_over,
    )
    yield (
        "an ask awaits a reply only where lying is allowed",
        state.pending_ask is None or rules.allow_lying,
    )
    yield (
        "the game ends with ALL_BOOKS exactly when every card is in a book",
        (not any(hands) and not state.pond)
        == (outcome is not None and outcome.reason is EndReason.ALL_BOOKS),
    )
    yield (
        "a finished game ends with its outcome, which has the final scores",
        outcome is None
        or (
            outcome.scores == state.scores and events[-1] == GameEnded(outcome=outcome)
        ),
    )
