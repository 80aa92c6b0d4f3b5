"""Reading a typed move.

The aim is never to guess. Every word of an ask must be a player, a rank or known to
mean nothing. Where a word can be more than one of these, all its readings are
followed, and the text is accepted only if they come to a single move. Which cards the
player holds plays no part in that, or a slip could turn into some other, legal, ask.
"""

from __future__ import annotations

from gofish._base.errors import ParseError, quote
from gofish._game.views import PlayerView, refusal_of
from gofish._model.actions import Action, Ask, Reply
from gofish.text._card_words import MAX_TYPED
from gofish.text._english import listed
from gofish.text._names import Names
from gofish.text._phrases import (
    BEFORE_A_PLAYER,
    BEFORE_A_RANK,
    COURTESIES,
    FILLER,
    NEGATIONS,
    REPLIES,
    Phrase,
    Reading,
    denials,
    spellings,
    tokens,
    vocabulary,
    words,
)
from gofish.text._refusals import check


def read_action(text: str, view: PlayerView, names: Names) -> Action:
    """Return the legal action that some text means."""
    names.name(view.num_players - 1)  # Too few names is a fault, whatever was typed.
    check(refusal_of(view), names)
    if isinstance(text, str) and len(text := " ".join(text.split())) > MAX_TYPED:
        raise ParseError(
            f"{quote(text)} is too long for a move: the limit is {MAX_TYPED} characters"
        )
    action: Action
    if view.pending_ask is None:
        action = _AskReader(view, names).read(text)
    else:
        action = _read_reply(text, view, view.pending_ask, names)
    check(refusal_of(view, action), names)
    return action


# Replies


def _read_reply(text: str, view: PlayerView, ask: Ask, names: Names) -> Reply:
    if view.player == ask.target:
        other, advice = view.turn_player, "say 'give' or 'go fish'"
        deny = REPLIES[Reply.DENY] | denials(names.ranks(ask.rank))
        choices = {Reply.GIVE: REPLIES[Reply.GIVE], Reply.DENY: deny}
    else:
        other, advice = ask.target, "say 'fish' or 'challenge'"
        choices = {reply: REPLIES[reply] for reply in (Reply.FISH, Reply.CHALLENGE)}

    typed = words(tokens(text))
    said = [typed]
    for name in spellings(names.name(other)) - NEGATIONS:
        if typed[: len(name)] == name:
            said.append(typed[len(name) :])
        if typed[-len(name) :] == name:
            said.append(typed[: -len(name)])
    plain = {tuple(word for word in each if word not in COURTESIES) for each in said}
    meant = [reply for reply, phrases in choices.items() if plain & phrases]

    if len(meant) != 1:
        raise ParseError(f"{quote(text)} is not a reply: {advice}")
    return meant[0]


# Asks


class _AskReader:
    """Finds the one ask that some text can mean at a table."""

    def __init__(self, view: PlayerView, names: Names) -> None:
        self.view, self.names = view, names
        self.known = vocabulary(names, view.num_players, view.rules.ranks)
        self.lengths = sorted({len(phrase) for phrase in self.known})

    def read(self, text: str) -> Ask:
        """Return the ask, legal or not, or raise :class:`ParseError`."""
        readings = self._readings(text)
        if len(readings) > 1:
            choices = sorted(repr(self._wording(reading)) for reading in readings)
            raise ParseError(f"{quote(text)} is ambiguous: say {listed(choices, 'or')}")
        (reading,) = readings
        if reading.rank is None:
            raise ParseError(f"{quote(text)} names no rank: {self._advice()}")
        if reading.seat is None:
            raise ParseError(f"{quote(text)} names no player: {self._advice()}")
        return Ask(reading.seat, reading.rank)

    def _readings(self, text: str) -> set[Reading]:
        """Return the distinct moves, or parts of moves, that the text may mean."""
        found = self._follow_every_reading(text)
        # Nobody means to ask themselves, so a player called Jack can ask for a jack.
        found = {each for each in found if each.seat != self.view.player} or found
        if len(words(tokens(text))) == 1:  # A lone "2" or "jack" is a rank.
            found = {each for each in found if each.rank} or found
        # "A 7" names player A, although it can also be read as naming nobody.
        found -= {
            part
            for each in found
            for part in (FILLER, Reading(seat=each.seat), Reading(rank=each.rank))
            if part != each
        }
        only, *others = self.view.askable_players
        return {
            Reading(only, each.rank) if each.seat is None and not others else each
            for each in found
        }

    def _follow_every_reading(self, text: str) -> set[Reading]:
        typed = tokens(text)
        # What `typed[:n]` can mean, for each n. No set can outgrow seats times ranks.
        so_far = {0: {FILLER}}
        for start in range(len(typed)):
            for before in so_far.get(start, ()):
                for end, meaning in self._meanings(typed, start):
                    if (joined := _join(before, meaning)) is not None:
                        so_far.setdefault(end, set()).add(joined)
        stuck = max(so_far)
        if stuck == len(typed):
            return so_far[stuck]

        surplus = [meaning for _, meaning in self._meanings(typed, stuck)]
        if any(words(typed) in phrases for phrases in REPLIES.values()):
            problem = f"{quote(text)} is a reply, but it is your turn to ask"
        elif surplus:
            kind = "rank" if any(each.rank for each in surplus) else "player"
            problem = f"{quote(text)} names more than one {kind}"
        else:
            problem = f"{quote(typed[stuck])} is not understood as a player or a rank"
        raise ParseError(f"{problem}: {self._advice()}")

    def _meanings(self, typed: Phrase, start: int) -> list[tuple[int, Reading]]:
        """Return where each phrase that starts here ends, with what it can mean."""
        cue = typed[start - 1] if start else ""
        if cue == "a" and len(words(typed)) == 2:
            cue = ""  # "A Jack" may well be a rank and a name.
        found = []
        for phrase in self._phrases_at(typed, start):
            meanings = self.known[phrase]
            players = {each for each in meanings if each.seat is not None}
            if cue in BEFORE_A_PLAYER:
                meanings = players or meanings
            elif cue in BEFORE_A_RANK and (meanings != players or phrase[0].isdigit()):
                meanings = meanings - players
            found += [(start + len(phrase), each) for each in meanings]
        if typed[start] == "a" and any(
            each.rank
            for phrase in self._phrases_at(typed, start + 1)
            for each in self.known[phrase]
        ):
            found.append((start + 1, FILLER))  # It may be the article.
        return found

    def _phrases_at(self, typed: Phrase, start: int) -> set[Phrase]:
        return {typed[start : start + n] for n in self.lengths} & self.known.keys()

    def _wording(self, reading: Reading) -> str:
        """Return text that means this reading and no other."""
        seat, rank = reading.seat, reading.rank
        who = "..." if seat is None else self.names.name(seat)
        what = "..." if rank is None else self.names.ranks(rank)
        if seat is not None and self._rivals(who, Reading(seat=seat)):
            who = f"seat {seat}"
        if rank is not None and self._rivals(what, Reading(rank=rank)):
            what = str(rank)
        return f"ask {who} for {what}"

    def _rivals(self, word: str, meant: Reading) -> bool:
        """Whether two players share a name, or two ranks a word."""
        return any(
            each not in (meant, FILLER) and (each.rank is None) == (meant.rank is None)
            for each in self.known.get(tokens(word), ())
        )

    def _advice(self) -> str:
        seats = self.view.askable_players
        # The example says nothing of the hand, in case the message is shown to others.
        example = self._wording(Reading(seats[0], self.view.rules.ranks[0]))
        who = listed([self.names.name(seat) for seat in seats], "or")
        return f"ask {who} for one rank, as in {example!r}"


def _join(first: Reading, second: Reading) -> Reading | None:
    """Combine two parts of an ask, unless that makes two players or two ranks."""
    if (first.rank and second.rank) or None not in (first.seat, second.seat):
        return None
    seat = second.seat if first.seat is None else first.seat
    return Reading(seat, first.rank or second.rank)
