"""The web example, played in headless Chromium."""

import os
import random
import shutil
import typing

import pytest
from helpers import act, ask, deal, endless_game
from web_helpers import PATIENCE, Server, cards_named, hidden_cards

import gofish
from gofish import Ask, RuleSet

CHROMIUM = os.environ.get("GOFISH_CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
    None,
)
pytestmark = pytest.mark.skipif(
    CHROMIUM is None, reason="needs chromium on PATH, or GOFISH_CHROMIUM set to it"
)
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=PATIENCE * 1000)

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# Small and still, because painting without a graphics card is most of what these cost.
DESKTOP = {"viewport": {"width": 1000, "height": 600}, "reduced_motion": "reduce"}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
INSTANT, FAST, SLOW = "0", "0.4", "1.6"
SMALL = deal("AA2", "A3", pond="3A22233")

# Keeps the class of every card that is sent flying.
WATCH_FLIGHTS = """
window.flights = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...options) {
  flights.push(this.classList.contains("back") ? "down" : "up");
  return animate.apply(this, options);
};
"""
READ_TABLE = """() => ({
  hand: [...document.querySelectorAll("#hand button")].map((card) => card.ariaLabel),
  seats: [...document.querySelectorAll(".seat")].map((seat) => [
    seat.querySelector(".player").ariaLabel.match(/-?\\d+/g).map(Number),
    seat.querySelectorAll(".books .card").length,
  ]),
  pond: document.querySelectorAll("#pond .card").length,
  log: document.querySelectorAll("#log li").length,
})"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web")) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def visit(browser, server):
    """Open a link in a browser of its own. A script error fails the test."""
    contexts, errors = [], []

    def visit(token="", speed=INSTANT, **options):
        contexts.append(browser.new_context(**DESKTOP | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(f"localStorage.speed ??= '{speed}';{WATCH_FLIGHTS}")
        page.goto(f"{server.url}#{token}" if token else server.url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors


def button(page, name):
    return page.get_by_role("button", name=name)


def token_of(page):
    page.wait_for_selector("#game")
    return page.url.partition("#")[2]


def shows(page, game, seat=0, rematches=0):
    """Wait for a page to catch up, and check that its events led to the seat's view."""
    version = f"{rematches}.{game.action_count}"
    page.wait_for_selector(f"#game[data-version='{version}']")
    clockwise = [*range(seat + 1, game.num_players), *range(seat + 1)]
    assert page.evaluate(READ_TABLE) == {
        "hand": [f"{c.rank.name.lower()} of {c.suit}" for c in game.hands[seat]],
        "seats": [
            [[game.hand_sizes[each], game.scores[each]], len(game.books[each])]
            for each in clockwise
        ],
        "pond": game.pond_size,
        "log": len(game.events),
    }


def click_ask(page, action, seat=0, num_players=2):
    """Click the uncovered corner of a card, and then a player."""
    card = page.locator(f"#hand button[value='{action.rank}']").first
    card.click(position={"x": 10, "y": 20})
    player = page.locator("#opponents .player").nth(
        (action.target - seat) % num_players - 1
    )
    with page.expect_response("**/api/move"):
        player.click()


def test_one_click_starts_a_quick_game_and_home_leads_back_to_it(visit, server):
    page = visit()
    button(page, "Quick game").click()
    game = server.game(token_of(page))
    assert (game.num_players, game.rules) == (3, RuleSet())
    shows(page, game)
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Back to your last table").click()
    shows(page, game)


def test_a_whole_game_and_its_rematch_with_no_hidden_card_in_any_response(
    visit, server
):
    page = visit()
    page.get_by_text("Set up a table").click()
    page.get_by_label("Player 3 is").select_option("expert")
    page.get_by_label("Cards dealt").fill("3")
    page.get_by_label("Ranks in the deck").fill("5")
    button(page, "Deal the cards").click()
    token = token_of(page)
    shows(page, server.game(token))

    responses = []
    page.on("response", lambda response: responses.append(response))
    page.reload()
    named = set()
    while True:
        shows(page, game := server.game(token))
        while responses:
            response = responses.pop()
            assert response.url.startswith(server.url)
            if "/api/" in response.url and response.status != 204:
                named |= cards_named(response.text())
        assert not named & hidden_cards(game, 0)
        if game.is_over:
            break
        click_ask(page, game.legal_asks()[-1], num_players=3)
    assert named > set(game.events[-2].book.cards)
    assert game.action_count > 10

    expect(page.locator("#reason")).to_contain_text("All the books are down")
    expect(page.locator("#standings .winner")).to_have_count(len(game.winners))
    expect(page.locator("#next-dealer")).to_have_text("You deal next.")
    with page.expect_response("**/api/rematch"):
        page.locator("#rematch").click()
    assert server.game(token).dealer == 0
    shows(page, server.game(token), rematches=1)


def test_a_friend_joins_by_link_at_a_table_with_house_rules(visit, server):
    host = visit()
    host.get_by_text("Set up a table").click()
    button(host, "Remove player 3").click()
    host.get_by_label("Name of player 2").fill("Bo")
    host.get_by_label("Player 2 is").select_option("friend")
    host.locator("[name=variant]").select_option(label="Pairs: books of two")
    host.get_by_label("With no cards left").select_option("refill")
    host.get_by_label("Fish your wish").uncheck()
    host.get_by_label("Lying is allowed").check()
    host.get_by_label("Points lost").fill("2")
    button(host, "Deal the cards").click()
    link = host.get_by_role("textbox", name="Link for Bo").input_value()
    button(host, "Done").click()

    game = server.game(token_of(host))
    assert game.rules == RuleSet(
        book_size=2,
        empty_hand="refill",
        lucky_draw_continues=False,
        allow_lying=True,
        lie_penalty=2,
    )
    friend = visit(link.removeprefix(f"{server.url}#"))
    shows(host, game, 0)
    shows(friend, game, 1)
    expect(friend.locator("#house-rules")).to_contain_text("Lying is allowed.")
    expect(friend.locator("#prompt")).to_have_text("Waiting for Finn…")
    expect(friend.locator("#felt button:enabled")).to_have_count(0)


def test_two_people_play_to_the_end_with_a_lie_and_a_challenge(visit, server):
    game = deal("AA2", "AA222", allow_lying=True, lie_penalty=2)
    ann, bo = map(visit, server.seat_at(game))
    click_ask(ann, ask("1A"))
    expect(bo.locator(".bubble:visible")).to_have_text("Bo, do you have any aces?")
    button(bo, "Say “Go fish!”").click()
    button(ann, "That\u2019s a fib!").click()
    shows(bo, act(game, "1A deny challenge"), 1)
    expect(bo.locator("#log")).to_contain_text("catches a lie")

    click_ask(ann, ask("12"))
    button(bo, "Say “Go fish!”").click()
    button(ann, "Go fishing").click()
    click_ask(bo, ask("02"), seat=1)
    button(ann, "Hand them over").click()
    expect(ann.locator("#verdict")).to_have_text("You win!")
    expect(bo.locator("#verdict")).to_have_text("Ann wins!")


def test_a_draw_is_called_a_draw(visit, server):
    game = deal("AAAA2", "2223333", game_end="pond_empty")
    page = visit(server.seat_at(game)[0])
    expect(page.locator("#verdict")).to_have_text("It\u2019s a draw!")
    expect(page.locator("#reason")).to_contain_text("The cards have run out")
    expect(page.locator("#winners .avatar")).to_have_count(2)


def test_a_reload_and_a_restart_carry_on_where_the_game_was(visit, server):
    token, _ = server.seat_at(SMALL)
    page = visit(token)
    click_ask(page, ask("1A"))
    shows(page, act(SMALL, "1A"))
    page.get_by_label("Speed").select_option(SLOW)
    page.reload()
    shows(page, act(SMALL, "1A"))
    assert page.evaluate("flights") == []
    expect(page.get_by_label("Speed")).to_have_value(SLOW)
    page.get_by_label("Speed").select_option(INSTANT)

    server.kill()
    try:
        button(page, "two of").click()
        with page.expect_event("requestfailed", lambda sent: sent.method == "POST"):
            button(page, "Bo:").click()
        expect(page.get_by_role("alert")).to_contain_text("not answering")
    finally:
        server.start()
    click_ask(page, ask("12"))
    shows(page, act(SMALL, "1A 12"))
    expect(page.locator("#problem")).to_be_empty()


def test_the_events_of_every_kind_add_up_to_the_view(visit, server):
    rules = RuleSet(allow_lying=True, lie_penalty=1, empty_hand="refill", book_size=2)
    game, rng = gofish.new_game(4, rules, seed=1), random.Random(1)
    while not game.is_over:
        game = game.apply(rng.choice(game.legal_actions()))
    assert set(map(type, game.events)) == set(typing.get_args(gofish.events.Event))
    shows(visit(server.seat_at(game)[2]), game, 2)


def test_the_keyboard_alone_plays_and_a_screen_reader_is_told(visit, server):
    game = deal("A2", "A3", "23", pond="AA2233")
    page = visit(server.seat_at(game)[0])
    shows(page, game)
    for key in "ArrowRight", "Enter", "Escape", "ArrowRight", "Space", "ArrowRight":
        page.keyboard.press(key)
    expect(button(page, "Cy: 2 cards")).to_be_focused()
    page.keyboard.press("Enter")
    shows(page, game.apply(Ask(2, gofish.Rank.TWO)))
    expect(page.get_by_role("log")).to_contain_text("Cy hands over a two.")
    expect(page.locator("#prompt")).to_be_focused()


def test_a_hint_points_at_a_card_and_a_player(visit, server):
    token, _ = server.seat_at(SMALL)
    hint = server.get("hint", token).json()
    page = visit(token)
    button(page, "Hint").click()
    expect(page.locator("#prompt")).to_have_text(hint["reason"])
    page.locator(".hinted").click()
    shows(page, SMALL.apply(gofish.load_action(hint["action"])))
    assert server.game(token).actions == (gofish.load_action(hint["action"]),)


@pytest.mark.parametrize(
    ("motion", "flights"),
    [("no-preference", ["up", "down", "down"]), ("reduce", [])],
)
def test_cards_are_dealt_through_the_air_unless_motion_is_reduced(
    visit, server, motion, flights
):
    game = deal("A", "AA", pond="A")
    page = visit(server.seat_at(game)[0], speed=FAST, reduced_motion=motion)
    shows(page, game)
    assert page.evaluate("flights") == flights


def test_skip_cuts_a_long_animation_short(visit, server):
    token, *_ = server.seat_at(endless_game(0, stall_limit=100))
    page = visit(token)
    shows(page, server.game(token))
    page.get_by_label("Speed").select_option(SLOW)
    server.put(token, endless_game(90, stall_limit=100))  # Minutes' worth of scenes.
    button(page, "Skip").click()
    shows(page, server.game(token))


def test_six_players_and_twenty_cards_fit_a_phone_and_a_tap_plays(visit, server):
    game = deal(
        "AA2233445566778899TT",
        *("A23JJJJ", "A234", "4567", "5678", "89TQ"),
        pond="9TQQQKKKK",
    )
    names = [letter * 20 for letter in "MWNOQD"]
    page = visit(server.seat_at(game, names)[0], **PHONE)
    shows(page, game)
    size = "[document.documentElement.scrollWidth, document.body.scrollHeight]"
    assert page.evaluate(size) == [360, 640]
    covered = page.locator("#hand button, .player").evaluate_all(
        """(buttons) => buttons.filter((button) => {
          const { x, y } = button.getBoundingClientRect();
          const at = (dx, dy) => document.elementFromPoint(x + dx, y + dy);
          return !button.contains(at(5, 10)) || !button.contains(at(26, 40));
        }).map((button) => button.ariaLabel)"""
    )
    assert covered == []
    button(page, "ten of diamonds").tap()
    button(page, names[5]).tap()
    shows(page, act(game, "5T"))


def test_names_stay_text(visit, server):
    names = ["<b>Ann</b>", "<img src=x> & 'Zoë'"]
    page = visit(server.seat_at(act(deal("AA", "AA"), "1A"), names)[1])
    expect(page.locator("#verdict")).to_have_text("<b>Ann</b> wins!")
    expect(page.locator(".name")).to_have_text(names)
    expect(page.locator("#log")).to_contain_text("<b>Ann</b> asks you for aces.")
    expect(page.locator("img, b:text-is('Ann')")).to_have_count(0)


def test_a_wrong_link_is_explained_on_the_home_screen(visit):
    page = visit("no-such-seat")
    expect(page.get_by_role("alert")).to_contain_text("does not lead to a seat")
    expect(button(page, "Quick game")).to_be_visible()
