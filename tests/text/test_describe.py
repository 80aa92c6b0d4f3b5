import dataclasses
import typing

import pytest
from helpers import act, cards, deal
from hypothesis import given, settings

from gofish import Book, EndReason, Outcome, Rank, SetupError, new_game
from gofish import events as e
from gofish.testing import game_states
from gofish.text import Language, describe

NAMES = ["Ann", "Bo", "Cy"]
SIX = Rank.SIX


def ended(*scores, reason=EndReason.ALL_BOOKS):
    return e.GameEnded(outcome=Outcome(scores=scores, reason=reason))


def challenged(*, was_lie, penalty):
    return e.Challenged(
        player=0,
        target=1,
        rank=SIX,
        was_lie=was_lie,
        loser=int(was_lie),
        penalty=penalty,
    )


def drew(reason, text):
    return e.Drew(player=0, reason=reason, count=len(cards(text)), cards=cards(text))


# An event, as told to a spectator and to Ann.
SENTENCES = [
    (
        e.GameStarted(num_players=3, dealer=0, deck_size=52),
        "Ann shuffles 52 cards and deals to three players.",
        "You shuffle 52 cards and deal to three players.",
    ),
    (
        e.Dealt(player=0, count=4, cards=cards("6H 8C AS 6D")),
        "Ann is dealt four cards.",
        "You are dealt four cards: an ace, two sixes and an eight.",
    ),
    (
        e.Dealt(player=0, count=0, cards=()),
        "Ann is dealt no cards.",
        "You are dealt no cards.",
    ),
    (e.TurnStarted(player=0), "It is Ann's turn.", "It is your turn."),
    (
        e.Asked(player=0, target=1, rank=SIX),
        "Ann asks Bo for sixes.",
        "You ask Bo for sixes.",
    ),
    (
        e.Asked(player=1, target=0, rank=SIX),
        "Bo asks Ann for sixes.",
        "Bo asks you for sixes.",
    ),
    (
        e.HandedOver(player=0, asker=1, rank=SIX, cards=cards("6C 6H")),
        "Ann hands over two sixes.",
        "You hand over two sixes.",
    ),
    (
        e.Denied(player=0, asker=1, rank=SIX),
        'Ann says, "Go fish!"',
        'You say, "Go fish!"',
    ),
    (
        challenged(was_lie=True, penalty=2),
        "Ann challenges Bo and catches a lie, which costs Bo 2 points.",
        "You challenge Bo and catch a lie, which costs Bo 2 points.",
    ),
    (
        challenged(was_lie=False, penalty=1),
        "Ann challenges Bo, but it was the truth, which costs Ann 1 point.",
        "You challenge Bo, but it was the truth, which costs you 1 point.",
    ),
    (
        challenged(was_lie=True, penalty=0),
        "Ann challenges Bo and catches a lie.",
        "You challenge Bo and catch a lie.",
    ),
    (
        drew(e.DrawReason.GO_FISH, "6H"),
        "Ann draws a card.",
        "You draw the six of hearts.",
    ),
    (
        drew(e.DrawReason.EMPTY_HAND, "KH 6H"),
        "Ann has no cards, and draws two cards.",
        "You have no cards, and draw two cards: a six and a king.",
    ),
    (
        drew(e.DrawReason.NO_PAIR, "AS"),
        "Ann has no pair to ask with, and draws a card.",
        "You have no pair to ask with, and draw the ace of spades.",
    ),
    (
        e.DrewLucky(player=0, card=cards("6H")[0]),
        "Ann draws the six of hearts, a lucky catch!",
        "You draw the six of hearts, a lucky catch!",
    ),
    (
        e.FoundPondEmpty(player=0),
        "Ann finds no card to draw.",
        "You find no card to draw.",
    ),
    (
        e.BookLaid(player=0, book=Book(SIX, cards("6C 6D 6H 6S"))),
        "Ann lays down a book of sixes.",
        "You lay down a book of sixes.",
    ),
    (
        e.BookLaid(player=0, book=Book(SIX, cards("6C 6D"))),
        "Ann lays down a pair of sixes.",
        "You lay down a pair of sixes.",
    ),
    (
        e.Passed(player=0, reason=e.PassReason.NO_CARDS),
        "Ann has no cards, and passes.",
        "You have no cards, and pass.",
    ),
    (e.Resigned(player=0), "Ann resigns.", "You resign."),
    (
        ended(7, 6, 0),
        "All the books are down: Ann wins with 7 points.",
        "All the books are down: you win with 7 points.",
    ),
    (
        ended(-1, -3, -2, reason=EndReason.STALL_LIMIT),
        "Too many asks in a row have moved no card: Ann wins with -1 point.",
        "Too many asks in a row have moved no card: you win with -1 point.",
    ),
    (
        ended(0, 0, 0, reason=EndReason.RAN_OUT),
        "A hand or the pond is empty, so the game ends: "
        "Ann, Bo and Cy tie with 0 points each.",
        "A hand or the pond is empty, so the game ends: "
        "you, Bo and Cy tie with 0 points each.",
    ),
    (e.Intervened(note=""), "The referee steps in.", "The referee steps in."),
    (e.Intervened(note="Swap"), *["The referee steps in: 'Swap'."] * 2),
    (
        e.CardsMoved(player=1, taker=0, cards=cards("2C 6H")),
        "Bo gives the two of clubs and the six of hearts to Ann.",
        "Bo gives the two of clubs and the six of hearts to you.",
    ),
    (
        e.CardsReturned(player=0, cards=cards("6H")),
        "Ann puts the six of hearts under the pond.",
        "You put the six of hearts under the pond.",
    ),
    (
        e.Drew(player=0, reason=e.DrawReason.REFEREE, count=2, cards=cards("2C 6H")),
        "Ann picks up two cards.",
        "You pick up two cards: a two and a six.",
    ),
    (e.PondShuffled(), "The pond is shuffled.", "The pond is shuffled."),
    (e.PointsAdded(player=0, points=1), "Ann gains 1 point.", "You gain 1 point."),
    (e.PointsAdded(player=0, points=-2), "Ann loses 2 points.", "You lose 2 points."),
]


@pytest.mark.parametrize(("event", "to_all", "to_ann"), SENTENCES)
def test_an_event_is_a_sentence_that_calls_the_viewer_you(event, to_all, to_ann):
    assert describe(event, NAMES) == to_all
    assert describe(event, NAMES, viewer=0) == to_ann


def test_every_kind_of_event_is_among_the_examples():
    assert {type(event) for event, *_ in SENTENCES} == set(typing.get_args(e.Event))


def test_every_reason_has_its_own_sentence():
    events = [
        *(e.Passed(player=0, reason=reason) for reason in e.PassReason),
        *(drew(reason, "6H") for reason in e.DrawReason),
        *(ended(1, 0, reason=reason) for reason in EndReason),
    ]
    assert len(set(map(describe, events))) == len(events)


def test_the_viewer_comes_first_in_a_tie():
    assert describe(ended(5, 3, 5), NAMES, viewer=2).endswith(
        "you and Ann tie with 5 points each."
    )


@settings(max_examples=25)
@given(game_states())
def test_a_private_event_shows_nobody_else_more_than_the_public_one(state):
    for private, public in zip(state.view(0).events, state.events, strict=True):
        for viewer in (None, 1):
            assert describe(private, viewer=viewer) == describe(public, viewer=viewer)
        assert describe(private, viewer=0).isascii()


def test_a_public_event_has_no_cards_to_show_even_to_their_owner():
    assert (
        describe(e.Dealt(player=0, count=7), viewer=0) == "You are dealt seven cards."
    )


def test_players_without_names_are_seats():
    event = e.Asked(player=0, target=1, rank=SIX)
    assert describe(event) == "Seat 0 asks seat 1 for sixes."


@pytest.mark.parametrize(
    "name", ["bell", "{0} {has} %s", "[red]x", "<b>", "\\1", "小明"]
)
def test_names_stay_as_they_are_written(name):
    passed = e.Passed(player=0, reason=e.PassReason.NO_CARDS)
    assert describe(passed, [name]) == f"{name} has no cards, and passes."


def test_a_player_named_you_is_spoken_to_unless_somebody_else_is():
    event = e.FoundPondEmpty(player=0)
    assert describe(event, ["You", "Bo"]) == "You find no card to draw."
    assert describe(event, ["You", "Bo"], viewer=1) == "You finds no card to draw."


@pytest.mark.parametrize(
    "noun", ["a whale", "an octopus", "an Eel", "a unicorn", "an hour", "an X-ray"]
)
def test_a_rank_that_a_language_renames_gets_its_article(noun):
    english = Language.of("en")
    ranks = list(english.ranks)
    ranks[SIX - 1] = [noun.partition(" ")[2]] * 2
    language = dataclasses.replace(english, ranks=ranks)
    event = e.HandedOver(player=0, asker=1, rank=SIX, cards=cards("6C"))
    assert describe(event, NAMES, language=language) == f"Ann hands over {noun}."


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"names": ["Ann"]}, "no name for seat 1"),
        ({"names": []}, "no name for seat 0"),
        ({"names": "AB"}, "names must be a list"),
        ({"names": {0: "Ann", 1: "Bo"}}, "names must be a list"),
        ({"names": ["Ann", None]}, r"names\[1\] must be text"),
        ({"names": [" ", "Bo"]}, r"names\[0\] must be text that is not blank"),
        ({"viewer": "Ann"}, "viewer must be a whole number"),
        ({"viewer": False}, "viewer must be a whole number"),
        ({"viewer": -1}, "viewer must be a whole number from 0"),
    ],
)
def test_bad_names_and_viewers_are_refused_with_the_cause(options, message):
    with pytest.raises(SetupError, match=message):
        describe(e.Asked(player=0, target=1, rank=SIX), **options)


@pytest.mark.parametrize(
    "event",
    [
        e.Asked(player=0, target=1, rank=6),
        e.Asked(player="x", target=1.5, rank=SIX),
        e.Asked(player=0, target=True, rank=SIX),
        e.Asked(player=0, target=1, rank=SIX, suit="hearts"),
        e.Dealt(player=0, count="7"),
        e.Dealt(player=0, count=1, cards=("6C",)),
        e.BookLaid(player=0, book=None),
        ended(),
        ended("1", 2),
        e.Passed(player=0, reason="tired"),
    ],
)
def test_an_event_made_with_a_wrong_type_is_refused(event):
    with pytest.raises(SetupError, match=f"this {type(event).__name__} event has"):
        describe(event)


def test_only_an_event_is_described():
    with pytest.raises(SetupError, match="takes one event"):
        describe(new_game(2, seed=1).events)


def test_a_view_prints_as_a_picture_of_the_table():
    state = act(deal("AA23", "AA2", "3", pond="2233"), "1A")
    assert str(state.view(0)).splitlines() == [
        "You must ask.",
        "  Seat    Cards  Score  Books",
        "> 0 (you)     2      1  A",
        "  1           1      0  -",
        "  2           1      0  -",
        "Pond: 4 cards",
        "Your hand: 2C 3C",
    ]
    assert str(state.public_view()).splitlines() == [
        "Seat 0 must ask.",
        "  Seat    Cards  Score  Books",
        "> 0           2      1  A",
        "  1           1      0  -",
        "  2           1      0  -",
        "Pond: 4 cards",
    ]


@pytest.mark.parametrize(
    ("moves", "status"),
    [
        ("1A", "You must reply: seat 0 asked for aces."),
        ("1A deny", "Seat 0 must fish or challenge: you denied holding aces."),
        ("1A give", "The game is over: seat 0 wins with 1 point."),
    ],
)
def test_the_picture_says_what_the_table_is_waiting_for(moves, status):
    state = act(deal("AA", "AA", allow_lying=True), moves)
    assert str(state.view(1)).splitlines()[0] == status


def test_the_picture_of_a_finished_game_marks_nobody_to_act():
    picture = str(act(deal("AA", "AA"), "1A").view(0))
    assert ">" not in picture
    assert picture.endswith("Your hand: no cards")


def test_the_picture_is_the_same_whatever_is_hidden():
    one, other = deal("A", "23", pond="AAA222333"), deal("A", "33", pond="2222AAA33")
    assert str(one.view(0)) == str(other.view(0))
    assert str(one.public_view()) == str(other.public_view())


def test_an_event_with_no_cards_says_so():
    assert describe(e.CardsReturned(player=0, cards=()), NAMES) == (
        "Ann puts no cards under the pond."
    )
