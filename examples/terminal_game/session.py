"""One game at one keyboard: whose move it is, and what a typed line does."""

import os
import random
from pathlib import Path
from typing import Any

import gofish
from gofish import PlayerView, bots
from gofish.text import describe_rules, explain, parse_action
from terminal_game.commands import Commands
from terminal_game.game import Game
from terminal_game.saves import Saves, command_to_resume
from terminal_game.screen import Screen


class Session:
    """The loop of a front-end."""

    def __init__(
        self, game: Game, screen: Screen, saves: Saves, rng: random.Random
    ) -> None:
        self.game = game
        self.screen = screen
        self.saves = saves
        self.rng = rng
        self.commands = Commands(game)
        self.wording: dict[str, Any] = {"theme": game.theme, "language": game.language}
        # Whose cards the screen may show, and how many events each viewer has had.
        self.viewer = game.people[0] if len(game.people) == 1 else None
        # A resumed game's story starts at its last move.
        old = len(game.state.events) - len(game.state.last_events)
        self.seen = dict.fromkeys([None, *game.people], old)

    def welcome(self) -> None:
        """List the commands."""
        screen = self.screen
        screen.say(screen.line("welcome", commands=self.commands.listed()), "bold")
        self.tell_what_to_ask_for()

    def play(self) -> None:
        """Play to the end, or raise `EOFError` when someone leaves."""
        game = self.game
        self.narrate()
        while not game.state.is_over:
            seat = game.state.current_player
            view = game.state.view(seat)
            if level := game.players[seat].bot:
                game.state = game.state.apply(bots.by_name(level)(view, self.rng))
            else:
                self.pass_keyboard(seat)
                game.state = self.take_move(view)
                self.saves.changed(game)
            self.narrate()
        self.saves.forget()
        self.screen.show_table(game.state.public_view())

    def take_move(self, view: PlayerView) -> gofish.GameState:
        """Prompt until a move is made or taken back. A mistake costs nothing."""
        screen = self.screen
        names = self.game.names
        screen.show_table(view)
        while True:
            command, text = self.read(self.prompt(view))
            match command:
                case "hint":
                    screen.say(bots.hint(view, names, **self.wording).brief, "yellow")
                    screen.say(screen.line("ask_why", **self.commands.shown), "dim")
                case "why":
                    screen.say(bots.hint(view, names, **self.wording).reason, "yellow")
                case "rules":
                    screen.say(describe_rules(view.rules, **self.wording))
                case "undo":
                    if earlier := self.undo():
                        return earlier
                case "table":
                    screen.show_table(view)
                case "help":
                    self.help(view)
                case _:
                    try:
                        action = parse_action(text, view, names, **self.wording)
                        return self.game.state.apply(action)
                    except gofish.GoFishError as error:
                        screen.say(explain(error, names, **self.wording), "red")

    def read(self, prompt: str) -> tuple[str, str]:
        """Return a command and its text. Saving and leaving work at every prompt."""
        while True:
            match self.commands.read(self.screen.read(prompt)):
                case "quit", _:
                    raise EOFError
                case "save", name:
                    path = os.path.expanduser(name.strip("\"'"))  # noqa: PTH111
                    if self.save(Path(path) if path else None):
                        self.tell_how_to_resume()
                case other:
                    return other

    def prompt(self, view: PlayerView) -> str:
        """Return what to ask of the player."""
        line = self.screen.line
        if view.pending_ask is None:
            return line("ask")
        replies = (line(str(reply)) for reply in view.legal_actions())
        return line("reply", replies=line("or").join(replies))

    def help(self, view: PlayerView) -> None:
        """Show how a move is typed, and what else can be."""
        screen = self.screen
        if view.pending_ask is None:
            self.tell_what_to_ask_for()
        example = self.example(view)
        commands = self.commands.listed()
        screen.say(screen.line("help", example=example, commands=commands))
        if view.rules.allow_resigning:
            screen.say(screen.line("may_resign"))

    @property
    def is_a_puzzle(self) -> bool:
        """Whether the player must work out what goes with their cards."""
        theme = self.game.theme
        is_matching = theme is not None and theme.is_matching
        return is_matching or self.game.state.rules.pair_sum is not None

    def tell_what_to_ask_for(self) -> None:
        """Set the puzzle, if there is one, and keep its answer back."""
        screen = self.screen
        total = self.game.state.rules.pair_sum
        if total is not None and self.game.theme is None:
            screen.say(screen.line("ask_for_sum", total=total))
            if gofish.Rank.JACK in self.game.state.rules.ranks:
                screen.say(screen.line("court_cards"))
        elif self.is_a_puzzle:
            screen.say(screen.line("ask_for_match"))

    def example(self, view: PlayerView) -> str:
        """Return a legal move as it is typed, with a gap for a puzzle's answer."""
        action = view.legal_actions()[0]
        if not isinstance(action, gofish.Ask):
            return self.screen.line(action)
        name = self.game.names[action.target]
        if self.is_a_puzzle:
            return f"{name}, ..."
        wanted = self.screen.language.name(action.card or action.rank, self.game.theme)
        return f"{name}, {wanted}"

    def undo(self) -> gofish.GameState | None:
        """Return the state before the last move that a person made, if there is one."""
        earlier = self.game.state.previous
        while earlier is not None and earlier.current_player not in self.game.people:
            earlier = earlier.previous
        if earlier is None:
            self.screen.say(self.screen.line("nothing_to_undo"))
            return None
        self.seen = {who: min(n, len(earlier.events)) for who, n in self.seen.items()}
        self.screen.say(self.screen.line("undone"))
        return earlier

    def save(self, path: Path | None = None) -> bool:
        """Save the game, or say why that failed. Return whether it is saved."""
        screen = self.screen
        try:
            self.saves.save(self.game, path)
        except ValueError as error:
            text = screen.line("not_saved", problem=error, **self.commands.shown)
            screen.say(text, "red")
            return False
        return True

    def tell_how_to_resume(self) -> None:
        """Print the whole command that carries on with this game, if it is saved."""
        if path := self.saves.latest:
            self.screen.say(self.screen.line("saved"))
            self.screen.show_command(command_to_resume(path))

    def pass_keyboard(self, seat: int) -> None:
        """Hide one person's cards before showing the next one's."""
        if seat == self.viewer:
            return
        name = self.game.names[seat]
        if self.viewer is not None:
            self.read(self.screen.line("hide", name=name))
            self.screen.clear()
            self.seen[None] = len(self.game.state.events)
            self.viewer = None
        self.read(self.screen.line("pass", name=name))
        self.viewer = seat
        self.narrate()

    def narrate(self) -> None:
        """Tell the person at the keyboard what they have not yet heard."""
        viewer = self.viewer
        state = self.game.state
        view = state.public_view() if viewer is None else state.view(viewer)
        for event in view.events[self.seen[viewer] :]:
            self.screen.narrate(event, viewer)
            self.seen[viewer] += 1
