"""Reads a sheet as a theme, and gives a page the names and faces of its cards."""

import io
from typing import Any

import gofish
from gofish import svg
from gofish.text import Language
from gofish.themes import Theme

WORKBOOK = b"PK\x03\x04"


def read_sheet(data: bytes) -> dict[str, object]:
    """Return the theme of a CSV file or a workbook, less pictures kept elsewhere."""
    theme = read_workbook(data) if data.startswith(WORKBOOK) else Theme.from_csv(data)
    shown = without_addresses(theme)
    return {"theme": shown.to_dict(), "pictures_left_out": shown != theme}


def read_workbook(data: bytes) -> Theme:
    """Read the sheet that was showing when an .xlsx file was saved."""
    import openpyxl  # It is slow to import, and seldom needed.

    try:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheet = book.active or book.worksheets[0]
        sheet.reset_dimensions()  # Some programs understate the sheet's size.
        return Theme.from_rows(sheet.rows)
    except gofish.GoFishError:
        raise
    except Exception:  # openpyxl has no error class of its own.
        raise gofish.ParseError(
            'this workbook cannot be read: save it as .xlsx, or as "CSV UTF-8"'
        ) from None


def without_addresses(theme: Theme) -> Theme:
    """Keep emoji and data: pictures. Fetching any other would show who holds what."""

    def kept(picture: Any) -> Any:  # noqa: ANN401
        if isinstance(picture, tuple):
            return [kept(each) for each in picture]
        is_elsewhere = picture and ("." in picture or "/" in picture)
        return None if is_elsewhere and not picture.startswith("data:") else picture

    pictures = kept(theme.pictures)
    return Theme(
        theme.families, theme.members, plurals=theme.plurals, pictures=pictures
    )


def describe_deck(
    rules: gofish.RuleSet, theme: Theme | None, language: Language
) -> dict[str, object]:
    """Return every rank and card in play, in order. None of it is a secret."""

    def describe_rank(rank: gofish.Rank) -> dict[str, object]:
        has_plural = theme is None and rank <= len(language.ranks)
        return {
            "code": str(rank),
            "name": language.name(rank, theme),
            "plural": language.ranks[rank - 1][1] if has_plural else None,
            "label": language.label(rank),
        }

    def describe_card(card: gofish.Card) -> dict[str, object]:
        return {
            "code": str(card),
            "rank": str(card.rank),
            "suit": card.suit.value,
            "symbol": card.suit.symbol,
            "name": language.name(card, theme),
            "word": theme and theme.name(card),
            "picture": theme and theme.picture(card),
            "face": svg.card(card, theme=theme, language=language),
        }

    return {
        "kind": "cards" if theme is None else "families" if theme.members else "words",
        "ranks": [describe_rank(rank) for rank in rules.ranks],
        "cards": [describe_card(card) for card in rules.deck],
    }
