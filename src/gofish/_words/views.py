"""A view of the table as a few lines of text."""

from gofish._base.errors import quote
from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Book, codes
from gofish._model.rules import AskFor
from gofish._words.narration import named, result
from gofish._words.phrases import listed, phrase, wanted
from gofish._words.wording import Words

_COLUMNS = ("seat_heading", "cards_heading", "score_heading", "books")


def in_ascii(view: PlayerView | PublicView) -> str:
    """Return ``str(view)``."""
    return view_in_words(view, Words(viewer=getattr(view, "player", None)))


def view_in_words(view: PlayerView | PublicView, words: Words) -> str:
    """Return who must do what, a row for each seat, the pond and any hand."""
    rows = [["  " + words.say(_COLUMNS[0]), *map(words.say, _COLUMNS[1:])]]
    gap = ", " if words.theme else " "
    for seat, books in enumerate(view.books):
        marker = ">" if view.outcome is None and seat == view.current_player else " "
        name = f"{marker} {words.name(seat) if words.names else seat}"
        name += f" ({words.tell(phrase('you'))})" * (seat == words.viewer)
        laid = gap.join(_book(book, words) for book in books) or "-"
        laid += f" ({words.tell(phrase('has_resigned'))})" * (seat in view.resigned)
        rows.append([name, str(view.hand_sizes[seat]), quote(view.scores[seat]), laid])
    # Three columns are padded. The first is always as wide as "> 0 (you)".
    x, y, z = (max(len(row[column]) for row in rows) for column in range(3))
    lines = [f"{a:{max(9, x)}} {b:>{y}}  {c:>{z}}  {d}" for a, b, c, d in rows]
    size = phrase("size", count=view.pond_size)
    lines.append(words.say("labelled", label=phrase("pond"), value=size))
    if isinstance(view, PlayerView):
        hand = _hand(view, words) if view.hand else phrase("cards", count=0)
        lines.append(words.say("labelled", label=phrase("your_hand"), value=hand))
    return "\n".join([status(view, words), *lines])


def _book(book: Book, words: Words) -> str:
    if words.is_matching:
        return " = ".join(map(words.name_of, book.cards))
    return words.name_of(book.rank) if words.theme else words.language.label(book.rank)


def _hand(view: PlayerView, words: Words) -> str:
    if words.theme:
        by_card = view.rules.ask_for is AskFor.CARD and not words.theme.members
        return words.tell(listed(view.hand) if by_card else named(view.hand, words))
    labels = map(words.language.label, view.hand)
    return codes(view.hand) if words.is_english else " ".join(labels)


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
