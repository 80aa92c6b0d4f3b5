"""What each phrase of a typed line can mean, given the words around it.

A name may be a card's word, and either may be one of the little words that usually
mean nothing. A meaning is dropped here only where nobody would write it; whatever
doubt is left makes the line ambiguous.
"""

from collections.abc import Iterator

from gofish.text._spelling import PUNCTUATION, Line, Tokens, is_emoji
from gofish.text._vocabulary import Reading, Vocabulary

NOTHING = Reading()


class Context:
    """A typed line at a table. A phrase is the tokens from ``start`` up to ``end``."""

    def __init__(self, line: Line, vocabulary: Vocabulary, *, loosely: bool) -> None:
        self.line, self.tokens, self.loosely = line, line.tokens, loosely
        self.vocabulary, self.has = vocabulary, vocabulary.lexicon.has
        self.num_words = sum(not _is_mark(token) for token in self.tokens)
        names = {token for name in vocabulary.players.exact for token in name}
        chatter = vocabulary.lexicon.chatter - names
        self.chatter = [at for at, token in enumerate(self.tokens) if token in chatter]

    def meanings(self, start: int) -> Iterator[tuple[int, Reading]]:
        """Yield where each phrase that starts here ends, with what it can mean."""
        ends = self._ends(start)
        # A card's word in quotes is not to be taken apart.
        quotations = (end for end in ends if self._is_quoted_card(start, end))
        for end in ends[max(quotations, default=start + 1) - start - 1 :]:
            for meaning in self._meanings(start, end):
                yield end, meaning

    def _meanings(self, start: int, end: int) -> set[Reading]:
        words, vocabulary = self.tokens[start:end], self.vocabulary
        is_filler = vocabulary.is_filler(words)
        players = vocabulary.players.get(words)
        loosely = self.loosely and not (is_filler or players)
        cards = vocabulary.cards(words, loosely=loosely)
        if {start, end} <= self.line.quotes and (cards or players):
            is_filler = False
        elif self._counts_cards(words, end):
            return {NOTHING}
        if is_filler:
            players = players if self._is_addressed(start, end) else set()
            cards = cards if cards and self._is_meant(start, end) else set()
            # In "Bo 7 a" it cannot be the article, so there are two ranks.
            if cards and self.has("articles", *words):
                is_filler = bool(self._cards_at(end))
        cards = self._plural_or_code(cards, start, end)

        cue = self._token(start - 1)
        if self.num_words == 2 and vocabulary.cards((cue or "?",), loosely=False):
            cue = ""  # "A Jack" may well be a rank and a name.
        wants_card = self.has("before_card", cue) or self.has("articles", cue)
        if self.has("before_player", cue) and players:
            return players
        if wants_card and players and (cards or is_filler or words[0].isdigit()):
            players = set()

        owners = set() if is_filler else vocabulary.owners.get(words)
        if owners:
            is_marked, owns = "'" in words[-1], bool(self._cards_at(end))
            if is_marked and owns:  # "Jack's king"
                return owners | vocabulary.players.get(words, loosely=False)
            # "Give me jacks king" lacks either that mark or a comma.
            if owns if wants_card else is_marked:
                players |= owners
        return players | cards | ({NOTHING} if is_filler else set()) or owners

    def _is_quoted_card(self, start: int, end: int) -> bool:
        return {start, end} <= self.line.quotes and bool(
            self.vocabulary.cards(self.tokens[start:end], loosely=False)
        )

    def _is_addressed(self, start: int, end: int) -> bool:
        """Whether a little word stands where only a player's name would."""
        before, after = self._token(start - 1), self._token(end)
        return (
            self.has("before_player", before)
            or (_is_mark(before) and _is_mark(after))
            or self._is_bare(start, end)
        )

    def _is_meant(self, start: int, end: int) -> bool:
        """Whether a little word, such as "a" or "the", may be the card wanted."""
        words = self.tokens[start:end]
        before, after = self._token(start - 1), self._token(end)
        if self.has("before_player", *words) and self._players_at(end):
            return False
        if any(each.suit and not each.rank for each in self._cards_at(end)):
            return False  # "A heart"
        if self._stands_out(start, end) or self.has("articles", before):
            return True
        if not self.vocabulary.themed.get(words, loosely=False):
            return False
        is_last = end not in self.chatter or self.has("before_player", after)
        return self.has("articles", *words) or (
            self.has("before_card", before) and is_last
        )

    def _counts_cards(self, words: Tokens, end: int) -> bool:
        """Whether this is the start of "a card" or of "two cards"."""
        after = self._token(end)
        if self.has("articles", *words):
            return self.has("card", after) or self.has("cards", after)
        is_number = words[0].isdigit() or words in self.vocabulary.lexicon.numbers
        return is_number and len(words) == 1 and self.has("cards", after)

    def _plural_or_code(
        self, cards: set[Reading], start: int, end: int
    ) -> set[Reading]:
        """Take "7s" for the seven of spades only as a code is typed."""
        ranks = {each for each in cards if each.rank and not each.suit}
        if ranks and not self._stands_out(start, end):
            return {each for each in cards if not each.suit}
        return cards

    def _stands_out(self, start: int, end: int) -> bool:
        return self._is_bare(start, end) or self.tokens[start] in self.line.capitals

    def _is_bare(self, start: int, end: int) -> bool:
        """Whether the rest of the line is no sentence, but only names and the like."""
        return all(start <= at < end for at in self.chatter)

    def _cards_at(self, start: int) -> set[Reading]:
        phrases = (self.tokens[start:end] for end in self._ends(start))
        return set().union(*map(self.vocabulary.cards, phrases))

    def _players_at(self, start: int) -> bool:
        phrases = (self.tokens[start:end] for end in self._ends(start))
        return any(map(self.vocabulary.players.get, phrases))

    def _ends(self, start: int) -> list[int]:
        last = min(start + self.vocabulary.longest, len(self.tokens))
        return list(range(start + 1, last + 1))

    def _token(self, index: int) -> str:
        return self.tokens[index] if 0 <= index < len(self.tokens) else ""


def _is_mark(token: str) -> bool:
    """Whether a token is punctuation, an emoji or the edge of the line."""
    return not token or token in PUNCTUATION or is_emoji(token)
