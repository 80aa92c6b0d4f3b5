"""Putting phrases into words, with a front-end's names, theme and language."""

from collections.abc import Sequence

from gofish._base.checks import check_int
from gofish._base.errors import SetupError, quote, spell_out_codes
from gofish._model.cards import Card, Rank
from gofish._model.rules import RuleSet
from gofish._words.arguments import check_names, check_theme
from gofish._words.language import Language, naming_of, sentences_of
from gofish._words.phrases import Filling, Phrase, phrase
from gofish._words.sentences import capitalized
from gofish.themes import Theme

_IF_IT_IS_THE_VIEWER = {"player": "you", "target": "to_you"}
"""The placeholders that take a seat, and the condition for the viewer's seat."""


class Words:
    """How to speak to one viewer. The arguments are checked once, here.

    :param rules: the rules that the theme must fit, where they are known.
    """

    def __init__(
        self,
        names: Sequence[str] | None = None,
        *,
        viewer: int | None = None,
        theme: Theme | None = None,
        language: str | Language = "en",
        rules: RuleSet | None = None,
    ) -> None:
        self.names = None if names is None else check_names(names)
        self.viewer = None if viewer is None else check_int("viewer", viewer, 0)
        self.theme = None if theme is None else check_theme(theme, rules)
        self.language = Language.of(language)

    @property
    def is_matching(self) -> bool:
        """Whether the theme is a matching deck."""
        return self.theme is not None and self.theme.is_matching

    @property
    def has_members(self) -> bool:
        """Whether the theme has a word for each card, as a matching deck also does."""
        return self.theme is not None and bool(self.theme.members)

    @property
    def is_word_list(self) -> bool:
        """Whether the theme shows the same word on every card of a rank."""
        return self.theme is not None and not self.theme.members

    def say(self, key: str, /, *conditions: str, **fillings: Filling) -> str:
        """Return a phrase in words, as it opens a sentence."""
        return self.tell(phrase(key, *conditions, **fillings), capital=True)

    def tell(self, what: Filling, form: str = "", *, capital: bool = False) -> str:
        """Return anything in words. A capital is never forced on a user's own text.

        :param form: the condition that a placeholder such as ``{wanted:dative}`` adds.
        """
        match what:
            case str():
                return what
            case Card():
                key = "face" if self.is_matching else "card"
                return self._tell_phrase(phrase(key, naming=what), form, capital)
            case Rank():
                return self._tell_phrase(phrase("ranks", naming=what), form, capital)
            case int():
                return self._tell_number(what, form, capital)
            case tuple():
                return ", ".join(self.tell(item, form) for item in what)
        return self._tell_phrase(what, form, capital)

    def name(self, seat: int) -> str:
        """Return a seat's name, or ``seat 2``, whoever is looking."""
        return self.tell(self._name(seat))

    def name_of(self, item: Rank | Card) -> str:
        """Return the name of a rank or a card, with no article."""
        return self.language.name(item, self.theme)

    def is_you(self, seat: int) -> bool:
        """Whether a seat is spoken to. A front-end may just call its player "You"."""
        name = self._name(seat)
        if self.viewer is None and isinstance(name, str):
            return name.lower() == self.tell(phrase("you"))
        return seat == self.viewer

    def _name(self, seat: int) -> str | Phrase:
        if self.names is None:
            return phrase("seat", number=quote(seat))
        if not 0 <= seat < len(self.names):
            raise SetupError(f"names has no name for seat {quote(seat)}: add one")
        return spell_out_codes(self.names[seat])

    def _tell_number(self, number: int, form: str, capital: bool) -> str:
        """Return "seven", or figures if the language has no word or asks for them."""
        if form == "figures" or not 0 <= number < len(self.language.numbers):
            return quote(number)
        word = self.language.numbers[number]
        return capitalized(word) if capital else word

    def _tell_phrase(self, what: Phrase, form: str, capital: bool) -> str:
        conditions, fillings = self._prepare(what)
        outer_form = form

        def filler(placeholder: str, form: str, *, capital: bool) -> str:
            # A form is handed down, so that each item of a list is in the dative.
            filling = fillings.get(placeholder, "")
            return self.tell(filling, form or outer_form, capital=capital)

        sentences = sentences_of(self.language)
        return sentences.fill(what.key, [*conditions, form], filler, capital=capital)

    def _prepare(self, what: Phrase) -> tuple[list[str], dict[str, Filling]]:
        """Return the conditions that hold of a phrase, and what fills it."""
        conditions = list(what.conditions)
        if self.theme is not None:
            conditions.append("themed")
        if self.is_matching:
            conditions.append("matching")

        fillings = dict(what.fillings)
        for placeholder, filling in what.fillings.items():
            match placeholder, filling:
                case "player" | "target", int(seat):
                    if self.is_you(seat):
                        conditions.append(_IF_IT_IS_THE_VIEWER[placeholder])
                    if seat == self.viewer:
                        fillings[placeholder] = phrase("you")
                    else:
                        fillings[placeholder] = self._name(seat)
                case "count", int(count):
                    conditions.append(quote(abs(count)))
                case "wanted", Card():
                    conditions.append("card")
                case "naming", Rank() | Card() as item:
                    its_conditions, texts = naming_of(item, self.language, self.theme)
                    conditions += its_conditions
                    fillings.update(texts)
                case "text", str(text) if "'" in text:
                    conditions.append("apostrophe")
        return conditions, fillings
