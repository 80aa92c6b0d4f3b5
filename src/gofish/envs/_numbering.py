"""Actions as numbers.

Seats are counted clockwise from the player's own, so one policy can play from any seat.
The manual has a table of the numbers. Changing them needs a new version of every
environment.
"""

from functools import partial
from itertools import compress

from gofish._base.checks import as_int
from gofish._base.errors import quote
from gofish._base.mappings import Memo
from gofish._engine.transitions import Position
from gofish._game.state import GameState, position_of
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.deck import Bits
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.interventions import Intervention
from gofish._model.rules import AskFor, RuleSet, deck_of


class Numbering:
    """Numbers the asks by target, rank and suit, and then the replies."""

    def __init__(self, num_players: int, rules: RuleSet) -> None:
        self._actions = [
            _every_action(seat, num_players, rules) for seat in range(num_players)
        ]
        self._numbers = [
            {action: number for number, action in enumerate(actions)}
            for actions in self._actions
        ]
        self.size = len(self._actions[0])
        self._names_cards = rules.ask_for is AskFor.CARD
        self._flags = flags(rules)
        self._rivals = [clockwise(seat, num_players)[1:] for seat in range(num_players)]

    def legal(self, game: GameState) -> list[int]:
        """Return the numbers of the legal actions, lowest first."""
        return list(compress(range(self.size), self.mask(game)))

    def mask(self, game: GameState) -> bytearray:
        """Return a byte for each number: 1 if its action is legal, and otherwise 0."""
        position = position_of(game)
        if position.pending_ask is None and position.outcome is None:
            return self._mask_of_asks(position)
        mask = bytearray(self.size)
        for action in game.legal_actions():
            mask[self._numbers[position.actor()][action]] = 1
        return mask

    def _mask_of_asks(self, position: Position) -> bytearray:
        """Mark all the asks of one rival at once, which is far quicker than each."""
        hands = position.hands
        at_least = position.rules.min_to_ask
        cards = position.deck.askable(hands[position.turn], at_least, self._names_cards)
        asks = self._flags[cards]
        no_asks = self._flags[0]
        mask = bytearray()
        for rival in self._rivals[position.turn]:
            mask += asks if hands[rival] else no_asks
        return mask.ljust(self.size, b"\0")  # No reply is legal.

    def encode(self, game: GameState, action: Action) -> int:
        """Return the number of an action, if the current player may play it."""
        check_has_number(action)
        # Plain text such as "deny" is equal to a reply, but is not one.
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


def check_has_number(move: object) -> None:
    """Refuse the moves that the engine would play, but that no agent may make."""
    if isinstance(move, (Resign, Intervention)):
        raise IllegalActionError(
            IllegalReason.NOT_AN_ACTION,
            "resigning and intervening have no number: give an Ask or a Reply",
        )


def _every_action(seat: int, num_players: int, rules: RuleSet) -> list[Action]:
    """Return what each number means when one seat plays it."""
    actions: list[Action] = []
    for target in clockwise(seat, num_players)[1:]:
        if rules.ask_for is AskFor.CARD:
            actions += [Ask(target, card.rank, suit=card.suit) for card in rules.deck]
        else:
            actions += [Ask(target, rank) for rank in rules.ranks]
    if rules.allow_lying:
        actions += Reply
    return actions


def clockwise(seat: int, num_players: int) -> list[int]:
    """Return every seat, starting with this one."""
    return [*range(seat, num_players), *range(seat)]


def askable(rules: RuleSet) -> tuple[Bits, ...]:
    """Return the cards that answer each thing that can be asked for."""
    deck = deck_of(rules)
    if rules.ask_for is AskFor.CARD:
        return deck.singles
    return tuple(deck.all_of.values())


def flags(rules: RuleSet) -> Memo[Bits, bytes]:
    """Return a table from any cards to a byte for each thing that can be asked for.

    The byte is 1 if the cards would answer that ask. With three ranks, the cards AC and
    3H give 1, 0, 1.
    """
    return Memo(partial(_flags_of, askable(rules)))


def _flags_of(answers: tuple[Bits, ...], cards: Bits) -> bytes:
    return bytes([(cards & answer) != 0 for answer in answers])
