"""One deck's asks and common events, each made once.

They are immutable and there are only so many, so looking one up saves both the time to
build it and the memory to keep it.
"""

from collections.abc import Callable
from operator import itemgetter
from typing import TypeAlias

from gofish._base.memo import Memo
from gofish._model import events
from gofish._model.actions import Ask
from gofish._model.cards import Book, Rank, Suit
from gofish._model.deck import Bits, Deck, members

Asks: TypeAlias = tuple[Ask, ...]


class SharedDeck(Deck):
    """A deck, with tables that fill as games are played with it."""

    def __init__(self, ranks: tuple[Rank, ...], suits: tuple[Suit, ...]) -> None:
        super().__init__(ranks, suits)
        self.asks = Memo(self._asks)
        self.picker = Memo(_picker)
        self.exchange = Memo(self._exchange)
        self.handed_over = Memo(self._handed_over)
        self.drew_lucky = Memo(self._drew_lucky)
        self.book_laid = Memo(self._book_laid)
        self.dealt = Memo(_dealt)
        self.drew = Memo(_drew)
        self.passed = Memo(_passed)
        self.turn_started = Memo(_turn_started)
        self.found_pond_empty = Memo(_found_pond_empty)

    def _asks(self, target: int) -> Asks:
        """Return, for each card, the ask that would win it from one seat."""
        return tuple([Ask(target, card.rank) for card in self.cards])

    def _exchange(
        self, key: tuple[int, int, Rank]
    ) -> tuple[Bits, events.Asked, events.Denied]:
        """Return the cards that an ask is for, the question, and its denial."""
        asker, target, rank = key
        return (
            self.all_of[rank],
            events.Asked(player=asker, target=target, rank=rank),
            events.Denied(player=target, asker=asker, rank=rank),
        )

    def _handed_over(self, key: tuple[int, int, Bits]) -> events.HandedOver:
        player, asker, cards = key
        return events.HandedOver(
            player=player,
            asker=asker,
            rank=self.top_rank(cards),
            cards=self.unpack(cards),
        )

    def _drew_lucky(self, key: tuple[int, Bits]) -> events.DrewLucky:
        player, card = key
        return events.DrewLucky(player=player, card=self.unpack(card)[0])

    def _book_laid(self, key: tuple[int, Bits]) -> events.BookLaid:
        player, cards = key
        book = Book(self.top_rank(cards), self.unpack(cards))
        return events.BookLaid(player=player, book=book)


def _picker(cards: Bits) -> Callable[[Asks], Asks]:
    """Return a function that picks some cards' asks out of one seat's."""
    first, *others = members(cards)
    return itemgetter(first, *others) if others else itemgetter(slice(first, first + 1))


def _dealt(key: tuple[int, int]) -> events.Dealt:
    player, count = key
    return events.Dealt(player=player, count=count)


def _drew(key: tuple[int, events.DrawReason, int]) -> events.Drew:
    player, reason, count = key
    return events.Drew(player=player, reason=reason, count=count)


def _passed(key: tuple[int, events.PassReason]) -> events.Passed:
    player, reason = key
    return events.Passed(player=player, reason=reason)


def _turn_started(player: int) -> events.TurnStarted:
    return events.TurnStarted(player=player)


def _found_pond_empty(player: int) -> events.FoundPondEmpty:
    return events.FoundPondEmpty(player=player)
