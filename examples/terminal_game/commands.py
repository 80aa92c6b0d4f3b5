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

        # With a matching deck, a slash on just one command would give a card away.
        is_secret = theme is not None and theme.is_matching
        self.meanings: dict[str, str] = {}
        self.shown: dict[str, str] = {}
        """What to tell the player to type for each command."""
        for command, each in COMMANDS.items():
            local = each[TAGS.index(game.language)].split()
            self.meanings |= dict.fromkeys([*each[0].split(), *local], command)
            self.shown[command] = "/" * (is_secret or local[0] in self.deck) + local[0]

    def read(self, text: str) -> tuple[str, str]:
        """Return the command, or ``"move"``, with the text that goes with it."""
        first, _, rest = text.strip().partition(" ")
        word = folded(first)
        command = self.meanings.get(word.removeprefix("/") or "help")
        is_move = word in self.deck or (rest and word in self.names)
        if command is None or is_move or (rest and command != "save"):
            return "move", text
        return command, rest.strip()

    def listed(self) -> str:
        """Return all the commands in a line."""
        return ", ".join(self.shown.values())
