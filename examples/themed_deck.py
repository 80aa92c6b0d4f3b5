"""A classroom vocabulary game: Pairs Go Fish with six sea creatures for ranks."""

import io
import os
import sys

import gofish
from gofish import bots
from gofish.text import describe, parse_action

RULES = gofish.RuleSet(num_ranks=6, book_size=2, hand_size=5)
CREATURES = ["whale", "octopus", "sea horse", "jellyfish", "eel", "crab"]
WORDS = dict(zip(RULES.ranks, CREATURES, strict=True))
NAMES = ["You", "Pearl"]


def play(seed: int | None = None) -> None:
    """Play one game against a gentle opponent."""
    state = gofish.new_game(len(NAMES), RULES, seed=seed)
    told = 0
    while True:
        state = bots.play(state, [None, bots.by_name("gentle")], seed=seed)
        view = state.view(0)
        for event in view.events[told:]:
            print(describe(event, NAMES, viewer=0, rank_names=WORDS))
        told = len(view.events)
        if view.is_over:
            return
        hand = ", ".join(WORDS[card.rank] for card in view.hand)
        print(f"Your cards: {hand}", flush=True)
        try:
            text = input("Ask Pearl for a creature: ")
            state = state.apply(parse_action(text, view, NAMES, rank_names=WORDS))
        except gofish.GoFishError as error:
            print(f"Sorry, {error}.")


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Errors repeat what was typed.
    try:
        play()
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye!")
    except BrokenPipeError:  # Nobody is reading: drop the rest.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
