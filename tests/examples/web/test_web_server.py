"""Playing at the web example's server: views, moves, stand-ins and rematches."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import act, ask, deal
from web_helpers import cards_named, hidden_cards

import gofish
from gofish import Reply, Resign, bots

ACES = {"type": "ask", "target": 1, "rank": "A"}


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
        table = server.table(friend) | {"id": None, "idle_in": None}
        answers.append([table, server.get("hint", friend).text])
    assert answers[0] == answers[1]


def test_every_level_plays_a_whole_game_with_lying_and_no_card_leaks(server):
    (token,) = server.set_up(*bots.NAMES, allow_lying=True, num_ranks=6, hand_size=3)
    rng = random.Random(1)
    while not (game := server.game(token)).is_over:
        assert game.current_player == 0
        assert not cards_named(server.get("table", token).text) & hidden_cards(game, 0)
        assert server.move(token, rng.choice(game.legal_actions())).status_code == 204
    assert game.action_count > 20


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
        lambda: server.get("deck", wrong),
        lambda: server.get("summary", wrong),
        lambda: server.get("ending", wrong),
        lambda: server.post("join", wrong),
        lambda: server.post("invite", wrong, seat=1),
        lambda: server.post("seat", wrong, seat=0, level="gentle"),
        lambda: server.post("move", wrong, version="0.0", action=ACES),
        lambda: server.post("rematch", wrong, version="0.0"),
        lambda: server.http.get("api/table"),
    ):
        refused(404, "does not lead to a seat", request)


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


def test_the_score_runs_over_rematches_and_the_last_result_is_kept(server):
    game = deal("AA2", "AA222", allow_lying=True, lie_penalty=3)
    ended = act(game, "1A deny challenge 12 give")
    host, friend = server.seat_at(act(deal("AA", "AA", hand_size=1), "1A"))
    server.rematch(host)
    server.put(host, ended)
    table = server.table(friend)
    assert [(s["wins"], s["total"]) for s in table["seats"]] == [(2, 3), (0, -3)]
    assert table["result"] == {
        "number": 1,
        "reason": "all_books",
        "winners": [0],
        "resigned": [],
        "scores": [2, -3],
        "books": [2, 0],
        "penalties": [0, 3],
        "story": table["story"][-1],
    }


def test_a_seat_in_use_is_handed_over_by_its_player_or_the_host_alone(server, refused):
    host, bo, cy = server.set_up(None, None, "gentle")

    def hand(token, seat, level="casual"):
        return server.post("seat", token, seat=seat, level=level)

    for seat, token in (0, host), (2, cy):
        with server.page_open(token):
            refused(403, "its player or the host", lambda seat=seat: hand(bo, seat))
    refused(400, "always been a bot's", lambda: hand(host, 3, None))
    refused(400, "one of gentle", lambda: hand(host, 1, "clever"))
    for seat in -1, 4, True, "1", 1.0:
        refused(400, "from 0 to 3", lambda seat=seat: hand(host, seat))

    hand(host, 1)
    hand(host, 0)
    assert server.game(host).current_player == 2
    hand(bo, 1, None)
    hand(cy, 2)
    assert server.game(host).current_player == 1


def test_anyone_may_seat_a_bot_for_an_idle_player_who_can_take_the_seat_back(
    server, refused
):
    ann, bo, cy = server.set_up(None, None)

    def seat_a_bot(seat):
        return server.post("seat", bo, seat=seat, level="casual")

    with server.page_open(ann), server.page_open(cy):
        server.let_time_pass(ann, 30)
        refused(403, "its player or the host", lambda: seat_a_bot(0))
        server.let_time_pass(ann, 60)
        refused(403, "its player or the host", lambda: seat_a_bot(2))  # Not their move.
        assert seat_a_bot(0).status_code == 204
        assert server.game(ann).current_player == 1

        server.post("seat", ann, seat=0, level=None)
        assert server.table(ann)["seats"][0]["level"] is None
        assert server.table(ann)["idle_in"] > 0


def test_the_end_of_the_last_game_is_kept_as_each_seat_saw_it(server, refused):
    ann, bo = server.seat_at(ended := act(deal("AA", "AA", hand_size=1), "1A"))
    refused(409, "no earlier game", lambda: server.get("ending", bo))
    before = server.table(bo)
    server.rematch(ann)
    after = server.get("ending", bo).json()
    assert gofish.load_view(after["view"]) == ended.view(1)
    assert after | {"idle_in": None} == before | {"idle_in": None}


def test_whoever_asks_for_a_rematch_has_their_seat_back(server):
    (token,) = server.set_up("gentle", num_ranks=5)
    server.post("seat", token, seat=0, level="memory")
    assert server.game(token).is_over
    server.rematch(token)
    assert server.game(token).current_player == 0
    assert server.table(token)["seats"][0]["level"] is None


def test_a_player_resigns_out_of_turn_and_only_for_themselves(server, refused):
    host, friend = server.set_up(None, "gentle", allow_resigning=True)
    refused(422, "cannot resign for", lambda: server.move(friend, Resign(0)))
    assert server.move(friend, Resign(1)).status_code == 204
    assert server.move(host, Resign(0)).status_code == 204
    assert server.table(host)["result"]["winners"] == [2]


def test_the_story_the_hint_and_the_deck_come_in_the_language_asked(
    server, people, refused
):
    def get(path, language="fr"):
        return server.get(path, people[0], language=language)

    assert get("table").json()["story"][-1] == "C'est à toi de jouer."
    assert get("hint").json()["reason"].startswith("Demande")
    assert get("deck").json()["cards"][0]["name"] == "as de trèfle"
    refused(400, "language must be", lambda: get("table", "xx"))
