"""Read a typed move. A line such as "Bo, any 7s?" goes through five steps.

1. `_tokens` splits it:  bo | , | any | 7s | ?
2. `_vocabulary` looks up each run of tokens: "7s" is sevens, or the seven of spades.
3. `_pieces` keeps the meanings that fit their place: in a sentence, "7s" is sevens.
4. `_asks` joins the pieces into asks: seat 1, for sevens. `_replies` reads other moves.
5. This file returns the move if there is just one. If not, `_problems` says why.

To accept another turn of phrase, add it to the language's ``typed`` table. To change
how a word with two meanings is settled, change a rule in `_context`.
"""

from gofish._base.errors import ParseError
from gofish._deduction.knowledge import Knowledge, may_hit, must_hit
from gofish._game.views import PlayerView, refusal_of
from gofish._model.actions import Action, Ask, Resign
from gofish._words.phrases import wanted
from gofish._words.refusals import raise_if_refused
from gofish._words.wording import Words
from gofish.text._meanings import Meaning
from gofish.text._moves import Moves, moves_in
from gofish.text._problems import problem_with
from gofish.text._vocabulary import Vocabulary


def read_move(text: str, view: PlayerView, words: Words) -> Action | Resign:
    """Return the legal move that some text means, or raise an error for the typist."""
    vocabulary = Vocabulary(view, words, view.rules.deck)
    moves = moves_in(text, vocabulary)

    resign = Resign(view.player)
    if resign in moves:  # This is the one move that may be made out of turn.
        raise_if_refused(refusal_of(view, resign), words)
        return resign
    raise_if_refused(refusal_of(view), words)

    if words.is_matching and view.pending_ask is None:
        ask = _ask_for_a_match(moves, view, words)
        if ask is not None:
            return ask
        # The answer is wrong. Read it again, knowing only the player's own cards, so
        # that the error cannot tell whether it is on some other card.
        vocabulary = Vocabulary(view, words, view.hand)
        moves = moves_in(text, vocabulary) - {resign}

    if len(moves) == 1:
        [move] = moves
        if not isinstance(move, Meaning):
            raise_if_refused(refusal_of(view, move), words)
            return move
    problem = problem_with(text, moves, vocabulary)
    raise ParseError(words.tell(problem), _facts=problem)


def _ask_for_a_match(moves: Moves, view: PlayerView, words: Words) -> Ask | None:
    """Return the legal ask that a line means in a matching deck, if there is one.

    A face may repeat, as in "put, put, put". Then "put" asks for the copy that the
    other player is likeliest to hold, going by what the table has shown.
    """
    asks = [ask for ask in view.legal_asks() if ask in moves]
    if len(asks) == 1:
        return asks[0]
    targets = {ask.target for ask in asks}
    faces = {words.name_of(wanted(ask.rank, ask.suit)) for ask in asks}
    if len(targets) != 1 or len(faces) != 1:
        return None
    knowledge = Knowledge(view)
    return max(
        asks, key=lambda ask: (must_hit(knowledge, ask), may_hit(knowledge, ask))
    )
