"""The words for a move. Each wording is tried on the parser before it is used."""

from itertools import product

from gofish._base.errors import SetupError
from gofish._model.actions import Action, Ask, Resign
from gofish._model.cards import SUIT_INDEX
from gofish._words.phrases import Filling, Phrase, phrase, wanted
from gofish.text._moves import moves_of
from gofish.text._vocabulary import Meaning, Vocabulary


def spoken(action: Action | Resign, vocabulary: Vocabulary) -> str:
    """Return the most natural words that mean a move and no other."""
    if isinstance(action, Ask):
        choices = _wordings(action, ["say_ask", "example", "say_short"], vocabulary)
    else:
        key = "resign" if isinstance(action, Resign) else action
        choices = [phrase(f"say_{key}"), *vocabulary.lexicon.lists[key]]
    for text in (vocabulary.words.tell(each, capital=True) for each in choices):
        if moves_of(text, vocabulary) == {action}:
            return text
    raise SetupError(
        f"there is no way to type {action!r}: give each player a name of their own, "
        "and each card a word that differs by more than spaces or quotation marks"
    )


def example(ask: Ask | Meaning, vocabulary: Vocabulary) -> Phrase:
    """Return a line to suggest, in quotation marks. A missing part shows as "..."."""
    choices, tell = _wordings(ask, ["example"], vocabulary), vocabulary.words.tell
    clear = (each for each in choices if moves_of(tell(each), vocabulary) == {ask})
    return phrase("quoted", text=next(clear, choices[0]))


def _wordings(
    ask: Ask | Meaning, keys: list[str], vocabulary: Vocabulary
) -> list[Filling]:
    """Return the ways to word an ask, from the most natural to the most exact."""
    words, seat = vocabulary.words, ask.target
    whos: list[Filling] = ["..."]
    whats: list[Filling] = ["..."]
    if seat is not None:
        whos = [phrase("name", player=seat), phrase("seat", number=str(seat))]
    if ask.rank is not None:
        what = wanted(ask.rank, ask.suit)
        exact = words.name_of(what) if words.theme else words.language.label(what)
        whats = [what, exact]
    if ask.suit and words.is_matching:  # A face may repeat within its set.
        number = str(SUIT_INDEX[ask.suit] + 1)
        whats[1] = phrase("card", "numbered", one=whats[1], suit=number)
    return [phrase(key, who=a, wanted=b) for key, a, b in product(keys, whos, whats)]
