"""Sending bots and tasks to other processes."""

import importlib
import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from gofish._base.errors import SetupError
from gofish.bots import Bot

_Task = TypeVar("_Task")
_Done = TypeVar("_Done")

Luggage = Mapping[str, Bot | bytes]
"""Bots, perhaps pickled. A pool breaks if it cannot load a task, and does not say why,
so a task loads its bots for itself."""

MAIN_GUARD = (
    "Where processes are spawned, as on Windows and macOS, each runs your script "
    'again, so it must be a file that keeps its work under `if __name__ == "__main__":`'
)
_TASKS_IN_FLIGHT = 256


def pack_for(executor: Executor | None, bots: Mapping[str, Bot]) -> Luggage:
    """Return the bots as a task on this executor should carry them."""
    return pack(bots) if isinstance(executor, ProcessPoolExecutor) else dict(bots)


def pack(bots: Luggage, *, by_value: bool = False) -> Luggage:
    """Pickle each bot, or name the one that cannot be.

    `by_value` tries cloudpickle, if it is installed. Dask uses it to bring lambdas and
    a notebook's functions to a worker, and nothing else can take them further.
    """

    def dump(name: str, bot: Bot) -> bytes:
        if by_value:
            with suppress(Exception):
                return bytes(importlib.import_module("cloudpickle").dumps(bot))
        try:
            return pickle.dumps(bot)
        except Exception as error:
            raise SetupError(
                f"bots[{name!r}] cannot be sent to another process ({error}): "
                "define it at the top of a module"
            ) from error

    return {
        name: bot if isinstance(bot, bytes) else dump(name, bot)
        for name, bot in bots.items()
    }


def unpack(luggage: Luggage) -> dict[str, Bot]:
    """Return the bots, or name the one that this process cannot find."""
    bots = {}
    for name, bot in luggage.items():
        try:
            bots[name] = pickle.loads(bot) if isinstance(bot, bytes) else bot
        except Exception as error:
            raise SetupError(
                f"bots[{name!r}] cannot be loaded in another process ({error}). A new "
                "process cannot see what was defined in a notebook, in `python -c` or "
                "under the `__main__` guard: move the bot to a module and import it"
            ) from None
    return bots


def run_on(
    executor: Executor,
    function: Callable[[_Task], _Done],
    tasks: Iterable[_Task],
    *,
    start_slowly: bool = False,
) -> Generator[_Done, None, None]:
    """Yield each task's result, in order. `Executor.map` would queue all at once.

    `start_slowly` queues one task, and one more at a time for each that finishes.
    """
    waiting: deque[Future[_Done]] = deque()
    room = 1 if start_slowly else _TASKS_IN_FLIGHT
    try:
        for task in tasks:
            waiting.append(executor.submit(function, task))
            if len(waiting) == room:
                yield waiting.popleft().result()
                room = min(room + 1, _TASKS_IN_FLIGHT)
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool as error:
        raise BrokenProcessPool(
            "a process in the pool died, or could not start. A bot may have ended it, "
            f"which a league with a move_timeout survives. {MAIN_GUARD}"
        ) from error
    finally:
        for future in waiting:
            future.cancel()
