"""Your own deck: a word list, or families of named cards.

>>> theme = Theme(["cat", "dog", "mouse", "horse"])
>>> theme.name(Rank.TWO), theme.fit().num_ranks
('dog', 4)
"""

from gofish.themes._theme import Theme

__all__ = ["Theme"]
