"""The rules in motion, on sets of bits.

deal          where every card starts
table         the public facts of one moment
unseen        the cards that a seat has received face down
snapshot      those facts with the hidden cards, and how they are copied
legality      which actions are legal
refusals      why the others are not
transitions   all that an action causes, in the order of the rules page
playout       random play to the end, for search
referee       all that an intervention causes
"""
