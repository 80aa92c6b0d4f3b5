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
from gofish.bots._expert import challenge_is_free, values_of
from gofish.themes import Theme

_PROBABLY = 2 / 3


@final
@attrs.frozen
class Hint:
    """A move worth making, and why."""

    action: Action
    """An ask, or a reply if the player has to make one."""
    reason: str
    """The advice, and why. It tells of the player's hand, so show it only to them."""
    brief: str = attrs.field(kw_only=True)
    """The advice alone, in one short sentence, such as ``Ask Ben for aces``."""


def hint(
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    theme: Theme | None = None,
    language: str | Language = "en",
) -> Hint:
    """Return advice for the player who must act.

    The move is the expert's, unless a player would take that for a mistake:

    - It never advises a lie, or a challenge that is certain to be wrong.
    - It never advises a certain miss while there is a certain hit, or with no pond.
    - Where asks name a card and a hit earns another ask, it takes any certain hit.

    If a hint passes up a certain hit, its reason says why.

    >>> from gofish import GameState, RuleSet
    >>> from gofish.bots import hint
    >>> state = GameState.from_hands(["AC AD", "AH"], "AS", rules=RuleSet(num_ranks=1))
    >>> hint(state.view(0), ["Ada", "Ben"]).brief
    'Ask Ben for aces.'

    :param view: that player's view. :mod:`gofish.text` explains the other arguments.
    :raises IllegalActionError: if it is not this player's move.
    """
    check_view(view)
    words = Words(names, theme=theme, language=language, rules=view.rules)
    ask = view.pending_ask
    if ask is None:
        return _what_to_ask(view, words)
    if view.player == ask.target:
        return _how_to_answer(view, ask, words)
    return _whether_to_believe(view, ask, words)


def _about(ask: Ask) -> dict[str, Filling]:
    """Return the placeholders that any sentence about an ask may have."""
    what = wanted(ask.rank, ask.suit)
    return {"target": ask.target, "wanted": what, "ranks": ask.rank}


# Replies


def _how_to_answer(view: PlayerView, ask: Ask, words: Words) -> Hint:
    about = _about(ask)
    if Reply.GIVE not in view.legal_actions():
        reason = words.say("hint_deny", **about)
        return Hint(Reply.DENY, reason, brief=words.say("brief_deny", **about))
    conditions = []
    if view.rules.ask_for is not AskFor.RANK:
        conditions.append("single")
        about["wanted"] = ask.card or some(1, ask.rank)
    reason = words.say("hint_give", *conditions, **about)
    return Hint(Reply.GIVE, reason, brief=words.say("brief_give", *conditions, **about))


def _whether_to_believe(view: PlayerView, ask: Ask, words: Words) -> Hint:
    about = _about(ask)

    def believe(reason: str) -> Hint:
        brief = words.say("brief_believe", **about)
        return Hint(Reply.FISH, words.say(reason, **about), brief=brief)

    def challenge(reason: str) -> Hint:
        brief = words.say("brief_challenge", **about)
        return Hint(Reply.CHALLENGE, words.say(reason, **about), brief=brief)

    knowledge = Knowledge(view)
    if must_hit(knowledge, ask):
        return challenge("hint_lie")
    if not may_hit(knowledge, ask):
        return believe("hint_truth")
    if challenge_is_free(view):
        return challenge("hint_free_challenge")
    return believe("hint_believe")


# Asks


def _what_to_ask(view: PlayerView, words: Words) -> Hint:
    knowledge = Knowledge(view)
    values = values_of(view)
    best_first = sorted(values, key=values.__getitem__, reverse=True)
    hits = [ask for ask in best_first if must_hit(knowledge, ask)]

    def is_advisable(ask: Ask) -> bool:
        if hits and view.rules.ask_for is AskFor.CARD and view.rules.hit_continues:
            return ask in hits
        if hits or not view.pond_size:
            return may_hit(knowledge, ask)
        return True

    # With no pond, someone has the rest of any book. So some ask is always advisable.
    best = next(ask for ask in best_first if is_advisable(ask))
    tied = [ask for ask in values if values[ask] == values[best] and is_advisable(ask)]
    # Varying the pick among equals keeps a fruitless hint from repeating for ever.
    ask = Random(view.action_count).choice(tied)

    reason = words.say("hint_ask", why=_why(view, knowledge, ask), **_about(ask))
    if hits and ask not in hits:
        why_wait = _why_wait(view, knowledge, hits[0], ask)
        reason += " " + words.say("hint_passed_up", why=why_wait, **_about(hits[0]))
    return Hint(ask, reason, brief=words.say("brief_ask", **_about(ask)))


def _why(view: PlayerView, knowledge: Knowledge, ask: Ask) -> Phrase:
    """Return the first of these reasons that is true."""
    rules = view.rules
    about = _about(ask)
    if not may_hit(knowledge, ask):
        return phrase("why_new_card")
    if partner(rules, ask.rank) is not ask.rank:
        return _why_partner(view, knowledge, ask)

    held = _held_towards(view, ask)
    if held + knowledge.at_least(ask.target, ask.rank) >= rules.book_size:
        return phrase("why_rest_of_book", **about)
    if must_hit(knowledge, ask):
        return phrase("why_certain", **about)
    if held + 1 == rules.book_size:
        return phrase("why_one_more")
    if rules.first_out_wins and held > len(view.hand) / 2:
        return phrase("why_going_out")
    worth = points(rules, ask.rank)
    if any(worth > points(rules, card.rank) for card in view.hand):
        return phrase("why_points", points=phrase("points", count=worth), **about)
    if hunches_of(view).known[view.player][ask.rank] >= rules.min_to_ask:
        return phrase("why_no_secret", **about)
    if ask.suit is None and knowledge.probability(ask.target, ask.rank) > _PROBABLY:
        return phrase("why_likely", **about)
    if held > 1:
        return phrase("why_good_start", held=some(held, ask.rank))
    return phrase("why_worth_a_try", **about)


def _why_partner(view: PlayerView, knowledge: Knowledge, ask: Ask) -> Phrase:
    """Return a reason that names both cards of a pair that adds up."""
    held = some(1, partner(view.rules, ask.rank))
    missing = some(1, ask.rank)
    if must_hit(knowledge, ask):
        return phrase("why_has_partner", target=ask.target, held=held, missing=missing)
    return phrase("why_partner", held=held, missing=missing)


def _why_wait(view: PlayerView, knowledge: Knowledge, hit: Ask, advised: Ask) -> Phrase:
    """Return what counts against a certain hit, and not against the ask advised."""
    rules = view.rules
    held = _held_towards(view, hit)
    others = [seat for seat in range(view.num_players) if seat != view.player]
    in_sight = held + sum(knowledge.at_least(seat, hit.rank) for seat in others)
    if hit.rank is advised.rank or in_sight >= rules.book_size:
        return phrase("wait_better")

    if not hunches_of(view).known[view.player][hit.rank]:
        return phrase("wait_secret", **_about(hit))
    most_won = 1
    if rules.ask_for is AskFor.RANK:
        most_won = knowledge.at_most(hit.target, hit.rank)
    if held + most_won < rules.book_size:
        return phrase("wait_exposed")
    return phrase("wait_better")


def _held_towards(view: PlayerView, ask: Ask) -> int:
    """Return how many of a player's cards would go in a book with what they ask for."""
    rank = partner(view.rules, ask.rank)
    return [card.rank for card in view.hand].count(rank)
