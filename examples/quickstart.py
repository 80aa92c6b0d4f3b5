"""Play a game of random moves and tell its story."""

import random

import gofish

state = gofish.new_game(3)
while not state.is_over:
    state = state.apply(random.choice(state.legal_actions()))
for event in state.events:
    print(event)
