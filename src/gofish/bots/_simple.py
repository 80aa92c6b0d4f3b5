"""The bots that do no more than remember who asked for what."""

from collections.abc import Sequence
from random import Random
from typing import final

import attrs

from gofish._base.errors import SetupError, quote
from gofish._game.players import check_call
from gofish._game.views import PlayerView, hand_of, table_of
from gofish._model.actions import Action, Ask, Reply
from gofish._model.rules import FOR_CARD, AskFor
from gofish._tracking.tracker import tracker_of


class Recall:
    """For each seat, the cards that an ask is remembered to win, and to miss."""

    __slots__ = ("hits", "misses", "tracker")

    def __init__(self, view: PlayerView) -> None:
        self.tracker = tracker = tracker_of(view)
        self.hits, self.misses = tracker.sure_hits(), tracker.lacking
        if (
            tracker.rules.ask_for is FOR_CARD
        ):  # What one is seen to hold, the others lack.
            placed = sum(tracker.face_up)
            self.misses = [cards | placed for cards in self.misses]

    def forget(self, forgetfulness: float, rng: Random) -> None:
        """Lose what is known of a seat and a rank, with this chance for every ask."""
        tracker, self.hits, self.misses = self.tracker, [*self.hits], [*self.misses]
        for seat, heard in enumerate(tracker.heard):
            for rank, cards in tracker.deck.all_of.items():
                if cards & (self.hits[seat] | self.misses[seat]) and (
                    rng.random() >= (1 - forgetfulness) ** (tracker.asks - heard[rank])
                ):
                    self.hits[seat] &= ~cards
                    self.misses[seat] &= ~cards

    def sure(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the asks that are remembered to hit."""
        wanted, hits = self.tracker.deck.wanted, self.hits
        return [a for a in asks if hits[a.target] & wanted[a.suit][a.rank]]

    def hopeful(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the asks that are not remembered to miss."""
        wanted, misses = self.tracker.deck.wanted, self.misses
        return [a for a in asks if wanted[a.suit][a.rank] & ~misses[a.target]]

    def act(self, view: PlayerView, rng: Random) -> Action:
        """Ask for a sure hit, or else avoid a sure miss; reply honestly."""
        if view.pending_ask is None:
            asks = _asks(view)
            if view.rules.ask_for is FOR_CARD:
                asks = self._for_nearest_book(view, asks)
            return rng.choice(self.sure(asks) or self.hopeful(asks) or asks)
        if view.player == view.turn_player and self.sure([view.pending_ask]):
            return Reply.CHALLENGE
        return _meek_reply(view)

    def _for_nearest_book(self, view: PlayerView, asks: Sequence[Ask]) -> list[Ask]:
        """Return the asks for the rank of which most cards are held or in sight.

        A bot that took every card in sight would only lose them all again, and two
        such bots would pass whole hands back and forth.
        """
        mates, located = self.tracker.deck.all_of, hand_of(view) | sum(self.hits)
        nearest = max(
            {ask.rank for ask in self.sure(asks) + self.hopeful(asks) or asks},
            key=lambda rank: ((located & mates[rank]).bit_count(), rank),
        )
        return [ask for ask in asks if ask.rank is nearest]


def conceded(view: PlayerView) -> set[Ask]:
    """Return the asks to forgo, to end a tug of war.

    Where a hit wins one card and ends the turn, two players can take it from each other
    for ever. So after five rounds with no draw and no book, whoever has shown fewer
    cards of a rank leaves them to whoever has shown more.
    """
    table = table_of(view)
    if (
        table.rules.hit_continues
        or table.rules.ask_for is AskFor.RANK
        or table.idle_asks < 5 * view.num_players
    ):
        return set()
    known = tracker_of(view).known
    mine = known[view.player]
    return {a for a in view.legal_asks() if known[a.target][a.rank] > mine[a.rank]}


def _asks(view: PlayerView) -> Sequence[Ask]:
    """Return the legal asks, less any conceded if that leaves some."""
    asks = view.legal_asks()
    if forgone := conceded(view):
        return [ask for ask in asks if ask not in forgone] or asks
    return asks


def _is_dragging(view: PlayerView) -> bool:
    """Whether so little has happened lately that careless bots must pay attention."""
    table = table_of(view)
    return table.fruitless_asks >= 20 or table.idle_asks >= 100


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
    """Overlook sure hits and make long shots, but never repeat a failed ask."""
    check_call(view, rng)
    if view.pending_ask is not None:
        return _meek_reply(view)
    recall = Recall(view)
    if _is_dragging(view):
        return recall.act(view, rng)
    held = [card.rank for card in view.hand]
    asks, notes, sizes = _asks(view), recall.tracker, view.hand_sizes
    sure = recall.sure(asks)

    def promise(ask: Ask) -> tuple[int, int, float]:
        could_be = notes.received[ask.target] - notes.cleared[ask.target][ask.rank]
        return min(could_be, sizes[ask.target]), held.count(ask.rank), rng.random()

    guesses = [ask for ask in recall.hopeful(asks) if ask not in sure]
    return min(guesses or sure or asks, key=promise)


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
        if not _is_dragging(view):
            recall.forget(self.forgetfulness, rng)
        return recall.act(view, rng)
