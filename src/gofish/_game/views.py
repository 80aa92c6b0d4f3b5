"""What one player, or a spectator, may know.

A view is built from permitted facts, never by deleting secrets from a state. It holds
no reference to the state that made it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import Any, cast, final

import attrs
from typing_extensions import override

from gofish._engine import legality, refusals
from gofish._engine.refusals import Refusal
from gofish._engine.table import Table
from gofish._engine.unseen import Unseen, flattened, latest
from gofish._game.facts import PublicFacts
from gofish._game.information import information_state
from gofish._model.actions import Action, Ask, Resign
from gofish._model.cards import Card, Rank, codes
from gofish._model.deck import Bits
from gofish._model.events import Dealt, Drew, Event
from gofish._model.rules import deck_of


@attrs.frozen(slots=False, eq=False, repr=False)
class _View(PublicFacts):
    _table: Table
    _hand_sizes: tuple[int, ...]

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._hand_sizes

    def _identity(self) -> tuple[object, ...]:
        # Everything else in a view follows from these. Every seat has a `Dealt` event,
        # so they also tell whose view it is.
        return self.rules, self.events

    @override
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _View):
            return NotImplemented
        return self._identity() == other._identity()

    @override
    def __hash__(self) -> int:
        return hash(self._identity())

    # Words and pictures are built on views, so they load only when these are called.

    @override
    def __str__(self) -> str:
        from gofish._words.views import in_ascii

        return in_ascii(cast("PlayerView | PublicView", self))

    def _repr_svg_(self) -> str:
        from gofish import svg

        return svg.table(cast("PlayerView | PublicView", self))


@final
@attrs.frozen(slots=False, eq=False, repr=False)
class PublicView(_View):
    """What a spectator sees. Get one from :meth:`GameState.public_view`."""

    @override
    def __repr__(self) -> str:
        return f"<PublicView: {self._summary(self.hand_sizes)}>"


@final
@attrs.frozen(slots=False, eq=False, repr=False)
class PlayerView(_View):
    """What one player sees. Get one from :meth:`GameState.view`.

    Two games that differ only in cards that this player cannot see give equal views.

    >>> from gofish import new_game
    >>> view = new_game(2, seed=1).view(0)
    >>> len(view.hand), view.hand_sizes, view.askable_players
    (7, (7, 7), (1,))
    """

    _player: int
    _hand: Bits
    _unseen: Unseen

    @property
    def player(self) -> int:
        """The seat whose view this is."""
        return self._player

    @property
    def hand(self) -> tuple[Card, ...]:
        """This player's cards, sorted."""
        return deck_of(self.rules).unpack(self._hand)

    def legal_actions(self) -> tuple[Action, ...]:
        """Return :meth:`GameState.legal_actions`, or ``()`` if another must act."""
        if self._player != self._table.actor():
            return ()
        return self.legal_asks() or legality.legal_replies(
            self._table, deck_of(self.rules), self._hand
        )

    def legal_asks(self) -> tuple[Ask, ...]:
        """Return the legal actions that are asks."""
        table = self._table
        if self._player != table.turn:
            return ()
        deck = deck_of(table.rules)
        return legality.legal_asks(table, deck, self._hand, self._hand_sizes)

    @property
    def askable_ranks(self) -> tuple[Rank, ...]:
        """The ranks that this player may ask for now; ``()`` unless they are to ask."""
        return tuple(dict.fromkeys(ask.rank for ask in self.legal_asks()))

    @property
    def askable_cards(self) -> tuple[Card, ...]:
        """The cards that this player may name now; ``()`` unless asks name cards."""
        asks = self.legal_asks()
        # Every player may be asked for the same cards, so one target's asks will do.
        cards = [ask.card for ask in asks if ask.target == asks[0].target]
        return tuple(card for card in cards if card is not None)

    @property
    def askable_players(self) -> tuple[int, ...]:
        """The seats that this player may ask now; ``()`` unless they are to ask."""
        return tuple(dict.fromkeys(ask.target for ask in self.legal_asks()))

    def information_state(self) -> str:
        """Return all that this player has seen, as a key for a table such as CFR's.

        Two strings are equal exactly when the rules are, and the player has seen the
        same things. Suits count only where asks name them, and cards that come together
        count in any order. The spelling may change between releases.
        """
        return information_state(self.rules, self.events)

    @property
    @override
    def events(self) -> tuple[Event, ...]:
        """:attr:`GameState.events`, with this player's own cards filled in."""
        return self._own_events

    @property
    @override
    def last_events(self) -> tuple[Event, ...]:
        """The end of :attr:`events` that the last action, or the deal, caused."""
        return self._with_own_cards(self._table.last_events)

    @cached_property
    def _own_events(self) -> tuple[Event, ...]:
        return self._with_own_cards(super().events)

    def _with_own_cards(self, last_events: Sequence[Event]) -> tuple[Event, ...]:
        """Fill in the cards that this player was dealt, and drew."""
        arrivals = {
            index: event
            for index, event in enumerate(last_events)
            if isinstance(event, _UNSEEN_ARRIVALS) and event.player == self._player
        }
        count = sum(arrival.count for arrival in arrivals.values())
        cards = iter(deck_of(self.rules).in_order(latest(self._unseen, count)))
        events = list(last_events)
        for index, arrival in arrivals.items():
            received = tuple(islice(cards, arrival.count))
            events[index] = attrs.evolve(arrival, cards=received)
        return tuple(events)

    @override
    def __reduce__(self) -> tuple[Any, ...]:
        public = self._table, self._hand_sizes
        return PlayerView, (*public, self._player, self._hand, flattened(self._unseen))

    @override
    def __repr__(self) -> str:
        return (
            f"<PlayerView of seat {self._player}: hand='{codes(self.hand)}', "
            f"{self._summary(self.hand_sizes)}>"
        )


_UNSEEN_ARRIVALS = (Dealt, Drew)


def refusal_of(
    view: PlayerView, action: Action | Resign | None = None
) -> Refusal | None:
    """Return why a player cannot play an action or, given none, cannot act at all."""
    table = view._table
    if table.outcome is not None:
        return refusals.game_over(table)
    if view._player != refusals.rightful_sender(table, action):
        return refusals.out_of_turn(table, view.player, action)
    if action is None:
        return None
    deck = deck_of(view.rules)
    if isinstance(action, Ask):
        fault = refusals.fault_in_ask(table, deck, view._hand, view.hand_sizes, action)
    elif isinstance(action, Resign):
        fault = refusals.fault_in_resigning(table, action)
    else:
        fault = refusals.fault_in_reply(table, deck, view._hand, action)
    return refusals.refusal(table, fault, action) if fault else None


def table_of(view: PlayerView | PublicView) -> Table:
    """Return the public facts behind a view."""
    return view._table


def hand_of(view: PlayerView) -> Bits:
    """Return a player's hand as the engine holds it."""
    return view._hand
