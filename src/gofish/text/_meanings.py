"""What words can mean, and a table in which to look that up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from gofish._model.cards import Card, Rank, Suit
from gofish.text._spellings import plain


class Meaning(NamedTuple):
    """The parts of an ask that some words name.

    "Bo" may be ``Meaning(target=1)``, "sevens" is ``Meaning(rank=Rank.SEVEN)``, and
    "please" is ``Meaning()``.
    """

    target: int | None = None
    rank: Rank | None = None
    suit: Suit | None = None
    member: Card | None = None
    """A card that is named by a word of its own, such as "Mrs Bun"."""

    def spelt_out(self) -> "Meaning":
        """Return the same meaning, with a member given as its rank and its suit."""
        if self.member is None:
            return self
        return Meaning(self.target, self.member.rank, self.member.suit)


class Index:
    """What words mean, when they are spelt exactly and when they are spelt loosely."""

    def __init__(self) -> None:
        self.exact: defaultdict[str, set[Meaning]] = defaultdict(set)
        self._loose: defaultdict[str, set[Meaning]] = defaultdict(set)

    def add(self, meaning: Meaning, words: str) -> None:
        """Give a meaning to an exact spelling."""
        self.exact[words].add(meaning)

    def add_loose(self, meaning: Meaning, spellings: Iterable[str]) -> None:
        """Give a meaning to some loose spellings, which must be `plain` already."""
        for spelling in spellings:
            self._loose[spelling].add(meaning)

    def get(self, words: str, *, loosely: bool = True) -> set[Meaning]:
        """Return the meanings of an exact spelling or, if it has none, a loose one.

        So "jose" is José, unless a Jose is playing too.
        """
        if words in self.exact:
            return set(self.exact[words])
        if loosely:
            return set(self._loose.get(plain(words), ()))
        return set()
