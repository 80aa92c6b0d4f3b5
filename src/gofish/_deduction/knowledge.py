"""The questions that users ask of the evidence: bounds, chances and samples."""

from collections import Counter
from functools import cached_property
from random import Random
from typing import Any, final

from typing_extensions import override

from gofish._base.checks import check_rng, check_seat
from gofish._base.errors import SetupError, quote
from gofish._deduction.evidence import Evidence, Order
from gofish._deduction.games import Dealer
from gofish._deduction.matching import Matching
from gofish._deduction.placing import Placing
from gofish._deduction.sampling import Walker
from gofish._game.state import GameState
from gofish._game.views import PlayerView, PublicView, table_of
from gofish._model.actions import Ask
from gofish._model.cards import Card, Rank

_STARTS = 8
"""How many orders are kept to begin walks from. Finding one costs more than a walk."""
_FRESH_STARTS = 1 / 16
"""Swaps cannot reach every order from every other, so some samples start afresh."""
_WARM_UP_ROUNDS = 8
_ROUNDS_PER_SAMPLE = 8
_ROUNDS_PER_WALK = 90


@final
class Knowledge:
    """All that follows from one view, under any rules. It works things out on demand.

    A denial that nobody challenged proves nothing where lying is allowed.

    :raises SetupError: if ``view`` is not a view, or a method is given something that
        is not a seat at the table, a :class:`~gofish.Rank` or a :class:`~gofish.Card`.
    """

    def __init__(self, view: PlayerView | PublicView) -> None:
        if not isinstance(view, PlayerView | PublicView):
            raise SetupError(
                "Knowledge needs a view, from state.view(seat) or state.public_view(), "
                f"not {quote(view)}"
            )
        self._view = view
        self._evidence = Evidence(view.rules, view.num_players, view.events)
        self._matching = Matching(self._evidence)
        self._placing = None
        if self._evidence.names_cards:
            self._placing = Placing(self._evidence, self._matching)
        self._bounds: dict[tuple[int, Rank], tuple[int, int]] = {}
        self._starts: dict[int, Order] = {}

    @override
    def __reduce__(self) -> tuple[Any, ...]:
        return Knowledge, (self._view,)

    def at_least(self, seat: int, rank: Rank) -> int:
        """Return the fewest cards of a rank that a seat can hold. This is certain."""
        return self._range(seat, rank)[0]

    def at_most(self, seat: int, rank: Rank) -> int:
        """Return the most cards of a rank that a seat can hold. This is certain."""
        return self._range(seat, rank)[1]

    def holders(self, card: Card) -> tuple[int, ...]:
        """Return the seats that may hold a card. It never leaves out the true one.

        The pond is never listed, but the card may be there.
        """
        if not isinstance(card, Card):
            raise SetupError(f"card must be a Card, not {quote(card)}")
        if card not in self._evidence.deck.bit:
            return ()
        seats = range(self._view.num_players)
        return tuple(seat for seat in seats if self._may_hold(seat, card))

    def probability(self, seat: int, rank: Rank) -> float:
        """Estimate the chance that a seat holds one or more cards of a rank.

        It is 0 or 1 exactly when the bounds leave no doubt, and equal views give equal
        answers. It assumes that others choose at random which rank to ask for.
        """
        least, most = self._range(seat, rank)
        if least or not most:
            return float(least > 0)
        # Half a sighting each way keeps what is merely unlikely away from 0 and 1.
        return (self._sightings[seat, rank] + 0.5) / (_STARTS * _ROUNDS_PER_WALK + 1)

    def sample(self, rng: Random) -> GameState:
        """Return a whole game that could be the real one, for a search bot to play on.

        The viewer sees the same things in it. Only the seeds of shuffles may differ.
        Every way that the cards could lie can come up, about as often as it is likely.
        """
        check_rng(rng)
        if rng.random() < _FRESH_STARTS:
            start = self._warmed_up(rng)
        else:
            start = self._start(int(rng.random() * _STARTS))
        order = self._walker.stirred(start, rng, _ROUNDS_PER_SAMPLE)
        return self._dealer.game(table_of(self._view), order, rng)

    def _range(self, seat: int, rank: Rank) -> tuple[int, int]:
        seat = check_seat("seat", seat, self._view.num_players)
        if not isinstance(rank, Rank):
            raise SetupError(f"rank must be a Rank, not {quote(rank)}")
        if rank > self._view.rules.num_ranks:
            return 0, 0
        if (seat, rank) not in self._bounds:
            slots, balance = self._evidence.hand(seat)
            least, most = self._matching.extremes(rank, slots)
            if placing := self._placing:
                while not placing.may_have(rank, slots, least, least):
                    least += 1
                while not placing.may_have(rank, slots, most, most):
                    most -= 1
            self._bounds[seat, rank] = least + balance[rank], most + balance[rank]
        return self._bounds[seat, rank]

    def _may_hold(self, seat: int, card: Card) -> bool:
        evidence = self._evidence
        if (bit := evidence.deck.bit[card]) & evidence.seen:
            return bool(evidence.held[seat] & bit)
        seen = evidence.held[seat] & evidence.deck.all_of[card.rank]
        if self.at_most(seat, card.rank) == seen.bit_count():
            return False
        slots, _ = evidence.hand(seat)
        return not self._placing or self._placing.may_hold(bit.bit_length() - 1, slots)

    def _start(self, number: int) -> Order:
        if number not in self._starts:
            self._starts[number] = self._warmed_up(Random(number))
        return self._starts[number]

    def _warmed_up(self, rng: Random) -> Order:
        order = next(filter(None, (self._placing or self._matching).attempts(rng)))
        return self._walker.stirred(order, rng, _WARM_UP_ROUNDS)

    @cached_property
    def _walker(self) -> Walker:
        return Walker(self._evidence, self._matching)

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self._evidence)

    @cached_property
    def _sightings(self) -> Counter[tuple[int, int]]:
        """Count, over many likely orders, how often each seat holds each rank."""
        starts = [self._start(number) for number in range(_STARTS)]
        return self._walker.sightings(starts, Random(_STARTS), _ROUNDS_PER_WALK)


def may_hit(knowledge: Knowledge, ask: Ask) -> bool:
    """Return whether the player asked may hold what they are asked for."""
    if card := ask.card:
        return knowledge._may_hold(ask.target, card)
    return knowledge.at_most(ask.target, ask.rank) > 0


def must_hit(knowledge: Knowledge, ask: Ask) -> bool:
    """Return whether the player asked must hold what they are asked for."""
    evidence, placing = knowledge._evidence, knowledge._placing
    if placing is None:
        return knowledge.at_least(ask.target, ask.rank) > 0
    if (card := evidence.deck.wanted[ask.suit][ask.rank]) & evidence.seen:
        return bool(evidence.held[ask.target] & card)
    slots, _ = evidence.hand(ask.target)
    return not placing.may_hold(card.bit_length() - 1, ~slots)
