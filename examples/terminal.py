"""Go Fish in the terminal: play against bots, or pass the keyboard.

    python examples/terminal.py
    python examples/terminal.py Ann Bo Robo:expert --preset pairs --allow-lying
    python examples/terminal.py Ann Robo:gentle --pair-sum 10
    python examples/terminal.py Léa --deck examples/decks/familles.csv --language fr
    python examples/terminal.py --resume

It knows no rule of the game: the library reads each move, and says what came of it.
The parts are in terminal_game/, where session.py is the one to read first.
"""

import io
import os
import random
import sys

from sheet_flags import print_cards
from terminal_game.files import blaming
from terminal_game.leaving import play_and_keep
from terminal_game.options import read_options
from terminal_game.screen import Screen
from terminal_game.session import Session
from terminal_game.start import set_up


def main(arguments: list[str]) -> int:
    """Run the program, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A code page may lack a letter.
    options = read_options(arguments)
    try:
        game, saves = set_up(options)
        if options.print:
            with blaming(options.print):
                print_cards(options, game.state.rules, game.theme, game.language)
            return 0
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2

    rng = random.Random(None if options.seed is None else str(options.seed))
    session = Session(game, Screen(game, options.delay), saves, rng)
    try:
        return play_and_keep(session)
    except OSError:  # Nobody is reading. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
