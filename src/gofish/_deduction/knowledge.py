"""The questions that users ask of the evidence: bounds, chances and samples."""

from collections import Counter
from functools import cached_property
from random import Random
from typing import Any, final

from typing_extensions import override

from gofish._base.checks import check_rng, check_seat
from gofish._base.errors import SetupError, quote
from gofish._deduction.evidence import Evidence
from gofish._deduction.games import Dealer
from gofish._deduction.matching import Matching
from gofish._deduction.placing import Placing
from gofish._deduction.sampling import Walker
from gofish._deduction.slots import Limit, Order
from gofish._game.state import GameState
from gofish._game.views import PlayerView, PublicView, table_of
from gofish._model.actions import Ask
from gofish._model.cards import Card, Rank
from gofish._model.deck import index_of, members

_STARTS = 8
"""How many orders are kept to begin walks from. Finding one costs more than a walk."""
_FRESH_STARTS = 1 / 16
"""Swaps cannot reach every order from every other, so some samples start afresh."""
_WARM_UP_ROUNDS = 8
_ROUNDS_PER_SAMPLE = 8
_SETTLING_ROUNDS = 120
"""Late in a game few swaps are allowed, so a walk is slow to reach likely orders."""
_ROUNDS_PER_WALK = 90
_ROUNDS = _STARTS * _ROUNDS_PER_WALK


@final
class Knowledge:
    """All that follows from one view, under any rules. It works things out on demand.

    A denial that nobody challenged proves nothing where lying is allowed.

    The bounds are never wrong. In the classic game they are also the tightest there
    are. Under other rules they come from a search, which leaves a bound wider if it
    cannot settle it quickly.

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
        self._bounds: dict[tuple[int, Rank], Limit] = {}
        self._starts: dict[int, Order] = {}

    @override
    def __reduce__(self) -> tuple[Any, ...]:
        return Knowledge, (self._view,)

    def at_least(self, seat: int, rank: Rank | Card) -> int:
        """Return the fewest cards of a rank that a seat can hold. This is certain.

        Given one card in place of a rank, it is 1 if the seat surely holds that card.
        """
        seat = self._checked(seat, rank)
        if isinstance(rank, Card):
            return int(self._must_hold(seat, rank))
        return self._bounds_of(seat, rank)[0]

    def at_most(self, seat: int, rank: Rank | Card) -> int:
        """Return the most cards of a rank that a seat can hold. This is certain.

        Given one card in place of a rank, it is 0 if the seat surely lacks that card.
        """
        seat = self._checked(seat, rank)
        if isinstance(rank, Card):
            return int(self._may_hold(seat, rank))
        return self._bounds_of(seat, rank)[1]

    def holders(self, card: Card) -> tuple[int, ...]:
        """Return the seats that may hold a card. It never leaves out the true one.

        Even if only one seat is listed, the card may be in the pond. To know that a
        seat surely holds it, use :meth:`at_least`.
        """
        if not isinstance(card, Card):
            raise SetupError(f"card must be a Card, not {quote(card)}")
        return tuple(
            seat for seat in self._evidence.seats if self._may_hold(seat, card)
        )

    def probability(self, seat: int, rank: Rank | Card) -> float:
        """Estimate the chance that a seat holds any card of a rank, or one given card.

        It is 0 or 1 exactly when the bounds leave no doubt, and equal views give equal
        answers. Otherwise it is a mean of 720 related samples, good to a few points.

        It assumes that others choose at random among their legal asks, and that a
        denial is as likely from a player who has the cards as from one who has not.
        """
        seat = self._checked(seat, rank)
        if self.at_least(seat, rank) > 0:
            return 1.0
        if self.at_most(seat, rank) == 0:
            return 0.0
        if isinstance(rank, Card):
            sightings = self._sightings_of_card(seat, rank)
        else:
            sightings = self._rank_sightings[seat, rank]
        # Half a sighting each way keeps what is merely unlikely away from 0 and 1.
        return (sightings + 0.5) / (_ROUNDS + 1)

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

    def _checked(self, seat: int, rank: Rank | Card) -> int:
        seat = check_seat("seat", seat, self._view.num_players)
        if not isinstance(rank, Rank | Card):
            raise SetupError(f"rank must be a Rank or a Card, not {quote(rank)}")
        return seat

    def _bounds_of(self, seat: int, rank: Rank) -> Limit:
        """Bound a seat's unseen cards of a rank, then add those seen to come or go."""
        if rank > self._view.rules.num_ranks:  # A short deck lacks it.
            return 0, 0
        if (seat, rank) not in self._bounds:
            _, slots, balance = self._evidence.hand(seat)
            least, most = self._matching.extremes(rank, slots)
            if self._placing is not None:
                # Where asks name a card, the suits may make these counts impossible.
                while not self._placing.may_have_exactly(rank, slots, least):
                    least += 1
                while not self._placing.may_have_exactly(rank, slots, most):
                    most -= 1
            self._bounds[seat, rank] = least + balance[rank], most + balance[rank]
        return self._bounds[seat, rank]

    def _may_hold(self, seat: int, card: Card) -> bool:
        evidence = self._evidence
        bit = evidence.deck.bit.get(card)
        if bit is None:
            return False
        if bit & evidence.seen:
            return bool(bit & evidence.held[seat])
        _, most = self._bounds_of(seat, card.rank)
        if most == evidence.seen_in(seat, card.rank):
            return False
        if self._placing is None:
            return True
        return self._placing.may_hold(index_of(bit), evidence.hand(seat).slots)

    def _must_hold(self, seat: int, card: Card) -> bool:
        evidence = self._evidence
        bit = evidence.deck.bit.get(card)
        if bit is None:
            return False
        if bit & evidence.seen:
            return bool(bit & evidence.held[seat])
        if self._placing is not None:
            elsewhere = ~evidence.hand(seat).slots
            return not self._placing.may_hold(index_of(bit), elsewhere)
        # Nothing tells the unseen cards of a rank apart, so it must hold them all.
        least, _ = self._bounds_of(seat, card.rank)
        return least == evidence.seen_in(seat, card.rank) + self._never_seen(card.rank)

    def _never_seen(self, rank: Rank) -> int:
        return (self._evidence.deck.all_of[rank] & ~self._evidence.seen).bit_count()

    def _sightings_of_card(self, seat: int, card: Card) -> float:
        """Return in how many rounds a seat holds a card that has never been seen."""
        evidence = self._evidence
        sightings = self._card_sightings[seat]
        if evidence.names_cards:
            return sightings[index_of(evidence.deck.bit[card])]
        # A walk gives only ranks here, so the unseen cards of a rank share alike.
        received = sum(
            sightings[mate] for mate in members(evidence.hidden_of(card.rank))
        )
        batches = evidence.exposed.get((seat, card.rank), ())
        gone = sum(batch.bit_count() for batch in batches)
        return (received - gone * _ROUNDS) / self._never_seen(card.rank)

    def _start(self, number: int) -> Order:
        if number not in self._starts:
            self._starts[number] = self._warmed_up(Random(number))
        return self._starts[number]

    def _warmed_up(self, rng: Random) -> Order:
        solver = self._placing or self._matching
        order = next(filter(None, solver.attempts(rng)))
        return self._walker.stirred(order, rng, _WARM_UP_ROUNDS)

    @cached_property
    def _walker(self) -> Walker:
        return Walker(self._evidence, self._matching)

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self._evidence)

    @cached_property
    def _settled_starts(self) -> list[Order]:
        rng = Random(_STARTS)
        starts = map(self._start, range(_STARTS))
        return [self._walker.stirred(each, rng, _SETTLING_ROUNDS) for each in starts]

    @cached_property
    def _rank_sightings(self) -> Counter[tuple[int, int]]:
        starts = self._settled_starts
        return self._walker.rank_sightings(starts, Random(0), _ROUNDS_PER_WALK)

    @cached_property
    def _card_sightings(self) -> list[Counter[int]]:
        starts = self._settled_starts
        return self._walker.card_sightings(starts, Random(0), _ROUNDS_PER_WALK)


def may_hit(knowledge: Knowledge, ask: Ask) -> bool:
    """Return whether the player asked may hold what they are asked for."""
    return knowledge.at_most(ask.target, ask.card or ask.rank) > 0


def must_hit(knowledge: Knowledge, ask: Ask) -> bool:
    """Return whether the player asked must hold what they are asked for."""
    return knowledge.at_least(ask.target, ask.card or ask.rank) > 0
