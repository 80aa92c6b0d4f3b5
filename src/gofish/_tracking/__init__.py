"""What the table has shown, noted quickly and carried from move to move.

tracker   the facts, for bots and environments
hunches   the same, with the expert's guesses about unseen cards
"""
