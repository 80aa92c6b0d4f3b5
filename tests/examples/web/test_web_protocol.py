"""The web example's manners in HTTP, and its pushes."""

import pytest
from helpers import ask
from web_helpers import PATIENCE, bearer
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


def test_the_server_listens_on_loopback_and_its_page_loads_nothing_from_outside(server):
    assert server.url.startswith("http://127.0.0.1:")
    page = server.http.get("/")
    assert "<title>Go Fish</title>" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        pytest.param(b"{", 400, "not JSON", id="cut short"),
        pytest.param(b"\xff", 400, "not JSON", id="not text"),
        pytest.param(b"[" * 4000, 400, "not JSON", id="deep"),
        pytest.param(b"[]", 400, "version and action", id="a list"),
        pytest.param(b'{"version": "0.0"}', 400, "version and action", id="no action"),
        pytest.param(b'{"version": "0.0", "action": {}}', 400, "type", id="bad action"),
        pytest.param(b" " * 5000, 413, "larger than 4096", id="large"),
        pytest.param([b" " * 3000] * 2, 413, "larger than 4096", id="large, in chunks"),
    ],
)
def test_a_malformed_request_is_refused(
    server, people, refused, content, status, message
):
    headers = {**bearer(people[0]), "Content-Type": "application/json"}
    refused(
        status,
        message,
        lambda: server.http.post("api/move", content=content, headers=headers),
    )


def test_a_form_cannot_set_up_a_table(server, refused):
    refused(
        415, "application/json", lambda: server.http.post("api/tables", data={"a": 1})
    )


def test_no_answer_about_a_table_may_be_cached(server, people):
    for path in "table", "deck", "hint", "nothing":
        for token in *people, "wrong":
            assert server.get(path, token).headers["cache-control"] == "no-store"


def test_the_media_type_and_the_scheme_are_read_in_any_case(server, people):
    headers = {
        "Authorization": f"bEARER  {people[0]}",
        "Content-Type": "Application/JSON ; charset=UTF-8",
    }
    body = '{"version": "0.0", "action": {"type": "ask", "target": 1, "rank": "A"}}'
    server.http.post("api/move", content=body, headers=headers).raise_for_status()
    assert server.game(people[0]).actions == (ask("1A"),)


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        *(("GET", f"api/{path}", {"POST"}) for path in ("tables", "move", "sheet")),
        *(("POST", path, {"GET", "HEAD"}) for path in ("api/table", "api/hint", "")),
        ("DELETE", "api/rematch", {"POST"}),
    ],
)
def test_a_wrong_method_is_told_the_right_ones(server, method, path, allowed):
    response = server.http.request(method, path)
    assert response.status_code == 405
    assert set(response.headers["allow"].split(", ")) == allowed


def test_an_unknown_route_is_json_but_an_unknown_page_leads_to_the_game(server):
    assert server.http.get("api/nothing").json() == {"error": "Not Found"}
    assert server.http.get("no/such page").headers["location"] == "/#/no/such%20page"


def test_moves_and_arrivals_are_pushed_and_tell_who_is_at_the_table(server, people):
    def presence():
        return [seat["presence"] for seat in server.table(people[0])["seats"]]

    address = f"ws://127.0.0.1:{server.port}/api/changes"
    assert presence() == ["away", "away"]
    with connect(address) as host:
        host.send(people[0])
        assert host.recv(PATIENCE) == "changed"
        with connect(address) as friend:
            friend.send(people[1])
            assert friend.recv(PATIENCE) == host.recv(PATIENCE) == "changed"
            assert presence() == ["here", "here"]
            server.move(people[0], ask("1A"))
            assert friend.recv(PATIENCE) == host.recv(PATIENCE) == "changed"
        assert host.recv(PATIENCE) == "changed"
        assert presence() == ["here", "away"]


@pytest.mark.parametrize("token", ["wrong", "", b"bytes"])
def test_a_socket_with_no_seat_is_closed(server, token):
    with connect(f"ws://127.0.0.1:{server.port}/api/changes") as socket:
        socket.send(token)
        with pytest.raises(ConnectionClosed, match="does not lead to a seat"):
            socket.recv(PATIENCE)
