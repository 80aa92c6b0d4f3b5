"""The browser's set-up form."""

import re

import pytest
from web_helpers import FAMILIES, FAMILIES_CSV, WEB
from web_pages import button, expect, hold, reads, shows, token_of

import gofish
from gofish import RuleSet, bots, text
from gofish.themes import Theme


@pytest.fixture
def page(visit):
    page = visit()
    page.get_by_text("Set up a table").click()
    return page


def deal(page):
    button(page, "Deal the cards").click()


def refuses(page, label, words):
    """Deal, and check that the refusal stands beside a field, which has the focus."""
    deal(page)
    field = page.get_by_label(label)
    expect(field).to_have_accessible_description(re.compile(words))
    expect(field).to_be_focused()
    expect(page.locator("#refusal")).to_be_in_viewport()


def test_the_form_offers_every_level_and_every_choice_of_rule():
    page = (WEB / "static" / "index.html").read_text(encoding="utf-8")
    offered = set(re.findall(r'<option value="([a-z_]+)"', page))
    presets = {name for name, it in vars(RuleSet).items() if type(it) is classmethod}
    rules = {*gofish.TurnPasses, *gofish.EmptyHand, *gofish.GameEnd}
    assert offered > {*rules, *presets, *bots.NAMES}


def test_the_people_and_the_rules_are_dealt_and_remembered(page, visit, server):
    button(page, "Remove player 3").click()
    page.get_by_label("Name of player 2").fill("Bo")
    page.get_by_label("Player 2 is").select_option("friend")
    page.locator("[name=game]").select_option(label="Pairs")
    page.get_by_label("With no cards left").select_option("refill")
    page.get_by_label("Fish your wish").uncheck()
    page.get_by_label("Lying is allowed").check()
    page.get_by_label("Points lost").fill("2")
    page.reload()
    deal(page)
    link = page.get_by_label("Invitation for Bo").input_value()
    button(page, "Close").click()

    game = server.game(token_of(page))
    assert game.rules == RuleSet(
        book_size=2,
        empty_hand="refill",
        lucky_draw_continues=False,
        allow_lying=True,
        lie_penalty=2,
        allow_resigning=True,
    )
    shows(page, game)
    friend = visit(link.removeprefix(f"{server.url}#"))
    button(friend, "Play as Bo").click()
    shows(friend, game, 1)
    button(friend, "How to play").click()
    paragraphs = text.describe_rules(game.rules, players=2).split("\n\n")
    expect(friend.locator("#paragraphs p")).to_have_text(paragraphs)
    expect(friend.locator("#felt button:enabled:visible")).to_have_count(0)

    page.get_by_role("link", name="Home").click()
    page.get_by_text("Set up a table").click()
    expect(page.get_by_label("Name of player 2")).to_have_value("Bo")
    expect(page.get_by_label("Points lost")).to_have_value("2")


def test_a_refusal_stands_beside_its_field_with_a_value_that_works(page, server):
    page.get_by_label("Name of player 3").fill("You")
    refuses(page, "Name of player 3", "cannot be a name. Try “You 2”")
    page.get_by_label("Name of player 3").fill("finn")  # The host's usual name.
    expect(page.locator("#refusal")).to_have_count(0)

    page.get_by_label("Lying is allowed").check()
    for penalty in "", "1.5", "-1":
        page.get_by_label("Points lost").fill(penalty)
        refuses(page, "Points lost", "a whole number from 0 to 99. Try “1”")
    page.get_by_label("Lying is allowed").uncheck()

    page.get_by_label("Cards dealt").fill("30")
    refuses(page, "Cards dealt", "not enough cards to deal. Try “17”")
    page.locator("[name=game]").select_option("authors")
    page.get_by_label("The game ends when").select_option("pond_empty")
    refuses(page, "The game ends when", "over as soon as .* Try “Every book is made”")
    page.get_by_label("The game ends when").select_option(label="Every book is made")
    deal(page)
    names = [seat["name"] for seat in server.table(token_of(page))["seats"]]
    assert names == ["Twinkle", "Coral", "finn"]


def test_a_games_description_suits_the_players_and_the_total(page):
    about = page.locator("#about-game")
    games = "authors", "happy_families", "quartets"
    for game in games:
        page.locator("[name=game]").select_option(game)
        expect(about).to_contain_text("All the cards are dealt")
    button(page, "Remove player 3").click()
    for game in games:
        page.locator("[name=game]").select_option(game)
        expect(about).to_contain_text("left as a pond")
        expect(about).not_to_contain_text("dealt")

    page.locator("[name=game]").select_option("sums")
    expect(about).to_contain_text("add up to 10")
    page.get_by_label("Pairs add up to").fill("20")
    expect(about).to_contain_text("add up to 20")


def test_a_refusal_names_every_field_that_has_to_change(page):
    for _ in range(3):
        button(page, "Add a player").click()
    page.get_by_label("Ranks in the deck").fill("1")
    page.get_by_label("Cards dealt").fill("60")
    refuses(
        page, "Ranks in the deck", "Try “13”. Also set “Cards dealt to each” to “8”"
    )


def test_enter_moves_on_and_a_double_tap_makes_one_table(page):
    release = hold(page, "tables")
    page.get_by_label("Name of player 1").press("Enter")
    expect(page.get_by_label("Name of player 2")).to_be_focused()
    button(page, "Deal the cards").dblclick()
    page.get_by_text("Set up a table").click()
    button(page, "Quick game").dblclick()
    assert release() == 1
    assert token_of(page)


def test_a_sheet_is_pasted_or_uploaded_and_remembered(page, server):
    page.locator("[name=deck]").select_option("sheet")
    refuses(page, "Paste a list", "Paste some words, or choose a file")
    page.get_by_label("Paste a list").fill("x" * 101)
    reads(page, "100")
    refuses(page, "Paste a list", "not a deck yet")
    page.get_by_label("Paste a list").fill("cat, 🐈\nfox, 🦊")
    reads(page, "2 words: cat, fox")

    page.locator("#sheet-file").set_input_files(FAMILIES_CSV)
    reads(page, "7 families of 6: Verger (la pomme,")
    page.locator("[name=game]").select_option("happy_families")
    page.reload()
    deal(page)
    game = server.game(token_of(page))
    assert (game.rules.num_suits, game.rules.deal_all) == (6, True)
    shows(page, game, theme=Theme.from_dict(FAMILIES))
