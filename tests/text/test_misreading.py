"""Generated asks, with awkward names and words, are read rightly or not at all.

The phrasings are model-written, apart from the lists that the parser works from.
"""

import dataclasses
import random
import re
import unicodedata
from collections import Counter

import pytest
from helpers import THOROUGH
from text_helpers import table

from gofish import Ask, IllegalActionError, ParseError, RuleSet
from gofish.text import LANGUAGES, Language, parse_action
from gofish.themes import Theme

# P is a player, O one card's word, M the plural, and C the name of a card.
BARE = ["P O", "O P", "P, M?", "@P: M", "M, P"]
ASKS = {
    "en": """P, do you have any M?|P do you have a O|do you have M, P?|ask P for M|
        can i have P's O|give me P's M|has P got any M|M from P please|P any M 🙂|
        hey P, give me all your M plz|P, a O card|I want a O. P, do you have a O?|
        does P have a O|P, have you got the O""",
    "fr": """P, as-tu des M ?|P as tu un O|est-ce que tu as des M, P ?|P, t'as des M|
        je demande des M à P|P, je voudrais le O stp|P, donne-moi tes M|
        est-ce que P a des M ?|je veux les M de P|P, aurais-tu une carte O ?""",
    "de": """P, hast du M?|P hast du einen O|hast du eine O, P?|ich frage P nach M|
        P, gib mir bitte deine M|hat P M?|ich möchte M von P|gib mir Ps M|
        P, kann ich die O haben?|P, hast du vielleicht ein O?""",
    "es": """P, ¿tienes algún O?|P tienes M|¿tienes un O, P?|le pido M a P|
        P, dame tus M por favor|quiero los M de P|le pido a P un O|¿P tiene M?|
        P, ¿me das una carta de O?""",
}
CARD_ASKS = {
    "en": "P C|C P|P, do you have the C?|ask P for the C|can i have P's C",
    "fr": "P C|P, as-tu le C ?|je demande la C à P|P, je voudrais C",
    "de": "P C|P, hast du die C?|ich frage P nach dem C|C von P bitte",
    "es": "P C|P, ¿tienes el C?|le pido la C a P|P, dame C",
}
PLAIN_NAMES = "Ann,Bo,Cy,Léa,Noé,Jürgen,Inés,Søren,O'Brien,Mary Jane,Grandma 👵,小明"
AWKWARD_NAMES = """Jack,King,Queen,Ace,Dame,Roi,Valet,König,Bube,Rey,Reina,Sota,As,A,An,
    Al,You,Will,Don,Des,Du,Tu,El,So,Hat,Bot,Bot 2,7,2,Seat 1,Hearts,Herz,Pique,Mary,
    Jane,Jose,José,Andrea,Andreas,Mary-Jane,Grandma 👴,Dr. No,D'Artagnan,Kings,cat,
    Meunier,🐟"""
PLAIN_WORDS = "cat,play tennis,le père,CD,007,猫,Löwe,niño,ice-cream,3 x 4,œuf,Meunier"
AWKWARD_WORDS = """the,a,I,you,have,do,any,for,me,please,card,le,des,tu,as,de,die,du,
    ein,haben,el,un,tienes,por,two,2,king,Jack,Bo,père,la mère,le tour,la tour,pêche,
    péché,cats,the cat,tennis,Maße,Masse,thé,él,what?,go fish"""
MEMBERS = ["Père", "la mère", "Grand-père", "Son", "King", "the cat", "Meunier", "2"]


def items(text, separator=","):
    return [each.strip() for each in text.split(separator)]


def a_game(rng, awkward):
    names = items(PLAIN_NAMES) + awkward * items(AWKWARD_NAMES)
    names = rng.sample(names, rng.randint(2, 4))
    rules = RuleSet(ask_for=rng.choice(["rank", "rank", "card"]))
    words = items(PLAIN_WORDS) + awkward * items(AWKWARD_WORDS)
    members = MEMBERS if awkward else MEMBERS[:4]
    families = [rng.sample(members, 4) for _ in range(8)]
    theme = rng.choice(
        [None, None, Theme(rng.sample(words, 8), rng.choice([(), families]))]
    )
    if theme or rng.random() < 0.1:
        size = {"num_ranks": 8} if theme else {"num_ranks": 50, "num_suits": 8}
        rules = dataclasses.replace(rules, book_size=size.get("num_suits", 4), **size)
    return table(len(names), rules), names, theme


def unaccented(text):
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def a_line(rng, ask, names, theme, language):
    words = Language.of(language)
    one = many = words.name(ask.rank, theme)
    if theme is None and ask.rank <= 13:
        one, many = rng.choice(
            [words.ranks[ask.rank - 1][:2], [words.label(ask.rank)] * 2]
        )
    holes = {"P": names[ask.target], "O": one, "M": many}
    forms = BARE + items(ASKS[language], "|")
    if ask.card:
        holes["C"] = words.name(ask.card, theme)
        if theme is None and rng.random() < 0.3:
            holes["C"] = words.label(ask.card)
        forms = items(CARD_ASKS[language], "|")
    return re.sub(r"\b[POMC](?=s?\b)", lambda hole: holes[hole[0]], rng.choice(forms))


def outcomes(language, seed, games, *, awkward):
    """Yield what became of each line, with what it takes to see why."""
    rng = random.Random(seed)
    for _ in range(games):
        view, names, theme = a_game(rng, awkward)
        # Without accents, some of these would be the exact spelling of another.
        styles = [str, str, str.lower, *[unaccented] * (not awkward)]
        for ask in rng.sample(view.legal_asks(), 5):
            text = rng.choice(styles)(a_line(rng, ask, names, theme, language))
            try:
                found = parse_action(text, view, names, theme=theme, language=language)
            except (ParseError, IllegalActionError) as error:
                yield "refused", (text, names, theme, str(error))
            else:
                yield (
                    "read" if found == ask else "misread",
                    (text, names, theme, ask, found),
                )


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_ask_among_awkward_names_and_words_is_never_read_as_another(language):
    found = list(outcomes(language, 0, 2000 if THOROUGH else 30, awkward=True))
    assert [case for outcome, case in found if outcome == "misread"] == []
    assert Counter(outcome for outcome, _ in found)["read"] > 0.85 * len(found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_ask_among_ordinary_names_and_words_is_read(language):
    found = Counter(outcome for outcome, _ in outcomes(language, 0, 20, awkward=False))
    assert found["read"] > 0.97 * found.total()
    assert not found["misread"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_ask_that_a_refusal_suggests_is_legal_and_can_be_typed(language):
    rng = random.Random(0)
    opening, closing = Language.of(language).sentences["quoted"].split("{text}")
    for _ in range(2000 if THOROUGH else 15):
        view, names, theme = a_game(rng, awkward=True)
        options = {"theme": theme, "language": language}
        with pytest.raises(ParseError) as caught:
            parse_action("zzz", view, names, **options)
        example = re.search(
            f'(?:as in|exemple|Beispiel|ejemplo) (?:{opening}|")(.*)(?:{closing}|")$',
            str(caught.value),
        )[1]
        found = parse_action(example, view, names, **options)
        assert isinstance(found, Ask)
        assert found == view.legal_asks()[0]
