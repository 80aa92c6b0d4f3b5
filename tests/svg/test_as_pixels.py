"""The cards as pixels. pygame and resvg share no code, so they check each other."""

import io
import re

import numpy as np
import pygame
import pytest
import resvg_py
from helpers import ROOT

from gofish import Card, RuleSet, svg
from gofish.text import LANGUAGES
from gofish.themes import Theme

LARGEST = RuleSet(num_ranks=50, num_suits=8, book_size=8)
CORNER = np.s_[5:30, 5:29]
RED, BLACK = [200, 32, 47], [28, 37, 48]


def pixels(data, name):
    """Return the colours on white, indexed by x and then y."""
    image = pygame.image.load(io.BytesIO(data), name)
    paper = pygame.Surface(image.get_size(), depth=24)
    paper.fill("white")
    paper.blit(image, (0, 0))
    return pygame.surfarray.array3d(paper).astype(int)


def in_pygame(picture):
    return pixels(picture.encode(), "card.svg")


def in_resvg(picture, **options):
    return pixels(resvg_py.svg_to_bytes(svg_string=picture, **options), "card.png")


def test_pygame_draws_all_that_a_full_renderer_does():
    cards = {*RuleSet().deck, *LARGEST.deck[::9]}
    for picture in svg.back(), *map(svg.card, cards):
        drawn, wanted = in_pygame(picture), in_resvg(picture, skip_system_fonts=True)
        assert drawn.shape == wanted.shape == (127, 177, 3)
        assert abs(drawn - wanted).max() < 150  # Edges are smoothed differently.


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("suit", "ink"), [("hearts", RED), ("spades", BLACK)])
def test_in_pygame_each_rank_has_its_own_corner_in_the_suits_colour(
    language, suit, ink
):
    cards = [card for card in LARGEST.deck if card.suit == suit]
    corners = [in_pygame(svg.card(card, language=language))[CORNER] for card in cards]
    assert len({corner.tobytes() for corner in corners}) == 50
    assert all((corner == ink).all(axis=2).sum() > 15 for corner in corners)


def test_in_pygame_a_courts_sleeve_has_the_suits_colour():
    for code, ink in ("KH", RED), ("QD", RED), ("JS", BLACK):
        assert in_pygame(svg.card(Card.parse(code)))[38, 82].tolist() == ink


def test_the_manuals_recipe_draws_a_themed_cards_word_and_picture(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "pictures.md").read_text(encoding="utf-8")
    recipe = {}
    for block in re.findall("```python\n(.*?)```", page, re.DOTALL):
        exec(block, recipe)
    photo = pygame.Surface((9, 9))
    photo.fill((1, 2, 250))
    pygame.image.save(photo, "cat.png")
    theme = Theme(["cat"], pictures=["cat.png"])
    png = recipe["to_png"](svg.card(Card.parse("AC"), theme=theme))
    image = pygame.image.load(io.BytesIO(png), "card.png")
    assert image.get_size() == (254, 354)
    assert image.get_at((127, 157))[:3] == (1, 2, 250)
    word = pygame.surfarray.array3d(image)[40:210, 240:285]
    assert (word == BLACK).all(axis=2).sum() > 200


def marks(word):
    """Return the height of each separate mark of a word in resvg, from the left."""
    theme = Theme.matching([(word, "other")])
    picture = svg.card(Card.parse("AC"), theme=theme)
    drawn = in_resvg(picture, zoom=2, sans_serif_family="DejaVu Sans")
    heights = (drawn[22:-22, 70:-30].max(axis=2) < 128).sum(axis=1)
    runs = np.split(heights, np.flatnonzero(heights == 0))
    return [run.max() for run in runs if run.any()]


@pytest.mark.parametrize("letter", ["\N{HEBREW LETTER VAV}", "\N{ARABIC LETTER ALEF}"])
def test_in_resvg_a_full_stop_is_on_the_left_of_a_right_to_left_word(letter):
    stop, tall = marks(f"{letter}.")
    assert stop < tall / 2
    tall, stop = marks("l.")
    assert stop < tall / 2
