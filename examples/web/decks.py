"""Gives a page the names and faces of its cards."""

import hashlib
from typing import Any

from tables import Table, TableError

import gofish
from gofish import svg, text
from gofish.themes import Theme


def read_theme(sent: Any) -> Theme | None:  # noqa: ANN401
    """Return the theme that a browser sent, if it sent one."""
    return None if sent is None else without_addresses(Theme.from_dict(sent))


def without_addresses(theme: Theme) -> Theme:
    """Keep emoji and data: pictures. Fetching any other would show who holds what.

    In a matching deck a picture is the whole card, so its set is left out with it.
    """
    if not theme.is_matching:
        pictures = [kept(picture) for picture in theme.pictures]
        return Theme.from_dict(theme.to_dict() | {"pictures": pictures})
    lost = {card.rank for card in theme.fit().deck if is_elsewhere(theme.picture(card))}
    sets = [faces for rank, faces in enumerate(theme.members, 1) if rank not in lost]
    if not sets:
        raise TableError(
            "every set has an image that is a file or a web address, which this page "
            "does not load: use words, emoji or data: addresses",
            field="sheet",
            problem="only_addresses",
        )
    return Theme.matching(sets)


def kept(picture: str | tuple[str | None, ...] | None) -> object:
    """Return a family's picture, or its cards' pictures, with None for each address."""
    if isinstance(picture, tuple):
        return [kept(each) for each in picture]
    return None if is_elsewhere(picture) else picture


def is_elsewhere(picture: str | None) -> bool:
    """Whether a picture is a file or a web address, which a browser would fetch."""
    if picture is None or picture.startswith("data:"):
        return False
    return "." in picture or "/" in picture


def jumbled(face: str) -> bytes:
    """Return a key that sorts a matching deck's faces with no regard to their sets."""
    return hashlib.sha256(face.encode()).digest()


def kind_of(theme: Theme | None) -> str:
    """Return the page's word for a kind of deck."""
    if theme is None:
        return "cards"
    if theme.is_matching:
        return "matching"
    return "families" if theme.members else "words"


def describe_deck(table: Table, language: text.Language) -> dict[str, object]:
    """Return every rank and card, in the order to show them. None of it is a secret."""
    rules = table.game.rules
    theme = table.theme
    cards = list(rules.deck)
    if theme and theme.is_matching:
        cards.sort(key=lambda card: jumbled(theme.name(card)))

    return {
        "kind": kind_of(theme),
        "ranks": [describe_rank(rank, rules, theme, language) for rank in rules.ranks],
        "cards": [describe_card(card, rules, theme, language) for card in cards],
        "how_to_play": text.describe_rules(
            rules, players=len(table.seats), theme=theme, language=language
        ),
    }


def describe_rank(
    rank: gofish.Rank,
    rules: gofish.RuleSet,
    theme: Theme | None,
    language: text.Language,
) -> dict[str, object]:
    """Return a rank's names, and the `partner` that makes a book with it."""
    described: dict[str, object] = {
        "code": str(rank),
        "name": language.name(rank, theme),
        "plural": None,
        "label": language.label(rank),
        "partner": str(rank),
    }
    if rules.pair_sum:
        described["partner"] = str(gofish.Rank.nth(rules.pair_sum - rank))
        if theme is None:  # An ace counts as one, and a jack as eleven.
            described["name"] = described["label"] = str(int(rank))
    elif theme is None and rank <= len(language.ranks):
        described["plural"] = language.ranks[rank - 1][1]
    return described


def describe_card(
    card: gofish.Card,
    rules: gofish.RuleSet,
    theme: Theme | None,
    language: text.Language,
) -> dict[str, object]:
    """Return a card's names and its drawn face."""
    return {
        "code": str(card),
        "rank": str(card.rank),
        "suit": card.suit.value,
        "number": rules.suits.index(card.suit) + 1,
        "symbol": card.suit.symbol,
        "name": language.name(card, theme),
        "word": word_on(card, theme, language),
        "picture": None if theme is None else theme.picture(card),
        "face": svg.card(card, theme=theme, language=language),
    }


def word_on(
    card: gofish.Card, theme: Theme | None, language: text.Language
) -> str | None:
    """Return the word on a card, or None for a playing card."""
    if theme is None:
        return None
    if theme.is_matching:
        # An image gets a name, such as "🖼3". The page draws it where that stands.
        return language.name(card, theme)
    return theme.name(card)
