"""Which sentence gives each refusal."""

from gofish._base.errors import GoFishError, facts_of, quote, spell_out_codes
from gofish._engine.refusals import Refusal
from gofish._model.actions import Ask, Resign
from gofish._model.illegal import IllegalActionError, IllegalReason
from gofish._words.phrases import Filling, Phrase, phrase, wanted
from gofish._words.sheets import why_left_out, why_refused
from gofish._words.wording import Words
from gofish.themes import LeftOut, SheetError

_LACKS_THE_RANK = (IllegalReason.RANK_NOT_HELD, IllegalReason.NO_PAIR)
_ABOUT_THE_RANK = (
    *_LACKS_THE_RANK,
    IllegalReason.SUIT_NEEDED,
    IllegalReason.SUIT_NOT_ALLOWED,
)
_KEYS_FOR_RESIGNING = {
    IllegalReason.NO_SUCH_PLAYER: "refused_no_such_seat",
    IllegalReason.OUT_OF_TURN: "refused_not_your_seat",
}


def raise_if_refused(refusal: Refusal | None, words: Words) -> None:
    """Raise a refusal, if there is one, in the front-end's own words."""
    if refusal is not None:
        raise refusal.error(words.tell(_why(refusal, words)))


def explanation(error: GoFishError | LeftOut, words: Words) -> str:
    """Return any of the library's errors as a sentence for a player."""
    clause = _clause(error, words)
    key = "question" if clause.key == "did_you_mean" else "sentence"
    return words.say(key, clause=clause)


def _clause(error: GoFishError | LeftOut, words: Words) -> Phrase:
    if isinstance(error, LeftOut):
        return why_left_out(error)
    if isinstance(error, SheetError):
        return why_refused(error)
    facts = facts_of(error)
    if isinstance(facts, Refusal):
        return _why(facts, words)
    if isinstance(facts, Phrase):  # The problem with a typed line.
        return facts
    reason = error.reason if isinstance(error, IllegalActionError) else None
    if reason is IllegalReason.NOT_AN_ACTION:
        return phrase("refused_not_an_action")
    return phrase("other_error", cause=spell_out_codes(str(error)).rstrip("."))


def _why(refusal: Refusal, words: Words) -> Phrase:
    """Return the phrase for a refusal. Its key is mostly "refused_" and the reason."""
    reason = refusal.reason
    fillings = _fillings(refusal)
    if isinstance(refusal.action, Resign) and reason in _KEYS_FOR_RESIGNING:
        del fillings["player"]  # There may be no such seat, and so no name for it.
        return phrase(_KEYS_FOR_RESIGNING[reason], **fillings)

    ask = refusal.ask
    if ask is None:
        return phrase(f"refused_{reason}", **fillings)
    if words.is_matching and reason in _LACKS_THE_RANK:
        # Any more would tell which set the card is in.
        return phrase("refused_no_match", **fillings)
    if reason is IllegalReason.TARGET_HAS_NO_CARDS:
        return phrase(f"refused_{reason}", target=ask.target, **fillings)
    if reason in _ABOUT_THE_RANK:
        return phrase(_key_for_rank(refusal, ask, words), wanted=ask.rank, **fillings)

    conditions = ["asker"] if refusal.by_asker else []
    what = wanted(ask.rank, ask.suit)
    return phrase(f"refused_{reason}", *conditions, wanted=what, **fillings)


def _key_for_rank(refusal: Refusal, ask: Ask, words: Words) -> str:
    if words.theme is not None and ask.rank > len(words.theme.families):
        return "refused_no_such_suit"  # The theme has no word for it.
    if refusal.reason is IllegalReason.RANK_NOT_HELD and refusal.pair_sum is not None:
        return "refused_no_partner"
    return f"refused_{refusal.reason}"


def _fillings(refusal: Refusal) -> dict[str, Filling]:
    """Return what the sentence for any refusal may use."""
    action = refusal.action
    seat_named = action.target if isinstance(action, Ask) else refusal.seat
    return {
        "player": refusal.seat,
        "number": quote(seat_named),
        "last": str(refusal.num_players - 1),
        "sender": refusal.sender or phrase("seat", number=quote(refusal.sender_seat)),
        "reply": str(action),
    }
