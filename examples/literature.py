"""Literature, the team game of the Go Fish family, built with the referee.

    python examples/literature.py           # Watch six bots play.
    python examples/literature.py --play    # Take a seat yourself.

The library deals and settles each ask. This file adds the teams and the claims.
"""

import argparse
import random
import shutil
import textwrap
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, Protocol

import gofish
from gofish import Ask, Card, GameState, PlayerView, Rank, events
from gofish.knowledge import Knowledge
from gofish.referee import AddPoints, GiveTurn, Intervention, MoveCards
from gofish.text import describe, explain, parse_action
from gofish.themes import Theme

HOW_TO_PLAY = (
    "The eights are out of the deck. The other 48 cards make eight half-suits. The "
    "low half of a suit is 2 3 4 5 6 7, and its high half is 9 10 J Q K A. The team "
    "that wins more half-suits wins the game.",
    "Ask an opponent for a card that you lack, in a half-suit that you hold: "
    '"Bo 7H" asks Bo for the 7 of hearts. A hit keeps the turn. A miss gives it to '
    "the player whom you asked.",
    "When you know who on your team has each card of a half-suit, type "
    '"claim". If you are right, your team wins it. If an opponent has one of the '
    "cards, their team does. All six cards in one hand are claimed at once.",
    'You can also type "cancel" to take back a claim that you have begun, "help" to '
    'read this again, and "quit" to leave.',
)
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
TEAMS = ("Red", "Blue")

# To the library, a half-suit is a rank of six cards, and a theme gives them names.
HALF_SUITS = {
    f"{half} {suit}": [f"{index}{suit[0].upper()}" for index in indices.split()]
    for suit in gofish.Suit
    for half, indices in {"low": "2 3 4 5 6 7", "high": "9 10 J Q K A"}.items()
}
THEME = Theme(list(HALF_SUITS), HALF_SUITS.values())
RULES = THEME.fit(
    gofish.RuleSet(
        ask_for="card",
        deal_all=True,
        turn_passes="to_asked",
        stall_limit=None,
        allow_referee=True,
    )
)
CARDS = {rank: [c for c in RULES.deck if c.rank is rank] for rank in RULES.ranks}


class Claim(NamedTuple):
    """A half-suit, and the seat that is said to hold each of its cards."""

    half_suit: Rank
    holders: dict[Card, int]


class Player(Protocol):
    """A bot or a person. Neither is ever shown more than their own view."""

    def move(self, view: PlayerView) -> Ask | Claim:
        """Ask an opponent, or make a claim."""

    def choose(self, seats: list[int]) -> int:
        """Choose a teammate to play, after running out of cards."""


class CancelledError(Exception):
    """A person has thought better of what they began to type."""


def say(text: str) -> None:
    """Print a line, and break it between words to fit the window."""
    width = shutil.get_terminal_size().columns
    print(textwrap.fill(text, width, break_on_hyphens=False))


def with_cards(view: PlayerView, *, ours: bool) -> list[int]:
    """Return the seats with cards on a player's own team, or on the other one."""
    team = view.player % 2 if ours else (view.player + 1) % 2
    return [seat for seat in range(team, view.num_players, 2) if view.hand_sizes[seat]]


def unsettled(view: PlayerView) -> list[Rank]:
    """Return the half-suits that are still in play."""
    settled = {book.rank for books in view.books for book in books}
    return [rank for rank in RULES.ranks if rank not in settled]


def holders_of(half_suit: Rank, hands: Sequence[Sequence[Card]]) -> dict[Card, int]:
    """Return the seat that holds each card of a half-suit, from its lowest card up."""
    seats = {card: seat for seat, hand in enumerate(hands) for card in hand}
    return {card: seats[card] for card in CARDS[half_suit]}


# The rules that Go Fish lacks


def judge(state: GameState, claim: Claim) -> Intervention:
    """Settle a claim. All six cards go to whoever scores, and so make a book."""
    claimer = state.current_player
    truth = holders_of(claim.half_suit, state.hands)
    opponents = [seat for seat in truth.values() if seat % 2 != claimer % 2]
    taker = opponents[0] if opponents else claimer
    moves = [
        MoveCards(seat, taker, [card]) for card, seat in truth.items() if seat != taker
    ]
    if opponents:
        return Intervention(*moves, note=f"Wrong: {NAMES[taker]} had one.")
    if truth == claim.holders:
        return Intervention(*moves, note="Right!")
    # A book scores a point, which this one has not earned.
    note = "The team had them all, but not like that. Nobody scores."
    return Intervention(*moves, AddPoints(taker, -1), note=note)


def play(state: GameState, players: Sequence[Player]) -> GameState:
    """Play a game to its end, and print what happens."""
    seat = (state.dealer + 1) % state.num_players
    tell(state)
    while not state.is_over:
        view = state.view(seat)
        if not view.hand and (teammates := with_cards(view, ours=True)):
            chosen = players[seat].choose(teammates)
            state = state.apply(Intervention(GiveTurn(chosen)))
            say(f"{NAMES[seat]} has no cards, and lets {NAMES[chosen]} play.")
        seat = state.current_player
        move = players[seat].move(state.view(seat))
        if isinstance(move, Claim):
            said = (f"{THEME.name(c)} {NAMES[s]}" for c, s in move.holders.items())
            half_suit = THEME.name(move.half_suit)
            say(f"{NAMES[seat]} claims the {half_suit}: {', '.join(said)}.")
            state = state.apply(judge(state, move))
        else:
            state = state.apply(move, by=seat)
        tell(state)
    return state


def tell(state: GameState) -> None:
    """Tell what the last move showed to the whole table."""
    for event in state.last_events:
        match event:
            case events.Asked() | events.HandedOver() | events.Denied():
                say(describe(event, NAMES, theme=THEME))
            case events.Intervened():
                say(event.note)
            case events.BookLaid(book=book):
                say(f"The {THEME.name(book.rank)} are settled. {score(state)}.")
                print()


def score(state: GameState) -> str:
    """Return both teams' points."""
    return ", ".join(f"{TEAMS[team]} {sum(state.scores[team::2])}" for team in (0, 1))


# The players


class Bot:
    """Claims what it is sure of, and otherwise makes its likeliest ask."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def move(self, view: PlayerView) -> Ask | Claim:
        """Work out where each card of the half-suits in hand may be."""
        knowledge = Knowledge(view)
        opponents = with_cards(view, ours=False)
        held = sorted({card.rank for card in view.hand})
        places = {c: knowledge.holders(c) for rank in held for c in CARDS[rank]}

        def doubt(rank: Rank) -> int:
            return sum(len(places[card]) - 1 for card in CARDS[rank])

        asks = [
            Ask(seat, card.rank, suit=card.suit)
            for card, seats in places.items()
            for seat in seats
            if seat in opponents
        ]
        # A half-suit with nothing to ask for is all on our team.
        ours = [rank for rank in held if all(ask.rank is not rank for ask in asks)]
        if ours:
            surest = min(ours, key=doubt)
            if doubt(surest) == 0 or not asks:  # With nothing to ask for, it guesses.
                hands = knowledge.sample(self.rng).hands
                return Claim(surest, holders_of(surest, hands))

        def risk(ask: Ask) -> tuple[int, int, float]:
            assert ask.card is not None
            return doubt(ask.rank), len(places[ask.card]), self.rng.random()

        return min(asks, key=risk)

    def choose(self, seats: list[int]) -> int:
        """Choose any teammate."""
        return self.rng.choice(seats)


class Person:
    """Reads moves from the keyboard."""

    def move(self, view: PlayerView) -> Ask | Claim:
        """Show the hand, and read an ask or a claim."""
        show(view)
        while True:
            try:
                return self.ask_or_claim(view)
            except CancelledError:
                say("Nothing is claimed.")

    def ask_or_claim(self, view: PlayerView) -> Ask | Claim:
        """Read until a move is made. A mistake costs nothing."""
        opponents = with_cards(view, ours=False)
        if not opponents:
            say("The other team has no cards, so you must claim.")
            return self.claim(view)
        while True:
            text = read("Your move: ")
            if text.lower() == "claim":
                return self.claim(view)
            try:
                ask = parse_action(text, view, NAMES, theme=THEME)
            except gofish.ParseError:  # The library's advice would offer teammates.
                names = ", ".join(NAMES[seat] for seat in opponents)
                example = f"{NAMES[opponents[0]]} 7H"
                say(f'Name an opponent ({names}) and a card, as in "{example}".')
                say('There are no eights. You can also type "claim" or "help".')
                continue
            except gofish.GoFishError as error:
                say(explain(error, NAMES, theme=THEME))
                continue
            if isinstance(ask, Ask) and ask.target in opponents:
                return ask
            say("You cannot ask a teammate.")

    def claim(self, view: PlayerView) -> Claim:
        """Read a half-suit, and who holds each of its cards."""
        say('To take this claim back, type "cancel".')
        half_suits = {THEME.name(rank): rank for rank in unsettled(view)}
        rank = half_suits[pick("Which half-suit?", list(half_suits))]
        mates = [seat for seat in with_cards(view, ours=True) if seat != view.player]
        holders = {}
        for card in CARDS[rank]:
            if card in view.hand or not mates:
                holders[card] = view.player
            else:
                holders[card] = pick_seat(f"Who has {THEME.name(card)}?", mates)
        return Claim(rank, holders)

    def choose(self, seats: list[int]) -> int:
        """Read who is to play."""
        while True:
            try:
                return pick_seat("You have no cards. Who plays?", seats)
            except CancelledError:
                say("One of your team must play.")


def show(view: PlayerView) -> None:
    """Print a hand by its half-suits, and how many cards each player has."""
    print("\nYour hand:")
    for rank, cards in groupby(view.hand, lambda card: card.rank):
        say(f"  {THEME.name(rank)}: {' '.join(map(THEME.name, cards))}")
    for team, name in enumerate(TEAMS):
        seats = range(team, view.num_players, 2)
        sizes = ", ".join(f"{NAMES[seat]} {view.hand_sizes[seat]}" for seat in seats)
        say(f"{name} team's cards: {sizes}")


def explain_the_game() -> None:
    """Print how to play."""
    for paragraph in HOW_TO_PLAY:
        print()
        say(paragraph)
    print()


def read(prompt: str) -> str:
    """Return a typed line. "help", "cancel" and "quit" work at every prompt."""
    while True:
        text = input(prompt).strip()
        match text.lower():
            case "help" | "rules" | "?":
                explain_the_game()
            case "cancel":
                raise CancelledError
            case "quit" | "exit":
                raise EOFError
            case _:
                return text


def pick(question: str, choices: list[str]) -> str:
    """Ask until the answer is one of some choices, or its number."""
    numbered = list(enumerate(choices, start=1))
    say(question)
    for number, choice in numbered:
        print(f"  {number}. {choice}")
    while True:
        answer = read(f"Choose from 1 to {len(choices)}: ").lower()
        for number, choice in numbered:
            if answer in (str(number), choice.lower()):
                return choice


def pick_seat(question: str, seats: list[int]) -> int:
    """Ask until the answer is one of some players."""
    return NAMES.index(pick(question, [NAMES[seat] for seat in seats]))


def main() -> None:
    """Play one game."""
    parser = argparse.ArgumentParser(description="Play Literature, in two teams.")
    parser.add_argument("--play", action="store_true", help="take Ann's seat")
    parser.add_argument("--players", type=int, choices=(6, 8), default=6)
    parser.add_argument("--seed", type=int, help="repeat a game")
    options = parser.parse_args()

    players: list[Player] = [Bot(random.Random(options.seed))] * options.players
    for team, name in enumerate(TEAMS):
        print(f"{name} team: {', '.join(NAMES[team : options.players : 2])}")
    if options.play:
        players[0] = Person()
        print(f"You are {NAMES[0]}.")
        explain_the_game()
    else:
        say(HOW_TO_PLAY[0])
        print()
    start = gofish.new_game(options.players, RULES, seed=options.seed)
    print(f"Final score: {score(play(start, players))}.")


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
