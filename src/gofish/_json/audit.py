"""Check a stranger's events, by finding a game that gives them."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, zip_longest
from random import Random

from gofish._base.errors import BadValueError, SetupError
from gofish._deduction.evidence import Evidence
from gofish._deduction.games import Dealer
from gofish._deduction.matching import Matching
from gofish._deduction.placing import Placing
from gofish._game.state import GameState, replay
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._model.cards import Card, Rank, Suit
from gofish._model.events import (
    Asked,
    BookLaid,
    Challenged,
    Dealt,
    Denied,
    Drew,
    DrewLucky,
    Event,
    GameStarted,
    HandedOver,
    Resigned,
)
from gofish._model.illegal import IllegalActionError
from gofish._model.rules import AskFor, RuleSet, check_table

# Real games take a handful. Forged events could otherwise make the search explode.
_MAX_DEAD_ENDS = 2000
_TWO_PLACES = "some card is shown in two places at once"


def find_game(rules: RuleSet, events: Sequence[Event]) -> GameState:
    """Return a game in which one viewer sees these events.

    Each event must be well formed in itself, but their sequence may be forged.

    :raises BadValueError: with the index of the first event at fault, if it is known.
    """
    start = _check_shape(rules, events)
    evidence = Evidence(rules, start.num_players, events)
    matching, rng = Matching(evidence), Random(0)
    solver = Placing(evidence, matching) if evidence.names_cards else matching
    order = next(filter(None, islice(solver.attempts(rng), _MAX_DEAD_ENDS)), None)
    if order is None:
        raise BadValueError("no deal could have led to these events")
    dealer = Dealer(evidence)
    try:
        deal = dealer.deal(dealer.cards(order, rng), start.dealer)
    except IndexError:
        raise BadValueError(_TWO_PLACES) from None
    if sorted(sum(deal.hands, deal.pond)) != list(evidence.deck.singles):
        raise BadValueError(_TWO_PLACES)

    state, told = replay(deal, ()), 0
    # The comparison below finds where the events first went wrong.
    with suppress(IllegalActionError):
        while state.outcome is None and (told := told + len(state.last_events)) < len(
            events
        ):
            state = state.apply(_cause(events[told]))

    viewer = next(
        (e.player for e in events if isinstance(e, Dealt) and e.cards is not None), None
    )
    real = state.events if viewer is None else state.view(viewer).events
    for index, (claimed, actual) in enumerate(zip_longest(events, real)):
        if claimed is None:
            raise BadValueError("the events stop short", index)
        if claimed != actual:
            raise BadValueError("this cannot happen here", index)
    return state


def _cause(event: Event) -> Action | Resign:
    """Return the action of which this would be the first event."""
    match event:
        case Asked():
            return Ask(event.target, event.rank, suit=event.suit)
        case Resigned():
            return Resign(event.player)
        case HandedOver():
            return Reply.GIVE
        case Denied():
            return Reply.DENY
        case Challenged():
            return Reply.CHALLENGE
    return Reply.FISH


def _check_shape(rules: RuleSet, events: Sequence[Event]) -> GameStarted:
    """Check what `Evidence` takes for granted, and return the first event."""
    start = events[0] if events else None
    if not isinstance(start, GameStarted):
        raise BadValueError("a game must begin with its start", 0)
    try:
        check_table(start.num_players, rules, start.dealer)
    except SetupError as error:
        raise BadValueError(str(error), 0) from None

    undrawn, taken = set(rules.deck), 0
    for index, event in enumerate(events):
        for role in ("player", "target", "asker"):
            if getattr(event, role, 0) >= start.num_players:
                raise BadValueError(f"its {role} is not at the table", index)
        ranked = event.book if isinstance(event, BookLaid) else event
        if getattr(ranked, "rank", Rank.ACE) > rules.num_ranks:
            raise BadValueError("its rank is not in play", index)
        _check_suits(rules, event, index)
        count, shown = _taken_from_deck(event)
        taken += count
        if taken > len(rules.deck) or not undrawn.issuperset(shown):
            raise BadValueError("the deck no longer has these cards", index)
        undrawn.difference_update(shown)
    return start


def _check_suits(rules: RuleSet, event: Event, index: int) -> None:
    suits: list[Suit] = []
    if isinstance(event, Asked | Denied | HandedOver | Challenged):
        if (event.suit is None) is (rules.ask_for is AskFor.CARD):
            raise BadValueError("this cannot happen here", index)
        suits += filter(None, [event.suit])
    if isinstance(event, HandedOver | BookLaid):
        cards = event.book.cards if isinstance(event, BookLaid) else event.cards
        suits += [card.suit for card in cards]
    if not set(suits) <= set(rules.suits):
        raise BadValueError("its suit is not in play", index)


def _taken_from_deck(event: Event) -> tuple[int, Sequence[Card]]:
    """Return how many cards an event takes from the deck, and those that it shows."""
    if isinstance(event, Dealt | Drew):
        return event.count, event.cards or ()
    return (1, [event.card]) if isinstance(event, DrewLucky) else (0, ())
