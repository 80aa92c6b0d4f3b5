"""Actions as numbers. Targets count from the left, so one policy can play any seat."""

from gofish._base.checks import as_int
from gofish._base.errors import quote
from gofish._game.state import GameState
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.rules import AskFor, RuleSet


class Numbering:
    """Numbers the asks by target, rank and suit, and then the replies."""

    def __init__(self, num_players: int, rules: RuleSet) -> None:
        suits = rules.suits if rules.ask_for is AskFor.CARD else [None]
        asks: list[list[Action]] = [
            [Ask(target, rank, suit=suit) for rank in rules.ranks for suit in suits]
            for target in range(num_players)
        ]
        self._actions = [
            [ask for target in clockwise(seat, num_players)[1:] for ask in asks[target]]
            + (list(Reply) if rules.allow_lying else [])
            for seat in range(num_players)
        ]
        self._numbers = [
            {action: number for number, action in enumerate(actions)}
            for actions in self._actions
        ]
        self.size = len(self._actions[0])

    def legal(self, game: GameState) -> list[int]:
        """Return the numbers of the legal actions, lowest first."""
        numbers = self._numbers[game.current_player]
        return sorted([numbers[action] for action in game.legal_actions()])

    def encode(self, game: GameState, action: Action | Resign) -> int:
        """Return the number of an action, if the current player may play it."""
        if isinstance(action, Resign):
            raise IllegalActionError(
                IllegalReason.NOT_AN_ACTION, "resigning has no number: agents play on"
            )
        if action not in game.legal_actions() or not isinstance(action, Ask | Reply):
            game.apply(action)  # The engine says best what is wrong with it.
        return self._numbers[game.current_player][action]

    def decode(self, seat: int, number: object) -> Action:
        """Return what a number means, legal or not, if a seat plays it."""
        index = as_int(number)
        if index is None or not 0 <= index < self.size:
            raise IllegalActionError(
                IllegalReason.NOT_AN_ACTION,
                f"an action must be a whole number from 0 to {self.size - 1}, not "
                f"{quote(number)}; encode_action gives the number of an Ask or a Reply",
            )
        return self._actions[seat][index]


def clockwise(seat: int, num_players: int) -> list[int]:
    """Return every seat, starting with this one."""
    return [*range(seat, num_players), *range(seat)]
