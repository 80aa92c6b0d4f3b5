"""Gives a page the names and faces of its cards."""

import functools
import hashlib
from typing import Any

from tables import TableError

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

    def kept(picture: Any) -> Any:  # noqa: ANN401
        if isinstance(picture, tuple):
            return [kept(each) for each in picture]
        return None if is_elsewhere(picture) else picture

    if not theme.is_matching:
        return Theme.from_dict(theme.to_dict() | {"pictures": kept(theme.pictures)})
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


def is_elsewhere(picture: str | None) -> bool:
    """Whether a picture is a file or a web address, which a browser would fetch."""
    if picture is None or picture.startswith("data:"):
        return False
    return "." in picture or "/" in picture


def jumbled(face: str) -> bytes:
    """Return a key that sorts a matching deck's faces with no regard to their sets."""
    return hashlib.sha256(face.encode()).digest()


@functools.lru_cache(maxsize=16)
def in_words(theme: Theme | None) -> Theme | None:
    """Return the theme to tell the story with. A face that is an image gets a number.

    The page draws the image wherever a sentence has that name, such as "🖼3".
    """
    if theme is None or not theme.is_matching:
        return theme
    pictures = filter(None, map(theme.picture, theme.fit().deck))
    images = sorted({each for each in pictures if each[:5] == "data:"}, key=jumbled)
    names = {image: f"🖼{number}" for number, image in enumerate(images, 1)}
    return Theme.matching([names.get(f, f) for f in faces] for faces in theme.members)


def describe_deck(
    rules: gofish.RuleSet, theme: Theme | None, language: text.Language
) -> dict[str, object]:
    """Return every rank and card, in the order to show them. None of it is a secret."""
    words, cards = in_words(theme), list(rules.deck)
    kind = "cards" if theme is None else "families" if theme.members else "words"
    if theme and theme.is_matching:
        kind = "matching"
        cards.sort(key=lambda card: jumbled(theme.name(card)))

    def describe_rank(rank: gofish.Rank) -> dict[str, object]:
        has_plural = theme is None and rank <= len(language.ranks)
        return {
            "code": str(rank),
            "name": language.name(rank, words),
            "plural": language.ranks[rank - 1][1] if has_plural else None,
            "label": language.label(rank),
        }

    def describe_card(card: gofish.Card) -> dict[str, object]:
        return {
            "code": str(card),
            "rank": str(card.rank),
            "suit": card.suit.value,
            "number": rules.suits.index(card.suit) + 1,
            "symbol": card.suit.symbol,
            "name": language.name(card, words),
            "word": words and words.name(card),
            "picture": theme and theme.picture(card),
            "face": svg.card(card, theme=theme, language=language),
        }

    return {
        "kind": kind,
        "ranks": [describe_rank(rank) for rank in rules.ranks],
        "cards": [describe_card(card) for card in cards],
        "how_to_play": text.describe_rules(rules, theme=words, language=language),
    }
