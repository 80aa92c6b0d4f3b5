"""What went wrong with a bot, in words for its author."""

import dataclasses
import re
import textwrap
import traceback
from types import FrameType, TracebackType
from typing import final

import attrs
from typing_extensions import override

from gofish._base.errors import GoFishError, spell_out_codes
from gofish._model.rules import RuleSet
from gofish.arena._fixtures import STAND_IN, GameRecord

_LONGEST_MESSAGE = 500


def spell_out_codes_by_line(text: str) -> str:
    """Spell out every control code but the line breaks."""
    return "\n".join(spell_out_codes(line) for line in text.split("\n"))


@final
@attrs.frozen(kw_only=True)
class Fault:
    """Why a bot forfeited a game. Print it to get a report for the bot's author."""

    name: str
    """The name of the bot that failed."""
    move: int
    """The move on which it failed, counting every player's moves from 1."""
    cause: str
    """How it failed, such as ``by taking over 1 s`` or ``with KeyError: 3``."""
    traceback: str = attrs.field(
        converter=spell_out_codes_by_line, eq=False, repr=False
    )
    """Where the bot raised an exception or ran out of time. It may be empty.

    It starts in the bot's own code. If a module of yours only loads or wraps bots, set
    ``__tracebackhide__ = True`` in it to leave it out, as you would for pytest.
    """
    game: GameRecord = attrs.field(repr=False)
    """The seating and seeds of the game, which was never finished."""
    rules: RuleSet = attrs.field(repr=False)
    """The rules of that game."""

    @property
    def problem(self) -> str:
        """What went wrong, and on which move."""
        return f"on move {self.move} {self.cause}"

    @property
    def replay(self) -> str:
        """A line of Python that replays the game. It needs only your ``bots``."""
        game = self.game
        players = []
        for name in game.seating:
            if name in game.forfeited:
                players.append(f"gofish.bots.by_name({STAND_IN!r})")
            else:
                players.append(f"bots[{name!r}]")
        rules = _source_of(self.rules)
        start = f"gofish.new_game({len(players)}, {rules}, seed={game.deal_seed})"
        return (
            "import gofish; "
            f"gofish.bots.play({start}, [{', '.join(players)}], seed={game.play_seed})"
        )

    @override
    def __str__(self) -> str:
        return (
            f"The bot {self.name!r} failed {self.problem}\n"
            f"{textwrap.indent(self.traceback, '  ')}"
            f"To replay the game: {self.replay}"
        )


def _source_of(rules: RuleSet) -> str:
    """Return Python that makes some rules, such as ``gofish.RuleSet(book_size=2)``."""
    settings = []
    for rule in dataclasses.fields(rules):
        value = getattr(rules, rule.name)
        if value != rule.default:
            plain = str(value) if isinstance(value, str) else value  # Not an enum.
            settings.append(f"{rule.name}={plain!r}")
    return f"gofish.RuleSet({', '.join(settings)})"


class BotError(GoFishError):
    """A bot raised an exception, called ``sys.exit()`` or made an illegal move.

    The message names the bot, and ends with a line of Python that replays the game.

    Its ``__cause__`` is the bot's own exception. If that cannot come back from another
    process, or has control codes in it, the cause is a ``RuntimeError`` that holds the
    traceback as text.
    """

    name: str
    """The name of the bot that failed."""
    seating: tuple[str, ...]
    """The name of the bot in each seat."""
    deal_seed: int
    """The ``seed`` to give :func:`gofish.new_game`, to deal the game again."""
    play_seed: int
    """The ``seed`` to give :func:`gofish.bots.play`, to get the same moves."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.name = fault.name
        self.seating = fault.game.seating
        self.deal_seed = fault.game.deal_seed
        self.play_seed = fault.game.play_seed

    @override
    def __str__(self) -> str:
        [fault] = self.args
        return (
            f"the bot {fault.name!r} failed {fault.problem}. "
            f"To replay the game: {fault.replay}"
        )


def summary(error: BaseException) -> str:
    """Return an error's type and message on one line, the same in every process."""
    try:
        message = str(error)
    except Exception:
        message = "(its message cannot be shown)"
    message = re.sub(r" at 0x\w+", "", message)  # The address of an object.
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[:_LONGEST_MESSAGE]}..."
    kind = type(error).__name__
    return spell_out_codes(f"{kind}: {message}" if message else kind)


def is_plumbing(frame: FrameType) -> bool:
    """Whether a call is the library's, or Python's own, or has asked to be hidden."""
    module = str(frame.f_globals.get("__name__"))
    return (
        module.startswith("gofish.")
        or frame.f_code.co_filename.startswith("<frozen ")
        or bool(frame.f_globals.get("__tracebackhide__"))
    )


def from_the_bot_on(calls: TracebackType | None) -> TracebackType | None:
    """Return a traceback without the calls that led up to the bot."""
    while calls is not None and is_plumbing(calls.tb_frame):
        calls = calls.tb_next
    return calls


def traceback_of(error: BaseException) -> str:
    """Return what Python would print for an error, starting in the bot's own code."""
    calls = from_the_bot_on(error.__traceback__)
    return "".join(traceback.format_exception(type(error), error, calls))
