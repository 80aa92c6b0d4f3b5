"""Every transition of the game, in the order of the rules page.

A `Position` is one moment of a game: the public `Table`, plus the hidden cards. It is
mutable only while it is being made. `Position.after` copies one, plays an action on
the copy, carries out all that follows without a choice, and hands it to a `GameState`,
after which nothing changes it.

The engine writes only public events. What a player receives unseen goes into `unseen`,
from which that player's view fills in their own events, so no event can leak a card.

A game can end in the middle of almost any step. `_end` raises `_GameOver` to skip
what remains, which lets each rule read straight through.
"""

from __future__ import annotations

from typing import NoReturn, TypeVar

from gofish._base.errors import IllegalActionError, IllegalReason, quote
from gofish._engine.deal import Deal
from gofish._engine.legality import refusal, why_not_ask, why_not_reply
from gofish._engine.table import Table
from gofish._model.actions import Action, Ask, Reply
from gofish._model.deck import Bits
from gofish._model.events import (
    Challenged,
    DrawReason,
    GameEnded,
    GameStarted,
    PassReason,
)
from gofish._model.outcome import EndReason, Outcome
from gofish._model.rules import EmptyHand, GameEnd, TurnPasses, deck_of
from gofish._model.seating import hand_size
from gofish._model.shared import SharedDeck

_T = TypeVar("_T")

_DRAWS_WHEN_DUE = frozenset({EmptyHand.DRAW_AND_ASK, EmptyHand.DRAW_AND_PASS})
_DRAWS_STRAIGHT_AWAY = frozenset({EmptyHand.DRAW_AT_ONCE, EmptyHand.REFILL})

# Which values of `game_end` are met, by (some hand is empty, the pond is empty).
_ENDINGS_MET = {
    (True, False): {GameEnd.HAND_EMPTY, GameEnd.HAND_OR_POND_EMPTY},
    (False, True): {GameEnd.POND_EMPTY, GameEnd.HAND_OR_POND_EMPTY},
    (True, True): set(GameEnd) - {GameEnd.ALL_BOOKS},
}

# Reading a member from an enum is slow before Python 3.12, and most asks need these.
_GO_FISH = DrawReason.GO_FISH
_LEFT = TurnPasses.LEFT


class _GameOver(Exception):  # noqa: N818 - it is not an error
    """Abandons the rest of an action once the game has ended."""


class Position(Table):
    """The whole truth about one moment of a game."""

    __slots__ = ("deal", "deck", "hands", "unseen")

    deal: Deal
    deck: SharedDeck
    hands: list[Bits]
    unseen: tuple[tuple[Bits, ...], ...]
    """For each seat, all the cards that it has received face down, in order."""

    # The deal

    def __init__(self, deal: Deal) -> None:
        """Deal the cards, and play on until someone has a choice."""
        seats = len(deal.hands)
        self.deal, self.rules, self.dealer = deal, deal.rules, deal.dealer
        self.deck = deck = deck_of(deal.rules)
        self.turn = (deal.dealer + 1) % seats
        self.hands = [0] * seats
        self.unseen = deal.hands
        self.pond_size = len(deal.pond)
        self.books, self.scores = ((),) * seats, (0,) * seats
        self.pending_ask, self.denied = None, False
        self.outcome = self.history = None
        self.action_count = self.fruitless_asks = 0

        self.last_events = [
            GameStarted(
                num_players=seats, dealer=deal.dealer, deck_size=len(deck.cards)
            )
        ]
        for seat in self._clockwise():
            self.last_events.append(deck.dealt[seat, len(deal.hands[seat])])
        for seat, cards in enumerate(deal.hands):
            self._receive(seat, cards)
        try:
            self._after_arrival()
            self.last_events.append(self.deck.turn_started[self.turn])
            self._find_asker()
        except _GameOver:
            pass

    # An action

    def after(self, action: Action) -> Position:
        """Return the position after an action in an unfinished game, if it is legal."""
        new = object.__new__(Position)
        Table.__init__(new, self)
        new.deal, new.deck, new.unseen = self.deal, self.deck, self.unseen
        new.hands = self.hands.copy()
        new.action_count += 1
        new.history, new.last_events = (self.history, self.last_events, action), []
        try:
            if isinstance(action, Ask):
                new._ask(action)
            elif isinstance(action, Reply):
                new._reply(action)
            else:
                raise IllegalActionError(
                    IllegalReason.NOT_AN_ACTION,
                    f"an action must be an Ask or a Reply, not {quote(action)}",
                )
        except _GameOver:
            pass
        return new

    # Whenever cards arrive in a hand

    def _receive(self, seat: int, arrivals: tuple[Bits, ...]) -> None:
        """Add cards to a hand and lay down the books that they complete.

        Each arrival is of one rank. Taking them in turn pairs cards up in the order
        they came, where choosing by suit would say something about the card kept.
        """
        hand = self.hands[seat]
        books = []
        for cards in arrivals:
            hand |= cards
            same_rank = hand & self.deck.rank_mates[cards.bit_length()]
            if same_rank.bit_count() == self.rules.book_size:
                books.append(same_rank)
                hand ^= same_rank
        self.hands[seat] = hand
        if books:
            books.sort(key=self.deck.top_rank)
            for book in books:
                laid = self.deck.book_laid[seat, book]
                self.last_events.append(laid)
                self.books = _replace(self.books, seat, (*self.books[seat], laid.book))
            self._score(seat, len(books))

    def _after_arrival(self) -> None:
        """End the game if it is over, and serve empty hands that do not wait."""
        hands, rules = self.hands, self.rules
        if self.pond_size and 0 not in hands:
            return
        if not self.pond_size and not any(hands):
            self._end(EndReason.ALL_BOOKS)
        if rules.game_end in _ENDINGS_MET[0 in hands, not self.pond_size]:
            self._end(EndReason.RAN_OUT)
        if self.pond_size and rules.empty_hand in _DRAWS_STRAIGHT_AWAY:
            seat = next(seat for seat in self._clockwise() if not hands[seat])
            refill = rules.empty_hand is EmptyHand.REFILL
            self._draw(
                seat,
                DrawReason.EMPTY_HAND,
                hand_size(rules, len(hands)) if refill else 1,
            )
            self._after_arrival()

    def _draw(self, seat: int, reason: DrawReason, count: int = 1) -> None:
        """Move cards from the pond, which has at least one, to a hand, unseen."""
        pond = self.deal.pond
        top = len(pond) - self.pond_size
        cards = pond[top : top + count]
        self.pond_size -= len(cards)
        self.unseen = _replace(self.unseen, seat, self.unseen[seat] + cards)
        self.last_events.append(self.deck.drew[seat, reason, len(cards)])
        self._receive(seat, cards)

    # A turn

    def _find_asker(self) -> None:
        """Play out forced draws and passes until someone has a legal ask."""
        if 0 not in self.hands and self.rules.min_to_ask == 1:
            return  # The usual case, in which nothing below can apply.
        idle_passes = 0
        while True:
            pond_size = self.pond_size
            reason = self._prepare_to_ask()
            if reason is None:
                return
            self.last_events.append(self.deck.passed[self.turn, reason])
            idle_passes = idle_passes + 1 if self.pond_size == pond_size else 0
            if idle_passes == len(self.hands):
                self._end(EndReason.STALEMATE)
            self._pass_left()

    def _prepare_to_ask(self) -> PassReason | None:
        """Make any draw that the turn player must, and return why they pass, if so."""
        hands, rules, seat = self.hands, self.rules, self.turn
        may_draw = self.pond_size > 0
        if not hands[seat]:
            if not may_draw or rules.empty_hand not in _DRAWS_WHEN_DUE:
                return PassReason.NO_CARDS
            self._draw(seat, DrawReason.EMPTY_HAND)
            self._after_arrival()
            if rules.empty_hand is EmptyHand.DRAW_AND_PASS:
                return PassReason.JUST_DREW
            may_draw = False
        if rules.min_to_ask > 1 and not self.deck.ranks_held(
            hands[seat], rules.min_to_ask
        ):
            if may_draw:
                self._draw(seat, DrawReason.NO_PAIR)
                self._after_arrival()
            return PassReason.NO_PAIR
        if hands.count(0) == len(hands) - 1:
            return PassReason.NO_OPPONENT
        return None

    def _ask(self, ask: Ask) -> None:
        hands = self.hands
        if reason := why_not_ask(self, self.deck, hands[self.turn], hands, ask):
            raise refusal(self, reason, ask).error()
        wanted, asked, denied = self.deck.exchange[self.turn, ask.target, ask.rank]
        self.last_events.append(asked)
        if self.rules.allow_lying:
            self.pending_ask = ask
        elif hands[ask.target] & wanted:
            self._hand_over(ask.target, wanted)
        else:
            self.last_events.append(denied)
            self._go_fish(ask.target, wanted)

    def _hand_over(self, target: int, wanted: Bits) -> None:
        cards = self.hands[target] & wanted
        self.hands[target] ^= cards
        self.fruitless_asks = 0
        self.last_events.append(self.deck.handed_over[target, self.turn, cards])
        self._go_again(cards)

    def _go_fish(self, target: int, wanted: Bits) -> None:
        top = self.deal.pond[-self.pond_size] if self.pond_size else 0
        if top & wanted and self.rules.lucky_draw_continues:
            self.pond_size -= 1
            self.last_events.append(self.deck.drew_lucky[self.turn, top])
            self._go_again(top)
        else:
            self._miss(target)

    def _go_again(self, cards_won: Bits) -> None:
        self._receive(self.turn, (cards_won,))
        must_draw = not self.hands[self.turn] and self.pond_size
        self._after_arrival()
        if must_draw and self.rules.empty_hand is EmptyHand.DRAW_AT_ONCE:
            self.last_events.append(self.deck.passed[self.turn, PassReason.JUST_DREW])
            self._pass_left()
        self._find_asker()

    def _miss(self, target: int) -> None:
        if self.pond_size:
            self._draw(self.turn, _GO_FISH)
            self._after_arrival()
        else:
            # The count starts only once the pond is empty, so no draw has to reset it.
            self.last_events.append(self.deck.found_pond_empty[self.turn])
            self.fruitless_asks += 1
            if self.fruitless_asks == self.rules.stall_limit:
                self._end(EndReason.STALL_LIMIT)

        if self.rules.turn_passes is _LEFT:
            self._pass_left()
        else:
            self._pass_to_asked(target)
        self._find_asker()

    def _pass_left(self) -> None:
        self.turn = (self.turn + 1) % len(self.hands)
        self.last_events.append(self.deck.turn_started[self.turn])

    def _pass_to_asked(self, target: int) -> None:
        # Nobody may ask the empty-handed, so their turn to draw would never come.
        if self.rules.empty_hand in _DRAWS_WHEN_DUE:
            for seat in self._clockwise():
                if self.pond_size and not self.hands[seat]:
                    self._draw(seat, DrawReason.EMPTY_HAND)
                    self._after_arrival()
        self.turn = target
        self.last_events.append(self.deck.turn_started[target])

    # The end

    def _end(self, reason: EndReason) -> NoReturn:
        self.outcome = Outcome(scores=self.scores, reason=reason)
        self.last_events.append(GameEnded(outcome=self.outcome))
        raise _GameOver

    # Lying

    def _reply(self, reply: Reply) -> None:
        if reason := why_not_reply(self, self.deck, self.hands[self.actor()], reply):
            raise refusal(self, reason, reply).error()
        ask = self.pending_ask
        assert ask is not None
        wanted, _, denied = self.deck.exchange[self.turn, ask.target, ask.rank]
        if reply is Reply.DENY:
            self.denied = True
            self.last_events.append(denied)
            return
        self.pending_ask, self.denied = None, False
        if reply is Reply.GIVE:
            self._hand_over(ask.target, wanted)
        elif reply is Reply.FISH:
            self._go_fish(ask.target, wanted)
        else:
            self._challenge(ask, wanted)

    def _challenge(self, ask: Ask, wanted: Bits) -> None:
        was_lie = bool(self.hands[ask.target] & wanted)
        challenge = Challenged(
            player=self.turn,
            target=ask.target,
            rank=ask.rank,
            was_lie=was_lie,
            loser=ask.target if was_lie else self.turn,
            penalty=self.rules.lie_penalty,
        )
        self.last_events.append(challenge)
        self._score(challenge.loser, -challenge.penalty)
        if was_lie:
            self._hand_over(ask.target, wanted)
        else:
            self._miss(ask.target)

    # Bookkeeping

    def _score(self, seat: int, points: int) -> None:
        self.scores = _replace(self.scores, seat, self.scores[seat] + points)

    def _clockwise(self) -> list[int]:
        """Return every seat, starting with the turn player's."""
        return [*range(self.turn, len(self.hands)), *range(self.turn)]


def _replace(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
