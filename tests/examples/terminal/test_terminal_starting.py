import dataclasses
import json

import pytest
from helpers import act
from terminal_helpers import DECKS, SMALL, main, saved

import gofish
from gofish import RuleSet, svg
from gofish.themes import Theme


def test_one_name_is_given_opponents(run):
    assert "Pearl is dealt seven cards." in run("Ann --seed 1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_rules_come_from_a_file_and_flags_override_it(run, folder, encoding):
    text = '# Zoë\r\nBook-Size = 2\r\nhand_size = 3\r\nempty_hand = "Sit Out"\r\n'
    (folder / "house.toml").write_bytes(text.encode(encoding))
    run("--rules house.toml --hand-size 9 --allow-lying --seed 1 --save s", "save")
    assert saved(folder / "s").rules == gofish.RuleSet(
        book_size=2, hand_size=9, empty_hand="sit_out", allow_lying=True
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_edited_save_still_loads(run, game, folder, encoding):
    arguments, path = game(players="Ann Zoë:memory"), folder / "game.json"
    path.write_text(path.read_text("utf-8").replace("memory", " Memory"), encoding)
    assert "Zoë hands over an ace." in run(arguments, "aces")


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        ("Ann Bo:clever", "", "there is no bot named 'clever'"),
        ("Ann :expert", "", "a player needs a name"),
        ("Ann \x1b[2J", "", "cannot be printed"),
        ("--book-size 3", "", "The flags to check: --book-size, --num-suits"),
        ("--hand-size 30", "", "and these flags: --hand-size, --deal-all"),
        ("--hand-size 0", "", "The flags to check: --hand-size"),
        ("--num-ranks none", "", "The flags to check: --num-ranks"),
        ("--game-end soon", "", "The flags to check: --game-end"),
        ("--lie-penalty 1", "", "The flags to check: --lie-penalty, --allow-lying"),
        ("--deal-all --hand-size 3", "", "The flags to check: --deal-all, --hand-size"),
        ("--preset authors --book-size 2", "", "to check: --ask-for, --book-size"),
        ("--pair-sum 2", "", "The flags to check: --pair-sum"),
        ("--pair-sum 10 --book-size 4", "", "to check: --pair-sum, --book-size"),
        ("--deck f --pair-sum 10", "cat\ndog", "needs a deck of 9 words"),
        ("a b c d e f g", "", "and these flags: --hand-size, --deal-all"),
        ("--resume", "", "this folder has no saved game"),
        ("--deck f", "cat\ncat", "f: Row 2: 'cat' is already in row 1"),
        ("--deck f", "Hund;dog\nKatze;cat", " --no-header gives 2 pairs: Hund and"),
        ("--deck f --ask-for rank", "front,back\na,b\nc,d", "with --ask-for card"),
        ("--deck f", "front,back\na,b.png\nc,d.png", "cannot show this deck's images"),
        ("--print no/f.html", "", "f.html: No such file"),
        ("--deck f --num-ranks 9", "cat\ndog", "this game has --num-ranks 9"),
        ("--rules f", '{"hand_size": 0}', "f: hand_size must be"),
        ("--save f/g", "", "there is no folder f"),
        ("--save a\0b", "", "error: "),
        pytest.param("--save " + "x" * 5000, "", "error: ", id="long"),
        ("--rules missing", "", "missing: No such file"),
        ("--rules f", "book_size 2", "f: not valid TOML"),
        ("--rules f", "booksize = 2", "did you mean 'book_size'"),
        ("--save f", "precious", "f: this file exists"),
        ("--save no/f", "", "there is no folder no"),
        ("--resume f --preset pairs", "", "keeps its own players and rules"),
        ("--resume f", '{"players": [', "f: not valid JSON"),
        ("--resume f", "[]", "f: not a saved game"),
        ("--resume f", '{"game": 1, "game": 2}', "'game' is given twice"),
        pytest.param("--resume f", "[" * 5000, "f: ", id="deep"),
    ],
)
def test_a_bad_start_is_explained(run, folder, arguments, content, message):
    (folder / "f").write_text(content)
    assert message in run(arguments, status=2)
    assert (folder / "f").read_text() == content


def test_a_save_needs_a_player_for_each_seat(run, game):
    assert '"players" must list 2' in run(game(players="Ann"), status=2)


def test_each_rule_has_a_flag_that_sets_it(run, folder):
    changes = {
        "book_size": 6, "min_to_ask": 2, "hand_size": 3, "num_ranks": 2,
        "turn_passes": "to_asked", "lucky_draw_continues": False,
        "empty_hand": "refill", "game_end": "pond_empty", "allow_lying": True,
        "lie_penalty": 1, "stall_limit": None, "num_suits": 6, "ask_for": "card",
        "hit_continues": False, "book_points": (1, 5), "allow_resigning": True,
    }  # fmt: skip
    others = {"deal_all": True, "first_out_wins": True}
    sums = {
        "pair_sum": 8, "num_ranks": 7, "book_size": 2, "ask_for": "one_of_rank",
        "hand_size": 4,
    }  # fmt: skip
    assert {*changes, *others, *sums} == {
        rule.name for rule in dataclasses.fields(RuleSet)
    } - {"allow_referee"}
    for number, rules in enumerate([changes, others, sums]):
        flags = ""
        for rule, value in rules.items():
            flags += f" --{'no-' * (value is False)}{rule.replace('_', '-')}"
            if not isinstance(value, bool):
                flags += "=" + str(value).strip("()").replace(" ", "")
        run(f"Ann Bo --seed 1 --save {number}{flags}", "save")
        assert saved(folder / str(number)).rules == RuleSet(**rules)


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--preset classic", RuleSet()),
        ("--preset Happy_Families", RuleSet.happy_families()),
        ("--preset sums", RuleSet.sums()),
        ("--pair-sum 10", RuleSet.sums()),
        ("--preset sums --pair-sum 20", RuleSet.sums(20)),
        ("--preset sums --deck words.csv", RuleSet.sums(4)),
        ("--num-suits 8", RuleSet(num_suits=8)),
        ("--turn-passes To-Asked", RuleSet(turn_passes="to_asked")),
        ("--preset seven-families", RuleSet.seven_families()),
        ("--preset authors --hand-size 5", RuleSet(ask_for="card", hand_size=5)),
        ("--deck words.csv", RuleSet(num_ranks=3, hand_size=4)),
        ("--deck words.csv --deal-all", RuleSet(num_ranks=3, deal_all=True)),
        ("--deck families.csv", RuleSet.seven_families()),
    ],
)
def test_flags_override_a_preset_that_is_fitted_to_the_deck(run, folder, flags, rules):
    (folder / "words.csv").write_text("cat\ndog\nowl")
    (folder / "families.csv").write_bytes((DECKS / "familles.csv").read_bytes())
    run(f"Ann Bo {flags} --seed 1 --save s", "save")
    assert saved(folder / "s").rules == rules


def test_a_sheet_is_read_as_the_flags_say_and_printed(run, folder):
    (folder / "a.csv").write_bytes("a;b;c\nx;żółw;turtle\nx;kot;cat".encode("cp1250"))
    flags = "--deck a.csv --columns skip,match,match --header --print a.html --backs"
    assert "--encoding" in run(flags, status=2)
    assert run(f"{flags} --encoding cp1250").startswith("Read 2 pairs: żółw and turtle")
    theme = Theme.matching([("żółw", "turtle"), ("kot", "cat")])
    page = svg.printable(theme.fit(), theme=theme, backs=True)
    assert (folder / "a.html").read_text("utf-8") == page


def test_a_save_keeps_its_deck_when_the_sheet_is_gone(run, folder):
    (folder / "words.csv").write_text("猫\n犬\n鳥", "utf-8")
    run("--deck words.csv --seed 1 --save s", "save")
    (folder / "words.csv").unlink()
    assert "猫" in run("--resume s")


@pytest.mark.parametrize("document", [SMALL.rules, SMALL, SMALL.view(0), None])
def test_rules_are_taken_from_any_json_that_has_them(run, game, folder, document):
    game()
    if document is not None:
        (folder / "game.json").write_text(gofish.dumps(document))
    run("Ann Bo --rules game.json --hand-size 2 --seed 1 --save s", "save")
    assert saved(folder / "s").rules == dataclasses.replace(SMALL.rules, hand_size=2)


def test_the_librarys_own_save_is_resumed_and_left_as_it_is(run, folder):
    (folder / "dump.json").write_text(gofish.dumps(SMALL))
    assert "Pearl hands over an ace." in run("--resume dump.json", "aces")
    assert "Bo hands over an ace." in run("--resume dump.json Ann Bo", "", "aces")
    assert "has 2 seats" in run("--resume dump.json Ann Bo Cy", status=2)
    assert (folder / "dump.json").read_text() == gofish.dumps(SMALL)
    assert saved(folder / "gofish-1.json") == act(SMALL, "1A")


def test_a_save_keeps_its_players_even_if_they_share_a_name(run, game):
    arguments = game(players="Pearl Pearl:casual")
    assert "Pearl hands over an ace." in run(arguments, "aces")
    assert "keeps its own players" in run(f"{arguments} Ann", status=2)


@pytest.mark.parametrize(
    ("given", "names"),
    [
        ("", "You,Pearl,Finn"),
        ("--language de", "Du,Pearl,Finn"),
        ("pearl", "pearl,Finn,Coral"),
        ("Finn", "Finn,Pearl,Coral"),
        ("Bo BO:random bo:expert", "Bo,BO 2,bo 3"),
        ("Zoë Zoe\u0308", "Zoë,Zoe\u0308 2"),
        ("Ann You:casual", "Ann,You 2"),
    ],
)
def test_no_two_players_share_a_name(run, folder, given, names):
    run(f"{given} --seed 1 --save s", "save")
    seats = json.loads((folder / "s").read_bytes())["players"]
    assert ",".join(seat["name"] for seat in seats) == names


def test_each_game_of_the_library_is_a_preset(run, folder):
    for name, member in vars(RuleSet).items():
        if isinstance(member, classmethod):
            run(f"Ann Bo --preset {name} --seed 1 --save {name}", "save")
            assert saved(folder / name).rules == getattr(RuleSet, name)()


def test_help_says_how_to_play_make_ten_and_with_two_packs(capsys):
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["--help"])
    shown = " ".join(capsys.readouterr().out.split())
    assert "--pair-sum N a book is two cards that add up to N; 10 is Make Ten" in shown
    assert "--num-suits N cards of each rank; 8 is two packs" in shown


@pytest.mark.parametrize("flag", ["--resume", "--rules", "--deck", "--save"])
def test_a_control_code_in_a_files_name_is_shown_as_text(run, flag):
    assert r"error: no\x1b[2J/f: " in run(f"{flag} no\x1b[2J/f", status=2)


@pytest.mark.parametrize("old", ["Ann", "memory", "players", "game", "AC", "left"])
def test_a_control_code_in_a_save_is_shown_as_text(run, game, folder, old):
    arguments = game()
    path = folder / "game.json"
    path.write_text(path.read_text().replace(f'"{old}"', r'"\u001b[2J"'))
    assert "\x1b" not in run(arguments, status=2)
