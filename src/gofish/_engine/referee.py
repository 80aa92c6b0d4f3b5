"""The referee's steps, and what follows them. The classic game never comes here."""

from contextlib import suppress
from typing import assert_never

from gofish._base.checks import random_stream, shuffled
from gofish._base.errors import quote
from gofish._engine.transitions import GameOver, Position
from gofish._model import events
from gofish._model import interventions as steps
from gofish._model.cards import Card
from gofish._model.deck import Bits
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

    # Views share the history, so it must not hold a seed.
    todo, note = intervention.steps, intervention.note
    public = (ShufflePond(0) if isinstance(s, ShufflePond) else s for s in todo)
    position = before.followed_by(told := Intervention(*public, note=note))
    if told != intervention:
        position.shuffles = before.shuffles | {before.action_count: intervention}

    position.last_events = [events.Intervened(note=note)]
    with suppress(GameOver):
        for number, step in enumerate(todo, start=1):
            if why := _why_not(position, step, is_last=number == len(todo)):
                raise IllegalActionError(
                    IllegalReason.IMPOSSIBLE_STEP,
                    f"step {number}, {type(step).__name__}, is impossible: {why}",
                )
            _carry_out(position, step)
        position.after_arrival()
        position.fruitless_asks = position.idle_asks = 0
        position.find_asker()
    return position


def _why_not(position: Position, step: Step, *, is_last: bool) -> str:
    """Return why a step cannot be carried out now, or nothing if it can."""
    last_seat = len(position.hands) - 1
    for role in ("seat", "giver", "taker"):
        if not 0 <= (seat := getattr(step, role, 0)) <= last_seat:
            return f"there is no seat {quote(seat)}, as the seats are 0 to {last_seat}"
    match step:
        case steps.MoveCards(giver, taker) if giver == taker:
            return f"seat {giver} is both the giver and the taker"
        case steps.MoveCards(seat, _, cards) | steps.ReturnCards(seat, cards):
            hand = set(position.deck.unpack(position.hands[seat]))
            for card in cards:
                if card not in hand:
                    twice = " twice" * (cards.count(card) > 1)
                    return f"seat {seat} does not hold {card}{twice}"
                hand.remove(card)
            return "" if cards else "it has no cards"
        case steps.DrawCards(seat) | steps.GiveTurn(seat) if seat in position.resigned:
            return f"seat {seat} has resigned"
        case steps.DrawCards(_, count) if count < 1:
            return f"count must be 1 or more, not {quote(count)}"
        case steps.DrawCards(_, count) if count > position.pond_size:
            return f"count is {quote(count)}, but the pond has {position.pond_size}"
        case steps.EndGame() if not is_last:
            return "it must be the last step"
    return ""


def _carry_out(position: Position, step: Step) -> None:
    """Play one step, and lay down any books that it completes."""
    announce = position.last_events.append
    match step:
        case steps.MoveCards(giver, taker, cards):
            announce(events.CardsMoved(player=giver, taker=taker, cards=cards))
            position.receive_several(taker, _take(position, giver, cards))
        case steps.DrawCards(seat, count):
            position.draw_several(seat, count, events.DrawReason.REFEREE)
        case steps.ReturnCards(seat, cards):
            announce(events.CardsReturned(player=seat, cards=cards))
            position.pond += _take(position, seat, cards)
            position.pond_size += len(cards)
        case steps.ShufflePond(seed):
            announce(events.PondShuffled())
            pond = list(position.pond)
            undrawn = slice(len(pond) - position.pond_size, len(position.deal.pond))
            places = shuffle(len(pond[undrawn]), seed)
            pond[undrawn] = [pond[undrawn.start + place] for place in places]
            position.pond = tuple(pond)
        case steps.GiveTurn(seat):
            position.turn = seat
            announce(events.TurnStarted(player=seat))
        case steps.AddPoints(seat, points):
            position.score(seat, points)
            announce(events.PointsAdded(player=seat, points=points))
        case steps.EndGame():
            is_all_books = not position.pond_size and not any(position.hands)
            position.end(EndReason.ALL_BOOKS if is_all_books else EndReason.REFEREE)
        case _:
            assert_never(step)


def _take(position: Position, seat: int, cards: tuple[Card, ...]) -> tuple[Bits, ...]:
    """Take cards out of a hand, and show them to the table."""
    singles = tuple([position.deck.bit[card] for card in cards])
    position.hands[seat] ^= sum(singles)
    position.shown |= sum(singles)
    return singles


def shuffle(size: int, seed: int) -> list[int]:
    """Return the place that each card of a shuffled pond had before the shuffle."""
    return shuffled(range(size), random_stream("shuffle", seed))
