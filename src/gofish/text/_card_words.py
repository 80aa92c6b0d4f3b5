"""The English words for ranks and cards, written and read."""

import re
import unicodedata

from gofish._base.errors import ParseError, quote
from gofish._model.cards import Card, Rank, Suit
from gofish._model.rules import RuleSet


def read_rank(text: str, rules: RuleSet | None) -> Rank:
    """Read a rank as people type it."""
    rank = RANK_WORDS.get(fold(text)) or next(
        (r for r in (rules.ranks if rules else ()) if str(r) == fold(text)), None
    )
    if rank is None:
        raise ParseError(
            f"{quote(text)} is not a rank: use A, 2 to 10, J, Q or K, "
            "or a word such as 'sevens'"
        )
    return rank


def read_card(text: str, rules: RuleSet | None) -> Card:
    """Read a card as people type it."""
    for card in rules.deck if rules else ():
        if str(card).lower() == fold(text):
            return card
    match = _CARD.fullmatch(fold(text))
    if match is None:
        raise ParseError(
            f"{quote(text)} is not a card: give a rank and a suit, "
            "as in '7H', '10S' or 'queen of clubs'"
        )
    rank = _ONE_CARD_WORDS[match["code"] or match["word"]]
    return Card(rank, _SUIT_WORDS[match["suit"]])


def singular(rank: Rank) -> str:
    """Return the word for one card of a rank, such as ``six``."""
    return rank.name.lower()


def plural(rank: Rank) -> str:
    """Return the word for several cards of a rank, such as ``sixes``."""
    return singular(rank) + ("es" if rank is Rank.SIX else "s")


def fold(text: str) -> str:
    """Drop what typing varies: case, spacing, apostrophe style and Unicode form."""
    if not isinstance(text, str):
        raise ParseError(f"expected text, not {quote(text)}")
    text = " ".join(text.translate(_TYPOGRAPHY).split())
    if len(text) > MAX_TYPED:
        # It matches no word, and normalizing a long run of accents is quadratic.
        return text
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold())


MAX_TYPED = 1000
"""The most characters in a typed move."""

# Curly apostrophes and their stand-ins; the marks that ask for a plain or emoji "♥".
_TYPOGRAPHY = str.maketrans("\u2018\u2019\u02bc\u00b4`", "'" * 5, "\ufe0e\ufe0f")

_ONE_CARD_WORDS = {
    **{str(rank).lower(): rank for rank in Rank},
    **{singular(rank): rank for rank in Rank},
    "t": Rank.TEN,
    "deuce": Rank.TWO,
    "trey": Rank.THREE,
}

RANK_WORDS = {
    word + ending: rank
    for word, rank in _ONE_CARD_WORDS.items()
    for ending in ("", "s", "'s")
} | {plural(rank): rank for rank in Rank}
"""Every folded way to name a rank."""

_SUIT_WORDS = {
    word: suit
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for word in (suit.value, suit.value[:-1], suit.value[0], suit.symbol, outline)
}

# A rank in words must stand apart from its suit, or "sevens" would be a spade.
_CARD = re.compile(
    rf"(?:(?P<code>10|[2-9atjqk]) ?|(?P<word>{'|'.join(_ONE_CARD_WORDS)}) (?:of )?)"
    rf"(?P<suit>{'|'.join(_SUIT_WORDS)})"
)
