"""The strongest bot: it counts cards, and keeps its own secret while it can."""

from collections.abc import Sequence
from operator import mul
from random import Random

from gofish._game.views import PlayerView
from gofish._model.actions import Action, Ask, Reply
from gofish._model.rules import RuleSet
from gofish._tracking.tracker import tracker_of
from gofish.bots._basics import check_call
from gofish.bots._merits import Merits, merits_of
from gofish.bots._weights import TABLES, WEIGHTS
from gofish.knowledge import Knowledge

_BLUFF_RATE = 1 / 3


def expert(view: PlayerView, rng: Random, /) -> Action:
    """Make the ask with the best merits; bluff now and then; catch lies."""
    check_call(view, rng)
    ask = view.pending_ask
    if ask is None:
        return rng.choice(list(best_asks(view)))
    if view.player == view.turn_player:
        doubts = challenge_is_free(view) or is_lie(view, ask)
        return Reply.CHALLENGE if doubts else Reply.FISH
    if Reply.GIVE not in view.legal_actions():
        return Reply.DENY
    bluffs = _can_bluff(view, ask) and rng.random() < _BLUFF_RATE
    return Reply.DENY if bluffs else Reply.GIVE


def best_asks(view: PlayerView) -> dict[Ask, Merits]:
    """Return the asks that tie for best."""
    notes = tracker_of(view)
    options, weights = merits_of(view, notes), _weights(view.rules, view.num_players)
    best = _top(options, weights)
    if view.pond_size or all(notes.known[ask.target][ask.rank] for ask in best):
        return best
    # With no pond a miss only stalls the game, so it is worth ruling them out exactly.
    at_most = Knowledge(view).at_most
    possible = {ask: options[ask] for ask in options if at_most(ask.target, ask.rank)}
    hopeful = {ask: options[ask] for ask in possible if not options[ask].sure_miss}
    # If none is hopeful then someone has lied, and the notes cannot say who.
    return _top(hopeful, weights) if hopeful else possible


def _top(options: dict[Ask, Merits], weights: Sequence[float]) -> dict[Ask, Merits]:
    scores = {ask: sum(map(mul, weights, merits)) for ask, merits in options.items()}
    best = max(scores.values())
    return {ask: options[ask] for ask, score in scores.items() if score > best - 1e-9}


def _weights(rules: RuleSet, num_players: int) -> Sequence[float]:
    """Return the weights tuned for this variant at the nearest table size."""
    variants = {(2, 1): "pairs", (4, 2): "australian", (4, 1): "classic"}
    variant = variants.get((rules.book_size, rules.min_to_ask), "classic")
    distances = [(name != variant, abs(size - num_players)) for name, size in TABLES]
    column = distances.index(min(distances))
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
    known = tracker_of(view).known
    return view.pond_size > 0 and not known[view.player][ask.rank]
