"""The words and pictures of a deck."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any, final

import attrs
from typing_extensions import override

from gofish._base.checks import check_int
from gofish._base.errors import (
    ParseError,
    RulesError,
    SetupError,
    quote,
    spell_out_codes,
)
from gofish._model.cards import MAX_PLAYERS, MAX_RANKS, SUIT_INDEX, Card, Rank
from gofish._model.dealing import MAX_STANDARD_PLAYERS, hand_size
from gofish._model.rules import DEFAULT_RULES, AskFor, RuleSet
from gofish.themes import _checks as checks


@final
@attrs.frozen(init=False)
class Theme:
    """A deck with your own words: one for each rank and, if you like, for each card.

    Words are shown as you write them: nothing adds a plural or an article. A theme
    cannot be changed. ``str(theme)`` says in one line what it holds.

    >>> from gofish import Card, Rank
    >>> from gofish.themes import Theme
    >>> theme = Theme(["Bun", "Chip"], [["Mr Bun", "Mrs Bun"], ["Mr Chip", "Mrs Chip"]])
    >>> theme.name(Rank.TWO), theme.name(Card.parse("2D")), str(theme)
    ('Chip', 'Mrs Chip', '2 families of 2: Bun (Mr Bun and Mrs Bun), ...')

    :raises SetupError: if a word is blank or repeated, the families differ in size,
        or a picture is neither an emoji nor the address of an image.
    """

    families: tuple[str, ...]
    """The word for each rank, starting with the ace. There are 1 to 50."""
    members: tuple[tuple[str, ...], ...]
    """For each family, the words on its 2 to 8 cards. A word list has ``()``."""
    plurals: tuple[str | tuple[str | None, ...] | None, ...]
    """For each family: its plural, one for each card, or ``None``. May be ``()``."""
    pictures: tuple[str | tuple[str | None, ...] | None, ...]
    """For each family: its picture, one for each card, or ``None``. May be ``()``."""
    is_matching: bool = attrs.field(default=False, kw_only=True)
    """Whether it is a matching deck, as :meth:`matching` makes."""

    def __init__(
        self,
        families: Iterable[str],
        members: Iterable[Iterable[str]] = (),
        *,
        plurals: Iterable[str | Iterable[str | None] | None] = (),
        pictures: Iterable[str | Iterable[str | None] | None] = (),
        is_matching: bool = False,
    ) -> None:
        words = checks.different_words("families", families, 1, MAX_RANKS)
        count = len(words)
        if is_matching is True:
            cards = checks.sets(members, count)
        else:
            cards = checks.members(members, count)
        size = len(cards[0]) if cards else 0
        self.__attrs_init__(
            words,
            cards,
            checks.extras("plurals", plurals, checks.word, count, size),
            checks.extras("pictures", pictures, checks.picture, count, size),
            is_matching=is_matching,
        )
        may_match = bool(cards) and not self.plurals and not self.pictures
        if not isinstance(is_matching, bool) or (is_matching and not may_match):
            raise SetupError("is_matching is for decks that Theme.matching makes")

    @classmethod
    def matching(cls, sets: Iterable[Iterable[str]], /) -> Theme:
        """Return a deck in which the player who holds "3 x 4" has to ask for "12".

        >>> from gofish.themes import Theme
        >>> print(Theme.matching([("3 x 4", "12"), ("5 x 5", "25")]))
        2 pairs: 3 x 4 and 12, ...

        :param sets: 1 to 50 sets of cards that belong together, all of one size from 2
            to 4. Each card shows a word, an emoji or an image, given by its address.
            They become the :attr:`members`, and :attr:`families` only numbers the sets.
        :raises SetupError: if the sets differ in size, or two have a card in common.
        """
        members: list[Any] = list(checks.listed("sets", sets, 1, MAX_RANKS).values())
        numbers = [str(number) for number in range(1, len(members) + 1)]
        return cls(numbers, members, is_matching=True)

    @classmethod
    def from_csv(
        cls,
        data: str | bytes,
        /,
        *,
        columns: Iterable[str | None] | None = None,
        header: bool | None = None,
        rows: Iterable[int] | None = None,
        encoding: str | None = None,
        separator: str | None = None,
    ) -> Theme:
        r"""Read a CSV file's bytes, or pasted text, if its meaning is beyond doubt.

        :doc:`/themes` lists the sheets that need no options.

        >>> from gofish.themes import Theme
        >>> print(Theme.from_csv("Hund;dog\nKatze;cat", header=False))
        2 pairs: Hund and dog, ...

        :param columns: what each column holds, from the left: ``"word"``, ``"family"``,
            ``"card"``, ``"cards"``, ``"match"``, ``"plural"``, ``"picture"``, or
            ``None`` to skip it. A ``"cards"`` cell lists a whole family, with commas.
            Words may fill several columns. Columns past the end of the list are skipped
            if they have a heading or at least half of the rows fill them. Any other
            cell there is taken for a mistake, such as a stray comma.
        :param header: whether the first row that is not blank names the columns. Known
            headings may also stand below a title. If you give this and no ``columns``,
            two columns are pairs, unless the first one repeats as families do. With
            ``False``, three or more columns are a family on each row.
        :param rows: the rows to use, by the numbers that a spreadsheet shows.
        :param encoding: as for :meth:`Sheet.from_csv`.
        :param separator: as for :meth:`Sheet.from_csv`.
        :raises SheetError: with the readings, if the sheet could mean two things or a
            row cannot go in the deck.
        """
        from gofish.themes._sheet import Sheet  # That module needs this one.

        sheet = Sheet.from_csv(data, encoding=encoding, separator=separator)
        return sheet.theme(columns=columns, header=header, rows=rows)

    @classmethod
    def from_rows(
        cls,
        data: Iterable[object],
        /,
        *,
        columns: Iterable[str | None] | None = None,
        header: bool | None = None,
        rows: Iterable[int] | None = None,
        separator: str | None = None,
    ) -> Theme:
        """Read rows from anywhere else, such as a workbook or a database.

        :meth:`Sheet.from_rows` says what a row may be. The options and the errors are
        those of :meth:`from_csv`.
        """
        from gofish.themes._sheet import Sheet  # That module needs this one.

        sheet = Sheet.from_rows(data, separator=separator)
        return sheet.theme(columns=columns, header=header, rows=rows)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Theme:
        """Read what :meth:`to_dict` gave, or raise :class:`~gofish.ParseError`."""
        fields = attrs.fields_dict(cls).keys()
        if not isinstance(data, Mapping) or not {"families"} <= data.keys() <= fields:
            raise ParseError(
                "a theme is a mapping with 'families' and, optionally, 'members', "
                f"'plurals', 'pictures' and 'is_matching', not {quote(data)}"
            )
        try:
            return cls(**data)
        except SetupError as error:
            raise ParseError(str(error)) from None

    def to_dict(self) -> dict[str, Any]:
        """Return the whole theme as lists and text, ready for ``json.dumps``."""
        data: dict[str, Any] = {}
        for name in "families", "members", "plurals", "pictures":
            if values := getattr(self, name):
                data[name] = [list(v) if isinstance(v, tuple) else v for v in values]
        if self.is_matching:
            data["is_matching"] = True
        return data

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
            face = self.name(item)
            return face if checks.looks_like_picture(face) else None
        picture = self.pictures[family] if self.pictures else None
        if isinstance(picture, tuple):
            return None if member is None else picture[member]
        return picture

    def fit(self, rules: RuleSet = DEFAULT_RULES, *, players: int = 2) -> RuleSet:
        """Return the rules, changed to suit the size of this deck.

        They get a rank for each family. If the theme has members, they get a suit for
        each, and a book is a whole family, even under :meth:`RuleSet.pairs
        <gofish.RuleSet.pairs>`. With a matching deck, players ask for one card. Hands
        shrink if the deck is too small to deal them to that many ``players``. A
        matching deck also leaves a hand's worth in the pond, unless the rules say how
        many cards to deal.

        Under :meth:`RuleSet.sums <gofish.RuleSet.sums>`, ``pair_sum`` changes to suit
        a word list, whose first word then pairs with its last.

        >>> from gofish.themes import Theme
        >>> rules = Theme(["cat", "dog", "owl", "bee"]).fit(players=3)
        >>> rules.num_ranks, rules.hand_size
        (4, 4)

        :raises RulesError: if a rule cannot hold for this deck, such as
            ``book_points`` for another number of ranks, or ``pair_sum`` for families.
        """
        if not isinstance(rules, RuleSet):
            raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
        players = check_int("players", players, 2, MAX_PLAYERS)
        rules = self._with_this_deck(rules)
        cards = len(rules.deck)
        if cards < players:
            raise RulesError(
                f"this theme's {cards} cards are too few for {players} players: "
                "add some words"
            )
        if rules.deal_all:
            return rules

        hands = players
        if self.is_matching and rules.hand_size is None:
            # With no pond to hide a match in, the first player would win every pair.
            hands += 1
        dealt = hand_size(rules, players)
        if hands * dealt > cards:
            share = max(1, cards // (players + 1))  # The pond gets a share too.
            return dataclasses.replace(rules, hand_size=share)
        if players > MAX_STANDARD_PLAYERS:  # Such a table must state its hand size.
            return dataclasses.replace(rules, hand_size=dealt)
        return rules

    def _with_this_deck(self, rules: RuleSet) -> RuleSet:
        """Return the rules with a rank for each family, and a suit for each member."""
        changes: dict[str, Any] = {"num_ranks": len(self.families)}
        if self.members:
            changes["num_suits"] = changes["book_size"] = len(self.members[0])
        if self.is_matching:
            changes["ask_for"] = AskFor.CARD
        if rules.pair_sum is not None:
            if self.members:
                raise RulesError(
                    f"pair_sum needs a word list, not this theme's {self._size()}: "
                    "choose another game",
                    ("pair_sum",),
                )
            changes["pair_sum"] = len(self.families) + 1
        try:
            return dataclasses.replace(rules, **changes)
        except RulesError as error:
            message = f"with this theme's {self._size()}, {error}"
            raise RulesError(message, error.fields) from None

    @override
    def __str__(self) -> str:
        shown = [self._first_family()] if self.members else list(self.families[:5])
        if len(shown) < len(self.families):
            shown.append("...")
        return spell_out_codes(f"{self._size()}: {', '.join(shown)}")

    def _first_family(self) -> str:
        """Return "Bun (Mr Bun and Mrs Bun)", or "Hund and dog" in a matching deck."""
        *others, last = (word[: checks.MAX_WORD] for word in self.members[0])
        cards = f"{', '.join(others)} and {last}"
        return cards if self.is_matching else f"{self.families[0]} ({cards})"

    def _size(self) -> str:
        """Return "12 words", "1 pair", "3 sets of 3" or "7 families of 6"."""
        count = len(self.families)
        size = len(self.members[0]) if self.members else 0
        if not self.members:
            one, many = "word", "words"
        elif not self.is_matching:
            one, many = f"family of {size}", f"families of {size}"
        elif size == 2:
            one, many = "pair", "pairs"
        else:
            one, many = f"set of {size}", f"sets of {size}"
        return f"{count} {one if count == 1 else many}"

    def _find(self, item: Rank | Card) -> tuple[int, int | None]:
        """Return the index of the family, and of the member if there is one."""
        if not isinstance(item, Rank | Card):
            raise SetupError(f"expected a Rank or a Card, not {quote(item)}")
        rank = item.rank if isinstance(item, Card) else item
        family = rank - 1
        member = None
        if isinstance(item, Card) and self.members:
            member = SUIT_INDEX[item.suit]
        lacks_member = member is not None and member >= len(self.members[0])
        if family >= len(self.families) or lacks_member:
            raise SetupError(
                f"this theme has no word for {item!r}: play with theme.fit(rules)"
            )
        return family, member
