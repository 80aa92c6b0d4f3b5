"""The words and phrases that a typed move may hold, and what each can mean."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import attrs

from gofish._game.views import PlayerView
from gofish._model.cards import RANKS, SUITS, Card, Rank, Suit
from gofish._model.rules import AskFor
from gofish._words.language import ENGLISH, Language, check_theme
from gofish._words.phrases import phrase
from gofish._words.wording import Words
from gofish.text._spelling import (
    PUNCTUATION,
    Line,
    Tokens,
    is_emoji,
    near_spellings,
    plain,
    spellings,
    split,
)


@attrs.frozen
class Reading:
    """The parts of an ask that some words name. Any may be missing."""

    seat: int | None = None
    rank: Rank | None = None
    suit: Suit | None = None
    member: Card | None = None
    """The card that a theme's word for a member names."""


class Lexicon:
    """A language's own phrases, by the part that they play."""

    def __init__(self, language: Language) -> None:
        self.lists = {
            part: [each.strip() for each in text.split(",") if each.strip()]
            for part, text in {**ENGLISH["typed"], **language.typed}.items()
        }
        self.elided = {each.lower() for each in self.lists["elided"]}
        self.phrases = {
            part: {form for each in texts for form in self._forms(each)}
            for part, texts in self.lists.items()
        }
        parts = ("fillers", "articles", "courtesies", "card", "cards", "elided")
        self.fillers = set().union(*(self.phrases[part] for part in parts))
        polite = {token for each in self.phrases["courtesies"] for token in each}
        self.chatter = {token for each in self.fillers for token in each} - polite
        """The words that make a line a sentence, and not just a name and a card."""
        self.fillers |= {(mark,) for mark in PUNCTUATION}
        self.numbers = {self.tokens(word) for word in language.numbers}

    def split(self, text: str) -> Line:
        """Split text as this language does."""
        return split(text, self.elided)

    def tokens(self, text: str) -> Tokens:
        """Return the tokens of a word or a phrase."""
        if text.lower() in self.elided:
            return (text.lower(),)
        return self.split(text).tokens

    def has(self, part: str, *tokens: str) -> bool:
        """Whether some tokens are one of the phrases that play a part."""
        return unhyphenated(tokens) in self.phrases[part]

    def _forms(self, text: str) -> set[Tokens]:
        written = self.tokens(text)
        closed_up = self.tokens(text.replace("'", ""))
        return {unhyphenated(written)} | spellings(written) | spellings(closed_up)


lexicon_of = lru_cache(maxsize=16)(Lexicon)


def unhyphenated(tokens: Tokens) -> Tokens:
    """Drop the hyphens between words."""
    if "-" not in tokens[1:-1]:
        return tokens
    return (tokens[0], *(each for each in tokens[1:-1] if each != "-"), tokens[-1])


class Index:
    """What phrases mean, as they are written and as they may be typed."""

    def __init__(self) -> None:
        self.exact: defaultdict[Tokens, set[Reading]] = defaultdict(set)
        self.near: defaultdict[Tokens, set[Reading]] = defaultdict(set)

    def add(self, tokens: Tokens, meaning: Reading, *, exact: bool = True) -> None:
        """Give a phrase one more meaning."""
        if exact:
            self.exact[tokens].add(meaning)
        for spelling in near_spellings(tokens):
            self.near[spelling].add(meaning)

    def get(self, tokens: Tokens, *, loosely: bool = True) -> set[Reading]:
        """Return the meanings of the exact spelling or, if it has none, of others."""
        found = self.exact.get(tokens)
        if not found and loosely and "-" not in (tokens[0], tokens[-1]):
            found = self.near.get(plain(tokens))
        return set(found or ())


class Vocabulary:
    """All that can be named at one table."""

    def __init__(self, view: PlayerView, words: Words) -> None:
        self.lexicon = lexicon_of(words.language)
        self.players, self.owners, self.themed = Index(), Index(), Index()
        self._add_players(view.num_players, words)

        rules = view.rules
        if words.theme is not None:
            check_theme(words.theme, rules)
        self._kept = set(rules.ranks) - words.rank_names.keys()
        for tokens, meaning in self._themed_words(view, words):
            self._add_themed(tokens, meaning)
        named = rules.ask_for is AskFor.CARD
        if named and words.theme is not None and not words.theme.members:
            self._add_numbers(rules.suits)
        self.usual = Index()
        if words.theme is None:
            sizes = max(rules.num_ranks, len(Rank)), max(rules.num_suits, len(Suit))
            self.usual = _usual_words(words.language, *sizes, named)

        indexes = (self.players, self.owners, self.themed, self.usual)
        self.known = {token for each in indexes for key in each.exact for token in key}
        """Every token of a name or of a card's word."""
        phrases = [*self.players.near, *self.players.exact, *self.themed.near]
        phrases += [*self.themed.exact, *set().union(*self.lexicon.phrases.values())]
        self.longest = 2 * max(4, *map(len, phrases))
        """No phrase has more tokens than this, even with hyphens between its words."""

    def cards(self, tokens: Tokens, *, loosely: bool = True) -> set[Reading]:
        """Return the ranks, suits and cards that a phrase names."""
        themed = self.themed.get(tokens, loosely=False)
        usual = self.usual.get(tokens, loosely=False)
        if loosely and not (themed or usual):
            themed, usual = self.themed.get(tokens), self.usual.get(tokens)
        # `rank_names` takes over the word of a rank that it renames or leaves out.
        return themed | {
            each for each in usual if not themed or each.rank in self._kept
        }

    def is_filler(self, tokens: Tokens) -> bool:
        """Whether a phrase may mean nothing. An emoji does, unless it is in a name."""
        if len(tokens) == 1 and is_emoji(tokens[0]):
            return tokens[0] not in self.known
        return unhyphenated(tokens) in self.lexicon.fillers

    def _add_players(self, num_players: int, words: Words) -> None:
        lexicon = self.lexicon
        names = [lexicon.tokens(words.name(seat)) for seat in range(num_players)]
        taken = set().union(*map(near_spellings, names))
        for seat, name in enumerate(names):
            # "Seat 2" always works, unless it is what somebody else is called.
            others = [words.tell(phrase("seat", number=str(seat)))]
            if words.names is None:
                others += [f"{word} {seat}" for word in ["", *lexicon.lists["seat"]]]
            spare = [
                each for each in map(lexicon.tokens, others) if plain(each) not in taken
            ]
            for called in filter(None, [name, *spare]):
                self.players.add(called, Reading(seat))
                for *first, last in {called, *near_spellings(called)}:
                    for ending in lexicon.lists["possessives"]:
                        owner = (*first, *lexicon.tokens(last + ending))
                        is_exact = (*first, last) == called
                        self.owners.add(owner, Reading(seat), exact=is_exact)
        # "Seat 2's" is possessive, but "2s" is just twos.
        for key in [key for key in self.owners.near if key[0][0].isdigit()]:
            del self.owners.near[key]

    def _themed_words(
        self, view: PlayerView, words: Words
    ) -> Iterator[tuple[Tokens, Reading]]:
        theme, rules = words.theme, view.rules
        for rank in rules.ranks:
            if theme is not None or rank in words.rank_names:
                for word in words.noun(rank)[:2]:
                    yield self.lexicon.tokens(word), Reading(rank=rank)
        if theme is not None and theme.members:
            for card in rules.deck:
                yield self.lexicon.tokens(theme.name(card)), Reading(member=card)

    def _add_themed(self, tokens: Tokens, meaning: Reading) -> None:
        """Add a word, and let people leave out its article or give it an ending."""
        self.themed.add(tokens, meaning)
        lexicon = self.lexicon
        while len(tokens) > 1 and any(
            lexicon.has(part, tokens[0]) for part in ("articles", "card")
        ):
            tokens = tokens[1:]
            self.themed.add(tokens, meaning, exact=False)
        for inflected in _inflected(tokens, lexicon):
            self.themed.add(inflected, meaning, exact=False)

    def _add_numbers(self, suits: tuple[Suit, ...]) -> None:
        """Name the cards of a theme without members, as in "cat number 3"."""
        signs = [(), *map(self.lexicon.tokens, self.lexicon.lists["number"])]
        for table in (self.themed.exact, self.themed.near):
            for word, meanings in list(table.items()):
                for number, suit in enumerate(suits, start=1):
                    cards = {Card(each.rank, suit) for each in meanings if each.rank}
                    named = {Reading(member=card) for card in cards}
                    for sign in signs:
                        spelt = sign if table is self.themed.exact else plain(sign)
                        table[(*word, *spelt, str(number))] |= named


def _inflected(tokens: Tokens, lexicon: Lexicon) -> list[Tokens]:
    """Return a word with each ending, unless it is so short as to become another."""
    if not tokens or (len(tokens[-1]) < 3 and not tokens[-1].isdigit()):
        return []
    return [(*tokens[:-1], tokens[-1] + ending) for ending in lexicon.lists["endings"]]


@lru_cache(maxsize=16)
def _usual_words(
    language: Language, num_ranks: int, num_suits: int, asks_name_cards: bool
) -> Index:
    """Return a language's words for the ranks, suits and cards of a deck."""
    lexicon, words, index = lexicon_of(language), Words(language=language), Index()
    ranks, suits = RANKS[:num_ranks], SUITS[:num_suits]

    called: dict[str, Reading] = {}
    for rank in ranks:
        for word in (*words.noun(rank)[:2], language.label(rank)):
            called[word] = Reading(rank=rank)
    for suit in suits:
        called[words.name_of(suit)] = called[suit.symbol] = Reading(suit=suit)
    synonyms = dict(zip("♧♢♡♤", "♣♦♥♠", strict=True)) | dict(language.synonyms)
    called |= {word: called[same] for word, same in synonyms.items() if same in called}
    for word, meaning in called.items():
        tokens = lexicon.tokens(word)
        for form in [tokens, *(_inflected(tokens, lexicon) if meaning.rank else ())]:
            index.add(form, meaning)

    letters = dict(zip(suits, lexicon.lists["suit_letters"], strict=False))
    for card in (Card(rank, suit) for rank in ranks for suit in suits):
        meaning = Reading(rank=card.rank, suit=card.suit)
        name, label = words.name_of(card), language.label(card.rank)
        index.add(lexicon.tokens(name), meaning)
        for inflected in _inflected(lexicon.tokens(name), lexicon):
            index.add(inflected, meaning, exact=False)
        short = [language.label(card), name.replace(words.name_of(card.rank), label)]
        # Where suits do not matter, "ah" is more often a sigh than the ace of hearts.
        if card.suit in letters and (asks_name_cards or str(card) != "AH"):
            short.append(label + letters[card.suit])
        for text in short:
            index.exact[lexicon.tokens(text)].add(meaning)
    return index
