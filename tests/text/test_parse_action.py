import re
import unicodedata

import pytest
from helpers import act, ask, deal
from hypothesis import given
from hypothesis import strategies as st

from gofish import (
    Ask,
    GameState,
    GoFishError,
    IllegalActionError,
    IllegalReason,
    ParseError,
    Rank,
    Reply,
    RuleSet,
    SetupError,
)
from gofish.text import parse_action

THREE = ["Ann", "Bo", "Cy"]
TWO = ["Ann", "Bo"]


def table(players):
    """Seat 0 is to ask and holds every rank, so that no misreading is illegal."""
    deck = RuleSet().deck
    rest = [card for card in deck if card not in deck[::4]]
    others = [[rest.pop()] for _ in range(players - 1)]
    return GameState.from_hands([deck[::4], *others], rest).view(0)


def read(text, names=THREE, **options):
    if isinstance(names, int):
        return parse_action(text, table(names), **options)
    return parse_action(text, table(len(names)), names, **options)


def refusal(text, names=THREE, **options):
    with pytest.raises(ParseError) as caught:
        read(text, names, **options)
    return str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "Bo 7",
        "7 bo",
        "  BO\tsevens\r\n",
        "Bo, 7's",
        "bo:7\u2019s",
        "bo-7",
        "@Bo seven!",
        "Bo, do you have any sevens?",
        "Do you have a seven, Bo?",
        "bo a 7",
        "Has Bo got any 7s",
        "ask Bo for sevens",
        "sevens from Bo please",
        "Hey Bo, give me all your sevens",
        "I want Bo\u2019s sevens",
        "Bo, may I have your sevens?",
        "Bo 7h",
        "Bo 7♥",
        "Bo, the seven of hearts",
        "seat 1 7",
    ],
)
def test_an_ask_is_read_as_people_type_it(text):
    assert read(text) == ask("17")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Cy a", "2A"),
        ("a cy", "2A"),
        ("Cy, do you have an A?", "2A"),
        ("Cy, got any As?", "2A"),
        ("Cy, do you have a king?", "2K"),
        ("Cy, do you have a T?", "2T"),
        ("Cy, a deuce", "22"),
    ],
)
def test_the_article_is_an_ace_only_when_no_other_rank_is_named(text, move):
    assert read(text) == ask(move)


@pytest.mark.parametrize("text", ["7", "sevens?", "a seven", "Do you have any 7s?"])
def test_a_name_is_needed_only_when_there_is_a_choice(text):
    assert read(text, TWO) == ask("17")
    assert "names no player: ask Bo or Cy for one rank" in refusal(text)


def test_a_player_with_no_cards_is_not_one_of_the_choices():
    view = deal("A2", "", "A2", pond="AA22").view(0)
    assert parse_action("aces", view, THREE) == ask("2A")


@pytest.mark.parametrize("text", ["", "  ", "?", "Bo", "Bo, do you have any"])
def test_an_ask_needs_a_rank(text):
    assert "names no rank" in refusal(text, TWO)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("1J", "1j"),
        ("Bo 1K", "1k"),
        ("1 K", "1"),
        ("Bo 1", "1"),
        ("Bo 11", "11"),
        ("Bo -7", "-7"),
        ("Bo 1.7", "1.7"),
        ("Bo 7-8", "7-8"),
        ("B 7", "b"),
        ("Will, any sevens?", "will"),
        ("seat 2 sevens", "seat"),
        ("not sevens", "not"),
        ("don't ask Bo for sevens", "don't"),
        ("anything but sevens", "anything"),
        ("give Bo sevens", "give"),
        ("ah, Bo", "ah"),
    ],
)
def test_an_unknown_word_is_refused_even_with_only_one_opponent(text, word):
    assert refusal(text, TWO) == (
        f"{word!r} is not understood as a player or a rank: "
        "ask Bo for one rank, as in 'ask Bo for aces'"
    )


@pytest.mark.parametrize("text", ["Bo 7 8", "Bo 7 a", "Bo a, 7", "Bo, two sevens"])
def test_two_ranks_are_refused(text):
    assert "names more than one rank" in refusal(text)


def test_two_players_are_refused():
    assert "names more than one player" in refusal("Bo Cy 7")


def test_a_reply_out_of_place_is_called_one():
    assert "is a reply, but it is your turn to ask" in refusal("Go fish!")


@pytest.mark.parametrize(
    ("others", "text", "move"),
    [
        (["Mary Jane", "Mary"], "mary  jane 7", "17"),
        (["Mary Jane", "Mary"], "7 maryjane", "17"),
        (["Mary Jane", "Mary"], "mary 7", "27"),
        (["Anna", "Annabel"], "anna 7", "17"),
        (["Dr. No", "O'Neil"], "dr no, 7", "17"),
        (["Dr. No", "O'Neil"], "O\u2019NEIL 7", "27"),
        (["Bot", "Bot 2"], "bot 2 7", "27"),
        (["Bot", "Bot 2"], "bot 2 2", "22"),
        (["Bot", "Bot 2"], "bot, 2", "12"),
        (["Jack", "Cy"], "jack king", "1K"),
        (["Jack", "Cy"], "cy jack", "2J"),
        (["Jack", "Cy"], "jack jack", "1J"),
        (["Jack", "King"], "jack kings", "1K"),
        (["Jack", "King"], "ask king for jack", "2J"),
        (["Jack", "King"], "Jack, do you have a king?", "1K"),
        (["Jack", "King"], "does King have a jack", "2J"),
        (["Jack"], "jack", "1J"),
        (["Jack"], "do you have a jack?", "1J"),
        (["Jack"], "jack a", "1A"),
        (["7", "8"], "8 sevens", "27"),
        (["2", "1"], "1 7", "27"),
        (["Seat 2", "Seat 3"], "seat 2 7", "17"),
        (["A", "B"], "a 7", "17"),
        (["A", "B"], "b a 7", "27"),
        (["A", "B"], "b a", "2A"),
        (["Fish", "Challenge"], "challenge 7", "27"),
        (["Will", "You"], "Will, will you give me sevens", "17"),
        (["🐟", "!!!"], "🐟7", "17"),
        (["🐟", "!!!"], "!!! 7", "27"),
        (["小明", "राम"], "राम 7", "27"),
        (["(.*)", "[b]"], "[b] 7", "27"),
        (["Ann", "Cy"], "ann 7", "17"),
    ],
)
def test_awkward_names_are_understood(others, text, move):
    assert read(text, ["Ann", *others]) == ask(move)


@pytest.mark.parametrize("given", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["NFC", "NFD"])
def test_either_unicode_form_of_a_name_is_the_same_name(given, typed):
    names = ["Ann", "Zoe", unicodedata.normalize(given, "Zoë")]
    assert read(unicodedata.normalize(typed, "ZOË 7"), names) == ask("27")


def test_a_player_called_jack_can_ask_for_a_jack():
    assert read("king jack", ["Jack", "King", "Cy"]) == ask("1J")


@pytest.mark.parametrize(
    ("names", "text", "choices"),
    [
        (
            ["Ann", "Jack", "King"],
            "jack king",
            "'ask Jack for kings' or 'ask King for jacks'",
        ),
        (
            ["Ann", "Sam", "SAM"],
            "sam 7",
            "'ask seat 1 for sevens' or 'ask seat 2 for sevens'",
        ),
        (["Ann", "Jack"], "a jack", "'ask Jack for aces' or 'ask Jack for jacks'"),
        (
            ["Ann", "Jack"],
            "Jack, do you have any",
            "'ask Jack for ...' or 'ask Jack for jacks'",
        ),
        (["Ann", "Bot", "Bot 2"], "bot 2", "'ask Bot 2 for ...' or 'ask Bot for twos'"),
        (4, "2 3", "'ask seat 2 for threes' or 'ask seat 3 for twos'"),
        (3, "a 2", "'ask ... for twos' or 'ask seat 2 for aces'"),
    ],
)
def test_ambiguous_text_gets_choices_that_can_be_typed(names, text, choices):
    assert refusal(text, names) == f"{text!r} is ambiguous: say {choices}"
    whole = [choice for choice in re.findall("'(.*?)'", choices) if "..." not in choice]
    assert len({read(choice, names) for choice in whole}) == len(whole)


def test_the_cards_held_never_settle_what_was_meant():
    view = deal("2", "A", "A", "A", pond="A2223333").view(0)
    with pytest.raises(ParseError, match="ambiguous"):
        parse_action("2 3", view)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("1 7", "17"),
        ("7,1", "17"),
        ("2 2", "22"),
        ("player 2 threes", "23"),
        ("ask 3 for 2", "32"),
        ("Seat 2, 3", "23"),
    ],
)
def test_players_without_names_go_by_their_seats(text, move):
    assert read(text, 4) == ask(move)


@pytest.mark.parametrize("text", ["do you have 2 sevens", "give me 1 seven"])
def test_a_count_of_cards_is_not_a_seat(text):
    with pytest.raises(ParseError):
        read(text, 3)


def test_spare_names_are_not_players():
    with pytest.raises(ParseError, match="'cy' is not understood"):
        parse_action("Cy 7", table(2), THREE)


SEA = {Rank.ACE: "sea horse", Rank.TWO: ("cactus", "cacti"), Rank.THREE: "king crab"}


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Bo, do you have a Sea Horse?", "1A"),
        ("seahorses bo", "1A"),
        ("Bo aces", "1A"),
        ("Bo cacti", "12"),
        ("Bo, a king crab", "13"),
        ("Bo, a king", "1K"),
    ],
)
def test_themed_words_work_beside_the_usual_ones(text, move):
    assert read(text, rank_names=SEA) == ask(move)


def test_a_theme_takes_over_the_word_of_a_rank_that_it_renames_or_leaves_out():
    chess = {Rank.ACE: "king", Rank.KING: "pawn"}
    assert read("Bo kings", rank_names=chess) == ask("1A")
    view = deal("A2", "A2", pond="AA22").view(0)
    assert parse_action("kings", view, rank_names={Rank.ACE: "king"}) == ask("1A")


def test_a_word_for_two_ranks_is_ambiguous():
    message = refusal("Bo kings", rank_names={Rank.ACE: "king"})
    assert message.endswith("say 'ask Bo for A' or 'ask Bo for K'")


@pytest.mark.parametrize(
    ("text", "reason", "message"),
    [
        ("Ann aces", "asked_self", "yourself: ask another player"),
        ("Bo aces", "target_has_no_cards", "Bo, who has no cards"),
        ("Cy 3", "rank_not_held", "for king crabs: you hold none"),
        ("Cy K", "rank_not_held", "for kings: you hold none"),
        ("Cy 2", "no_pair", "for cacti: you need to hold a pair"),
    ],
)
def test_an_illegal_ask_is_refused_in_the_front_ends_words(text, reason, message):
    view = deal("AA2", "", "A2", pond="A223333", min_to_ask=2).view(0)
    with pytest.raises(IllegalActionError) as caught:
        parse_action(text, view, THREE, rank_names=SEA)
    assert str(caught.value) == f"you cannot ask {message}"
    assert caught.value.reason == reason


def test_nothing_is_read_out_of_turn_or_after_the_end():
    state = deal("AA", "AA")
    with pytest.raises(IllegalActionError, match="wait for Ann") as caught:
        parse_action("aces", state.view(1), TWO)
    assert caught.value.reason is IllegalReason.OUT_OF_TURN
    with pytest.raises(IllegalActionError, match="the game is over") as caught:
        parse_action("aces", act(state, "1A").view(0), TWO)
    assert caught.value.reason is IllegalReason.GAME_OVER


LYING = deal("A23", "A2", pond="AA22333", allow_lying=True)
ASKED = act(LYING, "1A").view(1)
DENIED = act(LYING, "1A deny").view(0)


@pytest.mark.parametrize(
    ("view", "reply", "texts"),
    [
        (ASKED, Reply.GIVE, ["give", "Yes", "y", "Yes, here you go, Ann", "OK, give"]),
        (ASKED, Reply.DENY, ["deny", "Go Fish!", "no", "No, I don\u2019t", "no aces"]),
        (ASKED, Reply.DENY, ["Ann, go fish", "Sorry, I don't have any aces. Go fish!"]),
        (DENIED, Reply.FISH, ["fish", "go fish", "draw", "I believe you, Bo"]),
        (DENIED, Reply.CHALLENGE, ["CHALLENGE", "challenge Bo", "Liar!"]),
        (DENIED, Reply.CHALLENGE, ["I don't believe you"]),
    ],
)
def test_replies_are_read_as_people_type_them(view, reply, texts):
    assert {parse_action(text, view, TWO) for text in texts} == {reply}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "don't give",
        "no give",
        "I don't deny",
        "yes no",
        "no twos",
        "challenge",
        "2",
    ],
)
def test_an_unclear_answer_to_an_ask_is_refused(text):
    with pytest.raises(ParseError, match="say 'give' or 'go fish'"):
        parse_action(text, ASKED, TWO)


@pytest.mark.parametrize("name", ["Bo", "No"])
@pytest.mark.parametrize(
    "text",
    ["don't challenge", "no challenge", "not a liar", "fish or challenge", "yes", "no"],
)
def test_an_unclear_answer_to_a_denial_is_refused(text, name):
    with pytest.raises(ParseError, match="say 'fish' or 'challenge'"):
        parse_action(text, DENIED, ["Ann", name])


def test_a_name_that_is_a_reply_does_not_change_the_reply():
    assert parse_action("fish", DENIED, ["Ann", "Fish"]) is Reply.FISH
    assert parse_action("challenge Fish", DENIED, ["Ann", "Fish"]) is Reply.CHALLENGE
    assert parse_action("go fish, Liar", DENIED, ["Ann", "Liar"]) is Reply.FISH


def test_cards_that_are_not_held_cannot_be_given():
    with pytest.raises(IllegalActionError, match="hand over threes: you hold none"):
        parse_action("give", act(LYING, "13").view(1))


@pytest.mark.parametrize("text", [None, 7, b"Bo 7"])
def test_only_text_is_read(text):
    assert "expected text" in refusal(text)


@pytest.mark.parametrize("view", [LYING, LYING.public_view(), None])
def test_only_a_players_view_will_do(view):
    with pytest.raises(SetupError, match=r"state\.view\(seat\)"):
        parse_action("aces", view)


def test_every_seat_needs_a_name_whatever_is_typed():
    with pytest.raises(SetupError, match="no name for seat 2"):
        parse_action("Bo 7", table(3), TWO)


def test_long_text_is_refused_briefly_but_spaces_do_not_count():
    assert re.fullmatch(".{,70} is too long .* 1000 characters", refusal("a " * 10**5))
    assert read("Bo" + " " * 10**5 + "7") == ask("17")


WORDS = st.sampled_from(
    "a A an any ask for from have seat player 0 1 2 7 10 jack Jack's king Bo bot you "  # noqa: SIM905
    "fish go no give challenge of hearts , ? - ' é 🐟".split()
)
PHRASES = st.lists(WORDS, min_size=1, max_size=5).map(" ".join)
NAMES = st.lists(
    PHRASES | st.text(min_size=1).filter(str.strip), min_size=3, max_size=3
)
VIEWS = st.sampled_from([table(2), table(3), ASKED, DENIED, LYING.view(1)])
THEMES = st.dictionaries(st.sampled_from(Rank), PHRASES | st.text(), max_size=3)


@given(st.text() | PHRASES, VIEWS, st.none() | NAMES, THEMES)
def test_any_text_is_a_legal_action_or_one_of_our_errors(text, view, names, theme):
    try:
        action = parse_action(text, view, names, rank_names=theme)
    except GoFishError:
        return
    assert action in view.legal_actions()


@given(
    st.lists(WORDS, min_size=3, max_size=3),
    st.integers(1, 2),
    st.sampled_from(Rank),
    st.sampled_from(
        ["{0} {1}", "{1} {0}", "{0}, do you have a {1}?", "ask {0} for {1}"]
    ),
    st.booleans(),
)
def test_whatever_the_names_an_ask_is_never_read_as_another(
    names, seat, rank, form, in_words
):
    text = form.format(names[seat], rank.name if in_words else rank)
    try:
        action = read(text, names)
    except GoFishError:
        return
    assert action == Ask(seat, rank)


@pytest.mark.parametrize(
    "text", ["give me a card", "Bo, do you have 2 cards?", "Bo as well"]
)
def test_an_article_a_count_or_a_little_word_is_not_played_as_a_rank(text):
    with pytest.raises(ParseError):
        parse_action(text, deal("A2", "A2", pond="AA22").view(0), TWO)


def test_as_well_and_a_themed_card_are_understood():
    view, words = deal("A2", "A2", pond="AA22").view(0), {Rank.TWO: "whale"}
    for text in ("Bo, do you have a 2 as well?", "any whale cards?"):
        assert parse_action(text, view, TWO, rank_names=words) == ask("12")
