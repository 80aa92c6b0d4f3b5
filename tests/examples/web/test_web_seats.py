"""A page shows the right seat, and there is always a way back to it."""

from helpers import act, ask, deal
from web_helpers import SMALL
from web_pages import (
    SLOW,
    button,
    click_ask,
    expect,
    other_seat,
    pick,
    set_speed,
    shows,
    token_of,
)


def go_home(page):
    page.get_by_role("link", name="Home").click()
    page.wait_for_selector("#tables[aria-busy=false]", state="attached")


def test_two_windows_of_one_profile_keep_their_seats_through_home_and_back(
    visit, server
):
    ann, bo = server.seat_at(SMALL)
    host = visit(ann)
    shows(host, SMALL, 0)
    friend = other_seat(visit, bo, host)
    shows(friend, SMALL, 1)

    go_home(host)
    expect(host.locator("#tables b")).to_have_text(["Play as Bo", "Play as Ann"])
    host.go_back()
    shows(host, SMALL, 0)
    expect(host).to_have_title("Ann · Go Fish!")

    go_home(friend)
    friend.get_by_role("link", name="Play as Bo with Ann").click()
    click_ask(host, ask("1A"))
    shows(friend, act(SMALL, "1A"), 1)

    go_home(friend)
    friend.get_by_role("link", name="Play as Ann").click()
    expect(friend.locator("#question")).to_contain_text("only if you are Ann")
    expect(friend.locator("#hand button")).to_have_count(0)
    button(friend, "Cancel").click()
    expect(friend.locator("#tables a")).to_contain_text(["Table 1", "Table 1"])


def test_a_quick_game_leaves_the_way_back_to_an_unfinished_one(visit, server):
    page = visit(server.seat_at(SMALL)[0])
    shows(page, SMALL)
    go_home(page)
    button(page, "Quick game").click()
    quick = server.game(token_of(page))
    shows(page, quick)

    page.go_back()
    expect(page.locator("#tables b")).to_have_text(["Play as Finn", "Play as Ann"])
    expect(page.locator("#tables a")).to_contain_text(["Table 2 · Classic", "Table 1"])
    page.go_back()
    shows(page, SMALL)
    page.go_forward()
    page.get_by_role("link", name="Play as Finn with Coral and Otto").click()
    shows(page, quick)


def test_home_lists_a_finished_table_and_its_score_until_it_is_removed(visit, server):
    ann, bo = server.seat_at(deal("AA", "AA", hand_size=1))
    server.move(ann, ask("1A"))
    # This is how release 0.1.0 remembered a seat.
    once = f"if (!sessionStorage.set) localStorage.lastSeat = '{bo}'"
    page = visit(before=lambda p: p.add_init_script(f"{once}; sessionStorage.set = 1"))
    page.get_by_role("link", name="Finished").click()
    button(page, "See the table").click()
    go_home(page)
    expect(page.locator("#tables a")).to_contain_text("Ann: 1 win · Bo: 0 wins")
    button(page, "Remove Table 1").click()
    button(page.locator("#confirm"), "Remove").click()
    expect(page.locator("#tables")).to_be_hidden()
    page.reload()
    page.wait_for_selector("#tables[aria-busy=false]", state="attached")
    expect(page.locator("#tables a")).to_have_count(0)
    assert server.table(bo)["result"]


def test_a_request_that_fails_on_loading_is_tried_again(visit, server):
    def fail_once(page):
        page.route("**/api/table?*", lambda route: route.abort(), times=1)

    page = visit(server.seat_at(SMALL)[0], before=fail_once)
    shows(page, SMALL)
    expect(page.locator("#problem")).to_be_empty()
    home = visit(beside=page, before=fail_once)
    expect(home.locator("#tables b")).to_have_text(["Play as Ann"])


def test_a_damaged_link_is_mended_or_explained(visit, server):
    _, token = server.seat_at(SMALL)
    page = visit(token[:-1])
    expect(page.locator("#broken")).to_contain_text("send you an invitation again")
    for damaged in f"#{token}.", token, f"%23{token}).":
        page.goto(f"{server.url}art.svg")
        page.goto(server.url + damaged)
        shows(page, SMALL, 1)
        assert page.url == f"{server.url}#{token}"
    for lost in token[1:], "x" * 22:
        page.goto(server.url + lost)
        expect(page.get_by_role("heading")).to_have_text(
            "This link does not open a seat"
        )


def test_a_reload_and_a_restart_carry_on_where_the_game_was(visit, server):
    page = visit(server.seat_at(SMALL)[0])
    click_ask(page, ask("1A"))
    shows(page, act(SMALL, "1A"))
    set_speed(page, SLOW)
    page.reload()
    shows(page, act(SMALL, "1A"))
    expect(page.locator("#speed")).to_have_value(SLOW)
    # Nothing was acted out again, and so nothing but the prompt was announced.
    expect(page.get_by_role("log")).to_have_text("Your turn! Pick a card.")
    set_speed(page, "0")

    server.kill()
    try:
        pick(page, "2")
        with page.expect_event("requestfailed", lambda sent: sent.method == "POST"):
            button(page, "Bo:").click()
        expect(page.get_by_role("alert")).to_contain_text("not answering")
    finally:
        server.start()
    click_ask(page, ask("12"))
    shows(page, act(SMALL, "1A 12"))
    expect(page.locator("#problem")).to_be_empty()
