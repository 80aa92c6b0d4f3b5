"""Turn one viewer's events back into a whole game."""

from collections.abc import Sequence
from itertools import islice, zip_longest
from random import Random

from gofish._base.errors import IllegalActionError, SetupError
from gofish._engine.deal import Deal, chosen_deal
from gofish._game.state import GameState, replay
from gofish._model.cards import Card, Rank
from gofish._model.deck import members
from gofish._model.events import BookLaid, Dealt, Drew, DrewLucky, Event, GameStarted
from gofish._model.rules import RuleSet, deck_of
from gofish._model.seating import check_table
from gofish._tracking.evidence import Evidence
from gofish._tracking.matching import Layout, Matching

# Real games take a handful. Forged events could otherwise make the search explode.
_MAX_DEAD_ENDS = 1000


class NoSuchGameError(Exception):
    """No game gives these events. `index` is the first at fault, if known."""

    def __init__(self, why: str, index: int | None = None) -> None:
        super().__init__(why)
        self.index = index


def piles_of(evidence: Evidence, layout: Layout, rng: Random) -> list[list[Card]]:
    """Give each slot a card of its rank; return the hands as dealt, then the pond."""
    unseen: dict[Rank, list[Card]] = {rank: [] for rank in evidence.rules.ranks}
    for card in [card for card in evidence.rules.deck if card not in evidence.seen]:
        unseen[card.rank].insert(rng.randint(0, len(unseen[card.rank])), card)
    # Cards leave a hand oldest first, so the ones exposed belong in the earliest slots.
    exposed = {
        place: [
            card
            for batch in batches
            for card in sorted(batch, key=lambda _: rng.random())
        ]
        for place, batches in evidence.exposed.items()
    }
    in_hands = len(evidence.owners)
    cards: dict[int, Card] = {}
    for rank in evidence.rules.ranks:
        for slot in members(layout[rank]):
            owner = evidence.owners[slot] if slot < in_hands else -1
            cards[slot] = (exposed.get((owner, rank)) or unseen[rank]).pop(0)
    undrawn = rng.sample(range(in_hands, len(cards)), len(cards) - in_hands)
    return [
        [cards[item] if isinstance(item, int) else item for item in pile]
        for pile in (*evidence.dealt, [*evidence.drawn, *undrawn])
    ]


def game_of(evidence: Evidence, dealer: int, layout: Layout, rng: Random) -> GameState:
    """Return a game that fits true evidence, with the slots ranked as in a layout."""
    *hands, pond = (
        tuple(map(deck_of(evidence.rules).bit.__getitem__, pile))
        for pile in piles_of(evidence, layout, rng)
    )
    return replay(Deal(evidence.rules, dealer, tuple(hands), pond), evidence.actions)


def find_game(rules: RuleSet, events: Sequence[Event]) -> GameState:
    """Return a game in which one viewer sees these events.

    Each event must be well formed in itself, but their sequence may be forged.
    """
    start = _check_shape(rules, events)
    evidence = Evidence(rules, start.num_players, events)
    matching, rng = Matching(evidence), Random(0)
    attempts = islice(matching.attempts(matching.shuffled(rng), {}), _MAX_DEAD_ENDS)
    layout = next(filter(None, attempts), None)
    try:
        if layout is None:
            raise NoSuchGameError("no deal could have led to these events")
        *hands, pond = piles_of(evidence, layout, rng)
        state = replay(chosen_deal(hands, pond, rules, start.dealer), ())
    except (IndexError, SetupError):
        raise NoSuchGameError("some card is shown in two places at once") from None
    try:
        for action in evidence.actions:
            state = state.apply(action)
    except IllegalActionError:
        pass  # The comparison below finds where the events first went wrong.

    viewer = next(
        (e.player for e in events if isinstance(e, Dealt) and e.cards is not None), None
    )
    real = state.events if viewer is None else state.view(viewer).events
    for index, (claimed, actual) in enumerate(zip_longest(events, real)):
        if claimed is None:
            raise NoSuchGameError("the events stop short", index)
        if claimed != actual:
            raise NoSuchGameError("this cannot happen here", index)
    return state


def _check_shape(rules: RuleSet, events: Sequence[Event]) -> GameStarted:
    """Check what `Evidence` takes for granted, and return the first event."""
    start = events[0] if events else None
    if not isinstance(start, GameStarted):
        raise NoSuchGameError("a game must begin with its start", 0)
    try:
        check_table(start.num_players, rules, start.dealer)
    except SetupError as error:
        raise NoSuchGameError(str(error), 0) from None

    undrawn, taken = set(rules.deck), 0
    for index, event in enumerate(events):
        for role in ("player", "target", "asker"):
            if getattr(event, role, 0) >= start.num_players:
                raise NoSuchGameError(f"its {role} is not at the table", index)
        ranked = event.book if isinstance(event, BookLaid) else event
        if getattr(ranked, "rank", Rank.ACE) > rules.num_ranks:
            raise NoSuchGameError("its rank is not in play", index)
        count, shown = _taken_from_deck(event)
        taken += count
        if taken > len(rules.deck) or not undrawn.issuperset(shown):
            raise NoSuchGameError("the deck no longer has these cards", index)
        undrawn.difference_update(shown)
    return start


def _taken_from_deck(event: Event) -> tuple[int, Sequence[Card]]:
    """Return how many cards an event takes from the deck, and those that it shows."""
    if isinstance(event, Dealt | Drew):
        return event.count, event.cards or ()
    return (1, [event.card]) if isinstance(event, DrewLucky) else (0, ())
