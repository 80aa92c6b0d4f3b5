"""The web example's server, over HTTP."""

import random
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import act, ask, deal
from web_helpers import (
    COMMAND,
    PATIENCE,
    WEB,
    Server,
    bearer,
    cards_named,
    hidden_cards,
)

import gofish
from gofish import Reply, bots

ACES = {"type": "ask", "target": 1, "rank": "A"}
TWO_SEATS = [{"name": "Ann"}, {"name": "Bo"}]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web")) as server:
        yield server


@pytest.fixture
def people(server):
    return server.seat_at(deal("AA2", "A3", pond="A222333"))


@pytest.fixture
def refused(server):
    """Check that a request gets this status and message, and changes nothing."""

    def check(status, message, request):
        before = server.everything()
        response = request()
        assert response.status_code == status
        assert message in response.json()["error"]
        assert server.everything() == before
        return response.json()

    return check


def test_the_server_listens_on_loopback_and_its_page_loads_nothing_from_outside(server):
    assert server.url.startswith("http://127.0.0.1:")
    page = server.http.get("/")
    assert "<title>Go Fish</title>" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]


def test_the_set_up_form_offers_every_level_and_every_choice_of_rule():
    page = (WEB / "static" / "index.html").read_text(encoding="utf-8")
    offered = re.findall(r'<option value="([a-z_]+)"', page)
    rules = [*gofish.TurnPasses, *gofish.EmptyHand, *gofish.GameEnd]
    assert offered == [*rules, "friend", *bots.NAMES]


def test_a_browser_is_sent_its_own_view(server, people):
    for seat, token in enumerate(people):
        sent = server.get("table", token).json()["view"]
        assert gofish.load_view(sent) == server.game(token).view(seat)


def test_games_that_differ_only_in_hidden_cards_look_the_same(server):
    mine = "AC 2C"
    rules = gofish.RuleSet(num_ranks=2)
    answers = []
    for theirs, pond in ("AD AH", "AS 2D 2H 2S"), ("2H 2S", "2D AD AH AS"):
        game = gofish.GameState.from_hands([theirs, mine], pond, rules=rules, dealer=0)
        _, friend = server.seat_at(game)
        answers.append([server.get(path, friend).text for path in ("table", "hint")])
    assert answers[0] == answers[1]


def test_only_the_host_is_sent_other_links(server):
    host, *friends = server.set_up(None, "casual", None)
    assert len({host, *friends}) == 3
    for token in friends:
        sent = server.get("table", token).text
        assert not [link for link in (host, *friends) if link in sent]


def test_every_level_plays_a_whole_game_with_lying_and_no_card_leaks(server):
    (token,) = server.set_up(*bots.NAMES, allow_lying=True, num_ranks=6, hand_size=3)
    rng = random.Random(1)
    while not (game := server.game(token)).is_over:
        assert game.current_player == 0
        assert not cards_named(server.get("table", token).text) & hidden_cards(game, 0)
        assert server.move(token, rng.choice(game.legal_actions())).status_code == 204
    assert game.action_count > 20


def test_a_view_is_not_sent_again_until_it_changes(server, people):
    version = server.get("table", people[1]).json()["version"]
    assert server.get("table", people[1], seen=version).status_code == 204
    server.move(people[0], ask("1A"))
    assert server.get("table", people[1], seen=version).status_code == 200


def test_a_stale_move_is_refused_even_if_it_is_still_legal(server, people, refused):
    def send():
        return server.post("move", people[0], version="0.0", action=ACES)

    assert send().status_code == 204
    assert ask("1A") in server.game(people[0]).legal_actions()
    refused(409, "the game has moved on", send)


def test_a_move_sent_several_times_at_once_is_made_once(server, people):
    def send(_):
        return server.post("move", people[0], version="0.0", action=ACES).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(send, range(4))) == [204, 409, 409, 409]
    assert server.game(people[0]).action_count == 1


@pytest.mark.parametrize(
    ("seat", "action", "reason", "message"),
    [
        (1, ask("0A"), "out_of_turn", "it is seat 0's move"),
        (0, ask("13"), "rank_not_held", "they hold none"),
        (0, ask("0A"), "asked_self", "must ask another player"),
        (0, Reply.CHALLENGE, "no_reply_due", "they must ask"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(
    server, people, refused, seat, action, reason, message
):
    answer = refused(422, message, lambda: server.move(people[seat], action))
    assert answer["reason"] == reason


def test_a_wrong_link_opens_nothing(server, people, refused):
    wrong = people[0][:-1]
    for request in (
        lambda: server.get("table", wrong),
        lambda: server.get("hint", wrong),
        lambda: server.post("move", wrong, version="0.0", action=ACES),
        lambda: server.post("rematch", wrong, version="0.0"),
        lambda: server.http.get("api/table"),
    ):
        refused(404, "does not lead to a seat", request)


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
    refused(415, "application/json", lambda: server.http.post("api/tables", data={}))


@pytest.mark.parametrize(
    ("seats", "rules", "message"),
    [
        (None, {}, "a list of 2 to 6"),
        ([{"name": name} for name in "ABCDEFG"], {"hand_size": 1}, "2 to 6"),
        ([], {}, "2 to 6"),
        (TWO_SEATS[:1], {}, "2 to 6"),
        (["Ann", "Bo"], {}, "needs a name"),
        ([{"name": " "}, {"name": "Bo"}], {}, "1 to 20 printable"),
        ([{"name": "A" * 21}, {"name": "Bo"}], {}, "1 to 20 printable"),
        ([{"name": "A\nB"}, {"name": "Bo"}], {}, "1 to 20 printable"),
        ([{"name": "bo"}, {"name": "Bo"}], {}, "the same name"),
        ([{"name": "Ann"}, {"name": "Bo", "level": ["x"]}], {}, "one of gentle"),
        ([{"name": "Ann", "level": "casual"}, {"name": "Bo"}], {}, "first seat"),
        (TWO_SEATS, {"book_size": 3}, "book_size must be 4 or 2"),
        (TWO_SEATS, {"hand_size": 30}, "more than the deck"),
        (TWO_SEATS, {"stall_limit": None}, "stall_limit must be 200 or less"),
    ],
)
def test_an_impossible_table_is_refused(server, refused, seats, rules, message):
    refused(400, message, lambda: server.post("tables", "-", seats=seats, rules=rules))


def test_a_hint_is_a_legal_move_and_only_for_the_player_to_move(
    server, people, refused
):
    hint = server.get("hint", people[0]).json()
    assert gofish.load_action(hint["action"]) in server.game(people[0]).legal_actions()
    assert "Bo" in hint["reason"]
    refused(409, "your move", lambda: server.get("hint", people[1]))


def test_a_rematch_waits_for_the_end(server, people, refused):
    refused(400, "finish", lambda: server.post("rematch", people[0], version="0.0"))


def test_a_rematch_keeps_the_rules_moves_the_deal_on_and_happens_once(server, refused):
    ended = act(deal("AA", "AA", hand_size=1), "1A")
    host, friend = server.seat_at(ended)
    assert server.post("rematch", friend, version="0.1").status_code == 204
    game = server.game(host)
    assert (ended.dealer, game.dealer, game.rules) == (1, 0, ended.rules)
    refused(409, "moved on", lambda: server.post("rematch", host, version="0.1"))
    stale = {"version": "0.0", "action": {**ACES, "target": 0}}
    refused(409, "moved on", lambda: server.post("move", friend, **stale))


def test_a_port_in_use_is_explained(server, tmp_path):
    options = ["--port", str(server.port), "--db", str(tmp_path / "db")]
    run = subprocess.run(
        COMMAND + options, capture_output=True, text=True, timeout=PATIENCE
    )
    assert run.returncode == 2
    assert f"cannot listen on 127.0.0.1, port {server.port}" in run.stderr


def test_a_file_that_is_not_a_database_is_explained_and_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy fish food.")
    options = ["--port", "0", "--db", str(notes)]
    run = subprocess.run(
        COMMAND + options, capture_output=True, text=True, timeout=PATIENCE
    )
    assert "cannot keep games in" in run.stderr
    assert notes.read_text() == "Buy fish food."


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C")
def test_ctrl_c_stops_the_server_quietly(tmp_path, capfd):
    with Server(tmp_path) as server:
        server.set_up("gentle")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    assert capfd.readouterr().err == ""
