"""Where the cards that a player wants are likely to be.

This is a quick estimate from the tracker's notes. `Knowledge` is better, and far
slower.

A card is *loose* if the player cannot tell where it is. Each unknown card in another
hand, and each card in the pond, has some *room* for it: the chance of being that very
card. The loose cards of a rank are shared out in proportion to the room.

For example, say that ten cards are loose, and two of them are sixes. Bo has four
unknown cards, and the pond has six. But Bo held three of his when he denied sixes. So
he has room of 1/10, and the pond has 6/10. Bo is expected to hold 1/7 of the two sixes.
"""

from math import comb, prod
from typing import NamedTuple, TypeAlias

from gofish._game.views import PlayerView, hand_of
from gofish._model.cards import Rank, Suit
from gofish._model.deck import Bits, lowest
from gofish._model.rules import FOR_CARD
from gofish._tracking.hunches import Hunches

_UNLIKELY = 0.1
"""How much less often a player holds a rank that they saw and did not go for."""

Chances: TypeAlias = dict[Suit | None, list[float]]
"""A chance for each ask about one rank: by the suit named, if any, and then by seat."""
_UnknownCard: TypeAlias = tuple[int, Bits, Bits, float]
"""Its seat, what it may be, what it is unlikely to be, and its room for one card."""


class Prospect(NamedTuple):
    """What a player can expect of one rank that they want."""

    held: int
    """How many cards they hold towards the book."""
    shown: int
    """How many of those the table knows of."""
    theirs: int
    """How many cards of the rank the others are known to hold."""
    needed: int
    """How many more a book needs. With several books of a rank, it can be negative."""
    loose: int
    """How many are loose."""
    in_pond: float
    """How many of those the pond is expected to have."""
    holders: list[float]
    """The chance that each other seat has some."""
    hits: Chances
    """The chance that an ask hits."""
    books: Chances
    """The chance that an ask leads to a book this turn."""


def prospects(view: PlayerView, notes: Hunches) -> dict[Rank, Prospect]:
    """Return the prospect of each rank that a player holds a card to go with."""
    odds = _Odds(view, notes)
    return {
        rank: odds.prospect(rank)
        for rank, partners in notes.deck.all_partners.items()
        if odds.hand & partners
    }


class _Odds:
    """The loose cards, and the room for them, as one player sees it."""

    def __init__(self, view: PlayerView, notes: Hunches) -> None:
        self.notes = notes
        self.me = view.player
        self.hand = hand_of(view)
        self.names_cards = notes.rules.ask_for is FOR_CARD

        deck = notes.deck
        out_of_reach = notes.booked | deck.pack(notes.returned)
        self.elsewhere = deck.everything & ~out_of_reach & ~self.hand
        """The cards that are in other hands, or have never been drawn."""
        others = notes.known[: self.me] + notes.known[self.me + 1 :]
        self.theirs = list(map(sum, zip(*others, strict=True)))
        """By rank, how many cards the others are known to hold."""
        self.loose = self._loose_cards()
        self.unknown_cards = self._unknown_cards()
        self.room_in_pond = _ratio(notes.undrawn, self.loose.bit_count())

    def _loose_cards(self) -> Bits:
        if self.names_cards:
            return self.elsewhere & ~sum(self.notes.face_up)
        # Suits do not matter, so any cards can stand for the ones that are placed.
        loose = self.elsewhere
        for rank, cards in self.notes.deck.all_of.items():
            if self.theirs[rank]:
                for _ in range(self.theirs[rank]):
                    loose ^= lowest(loose & cards)
        return loose

    def _unknown_cards(self) -> list[_UnknownCard]:
        """Return the unknown cards in other hands.

        A card that cannot be much else is the more likely to be any one thing.
        """
        notes = self.notes
        unknown_cards = []
        for seat, shown in enumerate(notes.known_ranks):
            if seat == self.me:
                continue
            allowed = self.loose
            if notes.rules.book_size == 2:  # No hand rests with a pair in it.
                allowed &= ~notes.partners(shown)
            is_readable = seat not in notes.careless and seat not in notes.secretive
            for place, ruled_out in enumerate(notes.ruled_out[seat]):
                possible = allowed & ~ruled_out
                if not possible:
                    continue
                unlikely = notes.unlikely[seat][place] & ~shown if is_readable else 0
                discount = (1 - _UNLIKELY) * (possible & unlikely).bit_count()
                room = 1 / (possible.bit_count() - discount)
                unknown_cards.append((seat, possible, unlikely, room))
        return unknown_cards

    def prospect(self, rank: Rank) -> Prospect:
        """Return the prospect of one rank."""
        notes = self.notes
        deck = notes.deck
        held = (self.hand & deck.all_partners[rank]).bit_count()
        shown = notes.known[self.me][deck.partner[rank]]
        theirs = self.theirs[rank]
        needed = notes.rules.book_size - held - theirs
        loose = (self.elsewhere & deck.all_of[rank]).bit_count() - theirs

        rooms, places = self._room_for(self.loose & deck.all_of[rank])
        cards_per_room = _ratio(loose, sum(rooms) + self.room_in_pond)
        expected = [cards_per_room * room for room in rooms]
        in_pond = cards_per_room * self.room_in_pond

        holders = []
        for seat, known in enumerate(notes.known):
            if seat == self.me:
                holders.append(0.0)
            elif known[rank]:
                holders.append(1.0)
            else:
                holders.append(_chance_of_any(expected[seat], places[seat], loose))

        if self.names_cards:
            hits = self._hits_by_card(rank, expected, in_pond)
            books = _books_by_card(hits)
        else:
            hits = books = {None: holders}
            if needed > 0 and notes.rules.book_size > 2:  # A hit may not be enough.
                books = {None: self._books_by_rank(rank, expected, needed, loose)}
        return Prospect(
            held, shown, theirs, needed, loose, in_pond, holders, hits, books
        )

    def _room_for(self, cards: Bits) -> tuple[list[float], list[int]]:
        """Return each seat's room for some cards, and how many places could be one."""
        seats = len(self.notes.known)
        rooms = [0.0] * seats
        places = [0] * seats
        for seat, possible, unlikely, room in self.unknown_cards:
            fitting = cards & possible
            if not fitting:
                continue
            if fitting != cards:
                room *= fitting.bit_count() / cards.bit_count()
            if cards & unlikely:
                room *= _UNLIKELY
            rooms[seat] += room
            places[seat] += 1
        return rooms, places

    def _books_by_rank(
        self, rank: Rank, expected: list[float], needed: int, loose: int
    ) -> list[float]:
        """Return the chance that asking each seat brings the loose cards needed."""
        chances = []
        for seat, known in enumerate(self.notes.known):
            # After a sure hit, you are free to try the likeliest seat.
            count = max(expected) if known[rank] else expected[seat]
            chances.append(_chance_of_at_least(needed, loose, count))
        return chances

    def _hits_by_card(
        self, rank: Rank, expected: list[float], in_pond: float
    ) -> Chances:
        """Share each seat's unseen cards of a rank among those it has not denied."""
        notes = self.notes
        of_rank = notes.deck.all_of[rank]
        unseen = self.loose & of_rank
        shares = []
        for seat, lacking in enumerate(notes.lacking):
            face_up = (notes.face_up[seat] & of_rank).bit_count()
            count = expected[seat] + (notes.known[seat][rank] - face_up)
            shares.append(_ratio(count, (unseen & ~lacking).bit_count()))
        shares[self.me] = 0.0

        hits: Chances = {}
        for suit in notes.deck.suits:
            card = notes.deck.wanted[suit][rank]
            if card & unseen:
                weights = [
                    0.0 if card & lacking else share
                    for lacking, share in zip(notes.lacking, shares, strict=True)
                ]
                total = sum(weights) + in_pond / unseen.bit_count()
                hits[suit] = [_ratio(weight, total) for weight in weights]
            elif not card & self.hand:
                hits[suit] = [1.0 if card & seen else 0.0 for seen in notes.face_up]
        return hits


def _books_by_card(hits: Chances) -> Chances:
    """Return the chance of each hit, and then of every other card at its likeliest."""
    at_best = prod(max(chances) for chances in hits.values())
    books = {}
    for suit, chances in hits.items():
        other_cards = _ratio(at_best, max(chances))
        books[suit] = [chance * other_cards for chance in chances]
    return books


def _chance_of_any(expected: float, places: int, loose: int) -> float:
    """Return the chance that some places hold any loose card, given the mean number."""
    tries = places if places < loose else loose
    if tries == 0:
        return 0.0
    if expected >= tries:
        return 1.0
    return 1 - (1 - expected / tries) ** tries


def _chance_of_at_least(needed: int, loose: int, expected: float) -> float:
    """Return the chance that a place has enough loose cards, given the mean number.

    Each card is taken to lie there or not, whatever the others do.
    """
    if needed > loose:
        return 0.0
    there = expected / loose
    chance = there**loose
    for count in range(needed, loose):  # Only if the rank makes several books.
        chance += comb(loose, count) * there**count * (1 - there) ** (loose - count)
    return chance


def _ratio(part: float, whole: float) -> float:
    """Divide, and take any share of nothing to be nothing."""
    return part / whole if whole else 0.0
