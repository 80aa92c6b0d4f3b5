"""Step 3: find every piece of a line that means something.

A piece is a run of tokens that names a player or a card, or else is a *filler*, such as
"do you have". One piece may be all three, because a player may be called Jack and a
card may show "the". So six rules cross out the meanings that nobody would intend.
"""

from collections.abc import Set
from itertools import groupby

from gofish.text._tokens import Line
from gofish.text._vocabulary import Meaning, Vocabulary

_BEFORE_CARD = {"before_card", "articles"}


class Piece:
    """The tokens from ``start`` up to ``end``, and what they can mean."""

    def __init__(
        self, line: Line, start: int, end: int, vocabulary: Vocabulary, loosely: bool
    ) -> None:
        self.line, self.start, self.end, self.vocabulary = line, start, end, vocabulary
        self.words = words = " ".join(line.tokens[start:end])
        self.previous = line.tokens[start - 1] if start else ""
        self.next = line.tokens[end] if end < len(line.tokens) else ""
        self.is_quoted = {start, end} <= line.quotes
        self.followers: list[Piece] = []  # The pieces that start where this one ends.

        self.roles = vocabulary.lexicon.roles(words)
        self.is_filler = "filler" in self.roles
        self.players = vocabulary.players.get(words)
        self.owners = set() if self.is_filler else vocabulary.owners(words)
        loosely = loosely and not (self.is_filler or self.players)
        self.cards = vocabulary.faces.get(" ".join(line.written[start:end]))
        self.cards = self.cards or vocabulary.cards(words, loosely=loosely)
        if self.cards and loosely:  # An article can tell "el papá" from "la papa".
            longer = vocabulary.cards(f"{self.previous} {words}")
            self.cards = self.cards & longer or self.cards
        if "emoji" in self.roles and words not in vocabulary.known:
            self.roles |= {"extras"}

    def meanings(self) -> set[Meaning]:
        """Return the meanings that have not been crossed out."""
        nothing = {Meaning()} if self.is_filler or "extras" in self.roles else set()
        return self.players | self.cards | nothing or self.owners

    def is_bare(self) -> bool:
        """Whether the rest of the line is no sentence, but only names and the like."""
        others = self.line.tokens[: self.start] + self.line.tokens[self.end :]
        return self.vocabulary.sentence_words.isdisjoint(others)

    def stands_out(self) -> bool:
        """Whether it is bare, or is in capitals in the middle of a line."""
        written = self.line.written
        is_loud = written[self.start].isupper() and not "".join(written).isupper()
        return (is_loud and self.start > 0) or self.is_bare()


def find_pieces(line: Line, vocabulary: Vocabulary, *, loosely: bool) -> list[Piece]:
    """Return the pieces of a line, from left to right. They may overlap."""
    spans = line.spans(vocabulary.longest)
    every = (Piece(line, start, end, vocabulary, loosely) for start, end in spans)
    pieces = [piece for piece in every if piece.meanings()]
    # A card's word in quotation marks is not taken apart.
    whole = {p.start: p.end for p in pieces if p.is_quoted and p.cards}
    pieces = [piece for piece in pieces if piece.end >= whole.get(piece.start, 0)]
    starting = {at: list(group) for at, group in groupby(pieces, lambda p: p.start)}
    for piece in pieces:
        piece.followers = starting.get(piece.end, [])
        before, after = map(vocabulary.lexicon.roles, (piece.previous, piece.next))
        _quotation(piece)
        _count(piece, before, after)
        _little_word(piece, before, after)
        _code(piece)
        # A line such as "A Jack" may well be a rank and a name.
        if line.num_words == 2 and vocabulary.cards(piece.previous, loosely=False):
            before = frozenset()
        _cue(piece, before)
        _owner(piece, before)
    return [piece for piece in pieces if piece.meanings()]


def _quotation(piece: Piece) -> None:
    """Never take a name or a card in quotation marks for a filler."""
    if piece.is_quoted and (piece.cards or piece.players):
        piece.is_filler, piece.roles = False, frozenset()
    if piece.previous == "(":  # Brackets hold a card's family: "King" (Queen).
        piece.cards = {card for card in piece.cards if card.rank} or piece.cards


def _count(piece: Piece, before: Set[str], after: Set[str]) -> None:
    """Ignore the number in "two cards" and in "a card", but not in "an A card"."""
    is_one = "articles" in piece.roles - before and bool(after & {"card", "cards"})
    is_more = ("count" in piece.roles or piece.words.isdigit()) and "cards" in after
    if (is_one or is_more) and not piece.is_quoted:
        piece.players, piece.cards, piece.is_filler = set(), set(), True


def _little_word(piece: Piece, before: Set[str], after: Set[str]) -> None:
    """Take a filler for a name or a card only where one would stand: "Bo, an A?"."""
    if not piece.is_filler:
        return
    if not ("mark" in before & after or "before_player" in before or piece.is_bare()):
        piece.players = set()
    vocabulary, is_article = piece.vocabulary, "articles" in piece.roles
    next_cards = [card for each in piece.followers for card in each.cards]
    is_last = piece.next not in vocabulary.sentence_words or "before_player" in after
    is_wanted = is_article or ("before_card" in before and is_last)
    is_wanted &= piece.words in vocabulary.themed.exact
    if (
        not (is_wanted or "articles" in before or piece.stands_out())
        or any(card.suit and not card.rank for card in next_cards)  # "a heart"
        or ("before_player" in piece.roles and any(p.players for p in piece.followers))
    ):
        piece.cards = set()
    if piece.cards and is_article and not next_cards:
        piece.is_filler = False  # An article needs a noun, so "Bo 7 a" has two ranks.


def _code(piece: Piece) -> None:
    """Take "7s" in a sentence for sevens, and not for the seven of spades."""
    if any(c.rank and not c.suit for c in piece.cards) and not piece.stands_out():
        piece.cards = {card for card in piece.cards if not card.suit}


def _cue(piece: Piece, before: Set[str]) -> None:
    """Go by the word before: find a name in "ask Jack", not "a jack" or "I will"."""
    vocabulary, is_number = piece.vocabulary, piece.words.split()[0].isdigit()
    if "before_player" in before and piece.players:
        piece.cards, piece.owners, piece.is_filler = set(), set(), False
    elif (
        (before & _BEFORE_CARD and (piece.cards or piece.is_filler or is_number))
        or (is_number and vocabulary.words.is_matching)  # It is an answer, not a seat.
        or f"{piece.previous} {piece.words}" in vocabulary.lexicon.phrases["extras"]
    ):
        piece.players = set()


def _owner(piece: Piece, before: Set[str]) -> None:
    """Take "Jack's" for a player, above all in front of a card."""
    is_marked, owns = "'" in piece.words, any(p.cards for p in piece.followers)
    if piece.owners and is_marked and owns:
        exact = piece.vocabulary.players.get(piece.words, loosely=False)
        piece.players, piece.cards = piece.owners | exact, set()
    elif owns if before & _BEFORE_CARD else is_marked:
        piece.players |= piece.owners  # "Give me jacks king" could be either.
