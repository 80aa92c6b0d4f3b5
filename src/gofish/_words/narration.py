"""Which sentence tells each event."""

import re
from collections import Counter
from collections.abc import Sequence

from gofish._model import events
from gofish._model.cards import Card
from gofish._model.outcome import Outcome
from gofish._words.phrases import Filling, Phrase, listed, phrase, some, wanted
from gofish._words.wording import Words


def story(event: events.Event, words: Words) -> Phrase:
    """Return what happened, as far as ``words.viewer`` may be told."""
    # The key is the event's name and its reason, if it has one: "passed_no_cards".
    key = re.sub(r"\B(?=[A-Z])", "_", type(event).__name__).lower()
    key += f"_{event.reason}" if hasattr(event, "reason") else ""
    seats = [name for name in ("player", "target") if hasattr(event, name)]
    holes: dict[str, Filling] = {name: int(getattr(event, name)) for name in seats}
    match event:
        case events.GameStarted():
            holes["cards"] = phrase("cards", count=int(event.deck_size))
            holes |= {"player": int(event.dealer), "count": int(event.num_players)}
        case events.Dealt() | events.Drew():
            holes["cards"] = _arrival(event, words)
        case events.Asked():
            holes["wanted"] = wanted(event.rank, event.suit)
        case events.HandedOver():
            count = some(len(event.cards), event.rank)
            holes["cards"] = Card(event.rank, event.suit) if event.suit else count
        case events.DrewLucky():
            holes["cards"] = named([event.card], words)
        case events.CardsMoved():
            holes |= {"cards": named(event.cards, words), "target": int(event.taker)}
        case events.CardsReturned():
            holes["cards"] = named(event.cards, words)
        case events.BookLaid(book=book):
            whole = phrase("book", rank=book.rank, count=len(book.cards))
            holes["book"] = named(book.cards, words) if words.is_matching else whole
        case events.Challenged():
            verdict = "caught_a_lie" if event.was_lie else "doubted_the_truth"
            key = "penalty" if event.penalty else "sentence"
            holes = {"clause": phrase(verdict, **holes), "player": int(event.loser)}
            holes["points"] = phrase("points", count=int(event.penalty))
        case events.Intervened(note=note) if note:
            return phrase(key, "note", note=phrase("quoted", text=note))
        case events.PointsAdded():
            key = "points_lost" if event.points < 0 else "points_won"
            holes["points"] = phrase("points", count=abs(int(event.points)))
        case events.GameEnded(outcome=outcome):
            return phrase(f"ended_{outcome.reason}", result=result(outcome, words))
    return phrase(key, **holes)


def result(outcome: Outcome, words: Words) -> Phrase:
    """Return ``you win with 7 points``, or who ties."""
    winners = sorted(outcome.winners, key=lambda seat: not words.is_you(seat))
    points = phrase("points", count=int(outcome.scores[winners[0]]))
    players = listed(phrase("name", player=seat) for seat in winners)
    key = "tie" if outcome.is_draw else "wins"
    return phrase(key, player=winners[0], players=players, points=points)


def named(cards: Sequence[Card], words: Words) -> Filling:
    """Name each card or, where a rank's cards are all alike, count them."""
    if words.is_matching:  # The deck's order would show which cards go together.
        cards = sorted(cards, key=words.name_of)
    has_no_members = words.theme is not None and not words.theme.members
    alike = [card for card in cards if has_no_members or card.rank in words.rank_names]
    each: list[Filling] = [card for card in cards if card not in alike]
    each += [some(n, rank) for rank, n in Counter(c.rank for c in alike).items()]
    return listed(each or [phrase("cards", count=0)])


def _arrival(event: events.Dealt | events.Drew, words: Words) -> Filling:
    """Name cards that came face down, but only to the player who received them."""
    count = phrase("cards", count=int(event.count))
    if not event.cards or event.player != words.viewer:
        return count
    if len(event.cards) == 1:
        return named(event.cards, words)
    held = sorted(Counter(card.rank for card in event.cards).items())
    cards = listed(some(number, rank) for rank, number in held)
    if words.theme is not None and words.theme.members:
        cards = named(sorted(event.cards), words)
    return phrase("labelled", label=count, value=cards)
