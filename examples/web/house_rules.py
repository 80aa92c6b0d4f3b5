"""Turns the set-up form's choices into rules that can be played, or says what would."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tables import TableError, deal

import gofish
from gofish import RuleSet
from gofish.themes import Theme

MAX_STALL_LIMIT = 200
MAX_RANKS = 50
GAMES = {
    "classic": RuleSet(),
    "pairs": RuleSet.pairs(),
    "australian": RuleSet.australian(),
    "authors": RuleSet.authors(),
    "happy_families": RuleSet.happy_families(),
    "quartets": RuleSet.quartets(),
    "seven_families": RuleSet.seven_families(),
}


def read_rules(game: object, sent: Any, theme: Theme | None, players: int) -> RuleSet:  # noqa: ANN401
    """Return the rules that were sent or, if a game is named, that game so changed."""
    if game is None:
        rules = gofish.load_rules(sent)
    elif isinstance(game, str) and game in GAMES and isinstance(sent, dict):
        rules = gofish.load_rules(gofish.to_dict(GAMES[game]) | sent)
    else:
        raise TableError(f"game must be one of {', '.join(GAMES)}, and rules an object")
    # Otherwise the bots, once left alone, could play on for ever.
    if rules.stall_limit is None or rules.stall_limit > MAX_STALL_LIMIT:
        raise TableError(f"stall_limit must be {MAX_STALL_LIMIT} or less")

    chose_hand = isinstance(sent, dict) and sent.get("hand_size") is not None
    if theme is not None:
        fitted = fit(theme, rules, players)
        rules = replace(fitted, hand_size=rules.hand_size) if chose_hand else fitted

    if (found := trouble(rules, players)) is None:
        return rules
    problem, message = found
    for field, value in remedies(rules, players, chose_hand, theme is not None):
        if trouble(replace(rules, **{field: value}), players) is None:
            raise TableError(message, field=field, problem=problem, works=value)
    raise TableError(message, field="game", problem="other_game", works="classic")


def fit(theme: Theme, rules: RuleSet, players: int) -> RuleSet:
    """Give the rules the theme's size, unless that would make them another game."""
    try:
        theme.fit(players=players)
    except gofish.RulesError as error:
        raise TableError(str(error), field="sheet", problem="few_words") from None
    other_game = {"field": "game", "problem": "other_game", "works": "classic"}
    try:
        fitted = theme.fit(rules, players=players)
    except gofish.RulesError as error:
        raise TableError(str(error), **other_game) from None
    if rules.book_size == 2 != fitted.book_size:
        raise TableError("families are not collected in pairs", **other_game)
    return fitted


def trouble(rules: RuleSet, players: int) -> tuple[str, str] | None:
    """Return why these rules cannot be played, as the page's key and in English."""
    try:
        game = deal(players, rules, seed=0)
    except gofish.SetupError as error:
        return "few_cards", str(error)
    if game.is_over:
        return "over_at_deal", "these rules end the game at the deal"
    return None


def remedies(
    rules: RuleSet, players: int, chose_hand: bool, is_themed: bool
) -> Iterator[tuple[str, Any]]:
    """Yield single changes to try, the likeliest to be wanted first."""
    most = 0 if rules.deal_all else len(rules.deck) // players
    near = sorted(range(1, most + 1), key=lambda n: abs(n - (rules.hand_size or 5)))
    hands = [("hand_size", size) for size in near[:10]]
    if chose_hand:
        yield from hands
    if rules.game_end is not gofish.GameEnd.ALL_BOOKS:
        yield "game_end", gofish.GameEnd.ALL_BOOKS
    if not is_themed and rules.book_points is None:
        yield from (("num_ranks", n) for n in range(rules.num_ranks + 1, MAX_RANKS + 1))
    if not chose_hand:
        yield from hands
