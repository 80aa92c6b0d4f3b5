"""Sending a bot to another process, and naming the one that cannot go.

`pickle` sends a function by its name, so the bot arrives with all of its module around
it. That comes first. A lambda has no name, and a new process cannot look up a name in a
notebook. For those, cloudpickle sends a copy of the function, if it is installed.
"""

import pickle
from contextlib import suppress
from importlib import import_module

import attrs

from gofish._base.errors import SetupError
from gofish._game.players import Bot
from gofish.arena._faults import summary


@attrs.frozen
class Parcel:
    """A bot on its way to another process."""

    pickles: list[bytes]
    """One or two ways to load it, the better first."""


def pack(name: str, bot: Bot | Parcel) -> Parcel:
    """Return a bot as a parcel, or say why it cannot be sent."""
    if isinstance(bot, Parcel):
        return bot
    try:
        by_name = pickle.dumps(bot)
    except Exception as error:
        if copies := _copies_of(bot):
            return Parcel(copies)
        raise SetupError(
            f"bots[{name!r}] cannot be sent to another process ({summary(error)}): "
            "define it with `def` at the top level of a module"
        ) from error
    if b"__main__" in by_name:  # A new process may have another main module.
        return Parcel([by_name, *_copies_of(bot)])
    return Parcel([by_name])


def _copies_of(bot: Bot) -> list[bytes]:
    """Return cloudpickle's copy of a bot, or no copy if it cannot make one."""
    with suppress(Exception):
        return [import_module("cloudpickle").dumps(bot)]
    return []


def unpack(name: str, parcel: Bot | Parcel) -> Bot:
    """Return the bot in a parcel, or say why this process cannot load it."""
    if not isinstance(parcel, Parcel):
        return parcel
    errors = []
    for data in parcel.pickles:
        try:
            bot: Bot = pickle.loads(data)
        except Exception as error:
            errors.append(error)
        else:
            return bot
    raise SetupError(
        f"bots[{name!r}] cannot be loaded in another process ({summary(errors[0])}). A "
        "new process cannot see a notebook, `python -c` or the code under "
        "the `__main__` guard: move the bot to a module and import it"
    )
