"""Checks the players that a browser sent: no two may be mistaken for each other."""

import itertools
import secrets
import unicodedata

from tables import HOST, Seat, TableError, read_level

from gofish import text

MAX_SEATS = 6
MAX_NAME = 20

# Letters and symbols that show as nothing, and the marks that reverse the text after.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
REVERSING = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")


def read_seats(sent: object) -> tuple[Seat, ...]:
    """Return the seats, with a new link for each person."""
    if not isinstance(sent, list) or not 2 <= len(sent) <= MAX_SEATS:
        raise TableError(f"seats must be a list of 2 to {MAX_SEATS} players")
    seats = tuple(itertools.starmap(read_seat, enumerate(sent)))
    if seats[HOST].level is not None:
        raise TableError("the first seat is yours, so it cannot have a level")

    looks = [look_of(seat.name) for seat in seats]
    yous = {look_of(text.Language.of(tag).sentences["you"]) for tag in text.LANGUAGES}
    people = [seat for seat in seats if seat.token]
    for number, seat in enumerate(seats):
        if looks[number] in looks[:number]:
            problem, message = "name_taken", "two players have the same name"
        elif looks[number] in yous and people != [seat]:
            problem, message = "name_is_you", "the story calls its reader by that name"
        else:
            continue
        others = (f"{seat.name[: MAX_NAME - 2]} {n}" for n in itertools.count(2))
        works = next(name for name in others if look_of(name) not in looks)
        raise TableError(message, field=f"name{number}", problem=problem, works=works)
    return seats


def read_seat(number: int, sent: object) -> Seat:
    """Check one seat, and give it a link unless it has a level."""
    if not isinstance(sent, dict) or not isinstance(sent.get("name"), str):
        raise TableError('each seat needs a name, as in {"name": "Ann"}')
    name = unicodedata.normalize("NFC", sent["name"].strip())
    if len(name) > MAX_NAME or not look_of(name) or any(map(is_unprintable, name)):
        raise TableError(
            f"a name must be 1 to {MAX_NAME} printable characters",
            field=f"name{number}",
            problem="name_unseen",
        )
    if level := read_level(sent.get("level")):
        return Seat(name, level)
    return Seat(name, token=secrets.token_urlsafe(16), unopened=number != HOST)


def is_unprintable(char: str) -> bool:
    """Whether a character would break, or garble, the sentence around a name."""
    is_control = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
    return is_control or unicodedata.bidirectional(char) in REVERSING


def look_of(name: str) -> str:
    """Return what a reader sees of a name, whatever its case, spacing and encoding."""
    seen = ""
    for char in unicodedata.normalize("NFKC", name).casefold():
        kind = unicodedata.category(char)
        if kind[0] == "M":  # An accent shows only on something. A selector never does.
            unicode_name = unicodedata.name(char, "")
            shows = seen and "SELECTOR" not in unicode_name and char != "\u034f"
        else:
            shows = kind != "Cf" and char not in BLANKS and not char.isspace()
        if shows:
            seen += char
    return unicodedata.normalize("NFC", seen)
