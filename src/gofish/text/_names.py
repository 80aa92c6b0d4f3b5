"""What a front-end calls its players and its ranks."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from gofish._base.errors import SetupError, quote
from gofish._base.numbers import check_int
from gofish._model.cards import Card, Rank
from gofish.text._card_words import plural, singular
from gofish.text._english import counted, pluralize

RankNames: TypeAlias = Mapping[Rank, str | tuple[str, str]]


class Names:
    """The words for seats and ranks, checked once. Names are used exactly as given."""

    def __init__(
        self,
        names: Sequence[str] | None,
        rank_names: RankNames | None,
        viewer: int | None = None,
    ) -> None:
        self.given = None if names is None else _checked_names(names)
        self.themed = {} if rank_names is None else _checked_words(rank_names)
        self.viewer = None if viewer is None else check_int("viewer", viewer, 0)

    def name(self, seat: int) -> str:
        """Return a seat's name, or ``seat 2``, whoever is looking."""
        if self.given is None:
            return f"seat {seat}"
        if not 0 <= seat < len(self.given):
            raise SetupError(
                f"names has no name for seat {seat}: give one for each seat, in order"
            )
        return self.given[seat]

    def player(self, seat: int) -> str:
        """Return ``you`` for the viewer, or else the seat's name."""
        name = self.name(seat)
        return "you" if seat == self.viewer else name

    def subject(self, seat: int) -> str:
        """Return `player` as it opens a sentence."""
        word = self.player(seat)
        is_our_word = self.given is None or seat == self.viewer
        return word.capitalize() if is_our_word else word

    def is_you(self, seat: int) -> bool:
        """Whether a seat is spoken to. Many a front-end just calls its player "You"."""
        if self.viewer is None:
            return self.name(seat).lower() == "you"
        return seat == self.viewer

    def rank(self, rank: Rank) -> str:
        """Return the word for one card of a rank."""
        return self.themed[rank][0] if rank in self.themed else singular(rank)

    def ranks(self, rank: Rank) -> str:
        """Return the word for several cards of a rank."""
        return self.themed[rank][1] if rank in self.themed else plural(rank)

    def some(self, count: int, rank: Rank) -> str:
        """Return ``an ace`` or ``two sixes``."""
        return counted(count, self.rank(rank), self.ranks(rank))

    def card(self, card: Card) -> str:
        """Return ``the six of clubs``, or ``a whale``: a themed card has no suit."""
        if card.rank in self.themed:
            return self.some(1, card.rank)
        return f"the {singular(card.rank)} of {card.suit}"


def _is_word(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _checked_names(names: Sequence[str]) -> tuple[str, ...]:
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise SetupError(
            f"names must be a list with a name for each seat, not {quote(names)}"
        )
    for seat, name in enumerate(names):
        if not _is_word(name):
            raise SetupError(
                f"names[{seat}] must be text that is not blank, not {quote(name)}"
            )
    return tuple(names)


def _checked_words(rank_names: RankNames) -> dict[Rank, tuple[str, str]]:
    """Return the singular and plural of each themed rank."""
    if not isinstance(rank_names, Mapping):
        raise SetupError(
            "rank_names must map a Rank to a word, as in {Rank.ACE: 'whale'}, "
            f"not {quote(rank_names)}"
        )
    themed = {}
    for rank, word in rank_names.items():
        if not isinstance(rank, Rank):
            raise SetupError(
                "the keys of rank_names must be ranks, such as Rank.SEVEN or "
                f"Rank.parse('7'), not {quote(rank)}"
            )
        forms = (word, pluralize(word)) if isinstance(word, str) else word
        match forms:
            case (one, several) if _is_word(one) and _is_word(several):
                themed[rank] = one, several
            case _:
                raise SetupError(
                    f"rank_names[Rank.{rank.name}] must be a word, or its singular "
                    f"and plural as in ('cactus', 'cacti'), not {quote(word)}"
                )
    return themed
