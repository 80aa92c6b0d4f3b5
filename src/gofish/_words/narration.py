"""Which sentence tells each event."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from gofish._model import events
from gofish._model.cards import Card
from gofish._model.outcome import Outcome
from gofish._words.phrases import Filling, Phrase, listed, phrase, some, wanted
from gofish._words.wording import Words


def story(event: events.Event, words: Words) -> Phrase:
    """Return what happened, as far as ``words.viewer`` may be told."""
    if isinstance(event, events.GameEnded):
        outcome = event.outcome
        return phrase(f"ended_{outcome.reason}", result=result(outcome, words))
    if isinstance(event, events.GameStarted):
        return phrase(
            "game_started",
            player=int(event.dealer),
            cards=phrase("cards", count=int(event.deck_size)),
            count=int(event.num_players),
        )

    if isinstance(event, events.Intervened):
        note = phrase("quoted", text=event.note)
        return phrase("intervened", *["note"] * bool(event.note), note=note)
    if isinstance(event, events.PondShuffled):
        return phrase("pond_shuffled")

    def about_them(key: str, /, *conditions: str, **holes: Filling) -> Phrase:
        return phrase(key, *conditions, player=int(event.player), **holes)

    match event:
        case events.Dealt():
            return about_them("dealt", cards=_arrival(event, words))
        case events.TurnStarted():
            return about_them("turn_started")
        case events.Asked():
            what = wanted(event.rank, event.suit)
            return about_them("asked", target=int(event.target), wanted=what)
        case events.HandedOver(suit=None):
            return about_them("handed_over", cards=some(len(event.cards), event.rank))
        case events.HandedOver():
            return about_them("handed_over", cards=wanted(event.rank, event.suit))
        case events.Denied():
            return about_them("denied")
        case events.Challenged():
            key = "caught_a_lie" if event.was_lie else "doubted_the_truth"
            verdict = about_them(key, target=int(event.target))
            if not event.penalty:
                return phrase("sentence", clause=verdict)
            points = phrase("points", count=int(event.penalty))
            loser = int(event.loser)
            return phrase("penalty", clause=verdict, player=loser, points=points)
        case events.Drew():
            return about_them(f"drew_{event.reason}", cards=_arrival(event, words))
        case events.DrewLucky():
            return about_them("drew_lucky", cards=_named([event.card], words))
        case events.FoundPondEmpty():
            return about_them("found_pond_empty")
        case events.BookLaid():
            book = phrase("book", rank=event.book.rank, count=len(event.book.cards))
            return about_them("book_laid", book=book)
        case events.Passed():
            return about_them(f"passed_{event.reason}")
        case events.Resigned():
            return about_them("resigned")
        case events.CardsMoved():
            cards = _named(event.cards, words)
            return about_them("cards_moved", target=int(event.taker), cards=cards)
        case events.CardsReturned():
            return about_them("cards_returned", cards=_named(event.cards, words))
        case events.PointsAdded():
            key = "points_lost" if event.points < 0 else "points_won"
            return about_them(
                key, points=phrase("points", count=abs(int(event.points)))
            )
        case _:
            assert_never(event)


def result(outcome: Outcome, words: Words) -> Phrase:
    """Return ``you win with 7 points``, or who ties."""
    winners = sorted(outcome.winners, key=lambda seat: not words.is_you(seat))
    first = winners[0]
    points = phrase("points", count=int(outcome.scores[first]))
    if not outcome.is_draw:
        return phrase("wins", player=first, points=points)
    players = listed(phrase("name", player=seat) for seat in winners)
    return phrase("tie", player=first, players=players, points=points)


def _named(cards: Sequence[Card], words: Words) -> Filling:
    """Name each card or, where a rank's cards are all alike, count them."""
    counts = Counter(card.rank for card in cards if not words.has_suit(card))
    named: list[Filling] = [*filter(words.has_suit, cards)]
    named += [some(number, rank) for rank, number in counts.items()]
    return listed(named or [phrase("cards", count=0)])


def _arrival(event: events.Dealt | events.Drew, words: Words) -> Filling:
    """Name cards that came face down, but only to the player who received them."""
    count = phrase("cards", count=int(event.count))
    if not event.cards or event.player != words.viewer:
        return count
    if len(event.cards) == 1:
        return _named(event.cards, words)
    if words.theme is not None and words.theme.members:
        return phrase("labelled", label=count, value=listed(sorted(event.cards)))
    held = sorted(Counter(card.rank for card in event.cards).items())
    ranks = listed(some(number, rank) for rank, number in held)
    return phrase("labelled", label=count, value=ranks)
