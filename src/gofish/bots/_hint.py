"""The expert's advice, in words for a child."""

from collections.abc import Sequence
from random import Random
from typing import final

import attrs

from gofish._deduction.knowledge import Knowledge, may_hit, must_hit
from gofish._game.players import check_view
from gofish._game.views import PlayerView
from gofish._model.actions import Action, Ask, Reply
from gofish._model.rules import AskFor, partner, points
from gofish._tracking.hunches import hunches_of
from gofish._words.language import Language
from gofish._words.phrases import Filling, Phrase, phrase, some, wanted
from gofish._words.wording import Words
from gofish.bots._expert import best_asks, challenge_is_free, values_of
from gofish.bots._merits import merits_of
from gofish.themes import Theme


@final
@attrs.frozen
class Hint:
    """A move worth making, and why."""

    action: Action
    """An ask, or a reply if the player has to make one."""
    reason: str
    """The advice, and why. It tells of the player's hand, so show it only to them."""
    brief: str = attrs.field(
        default=attrs.Factory(lambda self: self.reason, takes_self=True),
        kw_only=True,
        eq=False,
    )
    """The advice alone, in one short sentence, such as ``Ask Ben for aces``."""


def hint(
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> Hint:
    """Return advice for the player who must act. It never advises a lie.

    The move is the expert's. But where asks name a card and a hit earns another ask,
    an ask that is certain to hit comes first. If a hint passes up a certain hit, its
    reason says why. With no pond, it never advises an ask that is certain to miss.

    >>> state = GameState.from_hands(["AC AD", "AH"], "AS", rules=RuleSet(num_ranks=1))
    >>> hint(state.view(0), ["Ada", "Ben"]).brief
    'Ask Ben for aces.'

    :param view: that player's view. :mod:`gofish.text` explains the other arguments.
    :raises IllegalActionError: if it is not this player's move.
    """
    check_view(view)
    rules = view.rules
    words = Words(names, theme=theme, language=language, rules=rules)
    if (ask := view.pending_ask) is not None:
        reply, key = _reply(view, ask)
        about, one = _about(ask), []
        if reply is Reply.GIVE and rules.ask_for is not AskFor.RANK:
            about["wanted"], one = ask.card or some(1, ask.rank), ["single"]
        brief = words.say(f"brief_{reply}", *one, **about)
        return Hint(reply, words.say(key, *one, **about), brief=brief)
    values, knowledge = values_of(view, merits_of(view)), Knowledge(view)
    hits = {ask: value for ask, value in values.items() if must_hit(knowledge, ask)}
    if hits and rules.ask_for is AskFor.CARD and rules.hit_continues:
        values = hits
    # Varying the pick among equals keeps a fruitless hint from repeating for ever.
    ask = Random(view.action_count).choice(best_asks(view, values, exact=True))
    reason = words.say("hint_ask", why=_why(view, knowledge, ask), **_about(ask))
    if hits and ask not in hits:
        other = max(hits, key=hits.__getitem__)
        why = _why_wait(view, knowledge, other, ask)
        reason += " " + words.say("hint_passed_up", why=why, **_about(other))
    return Hint(ask, reason, brief=words.say("brief_ask", **_about(ask)))


def _about(ask: Ask) -> dict[str, Filling]:
    """Return the placeholders that any sentence about an ask may have."""
    what = wanted(ask.rank, ask.suit)
    return {"target": ask.target, "wanted": what, "ranks": ask.rank}


def _reply(view: PlayerView, ask: Ask) -> tuple[Reply, str]:
    """Return the reply to make, and the key of the sentence that says why."""
    if view.player == ask.target:
        reply = Reply.GIVE if Reply.GIVE in view.legal_actions() else Reply.DENY
        return reply, f"hint_{reply}"
    if must_hit(Knowledge(view), ask):
        return Reply.CHALLENGE, "hint_lie"
    if challenge_is_free(view):
        return Reply.CHALLENGE, "hint_free_challenge"
    return Reply.FISH, "hint_fish"


def _why(view: PlayerView, knowledge: Knowledge, ask: Ask) -> Phrase:
    """Return the first of these reasons that is true."""
    about, rules = _about(ask), view.rules
    own = partner(rules, ask.rank)
    held = sum(card.rank is own for card in view.hand)
    if held + knowledge.at_least(ask.target, ask.rank) >= rules.book_size:
        return phrase("why_rest_of_book", **about)
    if must_hit(knowledge, ask):
        return phrase("why_certain", **about)
    if not may_hit(knowledge, ask):
        return phrase("why_new_card")
    if held + 1 == rules.book_size:
        return phrase("why_one_more")
    if rules.first_out_wins and 2 * held > len(view.hand):
        return phrase("why_going_out")
    if points(rules, ask.rank) > min(points(rules, c.rank) for c in view.hand):
        worth = phrase("points", count=points(rules, ask.rank))
        return phrase("why_points", points=worth, **about)
    if hunches_of(view).known[view.player][ask.rank] >= rules.min_to_ask:
        return phrase("why_no_secret", **about)
    if ask.suit is None and knowledge.probability(ask.target, ask.rank) > 2 / 3:
        return phrase("why_likely", **about)
    if held > 1:
        return phrase("why_good_start", held=some(held, ask.rank))
    return phrase("why_worth_a_try", **about)


def _why_wait(view: PlayerView, knowledge: Knowledge, hit: Ask, advised: Ask) -> Phrase:
    """Return what counts against a certain hit, and not against the ask advised."""
    rank, rules, seats = hit.rank, view.rules, range(view.num_players)
    in_sight = sum(knowledge.at_least(seat, rank) for seat in seats)
    if rank is not advised.rank and in_sight < rules.book_size:
        if not hunches_of(view).known[view.player][rank]:
            return phrase("wait_secret", **_about(hit))
        is_one = rules.ask_for is not AskFor.RANK
        most = 1 if is_one else knowledge.at_most(hit.target, rank)
        if knowledge.at_least(view.player, rank) + most < rules.book_size:
            return phrase("wait_exposed")
    return phrase("wait_better")
