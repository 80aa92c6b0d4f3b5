"""Your own deck: a word list, families of named cards, or cards that match."""

from gofish.themes._theme import Theme

__all__ = ["Theme"]
