"""The words and phrases that a typed move may hold, and what each can mean."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TypeAlias

import attrs

from gofish._model.actions import Reply
from gofish._model.cards import Rank
from gofish._model.rules import DEFAULT_RULES
from gofish.text._card_words import RANK_WORDS, fold, singular
from gofish.text._names import Names

Phrase: TypeAlias = tuple[str, ...]

# A word, or any other single character. "7's", "-1" and "1.5" are each one word.
_TOKEN = re.compile(r"(?:(?<!\w)-(?=\d))?\w+(?:(?:'|(?<=\d)[-.](?=\d))\w+)*|\S")
PUNCTUATION = frozenset(",.!?:;'\"()@-¿¡…\u2013\u2014\u201c\u201d")


def tokens(text: str) -> Phrase:
    """Split text into folded words and marks."""
    return tuple(_TOKEN.findall(fold(text)))


def words(phrase: Phrase) -> Phrase:
    """Drop the punctuation."""
    return tuple(token for token in phrase if token not in PUNCTUATION)


def spellings(text: str) -> set[Phrase]:
    """Return a name as it is written, without its punctuation, and run together."""
    written = tokens(text)
    plain = words(written)
    return {written, plain, ("".join(plain),)} - {(), ("",)}


def _phrases(text: str) -> frozenset[Phrase]:
    return frozenset(tokens(phrase) for phrase in text.split(","))


@attrs.frozen
class Reading:
    """The player and the rank that some words name. Either may be missing."""

    seat: int | None = None
    rank: Rank | None = None


FILLER = Reading()

# None of these may change what is meant, so "not", "or" and "but" are never here.
# A word that could be a mistaken name, such as "will", comes only within a phrase.
# "Card" is not here, or "a card" would be an ace and "2 cards" would be twos.
_FILLERS = _phrases("""
    all, an, any, as well, ask, asking, asks, by any chance, can i, can you, could,
    d'you, do, does, excuse me, for, from, get, gimme, give me, got, hand me, hand over,
    happen to, has, have, hello, hey, hi, hmm, hold, holding, how about, i, i'd, i'll,
    i'm, in your hand, like, may i, maybe, more, need, now, of, ok, okay, pass me,
    perhaps, please, pls, so, some, take, thank you, thanks, the, to ask, u, um, want,
    what about, will you, would, ya, you, your
""") | {(mark,) for mark in PUNCTUATION}

# What settles whether "Jack" or "2" is a player or a rank.
BEFORE_A_PLAYER = frozenset({"ask", "asking", "asks", "does", "from", "has", "hey"})
BEFORE_A_RANK = frozenset(
    {"a", "an", "any", "for", "got", "have", "hold", "more", "some", "the", "your"}
    | {"get", "gimme", "like", "me", "need", "over", "take", "want"}
)

_RANKS = {tokens(word): rank for word, rank in RANK_WORDS.items()} | {
    tokens(text): card.rank
    for card in DEFAULT_RULES.deck
    for text in (
        str(card),
        card.symbol,
        f"{card.rank} of {card.suit}",
        f"{singular(card.rank)} of {card.suit}",
    )
    if text != "AH"  # More often a sigh than the ace of hearts.
}


def vocabulary(
    names: Names, num_players: int, in_play: tuple[Rank, ...]
) -> dict[Phrase, set[Reading]]:
    """Return every phrase that may be part of an ask, with all that it can mean."""
    meanings: defaultdict[Phrase, set[Reading]] = defaultdict(set)
    for rank in in_play:
        for word in names.themed.get(rank, ()):
            for phrase in spellings(word):
                for ending in ((), ("card",), ("cards",)):
                    meanings[phrase + ending].add(Reading(rank=rank))
    for phrase, rank in _RANKS.items():
        # A theme may take over the word of a rank that it renames or leaves out.
        if phrase not in meanings or (rank in in_play and rank not in names.themed):
            meanings[phrase].add(Reading(rank=rank))
    for phrase, seat in _players(names, num_players):
        meanings[phrase].add(Reading(seat=seat))
    for phrase in _FILLERS:
        meanings[phrase].add(FILLER)
    return dict(meanings)


def _players(names: Names, num_players: int) -> Iterator[tuple[Phrase, int]]:
    called = [spellings(names.name(seat)) for seat in range(num_players)]
    taken = set().union(*called)
    for seat, phrases in enumerate(called):
        # "Seat 2" always works, unless it is what somebody else is called.
        phrases |= spellings(f"seat {seat}") - taken
        if names.given is None:
            phrases |= spellings(f"player {seat}") | {(str(seat),)}
        for *first, last in phrases:
            yield (*first, last), seat
            yield (*first, f"{last}'s"), seat


# A reply must be one of these, whole, so that "don't challenge" is no challenge.
# "Yes" and "no" cannot answer a denial: that would depend on the front-end's question.
_YES = _phrases("yes, y, yeah, yep, yup")
_NO = _phrases("no, n, nope, nah")
_GIVE = _phrases("""
    give, give it, give them, hand over, hand it over, hand them over, here, here you
    are, here you go, i do, i have
""")
_DENY = _phrases("deny, go fish, gofish, i don't, i do not, i haven't, i have none")
REPLIES = {
    Reply.GIVE: _YES | _GIVE | {yes + give for yes in _YES for give in _GIVE},
    Reply.DENY: _NO | _DENY | {no + deny for no in _NO for deny in _DENY - {("deny",)}},
    Reply.FISH: _phrases("""
        fish, go fish, gofish, i'll fish, i'll go fish, draw, i'll draw, accept,
        believe, i believe you
    """),
    Reply.CHALLENGE: _phrases("""
        challenge, i challenge, i challenge you, liar, you're lying, you are lying,
        you're bluffing, i don't believe you
    """),
}
NEGATIONS = _phrases("no, not, never, don't, dont")
COURTESIES = frozenset({"ok", "okay", "please", "sorry"})


def denials(ranks: str) -> set[Phrase]:
    """Return the ways to deny holding a rank that name it, such as "no sevens"."""
    return {
        none + rank + go_fish
        for none in _phrases("no, i have no, i don't have any")
        for rank in spellings(ranks)
        for go_fish in ((), ("go", "fish"))
    }
