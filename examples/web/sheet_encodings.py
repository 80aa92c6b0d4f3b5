"""A menu of encodings, for a file that does not say how it stores its letters."""

import itertools
import re

from gofish.themes import Sheet, SheetError

ENCODINGS = [
    "cp1252",  # Western European
    "cp1250",  # Central European
    "cp1251",  # Cyrillic
    "cp1253",  # Greek
    "cp1254",  # Turkish
    "cp1255",  # Hebrew
    "cp1256",  # Arabic
    "cp1257",  # Baltic
    "cp1258",  # Vietnamese
    "cp874",  # Thai
    "cp932",  # Japanese
    "gb18030",  # Simplified Chinese
    "cp950",  # Traditional Chinese
    "cp949",  # Korean
    "mac_roman",  # Old Macs
    "cp850",  # DOS
]
WORD = re.compile(r'[^ \t,;:=|"]{1,20}')
"""A word, or a piece of a long one."""
FEWEST_SHOWN = 3


def encodings_of(data: bytes) -> list[dict[str, str]]:
    """Return each different way to read a file's letters, with a few of its words."""
    by_words: dict[tuple[str, ...], str] = {}
    for encoding in ENCODINGS:
        try:
            by_words.setdefault(words_in_doubt(data, encoding), encoding)
        except SheetError:
            continue
    samples = telling_words(list(by_words))
    return [
        {"encoding": encoding, "letters": " ".join(words).strip()}
        for encoding, words in zip(by_words.values(), samples, strict=True)
    ]


def words_in_doubt(data: bytes, encoding: str) -> tuple[str, ...]:
    """Return the words that are not plain ASCII, which all encodings read alike."""
    sheet = Sheet.from_csv(data, encoding=encoding, separator="")
    lines = itertools.chain.from_iterable(sheet.cells)
    words = WORD.findall(" ".join(lines))
    return tuple(word for word in words if not word.isascii())


def telling_words(versions: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Return a few words of each version of a file, so that no two look the same.

    "Löwe" is the same in cp1252 and cp1250. If the file also has "élève", that is shown
    too, however late it comes, because cp1250 reads it as "élčve".
    """
    shown: list[tuple[str, ...]] = [() for _ in versions]
    for place, spellings in enumerate(itertools.zip_longest(*versions, fillvalue="")):
        longer = [(*words, new) for words, new in zip(shown, spellings, strict=True)]
        tells_more_apart = len(set(longer)) > len(set(shown))
        if place < FEWEST_SHOWN or tells_more_apart:
            shown = longer
        elif len(set(shown)) == len(versions):
            break
    return shown
