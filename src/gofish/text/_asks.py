"""Step 4: join the pieces of a line into every ask that it can mean.

Nothing is guessed. Every token must belong to a piece, and every way to choose the
pieces is followed. With players called Jack and King, "jack king" gives two asks:

    jack = the player Jack, king = kings     ask Jack for kings
    jack = jacks, king = the player King     ask King for jacks

Two players would clash, and so would two ranks, so the other two ways give nothing.
"""

from collections import defaultdict

from gofish._model.actions import Ask
from gofish.text._context import Piece
from gofish.text._meanings import Meaning
from gofish.text._pieces import find_pieces
from gofish.text._tokens import Line
from gofish.text._vocabulary import Vocabulary


def asks_in(line: Line, vocabulary: Vocabulary) -> set[Ask | Meaning]:
    """Return the asks that a line can mean. A `Meaning` lacks its player or rank."""
    meanings = _meanings_of(line, vocabulary)
    asks = {_as_ask(meaning) for meaning in _likeliest(meanings, line, vocabulary)}

    # Every family of 7 familles has a "père". That word alone will do, if only one of
    # those cards can be asked for.
    names_a_family = any(meaning.rank for meaning in meanings)
    names_one_player = len({ask.target for ask in asks}) == 1
    if names_one_player and not names_a_family:
        legal = asks.intersection(vocabulary.view.legal_asks())
        if legal:
            return legal
    return asks


def _meanings_of(line: Line, vocabulary: Vocabulary) -> set[Meaning]:
    """Read a line strictly, and then more kindly until it names a rank or a card.

    "Bo père" is read at the first try, and "Bo pere" at the second. The third lets a
    line repeat itself, as in "I want a king. Bo, do you have a king?".
    """
    pieces = find_pieces(line, vocabulary, loosely=False)
    exact = _join(pieces, line, may_repeat=False)
    if _names_a_card(exact):
        return exact

    pieces = find_pieces(line, vocabulary, loosely=True)
    loose = _join(pieces, line, may_repeat=False)
    if _names_a_card(loose):
        return loose

    return _join(pieces, line, may_repeat=True) or loose or exact


def _names_a_card(meanings: set[Meaning]) -> bool:
    return any(meaning.rank or meaning.member for meaning in meanings)


def _join(pieces: list[Piece], line: Line, *, may_repeat: bool) -> set[Meaning]:
    """Return the meaning of each row of pieces that covers the whole line.

    It works from left to right. In "Bo , 7", the first token means seat 1, the first
    two mean the same, and all three mean seat 1 and sevens.
    """
    up_to: defaultdict[int, set[Meaning]] = defaultdict(set)
    up_to[0] = {Meaning()}
    for piece in pieces:
        for so_far in up_to[piece.start]:
            for added in piece.meanings():
                both = _combined(so_far, added, may_repeat=may_repeat)
                if both is not None:
                    up_to[piece.end].add(both)
    return up_to[len(line.tokens)]


def _combined(first: Meaning, second: Meaning, *, may_repeat: bool) -> Meaning | None:
    """Return all that two meanings name, or None if they clash.

    A player and a rank combine. Two ranks clash, unless they are the same rank and the
    line may repeat itself. A card of one family clashes with another family's name.
    """
    for one, other in zip(first, second, strict=True):
        is_named_twice = one is not None and other is not None
        if is_named_twice and not (may_repeat and one == other):
            return None
    both = Meaning(
        target=second.target if first.target is None else first.target,
        rank=first.rank or second.rank,
        suit=first.suit or second.suit,
        member=first.member or second.member,
    )
    if both.member and both.rank and both.member.rank != both.rank:
        return None
    return both


def _likeliest(
    meanings: set[Meaning], line: Line, vocabulary: Vocabulary
) -> set[Meaning]:
    """Drop the meanings that nobody would intend, and fill in an only opponent."""
    view = vocabulary.view

    # Where asks name a family, "King" is that family, and not a card of another.
    if not vocabulary.asks_name_cards and any(each.rank for each in meanings):
        meanings = {each for each in meanings if each.rank or not each.member}
    meanings = {_as_the_rules_ask(each, vocabulary) for each in meanings}

    # Nobody means to ask themselves, so a player called Jack can ask for a jack.
    asking_another = {each for each in meanings if each.target != view.player}
    if asking_another:
        meanings = asking_another

    # A lone "2" or "jack" is a rank, and not a player.
    with_a_rank = {each for each in meanings if each.rank}
    if line.num_words == 1 and with_a_rank:
        meanings = with_a_rank

    meanings = _fullest(meanings)
    if len(view.askable_players) == 1:
        [opponent] = view.askable_players
        return {
            each._replace(target=opponent) if each.target is None else each
            for each in meanings
        }
    return meanings


def _as_the_rules_ask(meaning: Meaning, vocabulary: Vocabulary) -> Meaning:
    """Keep a suit only if asks name cards. Otherwise "7h" just asks for sevens."""
    meaning = meaning.spelt_out()
    if vocabulary.asks_name_cards and meaning.rank is not None:
        return meaning
    return meaning._replace(suit=None)


def _fullest(meanings: set[Meaning]) -> set[Meaning]:
    """Drop each meaning that is only a part of another.

    If a player is called A, then "A 7" asks them for sevens. It could also be an
    article and a rank, but that names less.
    """
    return {
        meaning
        for meaning in meanings
        if not any(_is_part_of(meaning, other) for other in meanings)
    }


def _is_part_of(part: Meaning, whole: Meaning) -> bool:
    """Whether ``whole`` names all that ``part`` does, and more."""
    if part == whole:
        return False
    pairs = zip(part, whole, strict=True)
    return all(one is None or one == other for one, other in pairs)


def _as_ask(meaning: Meaning) -> Ask | Meaning:
    """Return an ask if a meaning has enough for one, or else the meaning itself."""
    if meaning.target is None or meaning.rank is None:
        return meaning
    return Ask(meaning.target, meaning.rank, suit=meaning.suit)
