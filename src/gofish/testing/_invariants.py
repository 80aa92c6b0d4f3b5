"""What must hold of every state. The table at the end lists the claims."""

from collections import Counter
from collections.abc import Callable, Sequence

from gofish._game.state import GameState, check_state
from gofish._model.cards import Book, Card
from gofish._model.events import BookLaid, Challenged, GameEnded, PointsAdded
from gofish._model.interventions import EndGame, Intervention
from gofish._model.outcome import EndReason
from gofish._model.rules import RuleSet, partner, points


def check_invariants(state: GameState) -> None:
    """Check what must hold of every state, under any rules.

    :raises AssertionError: naming each invariant that is broken, but no card.
    :raises SetupError: if given anything else, such as a view.
    """
    check_state(state)
    broken = [claim for claim, holds in _INVARIANTS.items() if not holds(state)]
    if broken:
        raise AssertionError(f"it should hold that {'; and that '.join(broken)}")


def _books(state: GameState) -> list[Book]:
    return [book for laid in state.books for book in laid]


def _cards_are_kept(state: GameState) -> bool:
    piles = [*state.hands, state.pond, *(book.cards for book in _books(state))]
    return sorted(card for pile in piles for card in pile) == list(state.rules.deck)


def _sizes_are_true(state: GameState) -> bool:
    hand_sizes = tuple(map(len, state.hands))
    return state.hand_sizes == hand_sizes and state.pond_size == len(state.pond)


def _books_are_whole(state: GameState) -> bool:
    rules = state.rules
    for book in _books(state):
        mates = [partner(rules, book.rank)] * (rules.book_size - 1)
        if [card.rank for card in book.cards] != [book.rank, *mates]:
            return False
    return True


def _books_are_laid(state: GameState) -> bool:
    return not any(_has_a_book(hand, state.rules) for hand in state.hands)


def _has_a_book(hand: Sequence[Card], rules: RuleSet) -> bool:
    counts = Counter(card.rank for card in hand)
    for rank, count in counts.items():
        other = partner(rules, rank)
        if other is rank and count >= rules.book_size:
            return True
        if other is not rank and other in counts:
            return True
    return False


def _scores_add_up(state: GameState) -> bool:
    rules = state.rules
    scores = [sum(points(rules, book.rank) for book in laid) for laid in state.books]
    if rules.first_out_wins:
        for seat in _gone_out(state):
            scores[seat] += 1
    for event in state.events:
        if isinstance(event, Challenged):
            scores[event.loser] -= event.penalty
        elif isinstance(event, PointsAdded):
            scores[event.player] += event.points
    return tuple(scores) == state.scores


def _gone_out(state: GameState) -> set[int]:
    for last_move in state.actions[-1:]:
        if isinstance(last_move, Intervention) and EndGame() in last_move.steps:
            return set()
    layers = {e.player for e in state.last_events if isinstance(e, BookLaid)}
    return {seat for seat in layers - {*state.resigned} if not state.hand_sizes[seat]}


def _is_not_stuck(state: GameState) -> bool:
    return bool(state.legal_actions()) != state.is_over


def _replies_need_lying(state: GameState) -> bool:
    return state.pending_ask is None or state.rules.allow_lying


def _the_resigned_are_out(state: GameState) -> bool:
    seats = state.winners if state.is_over else [state.current_player]
    return set(state.resigned).isdisjoint(seats)


def _all_books_is_the_reason(state: GameState) -> bool:
    all_in_books = not any(state.hands) and not state.pond
    reason = None if state.outcome is None else state.outcome.reason
    return all_in_books == (reason is EndReason.ALL_BOOKS)


def _the_outcome_is_told(state: GameState) -> bool:
    outcome = state.outcome
    if outcome is None:
        return True
    is_last_event = state.events[-1] == GameEnded(outcome=outcome)
    return is_last_event and outcome.scores == state.scores


_INVARIANTS: dict[str, Callable[[GameState], bool]] = {
    "every card is in exactly one place": _cards_are_kept,
    "hand_sizes and pond_size count the cards": _sizes_are_true,
    "every book is book_size cards that belong together": _books_are_whole,
    "no hand keeps a complete book": _books_are_laid,
    "scores are books less penalties": _scores_add_up,
    "a game has a legal action until it is over": _is_not_stuck,
    "an ask awaits a reply only where lying is allowed": _replies_need_lying,
    "those who have resigned neither act nor win": _the_resigned_are_out,
    "the game ends with ALL_BOOKS just when every card is in a book": (
        _all_books_is_the_reason
    ),
    "a finished game ends with its outcome, and the final scores": _the_outcome_is_told,
}
