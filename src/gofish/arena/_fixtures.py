"""One game of a contest, before it is played and after."""

from typing import Self, final

import attrs

from gofish._base.checks import random_stream
from gofish._model.outcome import EndReason, Outcome

STAND_IN = "random"
"""The built-in bot that plays in the seat of a bot that has forfeited."""

SEED_BITS = 53
"""A seed of this size passes unchanged through JavaScript, or a column of floats."""


@final
@attrs.frozen(kw_only=True)
class GameRecord:
    """One game of a league."""

    seating: tuple[str, ...]
    """The name of the bot in each seat."""
    deal_seed: int
    """The ``seed`` to give :func:`gofish.new_game`, to deal the game again."""
    play_seed: int
    """The ``seed`` to give :func:`gofish.bots.play`, to get the same moves."""
    forfeited: tuple[str, ...]
    """The bots that forfeited. The built-in ``random`` bot played in their seats."""
    scores: tuple[int, ...]
    """Each seat's final score, or 0 if its bot forfeited."""
    winners: tuple[str, ...]
    """The bots with the top score, among those that did not forfeit."""
    reason: EndReason | None
    """Why the game ended, or ``None`` if it was never finished."""


@attrs.frozen
class Fixture:
    """A game that is to be played: who sits where, and the seeds."""

    seating: tuple[str, ...]
    deal_seed: int
    play_seed: int
    forfeited: frozenset[str] = frozenset()
    """The bots whose seats the stand-in plays."""

    def without(self, name: str) -> Self:
        """Return the game that replaces this one when a bot forfeits.

        It has a new deal, because the other bots have seen some cards of this one.
        """
        deal_seed = random_stream("restart", self.deal_seed).getrandbits(SEED_BITS)
        forfeited = self.forfeited | {name}
        return attrs.evolve(self, deal_seed=deal_seed, forfeited=forfeited)

    def record(self, outcome: Outcome | None) -> GameRecord:
        """Return the record of this game. Without an outcome, nobody wins."""
        scores = {}
        if outcome is not None:
            for name, score in zip(self.seating, outcome.scores, strict=True):
                if name not in self.forfeited:
                    scores[name] = score
        top = max(scores.values(), default=None)
        return GameRecord(
            seating=self.seating,
            deal_seed=self.deal_seed,
            play_seed=self.play_seed,
            forfeited=tuple(name for name in self.seating if name in self.forfeited),
            scores=tuple(scores.get(name, 0) for name in self.seating),
            winners=tuple(name for name in scores if scores[name] == top),
            reason=None if outcome is None else outcome.reason,
        )
