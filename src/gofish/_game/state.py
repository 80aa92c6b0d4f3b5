"""The game state, which wraps the engine in an immutable value."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from types import EllipsisType
from typing import Self, final

import attrs
from typing_extensions import override

from gofish._base.checks import as_int, check_seat
from gofish._base.errors import SetupError, quote
from gofish._engine.deal import Deal, chosen_deal, shuffled_deal
from gofish._engine.legality import legal_asks, legal_replies
from gofish._engine.referee import intervene
from gofish._engine.refusals import game_over, out_of_turn, rightful_sender
from gofish._engine.snapshot import blank
from gofish._engine.transitions import Position
from gofish._game.facts import PublicFacts
from gofish._game.views import PlayerView, PublicView
from gofish._model.actions import Action, Ask
from gofish._model.cards import Card
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.interventions import Intervention, Move
from gofish._model.rules import DEFAULT_RULES, RuleSet


@final
@attrs.frozen(eq=False, repr=False)
class GameState(PublicFacts):
    """One moment of a game, hidden cards included. It never changes.

    Get one from :func:`new_game` or :meth:`from_hands`. Every state is either over or
    has a legal action. Two states are equal when their rules, deal and actions are.

    Keep states away from players, and give them a :meth:`view`.
    """

    _table: Position
    _previous: Self | None

    @classmethod
    def from_hands(
        cls,
        hands: Iterable[Iterable[Card] | str],
        pond: Iterable[Card] | str = (),
        *,
        rules: RuleSet = DEFAULT_RULES,
        dealer: int | None = None,
    ) -> GameState:
        """Start a game from a chosen deal. Books in a hand are laid down, as usual.

        >>> from gofish import GameState, RuleSet
        >>> state = GameState.from_hands(
        ...     ["AC AD 2C", "AH 2D"], "AS 2H 2S", rules=RuleSet(num_ranks=2)
        ... )
        >>> state.hand_sizes, state.pond_size
        ((3, 2), 3)

        :param hands: each seat's cards in order of arrival, as cards or as text. Hands
            may differ in size, or be empty.
        :param pond: the rest of the deck, top first.
        :param rules: the variant to play.
        :param dealer: the seat before the first player; by default the last seat.
        :raises SetupError: unless hands and pond together hold the deck exactly once.
        :raises ParseError: if some text is not a card.
        """
        return replay(chosen_deal(hands, pond, rules, dealer), ())

    def apply(self, action: Move, *, by: int | EllipsisType | None = ...) -> GameState:
        """Return the state after an action and all that follows without a choice.

        >>> from gofish import new_game
        >>> state = new_game(2, seed=1)
        >>> state.apply(state.legal_actions()[0]).action_count, state.action_count
        (1, 0)

        :param action: one of :meth:`legal_actions`, a :class:`Resign`, or an
            :class:`~gofish.referee.Intervention`.
        :param by: the seat that sent the action. If it is given, anything but
            :attr:`current_player` is refused, ``None`` too, before the action is looked
            at. A server should always give it: otherwise one player could act for
            another, or probe their hand through the errors. A :class:`Resign` must
            come from the seat that it names, in turn or not. An intervention is refused
            if ``by`` is given at all, since no player may send one.
        :raises IllegalActionError: if the action is not legal now.
        """
        position = self._table
        if position.outcome is not None:
            raise game_over(position).error()
        if type(action) is Intervention:
            if by is not ...:
                raise IllegalActionError(
                    IllegalReason.NOT_AN_ACTION, "a player cannot send an intervention"
                )
            after = intervene(position, action)
        elif by is not ... and as_int(by) != rightful_sender(position, action):
            raise out_of_turn(position, by, action).error()
        else:
            after = position.after(action)
        state = blank(GameState)
        _set_table(state, after)
        _set_previous(state, self)
        return state

    def legal_actions(self) -> tuple[Action, ...]:
        """Return every ask or reply that :meth:`apply` accepts now.

        They are asks, by target, rank and suit; or ``GIVE`` (if that is possible) and
        ``DENY``; or ``FISH`` and ``CHALLENGE``; or none, once the game is over.
        """
        position = self._table
        hands = position.hands
        if position.pending_ask is None:
            return legal_asks(position, position.deck, hands[position.turn], hands)
        return legal_replies(position, position.deck, hands[position.actor()])

    def legal_asks(self) -> tuple[Ask, ...]:
        """Return the legal actions that are asks. Without lying, they all are."""
        position = self._table
        hands = position.hands
        return legal_asks(position, position.deck, hands[position.turn], hands)

    def view(self, seat: int) -> PlayerView:
        """Return what one player may know.

        :raises SetupError: if the seat is not at the table.
        """
        position = self._table
        seat = check_seat("seat", seat, len(position.hands))
        return PlayerView(
            position.public_copy(),
            self.hand_sizes,
            seat,
            position.hands[seat],
            position.unseen[seat],
        )

    def public_view(self) -> PublicView:
        """Return what a spectator may know."""
        return PublicView(self._table.public_copy(), self.hand_sizes)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return tuple(map(int.bit_count, self._table.hands))

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's cards, sorted."""
        return tuple(map(self._table.deck.unpack, self._table.hands))

    @property
    def pond(self) -> tuple[Card, ...]:
        """The cards left to draw, top first."""
        return self._table.deck.in_order(self._table.undrawn())

    @property
    def previous(self) -> GameState | None:
        """The state before the last action, for undo; ``None`` at the deal."""
        if self._previous is None and self.action_count:  # A sample starts mid-game.
            return replay(deal_of(self), self.actions[:-1])
        return self._previous

    @property
    def actions(self) -> tuple[Move, ...]:
        """The moves so far, oldest first. Applied to the deal, they give this state."""
        return tuple(self._table.moves())

    def history(self) -> tuple[GameState, ...]:
        """Return every state from the deal to this one."""
        states = [self]
        while (earlier := states[-1].previous) is not None:
            states.append(earlier)
        return tuple(reversed(states))

    # A state links to the one before it, so what attrs would generate for the methods
    # below recurses too deep in a long game, and its repr shows every card.

    @override
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, GameState):
            return NotImplemented
        return deal_of(self) == deal_of(other) and self.actions == other.actions

    @override
    def __hash__(self) -> int:
        return hash((deal_of(self), self.actions))

    @override
    def __reduce__(self) -> tuple[Callable[..., GameState], tuple[object, ...]]:
        return replay, (deal_of(self), self.actions)

    def __copy__(self) -> GameState:
        return self

    def __deepcopy__(self, memo: object) -> GameState:
        return self

    @override
    def __repr__(self) -> str:
        return f"<GameState: {self._summary(self.hand_sizes)}>"

    def _repr_svg_(self) -> str:
        return self.public_view()._repr_svg_()


# A frozen class's own constructor is slow, so `apply` sets the two fields itself.
_set_table = vars(GameState)["_table"].__set__
_set_previous = vars(GameState)["_previous"].__set__


def new_game(
    num_players: int,
    rules: RuleSet = DEFAULT_RULES,
    *,
    seed: int | None = None,
    dealer: int | None = None,
) -> GameState:
    """Shuffle, deal, and return the state in which someone first has a choice.

    >>> from gofish import new_game
    >>> new_game(4, seed=7)
    <GameState: seat 0 to act, action_count=0, hand_sizes=(5, 5, 5, 5), pond_size=32,
    scores=(0, 0, 0, 0)>

    :param num_players: two to six, or up to ten with ``hand_size`` or ``deal_all``.
    :param rules: the variant to play.
    :param seed: one seed gives one deal, on every platform and in every release. Leave
        it out against real opponents, who could guess a small seed from their own hand;
        the operating system's randomness is then used.
    :param dealer: the seat before the first player; by default the last seat.
    :raises SetupError: if the table cannot be seated or the deck is too small for it.
    """
    return replay(shuffled_deal(num_players, rules, seed, dealer), ())


def replay(deal: Deal, actions: Iterable[Move]) -> GameState:
    """Return the state that a deal and some actions lead to."""
    state = GameState(Position(deal), None)
    for action in actions:
        state = state.apply(action)
    return state


def deal_of(state: GameState) -> Deal:
    """Return where every card started."""
    return state._table.deal


def check_state(state: object) -> None:
    """Raise :class:`SetupError` unless this is a state."""
    if not isinstance(state, GameState):
        raise SetupError(f"state must be a GameState, not {quote(state)}")


def position_of(state: GameState) -> Position:
    """Return the engine's position behind a state. It must not be changed."""
    return state._table
