"""English plurals for the nouns of ``rank_names``."""

import re

# The nouns are the front-end's own, so these rules can only be a good guess.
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
    # Capitals may be an abbreviation, as in "UFOs", or a style, as in "FOXES".
    plural = stem + (ending.upper() if noun[0].isupper() and ending != "s" else ending)
    return phrase[: noun.start()] + plural + phrase[noun.end() :]
