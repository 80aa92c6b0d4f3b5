"""How much each merit counts, by variant and table size.

Written by examples/benchmarks/tune_expert.py.
"""

# fmt: off
TABLES = (
    ("classic", 2),
    ("classic", 3),
    ("classic", 4),
    ("classic", 6),
    ("pairs", 2),
    ("pairs", 4),
    ("australian", 2),
    ("australian", 4),
)
WEIGHTS = {
    "sure_hit":                    (  1.4, -4.9, -3.2,  1.0,  4.5, -1.1,  3.2,  7.2),
    "finishes_a_book":             ( 14.6, 16.6,  9.3, 20.3, 23.4, 22.5,  8.4,  4.7),
    "book_is_located":             (  2.3,  3.1,  5.4,  8.8,  4.5, -1.1,  3.2,  7.2),
    "rescues_known_cards":         (  0.0, -2.9,  0.3,  0.7,  0.0,  0.0,  0.0,  0.0),
    "hit_exposes_a_secret":        ( -0.9, -1.7, -6.3, -8.9,  0.0,  0.0,  0.0,  0.0),
    "hit_exposes_a_secret_early":  ( -6.6, -2.2,-11.1,-12.1,  0.0,  0.0,  0.0,  0.0),
    "hit_leaves_one_short":        (  5.1, -0.2,  0.3,  0.0,  0.0,  0.0,  0.0,  0.0),
    "secret_hit_leaves_one_short": (  5.1,  3.4,  1.2,  0.8,  0.0,  0.0,  0.0,  0.0),
    "hit_with_the_rest_in_hands":  (  9.2, 12.7, 20.9, 10.5,  0.0,  0.0,  0.0,  0.0),
    "chance":                      (  0.1,  4.3,  7.8, 17.2, 19.0, 23.5,  7.8,  7.3),
    "chance_holding_two":          (  1.0, -5.7,  4.3,  4.8,  0.0,  0.0,  5.6, 13.6),
    "chance_holding_three":        (  0.9,  2.8,  2.0, -0.7,  0.0,  0.0,  2.2, -6.3),
    "chance_with_no_pond":         (  0.0, -3.4, -2.9, -6.8,  0.0, -1.6,  0.0,-10.4),
    "chance_in_a_known_rank":      ( -6.1, -6.7, -4.3,  3.1, -9.1,-10.0,  2.5, -1.1),
    "holding_two":                 (  2.0,  1.7,  4.5, -2.6,  0.0,  0.0,  2.6,  1.7),
    "holding_three":               (  3.0,  1.2,  2.3, -2.6,  0.0,  0.0, -4.4, -7.5),
    "sure_miss":                   ( -4.1, -2.6, -6.7, -4.5, -9.7, -4.6,  5.2, -6.6),
    "chance_of_lucky_draw":        ( -8.2, -4.6, -5.8,  3.8,  1.7, -3.2, -5.1,  1.4),
    "another_player_has_some":     (  0.0, -9.1, -1.1, -4.5,  0.0, -4.4,  0.0, -1.7),
    "gives_away_a_rank":           ( -1.0, -6.2, -4.1, -9.1,  1.9,-18.1, -4.0, -4.8),
    "gives_away_early":            ( -6.9, -1.4,  3.3, -4.3, -9.8,  8.4, -3.3, -4.4),
    "gives_away_two":              (  0.7,  0.7, -5.5,  0.9,  0.0,  0.0,  2.7, -4.5),
    "gives_away_three":            ( -3.6, -9.6, -6.3, -1.8,  0.0,  0.0, -6.7, -0.4),
    "gives_away_to_a_holder":      (  6.3,  4.3, -3.3, -7.3, 28.1, 12.2,  5.3, -0.3),
    "chance_among_the_careless":   (  0.0,  9.7,  9.7,  0.3,  0.0, -1.2,  0.0, -3.6),
    "hit_among_the_careless":      (  0.0,  7.5, 11.0,  3.5,  0.0,  3.1,  0.0, -0.1),
    "secret_among_the_careless":   (  0.0,  3.2,  9.3, 18.8,  0.0, -2.8,  0.0,  4.4),
    "target_plays_soon":           ( -0.1, -0.4, -0.8,  1.7, -3.1, -1.0, -1.8,  0.8),
    "target_has_secrets":          ( -2.2,  2.9,  0.2, -4.3, -1.8,  4.2, -1.9,  2.3),
    "takes_their_last_card":       (  0.0, -8.3, -3.3, -2.5, -0.1, -9.0, -0.6,  5.6),
}
