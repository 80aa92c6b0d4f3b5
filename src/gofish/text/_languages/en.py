"""English. Its keys and holes are those that every language may use."""

TAG = "en"

RANKS = (
    ("ace", "aces"),
    ("two", "twos"),
    ("three", "threes"),
    ("four", "fours"),
    ("five", "fives"),
    ("six", "sixes"),
    ("seven", "sevens"),
    ("eight", "eights"),
    ("nine", "nines"),
    ("ten", "tens"),
    ("jack", "jacks"),
    ("queen", "queens"),
    ("king", "kings"),
)
LETTERS = ("A", "J", "Q", "K")
SUITS = ("clubs", "diamonds", "hearts", "spades", "moons", "notes", "flowers", "waves")
NUMBERS = ("no", "one", *(one for one, _ in RANKS[1:10]))

# The words of `rank_names` are the front-end's own, so this can only be a good guess.
_VOWEL_SOUND = (
    r"(?!eu|ewe|on[ec]e?\b|uni[cfoqstv]|u[fkrst][aeiou])[aeiouàâäéèêîôöü]"
    r"|heir|hono|hour|x[ -]|[fhlmnrsx]$|8|1[18](?!\d)"
)
ELISIONS = (("a ", _VOWEL_SOUND, "an "),)

SENTENCES = {
    # Cards
    "ranks": "{many}",
    "ranks.word": '"{one}"',
    "ranks.word.cards": '"{one}" cards',
    "ranks.word.plural": '"{many}"',
    "high_ranks": "{one}s",
    "some": "{count} {many}",
    "some.1": "a {one}",
    "some.word": '{count} "{one}" cards',
    "some.word.plural": '{count} "{many}"',
    "some.word.1": 'one "{one}" card',
    "card": "the {one} of {suit}",
    "card.numbered": '"{one}" number {suit}',
    "card.member": '"{member}" ({one})',
    "card_name": "{one} of {suit}",
    "card_name.numbered": "{one} number {suit}",
    "card_name.member": "{member} ({one})",
    "cards": "{count} cards",
    "cards.1": "a card",
    # Other parts of sentences
    "you": "you",
    "seat": "seat {number}",
    "name": "{player}",
    "points": "{count:figures} points",
    "points.1": "{count:figures} point",
    "and": "{others} and {last}",
    "or": "{others} or {last}",
    "labelled": "{label}: {value}",
    "quoted": "'{text}'",
    "quoted.apostrophe": '"{text}"',
    "sentence": "{clause}.",
    "question": "{clause}",
    # Events
    "game_started": "{player} shuffles {cards} and deals to {count} players.",
    "game_started.you": "you shuffle {cards} and deal to {count} players.",
    "dealt": "{player} is dealt {cards}.",
    "dealt.you": "you are dealt {cards}.",
    "turn_started": "it is {player}'s turn.",
    "turn_started.you": "it is your turn.",
    "asked": "{player} asks {target} for {wanted}.",
    "asked.you": "you ask {target} for {wanted}.",
    "handed_over": "{player} hands over {cards}.",
    "handed_over.you": "you hand over {cards}.",
    "denied": '{player} says, "Go fish!"',
    "denied.you": 'you say, "Go fish!"',
    "caught_a_lie": "{player} challenges {target} and catches a lie",
    "caught_a_lie.you": "you challenge {target} and catch a lie",
    "doubted_the_truth": "{player} challenges {target}, but it was the truth",
    "doubted_the_truth.you": "you challenge {target}, but it was the truth",
    "penalty": "{clause}, which costs {player} {points}.",
    "drew_go_fish": "{player} draws {cards}.",
    "drew_go_fish.you": "you draw {cards}.",
    "drew_empty_hand": "{player} has no cards, and draws {cards}.",
    "drew_empty_hand.you": "you have no cards, and draw {cards}.",
    "drew_no_pair": "{player} has no pair to ask with, and draws {cards}.",
    "drew_no_pair.you": "you have no pair to ask with, and draw {cards}.",
    "drew_lucky": "{player} draws {cards}, a lucky catch!",
    "drew_lucky.you": "you draw {cards}, a lucky catch!",
    "found_pond_empty": "{player} finds the pond empty.",
    "found_pond_empty.you": "you find the pond empty.",
    "book_laid": "{player} lays down {book}.",
    "book_laid.you": "you lay down {book}.",
    "book": "a book of {many}",
    "book.word": 'a book of "{one}" cards',
    "book.2": "a pair of {many}",
    "book.2.word": 'a pair of "{one}" cards',
    "book.word.plural": 'a book of "{many}"',
    "book.2.word.plural": 'a pair of "{many}"',
    "passed_no_cards": "{player} has no cards, and passes.",
    "passed_no_cards.you": "you have no cards, and pass.",
    "passed_just_drew": "{player} has just drawn, and passes.",
    "passed_just_drew.you": "you have just drawn, and pass.",
    # The draw may have made a pair, so this is in the past.
    "passed_no_pair": "{player} had no pair to ask with, and passes.",
    "passed_no_pair.you": "you had no pair to ask with, and pass.",
    "passed_no_opponent": "{player} has nobody to ask, and passes.",
    "passed_no_opponent.you": "you have nobody to ask, and pass.",
    "resigned": "{player} resigns.",
    "resigned.you": "you resign.",
    "ended_all_books": "all the books are down: {result}.",
    "ended_ran_out": "the cards have run out: {result}.",
    "ended_stalemate": "nobody can ask or draw any more: {result}.",
    "ended_stall_limit": "too many asks in a row have moved no card: {result}.",
    "ended_went_out": "somebody has gone out: {result}.",
    "ended_resigned": "everyone else has resigned: {result}.",
    "wins": "{player} wins with {points}",
    "wins.you": "{player} win with {points}",
    "tie": "{players} tie with {points} each",
    # Pictures
    "must_ask": "{player} must ask.",
    "must_reply": "{player} must reply: {target} asked for {wanted}.",
    "must_fish": "{player} must fish or challenge: {target} denied holding {wanted}.",
    "game_over": "the game is over: {result}.",
    "pond": "pond",
    "books": "books",
    "size": "{count:figures} cards",
    "size.1": "1 card",
    "book_count": "{count:figures} books",
    "book_count.1": "1 book",
    "has_resigned": "resigned",
    "hand": "hand: {cards}",
    "your_hand": "your hand",
    "deck": "cards to cut out",
    "how_to_print": "print at 100% (actual size), then cut along the marks.",
    # Refused moves
    "refused_game_over": "the game is over",
    "refused_out_of_turn": "it is not your move: wait for {player}",
    "refused_not_an_action": "that is not a move",
    "refused_no_such_player": "you cannot ask seat {number}: the seats are 0 to {last}",
    "refused_asked_self": "you cannot ask yourself: ask another player",
    "refused_target_has_no_cards": "you cannot ask {target}, who has no cards",
    "refused_rank_not_held": "you cannot ask for {wanted:cards}: you hold none",
    "refused_no_pair": "you cannot ask for {wanted:cards}: you need to hold a pair",
    "refused_reply_due": "you cannot ask now: you must reply first",
    "refused_no_reply_due": "you cannot reply: no ask awaits a reply, so you must ask",
    "refused_wrong_reply": "you cannot {reply} now: you must give or deny",
    "refused_wrong_reply.asker": "you cannot {reply} now: you must fish or challenge",
    "refused_nothing_to_give": "you cannot hand over {wanted:cards}: you hold none",
    "refused_nothing_to_give.card": "you cannot hand over {wanted}: you do not hold it",
    "refused_card_held": "you cannot ask for {wanted}: you hold it yourself",
    "refused_suit_needed": "you cannot ask for {wanted:cards}: name one card",
    "refused_suit_not_allowed": "you cannot name one card: ask for {wanted:cards}",
    "refused_no_such_suit": "you cannot ask for that: this deck has no such card",
    "refused_resigning_not_allowed": "you cannot resign: these rules do not allow it",
    "refused_already_resigned": "you have already resigned",
    "refused_not_your_seat": "you cannot resign for another player",
    "refused_no_such_seat": "seat {number} cannot resign: the seats are 0 to {last}",
    "other_error": "that did not work: {cause}",
    # The same for the messages of `apply`, which are always English.
    "refused_out_of_turn.log": "{sender} cannot act now: it is {player}'s move",
    "refused_no_such_player.log": (
        "{player} cannot ask seat {number}: the seats are 0 to {last}"
    ),
    "refused_asked_self.log": (
        "{player} cannot ask themselves: they must ask another player"
    ),
    "refused_target_has_no_cards.log": "{player} cannot ask {target}, who has no cards",
    "refused_rank_not_held.log": "{player} cannot ask for {wanted}: they hold none",
    "refused_no_pair.log": "{player} cannot ask for {wanted}: they need to hold a pair",
    "refused_reply_due.log": "{player} cannot ask now: they must reply first",
    "refused_no_reply_due.log": (
        "{player} cannot reply: no ask awaits a reply, so they must ask"
    ),
    "refused_wrong_reply.log": "{player} cannot {reply} now: they must give or deny",
    "refused_wrong_reply.asker.log": (
        "{player} cannot {reply} now: they must fish or challenge"
    ),
    "refused_nothing_to_give.log": "{player} cannot hand over {wanted}: they hold none",
    "refused_nothing_to_give.card.log": (
        "{player} cannot hand over {wanted}: they do not hold it"
    ),
    "refused_card_held.log": "{player} cannot ask for {wanted}: they hold it",
    "refused_suit_needed.log": (
        "{player} cannot ask for {wanted}: they must name a suit"
    ),
    "refused_suit_not_allowed.log": (
        "{player} cannot name a suit: under these rules they ask for {wanted}"
    ),
    "refused_no_such_suit.log": (
        "{player} cannot ask for {wanted}: it is not in the deck"
    ),
    "refused_resigning_not_allowed.log": (
        "{player} cannot resign: the rules need allow_resigning=True"
    ),
    "refused_already_resigned.log": "{player} has already resigned",
    "refused_not_your_seat.log": "{sender} cannot resign for seat {number}",
    # Typed lines that cannot be read. An example must itself be readable.
    "example": "ask {who} for {wanted}",
    "advice": "ask {players} for one rank, as in {example}",
    "advice.themed": "ask {players} for one kind of card, as in {example}",
    "advice.card": "ask {players} for one card, as in {example}",
    "too_long": "{text} is too long for a move: the limit is {limit} characters",
    "ambiguous": "{text} is ambiguous: say {choices}",
    "names_no_rank": "{text} names no rank: {advice}",
    "names_no_rank.themed": "{text} names no card: {advice}",
    "names_no_family": "{text} names no family: {advice}",
    "names_no_player": "{text} names no player: {advice}",
    "names_two_ranks": "{text} names more than one rank: {advice}",
    "names_two_ranks.themed": "{text} names more than one card: {advice}",
    "names_two_players": "{text} names more than one player: {advice}",
    "unknown_word": "{text} is not understood as a player or a rank: {advice}",
    "unknown_word.themed": "{text} is not understood as a player or a card: {advice}",
    "did_you_mean": "{text} is not understood: did you mean {example}?",
    "reply_not_due": "{text} is a reply, but it is your turn to ask: {advice}",
    "not_a_reply": "{text} is not a reply: say 'give' or 'go fish'",
    "not_a_reply.asker": "{text} is not a reply: say 'fish' or 'challenge'",
    # Hints
    "hint_ask": "ask {target} for {wanted}: {why}.",
    "why_rest_of_book": "{target} must have the rest of your book",
    "why_certain": "{target} must have at least one",
    "why_certain.card": "{target} must have it",
    "why_likely": "{target} probably has some",
    "why_likely.card": "{target} probably has it",
    "why_new_card": "you will have to go fish, but a new card may help",
    "why_one_more": "you need just one more for a book",
    "why_no_secret": (
        "everyone knows that you have {ranks:cards}, so asking gives away no secret"
    ),
    "why_good_start": "you already have {held}, which is a good start",
    "why_points": "a book of {ranks:cards} is worth {points}",
    "why_going_out": "the first player out wins, and this brings you closer",
    "why_worth_a_try": "{target} might have some, and it is worth a try",
    "why_worth_a_try.card": "{target} might have it, and it is worth a try",
    "hint_passed_up": (
        "{target} is sure to have {wanted:cards}, but that can wait: {why}."
    ),
    "wait_secret": "asking now would show everyone that you have {ranks:cards}",
    "wait_exposed": (
        "you would not finish the book, and someone could take them all from you"
    ),
    "wait_better": "this ask is worth more now",
    "hint_give": "hand over your {wanted:cards}: a lie can be caught.",
    "hint_give.single": "hand over {wanted}: a lie can be caught.",
    "hint_deny": 'say "Go fish": you have no {wanted:cards}.',
    "hint_deny.card": 'say "Go fish": you do not have {wanted}.',
    "hint_lie": "challenge: {target} must have {wanted:cards}.",
    "hint_free_challenge": "challenge: it costs you nothing if you are wrong.",
    "hint_fish": "go fish: {target} may be telling the truth.",
}

TYPED = {
    # No filler may change what is meant, so "not", "or" and "but" are never here. A
    # word that could be a mistaken name, such as "will", comes only within a phrase.
    "fillers": """
        as well, ask, asking, asks, by any chance, can i, can you, could, d'you, do,
        does, for, from, get, gimme, give me, got, hand me, hand over, happen to, has,
        have, hold, holding, how about, i, i'd, i'll, i'm, in, in your hand, is there,
        are there, like, looking for, may i, maybe, need, now, of, pass me, perhaps, so,
        take, to ask, u, want, what about, will you, would, ya, you,
        you wouldn't have, you wouldn't happen to have
    """,
    "articles": "a, an, all, any, more, some, the, your, ur",
    "card": "card, family",
    "cards": "cards",
    "number": "number, no, no., #",
    "courtesies": """
        please, pls, plz, plez, pleeease, thanks, thank you, thx, ty, sorry, excuse me,
        hello, hey, hi, ok, okay, hmm, um, uh, oh, haha, lol
    """,
    "before_player": "ask, asking, asks, does, from, has, hey",
    "before_card": """
        about, for, get, gimme, got, have, hold, like, me, need, over, take, want
    """,
    "seat": "player",
    "elided": "",
    "endings": "s, 's, es",
    "possessives": "'s",
    "suit_letters": "c, d, h, s, m, n, f, w",
    "give": """
        yes, y, yeah, yep, yup, sure, give, give it, give them, hand over, hand it over,
        hand them over, here, here you are, here you go, here it is, here they are,
        there you go, take it, take them, i do, i have, i do have, i have it,
        i have one, i've got, i've got it, i've got one
    """,
    "deny": """
        no, n, nope, nah, none, go fish, gofish, i don't, i do not, i haven't,
        i have not, i have none, i have no, i don't have, i do not have, i haven't got,
        i don't have it, i do not have it, i don't have one, i haven't got it,
        i'm afraid not, not at home
    """,
    "fish": """
        fish, go fish, gofish, i'll fish, i'll go fish, i will go fish, draw, i'll draw,
        accept, believe, i believe you
    """,
    "challenge": """
        challenge, i challenge, i challenge you, liar, you're lying, you are lying,
        you're bluffing, that's a lie, i don't believe you, i do not believe you
    """,
    "resign": "resign, i resign, i give up, i concede, i quit",
    "negations": "no, not, none, never, don't",
}

_TEENS = ("fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_UNITS = ("", *(f"-{unit}" for unit in NUMBERS[1:10]))
_TENS = [ten + unit for ten in ("twenty", "thirty", "forty") for unit in _UNITS]
SYNONYMS = {
    "deuce": "two",
    "trey": "three",
    "t": "ten",
    **{f"t{ending}": "ten" for ending in ("s", "'s")},
    **{letter + ending: letter for letter in LETTERS for ending in ("s", "'s")},
    **{suit[:-1]: suit for suit in SUITS},
    **{word: str(n) for n, word in enumerate([*_TEENS, *_TENS, "fifty"], start=14)},
}
