"""A language as data, and the choice of a sentence from it."""

from __future__ import annotations

import dataclasses
import importlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import cached_property, lru_cache, partial
from string import Formatter
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, final

from typing_extensions import override

from gofish._base.errors import SetupError, quote
from gofish._model.cards import Card, Rank, Suit
from gofish.text._languages import en

if TYPE_CHECKING:
    from gofish.themes import Theme

LANGUAGES = ("en", "fr", "de", "es")
"""The tags of the languages that come with the library."""

_TAG = re.compile(r"([a-z]{2,3})(?:[-_.@][-\w.@]+)?", re.IGNORECASE | re.ASCII)
_NEEDED_EVERYWHERE = {"you", "word", "member", "numbered"}


@final
@dataclasses.dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Language:
    """All that the library says and reads in one language.

    Make one to add a language, or adapt one with :func:`dataclasses.replace`. Whatever
    it leaves out is English, and :attr:`missing` lists it.

    >>> french = Language.of("fr-CA")
    >>> french.name(Card.parse("QH")), french.label(Card.parse("QH"))
    ('dame de cœur', 'D♥')

    :raises SetupError: if a field has the wrong shape, or a key or a hole is unknown.
    """

    tag: str
    """The language's tag, such as ``"fr"``."""
    ranks: Sequence[Sequence[str]] = en.RANKS
    """From ace to king: the singular, the plural, and any conditions such as gender."""
    letters: Sequence[str] = en.LETTERS
    """What the corner of the ace, jack, queen and king shows."""
    suits: Sequence[str] = en.SUITS
    """The eight suits, as they stand in the name of a card."""
    numbers: Sequence[str] = ()
    """The words for counts from zero up. Larger counts are written in figures."""
    sentences: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """A sentence with named holes for each key, and for its variants."""
    elisions: Sequence[tuple[str, str, str]] = ()
    """A word before a hole, a pattern for what follows, and what the word becomes."""
    typed: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """For each part that words play in a typed move, its phrases, between commas."""
    synonyms: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """Other words that people type for a rank or a suit, with its usual word."""

    def __post_init__(self) -> None:
        for name, value in dict(_checked_fields(self)).items():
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
        if tag is None or tag[1].lower() not in LANGUAGES:
            raise SetupError(
                f"language must be one of {', '.join(map(repr, LANGUAGES))}, or a "
                f"gofish.text.Language of your own, not {quote(language)}"
            )
        return _built_in(tag[1].lower())

    @property
    def missing(self) -> tuple[str, ...]:
        """The keys that ``sentences`` and ``typed`` have yet to be given."""
        needed = [
            key for key in en.SENTENCES if {*key.split(".")[1:]} <= _NEEDED_EVERYWHERE
        ]
        return (
            *(key for key in needed if key not in self.sentences),
            *(key for key in en.TYPED if key not in self.typed),
        )

    def name(self, item: Rank | Suit | Card, /, theme: Theme | None = None) -> str:
        """Return the name of a rank, a suit or a card, with no article.

        :raises SetupError: if the theme has no word for it, as for any suit.
        """
        from gofish.text._words import Words  # It is built on this class.

        return Words(theme=theme, language=self).name_of(item)

    def label(self, item: Rank | Card, /) -> str:
        """Return what the corner of a card shows, such as ``D`` or ``D♥``."""
        if isinstance(item, Card):
            return self.label(item.rank) + item.suit.symbol
        if not isinstance(item, Rank):
            raise SetupError(f"expected a Rank or a Card, not {quote(item)}")
        return dict(zip("AJQK", self.letters, strict=True)).get(str(item), str(item))

    @cached_property
    def _variants(self) -> dict[str, list[tuple[set[str], str]]]:
        """Each key's sentences, from the one with most conditions, or listed last."""
        lacking = {
            key: text
            for key, text in en.SENTENCES.items()
            if key.partition(".")[0] not in self.sentences
        }
        variants = defaultdict(list)
        for full_key, text in reversed({**lacking, **self.sentences}.items()):
            key, *conditions = full_key.split(".")
            variants[key].append((set(conditions), text))
        return {
            key: sorted(each, key=lambda variant: -len(variant[0]))
            for key, each in variants.items()
        }

    def _sentence(self, key: str, conditions: Set[str]) -> str:
        return next(text for needs, text in self._variants[key] if needs <= conditions)

    def _before(self, words: str, filling: str) -> str:
        """Return the words before a hole as they are written before its filling."""
        for word, pattern, elided in self.elisions:
            if f" {words}".endswith(f" {word}") and re.match(pattern, filling, re.I):
                return words.removesuffix(word) + elided
        return words

    @override
    def __repr__(self) -> str:
        return f"<Language {self.tag!r}>"

    @override
    def __reduce__(self) -> tuple[Callable[[], Language], tuple[()]]:
        fields: dict[str, Any] = {
            name: dict(value) if isinstance(value, Mapping) else value
            for name, value in _checked_fields(self)
        }
        return partial(Language, **fields), ()


@lru_cache(maxsize=len(LANGUAGES))
def _built_in(tag: str) -> Language:
    data = vars(importlib.import_module(f"gofish.text._languages.{tag}"))
    names = [field.name for field in dataclasses.fields(Language)]
    return Language(**{name: data[name.upper()] for name in names})


# Checking what a user gives


def _checked_fields(language: Language) -> Iterator[tuple[str, Any]]:
    """Yield each field as a copy that cannot change."""
    if not isinstance(language.tag, str) or not _TAG.fullmatch(language.tag):
        raise SetupError(
            f"a language's tag is like 'nl' or 'pt-BR', not {quote(language.tag)}"
        )
    yield "tag", language.tag
    ranks = _items("ranks", language.ranks, len(en.RANKS))
    yield "ranks", tuple(_texts("each of ranks", rank, 2, True) for rank in ranks)
    yield "letters", _texts("letters", language.letters, len(en.LETTERS))
    yield "suits", _texts("suits", language.suits, len(en.SUITS))
    yield "numbers", _texts("numbers", language.numbers, 0, True)
    elisions = _items("elisions", language.elisions, 0, True)
    yield "elisions", tuple(map(_checked_elision, elisions))
    for name in ("sentences", "typed", "synonyms"):
        table = getattr(language, name)
        if not isinstance(table, Mapping):
            raise SetupError(f"{name} must map text to text, not {quote(table)}")
        _texts(name, [*table, *table.values()], 0, True)
        yield name, MappingProxyType(dict(table))
    for key, text in language.sentences.items():
        _check_sentence(key, text)
    for key in language.typed.keys() - en.TYPED.keys():
        raise SetupError(f"typed has no {quote(key)}: use {', '.join(en.TYPED)}")


def _items(
    name: str, items: object, size: int, or_more: bool = False
) -> tuple[Any, ...]:
    match items:
        case [*each] if len(each) == size or (or_more and len(each) > size):
            return tuple(each)
    raise SetupError(
        f"{name} must be a list of {size}{' or more' * or_more}, not {quote(items)}"
    )


def _texts(
    name: str, items: object, size: int, or_more: bool = False
) -> tuple[str, ...]:
    texts = _items(name, items, size, or_more)
    for item in texts:
        if not isinstance(item, str):
            raise SetupError(f"{name} must hold only text, not {quote(item)}")
    return texts


def _checked_elision(elision: object) -> tuple[str, ...]:
    parts = _texts("each of elisions", elision, 3)
    try:
        re.compile(parts[1])
    except re.error as error:
        raise SetupError(f"{quote(parts[1])} is not a pattern: {error}") from None
    return parts


def _holes(text: str) -> set[str]:
    return {hole for _, hole, _, _ in Formatter().parse(text) if hole is not None}


_HOLES: dict[str, set[str]] = {}
for _key, _text in en.SENTENCES.items():
    _HOLES.setdefault(_key.partition(".")[0], set()).update(_holes(_text))


def _check_sentence(key: str, text: str) -> None:
    allowed = _HOLES.get(key.partition(".")[0])
    if allowed is None:
        raise SetupError(
            f"sentences has no {quote(key)}: see Language.of('en').sentences"
        )
    try:
        unknown = _holes(text) - allowed
    except ValueError as error:
        raise SetupError(f"sentences[{key!r}] has a stray brace: {error}") from None
    if unknown:
        raise SetupError(
            f"sentences[{key!r}] has no hole {quote(min(unknown))}: "
            f"its holes are {sorted(allowed)}"
        )
