"""One game at one keyboard: whose move it is, and what a typed line does."""

import os
import random
from pathlib import Path

import gofish
from gofish import PlayerView, bots
from gofish.text import describe_rules, explain, parse_action
from terminal_game.commands import Commands
from terminal_game.game import Game
from terminal_game.saves import Saves
from terminal_game.screen import Screen


class Session:
    """The loop of a front-end."""

    def __init__(
        self, game: Game, screen: Screen, saves: Saves, rng: random.Random
    ) -> None:
        self.game, self.screen, self.saves, self.rng = game, screen, saves, rng
        self.commands = Commands(game)
        # Whose cards the screen may show, and how many events each viewer has had.
        self.viewer = game.people[0] if len(game.people) == 1 else None
        # A resumed game's story starts at its last move.
        old = len(game.state.events) - len(game.state.last_events)
        self.seen = dict.fromkeys([None, *game.people], old)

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
        names, theme, language = screen.names, screen.theme, screen.language
        screen.show_table(view)
        while True:
            match self.read(self.prompt(view)):
                case "hint", _:
                    hint = bots.hint(view, names, theme=theme, language=language)
                    screen.say(hint.brief, "yellow")
                    screen.say(screen.line("ask_why", **self.commands.shown), "dim")
                case "why", _:
                    hint = bots.hint(view, names, theme=theme, language=language)
                    screen.say(hint.reason, "yellow")
                case "rules", _:
                    screen.say(
                        describe_rules(view.rules, theme=theme, language=language)
                    )
                case "undo", _:
                    if earlier := self.undo():
                        return earlier
                case "table", _:
                    screen.show_table(view)
                case "help", _:
                    self.help(view)
                case _, text:
                    try:
                        return self.game.state.apply(
                            parse_action(
                                text, view, names, theme=theme, language=language
                            )
                        )
                    except gofish.GoFishError as error:
                        why = explain(error, names, theme=theme, language=language)
                        why = why[0].lower() + why[1:]
                        screen.say(screen.line("sorry", reason=why), "red")

    def read(self, prompt: str) -> tuple[str, str]:
        """Return a command and its text. Saving and leaving work at every prompt."""
        while True:
            match self.commands.read(self.screen.read(prompt)):
                case "quit", _:
                    raise EOFError
                case "save", name:
                    path = os.path.expanduser(name.strip("\"'"))  # noqa: PTH111
                    self.save(Path(path) if path else None)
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
        """Show a legal move as it could be typed, and what else can be."""
        screen = self.screen
        match view.legal_actions()[0]:
            case gofish.Ask() as ask if screen.theme and screen.theme.is_matching:
                example = f"{screen.names[ask.target]}, ..."  # The card is the answer.
            case gofish.Ask() as ask:
                wanted = screen.language.name(ask.card or ask.rank, screen.theme)
                example = f"{screen.names[ask.target]}, {wanted}"
            case reply:
                example = screen.line(reply)
        screen.say(
            screen.line("help", example=example, commands=self.commands.listed())
        )
        if view.rules.allow_resigning:
            screen.say(screen.line("may_resign"))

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
        """Save the game, and say how to resume it or why that failed."""
        say, line = self.screen.say, self.screen.line
        try:
            path = self.saves.save(self.game, path)
        except ValueError as error:
            say(line("not_saved", problem=error, **self.commands.shown), "red")
            return False
        say(line("saved", path=path))
        return True

    def pass_keyboard(self, seat: int) -> None:
        """Hide one person's cards before showing the next one's."""
        if seat == self.viewer:
            return
        name = self.screen.names[seat]
        if self.viewer is not None:
            self.read(self.screen.line("hide", name=name))
            self.screen.clear()
            self.seen[None], self.viewer = len(self.game.state.events), None
        self.read(self.screen.line("pass", name=name))
        self.viewer = seat
        self.narrate()

    def narrate(self) -> None:
        """Tell the person at the keyboard what they have not yet heard."""
        viewer, state = self.viewer, self.game.state
        view = state.public_view() if viewer is None else state.view(viewer)
        for event in view.events[self.seen[viewer] :]:
            self.screen.narrate(event, viewer)
            self.seen[viewer] += 1
