"""The grammar that narration needs: numbers, articles, plurals and lists."""

import re
from collections.abc import Sequence

from gofish._base.errors import quote

_NUMBERS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905

# Rank words are the front-end's own, so these rules can only be a good guess. Giving
# both forms of a word overrides the plural.
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|on[ec]e?\b|uni[cfoqstv]|u[fkrst][aeiou])[aeiouàâäéèêîôöü]"
    r"|heir|hono|hour|x[ -]|[fhlmnrsx]$|8|1[18](?!\d)",
    re.IGNORECASE,
)
# The first pattern to end a word applies: what it has in brackets is replaced.
_PLURAL_ENDINGS = [
    (re.compile(f"(?:{pattern})$", re.IGNORECASE), ending)
    for pattern, ending in (
        (r"(?:aircraft|bison|deer|fish|krill|moose|plankton|salmon|sheep)()", ""),
        (r"^(?:cod|elk|shrimp|squid|trout|tuna)()", ""),
        (r"child()", "ren"),
        (r"^ox()", "en"),
        (r"quiz()", "zes"),
        (r"^pe(rson)", "ople"),
        (r"^f(oot)", "eet"),
        (r"^g(oose)", "eese"),
        (r"^t(ooth)", "eeth"),
        (r"(?:^l|m)(ouse)", "ice"),
        (r"^(?:fire|fisher|police|post|snow|wo)?m(an)", "en"),
        (r"(?:[ao]l|^el|shel|[lh]ea|loa|thie|scar|hoo)(f)", "ves"),
        (r"(?:kni|li|wi)(fe)", "ves"),
        (r"(?:echo|hero|mango|mosquito|potato|tomato|volcano)()", "es"),
        (r"(?:monarch|stomach)()", "s"),
        (r"[^aeiou](y)", "ies"),
        (r"(?:[siu]s|[xz]|[cs]h|atlas|^gas|lens|rhinoceros)()", "es"),
        (r"s()", ""),  # It is plural already, like "scissors".
        (r"()", "s"),
    )
]
# A number, a symbol, a single letter or another script takes no English ending.
_HEAD_NOUN = re.compile(r"\b[^\W\d]+[a-zé](?= of |\s*$)", re.IGNORECASE)


def pluralize(phrase: str) -> str:
    """Return a noun's plural, such as ``sea horses`` or ``Birds of Prey``."""
    noun = _HEAD_NOUN.search(phrase)
    if noun is None:
        return phrase
    stem, ending = next(
        (noun[0][: match.start(1)], ending)
        for pattern, ending in _PLURAL_ENDINGS
        if (match := pattern.search(noun[0]))
    )
    plural = stem + (ending.upper() if noun[0].isupper() else ending)
    return phrase[: noun.start()] + plural + phrase[noun.end() :]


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
