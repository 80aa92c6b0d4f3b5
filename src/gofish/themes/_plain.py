"""The few cases in which the library reads a sheet without asking.

A mistake here deals a wrong deck, so every doubt gives None. The cases are:

- a header of known headings, with any title above it;
- one column of words, which needs a heading if most of them are phrases;
- two columns that can only be families, with one card on each row;
- whatever the caller's options settle.
"""

from collections import Counter
from collections.abc import Sequence

from gofish.themes._checks import key
from gofish.themes._header import Top, interruptions, known_header, titles_in_a_list
from gofish.themes._headings import SIDES, headings
from gofish.themes._layout import Columns, Layout, Options, columns_from_headings
from gofish.themes._table import (
    Row,
    full_columns,
    holds_groups,
    holds_marks,
    holds_numbering,
    holds_pictures,
    table_columns,
    used_columns,
)


def top_for(rows: Sequence[Row], header: bool | None) -> Top:
    """Return what the ``header`` option means: a sure header, or the first row."""
    if not header:
        return Top()
    known = known_header(rows)
    return known.top if known and known.is_sure else Top(header=rows[0])


def plain_layout(
    rows: Sequence[Row], options: Options, has_header: bool | None
) -> Layout | None:
    """Return the layout of a sheet, if it is beyond doubt.

    ``has_header`` is what the sheet's format says, as a Markdown table's does.
    """
    header = has_header if options.header is None else options.header
    known = known_header(rows)
    is_headed = known is not None and known.is_sure and header is not False

    if options.columns:
        if known and is_headed and header is None and options.chooses(known.header):
            return None
        return Layout(top_for(rows, header), options.columns)

    top = top_for(rows, header or is_headed)
    if any(map(options.chooses, interruptions(rows, top.header))):
        return None
    body = options.sample(rows, top)
    if top.header and is_headed:
        columns = _named_by_header(top.header, body)
    elif len(_without_marks(body)) <= 1:
        is_told = options.header is not None or has_header is False
        is_clear = is_told or not _has_doubtful_rows(rows, top, options)
        columns = _one_column(body) if is_clear else None
    elif options.header is not None or not options.chooses(rows[0]):
        columns = _by_shape(top, body, may_be_wide=options.header is False)
    else:
        columns = None if known or headings(rows[0]) else _only_families(body)
    return Layout(top, columns) if columns and columns.can_make_a_deck else None


def _named_by_header(header: Row, body: Sequence[Row]) -> Columns | None:
    """Return the columns that a header names, unless another column may hold cards."""
    columns = columns_from_headings(header, body)
    known = headings(header)
    is_whole_pair = sorted(known[i] for i in columns.of("match")) == ["back", "front"]
    has_families = columns.of("family") and columns.of("word", "card")
    if columns.of("family") and not has_families:
        return None

    full = full_columns(body)
    for index in used_columns(body):
        is_within = index < len(columns.kinds)
        if is_within and columns.kinds[index]:
            continue
        if index in known:
            may_hold_cards = known[index] in (*SIDES, "meaning")
        elif index in header.cells:
            may_hold_cards = not (is_whole_pair or has_families)
        else:  # A stray cell further right is a fault of its own row.
            may_hold_cards = is_within or index in full
        is_numbering = index == min(full, default=0) and holds_numbering(body, index)
        if may_hold_cards and not is_numbering:
            return None
    return columns


def _without_marks(body: Sequence[Row]) -> list[int]:
    """Return the columns of a table, without a first one of bullets or "1.", "2."."""
    columns = table_columns(body)
    if len(columns) > 1 and holds_marks(body, columns[0]):
        return columns[1:]
    return columns


def _one_column(body: Sequence[Row]) -> Columns:
    (index,) = _without_marks(body) or [0]
    return Columns.at({index: "word"})


def _has_doubtful_rows(rows: Sequence[Row], top: Top, options: Options) -> bool:
    """Whether a chosen row of a single column could be a title or a header."""
    doubtful = titles_in_a_list(rows)
    if headings(rows[0]) and not rows[0].had_mark:
        doubtful.append(rows[0])
    known = known_header(rows)
    if known and "word" in headings(known.header).values():
        doubtful.append(known.header)
    return any(options.chooses(row) and not top.has(row) for row in doubtful)


def _by_shape(top: Top, body: Sequence[Row], *, may_be_wide: bool) -> Columns | None:
    """Return the columns of a table whose header, if any, does not name the cards."""
    known = headings(top.header)
    extras = {i: kind for i, kind in known.items() if kind in ("plural", "picture")}
    texts = [index for index in _without_marks(body) if index not in extras]
    if not texts or holds_numbering(body, texts[0]):
        return None
    are_pictures = [holds_pictures(body, index) for index in texts]
    if are_pictures[-2:] == [False, True]:
        extras[texts.pop()] = "picture"

    first, *others = texts
    if not others:
        return Columns.at(extras | {first: "word"})
    if len(others) == 1 and not holds_groups(body, first):
        return Columns.at(dict.fromkeys(texts, "match"))
    if len(others) == 1 or may_be_wide:
        return Columns.at(extras | {first: "family"} | dict.fromkeys(others, "card"))
    return None


def _only_families(body: Sequence[Row]) -> Columns | None:
    """Return two columns as families, if there are several and all are of one size."""
    used = used_columns(body)
    if len(used) != 2 or used[0] not in body[0].cells:
        return None
    if all(cell.isdecimal() for row in body for cell in row.cells.values()):
        return None  # "1,25" and "1,500" may each be one number.
    family, card = used
    sizes: Counter[str] = Counter()
    name = ""
    for row in body:
        name = row.cells.get(family, name)
        if card in row.cells:
            sizes[key(name)] += 1
    if len(sizes) < 2 or len(set(sizes.values())) > 1 or 1 in sizes.values():
        return None
    return Columns.at({family: "family", card: "card"})
