"""Small tools that know nothing of the game.

errors       the general exceptions, and how they quote a bad value
checks       whole numbers, seeded random streams and optional extras
mappings     a cache with a limit, and a dictionary that cannot change
text         typed text in one form, and the addresses of pictures
"""
