"""Step 5, when a line does not mean exactly one move: say what is wrong with it.

With players called Ann, Bo and Cy:

    "go fish"       is a reply, but it is time to ask
    "7"             names no player
    "Bo 7 8"        names more than one rank
    "Bo sevns"      is not understood: did you mean 'ask Bo for sevens'?
    "Bo zzz"        has an unknown word
"""

from difflib import get_close_matches

from gofish._base.text import MAX_TYPED
from gofish._model.actions import Ask, Reply
from gofish._words.phrases import Phrase, listed, phrase, quoted
from gofish.text._context import Piece
from gofish.text._meanings import Meaning
from gofish.text._moves import Moves, is_too_long, moves_in
from gofish.text._pieces import find_pieces
from gofish.text._replies import says
from gofish.text._saying import example
from gofish.text._tokens import Line
from gofish.text._vocabulary import Vocabulary

_MOST_CHOICES = 4
"""How many asks are offered for an ambiguous line."""
_MOST_SLIPS = 3
"""How many misspelt words are put right in one line."""
_LEAST_LIKENESS = 0.7
"""How like a known word a misspelt one must be, from 0 to 1."""


def problem_with(text: str, moves: Moves, vocabulary: Vocabulary) -> Phrase:
    """Return why some text, which can mean ``moves``, is not exactly one move."""
    view = vocabulary.view
    text = " ".join(text.split())
    if is_too_long(text):
        return phrase("too_long", text=quoted(text), limit=str(MAX_TYPED))
    if view.pending_ask is not None:
        if view.player == view.turn_player:
            return phrase("not_a_reply", "asker", text=quoted(text))
        return phrase("not_a_reply", text=quoted(text))

    line = vocabulary.lexicon.split(text)
    if vocabulary.words.is_matching:
        return _wrong_answer(text, line, vocabulary)
    phrases = vocabulary.lexicon.phrases
    if any(says(line, phrases[reply], vocabulary) for reply in Reply):
        return _with_advice("reply_not_due", text, vocabulary)
    asks = [move for move in moves if isinstance(move, Ask | Meaning)]
    if asks:
        return _unclear_ask(text, asks, vocabulary)
    return _no_ask(text, line, vocabulary)


def _wrong_answer(text: str, line: Line, vocabulary: Vocabulary) -> Phrase:
    """Return the problem in a matching deck, where a guess would give a match away."""
    askable = vocabulary.view.askable_players
    named = _seats_named(find_pieces(line, vocabulary, loosely=True))
    names_an_opponent = not named.isdisjoint(askable)
    needs_no_name = not named and len(askable) == 1
    if names_an_opponent or needs_no_name:
        return phrase("no_match", text=quoted(text))
    return _with_advice("names_no_player", text, vocabulary)


def _unclear_ask(
    text: str, asks: list[Ask | Meaning], vocabulary: Vocabulary
) -> Phrase:
    """Return the problem with a line that means half an ask, or several asks."""
    if len(asks) == 1:
        key = "names_no_player" if asks[0].rank else "names_no_rank"
        return _with_advice(key, text, vocabulary)

    names_one_player = len({ask.target for ask in asks}) == 1
    if names_one_player and vocabulary.words.has_members:
        return _with_advice("names_no_family", text, vocabulary)

    offered = sorted(asks, key=repr)[:_MOST_CHOICES]  # Any fixed order will do.
    choices = [example(ask, vocabulary) for ask in offered]
    return phrase("ambiguous", text=quoted(text), choices=listed(choices, "or"))


def _no_ask(text: str, line: Line, vocabulary: Vocabulary) -> Phrase:
    """Return the problem with a line that has an unknown word, or names too much."""
    pieces = find_pieces(line, vocabulary, loosely=True)
    covered = {index for piece in pieces for index in range(piece.start, piece.end)}
    unknown = [token for index, token in enumerate(line.tokens) if index not in covered]
    if not unknown:
        if len(_seats_named(pieces)) > 1:
            return _with_advice("names_two_players", text, vocabulary)
        return _with_advice("names_two_ranks", text, vocabulary)

    meant = _corrected_ask(line, unknown, vocabulary)
    if meant is None:
        return _with_advice("unknown_word", unknown[0], vocabulary)
    suggestion = example(meant, vocabulary)
    return phrase("did_you_mean", text=quoted(unknown[0]), example=suggestion)


def _seats_named(pieces: list[Piece]) -> set[int | None]:
    """Return the seats that pieces name, leaving out a name that could be a card."""
    return {
        player.target for piece in pieces if not piece.cards for player in piece.players
    }


def _corrected_ask(
    line: Line, unknown: list[str], vocabulary: Vocabulary
) -> Ask | None:
    """Return the ask that a line would be, if a few misspelt words were put right."""
    # A short word is too much like others: "not" is no slip for "got".
    known = [w for w in vocabulary.known_tokens if w.isalpha() and len(w) > 1]
    known += [word for word in vocabulary.sentence_words if len(word) > 3]

    corrections = {}
    for slip in unknown[:_MOST_SLIPS]:
        if slip.isalpha() and not vocabulary.lexicon.roles(slip):
            nearest = get_close_matches(slip, known, n=1, cutoff=_LEAST_LIKENESS)
            if nearest:
                corrections[slip] = nearest[0]

    corrected = " ".join(corrections.get(token, token) for token in line.tokens)
    match list(moves_in(corrected, vocabulary)):
        case [Ask() as ask]:
            return ask
    return None


def _with_advice(problem_key: str, text: str, vocabulary: Vocabulary) -> Phrase:
    """Return a problem, followed by whom the player may ask and an example."""
    view = vocabulary.view
    seats = view.askable_players
    players = listed([phrase("name", player=seat) for seat in seats], "or")

    # With a matching deck or in Make Ten, a whole example would give an answer away.
    if vocabulary.words.is_matching or view.rules.pair_sum is not None:
        suggestion = example(Meaning(target=seats[0]), vocabulary)
    else:
        suggestion = example(view.legal_asks()[0], vocabulary)

    if vocabulary.asks_name_cards:
        advice = phrase("advice", "card", players=players, example=suggestion)
    else:
        advice = phrase("advice", players=players, example=suggestion)
    return phrase(problem_key, text=quoted(text), advice=advice)
