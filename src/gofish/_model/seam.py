"""The one place where the game reaches up for words and pictures.

An error's message, ``str(view)`` and ``Card.parse`` belong to values that know no
language. Each function here imports its helper when first called, so the layers stay in
order, and a program that needs no words never loads any.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gofish._game.views import PlayerView, PublicView
    from gofish._model.cards import Card, Rank
    from gofish._model.refusal import Refusal
    from gofish._model.rules import RuleSet


def read_rank(text: str, rules: RuleSet | None) -> Rank:
    """Read a rank in English."""
    from gofish.text import _card_words

    return _card_words.read_rank(text, rules)


def read_card(text: str, rules: RuleSet | None) -> Card:
    """Read a card in English."""
    from gofish.text import _card_words

    return _card_words.read_card(text, rules)


def word_refusal(refusal: Refusal) -> str:
    """Return an error's message."""
    from gofish.text import _refusals

    return _refusals.message(refusal)


def print_view(view: PlayerView | PublicView) -> str:
    """Return a view as a few lines of text."""
    from gofish.text import _picture

    return _picture.picture(view)


def draw_card(card: Card) -> str:
    """Return a card as SVG."""
    from gofish import svg

    return svg.card(card)


def draw_view(view: PlayerView | PublicView) -> str:
    """Return a view as SVG."""
    from gofish import svg

    return svg.table(view)
