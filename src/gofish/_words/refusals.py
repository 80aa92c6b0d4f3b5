"""Which sentence gives each refusal, and the errors that carry one."""

from gofish._base.errors import GoFishError, ParseError, facts_of, quote
from gofish._model.actions import Ask, Reply, Resign
from gofish._model.illegal import IllegalReason
from gofish._model.refusal import Refusal
from gofish._words.phrases import Filling, Phrase, phrase, wanted
from gofish._words.wording import Words

_ABOUT_THE_RANK = (
    IllegalReason.RANK_NOT_HELD,
    IllegalReason.NO_PAIR,
    IllegalReason.SUIT_NEEDED,
    IllegalReason.SUIT_NOT_ALLOWED,
)


def check(refusal: Refusal | None, words: Words) -> None:
    """Raise a refusal, if there is one, in the front-end's own words."""
    if refusal is not None:
        raise refusal.error(words.tell(_why(refusal, words)))


def unreadable(problem: Phrase, words: Words) -> ParseError:
    """Return the error for a typed line, which keeps its problem for `explanation`."""
    return ParseError(words.tell(problem), _facts=problem)


def explanation(error: GoFishError, words: Words) -> str:
    """Return any of the library's errors as a sentence for a player."""
    match facts_of(error):
        case Refusal() as refusal:
            why = _why(refusal, words)
        case Phrase() as problem:
            why = problem
        case _ if getattr(error, "reason", None) is IllegalReason.NOT_AN_ACTION:
            why = phrase("refused_not_an_action")
        case _:
            why = phrase("other_error", cause=str(error).rstrip("."))
    return words.say(
        "question" if why.key == "did_you_mean" else "sentence", clause=why
    )


def _why(refusal: Refusal, words: Words) -> Phrase:
    action, reason, ask = refusal.action, refusal.reason, refusal.ask
    holes: dict[str, Filling] = {
        "player": refusal.seat,
        "last": str(refusal.num_players - 1),
        "sender": refusal.sender or phrase("seat", number=quote(refusal.sender_seat)),
    }
    if reason is IllegalReason.NO_SUCH_PLAYER:  # Whoever it is has no name.
        nobody = action.target if isinstance(action, Ask) else refusal.seat
        holes["number"] = quote(nobody)
        if isinstance(action, Resign):
            del holes["player"]
            return phrase("refused_no_such_seat", **holes)
    elif reason is IllegalReason.OUT_OF_TURN and isinstance(action, Resign):
        holes["number"] = quote(holes.pop("player"))
        return phrase("refused_not_your_seat", **holes)
    elif reason is IllegalReason.TARGET_HAS_NO_CARDS and ask:
        holes["target"] = ask.target
    elif ask and reason in _ABOUT_THE_RANK:
        if words.theme is not None and ask.rank > len(words.theme.families):
            return phrase("refused_no_such_suit", **holes)
        holes["wanted"] = ask.rank
    elif ask:
        holes["wanted"] = wanted(ask.rank, ask.suit)
    if isinstance(action, Reply):
        holes["reply"] = str(action)
    return phrase(f"refused_{reason}", *["asker"] * refusal.by_asker, **holes)
