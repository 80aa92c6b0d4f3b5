"""An invitation works once, and then a friend's hand is private."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from web_helpers import PATIENCE, SMALL, cards_named, hidden_cards
from web_pages import button, expect, shows, token_of
from websockets.exceptions import ConnectionClosed

import gofish


def test_an_invitation_shows_no_cards_and_makes_no_move(server, refused):
    _, invitation = server.invite(None)
    summary = server.get("summary", invitation)
    assert summary.json()["is_invitation"]
    assert not cards_named(summary.text)
    for request in (
        lambda: server.get("table", invitation),
        lambda: server.get("ending", invitation),
        lambda: server.get("hint", invitation),
        lambda: server.post("move", invitation, version="0.0", action={}),
        lambda: server.post("seat", invitation, seat=1, level="gentle"),
        lambda: server.post("rematch", invitation, version="0.0"),
    ):
        refused(403, "that is an invitation", request)
    with server.socket() as socket:
        socket.send(invitation)
        with pytest.raises(ConnectionClosed):
            socket.recv(PATIENCE)


def test_an_invitation_works_once_even_if_it_is_sent_twice_at_once(server, refused):
    _, invitation = server.invite(None)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: server.post("join", invitation), range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 410, 410, 410]
    refused(410, "ask the host for a new one", lambda: server.get("table", invitation))


def test_only_the_host_sees_invitations_and_nobody_is_sent_a_secret(server, refused):
    ann, for_bo, for_cy = server.invite(None, "casual", None)
    bo = server.http.post("api/join", headers={"Authorization": for_bo}).json()["token"]
    invitations = [seat["invitation"] for seat in server.table(ann)["seats"]]
    assert invitations == [None, None, None, for_cy]
    for route in "table", "summary", "deck":
        assert bo not in server.get(route, ann).text
        assert ann not in server.get(route, bo).text
        assert for_cy not in server.get(route, bo).text
    refused(400, "not an invitation", lambda: server.post("join", bo))


def test_nothing_that_the_host_is_sent_has_a_friends_secret_or_cards(server):
    ann, bo = server.set_up(None, "casual", allow_resigning=True)

    def check(route, game):
        sent = server.get(route, ann).text
        assert bo not in sent
        assert not cards_named(sent) & hidden_cards(game, 0)

    with server.socket() as socket:
        socket.send(ann)
        assert socket.recv(PATIENCE) == "changed"
        server.post("seat", ann, seat=1, level="casual")  # A bot plays for Bo.
        check("table", server.game(ann))
        server.post("seat", bo, seat=1, level=None)
        for seat, token in enumerate([ann, bo]):
            assert server.move(token, gofish.Resign(seat)).status_code == 204
        ended = server.game(ann)
        assert ended.is_over
        assert set(ended.hands[1]) & hidden_cards(ended, 0)
        check("table", ended)

        assert not server.rematch(ann).content
        check("ending", ended)
        for route in "table", "summary", "hint":
            check(route, server.game(ann))
        assert {socket.recv(PATIENCE) for _ in range(5)} == {"changed"}


def test_a_new_invitation_ends_the_old_link_and_the_table_is_told(server, refused):
    ann, bo, cy = server.set_up(None, None, "gentle")
    hand = server.table(bo)["view"]["hand"]
    refused(403, "only the host", lambda: server.post("invite", cy, seat=1))
    for seat in 0, 3:
        refused(
            400, "a friend's seat", lambda n=seat: server.post("invite", ann, seat=n)
        )

    with server.page_open(bo):
        assert server.post("invite", ann, seat=1).status_code == 204
        refused(410, "a new invitation", lambda: server.get("table", bo))
        new_bo = server.join(server.table(ann)["seats"][1]["invitation"])
        seats = server.table(cy)["seats"]
    assert [seat["reinvited"] for seat in seats] == [0, 1, 0, 0]
    assert seats[1]["presence"] == "away"  # The page with the old link does not count.
    assert server.table(new_bo)["view"]["hand"] == hand


def test_a_friend_joins_comes_back_and_moves_to_another_device(visit, server):
    ann, invitation = server.invite(None)
    server.put(ann, SMALL)
    page = visit(invitation)
    expect(page.get_by_role("heading")).to_have_text("Ann invites you to play")
    button(page, "Play as Bo").click()
    shows(page, SMALL, 1)
    secret = token_of(page)
    assert secret != invitation
    shows(visit(invitation, beside=page), SMALL, 1)

    other_device = visit(invitation)
    expect(other_device.locator("#broken")).to_contain_text("has been used")
    button(page, "Players").click()
    expect(page.get_by_text("on this computer only")).to_be_hidden()
    button(page, "My link").click()
    expect(page.get_by_text("on this computer only")).to_be_visible()
    other_device.goto(page.get_by_label("My link").input_value())
    shows(other_device, SMALL, 1)

    button(page, "Close").click()
    button(page, "Players").click()
    expect(page.locator("#players input")).to_have_count(0)


def test_the_host_invites_again_and_everyone_hears_of_it_once(visit, server):
    ann, bo, cy = server.set_up(None, None)
    host, old_page, witness = map(visit, (ann, bo, cy))
    old_page.wait_for_selector("#game[data-version]")
    button(host, "Players").click()
    expect(host.locator("#players input")).to_have_count(0)
    button(host, "New invitation").first.click()
    button(host.locator("#confirm"), "New invitation").click()

    expect(host.get_by_label("Invitation for Bo")).to_be_visible()
    expect(old_page.locator("#broken")).to_contain_text("has been replaced")
    expect(old_page.locator("#hand")).to_be_hidden()
    expect(witness.locator("#news")).to_contain_text("a new invitation for Bo")
    button(witness, "Close").click()
    witness.reload()
    witness.wait_for_selector("#game[data-version]")
    expect(witness.locator("#news")).to_be_hidden()
