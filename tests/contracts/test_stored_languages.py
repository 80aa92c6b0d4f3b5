"""Languages that users made with earlier releases. The samples are never edited.

Each languages.json holds the fields of some `Language`s, written by that release.
"""

import json
import re
from pathlib import Path

import pytest
from helpers import act, ask, deal, random_game

import gofish
from gofish import RuleSet, bots, text
from gofish.themes import Theme

STORED = {
    f"{path.parent.name} {name}": fields
    for path in sorted(Path(__file__).parent.glob("v*/languages.json"))
    for name, fields in json.loads(path.read_bytes()).items()
}
NAMES = ["Ann", "Bo", "Cy"]
STORIES = {
    "English": ("Bo, do you have any aces?", "You ask Bo for aces."),
    "French": ("Bo, as-tu des as ?", "Tu demandes des as à Bo."),
    "German": ("Bo, hast du Asse?", "Du fragst Bo nach Assen."),
}
each_sample = pytest.mark.parametrize("sample", STORED)


def test_both_releases_have_samples():
    assert {sample.split()[0] for sample in STORED} >= {"v0_2_0", "v0_3_0"}


@each_sample
def test_a_stored_language_loads_whole(sample):
    language = text.Language(**STORED[sample])
    for name, stored in STORED[sample].items():
        assert json.loads(json.dumps(getattr(language, name))) == stored


@each_sample
def test_a_stored_language_reads_and_tells_an_ask(sample):
    language = text.Language(**STORED[sample])
    typed, told = STORIES[sample.split()[-1]]
    state = deal("A2", "A2", "2", pond="AA2")
    assert text.parse_action(typed, state.view(0), NAMES, language=language) == ask(
        "1A"
    )
    asked = act(state, "1A").last_events[0]
    assert text.describe(asked, NAMES, viewer=0, language=language) == told
    assert "Bo" in bots.hint(deal("AAA", "A").view(0), NAMES, language=language).reason


WORDS = Theme(["cat", "dog", "owl", "bee"])
GAMES = {
    "lying": (RuleSet(num_ranks=5, hand_size=3, allow_lying=True), None),
    "quartets": (RuleSet(num_ranks=3, ask_for="card", deal_all=True), None),
    "two packs": (RuleSet(num_ranks=3, num_suits=8, hand_size=3), None),
    "make six": (RuleSet.sums(6), None),
    "words": (WORDS.fit(players=3), WORDS),
}


@each_sample
@pytest.mark.parametrize("game", GAMES)
def test_a_stored_language_tells_a_whole_game_under_any_rules(sample, game):
    rules, theme = GAMES[game]
    options = {"theme": theme, "language": text.Language(**STORED[sample])}
    *earlier, end = random_game(gofish.new_game(3, rules, seed=1), seed=1)
    told = [text.describe(e, NAMES, viewer=0, **options) for e in end.view(0).events]
    told += [text.describe_rules(rules, **options)]
    told += [text.describe_view(end.view(0), NAMES, **options)]
    for state in earlier[:4]:
        view = state.view(state.current_player)
        move = view.legal_actions()[0]
        said = text.say(move, view, NAMES, **options)
        assert text.parse_action(said, view, NAMES, **options) == move
        with pytest.raises(gofish.IllegalActionError) as caught:
            state.apply(ask(f"{(view.player + 1) % 3}K"))
        told += [text.explain(caught.value, NAMES, **options)]
    assert all(told)
    assert not re.search("[{}_]|None", " ".join(told))


def test_a_language_from_before_make_ten_tells_its_books_in_its_own_words():
    french = text.Language(**STORED["v0_3_0 from French"])
    book = gofish.Book(gofish.Rank.THREE, map(gofish.Card.parse, ["3C", "7D"]))
    laid = gofish.events.BookLaid(player=0, book=book)
    assert (
        text.describe(laid, NAMES, language=french) == "Ann pose un trois et un sept."
    )
    assert "rules_book_sum" in french.missing
    assert "add up to" in text.describe_rules(RuleSet.sums(), language=french)
