"""German. Model-written, and not yet reviewed by a native speaker.

Cards are in the accusative unless a hole asks for the dative. No sentence agrees with
a player or with a theme's word, whose genders are unknown.
"""

TAG = "de"

RANKS = (
    ("Ass", "Asse"),
    ("Zwei", "Zweien"),
    ("Drei", "Dreien"),
    ("Vier", "Vieren"),
    ("Fünf", "Fünfen"),
    ("Sechs", "Sechsen"),
    ("Sieben", "Siebenen"),
    ("Acht", "Achten"),
    ("Neun", "Neunen"),
    ("Zehn", "Zehnen"),
    ("Bube", "Buben"),
    ("Dame", "Damen"),
    ("König", "Könige"),
)
LETTERS = ("A", "B", "D", "K")
SUITS = ("Kreuz", "Karo", "Herz", "Pik", "Mond", "Noten", "Blumen", "Wellen")
NUMBERS = ("keine", "eins", *(one.lower() for one, _ in RANKS[1:10]))
ELISIONS = ()

SENTENCES = {
    # Cards
    "ranks": "{many}",
    "ranks.dative.ace": "Assen",
    "ranks.dative.king": "Königen",
    "ranks.dative.high": "{many}n",
    "ranks.word": "„{one}“",
    "ranks.word.plural": "„{many}“",
    "ranks.word.cards": "„{one}“-Karten",
    "high_ranks": "{one}er",
    "some": "{count} {many}",
    "some.1": "eine {one}",
    "some.1.ace": "ein Ass",
    "some.1.jack": "einen Buben",
    "some.1.king": "einen König",
    "some.word": "{count} „{one}“-Karten",
    "some.word.plural": "{count} „{many}“",
    "some.word.1": "eine „{one}“-Karte",
    "card": "die {suit}-{one}",
    "card.ace": "das {suit}-Ass",
    "card.jack": "den {suit}-Buben",
    "card.king": "den {suit}-König",
    "card.dative": "der {suit}-{one}",
    "card.dative.ace": "dem {suit}-Ass",
    "card.dative.jack": "dem {suit}-Buben",
    "card.dative.king": "dem {suit}-König",
    "card.word": "„{one}“ in {suit}",
    "card.numbered": "„{one}“ Nummer {suit}",
    "card.member": "„{member}“ ({one})",
    "card_name": "{suit}-{one}",
    "card_name.numbered": "{one} Nummer {suit}",
    "card_name.member": "{member} ({one})",
    "cards": "{count} Karten",
    "cards.1": "eine Karte",
    # Other parts of sentences
    "you": "du",
    "you.accusative": "dich",
    "seat": "Platz {number}",
    "name": "{player}",
    "points": "{count:figures} Punkte",
    "points.dative": "{count:figures} Punkten",
    "points.1": "{count:figures} Punkt",
    "and": "{others} und {last}",
    "or": "{others} oder {last}",
    "labelled": "{label}: {value}",
    "quoted": "„{text}“",
    "sentence": "{clause}.",
    "question": "{clause}",
    # Events
    "game_started": "{player} mischt {cards} und teilt an {count} Personen aus.",
    "game_started.you": "du mischst {cards} und teilst an {count} Personen aus.",
    "dealt": "{player} bekommt {cards}.",
    "dealt.you": "du bekommst {cards}.",
    "turn_started": "{player} ist an der Reihe.",
    "turn_started.you": "du bist an der Reihe.",
    "asked": "{player} fragt {target:accusative} nach {wanted:dative}.",
    "asked.you": "du fragst {target} nach {wanted:dative}.",
    "handed_over": "{player} gibt {cards} ab.",
    "handed_over.you": "du gibst {cards} ab.",
    "denied": "{player} sagt: „Geh fischen!“",
    "denied.you": "du sagst: „Geh fischen!“",
    "caught_a_lie": "{player} ertappt {target:accusative} beim Lügen",
    "caught_a_lie.you": "du ertappst {target} beim Lügen",
    "doubted_the_truth": "{player} verdächtigt {target:accusative} zu Unrecht",
    "doubted_the_truth.you": "du verdächtigst {target} zu Unrecht",
    "penalty": "{clause}. Das kostet {player:accusative} {points}.",
    "drew_go_fish": "{player} zieht {cards}.",
    "drew_go_fish.you": "du ziehst {cards}.",
    "drew_empty_hand": "{player} hat keine Karten mehr und zieht {cards}.",
    "drew_empty_hand.you": "du hast keine Karten mehr und ziehst {cards}.",
    "drew_no_pair": "{player} hat kein Paar zum Fragen und zieht {cards}.",
    "drew_no_pair.you": "du hast kein Paar zum Fragen und ziehst {cards}.",
    "drew_lucky": "{player} zieht {cards}: Glück gehabt!",
    "drew_lucky.you": "du ziehst {cards}: Glück gehabt!",
    "found_pond_empty": "{player} kann nicht ziehen: Der Stapel ist leer.",
    "found_pond_empty.you": "du kannst nicht ziehen: Der Stapel ist leer.",
    "book_laid": "{player} legt {book} ab.",
    "book_laid.you": "du legst {book} ab.",
    "book": "einen Satz {many}",
    "book.word": "den Satz „{one}“",
    "book.2": "ein Paar {many}",
    "book.2.word": "ein Paar „{one}“-Karten",
    "book.4": "ein Quartett {many}",
    "book.4.word": "das Quartett „{one}“",
    "passed_no_cards": "{player} hat keine Karten und setzt aus.",
    "passed_no_cards.you": "du hast keine Karten und setzt aus.",
    "passed_just_drew": "{player} hat gerade gezogen und setzt aus.",
    "passed_just_drew.you": "du hast gerade gezogen und setzt aus.",
    "passed_no_pair": "{player} hatte kein Paar zum Fragen und setzt aus.",
    "passed_no_pair.you": "du hattest kein Paar zum Fragen und setzt aus.",
    "passed_no_opponent": "{player} kann niemanden fragen und setzt aus.",
    "passed_no_opponent.you": "du kannst niemanden fragen und setzt aus.",
    "resigned": "{player} gibt auf.",
    "resigned.you": "du gibst auf.",
    "ended_all_books": "alle Karten sind abgelegt: {result}.",
    "ended_ran_out": "die Karten sind ausgegangen: {result}.",
    "ended_stalemate": "niemand kann mehr fragen oder ziehen: {result}.",
    "ended_stall_limit": "zu viele Fragen in Folge haben nichts gebracht: {result}.",
    "ended_went_out": "jemand hat die letzten Handkarten abgelegt: {result}.",
    "ended_resigned": "alle anderen haben aufgegeben: {result}.",
    "wins": "{player} gewinnt mit {points:dative}",
    "wins.you": "Du gewinnst mit {points:dative}",
    "tie": "Gleichstand für {players:accusative} mit je {points:dative}",
    # Pictures
    "must_ask": "{player} muss fragen.",
    "must_ask.you": "du musst fragen.",
    "must_reply": "{player} muss antworten: {target} hat nach {wanted:dative} gefragt.",
    "must_reply.you": "du musst antworten: {target} hat nach {wanted:dative} gefragt.",
    "must_reply.to_you": (
        "{player} muss antworten: Du hast nach {wanted:dative} gefragt."
    ),
    "must_fish": (
        "{player} muss ziehen oder anzweifeln: {target} bestreitet, {wanted} zu haben."
    ),
    "must_fish.you": (
        "du musst ziehen oder anzweifeln: {target} bestreitet, {wanted} zu haben."
    ),
    "must_fish.to_you": (
        "{player} muss ziehen oder anzweifeln: Du bestreitest, {wanted} zu haben."
    ),
    "game_over": "das Spiel ist aus: {result}.",
    "pond": "Stapel",
    "books": "Sätze",
    "size": "{count:figures} Karten",
    "size.1": "1 Karte",
    "book_count": "{count:figures} Sätze",
    "book_count.1": "1 Satz",
    "has_resigned": "aufgegeben",
    "hand": "Hand: {cards}",
    "your_hand": "deine Hand",
    "deck": "Karten zum Ausschneiden",
    "how_to_print": "mit 100 % (Originalgröße) drucken und an den Marken ausschneiden.",
    # Refused moves
    "refused_game_over": "das Spiel ist aus",
    "refused_out_of_turn": "du bist nicht an der Reihe: Warte auf {player}",
    "refused_not_an_action": "das ist kein Zug",
    "refused_no_such_player": (
        "du kannst Platz {number} nicht fragen: Es gibt die Plätze 0 bis {last}"
    ),
    "refused_asked_self": "du kannst dich nicht selbst fragen: Frag jemand anderen",
    "refused_target_has_no_cards": (
        "du kannst {target} nicht fragen: {target} hat keine Karten"
    ),
    "refused_rank_not_held": (
        "du kannst nicht nach {wanted:dative} fragen: Du hast keine solche Karte"
    ),
    "refused_no_pair": (
        "du kannst nicht nach {wanted:dative} fragen: Dafür brauchst du ein Paar"
    ),
    "refused_reply_due": "du kannst jetzt nicht fragen: Du musst erst antworten",
    "refused_no_reply_due": "es gibt nichts zu beantworten: Du musst fragen",
    "refused_wrong_reply": "das geht jetzt nicht: Du musst abgeben oder verneinen",
    "refused_wrong_reply.asker": (
        "das geht jetzt nicht: Du musst ziehen oder anzweifeln"
    ),
    "refused_nothing_to_give": "du kannst keine {wanted:cards} abgeben: Du hast keine",
    "refused_nothing_to_give.card": (
        "du kannst {wanted} nicht abgeben: Du hast diese Karte nicht"
    ),
    "refused_card_held": (
        "du kannst nicht nach {wanted:dative} fragen: Du hast diese Karte selbst"
    ),
    "refused_suit_needed": (
        "du kannst nicht nur nach {wanted:dative} fragen: Nenne eine bestimmte Karte"
    ),
    "refused_suit_not_allowed": (
        "du kannst keine bestimmte Karte nennen: Frag nach {wanted:dative}"
    ),
    "refused_no_such_suit": (
        "danach kannst du nicht fragen: Die Karte ist nicht im Spiel"
    ),
    "refused_resigning_not_allowed": (
        "du kannst nicht aufgeben: Die Regeln erlauben es nicht"
    ),
    "refused_already_resigned": "du hast schon aufgegeben",
    "refused_not_your_seat": "du kannst nicht für jemand anderen aufgeben",
    "refused_no_such_seat": (
        "Platz {number} kann nicht aufgeben: Es gibt die Plätze 0 bis {last}"
    ),
    "other_error": "das hat nicht geklappt: {cause}",
    # Typed lines that cannot be read
    "example": "{who}, hast du {wanted}?",
    "advice": "Frag {players} nach genau einem Wert, zum Beispiel {example}",
    "advice.themed": "Frag {players} nach genau einer Sorte, zum Beispiel {example}",
    "advice.card": "Frag {players} nach genau einer Karte, zum Beispiel {example}",
    "too_long": "{text} ist zu lang für einen Zug: Erlaubt sind {limit} Zeichen",
    "ambiguous": "{text} ist mehrdeutig: Sag {choices}",
    "names_no_rank": "{text} nennt keine Karte: {advice}",
    "names_no_family": "{text} nennt keine Familie: {advice}",
    "names_no_player": "{text} nennt keine Person: {advice}",
    "names_two_ranks": "{text} nennt mehrere Karten: {advice}",
    "names_two_players": "{text} nennt mehrere Personen: {advice}",
    "unknown_word": "{text} ist weder eine Person noch eine Karte: {advice}",
    "did_you_mean": "{text} ist unbekannt: Meintest du {example}?",
    "reply_not_due": "{text} ist eine Antwort, aber du bist mit Fragen dran: {advice}",
    "not_a_reply": "{text} ist keine Antwort: Sag „hier“ oder „geh fischen“",
    "not_a_reply.asker": "{text} ist keine Antwort: Sag „ziehen“ oder „anzweifeln“",
    # Hints
    "hint_ask": "frag {target} nach {wanted:dative}: {why}.",
    "why_rest_of_book": "{target} hat sicher alles, was dir davon noch fehlt",
    "why_certain": "{target} hat sicher mindestens eine solche Karte",
    "why_certain.card": "{target} hat diese Karte sicher",
    "why_likely": "{target} hat wahrscheinlich eine solche Karte",
    "why_likely.card": "{target} hat diese Karte wahrscheinlich",
    "why_new_card": "Du wirst ziehen müssen, aber eine neue Karte kann helfen",
    "why_one_more": "Dir fehlt nur noch eine Karte zum Ablegen",
    "why_no_secret": "Alle wissen, dass du {ranks:cards} hast, also verrätst du nichts",
    "why_good_start": "Du hast schon {held}, das ist ein guter Anfang",
    "why_points": "Ein Satz {ranks:cards} bringt {points}",
    "why_going_out": (
        "Wer zuerst alles ablegt, gewinnt, und das bringt dich näher heran"
    ),
    "why_worth_a_try": "{target} hat vielleicht welche, einen Versuch ist es wert",
    "why_worth_a_try.card": (
        "{target} hat diese Karte vielleicht, einen Versuch ist es wert"
    ),
    "hint_passed_up": (
        "{target} hat sicher {wanted:cards}, aber das kann warten: {why}."
    ),
    "wait_secret": "Jetzt zu fragen würde allen zeigen, dass du {ranks:cards} hast",
    "wait_exposed": (
        "Du könntest noch nicht ablegen, und jemand könnte dir alle wegnehmen"
    ),
    "wait_better": "Diese Frage bringt dir jetzt mehr",
    "hint_give": "gib deine {wanted:cards} ab: Eine Lüge kann auffliegen.",
    "hint_give.single": "gib {wanted} ab: Eine Lüge kann auffliegen.",
    "hint_deny": "sag „Geh fischen“: Du hast keine {wanted:cards}.",
    "hint_deny.card": "sag „Geh fischen“: Du hast {wanted} nicht.",
    "hint_lie": "zweifle es an: {target} hat sicher {wanted:cards}.",
    "hint_free_challenge": "zweifle es an: Ein Irrtum kostet dich nichts.",
    "hint_fish": "geh fischen: {target} sagt vielleicht die Wahrheit.",
}

TYPED = {
    "fillers": """
        hast du, haste, hättest du, haben sie, hat, gib mir, gibst du mir, gib, her,
        kann ich, darf ich, könnte ich, kannst du mir, haben, bekommen, geben,
        ich möchte, ich will, ich hätte, ich brauche, ich suche, ich frage, ich bitte,
        möchte ich, hätte ich, brauche ich, frag, frage, dich, von dir, für mich, nach,
        um, von, vom, aus, in, gern, gerne, vielleicht, zufällig, noch, auch, mal, denn,
        jetzt, also, sag mal, auf der hand, hast du nicht zufällig
    """,
    "articles": """
        ein, eine, einen, einem, einer, ne, nen, der, die, das, den, dem, dein, deine,
        deinen, alle, paar, irgendwelche, weitere
    """,
    "card": "karte, familie, quartett",
    "cards": "karten",
    "number": "nummer, nr, nr., #",
    "courtesies": """
        bitte, danke, leider, entschuldigung, tut mir leid, sorry, hallo, hi, hey, ok,
        okay, äh, ähm, hm, hmm, oh, lol
    """,
    "before_player": "von, frag, frage, hat, hey",
    "before_card": """
        du, haste, sie, mir, nach, um, möchte, will, hätte, brauche, suche, gern, gerne,
        noch, vielleicht, zufällig, karte, familie
    """,
    "seat": "spieler, spielerin",
    "elided": "",
    "endings": "n, en, e, er, ern, s",
    "possessives": "s, 's",
    "suit_letters": "",
    "give": """
        ja, j, jo, doch, klar, hier, hier bitte, bitte schön, bitte sehr, bitteschön,
        geben, abgeben, ich gebe, ich habe, ich hab, habe ich, hab ich, hier hast du
    """,
    "deny": """
        nein, n, nee, nö, geh fischen, geh angeln, fischen, zieh, zieh eine karte,
        verneinen, kein, keine, keinen, habe ich nicht, hab ich nicht, leider nicht,
        habe ich leider nicht, hab ich leider nicht, ich habe kein, ich habe keine,
        ich habe keinen, ich hab kein, ich hab keine, ich hab keinen,
        ich habe leider kein, ich habe leider keine, ich habe leider keinen
    """,
    "fish": """
        ziehen, ich ziehe, fischen, ich fische, ich gehe fischen, geh fischen,
        ich glaube dir, ich glaub dir
    """,
    "challenge": """
        anzweifeln, ich zweifle, ich zweifle es an, ich zweifle das an, lüge, lügner,
        lügnerin, du lügst, gelogen, du bluffst, ich glaube dir nicht,
        ich glaub dir nicht, das glaube ich nicht, das glaub ich nicht
    """,
    "resign": "ich gebe auf, ich geb auf, aufgeben",
    "negations": "nein, nicht, nie, kein, keine, keinen, außer",
}

_TEENS = ("vierzehn", "fünfzehn", "sechzehn", "siebzehn", "achtzehn", "neunzehn")
_UNITS = ("", "einund", *(f"{unit}und" for unit in NUMBERS[2:10]))
_TENS = [unit + ten for ten in ("zwanzig", "dreißig", "vierzig") for unit in _UNITS]
SYNONYMS = {
    "As": "Ass",
    "Zwo": "Zwei",
    "Siebner": "Sieben",
    "Bauer": "Bube",
    "Junge": "Bube",
    "Königin": "Dame",
    "J": "B",
    "Q": "D",
    "Treff": "Kreuz",
    "Schippe": "Pik",
    "Note": "Noten",
    "Welle": "Wellen",
    "Blume": "Blumen",
    **{word: str(n) for n, word in enumerate([*_TEENS, *_TENS, "fünfzig"], start=14)},
}
