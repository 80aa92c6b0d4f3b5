"""Actions and views as numbers.

Seats are counted clockwise from the player's own, so one policy can play from any seat.
Only `critic_parts` is given the hidden cards, so nothing else can leak one. The manual
has a table of the parts. Changing them needs a new version of every environment.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from gofish._base.checks import as_int
from gofish._base.errors import quote
from gofish._game.state import GameState
from gofish._game.views import PlayerView, table_of
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.deck import Bits
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.interventions import Intervention
from gofish._model.rules import AskFor, RuleSet, deck_of, points
from gofish._tracking.tracker import tracker_of

Part: TypeAlias = tuple[str, list[int], int]
"""A name, some numbers, and the most that they can be."""

# Penalties have no limit, and stalls may have none, but an observation must.
_PENALTIES_COUNTED = 10
_STALLS_COUNTED = 100


class Numbering:
    """Numbers the asks by target, rank and suit, and then the replies."""

    def __init__(self, num_players: int, rules: RuleSet) -> None:
        suits = rules.suits if rules.ask_for is AskFor.CARD else [None]
        asks: list[list[Action]] = [
            [Ask(target, rank, suit=suit) for rank in rules.ranks for suit in suits]
            for target in range(num_players)
        ]
        self._actions = [
            [ask for target in clockwise(seat, num_players)[1:] for ask in asks[target]]
            + (list(Reply) if rules.allow_lying else [])
            for seat in range(num_players)
        ]
        self._numbers = [
            {action: number for number, action in enumerate(actions)}
            for actions in self._actions
        ]
        self.size = len(self._actions[0])

    def legal(self, game: GameState) -> list[int]:
        """Return the numbers of the legal actions, lowest first."""
        numbers = self._numbers[game.current_player]
        return sorted([numbers[action] for action in game.legal_actions()])

    def encode(self, game: GameState, action: Action) -> int:
        """Return the number of an action, if the current player may play it."""
        if isinstance(action, Resign | Intervention):
            raise IllegalActionError(
                IllegalReason.NOT_AN_ACTION,
                "resigning and intervening have no number: give an Ask or a Reply",
            )
        if action not in game.legal_actions() or not isinstance(action, Ask | Reply):
            game.apply(action)  # The engine says best what is wrong with it.
        return self._numbers[game.current_player][action]

    def decode(self, seat: int, number: object) -> Action:
        """Return what a number means, legal or not, if a seat plays it."""
        index = as_int(number)
        if index is None or not 0 <= index < self.size:
            raise IllegalActionError(
                IllegalReason.NOT_AN_ACTION,
                f"an action must be a whole number from 0 to {self.size - 1}, not "
                f"{quote(number)}; encode_action gives the number of an Ask or a Reply",
            )
        return self._actions[seat][index]


def clockwise(seat: int, num_players: int) -> list[int]:
    """Return every seat, starting with this one."""
    return [*range(seat, num_players), *range(seat)]


def basic_parts(view: PlayerView, most_behind: int, most_stalls: int) -> Iterator[Part]:
    """Yield the parts that every version has."""
    rules, ask, tracker = view.rules, view.pending_ask, tracker_of(view)
    seats, ranks = clockwise(view.player, view.num_players), rules.ranks
    places = [(seat, rank) for seat in seats for rank in ranks]
    deck_size, most_held = len(rules.deck), rules.book_size - 1
    received, cleared = tracker.received, tracker.cleared
    held = [card.rank for card in view.hand]
    laid = [[book.rank for book in books] for books in view.books]
    most_books, top = rules.num_suits // rules.book_size, max(view.scores)

    yield "hand", [held.count(rank) for rank in ranks], most_held
    yield "shown", [tracker.known[seat][rank] for seat, rank in places], most_held
    yield "unseen", [received[s] - cleared[s][rank] for s, rank in places], deck_size
    yield "books", [laid[seat].count(rank) for seat, rank in places], most_books
    yield "hand_sizes", [view.hand_sizes[seat] for seat in seats], deck_size
    yield "behind", [min(top - view.scores[s], most_behind) for s in seats], most_behind
    yield "pond", [view.pond_size], deck_size
    stalls = min(table_of(view).fruitless_asks, most_stalls)
    yield "fruitless_asks", [stalls], most_stalls
    yield "turn", [seat == view.turn_player for seat in seats], 1
    yield "seat_asked", [ask is not None and seat == ask.target for seat in seats], 1
    yield "rank_asked", [ask is not None and rank is ask.rank for rank in ranks], 1
    yield "denied", [ask is not None and view.current_player == view.turn_player], 1


def parts(view: PlayerView) -> Iterator[Part]:
    """Yield the parts of an observation under any rules."""
    rules, ask, tracker = view.rules, view.pending_ask, tracker_of(view)
    seats, wanted = clockwise(view.player, view.num_players), askable(rules)
    books_of_a_rank = rules.num_suits // rules.book_size
    all_points = books_of_a_rank * sum([points(rules, rank) for rank in rules.ranks])
    most_behind = max(all_points, 1) + _PENALTIES_COUNTED * rules.lie_penalty
    most_stalls = rules.stall_limit or _STALLS_COUNTED

    def among(sets: Iterable[Bits]) -> list[int]:
        return [cards & bits != 0 for bits in sets for cards in wanted]

    yield from basic_parts(view, most_behind, most_stalls)
    yield "lacking", among(tracker.lacking[seat] for seat in seats), 1
    if rules.ask_for is AskFor.CARD:
        yield "cards", among([deck_of(rules).pack(view.hand)]), 1
        yield "cards_shown", among(tracker.face_up[seat] for seat in seats), 1
        yield "suit_asked", [ask is not None and s is ask.suit for s in rules.suits], 1
    if rules.ask_for is not AskFor.RANK:
        most_idle = idle_limit(most_stalls)
        yield "idle_asks", [min(table_of(view).idle_asks, most_idle)], most_idle
    if rules.allow_resigning:
        yield "resigned", [seat in view.resigned for seat in seats], 1


def critic_parts(game: GameState) -> Iterator[Part]:
    """Yield seat 0's observation, and then what each hand and the pond hold."""
    wanted = askable(game.rules)
    piles = map(deck_of(game.rules).pack, (*game.hands, game.pond))
    counts = [(pile & cards).bit_count() for pile in piles for cards in wanted]
    yield from parts(game.view(0))
    yield "piles", counts, wanted[0].bit_count()


def scaled(some_parts: Iterable[Part]) -> list[float]:
    """Return parts as one row of numbers from 0 to 1."""
    return [number / most for _, numbers, most in some_parts for number in numbers]


def idle_limit(stall_limit: int) -> int:
    """Return how many asks for single cards may pass with no draw and no book."""
    return 10 * stall_limit


def askable(rules: RuleSet) -> tuple[Bits, ...]:
    """Return the cards that answer each thing that can be asked for."""
    deck = deck_of(rules)
    return deck.singles if rules.ask_for is AskFor.CARD else tuple(deck.all_of.values())
