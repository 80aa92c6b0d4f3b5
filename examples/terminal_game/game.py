"""A game, with what the library leaves to a front-end: people, words and language."""

import dataclasses
import unicodedata

from gofish import GameState, bots
from gofish.text import Language
from gofish.themes import Theme

OPPONENTS = "Pearl Finn Coral Marlin Shelly Gill Sandy Ray Wade Kelp".split()  # noqa: SIM905


@dataclasses.dataclass
class Player:
    """Who sits in a seat: a bot of the given level or, with none, a person."""

    name: str
    bot: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise ValueError(f"a player needs a name, not {self.name!r}")
        # A saved game may come from anyone, and control codes would drive the terminal.
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in self.name):
            raise ValueError(f"the name {self.name!r} cannot be printed")
        if self.bot is not None:
            self.bot = str(self.bot).strip().lower()
            bots.by_name(self.bot)  # It refuses a level that does not exist.

    @classmethod
    def parse(cls, text: str) -> "Player":
        """Read ``Ann`` or ``Robo:expert``."""
        name, colon, level = text.partition(":")
        return cls(name.strip(), level if colon else None)


@dataclasses.dataclass
class Game:
    """All that a save holds. Only a save made by ``gofish.dumps`` has no players."""

    state: GameState
    players: list[Player]
    theme: Theme | None = None
    language: str = "en"

    @property
    def names(self) -> list[str]:
        """The name at each seat."""
        return [player.name for player in self.players]

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays."""
        return [seat for seat, each in enumerate(self.players) if each.bot is None]


def seated(given: list[str], language: str, size: int = 3) -> list[Player]:
    """Return players with different names. One alone gets bots, to fill the table."""
    you = Language.of(language).sentences["you"].capitalize()
    players = [Player.parse(text) for text in given or [you]]
    if len(players) == 1:
        free = [name for name in OPPONENTS if folded(name) != folded(players[0].name)]
        players += [Player(name, "casual") for name in free[: size - 1]]
    number_repeats(players, you)
    return players


def number_repeats(players: list[Player], you: str) -> None:
    """Make a second "Bo" into "Bo 2". A bot that is called "You" gets a number too."""
    chosen = {folded(player.name) for player in players}
    taken: set[str] = set()
    for player in players:
        is_false_you = player.bot is not None and folded(player.name) == folded(you)
        if folded(player.name) in taken or is_false_you:
            player.name = numbered(player.name, chosen | taken)
        taken.add(folded(player.name))


def numbered(name: str, taken: set[str]) -> str:
    """Return a name with the first number that makes it free."""
    number = 2
    while folded(f"{name} {number}") in taken:
        number += 1
    return f"{name} {number}"


def folded(text: str) -> str:
    """Return what is the same about two ways of typing one word."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
