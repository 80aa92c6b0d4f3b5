"""A language as data, and its names for the cards."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, final

from typing_extensions import override

from gofish._base.errors import spell_out_codes
from gofish._languages import LANGUAGES, language_data
from gofish._model.cards import MAX_SUITS, SUIT_INDEX, Card, Rank, Suit
from gofish._words import language_checks as checks
from gofish._words.arguments import check_theme, wrong
from gofish._words.sentences import ENGLISH, Sentences
from gofish._words.theme_words import shown_word
from gofish.themes import Theme

_TAG = re.compile(
    r"(?P<language>[a-z]{2,3})(?:[-_.@][-\w.@]+)?", re.IGNORECASE | re.ASCII
)
_RANKS_WITH_LETTERS = (Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING)
_CONDITIONS_THAT_ALL_NEED = {"you", "word", "member", "numbered"}
"""A language needs the variants with these conditions. Others depend on its grammar."""


@final
@dataclasses.dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Language:
    """All that the library says and reads in one language.

    Make one to add a language, or adapt one with :func:`dataclasses.replace`. Whatever
    it leaves out stays in English, and :attr:`missing` lists it.

    >>> from gofish import Card
    >>> from gofish.text import Language
    >>> french = Language.of("fr-CA")
    >>> french.name(Card.parse("QH")), french.label(Card.parse("QH"))
    ('dame de cœur', 'D♥')

    :raises SetupError: if a field has the wrong shape, key or placeholder.
    """

    tag: str
    """The language's tag, such as ``"fr"``."""
    ranks: Sequence[Sequence[str]] = tuple(map(tuple, ENGLISH["ranks"]))
    """From ace to king: the singular, the plural, and any conditions such as gender."""
    letters: Sequence[str] = tuple(ENGLISH["letters"])
    """What the corner of the ace, jack, queen and king shows."""
    suits: Sequence[str] = tuple(ENGLISH["suits"])
    """The eight suits, as they stand in the name of a card."""
    numbers: Sequence[str] = ()
    """The words for counts from zero up. Larger counts are written in figures."""
    sentences: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """A sentence for each key, with placeholders such as ``{player}``."""
    elisions: Sequence[tuple[str, str, str]] = ()
    """A word, a pattern for the placeholder after it, and what the word becomes."""
    typed: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """The phrases that a typed move may hold, by role, with commas between them."""
    synonyms: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Other words that people type for a rank or a suit, with its usual word."""

    def __post_init__(self) -> None:
        if not isinstance(self.tag, str) or not _TAG.fullmatch(self.tag):
            raise wrong("a language's tag is like 'nl' or 'pt-BR'", self.tag)
        checked = {
            "ranks": checks.ranks(self.ranks),
            "letters": checks.texts("letters", self.letters, len(_RANKS_WITH_LETTERS)),
            "suits": checks.texts("suits", self.suits, MAX_SUITS),
            "numbers": checks.texts("numbers", self.numbers),
            "sentences": checks.sentences(self.sentences),
            "elisions": checks.elisions(self.elisions),
            "typed": checks.typed(self.typed),
            "synonyms": checks.table("synonyms", self.synonyms),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    @classmethod
    def of(cls, language: str | Language, /) -> Language:
        """Return the language of a tag such as ``"fr"``, ``"fr-CA"`` or ``"de_DE"``.

        A :class:`Language` is returned as it is.

        :raises SetupError: if the library has no such language.
        """
        if isinstance(language, Language):
            return language
        tag = _TAG.fullmatch(language) if isinstance(language, str) else None
        if tag is None or tag["language"].lower() not in LANGUAGES:
            tags = ", ".join(map(repr, LANGUAGES))
            raise wrong(f"language must be {tags}, or a gofish.text.Language", language)
        return _built_in(tag["language"].lower())

    @property
    def missing(self) -> tuple[str, ...]:
        """The keys that ``sentences`` and ``typed`` still lack."""
        missing = []
        for key in ENGLISH["sentences"]:
            _, *conditions = key.split(".")
            is_needed = _CONDITIONS_THAT_ALL_NEED.issuperset(conditions)
            if is_needed and key not in self.sentences:
                missing.append(key)
        missing += [role for role in ENGLISH["typed"] if role not in self.typed]
        return tuple(missing)

    def name(self, item: Rank | Suit | Card, /, theme: Theme | None = None) -> str:
        """Return the name of a rank, a suit or a card, with no article.

        In a matching deck, a card's name is its face, and every rank is called "set".
        A face that is an image is called "🖼1", "🖼2" and so on, because its file name
        could give the match away.

        :raises SetupError: if the theme has no word for it, as for any suit.
        """
        if theme is not None:
            check_theme(theme)
        if isinstance(item, Suit):
            if theme is not None:
                raise wrong("a theme has no suits: expected a Rank or a Card", item)
            return self.suits[SUIT_INDEX[item]]
        if isinstance(item, Rank):
            return noun_of(item, self, theme).one
        if not isinstance(item, Card):
            raise wrong("expected a Rank, a Suit or a Card", item)

        if theme is not None and theme.is_matching:
            return shown_word(item, theme)
        conditions, texts = naming_of(item, self, theme)
        return sentences_of(self).format("card_name", *conditions, **texts)

    def label(self, item: Rank | Card, /) -> str:
        """Return what the corner of a card shows, such as ``D`` or ``D♥``."""
        if isinstance(item, Card):
            return self.label(item.rank) + item.suit.symbol
        if not isinstance(item, Rank):
            raise wrong("expected a Rank or a Card", item)
        if item in _RANKS_WITH_LETTERS:
            return self.letters[_RANKS_WITH_LETTERS.index(item)]
        return str(item)

    @override
    def __repr__(self) -> str:
        return f"<Language {self.tag!r}>"


@lru_cache(maxsize=len(LANGUAGES))
def _built_in(tag: str) -> Language:
    """Return the language in a file, which also holds tables for other uses."""
    data = language_data(tag)
    names = [field.name for field in dataclasses.fields(Language)]
    return Language(tag=tag, **{name: data[name] for name in names if name in data})


@lru_cache(maxsize=16)
def sentences_of(language: Language) -> Sentences:
    """Return a language's sentences, ready to be filled."""
    return Sentences(language.sentences, language.elisions)


class Noun(NamedTuple):
    """What a rank is called."""

    one: str
    many: str
    conditions: tuple[str, ...]
    """What a sentence about it may depend on, such as ``feminine`` or ``queen``."""


def noun_of(rank: Rank, language: Language, theme: Theme | None = None) -> Noun:
    """Return what a rank is called."""
    if theme is None:
        return _usual_noun(rank, language)

    one = shown_word(rank, theme)  # This also refuses a rank that the theme lacks.
    if theme.is_matching:  # The number of a set would tell which cards are in it.
        word = sentences_of(language).format("set")
        return Noun(word, word, conditions=())
    many = theme.plural(rank)
    # Told or typed, a plural that is another of the words would be that word.
    if many is None or many in theme.families:
        return Noun(one, one, conditions=("word",))
    return Noun(one, spell_out_codes(many), conditions=("word", "plural"))


def _usual_noun(rank: Rank, language: Language) -> Noun:
    if rank > Rank.KING:
        many = sentences_of(language).format("high_ranks", one=str(rank))
        return Noun(str(rank), many, conditions=("high",))
    one, many, *conditions = language.ranks[rank - 1]
    return Noun(one, many, conditions=(*conditions, rank.name.lower()))


def naming_of(
    item: Rank | Card, language: Language, theme: Theme | None
) -> tuple[list[str], dict[str, str]]:
    """Return the conditions that hold of a rank or a card, and the words that name it.

    For the queen of hearts in French, the conditions are ``feminine`` and ``queen``.
    The words are "dame" for ``{one}``, "dames" for ``{many}``, "cœur" for ``{suit}``.
    """
    rank = item.rank if isinstance(item, Card) else item
    noun = noun_of(rank, language, theme)
    conditions = list(noun.conditions)
    texts = {"one": noun.one, "many": noun.many, "member": "", "suit": ""}
    if not isinstance(item, Card):
        return conditions, texts

    if theme is None:
        texts["suit"] = language.suits[SUIT_INDEX[item.suit]]
    else:
        texts["suit"] = str(SUIT_INDEX[item.suit] + 1)
        texts["member"] = shown_word(item, theme)
        conditions += ["themed", "member" if theme.members else "numbered"]
    return conditions, texts
