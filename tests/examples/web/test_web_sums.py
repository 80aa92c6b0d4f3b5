"""Make Ten: the child works out which number to ask for."""

import random

from web_pages import button, caught_up, expect, phone, pick, says

import gofish
from gofish import Ask, Rank, RuleSet


def test_a_whole_game_to_any_total_is_played_against_every_bot(server):
    (token,) = server.set_up(*gofish.bots.NAMES, game="sums", pair_sum=9)
    assert server.game(token).rules == RuleSet.sums(9)
    rng = random.Random(1)
    while not (game := server.game(token)).is_over:
        assert server.move(token, rng.choice(game.legal_actions())).status_code == 204
    assert sum(game.scores) == 16


def test_a_wrong_number_costs_nothing_and_the_right_one_is_asked_for(visit, server):
    rules = RuleSet.sums()
    hands = [list(map(gofish.Card.parse, h.split())) for h in ("AC 3C", "7C 2C")]
    pond = [card for card in rules.deck if card not in hands[0] + hands[1]]
    token, _ = server.seat_at(gofish.GameState.from_hands(hands, pond, rules=rules))
    page = visit(token, **phone(320, 568))
    caught_up(page, "0.0")
    expect(page.locator("#hand .tag b")).to_have_text(["1", "3"])

    pick(page, "3")
    says(page, "3 + ? = 10")
    numbers = page.locator("#missing button")
    expect(numbers).to_have_text(list("123456789"))
    expect(numbers.last).to_be_in_viewport(ratio=0.99)
    button(page.locator("#missing"), "9").tap()  # It would go with the other card.
    says(page, "3 + 9 is not 10")
    button(page, "Bo:").tap()
    assert server.game(token).action_count == 0

    button(page.locator("#missing"), "7").tap()
    button(page, "Bo:").tap()
    expect(page.locator(".book")).to_have_text("3 + 7")
    assert server.game(token).actions == (Ask(1, Rank.SEVEN),)


def test_a_list_of_opposites_pairs_its_first_word_with_its_last(visit, server):
    words = ["hot", "big", "up", "down", "small", "cold"]
    token, _ = server.set_up(None, game="sums", theme={"families": words})
    held = server.game(token).hands[0][0].rank
    page = visit(token)
    pick(page, held)
    says(page, f"Which card goes with “{words[held - 1]}”?")
    button(page.locator("#missing"), words[-held]).click()
    says(page, f"{words[-held]}: who do you want to ask?")
