"""Checks on the names and the theme that a caller gives."""

from collections.abc import Sequence

from gofish._base.errors import SetupError, quote
from gofish._model.rules import AskFor, RuleSet
from gofish.themes import Theme


def wrong(expected: str, value: object) -> SetupError:
    """Return the error for a value that is not what was expected."""
    return SetupError(f"{expected}, not {quote(value)}")


def check_names(names: Sequence[str]) -> tuple[str, ...]:
    """Return the players' names, if each is text that is not blank."""
    if isinstance(names, str | bytes) or not isinstance(names, Sequence):
        raise wrong("names must be a list with a name for each seat", names)
    for seat, name in enumerate(names):
        if not isinstance(name, str) or not name.strip():
            raise wrong(f"names[{seat}] must be text that is not blank", name)
    return tuple(names)


def check_theme(theme: object, rules: RuleSet | None = None) -> Theme:
    """Return a theme, if it is one and names the deck of the rules."""
    if not isinstance(theme, Theme):
        raise wrong("theme must be a Theme, such as Theme(['cat', 'dog'])", theme)
    if rules is None:
        return theme

    ranks_fit = len(theme.families) == rules.num_ranks
    suits_fit = not theme.members or len(theme.members[0]) == rules.num_suits
    if not (ranks_fit and suits_fit):
        raise SetupError(
            f"the theme has {theme._size()}, but the rules have "
            f"num_ranks={rules.num_ranks} and num_suits={rules.num_suits}: "
            "play with theme.fit(rules)"
        )
    if theme.is_matching and rules.ask_for is not AskFor.CARD:
        raise SetupError("a matching deck needs ask_for='card': use theme.fit(rules)")
    return theme
