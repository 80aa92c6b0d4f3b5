"""One shared instance of each common event.

Events are immutable and there are only so many, so looking one up saves both the time
to build it and the memory to keep it. Every cache here has a small, finite key space.
"""

from functools import cache

from gofish._bits import CARD, Bits, top_rank, unpack
from gofish._cards import Book, Rank
from gofish._deal import MAX_PLAYERS
from gofish.events import (
    Asked,
    BookLaid,
    Dealt,
    Denied,
    DrawReason,
    Drew,
    DrewLucky,
    FoundPondEmpty,
    GameStarted,
    HandedOver,
    Passed,
    PassReason,
    TurnStarted,
)

_SEATS = range(MAX_PLAYERS)

# Nearly every ask needs these, and indexing is quicker still than a cached call.
TURN_STARTED = [TurnStarted(player=seat) for seat in _SEATS]
FOUND_POND_EMPTY = [FoundPondEmpty(player=seat) for seat in _SEATS]
ASKED = [
    [
        {rank: Asked(player=seat, target=other, rank=rank) for rank in Rank}
        for other in _SEATS
    ]
    for seat in _SEATS
]
DENIED = [
    [
        {rank: Denied(player=seat, asker=other, rank=rank) for rank in Rank}
        for other in _SEATS
    ]
    for seat in _SEATS
]


@cache
def game_started(num_players: int, dealer: int, deck_size: int) -> GameStarted:
    return GameStarted(num_players=num_players, dealer=dealer, deck_size=deck_size)


@cache
def dealt(player: int, count: int) -> Dealt:
    return Dealt(player=player, count=count)


@cache
def handed_over(player: int, asker: int, cards: Bits) -> HandedOver:
    return HandedOver(
        player=player, asker=asker, rank=top_rank(cards), cards=unpack(cards)
    )


@cache
def drew(player: int, reason: DrawReason, count: int) -> Drew:
    return Drew(player=player, reason=reason, count=count)


@cache
def drew_lucky(player: int, card: Bits) -> DrewLucky:
    return DrewLucky(player=player, card=CARD[card])


@cache
def book_laid(player: int, cards: Bits) -> BookLaid:
    return BookLaid(player=player, book=Book(top_rank(cards), unpack(cards)))


@cache
def passed(player: int, reason: PassReason) -> Passed:
    return Passed(player=player, reason=reason)
