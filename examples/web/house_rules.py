"""Turns the set-up form's choices into rules that can be played, or says what would."""

import itertools
from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from tables import TableError, deal

import gofish
from gofish import RuleSet
from gofish.themes import Theme

Changes = dict[str, Any]
"""New values for some of the form's fields."""

MAX_STALL_LIMIT = 200
MAX_RANKS = 50
RULE_NAMES = {field.name for field in fields(RuleSet)}
USUAL_DECKS = [{"num_ranks": 13}, {"pair_sum": 10}]
GAMES = {
    "classic": RuleSet(),
    "pairs": RuleSet.pairs(),
    "sums": RuleSet.sums(),
    "australian": RuleSet.australian(),
    "authors": RuleSet.authors(),
    "happy_families": RuleSet.happy_families(),
    "quartets": RuleSet.quartets(),
    "seven_families": RuleSet.seven_families(),
}


def read_rules(
    game: object,
    sent: object,
    theme: Theme | None,
    players: int | None = None,
) -> RuleSet:
    """Return the rules of a named game, with the changes that were sent.

    With no number of players, the deck is only for printing and need not be dealt.
    """
    if not isinstance(game, str) or game not in GAMES:
        raise TableError(f"game must be one of {', '.join(GAMES)}")
    if not isinstance(sent, dict) or not set(sent) <= RULE_NAMES:
        raise TableError("rules must be an object whose keys are fields of RuleSet")
    try:
        rules = GAMES[game]
        if game == "sums" and "pair_sum" in sent:  # The total sets the deck's size too.
            rules = RuleSet.sums(sent["pair_sum"])
        rules = replace(rules, **sent)
    except gofish.RulesError as error:
        at_fault = [field for field in error.fields if field in sent]
        field = at_fault[0] if at_fault else "game"
        raise TableError(str(error), field=field, problem="other_rules") from None
    # Otherwise the bots, once left alone, could play on for ever.
    if rules.stall_limit is None or rules.stall_limit > MAX_STALL_LIMIT:
        raise TableError(f"stall_limit must be {MAX_STALL_LIMIT} or less")
    if rules.allow_referee:
        raise TableError("allow_referee must be false: this table has no referee")

    chose_hand = sent.get("hand_size") is not None
    if theme is not None:
        rules = fit(theme, rules, players or 2)
        if chose_hand:  # Fitting may have made the hands smaller.
            rules = replace(rules, hand_size=sent["hand_size"])
    if players is not None:
        check_playable(rules, players, chose_hand, is_themed=theme is not None)
    return rules


def fit(theme: Theme, rules: RuleSet, players: int) -> RuleSet:
    """Give the rules the theme's size, unless that would make them another game."""
    try:
        theme.fit(players=players)
    except gofish.RulesError as error:
        raise TableError(str(error), field="sheet", problem="few_words") from None
    try:
        fitted = theme.fit(rules, players=players)
    except gofish.RulesError as error:
        raise needs_other_game(str(error)) from None
    if rules.book_size == 2 and fitted.book_size != 2:
        raise needs_other_game("families are not collected in pairs")
    return fitted


def needs_other_game(message: str) -> TableError:
    """Return the refusal of a game that does not suit the deck. Classic suits all."""
    return TableError(message, field="game", problem="other_game", works="classic")


def check_playable(
    rules: RuleSet, players: int, chose_hand: bool, is_themed: bool
) -> None:
    """Refuse rules that cannot be played, naming changes that were tried and work."""
    found = trouble(rules, players)
    if found is None:
        return
    problem, message = found
    for changes in remedies(rules, players, chose_hand, is_themed):
        if trouble(changed(rules, changes), players) is None:
            field, *other_fields = changes
            also = {other: changes[other] for other in other_fields}
            raise TableError(
                message, field=field, problem=problem, works=changes[field], also=also
            )
    if is_themed:
        raise TableError(message, field="sheet", problem="few_words")
    raise TableError(message, field="game", problem=problem)


def changed(rules: RuleSet, changes: Changes) -> RuleSet:
    """Return the rules with some changes. A new total brings a new size of deck."""
    if "pair_sum" in changes:
        return replace(rules, num_ranks=changes["pair_sum"] - 1, **changes)
    return replace(rules, **changes)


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
) -> Iterator[Changes]:
    """Yield changes to try: one at a time and the likeliest first, and then several."""
    endings: list[Changes] = []
    if rules.game_end is not gofish.GameEnd.ALL_BOOKS:
        endings.append({"game_end": gofish.GameEnd.ALL_BOOKS})
    decks = [] if is_themed else larger_decks(rules)
    hands = hand_sizes(rules, players)

    if chose_hand:
        yield from hands + endings + decks
    else:
        yield from endings + decks + hands

    # No one change is enough. An empty dict leaves that part of the rules as it is.
    usual_decks = [deck for deck in decks if deck in USUAL_DECKS]
    for ending, deck in itertools.product([{}, *endings], [*usual_decks, {}]):
        for hand in [{}, *hand_sizes(changed(rules, deck), players)]:
            changes = deck | ending | hand
            if len(changes) > 1:
                yield changes


def larger_decks(rules: RuleSet) -> list[Changes]:
    """Return each way to add ranks to the deck, the fewest first."""
    if rules.book_points:  # They list a score for each rank.
        return []
    counts = range(rules.num_ranks + 1, MAX_RANKS + 1)
    if rules.pair_sum:
        return [{"pair_sum": count + 1} for count in counts]
    return [{"num_ranks": count} for count in counts]


def hand_sizes(rules: RuleSet, players: int) -> list[Changes]:
    """Return some sizes of hand that the deck can deal, the nearest first."""
    if rules.deal_all:
        return []
    wanted = rules.hand_size or 5
    possible = range(1, len(rules.deck) // players + 1)
    nearest = sorted(possible, key=lambda size: abs(size - wanted))[:10]
    return [{"hand_size": size} for size in nearest if size != rules.hand_size]
