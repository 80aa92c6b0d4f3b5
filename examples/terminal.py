"""Go Fish in the terminal: play against bots, or pass the keyboard.

    python examples/terminal.py
    python examples/terminal.py Ann Bo Robo:expert --book-size 2 --allow-lying
    python examples/terminal.py --resume gofish-1.json

It knows no rule of the game: the library reads each move, and says what came of it.
"""

import argparse
import codecs
import contextlib
import dataclasses
import enum
import io
import itertools
import json
import os
import random
import sys
import tempfile
import time
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

import gofish
from gofish import Card, GameState, PlayerView, PublicView, Suit, bots, events
from gofish.text import describe, parse_action

with contextlib.suppress(ImportError):  # It gives `input` its editing keys.
    import readline  # noqa: F401

DEFAULT_PLAYERS = ["You", "Pearl:casual", "Finn:casual"]
COMMANDS = "hint, undo, table, save, quit or help"
EVENT_STYLES = {
    events.HandedOver: "cyan",
    events.DrewLucky: "cyan",
    events.Challenged: "magenta",
    events.BookLaid: "bold green",
    events.GameEnded: "bold",
}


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


# Files


def read_rules(path: Path) -> gofish.RuleSet:
    """Read house rules from a TOML file, as any editor saves it."""
    data = path.read_bytes()
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Rules are ASCII, so a stray byte is either in a comment or will be refused.
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    return gofish.load_rules(tomllib.loads(text))


def read_save(path: Path) -> tuple[GameState, list[Player]]:
    """Read what `write_save` wrote."""
    match json.loads(path.read_bytes(), object_pairs_hook=without_repeats):
        case {"players": list(seats), "game": game}:
            state = gofish.load_game(game)
        case _:
            raise ValueError('not a saved game: it needs "players" and "game"')
    players = []
    for seat in seats:
        match seat:
            case {"name": name, "bot": bot}:
                players.append(Player(name, bot))
            case _:
                raise ValueError('each of the "players" needs a "name" and a "bot"')
    if len(players) != state.num_players:
        raise ValueError(f'"players" must list {state.num_players}, one for each seat')
    return state, players


def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Make a JSON object, where `json` would silently keep the last of two keys."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {key!r} is given twice")
        fields[key] = value
    return fields


def write_save(path: Path, state: GameState, players: list[Player]) -> None:
    """Replace the file in one step, so that a failure leaves the last save whole."""
    seats = [dataclasses.asdict(player) for player in players]
    save = {"players": seats, "game": gofish.to_dict(state)}
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".tmp")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            json.dump(save, file, indent=1, ensure_ascii=False)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def unused_path() -> Path:
    """Return a name for a new game's save that is no other game's."""
    paths = (Path(f"gofish-{number}.json") for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


# Play


class Session:
    """One game at one keyboard."""

    def __init__(
        self, state: GameState, players: list[Player], options: argparse.Namespace
    ) -> None:
        self.state, self.players = state, players
        self.names = [player.name for player in players]
        self.people = [seat for seat, each in enumerate(players) if each.bot is None]
        # Names are text, never markup.
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.delay: float = options.delay if self.console.is_terminal else 0
        self.rng = random.Random(None if options.seed is None else f"{options.seed}")
        self.path: Path | None = options.save or options.resume
        self.unsaved = False
        # Whose cards the screen may show, and how many events each viewer has had.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        # A resumed game's story starts at its last move.
        old = len(state.events) - len(state.last_events)
        self.seen = dict.fromkeys([None, *self.people], old)

    def play(self) -> None:
        """Play to the end, or until someone leaves."""
        self.say(f"Go Fish! On your move you can also type {COMMANDS}.", "bold")
        self.narrate()
        while not self.state.is_over:
            seat = self.state.current_player
            if level := self.players[seat].bot:
                action = bots.by_name(level)(self.state.view(seat), self.rng)
                self.state = self.state.apply(action)
            else:
                self.pass_keyboard(seat)
                self.take_move(self.state.view(seat))
            self.narrate()
        self.show_table(self.state.public_view())

    def take_move(self, view: PlayerView) -> None:
        """Prompt until a move is made or taken back. A mistake costs nothing."""
        self.show_table(view)
        while True:
            line = self.read(self.prompt(view))
            match line.strip().lower():
                case "hint":
                    self.say(bots.hint(view, self.names).reason, "yellow")
                case "undo":
                    if self.undo():
                        return
                case "table":
                    self.show_table(view)
                case "save":
                    self.save()
                case "help" | "?" | "":
                    self.say(f"Type your move in plain words, or {COMMANDS}.")
                    self.say(f"For example: {self.example(view)}")
                case _:
                    try:
                        action = parse_action(line, view, self.names)
                    except gofish.GoFishError as error:
                        self.say(f"Sorry, {error}.", "red")
                    else:
                        self.state, self.unsaved = self.state.apply(action), True
                        return

    def prompt(self, view: PlayerView) -> str:
        """Return what to ask of the player."""
        if view.pending_ask is None:
            return "Your ask> "
        replies = " or ".join(map(str, view.legal_actions()))
        return f"Your reply ({replies.replace('deny', 'go fish')})> "

    def example(self, view: PlayerView) -> str:
        """Return a legal move as it could be typed."""
        match view.legal_actions()[0]:
            case gofish.Ask(target, rank):
                name = self.names[target]
                return f'"{name}, do you have any {rank}\'s?" or just "{name} {rank}"'
            case reply:
                return f'"{reply}"'

    def undo(self) -> bool:
        """Go back to the last move that a person made, if there is one."""
        earlier = self.state.previous
        while earlier is not None and earlier.current_player not in self.people:
            earlier = earlier.previous
        if earlier is None:
            self.say("There is nothing to undo.")
            return False
        self.state, self.unsaved = earlier, True
        self.seen = {who: min(n, len(earlier.events)) for who, n in self.seen.items()}
        self.say("The last move is taken back.")
        return True

    def save(self) -> bool:
        """Save the game, and say how to resume it or why that failed."""
        self.path = self.path or unused_path()
        try:
            write_save(self.path.resolve(), self.state, self.players)
        except OSError as error:
            self.say(f"Could not save to {self.path}: {error.strerror}.", "red")
            return False
        self.unsaved = False
        self.say(f'Saved. To carry on later, use --resume "{self.path}"')
        return True

    def pass_keyboard(self, seat: int) -> None:
        """Hide one person's cards before showing the next one's."""
        if seat == self.viewer:
            return
        if self.viewer is not None:
            self.read(f"{self.names[seat]} is next. Press Enter to hide your cards. ")
            self.console.clear()
            if self.console.is_terminal and not self.console.legacy_windows:
                print(end="\x1b[3J")  # The scrollback as well.
        self.read(f"Pass the keyboard to {self.names[seat]}, then press Enter. ")
        self.viewer = seat
        self.narrate()

    def read(self, prompt: str) -> str:
        """Return a typed line. Leaving works at every prompt."""
        line = input(prompt).removeprefix("\ufeff")
        if not sys.stdin.isatty():
            self.say(line)  # Nothing has echoed it.
        if line.strip().lower() in ("quit", "exit"):
            raise EOFError
        return line

    # Output

    def say(self, text: str, style: str = "") -> None:
        """Print a line."""
        self.console.print(Text(text, style), soft_wrap=not self.console.is_terminal)

    def narrate(self) -> None:
        """Tell the person at the keyboard what they have not yet heard."""
        viewer = self.viewer
        view = self.state.public_view() if viewer is None else self.state.view(viewer)
        for event in view.events[self.seen[viewer] :]:
            if isinstance(event, events.TurnStarted | events.GameEnded):
                self.say("")
            sentence = describe(event, self.names, viewer=viewer)
            self.say(sentence, EVENT_STYLES.get(type(event), ""))
            if isinstance(event, events.Asked) and event.player != viewer:
                time.sleep(self.delay)
        self.seen[viewer] = len(view.events)

    def show_table(self, view: PlayerView | PublicView) -> None:
        """Print what everyone can see and, for a player, their hand."""
        table = Table(border_style="dim")
        table.add_column("Player", overflow="fold")
        table.add_column("Cards", justify="right")
        table.add_column("Score", justify="right")
        table.add_column("Books", style="green", overflow="fold")
        for seat, name in enumerate(self.names):
            books = " ".join(str(book.rank) for book in view.books[seat])
            numbers = str(view.hand_sizes[seat]), str(view.scores[seat])
            table.add_row(Text(name), *numbers, books)
        self.console.print(table)
        self.say(f"Cards in the pond: {view.pond_size}")
        if isinstance(view, PlayerView):
            self.console.print("Your hand:", *map(self.face, view.hand))

    def face(self, card: Card) -> Text:
        """Return a card in its colour, with a letter where there is no suit symbol."""
        colour = "red" if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else "black"
        label = str(card) if self.console.options.ascii_only else card.symbol
        return Text(label, f"{colour} on bright_white")


# The command line


def command_line() -> argparse.ArgumentParser:
    """Return the parser, which has a flag for each of the library's rules."""
    parser = argparse.ArgumentParser(description="Play Go Fish.")
    add = parser.add_argument
    add(
        "players",
        nargs="*",
        metavar="NAME[:BOT]",
        help=f"a person, or a bot and its level: {', '.join(bots.NAMES)} "
        f"(default: {' '.join(DEFAULT_PLAYERS)})",
    )
    add("--resume", type=Path, metavar="FILE", help="carry on with a saved game")
    add("--save", type=Path, metavar="FILE", help="a new file to save the game in")
    add("--seed", type=int, help="repeat a game")
    add("--delay", type=seconds, default=1.0, help="seconds to pause at others' asks")

    group = parser.add_argument_group("house rules", "Flags override the file.")
    add = group.add_argument
    add("--rules", type=Path, metavar="FILE", help="TOML, such as: book_size = 2")
    for rule in dataclasses.fields(gofish.RuleSet):
        flag, usual = "--" + rule.name.replace("_", "-"), f"default: {rule.default}"
        if isinstance(rule.default, bool):
            add(flag, action=argparse.BooleanOptionalAction, help=usual)
        elif isinstance(rule.default, enum.Enum):
            choices = ", ".join(each.value for each in type(rule.default))
            add(flag, metavar="HOW", help=f"{choices} ({usual})")
        else:
            add(flag, metavar="N", help=usual)
    return parser


def seconds(text: str) -> float:
    """Read a pause of up to a minute."""
    if not 0 <= float(text) <= 60:
        raise argparse.ArgumentTypeError("give 0 to 60 seconds")
    return float(text)


def set_up(options: argparse.Namespace) -> tuple[GameState, list[Player]]:
    """Deal a new game, or load a saved one."""
    flags = {
        rule.name: value
        for rule in dataclasses.fields(gofish.RuleSet)
        if (value := getattr(options, rule.name)) is not None
    }
    if options.save and options.save.exists():
        raise ValueError(f"{options.save} exists: --resume it, or choose another name")
    if options.save and not options.save.parent.is_dir():
        raise ValueError(f"there is no folder {options.save.parent} to save in")
    if options.resume:
        if flags or options.rules or options.players:
            raise ValueError("a resumed game keeps its own players and rules")
        with blaming(options.resume):
            return read_save(options.resume)

    from_file = {}
    if options.rules:
        with blaming(options.rules):
            from_file = gofish.to_dict(read_rules(options.rules))
    rules = gofish.load_rules(from_file | flags)
    players = [Player.parse(text) for text in options.players or DEFAULT_PLAYERS]
    if len(players) == 1:
        players += map(Player.parse, DEFAULT_PLAYERS[1:])
    return gofish.new_game(len(players), rules, seed=options.seed), players


@contextlib.contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Put a file's name on whatever goes wrong in reading it."""
    try:
        yield
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{path}: not valid JSON: {error}") from None
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{path}: not valid TOML: {error}") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path}: {error}") from None


def main(arguments: list[str] | None = None) -> int:
    """Run the program, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A code page may lack a letter.
    options = command_line().parse_intermixed_args(arguments)
    try:
        session = Session(*set_up(options), options)
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    try:
        session.play()
    except (EOFError, KeyboardInterrupt):
        session.say("")
        if session.unsaved and not session.save():
            return 1
        session.say("Goodbye!")
    except BrokenPipeError:  # Nobody is reading. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
