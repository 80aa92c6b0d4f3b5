"""A view of the table as a few lines of ASCII."""

from collections.abc import Sequence

from gofish._english import numbered
from gofish._errors import quote
from gofish._names import Names
from gofish._narration import result
from gofish._table import Table


def picture(table: Table, hand_sizes: Sequence[int], viewer: int | None) -> str:
    """Return who must do what, a row for each seat, and the pond."""
    rows = [("  Seat", "Cards", "Score", "Books")]
    for seat, books in enumerate(table.books):
        marker = ">" if table.outcome is None and seat == table.actor() else " "
        rows.append(
            (
                f"{marker} {seat}{' (you)' if seat == viewer else ''}",
                str(hand_sizes[seat]),
                quote(table.scores[seat]),
                " ".join(str(book.rank) for book in books) or "-",
            )
        )
    return "\n".join(
        [
            _status(table, Names(None, None, viewer)),
            *("{:<9} {:>5}  {:>5}  {}".format(*row) for row in rows),
            f"Pond: {numbered(table.pond_size, 'card')}",
        ]
    )


def _status(table: Table, names: Names) -> str:
    if table.outcome is not None:
        return f"The game is over: {result(table.outcome, names)}."
    who, ask = names.subject(table.actor()), table.pending_ask
    if ask is None:
        return f"{who} must ask."
    asker, wanted = names.player(table.turn), names.ranks(ask.rank)
    if table.denied:
        target = names.player(ask.target)
        return f"{who} must fish or challenge: {target} denied holding {wanted}."
    return f"{who} must reply: {asker} asked for {wanted}."
