"""How much each merit counts. examples/benchmarks/tune_expert.py tests and tunes it."""

from gofish._model.rules import RuleSet
from gofish.bots._merits import Merits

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
