"""The command line."""

import argparse
from pathlib import Path

import sheet_flags

from gofish import RuleSet, bots
from gofish.text import LANGUAGES, Language
from terminal_game import rule_flags

PRESETS = {
    "classic": RuleSet(),
    "pairs": RuleSet.pairs(),
    "sums": RuleSet.sums(),
    "australian": RuleSet.australian(),
    "authors": RuleSet.authors(),
    "happy-families": RuleSet.happy_families(),
    "quartets": RuleSet.quartets(),
    "seven-families": RuleSet.seven_families(),
}
THIS_FOLDER = Path()


def read_options(arguments: list[str]) -> argparse.Namespace:
    """Read a command line, or exit with what is wrong with it."""
    return sheet_flags.parse(command_line(), arguments)


def command_line() -> argparse.ArgumentParser:
    """Return the parser."""
    parser = argparse.ArgumentParser(
        usage="%(prog)s [NAME[:BOT] ...] [options]",
        description="Play Go Fish, or one of its family.",
    )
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
    add(
        "--resume",
        type=Path,
        nargs="?",
        const=THIS_FOLDER,
        metavar="FILE",
        help="carry on with a saved game (default: the newest in this folder)",
    )
    add("--save", type=Path, metavar="FILE", help="a new file to save the game in")
    add("--seed", type=int, help="repeat a game")
    add("--delay", type=seconds, default=1.0, help="seconds to pause at others' asks")
    sheet_flags.add_flags(parser)

    group = parser.add_argument_group(
        "house rules", "Flags override the preset or the file."
    )
    add = group.add_mutually_exclusive_group().add_argument
    games = f"{', '.join(PRESETS)} (sums is Make Ten)"
    add("--preset", type=preset, metavar="GAME", help=games)
    add("--rules", type=Path, metavar="FILE", help="JSON, or TOML like: book_size = 2")
    rule_flags.add_flags(group)
    return parser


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
        raise argparse.ArgumentTypeError(
            f"choose from {', '.join(PRESETS)} (sums is Make Ten)"
        )
    return PRESETS[name]


def seconds(text: str) -> float:
    """Read a pause of up to a minute."""
    if not 0 <= float(text) <= 60:
        raise argparse.ArgumentTypeError("give 0 to 60 seconds")
    return float(text)
