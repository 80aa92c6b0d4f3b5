"""Play a game of random moves, and tell its story as the first player saw it."""

import os
import random
import sys

import gofish
from gofish.text import describe

names = ["Ann", "Bo", "Cy"]
state = gofish.new_game(len(names))
while not state.is_over:
    state = state.apply(random.choice(state.legal_actions()))

view = state.view(0)
story = "\n".join(describe(event, names, viewer=0) for event in view.events)
seats = ", ".join(f"{seat} is {name}" for seat, name in enumerate(names))
try:
    print(f"{story}\n\n{view}\nSeats: {seats}", flush=True)
except BrokenPipeError:  # The reader, such as `head`, has left: drop the rest.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
