"""A view of the table as a few lines of text."""

import re
from typing import NamedTuple, TypeAlias

from gofish._base.errors import quote
from gofish._game.views import PlayerView, PublicView
from gofish._model.cards import Book, Rank, codes
from gofish._model.rules import AskFor, RuleSet
from gofish._words.narration import named, result
from gofish._words.phrases import Filling, listed, phrase, wanted
from gofish._words.wording import Words

View: TypeAlias = PlayerView | PublicView

_ENGLISH_TAG = re.compile(r"en($|[-_])", re.IGNORECASE)
_NARROWEST_SEAT = len("> 0 (you)")


class _Row(NamedTuple):
    seat: str
    cards: str
    score: str
    books: str


def in_ascii(view: View) -> str:
    """Return ``str(view)``."""
    return view_in_words(view, Words(viewer=viewer_of(view)))


def viewer_of(view: View) -> int | None:
    """Return the seat whose view it is, or None for a spectator's."""
    return view.player if isinstance(view, PlayerView) else None


def view_in_words(view: View, words: Words) -> str:
    """Return who must do what, a row for each seat, the pond and any hand."""
    headings = _Row(
        seat="  " + words.say("seat_heading"),
        cards=words.say("cards_heading"),
        score=words.say("score_heading"),
        books=words.say("books"),
    )
    seats = [_seat_row(view, seat, words) for seat in range(view.num_players)]
    lines = [status(view, words), *_lined_up([headings, *seats])]

    pond_size = phrase("size", count=view.pond_size)
    lines.append(words.say("labelled", label=phrase("pond"), value=pond_size))
    if isinstance(view, PlayerView):
        hand = _hand(view, words)
        lines.append(words.say("labelled", label=phrase("your_hand"), value=hand))
    return "\n".join(lines)


def status(view: View, words: Words) -> str:
    """Return what the table is waiting for, or how the game ended."""
    if view.outcome is not None:
        return words.say("game_over", result=result(view.outcome, words))
    player = view.current_player
    ask = view.pending_ask
    if ask is None:
        return words.say("must_ask", player=player)
    what = wanted(ask.rank, ask.suit)
    if player == view.turn_player:
        return words.say("must_fish", player=player, target=ask.target, wanted=what)
    return words.say("must_reply", player=player, target=view.turn_player, wanted=what)


def book_name(book: Book, rules: RuleSet, words: Words, *, short: bool) -> str:
    """Return "seven", or "three + seven" for a sum, or "3 x 4 = 12" for a match.

    :param short: whether the usual ranks are given as on a card's corner: "7", "3+7".
    """
    if words.is_matching:
        return " = ".join(words.name_of(card) for card in book.cards)
    ranks = ranks_shown(book, rules)
    if short and words.theme is None:
        return "+".join(words.language.label(rank) for rank in ranks)
    return " + ".join(words.name_of(rank) for rank in ranks)


def ranks_shown(book: Book, rules: RuleSet) -> list[Rank]:
    """Return a book's rank or, for a pair that adds up, both of its ranks."""
    if rules.pair_sum is None:
        return [book.rank]
    return [card.rank for card in book.cards]


def _seat_row(view: View, seat: int, words: Words) -> _Row:
    must_act = not view.is_over and seat == view.current_player
    marker = ">" if must_act else " "
    name = str(seat) if words.names is None else words.name(seat)
    if seat == words.viewer:
        name += f" ({words.tell(phrase('you'))})"

    laid = [book_name(book, view.rules, words, short=True) for book in view.books[seat]]
    gap = " " if words.theme is None else ", "
    books = gap.join(laid) or "-"
    if seat in view.resigned:
        books += f" ({words.tell(phrase('has_resigned'))})"

    return _Row(
        seat=f"{marker} {name}",
        cards=str(view.hand_sizes[seat]),
        score=quote(view.scores[seat]),
        books=books,
    )


def _lined_up(rows: list[_Row]) -> list[str]:
    seat_width = max(_NARROWEST_SEAT, *(len(row.seat) for row in rows))
    cards_width = max(len(row.cards) for row in rows)
    score_width = max(len(row.score) for row in rows)
    return [
        f"{row.seat:<{seat_width}} {row.cards:>{cards_width}}  "
        f"{row.score:>{score_width}}  {row.books}"
        for row in rows
    ]


def _hand(view: PlayerView, words: Words) -> Filling:
    if not view.hand:
        return phrase("cards", count=0)
    if words.is_word_list and view.rules.ask_for is AskFor.CARD:
        return listed(view.hand)  # The player needs the number of each card.
    if words.theme is not None:
        return named(view.hand, words)
    if _ENGLISH_TAG.match(words.language.tag):  # Only English has codes such as "7H".
        return codes(view.hand)
    return " ".join(words.language.label(card) for card in view.hand)
