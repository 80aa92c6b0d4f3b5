"""Step 2: look words up, among the players and the cards of one game.

At a table of Ann, Bo and Jack, with the usual deck:

    "bo"      players: seat 1
    "jack"    players: seat 2       cards: jacks
    "7s"                            cards: sevens, or the seven of spades
    "bo's"    owners: seat 1

Every meaning is kept here. Step 3 chooses among them.
"""

from collections.abc import Sequence
from itertools import chain

from gofish._game.views import PlayerView
from gofish._model.cards import Card, Suit
from gofish._model.rules import AskFor
from gofish._words.wording import Words
from gofish.text._card_words import faces_as_written, theme_words, usual_words
from gofish.text._lexicon import Lexicon, lexicon_of, tokens_in
from gofish.text._meanings import Index, Meaning
from gofish.text._spellings import loose_spellings, plain


class Vocabulary:
    """All that one player can name. Of a theme's cards, it knows those in ``deck``."""

    def __init__(self, view: PlayerView, words: Words, deck: Sequence[Card]) -> None:
        self.view = view
        self.words = words
        self.lexicon = lexicon_of(words.language)
        self.asks_name_cards = view.rules.ask_for is AskFor.CARD

        self._players = _player_words(view.num_players, words, self.lexicon)
        if words.theme is None:
            self._cards = usual_words(words.language, view.rules)
        else:
            ranks = view.rules.ranks
            self._cards = theme_words(words.theme, words.language, ranks, deck)
        self._faces = Index()
        if words.theme is not None and words.is_matching:
            self._faces = faces_as_written(words.theme, self.lexicon, deck)
        self._suit_of_number = self._card_numbers()

        names = [*self._players.exact, *self._cards.exact]
        self.known_tokens = tokens_in(names)
        """Every token of a player's name or of a card's word."""
        in_players_names = tokens_in(self._players.exact)
        self.sentence_words = self.lexicon.sentence_words - in_players_names
        """The tokens that make a line a sentence at this table."""
        phrases = chain(names, *self.lexicon.phrases.values())
        most_words = max(phrase.count(" ") + 1 for phrase in phrases)
        self.longest = 2 * max(most_words, 4)
        """No phrase has more tokens than this, even with hyphens between its words."""

    def players(self, words: str, *, loosely: bool = True) -> set[Meaning]:
        """Return the players whom some words can name."""
        return self._players.get(words, loosely=loosely)

    def owners(self, words: str) -> set[Meaning]:
        """Return the players whom words such as "Bo's" can name."""
        endings = list(self.lexicon.listed["possessives"])
        if not words[0].isdigit():  # "Bos" will do, but "2s" is just twos.
            endings += [plain(ending) for ending in endings]
        owners = set()
        for ending in endings:
            if words.endswith(ending):
                owners |= self.players(words.removesuffix(ending).strip())
        return owners

    def cards(self, words: str, *, loosely: bool = True) -> set[Meaning]:
        """Return the ranks, suits and cards that some words can name."""
        if words in self._cards.exact:
            loosely = False
        named = self._cards.get(words, loosely=loosely)
        return named | self._numbered_cards(words, loosely=loosely)

    def faces(self, written: str) -> set[Meaning]:
        """Return the cards of a matching deck that show this, capitals and all."""
        return self._faces.get(written, loosely=False)

    def is_theme_word(self, words: str) -> bool:
        """Whether some words are exactly what one of the theme's cards shows."""
        return self.words.theme is not None and words in self._cards.exact

    def _card_numbers(self) -> dict[str, Suit]:
        """Return the suit for "1", "2" and so on, if cards may show the same word."""
        is_numbered = self.words.is_word_list and self.asks_name_cards
        if not (is_numbered or self.words.is_matching):
            return {}
        suits = self.view.rules.suits
        return {str(number): suit for number, suit in enumerate(suits, start=1)}

    def _numbered_cards(self, words: str, *, loosely: bool) -> set[Meaning]:
        """Read "cat number 3" or "cat 3" as the third of the cards that show "cat"."""
        front, _, number = words.rpartition(" ")
        suit = self._suit_of_number.get(number)
        if suit is None:
            return set()

        nouns = {
            front.removesuffix(f" {word}")
            for word in self.lexicon.phrases["number"]
            if front.endswith(f" {word}")
        }
        if not self.words.is_matching:  # There, "12 2" would be two answers.
            nouns.add(front)

        cards = set()
        for noun in nouns:
            for meaning in self._cards.get(noun, loosely=loosely):
                if meaning.rank is not None:
                    cards.add(Meaning(member=Card(meaning.rank, suit)))
                elif meaning.spelt_out().suit is suit:
                    cards.add(meaning)
        return cards


def _player_words(num_players: int, words: Words, lexicon: Lexicon) -> Index:
    """Return the words for each player: their name, and others such as "seat 2"."""
    seats = range(num_players)
    names = [_names(seat, words, lexicon) for seat in seats]
    taken = loose_spellings(*chain(*names))  # "Seat 2" may be somebody else's name.

    index = Index()
    for seat in seats:
        by_number = _seat_words(seat, words, lexicon)
        free = {each for each in by_number if plain(each) not in taken}
        for called in (names[seat] | free) - {""}:
            index.add(Meaning(target=seat), called)
            index.add_loose(Meaning(target=seat), loose_spellings(called))
    return index


def _names(seat: int, words: Words, lexicon: Lexicon) -> set[str]:
    """Return a name as it is shown and as it was given. Control codes differ."""
    names = {lexicon.words(words.name(seat))}
    if words.names is not None:
        names.add(lexicon.words(words.names[seat]))
    return names


def _seat_words(seat: int, words: Words, lexicon: Lexicon) -> set[str]:
    """Return "seat 2" and, if the players have no names, "2" and "player 2"."""
    texts = [words.say("seat", number=str(seat))]
    if words.names is None:
        texts.append(str(seat))
        texts += [f"{word} {seat}" for word in lexicon.listed["seat"]]
    return {lexicon.words(text) for text in texts}
