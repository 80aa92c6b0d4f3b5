"""The pygame example, played through its own loop with real mouse events."""

import runpy
import sys
from types import SimpleNamespace

import pygame
import pytest
from helpers import ROOT

from gofish import EndReason, bots, text
from gofish.referee import Intervention

SCRIPT = str(ROOT / "examples" / "pygame_game.py")
pytestmark = pytest.mark.filterwarnings("ignore:no fast renderer")


@pytest.fixture
def example(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield SimpleNamespace(**runpy.run_path(SCRIPT))
    pygame.quit()


@pytest.fixture
def play(example, monkeypatch):
    """Run a game. The player is a generator, which takes a step after each frame."""

    def play(player, seed, milliseconds=2000):
        game = example.Game(bots.by_name("casual"), seed)
        steps = player(game)
        clock = SimpleNamespace(tick=lambda _: milliseconds)

        def flip():
            if event := next(steps, pygame.event.Event(pygame.QUIT)):
                pygame.event.post(event)

        monkeypatch.setattr(pygame.time, "Clock", lambda: clock)
        monkeypatch.setattr(pygame.display, "flip", flip)
        example.run(game)

    return play


def click(point, button=1):
    return pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=button)


def corner(game, index):
    """Return a point on the part of one of your cards that is never covered."""
    hand = game.table.hands[0]
    rect = hand.rect(hand.sprites[index])
    return rect.left + 12, rect.top + 40


def watch(game):
    """Wait for your turn, and check that the screen has caught up with the game."""
    while game.is_busy:
        yield None
    view, table = game.state.view(0), game.table
    assert tuple(sprite.card for sprite in table.hands[0].sprites) == view.hand
    assert [s.card for s in table.hands[1].sprites] == [None] * view.hand_sizes[1]
    assert [s.card for s in table.pond.sprites] == [None] * view.pond_size
    for pile, books in zip(table.books, view.books, strict=True):
        assert [s.card for s in pile.sprites] == [c for b in books for c in b.cards]


@pytest.mark.slow
def test_a_whole_game_is_played_by_clicking_and_then_another_starts(example, play):
    def player(game):
        yield from watch(game)
        while not game.state.is_over:
            before = game.state
            index = before.action_count % len(before.hands[0])
            card = before.hands[0][index]
            yield click(example.BUTTON.center)  # It does nothing after three swaps.
            yield click(corner(game, index))
            move = game.state.actions[before.action_count]
            if isinstance(move, Intervention):
                assert move.steps[0].cards == (card,)
            else:
                assert move.rank == card.rank
            yield from watch(game)
        assert game.state.outcome.reason is EndReason.ALL_BOOKS
        assert sum(isinstance(move, Intervention) for move in game.state.actions) == 3
        assert "win" in game.story.lines[-1]
        yield click(example.BUTTON.center)
        yield from watch(game)
        assert (game.state.action_count, game.button) == (0, "Swap (3 left)")

    play(player, 1)


def test_the_window_shows_the_cards_and_lifts_the_one_pointed_at(example, play):
    def player(game):
        yield from watch(game)
        hand = game.table.hands[0]
        rect = hand.rect(hand.sprites[-1])
        middle = pygame.Rect(6, 6, 115, 165)
        shown = pygame.display.get_surface().subsurface(middle.move(rect.topleft))
        face = example.picture(game.state.hands[0][-1], 1).subsurface(middle)
        assert pygame.transform.average_color(shown)[:3] == pytest.approx(
            pygame.transform.average_color(face)[:3], abs=1
        )
        yield pygame.event.Event(pygame.MOUSEMOTION, pos=rect.center)
        assert hand.rect(hand.sprites[-1]).top < rect.top

    play(player, 1)


def test_the_bots_ask_is_still_on_the_screen_at_your_turn(example, play, monkeypatch):
    drawn = {}

    class Font(pygame.font.Font):
        def render(self, words, smooth, colour, **options):
            drawn.setdefault(words, colour)  # The newest is drawn first.
            return super().render(words, smooth, colour, **options)

    def player(game):
        yield from watch(game)
        while game.state.actions == () or game.state.actions[-1].target != 0:
            seen = len(game.state.events)
            yield click(corner(game, 0))
            yield from watch(game)
        drawn.clear()
        yield None
        news = game.state.view(0).events[seen:]
        lines = [text.describe(event, example.NAMES, viewer=0) for event in news]
        assert any(line.startswith("Pearl asks you for") for line in lines)
        assert {drawn[line] for line in lines} == {"white"}
        assert drawn[game.story.lines[0]] == example.FADED

    monkeypatch.setattr(pygame.font, "Font", Font)
    play(player, 1)


def test_stray_clicks_and_a_cancelled_swap_play_nothing(example, play):
    def player(game):
        yield from watch(game)
        yield click((5, 5))
        yield click(corner(game, 0), button=3)
        yield click(example.BUTTON.center)
        assert game.button == "Cancel"
        yield click(example.BUTTON.center)
        assert (game.state.action_count, game.button) == (0, "Swap (3 left)")

    play(player, 1)


def test_a_click_hurries_the_story_and_plays_no_card(play):
    def player(game):
        for _ in game.state.events:
            assert game.is_busy
            yield click((480, 592))
        assert (game.is_busy, game.state.action_count) == (False, 0)

    play(player, 1, milliseconds=1)


def test_the_script_opens_a_window_and_ends_when_it_is_closed(example, monkeypatch):
    titles = []

    def close():
        titles.append(pygame.display.get_caption()[0])
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", close)
    monkeypatch.setattr(sys, "argv", [SCRIPT, "--bot", "expert", "--seed", "3"])
    runpy.run_path(SCRIPT, run_name="__main__")
    assert titles == ["Go Fish"]
