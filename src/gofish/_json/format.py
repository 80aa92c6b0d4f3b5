"""What the writer and the readers agree on. Saved files depend on all of it."""

from gofish._model import events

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

EVENT_TAGS: dict[type[events.Event], str] = {
    events.GameStarted: "game_started",
    events.Dealt: "dealt",
    events.TurnStarted: "turn_started",
    events.Asked: "asked",
    events.HandedOver: "handed_over",
    events.Denied: "denied",
    events.Challenged: "challenged",
    events.Drew: "drew",
    events.DrewLucky: "drew_lucky",
    events.FoundPondEmpty: "found_pond_empty",
    events.BookLaid: "book_laid",
    events.Passed: "passed",
    events.Resigned: "resigned",
    events.GameEnded: "game_ended",
}
