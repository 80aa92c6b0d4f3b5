"""The words for a move. Each wording is tried on the parser before it is used.

If two players are called Sam, "Sam, do you have any aces?" means two asks. So the next
wording is tried, and "Seat 2, do you have any aces?" is the one that is said.
"""

from gofish._base.errors import SetupError
from gofish._model.actions import Action, Ask, Resign
from gofish._model.cards import SUIT_INDEX
from gofish._words.phrases import Filling, Phrase, phrase, wanted
from gofish._words.wording import Words
from gofish.text._meanings import Meaning
from gofish.text._moves import moves_in
from gofish.text._vocabulary import Vocabulary

_BLANK = "..."


def spoken(action: Action | Resign, vocabulary: Vocabulary) -> str:
    """Return the most natural words that mean a move and no other."""
    words = vocabulary.words
    if isinstance(action, Ask):
        wordings = _wordings(action, ["say_ask", "example", "say_short"], words)
    else:
        role = "resign" if isinstance(action, Resign) else action.value
        wordings = [phrase(f"say_{role}"), *vocabulary.lexicon.listed[role]]

    for wording in wordings:
        text = words.tell(wording, capital=True)
        if moves_in(text, vocabulary) == {action}:
            return text
    raise SetupError(
        f"there is no way to type {action!r}: give each player a name of their own, "
        "and each card a word that differs by more than spaces or quotation marks"
    )


def example(ask: Ask | Meaning, vocabulary: Vocabulary) -> Phrase:
    """Return a line to suggest, in quotation marks. A missing part shows as "..."."""
    words = vocabulary.words
    wordings = _wordings(ask, ["example"], words)
    for wording in wordings:
        if moves_in(words.tell(wording), vocabulary) == {ask}:
            return phrase("quoted", text=wording)
    return phrase("quoted", text=wordings[0])


def _wordings(ask: Ask | Meaning, keys: list[str], words: Words) -> list[Filling]:
    """Return the ways to word an ask, from the most natural to the most exact."""
    return [
        phrase(key, who=player, wanted=card)
        for key in keys
        for player in _ways_to_name_the_player(ask)
        for card in _ways_to_name_the_card(ask, words)
    ]


def _ways_to_name_the_player(ask: Ask | Meaning) -> list[Filling]:
    """Return "Bo", and then "seat 1"."""
    if ask.target is None:
        return [_BLANK]
    return [phrase("name", player=ask.target), phrase("seat", number=str(ask.target))]


def _ways_to_name_the_card(ask: Ask | Meaning, words: Words) -> list[Filling]:
    """Return the usual words, such as "kings", and then exact ones, such as "K"."""
    if ask.rank is None:
        return [_BLANK]
    card = wanted(ask.rank, ask.suit)
    if words.theme is None:
        return [card, words.language.label(card)]
    if words.is_matching and ask.suit is not None:  # A face may repeat within its set.
        face = words.name_of(card)
        number = str(SUIT_INDEX[ask.suit] + 1)
        return [card, phrase("card", "numbered", one=face, suit=number)]
    return [card, words.name_of(card)]
