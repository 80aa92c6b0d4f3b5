"""A language as data, and the choice of a sentence from it."""

from __future__ import annotations

import dataclasses
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from string import Formatter
from typing import Any, cast, final

from typing_extensions import override

from gofish._base.errors import SetupError, quote
from gofish._base.mappings import FrozenDict
from gofish._languages import LANGUAGES, language_data
from gofish._model.cards import SUIT_INDEX, Card, Rank, Suit
from gofish._model.rules import RuleSet
from gofish._words.phrases import capitalized, wrong
from gofish.themes import Theme

ENGLISH = language_data("en")
_TAG = re.compile(r"([a-z]{2,3})(?:[-_.@][-\w.@]+)?", re.IGNORECASE | re.ASCII)
_SIZES = {
    "ranks": ["13", "2 or more"],
    "letters": ["4"],
    "suits": ["8"],
    "numbers": ["0 or more"],
    "elisions": ["0 or more", "3"],
}
"""How long each list is, and then each list inside it."""
# It is given a placeholder's name, what follows its colon, and if it needs a capital.
_Filler = Callable[[str, str, bool], str]
_ESSENTIAL = {"you", "word", "member", "numbered"}


@final
@dataclasses.dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Language:
    """All that the library says and reads in one language.

    Make one to add a language, or adapt one with :func:`dataclasses.replace`. Whatever
    it leaves out stays in English, and :attr:`missing` lists it.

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
        for name, sizes in _SIZES.items():
            object.__setattr__(self, name, _list(name, getattr(self, name), *sizes))
        for name in ("sentences", "typed", "synonyms"):
            if not isinstance(table := getattr(self, name), Mapping):
                raise wrong(f"{name} must map text to text", table)
            _list(name, [*table, *table.values()], "0 or more")
            object.__setattr__(self, name, FrozenDict(table))
        _check_entries(self)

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
            tags = ", ".join(map(repr, LANGUAGES))
            raise wrong(f"language must be {tags}, or a gofish.text.Language", language)
        return _built_in(tag[1].lower())

    @property
    def missing(self) -> tuple[str, ...]:
        """The keys that ``sentences`` and ``typed`` still lack."""
        keys = [k for k in ENGLISH["sentences"] if {*k.split(".")[1:]} <= _ESSENTIAL]
        lacking = [key for key in keys if key not in self.sentences]
        return *lacking, *(key for key in ENGLISH["typed"] if key not in self.typed)

    def name(self, item: Rank | Suit | Card, /, theme: Theme | None = None) -> str:
        """Return the name of a rank, a suit or a card, with no article.

        In a matching deck, a card's name is its face, and every rank is called "set".

        :raises SetupError: if the theme has no word for it, as for any suit.
        """
        if theme is not None:
            word = check_theme(theme).name(cast("Rank | Card", item))  # Never a suit.
            if theme.is_matching and isinstance(item, Card):
                return word
        if isinstance(item, Card):
            noun = self._noun(item.rank, theme)
            conditions, holes = self._about(item.rank, item.suit, theme, noun)
            return self._fill("card_name", conditions, lambda hole, *_: holes[hole])
        if isinstance(item, Suit):
            return self.suits[SUIT_INDEX[item]]
        if not isinstance(item, Rank):
            raise wrong("expected a Rank, a Suit or a Card", item)
        return self._noun(item, theme)[0]

    def label(self, item: Rank | Card, /) -> str:
        """Return what the corner of a card shows, such as ``D`` or ``D♥``."""
        if isinstance(item, Card):
            return self.label(item.rank) + item.suit.symbol
        if not isinstance(item, Rank):
            raise wrong("expected a Rank or a Card", item)
        return dict(zip("AJQK", self.letters, strict=True)).get(str(item), str(item))

    def _noun(self, rank: Rank, theme: Theme | None = None) -> Sequence[str]:
        """Return a rank's singular and plural, followed by its conditions."""
        if theme is not None and theme.is_matching:  # Its sets have only numbers.
            return [self._fill("set", (), lambda *_: "")] * 2
        if theme is not None:
            one, many = theme.name(rank), theme.plural(rank)
            # Told or typed, a plural that is another of the words would be that word.
            return own_noun(one, None if many in theme.families else many)
        if rank <= len(self.ranks):
            return *self.ranks[rank - 1], rank.name.lower()
        return str(rank), self._fill("high_ranks", (), lambda *_: str(rank)), "high"

    def _about(
        self, rank: Rank, suit: Suit | None, theme: Theme | None, noun: Sequence[str]
    ) -> tuple[list[str], dict[str, str]]:
        """Return the conditions that hold of a rank or a card, and its placeholders."""
        one, many, *conditions = noun
        holes = {"one": one, "many": many, "member": "", "suit": ""}
        if suit is not None and theme is not None:
            holes["member"] = theme.name(Card(rank, suit))
            holes["suit"] = str(SUIT_INDEX[suit] + 1)
            conditions += ["themed", "member" if theme.members else "numbered"]
        elif suit is not None:
            holes["suit"] = self.suits[SUIT_INDEX[suit]]
        return conditions, holes

    def _fill(
        self, key: str, conditions: Iterable[str], fill: _Filler, capital: bool = False
    ) -> str:
        """Return the best sentence for a key, with its placeholders filled."""
        true = set(conditions)
        fitting = (each for each in self._variants[key] if each[0] <= true)
        _, text, elisions = max(fitting, key=lambda each: len(each[0]))
        told = ""
        for words, hole, form, _ in Formatter().parse(text):
            is_first = capital and not told
            value = fill(hole, form or "", is_first and not words) if hole else ""
            for word, pattern, elided in elisions:
                if f" {words}".endswith(f" {word}") and re.match(pattern, value, re.I):
                    words = words.removesuffix(word) + elided
                    break
            told += (capitalized(words) if is_first else words) + value
        return told

    @cached_property
    def _variants(self) -> dict[str, list[tuple[set[str], str, Any]]]:
        """Each key's sentences, last first, with their conditions and elisions."""
        lacking = {
            key: text
            for key, text in ENGLISH["sentences"].items()
            if not {key, key.partition(".")[0]} & self.sentences.keys()
        }
        variants = defaultdict(list)
        for full_key, text in reversed({**lacking, **self.sentences}.items()):
            key, *conditions = full_key.split(".")
            elisions = ENGLISH["elisions"] if full_key in lacking else self.elisions
            variants[key].append((set(conditions), text, elisions))
        return variants

    @override
    def __repr__(self) -> str:
        return f"<Language {self.tag!r}>"


@lru_cache(maxsize=len(LANGUAGES))
def _built_in(tag: str) -> Language:
    data, fields = language_data(tag), Language.__annotations__
    return Language(tag=tag, **{key: data[key] for key in data.keys() & fields})


def own_noun(one: str, many: str | None) -> Sequence[str]:
    """Return a user's word for a rank as a singular, a plural and its conditions."""
    return (one, one, "word") if many is None else (one, many, "word", "plural")


def check_theme(theme: object, rules: RuleSet | None = None) -> Theme:
    """Return a theme, if it is one and names the deck of the rules."""
    if not isinstance(theme, Theme):
        raise wrong("theme must be a Theme, such as Theme(['cat', 'dog'])", theme)
    if rules is not None and (
        len(theme.families) != rules.num_ranks
        or (theme.members and len(theme.members[0]) != rules.num_suits)
    ):
        raise SetupError(
            f"the theme has {theme._size()}, but the rules have "
            f"num_ranks={rules.num_ranks} and num_suits={rules.num_suits}: "
            "play with theme.fit(rules)"
        )
    if rules is not None and theme.is_matching and rules.ask_for != "card":
        raise SetupError("a matching deck needs ask_for='card': use theme.fit(rules)")
    return theme


def _list(name: str, value: object, size: str, *inner: str) -> tuple[object, ...]:
    """Return a list of text, or a list of such lists, as tuples."""
    least, or_more = int(size.split()[0]), size.endswith("or more")
    match value:
        case [*items] if len(items) == least or (or_more and len(items) > least):
            if inner:
                return tuple(_list(f"each of {name}", each, *inner) for each in items)
            for item in (each for each in items if not isinstance(each, str)):
                raise wrong(f"{name} must hold only text", item)
            return tuple(items)
    raise wrong(f"{name} must be a list of {size}", value)


def _holes(text: str) -> set[str]:
    return {hole for _, hole, _, _ in Formatter().parse(text) if hole is not None}


# The placeholders that each key allows. Every refusal may use these four.
_HOLES: defaultdict[str, set[str]] = defaultdict(set)
for _key, _text in [*ENGLISH["sentences"].items(), *ENGLISH["unused"].items()]:
    _extra = ["player", "sender", "number", "wanted"] * _key.startswith("refused_")
    _HOLES[_key.partition(".")[0]].update(_holes(_text), _extra)


def _check_entries(language: Language) -> None:
    for key in language.typed.keys() - ENGLISH["typed"].keys():
        raise SetupError(f"typed has no {quote(key)}: use a key that English has")
    for key, text in language.sentences.items():
        if (allowed := _HOLES.get(key.partition(".")[0])) is None:
            raise SetupError(f"sentences has no {key!r}: use a key that English has")
        try:
            unknown = _holes(text) - allowed
        except ValueError as error:
            raise SetupError(f"sentences[{key!r}] has a stray brace: {error}") from None
        if unknown:
            raise wrong(f"sentences[{key!r}] may use {sorted(allowed)}", min(unknown))
    for _, pattern, _ in language.elisions:
        try:
            re.compile(pattern)
        except re.error as error:
            raise SetupError(f"{quote(pattern)} is not a pattern: {error}") from None
