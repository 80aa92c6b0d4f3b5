"""One deck's asks and common events, each made once.

They are immutable and there are only so many, so looking one up saves both the time to
build it and the memory to keep it.
"""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import TypeAlias

from gofish._base.mappings import Memo
from gofish._model import events
from gofish._model.actions import Ask
from gofish._model.cards import MAX_PLAYERS, Book, Rank, Suit
from gofish._model.deck import Bits, Deck, members

Asks: TypeAlias = tuple[Ask, ...]
_Question: TypeAlias = tuple[int, int, Rank, Suit | None]
"""The asker, the target, the rank and any suit."""


class Exchange:
    """One player's ask, with the cards that it is for and the events that it causes."""

    __slots__ = ("action", "asked", "denied", "target", "wanted")

    def __init__(self, deck: Deck, question: _Question) -> None:
        asker, target, rank, suit = question
        self.action = Ask(target, rank, suit=suit)
        self.target = target
        self.wanted = deck.wanted[suit][rank]
        self.asked = events.Asked(player=asker, target=target, rank=rank, suit=suit)
        self.denied = events.Denied(player=target, asker=asker, rank=rank, suit=suit)


class SharedDeck(Deck):
    """A deck, with tables that fill as games are played with it."""

    def __init__(
        self, ranks: tuple[Rank, ...], suits: tuple[Suit, ...], pair_sum: int | None
    ) -> None:
        super().__init__(ranks, suits, pair_sum)
        seats = range(MAX_PLAYERS)
        self.rank_asks: dict[int, Asks] = {s: self._rank_asks(s) for s in seats}
        self.card_asks: dict[int, Asks] = Memo(self._card_asks)
        self.picker = Memo(_picker)
        self.exchange: Memo[_Question, Exchange] = Memo(partial(Exchange, self))
        self.game_started = Memo(self._game_started)
        self.handed_over = Memo(self._handed_over)
        self.drew_lucky = Memo(self._drew_lucky)
        self.book_laid = Memo(self._book_laid)
        self.dealt = Memo(_dealt)
        self.passed = Memo(_passed)
        self.turn_started = [events.TurnStarted(player=seat) for seat in seats]
        self.found_pond_empty = [events.FoundPondEmpty(player=seat) for seat in seats]
        self.drew_one = {
            reason: [events.Drew(player=s, reason=reason, count=1) for s in seats]
            for reason in events.DrawReason
        }

    def _rank_asks(self, target: int) -> Asks:
        """Return, for each card, the ask of one seat for its rank."""
        asks = [Ask(target, rank) for rank in self.ranks]
        return tuple([ask for ask in asks for _ in self.suits])

    def _card_asks(self, target: int) -> Asks:
        """Return, for each card, the ask of one seat that names it."""
        return tuple([Ask(target, card.rank, suit=card.suit) for card in self.cards])

    def _game_started(self, key: tuple[int, int]) -> events.GameStarted:
        num_players, dealer = key
        return events.GameStarted(
            num_players=num_players, dealer=dealer, deck_size=len(self.cards)
        )

    def _handed_over(self, key: tuple[Exchange, Bits]) -> events.HandedOver:
        exchange, cards = key
        ask = exchange.asked
        return events.HandedOver(
            player=ask.target,
            asker=ask.player,
            rank=ask.rank,
            suit=ask.suit,
            cards=self.unpack(cards),
        )

    def _drew_lucky(self, key: tuple[int, Bits]) -> events.DrewLucky:
        player, card = key
        return events.DrewLucky(player=player, card=self.unpack(card)[0])

    def _book_laid(self, key: tuple[int, Bits]) -> events.BookLaid:
        player, cards = key
        book = Book(self.lowest_rank(cards), self.unpack(cards))
        return events.BookLaid(player=player, book=book)


def _picker(cards: Bits) -> Callable[[Asks], Asks]:
    """Return a function that picks some cards' asks out of one seat's."""
    first, *others = members(cards)
    if not others:  # Given one place, `itemgetter` would return a bare ask.
        return itemgetter(slice(first, first + 1))
    return itemgetter(first, *others)


def _dealt(key: tuple[int, int]) -> events.Dealt:
    player, count = key
    return events.Dealt(player=player, count=count)


def _passed(key: tuple[int, events.PassReason]) -> events.Passed:
    player, reason = key
    return events.Passed(player=player, reason=reason)
