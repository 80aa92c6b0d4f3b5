"""Step 4, for the moves that are set phrases: a reply, or resigning.

A line makes such a move if it holds one of the move's phrases, and otherwise only
harmless words. When Ann has asked for sevens, "Sorry Ann, no sevens!" is a denial:

    sorry       a courtesy
    ann         an aside: the player who asked
    no          a phrase of ``deny``
    sevens      an aside: what was asked for

Any other word spoils the line. So "no kings" is no reply, and "don't challenge" is no
challenge.
"""

import re
from collections.abc import Set

from gofish._model.actions import Ask, Reply
from gofish.text._lexicon import without_hyphens
from gofish.text._meanings import Meaning
from gofish.text._tokens import Line
from gofish.text._vocabulary import Vocabulary

_HARMLESS_ROLES = {"mark", "courtesies"}
_ROLES_AROUND_A_CARD = {"articles", "card", "cards"}
_GAP = " … "


def resigns(line: Line, vocabulary: Vocabulary) -> bool:
    """Whether a line resigns beyond doubt.

    A question does not. Nor does a phrase that is also a player's name or on a card.
    """
    if "?" in line.tokens:
        return False
    phrases = {
        phrase
        for phrase in vocabulary.lexicon.phrases["resign"]
        if not vocabulary.players(phrase) and not vocabulary.cards(phrase)
    }
    return says(line, phrases, vocabulary)


def replies_in(line: Line, ask: Ask, vocabulary: Vocabulary) -> set[Reply]:
    """Return the replies that a line makes to an ask, or to its denial."""
    if vocabulary.view.player == ask.target:
        choices = Reply.GIVE, Reply.DENY
    else:
        choices = Reply.FISH, Reply.CHALLENGE
    asides = _asides(line, ask, vocabulary)

    replies = set()
    for reply in choices:
        # A reply's own name works too, but is not mixed with its phrases. Otherwise
        # "I don't deny" would be two denials.
        by_phrase = says(line, vocabulary.lexicon.phrases[reply], vocabulary, asides)
        if by_phrase or says(line, {reply.value}, vocabulary, asides):
            replies.add(reply)
    return replies


def _asides(line: Line, ask: Ask, vocabulary: Vocabulary) -> set[str]:
    """Return the words of a line that only repeat what both players know.

    Either player may name the other. The player asked may also name what was asked for.
    """
    view = vocabulary.view
    is_asked = view.player == ask.target
    other_player = Meaning(target=view.turn_player if is_asked else ask.target)

    asides = set()
    for start, end in line.spans(vocabulary.longest):
        words = line.words(start, end)
        names_the_other = other_player in vocabulary.players(words)
        if names_the_other or (is_asked and _names_the_wanted(words, ask, vocabulary)):
            asides.add(words)
    # "No" always means no, even if a player is called that.
    return asides - vocabulary.lexicon.phrases["negations"]


def _names_the_wanted(words: str, ask: Ask, vocabulary: Vocabulary) -> bool:
    """Whether words fit what was asked for, as "any", "7" and "hearts" fit 7♥."""
    if vocabulary.lexicon.roles(words) & _ROLES_AROUND_A_CARD:
        return True
    for meaning in vocabulary.cards(words):
        card = meaning.spelt_out()
        rank_fits = card.rank is None or card.rank == ask.rank
        suit_fits = card.suit is None or ask.suit is None or card.suit == ask.suit
        if rank_fits and suit_fits:
            return True
    return False


def says(
    line: Line,
    phrases: Set[str],
    vocabulary: Vocabulary,
    asides: Set[str] = frozenset(),
) -> bool:
    """Whether a line holds some of these phrases, and otherwise only harmless words.

    It works from left to right. In "ok , go fish", places 1 and 2 are reached by
    harmless words, and the end is reached by a phrase.
    """
    phrases = {*phrases, *_halves_in(line, phrases)}
    reached = {0}
    reached_with_a_phrase = set()
    for start, end in line.spans(vocabulary.longest):
        if start not in reached:
            continue
        words = line.words(start, end)
        if without_hyphens(words) in phrases:
            reached.add(end)
            reached_with_a_phrase.add(end)
        elif words in asides or vocabulary.lexicon.roles(words) & _HARMLESS_ROLES:
            reached.add(end)
            if start in reached_with_a_phrase:
                reached_with_a_phrase.add(end)
    return len(line.tokens) in reached_with_a_phrase


def _halves_in(line: Line, phrases: Set[str]) -> list[str]:
    """Return the halves of a phrase such as "ich habe … nicht", if a line has both."""
    found = []
    for phrase in phrases:
        if _GAP in phrase:
            halves = phrase.split(_GAP)
            both_in_order = r"\b.*\b".join(re.escape(half) for half in halves)
            if re.search(both_in_order, " ".join(line.tokens)):
                found += halves
    return found
