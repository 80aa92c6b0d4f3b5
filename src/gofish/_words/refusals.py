"""Which sentence gives each refusal."""

from gofish._base.errors import GoFishError, facts_of, quote
from gofish._model.actions import Ask, Resign
from gofish._model.illegal import IllegalReason
from gofish._model.refusal import Refusal
from gofish._words.phrases import Filling, Phrase, phrase, wanted
from gofish._words.wording import Words

_NOT_HELD = ("rank_not_held", "no_pair")
_ABOUT_THE_RANK = (*_NOT_HELD, "suit_needed", "suit_not_allowed")
_ABOUT_RESIGNING = {"no_such_player": "no_such_seat", "out_of_turn": "not_your_seat"}


def check(refusal: Refusal | None, words: Words) -> None:
    """Raise a refusal, if there is one, in the front-end's own words."""
    if refusal is not None:
        raise refusal.error(words.tell(_why(refusal, words)))


def explanation(error: GoFishError, words: Words) -> str:
    """Return any of the library's errors as a sentence for a player."""
    match facts_of(error):
        case Refusal() as refusal:
            why = _why(refusal, words)
        case Phrase() as why:
            pass
        case _ if getattr(error, "reason", None) is IllegalReason.NOT_AN_ACTION:
            why = phrase("refused_not_an_action")
        case _:
            why = phrase("other_error", cause=str(error).rstrip("."))
    ending = "question" if why.key == "did_you_mean" else "sentence"
    return words.say(ending, clause=why)


def _why(refusal: Refusal, words: Words) -> Phrase:
    action, key, ask = refusal.action, str(refusal.reason), refusal.ask
    holes: dict[str, Filling] = {
        "player": refusal.seat,
        "number": quote(action.target if isinstance(action, Ask) else refusal.seat),
        "last": str(refusal.num_players - 1),
        "sender": refusal.sender or phrase("seat", number=quote(refusal.sender_seat)),
        "reply": str(action),
    }
    if isinstance(action, Resign) and key in _ABOUT_RESIGNING:
        key = _ABOUT_RESIGNING[key]
        del holes["player"]  # There may be no such seat, and so no name for it.
    elif ask and key == "target_has_no_cards":
        holes["target"] = ask.target
    elif words.is_matching and key in _NOT_HELD:
        key = "no_match"  # Any more would tell which set the card is in.
    elif ask and key in _ABOUT_THE_RANK:
        is_in_deck = not words.theme or ask.rank <= len(words.theme.families)
        key = key if is_in_deck else "no_such_suit"
        holes["wanted"] = ask.rank
    elif ask:
        holes["wanted"] = wanted(ask.rank, ask.suit)
    return phrase(f"refused_{key}", *["asker"] * refusal.by_asker, **holes)
