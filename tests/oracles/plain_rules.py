"""docs/rules.md, said again slowly and literally on plain lists.

It imports nothing from the library. A card is (rank, suit), both counted from 1. A move
is ("ask", target, rank, suit or None), ("resign", seat), or a reply such as ("deny",).
The referee's is ("intervene", step, ...), and a step is like ("give_turn", seat).
`rules` is any object with the rules as attributes.
"""

import random
from contextlib import suppress


class GameOverError(Exception):
    pass


class PlainGame:
    def __init__(self, rules, hands, pond, dealer):
        self.rules = rules
        self.seats = len(hands)
        self.hands = [list(hand) for hand in hands]  # Each in order of arrival.
        self.pond = list(pond)
        self.books = [[] for _ in hands]
        self.penalties = [0] * self.seats
        self.bonuses = [0] * self.seats
        self.returned = []
        self.turn = (dealer + 1) % self.seats
        self.pending = None
        self.denied = False
        self.shown = []
        self.resigned = []
        self.went_out = []
        self.asks_with_no_card_moving = 0
        self.asks_with_no_draw_or_book = 0
        self.ending = None
        self.told = []  # What the table has seen since the last move.
        with suppress(GameOverError):
            self.after_arrival()
            self.due_to_ask()

    # What there is to see

    def scores(self):
        scores = []
        for seat in range(self.seats):
            if self.rules.first_out_wins:
                score = 1 if seat in self.went_out else 0
            elif self.rules.book_points is None:
                score = len(self.books[seat])
            else:
                ranks = [book[0][0] for book in self.books[seat]]
                score = sum(self.rules.book_points[rank - 1] for rank in ranks)
            scores.append(score - self.penalties[seat] + self.bonuses[seat])
        return scores

    def winners(self):
        scores = self.scores()
        top = max(scores[seat] for seat in self.playing())
        return sorted(seat for seat in self.playing() if scores[seat] == top)

    def actor(self):
        return self.pending[0] if self.pending and not self.denied else self.turn

    def playing(self):
        """Those who have not resigned, clockwise from the player whose turn it is."""
        seats = [(self.turn + step) % self.seats for step in range(self.seats)]
        return [seat for seat in seats if seat not in self.resigned]

    def of_rank(self, seat, rank):
        return [card for card in self.hands[seat] if card[0] == rank]

    def partner(self, rank):
        return rank if self.rules.pair_sum is None else self.rules.pair_sum - rank

    def one_of(self, cards):
        """The lowest that the table has seen, or else the one held longest."""
        return (sorted(card for card in cards if card in self.shown) or cards)[0]

    def matches(self, cards, rank, suit):
        return [card for card in cards if card[0] == rank and suit in (None, card[1])]

    def askable_ranks(self):
        return [
            rank
            for rank in range(1, self.rules.num_ranks + 1)
            if len(self.of_rank(self.turn, self.partner(rank))) >= self.rules.min_to_ask
        ]

    def opponents(self):
        return [s for s in range(self.seats) if s != self.turn and self.hands[s]]

    def legal_moves(self):
        if self.ending:
            return []
        if self.denied:
            return [("fish",), ("challenge",)]
        if self.pending:
            target, rank, suit = self.pending
            has = self.matches(self.hands[target], rank, suit)
            return [("give",), ("deny",)] if has else [("deny",)]
        suits = [None]
        if self.rules.ask_for == "card":
            suits = range(1, self.rules.num_suits + 1)
        return [
            ("ask", target, rank, suit)
            for target in self.opponents()
            for rank in self.askable_ranks()
            for suit in suits
            if (rank, suit) not in self.hands[self.turn]
        ]

    # Whenever cards arrive

    def lay_books(self):
        for seat in range(self.seats):
            if self.rules.pair_sum is None:
                books = self.books_of_one_rank(seat)
            else:
                books = self.pairs_that_add_up(seat)
            for book in sorted(books, key=lambda book: min(book)[0]):
                self.hands[seat] = [c for c in self.hands[seat] if c not in book]
                self.books[seat].append(sorted(book))
                self.told.append(("BookLaid", seat))
                self.asks_with_no_draw_or_book = 0

    def books_of_one_rank(self, seat):
        for rank in range(1, self.rules.num_ranks + 1):
            cards = self.of_rank(seat, rank)
            while len(cards) >= self.rules.book_size:
                yield cards[: self.rules.book_size]
                cards = cards[self.rules.book_size :]

    def pairs_that_add_up(self, seat):
        waiting = []
        for card in self.hands[seat]:
            partners = [c for c in waiting if c[0] + card[0] == self.rules.pair_sum]
            if partners:
                waiting.remove(self.one_of(partners))
                yield [self.one_of(partners), card]
            else:
                waiting.append(card)

    def after_arrival(self):
        self.lay_books()
        empty = [seat for seat in self.playing() if not self.hands[seat]]
        if self.rules.first_out_wins:
            self.went_out = [seat for seat in empty if ("BookLaid", seat) in self.told]
        if not self.pond and not any(self.hands):
            self.end("all_books")
        if self.went_out:
            self.end("went_out")
        if {
            "all_books": False,
            "pond_empty": not self.pond,
            "hand_empty": empty,
            "hand_and_pond_empty": empty and not self.pond,
            "hand_or_pond_empty": empty or not self.pond,
        }[self.rules.game_end]:
            self.end("ran_out")

        if empty and self.pond and self.rules.empty_hand == "draw_at_once":
            self.draw(empty[0])
        elif empty and self.pond and self.rules.empty_hand == "refill":
            self.draw(empty[0], self.hand_size())

    def hand_size(self):
        if self.rules.deal_all:
            return max(1, self.rules.num_ranks * self.rules.num_suits // self.seats)
        return self.rules.hand_size or (7 if self.seats in (2, 3) else 5)

    def draw(self, seat, count=1, kind="Drew"):
        self.hands[seat] += self.pond[:count]
        self.pond = self.pond[count:]
        self.told.append((kind, seat))
        self.asks_with_no_card_moving = self.asks_with_no_draw_or_book = 0
        self.after_arrival()

    # A turn

    def due_to_ask(self):
        passes_with_no_card_moving = 0
        while True:
            pond_before = len(self.pond)
            if self.may_ask_after_any_draw():
                return
            self.told.append(("Passed", self.turn))
            passes_with_no_card_moving += 1
            if len(self.pond) < pond_before:
                passes_with_no_card_moving = 0
            if passes_with_no_card_moving == len(self.playing()):
                self.end("stalemate")
            self.pass_left()

    def may_ask_after_any_draw(self):
        if not self.hands[self.turn]:
            if self.pond and self.rules.empty_hand in ("draw_and_ask", "draw_and_pass"):
                self.draw(self.turn)
            return self.rules.empty_hand == "draw_and_ask" and self.legal_moves()
        if not self.askable_ranks():
            if self.pond:
                self.draw(self.turn)
            return False
        return self.opponents()

    def pass_left(self):
        self.turn = next(seat for seat in self.playing() if seat != self.turn)

    def play(self, move):
        self.told = []
        with suppress(GameOverError):
            getattr(self, f"play_{move[0]}")(*move[1:])

    def play_ask(self, target, rank, suit):
        self.told.append(("Asked", self.turn))
        self.pending = target, rank, suit
        if not self.rules.allow_lying or target in self.resigned:
            self.answer_truthfully()

    def answer_truthfully(self):
        target, rank, suit = self.pending
        if self.matches(self.hands[target], rank, suit):
            self.play_give()
        else:
            self.play_deny()
            self.play_fish()

    def settle(self):
        ask, self.pending, self.denied = self.pending, None, False
        self.asks_with_no_card_moving += 1
        self.asks_with_no_draw_or_book += 1
        return ask

    def play_give(self):
        target, rank, suit = self.settle()
        cards = self.matches(self.hands[target], rank, suit)
        if self.rules.ask_for == "one_of_rank":
            cards = [self.one_of(cards)]
        self.hands[target] = [card for card in self.hands[target] if card not in cards]
        self.hands[self.turn] += sorted(cards)
        self.shown += cards
        self.told.append(("HandedOver", target))
        self.asks_with_no_card_moving = 0
        self.after_arrival()
        self.check_stall()
        if self.rules.hit_continues:
            self.go_again()
        else:
            self.pass_as_after_a_miss(target)

    def go_again(self):
        if self.rules.empty_hand == "draw_at_once" and ("Drew", self.turn) in self.told:
            self.told.append(("Passed", self.turn))
            self.pass_left()
        self.due_to_ask()

    def play_fish(self, luck_counts=True):
        target, rank, suit = self.settle()
        lucky = self.matches(self.pond[:1], rank, suit)
        if lucky and luck_counts and self.rules.lucky_draw_continues:
            self.shown += lucky
            self.draw(self.turn, kind="DrewLucky")
            self.go_again()
            return
        if self.pond:
            self.draw(self.turn)
        else:
            self.told.append(("FoundPondEmpty", self.turn))
        self.check_stall()
        self.pass_as_after_a_miss(target)

    def pass_as_after_a_miss(self, target):
        to_asked = self.rules.turn_passes == "to_asked"
        if to_asked and self.rules.empty_hand in ("draw_and_ask", "draw_and_pass"):
            for seat in self.playing():
                if self.pond and not self.hands[seat]:
                    self.draw(seat)
        if to_asked and target not in self.resigned:
            self.turn = target
        else:
            self.pass_left()
        self.due_to_ask()

    # The end

    def check_stall(self):
        limit = self.rules.stall_limit
        if limit is None:
            return
        if self.asks_with_no_card_moving >= limit:
            self.end("stall_limit")
        single_cards = self.rules.ask_for in ("one_of_rank", "card")
        if single_cards and self.asks_with_no_draw_or_book >= 10 * limit:
            self.end("stall_limit")

    def end(self, reason):
        self.ending, self.pending, self.denied = reason, None, False
        raise GameOverError

    # Lying

    def play_deny(self):
        self.denied = True
        self.told.append(("Denied", self.pending[0]))

    def play_challenge(self):
        target, rank, suit = self.pending
        self.told.append(("Challenged", self.turn))
        if self.matches(self.hands[target], rank, suit):
            self.penalties[target] += self.rules.lie_penalty
            self.play_give()
        else:
            self.penalties[self.turn] += self.rules.lie_penalty
            self.play_fish(luck_counts=False)

    # Resigning

    def play_resign(self, seat):
        self.resigned.append(seat)
        self.told.append(("Resigned", seat))
        if len(self.playing()) == 1:
            self.end("resigned")
        if seat == self.turn:
            self.pending, self.denied = None, False
            self.pass_left()
            self.due_to_ask()
        elif self.pending and self.pending[0] == seat and not self.denied:
            self.answer_truthfully()

    # The referee

    def play_intervene(self, *steps):
        for name, *arguments in steps:
            getattr(self, f"step_{name}")(*arguments)
            self.lay_books()
        self.after_arrival()
        self.asks_with_no_card_moving = self.asks_with_no_draw_or_book = 0
        self.due_to_ask()

    def take(self, seat, cards, kind):
        for card in cards:
            self.hands[seat].remove(card)
        self.shown += cards
        self.told.append((kind, seat))
        return sorted(cards)

    def step_move_cards(self, giver, taker, cards):
        self.hands[taker] += self.take(giver, cards, "CardsMoved")

    def step_draw_cards(self, seat, count):
        self.hands[seat] += [self.pond.pop(0) for _ in range(count)]
        self.told.append(("Drew", seat))

    def step_return_cards(self, seat, cards):
        self.pond += self.take(seat, cards, "CardsReturned")
        self.returned += cards

    def step_shuffle_pond(self, seed):
        rng = random.Random(f"shuffle {seed:x}")
        dealt = [(rng.random(), c) for c in self.pond if c not in self.returned]
        self.pond[: len(dealt)] = [card for _, card in sorted(dealt)]

    def step_give_turn(self, seat):
        self.turn = seat

    def step_add_points(self, seat, points):
        self.bonuses[seat] += points
        self.told.append(("PointsAdded", seat))

    def step_end_game(self):
        self.end("referee" if self.pond or any(self.hands) else "all_books")
