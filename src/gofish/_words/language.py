"""A language as data, and the choice of a sentence from it."""

from __future__ import annotations

import dataclasses
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from string import Formatter
from typing import Any, cast, final

from typing_extensions import override

from gofish._base.errors import SetupError, quote
from gofish._base.mappings import FrozenDict
from gofish._languages import LANGUAGES, language_data
from gofish._model.cards import SUIT_INDEX, Card, Rank, Suit
from gofish._model.rules import RuleSet
from gofish.themes import Theme

ENGLISH = language_data("en")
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
    ranks: Sequence[Sequence[str]] = tuple(map(tuple, ENGLISH["ranks"]))
    """From ace to king: the singular, the plural, and any conditions such as gender."""
    letters: Sequence[str] = tuple(ENGLISH["letters"])
    """What the corner of the ace, jack, queen and king shows."""
    suits: Sequence[str] = tuple(ENGLISH["suits"])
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
            key
            for key in ENGLISH["sentences"]
            if {*key.split(".")[1:]} <= _NEEDED_EVERYWHERE
        ]
        return (
            *(key for key in needed if key not in self.sentences),
            *(key for key in ENGLISH["typed"] if key not in self.typed),
        )

    def name(self, item: Rank | Suit | Card, /, theme: Theme | None = None) -> str:
        """Return the name of a rank, a suit or a card, with no article.

        :raises SetupError: if the theme has no word for it, as for any suit.
        """
        if theme is not None:
            check_theme(theme)
        if isinstance(item, Card):
            conditions, holes = self._about(item.rank, item.suit, theme)
            return self._fill("card_name", conditions, lambda hole, *_: holes[hole])
        if theme is not None:
            return theme.name(cast(Rank, item))  # It refuses anything else.
        if isinstance(item, Suit):
            return self.suits[SUIT_INDEX[item]]
        if not isinstance(item, Rank):
            raise SetupError(f"expected a Rank, a Suit or a Card, not {quote(item)}")
        return self._noun(item)[0]

    def label(self, item: Rank | Card, /) -> str:
        """Return what the corner of a card shows, such as ``D`` or ``D♥``."""
        if isinstance(item, Card):
            return self.label(item.rank) + item.suit.symbol
        if not isinstance(item, Rank):
            raise SetupError(f"expected a Rank or a Card, not {quote(item)}")
        return dict(zip("AJQK", self.letters, strict=True)).get(str(item), str(item))

    def _noun(self, rank: Rank, theme: Theme | None = None) -> Sequence[str]:
        """Return a rank's singular and plural, followed by its conditions."""
        if theme is not None:
            one, many = theme.name(rank), theme.plural(rank)
            # Told or typed, a plural that is another of the words would be that word.
            return own_noun(one, None if many in theme.families else many)
        if rank <= len(self.ranks):
            return *self.ranks[rank - 1], rank.name.lower()
        return str(rank), self._fill("high_ranks", (), lambda *_: str(rank)), "high"

    def _about(
        self,
        rank: Rank,
        suit: Suit | None,
        theme: Theme | None,
        noun: Sequence[str] = (),
    ) -> tuple[list[str], dict[str, str]]:
        """Return the conditions that hold of a rank or a card, and its placeholders."""
        one, many, *conditions = noun or self._noun(rank, theme)
        holes = {"one": one, "many": many, "member": "", "suit": ""}
        if suit is not None and theme is not None:
            holes["member"] = theme.name(Card(rank, suit))
            holes["suit"] = str(SUIT_INDEX[suit] + 1)
            conditions += ["themed", "member" if theme.members else "numbered"]
        elif suit is not None:
            holes["suit"] = self.suits[SUIT_INDEX[suit]]
        return conditions, holes

    def _fill(
        self,
        key: str,
        conditions: Iterable[str],
        filling: Callable[[str, str, bool], str],
        *,
        capital: bool = False,
    ) -> str:
        """Return the best sentence for a key, with its placeholders filled.

        :param filling: gives the words for a placeholder, from its name, the condition
            after its colon, and whether it needs a capital.
        """
        true = set(conditions)
        _, text, elisions = next(v for v in self._variants[key] if v[0] <= true)
        told = ""
        for words, hole, form, _ in Formatter().parse(text):
            is_first = capital and not told
            value = filling(hole, form or "", is_first and not words) if hole else ""
            for word, pattern, elided in elisions:
                if f" {words}".endswith(f" {word}") and re.match(pattern, value, re.I):
                    words = words.removesuffix(word) + elided
                    break
            told += (capitalized(words) if is_first else words) + value
        return told

    @cached_property
    def _variants(self) -> dict[str, list[tuple[set[str], str, Any]]]:
        """Each key's sentences, with their conditions and their language's elisions.

        They start with the one that has most conditions or, of equals, is listed last.
        """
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
        return {
            key: sorted(each, key=lambda variant: -len(variant[0]))
            for key, each in variants.items()
        }

    @override
    def __repr__(self) -> str:
        return f"<Language {self.tag!r}>"


@lru_cache(maxsize=len(LANGUAGES))
def _built_in(tag: str) -> Language:
    fields = {k: v for k, v in language_data(tag).items() if k != "headings"}
    return Language(tag=tag, **fields)


def own_noun(one: str, many: str | None) -> Sequence[str]:
    """Return a user's word for a rank as a singular, a plural and its conditions."""
    return (one, one, "word") if many is None else (one, many, "word", "plural")


def capitalized(text: str) -> str:
    """Return text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


# Checking what a user gives


def check_theme(theme: object, rules: RuleSet | None = None) -> Theme:
    """Return a theme, if it is one and names the deck of the rules."""
    if not isinstance(theme, Theme):
        raise SetupError(
            f"theme must be a Theme, such as Theme(['cat', 'dog']), not {quote(theme)}"
        )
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
        raise SetupError(
            "a matching deck needs ask_for='card': play with theme.fit(rules)"
        )
    return theme


def _checked_fields(language: Language) -> Iterator[tuple[str, Any]]:
    """Yield each field as a copy that cannot change."""
    if not isinstance(language.tag, str) or not _TAG.fullmatch(language.tag):
        raise SetupError(
            f"a language's tag is like 'nl' or 'pt-BR', not {quote(language.tag)}"
        )
    yield "tag", language.tag
    ranks = _items("ranks", language.ranks, len(ENGLISH["ranks"]))
    yield "ranks", tuple(_texts("each of ranks", rank, 2, True) for rank in ranks)
    yield "letters", _texts("letters", language.letters, len(ENGLISH["letters"]))
    yield "suits", _texts("suits", language.suits, len(ENGLISH["suits"]))
    yield "numbers", _texts("numbers", language.numbers, 0, True)
    elisions = _items("elisions", language.elisions, 0, True)
    yield "elisions", tuple(map(_checked_elision, elisions))
    for name in ("sentences", "typed", "synonyms"):
        table = getattr(language, name)
        if not isinstance(table, Mapping):
            raise SetupError(f"{name} must map text to text, not {quote(table)}")
        _texts(name, [*table, *table.values()], 0, True)
        yield name, FrozenDict(table)
    for key, text in language.sentences.items():
        _check_sentence(key, text)
    for key in language.typed.keys() - ENGLISH["typed"].keys():
        raise SetupError(
            f"typed has no {quote(key)}: use {', '.join(ENGLISH['typed'])}"
        )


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


# A user's language may still have this key, and these holes in any refusal.
_HOLES: dict[str, set[str]] = {"how_to_print": set()}
for _key, _text in ENGLISH["sentences"].items():
    _extra = ["player", "sender", "number", "wanted"] * _key.startswith("refused_")
    _HOLES.setdefault(_key.partition(".")[0], set()).update(_holes(_text), _extra)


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
