"""Which sentences tell how to play under some rules."""

from collections.abc import Iterator

from gofish._model.rules import AskFor, EmptyHand, GameEnd, RuleSet, TurnPasses, points
from gofish._words.phrases import Filling, Phrase, listed, phrase
from gofish._words.wording import Words


def how_to_play(rules: RuleSet, words: Words) -> str:
    """Return paragraphs on the deal, a turn, the special cases and the end."""
    parts = _deal(rules, words), _turn(rules), _special_cases(rules), _end(rules, words)
    told = (" ".join(words.tell(each, capital=True) for each in part) for part in parts)
    return "\n\n".join(filter(None, told))


def _rule(key: str, /, **holes: Filling) -> Phrase:
    return phrase(f"rules_{key}", **holes)


def _deal(rules: RuleSet, words: Words) -> Iterator[Phrase]:
    yield _rule("deck", size=len(rules.deck), count=rules.num_suits)
    kinds = "words" if words.theme and not words.theme.members else "families"
    yield _rule("matching" if words.is_matching else kinds if words.theme else "ranks")
    yield _rule("book", count=rules.book_size)
    if rules.hand_size:
        yield _rule("deal", cards=phrase("cards", count=rules.hand_size))
    else:
        yield _rule("deal_all" if rules.deal_all else "deal_usual")
    yield _rule("first")


def _turn(rules: RuleSet) -> Iterator[Phrase]:
    yield _rule(f"ask_{rules.ask_for}", cards=phrase("cards", count=rules.min_to_ask))
    yield _rule("again" if rules.hit_continues else "turn_over")
    if rules.deal_all and not rules.allow_referee:
        yield _rule("miss_no_pond")
    else:
        yield _rule("miss_lucky" if rules.lucky_draw_continues else "miss")
    yield _rule(f"next_{rules.turn_passes}")


def _special_cases(rules: RuleSet) -> Iterator[Phrase]:
    if rules.min_to_ask == 2:
        yield _rule("no_pair")
    if rules.game_end not in (GameEnd.HAND_EMPTY, GameEnd.HAND_OR_POND_EMPTY):
        has_pond = rules.allow_referee or not rules.deal_all
        empty_hand = rules.empty_hand if has_pond else EmptyHand.SIT_OUT
        yield _rule(empty_hand)
        draws_late = empty_hand in (EmptyHand.DRAW_AND_ASK, EmptyHand.DRAW_AND_PASS)
        if draws_late and rules.turn_passes is TurnPasses.TO_ASKED:
            yield _rule("others_draw")
    for name in ("allow_lying", "lie_penalty", "allow_resigning", "allow_referee"):
        if getattr(rules, name):
            yield _rule(name, points=phrase("points", count=rules.lie_penalty))


def _end(rules: RuleSet, words: Words) -> Iterator[Phrase]:
    yield _rule(f"end_{rules.game_end}")
    if rules.stall_limit:
        yield _rule("stall", count=rules.stall_limit)
        if rules.ask_for is not AskFor.RANK:
            yield _rule("idle", count=10 * rules.stall_limit)
    worth = {rank: phrase("points", count=points(rules, rank)) for rank in rules.ranks}
    if len({*(rules.book_points or ())}) < 2:
        key = "going_out" if rules.first_out_wins else "score"
        yield _rule(key, points=worth[rules.ranks[0]])
    else:
        each = (_rule("worth", wanted=rank, points=worth[rank]) for rank in worth)
        yield _rule("unequal" if words.is_matching else "scores", scores=listed(each))
    yield _rule("winner")
