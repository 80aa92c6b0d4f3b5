"""The command line. Its rules and presets follow from `gofish.RuleSet`."""

import argparse
import dataclasses
import enum
import re
from pathlib import Path

import sheet_flags

from gofish import RuleSet, bots
from gofish.text import LANGUAGES, Language

RULES = {rule.name: rule.default for rule in dataclasses.fields(RuleSet)}
del RULES["allow_referee"]  # This program never plays the referee.
PRESETS: dict[str, RuleSet] = {"classic": RuleSet()} | {
    name.replace("_", "-"): getattr(RuleSet, name)()
    for name, member in vars(RuleSet).items()
    if isinstance(member, classmethod)
}


def read_options(arguments: list[str]) -> argparse.Namespace:
    """Read a command line, or exit with what is wrong with it."""
    return sheet_flags.parse(command_line(), arguments)


def command_line() -> argparse.ArgumentParser:
    """Return the parser, which has a flag for each of the library's rules."""
    parser = argparse.ArgumentParser(description="Play Go Fish, or one of its family.")
    add = parser.add_argument
    add(
        "players",
        nargs="*",
        metavar="NAME[:BOT]",
        help=f"a person, or a bot and its level: {', '.join(bots.NAMES)} "
        "(default: You Pearl:casual Finn:casual)",
    )
    add("--deck", type=Path, metavar="FILE", help="your own words, as .csv or .xlsx")
    add("--language", type=language, help=f"{', '.join(LANGUAGES)} (default: en)")
    add("--resume", type=Path, metavar="FILE", help="carry on with a saved game")
    add("--save", type=Path, metavar="FILE", help="a new file to save the game in")
    add("--seed", type=int, help="repeat a game")
    add("--delay", type=seconds, default=1.0, help="seconds to pause at others' asks")
    sheet_flags.add_flags(parser)

    group = parser.add_argument_group(
        "house rules", "Flags override the preset or the file."
    )
    add = group.add_mutually_exclusive_group().add_argument
    add("--preset", type=preset, metavar="GAME", help=", ".join(PRESETS))
    add("--rules", type=Path, metavar="FILE", help="JSON, or TOML like: book_size = 2")
    add = group.add_argument
    for rule, default in RULES.items():
        usual = f"default: {default}"
        if isinstance(default, bool):
            add(flag(rule), action=argparse.BooleanOptionalAction, help=usual)
        elif isinstance(default, enum.Enum):
            choices = ", ".join(each.value for each in type(default))
            add(flag(rule), metavar="HOW", help=f"{choices} ({usual})")
        else:
            is_list = "Sequence" in RuleSet.__annotations__[rule]
            add(flag(rule), metavar="N,N,..." if is_list else "N", help=usual)
    return parser


def flag(rule: str) -> str:
    """Return the flag that sets a rule."""
    return "--" + rule.replace("_", "-")


def rule_flags(options: argparse.Namespace) -> dict[str, object]:
    """Return the rules that were given as flags. `gofish.load_rules` reads text."""
    given = vars(options)
    return {rule: given[rule] for rule in RULES if given[rule] is not None}


def in_flags(message: str) -> str:
    """Reword one of the library's errors: ``deal_all=True`` becomes ``--deal-all``."""

    def reworded(found: re.Match[str]) -> str:
        name, value = flag(found[1]), found[3]
        if value == "False":
            return f"--no-{name[2:]}"
        return name if value in (None, "True") else f"{name} {value.lower()}"

    pattern = rf"(?<![\w'])({'|'.join(RULES)})\b(?:=('?)(\w+)\2)?"
    message = re.sub(r"num_players=(\d+)", r"a table of \1", message)
    message = message.replace("num_players", "the number of players")
    message = message.replace("the RuleSet", "the game")
    return re.sub(pattern, reworded, message)


def language(text: str) -> str:
    """Read a tag such as ``fr`` or ``fr_CA``."""
    try:
        return Language.of(text).tag
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"choose from {', '.join(LANGUAGES)}"
        ) from None


def preset(text: str) -> RuleSet:
    """Read the name of a game."""
    name = "-".join(text.lower().replace("_", " ").split())
    if name not in PRESETS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(PRESETS)}")
    return PRESETS[name]


def seconds(text: str) -> float:
    """Read a pause of up to a minute."""
    if not 0 <= float(text) <= 60:
        raise argparse.ArgumentTypeError("give 0 to 60 seconds")
    return float(text)
