"""The strongest bot: it counts cards, and keeps its own secret while it can."""

from collections.abc import Sequence
from operator import mul
from random import Random

from gofish._actions import Action, Ask, Reply
from gofish._rules import RuleSet
from gofish._views import PlayerView
from gofish.bots._basics import choices
from gofish.bots._merits import Merits, merits_of
from gofish.bots._notes import Notes
from gofish.bots._weights import TABLES, WEIGHTS
from gofish.knowledge import Knowledge

_BLUFF_RATE = 1 / 3


def expert(view: PlayerView, rng: Random, /) -> Action:
    """Make the ask with the best merits; bluff now and then; catch lies."""
    choices(view)
    if view.pending_ask is None:
        return rng.choice(list(best_asks(view)))
    if view.player == view.turn_player:
        return (
            Reply.CHALLENGE
            if is_lie(view, view.pending_ask) or challenge_is_free(view)
            else Reply.FISH
        )
    if Reply.GIVE not in view.legal_actions():
        return Reply.DENY
    return (
        Reply.DENY
        if _can_bluff(view, view.pending_ask) and rng.random() < _BLUFF_RATE
        else Reply.GIVE
    )


def best_asks(view: PlayerView) -> dict[Ask, Merits]:
    """Return the asks that tie for the best score."""
    options = sensible_asks(view, Notes(view.rules, view.num_players, view.events))
    weights = weights_for(view.rules, view.num_players)
    scores = {ask: sum(map(mul, weights, merits)) for ask, merits in options.items()}
    best = max(scores.values())
    return {ask: options[ask] for ask, score in scores.items() if score > best - 1e-9}


def sensible_asks(view: PlayerView, notes: Notes) -> dict[Ask, Merits]:
    """Return the asks worth weighing. With no pond, a sure miss only stalls."""
    options = merits_of(view, notes)
    if view.pond_size:
        return options
    return {
        ask: merits for ask, merits in options.items() if not merits.sure_miss
    } or options


def weights_for(rules: RuleSet, num_players: int) -> Sequence[float]:
    """Return the weights tuned for this variant at the nearest table size."""
    variant = (
        "pairs"
        if rules.book_size == 2
        else "australian"
        if rules.min_to_ask == 2
        else "classic"
    )
    nearest = min(
        TABLES, key=lambda table: (table[0] != variant, abs(table[1] - num_players))
    )
    column = TABLES.index(nearest)
    return [WEIGHTS[name][column] for name in Merits._fields]


def is_lie(view: PlayerView, denied: Ask) -> bool:
    """Return whether the player asked must hold the rank that they deny."""
    return Knowledge(view).at_least(denied.target, denied.rank) > 0


def challenge_is_free(view: PlayerView) -> bool:
    """Return whether a wrong challenge would cost neither points nor a lucky draw."""
    rules = view.rules
    return not rules.lie_penalty and not (view.pond_size and rules.lucky_draw_continues)


def _can_bluff(view: PlayerView, ask: Ask) -> bool:
    """Lie only if the table cannot prove it, and a draw will soon cover the tracks."""
    known = Notes(view.rules, view.num_players, view.events).known
    return view.pond_size > 0 and not known[view.player][ask.rank]
