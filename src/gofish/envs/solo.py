"""One learner against bots, as a Gymnasium environment.

Importing this module registers ``"gofish/GoFish-v0"``. It needs the ``gymnasium``
extra.

>>> import gymnasium
>>> import gofish.envs.solo
>>> env = gymnasium.make("gofish/GoFish-v0", opponents=["memory", "casual"])
>>> observation, info = env.reset(seed=1)
>>> env.unwrapped.action_masks().shape
(26,)
"""

from collections.abc import Sequence
from typing import Any

from typing_extensions import override

from gofish._base.checks import needs_extra, random_stream
from gofish._base.errors import SetupError, quote
from gofish._game.players import check_bot
from gofish._game.state import GameState, new_game
from gofish._game.views import PlayerView
from gofish._model.actions import Action
from gofish._model.cards import MAX_PLAYERS
from gofish._model.illegal import IllegalActionError
from gofish._model.rules import DEFAULT_RULES, RuleSet
from gofish.bots import Bot, by_name
from gofish.envs import _episodes as episodes
from gofish.envs._numbering import check_has_number
from gofish.text import describe

with needs_extra("gymnasium", __name__):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from gofish.envs._observations import Row, encoder_for

__all__ = ["GoFishEnv"]

_LEARNER = 0


class GoFishEnv(episodes.Environment, gymnasium.Env[Row, int | np.integer[Any]]):
    """A table at which the learner has seat 0. Each game has a random dealer.

    The wrappers of ``gymnasium.make`` hide this class's own methods, so call them on
    ``env.unwrapped``.

    :param opponents: one to nine bots, or names of built-in bots, starting on the
        learner's left.
    :param rules: the variant to play.
    :param render_mode: ``"ansi"`` for :meth:`render` to return text, or ``"human"`` to
        print it after every reset and step.
    :raises gofish.SetupError: if an opponent is not a bot, or the rules cannot deal to
        that many players.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 - as Gymnasium declares it
        "render_modes": episodes.RENDER_MODES,
        "render_fps": 1,
    }

    def __init__(
        self,
        opponents: Sequence[Bot | str] = ("memory",),
        rules: RuleSet = DEFAULT_RULES,
        render_mode: episodes.RenderMode = None,
    ) -> None:
        self._bots = dict(enumerate(_bots(opponents), start=_LEARNER + 1))
        # A trial deal refuses a bad table now.
        trial = new_game(1 + len(self._bots), rules, seed=0)
        self._set_table(trial, render_mode)
        self._encoder = encoder_for(self._seats, self._rules)
        shape = (self._encoder.size,)
        self.observation_space = gymnasium.spaces.Box(0, 1, shape, np.float32)
        self.action_space = gymnasium.spaces.Discrete(self._numbering.size)
        self._before: GameState | None = None
        self._forfeited = False

    @override
    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Row, dict[str, Any]]:
        """Deal, and let the bots play until the learner must act.

        If the game ends before that, deal again. So win rates leave out such games.

        :param seed: fixes the deals, the dealers and the bots' choices from now on.
        :param options: ``{"state": state}`` continues that :class:`gofish.GameState`
            instead. Other keys are ignored.
        :raises gofish.SetupError: if that game is over or has other rules or players,
            or if 1,000 games in a row end before the learner's first move.
        """
        chosen = self._chosen_start(options)
        super().reset(seed=seed)

        def deal() -> GameState:
            game = self._new_game() if chosen is None else chosen
            self._bots_rng = random_stream("opponents", self._seed())
            return self._after_bots(game)

        self._latest = episodes.first_unfinished(deal, "the learner")
        self._before = None
        self._forfeited = False
        return self._report()

    @override
    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Row, float, bool, bool, dict[str, Any]]:
        """Play the learner's action, then the bots' until the learner must act again.

        An action that the mask forbids ends the episode, with a reward of -1. When the
        game itself ends, ``info["scores"]`` has each seat's score.

        Under ``stall_limit=None``, bots that keep asking the wrong player can play for
        ever. If the learner is out of cards, this then never returns.

        :raises gofish.IllegalActionError: if the action is outside the space, the
            episode is over, or an opponent plays illegally. The game stays as it was,
            as it does if an opponent raises an exception.
        """
        game = self._game
        if game.is_over or self._forfeited:
            raise episodes.episode_over()
        move = self.decode_action(action)
        try:
            after = game.apply(move)
        except IllegalActionError:
            self._forfeited = True
            reward = episodes.ILLEGAL_REWARD
        else:
            self._latest = self._after_bots(after)
            reward = episodes.reward(self._latest, _LEARNER)
        self._before = game
        observation, info = self._report()
        terminated = self._forfeited or self._game.is_over
        return observation, reward, terminated, False, info

    def _new_game(self) -> GameState:
        dealer = int(self.np_random.integers(self._seats))
        return new_game(self._seats, self._rules, seed=self._seed(), dealer=dealer)

    def _after_bots(self, game: GameState) -> GameState:
        # `bots.play` would seed new generators in every step, which is slow.
        while not game.is_over and (seat := game.current_player) != _LEARNER:
            action = self._bots[seat](game.view(seat), self._bots_rng)
            check_has_number(action)
            game = game.apply(action)
        return game

    def _seed(self) -> int:
        return int(self.np_random.integers(2**63))

    def _report(self) -> tuple[Row, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        game = self._game
        # Gymnasium's `sample` takes a mask only as `int8`.
        mask = np.frombuffer(self._mask(), np.int8)
        info: dict[str, Any] = {"action_mask": mask, "illegal": self._forfeited}
        if game.is_over:
            info["scores"] = game.scores
        return self._encoder.observation(game.view(_LEARNER)), info

    def _mask(self) -> bytearray:
        if self._forfeited:
            return bytearray(self._numbering.size)
        return self._numbering.mask(self._game)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal, as sb3-contrib's MaskablePPO expects."""
        return np.frombuffer(self._mask(), np.bool_)

    def view(self) -> PlayerView:
        """Return what the learner may know, to give a bot or to build features from."""
        return self._game.view(_LEARNER)

    def decode_action(self, number: int | np.integer[Any]) -> Action:
        """Return the action that a number means, whether or not it is legal.

        :raises gofish.IllegalActionError: if the number is outside the action space.
        """
        return self._numbering.decode(_LEARNER, number)

    @override
    def render(self) -> Any:
        """Describe the last step and the table, as the learner sees them."""
        view = self.view()
        told = 0 if self._before is None else len(self._before.events)
        lines = [describe(event, viewer=_LEARNER) for event in view.events[told:]]
        return self._show([*lines, str(view)])


def _bots(opponents: Sequence[Bot | str]) -> list[Bot]:
    if (
        isinstance(opponents, str)
        or not isinstance(opponents, Sequence)
        or not 0 < len(opponents) < MAX_PLAYERS
    ):
        raise SetupError(
            f"opponents must be a list of 1 to {MAX_PLAYERS - 1} bots or names, such "
            f"as ['memory'], not {quote(opponents)}"
        )
    bots = [by_name(bot) if isinstance(bot, str) else bot for bot in opponents]
    for index, bot in enumerate(bots):
        check_bot(f"opponents[{index}]", bot)
    return bots


gymnasium.register("gofish/GoFish-v0", entry_point=f"{__name__}:GoFishEnv")
