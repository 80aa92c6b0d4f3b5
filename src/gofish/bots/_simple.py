"""The bots that do no more than remember who asked for what."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import final

import attrs

from gofish._base.errors import SetupError, quote
from gofish._game.views import PlayerView
from gofish._model.actions import Action, Ask, Reply
from gofish._model.cards import Rank
from gofish.bots._basics import check_call
from gofish.events import Asked, BookLaid, Denied, Drew, Event, HandedOver


class Recall:
    """For each seat and rank, when it was last seen to have it, or to lack it."""

    def __init__(self, num_players: int, events: Iterable[Event]) -> None:
        self.now = 0
        """The time, counted in asks."""
        self.has: list[dict[Rank, int]] = [{} for _ in range(num_players)]
        self.lacks: list[dict[Rank, int]] = [{} for _ in range(num_players)]
        self.read(events)

    def read(self, events: Iterable[Event]) -> None:
        """Take in what happened next."""
        for event in events:
            match event:
                case Asked():
                    self.now += 1
                    self.has[event.player][event.rank] = self.now
                case Denied():
                    self.lacks[event.player][event.rank] = self.now
                case Drew():
                    self.lacks[event.player].clear()
                case HandedOver():
                    self.has[event.player].pop(event.rank, None)
                    self.lacks[event.player][event.rank] = self.now
                case BookLaid():
                    self.has[event.player].pop(event.book.rank, None)

    def forget(self, forgetfulness: float, rng: Random) -> None:
        """Lose each fact with this chance for every ask since it was learnt."""
        for facts in (*self.has, *self.lacks):
            for rank, learnt in list(facts.items()):
                if rng.random() >= (1 - forgetfulness) ** (self.now - learnt):
                    del facts[rank]

    def will_hit(self, ask: Ask) -> bool:
        """Return whether the target is remembered to have the rank."""
        return ask.rank in self.has[ask.target]

    def might_hit(self, asks: Sequence[Ask]) -> Sequence[Ask]:
        """Return the asks not remembered to miss, or all of them if that is none."""
        return [ask for ask in asks if ask.rank not in self.lacks[ask.target]] or asks

    def act(self, view: PlayerView, rng: Random) -> Action:
        """Ask for a sure hit, or else avoid a sure miss; reply honestly."""
        if view.pending_ask is None:
            asks = view.legal_asks()
            return rng.choice(
                [ask for ask in asks if self.will_hit(ask)] or self.might_hit(asks)
            )
        if view.player == view.turn_player and self.will_hit(view.pending_ask):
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
    return Recall(view.num_players, view.events).act(view, rng)


def gentle(view: PlayerView, rng: Random, /) -> Action:
    """Overlook sure hits and ask for single cards, but never repeat a failed ask."""
    check_call(view, rng)
    if view.pending_ask is not None:
        return _meek_reply(view)
    recall = Recall(view.num_players, view.events)
    held = [card.rank for card in view.hand]
    return min(
        recall.might_hit(view.legal_asks()),
        key=lambda ask: (recall.will_hit(ask), held.count(ask.rank), rng.random()),
    )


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
        recall = Recall(view.num_players, view.events)
        recall.forget(self.forgetfulness, rng)
        return recall.act(view, rng)
