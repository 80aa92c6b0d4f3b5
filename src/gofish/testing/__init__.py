"""Property-based testing for programs built on the library.

It needs the ``hypothesis`` extra.

>>> from hypothesis import given
>>> from gofish.testing import check_invariants, game_states
>>> @given(game_states())
... def test_nobody_wins_early(state):
...     check_invariants(state)
...     assert state.is_over or not state.winners
>>> test_nobody_wins_early()
"""

from gofish._base.checks import needs_extra
from gofish.testing._invariants import check_invariants

with needs_extra("hypothesis", __name__):
    import hypothesis  # noqa: F401 - so that its absence is explained

from gofish.testing._strategies import game_states, rule_sets

__all__ = ["check_invariants", "game_states", "rule_sets"]
