"""Matching decks: the player finds the match, and nothing on the page gives it away."""

from collections import Counter

from web_pages import button, caught_up, expect, phone, says

import gofish
from gofish.themes import Theme

SUMS = Theme.matching((f"{n} x 7", str(n * 7)) for n in range(2, 14))
VERBS = "go went gone, put put put, see saw seen, do did done, eat ate eaten"
DOT = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw=="


def sit(server, theme, mine, theirs):
    rules = theme.fit()
    hands = [[gofish.Card.parse(c) for c in hand.split()] for hand in (mine, theirs)]
    pond = [card for card in rules.deck if card not in hands[0] + hands[1]]
    token, _ = server.set_up(None, theme=theme.to_dict())
    server.put(token, gofish.GameState.from_hands(hands, pond, rules=rules))
    return token


def card(page, place, face):
    return page.locator(place).get_by_role("button", name=face, exact=True).first


def faces(page, place="#missing"):
    return page.locator(f"{place} button").evaluate_all("b => b.map(b => b.ariaLabel)")


def test_a_wrong_pick_costs_nothing_and_the_right_one_is_asked_for(visit, server):
    token = sit(server, SUMS, "2C 3C 5D", "2D 4C")
    page = visit(token)
    caught_up(page, "0.0")
    assert "21" not in page.locator("#game").inner_text()
    card(page, "#hand", "3 x 7").click()
    shown = faces(page)
    assert len(set(shown)) == 4
    assert all(map(str.isdecimal, shown))
    assert "42" not in shown  # It is in the hand.

    card(page, "#missing", wrong := next(f for f in shown if f != "21")).click()
    says(page, f"“{wrong}” does not go with “3 x 7”")
    button(page, "Bo:").click()
    assert server.game(token).action_count == 0
    for face in "4 x 7", "3 x 7":
        card(page, "#hand", face).click()
    assert faces(page) == shown  # Or the face that stayed would be the match.
    page.reload()
    card(page, "#hand", "3 x 7").click()
    assert faces(page) == shown

    card(page, "#missing", "21").click()
    button(page, "Bo:").click()
    expect(page.locator(".book")).to_have_text("3 x 7 and 21")


def test_the_wrong_faces_and_the_places_vary_but_not_with_hidden_cards(visit, server):
    page = visit(sit(server, SUMS, "2C", "2D 3D"))
    caught_up(page, "0.0")
    # The function is given no hand, and cannot know where hidden cards are.
    draws = page.evaluate("""async () => {
      const { asksToPickFrom } = await import("./table/matching.js");
      const isSeen = ({ rank }) => rank === "A";
      const pick = (_, game) => asksToPickFrom("2", ["diamonds"], game, isSeen);
      const codes = (asks) => asks.map(({ rank }) => `${rank}D`);
      return Array.from({ length: 400 }, pick).map(codes);
    }""")
    places = Counter(draw.index("2D") for draw in draws)
    assert all(70 < places[place] < 130 for place in range(4))
    answers = {str(card) for card in SUMS.fit().deck if str(card).endswith("D")}
    assert {card for draw in draws for card in draw} == answers - {"AD"}


def test_cards_that_go_together_are_not_sorted_marked_or_raised_together(visit, server):
    theme = Theme.matching(each.split() for each in VERBS.split(","))
    page = visit(sit(server, theme, "AC AD 2C 3C 3D 4C 4D 5C 5D", "AH 2D"))
    caught_up(page, "0.0")
    hand = faces(page, "#hand")
    assert hand != ["go", "went", "put", "see", "saw", "do", "did", "eat", "ate"]
    card(page, "#hand", "go").click()
    expect(page.locator("#hand [aria-pressed=true]")).to_have_count(1)
    marks = """buttons => buttons.map((it) =>
      [it.value, it.className, it.title, it.querySelector(".tag").style.cssText].join()
    )"""
    looks = page.locator("#hand button, #missing button").evaluate_all(marks)
    assert len(set(looks)) == 1

    card(page, "#hand", "put").click()  # Its matches look alike, so they have numbers.
    numbers = page.locator("#missing small").all_text_contents()
    assert sorted(numbers) == ["2", "2", "2", "3", "3", "3"]


def test_a_face_that_is_an_image_is_drawn_and_never_spelt_out(visit, server):
    theme = Theme.matching([(DOT, "dot"), ("🐈", "cat"), ("a", "b")])
    page = visit(token := sit(server, theme, "AD 2C", "AC 3C"))
    card(page, "#hand", "dot").click()
    card(page, "#missing", "🖼1").click()
    button(page, "Bo:").click()
    expect(page.locator("#recap img").first).to_have_attribute("src", DOT)
    assert "data:" not in server.get("table", token).text


def test_a_set_with_an_image_to_fetch_is_left_out_and_the_deck_still_matches(
    server, refused
):
    cat, dog = f"{server.url}cat.png,cat", "dog.png,dog"
    sheet = f"front,back\n{cat}\n🐟,fish\n{dog}\n1.5,3/2"
    answer = server.http.post("api/sheet", content=sheet).json()["chosen"]
    kept = Theme.matching([("🐟", "fish"), ("1.5", "3/2")])
    assert answer["theme"] == kept.to_dict()
    assert answer["pictures_left_out"]

    token, _ = server.set_up(None, theme=Theme.from_csv(sheet).to_dict())
    assert server.get("deck", token).json()["kind"] == "matching"
    assert ".png" not in server.get("deck", token).text

    theme = Theme.matching([cat.split(","), dog.split(",")]).to_dict()
    body = {"game": "classic", "rules": {}, "theme": theme}
    refused(400, "does not load", lambda: server.post("printable", "-", **body))


def test_home_names_a_matching_deck_by_its_faces_and_not_its_numbers(server):
    token = sit(server, SUMS, "AC", "2C")
    assert server.get("summary", token).json()["words"] == ["2 x 7", "3 x 7", "4 x 7"]


def test_long_faces_can_be_read_whole_on_a_phone_on_its_side(visit, server):
    meaning = "the process by which green plants make food from sunlight"
    terms = Theme.matching((f"term {n}", f"{meaning} {n}") for n in range(8))
    page = visit(sit(server, terms, "AC 2D 3D", "AD 2C"), **phone(667, 300))
    card(page, "#hand", "term 0").tap()
    expect(page.locator("#missing button")).to_have_count(4)
    for place in "#missing", "#hand":
        assert page.locator(place).evaluate("it => it.scrollHeight <= it.clientHeight")
