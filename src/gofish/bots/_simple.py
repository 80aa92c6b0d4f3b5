"""The bots that do no more than remember who asked for what."""

from collections.abc import Sequence
from random import Random
from typing import final

import attrs

from gofish._base.errors import SetupError, quote
from gofish._game.views import PlayerView
from gofish._model.actions import Action, Ask, Reply
from gofish._model.deck import Bits
from gofish._model.rules import AskFor
from gofish._tracking.tracker import tracker_of
from gofish.bots._basics import check_call


class Recall:
    """For each seat, the cards that an ask is remembered to win, and to miss."""

    def __init__(self, view: PlayerView) -> None:
        self.tracker = tracker = tracker_of(view)
        self.hits = [tracker.sure_hits(seat) for seat in range(view.num_players)]
        # What one player is seen to hold, the others lack.
        placed = sum(tracker.face_up) if view.rules.ask_for is AskFor.CARD else 0
        self.misses = [
            (lacking | placed) & ~hits
            for lacking, hits in zip(tracker.lacking, self.hits, strict=True)
        ]

    def forget(self, forgetfulness: float, rng: Random) -> None:
        """Lose what is known of a seat and a rank, with this chance for every ask."""
        tracker = self.tracker
        for seat, heard in enumerate(tracker.heard):
            for rank, cards in tracker.deck.all_of.items():
                if cards & (self.hits[seat] | self.misses[seat]) and (
                    rng.random() >= (1 - forgetfulness) ** (tracker.asks - heard[rank])
                ):
                    self.hits[seat] &= ~cards
                    self.misses[seat] &= ~cards

    def among(self, asks: Sequence[Ask], cards: Sequence[Bits]) -> list[Ask]:
        """Return the asks that are for some of their target's cards."""
        wanted = self.tracker.deck.wanted
        return [ask for ask in asks if cards[ask.target] & wanted(ask.rank, ask.suit)]

    def might_hit(self, asks: Sequence[Ask]) -> Sequence[Ask]:
        """Return the asks not remembered to miss, or all of them if that is none."""
        return self.among(asks, [~cards for cards in self.misses]) or asks

    def act(self, view: PlayerView, rng: Random) -> Action:
        """Ask for a sure hit, or else avoid a sure miss; reply honestly."""
        if view.pending_ask is None:
            asks = view.legal_asks()
            return rng.choice(self.among(asks, self.hits) or self.might_hit(asks))
        if view.player == view.turn_player and self.among(
            [view.pending_ask], self.hits
        ):
            return Reply.CHALLENGE
        return _meek_reply(view)


def _meek_reply(view: PlayerView) -> Action:
    """Give if possible and believe any denial, which is always the first choice."""
    return view.legal_actions()[0]


def random(view: PlayerView, rng: Random, /) -> Action:
    """Take any legal action."""
    check_call(view, rng)
    return rng.choice(view.legal_actions())


def memory(view: PlayerView, rng: Random, /) -> Action:
    """Remember every ask perfectly, and deduce nothing."""
    check_call(view, rng)
    return Recall(view).act(view, rng)


def gentle(view: PlayerView, rng: Random, /) -> Action:
    """Overlook sure hits and ask for single cards, but never repeat a failed ask."""
    check_call(view, rng)
    if view.pending_ask is not None:
        return _meek_reply(view)
    recall = Recall(view)
    held = [card.rank for card in view.hand]
    asks = recall.might_hit(view.legal_asks())
    guesses = recall.among(asks, [~cards for cards in recall.hits]) or asks
    return min(guesses, key=lambda ask: (held.count(ask.rank), rng.random()))


@final
@attrs.frozen
class Casual:
    """A bot that plays as ``"memory"`` does, but forgets as people do.

    >>> absent_minded = Casual(forgetfulness=0.4)

    :raises SetupError: unless ``forgetfulness`` is a number from 0 to 1.
    """

    forgetfulness: float = 0.1
    """The chance of losing a fact with each later ask. 0 is perfect memory."""

    def __attrs_post_init__(self) -> None:
        value = self.forgetfulness
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not 0 <= value <= 1
        ):
            raise SetupError(
                f"forgetfulness must be a number from 0 to 1, not {quote(value)}"
            )

    def __call__(self, view: PlayerView, rng: Random, /) -> Action:
        """Return this bot's action."""
        check_call(view, rng)
        recall = Recall(view)
        recall.forget(self.forgetfulness, rng)
        return recall.act(view, rng)
