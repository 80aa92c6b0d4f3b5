"""A language's own words, such as "please" and "do you have", and the roles they play.

A *role* is a key of the language's ``typed`` table. In English, "ask" has the roles
``fillers`` and ``before_player``. Words such as "too", which are skipped unless a card
shows them, have the role ``extras``. Four more roles are worked out here:

count     a number in words, such as "two"
mark      punctuation, a harmless emoji, or the edge of the line, which is ""
emoji     a harmless emoji
padding   whatever adds nothing to an ask: a filler, an article, a courtesy, a comma
"""

from collections.abc import Iterable
from functools import lru_cache

from gofish._words.language import Language
from gofish._words.sentences import ENGLISH
from gofish.text._spellings import plain_spellings
from gofish.text._tokens import PUNCTUATION, Line, is_emoji, split

_PADDING_ROLES = ("fillers", "articles", "courtesies", "card", "cards", "elided")


class Lexicon:
    """The words of one language. Get one from `lexicon_of`, which keeps it."""

    def __init__(self, language: Language) -> None:
        typed = {**ENGLISH["typed"], **language.typed}
        self.listed = {role: _items(text) for role, text in typed.items()}
        """Each role's phrases, as the language writes them."""
        self._elided = {word.lower() for word in self.listed["elided"]}

        self.phrases = {role: self._spellings(self.listed[role]) for role in typed}
        """Each role's phrases, in every spelling that is looked up."""
        self.phrases["elided"] |= self._elided
        self.phrases["count"] = self._spellings(language.numbers)
        self.phrases["mark"] = {*PUNCTUATION, ""}
        padding = {each for role in _PADDING_ROLES for each in self.phrases[role]}
        self.phrases["padding"] = padding | PUNCTUATION

        self.sentence_words = tokens_in(padding) - tokens_in(self.phrases["courtesies"])
        """The tokens that make a line a sentence, and not just a name and a card."""
        self.roles = lru_cache(maxsize=1024)(self._roles)
        """Return the roles that some words can play."""

    def split(self, text: str) -> Line:
        """Split text into tokens, as this language does."""
        return split(text, self._elided)

    def words(self, text: str) -> str:
        """Return text in the form that is looked up: "Dr. No" is "dr . no"."""
        return " ".join(self.split(text).tokens)

    def with_endings(self, words: str) -> list[str]:
        """Return a noun with each ending: in English, "kings", "king's" and so on."""
        return [words + ending for ending in self.listed["endings"]]

    def _spellings(self, phrases: Iterable[str]) -> set[str]:
        spellings = set()
        for text in phrases:
            words = self.words(text)
            spellings.add(without_hyphens(words))
            spellings |= plain_spellings(words)
            spellings |= plain_spellings(self.words(text.replace("'", "")))
        return spellings

    def _roles(self, words: str) -> frozenset[str]:
        words = without_hyphens(words)
        roles = {role for role, phrases in self.phrases.items() if words in phrases}
        if is_emoji(words) and words[0] not in self.phrases["negative_emoji"]:
            roles |= {"emoji", "mark"}
        return frozenset(roles)


@lru_cache(maxsize=16)
def lexicon_of(language: Language) -> Lexicon:
    """Return the words of a language."""
    return Lexicon(language)


def without_hyphens(words: str) -> str:
    """Return "as tu" for "as - tu", since people type it both ways."""
    return words.replace(" - ", " ")


def tokens_in(phrases: Iterable[str]) -> set[str]:
    """Return every token of some phrases."""
    return set(" ".join(phrases).split())


def _items(text: str) -> list[str]:
    """Return the phrases in a list that has commas between them."""
    return [item.strip() for item in text.split(",") if item.strip()]
