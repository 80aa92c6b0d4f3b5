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
from gofish._model import events, interventions
from gofish._model.actions import Ask, Reply, Resign
from gofish._model.cards import Card
from gofish._model.illegal import IllegalActionError
from gofish._model.interventions import Intervention, Step
from gofish._model.rules import RuleSet, check_table

# Real games take a handful. Forged events could otherwise make the search explode.
_MAX_DEAD_ENDS = 2000
_TWO_PLACES = "some card is shown in two places at once"
_REPLIES: dict[type, Reply] = {
    events.HandedOver: Reply.GIVE,
    events.Denied: Reply.DENY,
    events.Challenged: Reply.CHALLENGE,
}


def find_game(rules: RuleSet, story: Sequence[events.Event]) -> GameState:
    """Return a game in which one viewer sees these events.

    Each event must be well formed in itself, but their sequence may be forged.

    :raises BadValueError: with the index of the first event at fault, if it is known.
    """
    start = _check_shape(rules, story)
    evidence = Evidence(rules, start.num_players, story)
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

    state = replay(deal, ())
    told = len(state.last_events)
    # The comparison below finds where the events first went wrong.
    with suppress(IllegalActionError):
        while state.outcome is None and told < len(story):
            state = _replay_move(state, story, told)
            told += len(state.last_events)

    own = (e.player for e in story if type(e) is events.Dealt and e.cards is not None)
    viewer = next(own, None)
    real = state.events if viewer is None else state.view(viewer).events
    for index, (claimed, actual) in enumerate(zip_longest(story, real)):
        if claimed is None:
            raise BadValueError("the events stop short", index)
        if claimed != actual:
            raise BadValueError("this cannot happen here", index)
    return state


def _replay_move(state: GameState, story: Sequence[events.Event], at: int) -> GameState:
    """Play the move whose first event is at an index."""
    match event := story[at]:
        case events.Asked():
            return state.apply(Ask(event.target, event.rank, suit=event.suit))
        case events.Resigned():
            return state.apply(Resign(event.player))
        case events.Intervened(note=note):
            steps: list[Step] = []
            while (at := at + 1) < len(story) and (
                more := _steps(story[at])
            ) is not None:
                steps += more
            # `EndGame` has no event of its own. It shows in how the game ended.
            after = state.apply(Intervention(*steps, note=note)) if steps else state
            if at == len(story) - 1 and isinstance(end := story[at], events.GameEnded):
                steps += [interventions.EndGame()] * (after.outcome != end.outcome)
            return state.apply(Intervention(*steps, note=note))
    return state.apply(_REPLIES.get(type(event), Reply.FISH))


def _steps(event: events.Event) -> list[Step] | None:
    """Return any step that an event tells of, or None if the steps are over."""
    match event:
        case events.CardsMoved():
            return [interventions.MoveCards(event.player, event.taker, event.cards)]
        case events.Drew(reason=events.DrawReason.REFEREE):
            return [interventions.DrawCards(event.player, event.count)]
        case events.CardsReturned():
            return [interventions.ReturnCards(event.player, event.cards)]
        case events.PondShuffled():
            return [interventions.ShufflePond(0)]
        case events.TurnStarted():
            return [interventions.GiveTurn(event.player)]
        case events.PointsAdded():
            return [interventions.AddPoints(event.player, event.points)]
    return [] if isinstance(event, events.BookLaid) else None


def _check_shape(rules: RuleSet, story: Sequence[events.Event]) -> events.GameStarted:
    """Check what `Evidence` takes for granted, and return the first event."""
    start = story[0] if story else None
    if not isinstance(start, events.GameStarted):
        raise BadValueError("a game must begin with its start", 0)
    try:
        check_table(start.num_players, rules, start.dealer)
    except SetupError as error:
        raise BadValueError(str(error), 0) from None

    undrawn, left, names_cards = (
        set(rules.deck),
        len(rules.deck),
        rules.ask_for == "card",
    )
    for index, event in enumerate(story):
        for role in ("player", "target", "asker", "taker"):
            if getattr(event, role, 0) >= start.num_players:
                raise BadValueError(f"its {role} is not at the table", index)
        if hasattr(event, "suit") and (event.suit is None) is names_cards:
            raise BadValueError("this cannot happen here", index)
        cards = _cards_in(event)
        for part in event, *cards:
            if getattr(part, "rank", 0) > rules.num_ranks:
                raise BadValueError("its rank is not in play", index)
            if getattr(part, "suit", None) not in (None, *rules.suits):
                raise BadValueError("its suit is not in play", index)
        if isinstance(event, events.CardsReturned):
            undrawn, left = undrawn.union(cards), left + len(cards)
        elif isinstance(event, events.Dealt | events.Drew | events.DrewLucky):
            left -= getattr(event, "count", 1)
            if left < 0 or not undrawn.issuperset(cards):
                raise BadValueError("the deck no longer has these cards", index)
            undrawn.difference_update(cards)
    return start


def _cards_in(event: events.Event) -> Sequence[Card]:
    if isinstance(event, events.DrewLucky):
        return [event.card]
    return getattr(getattr(event, "book", event), "cards", None) or ()
