"""How many may play under some rules, and how many cards each is dealt."""

from gofish._base.checks import check_int, check_seat
from gofish._base.errors import SetupError, quote
from gofish._model.cards import MAX_PLAYERS
from gofish._model.rules import RuleSet, deck_size

MAX_STANDARD_PLAYERS = 6


def hand_size(rules: RuleSet, num_players: int) -> int:
    """Return the size of a whole hand at this table, which is what a refill draws."""
    if rules.deal_all:
        return max(1, deck_size(rules) // num_players)
    if rules.hand_size is not None:
        return rules.hand_size
    return 7 if num_players <= 3 else 5


def deals_everything(rules: RuleSet, num_players: int) -> bool:
    """Return whether `deal_all` leaves no pond.

    Two players who held the whole deck would each know the other's hand.
    """
    return rules.deal_all and num_players > 2


def dealt_size(rules: RuleSet, num_players: int) -> int:
    """Return how many cards each player is dealt.

    Where everything is dealt, the first players may get one more.
    """
    if rules.deal_all and not deals_everything(rules, num_players):
        return max(1, deck_size(rules) // 3)
    return hand_size(rules, num_players)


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
