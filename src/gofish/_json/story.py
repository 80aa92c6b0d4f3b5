"""Whether a stranger's events fit their table and their deck.

Deduction takes all of this for granted. Each event is well formed in itself.
"""

from collections import deque
from collections.abc import Sequence

from gofish._base.errors import BadValueError, SetupError
from gofish._model import events
from gofish._model.cards import Card
from gofish._model.dealing import check_table
from gofish._model.rules import AskFor, RuleSet

CANNOT_HAPPEN = "this cannot happen here"


def check_story(rules: RuleSet, story: Sequence[events.Event]) -> events.GameStarted:
    """Return the first event, or raise `BadValueError` with the index of a bad one."""
    start = story[0] if story else None
    if not isinstance(start, events.GameStarted):
        raise BadValueError("a game must begin with its start", 0)
    try:
        check_table(start.num_players, rules, start.dealer)
    except SetupError as error:
        raise BadValueError(str(error), 0) from None

    supply = _Supply(rules)
    for index, event in enumerate(story):
        if why := _why_out_of_place(event, rules, start.num_players):
            raise BadValueError(why, index)
        if isinstance(event, events.CardsReturned):
            supply.put_back(event.cards)
        elif isinstance(event, events.Dealt | events.Drew | events.DrewLucky):
            count = 1 if isinstance(event, events.DrewLucky) else event.count
            if not supply.take(count, _cards_in(event)):
                raise BadValueError("the deck no longer has these cards", index)
    return start


def _why_out_of_place(event: events.Event, rules: RuleSet, seats: int) -> str | None:
    for role in ("player", "target", "asker", "taker"):
        if getattr(event, role, 0) >= seats:
            return f"its {role} is not at the table"
    if hasattr(event, "suit"):
        names_a_card = event.suit is not None
        if names_a_card != (rules.ask_for is AskFor.CARD):
            return CANNOT_HAPPEN
    for part in event, *_cards_in(event):
        if getattr(part, "rank", 0) > rules.num_ranks:
            return "its rank is not in play"
        if getattr(part, "suit", None) not in (None, *rules.suits):
            return "its suit is not in play"
    return None


def _cards_in(event: events.Event) -> Sequence[Card]:
    if isinstance(event, events.DrewLucky):
        return [event.card]
    if isinstance(event, events.BookLaid):
        return event.book.cards
    return getattr(event, "cards", None) or ()


class _Supply:
    """What the deck has left: cards never drawn, and under them any returned ones."""

    def __init__(self, rules: RuleSet) -> None:
        self._never_drawn = len(rules.deck)
        self._candidates = set(rules.deck)
        """The cards that those may be."""
        self._returned: deque[Card] = deque()

    def put_back(self, cards: Sequence[Card]) -> None:
        self._candidates.difference_update(cards)
        self._returned.extend(cards)

    def take(self, count: int, seen: Sequence[Card]) -> bool:
        """Take cards from the top, and return whether they can be the ones seen."""
        fresh = min(count, self._never_drawn)
        if count - fresh > len(self._returned):
            return False
        self._never_drawn -= fresh
        drawn_again = [self._returned.popleft() for _ in range(count - fresh)]
        if not seen:
            return True
        is_possible = self._candidates.issuperset(seen[:fresh])
        self._candidates.difference_update(seen)
        return is_possible and list(seen[fresh:]) == drawn_again
