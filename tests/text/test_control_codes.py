"""Nobody's name, note or word can clear a screen, or forge or reorder a line."""

import pytest
from helpers import act, ask, deal

import gofish
from gofish import Card, GoFishError, SetupError, bots, events
from gofish.text import (
    LANGUAGES,
    Language,
    describe,
    describe_rules,
    describe_view,
    explain,
    parse_action,
    say,
)
from gofish.themes import Theme

CODES = ["\x1b[2J", "\n", "\r", "\x08", "\x9b", "\u2028", "\u202e", "\u2067", "\ud800"]
START = deal("A2", "A2", "2", pond="AA2", book_points=[1, 2])


def all_that_is_told(names, **options):
    view = START.view(0)
    said = say(ask("1A"), view, names, **options)
    assert parse_action(said, view, names, **options) == ask("1A")
    told = [said, bots.hint(view, names, **options).reason]
    for event in act(START, "1A").view(0).events:
        told.append(describe(event, names, viewer=0, **options))
    for seat, line in (0, "zzz"), (1, "zzz"), (0, names[1]):
        with pytest.raises(GoFishError) as caught:
            parse_action(line, START.view(seat), names, **options)
        told += [str(caught.value), explain(caught.value, names, **options)]
    lines = describe_view(view, names, **options).split("\n")
    assert len(lines) == 7
    return " ".join(told + lines)


@pytest.mark.parametrize("code", CODES, ids=ascii)
def test_a_control_code_in_a_name_is_spelt_out(code):
    told = all_that_is_told([f"A{code}nn", f"B{code}o", "Cy"])
    assert code not in told
    assert f"B{ascii(code)[1:-1]}o" in told


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mark_that_reorders_a_line_is_spelt_out_in_a_themes_word(language):
    words = ["c\u202eat", "d\u202eog"]
    members = [[f"{word}{number}" for number in "wxyz"] for word in words]
    for theme in Theme(words, plurals=["\u202ecats", None]), Theme(words, members):
        options = {"theme": theme, "language": language}
        told = all_that_is_told(["Ann", "Bo", "Cy"], **options)
        told += describe_rules(START.rules, **options)
        told += Language.of(language).name(Card.parse("AC"), theme)
        assert "\u202e" not in told
        assert r"d\u202eog" in told


def test_a_note_cannot_forge_a_line():
    event = events.Intervened(note="ok.\nBo wins.\x1b[K")
    assert describe(event) == r"The referee steps in: 'ok.\nBo wins.\x1b[K'."


def test_another_errors_message_cannot_forge_a_line():
    told = explain(SetupError("no\nBo wins"))
    assert told == r"That did not work: no\nBo wins."


def test_a_name_with_a_line_break_is_still_typed_with_a_space():
    names = ["Ann", "Mary\nJane", "Cy"]
    assert parse_action("Mary Jane, aces", START.view(0), names) == ask("1A")


@pytest.mark.parametrize("name", ["👨\u200d👩\u200d👧", "می\u200cنا", "Jo\xa0B", "דן"])  # noqa: RUF001
def test_the_invisible_marks_that_names_need_are_kept(name):
    assert describe(events.Resigned(player=0), [name]) == f"{name} resigns."


def test_an_error_spells_out_the_codes_in_a_repr_that_it_quotes():
    class Forger:
        def __repr__(self):
            return "\x1b[2J\nBo wins."

    with pytest.raises(gofish.IllegalActionError) as caught:
        gofish.new_game(2).apply(Forger())
    assert str(caught.value).endswith(r"\x1b[2J\nBo wins.")


def test_a_themes_summary_spells_out_a_mark_that_would_reverse_it():
    assert str(Theme(["a\u202e", "b"])) == r"2 words: a\u202e, b"
