"""What only a browser can tell: where the letters end, and where the pages break."""

import os
import re
import shutil

import pytest

from gofish import RuleSet, svg
from gofish.themes import Theme

CHROMIUM = os.environ.get("GOFISH_CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
    None,
)
pytestmark = pytest.mark.skipif(
    CHROMIUM is None, reason="needs chromium on PATH, or GOFISH_CHROMIUM set to it"
)
playwright = pytest.importorskip("playwright.sync_api")


@pytest.fixture(scope="module")
def page():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM).new_page(offline=True)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_nine_poker_cards_fill_each_printed_page(page, paper):
    page.set_content(svg.printable(RuleSet(num_ranks=9)))
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4
    cuts = page.locator("svg path").first.bounding_box()
    size = [cuts[side] / 3 / 96 * 25.4 for side in ("width", "height")]
    assert size == pytest.approx([63, 88], abs=0.5)


def test_no_word_crosses_the_frame_of_its_card(page):
    words = [
        "W" * 9,
        "mmm",
        "Schifffahrtsgesellschaft",
        "図書館で本を読む",
        "I" * 40,
        "é " * 30,
    ]
    theme = Theme(words, [words] * len(words), pictures=["🐈", None] * 3)
    page.set_content(svg.printable(theme.fit(), theme=theme))
    edges = page.eval_on_selector_all(
        "text", "all => all.map(e => e.getBBox()).flatMap(b => [b.x, b.x + b.width])"
    )
    assert 5 < min(edges) < max(edges) < 95
