"""Spanish. Model-written, and not yet reviewed by a native speaker.

No sentence agrees with a player or with a theme's word, whose genders are unknown, and
none needs the plural "you", which differs between countries.
"""

TAG = "es"

RANKS = (
    ("as", "ases"),
    ("dos", "doses"),
    ("tres", "treses"),
    ("cuatro", "cuatros"),
    ("cinco", "cincos"),
    ("seis", "seises"),
    ("siete", "sietes"),
    ("ocho", "ochos"),
    ("nueve", "nueves"),
    ("diez", "dieces"),
    ("jota", "jotas", "feminine"),
    ("reina", "reinas", "feminine"),
    ("rey", "reyes"),
)
LETTERS = ("A", "J", "Q", "K")
_USUAL_SUITS = ("tréboles", "diamantes", "corazones", "picas")
SUITS = (*_USUAL_SUITS, "lunas", "notas", "flores", "olas")
NUMBERS = ("cero", "uno", *(rank[0] for rank in RANKS[1:10]))
ELISIONS = (("y ", "«?h?[ií](?![aeouáéóú])", "e "), ("o ", "«?(h?[oó]|8)", "u "))

SENTENCES = {
    # Cards
    "ranks": "{many}",
    "ranks.high": "cartas del {one}",
    "ranks.word": "«{one}»",
    "ranks.word.plural": "«{many}»",
    "ranks.word.cards": "cartas de «{one}»",
    "high_ranks": "{one}",
    "some": "{count} {many}",
    "some.high": "{count} cartas del {one}",
    "some.1": "un {one}",
    "some.1.feminine": "una {one}",
    "some.word": "{count} cartas de «{one}»",
    "some.word.plural": "{count} «{many}»",
    "some.word.1": "una carta de «{one}»",
    "card": "el {one} de {suit}",
    "card.feminine": "la {one} de {suit}",
    "card.word": "«{one}» de {suit}",
    "card.numbered": "«{one}» número {suit}",
    "card.member": "«{member}» ({one})",
    "card_name": "{one} de {suit}",
    "card_name.numbered": "{one} número {suit}",
    "card_name.member": "{member} ({one})",
    "cards": "{count} cartas",
    "cards.1": "una carta",
    # Other parts of sentences
    "you": "tú",
    "seat": "Jugador {number}",
    "name": "{player}",
    "points": "{count:figures} puntos",
    "points.1": "{count:figures} punto",
    "and": "{others} y {last}",
    "or": "{others} o {last}",
    "labelled": "{label}: {value}",
    "quoted": "«{text}»",
    "sentence": "{clause}.",
    "question": "{clause}",
    # Events
    "game_started": "{player} baraja {cards} y reparte a {count} personas.",
    "game_started.you": "barajas {cards} y repartes a {count} personas.",
    "dealt": "{player} recibe {cards}.",
    "dealt.you": "recibes {cards}.",
    "turn_started": "le toca a {player}.",
    "turn_started.you": "te toca a ti.",
    "asked": "{player} le pide {wanted} a {target}.",
    "asked.you": "le pides {wanted} a {target}.",
    "asked.to_you": "{player} te pide {wanted}.",
    "handed_over": "{player} entrega {cards}.",
    "handed_over.you": "entregas {cards}.",
    "denied": "{player} dice: «¡Pesca!».",
    "denied.you": "dices: «¡Pesca!».",
    "caught_a_lie": "{player} acusa a {target} de mentir, y acierta",
    "caught_a_lie.you": "acusas a {target} de mentir, y aciertas",
    "caught_a_lie.to_you": "{player} te acusa de mentir, y acierta",
    "doubted_the_truth": "{player} acusa a {target} de mentir, pero se equivoca",
    "doubted_the_truth.you": "acusas a {target} de mentir, pero te equivocas",
    "doubted_the_truth.to_you": "{player} te acusa de mentir, pero se equivoca",
    "penalty": "{clause}: {player} pierde {points}.",
    "penalty.you": "{clause}: pierdes {points}.",
    "drew_go_fish": "{player} roba {cards}.",
    "drew_go_fish.you": "robas {cards}.",
    "drew_empty_hand": "{player} no tiene cartas y roba {cards}.",
    "drew_empty_hand.you": "no tienes cartas y robas {cards}.",
    "drew_no_pair": "{player} no tiene una pareja para pedir y roba {cards}.",
    "drew_no_pair.you": "no tienes una pareja para pedir y robas {cards}.",
    "drew_lucky": "{player} roba {cards}: ¡qué suerte!",
    "drew_lucky.you": "robas {cards}: ¡qué suerte!",
    "found_pond_empty": "{player} encuentra el mazo vacío.",
    "found_pond_empty.you": "encuentras el mazo vacío.",
    "book_laid": "{player} baja {book}.",
    "book_laid.you": "bajas {book}.",
    "book": "una familia de {many}",
    "book.high": "la familia del {one}",
    "book.word": "la familia «{one}»",
    "book.2": "una pareja de {many}",
    "book.2.high": "una pareja del {one}",
    "book.2.word": "una pareja de «{one}»",
    "passed_no_cards": "{player} no tiene cartas y pasa.",
    "passed_no_cards.you": "no tienes cartas y pasas.",
    "passed_just_drew": "{player} acaba de robar y pasa.",
    "passed_just_drew.you": "acabas de robar y pasas.",
    "passed_no_pair": "{player} no tenía una pareja para pedir y pasa.",
    "passed_no_pair.you": "no tenías una pareja para pedir y pasas.",
    "passed_no_opponent": "{player} no tiene a quién pedir y pasa.",
    "passed_no_opponent.you": "no tienes a quién pedir y pasas.",
    "resigned": "{player} se rinde.",
    "resigned.you": "te rindes.",
    "ended_all_books": "todas las cartas están en la mesa: {result}.",
    "ended_ran_out": "se han acabado las cartas: {result}.",
    "ended_stalemate": "ya nadie puede pedir ni robar: {result}.",
    "ended_stall_limit": "demasiadas peticiones seguidas no han dado nada: {result}.",
    "ended_went_out": "alguien ha bajado sus últimas cartas: {result}.",
    "ended_resigned": "el resto se ha rendido: {result}.",
    "wins": "{player} gana con {points}",
    "wins.you": "ganas con {points}",
    "tie": "hay un empate a {points} entre {players}",
    # Pictures
    "must_ask": "{player} tiene que pedir.",
    "must_ask.you": "tienes que pedir.",
    "must_reply": "{player} tiene que responder: {target} ha pedido {wanted}.",
    "must_reply.you": "tienes que responder: {target} ha pedido {wanted}.",
    "must_reply.to_you": "{player} tiene que responder: has pedido {wanted}.",
    "must_fish": "{player} tiene que robar o acusar: {target} niega tener {wanted}.",
    "must_fish.you": "tienes que robar o acusar: {target} niega tener {wanted}.",
    "must_fish.to_you": "{player} tiene que robar o acusar: niegas tener {wanted}.",
    "game_over": "la partida ha terminado: {result}.",
    "pond": "mazo",
    "books": "familias",
    "size": "{count:figures} cartas",
    "size.1": "1 carta",
    "book_count": "{count:figures} familias",
    "book_count.1": "1 familia",
    "has_resigned": "se rindió",
    "hand": "mano: {cards}",
    "your_hand": "tu mano",
    "deck": "cartas para recortar",
    "how_to_print": "imprime al 100 % (tamaño real) y recorta por las marcas.",
    # Refused moves
    "refused_game_over": "la partida ha terminado",
    "refused_out_of_turn": "no te toca a ti: espera a {player}",
    "refused_not_an_action": "eso no es una jugada",
    "refused_no_such_player": (
        "no puedes pedirle a Jugador {number}: los números van del 0 al {last}"
    ),
    "refused_asked_self": "no puedes pedirte cartas a ti: pídeselas a otra persona",
    "refused_target_has_no_cards": "no puedes pedirle a {target}, que no tiene cartas",
    "refused_rank_not_held": (
        "no puedes pedir {wanted:cards}: no tienes ninguna de esas cartas"
    ),
    "refused_no_pair": "no puedes pedir {wanted:cards}: necesitas tener una pareja",
    "refused_reply_due": "no puedes pedir ahora: primero tienes que responder",
    "refused_no_reply_due": "no hay nada que responder: te toca pedir",
    "refused_wrong_reply": "ahora no puedes: tienes que entregar o decir «¡Pesca!»",
    "refused_wrong_reply.asker": "ahora no puedes: tienes que robar o acusar",
    "refused_nothing_to_give": (
        "no puedes entregar {wanted:cards}: no tienes ninguna de esas cartas"
    ),
    "refused_nothing_to_give.card": "no puedes entregar {wanted}: no tienes esa carta",
    "refused_card_held": "no puedes pedir {wanted}: ya tienes esa carta",
    "refused_suit_needed": (
        "no basta con pedir {wanted:cards}: nombra una carta concreta"
    ),
    "refused_suit_not_allowed": (
        "no puedes nombrar una carta concreta: pide {wanted:cards}"
    ),
    "refused_no_such_suit": "no puedes pedir esa carta: no está en esta baraja",
    "refused_resigning_not_allowed": "no puedes rendirte: las reglas no lo permiten",
    "refused_already_resigned": "ya te has rendido",
    "refused_not_your_seat": "no puedes rendirte por otra persona",
    "refused_no_such_seat": (
        "Jugador {number} no puede rendirse: los números van del 0 al {last}"
    ),
    "other_error": "eso no ha funcionado: {cause}",
    # Typed lines that cannot be read
    "example": "{who}, ¿tienes {wanted}?",
    "advice": "pide un solo valor a {players}, por ejemplo {example}",
    "advice.themed": "pide un solo tipo de carta a {players}, por ejemplo {example}",
    "advice.card": "pide una sola carta a {players}, por ejemplo {example}",
    "too_long": (
        "{text} es demasiado largo para una jugada: el límite es de {limit} caracteres"
    ),
    "ambiguous": "{text} es ambiguo: di {choices}",
    "names_no_rank": "{text} no nombra ninguna carta: {advice}",
    "names_no_family": "{text} no nombra ninguna familia: {advice}",
    "names_no_player": "{text} no nombra a nadie: {advice}",
    "names_two_ranks": "{text} nombra más de una carta: {advice}",
    "names_two_players": "{text} nombra a más de una persona: {advice}",
    "unknown_word": "{text} no es ni una persona ni una carta: {advice}",
    "did_you_mean": "{text} no se entiende: ¿querías decir {example}?",
    "reply_not_due": "{text} es una respuesta, pero te toca pedir: {advice}",
    "not_a_reply": "{text} no es una respuesta: di «toma» o «pesca»",
    "not_a_reply.asker": "{text} no es una respuesta: di «robo» o «acuso»",
    # Hints
    "hint_ask": "pídele {wanted} a {target}: {why}.",
    "why_rest_of_book": "seguro que {target} tiene lo que te falta",
    "why_certain": "seguro que {target} tiene al menos una de esas cartas",
    "why_certain.card": "seguro que {target} tiene esa carta",
    "why_likely": "es probable que {target} tenga alguna de esas cartas",
    "why_likely.card": "es probable que {target} tenga esa carta",
    "why_new_card": "tendrás que robar, pero una carta nueva puede ayudarte",
    "why_one_more": "solo te falta una carta para bajar",
    "why_no_secret": (
        "todo el mundo sabe que tienes {ranks:cards}, así que no revelas ningún secreto"
    ),
    "why_good_start": "ya tienes {held}, y es un buen comienzo",
    "why_points": "bajar {ranks:cards} vale {points}",
    "why_going_out": "gana quien baje antes todas sus cartas, y esto te acerca",
    "why_worth_a_try": "puede que {target} tenga, y vale la pena intentarlo",
    "why_worth_a_try.card": (
        "puede que {target} tenga esa carta, y vale la pena intentarlo"
    ),
    "hint_passed_up": (
        "seguro que {target} tiene {wanted:cards}, pero eso puede esperar: {why}."
    ),
    "wait_secret": "si lo pides ahora, todo el mundo sabrá que tienes {ranks:cards}",
    "wait_exposed": (
        "todavía no podrías bajar, y alguien podría quitarte todas esas cartas"
    ),
    "wait_better": "esta petición vale más ahora",
    "hint_give": "entrega tus {wanted:cards}: una mentira se puede descubrir.",
    "hint_give.single": "entrega {wanted}: una mentira se puede descubrir.",
    "hint_deny": "di «¡Pesca!»: no tienes {wanted:cards}.",
    "hint_lie": "acusa: seguro que {target} tiene {wanted:cards}.",
    "hint_free_challenge": "acusa: si te equivocas, no te cuesta nada.",
    "hint_fish": "roba: puede que {target} diga la verdad.",
}

TYPED = {
    "fillers": """
        tienes, tiene, tenés, tendrás, tendrías, tú, usted, dame, pásame, me das,
        me puedes dar, puedes darme, quiero, quisiera, querría, me gustaría, necesito,
        busco, me falta, pido, le pido, te pido, pide, pídele, pedir, pregunto, por, a,
        yo, en la mano, acaso, por casualidad, también, ahora, entonces,
        no tendrás, no tendrías
    """,
    "articles": """
        un, una, unos, unas, el, la, los, las, al, de, del, algún, alguna, algunos,
        algunas, tu, tus, todos, todas, otro, otra, más
    """,
    "card": "carta, familia",
    "cards": "cartas",
    "number": "número, nº, n°, #",
    "courtesies": """
        por favor, porfa, porfi, gracias, perdón, perdona, lo siento, hola, oye, eh, ok,
        vale, bueno, pues, ah, oh, jaja, lol
    """,
    "before_player": "a, de, oye",
    "before_card": """
        tienes, tiene, tenés, tendrás, tendrías, dame, pásame, das, dar, darme, quiero,
        quisiera, necesito, busco, falta, pido, pide, pídele, por, carta, familia
    """,
    "seat": "jugadora, puesto, asiento",
    "elided": "",
    "endings": "s, es",
    "possessives": "",
    "suit_letters": "",
    "give": """
        sí, s, claro, toma, ten, tome, aquí tienes, aquí está, aquí están, entregar,
        entrego, dar, doy, tengo, lo tengo, la tengo
    """,
    "deny": """
        no, n, pesca, a pescar, ve a pescar, vete a pescar, roba, no tengo, no lo tengo,
        no la tengo, ninguno, ninguna, ningún
    """,
    "fish": "robo, robar, roba, pesco, pescar, pesca, voy a pescar, acepto, te creo",
    "challenge": """
        acuso, acusar, acusa, te acuso, mentira, es mentira, mientes, estás mintiendo,
        mentiroso, mentirosa, no te creo, lo dudo
    """,
    "resign": "me rindo, rendirse, rendirme, abandono, me retiro",
    "negations": "no, ni, nunca, ningún, ninguno, ninguna, menos",
}

_TEENS = ("catorce", "quince", "dieciséis", "diecisiete", "dieciocho", "diecinueve")
_TWENTIES = ("veinte", *(f"veinti{unit}" for unit in NUMBERS[1:10]))
_UNITS = ("", *(f" y {unit}" for unit in NUMBERS[1:10]))
_TENS = [ten + unit for ten in ("treinta", "cuarenta") for unit in _UNITS]
_HIGH = (*_TEENS, *_TWENTIES, *_TENS, "cincuenta")
_ONE_SUIT = ("trébol", "diamante", "corazón", "pica", "luna", "nota", "flor", "ola")
SYNONYMS = {
    "sota": "jota",
    "dama": "reina",
    **dict(zip(_ONE_SUIT, SUITS, strict=True)),
    **{word: str(n) for n, word in enumerate(_HIGH, start=14)},
}
