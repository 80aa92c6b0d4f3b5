"""How much each merit counts, by variant and table size.

Written by tests/benchmarks/tune_expert.py.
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
    "sure_hit":                    ( -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0),
    "finishes_a_book":             ( 11.2, 11.2, 11.2, 11.2, 11.2, 11.2, 11.2, 11.2),
    "book_is_located":             ( -0.1, -0.1, -0.1, -0.1, -0.1, -0.1, -0.1, -0.1),
    "rescues_known_cards":         (  0.1,  0.1,  0.1,  0.1,  0.1,  0.1,  0.1,  0.1),
    "hit_exposes_a_secret":        (  1.5,  1.5,  1.5,  1.5,  1.5,  1.5,  1.5,  1.5),
    "hit_exposes_a_secret_early":  ( -9.0, -9.0, -9.0, -9.0, -9.0, -9.0, -9.0, -9.0),
    "hit_leaves_one_short":        (  1.1,  1.1,  1.1,  1.1,  1.1,  1.1,  1.1,  1.1),
    "secret_hit_leaves_one_short": ( -1.4, -1.4, -1.4, -1.4, -1.4, -1.4, -1.4, -1.4),
    "chance":                      (  2.2,  2.2,  2.2,  2.2,  2.2,  2.2,  2.2,  2.2),
    "chance_holding_two":          ( -0.3, -0.3, -0.3, -0.3, -0.3, -0.3, -0.3, -0.3),
    "chance_holding_three":        (  2.2,  2.2,  2.2,  2.2,  2.2,  2.2,  2.2,  2.2),
    "chance_with_no_pond":         ( -5.7, -5.7, -5.7, -5.7, -5.7, -5.7, -5.7, -5.7),
    "holding_two":                 (  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0,  0.0),
    "holding_three":               ( -0.8, -0.8, -0.8, -0.8, -0.8, -0.8, -0.8, -0.8),
    "sure_miss":                   ( -1.3, -1.3, -1.3, -1.3, -1.3, -1.3, -1.3, -1.3),
    "chance_of_lucky_draw":        ( -2.4, -2.4, -2.4, -2.4, -2.4, -2.4, -2.4, -2.4),
    "another_player_has_some":     ( -2.1, -2.1, -2.1, -2.1, -2.1, -2.1, -2.1, -2.1),
    "gives_away_a_rank":           ( -7.0, -7.0, -7.0, -7.0, -7.0, -7.0, -7.0, -7.0),
    "gives_away_early":            (  9.2,  9.2,  9.2,  9.2,  9.2,  9.2,  9.2,  9.2),
    "gives_away_two":              (  0.1,  0.1,  0.1,  0.1,  0.1,  0.1,  0.1,  0.1),
    "gives_away_three":            ( -1.6, -1.6, -1.6, -1.6, -1.6, -1.6, -1.6, -1.6),
    "gives_away_to_a_holder":      (  3.7,  3.7,  3.7,  3.7,  3.7,  3.7,  3.7,  3.7),
    "target_plays_soon":           ( -0.4, -0.4, -0.4, -0.4, -0.4, -0.4, -0.4, -0.4),
    "target_has_secrets":          ( -3.9, -3.9, -3.9, -3.9, -3.9, -3.9, -3.9, -3.9),
    "takes_their_last_card":       ( -2.1, -2.1, -2.1, -2.1, -2.1, -2.1, -2.1, -2.1),
}
