"""Putting phrases into words, with a front-end's names, theme and language."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias, cast

from gofish._base.checks import check_int
from gofish._base.errors import SetupError, quote
from gofish._model.cards import Card, Rank, Suit
from gofish._model.rules import RuleSet
from gofish._words.language import ENGLISH, Language, check_theme, own_noun
from gofish._words.phrases import Filling, Phrase, capitalized, phrase, wrong
from gofish.themes import Theme

RankNames: TypeAlias = Mapping[Rank, str | tuple[str, str]]

_SEAT_HOLES = {"player": "you", "target": "to_you"}
"""The placeholders that take a seat, and the condition for the viewer's seat."""


class Words:
    """How to speak to one viewer, checked once. Names are used exactly as given."""

    def __init__(
        self,
        names: Sequence[str] | None = None,
        *,
        viewer: int | None = None,
        theme: Theme | None = None,
        language: str | Language = "en",
        rank_names: RankNames | None = None,
        rules: RuleSet | None = None,
    ) -> None:
        if theme is not None and rank_names is not None:
            raise SetupError("give either theme or rank_names, not both")
        self.names = None if names is None else _checked_names(names)
        self.viewer = None if viewer is None else check_int("viewer", viewer, 0)
        self.theme = None if theme is None else check_theme(theme, rules)
        self.is_matching = theme is not None and theme.is_matching
        self.language = Language.of(language)
        self.is_english = self.language.tag.lower()[:3] in ("en", "en-", "en_")
        self.rank_names = {} if rank_names is None else _checked_words(rank_names)

    def say(self, key: str, /, *conditions: str, **holes: Filling) -> str:
        """Return a phrase in words, as it opens a sentence."""
        return self.tell(phrase(key, *conditions, **holes), capital=True)

    def tell(self, what: Filling, form: str = "", *, capital: bool = False) -> str:
        """Return anything in words. A capital is never forced on a user's own text.

        :param form: the condition that a placeholder such as ``{wanted:dative}`` adds.
        """
        match what:
            case Card():
                key = "face" if self.is_matching else "card"
                what = phrase(key, rank=what.rank, suit=what.suit)
            case Rank():
                what = phrase("ranks", rank=what)
            case tuple():
                return ", ".join(self.tell(item, form) for item in what)
            case int():
                numbers = () if form == "figures" else self.language.numbers
                word = numbers[what] if 0 <= what < len(numbers) else quote(what)
                return capitalized(word) if capital else word
            case str():
                return what
        conditions, holes = self._prepared(what)

        def filling(hole: str, its_form: str, capital: bool) -> str:
            return self.tell(holes.get(hole, ""), its_form or form, capital=capital)

        return self.language._fill(what.key, [*conditions, form], filling, capital)

    def name(self, seat: int) -> str:
        """Return a seat's name, or ``seat 2``, whoever is looking."""
        return self.tell(self._name(seat))

    def name_of(self, item: Rank | Suit | Card) -> str:
        """Return the name of a rank, a suit or a card, with no article."""
        return self.language.name(item, self.theme)

    def is_you(self, seat: int) -> bool:
        """Whether a seat is spoken to. A front-end may just call its player "You"."""
        name = self._name(seat)
        if self.viewer is None and isinstance(name, str):
            return name.lower() == self.tell(phrase("you"))
        return seat == self.viewer

    def noun(self, rank: Rank) -> Sequence[str]:
        """Return a rank's singular and plural, followed by its conditions."""
        if rank not in self.rank_names:
            return self.language._noun(rank, self.theme)
        one, many = self.rank_names[rank]
        return (one, many or _plural(one)) if self.is_english else own_noun(one, many)

    def _name(self, seat: int) -> str | Phrase:
        if self.names is None:
            return phrase("seat", number=quote(seat))
        if not 0 <= seat < len(self.names):
            raise SetupError(f"names has no name for seat {quote(seat)}: add one")
        return self.names[seat]

    def _prepared(self, what: Phrase) -> tuple[list[str], dict[str, Filling]]:
        """Return the conditions that hold of a phrase, and its placeholders."""
        conditions, holes = list(what.conditions), dict(what.holes)
        conditions += ["themed"] * bool(self.theme) + ["matching"] * self.is_matching
        for hole, filling in what.holes.items():
            match hole, filling:
                case "player" | "target", int(seat):
                    if self.is_you(seat):
                        conditions.append(_SEAT_HOLES[hole])
                    is_viewer = seat == self.viewer
                    holes[hole] = phrase("you") if is_viewer else self._name(seat)
                case "count", int(count):
                    conditions.append(quote(abs(count)))
                case "wanted", Card():
                    conditions.append("card")
                case "rank", Rank() as rank:
                    suit, noun = cast("Suit | None", holes.get("suit")), self.noun(rank)
                    its_own, words = self.language._about(rank, suit, self.theme, noun)
                    conditions += its_own
                    holes |= words
                case "text", str(text) if "'" in text:
                    conditions.append("apostrophe")
        return conditions, holes


def _plural(words: str) -> str:
    """Return an English plural, such as ``sea horses`` or ``Birds of Prey``."""
    # A number, a symbol, a single letter or another script takes no English ending.
    noun = re.search(r"(?i)\b[^\W\d]+[a-zé](?= of |\s*$)", words)
    for pattern, ending in ENGLISH["plurals"]:
        if noun and (found := re.search(f"(?i)(?:{pattern})$", noun[0])):
            # Capitals may be an abbreviation, as in "UFOs", or a style, as in "FOXES".
            end: str = ending.upper() if noun[0].isupper() and ending != "s" else ending
            return words[: noun.start() + found.start(1)] + end + words[noun.end() :]
    return words


def _is_word(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _checked_names(names: Sequence[str]) -> tuple[str, ...]:
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise wrong("names must be a list with a name for each seat", names)
    for seat, name in enumerate(names):
        if not _is_word(name):
            raise wrong(f"names[{seat}] must be text that is not blank", name)
    return tuple(names)


def _checked_words(rank_names: RankNames) -> dict[Rank, tuple[str, str | None]]:
    """Return the singular of each renamed rank, and its plural if that is given."""
    if not isinstance(rank_names, Mapping):
        example = "as in {Rank.ACE: 'whale'}"
        raise wrong(f"rank_names must map a Rank to a word, {example}", rank_names)
    words: dict[Rank, tuple[str, str | None]] = {}
    for rank, word in rank_names.items():
        if not isinstance(rank, Rank):
            raise wrong("the keys of rank_names must be ranks, such as Rank.SIX", rank)
        match word:
            case str() if _is_word(word):
                words[rank] = word.strip(), None
            case (one, many) if _is_word(one) and _is_word(many):
                words[rank] = one.strip(), many.strip()
            case _:
                forms = "a word, or its singular and plural as in ('cactus', 'cacti')"
                raise wrong(f"rank_names[Rank.{rank.name}] must be {forms}", word)
    return words
