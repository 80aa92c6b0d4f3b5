"""What can be known of hidden cards, from events alone.

tracker    what the table has shown: quick, and carried from move to move
hunches    the same, with the expert's guesses about unseen cards
evidence   events to exact limits on the cards that a viewer has not seen
matching   ranks for those cards that meet the limits
placing    the cards themselves, where asks name them
sampling   orders of the deck at random, each about as often as it is likely
games      an order to a whole game
audit      whether any game gives some events, for loading a view
"""
