"""Read a typed move. A line goes through these steps in order.

1. `_tokens` splits it:  bo | , | do | you | have | any | 7s | ?
2. `_vocabulary` looks up each run of tokens: "7s" is sevens, or the seven of spades.
3. `_pieces` keeps the meanings that fit their place: here, "7s" is sevens.
4. `_moves` joins the pieces into moves: ask seat 1 for sevens.
5. This file returns the move if there is just one, or else says what is wrong.
"""

from collections.abc import Set
from difflib import get_close_matches

from gofish._base.errors import ParseError
from gofish._base.text import MAX_TYPED, fold
from gofish._deduction.knowledge import Knowledge, may_hit, must_hit
from gofish._game.views import PlayerView, refusal_of
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._words.phrases import Phrase, listed, phrase, quoted, wanted
from gofish._words.refusals import check
from gofish._words.wording import Words
from gofish.text._moves import moves_of, says
from gofish.text._pieces import find_pieces
from gofish.text._saying import example
from gofish.text._tokens import split
from gofish.text._vocabulary import Meaning, Vocabulary

_MOST_CHOICES, _MOST_SLIPS = 4, 3


def read_move(text: str, view: PlayerView, words: Words) -> Action | Resign:
    """Return the legal move that some text means, or raise an error for the typist."""
    vocabulary = Vocabulary(view, words, view.rules.deck)
    moves, resign = moves_of(text, vocabulary), Resign(view.player)
    check(refusal_of(view, resign if resign in moves else None), words)
    if words.is_matching and view.pending_ask is None and resign not in moves:
        asks = [ask for ask in view.legal_asks() if ask in moves]
        faces = {(a.target, words.name_of(wanted(a.rank, a.suit))) for a in asks}
        if len(asks) == 1:
            return asks[0]
        if len(faces) == 1:  # The face repeats, so choose by what the table has shown.
            known = Knowledge(view)
            return max(asks, key=lambda a: (must_hit(known, a), may_hit(known, a)))
        # Forget the cards that the player lacks, so that no refusal can tell of them.
        vocabulary = Vocabulary(view, words, view.hand)
        moves = moves_of(text, vocabulary) - {resign}
    match list(moves):
        case [Ask() | Reply() | Resign() as move]:
            check(refusal_of(view, move), words)
            return move
    text = " ".join(text.split())
    if len(fold(text)) > MAX_TYPED:
        problem = phrase("too_long", text=quoted(text), limit=str(MAX_TYPED))
    elif view.pending_ask is not None:
        is_asker = view.player == view.turn_player
        problem = phrase("not_a_reply", *["asker"] * is_asker, text=quoted(text))
    else:
        problem = _problem(text, moves, vocabulary)
    raise ParseError(words.tell(problem), _facts=problem)


def _problem(text: str, moves: Set[object], vocabulary: Vocabulary) -> Phrase:
    """Return why some text does not mean exactly one ask."""
    view, words, lexicon = vocabulary.view, vocabulary.words, vocabulary.lexicon
    line, seats = split(text, lexicon.elided), view.askable_players
    pieces = find_pieces(line, vocabulary, loosely=True)
    covered = {at for piece in pieces for at in range(piece.start, piece.end)}
    unknown = [token for at, token in enumerate(line.tokens) if at not in covered]
    named = {each.target for p in pieces if not p.cards for each in p.players}
    asks = sorted((m for m in moves if isinstance(m, Ask | Meaning)), key=repr)
    has_members = words.theme and words.theme.members

    if words.is_matching:
        has_player = named.intersection(seats) if named else len(seats) == 1
        key = "no_match" if has_player else "names_no_player"
    elif any(says(line, lexicon.phrases[reply], vocabulary) for reply in Reply):
        key = "reply_not_due"
    elif len(asks) == 1:
        key = "names_no_player" if asks[0].rank else "names_no_rank"
    elif has_members and len({ask.target for ask in asks}) == 1:
        key = "names_no_family"
    elif asks:
        choices = [example(ask, vocabulary) for ask in asks[:_MOST_CHOICES]]
        return phrase("ambiguous", text=quoted(text), choices=listed(choices, "or"))
    elif not unknown:
        key = "names_two_players" if len(named) > 1 else "names_two_ranks"
    elif meant := _mended(line.tokens, unknown, vocabulary):
        shown = example(meant, vocabulary)
        return phrase("did_you_mean", text=quoted(unknown[0]), example=shown)
    else:
        key, text = "unknown_word", unknown[0]
    legal = Meaning(seats[0]) if words.is_matching else view.legal_asks()[0]
    players = listed((phrase("name", player=seat) for seat in seats), "or")
    kind, shown = ["card"] * vocabulary.names_cards, example(legal, vocabulary)
    advice = phrase("advice", *kind, players=players, example=shown)
    return phrase(key, text=quoted(text), advice=advice)


def _mended(tokens: list[str], slips: list[str], vocabulary: Vocabulary) -> Ask | None:
    """Return the ask that a line would be, if a few misspelt words were put right."""
    # A short word is too much like others: "not" is no slip for "got".
    choices = [word for word in vocabulary.known if word.isalpha() and word[1:]]
    choices += [word for word in vocabulary.sentence_words if word[3:]]
    nearest = {
        slip: word
        for slip in slips[:_MOST_SLIPS]
        for word in get_close_matches(slip, choices, 1, 0.7)
        if slip.isalpha() and not vocabulary.lexicon.roles(slip)
    }
    match list(moves_of(" ".join(nearest.get(t, t) for t in tokens), vocabulary)):
        case [Ask() as meant]:
            return meant
    return None
