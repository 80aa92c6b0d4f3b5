"""The front-end's own lines. The library tells the game.

The translations are model-written, and not yet reviewed by native speakers.
"""

from safe_text import as_text

TAGS = ("en", "fr", "de", "es")

LINES = {
    "welcome": (
        "Go Fish! On your move you can also type: {commands}.",
        "Bonne partie ! À ton tour, tu peux aussi taper : {commands}.",
        "Viel Spaß! Wenn du dran bist, kannst du auch tippen: {commands}.",
        "¡A jugar! En tu turno también puedes escribir: {commands}.",
    ),
    "help": (
        'Type your move in plain words, or briefly: "{example}". Or: {commands}.',
        "Tape une phrase, ou simplement « {example} ». Ou bien : {commands}.",
        "Tippe einen Satz, oder kurz „{example}“. Oder: {commands}.",
        "Escribe una frase, o solo «{example}». O bien: {commands}.",
    ),
    "ask_for_sum": (
        "Ask for the number that makes {total} with one of your cards. An ace is 1.",
        "Demande le nombre qui fait {total} avec une de tes cartes. L'as vaut 1.",
        "Frag nach der Zahl, die mit einer deiner Karten {total} ergibt. Ass = 1.",
        "Pide el número que suma {total} con una de tus cartas. El as vale 1.",
    ),
    "court_cards": (
        "A jack is 11, a queen is 12 and a king is 13.",
        "Le valet vaut 11, la dame 12 et le roi 13.",
        "Der Bube zählt 11, die Dame 12 und der König 13.",
        "La jota vale 11, la reina 12 y el rey 13.",
    ),
    "ask_for_match": (
        "Ask for a card that goes with one of yours.",
        "Demande une carte qui va avec une des tiennes.",
        "Frag nach einer Karte, die zu einer von deinen passt.",
        "Pide una carta que vaya con una de las tuyas.",
    ),
    "may_resign": (
        'To give up, type "I resign".',
        "Pour abandonner, tape « j'abandonne ».",
        "Zum Aufgeben tippe „ich gebe auf“.",
        "Para rendirte, escribe «me rindo».",
    ),
    "ask_why": (
        'For the reason, type "{why}".',
        "Pour savoir pourquoi, tape « {why} ».",
        "Für die Begründung tippe „{why}“.",
        "Para saber el motivo, escribe «{why}».",
    ),
    "ask": ("Your ask> ", "Ta demande> ", "Deine Frage> ", "Tu petición> "),
    "reply": (
        "Your reply ({replies})> ",
        "Ta réponse ({replies})> ",
        "Deine Antwort ({replies})> ",
        "Tu respuesta ({replies})> ",
    ),
    "or": (" or ", " ou ", " oder ", " o "),
    "give": ("give", "tiens", "hier", "toma"),
    "deny": ("go fish", "pioche", "geh fischen", "pesca"),
    "fish": ("fish", "je pioche", "ziehen", "robo"),
    "challenge": ("challenge", "je conteste", "anzweifeln", "acuso"),
    "undone": (
        "The last move is taken back.",
        "Le dernier coup est annulé.",
        "Der letzte Zug ist zurückgenommen.",
        "Se ha deshecho la última jugada.",
    ),
    "nothing_to_undo": (
        "There is nothing to undo.",
        "Il n'y a rien à annuler.",
        "Es gibt nichts zurückzunehmen.",
        "No hay nada que deshacer.",
    ),
    "hide": (
        "{name} is next. Press Enter to hide your cards. ",
        "C'est à {name}. Appuie sur Entrée pour cacher tes cartes. ",
        "{name} ist dran. Drück Enter, um deine Karten zu verdecken. ",
        "Le toca a {name}. Pulsa Intro para ocultar tus cartas. ",
    ),
    "pass": (
        "Pass the keyboard to {name}, then press Enter. ",
        "Passe le clavier à {name}, puis appuie sur Entrée. ",
        "Gib die Tastatur an {name} weiter und drück dann Enter. ",
        "Pásale el teclado a {name} y pulsa Intro. ",
    ),
    "saved": (
        "Saved. To carry on later, run:",
        "Partie enregistrée. Pour la reprendre, lance :",
        "Gespeichert. Weiter geht es mit:",
        "Partida guardada. Para seguir más tarde, ejecuta:",
    ),
    "resuming": (
        "Carrying on with {path}.",
        "Reprise de {path}.",
        "Weiter mit {path}.",
        "Seguimos con {path}.",
    ),
    "not_saved": (
        'Could not save to {problem}. To save elsewhere, type "{save} FILE".',
        "Enregistrement impossible : {problem}. Essaie ailleurs : « {save} FICHIER ».",
        "Speichern fehlgeschlagen: {problem}. Versuch es woanders: „{save} DATEI“.",
        "No se ha podido guardar: {problem}. Prueba en otro sitio: «{save} ARCHIVO».",
    ),
    "quit_again": (
        'To leave all the same, type "{quit}" again.',
        "Pour partir quand même, tape encore « {quit} ».",
        "Um trotzdem zu gehen, tippe noch einmal „{quit}“.",
        "Para irte de todos modos, escribe «{quit}» otra vez.",
    ),
    "goodbye": ("Goodbye!", "Au revoir !", "Tschüss!", "¡Adiós!"),
    "player": ("Player", "Nom", "Name", "Nombre"),
    "cards": ("Cards", "Cartes", "Karten", "Cartas"),
    "score": ("Score", "Points", "Punkte", "Puntos"),
    "books": ("Books", "Familles", "Sätze", "Familias"),
    "pond": (
        "Cards in the pond: {count}",
        "Cartes dans la pioche : {count}",
        "Karten im Stapel: {count}",
        "Cartas en el mazo: {count}",
    ),
    "hand": ("Your hand:", "Ta main :", "Deine Hand:", "Tu mano:"),
    "missing": (
        "(missing: {cards})",
        "(il manque : {cards})",
        "(es fehlt: {cards})",
        "(falta: {cards})",
    ),
}

# The first word for each is the one shown. The English ones always work.
COMMANDS = {
    "hint": ("hint", "indice conseil", "tipp hinweis", "pista consejo"),
    "why": ("why why?", "pourquoi pourquoi?", "warum warum?", "motivo porqué"),
    "rules": ("rules", "règles regles", "regeln", "reglas"),
    "undo": ("undo", "annuler", "zurück zurueck zuruck", "deshacer"),
    "table": ("table", "table", "tisch", "mesa"),
    "save": ("save", "enregistrer sauver sauvegarder", "speichern", "guardar"),
    "quit": ("quit exit", "quitter", "beenden ende", "salir"),
    "help": ("help ?", "aide", "hilfe", "ayuda"),
}


def line(language: str, key: str, /, **holes: object) -> str:
    """Return a line in a language, with its holes filled."""
    texts = {name: as_text(value) for name, value in holes.items()}
    return LINES[key][TAGS.index(language)].format(**texts)
