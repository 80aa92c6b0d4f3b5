"""What the players see. A hand is drawn only from its owner's view."""

import sys
import time
from collections.abc import Iterable
from itertools import groupby

from rich.console import Console
from rich.table import Table
from rich.text import Text
from safe_text import as_text

from gofish import AskFor, Book, Card, PlayerView, PublicView, Rank, Suit, events
from gofish.text import Language, describe
from terminal_game.game import Game
from terminal_game.words import line

EVENT_STYLES = {
    events.HandedOver: "cyan",
    events.DrewLucky: "cyan",
    events.Challenged: "magenta",
    events.BookLaid: "bold green",
    events.GameEnded: "bold",
}


class Screen:
    """The terminal, in one game's language and words."""

    def __init__(self, game: Game, delay: float) -> None:
        self.names = game.names
        self.theme = game.theme
        self.rules = game.state.rules
        self.language = Language.of(game.language)
        # Names are text, never markup.
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.delay = delay if self.console.is_terminal else 0

    def line(self, key: str, /, **holes: object) -> str:
        """Return one of the front-end's own lines."""
        return line(self.language.tag, key, **holes)

    def say(self, text: str, style: str = "") -> None:
        """Print a line."""
        self.console.print(Text(text, style), soft_wrap=not self.console.is_terminal)

    def show_command(self, command: str) -> None:
        """Print a command with no line breaks in it, so that it can be copied."""
        self.console.print(Text(f"  {command}", "bold"), soft_wrap=True)

    def read(self, prompt: str) -> str:
        """Return a typed line."""
        # Do not import `readline` for its editing keys. Where it is libedit, `input`
        # spins for ever once the window has closed, and no signal is handled.
        print(prompt, end="", flush=True)
        typed = input("").removeprefix("\ufeff")
        if not sys.stdin.isatty():  # Nothing has echoed it.
            self.say(as_text(typed))
        return typed

    def clear(self) -> None:
        """Wipe the screen and its scrollback."""
        self.console.clear()
        if self.console.is_terminal and not self.console.legacy_windows:
            print(end="\x1b[3J")

    def narrate(self, event: events.Event, viewer: int | None) -> None:
        """Tell an event, with a pause at somebody else's ask."""
        if isinstance(event, events.TurnStarted | events.GameEnded):
            self.say("")
        sentence = describe(
            event, self.names, viewer=viewer, theme=self.theme, language=self.language
        )
        self.say(sentence, EVENT_STYLES.get(type(event), ""))
        if isinstance(event, events.Asked) and event.player != viewer:
            time.sleep(self.delay)

    def show_table(self, view: PlayerView | PublicView) -> None:
        """Print what everyone can see and, for a player, their hand."""
        table = Table(border_style="dim")
        table.add_column(self.line("player"), overflow="fold")
        table.add_column(self.line("cards"), justify="right")
        table.add_column(self.line("score"), justify="right")
        table.add_column(self.line("books"), style="green", overflow="fold")
        for seat, name in enumerate(self.names):
            if seat in view.resigned:
                name += f" ({self.language.sentences['has_resigned']})"
            books = self.books(view.books[seat])
            numbers = str(view.hand_sizes[seat]), str(view.scores[seat])
            table.add_row(Text(as_text(name)), *numbers, books)
        self.console.print(table)
        self.say(self.line("pond", count=view.pond_size))
        if isinstance(view, PlayerView):
            self.show_hand(view)

    def show_hand(self, view: PlayerView) -> None:
        """Print a hand. Where cards have names to ask by, each rank gets a line."""
        theme = self.theme
        heading = self.line("hand")
        if theme is not None and theme.is_matching:
            # In the deck's order, cards that match would be neighbours.
            faces = map(self.face, sorted(view.hand, key=theme.name))
            self.console.print(heading, Text(" | ").join(faces))
        elif self.rules.ask_for is AskFor.CARD or (theme is not None and theme.members):
            self.say(heading)
            self.console.print(self.families(view))
        else:
            self.console.print(heading, self.row(view.hand))

    def families(self, view: PlayerView) -> Table:
        """Return a line for each rank in a hand, with the cards that it lacks."""
        grid = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        grid.add_column(overflow="fold")
        grid.add_column(overflow="fold")
        for rank, cards in groupby(view.hand, lambda card: card.rank):
            lacking = [card for card in view.askable_cards if card.rank == rank]
            note = Text(style="dim")
            if lacking:
                note.append(self.line("missing", cards=self.members(lacking)))
            if self.theme is None:
                grid.add_row(self.row(cards), note)
            else:
                held = self.members(cards)
                grid.add_row(self.face(rank), Text.assemble(held, " ", note))
        return grid

    def books(self, books: Iterable[Book]) -> Text:
        """Return a player's books. One that no single rank names is shown in full."""
        if self.theme is not None and self.theme.is_matching:
            sets = (Text(" = ").join(map(self.face, book.cards)) for book in books)
            return Text("\n").join(sets)
        if self.rules.pair_sum is not None:
            return Text(", ").join(map(self.addition, books))
        return self.row(book.rank for book in books)

    def addition(self, book: Book) -> Text:
        """Return a book of two ranks, as in ``3+7``."""
        return Text("+").join(self.face(card.rank) for card in sorted(book.cards))

    def members(self, cards: Iterable[Card]) -> str:
        """Return what tells cards of one rank apart: suits, words or numbers."""
        if self.theme is None:
            return ", ".join(self.language.name(card.suit) for card in cards)
        if self.theme.members:
            return as_text(", ".join(map(self.theme.name, cards)))
        return ", ".join(str(self.rules.suits.index(card.suit) + 1) for card in cards)

    def row(self, items: Iterable[Rank | Card]) -> Text:
        """Return some cards or books in a line."""
        return Text(", " if self.theme else " ").join(map(self.face, items))

    def face(self, item: Rank | Card) -> Text:
        """Return a card in its colour, with a letter where there is no suit symbol."""
        if self.theme is not None:
            return Text(as_text(self.theme.name(item)), "bold")
        if isinstance(item, Rank):
            return Text(self.language.label(item))
        label = self.language.label(item)
        if self.console.options.ascii_only:
            is_english = self.language.tag == "en"
            label = str(item) if is_english else f"[{self.language.name(item)}]"
        colour = "red" if item.suit in (Suit.DIAMONDS, Suit.HEARTS) else "black"
        return Text(label, f"{colour} on bright_white")
