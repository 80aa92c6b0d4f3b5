"""Go Fish against a bot in a pygame window, with one power-up. Copy it and change it.

    pip install gofish-rules pygame-ce
    python pygame_game.py

Click a card to ask for its rank. Three times in a game, you may swap a card for a new
one from the pond. Click anywhere to hurry the story along. It stays at the side, where
all that has happened since your last move is bright.

`Game` plays by the library's rules, and `Table` moves the cards on the screen. `Table`
is given only the events that you may see, so it cannot show the bot's hand by mistake.
"""

import argparse
import io
import textwrap
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import pygame

import gofish
from gofish import Card, bots, events, referee, svg, text

YOU, BOT = 0, 1
NAMES = ["You", "Pearl"]
RULES = gofish.RuleSet(allow_referee=True)
SWAPS = 3
PAUSE = 1.1  # Seconds to read about each event.

WIDTH, HEIGHT = 960, 700  # Of the table.
STORY = pygame.Rect(WIDTH, 0, 320, HEIGHT)
LIFT = 18  # How far a card rises when you point at it.
BUTTON = pygame.Rect(776, 285, 168, 50)
FELT, PANEL, WATER, GOLD = "#17604f", "#0f4a3d", "#2b8bab", "#ffd166"
FADED = "#8fb8ad"


@cache
def picture(card: Card | None, scale: float) -> pygame.Surface:
    """Return a card's face or, for None, its back."""
    drawing = svg.back() if card is None else svg.card(card)
    image = pygame.image.load(io.BytesIO(drawing.encode()), "card.svg").convert_alpha()
    return pygame.transform.smoothscale_by(image, scale)


def write(
    screen: pygame.Surface, words: str, x: int, y: int, size: int, colour: str
) -> None:
    """Draw some words, centred on a point, in as many lines as they need."""
    font = pygame.font.Font(None, size)
    lines = textwrap.wrap(words, 46)
    for index, line in enumerate(lines):
        image = font.render(line, True, colour)
        down = round((index - (len(lines) - 1) / 2) * size * 0.9)
        screen.blit(image, image.get_rect(center=(x, y + down)))


@dataclass(eq=False)
class Sprite:
    """A card on the screen. It lies face down while `card` is None."""

    centre: pygame.Vector2
    card: Card | None = None


class Pile:
    """A row of cards, which glide to their places in it."""

    def __init__(
        self, x: int, y: int, scale: float, gap: float, stack: int = 1
    ) -> None:
        self.x = x
        self.y = y
        self.scale = scale
        self.gap = gap
        self.stack = stack  # How many cards share one place.
        self.sprites: list[Sprite] = []

    def give(self, taker: "Pile", cards: Iterable[Card | None]) -> None:
        """Move cards to another pile. Any face-down sprite can become a given card."""
        for card in cards:
            same = [sprite for sprite in self.sprites if sprite.card == card]
            sprite = (same or self.sprites)[-1]
            self.sprites.remove(sprite)
            sprite.card = card
            taker.sprites.append(sprite)

    def glide(self, seconds: float, raised: gofish.Rank | None) -> None:
        """Move each card toward its place, and lift the cards of one rank."""
        last = max(len(self.sprites) - 1, 0) // self.stack
        gap = min(self.gap, (WIDTH - 180) / max(last, 1))
        for index, sprite in enumerate(self.sprites):
            x = self.x + (index // self.stack - last / 2) * gap
            y = self.y
            if sprite.card and sprite.card.rank == raised:
                y -= LIFT
            sprite.centre = sprite.centre.lerp((x, y), min(seconds * 9, 1))

    def rect(self, sprite: Sprite) -> pygame.Rect:
        """Return the part of the screen that a card covers."""
        return picture(sprite.card, self.scale).get_rect(center=sprite.centre)

    def card_at(self, point: tuple[int, int]) -> Card | None:
        """Return the top card at a point, whether or not the card is lifted."""
        near = pygame.Rect(point, (1, 1)).inflate(0, 2 * LIFT)
        under = [s.card for s in self.sprites if self.rect(s).colliderect(near)]
        return under[-1] if under else None


class Table:
    """The cards as they lie on the screen, which runs a few events behind the game."""

    def __init__(self) -> None:
        middle = WIDTH // 2
        self.pond = Pile(100, 298, 0.5, 3, stack=6)
        self.pond.sprites = [Sprite(pygame.Vector2(100, 298)) for _ in RULES.deck]
        self.hands = [Pile(middle, 592, 1, 96), Pile(middle, 76, 0.65, 36)]
        self.books = [
            Pile(middle + 40, y, 0.42, 60, RULES.book_size) for y in (428, 192)
        ]
        self.piles = [self.pond, *self.books, *self.hands]

    def act_out(self, event: events.Event) -> None:
        """Move the cards that an event moves."""
        match event:
            case events.Dealt() | events.Drew():
                cards = event.cards or [None] * event.count
                self.pond.give(self.hands[event.player], cards)
            case events.DrewLucky():
                self.pond.give(self.hands[event.player], [event.card])
            case events.HandedOver():
                self.hands[event.player].give(self.hands[event.asker], event.cards)
            case events.BookLaid():
                books = self.books[event.player]
                self.hands[event.player].give(books, event.book.cards)
            case events.CardsReturned():
                self.hands[event.player].give(self.pond, event.cards)
                self.pond.sprites.sort(key=lambda s: s.card is None)  # It goes under.
        self.hands[YOU].sprites.sort(key=lambda sprite: sprite.card or RULES.deck[0])

    def turn_down(self) -> None:
        """Turn over any cards that were shown on their way to the bot or the pond."""
        for sprite in self.pond.sprites + self.hands[BOT].sprites:
            sprite.card = None

    def draw(self, screen: pygame.Surface) -> None:
        """Draw the cards, with a label for the pond and for each player's books."""
        pygame.draw.rect(screen, WATER, (16, 245, 168, 130), border_radius=44)
        write(screen, f"Pond: {len(self.pond.sprites)}", 100, 358, 24, "white")
        for name, books in zip(NAMES, self.books, strict=True):
            shelf = (16, books.y - 42, WIDTH - 32, 84)
            pygame.draw.rect(screen, PANEL, shelf, border_radius=16)
            score = len(books.sprites) // RULES.book_size
            write(screen, f"{name}: {score}", 66, books.y, 26, GOLD)
        for pile in self.piles:
            for sprite in pile.sprites:
                screen.blit(picture(sprite.card, pile.scale), pile.rect(sprite))


class Story:
    """What has been said so far, with the newest line at the bottom."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.old = 0  # How many lines came before your last move.

    def draw(self, screen: pygame.Surface) -> None:
        """Draw as many of the latest lines as there is room for."""
        pygame.draw.rect(screen, PANEL, STORY)
        area = STORY.inflate(-28, -28)
        font = pygame.font.Font(None, 23)
        bottom = area.bottom
        for index in reversed(range(len(self.lines))):
            colour = FADED if index < self.old else "white"
            image = font.render(self.lines[index], True, colour, wraplength=area.width)
            place = image.get_rect(left=area.left, bottom=bottom)
            if place.top < area.top:
                break
            screen.blit(image, place)
            bottom = place.top - 5


class Game:
    """One game after another: your clicks, the bot's moves, and what is said."""

    def __init__(self, bot: bots.Bot, seed: int | None = None) -> None:
        self.bot = bot
        self.seed = seed
        self.mouse = (0, 0)
        self.deal(seed)

    def deal(self, seed: int | None = None) -> None:
        """Start a new game."""
        self.state = gofish.new_game(2, RULES, seed=seed)
        self.table = Table()
        self.untold = deque(self.state.view(YOU).events)
        self.story = Story()
        self.wait = 0.0
        self.swaps = SWAPS
        self.is_swapping = False

    def play(self, move: gofish.Move) -> None:
        """Play your move, and then the bot's moves until it is your turn again."""
        self.story.old = len(self.story.lines)
        seen = len(self.state.events)
        self.state = bots.play(self.state.apply(move), [None, self.bot], seed=self.seed)
        self.untold.extend(self.state.view(YOU).events[seen:])

    def swap(self, card: Card) -> None:
        """Use the power-up. The rules have no such move, so the referee makes it."""
        self.swaps -= 1
        self.is_swapping = False
        steps = referee.ReturnCards(YOU, [card]), referee.DrawCards(YOU)
        self.play(referee.Intervention(*steps, note="a swap"))

    @property
    def is_busy(self) -> bool:
        """Whether events are still being acted out."""
        return bool(self.untold) or self.wait > 0

    @property
    def button(self) -> str | None:
        """The words on the button, or None while there is no button."""
        if self.is_busy:
            return None
        if self.state.is_over:
            return "Play again"
        if self.swaps and self.state.pond_size:
            return "Cancel" if self.is_swapping else f"Swap ({self.swaps} left)"
        return None

    def click(self, point: tuple[int, int]) -> None:
        """Do what a click at this point means."""
        card = self.table.hands[YOU].card_at(point)
        if self.is_busy:
            self.wait = 0
        elif self.button and BUTTON.collidepoint(point):
            if self.state.is_over:
                self.deal()
            else:
                self.is_swapping = not self.is_swapping
        elif card and self.is_swapping:
            self.swap(card)
        elif card and card.rank in self.state.view(YOU).askable_ranks:
            self.play(gofish.Ask(BOT, card.rank))

    def update(self, seconds: float) -> None:
        """Let some time pass, and act out the next event when it is due."""
        self.wait -= seconds
        if self.wait <= 0:
            self.table.turn_down()
        if self.wait <= 0 and self.untold:
            event = self.untold.popleft()
            self.table.act_out(event)
            self.story.lines.append(text.describe(event, NAMES, viewer=YOU))
            self.wait = PAUSE if self.untold else PAUSE / 3
        hand = self.table.hands[YOU]
        pointed = None if self.is_busy else hand.card_at(self.mouse)
        for pile in self.table.piles:
            pile.glide(seconds, pointed.rank if pointed and pile is hand else None)

    def draw(self, screen: pygame.Surface) -> None:
        """Draw the whole window."""
        screen.fill(FELT)
        if self.story.lines:
            write(screen, self.story.lines[-1], WIDTH // 2, 296, 32, "white")
        if not self.is_busy and not self.state.is_over:
            verb = "swap it" if self.is_swapping else "ask for its rank"
            write(screen, f"Click a card to {verb}.", WIDTH // 2, 350, 26, GOLD)
        if self.button:
            pygame.draw.rect(screen, GOLD, BUTTON, border_radius=25)
            write(screen, self.button, BUTTON.centerx, BUTTON.centery, 28, PANEL)
        self.table.draw(screen)
        self.story.draw(screen)


def run(game: Game) -> None:
    """Show a game in a window, until the window is closed."""
    pygame.init()
    pygame.display.set_caption("Go Fish")
    size = (STORY.right, HEIGHT)
    screen = pygame.display.set_mode(size, pygame.SCALED | pygame.RESIZABLE)
    clock = pygame.time.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                pygame.quit()
                return
            if event.type == pygame.MOUSEMOTION:
                game.mouse = event.pos
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
                game.click(event.pos)
        game.update(clock.tick(60) / 1000)
        game.draw(screen)
        pygame.display.flip()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play Go Fish against a bot.")
    parser.add_argument("--bot", choices=bots.NAMES, default="casual")
    parser.add_argument("--seed", type=int, help="makes the first game repeatable")
    options = parser.parse_args()
    run(Game(bots.by_name(options.bot), options.seed))
