"""Where every card starts: a shuffled deal, or a chosen one."""

from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from gofish._base.checks import random_stream, shuffled
from gofish._base.errors import ParseError, SetupError, quote
from gofish._model.cards import Card, Suit, codes
from gofish._model.dealing import check_table, deals_everything, dealt_size
from gofish._model.deck import Bits
from gofish._model.rules import RuleSet, deck_of, deck_size


class Deal(NamedTuple):
    """All that a game depends on, other than its actions."""

    rules: RuleSet
    dealer: int
    hands: tuple[tuple[Bits, ...], ...]
    """Each seat's cards, in order of arrival."""
    pond: tuple[Bits, ...]
    """The other cards, top first."""


def check_deal(
    num_players: int, rules: RuleSet, dealer: int | None = None
) -> tuple[int, int]:
    """Return the number of players and the dealer, if the deck is enough for them."""
    num_players, dealer = check_table(num_players, rules, dealer)
    size = dealt_size(rules, num_players)
    if num_players * size > deck_size(rules):
        fewer = "num_players" if rules.deal_all else "hand_size or num_players"
        more = "num_ranks" if rules.pair_sum is None else "pair_sum"
        raise SetupError(
            f"{num_players} hands of {quote(size)} need more than the deck's "
            f"{deck_size(rules)} cards: lower {fewer}, or raise {more}"
        )
    return num_players, dealer


def shuffled_deal(
    num_players: int, rules: RuleSet, seed: int | None, dealer: int | None
) -> Deal:
    """Shuffle, then deal one card at a time from the dealer's left."""
    num_players, dealer = check_deal(num_players, rules, dealer)
    cards = deck_of(rules).singles
    if deals_everything(rules, num_players):
        dealt = len(cards)
    else:
        dealt = num_players * dealt_size(rules, num_players)
    deck = tuple(shuffled(cards, random_stream("deal", seed)))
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

    deck = deck_of(rules)
    missing = deck.everything
    packed = []
    for place, pile in piles.items():
        bits = []
        for card in _read_cards(place, pile):
            bit = deck.bit.get(card)
            if bit is None:
                raise SetupError(f"{place}: {card} is not in play with {_size(rules)}")
            if not bit & missing:
                raise SetupError(f"{place}: {card} is in the deal twice")
            missing ^= bit
            bits.append(bit)
        packed.append(tuple(bits))
    if missing:
        raise SetupError(
            f"the deal lacks {codes(deck.unpack(missing))}: the hands and the pond "
            f"must hold the whole deck, which has {_size(rules)}"
        )
    return Deal(rules, dealer, tuple(packed[:-1]), packed[-1])


def _size(rules: RuleSet) -> str:
    if rules.num_suits == len(Suit):
        return f"num_ranks={rules.num_ranks}"
    return f"num_ranks={rules.num_ranks} and num_suits={rules.num_suits}"


def _read_cards(place: str, pile: Iterable[Card] | str) -> Iterable[Card]:
    if isinstance(pile, str):
        try:
            words = pile.replace(",", " ").split()
            pile = [Card.parse(word) for word in words]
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
