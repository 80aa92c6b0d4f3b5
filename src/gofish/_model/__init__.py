"""The values that a game is made of.

cards             ranks, suits, cards and books
actions           what a player can do
interventions     what a referee can do, published as `gofish.referee`
outcome           how a game ended
events            what can happen, published as `gofish.events`
event_checks      whether an event that somebody made could be real
deck              the cards in play, as sets of bits
shared            one deck's asks and events, each made once
rules             the variants, and the tables that they can seat
illegal           the error for an illegal action
refusal           the facts behind that error
"""
