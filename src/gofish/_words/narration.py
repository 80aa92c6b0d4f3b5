"""Which sentence tells each event."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from gofish._base.errors import spell_out_codes
from gofish._model import events
from gofish._model.cards import Book, Card
from gofish._model.outcome import Outcome
from gofish._words.phrases import Filling, Phrase, listed, phrase, some, wanted
from gofish._words.wording import Words


def story(event: events.Event, words: Words) -> Phrase:
    """Return what happened, as far as ``words.viewer`` may be told."""
    match event:
        case events.GameStarted():
            deck = phrase("cards", count=int(event.deck_size))
            players = int(event.num_players)
            return _by(event.dealer, "game_started", cards=deck, count=players)
        case events.Dealt():
            return _by(event.player, "dealt", cards=_face_down(event, words))
        case events.TurnStarted():
            return _by(event.player, "turn_started")
        case events.Asked():
            what = wanted(event.rank, event.suit)
            return _by(event.player, "asked", target=int(event.target), wanted=what)
        case events.HandedOver():
            return _by(event.player, "handed_over", cards=_handed_over(event))
        case events.Denied():
            return _by(event.player, "denied")
        case events.Challenged():
            return _challenge(event)
        case events.Drew():
            cards = _face_down(event, words)
            return _by(event.player, f"drew_{event.reason}", cards=cards)
        case events.DrewLucky():
            return _by(event.player, "drew_lucky", cards=named([event.card], words))
        case events.FoundPondEmpty():
            return _by(event.player, "found_pond_empty")
        case events.BookLaid():
            return _by(event.player, "book_laid", book=_book(event.book, words))
        case events.Passed():
            return _by(event.player, f"passed_{event.reason}")
        case events.Resigned():
            return _by(event.player, "resigned")
        case events.Intervened():
            if not event.note:
                return phrase("intervened")
            note = phrase("quoted", text=spell_out_codes(event.note))
            return phrase("intervened", "note", note=note)
        case events.CardsMoved():
            cards = named(event.cards, words)
            taker = int(event.taker)
            return _by(event.player, "cards_moved", cards=cards, target=taker)
        case events.CardsReturned():
            return _by(event.player, "cards_returned", cards=named(event.cards, words))
        case events.PondShuffled():
            return phrase("pond_shuffled")
        case events.PointsAdded():
            key = "points_lost" if event.points < 0 else "points_won"
            return _by(event.player, key, points=_points(abs(event.points)))
        case events.GameEnded():
            outcome = event.outcome
            return phrase(f"ended_{outcome.reason}", result=result(outcome, words))
        case _:
            assert_never(event)


def result(outcome: Outcome, words: Words) -> Phrase:
    """Return ``you win with 7 points``, or who ties. The viewer is named first."""
    winners = sorted(outcome.winners, key=lambda seat: not words.is_you(seat))
    return phrase(
        "tie" if outcome.is_draw else "wins",
        player=winners[0],
        players=listed(phrase("name", player=seat) for seat in winners),
        points=_points(outcome.scores[winners[0]]),
    )


def named(cards: Sequence[Card], words: Words) -> Filling:
    """Name each card or, where a rank's cards all show the same word, count them."""
    if not cards:
        return phrase("cards", count=0)
    if words.is_word_list:
        return _counted(cards)
    if words.is_matching:  # The deck's order would show which cards go together.
        cards = sorted(cards, key=words.name_of)
    return listed(cards)


def _counted(cards: Sequence[Card]) -> Filling:
    """Return ``an ace and two sixes``."""
    counts = Counter(card.rank for card in cards)
    return listed(some(count, rank) for rank, count in counts.items())


def _by(seat: int, key: str, /, **fillings: Filling) -> Phrase:
    """Return a phrase about what one player did."""
    return phrase(key, player=int(seat), **fillings)


def _points(points: int) -> Phrase:
    return phrase("points", count=int(points))


def _face_down(event: events.Dealt | events.Drew, words: Words) -> Filling:
    """Name cards that came face down, but only to the player who received them."""
    how_many = phrase("cards", count=int(event.count))
    if not event.cards or event.player != words.viewer:
        return how_many
    if len(event.cards) == 1:
        return named(event.cards, words)
    cards = sorted(event.cards)
    which = named(cards, words) if words.has_members else _counted(cards)
    return phrase("labelled", label=how_many, value=which)


def _handed_over(event: events.HandedOver) -> Filling:
    if event.suit is None:
        return some(len(event.cards), event.rank)
    return Card(event.rank, event.suit)


def _book(book: Book, words: Words) -> Filling:
    """Return ``a book of sixes``, or ``a three and a seven`` if they add up."""
    if words.is_matching:
        return named(book.cards, words)
    if any(card.rank != book.rank for card in book.cards):
        return _counted(book.cards)
    return phrase("book", naming=book.rank, count=len(book.cards))


def _challenge(event: events.Challenged) -> Phrase:
    verdict = "caught_a_lie" if event.was_lie else "doubted_the_truth"
    clause = _by(event.player, verdict, target=int(event.target))
    key = "penalty" if event.penalty else "sentence"
    return _by(event.loser, key, clause=clause, points=_points(event.penalty))
