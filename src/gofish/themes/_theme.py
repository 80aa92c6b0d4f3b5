"""The words and pictures of a deck."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any, TypeAlias, final

import attrs

from gofish._base.checks import check_int
from gofish._base.errors import ParseError, RulesError, SetupError, quote
from gofish._model.cards import MAX_PLAYERS, SUIT_INDEX, Card, Rank
from gofish._model.rules import (
    DEFAULT_RULES,
    MAX_STANDARD_PLAYERS,
    AskFor,
    RuleSet,
    hand_size,
)
from gofish.themes._checks import (
    MAX_FACES,
    MAX_FAMILIES,
    MAX_MEMBERS,
    MIN_MEMBERS,
    check_different,
    check_sets,
    checked_picture,
    checked_word,
    looks_like_picture,
)
from gofish.themes._csv import read_csv
from gofish.themes._rows import numbered
from gofish.themes._sheet import read_sheet

_Words: TypeAlias = tuple[str, ...]
_Extra: TypeAlias = str | tuple[str | None, ...] | None


@final
@attrs.frozen(init=False)
class Theme:
    """A word for each rank and, optionally, for each card.

    Words are shown as written, less stray spaces: nothing adds a plural or an article.
    A theme is frozen and hashable, and compares by value.

    >>> theme = Theme(["Bun", "Chip"], [["Mr Bun", "Mrs Bun"], ["Mr Chip", "Mrs Chip"]])
    >>> theme.name(Rank.TWO), theme.name(Card.parse("2D"))
    ('Chip', 'Mrs Chip')

    :raises SetupError: if a word is blank or repeated, the families differ in size,
        or a picture is neither an emoji nor the address of an image.
    """

    families: tuple[str, ...]
    """The word for each rank, ace first: 1 to 50 of them."""
    members: tuple[tuple[str, ...], ...]
    """For each family, the words for its 2 to 8 cards, in suit order; or ``()``."""
    plurals: tuple[str | tuple[str | None, ...] | None, ...]
    """For each family, its plural, one for each member, or ``None``; or ``()``."""
    pictures: tuple[str | tuple[str | None, ...] | None, ...]
    """For each family, its picture, one for each member, or ``None``; or ``()``."""
    is_matching: bool = attrs.field(default=False, kw_only=True)
    """Whether it is a deck made by :meth:`matching`."""

    def __init__(
        self,
        families: Iterable[str],
        members: Iterable[Iterable[str]] = (),
        *,
        plurals: Iterable[str | Iterable[str | None] | None] = (),
        pictures: Iterable[str | Iterable[str | None] | None] = (),
        is_matching: bool = False,
    ) -> None:
        words = _words("families", families, 1, MAX_FAMILIES)
        cards = _members(members, len(words), is_matching is True)
        sizes = len(words), len(cards[0]) if cards else 0
        self.__attrs_init__(
            words,
            cards,
            _extras("plurals", plurals, checked_word, *sizes),
            _extras("pictures", pictures, checked_picture, *sizes),
            is_matching=is_matching,
        )
        if is_matching is not False and (
            is_matching is not True or not cards or self.plurals or self.pictures
        ):
            raise SetupError(
                "is_matching must be False, or True for a deck that has members and no "
                "plurals or pictures: make one with Theme.matching"
            )

    @classmethod
    def matching(cls, sets: Iterable[Iterable[str]], /) -> Theme:
        """Return a deck in which the cards of a book show different faces.

        A player who holds one face of a set has to think of another, and ask for it.

        >>> theme = Theme.matching([("3 x 4", "12"), ("5 x 5", "25")])
        >>> theme.name(theme.fit().deck[1])
        '12'

        :param sets: 1 to 50 sets of the same size, from 2 to 4. A face is a word, an
            emoji or the address of an image. :attr:`members` holds the faces, and
            :attr:`families` only numbers the sets.
        :raises SetupError: if the sets differ in size, or a face is in two of them.
        """
        members: list[Any] = _listed("sets", sets, 1, MAX_FAMILIES)
        numbers = [str(number) for number in range(1, len(members) + 1)]
        return cls(numbers, members, is_matching=True)

    @classmethod
    def from_csv(cls, data: str | bytes, /) -> Theme:
        r"""Read a sheet saved as CSV. Pass its bytes, so that any encoding is read.

        The manual's page on your own deck shows the shapes that a sheet may have.

        >>> Theme.from_csv(b"Mot;Pluriel\r\ncheval;chevaux\r\nchat;\r\n").to_dict()
        {'families': ['cheval', 'chat'], 'plurals': ['chevaux', None]}

        :raises ParseError: with the row and the way out, if it is not clearly a deck.
        """
        return cls(**read_sheet(read_csv(data)))

    @classmethod
    def from_rows(cls, rows: Iterable[object], /) -> Theme:
        """Read a sheet from anywhere else, as :meth:`from_csv` does.

        A row is a list of cells, a single cell, or a mapping from headings to cells.
        A cell is text, a number or ``None``; or a workbook's cell, with a ``value`` and
        a ``number_format``, as openpyxl's ``sheet.rows`` gives.

        >>> Theme.from_rows([["Pets", "cat", "dog"], ["Odd", 1, 3]]).members
        (('cat', 'dog'), ('1', '3'))

        :raises ParseError: with the row and the way out, if it is not clearly a deck.
        """
        return cls(**read_sheet(numbered(rows)))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Theme:
        """Read what :meth:`to_dict` gave, or raise :class:`~gofish.ParseError`."""
        fields = attrs.fields_dict(cls).keys()
        if not isinstance(data, Mapping) or not {"families"} <= data.keys() <= fields:
            raise ParseError(
                "a theme is a mapping with 'families' and, optionally, 'members', "
                f"'plurals' and 'pictures', not {quote(data)}"
            )
        try:
            return cls(**data)
        except SetupError as error:
            raise ParseError(str(error)) from None

    def to_dict(self) -> dict[str, Any]:
        """Return the whole theme as lists and text, ready for ``json.dumps``.

        >>> Theme(["cat", "mouse"], plurals=[None, "mice"]).to_dict()
        {'families': ['cat', 'mouse'], 'plurals': [None, 'mice']}
        """
        return {
            name: [list(each) if isinstance(each, tuple) else each for each in value]
            for name in ("families", "members", "plurals", "pictures")
            if (value := getattr(self, name))
        } | ({"is_matching": True} if self.is_matching else {})

    def name(self, item: Rank | Card, /) -> str:
        """Return the word for a rank or a card. With no members, they are the same.

        :raises SetupError: if this deck has no such rank or card.
        """
        family, member = self._find(item)
        return self.families[family] if member is None else self.members[family][member]

    def plural(self, item: Rank | Card, /) -> str | None:
        """Return the plural of :meth:`name`, if the theme gives one."""
        family, member = self._find(item)
        plural = self.plurals[family] if self.plurals else None
        if isinstance(plural, tuple):
            return None if member is None else plural[member]
        return plural if member is None else None

    def picture(self, item: Rank | Card, /) -> str | None:
        """Return the emoji or image address, if any. A card may have its family's."""
        family, member = self._find(item)
        if self.is_matching:
            return face if looks_like_picture(face := self.name(item)) else None
        picture = self.pictures[family] if self.pictures else None
        if isinstance(picture, tuple):
            return None if member is None else picture[member]
        return picture

    def fit(self, rules: RuleSet = DEFAULT_RULES, *, players: int = 2) -> RuleSet:
        """Return those rules with this deck's size.

        They get a rank for each family. If the theme has members, they get a suit for
        each, and a book is a whole family, even under :meth:`RuleSet.pairs
        <gofish.RuleSet.pairs>`. The hands shrink only if the deck is too small to deal
        them to that many ``players``. With a matching deck, asks name a card.

        >>> rules = Theme(["cat", "dog", "owl", "bee"]).fit(players=3)
        >>> rules.num_ranks, rules.hand_size
        (4, 4)

        :raises RulesError: if a rule cannot hold for this deck, such as
            ``book_points`` for another number of ranks.
        """
        if not isinstance(rules, RuleSet):
            raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
        players = check_int("players", players, 2, MAX_PLAYERS)
        suits = len(self.members[0]) if self.members else rules.num_suits
        try:
            rules = dataclasses.replace(
                rules,
                num_ranks=len(self.families),
                num_suits=suits,
                book_size=suits if self.members else rules.book_size,
                ask_for=AskFor.CARD if self.is_matching else rules.ask_for,
            )
        except RulesError as error:
            raise RulesError(f"with this theme's {self._size()}, {error}") from None
        cards, dealt = len(rules.deck), hand_size(rules, players)
        if cards < players:
            raise RulesError(
                f"this theme's {cards} cards are too few for {players} players: "
                "add some words"
            )
        if players * dealt > cards:
            dealt = max(1, cards // (players + 1))  # The pond gets a share too.
        elif players <= MAX_STANDARD_PLAYERS or rules.deal_all:
            return rules
        return dataclasses.replace(rules, hand_size=dealt)

    def _size(self) -> str:
        count = len(self.families)
        if self.members:
            families = "family" if count == 1 else "families"
            return f"{count} {families} of {len(self.members[0])}"
        return f"{count} word{'s' * (count != 1)}"

    def _find(self, item: Rank | Card) -> tuple[int, int | None]:
        """Return the index of the family, and of the member if there is one."""
        if not isinstance(item, Rank | Card):
            raise SetupError(f"expected a Rank or a Card, not {quote(item)}")
        family = (item.rank if isinstance(item, Card) else item) - 1
        member = None
        if isinstance(item, Card) and self.members:
            member = SUIT_INDEX[item.suit]
        if family >= len(self.families) or (member and member >= len(self.members[0])):
            raise SetupError(
                f"this theme has no word for {item!r}: play with theme.fit(rules)"
            )
        return family, member


def _listed(where: str, values: object, least: int, most: int) -> list[object]:
    # A set has no order, so its words would change ranks from one run to the next.
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(
        values, Iterable
    ):
        raise SetupError(f"{where} must be a list, not {quote(values)}")
    items = list(values)
    if not least <= len(items) <= most:
        size = least if least == most else f"{least} to {most}"
        raise SetupError(f"{where} must be a list of {size}, not of {len(items)}")
    return items


def _words(
    where: str, values: object, least: int, most: int, *, may_repeat: bool = False
) -> _Words:
    items = _listed(where, values, least, most)
    places = [f"{where}[{index}]" for index in range(len(items))]
    words = tuple(map(checked_word, places, items))
    if not may_repeat:
        check_different(zip(places, words, strict=True))
    return words


def _for_each_family(where: str, values: object, count: int) -> dict[str, object]:
    items = _listed(where, values, 0, MAX_FAMILIES)
    if len(items) not in (0, count):
        raise SetupError(
            f"{where} must have an entry for each of the {count} families, "
            f"not {len(items)}"
        )
    return {f"{where}[{index}]": item for index, item in enumerate(items)}


def _members(values: object, count: int, is_matching: bool) -> tuple[_Words, ...]:
    members = {}
    least, most = MIN_MEMBERS, MAX_FACES if is_matching else MAX_MEMBERS
    name = "sets" if is_matching else "members"
    for where, words in _for_each_family(name, values, count).items():
        members[where] = _words(where, words, least, most, may_repeat=is_matching)
        least = most = len(members[where])
    if is_matching:
        check_sets(members.items())
    return tuple(members.values())


def _extras(
    name: str,
    values: object,
    check: Callable[[str, object], str],
    count: int,
    size: int,
) -> tuple[_Extra, ...]:
    """Check plurals or pictures. However "none" is written, themes come out equal."""

    def extra(where: str, value: object) -> _Extra:
        if value is None or isinstance(value, str) or not size:
            return None if value is None else check(where, value)
        each = tuple(
            None if item is None else check(f"{where}[{index}]", item)
            for index, item in enumerate(_listed(where, value, size, size))
        )
        return each if any(each) else None

    given = _for_each_family(name, values, count)
    extras = tuple(map(extra, given, given.values()))
    return extras if any(extras) else ()
