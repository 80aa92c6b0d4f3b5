"""A vocabulary game with your own words: play it here, or print the cards.

A word list is played as Pairs Go Fish, and families as the Jeu des 7 familles. With a
matching deck, you ask for the card that goes with one of yours.
"""

import argparse
import io
import os
import sys
from itertools import groupby
from pathlib import Path
from typing import Any

import sheet_flags
from safe_text import as_text

import gofish
from gofish import bots
from gofish.text import (
    LANGUAGES,
    Language,
    describe,
    describe_rules,
    explain,
    parse_action,
)
from gofish.themes import Theme

SEA = Theme(
    ["whale", "octopus", "sea horse", "jellyfish", "eel", "crab"],
    plurals=["whales", "octopuses", "sea horses", "jellyfish", "eels", "crabs"],
)
PAIRS = gofish.RuleSet(book_size=2, hand_size=5)
NAMES = ["You", "Pearl"]

# The library tells the game. These few lines are the front-end's own.
HAND = {
    "en": "Your cards:",
    "fr": "Tes cartes :",
    "de": "Deine Karten:",
    "es": "Tus cartas:",
}
MISSING = {"en": "missing:", "fr": "il manque :", "de": "es fehlt:", "es": "falta:"}
PROMPT = {
    "en": "Ask Pearl:",
    "fr": "Demande à Pearl :",
    "de": "Frag Pearl:",
    "es": "Pídele a Pearl:",
}
HINTS = {
    "en": "Type ? for a hint, or ?? for a hint with its reason.",
    "fr": "Tape ? pour un indice, ou ?? pour un indice expliqué.",
    "de": "Tippe ? für einen Tipp, oder ?? für einen Tipp mit Begründung.",
    "es": "Escribe ? para una pista, o ?? para una pista explicada.",
}
GOODBYE = {"en": "Goodbye!", "fr": "Au revoir !", "de": "Tschüss!", "es": "¡Adiós!"}


def rules_for(theme: Theme) -> gofish.RuleSet:
    """Return the game that suits a deck."""
    has_families = theme.members and not theme.is_matching
    return theme.fit(gofish.RuleSet.seven_families() if has_families else PAIRS)


def play(seed: int | None = None, theme: Theme = SEA, language: str = "en") -> None:
    """Play one game against a gentle opponent."""
    wording: dict[str, Any] = {"theme": theme, "language": language}
    state = gofish.new_game(len(NAMES), rules_for(theme), seed=seed)
    told = 0
    while True:
        state = bots.play(state, [None, bots.by_name("gentle")], seed=seed)
        view = state.view(0)
        for event in view.events[told:]:
            print(describe(event, NAMES, viewer=0, **wording))
        if view.is_over:
            return
        if not told:
            print(HINTS[language])
        told = len(view.events)
        print(hand(view, theme, language), flush=True)
        text = input(f"{PROMPT[language]} ").strip()
        if text in ("?", "??"):
            hint = bots.hint(view, NAMES, **wording)
            print(hint.brief if text == "?" else hint.reason)
            continue
        try:
            state = state.apply(parse_action(text, view, NAMES, **wording))
        except gofish.GoFishError as error:
            print(explain(error, NAMES, **wording))


def hand(view: gofish.PlayerView, theme: Theme, language: str) -> str:
    """Return the player's cards, and what each family lacks."""
    words = [as_text(theme.name(card)) for card in view.hand]
    if theme.is_matching:  # In the deck's order, cards that match would be neighbours.
        return f"{HAND[language]} {' | '.join(sorted(words))}"
    if not theme.members:
        return f"{HAND[language]} {', '.join(words)}"
    lines = [HAND[language]]
    for rank, cards in groupby(view.hand, lambda card: card.rank):
        held = ", ".join(map(theme.name, cards))
        wanted = ", ".join(theme.name(c) for c in view.askable_cards if c.rank == rank)
        lines.append(f"  {theme.name(rank)} - {held} ({MISSING[language]} {wanted})")
    return "\n".join(map(as_text, lines))


def main() -> None:
    """Read the command line, then play or print."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("deck", nargs="?", type=Path, help="a .csv or .xlsx (default: sea creatures)")
    add("--language", default="en", help=f"one of {', '.join(LANGUAGES)}")
    add("--seed", type=int, help="repeat a deal")
    sheet_flags.add_flags(parser)
    options = sheet_flags.parse(parser, sys.argv[1:])
    try:
        language = Language.of(options.language).tag
    except gofish.GoFishError as error:
        parser.error(str(error))
    try:
        theme = sheet_flags.load_deck(options, language) if options.deck else SEA
        if options.print:
            sheet_flags.print_cards(options, rules_for(theme), theme, language)
            return
        sheet_flags.check_typable(theme)
    except gofish.GoFishError as error:
        sys.exit(f"{as_text(options.deck)}: {error}")
    except OSError as error:
        sys.exit(f"{as_text(error.filename or options.print)}: {error.strerror}")
    if options.deck:
        rules = describe_rules(rules_for(theme), theme=theme, language=language)
        print(f"\n{rules}\n")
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
