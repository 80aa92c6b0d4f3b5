"""Check a stranger's events, by finding a game that gives them."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, zip_longest
from random import Random

from gofish._base.errors import BadValueError
from gofish._deduction.evidence import Evidence
from gofish._deduction.games import Dealer
from gofish._deduction.matching import Matching
from gofish._deduction.placing import Placing
from gofish._engine.deal import Deal
from gofish._game.state import GameState, replay
from gofish._json.story import CANNOT_HAPPEN, check_story
from gofish._model import events, interventions
from gofish._model.actions import Ask, Reply, Resign
from gofish._model.illegal import IllegalActionError
from gofish._model.interventions import Intervention, Move, Step
from gofish._model.rules import RuleSet

# Real games take a handful. Forged events could otherwise make the search explode.
_MAX_DEAD_ENDS = 2000
_TWO_PLACES = "some card is shown in two places at once"


def find_game(rules: RuleSet, story: Sequence[events.Event]) -> GameState:
    """Return a game in which one viewer sees these events.

    Each event must be well formed in itself, but their sequence may be forged.

    :raises BadValueError: with the index of the first event at fault, if it is known.
    """
    start = check_story(rules, story)
    evidence = Evidence(rules, start.num_players, story)
    state = replay(_find_deal(evidence, start.dealer), ())
    told = len(state.last_events)
    # If a move is illegal, the comparison finds where the events first went wrong.
    with suppress(IllegalActionError):
        while state.outcome is None and told < len(story):
            state = state.apply(_move_at(told, story, state))
            told += len(state.last_events)
    _compare(story, state)
    return state


def _find_deal(evidence: Evidence, dealer_seat: int) -> Deal:
    rng = Random(0)
    matching = Matching(evidence)
    solver = Placing(evidence, matching) if evidence.names_cards else matching
    attempts = islice(solver.attempts(rng), _MAX_DEAD_ENDS)
    order = next(filter(None, attempts), None)
    if order is None:
        raise BadValueError("no deal could have led to these events")
    dealer = Dealer(evidence)
    try:
        deal = dealer.deal(dealer.cards(order, rng), dealer_seat)
    except IndexError:  # A rank has more slots than it has cards left to fill them.
        raise BadValueError(_TWO_PLACES) from None
    every_card = sum(deal.hands, deal.pond)
    if sorted(every_card) != list(evidence.deck.singles):
        raise BadValueError(_TWO_PLACES)
    return deal


def _move_at(index: int, story: Sequence[events.Event], state: GameState) -> Move:
    """Return the move whose first event is at an index."""
    match event := story[index]:
        case events.Asked():
            return Ask(event.target, event.rank, suit=event.suit)
        case events.HandedOver():
            return Reply.GIVE
        case events.Denied():
            return Reply.DENY
        case events.Challenged():
            return Reply.CHALLENGE
        case events.Resigned():
            return Resign(event.player)
        case events.Intervened():
            return _intervention(event.note, index + 1, story, state)
    return Reply.FISH


def _intervention(
    note: str, index: int, story: Sequence[events.Event], state: GameState
) -> Intervention:
    """Return the intervention whose steps are told from an index on."""
    steps: list[Step] = []
    while index < len(story):
        if step := _step_of(story[index]):
            steps.append(step)
        elif not isinstance(story[index], events.BookLaid):
            break
        index += 1

    # `EndGame` has no event of its own. It shows as an ending that nothing else causes.
    last = story[-1]
    if index == len(story) - 1 and isinstance(last, events.GameEnded):
        after = state.apply(Intervention(*steps, note=note)) if steps else state
        if after.outcome != last.outcome:
            steps.append(interventions.EndGame())
    return Intervention(*steps, note=note)


def _step_of(event: events.Event) -> Step | None:
    """Return the step that an event tells of, if any."""
    match event:
        case events.CardsMoved():
            return interventions.MoveCards(event.player, event.taker, event.cards)
        case events.Drew(reason=events.DrawReason.REFEREE):
            return interventions.DrawCards(event.player, event.count)
        case events.CardsReturned():
            return interventions.ReturnCards(event.player, event.cards)
        case events.PondShuffled():
            return interventions.ShufflePond(0)
        case events.TurnStarted():
            return interventions.GiveTurn(event.player)
        case events.PointsAdded():
            return interventions.AddPoints(event.player, event.points)
    return None


def _compare(story: Sequence[events.Event], state: GameState) -> None:
    """Raise `BadValueError` unless the story is what its viewer sees of a game."""
    viewer = _viewer_of(story)
    real = state.events if viewer is None else state.view(viewer).events
    for index, (claimed, actual) in enumerate(zip_longest(story, real)):
        if claimed is None:
            raise BadValueError("the events stop short", index)
        if claimed != actual:
            raise BadValueError(CANNOT_HAPPEN, index)


def _viewer_of(story: Sequence[events.Event]) -> int | None:
    """Return the seat whose dealt cards are shown, or None for a spectator."""
    for event in story:
        if isinstance(event, events.Dealt) and event.cards is not None:
            return event.player
    return None
