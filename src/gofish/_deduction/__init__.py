"""What can be proved about hidden cards, from one viewer's events alone.

evidence    events to exact limits on the cards that a viewer has not seen
matching    ranks for those cards that meet the limits
placing     the cards themselves, where asks name them
sampling    orders of the deck at random, each about as often as it is likely
games       an order to a whole game
knowledge   the public class, which asks all of these
"""
