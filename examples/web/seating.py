"""Checks the players that a browser sent: no two may be mistaken for each other."""

import itertools
import unicodedata

from tables import HOST, Seat, TableError, new_token, read_level

from gofish import text

MAX_SEATS = 6
MAX_NAME = 20

# Letters and symbols that show as nothing, and the marks that reverse the text after.
BLANKS = "\u034f\u115f\u1160\u2800\u3164\uffa0"
REVERSING = ("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI")


def read_seats(sent: object) -> tuple[Seat, ...]:
    """Return the seats. The host gets a secret, and each friend an invitation."""
    if not isinstance(sent, list) or not 2 <= len(sent) <= MAX_SEATS:
        raise TableError(f"seats must be a list of 2 to {MAX_SEATS} players")
    seats = tuple(read_seat(number, seat) for number, seat in enumerate(sent))
    if seats[HOST].level is not None:
        raise TableError("the first seat is yours, so it cannot have a level")

    looks = [look_of(seat.name) for seat in seats]
    languages = map(text.Language.of, text.LANGUAGES)
    words_for_you = {look_of(language.sentences["you"]) for language in languages}
    people = [seat for seat in seats if seat.token]
    for number, seat in enumerate(seats):
        if looks[number] in looks[:number]:
            raise TableError(
                "two players have the same name",
                field=f"name{number}",
                problem="name_taken",
                works=numbered(seat.name, looks),
            )
        is_only_reader = people == [seat]
        if looks[number] in words_for_you and not is_only_reader:
            raise TableError(
                "the story calls its reader by that name",
                field=f"name{number}",
                problem="name_is_you",
                works=numbered(seat.name, looks),
            )
    return seats


def numbered(name: str, taken: list[str]) -> str:
    """Return the first of "Ann 2", "Ann 3" and so on whose look is not taken."""
    names = (f"{name[: MAX_NAME - 2]} {number}" for number in itertools.count(2))
    return next(each for each in names if look_of(each) not in taken)


def read_seat(number: int, sent: object) -> Seat:
    """Check one seat, and give it a token unless it has a level."""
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
    return Seat(name, token=new_token(), unopened=number != HOST)


def is_unprintable(char: str) -> bool:
    """Whether a character would break, or garble, the sentence around a name."""
    is_control = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
    return is_control or unicodedata.bidirectional(char) in REVERSING


def look_of(name: str) -> str:
    """Return what a reader sees of a name, whatever its case, spacing and encoding."""
    seen = ""
    for char in unicodedata.normalize("NFKC", name).casefold():
        is_accent = unicodedata.category(char).startswith("M")
        if is_accent and not seen:  # An accent shows only on something.
            continue
        if not is_invisible(char):
            seen += char
    return unicodedata.normalize("NFC", seen)


def is_invisible(char: str) -> bool:
    """Whether a character shows as nothing, wherever it stands."""
    return (
        char.isspace()
        or char in BLANKS
        or unicodedata.category(char) == "Cf"
        or "VARIATION SELECTOR" in unicodedata.name(char, "")
    )
