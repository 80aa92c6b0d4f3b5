"""Reading one rank or one card in English, for ``Rank.parse`` and ``Card.parse``."""

import re
from functools import lru_cache

from gofish._base.errors import ParseError, SetupError, quote
from gofish._model.cards import RANKS, SUITS, Card, Rank, Suit
from gofish._model.rules import RuleSet
from gofish.text._languages import en
from gofish.text._spelling import fold

# A rank in words must stand apart from its suit, or "sevens" would be a spade.
_CARD = re.compile(
    r"(?:(?P<code>\d+|[atjqk]) ?|(?P<word>[\w-]+) )(?:(?<= )of )?(?P<suit>\S+)"
)


def read_rank(text: str, rules: RuleSet | None) -> Rank:
    """Read a rank as people type it."""
    ranks, _ = _words(*_size(rules))
    word = fold(text)
    for singular in (word, word.removesuffix("s"), word.removesuffix("'s")):
        if rank := ranks.get("six" if word == "sixes" else singular):
            return rank
    last = max(ranks.values())
    raise ParseError(
        f"{quote(text)} is not a rank: use A, 2 to 10, J, Q or K, "
        f"{f'14 to {last}, ' * (last > Rank.KING)}or a word such as 'sevens'"
    )


def read_card(text: str, rules: RuleSet | None) -> Card:
    """Read a card as people type it."""
    ranks, suits = _words(*_size(rules))
    parts = _CARD.fullmatch(fold(text))
    rank = parts and ranks.get(parts["code"] or parts["word"])
    suit = parts and suits.get(parts["suit"])
    if rank is None or suit is None:
        raise ParseError(
            f"{quote(text)} is not a card: give a rank and a suit, "
            "as in '7H', '10S' or 'queen of clubs'"
        )
    return Card(rank, suit)


def _size(rules: RuleSet | None) -> tuple[int, int]:
    """Return how many ranks and suits are read: always the standard ones."""
    if rules is None:
        return len(Rank), len(Suit)
    if not isinstance(rules, RuleSet):
        raise SetupError(f"rules must be a RuleSet, not {quote(rules)}")
    return max(rules.num_ranks, len(Rank)), max(rules.num_suits, len(Suit))


@lru_cache(maxsize=16)
def _words(num_ranks: int, num_suits: int) -> tuple[dict[str, Rank], dict[str, Suit]]:
    """Return the folded words for one card of each rank, and for each suit."""
    ranks = {str(rank).lower(): rank for rank in RANKS[:num_ranks]}
    ranks |= {one: rank for (one, _), rank in zip(en.RANKS, Rank, strict=True)}
    suits = {
        word: suit
        for suit in SUITS[:num_suits]
        for word in (suit.value, suit.symbol, str(Card(Rank.ACE, suit))[1].lower())
    }
    suits |= dict(zip("♧♢♡♤", Suit, strict=True))
    same = en.SYNONYMS.items()
    ranks |= {word: ranks[usual] for word, usual in same if usual in ranks}
    suits |= {word: suits[usual] for word, usual in same if usual in suits}
    return ranks, suits
