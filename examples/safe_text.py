"""Keep other people's text from acting as a command, in a terminal or a shell."""

import os
import re
import shlex

CONTROL_CODES = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # Escape, the line breaks and their kind.
    r"\u2028\u2029"  # Unicode's own line breaks.
    r"\u202a-\u202e\u2066-\u2069"  # Marks that reorder the rest of a line.
    r"\ud800-\udfff]"  # The bytes of a file's name that are not text.
)


def as_text(value: object) -> str:
    r"""Return a name, a word or a path with its control codes spelled out, as ``\x1b``.

    The library does this in its own sentences.
    """
    return CONTROL_CODES.sub(lambda found: ascii(found[0]).strip("'"), str(value))


def as_command(*words: str) -> str:
    """Return some words as they must be typed into this system's shell."""
    quote = quoted_for_windows if os.name == "nt" else shlex.quote
    return as_text(" ".join(map(quote, words)))


def quoted_for_windows(word: str) -> str:
    """Put a word in double quotes, unless it is plain."""
    if re.fullmatch(r"[\w.:/\\-]+", word):
        return word
    return '"' + word.replace('"', '""') + '"'
