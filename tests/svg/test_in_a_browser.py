"""What only a browser can tell: where each letter lands, and how the pages print."""

import os
import re
import shutil

import pytest

from gofish import Card, RuleSet, new_game, svg
from gofish.referee import AddPoints, Intervention
from gofish.text import Language
from gofish.themes import Theme

CHROMIUM = os.environ.get("GOFISH_CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
    None,
)
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        CHROMIUM is None, reason="needs chromium on PATH, or GOFISH_CHROMIUM set to it"
    ),
]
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


# The centre of each card on each sheet, from the paper's left edge and the sheet's top.
CENTRES = """sheets => sheets.map(sheet =>
    [...sheet.querySelectorAll("rect[rx='4']")].map(frame => {
        const box = frame.getBoundingClientRect();
        const top = sheet.getBoundingClientRect().top;
        return [box.left + box.width / 2, box.top + box.height / 2 - top];
    }))"""


@pytest.mark.parametrize(("paper", "millimetres"), [("A4", 210), ("Letter", 215.9)])
@pytest.mark.parametrize("pairs", [5, 7, 9])
def test_each_back_is_printed_behind_a_face(page, paper, millimetres, pairs):
    theme = Theme.matching([(f"{n} x 1", str(n)) for n in range(pairs)])
    width = round(millimetres / 25.4 * 96)
    page.set_viewport_size({"width": width, "height": 1000})
    page.set_content(svg.printable(theme.fit(), theme=theme, backs=True))
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4
    sides = page.eval_on_selector_all("body > svg", CENTRES)
    assert list(map(len, sides)) == [9, 9, 2 * pairs - 9, 2 * pairs - 9]
    for faces, backs in sides[:2], sides[2:]:
        for face, (x, y) in zip(faces, backs, strict=True):
            assert face == pytest.approx([width - x, y], abs=1)


# Each line of text as it appears, read from the left edge to the right.
FROM_THE_LEFT = r"""lines => lines.map(line =>
    [...line.textContent]
        .map((letter, index) => [letter, line.getExtentOfChar(index).x])
        .filter(([letter]) => !/\p{Cf}/u.test(letter))
        .sort((a, b) => a[1] - b[1])
        .map(([letter]) => letter).join(""))"""
SARAH, SHALOM = "שרה", "שלום"


def seen(page, picture):
    page.set_content(picture)
    return page.eval_on_selector_all("text", FROM_THE_LEFT)


@pytest.mark.parametrize("word", [SHALOM, "كيف"], ids=["Hebrew", "Arabic"])
@pytest.mark.parametrize("form", ["{}?", "{}!", "{}...", "({})", '"{}",', "- {} 5%"])
def test_a_right_to_left_word_has_its_punctuation_on_the_left(page, word, form):
    text = form.format(word)
    title = seen(page, svg.card(Card.parse("AC"), theme=Theme([text])))[0]
    assert title.replace("5%", "%5") == text[::-1]


def test_every_line_of_a_right_to_left_card_runs_the_same_way(page):
    theme = Theme([f"{SHALOM * 2} Elizabeth!"])
    assert "!Elizabeth" in seen(page, svg.card(Card.parse("AC"), theme=theme))


def test_each_member_listed_on_a_card_keeps_its_own_direction(page):
    theme = Theme(["a"], [["b", "c!", f"{SARAH}?", "d", "e"]])
    lines = seen(page, svg.card(Card.parse("AC"), theme=theme))
    assert f"c! · ?{SARAH[::-1]} · d · e" in lines


def test_a_right_to_left_name_keeps_its_place_in_an_english_sentence(page):
    state, name = new_game(2, seed=1), f"{SARAH}!"
    lines = seen(page, svg.table(state.public_view(), [name, "Bo"]))
    assert {name[::-1], f"{name[::-1]} must ask."} <= set(lines)
    assert f"You ({name[::-1]})" in seen(page, svg.table(state.view(0), [name, "Bo"]))


def test_a_right_to_left_question_may_run_over_two_lines_of_an_english_one(page):
    theme = Theme([f"{SHALOM} " * 6 + f"{SARAH}?"])
    rules = theme.fit(RuleSet(allow_lying=True))
    state = new_game(2, rules, seed=1)
    view = state.apply(state.legal_asks()[0]).public_view()
    first, second = seen(page, svg.table(view, ["A", "B"], theme=theme))[4:6]
    assert first.startswith("B must reply")
    assert SHALOM[::-1] in first
    assert second.startswith(f"?{SARAH[::-1]}")


def test_a_latin_name_and_a_minus_keep_their_places_in_a_hebrew_sentence(page):
    words = {"you": "אתה", "must_ask": f"{{player}} {SHALOM}.", "size": SHALOM}
    hebrew = Language(tag="he", sentences=words | {"points": "{count:figures}"})
    state = new_game(2, RuleSet(allow_referee=True), seed=1)
    view = state.apply(Intervention(AddPoints(0, -3))).public_view()
    lines = seen(page, svg.table(view, ["Bo!", "Cy"], language=hebrew))
    assert {f".{SHALOM[::-1]} Bo!", f"-3 · {SHALOM[::-1]}"} <= set(lines)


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
