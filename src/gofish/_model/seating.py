"""How many can play, and how many cards each is dealt."""

from gofish._base.errors import SetupError, quote
from gofish._base.numbers import check_int, check_seat
from gofish._model.cards import MAX_PLAYERS
from gofish._model.rules import RuleSet

MAX_STANDARD_PLAYERS = 6


def hand_size(rules: RuleSet, num_players: int) -> int:
    """Return how many cards these rules deal to each player at this table."""
    if rules.deal_all:  # The first players may get one more.
        return max(1, len(rules.deck) // num_players)
    return rules.hand_size or (7 if num_players <= 3 else 5)


def check_table(
    num_players: int, rules: RuleSet, dealer: int | None
) -> tuple[int, int]:
    """Return the number of players and the dealer's seat."""
    if not isinstance(rules, RuleSet):
        raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
    num_players = check_int("num_players", num_players, 2, MAX_PLAYERS)
    if num_players > MAX_STANDARD_PLAYERS and not (rules.hand_size or rules.deal_all):
        raise SetupError(
            f"num_players={num_players} is a house rule: "
            f"above {MAX_STANDARD_PLAYERS} players, the RuleSet needs a hand_size "
            "or deal_all"
        )
    if dealer is None:
        return num_players, num_players - 1
    return num_players, check_seat("dealer", dealer, num_players)
