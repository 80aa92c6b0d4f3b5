"""The expert's advice, in words for a child."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import final

import attrs

from gofish._deduction.knowledge import Knowledge, may_hit, must_hit
from gofish._game.players import check_view
from gofish._game.views import PlayerView
from gofish._model.actions import Action, Ask, Reply
from gofish._model.cards import Rank
from gofish._model.rules import AskFor, points
from gofish._tracking.hunches import hunches_of
from gofish._words.language import Language, check_theme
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
    """An ask or, when one is due, a reply."""
    reason: str
    """The advice in words. It tells of the player's hand, so show it only to them."""


def hint(
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    rank_names: Mapping[Rank, str | tuple[str, str]] | None = None,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> Hint:
    """Return the move that the expert recommends. It never advises a lie.

    If it passes up a certain hit, the reason says so, and why. With no pond, it never
    advises an ask that is certain to miss.

    >>> state = GameState.from_hands(
    ...     ["AC AD AH 2C", "AS"], "2D 2H 2S", rules=RuleSet(num_ranks=2)
    ... )
    >>> hint(state.view(0), ["Ada", "Ben"]).reason
    'Ask Ben for aces: you need just one more for a book.'

    :param view: the view of the player who must act.
    :param names: a name for each seat. This, ``rank_names``, ``theme`` and
        ``language`` are as for :func:`gofish.text.describe`.
    :raises IllegalActionError: if it is not this player's move.
    """
    check_view(view)
    words = Words(names, rank_names=rank_names, theme=theme, language=language)
    if theme is not None:
        check_theme(theme, view.rules)
    if view.pending_ask is not None:
        reply, advice = _reply(view, view.pending_ask)
        return Hint(reply, words.tell(advice, capital=True))
    values, knowledge = values_of(view, merits_of(view)), Knowledge(view)
    # Varying the pick among equals keeps a fruitless hint from repeating for ever.
    ask = Random(view.action_count).choice(best_asks(view, values, exact=True))
    why = _why(view, knowledge, ask)
    reason = words.say("hint_ask", why=why, **_about(ask))
    if not must_hit(knowledge, ask):
        for other in sorted(values, key=values.__getitem__, reverse=True):
            if must_hit(knowledge, other):
                why = _why_wait(view, knowledge, other, ask)
                aside = words.say("hint_passed_up", why=why, **_about(other))
                return Hint(ask, f"{reason} {aside}")
    return Hint(ask, reason)


def _about(ask: Ask) -> dict[str, Filling]:
    """Return the holes that any sentence about an ask may have."""
    what = wanted(ask.rank, ask.suit)
    return {"target": ask.target, "wanted": what, "ranks": ask.rank}


def _reply(view: PlayerView, ask: Ask) -> tuple[Reply, Phrase]:
    legal, about = view.legal_actions(), _about(ask)
    if Reply.GIVE in legal:
        if view.rules.ask_for is AskFor.RANK:
            return Reply.GIVE, phrase("hint_give", **about)
        one = ask.card or some(1, ask.rank)
        return Reply.GIVE, phrase("hint_give", "single", wanted=one)
    if Reply.DENY in legal:
        return Reply.DENY, phrase("hint_deny", **about)
    if must_hit(Knowledge(view), ask):
        return Reply.CHALLENGE, phrase("hint_lie", **about)
    if challenge_is_free(view):
        return Reply.CHALLENGE, phrase("hint_free_challenge")
    return Reply.FISH, phrase("hint_fish", **about)


def _why(view: PlayerView, knowledge: Knowledge, ask: Ask) -> Phrase:
    """Return the first of these reasons that is true."""
    about, rules = _about(ask), view.rules
    held = sum(card.rank is ask.rank for card in view.hand)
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
        most = (
            knowledge.at_most(hit.target, rank) if rules.ask_for is AskFor.RANK else 1
        )
        if knowledge.at_least(view.player, rank) + most < rules.book_size:
            return phrase("wait_exposed")
    return phrase("wait_better")
