"""What must hold of every state."""

from collections import Counter
from collections.abc import Iterator

from gofish._game.state import GameState, check_state
from gofish._model.events import BookLaid, Challenged, GameEnded, PointsAdded
from gofish._model.interventions import EndGame
from gofish._model.outcome import EndReason
from gofish._model.rules import points


def check_invariants(state: GameState) -> None:
    """Check what must hold of every state, under any rules.

    :raises AssertionError: naming each invariant that is broken, but no card.
    :raises SetupError: if given anything else, such as a view.
    """
    check_state(state)
    broken = [claim for claim, holds in _invariants(state) if not holds]
    if broken:
        raise AssertionError(f"it should hold that {'; and that '.join(broken)}")


def _invariants(state: GameState) -> Iterator[tuple[str, bool]]:
    rules, hands = state.rules, state.hands
    events, outcome = state.events, state.outcome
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

    scores = [sum(points(rules, book.rank) for book in laid) for laid in state.books]
    if rules.first_out_wins:
        for seat in _gone_out(state):
            scores[seat] += 1
    for event in events:
        if isinstance(event, Challenged):
            scores[event.loser] -= event.penalty
        elif isinstance(event, PointsAdded):
            scores[event.player] += event.points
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
        "those who have resigned neither act nor win",
        set(state.resigned).isdisjoint(state.winners or [state.current_player]),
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


def _gone_out(state: GameState) -> set[int]:
    if state.actions and EndGame() in getattr(state.actions[-1], "steps", ()):
        return set()
    layers = {e.player for e in state.last_events if isinstance(e, BookLaid)}
    return {seat for seat in layers - {*state.resigned} if not state.hand_sizes[seat]}
