"""Where every card starts: a shuffled deal, or a chosen one."""

import random
from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from gofish._bits import BIT, SINGLES, Bits, unpack
from gofish._cards import Card, codes
from gofish._errors import ParseError, SetupError, quote
from gofish._numbers import check_int, check_seat
from gofish._rules import RuleSet

MAX_PLAYERS = 10
MAX_STANDARD_PLAYERS = 6


class Deal(NamedTuple):
    """All that a game depends on, other than its actions."""

    rules: RuleSet
    dealer: int
    hands: tuple[tuple[Bits, ...], ...]
    """Each seat's cards, in order of arrival."""
    pond: tuple[Bits, ...]
    """The other cards, top first."""


def hand_size(rules: RuleSet, num_players: int) -> int:
    """Return how many cards these rules deal to each player at this table."""
    return rules.hand_size or (7 if num_players <= 3 else 5)


def random_stream(purpose: str, seed: int | None) -> random.Random:
    """Return a generator that shares no numbers with one made for another purpose."""
    if seed is None:
        return random.SystemRandom()
    return random.Random(f"{purpose} {check_int('seed', seed):x}")


def check_rng(rng: object) -> None:
    """Raise :class:`SetupError` unless this is a random generator."""
    if not isinstance(rng, random.Random):
        raise SetupError(f"rng must be a random.Random, not {quote(rng)}")


def shuffled_deal(
    num_players: int, rules: RuleSet, seed: int | None, dealer: int | None
) -> Deal:
    """Shuffle, then deal one card at a time from the dealer's left."""
    num_players, dealer = check_table(num_players, rules, dealer)
    size, deck_size = hand_size(rules, num_players), len(rules.deck)
    dealt = num_players * size
    if dealt > deck_size:
        raise SetupError(
            f"{num_players} hands of {quote(size)} need more than the deck's "
            f"{deck_size} cards: lower hand_size or num_players, or raise num_ranks"
        )
    # `shuffle` may change between Python versions; only `random` is promised not to.
    draw = random_stream("deal", seed).random
    deck = tuple(sorted(SINGLES[:deck_size], key=lambda _: draw()))
    hands = tuple(
        deck[(seat - dealer - 1) % num_players : dealt : num_players]
        for seat in range(num_players)
    )
    return Deal(rules, dealer, hands, deck[dealt:])


def chosen_deal(
    hands: Iterable[Iterable[Card] | str],
    pond: Iterable[Card] | str,
    rules: RuleSet,
    dealer: int | None,
) -> Deal:
    """Check that some hands and a pond hold the deck exactly once."""
    if isinstance(hands, str | Mapping | Set) or not isinstance(hands, Iterable):
        raise SetupError(
            f"hands must be a list with one hand for each seat, not {quote(hands)}"
        )
    piles = {f"hands[{seat}]": hand for seat, hand in enumerate(hands)}
    _, dealer = check_table(len(piles), rules, dealer)
    if isinstance(pond, Set):
        raise SetupError("pond must be in order, top first, which a set is not")
    piles["pond"] = pond

    deck = sum(SINGLES[: len(rules.deck)])
    missing = deck
    packed = []
    for place, pile in piles.items():
        bits = []
        for card in _read_cards(place, pile):
            bit = BIT[card]
            if not bit & deck:
                raise SetupError(
                    f"{place}: {card} is not in play with num_ranks={rules.num_ranks}"
                )
            if not bit & missing:
                raise SetupError(f"{place}: {card} is in the deal twice")
            missing ^= bit
            bits.append(bit)
        packed.append(tuple(bits))
    if missing:
        raise SetupError(
            f"the deal lacks {codes(unpack(missing))}: the hands and the pond must "
            f"hold the whole deck, which has num_ranks={rules.num_ranks}"
        )
    return Deal(rules, dealer, tuple(packed[:-1]), packed[-1])


def _read_cards(place: str, pile: Iterable[Card] | str) -> Iterable[Card]:
    if isinstance(pile, str):
        try:
            pile = [Card.parse(code) for code in pile.replace(",", " ").split()]
        except ParseError as error:
            raise ParseError(f"{place}: {error}") from None
    if not isinstance(pile, Iterable):
        raise SetupError(
            f"{place} must be cards, or text such as '7H KS', not {quote(pile)}"
        )
    for card in pile:
        if not isinstance(card, Card):
            raise SetupError(
                f"{place}: {quote(card)} is not a Card; Card.parse reads text"
            )
        yield card


def check_table(
    num_players: int, rules: RuleSet, dealer: int | None
) -> tuple[int, int]:
    """Return the number of players and the dealer's seat."""
    if not isinstance(rules, RuleSet):
        raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
    num_players = check_int("num_players", num_players, 2, MAX_PLAYERS)
    if num_players > MAX_STANDARD_PLAYERS and rules.hand_size is None:
        raise SetupError(
            f"num_players={num_players} is a house rule: "
            f"above {MAX_STANDARD_PLAYERS} players, the RuleSet needs a hand_size"
        )
    if dealer is None:
        return num_players, num_players - 1
    return num_players, check_seat("dealer", dealer, num_players)
