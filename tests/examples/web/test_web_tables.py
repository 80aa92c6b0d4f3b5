"""Setting a table up at the web example's server: names, rules and decks."""

from dataclasses import replace

import pytest
from web_helpers import FAMILIES, NAMES

from gofish import RuleSet

TWO_SEATS = [{"name": "Ann"}, {"name": "Bo"}]
PRESETS = "pairs sums australian authors happy_families quartets seven_families"
TWINS = {"families": ["a", "b"], "members": [["c", "d"], ["e", "f"]]}


def people_called(*names):
    return [{"name": name} for name in names]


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
        (TWO_SEATS, {"book_size": 3}, "book_size"),
        (TWO_SEATS, {"jokers": 2}, "fields of RuleSet"),
        (TWO_SEATS, {"hand_size": "7"}, "hand_size"),
        (TWO_SEATS, {"hand_size": 30}, "more than the deck"),
        (TWO_SEATS, {"allow_referee": True}, "this table has no referee"),
        (TWO_SEATS, {"stall_limit": None}, "stall_limit must be 200 or less"),
    ],
)
def test_an_impossible_table_is_refused(server, refused, seats, rules, message):
    body = {"seats": seats, "game": "classic", "rules": rules}
    refused(400, message, lambda: server.post("tables", "-", **body))


def test_a_rule_that_the_library_refuses_is_named_as_a_field(server):
    body = {"seats": TWO_SEATS, "game": "sums", "rules": {"num_ranks": 13}}
    answer = server.post("tables", "-", **body).json()
    assert (answer["field"], answer["problem"]) == ("num_ranks", "other_rules")


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        *((name, "name_unseen") for name in "\u200b\u3164\u2800\u0301\ufe0f"),
        ("\u200d \u2060", "name_unseen"),
        ("\u202eBo", "name_unseen"),
        ("B\u2028o", "name_unseen"),
        ("Zoe\u0308", "name_taken"),
        ("Z\u200boë\ufe0f", "name_taken"),
        ("\uff3aOË", "name_taken"),
        *((name, "name_is_you") for name in ("You", "y\u200bou", "toi", "Du", "TÚ")),
    ],
)
def test_a_name_that_would_confuse_is_refused_with_one_that_works(
    server, name, problem
):
    seats = [{"name": "Zoë"}, {"name": name, "level": "gentle"}]
    answer = server.post("tables", "-", seats=seats, game="classic", rules={}).json()
    assert (answer["field"], answer["problem"]) == ("name1", problem)
    if problem != "name_unseen":
        assert server.set_up("gentle", names=["Zoë", answer["works"]])


def test_names_that_only_look_unusual_are_kept(server):
    names = ["You", "👩\u200d👧", "Zoe", "Zoë", "कि", "का"]
    (token,) = server.set_up(*["gentle"] * 5, names=names)
    assert [seat["name"] for seat in server.table(token)["seats"]] == names


@pytest.mark.parametrize("game", PRESETS.split())
def test_a_game_is_chosen_by_name_and_changed_by_house_rules(server, game):
    token, _ = server.set_up(None, game=game, allow_lying=True)
    preset = getattr(RuleSet, game)()
    assert server.game(token).rules == replace(preset, allow_lying=True)


@pytest.mark.parametrize(
    ("game", "rules", "theme", "refusal"),
    [
        ("classic", {"hand_size": 30}, None, ("hand_size", "few_cards", 17)),
        ("classic", {"num_ranks": 2}, None, ("num_ranks", "few_cards", 6)),
        ("classic", {"hand_size": 15}, FAMILIES, ("hand_size", "few_cards", 14)),
        (
            "classic",
            {"num_ranks": 3, "hand_size": 4, "game_end": "pond_empty"},
            None,
            ("hand_size", "over_at_deal", 3),
        ),
        (
            "authors",
            {"game_end": "pond_empty"},
            None,
            ("game_end", "over_at_deal", "all_books"),
        ),
        ("sums", {"pair_sum": 3}, None, ("pair_sum", "few_cards", 5)),
        ("sums", {}, FAMILIES, ("game", "other_game", "classic")),
        ("pairs", {}, FAMILIES, ("game", "other_game", "classic")),
        ("australian", {}, TWINS, ("game", "other_game", "classic")),
    ],
)
def test_rules_that_cannot_be_played_name_a_field_and_a_value_that_works(
    server, game, rules, theme, refusal
):
    body = {"seats": people_called(*NAMES[:3]), "game": game, "theme": theme}
    answer = server.post("tables", "-", **body, rules=rules).json()
    assert (answer["field"], answer["problem"], answer["works"]) == refusal
    mended = {"game": game, **rules, answer["field"]: answer["works"]}
    token, *_ = server.set_up(None, None, theme=theme, **mended)
    assert not server.game(token).is_over


@pytest.mark.parametrize(
    ("friends", "options", "has_pond"),
    [
        (1, {"game": "quartets"}, True),
        (2, {"game": "quartets"}, False),
        (1, {"hand_size": 26}, False),
    ],
)
def test_how_to_play_speaks_of_a_pond_only_if_there_is_one(
    server, friends, options, has_pond
):
    token, *_ = server.invite(*[None] * friends, **options)
    assert (server.game(token).pond_size > 0) == has_pond
    assert ("pond" in server.get("deck", token).json()["how_to_play"]) == has_pond


def test_a_deal_that_happens_to_end_the_game_is_shuffled_again(server):
    # Most such deals give somebody a pair, and so an empty hand.
    rules = {"book_size": 2, "num_ranks": 2, "hand_size": 2, "game_end": "hand_empty"}
    token, *_ = server.set_up(None, None, None, **rules)
    for _ in range(5):
        game = server.game(token)
        assert not game.is_over
        while not game.is_over:
            game = game.apply(game.legal_actions()[0])
        server.put(token, game)
        server.rematch(token)


@pytest.mark.parametrize("theme", [None, {"families": ["a", "b", "c"]}])
@pytest.mark.parametrize("game_end", ["all_books", "pond_empty", "hand_empty"])
@pytest.mark.parametrize(("ranks", "hand"), [(1, 60), (1, 1), (2, 200), (50, 200)])
def test_advice_is_never_what_is_already_chosen_and_always_works(
    server, ranks, hand, game_end, theme
):
    rules = {"num_ranks": ranks, "hand_size": hand, "game_end": game_end}
    body = {"seats": people_called(*NAMES), "game": "classic", "theme": theme}
    answer = server.post("tables", "-", **body, rules=rules).json()
    if "token" not in answer:
        changes = {answer["field"]: answer["works"], **answer["also"]}
        assert all(rules[field] != value for field, value in changes.items())
        mended = server.post("tables", "-", **body, rules=rules | changes)
        assert mended.status_code == 201
