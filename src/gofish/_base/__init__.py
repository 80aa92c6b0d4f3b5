"""Small tools that know nothing of the game.

errors       the exceptions, and how they quote a bad value
numbers      what counts as a whole number
randomness   seeded streams
memo         a cache with a limit
terse        fields that stay out of sight while unused
extras       the message for a missing optional dependency
publishing   public module names for classes defined in private ones
"""
