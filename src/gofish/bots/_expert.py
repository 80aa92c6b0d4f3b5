"""The strongest bot: it counts cards, and keeps its own secret while it can."""

from collections.abc import Sequence
from functools import cached_property
from operator import mul
from random import Random

from gofish._deduction.knowledge import Knowledge, may_hit, must_hit
from gofish._game.players import check_call, check_view
from gofish._game.views import PlayerView, table_of
from gofish._model.actions import Action, Ask, Reply
from gofish._model.rules import FOR_CARD
from gofish._tracking.hunches import hunches_of
from gofish.bots._merits import Merits, merits_of
from gofish.bots._recall import conceded
from gofish.bots._weights import weights_for

_BLUFF_RATE = 1 / 3
_ROUNDS_BEFORE_DEDUCING = 10

_CONCEDED = -500.0
"""The value of an ask that would only prolong a tug of war."""
_HOPELESS = -1000.0
"""The value of an ask that, with no pond, the notes say will miss and win nothing."""
_IMPOSSIBLE = -2000.0
"""The same, where logic says so: the notes may have been lied to."""


def expert(view: PlayerView, rng: Random, /) -> Action:
    """Make the ask with the best merits. Bluff now and then, and catch lies."""
    check_call(view, rng)
    if view.pending_ask is None:
        return rng.choice(best_asks(view, values_of(view)))
    chances = _replies(view, view.pending_ask)
    (reply,) = rng.choices(list(chances), weights=list(chances.values()))
    return reply


def rate(view: PlayerView) -> dict[Action, float]:
    """Return the expert's value for each legal action. Higher is better.

    Values compare the actions of one position. They are not points or chances, and
    their scale may change between releases. The expert makes an ask of the top value.
    The value of a reply is how often the expert makes it.

    >>> from gofish import GameState, RuleSet
    >>> from gofish.bots import rate
    >>> state = GameState.from_hands(
    ...     ["AC AD AH 2C", "AS 2D"], "2H 2S", rules=RuleSet(num_ranks=2)
    ... )
    >>> values = rate(state.view(0))
    >>> max(values, key=lambda action: values[action])
    Ask(target=1, rank=<Rank.ACE: 1>, suit=None)

    :param view: the view of the player who must act.
    :raises IllegalActionError: if it is not this player's move.
    """
    check_view(view)
    if view.pending_ask is not None:
        return dict(_replies(view, view.pending_ask).items())
    logic = _Logic(view)
    return {
        ask: _IMPOSSIBLE if logic.rules_out(ask) else value
        for ask, value in values_of(view).items()
    }


def values_of(view: PlayerView) -> dict[Ask, float]:
    """Return the value of each legal ask, by the expert's own weights."""
    return weigh(view, merits_of(view), weights_for(view.rules, view.num_players))


def weigh(
    view: PlayerView, options: dict[Ask, Merits], weights: Sequence[float]
) -> dict[Ask, float]:
    """Return the value of each ask, given its merits and a weight for each merit."""
    values = {}
    for ask, merits in options.items():
        total = sum(map(mul, weights, merits))
        values[ask] = round(total, 6)  # So that asks which are as good tie exactly.
    for ask in conceded(view):
        values[ask] = _CONCEDED
    if not view.pond_size:
        for ask, merits in options.items():
            if merits.sure_miss:
                values[ask] = _HOPELESS
    return values


def best_asks(view: PlayerView, values: dict[Ask, float]) -> list[Ask]:
    """Return the asks that tie for best, among those that logic does not rule out.

    Logic is slow, so it is tried on the best asks first. It never rules out all of
    them: with no pond, someone has the rest of any book.
    """
    logic = _Logic(view)
    worst_first = sorted(set(values.values()))
    best: list[Ask] = []
    while not best:
        top = worst_first.pop()
        tied = [ask for ask, value in values.items() if value == top]
        best = [ask for ask in tied if not logic.rules_out(ask)]
    return best


class _Logic:
    """Rules out asks that can win neither a card nor a draw, and so only stall a game.

    Where asks name cards, that is slow and a miss is news. So there it waits for a long
    run of misses.
    """

    def __init__(self, view: PlayerView) -> None:
        self._view = view
        self._is_needed = not view.pond_size
        if self._is_needed and view.rules.ask_for is FOR_CARD:
            long_run = _ROUNDS_BEFORE_DEDUCING * view.num_players
            self._is_needed = table_of(view).fruitless_asks >= long_run

    def rules_out(self, ask: Ask) -> bool:
        if not self._is_needed or _is_in_sight(self._view, ask):
            return False
        return not may_hit(self._knowledge, ask)

    @cached_property
    def _knowledge(self) -> Knowledge:
        return Knowledge(self._view)


def _is_in_sight(view: PlayerView, ask: Ask) -> bool:
    """Return whether the whole table knows that an ask will hit."""
    notes = hunches_of(view)
    wanted = notes.deck.wanted[ask.suit][ask.rank]
    return bool(notes.sure_hits()[ask.target] & wanted)


def _replies(view: PlayerView, ask: Ask) -> dict[Reply, float]:
    """Return how often to make each legal reply."""
    if view.player == view.turn_player:
        if challenge_is_free(view) or must_hit(Knowledge(view), ask):
            return {Reply.FISH: 0.0, Reply.CHALLENGE: 1.0}
        return {Reply.FISH: 1.0, Reply.CHALLENGE: 0.0}
    if Reply.GIVE not in view.legal_actions():
        return {Reply.DENY: 1.0}
    # Lie only if the table cannot prove it, and a draw will soon cover the tracks.
    if view.pond_size and not _is_in_sight(view, ask):
        return {Reply.GIVE: 1 - _BLUFF_RATE, Reply.DENY: _BLUFF_RATE}
    return {Reply.GIVE: 1.0, Reply.DENY: 0.0}


def challenge_is_free(view: PlayerView) -> bool:
    """Return whether a wrong challenge would cost neither points nor a lucky draw."""
    draw_may_be_lucky = view.pond_size > 0 and view.rules.lucky_draw_continues
    return view.rules.lie_penalty == 0 and not draw_may_be_lucky
