"""What a perfect memory can work out from a view.

>>> import gofish
>>> state = gofish.new_game(3, seed=1)
>>> ask = state.legal_asks()[0]
>>> knowledge = Knowledge(state.apply(ask).public_view())
>>> knowledge.at_least(0, ask.rank) >= 1, knowledge.at_most(ask.target, ask.rank)
(True, 0)
"""

from collections import Counter
from functools import cached_property
from itertools import islice
from random import Random
from typing import final

from gofish._base.errors import SetupError, quote
from gofish._base.numbers import check_seat
from gofish._base.randomness import check_rng
from gofish._game.state import GameState
from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Rank
from gofish._tracking.evidence import Evidence
from gofish._tracking.games import game_of
from gofish._tracking.matching import Layout, Matching
from gofish._tracking.sampling import walk

__all__ = ["Knowledge"]

_WARM_UP_ROUNDS = 8
_WALKS = 8
_ROUNDS_PER_WALK = 100


@final
class Knowledge:
    """All that follows from one view, under any rules. It works things out on demand.

    A denial that nobody challenged proves nothing where lying is allowed.

    :raises SetupError: if ``view`` is not a view, or a method is given something that
        is not a seat at the table or a :class:`~gofish.Rank`.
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
        self._bounds: dict[tuple[int, Rank], tuple[int, int]] = {}

    def at_least(self, seat: int, rank: Rank) -> int:
        """Return the fewest cards of a rank that a seat can hold. This is certain."""
        return self._range(seat, rank)[0]

    def at_most(self, seat: int, rank: Rank) -> int:
        """Return the most cards of a rank that a seat can hold. This is certain."""
        return self._range(seat, rank)[1]

    def probability(self, seat: int, rank: Rank) -> float:
        """Estimate the chance that a seat holds one or more cards of a rank.

        It is 0 or 1 exactly when the bounds leave no doubt, and equal views give equal
        answers. It assumes that others choose at random which rank to ask for.
        """
        least, most = self._range(seat, rank)
        if least or not most:
            return float(least > 0)
        # Half a sighting each way keeps what is merely unlikely away from 0 and 1.
        return (self._sightings[seat, rank] + 0.5) / (_WALKS * _ROUNDS_PER_WALK + 1)

    def sample(self, rng: Random) -> GameState:
        """Return a whole game that could be the real one, for a search bot to play on.

        It has the same actions and gives an equal view. Every such game can come up,
        about as often as it is likely.
        """
        check_rng(rng)
        layouts = walk(self._evidence, self._matching, rng)
        layout = next(islice(layouts, _WARM_UP_ROUNDS, None))
        return game_of(self._evidence, self._view.dealer, layout, rng)

    def _range(self, seat: int, rank: Rank) -> tuple[int, int]:
        seat = check_seat("seat", seat, self._view.num_players)
        if not isinstance(rank, Rank):
            raise SetupError(f"rank must be a Rank, not {quote(rank)}")
        if (seat, rank) not in self._bounds:
            slots, balance = self._evidence.hand(seat)
            least, most = self._matching.extremes(rank, slots, self._witnesses)
            self._bounds[seat, rank] = least + balance[rank], most + balance[rank]
        return self._bounds[seat, rank]

    @cached_property
    def _witnesses(self) -> list[Layout]:
        return [self._matching.some_layout(Random(0))]

    @cached_property
    def _sightings(self) -> Counter[tuple[int, Rank]]:
        """Count, over many likely layouts, how often each seat holds each rank."""
        rng = Random(0)
        layouts: list[Layout] = []
        for _ in range(_WALKS):
            rounds = walk(self._evidence, self._matching, rng)
            layouts += islice(
                rounds, _WARM_UP_ROUNDS, _WARM_UP_ROUNDS + _ROUNDS_PER_WALK
            )
        sightings: Counter[tuple[int, Rank]] = Counter()
        for seat in range(self._view.num_players):
            slots, balance = self._evidence.hand(seat)
            for rank in self._view.rules.ranks:
                sightings[seat, rank] = sum(
                    (layout[rank] & slots).bit_count() > -balance[rank]
                    for layout in layouts
                )
        return sightings
