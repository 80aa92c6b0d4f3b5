"""Where the cards that a player wants are likely to be.

This is a quick estimate from the tracker's notes: each card that nobody can name is
shared out among the cards that it could be. `Knowledge` is better, and far slower.
"""

from math import prod
from typing import NamedTuple, TypeAlias

from gofish._game.views import PlayerView, hand_of
from gofish._model.cards import Rank
from gofish._model.deck import Bits, members
from gofish._model.rules import FOR_CARD
from gofish._tracking.hunches import Hunches

_UNLIKELY = 0.1
"""How much less often a player holds a rank that they saw and did not go for."""

_Slot: TypeAlias = tuple[int, Bits, Bits, float]
"""An unknown card: its seat, what it may be and is unlikely to be, and a weight."""


class Prospect(NamedTuple):
    """What a player can expect of one rank in their hand."""

    held: int
    shown: int
    """How many of those the table knows of."""
    theirs: int
    """How many the others are known to hold."""
    loose: int
    """How many the player cannot place."""
    in_pond: float
    """How many of those the pond is expected to have."""
    holders: list[float]
    """The chance that each other seat has some."""
    hits: dict[Bits, list[float]]
    """The chance that each seat answers an ask, by the cards asked for."""
    books: dict[Bits, list[float]]
    """The chance that the same ask leads to a book this turn."""


def prospects(view: PlayerView, notes: Hunches) -> dict[Rank, Prospect]:
    """Return the prospect of each rank that a player holds."""
    me, hand, deck = view.player, hand_of(view), notes.deck
    theirs = list(map(sum, zip(*notes.known[:me], *notes.known[me + 1 :], strict=True)))
    out_of_reach = notes.booked | deck.pack(notes.returned)
    pool = deck.everything & ~out_of_reach & ~hand
    if names_cards := notes.rules.ask_for is FOR_CARD:
        pool &= ~sum(notes.face_up)
    else:  # Suits do not matter, so any cards can stand for the ones that are placed.
        for rank, mates in deck.all_of.items():
            if theirs[rank]:
                for _ in range(theirs[rank]):
                    pool ^= (cards := pool & mates) & -cards
    slots = _slots(notes, me, pool)
    pond = notes.undrawn / (pool.bit_count() or 1)

    found = {}
    for rank, mates in deck.all_of.items():
        if not (held := (hand & deck.all_partners[rank]).bit_count()):
            continue
        loose = (mates & ~out_of_reach & ~hand).bit_count() - theirs[rank]
        # Share the loose cards among the seats and the pond, by the room in each.
        room, places = _room(slots, len(notes.known), pool & mates)
        scale = loose / (sum(room) + pond or 1)
        expected, in_pond = [scale * share for share in room], scale * pond
        holders = [
            float(seat != me)
            if known[rank]
            else _any(expected[seat], places[seat], loose)
            for seat, known in enumerate(notes.known)
        ]
        if names_cards:
            hits = _by_card(notes, me, rank, mates & ~hand, pool, expected, in_pond)
            books = _books_by_card(hits)
        else:
            hits = books = {mates: holders}
            need = notes.rules.book_size - held - theirs[rank]
            if need > 0 and notes.rules.book_size > 2:
                # After a sure hit, you are free to try the likeliest seat.
                best = max(expected)
                books = {
                    mates: [
                        ((best if known[rank] else count) / (loose or 1)) ** need
                        for known, count in zip(notes.known, expected, strict=True)
                    ]
                }
        shown = notes.known[me][deck.partner[rank]]
        found[rank] = Prospect(
            held, shown, theirs[rank], loose, in_pond, holders, hits, books
        )
    return found


def _slots(notes: Hunches, me: int, pool: Bits) -> list[_Slot]:
    """Return the unknown cards in other hands.

    A card that cannot be much else is the more likely to be any one thing.
    """
    slots = []
    for seat, shown in enumerate(notes.known_ranks):
        if seat == me:
            continue
        allowed = pool & ~shown if notes.rules.book_size == 2 else pool
        trusted = seat not in notes.careless and seat not in notes.secretive
        for never, passed in zip(
            notes.unknown[seat], notes.unlikely[seat], strict=True
        ):
            possible, unlikely = allowed & ~never, passed & ~shown if trusted else 0
            ways = possible.bit_count()
            ways_less = (1 - _UNLIKELY) * (possible & unlikely).bit_count()
            slots.append((seat, possible, unlikely, 1 / (ways - ways_less or 1)))
    return slots


def _room(slots: list[_Slot], seats: int, cards: Bits) -> tuple[list[float], list[int]]:
    """Return each seat's room for some cards, and how many of its slots fit one."""
    room, places = [0.0] * seats, [0] * seats
    for seat, possible, unlikely, weight in slots:
        if fit := cards & possible:
            if fit != cards:
                weight *= fit.bit_count() / cards.bit_count()
            room[seat] += weight * _UNLIKELY if cards & unlikely else weight
            places[seat] += 1
    return room, places


def _by_card(
    notes: Hunches,
    me: int,
    rank: Rank,
    wanted: Bits,
    pool: Bits,
    expected: list[float],
    in_pond: float,
) -> dict[Bits, list[float]]:
    """Share each seat's unseen cards of a rank among those that it has not denied."""
    mates, hidden, shares = notes.deck.all_of[rank], wanted & pool, []
    for seat, lacking in enumerate(notes.lacking):
        unseen = notes.known[seat][rank] - (notes.face_up[seat] & mates).bit_count()
        count = 0 if seat == me else expected[seat] + unseen
        shares.append(count / ((hidden & ~lacking).bit_count() or 1))
    answers = {}
    for card in [1 << index for index in members(wanted)]:
        if card & hidden:
            odds = [
                0.0 if card & lacking else share
                for lacking, share in zip(notes.lacking, shares, strict=True)
            ]
            total = sum(odds) + in_pond / hidden.bit_count()
            answers[card] = [share / (total or 1) for share in odds]
        else:
            answers[card] = [float(card & cards > 0) for cards in notes.face_up]
    return answers


def _books_by_card(hits: dict[Bits, list[float]]) -> dict[Bits, list[float]]:
    """Return the chance of each hit, and then of every other card at its likeliest."""
    all_best = prod(map(max, hits.values()))
    return {
        card: [all_best and all_best * chance / max(chances) for chance in chances]
        for card, chances in hits.items()
    }


def _any(expected: float, places: int, cards: int) -> float:
    """Return the chance that any of some cards is in some places, given the mean."""
    tries = places if places < cards else cards
    return 1 - (1 - expected / tries) ** tries if expected < tries else float(tries > 0)
