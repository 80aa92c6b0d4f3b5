"""A child can follow the game in the browser, by touch or by keyboard."""

import pytest
from helpers import act, ask, deal, endless_game
from web_helpers import SMALL
from web_pages import (
    SLOW,
    button,
    click_ask,
    expect,
    hold,
    phone,
    pick,
    says,
    set_speed,
    shows,
    stop_timers,
)

import gofish


def test_my_ask_my_draw_and_what_i_lost_stay_on_screen(visit, server):
    game = deal("A22", "23", pond="4AAA2333444")
    ann, bo = server.seat_at(game)
    page = visit(ann, **phone())
    click_ask(page, ask("1A"))
    for move in "02", "03":
        server.move(bo, ask(move))
    for _ in "now", "after a reload":
        shows(page, server.game(ann))
        expect(page.locator("#recap li")).to_have_text(
            [
                'You ask Bo for aces. Bo says, "Go fish!" You draw the four of clubs.',
                "Bo took from you: 2♣\ufe0e, 2♦\ufe0e",
            ]
        )
        expect(page.locator("#recap li").last).to_be_in_viewport(ratio=0.99)
        expect(page.locator(".fresh")).to_have_accessible_name("four of clubs")
        page.reload()


def test_australian_rules_explain_grey_cards_and_never_deny_a_new_pair(visit, server):
    game = deal("A2", "33", pond="A4AA22233444", min_to_ask=2)
    ann, bo = server.seat_at(game)
    page = visit(ann)
    expect(page.locator("#recap")).to_contain_text("That makes a pair")
    server.move(bo, ask("03"))
    says(page, "Grey cards need a pair first.")
    assert "have no pair" not in page.locator("#game").inner_text()
    pick(page, "2")
    says(page, "Twos: you hold just one, and it takes a pair to ask.")


@pytest.mark.parametrize(
    ("game", "why"),
    [
        (deal("A2", "AA22", "A2", min_to_ask=2), "You had no pair to ask with"),
        (deal("AAAA", "22", "22"), "You have no cards, and pass"),
    ],
)
def test_a_missed_turn_stays_in_the_recap_with_its_reason(visit, server, game, why):
    page = visit(server.seat_at(game)[0])
    shows(page, game)
    expect(page.locator("#log")).to_contain_text(why)
    expect(page.locator("#recap li").last).to_contain_text(why)


def test_a_game_with_no_pond_neither_shows_one_nor_speaks_of_it(visit, server):
    game = act(deal("AA22", "2233", "33AA", allow_lying=True), "1A deny")
    page = visit(server.seat_at(game)[0])
    button(page, "I believe you").click()
    shows(page, act(game, "fish"))
    expect(page.locator("#pond-count")).to_be_hidden()
    assert "pond" not in page.locator("#game").inner_text().lower()


def test_a_decks_words_keep_their_capitals_and_a_book_shows_a_whole_word(visit, server):
    theme = {"families": ["iPad", "pH", "elephant"]}
    token, _ = server.set_up(None, theme=theme)
    server.put(token, deal("A23333", "A2", pond="AA22"))
    page = visit(token)
    for rank, word in ("A", "iPad"), ("2", "pH"):
        pick(page, rank)
        expect(page.locator("#prompt")).to_have_text(f"{word}: who do you want to ask?")
    expect(page.locator(".book")).to_have_text("elephant")
    assert page.locator(".book").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_a_hint_outlasts_its_own_card_and_a_second_tap_puts_a_card_back(visit, server):
    token, _ = server.seat_at(SMALL)
    hint = server.get("hint", token).json()
    action = gofish.load_action(hint["action"])
    page = visit(token)
    for raised in 2, 0:
        pick(page, "A")
        expect(page.locator("#hand [aria-pressed=true]")).to_have_count(raised)
    button(page, "Hint").click()
    expect(page.locator("#prompt")).to_have_text(hint["brief"])
    button(page, "Why?").click()
    expect(page.locator("#paragraphs")).to_have_text(hint["reason"])
    button(page, "Close").click()
    pick(page, action.rank)
    expect(page.locator(".hinted[aria-pressed=true]").first).to_be_visible()
    says(page, hint["brief"])
    page.locator(".player.hinted").click()
    shows(page, SMALL.apply(action))


def test_the_log_stays_where_it_is_being_read_and_its_sheet_closes(visit, server):
    token, *_ = server.seat_at(endless_game(30, stall_limit=100))
    page = visit(token, **phone())
    log = page.locator("#log")

    def play_on(asks):
        server.put(token, endless_game(asks, stall_limit=100))
        server.post("seat", token, seat=0, level=None)  # Any change is pushed.
        shows(page, server.game(token))
        page.evaluate("new Promise(requestAnimationFrame)")

    shows(page, server.game(token))
    button(page, "Log").tap()
    play_on(33)
    expect(log.locator("li").last).to_be_in_viewport()
    log.evaluate("log => log.scrollTop = 100")
    play_on(36)
    assert log.evaluate("log => log.scrollTop") == 100

    for close in (
        button(page, "Close").tap,
        lambda: page.keyboard.press("Escape"),
        lambda: page.touchscreen.tap(180, 635),
    ):
        expect(log).to_be_visible()
        close()
        expect(log).to_be_hidden()
        button(page, "Log").tap()
    expect(page.locator("[aria-pressed=true]")).to_have_count(0)


def test_the_log_keeps_to_its_end_when_it_is_made_shorter(visit, server):
    token, *_ = server.seat_at(endless_game(30, stall_limit=100))
    page = visit(token, viewport={"width": 1280, "height": 800})
    shows(page, server.game(token))
    last = page.locator("#log li").last
    expect(page.locator("#log")).to_have_attribute("data-more", "up")
    page.set_viewport_size({"width": 1280, "height": 700})
    expect(last).to_be_in_viewport(ratio=0.9)


def test_skip_cuts_the_scenes_short_and_no_button_takes_its_place(visit, server):
    token, *_ = server.seat_at(endless_game(0, stall_limit=100))
    page = visit(token, **phone(320, 568))
    shows(page, server.game(token))
    set_speed(page, SLOW)
    server.put(token, endless_game(90, stall_limit=100))  # Minutes' worth of scenes.
    server.post("seat", token, seat=0, level=None)
    place = button(page, "Skip").bounding_box()
    button(page, "Skip").tap()
    shows(page, server.game(token))
    expect(page.locator("#prompt")).to_be_focused()
    under = "({x, y}) => document.elementFromPoint(x + 22, y + 22).closest('button')"
    assert page.evaluate(under, place) is None


def test_the_keyboard_alone_plays_with_a_ring_wherever_it_goes(visit, server):
    game = deal("A2", "A3", "23", pond="AA2233")
    page = visit(server.seat_at(game)[0], reduced_motion="no-preference")
    shows(page, game)

    def press(key, focused):
        page.keyboard.press(key)
        expect(focused).to_be_focused()
        expect(focused).to_have_css("outline-style", "solid")

    press("ArrowLeft", button(page, "two of"))
    press("Enter", button(page, "Bo:"))
    press("Escape", button(page, "two of"))
    press("ArrowRight", button(page, "ace of"))
    press("ArrowLeft", button(page, "two of"))
    press("Space", button(page, "Bo:"))
    press("ArrowRight", button(page, "Cy:"))
    release = hold(page, "move")
    press("Enter", page.locator("#prompt"))
    says(page, "Asking Cy…")
    release()
    shows(page, act(game, "22"))
    expect(page.get_by_role("log")).to_contain_text("Cy hands over a two.")
    expect(page.locator("#prompt")).to_be_focused()


def test_the_focus_waits_on_the_prompt_while_cards_are_dealt(visit, server):
    ann, _ = server.seat_at(act(deal("AA", "AA", hand_size=1), "1A"))
    page = visit(ann, before=stop_timers)
    expect(page.locator("#verdict")).to_be_focused()
    page.locator("#speed").evaluate(f"speed => speed.value = '{SLOW}'")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    says(page, "You shuffle")
    expect(page.locator("#prompt")).to_be_focused()
