"""What the expert weighs before it asks."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from gofish._game.views import PlayerView
from gofish._model.actions import Ask
from gofish._model.cards import Rank
from gofish._tracking.tracker import Tracker


class Merits(NamedTuple):
    """The points for and against one ask, each from 0 to about 1.

    The expert multiplies each by a weight for its table, and adds them up.
    """

    # Take what you know is there.
    sure_hit: float
    finishes_a_book: float
    """The chance that this very ask completes a book."""
    book_is_located: float
    """The rest of the book is in known hands, so it can be collected this turn."""
    rescues_known_cards: float
    """A sure hit in a rank that you are known to hold: take before they do."""

    # But a hit that does not finish the book shows the table where to find it.
    hit_exposes_a_secret: float
    hit_exposes_a_secret_early: float
    """The same, in proportion to the pond, from which others may draw the rest."""
    hit_leaves_one_short: float
    secret_hit_leaves_one_short: float
    hit_with_the_rest_in_hands: float

    # Otherwise guess, in the rank that you have most of.
    chance: float
    chance_holding_two: float
    chance_holding_three: float
    chance_with_no_pond: float
    chance_in_a_known_rank: float
    holding_two: float
    holding_three: float
    sure_miss: float
    chance_of_lucky_draw: float
    another_player_has_some: float

    # A guess tells everyone what you hold, unless they know already.
    gives_away_a_rank: float
    gives_away_early: float
    gives_away_two: float
    gives_away_three: float
    gives_away_to_a_holder: float
    """The chance that some opponent has the rank, and so can ask for it in return."""

    # Secrets matter less when the others are not paying attention.
    chance_among_the_careless: float
    hit_among_the_careless: float
    secret_among_the_careless: float

    # Mind whom you ask.
    target_plays_soon: float
    target_has_secrets: float
    takes_their_last_card: float


def merits_of(view: PlayerView, notes: Tracker) -> dict[Ask, Merits]:
    """Return the merits of each legal ask."""
    me, sizes, pond = view.player, view.hand_sizes, view.pond_size
    book_size = view.rules.book_size
    mine = Counter(card.rank for card in view.hand)
    in_play = {r: (c & ~notes.booked).bit_count() for r, c in notes.deck.all_of.items()}
    others = [known for seat, known in enumerate(notes.known) if seat != me]
    theirs = {rank: sum([known[rank] for known in others]) for rank in in_play}
    loose = {rank: in_play[rank] - mine[rank] - theirs[rank] for rank in theirs}
    whereabouts = _whereabouts(notes, me, loose, pond, mine)
    early = pond / (pond + sum(sizes))
    careless = len(notes.careless - {me}) / len(others)

    def weigh(target: int, rank: Rank) -> Merits:
        held, shown = mine[rank], notes.known[me][rank]
        known = notes.known[target][rank]
        short = book_size - held - known
        here, in_hands = whereabouts[rank][target], min(1.0, sum(whereabouts[rank]))

        chance = 1.0 if known else 1 - (1 - here) ** loose[rank]
        someone_has = 1.0 if theirs[rank] else 1 - (1 - in_hands) ** loose[rank]
        finishes = chance if held + 1 == book_size else here ** max(0, short)
        on_top_of_pond = (1 - in_hands) * loose[rank] / max(1, pond)

        sure = chance == 1
        guess = 0.0 if sure else chance
        located = held + theirs[rank] >= book_size or here == 1
        unfinished_hit = sure and not located
        exposes = unfinished_hit and held > shown
        tells = not sure and not shown
        return Merits(
            sure_hit=sure,
            finishes_a_book=finishes,
            book_is_located=sure and located,
            rescues_known_cards=unfinished_hit and shown > 0,
            hit_exposes_a_secret=exposes,
            hit_exposes_a_secret_early=exposes * early,
            hit_leaves_one_short=unfinished_hit and short == 1,
            secret_hit_leaves_one_short=exposes and short == 1,
            hit_with_the_rest_in_hands=unfinished_hit * in_hands,
            chance=guess,
            chance_holding_two=guess * (held == 2),
            chance_holding_three=guess * (held == 3),
            chance_with_no_pond=guess * (not pond),
            chance_in_a_known_rank=guess * (shown > 0),
            holding_two=not sure and held == 2,
            holding_three=not sure and held == 3,
            sure_miss=not chance,
            chance_of_lucky_draw=(1 - chance) * on_top_of_pond,
            another_player_has_some=not sure and theirs[rank] > 0,
            gives_away_a_rank=tells,
            gives_away_early=tells * early,
            gives_away_two=tells and held == 2,
            gives_away_three=tells and held == 3,
            gives_away_to_a_holder=tells * someone_has,
            chance_among_the_careless=guess * careless,
            hit_among_the_careless=sure * careless,
            secret_among_the_careless=(tells or exposes) * careless,
            target_plays_soon=(not sure) / ((target - me) % len(sizes)),
            target_has_secrets=(not sure) * len(notes.unknown[target]) / 5,
            takes_their_last_card=chance * (sizes[target] <= max(1, known)),
        )

    return {ask: weigh(ask.target, ask.rank) for ask in view.legal_asks()}


def _whereabouts(
    notes: Tracker,
    viewer: int,
    loose: dict[Rank, int],
    pond_size: int,
    rank_choices: Iterable[Rank],
) -> dict[Rank, list[float]]:
    """Return, for some ranks, the chance that a loose card is in each other hand.

    `loose` counts the cards of each rank that the viewer cannot place. A card that
    cannot be much else is the more likely to be one of them.
    """
    total = sum(loose.values())
    cards = [
        (seat, never, 1 / max(1, total - sum([loose[rank] for rank in never])))
        for seat, unknown in enumerate(notes.unknown)
        if seat != viewer
        for never in [
            {r for r in loose if not notes.deck.all_of[r] & ~n} for n in unknown
        ]
    ]
    chances = {}
    for rank in rank_choices:
        room = [0.0] * len(notes.unknown)
        for seat, never, weight in cards:
            if rank not in never:
                room[seat] += weight
        everywhere = sum(room) + pond_size / max(1, total)
        chances[rank] = [part and part / everywhere for part in room]
    return chances
