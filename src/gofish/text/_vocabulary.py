"""Step 2: look words up, among a language's own words, the players and the cards."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from gofish._game.views import PlayerView
from gofish._model.cards import RANKS, SUITS, Card, Rank, Suit
from gofish._model.rules import AskFor
from gofish._words.language import ENGLISH, Language
from gofish._words.wording import Words
from gofish.text._tokens import PUNCTUATION, is_emoji, loosened, plain, spellings, split
from gofish.themes import Theme

_FILLERS = ("fillers", "articles", "courtesies", "card", "cards", "elided")
_BEFORE_NOUN = {"articles", "card"}


class Meaning(NamedTuple):
    """The parts of an ask that some words name. ``Meaning()`` names nothing."""

    target: int | None = None
    rank: Rank | None = None
    suit: Suit | None = None
    member: Card | None = None  # A card with a word of its own, such as "Mrs Bun".


class Lexicon:
    """A language's own words. Their *roles* are the keys of its ``typed`` table."""

    def __init__(self, language: Language) -> None:
        self.lists = {
            role: [each.strip() for each in text.split(",") if each.strip()]
            for role, text in {**ENGLISH["typed"], **language.typed}.items()
        }
        self.elided = {each.lower() for each in self.lists["elided"]}
        self.phrases = defaultdict(set, mark={*PUNCTUATION, ""}, elided={*self.elided})
        for role, texts in [*self.lists.items(), ("count", language.numbers)]:
            for text in texts:
                words, closed_up = self.words(text), self.words(text.replace("'", ""))
                self.phrases[role] |= spellings(words) | spellings(closed_up)
                self.phrases[role].add(words.replace(" - ", " "))
        fillers = set().union(*(self.phrases[role] for role in _FILLERS))
        self.phrases["filler"] = fillers | PUNCTUATION
        polite = " ".join(self.phrases["courtesies"]).split()
        self.roles = lru_cache(maxsize=1024)(self._roles)
        # These make a line a sentence, and not just a name and a card.
        self.sentence_words = set(" ".join(fillers).split()).difference(polite)

    def words(self, text: str) -> str:
        """Return text in the form that is looked up."""
        return " ".join(split(text, self.elided).tokens)

    def _roles(self, words: str) -> frozenset[str]:
        words = words.replace(" - ", " ")
        roles = {role for role, phrases in self.phrases.items() if words in phrases}
        if is_emoji(words) and words[0] not in self.phrases["negative_emoji"]:
            roles |= {"emoji", "mark"}
        return frozenset(roles)

    def with_endings(self, words: str) -> list[str]:
        """Return a noun with each ending, such as the English "s"."""
        return [words + ending for ending in self.lists["endings"]]


lexicon_of = lru_cache(maxsize=16)(Lexicon)


class Index:
    """What words mean, when they are spelt exactly and when they are spelt loosely."""

    def __init__(self) -> None:
        self.exact: defaultdict[str, set[Meaning]] = defaultdict(set)
        self.loose: defaultdict[str, set[Meaning]] = defaultdict(set)

    def add(self, meaning: Meaning, exact: str, loose: Iterable[str]) -> None:
        """Give a meaning to an exact spelling, and to some loose ones."""
        self.exact[exact].add(meaning)
        for spelling in loose:
            self.loose[spelling].add(meaning)

    def get(self, words: str, *, loosely: bool = True) -> set[Meaning]:
        """Return the meanings of an exact spelling or, if it has none, a loose one."""
        found = self.exact.get(words) or (loosely and self.loose.get(plain(words)))
        return set(found or ())


class Vocabulary:
    """All that one player can name. Of a theme's cards, it knows those in ``deck``."""

    def __init__(self, view: PlayerView, words: Words, deck: Iterable[Card]) -> None:
        self.view, self.words, self.lexicon = view, words, lexicon_of(words.language)
        rules, self.names_cards = view.rules, view.rules.ask_for is AskFor.CARD
        self.players, self.themed, self.usual = Index(), Index(), Index()
        self.faces = Index()  # A matching deck's, with their capitals: "A" is not "a".
        self.numbers: dict[str, Suit] = {}
        self._add_players()
        if words.theme is not None:
            self._add_theme(words.theme, deck)
        else:
            sizes = max(rules.num_ranks, len(Rank)), max(rules.num_suits, len(Suit))
            self.usual = _usual_words(words.language, *sizes, self.names_cards)
            for rank in words.rank_names.keys() & rules.ranks:
                self._add(Meaning(rank=rank), words.noun(rank)[:2], None)
        names = [*self.players.exact, *self.themed.exact]
        # Every token of a player's name or of a card's word.
        self.known = set(" ".join([*names, *self.usual.exact]).split())
        in_names = " ".join(self.players.exact).split()
        self.sentence_words = self.lexicon.sentence_words.difference(in_names)
        # No phrase has more tokens than this, even with hyphens between its words.
        phrases = chain(names, *self.lexicon.phrases.values())
        self.longest = 2 * max(4, *(each.count(" ") + 1 for each in phrases))

    def cards(self, words: str, *, loosely: bool = True) -> set[Meaning]:
        """Return the ranks, suits and cards that some words can name."""
        loosely &= words not in self.themed.exact and words not in self.usual.exact
        usual = self.usual.get(words, loosely=loosely)
        # `rank_names` takes over the word of a rank that is renamed or left out.
        if themed := self.themed.get(words, loosely=loosely):
            kept = set(self.view.rules.ranks) - self.words.rank_names.keys()
            usual = {each for each in usual if each.rank in kept}
        return {*themed, *usual, *self._numbered(words, loosely)}

    def owners(self, words: str) -> set[Meaning]:
        """Return the players whom words such as "Bo's" can name."""
        ends = self.lexicon.lists["possessives"]
        if not words[0].isdigit():  # "Bos" will do, but "2s" is just twos.
            ends = [*ends, *map(plain, ends)]
        names = (words.removesuffix(end).strip() for end in ends if words.endswith(end))
        return set().union(*map(self.players.get, names))

    def _numbered(self, words: str, loosely: bool) -> Iterator[Meaning]:
        """Read "cat number 3", which tells apart cards that show the same word."""
        word, _, number = words.rpartition(" ")
        if suit := self.numbers.get(number):
            stems = {word.removesuffix(f" {n}") for n in self.lexicon.phrases["number"]}
            for stem in stems - {word} if self.words.is_matching else {word, *stems}:
                for _, rank, _, member in self.themed.get(stem, loosely=loosely):
                    card = Card(rank, suit) if rank else member
                    if card and card.suit is suit:
                        yield Meaning(member=card)

    def _add_players(self) -> None:
        words, lexicon, seats = self.words, self.lexicon, range(self.view.num_players)
        names = [lexicon.words(words.name(seat)) for seat in seats]
        taken = loosened(*names)  # "Seat 2" may be somebody else's name.
        for seat, name in enumerate(names):
            others = [words.say("seat", number=str(seat))]
            if words.names is None:
                others += [f"{word} {seat}" for word in ["", *lexicon.lists["seat"]]]
            spare = [n for n in map(lexicon.words, others) if plain(n) not in taken]
            for called in filter(None, [name, *spare]):
                self.players.add(Meaning(seat), called, loosened(called))

    def _add_theme(self, theme: Theme, deck: Iterable[Card]) -> None:
        for rank in () if theme.is_matching else self.view.rules.ranks:
            nouns = self.words.noun(rank)[:2]
            self._add(Meaning(rank=rank), nouns, theme.picture(rank))
        for card in deck if theme.members else ():
            meaning, word = Meaning(member=card), theme.name(card)
            self._add(meaning, [word], theme.picture(card))
            if theme.is_matching:
                written = split(word, self.lexicon.elided).written
                self.faces.add(meaning, " ".join(written), ())
        if theme.is_matching or (self.names_cards and not theme.members):
            self.numbers = {str(n): s for n, s in enumerate(self.view.rules.suits, 1)}

    def _add(self, meaning: Meaning, nouns: Iterable[str], emoji: str | None) -> None:
        """Add a user's words. People may leave out an article, or add an ending."""
        lexicon = self.lexicon
        for noun in set(nouns):
            forms = [words := lexicon.words(noun)]
            while " " in words and lexicon.roles(words.split()[0]) & _BEFORE_NOUN:
                forms.append(words := words.partition(" ")[2])
            # With an ending, a short word would become another: "hi" and "his".
            if re.search(r"(\S{3}|\d)$", words) or re.search("[A-Z]{2}$", noun):
                forms += lexicon.with_endings(words)
            # An answer in figures keeps its marks: "15" is not "1,5".
            is_sum = self.words.is_matching and not re.search(r"[^\W\dx]", words)
            loose = spellings(words) if is_sum else loosened(*forms)
            self.themed.add(meaning, forms[0], loose)
        if emoji:
            self.themed.loose[plain(lexicon.words(emoji))].add(meaning)


@lru_cache(maxsize=16)
def _usual_words(language: Language, ranks: int, suits: int, by_card: bool) -> Index:
    """Return a language's words for the ranks, suits and cards of a deck."""
    lexicon, index = lexicon_of(language), Index()
    called = {
        word: Meaning(rank=rank)
        for rank in RANKS[:ranks]
        for word in (*language._noun(rank)[:2], language.label(rank))
    }
    for suit in SUITS[:suits]:
        called[language.name(suit)] = called[suit.symbol] = Meaning(suit=suit)
    synonyms = dict(zip("♧♢♡♤", "♣♦♥♠", strict=True)) | dict(language.synonyms)
    called |= {word: called[same] for word, same in synonyms.items() if same in called}
    for word, meaning in called.items():
        forms = [lexicon.words(word)]
        if meaning.rank and (word[2:] or word.isdigit()):
            forms += lexicon.with_endings(forms[0])
        for form in forms:
            index.add(meaning, form, loosened(form))

    letters = dict(zip(SUITS, lexicon.lists["suit_letters"], strict=False))
    for rank, suit in product(RANKS[:ranks], SUITS[:suits]):
        meaning, name = Meaning(None, rank, suit), language.name(Card(rank, suit))
        words, label = lexicon.words(name), language.label(rank)
        index.add(meaning, words, loosened(words, *lexicon.with_endings(words)))
        short = [label + suit.symbol, name.replace(language.name(rank), label)]
        short += [label + letters[suit]] if suit in letters else []
        for code in map(lexicon.words, short):
            if by_card or code not in lexicon.phrases["not_codes"]:
                index.add(meaning, code, ())
    return index
