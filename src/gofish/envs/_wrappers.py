"""The wrappers that PettingZoo's card games have, with a quicker way through them.

A wrapper finds an attribute by failing to, and then asking the next one in. Through
three wrappers that takes longer than the step itself. So these read the attributes that
every step needs straight from the environment.
"""

from typing import Any, TypeAlias

from pettingzoo import AECEnv
from pettingzoo.utils import wrappers
from typing_extensions import override

from gofish.envs._episodes import ILLEGAL_REWARD

_Env: TypeAlias = AECEnv[Any, Any, Any]


class _FromTable:
    """An attribute of a wrapper that is the environment's own."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, wrapper: "_Shortcuts | None", owner: type) -> Any:  # noqa: ANN401
        if wrapper is None:
            return self
        return getattr(wrapper.table, self._name)


class _Shortcuts:
    table: _Env

    agents: Any = _FromTable()
    agent_selection: Any = _FromTable()
    terminations: Any = _FromTable()
    truncations: Any = _FromTable()
    infos: Any = _FromTable()
    _cumulative_rewards: Any = _FromTable()

    @override
    def __str__(self) -> str:
        return str(self.table)


class _TerminateIllegal(_Shortcuts, wrappers.TerminateIllegalWrapper[Any, Any, Any]):
    pass


class _AssertOutOfBounds(_Shortcuts, wrappers.AssertOutOfBoundsWrapper[Any, Any, Any]):
    pass


class _OrderEnforcing(_Shortcuts, wrappers.OrderEnforcingWrapper[Any, Any, Any]):
    pass


def wrapped(table: _Env) -> wrappers.BaseWrapper[Any, Any, Any]:
    """Return an environment inside all three."""
    inner = _TerminateIllegal(table, ILLEGAL_REWARD)
    middle = _AssertOutOfBounds(inner)
    outer = _OrderEnforcing(middle)
    inner.table = middle.table = outer.table = table
    return outer
