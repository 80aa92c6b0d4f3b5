"""The expert's advice, in words for a child."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import final

import attrs

from gofish._game.views import PlayerView
from gofish._model.actions import Action, Ask, Reply
from gofish._model.cards import Rank
from gofish._model.rules import AskFor
from gofish.bots._basics import check_view
from gofish.bots._expert import best_asks, challenge_is_free, is_lie
from gofish.bots._merits import Merits
from gofish.knowledge import Knowledge
from gofish.text import Language
from gofish.text._phrases import Filling, Phrase, phrase, some, wanted
from gofish.text._words import Words
from gofish.themes._theme import Theme, check_theme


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

    >>> state = GameState.from_hands(
    ...     ["AC AD AH 2C", "AS 2D"], "2H 2S", rules=RuleSet(num_ranks=2)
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
    # Varying the pick among equals keeps a fruitless hint from repeating for ever.
    ask, merits = Random(view.action_count).choice(list(best_asks(view).items()))
    return Hint(ask, words.say("hint_ask", why=_why(view, ask, merits), **_about(ask)))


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
    if is_lie(view, ask):
        return Reply.CHALLENGE, phrase("hint_lie", **about)
    if challenge_is_free(view):
        return Reply.CHALLENGE, phrase("hint_free_challenge")
    return Reply.FISH, phrase("hint_fish", **about)


def _why(view: PlayerView, ask: Ask, merits: Merits) -> Phrase:
    """Return the first of these reasons that is true."""
    about = _about(ask)
    held = sum(card.rank is ask.rank for card in view.hand)
    knowledge = Knowledge(view)
    certain = knowledge.at_least(ask.target, ask.rank)
    if held + certain >= view.rules.book_size:
        return phrase("why_rest_of_book", **about)
    if certain and ask.suit is None:
        return phrase("why_certain", **about)
    if not knowledge.at_most(ask.target, ask.rank):
        return phrase("why_new_card")
    if held + 1 == view.rules.book_size:
        return phrase("why_one_more")
    if not merits.gives_away_a_rank and not merits.sure_hit:
        return phrase("why_no_secret", **about)
    if held > 1:
        return phrase("why_good_start", held=some(held, ask.rank))
    return phrase("why_worth_a_try", **about)
