"""Every way to type a rank, a suit or a card: in a language's words, or a theme's."""

import re
from collections.abc import Iterable
from functools import lru_cache

from gofish._model.cards import RANKS, SUITS, Card, Rank, Suit
from gofish._model.rules import AskFor, RuleSet
from gofish._words.language import Language, noun_of
from gofish._words.theme_words import shown_word
from gofish.text._lexicon import Lexicon, lexicon_of
from gofish.text._meanings import Index, Meaning
from gofish.text._spellings import loose_spellings, plain, plain_spellings
from gofish.themes import Theme

_OUTLINED_SUITS = {"♧": "♣", "♢": "♦", "♡": "♥", "♤": "♠"}

_ENDS_IN_LONG_WORD_OR_DIGIT = re.compile(r"(\S{3}|\d)$")
_ENDS_IN_CAPITALS = re.compile("[A-Z]{2}$")
_LETTER_OTHER_THAN_X = re.compile(r"[^\W\dx]")


def usual_words(language: Language, rules: RuleSet) -> Index:
    """Return a language's words for the cards of a deck.

    The standard 52 are always among them. So in a deck of five ranks, "kings" is
    understood, and then refused for what it is.
    """
    return _usual_words(
        language,
        num_ranks=max(rules.num_ranks, len(Rank)),
        num_suits=max(rules.num_suits, len(Suit)),
        asks_name_cards=rules.ask_for is AskFor.CARD,
        ranks_are_numbers=rules.pair_sum is not None,
    )


@lru_cache(maxsize=16)
def _usual_words(
    language: Language,
    *,
    num_ranks: int,
    num_suits: int,
    asks_name_cards: bool,
    ranks_are_numbers: bool,
) -> Index:
    lexicon = lexicon_of(language)
    ranks = RANKS[:num_ranks]
    suits = SUITS[:num_suits]
    index = Index()

    meanings = {}
    for rank in ranks:
        for word in _rank_words(rank, language, as_number=ranks_are_numbers):
            meanings[word] = Meaning(rank=rank)
    for suit in suits:
        for word in language.name(suit), suit.symbol:
            meanings[word] = Meaning(suit=suit)
    for word, meaning in _with_synonyms(meanings, language).items():
        for form in _forms(word, meaning, lexicon):
            index.add(meaning, form)
            index.add_loose(meaning, loose_spellings(form))

    for card in (Card(rank, suit) for rank in ranks for suit in suits):
        meaning = Meaning(rank=card.rank, suit=card.suit)
        name = lexicon.words(language.name(card))
        index.add(meaning, name)
        index.add_loose(meaning, loose_spellings(name, *lexicon.with_endings(name)))
        for code in _codes(card, language):
            if asks_name_cards or code not in lexicon.phrases["not_codes"]:
                index.add(meaning, code)
    return index


def _rank_words(rank: Rank, language: Language, *, as_number: bool) -> list[str]:
    """Return "ace", "aces" and "A" and, where ranks are added up, "1" and "one"."""
    noun = noun_of(rank, language)
    words = [noun.one, noun.many, language.label(rank)]
    if as_number:
        words.append(str(rank.value))
        if rank < len(language.numbers):
            words.append(language.numbers[rank])
    return words


def _with_synonyms(
    meanings: dict[str, Meaning], language: Language
) -> dict[str, Meaning]:
    """Add words such as "deuce", which means whatever "two" means."""
    synonyms = {**_OUTLINED_SUITS, **language.synonyms}
    return meanings | {
        word: meanings[usual] for word, usual in synonyms.items() if usual in meanings
    }


def _forms(word: str, meaning: Meaning, lexicon: Lexicon) -> list[str]:
    """Return a word, and a rank's word with endings too: "7", "7s" and "7's"."""
    words = lexicon.words(word)
    # With an ending, a letter would become another word: "a" and "as".
    if meaning.rank is not None and (len(word) > 2 or word.isdigit()):
        return [words, *lexicon.with_endings(words)]
    return [words]


def _codes(card: Card, language: Language) -> list[str]:
    """Return the short ways to type a card: "q ♥", "q of hearts" and "qh"."""
    lexicon = lexicon_of(language)
    label = language.label(card.rank)
    codes = [
        language.label(card),
        language.name(card).replace(language.name(card.rank), label),
    ]
    suit_letters = dict(zip(SUITS, lexicon.listed["suit_letters"], strict=False))
    if card.suit in suit_letters:
        codes.append(label + suit_letters[card.suit])
    return [lexicon.words(code) for code in codes]


def theme_words(
    theme: Theme, language: Language, ranks: Iterable[Rank], cards: Iterable[Card]
) -> Index:
    """Return a theme's words and emoji for some ranks and cards."""
    lexicon = lexicon_of(language)
    index = Index()

    def add(meaning: Meaning, item: Rank | Card, nouns: set[str]) -> None:
        for noun in nouns:
            index.add(meaning, lexicon.words(noun))
            index.add_loose(meaning, _loose_forms(noun, theme, lexicon))
        if picture := theme.picture(item):
            index.add_loose(meaning, [plain(lexicon.words(picture))])

    if not theme.is_matching:  # A matching deck's sets have no names.
        for rank in ranks:
            noun = noun_of(rank, language, theme)
            add(Meaning(rank=rank), rank, {theme.name(rank), noun.one, noun.many})
    if theme.members:
        for card in cards:
            add(Meaning(member=card), card, {theme.name(card), shown_word(card, theme)})
    return index


def faces_as_written(theme: Theme, lexicon: Lexicon, cards: Iterable[Card]) -> Index:
    """Return a matching deck's faces with their capitals, since "A" may match "a"."""
    index = Index()
    for card in cards:
        written = lexicon.split(theme.name(card)).written
        index.add(Meaning(member=card), " ".join(written))
    return index


def _loose_forms(noun: str, theme: Theme, lexicon: Lexicon) -> set[str]:
    """Return the loose ways to type a theme's word: "the cat", "cat" and "cats"."""
    words = lexicon.words(noun)
    forms = [words]
    while _starts_with_article(words, lexicon):
        words = words.partition(" ")[2]
        forms.append(words)

    if theme.is_matching and not _LETTER_OTHER_THAN_X.search(words):
        return plain_spellings(words)  # A sum keeps its marks: "15" is not "1,5".

    # With an ending, a short word would become another: "hi" and "his". "CDs" is safe.
    if _ENDS_IN_LONG_WORD_OR_DIGIT.search(words) or _ENDS_IN_CAPITALS.search(noun):
        forms += lexicon.with_endings(words)
    return loose_spellings(*forms)


def _starts_with_article(words: str, lexicon: Lexicon) -> bool:
    """Whether there are several words, and the first is like "the" or "family"."""
    first, _, rest = words.partition(" ")
    return bool(rest) and not lexicon.roles(first).isdisjoint({"articles", "card"})
