"""The page fits small screens, in every language."""

import json
import re

import pytest
from helpers import act, deal
from web_helpers import FAMILIES, WEB
from web_pages import button, caught_up, expect, phone, shows

import gofish
from gofish import bots, text

STATIC = WEB / "static"
NAMES = ["Ann", "Grandma Jo", "Grandma Sue", "Uncle Maximilian", "Ed", "Flo"]
FAULTS = """() => {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const box = (each) => each.getBoundingClientRect();
  const overflows = (it) =>
    it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1;
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const faults = {
    scrolls: all("html, #felt, #recap").filter(overflows),
    cut: all(".name, .score").filter((each) => each.scrollWidth > each.clientWidth),
    small: all("button:enabled, .button").filter((each) => box(each).height < 44),
    tiny: all(".name, .held b, .score, #pond-count, #recap li")
      .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 13),
    covered: all(".player")
      .filter((each) => all(".bubble").some((bubble) => meet(box(bubble), box(each)))),
  };
  return Object.entries(faults).flatMap(([fault, found]) =>
    found.map((each) => `${fault}: ${each.id || each.textContent}`));
}"""
SIZES = {"en": (320, 568), "de": (360, 640), "es": (667, 300), "fr": (1000, 600)}


def words_of(language):
    return json.loads((STATIC / "words" / f"{language}.json").read_bytes())


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_six_seats_and_their_bubbles_fit_the_screen(visit, server, language):
    hands = "AA23456789", "A23JJJJ", "A234", "4567", "5678", "89TQ"
    game = deal(*hands, pond="Q234567899TTTQQKKKK", allow_lying=True)
    game = act(game, "1A give 12 deny")
    token = server.seat_at(game, NAMES)[0]
    page = visit(token, locale=language, **phone(*SIZES[language]))
    shows(page, game, language=language)
    expect(page.locator(".bubble").last).to_have_text(words_of(language)["say_go_fish"])
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize("size", [(320, 568), (667, 300)], ids=str)
def test_every_card_of_a_long_hand_can_be_tapped(visit, server, size):
    token, _ = server.set_up(None, game="seven_families", theme=FAMILIES, hand_size=21)
    page = visit(token, **phone(*size))
    caught_up(page, "0.0")
    assert len(server.game(token).hands[0]) > 20
    for card in page.locator("#hand button").first, page.locator("#hand button").last:
        card.tap()
        expect(page.locator("#missing button").last).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize("count", [7, 16, 17, 26])
def test_a_themed_hand_is_whole_on_a_computer(visit, server, count):
    token, _ = server.set_up(None, game="seven_families", theme=FAMILIES)
    rules = server.game(token).rules
    cards = sorted(rules.deck, key=lambda card: card.suit.value)  # No family is whole.
    hands = cards[:count], cards[count : count + 2]
    game = gofish.GameState.from_hands(hands, cards[count + 2 :], rules=rules)
    server.put(token, game)
    page = visit(token, viewport={"width": 1280, "height": 800})
    caught_up(page, "0.0")
    expect(page.locator("#missing")).to_be_hidden()  # Or its shade is behind the pond.
    page.locator("#hand button:enabled").first.click()
    expect(page.locator("#missing button").last).to_be_in_viewport(ratio=0.99)
    assert page.locator("#hand").evaluate("it => it.scrollHeight <= it.clientHeight")
    assert page.evaluate(FAULTS) == []


CUT_LABELS = """(books) => books.filter((book) => {
  const label = book.firstChild.getBoundingClientRect();
  return label.width > book.getBoundingClientRect().width;
}).length"""


def test_a_long_row_of_books_becomes_a_pile_with_the_last_on_top(visit, server):
    books = "".join(rank * 4 for rank in "A23456789T")
    game = deal("JQ", books + "JQ", "JQ", "JQ")
    page = visit(server.seat_at(game)[0], **phone(320, 568))
    shows(page, game)
    assert page.locator(".book").evaluate_all(CUT_LABELS) == 0
    expect(page.locator(".book span:visible")).to_have_text(["10"])


SPLIT_WORDS = """(all) => all.filter((each) => {
  const range = new Range();
  range.selectNodeContents(each);
  const lines = range.getClientRects().length, words = each.textContent.split(" ");
  return lines > words.length || each.scrollWidth > each.clientWidth;
}).map((each) => each.textContent)"""


@pytest.mark.parametrize("size", [(320, 568), (667, 300)], ids=str)
def test_a_long_word_or_name_is_neither_split_nor_cut(visit, server, size):
    members = ["Eichhörnchen", "Bleistiftspitzer", "im Straßenverkehr", "Ei"]
    theme = {"families": ["Verkehrsmittel", "Obst"], "members": [members] * 2}
    token, _ = server.set_up(
        None, names=["Maximilian", "Bo"], game="quartets", theme=theme
    )
    server.put(token, deal("AA22", "AA22", ask_for="card"))
    page = visit(token, **phone(*size))
    page.locator("#hand button").first.tap()
    expect(page.locator("#missing button")).to_have_count(2)
    assert page.locator(".name, .tag b, .tag small").evaluate_all(SPLIT_WORDS) == []
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_the_form_does_not_scroll_sideways(visit, language):
    page = visit(locale=language, **phone(320, 568))
    page.get_by_text(words_of(language)["set_up"]).tap()
    page.locator("[name=deck]").select_option("sheet")
    page.locator("[value='familles.csv']").tap()
    page.wait_for_selector("#cells td")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_winner_and_the_buttons_are_in_view_on_a_phone_on_its_side(visit, server):
    game = bots.play(gofish.new_game(6, seed=2), [bots.by_name("casual")] * 6, seed=2)
    page = visit(server.seat_at(game, NAMES)[0], locale="de", **phone(667, 300))
    for part in "#verdict", "#standings .winner", "#rematch":
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)


CUT_OFF = """(buttons) => buttons.filter((each) => {
  const range = new Range();
  range.selectNodeContents(each);
  const [words, box] = [range, each].map((it) => it.getBoundingClientRect());
  const dialog = each.closest("dialog").getBoundingClientRect();
  return words.right > box.right || words.bottom > box.bottom
    || box.right > dialog.right || box.bottom > dialog.bottom;
}).map((each) => each.textContent)"""


@pytest.mark.parametrize("size", [(320, 400), (568, 260)], ids=str)
def test_a_list_shows_that_it_scrolls_and_no_button_is_cut_off(visit, server, size):
    game = bots.play(gofish.new_game(6, seed=2), [bots.by_name("casual")] * 6, seed=2)
    page = visit(server.seat_at(game, NAMES)[0], locale="de", **phone(*size))
    for box, then in (
        ("#standings", "Runde"),
        ("#seats", "Spielregeln"),
        ("#paragraphs", ""),
    ):
        expect(page.locator(box)).to_have_attribute("data-more", "down")
        expect(page.locator(box)).to_have_css("background-image", re.compile("arrows"))
        assert (
            page.locator("dialog[open] form button:visible").evaluate_all(CUT_OFF) == []
        )
        page.locator(box).evaluate("it => it.scrollTop = it.scrollHeight")
        expect(page.locator(box)).to_have_attribute("data-more", "up")
        page.keyboard.press("Escape")
        if then:
            button(page, then).tap()


def test_the_language_follows_the_browser_until_one_is_chosen(visit):
    page = visit(locale="es-MX")
    expect(button(page, "Partida rápida")).to_be_visible()
    page.get_by_role("combobox", name="Idioma").select_option("de")
    button(page, "Schnelles Spiel").click()
    expect(page.locator("#prompt")).to_have_text("Du bist dran! Wähle eine Karte.")
    expect(page.locator("#log")).to_contain_text("Du bist an der Reihe.")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(button(visit(locale="ja"), "Quick game")).to_be_visible()


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_each_language_has_every_sentence_with_the_same_holes(language):
    def holes(words):
        return {key: set(re.findall(r"{(\w+)}", str(words[key]))) for key in words}

    assert holes(words_of(language)) == holes(words_of("en"))


def test_every_key_that_the_page_names_has_words():
    page = (STATIC / "index.html").read_text("utf-8")
    scripts = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    server = "".join(path.read_text("utf-8") for path in WEB.glob("*.py"))
    keys = re.findall(r'data-(?:text|label|placeholder)="(\w+)"', page)
    keys += re.findall(r'\b(?:t|failure)\("(\w+)"', scripts)
    keys += re.findall(r'problem(?:=|": |, message = )"(\w+)"', server)
    assert len(keys) > 100
    assert not set(keys) - set(words_of("en"))
