"""All that a browser is told about its table. Cards come only from its seat's view."""

import functools
from collections.abc import Sequence, Set
from dataclasses import asdict

from tables import HOST, Result, Seat, Table

import gofish
from gofish import text
from gofish.themes import Theme

# Every request tells the whole story, and nearly all of it has been told before.
describe = functools.lru_cache(maxsize=8192)(text.describe)


def seen_from(
    table: Table, seat: int, present: Set[int], language: text.Language
) -> dict[str, object]:
    """Return the table as one seat may see it. `present` have their pages open."""
    view = table.game.view(seat)
    tell = functools.partial(
        describe,
        names=table.names,
        viewer=seat,
        theme=table.theme,
        language=language,
    )
    results = table.results
    result = None
    if results:
        result = asdict(results[-1]) | {"story": tell(ending(results[-1]))}
    seats = [
        {
            "name": each.name,
            "level": each.level,
            "presence": presence(each, number in present),
            "invitation": each.token if each.unopened and seat == HOST else None,
            "reinvited": each.reinvited,
            **running_score(number, results),
        }
        for number, each in enumerate(table.seats)
    ]
    return {
        "id": table.id,
        "version": table.version,
        "rematches": table.rematches,
        "next_dealer": table.next_dealer,
        "idle_in": table.seconds_until_idle(),
        "seats": seats,
        "view": gofish.to_dict(view),
        "story": [tell(event) for event in view.events],
        "result": result,
    }


def summary(table: Table, seat: int) -> dict[str, object]:
    """Return what the home screen says about a table. It names no card in play."""
    results = table.results
    seats = [
        {"name": name, "score": table.game.scores[number]}
        | running_score(number, results)
        for number, name in enumerate(table.names)
    ]
    return {
        "id": table.id,
        "player": seat,
        "is_invitation": table.seats[seat].unopened,
        "game": table.game_name,
        "words": first_words(table.theme),
        "rematches": table.rematches,
        "is_over": table.game.is_over,
        "current_player": table.game.current_player,
        "seats": seats,
    }


def first_words(theme: Theme | None) -> list[str] | None:
    """Return a few words to know a deck by."""
    if theme is None:
        return None
    if theme.is_matching:  # Its families are only numbers.
        faces = [members[0] for members in theme.members[:3]]
        return ["🖼" if face.startswith("data:") else face for face in faces]
    return list(theme.families[:3])


def running_score(seat: int, results: Sequence[Result]) -> dict[str, int]:
    """Return a seat's wins, draws and points over the finished games."""
    at_top = [result for result in results if seat in result.winners]
    won = [result for result in at_top if len(result.winners) == 1]
    total = sum(result.scores[seat] for result in results)
    return {"wins": len(won), "draws": len(at_top) - len(won), "total": total}


def presence(seat: Seat, is_present: bool) -> str | None:
    """Return where a seat's person is, if it has one."""
    if seat.token is None:
        return None
    if seat.unopened:
        return "unopened"
    return "here" if is_present else "away"


def ending(result: Result) -> gofish.events.GameEnded:
    """Return the last event of a game that may since have been dealt over."""
    outcome = gofish.Outcome(
        scores=tuple(result.scores),
        reason=gofish.EndReason(result.reason),
        resigned=tuple(result.resigned),
    )
    return gofish.events.GameEnded(outcome=outcome)
