"""A teacher is told what is wrong with a sheet, in their own language."""

import pickle

import pytest
from test_every_rule import check

from gofish.text import LANGUAGES, explain
from gofish.themes import LeftOut, LeftOutReason, SheetCause, SheetError, Theme


def in_each_language(problem):
    told = {tag: explain(problem, language=tag) for tag in LANGUAGES}
    assert len(set(told.values())) == len(LANGUAGES)
    for language, sentence in told.items():
        check(sentence, language, theme=None)
    return told.values()


@pytest.mark.parametrize("cause", SheetCause)
def test_every_cause_is_worded_with_no_python_in_it(cause):
    assert not any("=" in told for told in in_each_language(SheetError(cause)))


@pytest.mark.parametrize("reason", LeftOutReason)
def test_a_row_that_is_left_out_is_named_with_its_text(reason):
    for told in in_each_language(LeftOut(17, reason, "Maus", other_row=4)):
        assert "17" in told
        assert "Maus" in told
        assert ("4" in told) == (reason is LeftOutReason.REPEAT)


def refusal(data):
    with pytest.raises(SheetError) as caught:
        Theme.from_csv(data)
    return pickle.loads(pickle.dumps(caught.value))


def test_a_refused_sheet_names_the_row_at_fault():
    error = refusal("question,answer\n2+2,4\n1+3,4\n2+3,5")
    assert explain(error) == (
        "Row 3: '4' is already in row 2. Remove or reword one of them."
    )
    error = refusal("word\ncat\nLöwe".encode("cp1252"))
    assert explain(error, language="es").startswith("Fila 3: algunas letras")


def test_a_cell_is_quoted_briefly_and_safely():
    told = explain(LeftOut(1, LeftOutReason.NOT_TEXT, "\x1b[2J" + "x" * 10_000))
    assert told.startswith(r"Row 1: '\x1b[2Jxxx")
    assert len(told) < 200
