"""The grammar that narration needs: numbers, articles, plurals and lists."""

import re
from collections.abc import Sequence

from gofish._errors import quote

_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905

# Rank words are the front-end's own, so these rules can only be a good guess. Giving
# both forms of a word overrides the plural.
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|on[ec]e?\b|uni[cfoqstv]|u[fkrst][aeiou])[aeiouàâäéèêîôöü]"
    r"|heir|hono|hour|x[ -]|[fhlmnrsx]$|8|1[18](?!\d)",
    re.IGNORECASE,
)
_IRREGULAR = {
    **{
        word: word
        for word in (
            *("aircraft", "bison", "cod", "deer", "elk", "krill", "moose", "plankton"),
            *("reindeer", "salmon", "sheep", "shrimp", "squid", "trout", "tuna"),
        )
    },
    "child": "children",
    "foot": "feet",
    "goose": "geese",
    "louse": "lice",
    "mouse": "mice",
    "ox": "oxen",
    "person": "people",
    "quiz": "quizzes",
    "tooth": "teeth",
}
_PLURAL_ENDINGS = [
    (re.compile(ending + "$"), plural)
    for ending, plural in (
        (r"(fish)", r"\1"),
        (r"^((?:fire|fisher|police|post|snow|wo)?m)an", r"\1en"),
        (r"([eao]l|[lh]ea|loa|thie|scar|hoo)f", r"\1ves"),
        (r"(kni|li|wi)fe", r"\1ves"),
        (r"(echo|hero|mango|mosquito|potato|tomato|volcano)", r"\1es"),
        (r"(monarch|stomach)", r"\1s"),
        (r"([^aeiou])y", r"\1ies"),
        (r"([siu]s|[xz]|[cs]h|atlas|gas|lens|rhinoceros)", r"\1es"),
        (r"(s)", r"\1"),  # It is plural already, like "scissors".
    )
]
_HEAD_NOUN = re.compile(r"(?<![^\W\d_])[^\W\d_]+(?= of |$)")


def pluralize(phrase: str) -> str:
    """Return a noun's plural, such as ``sea horses`` or ``Birds of Prey``."""
    match = _HEAD_NOUN.search(phrase)
    # A number, a symbol, a single letter or another script takes no English ending.
    if match is None or not re.fullmatch(r".+[a-zA-Zé]", match[0]):
        return phrase
    word = match[0]
    plural = _plural_of(word.lower())
    kept = next(
        (
            at
            for at, (old, new) in enumerate(zip(word, plural, strict=False))
            if old.lower() != new
        ),
        len(word),
    )
    ending = plural[kept:].upper() if word.isupper() else plural[kept:]
    return phrase[: match.start() + kept] + ending + phrase[match.end() :]


def _plural_of(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    for ending, plural in _PLURAL_ENDINGS:
        if ending.search(word):
            return ending.sub(plural, word)
    return word + "s"


def counted(count: int, one: str, several: str) -> str:
    """Return ``no cards``, ``a card``, ``an ace``, ``two cards`` or ``52 cards``."""
    if count == 1:
        return f"{'an' if _VOWEL_SOUND.match(one) else 'a'} {one}"
    return f"{_NUMBERS[count] if 0 <= count < len(_NUMBERS) else count} {several}"


def numbered(count: int, noun: str) -> str:
    """Return ``1 point``, ``0 points`` or ``-2 points``."""
    return f"{quote(count)} {noun}{'' if abs(count) == 1 else 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """Return one or more items as ``a, b and c``."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last
