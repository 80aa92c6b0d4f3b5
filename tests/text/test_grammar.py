"""Samples of number, gender, case and person. They are model-written."""

import pytest
from helpers import ask, cards, deal
from text_helpers import ASKED, DENIED, TWO, read, refusal

from gofish import Book, Card, EndReason, Outcome, Rank, Reply, Resign, RuleSet
from gofish import events as e
from gofish.text import LANGUAGES, Language, describe, parse_action
from gofish.themes import Theme

NAMES = ["Ann", "Bo", "Inés"]


def handed(text):
    return e.HandedOver(player=1, asker=0, rank=cards(text)[0].rank, cards=cards(text))


def asked(text, player=0):
    move = ask(text)
    return e.Asked(player=player, target=move.target, rank=move.rank, suit=move.suit)


def ended(*scores):
    return e.GameEnded(outcome=Outcome(scores=scores, reason=EndReason.ALL_BOOKS))


SAMPLES = [
    (handed("AC"), "Bo donne un as.", "Bo gibt ein Ass ab.", "Bo entrega un as."),
    (handed("JC"), "un valet.", "einen Buben ab.", "una jota."),
    (handed("QC"), "une dame.", "eine Dame ab.", "una reina."),
    (handed("KC KD"), "deux rois.", "zwei Könige ab.", "dos reyes."),
    (handed("10C 10D 10H"), "trois dix.", "drei Zehnen ab.", "tres dieces."),
    (
        asked("1K"),
        "Tu demandes des rois à Bo.",
        "Du fragst Bo nach Königen.",
        "Le pides reyes a Bo.",
    ),
    (
        asked("0AS", player=1),
        "Bo te demande l'as de pique.",
        "Bo fragt dich nach dem Pik-Ass.",
        "Bo te pide el as de picas.",
    ),
    (
        asked("2QH", player=1),
        "Bo demande la dame de cœur à Inés.",
        "Bo fragt Inés nach der Herz-Dame.",
        "Bo le pide la reina de corazones a Inés.",
    ),
    (
        e.DrewLucky(player=0, card=Card.parse("JD")),
        "Tu pioches le valet de carreau\xa0: bonne pioche\xa0!",
        "Du ziehst den Karo-Buben: Glück gehabt!",
        "Robas la jota de diamantes: ¡qué suerte!",
    ),
    (
        e.BookLaid(player=1, book=Book(Rank.ACE, cards("AC AD"))),
        "Bo pose une paire d'as.",
        "Bo legt ein Paar Asse ab.",
        "Bo baja una pareja de ases.",
    ),
    (
        ended(1, 0, 0),
        "tu gagnes avec 1 point.",
        "Du gewinnst mit 1 Punkt.",
        "ganas con 1 punto.",
    ),
    (
        ended(0, 2, 2),
        "Bo et Inés finissent à égalité avec 2 points.",
        "Gleichstand für Bo und Inés mit je 2 Punkten.",
        "un empate a 2 puntos entre Bo e Inés.",
    ),
    (
        ended(2, 2, 0),
        "toi et Bo, vous finissez à égalité avec 2 points.",
        "Gleichstand für dich und Bo mit je 2 Punkten.",
        "entre tú y Bo.",
    ),
]


@pytest.mark.parametrize(("event", "fr", "de", "es"), SAMPLES)
def test_a_sentence_agrees_in_number_gender_case_and_person(event, fr, de, es):
    for language, ending in {"fr": fr, "de": de, "es": es}.items():
        assert describe(event, NAMES, viewer=0, language=language).endswith(ending)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("word", ["the", "CD", "play tennis", "le père", "007", "猫"])
def test_a_themes_word_is_told_and_typed_as_written(language, word):
    theme = Theme([word, "zzz"])
    options = {"theme": theme, "language": language}
    for event in (asked("1A"), handed("AC"), handed("AC AD")):
        told = describe(event, NAMES, **options).replace("\xa0»", "»")
        assert any(word + mark in told for mark in '"»“')
    assert read(f"Bo, {word}?", rules=theme.fit(), **options) == ask("1A")


@pytest.mark.parametrize(
    ("language", "text", "move"),
    [
        ("fr", "Bo, as-tu des dames ?", "1Q"),
        ("fr", "Bo, as-tu des as ?", "1A"),
        ("fr", "est-ce que t'as un V, Bo", "1J"),
        ("fr", "bo r", "1K"),
        ("fr", "Bo, tu n'aurais pas un roi ?", "1K"),
        ("fr", "Bo, as-tu l'as de pique ?", "1AS"),
        ("fr", "bo dame de coeur", "1QH"),
        ("de", "Bo, hast du einen Buben?", "1J"),
        ("de", "bo koenige", "1K"),
        ("de", "Bo, hast du nicht zufällig 'ne Fuenf?", "15"),
        ("de", "bo d", "1Q"),
        ("de", "Bo, hast du die Karo-Dame?", "1QD"),
        ("de", "bo herzdame", "1QH"),
        ("es", "Bo, ¿tienes algún cinco?", "15"),
        ("es", "Bo, ¿no tendrás una sota?", "1J"),
        ("es", "bo el as de corazon", "1AH"),
    ],
)
def test_an_ask_is_read_as_people_say_it(language, text, move):
    rules = RuleSet(ask_for="card" if ask(move).card else "rank")
    assert read(text, rules=rules, language=language) == ask(move)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "Bo, as-tu"),
        ("fr", "Bo, tu as des"),
        ("fr", "Bo, pas de roi"),
        ("fr", "Bo, any kings?"),
        ("de", "Bo, hast du eine"),
        ("de", "Bo, nicht die Dame"),
        ("es", "Bo, ¿tienes a"),
        ("es", "Bo, no quiero reyes"),
    ],
)
def test_an_unfinished_or_negative_line_is_refused_in_its_language(language, text):
    example = {"fr": "as-tu des as", "de": "hast du Asse", "es": "tienes ases"}
    assert example[language] in refusal(text, language=language)


def test_a_family_is_asked_for_as_in_the_jeu_des_7_familles():
    theme = Theme(["Boulanger", "Meunier"], [["le père", "la fille"]] * 2)
    rules = theme.fit(RuleSet.seven_families())
    text = "Dans la famille Meunier, je voudrais la fille"
    assert read(text, TWO, rules, theme=theme, language="fr") == ask("12D")


@pytest.mark.parametrize(
    ("language", "give", "deny", "fish", "challenge", "resign"),
    [
        ("fr", "Oui, tiens !", "Pioche !", "je pioche", "Tu mens !", "j'abandonne"),
        (
            "de",
            "Ja, hier bitte",
            "Nein. Geh fischen!",
            "ziehen",
            "Lüge",
            "Ich gebe auf",
        ),
        ("es", "Sí, aquí tienes", "¡Pesca!", "te creo", "no te creo", "Me rindo."),
    ],
)
def test_replies_are_read(language, give, deny, fish, challenge, resign):
    def reply(text, view):
        return parse_action(text, view, TWO, language=language)

    assert (reply(give, ASKED), reply(deny, ASKED)) == (Reply.GIVE, Reply.DENY)
    assert reply(fish, DENIED) is Reply.FISH
    assert reply(challenge, DENIED) is Reply.CHALLENGE
    state = deal("A2", "A2", pond="AA22", allow_resigning=True)
    assert reply(resign, state.view(1)) == Resign(1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("view", "reply"),
    [(ASKED, "give"), (ASKED, "deny"), (DENIED, "fish"), (DENIED, "challenge")],
)
def test_each_phrase_of_a_reply_means_that_reply_alone(language, view, reply):
    for text in Language.of(language).typed[reply].split(","):
        assert parse_action(text, view, TWO, language=language) == reply
