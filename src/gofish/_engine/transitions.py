"""Every transition of the game, in the order of the rules page.

A `Position` is one moment of a game. It is mutable only while it is being made: `after`
copies one, and has the copy play an action and all that follows without a choice. From
then on nothing changes it. Only a `scratch_copy` may be played on again and again.

The engine writes only public events. What a player receives unseen goes into `unseen`,
from which that player's view fills in their own events, so no event can leak a card.

A game can end in the middle of almost any step. `_end` raises `GameOver` to skip
what remains, which lets each rule read straight through.
"""

from __future__ import annotations

from typing import NoReturn

from gofish._engine.deal import Deal
from gofish._engine.legality import legal_replies
from gofish._engine.refusals import (
    fault_in_ask,
    fault_in_reply,
    fault_in_resigning,
    refusal,
)
from gofish._engine.snapshot import Snapshot, blank
from gofish._engine.unseen import latest
from gofish._model import events
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.dealing import hand_size
from gofish._model.deck import Bits, each_of, lowest
from gofish._model.events import DrawReason, PassReason
from gofish._model.illegal import malformed
from gofish._model.outcome import EndReason, Outcome
from gofish._model.rules import (
    AT_ALL_BOOKS,
    FOR_RANK,
    TO_THE_LEFT,
    EmptyHand,
    GameEnd,
    deck_of,
    draw_may_be_lucky,
    idle_limit,
    points,
)
from gofish._model.shared import Exchange

_DRAWS_WHEN_DUE = frozenset({EmptyHand.DRAW_AND_ASK, EmptyHand.DRAW_AND_PASS})
_DRAWS_STRAIGHT_AWAY = frozenset({EmptyHand.DRAW_AT_ONCE, EmptyHand.REFILL})

# Which values of `game_end` are met, by (some hand is empty, the pond is empty).
_ENDINGS_MET = {
    (False, False): set(),
    (True, False): {GameEnd.HAND_EMPTY, GameEnd.HAND_OR_POND_EMPTY},
    (False, True): {GameEnd.POND_EMPTY, GameEnd.HAND_OR_POND_EMPTY},
    (True, True): set(GameEnd) - {GameEnd.ALL_BOOKS},
}


class GameOver(Exception):  # noqa: N818 - it is not an error
    """Abandons the rest of an action once the game has ended."""


class Position(Snapshot):
    """One moment of a game, and the rules that lead on from it."""

    __slots__ = ()

    # The deal

    def __init__(self, deal: Deal) -> None:
        """Deal the cards, and play on until someone has a choice."""
        seats = len(deal.hands)
        self.set_up(deal.rules, seats, deal.dealer, len(deal.pond))
        self.deal = deal
        self.deck = deck = deck_of(deal.rules)
        self.hands = [0] * seats
        self.pond = deal.pond
        self.secret_moves = None
        self.unseen = [(None, cards) for cards in deal.hands]

        self.last_events.append(deck.game_started[seats, deal.dealer])
        for seat in self._clockwise():
            self.last_events.append(deck.dealt[seat, len(deal.hands[seat])])
        for seat, cards in enumerate(deal.hands):
            self._receive_several(seat, cards)
        try:
            self._after_arrival()
            self.last_events.append(deck.turn_started[self.turn])
            self._find_asker()
        except GameOver:
            pass

    # An action

    def after(self, action: Action | Resign) -> Position:
        """Return the position after a player's action, if it is legal."""
        new = blank(Position)
        new.follow(self, action)
        new.play(action)
        return new

    def scratch_copy(self) -> Position:
        """Return a copy to play on. It keeps no history, so no user may see it."""
        return Position.behind(self, self.deal, [*self.hands], self.pond, self.unseen)

    def play(self, action: Action | Resign) -> None:
        """Play an action on this very position, which nothing else may share."""
        if isinstance(action, Ask):
            hands = self.hands
            if fault := fault_in_ask(self, self.deck, hands[self.turn], hands, action):
                raise refusal(self, fault, action).error()
            self.play_legal_ask(action)
            return
        self.last_events = []
        try:
            if isinstance(action, Reply):
                self._reply(action)
            elif isinstance(action, Resign):
                self._resign(action)
            else:
                kinds = "an Ask, a Reply, a Resign or an Intervention(step, ...)"
                raise malformed(f"a move must be {kinds}", action)
            if self.pending_ask is None:
                self._find_asker()
        except GameOver:
            pass

    def play_legal_ask(self, ask: Ask) -> None:
        """Settle an ask that is known to be legal, or leave it to await a reply."""
        exchange = self.deck.exchange[self.turn, ask.target, ask.rank, ask.suit]
        self.last_events = [exchange.asked]
        if self.rules.allow_lying and ask.target not in self.resigned:
            self.pending_ask = ask
            return
        try:
            if self.hands[ask.target] & exchange.wanted:
                self._hand_over(exchange)
            else:
                self.last_events.append(exchange.denied)
                self._go_fish(exchange, exchange.denied)
            # Usually everyone has a card, and any card will do to ask with.
            if 0 in self.hands or self.rules.min_to_ask == 2:
                self._find_asker()
        except GameOver:
            pass

    # Whenever cards arrive in a hand

    def _receive(self, seat: int, cards: Bits) -> None:
        """Add cards of one rank to a hand, and do all that follows."""
        hands = self.hands
        # The highest of the cards tells their rank, and so what they make books with.
        mates = hands[seat] & self.deck.book_mates[cards.bit_length()]
        hands[seat] |= cards
        if mates and (mates | cards).bit_count() >= self.rules.book_size:
            self._lay(seat, self._book_of(seat, mates, cards))
        if 0 in hands or self.rules.game_end is not AT_ALL_BOOKS:
            self._after_arrival()  # In any other case it would find nothing to do.

    def _receive_several(self, seat: int, cards: tuple[Bits, ...]) -> None:
        """Add cards of any ranks to a hand, and lay down the books that they make.

        Taking the cards in turn makes books in the order they came, where choosing by
        suit would say something about the cards kept.
        """
        hand = self.hands[seat]
        books = []
        for card in cards:
            mates = hand & self.deck.book_mates[card.bit_length()]
            hand |= card
            if mates and mates.bit_count() + 1 >= self.rules.book_size:
                book = self._book_of(seat, mates, card)
                books.append(book)
                hand ^= book
        self.hands[seat] |= sum(cards)
        for book in sorted(books, key=self.deck.lowest_rank):
            self._lay(seat, book)

    def _book_of(self, seat: int, held: Bits, arrived: Bits) -> Bits:
        """Return the book that new cards make with their mates in a hand."""
        spare = (held | arrived).bit_count() - self.rules.book_size
        if not spare:
            return held | arrived
        if self.rules.pair_sum is not None:
            return self._one_of(held, seat) | arrived
        return held | sum(each_of(arrived)[:-spare])  # They arrive in sorted order.

    def _lay(self, seat: int, cards: Bits) -> None:
        laid = self.deck.book_laid[seat, cards]
        self.hands[seat] ^= cards
        self.last_events.append(laid)
        books = list(self.books)
        books[seat] += (laid.book,)
        self.books = tuple(books)
        self.idle_asks = 0
        self._score(seat, points(self.rules, laid.book.rank))

    def _after_arrival(self) -> None:
        """End the game if it is over, and serve empty hands that do not wait."""
        rules = self.rules
        no_pond = not self.pond_size
        gone_out = self._gone_out() if rules.first_out_wins else ()
        for seat in gone_out:
            self._score(seat, 1)
        if no_pond and not any(self.hands):
            self._end(EndReason.ALL_BOOKS)
        if gone_out:
            self._end(EndReason.WENT_OUT)
        if rules.game_end is not AT_ALL_BOOKS:
            some_hand_is_empty = bool(self._empty_handed())
            if rules.game_end in _ENDINGS_MET[some_hand_is_empty, no_pond]:
                self._end(EndReason.RAN_OUT)
        if rules.empty_hand in _DRAWS_STRAIGHT_AWAY and not no_pond:
            self._serve_an_empty_hand()

    def _serve_an_empty_hand(self) -> None:
        """Have the first player with no cards draw. That arrival serves the next."""
        waiting = self._empty_handed()
        if not waiting:
            return
        if self.rules.empty_hand is EmptyHand.REFILL:
            size = min(hand_size(self.rules, len(self.hands)), self.pond_size)
            self._draw_several(waiting[0], size, DrawReason.EMPTY_HAND)
            self._after_arrival()
        else:
            self._draw(waiting[0], DrawReason.EMPTY_HAND)

    def _draw(self, seat: int, reason: DrawReason) -> None:
        """Move the top card of the pond, which has one, to a hand, unseen."""
        card = self.pond[-self.pond_size]
        self.pond_size -= 1
        self.idle_asks = 0
        self.unseen = unseen = [*self.unseen]
        unseen[seat] = unseen[seat], (card,)
        self.last_events.append(self.deck.drew_one[reason][seat])
        self._receive(seat, card)

    def _draw_several(self, seat: int, count: int, reason: DrawReason) -> None:
        """Move cards from the pond, which has enough, to a hand, unseen."""
        cards = self.undrawn()[:count]
        self.pond_size -= count
        self.idle_asks = 0
        self.unseen = unseen = [*self.unseen]
        unseen[seat] = unseen[seat], cards
        self.last_events.append(events.Drew(player=seat, reason=reason, count=count))
        self._receive_several(seat, cards)

    # A turn

    def _find_asker(self) -> None:
        """Play out forced draws and passes until someone has a legal ask."""
        idle_passes = 0
        pond_size = self.pond_size
        while reason := self._prepare_to_ask():
            self.last_events.append(self.deck.passed[self.turn, reason])
            idle_passes = idle_passes + 1 if self.pond_size == pond_size else 0
            pond_size = self.pond_size
            if idle_passes == len(self.hands) - len(self.resigned):
                self._end(EndReason.STALEMATE)
            self._pass_turn()

    def _prepare_to_ask(self) -> PassReason | None:
        """Make any draw that the turn player must, and return why they pass, if so."""
        hands = self.hands
        rules = self.rules
        seat = self.turn
        may_draw = self.pond_size > 0
        if not hands[seat]:
            if not may_draw or rules.empty_hand not in _DRAWS_WHEN_DUE:
                return PassReason.NO_CARDS
            self._draw(seat, DrawReason.EMPTY_HAND)
            if rules.empty_hand is EmptyHand.DRAW_AND_PASS:
                return PassReason.JUST_DREW
            may_draw = False
        if rules.min_to_ask == 2 and not self.deck.askable(hands[seat], 2):
            if may_draw:
                self._draw(seat, DrawReason.NO_PAIR)
            return PassReason.NO_PAIR
        if hands.count(0) == len(hands) - 1:
            return PassReason.NO_OPPONENT
        return None

    def _hand_over(self, ask: Exchange) -> None:
        cards = self.hands[ask.target] & ask.wanted
        if self.rules.ask_for is not FOR_RANK:
            cards = self._one_of(cards, ask.target)
        self.hands[ask.target] ^= cards
        self.fruitless_asks = 0
        self.last_events.append(self.deck.handed_over[ask, cards])
        self._win(cards, ask)

    def _go_fish(
        self, ask: Exchange, answer: events.Denied | events.Challenged
    ) -> None:
        top = self.pond[-self.pond_size] if self.pond_size else 0
        if top & ask.wanted and draw_may_be_lucky(self.rules, answer):
            self.pond_size -= 1
            self.last_events.append(self.deck.drew_lucky[self.turn, top])
            self._win(top, ask, drawn=True)
            return
        if top:
            self._draw(self.turn, events.TO_FISH)
        else:
            self._find_pond_empty()
        self._pass_turn(ask.target)

    def _find_pond_empty(self) -> None:
        self.last_events.append(self.deck.found_pond_empty[self.turn])
        # This count starts only once the pond is empty, so no draw has to reset it.
        self.fruitless_asks += 1
        if self.rules.ask_for is not FOR_RANK:
            self.idle_asks += 1
        self._check_stall()

    def _win(self, cards: Bits, ask: Exchange, drawn: bool = False) -> None:
        """Take cards that come face up, then ask again or pass the turn."""
        single_cards = self.rules.ask_for is not FOR_RANK
        if single_cards:
            self.shown |= cards
            self.idle_asks = 0 if drawn else self.idle_asks + 1
        unseen = self.unseen[self.turn]
        self._receive(self.turn, cards)
        if single_cards:
            self._check_stall()
        if not (drawn or self.rules.hit_continues):
            self._pass_turn(ask.target)
            return
        has_drawn_since = self.unseen[self.turn] is not unseen
        if has_drawn_since and self.rules.empty_hand is EmptyHand.DRAW_AT_ONCE:
            self.last_events.append(self.deck.passed[self.turn, PassReason.JUST_DREW])
            self._pass_turn()

    def _pass_turn(self, asked: int | None = None) -> None:
        """Pass the turn left or, if the rules say so, to the player just asked."""
        turn = (self.turn + 1) % len(self.hands)
        if self.rules.turn_passes is not TO_THE_LEFT and asked is not None:
            # Nobody may ask the empty-handed, so their turn to draw would never come.
            if self.rules.empty_hand in _DRAWS_WHEN_DUE:
                for seat in self._empty_handed()[: self.pond_size]:
                    self._draw(seat, DrawReason.EMPTY_HAND)
            if asked not in self.resigned:
                turn = asked
        while turn in self.resigned:
            turn = (turn + 1) % len(self.hands)
        self.turn = turn
        self.last_events.append(self.deck.turn_started[turn])

    # The end

    def _check_stall(self) -> None:
        limit = self.rules.stall_limit
        if limit is None:
            return
        if self.fruitless_asks == limit or self.idle_asks == idle_limit(limit):
            self._end(EndReason.STALL_LIMIT)

    def _gone_out(self) -> set[int]:
        """Return those who laid a book in this move, and now hold no cards."""
        laid = {e.player for e in self.last_events if isinstance(e, events.BookLaid)}
        return laid.intersection(self._empty_handed())

    def _end(self, reason: EndReason) -> NoReturn:
        """Finish the game, and abandon the rest of the move."""
        self._drop_pending()
        self.outcome = Outcome(
            scores=self.scores, reason=reason, resigned=self.resigned
        )
        self.last_events.append(events.GameEnded(outcome=self.outcome))
        raise GameOver

    # Lying

    def _reply(self, reply: Reply) -> None:
        if fault := fault_in_reply(self, self.deck, self.hands[self.actor()], reply):
            raise refusal(self, fault, reply).error()
        ask = self._take_pending()
        if reply is Reply.DENY:
            self.pending_ask = ask.action
            self.denied = True
            self.last_events.append(ask.denied)
        elif reply is Reply.GIVE:
            self._hand_over(ask)
        elif reply is Reply.FISH:
            self._go_fish(ask, ask.denied)
        else:
            self._challenge(ask)

    def _take_pending(self) -> Exchange:
        ask = self.pending_ask
        assert ask is not None
        self._drop_pending()
        return self.deck.exchange[self.turn, ask.target, ask.rank, ask.suit]

    def _drop_pending(self) -> None:
        self.pending_ask = None
        self.denied = False

    def _challenge(self, ask: Exchange) -> None:
        was_lie = bool(self.hands[ask.target] & ask.wanted)
        challenge = events.Challenged(
            player=self.turn,
            target=ask.target,
            rank=ask.action.rank,
            suit=ask.action.suit,
            was_lie=was_lie,
            loser=ask.target if was_lie else self.turn,
            penalty=self.rules.lie_penalty,
        )
        self.last_events.append(challenge)
        self._score(challenge.loser, -challenge.penalty)
        if was_lie:
            self._hand_over(ask)
        else:
            self._go_fish(ask, challenge)

    # Single cards

    def _one_of(self, cards: Bits, seat: int) -> Bits:
        """Choose a card to part with, in a way that says nothing of the ones kept."""
        if cards.bit_count() == 1:
            return cards
        if shown := cards & self.shown:
            return lowest(shown)
        oldest_first = latest(self.unseen[seat])
        return next(card for card in oldest_first if card & cards)

    # Resigning

    def _resign(self, resign: Resign) -> None:
        if fault := fault_in_resigning(self, resign):
            raise refusal(self, fault, resign).error()
        seat = resign.seat
        was_to_act = seat == self.actor()
        self.resigned += (seat,)
        self.last_events.append(events.Resigned(player=seat))
        if len(self.resigned) == len(self.hands) - 1:
            self._end(EndReason.RESIGNED)
        if seat == self.turn:
            self._drop_pending()
            self._pass_turn()
        elif was_to_act:
            truth = legal_replies(self, self.deck, self.hands[seat])[0]
            self._reply(truth)
            if self.denied:
                self._reply(Reply.FISH)

    # Bookkeeping

    def _score(self, seat: int, change: int) -> None:
        """Add to a seat's score."""
        scores = list(self.scores)
        scores[seat] += change
        self.scores = tuple(scores)

    def _clockwise(self) -> list[int]:
        """Return every seat, starting with the turn player's."""
        return [*range(self.turn, len(self.hands)), *range(self.turn)]

    def _empty_handed(self) -> list[int]:
        """Return those still playing who have no cards, clockwise."""
        return [
            seat
            for seat in self._clockwise()
            if not self.hands[seat] and seat not in self.resigned
        ]
