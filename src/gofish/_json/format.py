"""What the writer and the readers agree on. Saved files depend on all of it."""

import re
from typing import get_args

from gofish._model.actions import Ask, Resign
from gofish._model.events import Event
from gofish._model.interventions import Intervention, Step

VERSION = 1

ALWAYS_WRITTEN = frozenset(
    {"book_size", "min_to_ask", "hand_size", "num_ranks", "turn_passes", "empty_hand"}
    | {"lucky_draw_continues", "game_end", "allow_lying", "lie_penalty", "stall_limit"}
)
"""The rules that release 0.1.0 knows. Never add to them: any other rule is written only
where it is not at its default, so that 0.1.0 reads every game that it could play."""

MAX_CHARACTERS = 32_000_000
"""The longest text of a game or a view."""
MAX_SHORT_CHARACTERS = 100_000
"""The longest text of an action, an event or a rule set."""
MAX_ITEMS = 500_000
MAX_CONTAINERS = 510_000
"""The most lists, and the most objects: one for each item, and the rest of a view."""
MAX_VALUES = 3_100_000
"""Real events have at most six values each, on average."""
MAX_DEPTH = 20
MAX_DIGITS = 100
TOO_LARGE: int = 10**MAX_DIGITS


def _tags(union: object) -> dict[type, str]:
    """Return the ``type`` of each class's JSON: `GameStarted` has "game_started"."""
    return {
        kind: re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()
        for kind in get_args(union)
    }


EVENT_TAGS, STEP_TAGS = _tags(Event), _tags(Step)
MOVE_TAGS = _tags(Ask | Resign | Intervention)
