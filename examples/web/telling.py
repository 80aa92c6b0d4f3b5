"""All that a browser is told about its table. Cards come only from its seat's view."""

import functools
from collections.abc import Set
from dataclasses import asdict

from tables import HOST, Result, Seat, Table

import gofish
from gofish import text

# Every request tells the whole story, and nearly all of it has been told before.
describe = functools.lru_cache(maxsize=8192)(text.describe)


def seen_from(
    table: Table, seat: int, present: Set[int], language: text.Language
) -> dict[str, object]:
    """Return the table as one seat may see it. `present` have their pages open."""
    view = table.game.view(seat)
    tell = functools.partial(
        describe, names=table.names, viewer=seat, theme=table.theme, language=language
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
                "wins": sum(number in result.winners for result in results),
                "total": sum(result.scores[number] for result in results),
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
