"""Step 4: join the pieces of a line into every move that it can mean.

Nothing is guessed. Every token must belong to a piece, and every way to choose the
pieces is followed. A line that can mean two moves gives both.
"""

import re
from collections.abc import Set
from itertools import product

from gofish._base.text import MAX_TYPED, fold
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish.text._pieces import Piece, find_pieces
from gofish.text._tokens import Line, split
from gofish.text._vocabulary import Meaning, Vocabulary

_HARMLESS = {"mark", "courtesies"}
_MARKDOWN = re.compile(r"(?<!\w)([*_]{1,3})(?=\S)(.+?)(?<=\S)\1(?!\w)")


def moves_of(text: str, vocabulary: Vocabulary) -> Set[Action | Resign | Meaning]:
    """Return what text can mean. A `Meaning` is an ask with no player or no card."""
    if len(fold(text)) > MAX_TYPED:
        return set()
    view, line = vocabulary.view, split(text, vocabulary.lexicon.elided)
    phrases, players = vocabulary.lexicon.phrases["resign"], vocabulary.players
    clear = {p for p in phrases if not (players.get(p) or vocabulary.cards(p))}
    if "?" not in line.tokens and says(line, clear, vocabulary):
        return {Resign(view.player)}
    ask = view.pending_ask
    found = _asks(line, vocabulary) if ask is None else _replies(line, ask, vocabulary)
    # Markdown is dropped only if it has to be, because a card may show "*".
    if not found and (unmarked := _MARKDOWN.sub(r"\2", text)) != text:
        return moves_of(unmarked, vocabulary)
    return found


def _asks(line: Line, vocabulary: Vocabulary) -> set[Ask | Meaning]:
    """Try exact spellings, then loose ones, and then let the line repeat itself."""
    found: set[Meaning] = set()
    for loosely, may_repeat in (False, False), (True, False), (True, True):
        if not may_repeat:
            pieces = find_pieces(line, vocabulary, loosely=loosely)
        found = _joined(pieces, len(line.tokens), may_repeat) or found
        if any(each.rank or each.member for each in found):
            break
    asks = {
        Ask(m.target, m.rank, suit=m.suit) if m.target is not None and m.rank else m
        for m in _likeliest(found, line, vocabulary)
    }
    # A word that several cards show will do, if only one of them can be asked for.
    if len({m.target for m in asks}) == 1 and not any(m.rank for m in found):
        return asks.intersection(vocabulary.view.legal_asks()) or asks
    return asks


def _joined(pieces: list[Piece], size: int, may_repeat: bool) -> set[Meaning]:
    """Return the meaning of each row of pieces that covers the whole line."""
    so_far = {0: {Meaning()}}  # What the first n tokens can mean.
    for piece in pieces:
        for old, new in product(so_far.get(piece.start, ()), piece.meanings()):
            parts = list(zip(old, new, strict=True))
            both = Meaning._make(a if b is None else b for a, b in parts)
            agree = all(None in (a, b) or (may_repeat and a == b) for a, b in parts)
            if agree and (not both.member or both.rank in (None, both.member.rank)):
                so_far.setdefault(piece.end, set()).add(both)
    return so_far.get(size, set())


def _likeliest(found: set[Meaning], line: Line, vocabulary: Vocabulary) -> set[Meaning]:
    """Drop the asks that nobody would mean, and fill in an only opponent."""
    view, by_card = vocabulary.view, vocabulary.names_cards
    if not by_card and any(each.rank for each in found):
        # A family's word may also be the word for a card in another family.
        found = {each for each in found if each.rank or not each.member}
    asks = {
        Meaning(each.target, card.rank, card.suit if by_card and card.rank else None)
        for each in found
        for card in [each.member or each]
    }
    # Nobody means to ask themselves, so a player called Jack can ask for a jack.
    asks = {each for each in asks if each.target != view.player} or asks
    if line.num_words == 1:  # A lone "2" or "jack" is a rank.
        asks = {each for each in asks if each.rank} or asks
    # "A 7" names the player called A, although it could also name nobody.
    asks -= {p for m in asks for p in product(*((None, x) for x in m)) if p != m}
    if len(seats := view.askable_players) == 1:
        return {m._replace(target=seats[0]) if m.target is None else m for m in asks}
    return asks


def _replies(line: Line, ask: Ask, vocabulary: Vocabulary) -> set[Reply]:
    """Return the replies that a line makes to an ask, or to its denial."""
    view, lexicon = vocabulary.view, vocabulary.lexicon
    is_asked = view.player == ask.target
    other = Meaning(view.turn_player if is_asked else ask.target)
    asides = set()  # A reply may name the other player, and what was asked for.
    for start, end in line.spans(vocabulary.longest):
        words = " ".join(line.tokens[start:end])
        names_it = lexicon.roles(words) & {"articles", "card", "cards"} or any(
            card.rank in (None, ask.rank) and len({card.suit, ask.suit} - {None}) < 2
            for card in (each.member or each for each in vocabulary.cards(words))
        )
        if other in vocabulary.players.get(words) or (names_it and is_asked):
            asides.add(words)
    choices = (Reply.GIVE, Reply.DENY) if is_asked else (Reply.FISH, Reply.CHALLENGE)
    return {
        reply
        for reply in choices
        # Its own name stands apart, or "I don't deny" would be two denials.
        for phrases in (lexicon.phrases[reply], {reply})
        if says(line, phrases, vocabulary, asides - lexicon.phrases["negations"])
    }


def says(
    line: Line,
    phrases: Set[str],
    vocabulary: Vocabulary,
    asides: Set[str] = frozenset(),
) -> bool:
    """Whether a line holds some of these phrases, and otherwise only harmless words.

    Any other word spoils it, so that "don't challenge" is no challenge.
    """
    # Both halves of "ich habe … nicht" count, but only if both are there.
    for halves in [each.split(" … ") for each in phrases if " … " in each]:
        if re.search(r"\b.*\b".join(map(re.escape, halves)), " ".join(line.tokens)):
            phrases = {*phrases, *halves}
    said = {0: False}  # Whether the first n tokens hold one of the phrases.
    for start, end in (at for at in line.spans(vocabulary.longest) if at[0] in said):
        words = " ".join(line.tokens[start:end])
        if words.replace(" - ", " ") in phrases:
            said[end] = True
        elif words in asides or vocabulary.lexicon.roles(words) & _HARMLESS:
            said[end] = said[start] or said.get(end, False)
    return said.get(len(line.tokens), False)
