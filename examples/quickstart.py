"""Play a game of random moves and tell its story."""

import random

import gofish
from gofish.text import describe

names = ["Ann", "Bo", "Cy"]
state = gofish.new_game(len(names))
while not state.is_over:
    state = state.apply(random.choice(state.legal_actions()))

story = [describe(event, names) for event in state.events]
print(*story, "", state.public_view(), sep="\n")
