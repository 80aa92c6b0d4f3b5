"""The rules of step 3, which judge a piece of a line by the words around it.

Each rule is one function, and they run in the order that they are written in.
"""

from collections.abc import Set
from dataclasses import dataclass, field

from gofish.text._meanings import Meaning
from gofish.text._tokens import Line
from gofish.text._vocabulary import Vocabulary

_CUES_FOR_A_CARD = {"before_card", "articles"}


@dataclass
class Piece:
    """The tokens of a line from ``start`` up to ``end``, and what they can mean."""

    line: Line
    start: int
    end: int
    words: str
    roles: frozenset[str] = frozenset()
    """Its roles among the language's own words."""
    is_padding: bool = False
    """Whether it can mean nothing, as "do you have" does."""
    players: set[Meaning] = field(default_factory=set)
    cards: set[Meaning] = field(default_factory=set)
    owners: set[Meaning] = field(default_factory=set)
    """The players that it names with an ending, as "Bo's" does."""

    @property
    def previous(self) -> str:
        """The token in front of it, or "" at the start of the line."""
        return self.line.tokens[self.start - 1] if self.start > 0 else ""

    @property
    def next(self) -> str:
        """The token after it, or "" at the end of the line."""
        return self.line.words(self.end, self.end + 1)

    @property
    def is_quoted(self) -> bool:
        """Whether it stands between quotation marks or brackets."""
        return self.start in self.line.quotes and self.end in self.line.quotes

    def meanings(self) -> set[Meaning]:
        """Return the meanings that are left. An owner is the last resort."""
        meanings = self.players | self.cards
        if self.is_padding or "extras" in self.roles:
            meanings.add(Meaning())
        return meanings or self.owners


@dataclass
class _Context:
    """What stands around a piece."""

    before: Set[str]
    """The roles of the token in front of it."""
    after: Set[str]
    """The roles of the token after it."""
    next_players: set[Meaning]
    """The players that could be named straight after it."""
    next_cards: set[Meaning]
    """The ranks, suits and cards that could be named straight after it."""
    vocabulary: Vocabulary


def cross_out_unlikely_meanings(
    piece: Piece, followers: list[Piece], vocabulary: Vocabulary
) -> None:
    """Apply every rule to a piece. Its ``followers`` start where it ends."""
    context = _Context(
        before=vocabulary.lexicon.roles(piece.previous),
        after=vocabulary.lexicon.roles(piece.next),
        next_players={player for each in followers for player in each.players},
        next_cards={card for each in followers for card in each.cards},
        vocabulary=vocabulary,
    )
    _take_quotations_literally(piece)
    _ignore_a_count_of_cards(piece, context)
    if piece.is_padding:
        _settle_a_little_word(piece, context)
    _prefer_a_plural_to_a_code(piece, context)

    # The last two rules trust the word in front. But in a line of two words, such as
    # "A Jack", that word may well be a rank and no article.
    if piece.line.num_words == 2 and vocabulary.cards(piece.previous, loosely=False):
        context.before = frozenset()
    _follow_the_cue(piece, context)
    _recognize_an_owner(piece, context)


def _take_quotations_literally(piece: Piece) -> None:
    """Take a name or a card in quotation marks for just that, and never for padding.

    In ``Bo, do you have "the"?``, the card that shows "the" is meant. Brackets hold a
    card's family, so in ``"King" (Queen)``, Queen is the family and not another card.
    """
    if piece.is_quoted and (piece.cards or piece.players):
        piece.is_padding = False
        piece.roles = frozenset()
    families = {card for card in piece.cards if card.rank is not None}
    if piece.previous == "(" and families:
        piece.cards = families


def _ignore_a_count_of_cards(piece: Piece, context: _Context) -> None:
    """Take the first word of "two cards" or "a card" for a count, and not a rank.

    In "an A card", the "A" follows an article, so it is still the ace.
    """
    is_article = "articles" in piece.roles and "articles" not in context.before
    is_number = "count" in piece.roles or piece.words.isdigit()
    counts_one = is_article and "card" in context.after
    counts_several = (is_article or is_number) and "cards" in context.after
    if (counts_one or counts_several) and not piece.is_quoted:
        piece.players = set()
        piece.cards = set()
        piece.is_padding = True


def _settle_a_little_word(piece: Piece, context: _Context) -> None:
    """Let padding such as "a" name a player or a card only where one would stand.

    In "Bo, do you have an a?", it is the ace. In "Bo, do you have a 7?", it is not.
    """
    if not _stands_where_a_name_would(piece, context):
        piece.players = set()
    if not _stands_where_a_card_would(piece, context):
        piece.cards = set()
    # An article needs a noun. So "Bo 7 a" names two ranks, and is refused.
    if piece.cards and "articles" in piece.roles and not context.next_cards:
        piece.is_padding = False


def _stands_where_a_name_would(piece: Piece, context: _Context) -> bool:
    """Whether a little word could be a name, as "So" is in "So, any 7s?"."""
    is_set_apart = "mark" in context.before and "mark" in context.after
    return is_set_apart or "before_player" in context.before or _is_bare(piece, context)


def _stands_where_a_card_would(piece: Piece, context: _Context) -> bool:
    """Whether a little word could be a card, as the last word is in "have an a"."""
    if any(card.suit and not card.rank for card in context.next_cards):
        return False  # "A heart" is not the ace of hearts.
    if "before_player" in piece.roles and context.next_players:
        return False  # In "from Bo", it only leads to the name.
    if "articles" in context.before or _stands_out(piece, context):
        return True

    # What is left needs a theme with such a card: 'Bo, do you have the'.
    vocabulary = context.vocabulary
    if not vocabulary.is_theme_word(piece.words):
        return False
    if "articles" in piece.roles:
        return True
    ends_the_clause = (
        piece.next not in vocabulary.sentence_words or "before_player" in context.after
    )
    return "before_card" in context.before and ends_the_clause


def _prefer_a_plural_to_a_code(piece: Piece, context: _Context) -> None:
    """Take "7s" in a sentence for sevens, and not for the seven of spades."""
    names_a_rank = any(card.rank and not card.suit for card in piece.cards)
    if names_a_rank and not _stands_out(piece, context):
        piece.cards = {card for card in piece.cards if not card.suit}


def _follow_the_cue(piece: Piece, context: _Context) -> None:
    """Go by the word in front: "ask Jack" names a player, and "a jack" does not."""
    if "before_player" in context.before and piece.players:
        piece.cards = set()
        piece.owners = set()
        piece.is_padding = False
    elif _is_no_name(piece, context):
        piece.players = set()


def _is_no_name(piece: Piece, context: _Context) -> bool:
    """Whether a piece that looks like a player's name or seat is something else."""
    vocabulary = context.vocabulary
    is_number = piece.words.split()[0].isdigit()
    if is_number and vocabulary.words.is_matching:
        return True  # It is the answer to a sum.
    if f"{piece.previous} {piece.words}" in vocabulary.lexicon.phrases["extras"]:
        return True  # "I will" is not about Will.
    has_another_meaning = bool(piece.cards) or piece.is_padding or is_number
    return has_another_meaning and not _CUES_FOR_A_CARD.isdisjoint(context.before)


def _recognize_an_owner(piece: Piece, context: _Context) -> None:
    """Decide whether "Jack's" or "jacks" names the player Jack.

    In "Jack's king" it surely does. In "give me jacks king" it may, and so it may in
    "Jack's" alone. In "any jacks?" it does not.
    """
    has_apostrophe = "'" in piece.words
    if piece.owners and has_apostrophe and context.next_cards:
        called_just_that = context.vocabulary.players(piece.words, loosely=False)
        piece.players = piece.owners | called_just_that
        piece.cards = set()
        return

    if _CUES_FOR_A_CARD.isdisjoint(context.before):
        may_be_owner = has_apostrophe
    else:
        may_be_owner = bool(context.next_cards)
    if may_be_owner:
        piece.players |= piece.owners


def _is_bare(piece: Piece, context: _Context) -> bool:
    """Whether the rest of the line is no sentence, as the rest of "Bo a" is not."""
    tokens = piece.line.tokens
    others = tokens[: piece.start] + tokens[piece.end :]
    return context.vocabulary.sentence_words.isdisjoint(others)


def _stands_out(piece: Piece, context: _Context) -> bool:
    """Whether a piece is bare, or is in capitals like the "A" of "Bo, got A?"."""
    written = piece.line.written
    # Capitals mean nothing at the start of a line, or if the whole line is in them.
    capitals_count = piece.start > 0 and not "".join(written).isupper()
    if capitals_count and written[piece.start].isupper():
        return True
    return _is_bare(piece, context)
