"""One English sentence for each event."""

from collections import Counter
from typing import assert_never

import gofish.events as events
from gofish._model.outcome import EndReason, Outcome
from gofish.events import DrawReason, PassReason
from gofish.text._english import counted, listed, numbered
from gofish.text._names import Names

# These templates hold only our own words: a name never passes through `format`.
_WHY_DRAWN = {
    DrawReason.GO_FISH: "",
    DrawReason.EMPTY_HAND: "{has} no cards, and ",
    DrawReason.NO_PAIR: "{has} no pair to ask with, and ",
}
_WHY_PASSED = {
    PassReason.NO_CARDS: "{has} no cards",
    PassReason.JUST_DREW: "{has} just drawn",
    PassReason.NO_PAIR: "had no pair to ask with",  # The draw may have made one.
    PassReason.NO_OPPONENT: "{has} nobody to ask",
}
_WHY_ENDED = {
    EndReason.ALL_BOOKS: "All the books are down",
    EndReason.RAN_OUT: "The cards have run out",
    EndReason.STALEMATE: "Nobody can ask or draw any more",
    EndReason.WENT_OUT: "A player has gone out",
    EndReason.RESIGNED: "All the others have resigned",
    EndReason.STALL_LIMIT: "Too many asks in a row have moved no card",
}


def sentence(event: events.Event, names: Names) -> str:
    """Return what happened, as told to ``names.viewer``."""
    if isinstance(event, events.GameEnded):
        return f"{_WHY_ENDED[event.outcome.reason]}: {result(event.outcome, names)}."

    seat = event.dealer if isinstance(event, events.GameStarted) else event.player
    who, you = names.subject(seat), names.is_you(seat)
    s, es, has, is_ = ("", "", "have", "are") if you else ("s", "es", "has", "is")
    match event:
        case events.GameStarted():
            table = counted(event.num_players, "player", "players")
            return f"{who} shuffle{s} {_cards(event.deck_size)} and deal{s} to {table}."
        case events.Dealt():
            return f"{who} {is_} dealt {_arrival(event, names)}."
        case events.TurnStarted():
            return "It is your turn." if you else f"It is {names.player(seat)}'s turn."
        case events.Asked():
            target = names.player(event.target)
            return f"{who} ask{s} {target} for {names.ranks(event.rank)}."
        case events.HandedOver():
            return f"{who} hand{s} over {names.some(len(event.cards), event.rank)}."
        case events.Denied():
            return f'{who} say{s}, "Go fish!"'
        case events.Challenged():
            target = names.player(event.target)
            verdict = ", but it was the truth"
            if event.was_lie:
                verdict = f" and catch{es} a lie"
            if event.penalty:
                loser = names.player(event.loser)
                verdict += f", which costs {loser} {numbered(event.penalty, 'point')}"
            return f"{who} challenge{s} {target}{verdict}."
        case events.Drew():
            why = _WHY_DRAWN[event.reason].format(has=has)
            return f"{who} {why}draw{s} {_arrival(event, names)}."
        case events.DrewLucky():
            return f"{who} draw{s} {names.card(event.card)}, a lucky catch!"
        case events.FoundPondEmpty():
            return f"{who} find{s} the pond empty."
        case events.BookLaid():
            kind = "pair" if len(event.book.cards) == 2 else "book"
            return f"{who} lay{s} down a {kind} of {names.ranks(event.book.rank)}."
        case events.Passed():
            return f"{who} {_WHY_PASSED[event.reason].format(has=has)}, and pass{es}."
        case events.Resigned():
            return f"{who} resign{s}."
        case _:
            assert_never(event)


def result(outcome: Outcome, names: Names) -> str:
    """Return ``you win with 7 points``, or who ties."""
    winners = sorted(outcome.winners, key=lambda seat: not names.is_you(seat))
    who = listed([names.player(seat) for seat in winners])
    points = numbered(max(outcome.scores), "point")
    if outcome.is_draw:
        return f"{who} tie with {points} each"
    return f"{who} {'win' if names.is_you(winners[0]) else 'wins'} with {points}"


def _cards(count: int) -> str:
    return counted(count, "card", "cards")


def _arrival(event: events.Dealt | events.Drew, names: Names) -> str:
    """Name cards that came face down, but only to the player who received them."""
    if not event.cards or event.player != names.viewer:
        return _cards(event.count)
    if len(event.cards) == 1:
        return names.card(event.cards[0])
    held = sorted(Counter(card.rank for card in event.cards).items())
    return f"{_cards(event.count)}: {listed([names.some(n, rank) for rank, n in held])}"
