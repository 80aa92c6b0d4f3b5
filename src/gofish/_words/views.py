"""A view of the table as a few lines of ASCII."""

from gofish._base.errors import quote
from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import codes
from gofish._words.narration import result
from gofish._words.phrases import wanted
from gofish._words.wording import Words


def in_ascii(view: PlayerView | PublicView) -> str:
    """Return who must do what, a row for each seat, the pond and any hand."""
    viewer, hand = None, []
    if isinstance(view, PlayerView):
        viewer, hand = view.player, [f"Your hand: {codes(view.hand) or 'no cards'}"]
    rows = [("  Seat", "Cards", "Score", "Books")]
    for seat, books in enumerate(view.books):
        marker = ">" if view.outcome is None and seat == view.current_player else " "
        laid = " ".join(str(book.rank) for book in books) or "-"
        rows.append(
            (
                f"{marker} {seat}{' (you)' if seat == viewer else ''}",
                str(view.hand_sizes[seat]),
                quote(view.scores[seat]),
                laid + " (resigned)" * (seat in view.resigned),
            )
        )
    words = Words(viewer=viewer)
    return "\n".join(
        [
            status(view, words),
            *("{:<9} {:>5}  {:>5}  {}".format(*row) for row in rows),
            f"Pond: {words.say('size', count=view.pond_size)}",
            *hand,
        ]
    )


def status(view: PlayerView | PublicView, words: Words) -> str:
    """Return what the table is waiting for, or how the game ended."""
    if view.outcome is not None:
        return words.say("game_over", result=result(view.outcome, words))
    player, ask = view.current_player, view.pending_ask
    if ask is None:
        return words.say("must_ask", player=player)
    what = wanted(ask.rank, ask.suit)
    if player == view.turn_player:
        return words.say("must_fish", player=player, target=ask.target, wanted=what)
    return words.say("must_reply", player=player, target=view.turn_player, wanted=what)
