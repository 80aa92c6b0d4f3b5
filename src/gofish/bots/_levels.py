"""Choosing a built-in bot, by its name or by a number."""

from random import Random

import attrs

from gofish._base.errors import SetupError, quote
from gofish._game.players import Bot, check_call
from gofish._game.views import PlayerView
from gofish._model.actions import Action
from gofish.bots._expert import expert
from gofish.bots._simple import Casual, check_share, gentle, memory, random

BOTS: dict[str, Bot] = {
    "gentle": gentle,
    "random": random,
    "casual": Casual(),
    "memory": memory,
    "expert": expert,
}


def by_name(name: str) -> Bot:
    """Return a built-in bot. Each plays legally under any rules, and pickles.

    :param name: ``"gentle"``, ``"random"``, ``"casual"``, ``"memory"`` or ``"expert"``.
    :raises SetupError: for any other name.
    """
    if not isinstance(name, str) or name not in BOTS:
        raise SetupError(
            f"there is no bot named {quote(name)}: choose from {', '.join(BOTS)}"
        )
    return BOTS[name]


def by_skill(skill: float) -> Bot:
    """Return a bot of any strength, for a slider or a run of harder and harder rivals.

    0 plays as ``"gentle"``, 0.5 as ``"casual"`` and 1 as ``"expert"``. In between, each
    move is made by one of the two nearest, and more often by the nearer. The bot plays
    legally under any rules, and pickles.

    >>> from gofish import new_game
    >>> from gofish.bots import by_skill, play
    >>> play(new_game(2, seed=1), [by_skill(0.2), by_skill(0.9)], seed=1).is_over
    True

    :raises SetupError: unless ``skill`` is a number from 0 to 1.
    """
    check_share("skill", skill)
    return _Skilled(skill)


@attrs.frozen
class _Skilled:
    skill: float

    def __call__(self, view: PlayerView, rng: Random, /) -> Action:
        check_call(view, rng)
        # At a skill of 0.6, one move in five is the expert's, and the rest are casual.
        other = "expert" if self.skill > 0.5 else "gentle"
        share_of_other = abs(self.skill - 0.5) * 2
        name = other if _happens(share_of_other, rng) else "casual"
        return BOTS[name](view, rng)


def _happens(chance: float, rng: Random) -> bool:
    """Decide by chance. What is certain takes no number from the generator."""
    if chance in (0, 1):
        return bool(chance)
    return rng.random() < chance
