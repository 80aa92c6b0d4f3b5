"""Reading and tapping the web example's page."""

import pytest
from web_helpers import PATIENCE

from gofish.events import Dealt, FoundPondEmpty
from gofish.text import Language

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=PATIENCE * 1000)

FAST, SLOW = "0.4", "1.6"
READ_TABLE = """() => ({
  hand: [...document.querySelectorAll("#hand button")].map((card) => card.ariaLabel),
  seats: [...document.querySelectorAll(".seat")].map((seat) => [
    seat.querySelector(".player").ariaLabel.match(/-?\\d+/g).map(Number),
    seat.querySelectorAll(".book").length,
  ]),
  pond: document.querySelectorAll("#pond .card").length,
  log: document.querySelectorAll("#log li").length,
})"""


def phone(width=360, height=640):
    return {"viewport": {"width": width, "height": height}, "has_touch": True}


def button(page, name):
    return page.get_by_role("button", name=name)


def says(page, words):
    expect(page.locator("#prompt")).to_contain_text(words)


def token_of(page):
    page.wait_for_selector("#game")
    return page.url.partition("#")[2]


def caught_up(page, version):
    page.wait_for_selector(f"#game[data-version='{version}']")


def shows(page, game, seat=0, rematches=0, theme=None, language="en"):
    """Wait for a page to catch up, and check that its events led to the seat's view."""
    caught_up(page, f"{rematches}.{game.action_count}")
    clockwise = [*range(seat + 1, game.num_players), *range(seat + 1)]
    has_pond = sum(e.count for e in game.events if type(e) is Dealt) < len(
        game.rules.deck
    )
    assert page.evaluate(READ_TABLE) == {
        "hand": [Language.of(language).name(card, theme) for card in game.hands[seat]],
        "seats": [
            [[game.hand_sizes[each], game.scores[each]], len(game.books[each])]
            for each in clockwise
        ],
        "pond": game.pond_size,
        "log": sum(has_pond or type(e) is not FoundPondEmpty for e in game.events),
    }


def pick(page, rank):
    """Click the uncovered corner of a card, even a grey one."""
    card = page.locator(f"#hand button[value='{rank}'][aria-disabled]").first
    card.click(position={"x": 10, "y": 20}, force=True)


def click_ask(page, action, seat=0, num_players=2):
    pick(page, action.rank)
    place = (action.target - seat) % num_players - 1
    with page.expect_response("**/api/move?*"):
        page.locator("#opponents .player").nth(place).click()


def other_seat(visit, token, beside):
    """Open a second seat of a table in the same browser, which asks first."""
    page = visit(token, beside=beside)
    button(page, "Play as").click()
    return page


def upload(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.locator("#sheet-file").set_input_files(file)


def reads(page, words):
    """Wait until the sheet has been read, and check what the page says it holds."""
    expect(page.get_by_role("status")).to_contain_text(words)
    page.wait_for_selector("#sheet-read[aria-busy=false]")


def set_speed(page, speed):
    button(page, "Options").click()
    page.get_by_label("Speed").select_option(speed)
    page.keyboard.press("Escape")


def stop_timers(page):
    """Call this before the page loads. At the instant speed it needs no timer."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def hold(page, route):
    """Keep requests waiting, as a slow network does. Returns a way to let them go."""
    held = []
    page.route(f"**/api/{route}?*", lambda request: held.append(request))

    def release():
        while not held:
            page.wait_for_timeout(20)
        for request in held:
            request.continue_()
        return len(held)

    return release
