"""The referee's steps, and what follows them. The classic game never comes here."""

from contextlib import suppress
from typing import assert_never

from gofish._base.checks import random_stream, shuffled
from gofish._base.errors import quote
from gofish._engine.snapshot import blank
from gofish._engine.transitions import GameOver, Position
from gofish._model import events
from gofish._model import interventions as steps
from gofish._model.cards import Card
from gofish._model.deck import Bits, each_of
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._model.interventions import Intervention, ShufflePond, Step
from gofish._model.outcome import EndReason


def intervene(before: Position, intervention: Intervention) -> Position:
    """Return the position after an intervention in an unfinished game."""
    if not before.rules.allow_referee:
        why = "the referee cannot intervene: the rules need allow_referee=True"
        raise IllegalActionError(IllegalReason.REFEREE_NOT_ALLOWED, why)
    if before.pending_ask is not None:
        why = "the referee cannot intervene while an ask is waiting for a reply"
        raise IllegalActionError(IllegalReason.REPLY_DUE, why)
    return _Refereed.after_intervention(before, intervention)


def shuffle(size: int, seed: int) -> list[int]:
    """Return the place that each card of a shuffled pond had before the shuffle."""
    return shuffled(range(size), random_stream("shuffle", seed))


def _without_seeds(intervention: Intervention) -> Intervention:
    public_steps = [
        ShufflePond(0) if isinstance(step, ShufflePond) else step
        for step in intervention.steps
    ]
    return Intervention(*public_steps, note=intervention.note)


class _Refereed(Position):
    """A position with the referee's transitions too."""

    __slots__ = ()

    @classmethod
    def after_intervention(
        cls, before: Position, intervention: Intervention
    ) -> Position:
        # Views share the history, so it must not hold a seed.
        public = _without_seeds(intervention)
        new = blank(cls)
        new.follow(before, public)
        if public != intervention:
            new.secret_moves = before.secret_moves, before.action_count, intervention
        with suppress(GameOver):
            new._play_steps(intervention)
        return new

    def _play_steps(self, intervention: Intervention) -> None:
        self.last_events = [events.Intervened(note=intervention.note)]
        for number, step in enumerate(intervention.steps, start=1):
            if why := self._why_not(step, is_last=number == len(intervention.steps)):
                raise IllegalActionError(
                    IllegalReason.IMPOSSIBLE_STEP,
                    f"step {number}, {type(step).__name__}, is impossible: {why}",
                )
            self._carry_out(step)
        self._after_arrival()
        self.fruitless_asks = 0
        self.idle_asks = 0
        self._find_asker()

    def _why_not(self, step: Step, *, is_last: bool) -> str | None:
        """Return why a step cannot be carried out now, if it cannot."""
        last = len(self.hands) - 1
        for role in ("seat", "giver", "taker"):
            seat = getattr(step, role, 0)
            if not 0 <= seat <= last:
                return f"there is no seat {quote(seat)}, as the seats are 0 to {last}"
        match step:
            case steps.MoveCards(giver, taker) if giver == taker:
                return f"seat {giver} is both the giver and the taker"
            case steps.MoveCards(seat, _, cards) | steps.ReturnCards(seat, cards):
                return self._why_not_take(seat, cards)
            case steps.DrawCards(seat) | steps.GiveTurn(seat) if seat in self.resigned:
                return f"seat {seat} has resigned"
            case steps.DrawCards(_, count) if count < 1:
                return f"count must be 1 or more, not {quote(count)}"
            case steps.DrawCards(_, count) if count > self.pond_size:
                return f"count is {quote(count)}, but the pond has {self.pond_size}"
            case steps.EndGame() if not is_last:
                return "it must be the last step"
        return None

    def _why_not_take(self, seat: int, cards: tuple[Card, ...]) -> str | None:
        if not cards:
            return "it has no cards"
        hand = self.deck.unpack(self.hands[seat])
        for card in cards:
            if card not in hand:
                return f"seat {seat} does not hold {card}"
            if cards.count(card) > 1:
                return f"seat {seat} does not hold {card} twice"
        return None

    def _carry_out(self, step: Step) -> None:
        """Play one step, and lay down any books that it completes."""
        announce = self.last_events.append
        match step:
            case steps.MoveCards(giver, taker, cards):
                announce(events.CardsMoved(player=giver, taker=taker, cards=cards))
                self._receive_several(taker, self._take(giver, cards))
            case steps.DrawCards(seat, count):
                self._draw_several(seat, count, events.DrawReason.REFEREE)
            case steps.ReturnCards(seat, cards):
                announce(events.CardsReturned(player=seat, cards=cards))
                self.pond = self.undrawn() + self._take(seat, cards)
                self.pond_size = len(self.pond)
            case steps.ShufflePond(seed):
                announce(events.PondShuffled())
                self._shuffle_pond(seed)
            case steps.GiveTurn(seat):
                announce(events.TurnStarted(player=seat))
                self.turn = seat
            case steps.AddPoints(seat, points):
                announce(events.PointsAdded(player=seat, points=points))
                self._score(seat, points)
            case steps.EndGame():
                is_all_books = not self.pond_size and not any(self.hands)
                self._end(EndReason.ALL_BOOKS if is_all_books else EndReason.REFEREE)
            case _:
                assert_never(step)

    def _take(self, seat: int, cards: tuple[Card, ...]) -> tuple[Bits, ...]:
        """Take cards out of a hand, and show them to the table."""
        taken = self.deck.pack(cards)
        self.hands[seat] ^= taken
        self.shown |= taken
        return each_of(taken)

    def _shuffle_pond(self, seed: int) -> None:
        """Shuffle the cards that have never left. Returned ones stay at the bottom."""
        pond = self.undrawn()
        never_seen = sum(not card & self.shown for card in pond)
        mixed = [pond[place] for place in shuffle(never_seen, seed)]
        self.pond = (*mixed, *pond[never_seen:])
