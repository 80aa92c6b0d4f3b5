"""What the expert weighs before it asks."""

from collections.abc import Iterable
from typing import NamedTuple

from gofish._game.views import PlayerView
from gofish._model.actions import Ask
from gofish._model.cards import Rank
from gofish._model.rules import RuleSet
from gofish._tracking.hunches import hunches_of
from gofish.bots._odds import prospects

_SURE = 0.9999


class Merits(NamedTuple):
    """The points for and against one ask, each from 0 to about 1.

    An ask is either a *sure hit* or a *guess*. A sure hit is *unfinished* if the rest
    of its book is not in plain sight too.
    """

    # What there is to win

    book: float
    """The chance of completing the book this turn."""
    sure_hit: float
    good_guess: float
    """The chance that a guess hits."""
    sure_miss: float
    keeps_the_turn: float
    """The chance of a hit, times the cards that you stand to lose next."""
    still_in_pond: float
    """The share of the book that is waiting to be drawn."""

    # Keeping secrets, which matters only as far as the others are watching

    gives_away: float
    """The chance of naming a secret rank and getting nothing for it."""
    shows_the_book: float
    """The share of a book that an unfinished hit would bring into the open."""
    can_wait: float
    """An unfinished hit with secret cards, while there are turns to come."""
    scattered: float
    """The chance that the rest is in hands, but not where you would look."""
    nobody_is_watching: float
    """The chance of a hit, times the share of opponents who overlook sure hits."""

    # Whom to ask, and when

    last_call: float
    """An unfinished hit, as the pond runs out."""
    their_last_card: float
    """The chance of emptying a hand, whose owner then draws a fresh secret."""
    into_the_dark: float
    """A guess, by the share of the hand asked that nobody knows."""
    helps_them_out: float
    """Where the first out wins, the chance of making a small hand smaller."""


def merits_of(view: PlayerView) -> dict[Ask, Merits]:
    """Return the merits of each legal ask."""
    notes, sizes, rules = hunches_of(view), view.hand_sizes, view.rules
    ranks, wanted = prospects(view, notes), notes.deck.wanted
    worth = _worth(rules, ranks)
    mates = rules.book_size - 1
    careless = len(notes.careless - {view.player}) / (len(sizes) - 1)
    watching = 1 - careless
    racing = {*range(len(sizes))} - {*view.resigned} if rules.first_out_wins else ()
    late = 1 / (1 + view.pond_size / len(sizes))
    at_stake = sum([p.shown * sum(p.holders) for p in ranks.values()]) / mates

    options = {}
    for ask in view.legal_asks():
        target, rank, cards = ask.target, ask.rank, wanted[ask.suit][ask.rank]
        held, shown, theirs, loose, in_pond, _, hits, books = ranks[rank]
        chance, book, size = hits[cards][target], books[cards][target], sizes[target]
        sure, guess = chance > _SURE, chance <= _SURE
        unfinished = sure and book <= _SURE
        exposed = unfinished * (1 - book) * watching
        in_hands = (1 - in_pond / loose) ** loose if loose else 1.0
        taken = 1 if ask.suit else notes.known[target][rank] or 1
        options[ask] = Merits(
            book=book * worth[rank],
            sure_hit=sure,
            good_guess=guess * chance * worth[rank],
            sure_miss=not chance,
            keeps_the_turn=chance * at_stake,
            still_in_pond=in_pond / mates,
            gives_away=(shown < rules.min_to_ask) * (1 - chance) * watching,
            shows_the_book=exposed * (not shown) * (held + theirs) / mates,
            can_wait=exposed * (1 - shown / held) * (1 - late),
            scattered=guess * (in_hands > book) * (in_hands - book),
            nobody_is_watching=chance * careless,
            last_call=unfinished * late,
            their_last_card=chance * (size <= taken),
            into_the_dark=guess * len(notes.unknown[target]) / size,
            helps_them_out=(target in racing) * chance * (size > 1) / size,
        )
    return options


def _worth(rules: RuleSet, ranks: Iterable[Rank]) -> dict[Rank, float]:
    """Return what a book of each rank scores, beside the mean book."""
    points = rules.book_points
    if points is None or not any(points):
        return dict.fromkeys(ranks, 1.0)
    return {rank: points[rank - 1] * len(points) / sum(points) for rank in ranks}


# How much each merit counts. examples/benchmarks/tune_expert.py tests and tunes this.
# fmt: off
WEIGHTS = {
    #                      Two players,  two, where books  four or
    #                      long books    come quickly      more
    "book":               (44,           5,                5),
    "sure_hit":           (27,           35,               9),
    "good_guess":         (0,            40,               10),
    "sure_miss":          (-11,          -5,               -9),
    "keeps_the_turn":     (29,           6,                13),
    "still_in_pond":      (-31,          0,                0),
    "gives_away":         (-6,           -2,               -35),
    "shows_the_book":     (0,            0,                -31),
    "can_wait":           (-50,          0,                -70),
    "scattered":          (0,            0,                -25),
    "nobody_is_watching": (25,           0,                90),
    "last_call":          (26,           0,                41),
    "their_last_card":    (0,            0,                -14),
    "into_the_dark":      (-19,          0,                -2),
    "helps_them_out":     (-100,         -100,             -100),
}
# fmt: on


def weights_for(rules: RuleSet, num_players: int) -> list[float]:
    """Return a weight for each merit, blended for this table and these books."""
    crowd = min(1.0, 1.5 * (1 - 1 / (num_players - 1)))
    # In pairs and Australian play, a book is never more than two cards from an ask.
    quick = rules.book_size - rules.min_to_ask <= 2
    return [
        (1 - crowd) * WEIGHTS[name][quick] + crowd * WEIGHTS[name][2]
        for name in Merits._fields
    ]
