"""Playing from memory, which is all that the simple bots do."""

from collections.abc import Sequence
from random import Random

from gofish._game.views import PlayerView, hand_of, table_of
from gofish._model.actions import Action, Ask, Reply
from gofish._model.cards import Rank
from gofish._model.deck import Bits
from gofish._model.rules import FOR_CARD, FOR_RANK
from gofish._tracking.tracker import Tracker, tracker_of

_ROUNDS_BEFORE_CONCEDING = 5


class Recall:
    """What one player remembers at one moment."""

    __slots__ = ("hits", "misses", "tracker", "view")

    def __init__(self, view: PlayerView) -> None:
        self.view = view
        self.tracker = tracker_of(view)
        self.hits = self.tracker.sure_hits()
        """For each seat, the cards that an ask is remembered to win."""
        self.misses = _sure_misses(self.tracker)
        """For each seat, the cards that it is remembered to lack."""

    def forget(self, forgetfulness: float, rng: Random) -> None:
        """Lose what is known of a seat and a rank, with this chance for every ask."""
        tracker = self.tracker
        self.hits = self.hits.copy()
        self.misses = self.misses.copy()
        for seat, heard in enumerate(tracker.heard):
            remembered = self.hits[seat] | self.misses[seat]
            for rank, cards in tracker.deck.all_of.items():
                if not cards & remembered:
                    continue
                asks_since = tracker.asks - heard[rank]
                chance_to_keep = (1 - forgetfulness) ** asks_since
                if rng.random() >= chance_to_keep:
                    self.hits[seat] &= ~cards
                    self.misses[seat] &= ~cards

    def forget_inferences(self) -> None:
        """Lose the misses that follow only from what a seat is seen to hold."""
        self.misses = self.tracker.lacking

    def sure(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the asks that are remembered to hit."""
        wanted = self.tracker.deck.wanted
        hits = self.hits
        return [ask for ask in asks if wanted[ask.suit][ask.rank] & hits[ask.target]]

    def hopeful(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the asks that are not remembered to miss."""
        wanted = self.tracker.deck.wanted
        misses = self.misses
        return [ask for ask in asks if wanted[ask.suit][ask.rank] & ~misses[ask.target]]

    def best_action(self, rng: Random) -> Action:
        """Ask for a sure hit, or else avoid a sure miss. Reply honestly."""
        view = self.view
        if view.pending_ask is not None:
            was_denied = view.player == view.turn_player
            if was_denied and self.sure([view.pending_ask]):
                return Reply.CHALLENGE
            return meek_reply(view)
        asks = asks_to_consider(view)
        if self.tracker.rules.ask_for is FOR_CARD:
            asks = self._for_nearest_book(asks)
        return rng.choice(self.sure(asks) or self.hopeful(asks) or asks)

    def _for_nearest_book(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the asks for the rank of which most cards are held or in sight.

        A bot that took every card in sight would only lose them all again, and two
        such bots would pass whole hands back and forth.
        """
        located = hand_of(self.view) | sum(self.hits)

        def nearness(rank: Rank) -> tuple[int, Rank]:
            cards = located & self.tracker.deck.all_of[rank]
            return cards.bit_count(), rank  # A tie goes to the higher rank.

        promising = self.sure(asks) + self.hopeful(asks)
        ranks = {ask.rank for ask in promising or asks}
        nearest = max(ranks, key=nearness)
        return [ask for ask in asks if ask.rank is nearest]


def _sure_misses(tracker: Tracker) -> list[Bits]:
    """Return the cards that each seat lacks, as anyone can see without counting."""
    if tracker.rules.ask_for is FOR_CARD:
        # What one seat is seen to hold, the others lack.
        placed = sum(tracker.face_up)
        return [lacking | placed for lacking in tracker.lacking]
    if tracker.rules.pair_sum is not None:
        # Whoever still holds a three has no seven.
        return [
            lacking | (tracker.partners(held) & ~held)
            for lacking, held in zip(tracker.lacking, tracker.known_ranks, strict=True)
        ]
    return tracker.lacking


def meek_reply(view: PlayerView) -> Action:
    """Give if possible and believe any denial, which is always the first choice."""
    return view.legal_actions()[0]


def asks_to_consider(view: PlayerView) -> Sequence[Ask]:
    """Return the legal asks, less any conceded if that leaves some."""
    asks = view.legal_asks()
    if forgone := conceded(view):
        return [ask for ask in asks if ask not in forgone] or asks
    return asks


def conceded(view: PlayerView) -> set[Ask]:
    """Return the asks to forgo, to end a tug of war.

    Where a hit wins one card and ends the turn, two players can take it from each other
    for ever. So after five rounds with no draw and no book, whoever has shown fewer
    cards of a rank leaves them to whoever has shown more.
    """
    table = table_of(view)
    rules = table.rules
    if rules.hit_continues or rules.ask_for is FOR_RANK or rules.book_size == 2:
        return set()
    if table.idle_asks < _ROUNDS_BEFORE_CONCEDING * view.num_players:
        return set()
    known = tracker_of(view).known
    return {
        ask
        for ask in view.legal_asks()
        if known[ask.target][ask.rank] > known[view.player][ask.rank]
    }
