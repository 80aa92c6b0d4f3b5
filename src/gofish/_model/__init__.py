"""The values that a game is made of.

cards     ranks, suits, cards and books
actions   what a player can do
outcome   how a game ended
events    what can happen, published as `gofish.events`
deck      the cards in play, as sets of bits
shared    one deck's asks and events, each made once
rules     the variants, which own a deck
seating   how many can play, and how many cards each is dealt
refusal   why an action is illegal, as data
seam      the one way up to words and pictures
"""
