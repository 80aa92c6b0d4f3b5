"""Telling a command from a move, though "table" may be one of the deck's words."""

import re
from itertools import chain

from terminal_game.game import Game, folded
from terminal_game.words import COMMANDS, TAGS


class Commands:
    """The commands of one game. With a slash in front, a word is always a command."""

    def __init__(self, game: Game) -> None:
        self.names = set(folded(" ".join(game.names)).split())
        self.deck: set[str] = set()
        if theme := game.theme:
            words = " ".join(chain(theme.families, *theme.members))
            self.deck.update(re.findall(r"\w+", folded(words)))

        self.meanings: dict[str, str] = {}
        """The command that each word stands for."""
        self.shown: dict[str, str] = {}
        """What to tell the player to type for each command."""
        # With a matching deck, a slash on just one command would give a card away.
        slash_all = theme is not None and theme.is_matching
        for command, translations in COMMANDS.items():
            english = translations[0].split()
            local = translations[TAGS.index(game.language)].split()
            for word in english + local:
                self.meanings[word] = command
            needs_slash = slash_all or local[0] in self.deck
            self.shown[command] = f"/{local[0]}" if needs_slash else local[0]

    def read(self, text: str) -> tuple[str, str]:
        """Return the command, or ``"move"``, with the text that goes with it."""
        first, _, rest = text.strip().partition(" ")
        word = folded(first)
        if word in self.deck or (rest and word in self.names):
            return "move", text
        command = self.meanings.get(word.removeprefix("/") or "help")
        if command is None:
            return "move", text
        if rest and command != "save":  # No other command takes more words.
            return "move", text
        return command, rest.strip()

    def listed(self) -> str:
        """Return all the commands in a line."""
        return ", ".join(self.shown.values())
