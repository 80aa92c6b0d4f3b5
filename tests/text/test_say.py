"""Whatever `say` gives, `parse_action` reads back as the same move."""

import dataclasses
import json
import random

import pytest
from helpers import ROOT, THOROUGH, ask, deal
from hypothesis import given, settings
from hypothesis import strategies as st
from test_misreading import (
    AWKWARD_NAMES,
    AWKWARD_WORDS,
    MEMBERS,
    PLAIN_NAMES,
    PLAIN_WORDS,
    items,
)
from text_helpers import ASKED, DENIED, LYING, THREE, TWO, table

from gofish import IllegalActionError, Reply, Resign, RuleSet, SetupError, referee
from gofish.testing import game_states
from gofish.text import LANGUAGES, Language, parse_action, say
from gofish.themes import Theme

NAMES = items(f"{PLAIN_NAMES},{AWKWARD_NAMES},ann,I resign,Go fish,yes,No,any,*,?,'")
WORDS = items(
    f"""{PLAIN_WORDS},{AWKWARD_WORDS},12,1,0,1.5,5 - 3,?,*,:),🐈,🐈‍⬛,👎,(a),number,too,
    the word,word,seat 1,I resign,me rindo,yes,oui,img/a.png,https://example.org/b.png,
    Bo's,l'as,Mrs. Bun,Mrs Bun,say "hi",**x**,cat 2"""
)


def any_theme(rng, rules):
    """Return no theme, or one of any kind that fits the rules."""
    size, count = rules.num_suits, rules.num_ranks
    pool = rng.sample(WORDS, len(WORDS)) + [f"w{n}" for n in range(count * size)]
    words = pool[:count]
    members = [rng.sample([*MEMBERS, "Bo", "a", "🐈"], size) for _ in words]
    plurals = [rng.choice([None, f"{word}s", "some"]) for word in words]
    themes = [None, Theme(words), Theme(words, plurals=plurals), Theme(words, members)]
    if rules.ask_for == "card" and size <= 4:
        sets = [pool[n * size : (n + 1) * size] for n in range(count)]
        for faces in sets:
            faces[1] = rng.choice([faces[1], faces[1], faces[0], faces[0].upper()])
        with_case = [f if "ß" not in f[0] else [f[0]] * size for f in sets]
        themes += [Theme.matching(with_case)] * 2
    return rng.choice(themes)


def check_round_trip(view, actions, names, **options):
    for action in actions:
        text = say(action, view, names, **options)
        assert parse_action(text, view, names, **options) == action, text


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=1000 if THOROUGH else 8)
@given(state=game_states(allow_referee=True), seed=st.integers(0, 10**6))
def test_every_move_is_read_back(language, state, seed):
    rng = random.Random(seed)
    states = [each for each in state.history() if not each.is_over]
    for state in rng.sample(states, min(2, len(states))):
        view = state.view(state.current_player)
        names = rng.choice([None, *[rng.sample(NAMES, state.num_players)] * 4])
        actions = rng.sample(legal := view.legal_actions(), min(4, len(legal)))
        actions += [Resign(view.player)] * state.rules.allow_resigning
        theme = any_theme(rng, state.rules)
        check_round_trip(view, actions, names, theme=theme, language=language)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", "Bo, do you have any sevens?|Bo, do you have the queen of hearts?"),
        (
            "fr",
            "Bo, est-ce que tu as des sept ?|Bo, est-ce que tu as la dame de cœur ?",
        ),
        ("de", "Bo, hast du Siebenen?|Bo, hast du die Herz-Dame?"),
        ("es", "Bo, ¿tienes sietes?|Bo, ¿tienes la reina de corazones?"),
    ],
)
def test_an_ask_is_a_natural_question(language, lines):
    said = [
        say(ask("17"), table(3), THREE, language=language),
        say(ask("1QH"), table(3, RuleSet(ask_for="card")), THREE, language=language),
    ]
    assert "|".join(said).replace("\xa0", " ") == lines


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reply_has_a_whole_sentence(language):
    leaving = deal("A2", "A2", pond="AA22", allow_resigning=True).view(1)
    moves = [(view, each) for view in (ASKED, DENIED) for each in view.legal_actions()]
    for view, move in [*moves, (leaving, Resign(1))]:
        text = say(move, view, TWO, language=language)
        assert text[-1] in ".!"
        assert text.lstrip("¡")[0].isupper()
        assert parse_action(text, view, TWO, language=language) == move


def test_a_name_that_two_players_share_gives_way_to_the_seat():
    names = ["Ann", "Sam", "SAM"]
    assert say(ask("27"), table(3), names) == "Seat 2, do you have any sevens?"


def test_a_users_language_is_read_back_whatever_it_lacks():
    old = json.loads((ROOT / "tests/contracts/v0_2_0/languages.json").read_bytes())
    dutch = Language(
        tag="nl", typed={"fillers": "heb je", "articles": "de", "give": "ja"}
    )
    for language in [dutch, *(Language(**fields) for fields in old.values())]:
        for view in table(3), table(3, RuleSet(ask_for="card")), ASKED, DENIED:
            check_round_trip(view, view.legal_actions()[:3], THREE, language=language)
    german = Language(**old["from German"])
    assert say(ask("1K"), table(3), THREE, language=german) == "Bo, hast du Könige?"


def test_a_card_and_its_family_may_swap_words():
    theme = Theme(["King", "Queen"], [["x", "Queen"], ["x", "King"]])
    view = table(2, dataclasses.replace(theme.fit(), ask_for="card"))
    check_round_trip(view, view.legal_asks(), TWO, theme=theme)


def test_words_that_cannot_be_told_apart_are_refused():
    theme = Theme(["a-b", "a - b"])
    with pytest.raises(SetupError, match="there is no way to type Ask"):
        say(ask("1A"), table(2, theme.fit()), theme=theme)


def test_only_a_players_legal_move_is_said():
    with pytest.raises(IllegalActionError, match="no ask awaits a reply"):
        say(Reply.GIVE, LYING.view(0))
    with pytest.raises(SetupError, match="say takes an Ask, a Reply or a Resign"):
        say(referee.Intervention(referee.EndGame()), LYING.view(0))
    with pytest.raises(SetupError, match="the speaker's"):
        say(ask("1A"), LYING.public_view())
