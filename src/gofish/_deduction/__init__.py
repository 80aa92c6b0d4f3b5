"""What can be proved about hidden cards, from one viewer's events alone.

slots       the words that the other files use, with an example of each
evidence    events to exact limits on the cards that a viewer has not seen
choices     the facts that say only that one of several limits holds
flow        mending ranks for the unseen cards until they meet the limits
matching    a search for ranks that meet the choices too
seating     a slot for every unseen card, among those that it is allowed
placing     a search for the cards themselves, where asks name them
tallies     counts packed into integers, to check many limits at once
sampling    orders of the deck at random, each about as often as it is likely
games       an order to a whole game
knowledge   the public class, which asks all of these
"""
