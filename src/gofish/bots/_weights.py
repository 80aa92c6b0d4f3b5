"""How much each of the expert's merits counts.

The expert multiplies each merit of an ask by its weight, adds them up, and makes the
ask with the best total. It does not search ahead.

The weights were learnt by playing many games against other bots (policy gradient), and
then rounded. examples/benchmarks/tune_expert.py shows what each merit is worth at a
table, and tunes a column further.
"""

from gofish._model.rules import RuleSet
from gofish.bots._merits import Merits

# Books are *quick* if a player who can ask is at most two cards short of one, as in
# Pairs, Make Ten and Australian Go Fish.
# fmt: off
_WEIGHTS = {
    #                      Two players,  two players,  four or more
    #                      long books    quick books   players
    "book":               (44,           5,            5),
    "sure_hit":           (27,           35,           9),
    "good_guess":         (0,            40,           10),
    "sure_miss":          (-11,          -5,           -9),
    "keeps_the_turn":     (29,           6,            13),
    "still_in_pond":      (-31,          0,            0),
    "gives_away":         (-6,           -2,           -35),
    "shows_the_book":     (0,            0,            -31),
    "can_wait":           (-50,          0,            -70),
    "scattered":          (0,            0,            -25),
    "nobody_is_watching": (25,           0,            90),
    "last_call":          (26,           0,            41),
    "their_last_card":    (0,            0,            -14),
    "into_the_dark":      (-19,          0,            -2),
    "helps_them_out":     (-100,         -100,         -100),
}
# fmt: on

_SHARE_OF_LAST_COLUMN = {2: 0.0, 3: 0.75}
"""By the number of players. Larger tables use the last column alone."""


def weights_for(rules: RuleSet, num_players: int) -> list[float]:
    """Return a weight for each merit, blended for this table and these books."""
    books_are_quick = rules.book_size - rules.min_to_ask <= 2
    share = _SHARE_OF_LAST_COLUMN.get(num_players, 1.0)
    weights = []
    for name in Merits._fields:
        for_long_books, for_quick_books, for_many = _WEIGHTS[name]
        for_two = for_quick_books if books_are_quick else for_long_books
        weights.append((1 - share) * for_two + share * for_many)
    return weights
