"""The whole truth about one moment of a game: the public table, and the hidden cards.

This file holds no rule. It says what a `Position` is made of, and what a copy shares.
"""

from typing import Self, TypeAlias

from gofish._engine.deal import Deal
from gofish._engine.table import Table
from gofish._engine.unseen import Unseen
from gofish._model.deck import Bits
from gofish._model.interventions import Move
from gofish._model.rules import deck_of
from gofish._model.shared import SharedDeck

SecretMoves: TypeAlias = "tuple[SecretMoves, int, Move] | None"
"""A linked list. Each link has the earlier ones, a move's number, and the move."""

blank = object.__new__
"""Makes an instance of a class, with none of its fields set."""


class Snapshot(Table):
    """A table with its hidden cards. `Position` adds the transitions."""

    __slots__ = ("deal", "deck", "hands", "pond", "secret_moves", "unseen")

    deal: Deal
    deck: SharedDeck
    hands: list[Bits]
    pond: tuple[Bits, ...]
    """Some cards that have been drawn, and then the `pond_size` left, top first."""
    secret_moves: SecretMoves
    """The moves that have a shuffle's seed. `history` has them without it."""
    unseen: list[Unseen]
    """For each seat, the cards that it has received face down."""

    def follow(self, before: "Snapshot", move: Move) -> None:
        """Make a `blank` into a copy on which to play a move, which its history has."""
        self.copy_public_facts(before)
        self.deal = before.deal
        self.deck = before.deck
        self.hands = [*before.hands]
        self.pond = before.pond
        self.secret_moves = before.secret_moves
        self.unseen = before.unseen  # Few moves change this list, so they copy it.
        self.history = before.history, before.last_events, before.notes, move
        self.action_count += 1
        self.notes = {}

    @classmethod
    def behind(
        cls,
        table: Table,
        deal: Deal,
        hands: list[Bits],
        pond: tuple[Bits, ...],
        unseen: list[Unseen],
    ) -> Self:
        """Return the position that a deal is known to reach, without playing to it."""
        new = blank(cls)
        new.copy_public_facts(table)
        new.deal = deal
        new.deck = deck_of(deal.rules)
        new.hands = hands
        new.pond = pond
        new.secret_moves = None
        new.unseen = unseen
        return new

    def with_pond_of(self, deal: Deal) -> Self:
        """Return this position in a deal that differs only in cards not yet drawn."""
        return self.behind(self, deal, self.hands, deal.pond, self.unseen)

    def undrawn(self) -> tuple[Bits, ...]:
        """Return the cards left in the pond, top first."""
        return self.pond[len(self.pond) - self.pond_size :]

    def moves(self) -> list[Move]:
        """Return the moves so far, with their seeds."""
        moves = [move for _, move in self.steps()]
        link = self.secret_moves
        while link is not None:
            link, number, move = link
            moves[number] = move
        return moves
