"""The strongest bot: it counts cards, and keeps its own secret while it can."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import mul
from random import Random

from gofish._deduction.knowledge import Knowledge, may_hit, must_hit
from gofish._game.players import check_call, check_view
from gofish._game.views import PlayerView, table_of
from gofish._model.actions import Action, Ask, Reply
from gofish._model.rules import AskFor
from gofish._tracking.hunches import Hunches, hunches_of
from gofish.bots._merits import Merits, merits_of, weights_for
from gofish.bots._simple import conceded

_BLUFF_RATE = 1 / 3
_CONCEDED = -500.0
"""The value of an ask that would only prolong a tug of war."""
_HOPELESS = -1000.0
"""The value of an ask that, with no pond, the notes say will miss and win nothing."""
_IMPOSSIBLE = -2000.0
"""The same, where logic says so: the notes may have been lied to."""


def expert(view: PlayerView, rng: Random, /) -> Action:
    """Make the ask with the best merits; bluff now and then; catch lies."""
    check_call(view, rng)
    if view.pending_ask is None:
        return rng.choice(best_asks(view, values_of(view, merits_of(view))))
    replies = _replies(view, view.pending_ask)
    return rng.choices(list(replies), list(replies.values()))[0]


def rate(view: PlayerView) -> dict[Action, float]:
    """Return the expert's value for each legal action. Higher is better.

    Values compare the actions of one position; they are not points or chances, and
    their scale may change between releases. The expert makes an ask of the top value.
    The value of a reply is how often the expert makes it.

    >>> state = GameState.from_hands(
    ...     ["AC AD AH 2C", "AS 2D"], "2H 2S", rules=RuleSet(num_ranks=2)
    ... )
    >>> values = rate(state.view(0))
    >>> max(values, key=lambda action: values[action])
    Ask(target=1, rank=<Rank.ACE: 1>)

    :param view: the view of the player who must act.
    :raises IllegalActionError: if it is not this player's move.
    """
    check_view(view)
    if view.pending_ask is not None:
        return dict(_replies(view, view.pending_ask).items())
    values, may_help = values_of(view, merits_of(view)), _may_help(view)
    return {ask: values[ask] if may_help(ask) else _IMPOSSIBLE for ask in values}


def values_of(
    view: PlayerView, options: dict[Ask, Merits], weights: Sequence[float] = ()
) -> dict[Ask, float]:
    """Weigh the merits of each ask, by default as the expert does."""
    weights = weights or weights_for(view.rules, view.num_players)
    values = {
        ask: round(sum(map(mul, weights, merits)), 6) for ask, merits in options.items()
    }
    values |= dict.fromkeys(conceded(view), _CONCEDED)
    if not view.pond_size:
        values |= {ask: _HOPELESS for ask in options if options[ask].sure_miss}
    return values


def best_asks(
    view: PlayerView, values: dict[Ask, float], *, exact: bool = False
) -> list[Ask]:
    """Return the asks that tie for best, ruling out no more of them than it must."""
    may_help = _may_help(view, exact=exact)
    ties = (
        [ask for ask, value in values.items() if value == top and may_help(ask)]
        for top in sorted(set(values.values()), reverse=True)
    )
    return next(filter(None, ties))  # With no pond, someone has the rest of any book.


def _may_help(view: PlayerView, *, exact: bool = False) -> Callable[[Ask], bool]:
    """Return a test that an ask can win a card or a draw.

    With no pond a miss only stalls the game, so it is worth ruling them out exactly.
    Where asks name cards that is slow, and a miss is news, so it waits for a long run,
    unless told to be exact.
    """
    patience = 10 * view.num_players if view.rules.ask_for is AskFor.CARD else 0
    if view.pond_size or (not exact and table_of(view).fruitless_asks < patience):
        return lambda ask: True
    notes, knowledge = hunches_of(view), cache(lambda: Knowledge(view))
    return lambda ask: _is_in_sight(notes, ask) or may_hit(knowledge(), ask)


def _is_in_sight(notes: Hunches, ask: Ask) -> bool:
    """Return whether the whole table knows that an ask will hit."""
    return bool(notes.sure_hits()[ask.target] & notes.deck.wanted[ask.suit][ask.rank])


def _replies(view: PlayerView, ask: Ask) -> dict[Reply, float]:
    """Return how often to make each legal reply."""
    if view.player == view.turn_player:
        doubts = challenge_is_free(view) or must_hit(Knowledge(view), ask)
        return {Reply.FISH: float(not doubts), Reply.CHALLENGE: float(doubts)}
    if Reply.GIVE not in view.legal_actions():
        return {Reply.DENY: 1.0}
    # Lie only if the table cannot prove it, and a draw will soon cover the tracks.
    can_bluff = view.pond_size and not _is_in_sight(hunches_of(view), ask)
    bluffs = _BLUFF_RATE if can_bluff else 0.0
    return {Reply.GIVE: 1 - bluffs, Reply.DENY: bluffs}


def challenge_is_free(view: PlayerView) -> bool:
    """Return whether a wrong challenge would cost neither points nor a lucky draw."""
    rules = view.rules
    return not rules.lie_penalty and not (view.pond_size and rules.lucky_draw_continues)
