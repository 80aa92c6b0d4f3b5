"""A view of the table as a few lines of ASCII."""

from gofish._base.errors import quote
from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import codes
from gofish.text._english import numbered
from gofish.text._names import Names
from gofish.text._narration import result


def picture(table: PlayerView | PublicView) -> str:
    """Return who must do what, a row for each seat, the pond and any hand."""
    viewer, hand = None, []
    if isinstance(table, PlayerView):
        viewer, hand = table.player, [f"Your hand: {codes(table.hand) or 'no cards'}"]
    rows = [("  Seat", "Cards", "Score", "Books")]
    for seat, books in enumerate(table.books):
        marker = ">" if table.outcome is None and seat == table.current_player else " "
        rows.append(
            (
                f"{marker} {seat}{' (you)' if seat == viewer else ''}",
                str(table.hand_sizes[seat]),
                quote(table.scores[seat]),
                " ".join(str(book.rank) for book in books) or "-",
            )
        )
    return "\n".join(
        [
            _status(table, Names(None, None, viewer)),
            *("{:<9} {:>5}  {:>5}  {}".format(*row) for row in rows),
            f"Pond: {numbered(table.pond_size, 'card')}",
            *hand,
        ]
    )


def _status(table: PlayerView | PublicView, names: Names) -> str:
    if table.outcome is not None:
        return f"The game is over: {result(table.outcome, names)}."
    who, ask = names.subject(table.current_player), table.pending_ask
    if ask is None:
        return f"{who} must ask."
    asker, wanted = names.player(table.turn_player), names.ranks(ask.rank)
    if table.current_player == table.turn_player:
        target = names.player(ask.target)
        return f"{who} must fish or challenge: {target} denied holding {wanted}."
    return f"{who} must reply: {asker} asked for {wanted}."
