"""Steps 1 to 4 together: from a line of text to every move that it can mean."""

import re
from collections.abc import Set
from typing import TypeAlias

from gofish._base.text import MAX_TYPED, fold
from gofish._model.actions import Action, Resign
from gofish.text._asks import asks_in
from gofish.text._meanings import Meaning
from gofish.text._replies import replies_in, resigns
from gofish.text._vocabulary import Vocabulary

Moves: TypeAlias = Set[Action | Resign | Meaning]
"""What a line can mean. A `Meaning` is an ask that lacks its player or its rank."""

_MARKDOWN = re.compile(
    r"""
    (?<!\w) (?P<marks> [*_]{1,3} )      # One to three stars or underscores,
    (?=\S) (?P<text> .+? ) (?<=\S)      # text that touches them,
    (?P=marks) (?!\w)                   # and the same marks again.
    """,
    re.VERBOSE,
)


def moves_in(text: str, vocabulary: Vocabulary) -> Moves:
    """Return every move that some text can mean, whether it is legal or not."""
    if is_too_long(text):
        return set()
    view = vocabulary.view
    line = vocabulary.lexicon.split(text)
    if resigns(line, vocabulary):
        return {Resign(view.player)}

    moves: Moves
    if view.pending_ask is None:
        moves = asks_in(line, vocabulary)
    else:
        moves = replies_in(line, view.pending_ask, vocabulary)
    if moves:
        return moves

    # The stars of "**Bo** 7" are dropped only now, because a card may show "*".
    without_markdown = _MARKDOWN.sub(r"\g<text>", text)
    if without_markdown != text:
        return moves_in(without_markdown, vocabulary)
    return set()


def is_too_long(text: str) -> bool:
    """Whether some text is too long to be read. Extra spaces do not count."""
    return len(fold(text)) > MAX_TYPED
