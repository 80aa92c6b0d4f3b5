"""What can be known of hidden cards, from events alone.

tracker    what the table has shown: quick, and carried from move to move
evidence   events to exact limits on the cards that a viewer has not seen
matching   layouts of those cards that meet the limits
sampling   layouts at random, each about as often as it is likely
games      a layout to a whole game
"""
