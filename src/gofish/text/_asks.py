"""Reading a typed ask.

The aim is never to guess. Every word must be a player, a card or known to mean
nothing. Where a word can be more than one of these, all its readings are followed, and
the text is accepted only if they come to a single move. Which cards the player holds
plays no part in that, or a slip could turn into some other, legal, ask.
"""

import difflib
from collections.abc import Set

import attrs

from gofish._game.views import PlayerView
from gofish._model.actions import Ask
from gofish._model.rules import AskFor
from gofish._words.phrases import Filling, Phrase, listed, phrase, quoted, wanted
from gofish._words.wording import Words
from gofish.text._context import NOTHING, Context
from gofish.text._spelling import Line
from gofish.text._vocabulary import Index, Reading, Vocabulary

_MOST_CHOICES = 4
_MOST_SLIPS = 3


class AskReader:
    """Finds the one ask that some text can mean at a table."""

    def __init__(self, view: PlayerView, words: Words, vocabulary: Vocabulary) -> None:
        self.view, self.words, self.vocabulary = view, words, vocabulary
        self.names_cards = view.rules.ask_for is AskFor.CARD

    def read(self, text: str, line: Line) -> Ask | Phrase:
        """Return the ask, legal or not, or else what is wrong with the text."""
        context, reached = self._follow(line)
        if len(line.tokens) not in reached:
            return self._obstacle(text, context, max(reached))
        found = reached[len(line.tokens)]
        readings = self._moves(found, context)
        if len(readings) > 1:
            if all(each.member and not each.rank for each in found):
                return self.problem("names_no_family", text)
            choices = sorted(map(self._example, readings), key=self.words.tell)
            some = listed(choices[:_MOST_CHOICES], "or")
            return phrase("ambiguous", text=quoted(text), choices=some)
        (reading,) = readings
        if reading.rank is None:
            return self.problem("names_no_rank", text)
        if reading.seat is None:
            return self.problem("names_no_player", text)
        return Ask(reading.seat, reading.rank, suit=reading.suit)

    def problem(self, key: str, text: str) -> Phrase:
        """Return what is wrong with some text, with an ask that would be legal."""
        ask = self.view.legal_asks()[0]
        players = (phrase("name", player=seat) for seat in self.view.askable_players)
        advice = phrase(
            "advice",
            *["card"] * self.names_cards,
            players=listed(players, "or"),
            example=self._example(Reading(ask.target, ask.rank, ask.suit)),
        )
        return phrase(key, text=quoted(text), advice=advice)

    def _follow(self, line: Line) -> tuple[Context, dict[int, set[Reading]]]:
        """Return what ``line.tokens[:n]`` can mean, for each n that can be reached.

        Exact spellings come first, and a line that repeats itself comes last.
        """
        for loosely, may_repeat in ((False, False), (True, False), (True, True)):
            context = Context(line, self.vocabulary, loosely=loosely)
            reached = {0: {NOTHING}}
            for start in range(len(line.tokens)):
                for end, meaning in context.meanings(start) if start in reached else ():
                    for before in reached[start]:
                        if joined := _join(before, meaning, may_repeat):
                            reached.setdefault(end, set()).add(joined)
            if len(line.tokens) in reached:
                break
        return context, reached

    def _moves(self, readings: Set[Reading], context: Context) -> set[Reading]:
        """Return the distinct moves, or parts of moves, that some readings come to."""
        if not self.names_cards and any(each.rank for each in readings):
            # The word for a family may be that for a member of some others too.
            readings = {each for each in readings if each.rank or not each.member}
        found = set(map(self._as_asked, readings))
        # Nobody means to ask themselves, so a player called Jack can ask for a jack.
        found = {each for each in found if each.seat != self.view.player} or found
        if context.num_words == 1:  # A lone "2" or "jack" is a rank.
            found = {each for each in found if each.rank} or found
        # "A 7" names player A, although it can also be read as naming nobody.
        found -= {
            part
            for each in found
            for seat in (None, each.seat)
            for card in ((None, None), (each.rank, None), (each.rank, each.suit))
            if (part := Reading(seat, *card)) != each
        }
        only, *others = self.view.askable_players
        return {
            attrs.evolve(each, seat=only) if each.seat is None and not others else each
            for each in found
        }

    def _as_asked(self, reading: Reading) -> Reading:
        """Return a reading as a seat, a rank and, where asks name one, a suit."""
        card = reading.member or reading
        suit = card.suit if self.names_cards and card.rank else None
        return Reading(reading.seat, card.rank, suit)

    def _obstacle(self, text: str, context: Context, stuck: int) -> Phrase:
        """Return why the reading of a line got no further."""
        surplus = [meaning for _, meaning in context.meanings(stuck)]
        if any(each.seat is None for each in surplus):
            return self.problem("names_two_ranks", text)
        if surplus:
            return self.problem("names_two_players", text)
        word = context.tokens[stuck]
        if meant := self._corrected(context.line):
            example = self._example(meant)
            return phrase("did_you_mean", text=quoted(word), example=example)
        return self.problem("unknown_word", word)

    def _corrected(self, line: Line) -> Reading | None:
        """Return the ask that a line would be if a few slips were put right."""
        vocabulary = self.vocabulary
        chatter = vocabulary.lexicon.chatter
        # A short word is too like others: "not" is no slip for "got".
        choices = [word for word in vocabulary.known if word.isalpha() and word[1:]]
        choices += [word for word in chatter if word[3:]]
        slips = {
            token
            for token in line.tokens
            if token.isalpha()
            and token not in chatter
            and not vocabulary.is_filler((token,))
            and not (vocabulary.cards((token,)) or vocabulary.players.get((token,)))
            and token not in vocabulary.known
            and not vocabulary.lexicon.has("negations", token)
        }
        if len(slips) > _MOST_SLIPS:
            return None
        nearest = {
            slip: word
            for slip in slips
            for word in difflib.get_close_matches(slip, choices, 1, 0.7)
        }
        tokens = tuple(nearest.get(token, token) for token in line.tokens)
        context, reached = self._follow(attrs.evolve(line, tokens=tokens))
        match list(self._moves(reached.get(len(tokens), set()), context)):
            case [meant] if meant.rank and meant.seat is not None:
                return meant
        return None

    def _example(self, reading: Reading) -> Phrase:
        """Return text that means this reading and no other."""
        words, vocabulary, seat, rank = (
            self.words,
            self.vocabulary,
            reading.seat,
            reading.rank,
        )
        who: Filling = "..."
        what: Filling = "..."
        if seat is not None:
            who = phrase("name", player=seat)
            if self._is_shared(words.name(seat), vocabulary.players):
                who = phrase("seat", number=str(seat))
        if rank is not None:
            what, (one, many, *_) = wanted(rank, reading.suit), words.noun(rank)
            meanings = vocabulary.cards(vocabulary.lexicon.tokens(many))
            if len({each.rank for each in meanings} - {None}) > 1:
                what = one if words.theme else words.language.label(what)
        return phrase("quoted", text=phrase("example", who=who, wanted=what))

    def _is_shared(self, word: str, index: Index) -> bool:
        """Whether a name cannot be typed so as to mean just one player."""
        tokens = self.vocabulary.lexicon.tokens(word)
        return not tokens or len(index.get(tokens)) > 1


def _join(first: Reading, second: Reading, may_repeat: bool) -> Reading | None:
    """Combine two parts of an ask, unless that makes two players or two cards."""
    if second == NOTHING:
        return first
    parts = {}
    for name in ("seat", "rank", "suit", "member"):
        old, new = getattr(first, name), getattr(second, name)
        if None not in (old, new) and not (may_repeat and old == new):
            return None
        parts[name] = new if old is None else old
    joined = Reading(**parts)
    if joined.member and joined.rank not in (None, joined.member.rank):
        return None
    return joined
