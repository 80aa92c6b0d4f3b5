"""A vocabulary game with your own words: play it here, or print the cards.

A word list is played as Pairs Go Fish, and families as the Jeu des 7 familles.
"""

import argparse
import io
import os
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import gofish
from gofish import bots, svg
from gofish.text import LANGUAGES, Language, describe, explain, parse_action
from gofish.themes import Theme

CREATURES = ["whale", "octopus", "sea horse", "jellyfish", "eel", "crab"]
PLURALS = ["whales", "octopuses", "sea horses", "jellyfish", "eels", "crabs"]
SEA = Theme(CREATURES, plurals=PLURALS)
PAIRS = gofish.RuleSet(book_size=2, hand_size=5)
RULES = SEA.fit(PAIRS)
WORDS = dict(zip(RULES.ranks, CREATURES, strict=True))
NAMES = ["You", "Pearl"]

# The library tells the game. These few lines are the front-end's own.
HAND, MISSING, PROMPT, GOODBYE = (
    dict(zip(("en", "fr", "de", "es"), lines, strict=True))
    for lines in (
        ("Your cards:", "Tes cartes :", "Deine Karten:", "Tus cartas:"),
        ("missing:", "il manque :", "es fehlt:", "falta:"),
        ("Ask Pearl:", "Demande à Pearl :", "Frag Pearl:", "Pídele a Pearl:"),
        ("Goodbye!", "Au revoir !", "Tschüss!", "¡Adiós!"),
    )
)


def rules_for(theme: Theme) -> gofish.RuleSet:
    """Return the game that suits a deck."""
    return theme.fit(gofish.RuleSet.seven_families() if theme.members else PAIRS)


def play(seed: int | None = None, theme: Theme = SEA, language: str = "en") -> None:
    """Play one game against a gentle opponent."""
    # `rank_names` adds English articles and plurals, where a theme is told as written.
    is_plain = theme is SEA and language == "en"
    words, told_as = (WORDS, None) if is_plain else (None, theme)
    prompt = "Ask Pearl for a creature:" if is_plain else PROMPT[language]
    state = gofish.new_game(len(NAMES), rules_for(theme), seed=seed)
    told = 0
    while True:
        state = bots.play(state, [None, bots.by_name("gentle")], seed=seed)
        view = state.view(0)
        for event in view.events[told:]:
            print(
                describe(
                    event,
                    NAMES,
                    viewer=0,
                    rank_names=words,
                    theme=told_as,
                    language=language,
                )
            )
        told = len(view.events)
        if view.is_over:
            return
        print(hand(view, theme, language), flush=True)
        try:
            text = input(f"{prompt} ")
            state = state.apply(
                parse_action(
                    text,
                    view,
                    NAMES,
                    rank_names=words,
                    theme=told_as,
                    language=language,
                )
            )
        except gofish.GoFishError as error:
            reason = explain(error, NAMES, theme=theme, language=language)
            print(f"Sorry, {error}." if is_plain else reason)


def hand(view: gofish.PlayerView, theme: Theme, language: str) -> str:
    """Return the player's cards, and what each family lacks."""
    if not theme.members:
        return f"{HAND[language]} {', '.join(map(theme.name, view.hand))}"
    lines = [HAND[language]]
    for rank, cards in groupby(view.hand, lambda card: card.rank):
        held = ", ".join(map(theme.name, cards))
        wanted = ", ".join(theme.name(c) for c in view.askable_cards if c.rank == rank)
        lines.append(f"  {theme.name(rank)} - {held} ({MISSING[language]} {wanted})")
    return "\n".join(lines)


def read_theme(path: Path) -> Theme:
    """Read a CSV file or a workbook."""
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        return Theme.from_rows(workbook_rows(path))
    with path.open("rb") as file:
        return Theme.from_csv(file.read(10**7))  # Enough to be refused as too much.


def workbook_rows(path: Path) -> Iterator[object]:
    """Yield the rows of the sheet that was showing when a workbook was saved."""
    try:
        import openpyxl
    except ModuleNotFoundError:
        sys.exit('To read .xlsx, pip install "gofish-rules[examples]", or save as CSV.')
    data = io.BytesIO(path.read_bytes())
    try:
        book = openpyxl.load_workbook(data, read_only=True, data_only=True)
        sheet = book.active or book.worksheets[0]
        if len(book.sheetnames) > 1:
            way_out = "For another, save the workbook with that one showing."
            print(f"Reading only the sheet {sheet.title!r}. {way_out}", file=sys.stderr)
        sheet.reset_dimensions()  # Some programs understate the sheet's size.
        yield from sheet.rows
    except Exception as error:  # openpyxl has no error class of its own.
        raise gofish.ParseError(
            f'this workbook cannot be read ({error}): save it again, or as "CSV UTF-8"'
        ) from None


def main() -> None:
    """Read the command line, then play or print."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("sheet", nargs="?", type=Path, help="a .csv or .xlsx (default: sea creatures)")
    add("--language", default="en", help=f"one of {', '.join(LANGUAGES)}")
    add("--print", type=Path, metavar="CARDS.html", help="write the cards, do not play")
    add("--seed", type=int, help="repeat a deal")
    options = parser.parse_args()
    if options.print and options.print.suffix.lower() not in (".html", ".htm"):
        parser.error("--print takes the page to write, such as cards.html")
    try:
        language = Language.of(options.language).tag
    except gofish.GoFishError as error:
        parser.error(str(error))
    try:
        theme = read_theme(options.sheet) if options.sheet else SEA
        if options.print:
            page = svg.printable(rules_for(theme), theme=theme, language=language)
            options.print.write_text(page, encoding="utf-8")
    except gofish.GoFishError as error:
        sys.exit(f"{options.sheet}: {error}")
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
    if options.print:
        print(f"Open {options.print} in a browser, and print it.")
        return
    try:
        play(options.seed, theme, language)
    except (EOFError, KeyboardInterrupt):
        print(f"\n{GOODBYE[language]}")


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Errors repeat what was typed.
    try:
        main()
    except BrokenPipeError:  # Nobody is reading: drop the rest.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
