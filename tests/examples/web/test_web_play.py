"""Whole games in the browser, alone and with friends, and how they end."""

import random
import typing

import pytest
from helpers import act, ask, deal
from web_helpers import FAMILIES, SMALL, cards_named, hidden_cards
from web_pages import (
    FAST,
    button,
    click_ask,
    expect,
    other_seat,
    phone,
    pick,
    says,
    shows,
    stop_timers,
)

import gofish
from gofish import Resign, RuleSet
from gofish import events as e
from gofish.themes import Theme

# Keeps which way up each card is that is sent flying.
WATCH_FLIGHTS = """
window.flights = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...options) {
  flights.push(this.classList.contains("back") ? "down" : "up");
  return animate.apply(this, options);
};
"""


def test_a_whole_game_and_its_rematch_with_no_hidden_card_in_any_response(
    visit, server
):
    (token,) = server.set_up("gentle", "expert", hand_size=3, num_ranks=5)
    responses, named = [], set()

    def listen(page):
        page.on("response", lambda response: responses.append(response))

    page = visit(token, before=listen)
    while True:
        shows(page, game := server.game(token))
        while responses:
            response = responses.pop()
            assert response.url.startswith((server.url, "data:"))
            # The deck names every card, but not where it is.
            if "/api/table" in response.url:
                named |= cards_named(response.text())
        assert not named & hidden_cards(game, 0)
        if game.is_over:
            break
        click_ask(page, game.legal_asks()[-1], num_players=3)
    assert named > set(game.events[-2].book.cards)

    expect(page.locator("#reason")).to_contain_text("All the books are down")
    expect(page.locator("#standings .winner")).to_have_count(len(game.winners))
    expect(page.locator("#next-game")).to_have_text("You deal next.")
    with page.expect_response("**/api/rematch?*"):
        page.locator("#rematch").click()
    shows(page, server.game(token), rematches=1)
    expect(page.get_by_role("img", name="1 win")).to_have_count(len(game.winners))


def test_two_people_lie_and_challenge_and_the_result_owns_up_to_penalties(
    visit, server
):
    game = deal("AA2", "AA222", allow_lying=True, lie_penalty=2)
    ann, bo = map(visit, server.seat_at(game))
    click_ask(ann, ask("1A"))
    expect(bo.locator(".bubble")).to_have_text("Bo, do you have any aces?")
    button(bo, "Say “Go fish!”").click()
    button(ann, "a fib!").click()
    shows(bo, act(game, "1A deny challenge"), 1)
    expect(bo.locator("#recap")).to_contain_text("catches a lie")

    click_ask(ann, ask("12"))
    button(bo, "Say “Go fish!”").click()
    button(ann, "I believe you").click()
    click_ask(bo, ask("02"), seat=1)
    button(ann, "Hand over").click()
    expect(ann.locator("#verdict")).to_have_text("You win!")
    expect(bo.locator("#verdict")).to_have_text("Ann wins!")
    expect(bo.locator("#standings li").last).to_have_text(
        "Bo-1 point1 book, less 2 points in penalties"
    )


def test_the_events_of_every_kind_add_up_to_the_view(visit, server):
    rules = RuleSet(
        allow_lying=True,
        lie_penalty=1,
        empty_hand="refill",
        book_size=2,
        book_points=range(13),
        allow_resigning=True,
    )
    game, rng = gofish.new_game(4, rules, seed=1), random.Random(1)
    kinds = set(typing.get_args(gofish.events.Event))
    kinds -= {
        e.Intervened,
        e.CardsMoved,
        e.CardsReturned,
        e.PondShuffled,
        e.PointsAdded,
    }
    while len(kinds - set(map(type, game.events))) > 2:
        game = game.apply(rng.choice(game.legal_actions()))
    tokens = server.seat_at(game := game.apply(Resign(0)))
    shows(page := visit(tokens[2]), game, 2)
    while not game.is_over:
        server.move(tokens[game.current_player], rng.choice(game.legal_actions()))
        game = server.game(tokens[0])
    shows(page, game, 2)
    assert set(map(type, game.events)) == kinds


def test_a_named_card_is_asked_for_in_three_taps(visit, server):
    token, *_ = server.set_up(None, None, game="seven_families", theme=FAMILIES)
    game, theme = server.game(token), Theme.from_dict(FAMILIES)
    page = visit(token, locale="fr-CA", **phone(320, 568))
    shows(page, game, theme=theme, language="fr")
    action = game.legal_asks()[-1]
    page.locator("#hand button").last.tap()
    button(page.locator("#missing"), theme.name(action.card)).tap()
    button(page, "Cy:").tap()
    shows(page, game.apply(action), theme=theme, language="fr")
    assert server.game(token).actions == (action,)


def test_the_host_is_told_where_a_friend_is_and_can_seat_a_bot(visit, server):
    ann, bo = server.invite(None)
    server.put(ann, act(deal("A2", "A33", pond="3AA2223"), "12"))
    host = visit(ann)
    says(host, "Bo has not joined yet.")
    button(host, "Show the invitation").click()
    expect(host.get_by_label("Invitation for Bo")).to_have_value(f"{server.url}#{bo}")
    button(host, "Close").click()

    friend = other_seat(visit, bo, host)
    says(host, "Bo is thinking…")
    friend.close()
    says(host, "Waiting for Bo, who is away")
    button(host, "Let a bot play").click()
    says(host, "Your turn!")
    expect(host.get_by_role("img", name="A bot is playing")).to_be_visible()

    pick(host, server.game(ann).hands[0][0].rank)
    friend = other_seat(visit, bo, host)
    button(friend, "Take my seat back").click()
    says(friend, "Ann is thinking…")
    expect(host.get_by_role("img", name="A bot is playing")).to_have_count(0)
    says(host, "who do you want to ask?")  # None of that has undone the host's choice.


def test_leaving_the_game_is_confirmed_first(visit, server):
    (token,) = server.set_up("gentle", allow_resigning=True)
    page = visit(token)
    button(page, "Players").click()
    button(page, "Let a bot play").click()
    expect(page.locator("#question")).to_contain_text("finish this game at once")
    button(page, "Keep playing").click()
    button(page, "Resign").click()
    button(page.locator("#confirm"), "Resign").click()
    expect(page.locator("#verdict")).to_have_text("Bo wins!")
    expect(page.locator("#standings li").last).to_contain_text("resigned")
    assert server.game(token).actions == (Resign(0),)


def test_a_result_outlasts_enter_and_waits_for_a_friend_who_was_away(visit, server):
    ann, bo = server.seat_at(ended := act(deal("AA", "AA", hand_size=1), "1A"))
    host = visit(ann)
    expect(host.locator("#verdict")).to_be_focused()
    for key in "Enter", "Enter", "Space":
        host.keyboard.press(key)
    expect(host.locator("#result")).to_be_visible()
    button(host.locator("#result"), "Play again").click()
    says(host, "Waiting for Bo")
    expect(host.locator("#prompt")).to_be_focused()

    friend = other_seat(visit, bo, host)
    expect(friend.locator("#verdict")).to_have_text("Ann wins!")
    expect(friend.locator("#next-game")).to_contain_text("already dealt")
    button(friend, "See the table").click()
    shows(friend, server.game(bo), 1, rematches=1)
    friend.reload()
    shows(friend, server.game(bo), 1, rematches=1)

    server.move(bo, server.game(bo).legal_actions()[0])
    friend.close()
    host.close()
    server.put(ann, ended)
    expect(other_seat(visit, ann, host).locator(".running")).to_have_text(
        ["So far: 2 wins, 2 points", "So far: 0 wins, 0 points"]
    )


def test_moves_are_pushed_and_not_polled_for(visit, server):
    ann, bo = server.seat_at(SMALL)
    page = visit(bo, before=stop_timers)
    shows(page, SMALL, 1)
    while server.table(ann)["seats"][1]["presence"] != "here":
        page.wait_for_timeout(20)
    server.move(ann, ask("1A"))
    shows(page, act(SMALL, "1A"), 1)


@pytest.mark.parametrize(
    ("motion", "flights"),
    [("no-preference", ["up", "down", "down"]), ("reduce", [])],
)
def test_cards_are_dealt_through_the_air_unless_motion_is_reduced(
    visit, server, motion, flights
):
    game = deal("A", "AA", pond="A")
    page = visit(
        server.seat_at(game)[0],
        speed=FAST,
        reduced_motion=motion,
        before=lambda page: page.add_init_script(WATCH_FLIGHTS),
    )
    shows(page, game)
    assert page.evaluate("flights") == flights


def test_a_draw_is_called_a_draw_and_is_not_counted_as_a_win(visit, server):
    game = deal("AAAA2", "2223333", game_end="pond_empty")
    token, _ = server.seat_at(act(deal("AA", "AA", hand_size=1), "1A"))
    server.rematch(token)
    server.put(token, game)
    page = visit(token)
    expect(page.locator("#verdict")).to_have_text("It\u2019s a draw!")
    expect(page.locator("#winners .avatar")).to_have_count(2)
    expect(page.locator(".running")).to_have_text(
        ["So far: 1 win, 1 draw, 2 points", "So far: 0 wins, 1 draw, 1 point"]
    )
    expect(page.locator(".signs span", has_text="🏆")).to_have_text(["🏆1"])


def test_names_and_words_stay_text(visit, server):
    names = ["<b>Ann</b>", "<img src=x> & {name}"]
    theme = {"families": ["<u>cat</u>"]}
    _, token = server.set_up(None, names=names, theme=theme)
    server.put(token, act(deal("AA", "AA"), "1A"))
    page = visit(token)
    expect(page.locator("#verdict")).to_have_text("<b>Ann</b> wins!")
    expect(page.locator(".name")).to_have_text(names)
    expect(page.locator("#recap")).to_contain_text("<b>Ann</b> took from you: <u>cat")
    expect(page.locator("img[src=x], u, b:text-is('Ann')")).to_have_count(0)
