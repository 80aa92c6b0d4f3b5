"""French. Model-written, and not yet reviewed by a native speaker.

No sentence agrees with a player or with a theme's word, whose genders are unknown.
"""

import re

TAG = "fr"

_FIGURES = ("deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix")
RANKS = (
    ("as", "as"),
    *((word, word) for word in _FIGURES),
    ("valet", "valets"),
    ("dame", "dames", "feminine"),
    ("roi", "rois"),
)
LETTERS = ("A", "V", "D", "R")
SUITS = ("trèfle", "carreau", "cœur", "pique", "lune", "note", "fleur", "vague")
NUMBERS = ("zéro", "un", *_FIGURES)
ELISIONS = (("de ", "[aeiouàâéèêîôœ]", "d'"), ("le ", "as$", "l'"))

SENTENCES = {
    # Cards
    "ranks": "des {many}",
    "ranks.bare": "{many}",
    "ranks.none": "de {many}",
    "ranks.word": "« {one} »",
    "ranks.word.plural": "« {many} »",
    "ranks.word.cards": "des cartes « {one} »",
    "ranks.word.none": "de carte « {one} »",
    "ranks.word.bare": "cartes « {one} »",
    "high_ranks": "{one}",
    "some": "{count} {many}",
    "some.1": "un {one}",
    "some.1.feminine": "une {one}",
    "some.word": "{count} cartes « {one} »",
    "some.word.plural": "{count} « {many} »",
    "some.word.1": "une carte « {one} »",
    "card": "le {one} de {suit}",
    "card.feminine": "la {one} de {suit}",
    "card.word": "« {one} » de {suit}",
    "card.numbered": "« {one} » numéro {suit}",
    "card.member": "« {member} » ({one})",
    "card_name": "{one} de {suit}",
    "card_name.numbered": "{one} numéro {suit}",
    "card_name.member": "{member} ({one})",
    "cards": "{count} cartes",
    "cards.0": "zéro carte",
    "cards.1": "une carte",
    # Other parts of sentences
    "you": "toi",
    "seat": "Joueur {number}",
    "name": "{player}",
    "points": "{count:figures} points",
    "points.0": "0 point",
    "points.1": "{count:figures} point",
    "and": "{others} et {last}",
    "or": "{others} ou {last}",
    "labelled": "{label} : {value}",
    "quoted": "« {text} »",
    "sentence": "{clause}.",
    "question": "{clause}",
    # Events
    "game_started": "{player} mélange {cards} et distribue à {count} personnes.",
    "game_started.you": "tu mélanges {cards} et tu distribues à {count} personnes.",
    "dealt": "{player} reçoit {cards}.",
    "dealt.you": "tu reçois {cards}.",
    "turn_started": "c'est à {player} de jouer.",
    "turn_started.you": "c'est à toi de jouer.",
    "asked": "{player} demande {wanted} à {target}.",
    "asked.you": "tu demandes {wanted} à {target}.",
    "asked.to_you": "{player} te demande {wanted}.",
    "handed_over": "{player} donne {cards}.",
    "handed_over.you": "tu donnes {cards}.",
    "denied": "{player} répond : « Pioche ! »",
    "denied.you": "tu réponds : « Pioche ! »",
    "caught_a_lie": "{player} accuse {target} de mentir, et a raison",
    "caught_a_lie.you": "tu accuses {target} de mentir, et tu as raison",
    "caught_a_lie.to_you": "{player} t'accuse de mentir, et a raison",
    "doubted_the_truth": "{player} accuse {target} de mentir, mais a tort",
    "doubted_the_truth.you": "tu accuses {target} de mentir, mais tu as tort",
    "doubted_the_truth.to_you": "{player} t'accuse de mentir, mais a tort",
    "penalty": "{clause} : {player} perd {points}.",
    "penalty.you": "{clause} : tu perds {points}.",
    "drew_go_fish": "{player} pioche {cards}.",
    "drew_go_fish.you": "tu pioches {cards}.",
    "drew_empty_hand": "{player} n'a plus de cartes et pioche {cards}.",
    "drew_empty_hand.you": "tu n'as plus de cartes et tu pioches {cards}.",
    "drew_no_pair": "{player} n'a pas de paire pour demander et pioche {cards}.",
    "drew_no_pair.you": "tu n'as pas de paire pour demander et tu pioches {cards}.",
    "drew_lucky": "{player} pioche {cards} : bonne pioche !",
    "drew_lucky.you": "tu pioches {cards} : bonne pioche !",
    "found_pond_empty": "{player} trouve la pioche vide.",
    "found_pond_empty.you": "tu trouves la pioche vide.",
    "book_laid": "{player} pose {book}.",
    "book_laid.you": "tu poses {book}.",
    "book": "la famille des {many}",
    "book.word": "la famille « {one} »",
    "book.2": "une paire de {many}",
    "book.2.word": "une paire de cartes « {one} »",
    "passed_no_cards": "{player} n'a plus de cartes et passe son tour.",
    "passed_no_cards.you": "tu n'as plus de cartes et tu passes ton tour.",
    "passed_just_drew": "{player} vient de piocher et passe son tour.",
    "passed_just_drew.you": "tu viens de piocher et tu passes ton tour.",
    "passed_no_pair": "{player} n'avait pas de paire pour demander et passe son tour.",
    "passed_no_pair.you": (
        "tu n'avais pas de paire pour demander et tu passes ton tour."
    ),
    "passed_no_opponent": "{player} n'a personne à qui demander et passe son tour.",
    "passed_no_opponent.you": "tu n'as personne à qui demander et tu passes ton tour.",
    "resigned": "{player} abandonne.",
    "resigned.you": "tu abandonnes.",
    "ended_all_books": "toutes les cartes sont posées : {result}.",
    "ended_ran_out": "les cartes sont épuisées : {result}.",
    "ended_stalemate": "plus personne ne peut demander ni piocher : {result}.",
    "ended_stall_limit": "trop de demandes de suite n'ont rien donné : {result}.",
    "ended_went_out": "quelqu'un a posé ses dernières cartes : {result}.",
    "ended_resigned": "les autres ont abandonné : {result}.",
    "wins": "{player} gagne avec {points}",
    "wins.you": "tu gagnes avec {points}",
    "tie": "{players} finissent à égalité avec {points}",
    "tie.you": "{players}, vous finissez à égalité avec {points}",
    # Pictures
    "must_ask": "{player} doit demander.",
    "must_ask.you": "tu dois demander.",
    "must_reply": "{player} doit répondre : {target} a demandé {wanted}.",
    "must_reply.you": "tu dois répondre : {target} a demandé {wanted}.",
    "must_reply.to_you": "{player} doit répondre : tu as demandé {wanted}.",
    "must_fish": (
        "{player} doit piocher ou contester : {target} dit ne pas avoir {wanted:none}."
    ),
    "must_fish.you": (
        "tu dois piocher ou contester : {target} dit ne pas avoir {wanted:none}."
    ),
    "must_fish.to_you": (
        "{player} doit piocher ou contester : tu dis ne pas avoir {wanted:none}."
    ),
    "game_over": "la partie est finie : {result}.",
    "pond": "pioche",
    "books": "familles",
    "size": "{count:figures} cartes",
    "size.0": "0 carte",
    "size.1": "1 carte",
    "book_count": "{count:figures} familles",
    "book_count.0": "0 famille",
    "book_count.1": "1 famille",
    "has_resigned": "abandon",
    "hand": "main : {cards}",
    "your_hand": "ta main",
    "deck": "cartes à découper",
    "how_to_print": (
        "imprimer à 100 % (taille réelle), puis découper selon les repères."
    ),
    # Refused moves
    "refused_game_over": "la partie est finie",
    "refused_out_of_turn": "ce n'est pas à toi de jouer : attends {player}",
    "refused_not_an_action": "ce n'est pas un coup",
    "refused_no_such_player": (
        "tu ne peux pas demander à Joueur {number} : les numéros vont de 0 à {last}"
    ),
    "refused_asked_self": "tu ne peux pas t'interroger : demande à quelqu'un d'autre",
    "refused_target_has_no_cards": (
        "tu ne peux pas demander à {target}, qui n'a plus de cartes"
    ),
    "refused_rank_not_held": "tu ne peux pas demander {wanted:none} : tu n'en as pas",
    "refused_no_pair": "tu ne peux pas demander {wanted:none} : il t'en faut une paire",
    "refused_reply_due": "tu ne peux pas demander : tu dois d'abord répondre",
    "refused_no_reply_due": "il n'y a rien à répondre : c'est à toi de demander",
    "refused_wrong_reply": (
        "ce n'est pas le moment : tu dois donner ou dire « Pioche ! »"
    ),
    "refused_wrong_reply.asker": (
        "ce n'est pas le moment : tu dois piocher ou contester"
    ),
    "refused_nothing_to_give": "tu ne peux pas donner {wanted:none} : tu n'en as pas",
    "refused_nothing_to_give.card": (
        "tu ne peux pas donner {wanted} : tu n'as pas cette carte"
    ),
    "refused_card_held": "tu ne peux pas demander {wanted} : tu as déjà cette carte",
    "refused_suit_needed": (
        "il ne suffit pas de demander {wanted:cards} : nomme une carte précise"
    ),
    "refused_suit_not_allowed": (
        "tu ne peux pas nommer une carte précise : demande {wanted:cards}"
    ),
    "refused_no_such_suit": (
        "tu ne peux pas demander cette carte : elle n'est pas en jeu"
    ),
    "refused_resigning_not_allowed": (
        "tu ne peux pas abandonner : les règles ne le permettent pas"
    ),
    "refused_already_resigned": "tu as déjà abandonné",
    "refused_not_your_seat": "tu ne peux pas abandonner pour quelqu'un d'autre",
    "refused_no_such_seat": (
        "Joueur {number} ne peut pas abandonner : les numéros vont de 0 à {last}"
    ),
    "other_error": "cela n'a pas fonctionné : {cause}",
    # Typed lines that cannot be read
    "example": "{who}, as-tu {wanted} ?",
    "advice": "demande une seule valeur à {players}, par exemple {example}",
    "advice.themed": (
        "demande une seule sorte de carte à {players}, par exemple {example}"
    ),
    "advice.card": "demande une seule carte à {players}, par exemple {example}",
    "too_long": (
        "{text} est trop long pour un coup : la limite est de {limit} caractères"
    ),
    "ambiguous": "{text} est ambigu : dis {choices}",
    "names_no_rank": "{text} ne nomme aucune carte : {advice}",
    "names_no_family": "{text} ne nomme aucune famille : {advice}",
    "names_no_player": "{text} ne nomme personne : {advice}",
    "names_two_ranks": "{text} nomme plusieurs cartes : {advice}",
    "names_two_players": "{text} nomme plusieurs personnes : {advice}",
    "unknown_word": "{text} ne désigne ni une personne ni une carte : {advice}",
    "did_you_mean": "{text} n'est pas reconnu : voulais-tu dire {example} ?",
    "reply_not_due": "{text} est une réponse, mais c'est à toi de demander : {advice}",
    "not_a_reply": "{text} n'est pas une réponse : dis « tiens » ou « pioche »",
    "not_a_reply.asker": (
        "{text} n'est pas une réponse : dis « je pioche » ou « je conteste »"
    ),
    # Hints
    "hint_ask": "demande {wanted} à {target} : {why}.",
    "why_rest_of_book": "{target} a forcément ce qui te manque",
    "why_certain": "{target} en a forcément",
    "why_certain.card": "{target} a forcément cette carte",
    "why_likely": "{target} en a probablement",
    "why_likely.card": "{target} a probablement cette carte",
    "why_new_card": "tu devras piocher, mais une nouvelle carte peut t'aider",
    "why_one_more": "il ne te manque qu'une carte pour poser",
    "why_no_secret": (
        "tout le monde sait que tu as {ranks:cards}, donc tu ne révèles aucun secret"
    ),
    "why_good_start": "tu as déjà {held}, c'est un bon début",
    "why_points": "poser les {ranks:bare} rapporte {points}",
    "why_going_out": "il faut vider sa main avant les autres, et cela t'en rapproche",
    "why_worth_a_try": "{target} en a peut-être, cela vaut la peine d'essayer",
    "why_worth_a_try.card": (
        "{target} a peut-être cette carte, cela vaut la peine d'essayer"
    ),
    "hint_passed_up": (
        "{target} a forcément {wanted:cards}, mais cela peut attendre : {why}."
    ),
    "wait_secret": (
        "demander maintenant montrerait à tout le monde que tu as {ranks:cards}"
    ),
    "wait_exposed": (
        "tu ne pourrais pas encore poser, et quelqu'un pourrait tout te prendre"
    ),
    "wait_better": "cette demande-ci vaut plus pour l'instant",
    "hint_give": "donne tes {wanted:bare} : un mensonge peut être découvert.",
    "hint_give.single": "donne {wanted} : un mensonge peut être découvert.",
    "hint_deny": "dis « Pioche ! » : tu n'as pas {wanted:none}.",
    "hint_lie": "conteste : {target} a forcément {wanted:cards}.",
    "hint_free_challenge": "conteste : si tu as tort, cela ne te coûte rien.",
    "hint_fish": "pioche : {target} dit peut-être la vérité.",
}
# A line never breaks between a mark and its word.
SENTENCES = {
    key: re.sub("(?<=«) | (?=[»:;!?%])", "\N{NO-BREAK SPACE}", text)
    for key, text in SENTENCES.items()
}

TYPED = {
    # "Tu" is never alone, so that the "as" beside it cannot be an ace.
    "fillers": """
        as-tu, tu as, t'as, a-tu, en as-tu, tu en as, t'en as, aurais-tu, tu aurais,
        t'aurais, avez-vous, vous avez, auriez-vous, a-t-il, a-t-elle, a, à, est-ce que,
        est-ce qu', je veux, je voudrais, j'aimerais, je demande, je te demande,
        je cherche, j'ai besoin, il me faut, il me faudrait, il me manque, demande,
        demander, donne, donne-moi, donnez-moi, passe-moi, file-moi, peux-tu, tu peux,
        pourrais-tu, me donner, puis-je avoir, je peux avoir, dans, chez, en main,
        par hasard, aussi, alors, bien, dis-moi, maintenant, encore, tu n'aurais pas,
        t'aurais pas, n'aurais-tu pas, il te reste, te reste-t-il
    """,
    "articles": """
        un, une, des, le, la, les, l', de, d', du, ton, ta, tes, tous, toutes, vos,
        quelques, d'autres, autre
    """,
    "card": "carte, famille",
    "cards": "cartes",
    "number": "numéro, n°, no, #",
    "courtesies": """
        s'il te plaît, s'il vous plaît, stp, svp, merci, pardon, désolé, désolée, salut,
        bonjour, coucou, hé, eh, euh, ok, bon, ah, oh, mdr, lol
    """,
    "before_player": "à, a, de, d', chez, hé",
    "before_card": """
        tu, as, vous, avez, aurais, veux, voudrais, aimerais, cherche, faut, manque,
        moi, demande, donne, donner, avoir, carte, cartes, famille
    """,
    "seat": "joueuse, place",
    "elided": "c', d', j', l', m', n', qu', s', t'",
    "endings": "s, x",
    "possessives": "",
    "suit_letters": "",
    "give": """
        oui, o, ouais, si, tiens, tenez, voilà, voici, le voilà, la voilà, les voilà,
        le voici, la voici, les voici, donner, donne, je donne, j'ai, j'en ai, je l'ai,
        j'en ai un, j'en ai une
    """,
    "deny": """
        non, n, nan, pioche, piochez, va piocher, va à la pêche, pêche, pas, aucun,
        aucune, je n'ai pas, j'ai pas, je n'en ai pas, j'en ai pas, je ne l'ai pas,
        je l'ai pas, je n'ai aucun, je n'ai aucune
    """,
    "fish": """
        pioche, piocher, je pioche, je pêche, j'accepte, je te crois, je vous crois
    """,
    "challenge": """
        conteste, contester, je conteste, menteur, menteuse, mensonge, tu mens,
        vous mentez, tu bluffes, je ne te crois pas, je te crois pas
    """,
    "resign": "j'abandonne, abandonner, abandon, je me rends, je déclare forfait",
    "negations": "non, ne, n', pas, plus, jamais, aucun, aucune, sauf",
}

_TEENS = ("quatorze", "quinze", "seize", "dix-sept", "dix-huit", "dix-neuf")
_UNITS = ("", " et un", *(f"-{unit}" for unit in NUMBERS[2:10]))
_TENS = [ten + unit for ten in ("vingt", "trente", "quarante") for unit in _UNITS]
SYNONYMS = {
    "reine": "dame",
    **dict(zip("JQK", "VDR", strict=True)),
    **{suit + ("x" if suit == "carreau" else "s"): suit for suit in SUITS},
    **{word: str(n) for n, word in enumerate([*_TEENS, *_TENS, "cinquante"], start=14)},
}
