"""The expert's advice, in words for a child."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import final

import attrs

from gofish._game.views import PlayerView
from gofish._model.actions import Action, Ask, Reply
from gofish._model.cards import Rank
from gofish.bots._basics import check_view
from gofish.bots._expert import best_asks, challenge_is_free, is_lie
from gofish.bots._merits import Merits
from gofish.knowledge import Knowledge
from gofish.text._names import Names


@final
@attrs.frozen
class Hint:
    """A move worth making, and why."""

    action: Action
    """An ask or, when one is due, a reply."""
    reason: str
    """The advice in English. It tells of the player's hand, so show it only to them."""


def hint(
    view: PlayerView,
    names: Sequence[str] | None = None,
    *,
    rank_names: Mapping[Rank, str | tuple[str, str]] | None = None,
) -> Hint:
    """Return the move that the expert recommends. It never advises a lie.

    >>> state = GameState.from_hands(
    ...     ["AC AD AH 2C", "AS 2D"], "2H 2S", rules=RuleSet(num_ranks=2)
    ... )
    >>> hint(state.view(0), ["Ada", "Ben"]).reason
    'Ask Ben for aces: you need just one more for a book.'

    :param view: the view of the player who must act.
    :param names: a name for each seat, as for :func:`gofish.text.describe`.
    :param rank_names: words for the ranks of a themed deck.
    :raises IllegalActionError: if it is not this player's move.
    """
    check_view(view)
    words = Names(names, rank_names)
    ask = view.pending_ask
    if ask is None:
        # Varying the pick among equals keeps a fruitless hint from repeating for ever.
        best = list(best_asks(view).items())
        ask, merits = Random(view.action_count).choice(best)
        move = f"Ask {words.player(ask.target)} for {words.ranks(ask.rank)}"
        return Hint(ask, f"{move}: {_why(view, ask, merits, words)}.")

    legal, ranks = view.legal_actions(), words.ranks(ask.rank)
    if Reply.GIVE in legal:
        return Hint(Reply.GIVE, f"Hand over your {ranks}: a lie can be caught.")
    if Reply.DENY in legal:
        return Hint(Reply.DENY, f'Say "Go fish": you have no {ranks}.')
    if is_lie(view, ask):
        return Hint(
            Reply.CHALLENGE, f"Challenge: {words.player(ask.target)} must have {ranks}."
        )
    if challenge_is_free(view):
        return Hint(
            Reply.CHALLENGE, "Challenge: it costs you nothing if you are wrong."
        )
    return Hint(
        Reply.FISH, f"Go fish: {words.player(ask.target)} may be telling the truth."
    )


def _why(view: PlayerView, ask: Ask, merits: Merits, words: Names) -> str:
    """Return the first of these reasons that is true."""
    who, ranks = words.player(ask.target), words.ranks(ask.rank)
    held = sum(card.rank is ask.rank for card in view.hand)
    knowledge = Knowledge(view)
    certain = knowledge.at_least(ask.target, ask.rank)
    if held + certain >= view.rules.book_size:
        return f"{who} must have the rest of your book"
    if certain:
        return f"{who} must have at least one"
    if not knowledge.at_most(ask.target, ask.rank):
        return "you will have to go fish, but a new card may help"
    if held + 1 == view.rules.book_size:
        return "you need just one more for a book"
    if not merits.gives_away_a_rank and not merits.sure_hit:
        return f"everyone knows that you have {ranks}, so asking gives away no secret"
    if held > 1:
        return f"you already have {words.some(held, ask.rank)}, which is a good start"
    return f"{who} might have some, and it is worth a try"
