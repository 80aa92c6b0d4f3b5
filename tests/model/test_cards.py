import pytest
from helpers import cards
from hypothesis import given
from hypothesis import strategies as st

from gofish import Book, Card, ParseError, Rank, RuleSet, SetupError, Suit


def test_ranks_run_from_ace_to_king():
    assert [int(rank) for rank in Rank] == list(range(1, 14))
    assert " ".join(map(str, Rank)) == "A 2 3 4 5 6 7 8 9 10 J Q K"


def test_a_rank_formats_as_its_letter_unless_a_number_is_asked_for():
    assert f"{Rank.KING}|{Rank.KING:>2}|{Rank.KING:d}" == "K| K|13"
    assert f"{Rank.SEVEN:02}|{Rank.KING:x}|{Card.parse('KH'):>3}" == "07|d| KH"


def test_cards_sort_by_rank_then_suit():
    assert tuple(sorted(cards("2C AS AD AH AC"))) == cards("AC AD AH AS 2C")


def test_a_card_prints_as_a_code_and_has_a_symbol():
    card = Card(Rank.TEN, Suit.SPADES)
    assert (str(card), card.symbol, repr(card)) == ("10S", "10♠", "Card.parse('10S')")
    assert [suit.symbol for suit in Suit] == list("♣♦♥♠")


def test_every_card_is_read_back_from_its_code_its_symbol_and_its_name():
    for card in RuleSet().deck:
        for text in (str(card), card.symbol, f"{card.rank.name} of {card.suit}"):
            assert Card.parse(text) == card


@pytest.mark.parametrize(
    ("rank", "texts"),
    [
        (Rank.SEVEN, ["7", "7s", "7's", "7\u2019s", "seven", "Sevens", " SEVEN\n"]),
        (Rank.TEN, ["T", "t", "10", "10s", "ten", "tens"]),
        (Rank.JACK, ["J", "Js", "jack", "Jacks"]),
        (Rank.TWO, ["2", "deuce", "deuces", "twos"]),
        (Rank.SIX, ["six", "sixes", "6s"]),
        (Rank.ACE, ["A", "a", "ace", "aces", "A's"]),
    ],
)
def test_ranks_are_read_as_people_type_them(rank, texts):
    assert {Rank.parse(text) for text in texts} == {rank}


@pytest.mark.parametrize(
    "text",
    ["7h", "7H", "7 h", "7♥", "7♡", "7♥\ufe0f", "Seven  of Hearts", "7 of hearts"],
)
def test_cards_are_read_as_people_type_them(text):
    assert Card.parse(text) == Card(Rank.SEVEN, Suit.HEARTS)


@pytest.mark.parametrize(
    "text", ["", "0", "1", "11", "1J", "1K", "7h", "7 8", "²", 7, None]
)
def test_what_is_not_a_rank_is_never_read_as_one(text):
    with pytest.raises(ParseError, match=r"not a rank|expected text"):
        Rank.parse(text)


@pytest.mark.parametrize(
    "text", ["", "7", "H", "1H", "11S", "7X", "sevens", "7H 8H", b"7H"]
)
def test_what_is_not_a_card_is_never_read_as_one(text):
    with pytest.raises(ParseError, match=r"not a card|expected text"):
        Card.parse(text)


PIECES = [*"0127ajkst'♥ ", "10", "ace", "seven", " of ", "hearts", "\ufe0f", "\u0301"]


@pytest.mark.parametrize("kind", [Rank, Card])
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=4).map("".join))
def test_any_text_is_refused_or_read_the_same_in_any_case_and_spacing(kind, text):
    try:
        value = kind.parse(text)
    except ParseError:
        return
    assert kind.parse(f" {text.upper()}\n") == kind.parse(str(value)) == value


@pytest.mark.parametrize("kind", [Rank, Card])
def test_very_long_text_gets_a_short_message(kind):
    with pytest.raises(ParseError, match=r"^.{,70} is not a"):
        kind.parse("a" + "\u0301\u0316" * 10**5)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ((7, Suit.CLUBS), "needs a Rank, not 7"),
        ((Rank.ACE, "C"), "needs a Suit, not 'C'"),
    ],
)
def test_a_card_takes_only_a_rank_and_a_suit(parts, message):
    with pytest.raises(SetupError, match=message):
        Card(*parts)


def test_a_book_sorts_its_cards():
    assert Book(Rank.ACE, cards("AS AC")).cards == cards("AC AS")


@pytest.mark.parametrize(
    "held",
    [cards("AC"), cards("AC AC"), cards("2C 3C"), cards("AC AD 2C"), "AC AD", 5],
)
def test_a_book_is_two_or_more_different_cards_of_its_rank(held):
    with pytest.raises(SetupError, match="a book is"):
        Book(Rank.ACE, held)
