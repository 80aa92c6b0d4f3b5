"""JSON text to plain values, and back. Nothing here knows the game."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from io import IOBase
from itertools import accumulate
from os import PathLike

import attrs

from gofish._base.errors import ParseError, quote
from gofish._json import format as fmt


@attrs.frozen
class RepeatedKey:
    """Stands for an object that repeats a key, until a reader can say where it is."""

    key: str


def parse(data: object, limit: int) -> object:
    """Return the value of some JSON of at most ``limit`` characters, or a mapping."""
    if isinstance(data, Mapping):
        return data
    if not isinstance(data, str | bytes | bytearray):
        why = f"expected JSON text, bytes or a mapping, not {type(data).__name__}"
        if isinstance(data, PathLike | IOBase):
            why += ": to load a file, pass its contents, as in path.read_bytes()"
        raise ParseError(why)
    too_long = f"the JSON is longer than the limit of {limit:,} characters"
    # No encoding takes more than four bytes for a character, or for its mark.
    if len(data) > 4 * (limit + 1):
        raise ParseError(too_long)
    text = _decode(data)
    if len(text) > limit:
        raise ParseError(too_long)
    if excess := too_many(text):
        raise ParseError(excess)
    if _nests_too_deep(text):
        raise ParseError(
            f"the JSON nests deeper than the limit of {fmt.MAX_DEPTH} levels"
        )
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise ParseError(_explain(error)) from None


def _decode(data: str | bytes | bytearray) -> str:
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        # The error counts from the end of any mark that the codec has dropped.
        offset = len(data) - len(error.object) + error.start
        raise ParseError(
            f"byte {offset}: not valid {error.encoding.upper()} ({error.reason})"
        ) from None


def too_many(text: str) -> str:
    """Say what makes some JSON cost more to decode than a real game, if anything."""
    for things, marks, most in (
        ("lists", "[]", fmt.MAX_CONTAINERS),
        ("objects", "{}", fmt.MAX_CONTAINERS),
        ("values", ",", fmt.MAX_VALUES),
    ):
        if max(map(text.count, marks)) > most:
            return f"the JSON has more {things} than the limit of {most:,}"
    return ""


_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}


def _nests_too_deep(text: str) -> bool:
    """Look before the decoder does, as it recurses and can overflow the C stack."""
    # Only brackets outside strings count. So ``{"a\"]": [1]}`` comes down to ``{[]}``.
    data = text.encode("ascii", "ignore")
    without_escapes = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    quotes_and_brackets = without_escapes.translate(None, _NOT_STRUCTURE)
    without_plain_strings = quotes_and_brackets.replace(b'""', b"")  # This is quick.
    brackets = re.sub(rb'"[^"]*"?', b"", without_plain_strings)
    depths = accumulate(map(_STEPS.__getitem__, brackets))
    return any(depth > fmt.MAX_DEPTH for depth in depths)


def _explain(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "expected JSON, but the text is empty"
    before = error.doc[: error.pos]
    rest = error.doc[error.pos :]
    if not rest or error.msg.startswith("Unterminated"):
        why = "the JSON stops short; was it cut off?"
    elif rest.startswith(("]", "}")) and before.rstrip().endswith(","):
        why = "JSON allows no trailing comma"
    elif re.fullmatch(r"[^{}\n]+\.json", error.doc[:300]):
        why = "this is a file's name: pass its contents, as in path.read_bytes()"
    elif rest.startswith(("//", "/*", "#")):
        why = "JSON allows no comments"
    else:
        problem = error.msg.removesuffix(" at")
        why = f"not valid JSON at {quote(rest[:20])} ({problem})"
    return f"line {error.lineno}, column {error.colno}: {why}"


def _object(pairs: list[tuple[str, object]]) -> dict[str, object] | RepeatedKey:
    found = dict(pairs)
    if len(found) == len(pairs):
        return found
    counts = Counter(key for key, _ in pairs)
    return RepeatedKey(next(key for key in found if counts[key] > 1))


def _integer(digits: str) -> int:
    # Converting takes quadratic time, and every reader refuses the stand-in.
    return fmt.TOO_LARGE if len(digits.lstrip("-")) > fmt.MAX_DIGITS else int(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)


def lay_out(value: object, indent: str = "") -> str:
    """Return JSON with a line for each key, and for each hand or action in a list."""
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f'"{key}": {lay_out(item, inner)}' for key, item in value.items()]
        opening, closing = "{}"
    elif isinstance(value, list) and value and isinstance(value[0], list | dict):
        lines = [json.dumps(item) for item in value]
        opening, closing = "[]"
    else:
        return json.dumps(value)
    body = f",\n{inner}".join(lines)
    return f"{opening}\n{inner}{body}\n{indent}{closing}"
