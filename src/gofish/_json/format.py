"""What the writer and the readers agree on. Saved files depend on all of it."""

import re
from typing import get_args

from gofish._base import checks
from gofish._model.actions import Ask, Resign
from gofish._model.events import Event
from gofish._model.interventions import Intervention, Step

VERSION = 1

LATER_KEYS = frozenset({"suit", "resigned", "askable_cards"})
"""The keys that older files leave out where they are null or empty."""

LARGEST_EXACT = 2**53 - 1
"""JavaScript rounds any number past this, so such a number is written as text."""

MAX_CHARACTERS = 32_000_000
"""The longest text of a game or a view."""
MAX_SHORT_CHARACTERS = 100_000
"""The longest text of an action, an event or a rule set."""
MAX_ITEMS = 500_000
"""The most actions in a game, or events in a view."""
MAX_CONTAINERS = 510_000
"""The most lists, and the most objects: one for each item, and the rest of a view."""
MAX_VALUES = 3_100_000
"""Real events have at most six values each, on average."""
MAX_DEPTH = 20
MAX_DIGITS = checks.MAX_DIGITS + 20
"""A score is a sum of a game's numbers, so it can be a little longer than they are."""
TOO_LARGE: int = 10**MAX_DIGITS


def _tags(union: object) -> dict[type, str]:
    """Return the ``type`` of each class's JSON: `GameStarted` has "game_started"."""
    return {
        kind: re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()
        for kind in get_args(union)
    }


EVENT_TAGS = _tags(Event)
STEP_TAGS = _tags(Step)
MOVE_TAGS = _tags(Ask | Resign | Intervention)
