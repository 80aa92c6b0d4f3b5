"""Reading a typed move: a resignation, a reply, or else an ask."""

from collections.abc import Callable, Set

from gofish._base.text import MAX_TYPED, fold
from gofish._game.views import PlayerView, refusal_of
from gofish._model.actions import Action, Ask, Reply, Resign
from gofish._words.phrases import Phrase, phrase, quoted
from gofish._words.refusals import check, unreadable
from gofish._words.wording import Words
from gofish.text._asks import AskReader
from gofish.text._spelling import PUNCTUATION, Tokens
from gofish.text._vocabulary import Vocabulary, unhyphenated


def read_action(text: str, view: PlayerView, words: Words) -> Action | Resign:
    """Return the legal action that some text means."""
    vocabulary = Vocabulary(view, words)
    is_short = isinstance(text, str) and len(fold(text)) <= MAX_TYPED
    line = vocabulary.lexicon.split(text if is_short else "")
    phrases = _SetPhrases(line.tokens, vocabulary)

    move: Action | Resign | Phrase
    if phrases.resigns():
        move = Resign(view.player)
    else:
        check(refusal_of(view), words)
        fold(text)  # It refuses anything but text.
        text = " ".join(text.split())
        if not is_short:
            move = phrase("too_long", text=quoted(text), limit=str(MAX_TYPED))
        elif view.pending_ask is not None:
            move = phrases.reply(text, view, view.pending_ask)
        else:
            reader = AskReader(view, words, vocabulary)
            move = reader.read(text, line)
            if isinstance(move, Phrase) and phrases.is_some_reply():
                move = reader.problem("reply_not_due", text)
    if isinstance(move, Phrase):
        raise unreadable(move, words)
    check(refusal_of(view, move), words)
    return move


class _SetPhrases:
    """Reads a line that consists of set phrases which all say the same.

    Any other word spoils it, so that "don't challenge" is no challenge.
    """

    def __init__(self, tokens: Tokens, vocabulary: Vocabulary) -> None:
        self.tokens, self.vocabulary = tokens, vocabulary
        self.lexicon = vocabulary.lexicon

    def resigns(self) -> bool:
        """Whether the line resigns, and could not be about a player or a card."""
        vocabulary = self.vocabulary
        phrases = {
            each
            for each in self.lexicon.phrases["resign"]
            if not (vocabulary.players.get(each) or vocabulary.cards(each))
        }
        return "?" not in self.tokens and self._says(phrases, self._is_polite)

    def is_some_reply(self) -> bool:
        """Whether the line would answer an ask or a denial."""
        phrases = self.lexicon.phrases
        return any(self._says(phrases[reply], self._is_polite) for reply in Reply)

    def reply(self, text: str, view: PlayerView, ask: Ask) -> Reply | Phrase:
        """Return the reply to an ask or to its denial, or else what is wrong."""
        is_asker = view.player != ask.target
        other = ask.target if is_asker else view.turn_player
        # "Yes" cannot answer a denial: that would depend on the front-end's question.
        choices = (
            (Reply.FISH, Reply.CHALLENGE) if is_asker else (Reply.GIVE, Reply.DENY)
        )

        def is_aside(words: Tokens) -> bool:
            players = self.vocabulary.players.get(words)
            return not self.lexicon.has("negations", *words) and (
                self._is_polite(words)
                or any(each.seat == other for each in players)
                or (not is_asker and self._is_about(ask, words))
            )

        meant = [
            reply
            for reply in choices
            # Its own name stands apart, or "I don't deny" would be two denials.
            for phrases in [(self.lexicon.phrases[reply], {(str(reply),)})]
            if any(self._says(each, is_aside) for each in phrases)
        ]
        if len(meant) == 1:
            return meant[0]
        return phrase("not_a_reply", *["asker"] * is_asker, text=quoted(text))

    def _is_polite(self, words: Tokens) -> bool:
        is_mark = len(words) == 1 and not words[0][-1].isalnum() and "'" not in words[0]
        return self.lexicon.has("courtesies", *words) or (
            is_mark and (words[0] in PUNCTUATION or self.vocabulary.is_filler(words))
        )

    def _is_about(self, ask: Ask, words: Tokens) -> bool:
        """Whether a phrase is a part of the name of what was asked for."""
        if any(
            self.lexicon.has(part, *words) for part in ("articles", "card", "cards")
        ):
            return True
        cards = (each.member or each for each in self.vocabulary.cards(words))
        return any(
            card.rank in (None, ask.rank)
            and (ask.suit is None or card.suit in (None, ask.suit))
            for card in cards
        )

    def _says(self, phrases: Set[Tokens], is_aside: Callable[[Tokens], bool]) -> bool:
        """Whether the line is one or more of some phrases, and otherwise asides."""
        size = len(self.tokens)
        said = {0: False}  # For each place reached, whether by way of such a phrase.
        for start in range(size):
            ends = range(start + 1, min(start + self.vocabulary.longest, size) + 1)
            for end in ends if start in said else ():
                words = self.tokens[start:end]
                if unhyphenated(words) in phrases:
                    said[end] = True
                elif is_aside(words):
                    said[end] = said[start] or said.get(end, False)
        return said.get(size, False)
