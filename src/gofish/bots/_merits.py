"""What the expert weighs before it asks. `_weights` says how much each merit counts."""

from typing import NamedTuple

from gofish._game.views import PlayerView
from gofish._model.actions import Ask
from gofish._model.cards import Rank
from gofish._model.rules import RuleSet
from gofish._tracking.hunches import hunches_of
from gofish.bots._odds import Prospect, prospects

_SURE = 0.9999


class Merits(NamedTuple):
    """The points for and against one ask, each from 0 to about 1.

    An ask is either a *sure hit* or a *guess*. A sure hit is *unfinished* if the rest
    of its book is not in plain sight too. Cards count as shares of a book, so that the
    same weights serve every deck.
    """

    # What there is to win

    book: float
    """The chance of completing the book this turn, times its worth."""
    sure_hit: float
    """1 if the ask cannot miss."""
    good_guess: float
    """The chance that a guess hits, times the book's worth."""
    sure_miss: float
    """1 if the ask cannot hit."""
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
    judge = _Judge(view)
    return {ask: judge.merits(ask) for ask in view.legal_asks()}


class _Judge:
    """Measures the asks of one position."""

    def __init__(self, view: PlayerView) -> None:
        self.rules = view.rules
        self.hand_sizes = view.hand_sizes
        self.resigned = view.resigned
        self.notes = hunches_of(view)
        self.prospects = prospects(view, self.notes)
        self.rest_of_book = self.rules.book_size - 1

        seats = view.num_players
        self.careless = len(self.notes.careless - {view.player}) / (seats - 1)
        """The share of opponents who overlook sure hits."""
        self.lateness = 1 / (1 + view.pond_size / seats)
        """Near 0 while the pond has many rounds to go, and 1 once it is empty."""
        exposed = [each.shown * sum(each.holders) for each in self.prospects.values()]
        self.at_stake = sum(exposed) / self.rest_of_book
        """What the others can be expected to take, if the turn passes."""

    def merits(self, ask: Ask) -> Merits:
        """Return the merits of a legal ask."""
        target = ask.target
        prospect = self.prospects[ask.rank]
        hit = prospect.hits[ask.suit][target]
        book = prospect.books[ask.suit][target]
        worth = _worth(self.rules, ask.rank)
        watching = 1 - self.careless
        is_sure = hit > _SURE

        good_guess = scattered = into_the_dark = 0.0
        if not is_sure:
            good_guess = hit * worth
            scattered = max(0.0, _chance_none_is_in_pond(prospect) - book)
            unknown_cards = len(self.notes.ruled_out[target])  # One item for each.
            into_the_dark = unknown_cards / self.hand_sizes[target]

        shows_the_book = can_wait = last_call = 0.0
        if is_sure and book <= _SURE:
            risk = (1 - book) * watching
            secret_share = 1 - prospect.shown / prospect.held
            can_wait = risk * secret_share * (1 - self.lateness)
            last_call = self.lateness
            if not prospect.shown:
                gathered = prospect.held + prospect.theirs
                shows_the_book = risk * gathered / self.rest_of_book

        is_secret = prospect.shown < self.rules.min_to_ask
        return Merits(
            book=book * worth,
            sure_hit=1.0 if is_sure else 0.0,
            good_guess=good_guess,
            sure_miss=0.0 if hit else 1.0,
            keeps_the_turn=hit * self.at_stake,
            still_in_pond=_needed_from_pond(prospect) / self.rest_of_book,
            gives_away=(1 - hit) * watching if is_secret else 0.0,
            shows_the_book=shows_the_book,
            can_wait=can_wait,
            scattered=scattered,
            nobody_is_watching=hit * self.careless,
            last_call=last_call,
            their_last_card=hit if self._would_empty_hand(ask) else 0.0,
            into_the_dark=into_the_dark,
            helps_them_out=self._help_in_race(target, hit),
        )

    def _would_empty_hand(self, ask: Ask) -> bool:
        """Whether a hit is sure to take the last cards of the player asked."""
        size = self.hand_sizes[ask.target]
        if size == 1:
            return True
        return ask.suit is None and size == self.notes.known[ask.target][ask.rank]

    def _help_in_race(self, target: int, hit: float) -> float:
        """Return how much nearer an ask brings the player asked to going out."""
        if not self.rules.first_out_wins or target in self.resigned:
            return 0.0
        size = self.hand_sizes[target]
        # Only laying down a last card wins, so taking it is no help.
        return hit / size if size > 1 else 0.0


def _needed_from_pond(prospect: Prospect) -> float:
    """Return how many cards a book is expected to need that no hand can supply."""
    spare = prospect.loose - prospect.needed
    return prospect.in_pond - spare if prospect.in_pond > spare else 0.0


def _chance_none_is_in_pond(prospect: Prospect) -> float:
    if not prospect.loose:
        return 1.0
    return (1 - prospect.in_pond / prospect.loose) ** prospect.loose


def _worth(rules: RuleSet, rank: Rank) -> float:
    """Return what a book of a rank scores, where the mean book scores 1."""
    points = rules.book_points
    if points is None or not any(points):
        return 1.0
    return points[rank - 1] * len(points) / sum(points)
