"""Pictures are well-formed, say what they show, and show only what may be seen."""

import random
import re
import string
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest
from svg_helpers import alternative, drawing, elements, sheets, texts

from gofish import (
    Card,
    GameState,
    Rank,
    Resign,
    RuleSet,
    SetupError,
    Suit,
    new_game,
    svg,
)
from gofish.referee import AddPoints, DrawCards, Intervention, ReturnCards
from gofish.text import LANGUAGES, Language
from gofish.themes import Theme

LARGEST = RuleSet(num_ranks=50, num_suits=8, book_size=8)
PETS = Theme(["cat", "mouse"], plurals=[None, "mice"], pictures=["🐈", None])
KIN = ["Opa", "Oma", "Vater", "Mutter", "Sohn", "Tochter"]
FAMILIES = Theme(["Bun", "Chip"], [KIN, KIN], pictures=["🍞", None])
MARKUP = '</text><script>"&\' onload="x'
SHAPES = {"svg", "title", "g", "rect", "path", "circle", "ellipse", "text", "image"}


def ace_marked(letters):
    return svg.card(
        Card.parse("AS"), language=Language(tag="xx", letters=[letters] * 4)
    )


def played(players, rules, moves):
    state, rng = new_game(players, rules, seed=1), random.Random(1)
    while not state.is_over and state.action_count < moves:
        state = state.apply(rng.choice(state.legal_actions()))
    return state


def test_every_card_of_the_largest_deck_looks_and_reads_differently():
    pictures = [svg.card(card) for card in LARGEST.deck]
    assert len({alternative(picture) for picture in pictures}) == 400
    assert len({picture.partition("</title>")[2] for picture in pictures}) == 400


@pytest.mark.parametrize("rank", range(1, 11))
def test_a_card_has_its_pips_and_two_corners_and_needs_no_font_for_them(rank):
    picture = svg.card(Card(Rank(rank), Suit.HEARTS))
    shapes = Counter(path.get("d") for path in elements(picture, "path"))
    assert shapes.most_common(1)[0][1] == rank + 2
    assert texts(picture) == []


def test_a_court_has_the_letter_and_name_of_its_language():
    pictures = [svg.card(Card.parse("JH"), language=tag) for tag in ("en", "fr", "de")]
    assert len(set(map(drawing, pictures))) == 3
    assert alternative(pictures[1]) == "valet de cœur"


def test_every_capital_and_digit_has_a_shape_of_its_own():
    pictures = [ace_marked(each) for each in string.ascii_uppercase + string.digits]
    assert len(set(map(drawing, pictures))) == 36
    assert not any(map(texts, pictures))


@pytest.mark.parametrize("letters", ["Д", "Kn", "王", "<"])
def test_any_other_letter_in_a_corner_is_text(letters):
    assert texts(ace_marked(letters)) == [letters] * 2


def test_the_back_is_the_size_of_a_card():
    pictures = svg.back(), svg.card(Card.parse("AC"))
    for root in map(ElementTree.fromstring, pictures):
        assert (root.get("width"), root.get("height")) == ("127", "177")
    assert alternative(svg.back()) == "the back of a card"


def test_a_word_card_has_its_word_plural_picture_and_number():
    assert set(texts(svg.card(Card.parse("AH"), theme=PETS))) == {"cat", "🐈", "3"}
    assert set(texts(svg.card(Card.parse("2C"), theme=PETS))) == {"mouse", "mice", "1"}


@pytest.mark.parametrize("size", [2, 4, 6])
def test_a_family_card_lists_the_other_members(size):
    theme = Theme(["Bun"], [KIN[:size]])
    family, member, *others = texts(svg.card(Card.parse("AD"), theme=theme))
    assert (family, member) == ("Bun", "Oma")
    assert " · ".join(others).split(" · ") == ["Opa", *KIN[2:size]]


def test_an_address_is_only_ever_an_image():
    address = 'https://example.org/a.png?b=1&c="><script>'
    picture = svg.card(Card.parse("AC"), theme=Theme(["a"], pictures=[address]))
    (image,) = elements(picture, "image")
    assert image.get("href") == address
    assert image.get("{http://www.w3.org/1999/xlink}href") == address


@pytest.mark.parametrize(
    "word",
    [
        "W" * 100,
        "Donaudampfschifffahrtsgesellschaft",
        "play tennis with my grand-mother on Sundays",
        "図書館で本を読むのが好きです。",
        "مرحبا بالعالم",
        "👨‍👩‍👧🇫🇷👍🏽" * 8,
        "e\u0301" * 50,
    ],
    ids=range(7),
)
def test_a_long_word_is_kept_whole_and_within_the_card(word):
    lines = elements(svg.card(Card.parse("AC"), theme=Theme([word])), "text")[:-1]
    assert (
        re.sub("[ \u202b\u202c]", "", "".join(e.text for e in lines))
        == word.replace(" ", "") * 2
    )
    for line in lines:
        assert line.text[0] not in "\u200d\u0301🇷🏽。"
        assert float(line.get("textLength", 0)) <= 82
        assert 5 < float(line.get("y")) < 135


def test_the_longest_family_still_fits_its_card():
    theme = Theme(["a"], [[f"{n}{'W' * 99}" for n in range(8)]], pictures=["🐈"])
    lines = elements(svg.card(Card.parse("AC"), theme=theme), "text")
    assert all(5 < float(line.get("y")) < 140 for line in lines)


def test_a_hand_keeps_its_order_and_wraps():
    hand = svg.hand(map(Card.parse, ["KS", "2H"]))
    assert hand.index('fill="#1c2530"') < hand.index('fill="#c8202f"')
    assert "king of spades and two of hearts" in alternative(hand)
    assert texts(svg.hand([])) == []
    assert float(ElementTree.fromstring(svg.hand(LARGEST.deck)).get("width")) < 750


def test_the_table_shows_every_seat_the_books_and_the_viewers_cards():
    state = GameState.from_hands(
        ["AC AD AH AS 2C", "2D 3C", "3D"],
        "2H 2S 3H 3S",
        rules=RuleSet(num_ranks=3, allow_resigning=True),
    ).apply(Resign(2))
    picture = svg.table(state.view(1), ["Ann", "Bo", "Cy"])
    assert alternative(picture) == (
        "Ann must ask. Ann: 1 card, 1 point. Books: ace. You (Bo): 2 cards, 0 points. "
        "Cy: 1 card, 0 points, Resigned. Pond: 4 cards. "
        "Your hand: two of diamonds, three of clubs."
    )
    shown = [text for text in texts(picture) if " " not in text]
    assert shown == ["Cy", "Ann", "A", "Pond"]
    assert picture.count('fill="#c8202f"') == 1  # The two of diamonds.


@pytest.mark.parametrize(
    ("points", "shown"),
    [(-1, "-1 point"), (-250, "-250 points"), (10**12, "1000000000000 points")],
)
def test_a_referees_points_are_shown_whole(points, shown):
    state = new_game(4, RuleSet(allow_referee=True), seed=1)
    picture = svg.table(state.apply(Intervention(AddPoints(1, points))).view(0))
    assert f"5 cards · {shown}" in texts(picture)


@pytest.mark.parametrize("dealing", [{"deal_all": True}, {"hand_size": 13}])
def test_a_game_dealt_whole_has_a_pond_only_while_the_referee_leaves_cards_there(
    dealing,
):
    state = new_game(4, RuleSet(allow_referee=True, **dealing), seed=1)
    assert "Pond" not in svg.table(state.view(0))
    state = state.apply(Intervention(ReturnCards(0, state.hands[0][:3])))
    picture = svg.table(state.view(0))
    assert {"Pond", "3 cards"} <= set(texts(picture))
    assert "Pond: 3 cards." in alternative(picture)
    assert "Pond" not in svg.table(state.apply(Intervention(DrawCards(1, 3))).view(0))


def test_a_pond_that_has_run_dry_is_still_shown():
    assert "Pond: 0 cards." in alternative(svg.table(played(2, RuleSet(), 999).view(0)))


def test_games_that_differ_only_in_hidden_cards_give_the_same_pictures():
    rules = RuleSet(num_ranks=2)
    one = GameState.from_hands(["AC 2C", "AD AH"], "AS 2D 2H 2S", rules=rules)
    other = GameState.from_hands(["AC 2C", "2S 2D"], "AD AS AH 2H", rules=rules)
    assert svg.table(one.view(0)) == svg.table(other.view(0))
    assert one._repr_svg_() == other._repr_svg_()
    assert svg.table(one.view(1)) != svg.table(other.view(1))


def test_cards_views_and_states_draw_themselves():
    state = new_game(2, seed=1)
    view = state.view(0)
    assert view.hand[0]._repr_svg_() == svg.card(view.hand[0])
    assert view._repr_svg_() == svg.table(view)
    assert state._repr_svg_() == svg.table(state.public_view())


def test_importing_gofish_loads_no_pictures_or_themes():
    code = "import gofish, sys; print({'gofish.svg', 'gofish.themes'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"set()"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("players", "rules", "theme"),
    [
        (2, RuleSet.pairs(), None),
        (10, RuleSet(hand_size=3, allow_lying=True), None),
        (5, RuleSet.authors(), Theme([MARKUP, "b" * 100, "c"])),
        (3, RuleSet.seven_families(), FAMILIES),
    ],
)
def test_a_table_is_plain_shapes_whatever_the_names(players, rules, theme, language):
    names = [MARKUP, "a\x00\ud800\uffff\n]]>", "n" * 10_000, *"DEFGHIJ"][:players]
    for moves in 1, 1000:
        state = played(players, theme.fit(rules, players=5) if theme else rules, moves)
        for view in state.view(1), state.public_view():
            picture = svg.table(view, names, theme=theme, language=language)
            assert MARKUP in alternative(picture.encode())
            for tag, element in elements(picture):
                assert tag in SHAPES
                assert not {"id", "class", "onload", "href"} & set(element.attrib)


def test_a_themed_table_never_speaks_of_ranks_or_suits():
    for theme in PETS, FAMILIES:
        picture = svg.table(played(2, theme.fit(), 3).view(0), theme=theme)
        words = set(alternative(picture).replace(",", " ").replace(".", " ").split())
        assert not words & {"ace", "aces", "two", "twos", *Suit}


def test_the_printed_deck_has_each_card_once_and_nine_to_a_page():
    pages = sheets(svg.printable())
    cards = [
        [g.get("aria-label") for g in page.iter() if g.get("role")] for page in pages
    ]
    assert list(map(len, cards)) == [9, 9, 9, 9, 9, 7]
    assert set(Counter(name for page in cards for name in page).values()) == {1}
    assert {(page.get("width"), page.get("height")) for page in pages} == {
        ("199mm", "274mm")
    }


def test_the_printed_page_is_in_its_language_and_its_words_stay_text():
    theme = Theme([MARKUP, "猫"])
    document = svg.printable(theme.fit(), theme=theme, language="fr-CA")
    assert '<html lang="fr' in document
    assert '<meta charset="utf-8"' in document
    assert "<script" not in document
    assert len(sheets(document)) == 1


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: svg.card("7H"), "cannot draw '7H'"),
        (lambda: svg.hand("7H 8H"), "cannot draw '7H 8H'"),
        (lambda: svg.hand(Card.parse("7H")), "svg.hand needs a list of cards"),
        (lambda: svg.card(Card.parse("7H"), theme=PETS), "no word for"),
        (lambda: svg.card(Card.parse("7H"), language="xx"), "'fr'|fr, "),
        (lambda: svg.table(new_game(2)), r"pass state.view\(seat\)"),
        (lambda: svg.table(new_game(2).view(0), ["Ann"]), "no name for seat 1"),
        (lambda: svg.table(new_game(2).view(0), theme=PETS), r"theme.fit\(rules\)"),
        (lambda: svg.printable(PETS), r"printable\(theme.fit\(\), theme=theme\)"),
        (lambda: svg.printable(backs="no"), "backs must be True or False, not 'no'"),
        (lambda: svg.printable(RuleSet(), theme=PETS), r"theme.fit\(rules\)"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_the_way_out(draw, message):
    with pytest.raises(SetupError, match=message):
        draw()


def test_a_hebrew_name_keeps_its_direction_in_an_english_sentence():
    picture = svg.table(new_game(2, seed=1).view(1), ["דנה", "Bo"])
    isolated = "\N{RIGHT-TO-LEFT ISOLATE}דנה\N{POP DIRECTIONAL ISOLATE}"
    assert f"{isolated} must ask." in texts(picture)


def test_the_number_of_a_copy_cannot_be_taken_for_a_cards_own_number():
    picture = svg.card(Card.parse("8H"), theme=Theme([str(n) for n in range(11)]))
    assert ">#3<" in picture
