"""Ranks and suits past the standard ones."""

import copy
import pickle

import pytest

import gofish
from gofish import Card, ParseError, Rank, RuleSet, Suit

LARGEST = RuleSet(num_ranks=50, num_suits=8, book_size=8)


def test_the_enums_still_list_only_the_standard_deck():
    assert (len(list(Rank)), len(list(Suit))) == (13, 4)
    assert (Rank.nth(13), Suit.nth(4)) == (Rank.KING, Suit.SPADES)


def test_the_enums_give_every_rank_and_suit_by_its_value():
    for member in (*LARGEST.ranks, *LARGEST.suits):
        assert type(member)(member.value) is member
    for kind, value in (Rank, 0), (Rank, 51), (Rank, "14"), (Suit, "stars"):
        with pytest.raises(ValueError, match="is not a valid"):
            kind(value)


def test_every_rank_and_suit_keeps_its_identity_when_copied_or_pickled():
    for value in (*LARGEST.ranks, *LARGEST.suits):
        assert type(value) in (Rank, Suit)
        assert value is pickle.loads(pickle.dumps(value)) is copy.deepcopy(value)


def test_new_ranks_suits_and_cards_have_reprs_that_evaluate():
    for value in (*LARGEST.ranks[13:], *LARGEST.suits[4:], *LARGEST.deck):
        assert eval(repr(value), vars(gofish)) == value


def test_suits_and_cards_sort_in_the_order_of_the_deck():
    for values in (LARGEST.suits, LARGEST.deck):
        assert tuple(sorted(set(values))) == values
    last, first = Suit.nth(8), Suit.CLUBS
    assert (last > first, last >= first, last <= first) == (True, True, False)


def test_every_card_has_its_own_code_and_symbol_and_is_read_from_either():
    for spell in (str, lambda card: card.symbol):
        read = [Card.parse(spell(card)) for card in LARGEST.deck]
        assert tuple(read) == LARGEST.deck


@pytest.mark.parametrize("code", ["51C", "AX"])
def test_a_code_past_the_largest_deck_is_no_card(code):
    with pytest.raises(ParseError):
        Card.parse(code)


@pytest.mark.parametrize(
    ("kind", "number"), [(Rank, 0), (Rank, 51), (Suit, 9), (Suit, "1")]
)
def test_there_is_no_rank_or_suit_past_the_largest_deck(kind, number):
    with pytest.raises(gofish.SetupError, match="whole number from 1 to"):
        kind.nth(number)


def test_a_suit_still_compares_with_plain_text_by_the_alphabet():
    assert Suit.HEARTS < "spades"
    assert Suit.HEARTS > "clubs"


def test_the_suit_of_an_ask_must_be_a_suit():
    with pytest.raises(gofish.IllegalActionError, match="suit must be a Suit"):
        gofish.Ask(1, Rank.ACE, suit="hearts")
