"""A flag for each of the library's rules, such as ``--hand-size`` for ``hand_size``."""

import argparse
import dataclasses
import enum
from collections.abc import Iterable
from typing import Any

from gofish import RuleSet

DEFAULTS = dataclasses.asdict(RuleSet())
del DEFAULTS["allow_referee"]  # This program never plays the referee.

MEANINGS = {
    "book_size": "cards in a book",
    "min_to_ask": "cards of a rank that you must hold to ask for it",
    "hand_size": "cards dealt to each player; none is 7 for up to three, and else 5",
    "num_ranks": "ranks in the deck",
    "turn_passes": "who plays after a miss",
    "lucky_draw_continues": "ask again after drawing what you asked for",
    "empty_hand": "what a player with no cards does",
    "game_end": "what ends the game",
    "allow_lying": "the player who is asked may lie",
    "lie_penalty": "points lost for a lie that is caught, or for a wrong challenge",
    "stall_limit": "how many fruitless asks in a row end the game, or none",
    "num_suits": "cards of each rank; 8 is two packs",
    "deal_all": "deal the whole deck; two players get a third of it each",
    "ask_for": "what an ask wins",
    "hit_continues": "ask again after being handed cards",
    "book_points": "what a book of each rank scores, ace first",
    "first_out_wins": "win by laying down your last card",
    "allow_resigning": "a player may give up",
    "pair_sum": "a book is two cards that add up to N; 10 is Make Ten",
}


def add_flags(group: argparse._ArgumentGroup) -> None:
    """Add the flags. One that is not given is left out of the parsed options."""
    for rule, default in DEFAULTS.items():
        meaning = MEANINGS[rule]
        how: dict[str, Any]
        if isinstance(default, bool):
            how = {"action": argparse.BooleanOptionalAction}
        elif isinstance(default, enum.Enum):
            meaning += ": " + ", ".join(each.value for each in type(default))
            how = {"type": choice, "metavar": "HOW"}
        elif rule == "book_points":
            how = {"type": numbers, "metavar": "N,N,..."}
        else:
            how = {"type": number, "metavar": "N"}
        help_text = f"{meaning} (default: {str(default).lower()})"
        group.add_argument(flag(rule), default=argparse.SUPPRESS, help=help_text, **how)


def flag(rule: str) -> str:
    """Return the flag that sets a rule."""
    return "--" + rule.replace("_", "-")


def listed(rules: Iterable[str]) -> str:
    """Return the flags that set some rules, in a line."""
    return ", ".join(map(flag, rules))


def given(options: argparse.Namespace) -> dict[str, Any]:
    """Return the rules that were given as flags."""
    return {rule: value for rule, value in vars(options).items() if rule in DEFAULTS}


def with_flags(rules: RuleSet, flags: dict[str, Any]) -> RuleSet:
    """Return the rules as some flags change them, with what those flags imply.

    :raises gofish.RulesError: if the result cannot be played.
    """
    implied: dict[str, Any] = {}
    if flags.get("deal_all"):
        implied["hand_size"] = None
    elif "hand_size" in flags:
        implied["deal_all"] = False
    if flags.get("pair_sum") is not None:
        sums = RuleSet.sums(flags["pair_sum"])
        for rule in ("num_ranks", "book_size", "ask_for", "book_points"):
            implied[rule] = getattr(sums, rule)
    return dataclasses.replace(rules, **(implied | flags))


def choice(text: str) -> str:
    """Read ``To-Asked`` as ``to_asked``. `RuleSet` refuses a choice that it lacks."""
    return "_".join(text.lower().replace("-", " ").split())


def number(text: str) -> int | None:
    """Read a whole number, or ``none``."""
    return None if text.lower() == "none" else int(text)


def numbers(text: str) -> list[int] | None:
    """Read ``1,2,5``, or ``none``."""
    if text.lower() == "none":
        return None
    return [int(part) for part in text.split(",")]
