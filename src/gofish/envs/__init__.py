"""Go Fish for the tools of reinforcement learning and game theory.

Each module needs an extra, which its page names. It is imported when first used.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

__all__: list[str] = []

_MODULES = ("go_fish_v1", "open_spiel", "solo")

if TYPE_CHECKING:
    from gofish.envs import go_fish_v1 as go_fish_v1
    from gofish.envs import open_spiel as open_spiel
    from gofish.envs import solo as solo
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _import_module(f"{__name__}.{name}")
