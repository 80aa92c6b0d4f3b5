"""Step 3: find every piece of a line that means something.

A *piece* is a run of tokens that names a player or a card, or else is padding. One
piece may be all three, because a player may be called Jack and a card may show "the".
So some rules, in `_context`, cross out the meanings that nobody would intend.

With a player called Jack, "ask jack for a 7" has these pieces:

    piece   could be            is
    ask     padding             padding
    jack    seat 2, or jacks    seat 2, because it follows "ask"
    for     padding             padding
    a       padding, or aces    padding, because it stands where an article would
    7       sevens              sevens
"""

from collections import defaultdict

from gofish.text._context import Piece, cross_out_unlikely_meanings
from gofish.text._meanings import Meaning
from gofish.text._tokens import Line
from gofish.text._vocabulary import Vocabulary


def find_pieces(line: Line, vocabulary: Vocabulary, *, loosely: bool) -> list[Piece]:
    """Return the pieces of a line, from left to right. They may overlap.

    :param loosely: whether a card's word may be spelt loosely, as "pere" for "père".
    """
    runs = [
        _look_up(line, start, end, vocabulary, loosely=loosely)
        for start, end in line.spans(vocabulary.longest)
    ]
    pieces = _keep_quotations_whole([run for run in runs if run.meanings()])

    starting_at = defaultdict(list)
    for piece in pieces:
        starting_at[piece.start].append(piece)
    for piece in pieces:
        cross_out_unlikely_meanings(piece, starting_at[piece.end], vocabulary)
    return [piece for piece in pieces if piece.meanings()]


def _look_up(
    line: Line, start: int, end: int, vocabulary: Vocabulary, *, loosely: bool
) -> Piece:
    """Return the piece for some tokens, before unlikely meanings are crossed out."""
    piece = Piece(line, start, end, words=line.words(start, end))
    piece.roles = vocabulary.lexicon.roles(piece.words)
    if "emoji" in piece.roles and piece.words not in vocabulary.known_tokens:
        piece.roles |= {"extras"}  # No name or card has this emoji, so skip it.

    piece.is_padding = "padding" in piece.roles
    piece.players = vocabulary.players(piece.words)
    if not piece.is_padding:
        piece.owners = vocabulary.owners(piece.words)

    # A word that is padding or a name is not also a loose spelling of a card.
    is_taken = piece.is_padding or bool(piece.players)
    piece.cards = _cards(piece, vocabulary, loosely=loosely and not is_taken)
    return piece


def _cards(piece: Piece, vocabulary: Vocabulary, *, loosely: bool) -> set[Meaning]:
    """Return the cards that a piece can name."""
    written = " ".join(piece.line.written[piece.start : piece.end])
    cards = vocabulary.faces(written) or vocabulary.cards(piece.words, loosely=loosely)
    if cards and loosely:
        # "Papa" is a loose spelling of "el papá" and "la papa". Its article can tell.
        with_article = vocabulary.cards(f"{piece.previous} {piece.words}")
        if cards & with_article:
            return cards & with_article
    return cards


def _keep_quotations_whole(pieces: list[Piece]) -> list[Piece]:
    """Drop "play" as a piece of its own, where "play tennis" is a card in quotes."""
    end_of_quotation = {
        piece.start: piece.end for piece in pieces if piece.is_quoted and piece.cards
    }
    return [
        piece for piece in pieces if piece.end >= end_of_quotation.get(piece.start, 0)
    ]
