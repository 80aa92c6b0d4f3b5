"""All that a browser is told about its table. Cards come only from its seat's view."""

import functools
from collections.abc import Sequence, Set
from dataclasses import asdict

from decks import in_words
from tables import HOST, Result, Seat, Table

import gofish
from gofish import text

# Every request tells the whole story, and nearly all of it has been told before.
describe = functools.lru_cache(maxsize=8192)(text.describe)


def seen_from(
    table: Table, seat: int, present: Set[int], language: text.Language
) -> dict[str, object]:
    """Return the table as one seat may see it. `present` have their pages open."""
    view, theme = table.game.view(seat), in_words(table.theme)
    tell = functools.partial(
        describe, names=table.names, viewer=seat, theme=theme, language=language
    )
    friends = [other for other in table.seats[1:] if other.token and seat == HOST]
    results = table.results
    return {
        "version": table.version,
        "rematches": table.rematches,
        "next_dealer": table.next_dealer,
        "seats": [
            {
                "name": each.name,
                "level": each.level,
                "presence": presence(each, number in present),
                **running_score(number, results),
            }
            for number, each in enumerate(table.seats)
        ],
        "invites": [{"name": each.name, "token": each.token} for each in friends],
        "view": gofish.to_dict(view),
        "story": [tell(event) for event in view.events],
        "result": (
            asdict(results[-1]) | {"story": tell(ending(results[-1]))}
            if results
            else None
        ),
    }


def summary(table: Table, seat: int) -> dict[str, object]:
    """Return what the home screen says about a table. It names no card in play."""
    game, theme, results = table.game, in_words(table.theme), table.results
    # A matching deck's families are only numbers.
    words = theme and [
        theme.members[n][0] if theme.is_matching else family
        for n, family in enumerate(theme.families[:3])
    ]
    return {
        "id": table.id,
        "player": seat,
        "game": table.game_name,
        "words": words,
        "rematches": table.rematches,
        "is_over": game.is_over,
        "current_player": game.current_player,
        "seats": [
            {"name": name, "score": game.scores[number]}
            | running_score(number, results)
            for number, name in enumerate(table.names)
        ],
    }


def running_score(seat: int, results: Sequence[Result]) -> dict[str, int]:
    """Return a seat's wins, draws and points over the finished games."""
    at_top = [result for result in results if seat in result.winners]
    wins = sum(len(result.winners) == 1 for result in at_top)
    total = sum(result.scores[seat] for result in results)
    return {"wins": wins, "draws": len(at_top) - wins, "total": total}


def presence(seat: Seat, is_present: bool) -> str | None:
    """Return where a seat's person is, if it has one."""
    if seat.token is None:
        return None
    return "here" if is_present else "unopened" if seat.unopened else "away"


def ending(result: Result) -> gofish.events.GameEnded:
    """Return the last event of a game that may since have been dealt over."""
    outcome = gofish.Outcome(
        scores=tuple(result.scores),
        reason=gofish.EndReason(result.reason),
        resigned=tuple(result.resigned),
    )
    return gofish.events.GameEnded(outcome=outcome)
