"""Friends come, go and play again, and no tap does what its player did not mean."""

import pytest
from helpers import act, ask, deal
from web_helpers import SMALL
from web_pages import SLOW, button, expect, pick, says, set_speed, shows

import gofish
from gofish import Reply, Resign

ENDED = act(deal("AA", "AA", hand_size=1), "1A")


def is_second_game(response):
    return "/api/table" in response.url and response.json()["rematches"] == 1


@pytest.mark.parametrize("has_stand_in", [False, True])
def test_the_second_to_press_play_again_joins_and_plays_their_first_turn(
    visit, server, has_stand_in
):
    ann, bo = server.seat_at(ENDED)
    if has_stand_in:
        server.post("seat", bo, seat=1, level="casual")
    page = visit(bo)
    expect(page.locator("#verdict")).to_be_visible()
    while server.table(ann)["seats"][1]["presence"] != "here":
        page.wait_for_timeout(20)
    with page.expect_response("**/api/table?*"):
        server.rematch(ann)
    page.locator("#rematch").click()
    says(page, "Your turn!")
    assert server.game(bo).action_count == 0
    assert server.table(bo)["seats"][1]["level"] is None
    expect(page.locator("#problem")).to_be_empty()


def test_a_friend_who_was_away_joins_the_next_game_in_place_of_the_bot(visit, server):
    ann, bo = server.seat_at(act(deal("AA", "AA", hand_size=1, dealer=0), "0A"))
    server.post("seat", ann, seat=1, level="casual")
    server.rematch(ann)
    page = visit(bo)
    with page.expect_response("**/api/seat?*"):
        page.locator("#rematch").click()
    assert server.table(bo)["seats"][1]["level"] is None


def test_anyone_can_seat_a_bot_for_a_host_who_has_left(visit, server):
    ann, bo = server.seat_at(SMALL)
    host, friend = visit(ann), visit(bo)
    says(friend, "Ann is thinking…")
    expect(button(friend, "Let a bot play")).to_have_count(0)

    button(host, "Players").click()
    expect(host.locator("#seats li").last).to_contain_text("At the table")
    button(host.locator("#seats li").last, "Let a bot play").click()
    expect(host.locator("#question")).to_contain_text("Bo is still at the table.")
    button(host, "Keep playing").click()

    host.close()
    away = friend.get_by_role("img", name="Away from the table")
    expect(away).to_have_css("background-color", "rgb(255, 250, 240)")
    with friend.expect_response("**/api/seat?*"):
        button(friend, "Let a bot play").click()
    assert [seat["level"] for seat in server.table(bo)["seats"]] == ["casual", None]


def test_a_host_who_leaves_the_page_open_does_not_block_the_game(visit, server):
    ann, bo = server.seat_at(SMALL)
    with server.page_open(ann):
        server.let_time_pass(ann, 89)
        friend = visit(bo)
        says(friend, "Ann has not moved for a while.")
        button(friend, "Let a bot play").click()
        expect(friend.get_by_role("img", name="A bot is playing")).to_be_visible()


def test_a_quick_rematch_leaves_the_ending_to_a_friend_who_is_behind(visit, server):
    game = deal("AA2", "AA222", hand_size=1)
    ann, bo = server.seat_at(game)
    page = visit(bo)
    shows(page, game, 1)
    set_speed(page, SLOW)
    server.move(ann, ask("1A"))
    expect(page.locator("#skip")).to_be_visible()
    server.move(ann, ask("12"))
    with page.expect_response(is_second_game):
        server.rematch(ann)
    page.locator("#speed").evaluate("speed => speed.value = 0")

    expect(page.locator("#next-game")).to_contain_text("already dealt")
    shows(page, act(game, "1A 12"), 1)
    page.locator("#rematch").click()
    shows(page, server.game(bo), 1, rematches=1)


def test_a_double_tap_picks_a_card_once(visit, server):
    page = visit(server.seat_at(SMALL)[0])
    page.evaluate("window.tapGap = 200")
    pick(page, "A")
    pick(page, "A")
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(2)


def test_a_hint_lights_the_reply_that_it_suggests(visit, server):
    game = act(deal("A23", "A2", pond="AA22333", allow_lying=True), "1A deny")
    ann, _ = server.seat_at(game)
    reply = gofish.load_action(server.get("hint", ann).json()["action"])
    page = visit(ann)
    button(page, "Hint").click()
    expect(page.locator("#choices .hinted")).to_be_focused()
    page.keyboard.press("Enter")
    shows(page, game.apply(reply))


def test_a_double_tap_does_not_answer_the_next_question(visit, server):
    game = act(deal("A23", "A2", pond="AA22333", allow_lying=True), "1A")
    ann, bo = server.seat_at(game)
    page = visit(bo)
    box = button(page, "Hand over").bounding_box()
    place = box["x"] + 10, box["y"] + 10
    with page.expect_response("**/api/move?*"):
        page.mouse.click(*place)
    server.move(ann, ask("12"))
    shows(page, asked := act(game, "give 12"), 1)

    page.evaluate("window.tapGap = 200")
    page.mouse.click(*place)
    assert "What do you say?" in page.locator("#prompt").inner_text()
    page.evaluate("window.tapGap = 1000")
    with page.expect_response("**/api/move?*"):
        page.mouse.click(*place)
    assert server.game(bo) == asked.apply(Reply.GIVE)


def test_a_question_left_open_ends_with_its_game(visit, server):
    ann, bo = server.seat_at(deal("AA", "AA", hand_size=1, allow_resigning=True))
    page = visit(bo)
    button(page, "Players").click()
    button(page, "Resign").click()
    expect(page.locator("#confirm")).to_be_visible()
    server.move(ann, ask("1A"))
    server.rematch(ann)
    expect(page.locator("#confirm")).to_be_hidden()
    button(page, "See the table").click()
    button(page, "Close").click()
    shows(page, server.game(bo), 1, rematches=1)
    assert not server.game(bo).resigned


def test_a_player_who_has_resigned_is_told_that_they_are_watching(visit, server):
    game = deal("A2", "A2", "A2", pond="A2", allow_resigning=True).apply(Resign(2))
    page = visit(server.seat_at(game)[2])
    says(page, "You have resigned, and are watching.")
    expect(page.locator("#recap")).to_contain_text("are watching")


def test_an_error_shows_above_an_open_dialog_and_outlasts_it(visit, server):
    page = visit(server.set_up(None)[0])
    page.route("**/api/seat?*", lambda route: route.abort())
    button(page, "Players").click()
    button(page.locator("#seats li").last, "Let a bot play").click()
    expect(page.locator("#players #problem")).to_contain_text("not answering")
    expect(page.locator("#problem")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    banner = page.locator("body > #problem").bounding_box()
    assert banner["y"] + banner["height"] <= page.locator("header").bounding_box()["y"]
