"""Literature, on deals in which it is plain who holds what."""

import random
import runpy
import subprocess
import sys

import pytest
from helpers import ROOT

import gofish

SCRIPT = ROOT / "examples/literature.py"
game = type("Example", (), runpy.run_path(str(SCRIPT)))
CARD = {game.THEME.name(card): card for card in game.RULES.deck}
LOW_CLUBS = gofish.Rank.ACE


def deal(*hands):
    """Give the first seats these cards, and share the rest between the last two."""
    hands = [[CARD[name] for name in hand.split()] for hand in hands]
    rest = [card for card in game.RULES.deck if not any(card in h for h in hands)]
    hands += [rest[::2], rest[1::2]]
    return gofish.GameState.from_hands(hands, rules=game.RULES)


def claim(*seats):
    return game.Claim(LOW_CLUBS, dict(zip(game.CARDS[LOW_CLUBS], seats, strict=True)))


@pytest.mark.parametrize(
    ("hands", "points"),
    [
        (("2C 3C 4C 2D", "3D", "5C 6C 7C", "4D"), "Red 1, Blue 0"),
        (("2C 3C 4C 2D", "7C", "5C 6C", "4D"), "Red 0, Blue 1"),
        (("2C 3C 5C 2D", "3D", "4C 6C 7C", "4D"), "Red 0, Blue 0"),
    ],
    ids=["right", "an opponent has one", "misplaced"],
)
def test_a_claim_settles_the_half_suit_and_keeps_the_turn(hands, points):
    state = deal(*hands)
    state = state.apply(game.judge(state, claim(0, 0, 0, 2, 2, 2)))
    assert (game.score(state), state.current_player) == (points, 0)
    assert LOW_CLUBS not in game.unsettled(state.view(0))


def play_as_ann(state, lines, monkeypatch, capsys):
    typed = iter(lines)
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    end = game.play(state, [game.Person(), *[game.Bot(random.Random(0))] * 5])
    assert sum(map(len, end.books)) == 8
    return capsys.readouterr().out


def test_a_player_emptied_by_a_claim_chooses_a_teammate(monkeypatch, capsys):
    state = deal("2C 3C 4C 5C 6C", "3D", "7C 2D", "4D")
    lines = ["cy 7c", "bo 2c", "claim", "spades", "low clubs", "cy", "ed"]
    told = play_as_ann(state, lines, monkeypatch, capsys)
    assert "You cannot ask a teammate." in told
    assert "Right!\nThe low clubs are settled. Red 1, Blue 0." in told
    assert "Ann has no cards, and lets Ed play.\nEd " in told


def test_a_half_suit_gathered_in_one_hand_is_claimed_at_once(monkeypatch, capsys):
    state = deal("2C 3C 4C 5C 6C", "7C 3D", "2D", "4D")
    told = play_as_ann(state, ["Bo, do you have the 7C?", "1"], monkeypatch, capsys)
    assert "Red 1, Blue 0.\n\nYou have no cards. Who plays?" in told
    assert "Ann has no cards, and lets Cy play." in told


def test_when_one_team_has_no_cards_the_other_claims_the_rest(capsys):
    hands = [game.RULES.deck[seat // 2 :: 3] * (1 - seat % 2) for seat in range(6)]
    state = gofish.GameState.from_hands(hands, rules=game.RULES)
    end = game.play(state, [game.Bot(random.Random(0))] * 6)
    assert (
        capsys.readouterr().out.count(" claims ")
        == len(end.books[0] + end.books[2] + end.books[4])
        == 8
    )


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--players", "8"]])
def test_bots_settle_all_eight_and_ask_only_opponents(options):
    command = [sys.executable, SCRIPT, "--seed", "1", *options]
    told = subprocess.check_output(command, text=True)
    assert told.count(" are settled.") == 8
    asks = [line.split() for line in told.splitlines() if " asks " in line]
    assert {(game.NAMES.index(a[0]) + game.NAMES.index(a[2])) % 2 for a in asks} == {1}


def test_the_end_of_the_input_ends_a_persons_game():
    run = [sys.executable, SCRIPT, "--play"]
    assert subprocess.check_output(run, input="", text=True).endswith("Goodbye.\n")


@pytest.mark.parametrize("begun", [[], ["low clubs"], ["low clubs", "cy"]], ids=len)
def test_a_claim_can_be_cancelled_at_each_question(begun, monkeypatch, capsys):
    view = deal("2C 3C 4C", "3D", "7C 2D", "4D").view(0)
    typed = iter(["claim", *begun, "Cancel", "bo 5c"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    assert game.Person().move(view).card == CARD["5C"]
    assert "Nothing is claimed." in capsys.readouterr().out


def test_help_explains_the_half_suits_at_any_prompt(monkeypatch, capsys):
    view = deal("2C 3C 4C 9H", "3D", "7C 2D", "4D").view(0)
    typed = iter(["help", "claim", "help", "quit"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    with pytest.raises(EOFError):
        game.Person().move(view)
    told = " ".join(capsys.readouterr().out.split())
    assert "Your hand: low clubs: 2C 3C 4C high hearts: 9H" in told
    assert told.count("The eights are out") == 2
    assert told.count("low half of a suit is 2 3 4 5 6 7") == 2


def test_every_line_fits_a_narrow_window(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "36")
    state = deal("2C 3C 4C 5C 6C", "3D", "7C 2D", "4D")
    lines = ["help", "bo 8h", "claim", "low clubs", "cy", "ed"]
    told = play_as_ann(state, lines, monkeypatch, capsys)
    assert max(map(len, told.splitlines())) <= 36
    assert " ".join(game.HOW_TO_PLAY) in " ".join(told.split())


def test_a_move_that_is_not_understood_offers_only_opponents(monkeypatch, capsys):
    view = deal("2C 3C 4C", "3D", "7C 2D", "4D").view(0)
    typed = iter(["bo 8h", "bo 2s", "bo 5c"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    game.Person().move(view)
    told = capsys.readouterr().out
    assert told.count("Name an opponent (Bo, Di, Flo) and a card") == 1
    assert "you hold none" in told
