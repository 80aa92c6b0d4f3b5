"""The words in a picture, and its description for people who cannot see it."""

from typing_extensions import override

from gofish._game.views import PlayerView
from gofish._model.cards import Card
from gofish._model.events import Dealt
from gofish._words.phrases import Filling
from gofish._words.views import View, book_name, status
from gofish._words.wording import Words
from gofish.svg._direction import isolated
from gofish.svg._faces import arranged


class Captions(Words):
    """Words for a picture, where a name in Hebrew may stand in an English sentence."""

    @override
    def tell(self, what: Filling, form: str = "", *, capital: bool = False) -> str:
        if isinstance(what, Card) and self.is_matching:
            what = self.name_of(what)  # As on the card: with no quotation marks.
        told = super().tell(what, form, capital=capital)
        if not isinstance(what, str | int):
            return told
        # Any one of the language's own words shows which way it runs.
        return isolated(told, beside=self.language.sentences.get("you", ""))


def describe_table(view: View, words: Words) -> str:
    """Return in words all that the picture of a table shows."""

    def labelled(label: str, values: list[str]) -> str:
        return words.say("labelled", label=label, value=", ".join(values)) + "."

    sentences = [status(view, words)]
    for seat, books in enumerate(view.books):
        sentences.append(
            labelled(seat_name(seat, words), seat_facts(view, seat, words))
        )
        if books:
            names = [book_name(book, view.rules, words, short=False) for book in books]
            sentences.append(labelled(words.say("books"), names))
    if has_pond(view):
        size = words.say("size", count=view.pond_size)
        sentences.append(labelled(words.say("pond"), [size]))
    if isinstance(view, PlayerView) and view.hand:
        names = [words.name_of(card) for card in arranged(view.hand, words.theme)]
        sentences.append(labelled(words.say("your_hand"), names))
    return " ".join(sentences)


def seat_name(seat: int, words: Words) -> str:
    """Return ``Ann`` or ``You``, or ``You (Ann)`` for a viewer with a name."""
    called = words.say("name", player=seat)
    if words.names is None or words.name(seat).lower() == called.lower():
        return called
    return f"{called} ({words.name(seat)})"


def seat_facts(view: View, seat: int, words: Words) -> list[str]:
    """Return ``5 cards`` and ``2 points``, and whether the player has resigned."""
    facts = [
        words.say("size", count=view.hand_sizes[seat]),
        words.say("points", count=view.scores[seat]),
    ]
    if seat in view.resigned:
        facts.append(words.say("has_resigned"))
    return facts


def has_pond(view: View) -> bool:
    """Whether the deal left a pond, or a referee has since put cards there."""
    dealt = sum(event.count for event in view.events if isinstance(event, Dealt))
    return dealt < len(view.rules.deck) or view.pond_size > 0
