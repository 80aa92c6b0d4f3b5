"""The bots that do no more than remember who asked for what."""

from numbers import Real
from random import Random
from typing import final

import attrs

from gofish._base.errors import SetupError, quote
from gofish._game.players import check_call
from gofish._game.views import PlayerView, hand_of, table_of
from gofish._model.actions import Action, Ask
from gofish._tracking.tracker import tracker_of
from gofish.bots._recall import Recall, asks_to_consider, meek_reply

_USUAL_FORGETFULNESS = 0.1
_FAR_BEHIND = 2
"""How many points `gentle` falls behind the leader before it tries."""
_USUAL_STALL_LIMIT = 100


def random(view: PlayerView, rng: Random, /) -> Action:
    """Take any legal action."""
    check_call(view, rng)
    return rng.choice(view.legal_actions())


def memory(view: PlayerView, rng: Random, /) -> Action:
    """Remember every ask perfectly, and deduce nothing."""
    check_call(view, rng)
    return Recall(view).best_action(rng)


@final
@attrs.frozen
class Casual:
    """A bot that plays as ``"memory"`` does, but forgets as people do.

    It stops forgetting while the game is stuck. That is after 20 asks in a row have
    moved no card, or after 100 asks for single cards with no draw and no book. A
    ``stall_limit`` below 100 lowers both numbers in proportion.

    >>> from gofish.bots import Casual
    >>> absent_minded = Casual(forgetfulness=0.4)

    :raises SetupError: unless ``forgetfulness`` is a number from 0 to 1.
    """

    forgetfulness: float = _USUAL_FORGETFULNESS
    """The chance of losing a fact with each later ask. 0 is perfect memory."""

    def __attrs_post_init__(self) -> None:
        check_share("forgetfulness", self.forgetfulness)

    def __call__(self, view: PlayerView, rng: Random, /) -> Action:
        """Return this bot's action."""
        check_call(view, rng)
        recall = Recall(view)
        if not _is_stuck(view):
            recall.forget(self.forgetfulness, rng)
        return recall.best_action(rng)


def gentle(view: PlayerView, rng: Random, /) -> Action:
    """Overlook sure hits, and guess badly, unless that would make the game drag.

    While the pond has cards, a miss draws one, so even the worst guess moves the game
    along. After that only hits do, so it guesses at random, and tries if it is behind.
    """
    check_call(view, rng)
    if view.pending_ask is not None:
        return meek_reply(view)
    recall = Recall(view)
    is_far_behind = max(view.scores) - view.scores[view.player] >= _FAR_BEHIND
    if _is_stuck(view) or (is_far_behind and not view.pond_size):
        return recall.best_action(rng)

    asks = asks_to_consider(view)
    sure_hits = recall.sure(asks)
    overlooked = set(sure_hits)
    guesses = [ask for ask in asks if ask not in overlooked]
    if view.pond_size:
        recall.forget_inferences()
        choices = recall.hopeful(guesses) or sure_hits or asks
        return min(choices, key=lambda ask: (_promise(view, ask), rng.random()))
    # With a perfect memory of misses, it would find every card by elimination.
    recall.forget(_USUAL_FORGETFULNESS, rng)
    return rng.choice(recall.hopeful(guesses) or guesses or asks)


def _promise(view: PlayerView, ask: Ask) -> tuple[int, int]:
    """Return how many cards could answer an ask, and how many the asker has for it."""
    tracker = tracker_of(view)
    target = ask.target
    received_since_denial = tracker.received[target] - tracker.cleared[target][ask.rank]
    could_answer = min(received_since_denial, view.hand_sizes[target])
    held = hand_of(view) & tracker.deck.all_partners[ask.rank]
    return could_answer, held.bit_count()


def _is_stuck(view: PlayerView) -> bool:
    """Whether so little has happened lately that careless bots must pay attention."""
    table = table_of(view)
    limit = min(table.rules.stall_limit or _USUAL_STALL_LIMIT, _USUAL_STALL_LIMIT)
    return table.fruitless_asks >= limit / 5 or table.idle_asks >= limit


def check_share(name: str, value: float) -> None:
    """Raise :class:`SetupError` unless a value is a number from 0 to 1."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and 0 <= value <= 1):
        raise SetupError(f"{name} must be a number from 0 to 1, not {quote(value)}")
