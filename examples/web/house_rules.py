"""Turns the set-up form's choices into rules that can be played, or says what would."""

import itertools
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


def read_rules(
    game: object,
    sent: Any,  # noqa: ANN401
    theme: Theme | None,
    players: int | None = None,
) -> RuleSet:
    """Return the rules that were sent or, if a game is named, that game so changed.

    With no number of players, the deck is only for printing and need not be dealt.
    """
    if game is None:
        rules = gofish.load_rules(sent)
    elif isinstance(game, str) and game in GAMES and isinstance(sent, dict):
        rules = gofish.load_rules(gofish.to_dict(GAMES[game]) | sent)
    else:
        raise TableError(f"game must be one of {', '.join(GAMES)}, and rules an object")
    # Otherwise the bots, once left alone, could play on for ever.
    if rules.stall_limit is None or rules.stall_limit > MAX_STALL_LIMIT:
        raise TableError(f"stall_limit must be {MAX_STALL_LIMIT} or less")
    if rules.allow_referee:
        raise TableError("allow_referee must be false: this table has no referee")

    chose_hand = isinstance(sent, dict) and sent.get("hand_size") is not None
    if theme is not None:
        fitted = fit(theme, rules, players or 2)
        rules = replace(fitted, hand_size=rules.hand_size) if chose_hand else fitted
    if players is not None:
        check_playable(rules, players, chose_hand, theme is not None)
    return rules


def fit(theme: Theme, rules: RuleSet, players: int) -> RuleSet:
    """Give the rules the theme's size, unless that would make them another game."""
    try:
        theme.fit(players=players)
    except gofish.RulesError as error:
        raise TableError(str(error), field="sheet", problem="few_words") from None
    try:
        fitted = theme.fit(rules, players=players)
        if rules.book_size != 2 or fitted.book_size == 2:
            return fitted
        message = "families are not collected in pairs"
    except gofish.RulesError as error:
        message = str(error)
    raise TableError(message, field="game", problem="other_game", works="classic")


def check_playable(
    rules: RuleSet, players: int, chose_hand: bool, is_themed: bool
) -> None:
    """Refuse rules that cannot be played, naming changes that were tried and work."""
    if (found := trouble(rules, players)) is None:
        return
    problem, message = found
    for changes in remedies(rules, players, chose_hand, is_themed):
        if trouble(replace(rules, **changes), players) is None:
            (field, works), *more = changes.items()
            raise TableError(
                message, field=field, problem=problem, works=works, also=dict(more)
            )
    if is_themed:
        raise TableError(message, field="sheet", problem="few_words")
    raise TableError(message, field="game", problem=problem)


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
) -> Iterator[dict[str, Any]]:
    """Yield changes to try: one at a time and the likeliest first, and then several."""
    ending = {}
    if rules.game_end is not gofish.GameEnd.ALL_BOOKS:
        ending = {"game_end": gofish.GameEnd.ALL_BOOKS}
    most = 0 if is_themed or rules.book_points else MAX_RANKS
    decks = [{"num_ranks": count} for count in range(rules.num_ranks + 1, most + 1)]
    hands = hand_sizes(rules, players)

    yield from hands if chose_hand else ()
    yield from filter(None, [ending, *decks])
    yield from () if chose_hand else hands
    usual = [deck for deck in decks if deck["num_ranks"] == RuleSet().num_ranks]
    for end, deck in itertools.product([{}, ending], [*usual, {}]):
        larger = replace(rules, num_ranks=deck.get("num_ranks", rules.num_ranks))
        for hand in [{}, *hand_sizes(larger, players)]:
            if len(changes := deck | end | hand) > 1:
                yield changes


def hand_sizes(rules: RuleSet, players: int) -> list[dict[str, Any]]:
    """Return some sizes of hand that the deck can deal, the nearest first."""
    most = 0 if rules.deal_all else len(rules.deck) // players
    near = sorted(range(1, most + 1), key=lambda n: abs(n - (rules.hand_size or 5)))
    return [{"hand_size": size} for size in near[:10] if size != rules.hand_size]
