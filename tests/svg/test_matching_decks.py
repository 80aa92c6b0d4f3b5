"""No picture of a matching deck shows which faces belong together."""

import pytest
from helpers import act, cards
from svg_helpers import alternative, elements, texts

from gofish import Ask, Card, GameState, RuleSet, svg
from gofish.text import LANGUAGES
from gofish.themes import Theme

VERBS = Theme.matching(
    [("go", "went", "gone"), ("see", "saw", "seen"), ("be", "was", "been")]
)
# The same faces, with other partners, set numbers and places in their sets.
MUDDLE = Theme.matching(
    [("was", "seen", "go"), ("gone", "be", "saw"), ("went", "been", "see")]
)
PICTURES = Theme.matching([("images/cat.png", "cat"), ("🐕", "dog")])


def showing(faces, theme):
    by_face = {theme.name(card): card for card in theme.fit().deck}
    return [by_face[face] for face in faces.split()]


def game(theme):
    hands = [showing("go went see be", theme), showing("gone saw was", theme)]
    return GameState.from_hands(
        hands, showing("seen been", theme), rules=theme.fit(RuleSet(allow_lying=True))
    )


def asking(theme):
    (card,) = showing("gone", theme)
    return game(theme).apply(Ask(1, card.rank, suit=card.suit)).view(1)


DRAWINGS = {
    "card": lambda theme, **how: svg.card(*showing("went", theme), theme=theme, **how),
    "hand": lambda theme, **how: svg.hand(game(theme).hands[0], theme=theme, **how),
    "table": lambda theme, **how: svg.table(game(theme).view(0), theme=theme, **how),
    "ask": lambda theme, **how: svg.table(asking(theme), theme=theme, **how),
    "printable": lambda theme, **how: svg.printable(theme.fit(), theme=theme, **how),
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("draw", DRAWINGS.values(), ids=DRAWINGS)
def test_the_same_faces_give_the_same_picture_however_they_are_matched(draw, language):
    assert draw(VERBS, language=language) == draw(MUDDLE, language=language)


def test_a_card_shows_and_tells_its_own_face_alone():
    for card in VERBS.fit().deck:
        picture = svg.card(card, theme=VERBS)
        assert texts(picture) == [alternative(picture)] == [VERBS.name(card)]


def test_a_picture_face_is_large_and_has_no_word():
    (emoji,) = elements(svg.card(Card.parse("2C"), theme=PICTURES), "text")
    assert emoji.text == "🐕"
    assert float(emoji.get("font-size")) > 60
    picture = svg.card(Card.parse("AC"), theme=PICTURES)
    (image,) = elements(picture, "image")
    assert (image.get("href"), image.get("width")) == ("images/cat.png", "82")
    assert texts(picture) == []


def test_a_pictures_file_name_is_never_written_or_read_out():
    rules = PICTURES.fit(RuleSet(allow_lying=True))
    state = act(GameState.from_hands(["AD 2C", "AC 2D"], "", rules=rules), "1AC")
    for picture in (
        svg.hand(cards("AC"), theme=PICTURES),
        svg.table(state.view(1), theme=PICTURES),
    ):
        assert "cat" not in " ".join([alternative(picture), *texts(picture)])
    assert '"images/cat.png"' not in svg.printable(rules, theme=PICTURES).replace(
        'href="images/cat.png"', ""
    )


def test_a_book_on_the_table_shows_all_its_faces():
    state = GameState.from_hands(["AC AD 2C", "2D"], "", rules=PICTURES.fit())
    picture = svg.table(state.public_view(), theme=PICTURES)
    assert [e.get("href") for e in elements(picture, "image")] == ["images/cat.png"]
    assert "cat" in texts(picture)
    assert "Books: \N{FRAME WITH PICTURE}1 = cat." in alternative(picture)
    assert "dog" not in picture
